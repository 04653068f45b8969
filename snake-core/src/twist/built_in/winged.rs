use alloc::vec::Vec;

use super::common::phrase;
use crate::twist::{Editor, LegendEntry, Phrase, Twist};
use crate::{Edit, Event, FoodId, Item, Look, Position, Rgb, Rules, Shape, Tag};

const TAG: Tag = Tag::new("winged");
const TICKS_PER_STEP: u64 = 3;
/// Any further food stays put, which keeps a recording small.
const MOST_FLYERS: usize = 16;
const LOOK: Look = Look::new('W', Rgb(255, 95, 95)).with_shape(Shape::WingedFruit);
const FRUIT: Item = Item::new().with_tag(TAG).with_in_supply(true).with_look(LOOK);

/// Food flies diagonally, one cell in three ticks, and bounces off whatever is in its way.
#[derive(Clone, Debug, Default)]
pub struct Winged {
    /// Each flying fruit, and the step that it takes.
    flyers: Vec<(Position, (i32, i32))>,
}

impl Twist for Winged {
    fn tag(&self) -> Tag {
        TAG
    }

    fn title(&self) -> Phrase {
        phrase("Winged", "飞果")
    }

    fn explanation(&self) -> Phrase {
        phrase("Food flies and bounces. Head it off.", "食物会飞，还会反弹，要抢先截住它。")
    }

    fn legend(&self, _: &Rules) -> Vec<LegendEntry> {
        Vec::from([LegendEntry::new(LOOK, phrase("Flying food", "会飞的食物"))])
    }

    fn start(&mut self, game: &mut Editor<'_>) {
        let food = Vec::from_iter(game.world().food());
        food.into_iter().for_each(|(at, kind)| self.give_wings(game, at, kind));
    }

    fn after_tick(&mut self, game: &mut Editor<'_>) {
        let world = game.world();
        self.flyers.retain(|&(at, _)| world.item_at(at).and_then(Item::tag) == Some(TAG));
        let mut new = Vec::new();
        // On most ticks all food has wings already.
        if world.food_count() > world.items().count() {
            new.extend(world.events().filter_map(|event| match event {
                Event::Spawned { at, kind, item: None, .. } => Some((at, kind)),
                _ => None,
            }));
        }
        if world.tick().is_multiple_of(TICKS_PER_STEP) {
            self.flyers.iter_mut().for_each(|flyer| fly(game, flyer));
        }
        new.into_iter().for_each(|(at, kind)| self.give_wings(game, at, kind));
    }
}

impl Winged {
    fn give_wings(&mut self, game: &mut Editor<'_>, at: Position, kind: FoodId) {
        let world = game.world();
        let points = i32::try_from(world.points_for(kind)).unwrap_or(i32::MAX);
        let growth = world.rules().food_kinds()[kind.index()].growth().into();
        let is_plain = world.item_at(at).is_none();
        if is_plain && self.flyers.len() < MOST_FLYERS && game.edit(Edit::RemoveFood { at }) {
            game.edit(Edit::PlaceItem { at, item: FRUIT.with_points(points).with_growth(growth) });
            let step = [(1, 1), (1, -1), (-1, 1), (-1, -1)][game.below(4) as usize];
            self.flyers.push((at, step));
        }
    }
}

fn fly(game: &mut Editor<'_>, flyer: &mut (Position, (i32, i32))) {
    let (from, (dx, dy)) = *flyer;
    for step in [(dx, dy), (-dx, dy), (dx, -dy), (-dx, -dy)] {
        let to = Position::new(from.x + step.0, from.y + step.1);
        if game.edit(Edit::MoveFood { from, to }) {
            *flyer = (to, step);
            return;
        }
    }
}
