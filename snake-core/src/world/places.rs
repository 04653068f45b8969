//! Choosing cells with random numbers other than the world's own.

use super::state::World;
use crate::geometry::{Direction, Position};
use crate::random::RandomStream;
use crate::rules::Start;

/// Guesses at a cell before counting through the field. Part of a twist's random stream.
const GUESSES: usize = 32;
/// The free cells ahead and the distance to other heads that a start should have, best first.
const DEMANDS: [(usize, u32); 4] = [(8, 5), (4, 3), (1, 2), (0, 0)];
const LONGEST_RUNWAY: usize = 12;

impl World {
    /// A start for a new snake, drawn by `seed`: off hazards, five moves or more from any head, and
    /// with eight free cells ahead. On a crowded field it asks for less, and gives `None` only if no
    /// cell is free.
    ///
    /// ```
    /// use snake_core::{Edit, Rules, SnakeId, World};
    ///
    /// let mut world = World::vacant(Rules::duel(), 0);
    /// let start = world.fair_start(7).unwrap();
    /// world.apply(Edit::TakeSeat { snake: SnakeId::SECOND, start, length: 3 })?;
    /// assert!(world.runway(start, 8) == 8 && !world.is_over());
    /// # Ok::<(), snake_core::EditError>(())
    /// ```
    pub fn fair_start(&self, seed: u64) -> Option<Start> {
        self.draw_fair_start(&mut RandomStream::new(seed, 0))
    }

    /// The [distance](crate::Rules::distance) from the nearest living head, or `u32::MAX`.
    pub fn distance_to_heads(&self, at: Position) -> u32 {
        let gap = |snake| self.rules.distance(self.grid.position(self.head_spot(snake)), at);
        self.living().map(gap).min().unwrap_or(u32::MAX)
    }

    /// The free cells straight ahead of a start, up to `most`.
    pub fn runway(&self, start: Start, most: usize) -> usize {
        let next = |&at: &Position| self.neighbor(at, start.heading());
        let ahead = core::iter::successors(next(&start.head()), next);
        ahead.take(most).take_while(|&at| self.is_free(at)).count()
    }

    pub(crate) fn draw_fair_start(&self, random: &mut RandomStream) -> Option<Start> {
        let clearest = |at| {
            let starts = Direction::ALL.map(|heading| Start::new(at, heading)).into_iter();
            starts.map(|start| (self.runway(start, LONGEST_RUNWAY), start)).max_by_key(|it| it.0)
        };
        let at = DEMANDS.into_iter().find_map(|(ahead, gap)| {
            self.draw_suitable_cell(random, |at| {
                self.distance_to_heads(at) >= gap
                    && (ahead == 0 || self.hazard_layers(at) == 0)
                    && clearest(at).is_some_and(|(clear, _)| clear >= ahead)
            })
        })?;
        clearest(at).map(|(_, start)| start)
    }

    /// A uniform choice among the free cells that `suits` accepts.
    pub(crate) fn draw_suitable_cell(
        &self,
        random: &mut RandomStream,
        suits: impl Fn(Position) -> bool,
    ) -> Option<Position> {
        let (size, fits) = (self.rules.size(), |&at: &Position| self.is_free(at) && suits(at));
        let mut guess = || {
            let (cell, width) = (random.below(size.cell_count()), u32::from(size.width()));
            Position::new((cell % width) as i32, (cell / width) as i32)
        };
        let guessed = (0..GUESSES).map(|_| guess()).find(fits);
        guessed.or_else(|| random.choose(size.positions().filter(fits)))
    }
}
