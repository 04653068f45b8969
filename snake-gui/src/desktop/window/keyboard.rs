//! Keys in the order that they were pressed.
//!
//! minifb's own list of pressed keys loses quick taps and their order. Its callback does not.

use std::collections::HashSet;
use std::mem;
use std::sync::mpsc::{self, Receiver, Sender};
use std::time::Instant;

use minifb::{InputCallback, Key as Cap};
use snake_core::Direction;
use snake_core::app::Key;

use super::platform;
use super::repeater::Repeater;

/// What the key of Ctrl+C types on Latin, Russian and Greek layouts.
const LETTERS_OF_C: &str = "cCсСψΨ";
const CONTROL_KEYS: [Cap; 2] = [Cap::LeftCtrl, Cap::RightCtrl];
const PASTE_KEYS: [Cap; 2] =
    if cfg!(target_os = "macos") { [Cap::LeftSuper, Cap::RightSuper] } else { CONTROL_KEYS };

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Stroke {
    Press(Key),
    /// From a key that is being held.
    Repeat(Key),
    /// The key that steers this way as one of WASD has this letter.
    Layout(Direction, char),
    /// Ctrl+V, or Cmd+V.
    Paste,
    /// Ctrl+C, or Alt+F4.
    Quit,
}

enum Signal {
    Down(Cap),
    Up(Cap),
    Typed(char),
    Quit,
}

struct Listener(Sender<Signal>);

impl InputCallback for Listener {
    fn add_char(&mut self, code: u32) {
        // macOS types arrows and function keys as characters for private use.
        let is_text =
            |typed: &char| !typed.is_control() && !('\u{f700}'..='\u{f8ff}').contains(typed);
        if let Some(typed) = char::from_u32(code).filter(is_text) {
            let _ = self.0.send(Signal::Typed(typed));
        } else if code == 0x03 {
            // X11 and Windows type Ctrl+C as this control code.
            let _ = self.0.send(Signal::Quit);
        }
    }

    fn set_key_state(&mut self, cap: Cap, is_down: bool) {
        let _ = self.0.send(match (cap, is_down) {
            (Cap::F4, true) if platform::f4_closes() => Signal::Quit,
            (_, true) => Signal::Down(cap),
            (_, false) => Signal::Up(cap),
        });
    }
}

pub(super) struct Keyboard {
    signals: Receiver<Signal>,
    sender: Sender<Signal>,
    held: HashSet<Cap>,
    /// Only where the system does not repeat keys.
    repeater: Option<Repeater>,
    /// Whether a cap names the place of a key, whatever its letter.
    goes_by_place: bool,
}

impl Keyboard {
    pub(super) fn new() -> Self {
        let (sender, signals) = mpsc::channel();
        Self { signals, sender, held: HashSet::new(), repeater: None, goes_by_place: false }
    }

    /// A callback through which a window feeds this keyboard.
    pub(super) fn listener(&self) -> Box<dyn InputCallback> {
        Box::new(Listener(self.sender.clone()))
    }

    /// Repeats held keys from now on, for a system that does not.
    pub(super) fn repeat_held_keys(&mut self) {
        self.repeater = Some(Repeater::default());
    }

    /// Tells the layout from now on, for a system whose caps are places.
    pub(super) fn learn_layout(&mut self) {
        self.goes_by_place = true;
    }

    /// A key that is let go in another window is never reported.
    pub(super) fn release_all(&mut self) {
        self.held.clear();
    }

    /// All that was pressed since the last call. Letters come as typed, so they follow the layout.
    pub(super) fn strokes(&mut self, now: Instant) -> Vec<Stroke> {
        let mut strokes = Vec::new();
        // X11 reports a key before its letter, and Wayland after it.
        let (mut letter_repeats, mut just_typed, mut just_down) = (false, None, None);
        while let Ok(signal) = self.signals.try_recv() {
            let (is_repeat, typed_before) = (mem::take(&mut letter_repeats), just_typed.take());
            let down_before = just_down.take().filter(|_| self.goes_by_place);
            match signal {
                Signal::Quit => strokes.push(Stroke::Quit),
                Signal::Down(Cap::C) if self.holds_control() => strokes.push(Stroke::Quit),
                Signal::Down(Cap::V) if self.holds_any(&PASTE_KEYS) => strokes.push(Stroke::Paste),
                Signal::Typed(_) if cfg!(target_os = "macos") && self.holds_any(&PASTE_KEYS) => {}
                Signal::Typed(typed) if self.holds_control() => {
                    strokes.extend(LETTERS_OF_C.contains(typed).then_some(Stroke::Quit));
                }
                Signal::Typed(typed) => {
                    just_typed = Some(Key::Char(typed));
                    strokes
                        .extend(down_before.and_then(steering).map(|to| Stroke::Layout(to, typed)));
                    strokes.push(stroke(Key::Char(typed), is_repeat));
                }
                Signal::Down(cap) => {
                    just_down = Some(cap);
                    let was_held = !self.held.insert(cap);
                    letter_repeats = was_held && named(cap).is_none();
                    strokes.extend(named(cap).map(|key| stroke(key, was_held)));
                    if let Some(repeater) = &mut self.repeater
                        && let Some(key) = named(cap).or(typed_before)
                    {
                        repeater.start(cap, key, now);
                    }
                }
                Signal::Up(cap) => _ = self.held.remove(&cap),
            }
        }
        if let Some(repeater) = &mut self.repeater {
            strokes.extend(repeater.due(now, |cap| self.held.contains(&cap)).map(Stroke::Repeat));
        }
        strokes
    }

    /// Windows reports AltGr as Ctrl, so there only the control code tells of Ctrl+C.
    fn holds_control(&self) -> bool {
        !cfg!(windows) && self.holds_any(&CONTROL_KEYS)
    }

    fn holds_any(&self, caps: &[Cap]) -> bool {
        caps.iter().any(|cap| self.held.contains(cap))
    }
}

fn stroke(key: Key, is_repeat: bool) -> Stroke {
    if is_repeat { Stroke::Repeat(key) } else { Stroke::Press(key) }
}

fn steering(cap: Cap) -> Option<Direction> {
    let index = [Cap::W, Cap::S, Cap::A, Cap::D].iter().position(|&it| it == cap)?;
    Some([Direction::Up, Direction::Down, Direction::Left, Direction::Right][index])
}

/// The keys that type nothing.
fn named(cap: Cap) -> Option<Key> {
    Some(match cap {
        Cap::Up => Key::Arrow(Direction::Up),
        Cap::Down => Key::Arrow(Direction::Down),
        Cap::Left => Key::Arrow(Direction::Left),
        Cap::Right => Key::Arrow(Direction::Right),
        Cap::Enter | Cap::NumPadEnter => Key::Enter,
        Cap::Escape => Key::Escape,
        Cap::Tab => Key::Tab,
        Cap::Backspace => Key::Backspace,
        Cap::Delete => Key::Delete,
        Cap::PageUp => Key::PageUp,
        Cap::PageDown => Key::PageDown,
        Cap::Home => Key::Home,
        Cap::End => Key::End,
        _ if (Cap::F1..=Cap::F15).contains(&cap) => Key::Function(cap as u8 - Cap::F1 as u8 + 1),
        _ => return None,
    })
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use super::Stroke::{Press, Quit, Repeat};
    use super::*;

    #[test]
    fn taps_within_one_frame_keep_their_order() {
        let mut keyboard = Keyboard::new();
        let mut device = keyboard.listener();
        for cap in [Cap::Up, Cap::Left, Cap::Up, Cap::F2] {
            device.set_key_state(cap, true);
            device.set_key_state(cap, false);
        }
        let [up, left] = [Direction::Up, Direction::Left].map(Key::Arrow);
        assert_eq!(keyboard.strokes(Instant::now()), [up, left, up, Key::Function(2)].map(Press));
    }

    #[test]
    fn where_caps_are_places_the_layout_is_told_before_the_key_acts() {
        let mut keyboard = Keyboard::new();
        let mut device = keyboard.listener();
        keyboard.learn_layout();
        device.set_key_state(Cap::A, true);
        device.add_char('q'.into());
        let wanted = [Stroke::Layout(Direction::Left, 'q'), Press(Key::Char('q'))];
        assert_eq!(keyboard.strokes(Instant::now()), wanted);
    }

    #[test]
    fn a_held_key_repeats_until_the_focus_is_lost() {
        let mut keyboard = Keyboard::new();
        let mut device = keyboard.listener();
        let mut hold = |keyboard: &mut Keyboard| {
            device.set_key_state(Cap::W, true);
            device.add_char('w'.into());
            keyboard.strokes(Instant::now())
        };
        assert_eq!(hold(&mut keyboard), [Press(Key::Char('w'))]);
        assert_eq!(hold(&mut keyboard), [Repeat(Key::Char('w'))]);
        keyboard.release_all();
        assert_eq!(hold(&mut keyboard), [Press(Key::Char('w'))]);
    }

    #[test]
    fn on_wayland_the_last_key_repeats_while_it_is_held() {
        let mut keyboard = Keyboard::new();
        let mut device = keyboard.listener();
        keyboard.repeat_held_keys();
        let start = Instant::now();
        let mut at = |millis| keyboard.strokes(start + Duration::from_millis(millis));
        device.set_key_state(Cap::End, true);
        assert_eq!([at(0), at(399)], [vec![Press(Key::End)], vec![]]);
        assert_eq!([at(400), at(410)], [vec![Repeat(Key::End)], vec![]]);
        device.add_char('j'.into());
        device.set_key_state(Cap::J, true);
        assert_eq!([at(500), at(5000)], [[Press(Key::Char('j'))], [Repeat(Key::Char('j'))]]);
        device.set_key_state(Cap::J, false);
        assert_eq!(at(6000), []);
    }

    #[test]
    #[cfg(unix)]
    fn control_c_quits_however_the_system_reports_it_and_other_letters_do_nothing() {
        let mut keyboard = Keyboard::new();
        let mut device = keyboard.listener();
        device.set_key_state(Cap::RightCtrl, true);
        for typed in ['\x03', 'c', 'C', 'с', 'ψ'] {
            device.add_char(typed.into());
            assert_eq!(keyboard.strokes(Instant::now()), [Quit], "{typed:?}");
        }
        device.add_char('w'.into());
        device.set_key_state(Cap::C, true);
        device.set_key_state(Cap::RightCtrl, false);
        device.add_char('c'.into());
        assert_eq!(keyboard.strokes(Instant::now()), [Quit, Press(Key::Char('c'))]);
    }

    #[test]
    fn each_key_counts_once_however_the_system_reports_it() {
        let mut keyboard = Keyboard::new();
        let mut device = keyboard.listener();
        // Enter also types a return, a Russian letter has no cap, and Wayland types first.
        device.set_key_state(Cap::Enter, true);
        device.add_char('\r'.into());
        device.add_char('ц'.into());
        device.add_char('a'.into());
        device.set_key_state(Cap::A, true);
        assert_eq!(
            keyboard.strokes(Instant::now()),
            [Key::Enter, Key::Char('ц'), Key::Char('a')].map(Press)
        );
    }
}
