use core::fmt::{self, Write};

use super::cell::Cell;
use super::state::World;
use crate::geometry::Position;

/// Draws the board, a character a cell: `.` free, `#` wall, `*` food, `~` hazard, digits for
/// portals, and for each snake a letter, capital on its head.
///
/// ```
/// use snake_core::{Rules, Size, Supply, World};
///
/// let rules = Rules::builder().size(Size::new(6, 2)).supply(Supply::none()).build()?;
/// assert_eq!(World::new(rules, 0).to_string(), "......\n.aaA..\n");
/// # Ok::<(), snake_core::RulesError>(())
/// ```
impl fmt::Display for World {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let size = self.grid.size();
        for at in size.positions() {
            f.write_char(self.symbol(at).into())?;
            if at.x + 1 == size.signed().0 {
                f.write_char('\n')?;
            }
        }
        Ok(())
    }
}

impl World {
    fn symbol(&self, at: Position) -> u8 {
        match self.cell(at) {
            Cell::Empty if self.hazard_layers(at) > 0 => b'~',
            Cell::Empty => b'.',
            Cell::Wall => b'#',
            Cell::Food(_) => b'*',
            Cell::Portal(pair) => b'0' + pair.0,
            Cell::Snake(id) if self.snake(id).head() == at => b'A' + id.index() as u8,
            Cell::Snake(id) => b'a' + id.index() as u8,
        }
    }
}

impl fmt::Debug for World {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("World")
            .field("tick", &self.tick())
            .field("status", &self.status())
            .field("snakes", &fmt::from_fn(|f| f.debug_list().entries(self.snakes()).finish()))
            .field("board", &format_args!("\n{self}"))
            .finish_non_exhaustive()
    }
}
