use alloc::vec::Vec;

use super::common::{
    check_own_fruit, has_fruit, is_open_around, phrase, place_fruit_anywhere, refuse_any,
};
use crate::twist::{Cue, Editor, LegendEntry, Phrase, Twist};
use crate::{Edit, Item, Look, Position, Rgb, Rules, Shape, Tag, World};

const TAG: Tag = Tag::new("portal");
const LOOK: Look = Look::new('O', Rgb(0, 175, 255)).with_shape(Shape::WhirlingFruit);
const FRUIT: Item =
    Item::new().with_tag(TAG).with_look(LOOK).with_points(1).with_growth(1).with_in_supply(true);

/// Fruit comes in pairs. A head that eats one comes out at the other, with its heading.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Portal;

impl Twist for Portal {
    fn tag(&self) -> Tag {
        TAG
    }

    fn title(&self) -> Phrase {
        phrase("Portal", "传送")
    }

    fn explanation(&self) -> Phrase {
        phrase(
            "Eat one fruit of a pair, and you come out at the other.",
            "果子成对出现，吃掉一个，就从另一个那里出来。",
        )
    }

    fn legend(&self, _: &Rules) -> Vec<LegendEntry> {
        Vec::from([LegendEntry::new(LOOK, phrase("Leads to its twin", "通向另一个果子"))])
    }

    fn check(&self, rules: &Rules, others: &[Tag]) -> Result<(), Phrase> {
        check_own_fruit(rules, others)?;
        refuse_any(
            others,
            &["mirror"],
            phrase("a jump would break the mirror image", "传送会破坏镜像"),
        )?;
        refuse_any(others, &["winged"], phrase("its fruit cannot fly", "成对的果子不会飞"))
    }

    fn start(&mut self, game: &mut Editor<'_>) {
        game.stop_supply();
        place_pair(game);
    }

    fn after_tick(&mut self, game: &mut Editor<'_>) {
        if let Some(to) = lone_fruit(game.world()) {
            let meal = game.meals().find(|meal| meal.item.and_then(Item::tag) == Some(TAG));
            game.edit(Edit::RemoveFood { at: to });
            if meal.is_some_and(|meal| game.edit(Edit::Jump { snake: meal.snake, to })) {
                game.cue(Cue::Change);
            }
        }
        if !has_fruit(game.world()) {
            place_pair(game);
        }
    }
}

/// The fruit whose twin has gone.
fn lone_fruit(world: &World) -> Option<Position> {
    let mut left = world.items().filter(|(_, item)| item.tag() == Some(TAG)).map(|(at, _)| at);
    left.next().filter(|_| left.next().is_none())
}

/// Where it can, it keeps the two apart and off the walls, which leaves a moment to turn.
fn place_pair(game: &mut Editor<'_>) {
    let mut cell = |twin: Option<Position>| {
        let is_allowed = |world: &World, at| world.distance_to_heads(at) > 3 && Some(at) != twin;
        let is_good = |world: &World, at| {
            is_open_around(world, at, at) && twin.is_none_or(|twin| twin.distance(at) > 3)
        };
        let best = game.free_cell(|world, at| is_allowed(world, at) && is_good(world, at));
        best.or_else(|| game.free_cell(is_allowed))
    };
    match cell(None).and_then(|one| Some([one, cell(Some(one))?])) {
        Some(pair) => {
            pair.into_iter().for_each(|at| _ = game.edit(Edit::PlaceItem { at, item: FRUIT }))
        }
        None => place_fruit_anywhere(game),
    }
}
