//! A safe area that loses a row or a column now and then. Outside it lies one more hazard layer.

use core::num::NonZeroU32;

use crate::digest::Digest;
use crate::geometry::{Area, Direction, Position, Size};
use crate::random::RandomStream;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Shrinking {
    pub(crate) every: NonZeroU32,
}

impl Shrinking {
    /// The ticks since the last shrinking.
    #[inline]
    pub(crate) fn phase(self, tick: u64) -> u64 {
        tick % u64::from(self.every.get())
    }

    pub(super) fn quiet_ticks(self, tick: u64) -> u8 {
        let before_next = u64::from(self.every.get()) - 1 - self.phase(tick);
        // The count of ticks may wrap, and 0 is a multiple too.
        before_next.min(u64::MAX - tick).try_into().unwrap_or(u8::MAX)
    }

    /// Moves a random side in if that is due at the end of `tick`, and returns the side.
    pub(crate) fn after_tick(
        self,
        tick: u64,
        safe_area: &mut SafeArea,
        field: Size,
        random: &mut RandomStream,
    ) -> Option<Direction> {
        (self.phase(tick) == 0 && safe_area.within(field).size().cell_count() > 0).then(|| {
            let side = Direction::from_bits(random.below(4) as u8);
            *safe_area = safe_area.without(side, field);
            side
        })
    }
}

/// An [`Area`] in half the bytes. Until it is smaller than the field, it has no bounds at all.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct SafeArea {
    top_left: [u16; 2],
    size: Size,
}

impl Default for SafeArea {
    #[inline]
    fn default() -> Self {
        Self { top_left: [0; 2], size: Size::new(u16::MAX, u16::MAX) }
    }
}

impl SafeArea {
    fn of(area: Area) -> Self {
        let Position { x, y } = area.top_left();
        Self { top_left: [x as u16, y as u16], size: area.size() }
    }

    /// With one side moved in by a cell.
    pub(crate) fn without(self, side: Direction, field: Size) -> Self {
        Self::of(self.within(field).shrunk(side))
    }

    /// `None` if the area reaches outside the field.
    pub(crate) fn checked(area: Option<Area>, field: Size) -> Option<Self> {
        let fits = area.is_none_or(|area| area.fits(field));
        let smaller = area.filter(|&area| area != Area::whole(field));
        fits.then(|| smaller.map(Self::of).unwrap_or_default())
    }

    #[inline]
    fn bounds(self) -> Area {
        Area::new(Position::new(self.top_left[0].into(), self.top_left[1].into()), self.size)
    }

    /// `None` until the area is smaller than the field.
    #[inline]
    pub(crate) fn shrunk(self) -> Option<Area> {
        (self.size != Self::default().size).then(|| self.bounds())
    }

    pub(crate) fn within(self, field: Size) -> Area {
        self.shrunk().unwrap_or(Area::whole(field))
    }

    #[inline]
    pub(crate) fn layers(self, at: Position) -> u16 {
        let [x, y] = self.top_left.map(i32::from);
        (!self.size.contains(Position::new(at.x.wrapping_sub(x), at.y.wrapping_sub(y)))).into()
    }

    /// All of it in one word, for a hash that nothing stores.
    #[inline]
    pub(crate) fn bits(self) -> u64 {
        let ([x, y], size) = (self.top_left, self.size);
        [x, y, size.width(), size.height()]
            .into_iter()
            .rfold(0, |all, it| all << 16 | u64::from(it))
    }

    #[inline]
    pub(super) fn add_to(self, digest: &mut Digest) {
        digest.add(self.shrunk().is_some());
        if let Some(area) = self.shrunk() {
            digest.add_position(area.top_left());
            digest.add(area.size().width());
            digest.add(area.size().height());
        }
    }
}
