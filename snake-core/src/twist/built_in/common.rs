//! What several twists need.

use crate::rules::Reversal;
use crate::twist::{Editor, Phrase};
use crate::{BySnake, Direction, Edit, Input, Position, SnakeId, Start, Tag, World};

pub(super) fn phrase(english: &'static str, chinese: &'static str) -> Phrase {
    Phrase::new(english).with_chinese(chinese)
}

/// Refuses with `reason` if one of the `others` has one of these `names`.
pub(super) fn refuse_any(others: &[Tag], names: &[&str], reason: Phrase) -> Result<(), Phrase> {
    if others.iter().any(|other| names.contains(&other.as_str())) { Err(reason) } else { Ok(()) }
}

/// Whom a snake plays for. One that a twist has added plays for the first.
pub(super) fn owner(world: &World, snake: SnakeId) -> SnakeId {
    if snake.index() < world.rules().snake_count() { snake } else { SnakeId::FIRST }
}

/// The way that a snake would go under `input`.
pub(super) fn heading_under(world: &World, snake: SnakeId, input: Input) -> Direction {
    let heading = world.snake(snake).heading();
    let counts = |&turn: &Direction| {
        turn != heading.opposite() || world.rules().reversal() != Reversal::Ignored
    };
    input.turn_of(snake).filter(counts).unwrap_or(heading)
}

/// The moves from the nearest living head to `at` as the crow flies, across wrapped edges too.
pub(super) fn gap_to_heads(world: &World, at: Position) -> u32 {
    let gap = |snake| world.rules().distance(world.snake(snake).head(), at);
    world.living().map(gap).min().unwrap_or(u32::MAX)
}

/// The free cells straight ahead of a start, up to `most`.
pub(super) fn runway(world: &World, start: Start, most: usize) -> usize {
    let next = |&at: &Position| world.neighbor(at, start.heading());
    let ahead = core::iter::successors(next(&start.head()), next);
    ahead.take(most).take_while(|&at| world.is_free(at)).count()
}

/// The ticks that it takes to cross the field, within what a player keeps in mind.
pub(super) fn crossing_ticks(world: &World) -> u32 {
    let size = world.rules().size();
    (u32::from(size.width()) + u32::from(size.height())).clamp(16, 60)
}

/// Restores full health to a snake that has lost half of it.
pub(super) fn stave_off_hunger(game: &mut Editor<'_>, snake: SnakeId) {
    let world = game.world();
    if let (Some(left), Some(health)) = (world.snake(snake).health(), world.rules().health())
        && left <= health.max() / 2
    {
        game.edit(Edit::AddHealth { snake, health: health.max().into() });
    }
}

/// For each snake, the ticks that it still has to stand.
#[derive(Clone, Debug, Default)]
pub(super) struct Waits(BySnake<u8>);

impl Waits {
    pub(super) fn begin(&mut self, snake: SnakeId, ticks: u8) {
        self.0[snake] = ticks;
    }

    /// Holds the snakes that wait, for one tick.
    pub(super) fn hold(&mut self, world: &World, input: Input) -> Input {
        world.living().fold(input, |input, snake| match &mut self.0[snake] {
            0 => input,
            ticks => {
                *ticks -= 1;
                input.with_hold(snake)
            }
        })
    }
}
