//! The stack of screens, and the time that passes on the top one.

use alloc::{boxed::Box, format, vec::Vec};
use core::time::Duration;

use crate::Replay;
use crate::app::context::Context;
use crate::app::options::Options;
use crate::app::profile::player::Profile;
use crate::app::recipe::description::{Recipe, RecipeError};
use crate::app::request::HostRequest;
use crate::app::screen::{Opening, Route, Screen, Signal};
use crate::app::text::Text;
use crate::app::together::party::Party;
use crate::app::view::controls::Target;
use crate::app::watch::viewer::Viewer;
use crate::app::ways::daily;
use crate::app::{menu, play, results};

/// The whole game: keys and time go in, and [`Frame`](crate::app::Frame)s come out.
///
/// Call [`advance`](Self::advance) before you pass on what the player did during that time. The app
/// stores every change in its [`Profile`] by itself, and saves the game in progress when it is dropped.
pub struct App {
    pub(super) context: Context,
    /// The last one shows. There is always one.
    pub(super) screens: Vec<Box<dyn Screen>>,
    /// Whether the player has been to the menu. If not, going back leads out of the program.
    pub(super) knows_menu: bool,
    pub(super) hovered: Option<Target>,
    pub(super) revision: u64,
    /// When the last click was, if it changed what the screen offers.
    pub(super) changed_by_click: Option<Duration>,
}

impl App {
    /// A game that shows its menu.
    pub fn new(options: Options, profile: Profile) -> Self {
        let context = Context::new(options, profile);
        let screens = Vec::from([menu::front::open(&context)]);
        let mut app = Self {
            context,
            screens,
            knows_menu: true,
            hovered: None,
            revision: 0,
            changed_by_click: None,
        };
        app.follow(None);
        app
    }

    /// Goes straight to a game.
    ///
    /// # Errors
    ///
    /// If the choices of `recipe` do not fit together.
    pub fn play(&mut self, recipe: &Recipe) -> Result<(), RecipeError> {
        let recipe = recipe.built()?;
        self.tell(|_, _| Some(Opening::New(recipe).into()));
        self.knows_menu = false;
        Ok(())
    }

    /// Goes straight to today's challenge.
    pub fn play_daily(&mut self) {
        self.tell(|_, context| Some(Opening::New(daily::recipe(context.today)).into()));
    }

    /// Goes straight to a replay.
    pub fn watch(&mut self, replay: Replay) {
        self.close_screens();
        let recipe = self.context.profile.recipe_of(&replay);
        self.screens.push(Box::new(Viewer::new(replay, recipe)));
        self.knows_menu = false;
        self.follow(None);
    }

    /// Pauses and saves whatever is moving: for when the player cannot see or steer it. Whatever
    /// could not be stored is tried again.
    pub fn pause(&mut self) {
        if self.top().next_wake().is_some() {
            self.signal(Signal::Pause);
        }
        let was_unwritten = self.context.profile.unwritten().is_some();
        if was_unwritten {
            self.context.profile.flush();
            self.revision += u64::from(self.context.profile.unwritten().is_none());
        }
    }

    /// Takes in what other runs have stored, and tries again whatever could not be stored. The app
    /// does so whenever it returns to its menu. Call it too when the player comes back from elsewhere.
    pub fn catch_up(&mut self) {
        self.context.profile.catch_up();
        self.signal(Signal::Return);
    }

    /// Saves the game in progress, and then asks to [`Quit`](HostRequest::Quit).
    pub fn quit(&mut self) {
        self.follow(Some(Route::Quit));
    }

    /// Lets time pass. However long it was, a game makes up for no more than a moment.
    pub fn advance(&mut self, elapsed: Duration) {
        self.context.now = self.context.now.saturating_add(elapsed);
        self.look_at_calendar();
        self.advance_room(elapsed);
        let Some(wake) = self.top().next_wake() else {
            if self.has_chores() {
                self.context.profile.do_chores();
                results::end_outdated_games(&mut self.context);
                self.follow(None);
            }
            return;
        };
        let slides = self.top().is_moving() && !self.context.profile.settings().is_still;
        self.revision += u64::from(slides);
        self.context.notices.age_by(elapsed.min(wake));
        let top = self.screens.last_mut().expect("there is always a screen");
        top.advance(elapsed, &mut self.context);
        if elapsed >= wake {
            self.follow(None);
        }
    }

    /// How long a frontend that does not animate may sleep. `None` is until the next key.
    ///
    /// It is zero on a still screen while new records are being checked.
    pub fn next_wake(&self) -> Option<Duration> {
        let own = self.top().next_wake().or(self.has_chores().then_some(Duration::ZERO));
        own.into_iter().chain(self.context.party.as_ref().and_then(Party::next_wake)).min()
    }

    /// How many times the player can [`go_back`](Self::go_back) before they are at the menu.
    pub fn depth(&self) -> usize {
        self.screens.iter().filter(|screen| !screen.is_front()).count()
    }

    pub(super) fn top(&self) -> &dyn Screen {
        &**self.screens.last().expect("there is always a screen")
    }

    /// Lets the top screen act on something, and goes where that leads.
    pub(super) fn tell(
        &mut self,
        deed: impl FnOnce(&mut dyn Screen, &mut Context) -> Option<Route>,
    ) {
        self.look_at_calendar();
        let top = self.screens.last_mut().expect("there is always a screen");
        let route = deed(&mut **top, &mut self.context);
        self.follow(route);
    }

    pub(super) fn signal(&mut self, signal: Signal) {
        self.tell(|top, context| {
            top.signal(signal, context);
            None
        });
    }

    /// Goes where `route` leads, and brings the top screen up to date.
    pub(super) fn follow(&mut self, route: Option<Route>) {
        if route.is_some() {
            self.context.forget_copy();
        }
        match route {
            None => {}
            Some(Route::Open(screen)) => self.screens.push(screen),
            Some(Route::Play(opening)) => self.begin(*opening),
            Some(Route::LeaveRoom) => {
                self.close_above_room();
                return self.follow(Some(Route::Back));
            }
            Some(Route::Back) if self.screens.len() > 1 => self.close_top(),
            Some(Route::Back) if self.knows_menu => self.go_to_menu(),
            Some(Route::Menu) => self.go_to_menu(),
            Some(Route::Back | Route::Quit) => {
                self.close_screens();
                self.context.profile.flush();
                self.screens.push(menu::front::open(&self.context));
                self.context.requests.push_back(HostRequest::Quit);
            }
        }
        let top = self.screens.last_mut().expect("there is always a screen");
        top.refresh(&mut self.context);
        // The latest notice shows first.
        for problem in self.context.profile.take_problems().into_iter().rev() {
            self.context.notices.add(&problem.notice(self.context.language()));
        }
        self.revision += 1;
    }

    /// Opens a game, or stays and says why not.
    fn begin(&mut self, opening: Opening) {
        match play::opening::open(opening, &mut self.context) {
            Ok(play) => {
                for warning in play.warnings() {
                    let line = format!("{}{warning}", self.context.text(Text::Warning));
                    self.context.notices.add(&line);
                }
                self.close_screens();
                self.screens.push(Box::new(play));
            }
            Err(reason) => self.context.notices.add(&reason),
        }
    }

    pub(super) fn close_above_room(&mut self) {
        let above = self.screens.iter().rev().position(|screen| screen.is_room());
        (0..above.unwrap_or(0)).for_each(|_| self.close_top());
    }

    pub(super) fn go_to_menu(&mut self) {
        self.close_screens();
        self.context.profile.catch_up();
        self.screens.push(menu::front::open(&self.context));
        self.knows_menu = true;
    }

    fn close_top(&mut self) {
        self.screens.pop().into_iter().for_each(|mut screen| screen.close(&mut self.context));
    }

    pub(super) fn close_screens(&mut self) {
        (0..self.screens.len()).for_each(|_| self.close_top());
    }

    /// They wait while the player is in a room, where a round may begin at any moment.
    fn has_chores(&self) -> bool {
        let Context { profile, party, .. } = &self.context;
        party.is_none() && (profile.has_chores() || profile.outdated_game().is_some())
    }

    fn look_at_calendar(&mut self) {
        let today = self.context.options.calendar.today();
        if core::mem::replace(&mut self.context.today, today) != today {
            self.follow(None);
        }
    }
}

impl Drop for App {
    fn drop(&mut self) {
        self.close_screens();
        if self.context.profile.unwritten().is_some() {
            self.context.profile.flush();
        }
    }
}

impl core::fmt::Debug for App {
    fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
        f.debug_struct("App").field("view", &self.view()).finish_non_exhaustive()
    }
}
