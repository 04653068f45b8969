//! Twists of any types, in an order.

use alloc::{boxed::Box, vec::Vec};
use core::fmt;
use core::panic::{RefUnwindSafe, UnwindSafe};

use super::contract::{Ranking, Twist};
use super::error::{Refusal, ResumeError};
use super::words::{LegendEntry, Phrase};
use crate::replay::TwistId;
use crate::{Rules, Tag};

/// A list of twists: those of one game, or all that a program offers.
///
/// In a game they act in this order, at the start, before each tick and after it. Each sees the
/// edits of those before it, and the input as they left it.
#[derive(Clone, Default)]
pub struct Twists(pub(super) Vec<Box<dyn Twist>>);

impl Twists {
    /// No twists.
    pub fn new() -> Self {
        Self::default()
    }

    /// Those of these twists whose tags `is_wanted` accepts, in the same order.
    #[must_use]
    pub fn only(&self, is_wanted: impl Fn(Tag) -> bool) -> Self {
        Self(self.0.iter().filter(|twist| is_wanted(twist.tag())).cloned().collect())
    }

    /// Adds a twist at the end, or in the place of one with the same tag.
    #[must_use]
    pub fn with(mut self, twist: impl Twist) -> Self {
        self.put(Box::new(twist));
        self
    }

    /// Adds each of `others`, as [`with`](Self::with) does.
    #[must_use]
    pub fn with_all(mut self, others: &Self) -> Self {
        others.0.iter().for_each(|twist| self.put(twist.clone()));
        self
    }

    /// How many there are.
    pub fn len(&self) -> usize {
        self.0.len()
    }

    /// Whether there are none.
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// The tag and the settings of each.
    pub fn ids(&self) -> impl ExactSizeIterator<Item = TwistId> {
        self.0.iter().map(|twist| twist.id())
    }

    /// The [`title`](Twist::title) of the twist with this tag.
    pub fn title(&self, tag: Tag) -> Option<Phrase> {
        self.find(tag).map(Twist::title)
    }

    /// The [`explanation`](Twist::explanation) of the twist with this tag.
    pub fn explanation(&self, tag: Tag) -> Option<Phrase> {
        self.find(tag).map(Twist::explanation)
    }

    /// The [`legend`](Twist::legend) of the twist with this tag, or nothing if there is none.
    pub fn legend(&self, tag: Tag, rules: &Rules) -> Vec<LegendEntry> {
        self.find(tag).map(|twist| twist.legend(rules)).unwrap_or_default()
    }

    /// The [`revision`](Twist::revision) of the twist with this tag.
    pub fn revision(&self, tag: Tag) -> Option<u32> {
        self.find(tag).map(Twist::revision)
    }

    /// By time if any twist ranks so, and otherwise by score.
    pub fn ranking(&self) -> Ranking {
        let mut rankings = self.0.iter().map(|twist| twist.ranking());
        rankings.find(|&ranking| ranking != Ranking::Score).unwrap_or_default()
    }

    /// Asks each twist whether it can be played with the others under `rules`.
    ///
    /// # Errors
    ///
    /// With the first that refuses.
    pub fn check(&self, rules: &Rules) -> Result<(), Refusal> {
        self.0.iter().try_for_each(|twist| {
            let tags = self.0.iter().map(|other| other.tag());
            let others: Vec<Tag> = tags.filter(|&other| other != twist.tag()).collect();
            twist.check(rules, &others).map_err(|reason| Refusal { twist: twist.tag(), reason })
        })
    }

    /// The twists that `ids` name, in that order and with those settings.
    ///
    /// # Errors
    ///
    /// If one is not among these.
    pub fn matching(&self, ids: &[TwistId]) -> Result<Self, ResumeError> {
        ids.iter().try_fold(Self::new(), |mut twists, id| {
            let found = self.find(id.tag).and_then(|twist| match twist.id() == *id {
                true => Some(twist.boxed()),
                false => twist.boxed_with_settings(&id.settings),
            });
            twists.put(found.ok_or_else(|| ResumeError::Missing(id.clone()))?);
            Ok(twists)
        })
    }

    fn find(&self, tag: Tag) -> Option<&dyn Twist> {
        self.0.iter().find(|twist| twist.tag() == tag).map(|twist| &**twist)
    }

    fn put(&mut self, twist: Box<dyn Twist>) {
        match self.0.iter_mut().find(|own| own.tag() == twist.tag()) {
            Some(own) => *own = twist,
            None => self.0.push(twist),
        }
    }
}

impl fmt::Debug for Twists {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list().entries(self.ids()).finish()
    }
}

// The twists in a list are never played, only cloned, so no panic leaves one half changed.
impl UnwindSafe for Twists {}
impl RefUnwindSafe for Twists {}
