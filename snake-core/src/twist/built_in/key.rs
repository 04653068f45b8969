use alloc::vec::Vec;

use super::common::{
    check_own_fruit, has_fruit, is_open_around, phrase, place_fruit, place_fruit_anywhere,
};
use crate::twist::{Cue, Editor, LegendEntry, Phrase, Twist};
use crate::{Death, Edit, Item, Look, Prop, Rgb, Rules, Shape, Tag};

const TAG: Tag = Tag::new("key");
const KEY: Look = Look::new('k', Rgb(255, 215, 0)).with_shape(Shape::Key);
const LOCK: Look = Look::new('L', Rgb(215, 135, 0)).with_shape(Shape::Lock);

/// A key and a solid lock appear. Taking the key turns the lock into fruit, and eating that brings
/// the next pair.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Key;

impl Twist for Key {
    fn tag(&self) -> Tag {
        TAG
    }

    fn title(&self) -> Phrase {
        phrase("Key", "钥匙")
    }

    fn explanation(&self) -> Phrase {
        phrase("Take the key, and the lock turns into fruit.", "先拿到钥匙，锁就会变成果子。")
    }

    fn legend(&self, _: &Rules) -> Vec<LegendEntry> {
        Vec::from([
            LegendEntry::new(KEY, phrase("Opens the lock", "用来开锁")),
            LegendEntry::new(LOCK, phrase("Solid until it is opened", "打开之前不能碰")),
        ])
    }

    fn check(&self, rules: &Rules, others: &[Tag]) -> Result<(), Phrase> {
        check_own_fruit(rules, others)
    }

    fn start(&mut self, game: &mut Editor<'_>) {
        game.stop_supply();
        place_pair(game);
    }

    fn after_tick(&mut self, game: &mut Editor<'_>) {
        let world = game.world();
        let lock = world.wall_props().find(|(_, prop)| prop.tag() == TAG);
        match lock {
            Some(_) if world.items().any(|(_, item)| item.tag() == Some(TAG)) => {}
            // A lock that was just hit stays, so that the player sees why the snake died.
            Some(_) if world.is_over() => {}
            Some((at, _)) => {
                game.edit(Edit::RemoveWall { at });
                place_fruit(game, at);
                game.cue(Cue::Appear);
            }
            None if !has_fruit(game.world()) => place_pair(game),
            None => {}
        }
    }

    fn explain_death(&self, _: Death) -> Option<Phrase> {
        Some(phrase("The lock was still shut.", "锁还没有打开。"))
    }
}

/// There is a way round the lock on every side, so it never shuts the key off.
fn place_pair(game: &mut Editor<'_>) {
    let lock = game
        .free_cell(|world, at| world.distance_to_heads(at) > 3 && is_open_around(world, at, at));
    let key = lock.and_then(|lock| game.free_cell(|_, at| at.distance(lock) > 2));
    let (Some(lock), Some(key)) = (lock, key) else { return place_fruit_anywhere(game) };
    game.edit(Edit::PlaceWall { at: lock, prop: Prop::new(TAG, LOCK) });
    game.edit(Edit::PlaceItem { at: key, item: Item::new().with_tag(TAG).with_look(KEY) });
}
