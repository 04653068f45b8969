//! Keys in the order that they were pressed.
//!
//! minifb's own list of pressed keys loses quick taps and their order. Its callback does not.

use std::collections::HashSet;
use std::sync::mpsc::{self, Receiver, Sender};

use minifb::{InputCallback, Key as Cap};
use snake_core::Direction;
use snake_core::app::Key;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Stroke {
    Press(Key),
    /// From a key that is being held.
    Repeat(Key),
}

enum Signal {
    Down(Cap),
    Up(Cap),
    Typed(char),
}

struct Listener(Sender<Signal>);

impl InputCallback for Listener {
    fn add_char(&mut self, code: u32) {
        // macOS types arrows and function keys as characters for private use.
        let is_text =
            |typed: &char| !typed.is_control() && !('\u{f700}'..='\u{f8ff}').contains(typed);
        if let Some(typed) = char::from_u32(code).filter(is_text) {
            let _ = self.0.send(Signal::Typed(typed));
        }
    }

    fn set_key_state(&mut self, cap: Cap, is_down: bool) {
        let _ = self.0.send(if is_down { Signal::Down(cap) } else { Signal::Up(cap) });
    }
}

pub(super) struct Keyboard {
    signals: Receiver<Signal>,
    held: HashSet<Cap>,
}

impl Keyboard {
    /// A keyboard, and the callback that feeds it.
    pub(super) fn new() -> (Self, Box<dyn InputCallback>) {
        let (sender, signals) = mpsc::channel();
        (Self { signals, held: HashSet::new() }, Box::new(Listener(sender)))
    }

    /// A key that is let go in another window is never reported.
    pub(super) fn release_all(&mut self) {
        self.held.clear();
    }

    /// All that was pressed since the last call. Letters come as typed, so they follow the layout.
    pub(super) fn strokes(&mut self) -> Vec<Stroke> {
        let mut repeats = false;
        let stroke = |signal| {
            let (key, is_repeat) = match signal {
                Signal::Down(cap) => {
                    repeats = !self.held.insert(cap);
                    (named(cap)?, std::mem::take(&mut repeats))
                }
                Signal::Typed(typed) => (Key::Char(typed), std::mem::take(&mut repeats)),
                Signal::Up(cap) => {
                    self.held.remove(&cap);
                    repeats = false;
                    return None;
                }
            };
            Some(if is_repeat { Stroke::Repeat(key) } else { Stroke::Press(key) })
        };
        self.signals.try_iter().filter_map(stroke).collect()
    }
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
    use super::Stroke::{Press, Repeat};
    use super::*;

    #[test]
    fn taps_within_one_frame_keep_their_order() {
        let (mut keyboard, mut device) = Keyboard::new();
        for cap in [Cap::Up, Cap::Left, Cap::Up, Cap::F2] {
            device.set_key_state(cap, true);
            device.set_key_state(cap, false);
        }
        let [up, left] = [Direction::Up, Direction::Left].map(Key::Arrow);
        assert_eq!(keyboard.strokes(), [up, left, up, Key::Function(2)].map(Press));
    }

    #[test]
    fn a_held_key_repeats_until_the_focus_is_lost() {
        let (mut keyboard, mut device) = Keyboard::new();
        let mut hold = |keyboard: &mut Keyboard| {
            device.set_key_state(Cap::W, true);
            device.add_char('w'.into());
            keyboard.strokes()
        };
        assert_eq!(hold(&mut keyboard), [Press(Key::Char('w'))]);
        assert_eq!(hold(&mut keyboard), [Repeat(Key::Char('w'))]);
        keyboard.release_all();
        assert_eq!(hold(&mut keyboard), [Press(Key::Char('w'))]);
    }

    #[test]
    fn each_key_counts_once_however_the_system_reports_it() {
        let (mut keyboard, mut device) = Keyboard::new();
        // Enter also types a return, a Russian letter has no cap, and Wayland types first.
        device.set_key_state(Cap::Enter, true);
        device.add_char('\r'.into());
        device.add_char('ц'.into());
        device.add_char('a'.into());
        device.set_key_state(Cap::A, true);
        assert_eq!(keyboard.strokes(), [Key::Enter, Key::Char('ц'), Key::Char('a')].map(Press));
    }
}
