//! Which entry of a legend a cell belongs to.

use std::mem::discriminant;

use common::picture::{Cell, Key, Role};

pub fn entry_of(legend: &[Key], cell: Cell) -> Option<u8> {
    let unlikeness = |key: &Key| match (key.cell.role, cell.role) {
        (Role::Distance(one), Role::Distance(other)) => one.abs_diff(other),
        _ => u8::from(key.cell.symbol != cell.symbol),
    };
    let is_alike = |key: &Key| discriminant(&key.cell.role) == discriminant(&cell.role);
    let alike = legend.iter().zip(0..).filter(|(key, _)| is_alike(key));
    alike.min_by_key(|(key, _)| unlikeness(key)).map(|(_, at)| at)
}
