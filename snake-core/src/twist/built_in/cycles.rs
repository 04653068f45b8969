use alloc::vec::Vec;

use super::common::{phrase, refuse_any, stave_off_hunger};
use crate::twist::{Editor, Phrase, Twist};
use crate::{BySnake, Edit, Event, Rules, SnakeId, Tag};

/// There is no food. Every snake grows on every move, and scores a point for each.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Cycles;

impl Twist for Cycles {
    fn tag(&self) -> Tag {
        Tag::new("cycles")
    }

    fn title(&self) -> Phrase {
        phrase("Light cycles", "光轮")
    }

    fn explanation(&self) -> Phrase {
        phrase(
            "No food. Your trail never ends, and every move scores.",
            "没有食物，身后的轨迹不会消失，每走一步得一分。",
        )
    }

    fn check(&self, _: &Rules, others: &[Tag]) -> Result<(), Phrase> {
        let about_food = ["bonus", "walls", "twin", "poison", "winged", "sprint"];
        let reason = phrase(
            "it has no food, so it cannot go with a twist about meals",
            "没有食物，不能与需要食物的玩法同用",
        );
        refuse_any(others, &about_food, reason)
    }

    fn start(&mut self, game: &mut Editor<'_>) {
        game.edit(Edit::SetSpawning(false));
        let food = Vec::from_iter(game.world().food());
        food.into_iter().for_each(|(at, _)| _ = game.edit(Edit::RemoveFood { at }));
        keep_tails(game);
    }

    fn after_tick(&mut self, game: &mut Editor<'_>) {
        let mut has_moved = BySnake::default();
        for event in game.world().events() {
            if let Event::Moved { snake, .. } = event {
                has_moved[snake] = true;
            }
        }
        for snake in SnakeId::all().filter(|&snake| has_moved[snake]) {
            game.edit(Edit::AddScore { snake, points: 1 });
        }
        keep_tails(game);
    }
}

/// A stacked segment keeps the tail where it is.
fn keep_tails(game: &mut Editor<'_>) {
    for snake in game.world().living() {
        if game.world().snake(snake).stacked() == 0 {
            game.edit(Edit::Lengthen { snake, by: 1 });
        }
        stave_off_hunger(game, snake);
    }
}
