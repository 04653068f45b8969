use core::num::NonZeroU32;

use crate::digest::Digest;
use crate::look::Look;
use crate::tag::Tag;

/// Food with values of its own, which an [`Edit`](crate::Edit) places.
///
/// It takes none of the rules' kinds: [`World::cell`](crate::World::cell) and
/// [`World::food`](crate::World::food) report it as food of the first kind, and
/// [`World::item_at`](crate::World::item_at) tells the rest. Eating it restores health like any food.
///
/// ```
/// use snake_core::{Item, Tag};
///
/// let poison = Item::new().with_tag(Tag::new("poison")).with_points(-2).with_growth(-3);
/// assert!(poison.is_harmful() && poison.ticks_left().is_none());
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(default, deny_unknown_fields)
)]
pub struct Item {
    tag: Option<Tag>,
    look: Option<Look>,
    ticks_left: Option<NonZeroU32>,
    points: i32,
    growth: i16,
    in_supply: bool,
}

impl Item {
    /// The most that a world holds at once. Food of the rules' kinds does not count.
    pub const MAX_COUNT: usize = 1024;

    /// An item that looks like food, stays for ever, gives nothing and is outside the supply's count.
    pub const fn new() -> Self {
        Self { tag: None, look: None, ticks_left: None, points: 0, growth: 0, in_supply: false }
    }

    /// Sets the name by which a twist knows it.
    #[must_use]
    pub const fn with_tag(self, tag: Tag) -> Self {
        Self { tag: Some(tag), ..self }
    }

    /// Sets how it is drawn.
    #[must_use]
    pub const fn with_look(self, look: Look) -> Self {
        Self { look: Some(look), ..self }
    }

    /// Sets for how many ticks it can be eaten. It vanishes at the end of the last. 0 is for ever.
    #[must_use]
    pub const fn with_ticks_left(self, ticks: u32) -> Self {
        Self { ticks_left: NonZeroU32::new(ticks), ..self }
    }

    /// Sets its points, which neither speed nor a cap on length changes. A score stops at 0.
    #[must_use]
    pub const fn with_points(self, points: i32) -> Self {
        Self { points, ..self }
    }

    /// Sets the cells by which it lengthens a snake. A negative growth shortens the snake at the
    /// end of the tick, down to one cell.
    #[must_use]
    pub const fn with_growth(self, growth: i16) -> Self {
        Self { growth, ..self }
    }

    /// Sets whether the supply counts it, and so holds back other food while it lies there.
    #[must_use]
    pub const fn with_in_supply(self, in_supply: bool) -> Self {
        Self { in_supply, ..self }
    }

    /// The name by which a twist knows it.
    pub const fn tag(self) -> Option<Tag> {
        self.tag
    }

    /// How it is drawn. Without a look, it is drawn as food.
    pub const fn look(self) -> Option<Look> {
        self.look
    }

    /// The ticks on which it can still be eaten, unless it stays for ever.
    pub fn ticks_left(self) -> Option<u32> {
        self.ticks_left.map(NonZeroU32::get)
    }

    /// Its points.
    pub const fn points(self) -> i32 {
        self.points
    }

    /// The cells by which it lengthens a snake.
    pub const fn growth(self) -> i16 {
        self.growth
    }

    /// Whether the supply counts it.
    pub const fn is_in_supply(self) -> bool {
        self.in_supply
    }

    /// Whether it costs points, or costs length and pays nothing, so that a bot should shun it.
    pub const fn is_harmful(self) -> bool {
        self.points < 0 || self.growth < 0 && self.points == 0
    }

    pub(crate) fn add_to(self, digest: &mut Digest) {
        let Self { tag, look, ticks_left, points, growth, in_supply } = self;
        Tag::add_to(tag, digest);
        digest.add(look.map_or(u64::MAX, Look::bits));
        digest.add(ticks_left.map_or(0, NonZeroU32::get));
        digest.add(points.cast_unsigned());
        digest.add(growth.cast_unsigned());
        digest.add(in_supply);
    }
}
