//! What the player does, passed on to the screen that is showing.

use super::App;
use crate::app::keys::action::Action;
use crate::app::keys::bindings::Command;
use crate::app::keys::key::Key;
use crate::app::keys::typing::TypedName;
use crate::app::play::Play;
use crate::app::view::Target;
use crate::geometry::Direction;
use crate::snake_id::SnakeId;

impl App {
    /// The player pressed `key`.
    pub fn press(&mut self, key: Key) {
        if key.is_control_code() {
            return;
        }
        if self.is_mute_key(key) {
            return self.click(Target(Action::Command(Command::Mute)));
        }
        let route = match (&mut self.viewer, &mut self.play) {
            (Some(viewer), _) => viewer.press(key.plain(), &mut self.context),
            (_, Some(play)) => play.press(key, &mut self.context),
            _ => self.menu.press(key, &mut self.context),
        };
        self.follow(route);
    }

    /// The player pressed `key` while the frontend has no room to show the game. That only quits.
    pub fn press_unseen(&mut self, key: Key) {
        if self.context.keys().quit_key() == Some(key.plain()) {
            self.quit();
        }
    }

    /// A held `key` repeated, for a frontend that can tell. That scrolls a menu or steps through
    /// a replay, and does nothing in a game.
    pub fn repeat(&mut self, key: Key) {
        let steers = self.context.keys().command(key.plain()).and_then(Command::steering).is_some();
        let scrolls =
            steers || matches!(key.plain(), Key::Arrow(_) | Key::Char(',' | '.' | '[' | ']'));
        let types = self.typed_name().is_some() && key != Key::Enter;
        if types || scrolls && (self.viewer.is_some() || self.play.is_none()) {
            self.press(key);
        }
    }

    /// The player of `snake` swiped, or used anything else that is no key. It only ever steers.
    /// Someone who plays alone steers with either of the first two ids.
    pub fn steer(&mut self, snake: SnakeId, direction: Direction) {
        if let (None, Some(play), 0 | 1) = (&self.viewer, &mut self.play, snake.index()) {
            play.swipe(snake.index(), direction, &mut self.context);
            self.revision += 1;
        }
    }

    /// Tells the game whether the player uses a touch screen just now. It then speaks of taps and
    /// swipes, and names no keys.
    pub fn set_touch(&mut self, is_by_touch: bool) {
        self.revision += u64::from(self.context.is_by_touch != is_by_touch);
        self.context.is_by_touch = is_by_touch;
    }

    /// What has been typed so far, while the game asks for a name.
    pub fn typed_name(&self) -> Option<&str> {
        let name = self.play.as_ref().map_or(self.menu.typed_name(), Play::typed_name);
        name.filter(|_| self.viewer.is_none()).map(TypedName::as_str)
    }

    /// Replaces the [`typed_name`](Self::typed_name), for a frontend that has a text field of its own.
    pub fn type_name(&mut self, text: &str) {
        match &mut self.play {
            Some(play) => play.type_name(text),
            None => self.menu.type_name(text),
        }
        self.revision += 1;
    }

    /// The player clicked on a row or a button of the last view.
    pub fn click(&mut self, target: Target) {
        let route = match (&mut self.viewer, &mut self.play) {
            (_, play) if target.0 == Action::Command(Command::Mute) => {
                self.context.toggle_sound();
                self.context.store_settings();
                play.iter_mut().for_each(Play::remark_on_sound);
                None
            }
            (Some(viewer), _) => viewer.act(target.0, &mut self.context),
            (_, Some(play)) => play.act(target.0, &mut self.context),
            _ => self.menu.act(target.0, &mut self.context),
        };
        self.follow(route);
    }

    /// The mouse has moved onto a row or a button, or off them all.
    pub fn hover(&mut self, target: Option<Target>) {
        if self.hovered != target {
            self.hovered = target;
            self.revision += 1;
            if let (Some(target), None, None) = (target, &self.viewer, &self.play) {
                self.menu.hover(target.0, &self.context);
            }
        }
    }

    /// The player has moved the [`SeekBar`](crate::app::SeekBar) to `tick`.
    pub fn seek(&mut self, tick: u64) {
        if let Some(viewer) = &mut self.viewer {
            viewer.seek(tick);
            self.revision += 1;
        }
    }

    /// The mute key works on every screen that is not waiting for a name or a key.
    fn is_mute_key(&self, key: Key) -> bool {
        self.context.audio.is_some()
            && self.context.keys().command(key.plain()) == Some(Command::Mute)
            && !self.play.as_ref().map_or(self.menu.is_prompting(), Play::is_typing)
    }
}
