//! The colour of each role.
//!
//! The hues are from Okabe and Ito's palette for colour-blind readers. Distance runs from blue to
//! yellow and from dark to light, so it survives every common colour blindness, and grey print.

use common::picture::Role;

pub type Rgb = [u8; 3];

const FIXED: [Rgb; 10] = [
    [18, 18, 24],    // ground
    [120, 124, 136], // wall
    [58, 60, 72],    // faint
    [230, 159, 0],   // counted: orange
    [86, 180, 233],  // restless: sky blue
    [255, 255, 255], // start
    [204, 121, 167], // goal: reddish purple
    [213, 94, 0],    // fault: vermilion
    [0, 158, 115],   // road: bluish green
    [225, 225, 232], // borders and labels
];

pub const INK: u8 = 9;

const NEAR: Rgb = [0, 114, 178];
const MIDWAY: Rgb = [86, 180, 233];
const FAR: Rgb = [240, 228, 66];
const SHADES: u8 = 16;

pub const COUNT: u8 = FIXED.len() as u8 + SHADES;

pub fn index(role: Role) -> u8 {
    match role {
        Role::Wall => 1,
        Role::Faint => 2,
        Role::Counted => 3,
        Role::Restless => 4,
        Role::Start => 5,
        Role::Goal => 6,
        Role::Fault => 7,
        Role::Road => 8,
        Role::Distance(distance) => FIXED.len() as u8 + distance / (u8::MAX / SHADES + 1),
        _ => 0,
    }
}

/// For a legend that has only words.
pub fn name(role: Role) -> &'static str {
    match role {
        Role::Wall => "grey",
        Role::Faint => "dark grey",
        Role::Counted => "orange",
        Role::Start => "white",
        Role::Goal => "pink",
        Role::Fault => "red",
        Role::Road => "green",
        Role::Distance(0..=63) => "blue",
        Role::Distance(64..=191) | Role::Restless => "sky blue",
        Role::Distance(_) => "yellow",
        _ => "black",
    }
}

pub fn colour(index: u8) -> Rgb {
    let Some(shade) = index.checked_sub(FIXED.len() as u8) else {
        return FIXED[usize::from(index)];
    };
    let (along, whole) = (2 * u16::from(shade), u16::from(SHADES - 1));
    let (from, to, along) =
        if along < whole { (NEAR, MIDWAY, along) } else { (MIDWAY, FAR, along - whole) };
    [0, 1, 2].map(|channel| {
        ((u16::from(from[channel]) * (whole - along) + u16::from(to[channel]) * along) / whole)
            as u8
    })
}

/// Red, green and blue for each index in turn, as image formats store it.
pub fn bytes() -> Vec<u8> {
    (0..COUNT).flat_map(colour).collect()
}
