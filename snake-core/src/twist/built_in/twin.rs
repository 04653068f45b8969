use super::common::{Waits, phrase};
use crate::twist::{Cue, Editor, Meal, Phrase, Twist};
use crate::{Edit, Input, SnakeId, Tag};

const TICKS_TO_LOOK: u8 = 2;

/// A meal swaps head and tail. The snake then stands for two ticks, and queued turns are dropped.
#[derive(Clone, Debug, Default)]
pub struct Twin {
    waits: Waits,
}

impl Twist for Twin {
    fn tag(&self) -> Tag {
        Tag::new("twin")
    }

    fn title(&self) -> Phrase {
        phrase("Twin", "双头")
    }

    fn explanation(&self) -> Phrase {
        phrase("Each meal swaps your head and tail.", "每吃一个食物，蛇头和蛇尾就会互换。")
    }

    fn before_tick(&mut self, game: &mut Editor<'_>, input: Input) -> Input {
        self.waits.hold(game.world(), input)
    }

    fn forget(&mut self, snake: SnakeId) {
        self.waits.begin(snake, 0);
    }

    fn after_tick(&mut self, game: &mut Editor<'_>) {
        for Meal { snake, .. } in game.meals().filter(|meal| meal.is_ordinary()) {
            if game.edit(Edit::Reverse { snake }) {
                self.waits.begin(snake, TICKS_TO_LOOK);
                game.drop_turns(snake);
                game.cue(Cue::Change);
            }
        }
    }
}
