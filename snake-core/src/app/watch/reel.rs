use alloc::vec::Vec;
use core::time::Duration;

use crate::app::Profile;
use crate::app::choices::terms::Terms;
use crate::app::skin::Skin;
use crate::app::text::{Language, Text};
use crate::app::view::board::{BULGE_TICKS, Board, Motion, Traces};
use crate::app::view::stats;
use crate::app::view::{Content, Scene, View};
use crate::replay::{Playback, Replay};
use crate::twist::Twists;

/// A replay as a run of [`View`]s, with no clock and no controls: what an export draws.
///
/// ```
/// use snake_core::app::{Content, Language, Reel};
/// use snake_core::{Input, Recorder, Rules};
///
/// let mut recorder = Recorder::new(Rules::classic(), 1);
/// recorder.step(Input::default());
/// let mut reel = Reel::new(recorder.replay());
/// assert!(reel.step());
///
/// let Content::Scene(scene) = reel.view(Language::English, 0.5).content else { panic!() };
/// assert_eq!((scene.board.world().tick(), scene.board.progress()), (1, 0.5));
/// ```
#[derive(Clone, Debug)]
pub struct Reel {
    pub(in crate::app) playback: Playback,
    pub(in crate::app) terms: Terms,
    traces: Traces,
}

impl Reel {
    /// A reel that stands at tick 0.
    pub fn new(replay: Replay) -> Self {
        Self::among(replay, &Profile::default().known_twists())
    }

    /// The `known` twists lend the heading their titles.
    pub(in crate::app) fn among(replay: Replay, known: &Twists) -> Self {
        let terms = Terms::guess(&replay, known);
        Self::with_terms(replay, terms)
    }

    pub(in crate::app) fn with_terms(replay: Replay, terms: Terms) -> Self {
        Self { playback: Playback::new(replay), terms, traces: Traces::default() }
    }

    /// The ticks played so far.
    pub fn tick(&self) -> u64 {
        self.playback.tick()
    }

    /// The ticks of the whole replay.
    pub fn ticks(&self) -> u64 {
        self.playback.replay().ticks()
    }

    /// How long the game waits before its next tick.
    pub fn tick_duration(&self) -> Duration {
        self.terms.difficulty.scale(self.playback.world().tick_duration())
    }

    /// Plays one tick, and tells whether there was one left.
    pub fn step(&mut self) -> bool {
        let moved = self.playback.step().is_some();
        if moved {
            self.traces.observe(self.playback.world());
        }
        moved
    }

    /// Goes to `tick`, or to the end if that comes first.
    pub fn seek(&mut self, tick: u64) {
        // The last stretch is played through, so that it looks as it did in the game.
        self.playback.seek(tick.min(self.ticks()).saturating_sub(BULGE_TICKS));
        self.traces = Traces::default();
        while self.tick() < tick && self.step() {}
    }

    /// The board and its figures, `progress` of the way from 0 to 1 through the last move.
    ///
    /// The skin is that of the preset that was played; set [`View::skin`] for another.
    pub fn view(&self, language: Language, progress: f32) -> View<'_> {
        View {
            skin: self.skin(),
            title: language.text(Text::Title),
            content: Content::Scene(self.scene(language, Motion::Sliding(progress))),
            buttons: Vec::new(),
            notice: None,
            preview: None,
            field: Some(self.playback.world().rules().size()),
            outlines: false,
            language,
            is_for_touch: false,
        }
    }

    pub(in crate::app) fn skin(&self) -> Skin {
        self.terms.skin()
    }

    pub(in crate::app) fn scene(&self, language: Language, motion: Motion) -> Scene<'_> {
        let world = self.playback.world();
        let crashed =
            world.is_over() || world.snakes().next().is_some_and(|first| first.death().is_some());
        let motion = if self.tick() == self.ticks() && crashed { Motion::Ended } else { motion };
        let names = (1..=self.terms.seats(world))
            .map(|number| language.fill(Text::SnakeNumber, &[&number]));
        let stats = stats::scores(world, &names.collect::<Vec<_>>(), language);
        let heading = self.terms.title(world.rules(), language);
        Scene {
            board: Board::new(world, &self.traces, motion),
            heading,
            stats,
            banner: None,
            seek_bar: None,
            players: Vec::new(),
            reminders: Vec::new(),
        }
    }
}
