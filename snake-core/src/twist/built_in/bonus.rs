use alloc::vec::Vec;

use super::common::{crossing_ticks, phrase};
use crate::twist::{Cue, Editor, Figure, LegendEntry, Phrase, Twist};
use crate::{Edit, Item, Look, Rgb, Rules, Shape, Tag, World};

const TAG: Tag = Tag::new("bonus");
const MEALS_BETWEEN: u32 = 5;
/// The points that a creature pays on top of its own, if it is caught at once.
const FOR_HASTE: u32 = 9;
const LOOK: Look = Look::new('$', Rgb(255, 175, 0)).with_shape(Shape::Creature);
const CREATURE: Item = Item::new().with_tag(TAG).with_points(1).with_look(LOOK);

/// After every fifth meal a creature appears for a short time. The sooner it is caught the more it
/// pays, from 2 to 10 points, and it gives no growth.
#[derive(Clone, Debug, Default)]
pub struct Bonus {
    meals: u32,
}

impl Twist for Bonus {
    fn tag(&self) -> Tag {
        TAG
    }

    fn title(&self) -> Phrase {
        phrase("Bonus", "奖励")
    }

    fn explanation(&self) -> Phrase {
        phrase(
            "Every fifth meal brings a creature. Catch it soon for up to 10 points.",
            "每吃五个食物会出现一只小虫，抓得越快分越高，最多 10 分。",
        )
    }

    fn legend(&self, _: &Rules) -> Vec<LegendEntry> {
        Vec::from([LegendEntry::new(LOOK, phrase("Up to 10 points", "最多 10 分"))])
    }

    fn after_tick(&mut self, game: &mut Editor<'_>) {
        let lifetime = crossing_ticks(game.world());
        for meal in game.meals() {
            if let Some(creature) = meal.item.filter(|item| item.tag() == Some(TAG)) {
                let points = (FOR_HASTE * creature.ticks_left().unwrap_or(0)).div_ceil(lifetime);
                game.edit(Edit::AddScore { snake: meal.snake, points: points as i32 });
            } else if meal.is_ordinary() {
                self.meals += 1;
                if self.meals.is_multiple_of(MEALS_BETWEEN) {
                    release_creature(game, lifetime);
                }
            }
        }
    }

    fn figures(&self, world: &World) -> Vec<Figure> {
        let creatures = world.items().filter(|(_, item)| item.tag() == Some(TAG));
        let countdown = creatures.filter_map(|(_, item)| item.ticks_left()).min();
        Vec::from_iter(countdown.map(|ticks| Figure::new(self.title(), ticks)))
    }
}

/// It appears where a snake can get to it in time, but not under its nose.
fn release_creature(game: &mut Editor<'_>, lifetime: u32) {
    let at = game.free_cell(|world, at| (3..=lifetime / 2).contains(&world.distance_to_heads(at)));
    if let Some(at) = at.or_else(|| game.free_cell(|_, _| true)) {
        game.edit(Edit::PlaceItem { at, item: CREATURE.with_ticks_left(lifetime) });
        game.cue(Cue::Appear);
    }
}
