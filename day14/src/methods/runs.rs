//! The runs of open cells between cubes. A tilt moves no rock out of its run.
//!
//! ```text
//!   . . # . .      row runs   0 0 # 1 1      column runs   0 1 # 3 4
//!   # . . . #                 # 3 3 3 #                    # 1 5 3 #
//! ```
//!
//! The edge and every cube start a run, even an empty one, which spares numbering them any branches.

use common::bits::BitGrid;
use common::{Direction, Point};

/// The order of tilts in a cycle.
pub const CYCLE: [Direction; 4] =
    [Direction::North, Direction::West, Direction::South, Direction::East];

/// The runs along one axis. Cells are named by their index in the dish's [`BitGrid`].
pub struct Runs {
    /// The run of each open cell.
    pub of_cell: Vec<u32>,
    /// Where the next rock to roll north or west in each run will stop. At first, that is its end.
    pub firsts: Vec<i32>,
    /// The same for south or east.
    pub lasts: Vec<i32>,
}

impl Runs {
    pub fn along_rows(cubes: &BitGrid) -> Self {
        let size = cubes.size();
        let mut of_cell = vec![0; cubes.pitch() * size.height];
        let [mut firsts, mut lasts] = [size.height + cubes.count(); 2].map(Vec::with_capacity);
        for (y, row) in of_cell.chunks_exact_mut(cubes.pitch()).enumerate() {
            let index = |x| cubes.index(Point { x, y }) as i32;
            let mut run = firsts.len() as u32;
            firsts.push(index(0));
            for x in cubes.columns(y) {
                lasts.push(index(x) - 1);
                firsts.push(index(x) + 1);
                row[x] = 1;
            }
            lasts.push(index(size.width - 1));
            for cell in &mut row[..size.width] {
                run += *cell;
                *cell = run;
            }
        }
        Self { of_cell, firsts, lasts }
    }

    pub fn along_columns(cubes: &BitGrid) -> Self {
        let size = cubes.size();
        let pitch = cubes.pitch() as i32;
        let index = |x, y| cubes.index(Point { x, y }) as i32;
        let mut of_cell = Vec::with_capacity(cubes.pitch() * size.height);
        let [mut firsts, mut lasts] = [size.width + cubes.count(); 2].map(Vec::with_capacity);
        firsts.extend((0..size.width).map(|x| index(x, 0)));
        // A run reaches the south edge until a cube cuts it short.
        lasts.extend((0..size.width).map(|x| index(x, size.height - 1)));
        let mut current: Vec<u32> = (0..pitch as u32).collect();
        for y in 0..size.height {
            for x in cubes.columns(y) {
                lasts[current[x] as usize] = index(x, y) - pitch;
                current[x] = firsts.len() as u32;
                firsts.push(index(x, y) + pitch);
                lasts.push(index(x, size.height - 1));
            }
            of_cell.extend_from_slice(&current);
        }
        Self { of_cell, firsts, lasts }
    }
}
