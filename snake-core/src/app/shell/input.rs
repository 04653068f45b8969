//! What the player does, passed on to the screen that is showing.

use alloc::{string::String, vec::Vec};
use core::time::Duration;

use super::stack::App;
use crate::app::keys::action::Action;
use crate::app::keys::bindings::Command;
use crate::app::keys::key::Key;
use crate::app::keys::keyboard::Keyboard;
use crate::app::keys::typing::TypedName;
use crate::app::recipe::seats::Person;
use crate::app::screen::{Route, Signal};
use crate::app::view::controls::Target;
use crate::app::view::frame::Content;
use crate::{Direction, SnakeId};

const DOUBLE_CLICK: Duration = Duration::from_millis(400);
const MUTE: Target = Target(Action::Command(Command::Mute));

impl App {
    /// The player pressed `key`.
    pub fn press(&mut self, key: Key) {
        // The mute key works on every screen that is not waiting for a name or a key.
        let is_mute = self.context.keys().command(key.plain()) == Some(Command::Mute);
        if is_mute && self.context.options.audio.is_some() && !self.top().is_prompting() {
            self.click(MUTE);
        } else if !key.is_control_code() {
            self.tell(|top, context| top.press(key, context));
        }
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
        if types || scrolls && self.top().scrolls() {
            self.press(key);
        }
    }

    /// A `person` swiped, or used anything else that is no key. It only ever steers. Someone who
    /// plays alone steers as any person.
    pub fn steer(&mut self, person: Person, direction: Direction) {
        self.signal(Signal::Swipe(person, direction));
    }

    /// The snakes on an [outside seat](crate::app::Seat::Outside) whose next move has not come.
    /// Ask for each, with the [`game`](Self::game).
    pub fn awaited(&self) -> impl Iterator<Item = SnakeId> {
        SnakeId::all().filter(|&snake| self.top().awaits(snake))
    }

    /// The move of an outside seat has come, for the world as it was at `tick`. If the game has
    /// gone on since, it is dropped.
    pub fn answer(&mut self, snake: SnakeId, tick: u64, direction: Direction) {
        self.signal(Signal::Answer(snake, tick, direction));
    }

    /// Tells the game whether the player uses a touch screen just now. It then speaks of taps and
    /// swipes, and names no keys.
    pub fn set_touch(&mut self, is_by_touch: bool) {
        if core::mem::replace(&mut self.context.options.is_by_touch, is_by_touch) != is_by_touch {
            self.follow(None);
        }
    }

    /// What has been typed so far, while the game asks for a name.
    pub fn typed_name(&self) -> Option<&str> {
        self.top().typed_name().map(TypedName::as_str)
    }

    /// Replaces the [`typed_name`](Self::typed_name), for a frontend that has a text field of its own.
    pub fn type_name(&mut self, text: &str) {
        self.tell(|top, context| {
            top.type_name(text, context);
            None
        });
    }

    /// The player clicked on a row or a button of the last view.
    pub fn click(&mut self, target: Target) {
        if target == MUTE {
            self.context.toggle_sound();
            self.signal(Signal::SoundChanged);
        } else {
            let before = self.offer();
            self.tell(|top, context| top.act(target.0, context));
            self.changed_by_click = (self.offer() != before).then_some(self.context.now);
        }
    }

    /// Whether a click has only just changed what the screen offers. Another on the same spot is then
    /// the second half of a double click: drop it, since it was not meant for what lies there now.
    pub fn has_just_changed(&self) -> bool {
        self.changed_by_click.is_some_and(|then| self.context.now - then < DOUBLE_CLICK)
    }

    /// Leaves the screen for the one that led to it, as a phone's Back should. A game is saved.
    pub fn go_back(&mut self) {
        if self.depth() > 0 {
            self.follow(Some(Route::Back));
        }
    }

    /// Opens the [`briefing`](crate::app::Scene::briefing) as a page, for a frontend that has no room
    /// for it beside the board. That happens once for a game, however often this is called.
    pub fn open_briefing(&mut self) {
        let top = self.screens.last_mut().expect("there is always a screen");
        if let Some(route) = top.act(Action::FirstBriefing, &mut self.context) {
            self.follow(Some(route));
        }
    }

    /// Tells the game which `letter` is on the key that steers towards `direction` as one of WASD.
    /// It takes the layout from that, unless the player has chosen one.
    pub fn set_steering_letter(&mut self, direction: Direction, letter: char) {
        let fits = |it: &Keyboard| it.steering_key(direction) == Key::Char(letter).plain();
        let keyboard = &mut self.context.options.keyboard;
        if let Some(found) = Keyboard::ALL.into_iter().find(fits).filter(|_| !fits(keyboard)) {
            *keyboard = found;
            self.follow(None);
        }
    }

    /// The mouse has moved onto a row or a button, or off them all.
    pub fn hover(&mut self, target: Option<Target>) {
        if core::mem::replace(&mut self.hovered, target) != target {
            self.revision += 1;
            target.into_iter().for_each(|target| self.signal(Signal::Hover(target.0)));
        }
    }

    /// The player has moved the [`SeekBar`](crate::app::SeekBar) to `tick`.
    pub fn seek(&mut self, tick: u64) {
        self.signal(Signal::Seek(tick));
    }

    /// The heading of the screen, and what its buttons say.
    fn offer(&self) -> Vec<String> {
        let frame = self.top().frame(&self.context);
        let heading = match frame.content {
            Content::Page(page) => page.heading + &page.text.concat(),
            Content::Scene(scene) => scene.heading,
        };
        frame.buttons.into_iter().map(|button| button.label).chain([heading]).collect()
    }
}
