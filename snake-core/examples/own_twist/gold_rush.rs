//! A new game: every meal buries a nugget, and one that is not dug up in time turns to stone.

use snake_core::twist::{Editor, Phrase, Twist};
use snake_core::{Edit, Event, Item, Look, Rgb, Shape, Tag};

const GOLD: Look = Look::new('$', Rgb(255, 215, 0)).with_shape(Shape::Star);
const NUGGET: Item = Item::new().with_look(GOLD).with_points(3).with_ticks_left(20);

#[derive(Clone, Default)]
pub(crate) struct GoldRush;

impl Twist for GoldRush {
    fn tag(&self) -> Tag {
        Tag::new("gold-rush")
    }

    fn title(&self) -> Phrase {
        Phrase::new("Gold rush").with_chinese("淘金")
    }

    fn explanation(&self) -> Phrase {
        Phrase::new("Gold pays 3, or turns to stone.").with_chinese("金子值 3 分，过时会变成石头。")
    }

    fn after_tick(&mut self, game: &mut Editor<'_>) {
        let missed = game.world().events().find_map(|event| match event {
            Event::Vanished { at, item: Some(item), .. } if item.look() == Some(GOLD) => Some(at),
            _ => None,
        });
        if let Some(at) = missed {
            game.edit(Edit::AddWall { at });
        }
        if game.meals().any(|meal| meal.is_ordinary())
            && let Some(at) = game.free_cell(|_, _| true)
        {
            game.edit(Edit::PlaceItem { at, item: NUGGET });
        }
    }
}
