use alloc::vec::Vec;

use super::common::phrase;
use crate::twist::{Editor, LegendEntry, Meal, Phrase, Twist};
use crate::{Death, Directions, Edit, Event, Item, Look, Rgb, Rules, Shape, SnakeId, Tag, World};

const TAG: Tag = Tag::new("poison");
const COST: u8 = 2;
const LOOK: Look = Look::new('!', Rgb(175, 95, 255)).with_shape(Shape::RottenFruit);
const FRUIT: Item = Item::new()
    .with_tag(TAG)
    .with_points(-(COST as i32))
    .with_growth(-(COST as i16))
    .with_look(LOOK);
/// There is one fruit for this many free cells, so it thins out as the field fills.
const CELLS_PER_FRUIT: u32 = 70;
const MOST_FRUIT: u32 = 24;

/// Poisoned fruit lies about, and moves after each meal. It costs two segments and two points, and
/// kills a snake that is too short to pay.
#[derive(Clone, Debug, Default)]
pub struct Poison {
    /// It does not under `zen`.
    kills: bool,
}

impl Twist for Poison {
    fn tag(&self) -> Tag {
        TAG
    }

    fn title(&self) -> Phrase {
        phrase("Poison", "毒果")
    }

    fn explanation(&self) -> Phrase {
        phrase(
            "Rotten fruit costs length and points, and kills a short snake.",
            "毒果会减少长度和得分，蛇太短时吃到会死。",
        )
    }

    fn legend(&self, _: &Rules) -> Vec<LegendEntry> {
        Vec::from([LegendEntry::new(
            LOOK,
            phrase("Costs 2 points and 2 segments", "扣 2 分，短 2 节"),
        )])
    }

    fn start(&mut self, game: &mut Editor<'_>) {
        self.kills = !game.has_twist(Tag::new("zen"));
        scatter(game);
    }

    fn after_tick(&mut self, game: &mut Editor<'_>) {
        if game.meals().next().is_none() {
            return;
        }
        for Meal { snake, .. } in
            game.meals().filter(|meal| meal.item.and_then(Item::tag) == Some(TAG))
        {
            let has_paid = game.world().events().any(|event| {
                matches!(event, Event::Shortened { snake: eater, by, .. } if eater == snake && by == u32::from(COST))
            });
            if !has_paid && self.kills {
                game.edit(Edit::Kill { snake, reason: Some(TAG) });
            }
        }
        scatter(game);
    }

    fn legal_moves(&self, world: &World, snake: SnakeId, moves: Directions) -> Directions {
        let snake = world.snake(snake);
        let can_pay = !self.kills || snake.length() > COST.into() || world.rules().is_constrictor();
        if can_pay {
            return moves;
        }
        let ahead = |to| world.item_at(world.neighbor(snake.head(), to)?)?.tag();
        moves.iter().filter(|&to| ahead(to) != Some(TAG)).collect()
    }

    fn explain_death(&self, death: Death) -> Option<Phrase> {
        (death.reason() == Some(TAG)).then(|| phrase("The poison was too much.", "毒果要了命。"))
    }
}

/// Puts all fruit in new places, none so near to a head that it could not be dodged.
fn scatter(game: &mut Editor<'_>) {
    let world = game.world();
    let old: Vec<_> = world.items().filter(|(_, item)| item.tag() == Some(TAG)).collect();
    let covered: u32 = world.living().map(|id| world.snake(id).cells().len() as u32).sum();
    let free = world.rules().size().cell_count() - covered;
    old.into_iter().for_each(|(at, _)| _ = game.edit(Edit::RemoveFood { at }));
    for _ in 0..(free / CELLS_PER_FRUIT).max((free > 12).into()).min(MOST_FRUIT) {
        if let Some(at) = game.free_cell(|world, at| world.distance_to_heads(at) > 3) {
            game.edit(Edit::PlaceItem { at, item: FRUIT });
        }
    }
}
