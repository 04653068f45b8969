//! Twists of any types, in an order.

use alloc::{boxed::Box, vec::Vec};
use core::fmt;
use core::panic::{RefUnwindSafe, UnwindSafe};

use super::editor::Signals;
use super::{Editor, Figure, Phrase, Ranking, Refusal, ResumeError, Twist};
use crate::random::RandomStream;
use crate::{Death, Input, Outcome, Recorder, Rules, Tag, TwistId, World};

/// A list of twists: those of one game, or all that a program offers.
///
/// In a game they act in this order, at the start, before each tick and after it. Each sees the
/// edits of those before it, and the input as they left it.
#[derive(Clone, Default)]
pub struct Twists(pub(super) Vec<Box<dyn AnyTwist>>);

impl Twists {
    /// No twists.
    pub fn new() -> Self {
        Self::default()
    }

    /// Every [`built_in`](super::built_in) twist, in the order in which they combine best.
    pub fn built_in() -> Self {
        super::built_in::all()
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
        self.find(tag).map(AnyTwist::title)
    }

    /// The [`explanation`](Twist::explanation) of the twist with this tag.
    pub fn explanation(&self, tag: Tag) -> Option<Phrase> {
        self.find(tag).map(AnyTwist::explanation)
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
    pub(crate) fn matching(&self, ids: &[TwistId]) -> Result<Self, ResumeError> {
        ids.iter().try_fold(Self::new(), |mut twists, id| {
            let found = self.find(id.tag).and_then(|twist| match twist.id() == *id {
                true => Some(twist.boxed()),
                false => twist.with_settings(&id.settings),
            });
            twists.put(found.ok_or_else(|| ResumeError::Missing(id.clone()))?);
            Ok(twists)
        })
    }

    fn find(&self, tag: Tag) -> Option<&dyn AnyTwist> {
        self.0.iter().find(|twist| twist.tag() == tag).map(|twist| &**twist)
    }

    fn put(&mut self, twist: Box<dyn AnyTwist>) {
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

/// [`Twist`] in a form that can be boxed.
pub(super) trait AnyTwist: Send + Sync {
    fn boxed(&self) -> Box<dyn AnyTwist>;
    fn tag(&self) -> Tag;
    fn id(&self) -> TwistId;
    fn with_settings(&self, settings: &str) -> Option<Box<dyn AnyTwist>>;
    fn title(&self) -> Phrase;
    fn explanation(&self) -> Phrase;
    fn check(&self, rules: &Rules, others: &[Tag]) -> Result<(), Phrase>;
    fn start(&mut self, game: &mut Editor<'_>);
    fn before_tick(&mut self, game: &mut Editor<'_>, input: Input) -> Input;
    fn after_tick(&mut self, game: &mut Editor<'_>);
    /// A whole tick of a game that has no other twist.
    fn step_alone(
        &mut self,
        random: &mut RandomStream,
        recorder: &mut Recorder,
        signals: &mut Signals,
        asked: Input,
    ) -> Outcome;
    fn figures(&self, world: &World) -> Vec<Figure>;
    fn explain_death(&self, death: Death) -> Option<Phrase>;
    fn ranking(&self) -> Ranking;
}

impl Clone for Box<dyn AnyTwist> {
    fn clone(&self) -> Self {
        AnyTwist::boxed(&**self)
    }
}

impl<T: Twist> AnyTwist for T {
    fn boxed(&self) -> Box<dyn AnyTwist> {
        Box::new(self.clone())
    }

    fn tag(&self) -> Tag {
        Twist::tag(self)
    }

    fn id(&self) -> TwistId {
        TwistId { tag: Twist::tag(self), settings: self.settings() }
    }

    fn with_settings(&self, settings: &str) -> Option<Box<dyn AnyTwist>> {
        Some(Box::new(Twist::with_settings(self, settings)?))
    }

    fn title(&self) -> Phrase {
        Twist::title(self)
    }

    fn explanation(&self) -> Phrase {
        Twist::explanation(self)
    }

    fn check(&self, rules: &Rules, others: &[Tag]) -> Result<(), Phrase> {
        Twist::check(self, rules, others)
    }

    fn start(&mut self, game: &mut Editor<'_>) {
        Twist::start(self, game);
    }

    fn before_tick(&mut self, game: &mut Editor<'_>, input: Input) -> Input {
        Twist::before_tick(self, game, input)
    }

    fn after_tick(&mut self, game: &mut Editor<'_>) {
        Twist::after_tick(self, game);
    }

    fn step_alone(
        &mut self,
        random: &mut RandomStream,
        recorder: &mut Recorder,
        signals: &mut Signals,
        asked: Input,
    ) -> Outcome {
        super::tick::play(&mut [(self, random)], recorder, signals, asked)
    }

    fn figures(&self, world: &World) -> Vec<Figure> {
        Twist::figures(self, world)
    }

    fn explain_death(&self, death: Death) -> Option<Phrase> {
        Twist::explain_death(self, death)
    }

    fn ranking(&self) -> Ranking {
        Twist::ranking(self)
    }
}
