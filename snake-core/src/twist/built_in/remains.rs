use alloc::vec::Vec;

use super::common::{phrase, refuse_any};
use crate::twist::{Cue, Editor, LegendEntry, Phrase, Twist};
use crate::{BySnake, Edit, Input, Item, Look, Rgb, Rules, Shape, SnakeId, Tag};

const TAG: Tag = Tag::new("remains");
const LOOK: Look = Look::new('%', Rgb(235, 220, 185)).with_shape(Shape::Bone);
const BONE: Item = Item::new().with_tag(TAG).with_look(LOOK).with_points(1).with_growth(1);

/// Every other segment of a dead snake becomes food, from its neck on.
#[derive(Clone, Debug, Default)]
pub struct Remains {
    /// The snakes that have lived since they last left any.
    has_lived: BySnake<bool>,
}

impl Twist for Remains {
    fn tag(&self) -> Tag {
        TAG
    }

    fn title(&self) -> Phrase {
        phrase("Remains", "残骸")
    }

    fn explanation(&self) -> Phrase {
        phrase(
            "A dead snake turns into food. Best with rivals or lives.",
            "死去的蛇会变成食物，适合有对手或多条命时玩。",
        )
    }

    fn legend(&self, _: &Rules) -> Vec<LegendEntry> {
        Vec::from([LegendEntry::new(LOOK, phrase("Food that a snake has left", "蛇留下的食物"))])
    }

    fn check(&self, rules: &Rules, others: &[Tag]) -> Result<(), Phrase> {
        if rules.is_constrictor() {
            return Err(phrase("these rules have no meals", "这种规则没有食物可吃"));
        }
        refuse_any(others, &["cycles"], phrase("light cycles have no food", "光轮没有食物"))?;
        refuse_any(others, &["zen"], phrase("nothing dies in zen", "悠闲玩法里蛇不会死"))
    }

    fn start(&mut self, game: &mut Editor<'_>) {
        game.world().living().for_each(|snake| self.has_lived[snake] = true);
    }

    fn before_tick(&mut self, game: &mut Editor<'_>, input: Input) -> Input {
        self.start(game);
        input
    }

    fn after_tick(&mut self, game: &mut Editor<'_>) {
        for id in SnakeId::all().take(game.world().snake_count()) {
            let snake = game.world().snake(id);
            if core::mem::replace(&mut self.has_lived[id], snake.is_alive()) && !snake.is_alive() {
                for at in Vec::from_iter(snake.cells().skip(1).step_by(2).take(Item::MAX_COUNT)) {
                    if game.edit(Edit::PlaceItem { at, item: BONE }) && !game.world().is_over() {
                        game.cue(Cue::Appear);
                    }
                }
            }
        }
    }
}
