//! A safe area that loses a row or a column now and then. Outside it lies one more hazard layer.

use core::num::NonZeroU32;

use super::{OptionalRule, OptionalRules};
use crate::digest::Digest;
use crate::geometry::{Area, Direction, Position, Size};
use crate::random::RandomStream;
use crate::rules::error::{Fault, RulesError};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Shrinking {
    pub(crate) every: NonZeroU32,
}

impl Shrinking {
    /// The ticks since the last shrinking.
    pub(crate) fn phase(self, tick: u64) -> u64 {
        tick % u64::from(self.every.get())
    }

    /// Moves a random side in if that is due at the end of `tick`, and returns the side.
    pub(crate) fn after_tick(
        self,
        tick: u64,
        safe_area: &mut SafeArea,
        field: Size,
        random: &mut RandomStream,
    ) -> Option<Direction> {
        let area = safe_area.within(field);
        (self.phase(tick) == 0 && area.size().cell_count() > 0).then(|| {
            let side = Direction::from_bits(random.below(4) as u8);
            *safe_area = SafeArea(Some(area.shrunk(side)));
            side
        })
    }
}

impl OptionalRule for Shrinking {
    fn check(&self, all: &OptionalRules) -> Result<(), RulesError> {
        all.health.map(drop).ok_or(Fault::ShrinkWithoutHealth.into())
    }

    fn add_to(&self, digest: &mut Digest) {
        digest.add(self.every.get());
    }
}

/// `None` until the area is smaller than the field.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct SafeArea(pub(crate) Option<Area>);

impl SafeArea {
    /// `None` if the area reaches outside the field.
    pub(crate) fn checked(area: Option<Area>, field: Size) -> Option<Self> {
        let fits = area.is_none_or(|area| area.fits(field));
        fits.then(|| Self(area.filter(|&area| area != Area::whole(field))))
    }

    pub(crate) fn within(self, field: Size) -> Area {
        self.0.unwrap_or(Area::whole(field))
    }

    /// The position is only worked out where there is an area to hold it against.
    #[inline]
    pub(crate) fn layers(self, at: impl FnOnce() -> Position) -> u16 {
        self.0.is_some_and(|area| !area.contains(at())).into()
    }

    pub(super) fn add_to(self, digest: &mut Digest) {
        digest.add(self.0.is_some());
        if let Some(area) = self.0 {
            digest.add_position(area.top_left());
            digest.add(area.size().width());
            digest.add(area.size().height());
        }
    }
}
