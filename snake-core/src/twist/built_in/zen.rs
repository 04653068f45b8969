use alloc::vec::Vec;

use super::common::{heading_under, phrase, refuse_any, stave_off_hunger};
use crate::twist::{Editor, Phrase, Twist};
use crate::{Cell, Direction, Edit, Input, Position, Rules, SnakeId, Tag, World};

/// Nothing kills. A blocked snake waits, and a trapped one sheds its tail until it can move.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Zen;

impl Twist for Zen {
    fn tag(&self) -> Tag {
        Tag::new("zen")
    }

    fn title(&self) -> Phrase {
        phrase("Zen", "悠闲")
    }

    fn explanation(&self) -> Phrase {
        phrase(
            "Nothing kills. A blocked snake waits. End the game when you like.",
            "不会死，被挡住时会停下等待。想结束时随时结束本局。",
        )
    }

    fn check(&self, _: &Rules, others: &[Tag]) -> Result<(), Phrase> {
        let reason = phrase(
            "nothing kills in it, so it cannot go with lives or light cycles",
            "不会死，不能与生命或光轮同用",
        );
        refuse_any(others, &["lives", "cycles"], reason)
    }

    fn before_tick(&mut self, game: &mut Editor<'_>, mut input: Input) -> Input {
        let mut claimed = Vec::new();
        for snake in game.world().living() {
            if input.is_held(snake) {
                continue;
            }
            stave_off_hunger(game, snake);
            let world = game.world();
            let target = open_cell(world, snake, heading_under(world, snake, input));
            if let Some(at) = target.filter(|at| !claimed.contains(at)) {
                claimed.push(at);
                continue;
            }
            if Direction::ALL.into_iter().all(|to| open_cell(world, snake, to).is_none()) {
                free_itself(game, snake);
            }
            game.drop_turns(snake);
            input = input.with_hold(snake);
        }
        input
    }
}

/// Where a move ends that is sure to be safe. Another snake's tail may stay where it is.
fn open_cell(world: &World, snake: SnakeId, to: Direction) -> Option<Position> {
    let at = world.neighbor(world.snake(snake).head(), to)?;
    let is_anothers = matches!(world.cell(at), Cell::Snake(owner) if owner != snake);
    (world.clear_moves(snake).contains(to) && !is_anothers).then_some(at)
}

/// A snake with no tail left to shed is in a dead end, and turns round.
fn free_itself(game: &mut Editor<'_>, snake: SnakeId) {
    if !game.edit(Edit::Shorten { snake, by: 1 }) {
        game.edit(Edit::Reverse { snake });
    }
}
