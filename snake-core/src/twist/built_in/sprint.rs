use alloc::vec::Vec;

use super::common::{owner, phrase};
use crate::twist::{Editor, Figure, Phrase, Ranking, Twist};
use crate::{BySnake, Edit, Rules, SnakeId, Status, Supply, Tag, World};

const MEALS: u32 = 25;

/// The first snake to eat 25 meals wins, and the record is the time.
#[derive(Clone, Debug, Default)]
pub struct Sprint {
    meals: BySnake<u32>,
}

impl Twist for Sprint {
    fn tag(&self) -> Tag {
        Tag::new("sprint")
    }

    fn title(&self) -> Phrase {
        phrase("Sprint", "冲刺")
    }

    fn explanation(&self) -> Phrase {
        phrase("Eat 25 meals as fast as you can.", "用最短的时间吃到 25 个食物。")
    }

    /// 2: it refuses rules without meals.
    fn revision(&self) -> u32 {
        2
    }

    fn check(&self, rules: &Rules, _: &[Tag]) -> Result<(), Phrase> {
        if rules.is_constrictor() || rules.supply() == Supply::none() {
            return Err(phrase("these rules have no meals", "这种规则没有食物可吃"));
        }
        Ok(())
    }

    fn after_tick(&mut self, game: &mut Editor<'_>) {
        for meal in game.meals().filter(|meal| meal.is_ordinary()) {
            self.meals[owner(game.world(), meal.snake)] += 1;
        }
        let mut finishers = game.world().living().filter(|&snake| self.meals[snake] >= MEALS);
        if let Some(first) = finishers.next() {
            let result = if finishers.next().is_some() { Status::Draw } else { Status::Won(first) };
            game.edit(Edit::End(result));
        }
    }

    fn forget(&mut self, snake: SnakeId) {
        self.meals[snake] = 0;
    }

    fn figures(&self, world: &World) -> Vec<Figure> {
        let figure = |snake| {
            let meals = format_args!("{}/{MEALS}", self.meals[snake]);
            Figure::new(phrase("Meals", "食物"), meals).with_snake(snake)
        };
        SnakeId::all().take(world.rules().snake_count()).map(figure).collect()
    }

    fn ranking(&self) -> Ranking {
        Ranking::Time
    }
}
