//! Which entry of a legend a cell belongs to.

use std::mem::discriminant;

use common::picture::{Cell, Key, Role};

pub fn entry_of(legend: &[Key], cell: Cell) -> Option<usize> {
    let unlikeness = |key: &Key| match (key.cell.role, cell.role) {
        (Role::Distance(one), Role::Distance(other)) => one.abs_diff(other),
        _ => u8::from(key.cell.symbol != cell.symbol),
    };
    let alike = legend
        .iter()
        .enumerate()
        .filter(|(_, key)| discriminant(&key.cell.role) == discriminant(&cell.role));
    alike.min_by_key(|(_, key)| unlikeness(key)).map(|(at, _)| at)
}
