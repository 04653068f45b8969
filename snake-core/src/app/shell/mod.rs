//! The game as a frontend sees it.

mod input;

use core::time::Duration;

use crate::app::choices::date::Date;
use crate::app::choices::recipe::Recipe;
use crate::app::context::{Context, Options, Route};
use crate::app::menu::Menu;
use crate::app::play::Play;
use crate::app::profile::Profile;
use crate::app::profile::request::Request;
use crate::app::skin::StatusPlace;
use crate::app::sound::Audio;
use crate::app::text::{Language, Text};
use crate::app::view::{Content, Target, View};
use crate::app::watch::reel::Reel;
use crate::app::watch::viewer::Viewer;
use crate::app::ways::daily;
use crate::replay::Replay;
use crate::rules::RulesError;
use crate::twist::{Cue, ResumeError};

/// The whole game: keys and time go in, a [`View`] and [`Request`]s come out.
///
/// Call [`advance`](Self::advance) before you pass on what the player did during that time.
pub struct App {
    context: Context,
    // The three screens lie on top of each other, in this order.
    menu: Menu,
    play: Option<Play>,
    viewer: Option<Viewer>,
    /// Whether the player has been to the menu. If not, going back leads out of the program.
    knows_menu: bool,
    hovered: Option<Target>,
    revision: u64,
}

impl App {
    /// A game that shows its menu.
    pub fn new(options: Options, profile: Profile) -> Self {
        let mut context = Context::new(options, profile);
        if let Some(name) = context.profile.settings.game.level.clone()
            && context.profile.level(&name).is_none()
        {
            context.tell(Text::NoSuchLevel, &[&name]);
        }
        let offered = context.profile.twists();
        if let Some(&tag) =
            context.profile.settings.game.twists.iter().find(|&&tag| offered.title(tag).is_none())
        {
            context.tell(Text::NoSuchTwist, &[&tag]);
        }
        Self {
            menu: Menu::new(&context),
            context,
            play: None,
            viewer: None,
            knows_menu: true,
            hovered: None,
            revision: 0,
        }
    }

    /// Goes straight to a game.
    ///
    /// # Errors
    ///
    /// If the choices of `recipe` do not fit together.
    pub fn play(&mut self, recipe: &Recipe) -> Result<(), RulesError> {
        self.follow(Some(Route::play(recipe.plan()?)));
        self.knows_menu = false;
        Ok(())
    }

    /// Goes straight to today's challenge.
    pub fn play_daily(&mut self) {
        self.follow(Some(Route::play(daily::plan(self.context.options.date))));
    }

    /// Goes straight to a replay.
    pub fn watch(&mut self, replay: Replay) {
        self.close_screens();
        let profile = &self.context.profile;
        let reel = match profile.records.terms_of(&replay) {
            Some(terms) => Reel::with_terms(replay, terms.clone()),
            None => Reel::among(replay, &profile.known_twists()),
        };
        self.viewer = Some(Viewer::new(reel));
        self.knows_menu = false;
    }

    /// Shows the replay in the `text` of a file that the player chose, or a notice of what is wrong
    /// with it. Going back from it leads to the menu.
    ///
    /// Of a larger file, one byte more than [`Replay::MAX_BYTES`] is enough to have it refused.
    pub fn open_replay(&mut self, file_name: &str, text: &str) {
        self.pause();
        self.revision += 1;
        if let Some(replay) = self.context.read_replay(file_name, text) {
            self.watch(replay);
            self.knows_menu = true;
        }
    }

    /// Pauses and saves whatever is moving: for when the player cannot see or steer it.
    pub fn pause(&mut self) {
        self.revision += u64::from(self.next_wake().is_some());
        match (&mut self.viewer, &mut self.play) {
            (Some(viewer), _) => viewer.pause(),
            (_, Some(play)) => play.pause(&mut self.context),
            _ => {}
        }
    }

    /// Saves the game in progress, and then asks to [`Quit`](Request::Quit).
    pub fn quit(&mut self) {
        self.follow(Some(Route::Quit));
    }

    /// Lets time pass. However long it was, a game makes up for no more than a moment.
    pub fn advance(&mut self, elapsed: Duration) {
        let Some(wake) = self.next_wake() else { return };
        let moving = self.viewer.is_some() || self.play.as_ref().is_some_and(Play::is_moving);
        self.revision +=
            u64::from(elapsed >= wake || moving && self.context.profile.settings.motion);
        self.context.notices.age_by(elapsed.min(wake));
        match (&mut self.viewer, &mut self.play) {
            (Some(viewer), _) => viewer.advance(elapsed, &mut self.context),
            (_, Some(play)) => play.advance(elapsed, &mut self.context),
            _ => {}
        }
    }

    /// How long a frontend that does not animate may sleep. `None` is until the next key.
    pub fn next_wake(&self) -> Option<Duration> {
        match (&self.viewer, &self.play) {
            (Some(viewer), _) => viewer.next_wake(),
            (_, play) => play.as_ref()?.next_wake(),
        }
    }

    /// A number that stays the same for as long as the view does.
    pub fn revision(&self) -> u64 {
        self.revision
    }

    /// What to draw.
    pub fn view(&self) -> View<'_> {
        let context = &self.context;
        let (mut content, mut buttons, own_skin) = match (&self.viewer, &self.play) {
            (Some(viewer), _) => {
                (Content::Scene(viewer.scene(context)), viewer.buttons(context), viewer.reel.skin())
            }
            (_, Some(play)) => (play.content(context), play.buttons(context), play.skin()),
            _ => (
                Content::Page(self.menu.page(context)),
                self.menu.buttons(context),
                Default::default(),
            ),
        };
        let skin = context.skin().unwrap_or(own_skin);
        if let (Content::Scene(scene), StatusPlace::Top) = (&mut content, skin.status_place()) {
            scene.heading = context.text(Text::Caption);
            let score = scene.stats.iter_mut().find(|stat| stat.label == context.text(Text::Score));
            score.into_iter().for_each(|score| score.label = context.text(Text::CaptionScore));
        }
        for button in &mut buttons {
            button.hovered = self.hovered == Some(button.target);
            button.key.take_if(|_| context.is_by_touch);
        }
        let world = self.viewer.as_ref().map(|viewer| viewer.reel.playback.world());
        let world = world.or(self.play.as_ref().map(Play::world));
        View {
            skin,
            field: world.map(|world| world.rules().size()),
            outlines: context.profile.settings.outlines,
            language: context.language(),
            is_for_touch: context.is_by_touch,
            title: context.text(Text::Title),
            content,
            buttons,
            preview: self.menu.preview().filter(|_| self.viewer.is_none() && self.play.is_none()),
            notice: self.context.notices.line(self.language()),
        }
    }

    /// The next thing for the host to do.
    pub fn take_request(&mut self) -> Option<Request> {
        self.context.requests.pop_front()
    }

    /// Tells the game how the frontend makes sounds. It then gives out cues, and offers the mute
    /// key and the settings that apply.
    pub fn set_audio(&mut self, audio: Audio) {
        self.context.audio = Some(audio);
        self.revision += 1;
    }

    /// The next sound to make. Cues wait here until they are taken, however many ticks one
    /// [`advance`](Self::advance) plays. None are given out while the sound is off.
    ///
    /// ```
    /// use snake_core::app::{App, Audio, Cue, Key, Options, Profile};
    ///
    /// let mut app = App::new(Options::default(), Profile::default());
    /// app.set_audio(Audio::Speaker);
    /// [Key::Enter, Key::Enter, Key::SPACE, Key::SPACE].into_iter().for_each(|key| app.press(key));
    /// assert_eq!(app.take_cue(), Some(Cue::Countdown));
    /// ```
    pub fn take_cue(&mut self) -> Option<Cue> {
        self.context.cues.pop_front()
    }

    /// How loud the player wants sounds, from 0 to 1. It is 0 while the sound is off.
    pub fn volume(&self) -> f32 {
        if self.context.sound_is_on() { self.context.profile.settings.volume.share() } else { 0.0 }
    }

    /// The language in use.
    pub fn language(&self) -> Language {
        self.context.language()
    }

    /// The result of the last daily challenge played, as one line to share. A frontend may print it
    /// on its way out, where it can be copied.
    pub fn shared_result(&self) -> Option<&str> {
        self.context.shared_result.as_deref()
    }

    /// Shows a line from the host as the [`notice`](View::notice).
    pub fn notify(&mut self, line: &str) {
        self.context.notices.add(line);
        self.revision += 1;
    }

    /// Tells the game that the day may have changed.
    pub fn set_date(&mut self, date: Date) {
        self.revision += u64::from(self.context.options.date != date);
        self.context.options.date = date;
    }

    pub(super) fn change_profile<T>(&mut self, change: impl FnOnce(&mut Profile) -> T) -> T {
        let result = change(&mut self.context.profile);
        self.menu.refresh(&mut self.context);
        self.revision += 1;
        result
    }

    fn follow(&mut self, route: Option<Route>) {
        self.revision += 1;
        let Some(route) = route else { return };
        match route {
            Route::Watch(reel) => self.viewer = Some(Viewer::new(*reel)),
            Route::Back if self.viewer.is_some() && (self.play.is_some() || self.knows_menu) => {
                self.viewer = None
            }
            Route::Back if self.knows_menu => self.close_screens(),
            Route::Back | Route::Quit => {
                self.close_screens();
                self.context.requests.push_back(Request::Quit);
            }
            Route::Menu => {
                self.close_screens();
                self.knows_menu = true;
            }
            Route::Play(plan) => {
                self.close_screens();
                for warning in &plan.warnings {
                    self.context.tell(Text::Warning, &[warning]);
                }
                self.play = Some(Play::new(*plan, &mut self.context));
            }
            Route::Continue(index) => {
                if let Some((slot, saved)) = self.context.profile.saves.all().get(index).cloned() {
                    let play = Play::continued(slot, saved, &mut self.context);
                    self.enter(play);
                }
            }
            Route::TakeOver => {
                if let Some(viewer) = &self.viewer {
                    let play = Play::taken_over(&viewer.reel, &mut self.context);
                    self.enter(play);
                }
            }
        }
    }

    /// Goes on with a recorded game, or stays and says why not.
    fn enter(&mut self, play: Result<Play, ResumeError>) {
        match play {
            Ok(play) => {
                self.close_screens();
                self.play = Some(play);
            }
            Err(error) => self.context.notices.add(&self.language().resume_error(&error)),
        }
    }

    fn close_screens(&mut self) {
        if let Some(play) = self.play.take() {
            play.close(&mut self.context);
        }
        (self.menu, self.viewer) = (Menu::new(&self.context), None);
        self.revision += 1;
    }
}

impl core::fmt::Debug for App {
    fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
        f.debug_struct("App").field("view", &self.view()).finish_non_exhaustive()
    }
}
