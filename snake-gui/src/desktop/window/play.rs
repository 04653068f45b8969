//! The loop that joins the game to the window.

use std::io::{self, Write};
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};
use std::{mem, thread};

use anyhow::anyhow;
use arboard::Clipboard;
use snake_core::Size;
use snake_core::app::{App, Audio, Frame, Message};
use snake_core::desktop::{Charset, Session};

use super::keyboard::{Keyboard, Stroke};
use super::mouse::Mouse;
use super::speaker::Speaker;
use super::surface::Surface;
use super::{platform, trimmings};
use crate::screen::{Renderer, natural_size};

const FRAME: Duration = Duration::from_nanos(1_000_000_000 / 60);
/// minifb tells only whether a button is down just now, so a short click needs frequent looks.
const CLICK_WATCH: Duration = Duration::from_millis(2);
/// While a new window finds its place, the mouse seems to move.
const SETTLING: Duration = Duration::from_millis(250);
/// A window that takes this long to answer is being dragged, or the machine was asleep.
const STALL: Duration = Duration::from_secs(1);

static IS_INTERRUPTED: AtomicBool = AtomicBool::new(false);

/// Plays until the player quits, the window closes or a signal comes, and then saves the game.
pub(crate) fn run(mut session: Session, size: Option<Size>) -> anyhow::Result<()> {
    let (mut keyboard, app) = (Keyboard::new(), session.app());
    let view = app.view();
    let suited = size.is_none().then(|| natural_size(&view));
    let size = size.unwrap_or_else(|| natural_size(&view));
    let surface = Surface::open(&view.title, size, keyboard.listener())
        .map_err(|error| anyhow!("{} ({error})", app.language().message(Message::NoDisplay)))?;
    if surface.is_on_wayland() {
        keyboard.repeat_held_keys();
    }
    if platform::KEYS_GO_BY_PLACE {
        keyboard.learn_layout();
    }
    platform::watch_for_the_end(&IS_INTERRUPTED)?;
    session.app_mut().set_audio(Audio::Speaker);
    session.app_mut().offer_copying();
    // The loop looks on every frame, so it needs no waking.
    session.offer_network(|| ());
    let speaker = Speaker::open();
    let ending = GameWindow::new(surface, keyboard, suited).play(&mut session, &speaker);
    speaker.close();
    if let Some(result) = session.app().shared_result() {
        // There may be nowhere to print, and the game must be saved all the same.
        let _ = io::stdout().write_all(&Charset::of_locale().encode(&format!("{result}\n")));
    }
    session.close()?;
    Ok(ending?)
}

struct GameWindow {
    surface: Surface,
    renderer: Renderer,
    keyboard: Keyboard,
    mouse: Mouse,
    /// On Linux, what was copied lasts only as long as this does.
    clipboard: Option<Clipboard>,
    opened: Instant,
    /// When the game last asked for a size. A briefing may find room in it.
    resized: Instant,
    /// How far the game's time has come.
    clock: Instant,
    had_focus: bool,
    /// The size that last suited a game, unless a flag has chosen the size.
    suited: Option<Size>,
}

impl GameWindow {
    fn new(surface: Surface, keyboard: Keyboard, suited: Option<Size>) -> Self {
        let (renderer, mouse, now) = (Renderer::default(), Mouse::default(), Instant::now());
        Self {
            surface,
            renderer,
            keyboard,
            mouse,
            clipboard: None,
            opened: now,
            resized: now,
            clock: now,
            had_focus: false,
            suited,
        }
    }

    fn play(mut self, session: &mut Session, speaker: &Speaker) -> minifb::Result<()> {
        let mut next_frame = self.opened;
        while session.sync() && self.surface.is_open() && !IS_INTERRUPTED.load(Ordering::Relaxed) {
            let rest = next_frame.saturating_duration_since(Instant::now());
            thread::sleep(if self.renderer.is_mouse_on_control() {
                rest.min(CLICK_WATCH)
            } else {
                rest
            });
            let app = session.app_mut();
            self.listen(app)?;
            speaker.play_cues(app);
            self.copy(app);
            if self.renderer.lacks_room_for_briefing() && self.clock >= self.resized + SETTLING {
                app.open_briefing();
            }
            if self.clock >= next_frame {
                // A late frame is not made up for.
                next_frame = (next_frame + FRAME).max(self.clock);
                if self.redraw(app)? {
                    self.listen(app)?;
                }
            }
        }
        Ok(())
    }

    fn copy(&mut self, app: &mut App) {
        let Some(text) = app.take_text_to_copy() else { return };
        match self.clipboard().map(|clipboard| clipboard.set_text(text)) {
            Some(Ok(())) => app.confirm_copy(),
            _ => app.notify(&app.language().message(Message::NoClipboard)),
        }
    }

    fn paste(&mut self, app: &mut App) {
        let Some(typed) = app.typed_name().map(String::from) else { return };
        if let Some(Ok(text)) = self.clipboard().map(Clipboard::get_text) {
            app.type_name(&(typed + text.trim()));
        }
    }

    fn clipboard(&mut self) -> Option<&mut Clipboard> {
        self.clipboard = self.clipboard.take().or_else(|| Clipboard::new().ok());
        self.clipboard.as_mut()
    }

    /// Draws the game unless it looks as it did, and tells whether it has drawn.
    fn redraw(&mut self, app: &App) -> minifb::Result<bool> {
        let Some(picture) = self.renderer.update(app, self.surface.size()) else {
            return Ok(false);
        };
        let view = app.view();
        self.surface.show(picture, &trimmings::title(&view));
        self.suit(&view)?;
        Ok(true)
    }

    /// Gives the window the size that suits a game which has just opened.
    fn suit(&mut self, view: &Frame) -> minifb::Result<()> {
        let wanted = natural_size(view);
        if view.field.is_some() && self.suited.is_some_and(|suited| suited != wanted) {
            (self.suited, self.resized) = (Some(wanted), self.clock);
            if self.surface.resize(wanted, self.keyboard.listener())? {
                // The new window has not had the focus, and will not hear of keys that were down.
                self.had_focus = false;
                self.keyboard.release_all();
            }
        }
        Ok(())
    }

    /// Sends off any new picture, and gives the game the time and the events since the last call.
    fn listen(&mut self, app: &mut App) -> minifb::Result<()> {
        let asked = Instant::now();
        self.surface.exchange()?;
        if asked.elapsed() > STALL {
            app.pause();
        }
        let before = mem::replace(&mut self.clock, Instant::now());
        app.advance(self.clock - before);

        let has_focus = self.surface.has_focus();
        if has_focus && !self.had_focus {
            for (direction, letter) in self.surface.steering_letters() {
                app.set_steering_letter(direction, letter);
            }
        }
        let (strokes, mouse) = (self.keyboard.strokes(self.clock), self.surface.mouse());
        if !strokes.is_empty() || self.clock < self.opened + SETTLING {
            self.mouse.rest(mouse);
        }
        let fits = Renderer::fits(self.surface.size());
        for stroke in strokes {
            match stroke {
                Stroke::Press(key) if fits => app.press(key),
                Stroke::Press(key) => app.press_unseen(key),
                Stroke::Repeat(key) if fits => app.repeat(key),
                Stroke::Repeat(_) => {}
                Stroke::Layout(direction, letter) => app.set_steering_letter(direction, letter),
                Stroke::Paste => self.paste(app),
                Stroke::Quit => {
                    app.quit();
                    return Ok(());
                }
            }
        }
        if fits {
            self.mouse.act(mouse, app, &mut self.renderer);
        }
        self.surface.show_hand(self.renderer.is_mouse_on_control());

        if has_focus && !self.had_focus {
            app.catch_up();
        }
        let lost_focus = mem::replace(&mut self.had_focus, has_focus) && !has_focus;
        if lost_focus {
            self.keyboard.release_all();
        }
        if lost_focus || !fits {
            app.pause();
        }
        Ok(())
    }
}
