use alloc::{format, string::String, vec::Vec};
use core::time::Duration;

use crate::app::options::Options;
use crate::app::profile::player::Profile;
use crate::app::profile::progress::people;
use crate::app::recipe::description::Recipe;
use crate::app::recipe::title::Audience;
use crate::app::skin::Skin;
use crate::app::text::{Language, Text};
use crate::app::view::board::{BULGE_TICKS, Board, Motion, Traces};
use crate::app::view::frame::{Content, Frame};
use crate::app::view::scene::Scene;
use crate::app::view::stats;
use crate::{Playback, Replay, SnakeId, printable};

/// A replay as a run of [`Frame`]s, with no clock and no controls: what an export draws.
///
/// ```
/// use snake_core::app::{Content, Reel};
/// use snake_core::{Input, Recorder, Rules};
///
/// let mut recorder = Recorder::new(Rules::classic(), 1);
/// recorder.step(Input::default());
/// let mut reel = Reel::new(recorder.replay());
/// assert!(reel.step());
///
/// let Content::Scene(scene) = reel.view(0.5).content else { panic!() };
/// assert_eq!((scene.board.world().tick(), scene.board.progress()), (1, 0.5));
/// ```
#[derive(Clone, Debug)]
pub struct Reel {
    pub(crate) playback: Playback,
    pub(crate) recipe: Recipe,
    traces: Traces,
    pub(crate) looks: Looks,
}

/// How a player wants a board to look.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Looks {
    language: Language,
    skin: Option<Skin>,
    outlines: bool,
    is_still: bool,
}

impl Looks {
    pub(crate) fn of(options: &Options, profile: &Profile) -> Self {
        let settings = profile.settings();
        Self {
            language: options.language.or(settings.language).unwrap_or(options.locale),
            skin: options.skin.or(settings.skin),
            outlines: settings.outlines,
            is_still: settings.is_still,
        }
    }
}

impl Reel {
    /// A reel that stands at tick 0, as a new player would see it in English.
    pub fn new(replay: Replay) -> Self {
        Self::of(Profile::default().recipe_of(&replay), replay)
    }

    /// A reel that looks as the replay would in an app with these options and this profile.
    pub fn as_seen_by(replay: Replay, options: &Options, profile: &Profile) -> Self {
        Self { looks: Looks::of(options, profile), ..Self::of(profile.recipe_of(&replay), replay) }
    }

    pub(crate) fn of(recipe: Recipe, replay: Replay) -> Self {
        let playback = Playback::new(replay);
        Self { playback, recipe, traces: Traces::default(), looks: Looks::default() }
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
        self.recipe.difficulty.scale(self.playback.world().tick_duration())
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
    pub fn view(&self, progress: f32) -> Frame<'_> {
        self.frame(self.scene(Motion::Sliding(progress)))
    }

    /// Whether the snakes slide between ticks, and do not jump.
    pub fn slides(&self) -> bool {
        !self.looks.is_still
    }

    pub(crate) fn frame<'a>(&self, scene: Scene<'a>) -> Frame<'a> {
        let Looks { language, outlines, .. } = self.looks;
        let heading = stats::heading(scene.heading, self.skin(), language);
        let content = Content::Scene(Scene { heading, ..scene });
        let field = Some(self.playback.world().rules().size());
        Frame { field, outlines, ..Frame::new(content, self.skin(), language) }
    }

    pub(crate) fn scene(&self, motion: Motion) -> Scene<'_> {
        let (world, language) = (self.playback.world(), self.looks.language);
        let seats = self.recipe.seats_in(world);
        let crashed = world.is_over() || people(&seats, world).any(|snake| !snake.is_alive());
        let motion = match motion {
            _ if self.tick() == self.ticks() && crashed => Motion::Ended,
            Motion::Sliding(_) if self.looks.is_still => Motion::Waiting,
            motion => motion,
        };
        let names = self.names();
        Scene {
            board: Board::new(world, &self.traces, motion).following(seats.people().next()),
            heading: self.recipe.title_for(Audience::Playing(language)),
            stats: stats::scores(world, &names, self.skin(), language),
            columns: stats::columns(world, &names, language),
            banner: None,
            seek_bar: None,
            players: Vec::new(),
            reminders: Vec::new(),
            briefing: Vec::new(),
            returned: None,
        }
    }

    /// What to call the snake of each seat.
    pub(crate) fn names(&self) -> Vec<String> {
        let name = |(snake, _): (SnakeId, _)| {
            let number = snake.index() + 1;
            match self.playback.replay().label(&Replay::name_label(snake)).map(str::trim) {
                None | Some("") => self.looks.language.fill(Text::SnakeNumber, &[&number]),
                Some(name) => format!("{number} {}", short_name(name)),
            }
        };
        self.recipe.seats_in(self.playback.world()).iter().map(name).collect()
    }

    fn skin(&self) -> Skin {
        self.looks.skin.unwrap_or_else(|| self.recipe.skin())
    }
}

/// The name of a bot, cut to fit beside a score. A URL loses its scheme.
fn short_name(name: &str) -> String {
    const MOST_CHARACTERS: usize = 14;
    let name = name.split_once("://").map_or(name, |(_, place)| place);
    printable(&String::from_iter(name.chars().take(MOST_CHARACTERS)))
}
