use crate::digest::Digest;
use crate::look::Look;
use crate::tag::Tag;

/// The tag and the look of a thing that is not food: a wall that
/// [`PlaceWall`](crate::Edit::PlaceWall) builds, or a [mark](crate::Edit::PlaceMark) on the floor.
///
/// ```
/// use snake_core::{Cell, Edit, Look, Position, Prop, Rgb, Rules, Tag, World};
///
/// let gate = Prop::new(Tag::new("gate"), Look::new('G', Rgb(200, 160, 60)));
/// let (mut world, at) = (World::new(Rules::classic(), 0), Position::new(2, 2));
/// world.apply(Edit::PlaceWall { at, prop: gate })?;
/// assert_eq!((world.cell(at), world.wall_prop_at(at)), (Cell::Wall, Some(gate)));
/// # Ok::<(), snake_core::EditError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(deny_unknown_fields)
)]
pub struct Prop {
    tag: Tag,
    look: Look,
}

impl Prop {
    /// The most walls with a prop that a world holds at once. It holds as many marks.
    pub const MAX_COUNT: usize = 1024;

    /// A prop with this tag and look.
    pub const fn new(tag: Tag, look: Look) -> Self {
        Self { tag, look }
    }

    /// The name by which a twist knows it.
    pub const fn tag(self) -> Tag {
        self.tag
    }

    /// How it is drawn.
    pub const fn look(self) -> Look {
        self.look
    }

    pub(crate) fn add_to(self, digest: &mut Digest) {
        Tag::add_to(Some(self.tag), digest);
        digest.add(self.look.bits());
    }
}
