use std::sync::mpsc::Sender;

use crossterm::event::{
    self, KeyCode, KeyEvent, KeyEventKind, KeyModifiers, MouseButton, MouseEventKind,
};
use snake_core::Direction;
use snake_core::app::Key;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Event {
    Key(Key),
    Click(i32, i32),
    Redraw,
    /// A message has come from a room.
    Wake,
    FocusLost,
    FocusGained,
    Suspend,
    Continued,
    /// With this exit status.
    Quit(u8),
}

/// Reads the terminal for as long as it lasts.
///
/// This takes a thread of its own, since crossterm's reader never returns once it is gone.
pub(super) fn forward(to: &Sender<Event>) {
    while let Ok(event) = event::read() {
        if translate(event).is_some_and(|event| to.send(event).is_err()) {
            return;
        }
    }
    let _ = to.send(Event::Quit(1));
}

fn translate(event: event::Event) -> Option<Event> {
    match event {
        event::Event::Key(key) if key.kind != KeyEventKind::Release => translate_key(key),
        event::Event::Mouse(mouse) if mouse.kind == MouseEventKind::Down(MouseButton::Left) => {
            Some(Event::Click(mouse.column.into(), mouse.row.into()))
        }
        event::Event::Resize(..) => Some(Event::Redraw),
        event::Event::FocusLost => Some(Event::FocusLost),
        event::Event::FocusGained => Some(Event::FocusGained),
        _ => None,
    }
}

fn translate_key(key: KeyEvent) -> Option<Event> {
    // Windows sends capitals under Caps Lock or Shift, and AltGr as Ctrl with Alt.
    let control = key.modifiers - KeyModifiers::SHIFT == KeyModifiers::CONTROL;
    Some(Event::Key(match key.code {
        KeyCode::Char('c' | 'C') if control => return Some(Event::Quit(0)),
        KeyCode::Char('z' | 'Z') if control => return Some(Event::Suspend),
        KeyCode::Char('l' | 'L') if control => return Some(Event::Redraw),
        KeyCode::Char('j' | 'J') if control => Key::Enter,
        KeyCode::Char('h' | 'H') if control => Key::Backspace,
        KeyCode::Char(_) if control => return None,
        KeyCode::Char(typed) => Key::Char(typed),
        KeyCode::Up => Key::Arrow(Direction::Up),
        KeyCode::Down => Key::Arrow(Direction::Down),
        KeyCode::Left => Key::Arrow(Direction::Left),
        KeyCode::Right => Key::Arrow(Direction::Right),
        KeyCode::Enter => Key::Enter,
        KeyCode::Esc => Key::Escape,
        KeyCode::Tab => Key::Tab,
        KeyCode::Backspace => Key::Backspace,
        KeyCode::Delete => Key::Delete,
        KeyCode::PageUp => Key::PageUp,
        KeyCode::PageDown => Key::PageDown,
        KeyCode::Home => Key::Home,
        KeyCode::End => Key::End,
        KeyCode::F(number) => Key::Function(number),
        _ => return None,
    }))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn control_keys_work_as_capitals() {
        for modifiers in [KeyModifiers::CONTROL, KeyModifiers::CONTROL | KeyModifiers::SHIFT] {
            let events = ['C', 'Z', 'L', 'W']
                .map(|letter| translate_key(KeyEvent::new(KeyCode::Char(letter), modifiers)));
            let wanted = [Some(Event::Quit(0)), Some(Event::Suspend), Some(Event::Redraw), None];
            assert_eq!(events, wanted);
        }
    }

    #[test]
    fn a_key_acts_when_pressed_and_not_again_when_released() {
        let space = |kind| {
            translate(event::Event::Key(KeyEvent::new_with_kind(
                KeyCode::Char(' '),
                KeyModifiers::NONE,
                kind,
            )))
        };
        assert_eq!(space(KeyEventKind::Press), Some(Event::Key(Key::SPACE)));
        assert_eq!(space(KeyEventKind::Release), None);
    }
}
