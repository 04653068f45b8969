//! The screen that shows a replay.

use alloc::{format, string::String, string::ToString, vec, vec::Vec};
use core::time::Duration;

use super::reel::{Looks, Reel};
use crate::app::context::Context;
use crate::app::keys::action::{Action, Step};
use crate::app::keys::bindings::Command;
use crate::app::keys::key::Key;
use crate::app::menu::requests;
use crate::app::profile::progress::people;
use crate::app::recipe::description::Recipe;
use crate::app::screen::{Ghost, Opening, Route, Screen, Signal};
use crate::app::sound;
use crate::app::text::Text;
use crate::app::view::board::Motion;
use crate::app::view::controls::Button;
use crate::app::view::frame::Frame;
use crate::app::view::scene::{Banner, BannerKind, Scene, SeekBar, Stat};
use crate::battlesnake::GameInfo;
use crate::{Direction, Replay};

/// Speeds, in quarters of the game's own.
const QUARTERS: [u32; 7] = [1, 2, 4, 8, 16, 32, 64];
const OWN_SPEED: usize = 2;
const DOWNLOAD_KEY: Key = Key::Char('g');
const REQUEST_KEY: Key = Key::Char('x');
const RACE_KEY: Key = Key::Char('r');
/// After a stall, no more than this is made up for.
const MOST_CAUGHT_UP: Duration = Duration::from_millis(50);

pub(crate) struct Viewer {
    reel: Reel,
    /// The time since the last tick, while it plays.
    playing: Option<Duration>,
    speed: usize,
    is_battlesnake: bool,
}

impl Viewer {
    pub(crate) fn new(replay: Replay, recipe: Recipe) -> Self {
        let is_battlesnake = GameInfo::of(replay.rules(), &recipe.twists).is_ok();
        let reel = Reel::of(recipe, replay);
        Self {
            playing: (reel.ticks() > 0).then_some(Duration::ZERO),
            reel,
            speed: OWN_SPEED,
            is_battlesnake,
        }
    }

    fn seek(&mut self, tick: u64) {
        self.reel.seek(tick);
        self.playing = self.playing.filter(|_| !self.is_at_end());
    }

    fn pause(&mut self) {
        self.playing = None;
    }

    fn toggle(&mut self) {
        if self.playing.take().is_none() {
            if self.is_at_end() {
                self.reel.seek(0);
            }
            self.playing = Some(self.interval());
        }
    }

    fn interval(&self) -> Duration {
        self.reel.tick_duration() * 4 / QUARTERS[self.speed]
    }

    fn is_at_end(&self) -> bool {
        self.reel.tick() == self.reel.ticks()
    }

    fn can_take_over(&self) -> bool {
        let world = self.reel.playback.world();
        !world.is_over() && people(&self.reel.recipe.seats(), world).any(|snake| snake.is_alive())
    }

    fn scene(&self, context: &Context) -> Scene<'_> {
        let motion = match self.playing {
            None => Motion::Paused,
            Some(since) => Motion::Sliding(since.div_duration_f32(self.interval())),
        };
        let mut scene = self.reel.scene(motion);
        let (tick, ticks) = (self.reel.tick(), self.reel.ticks());
        let speed = f64::from(QUARTERS[self.speed]) / 4.0;
        scene.stats.push(Stat::new(context.text(Text::Tick), format!("{tick}/{ticks}")));
        scene.stats.push(Stat::new(context.text(Text::Speed), format!("{speed}x")));
        let heading = context.text(if self.is_at_end() { Text::ReplayEnd } else { Text::Paused });
        Scene {
            heading: format!("{}: {}", context.text(Text::Replay), scene.heading),
            banner: self
                .playing
                .is_none()
                .then(|| Banner::new(BannerKind::Calm, heading, Vec::new())),
            seek_bar: Some(SeekBar { tick, ticks }),
            ..scene
        }
    }

    fn buttons(&self, context: &Context) -> Vec<Button> {
        let button = |text, key: String, action| Button::new(context.text(text), key, action);
        let fixed = |text, key: Key, action| button(text, key.to_string(), action);
        let bound = |text, command| {
            button(text, context.keys().first_name(command), Action::Command(command))
        };
        let play =
            bound(if self.playing.is_some() { Text::Pause } else { Text::Watch }, Command::Pause);
        let speeds = [bound(Text::Slower, Command::Slower), bound(Text::Faster, Command::Faster)];
        let take_over = fixed(Text::TakeOver, Key::Char('t'), Action::TakeOver);
        let mut ways_on = vec![
            fixed(Text::Back, Key::Escape, Action::Back),
            Button { is_enabled: self.can_take_over(), ..take_over },
            fixed(Text::RaceIt, RACE_KEY, Action::Race),
        ];
        if context.is_in_browser() {
            ways_on.push(fixed(Text::Download, DOWNLOAD_KEY, Action::Download));
        }
        if context.options.is_by_touch {
            // The seek bar is enough for a finger.
            return [play].into_iter().chain(speeds).chain(ways_on).collect();
        }
        if self.is_battlesnake {
            ways_on.push(fixed(Text::WriteRequest, REQUEST_KEY, Action::WriteRequest));
        }
        let steps = [
            fixed(Text::StepBack, Key::Char(','), Action::Step(Step::Back)),
            fixed(Text::StepOn, Key::Char('.'), Action::Step(Step::On)),
            fixed(Text::SeekBack, Key::Char('['), Action::Skip(Step::Back)),
            fixed(Text::SeekOn, Key::Char(']'), Action::Skip(Step::On)),
        ];
        [play].into_iter().chain(ways_on).chain(speeds).chain(steps).collect()
    }
}

impl Screen for Viewer {
    fn frame(&self, context: &Context) -> Frame<'_> {
        Frame { buttons: self.buttons(context), ..self.reel.frame(self.scene(context)) }
    }

    fn press(&mut self, key: Key, context: &mut Context) -> Option<Route> {
        let key = key.plain();
        let command = context.keys().command(key);
        let action = match (command.and_then(Command::steering), key) {
            (_, RACE_KEY) => Action::Race,
            (Some((_, Direction::Left)), _) | (_, Key::Char(',')) => Action::Step(Step::Back),
            (Some((_, Direction::Right)), _) | (_, Key::Char('.')) => Action::Step(Step::On),
            (Some((_, Direction::Up)), _) => Action::Command(Command::Faster),
            (Some((_, Direction::Down)), _) => Action::Command(Command::Slower),
            (_, Key::PageUp | Key::Char('[')) => Action::Skip(Step::Back),
            (_, Key::PageDown | Key::Char(']')) => Action::Skip(Step::On),
            (_, Key::Home | Key::End | Key::Char('0'..='9')) => {
                let tenths = if let Key::Char(digit) = key { digit as u64 - '0' as u64 } else { 0 };
                self.seek(if key == Key::End { u64::MAX } else { self.reel.ticks() * tenths / 10 });
                return None;
            }
            _ if let Some(command) = command => Action::Command(command),
            (_, Key::Enter | Key::Char('t')) => Action::TakeOver,
            (_, DOWNLOAD_KEY) if context.is_in_browser() => Action::Download,
            (_, REQUEST_KEY) => Action::WriteRequest,
            (_, Key::Escape) => Action::Back,
            _ if context.keys().quit_key() == Some(key) => Action::Quit,
            _ => return None,
        };
        self.act(action, context)
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Option<Route> {
        let (tick, tenth) = (self.reel.tick(), self.reel.ticks().div_ceil(10));
        match action {
            Action::Command(Command::Pause) => self.toggle(),
            Action::Command(Command::Faster) => {
                self.speed = (self.speed + 1).min(QUARTERS.len() - 1)
            }
            Action::Command(Command::Slower) => self.speed = self.speed.saturating_sub(1),
            Action::Step(step) => {
                self.pause();
                self.seek(if step == Step::On { tick + 1 } else { tick.saturating_sub(1) });
            }
            Action::Skip(Step::Back) => self.seek(tick.saturating_sub(tenth)),
            Action::Skip(Step::On) => self.seek(tick + tenth),
            Action::TakeOver if self.can_take_over() => {
                let (recipe, replay) = (self.reel.recipe.clone(), self.reel.playback.replay());
                return Some(Opening::TakeOver(recipe, replay.clone(), tick).into());
            }
            Action::Race => {
                let ghost = Ghost { replay: self.reel.playback.replay().clone(), record: None };
                return Some(Opening::Race(self.reel.recipe.clone(), ghost).into());
            }
            Action::Download => {
                context.download(&self.reel.recipe.label(self.reel.playback.replay().clone()))
            }
            Action::WriteRequest => {
                self.pause();
                return requests::offer(&self.reel.playback, &self.reel.names(), context);
            }
            Action::Back => return Some(Route::Back),
            Action::Quit => return Some(Route::Quit),
            _ => {}
        }
        None
    }

    fn signal(&mut self, signal: Signal, _: &mut Context) {
        match signal {
            Signal::Seek(tick) => self.seek(tick),
            Signal::Pause => self.pause(),
            _ => {}
        }
    }

    fn refresh(&mut self, context: &mut Context) {
        self.reel.looks = Looks::of(&context.options, &context.profile);
    }

    fn next_wake(&self) -> Option<Duration> {
        self.playing.map(|since| self.interval().saturating_sub(since))
    }

    fn advance(&mut self, elapsed: Duration, context: &mut Context) {
        let Some(since) = self.playing else { return };
        let mut since = since.saturating_add(elapsed).min(self.interval() + MOST_CAUGHT_UP);
        while since >= self.interval() && !self.is_at_end() {
            since -= self.interval();
            self.reel.step();
            let world = self.reel.playback.world();
            context.cue(sound::of_tick(world, &self.reel.recipe.seats_in(world), &[]));
        }
        self.playing = (!self.is_at_end()).then_some(since);
    }

    fn is_moving(&self) -> bool {
        self.playing.is_some()
    }
}
