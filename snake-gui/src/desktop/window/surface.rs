//! minifb's window, with its rough edges taken off.

use std::time::{Duration, Instant};

use minifb::{
    CursorStyle, InputCallback, MouseButton, MouseMode, ScaleMode, Window, WindowOptions,
};
use raw_window_handle::{HasWindowHandle, RawWindowHandle};
use snake_core::{Direction, Position, Size};

use super::mouse::{MouseState, NOTCH};
use super::{platform, trimmings};
use crate::paint::Picture;

/// minifb does not tell when a window is uncovered, so the last picture is sent again this often.
const RESEND: Duration = Duration::from_millis(500);
/// Wayland counts the wheel in pixels, downwards, and a notch is at least this many.
const WAYLAND_NOTCH: f32 = -10.0;

pub(super) struct Surface {
    window: Window,
    title: String,
    pixels: Vec<u32>,
    width: usize,
    /// The size that the game gave the window. Any other is the player's or their desktop's choice.
    given: Size,
    /// When the picture was last sent, unless it is new.
    sent: Option<Instant>,
}

impl Surface {
    pub(super) fn open(
        title: &str,
        size: Size,
        keys: Box<dyn InputCallback>,
    ) -> minifb::Result<Self> {
        // Pictures are drawn at the window's own size, since minifb's scaling can crash.
        let options =
            WindowOptions { resize: true, scale_mode: ScaleMode::UpperLeft, ..Default::default() };
        let mut window = Window::new(title, size.width().into(), size.height().into(), options)?;
        window.set_target_fps(0);
        window.set_input_callback(keys);
        platform::prepare(&window);
        platform::set_icon(&mut window, &trimmings::icon());
        Ok(Self { window, title: title.into(), pixels: vec![0], width: 1, given: size, sent: None })
    }

    /// Takes on `size`, or as much of it as the screen has, unless the player has chosen a size.
    /// Tells whether that took a new window, which then feeds `keys`.
    pub(super) fn resize(
        &mut self,
        size: Size,
        keys: Box<dyn InputCallback>,
    ) -> minifb::Result<bool> {
        if self.size() != self.given {
            return Ok(false);
        }
        let resized = platform::resize(&self.window, size);
        match resized {
            Some(size) => self.given = size,
            None => *self = Self::open(&self.title, size, keys)?,
        }
        Ok(resized.is_none())
    }

    /// Keeps a picture for the next [`Self::exchange`].
    pub(super) fn show(&mut self, picture: Picture, title: &str) {
        self.pixels.clear();
        self.pixels.extend(picture.pixels());
        (self.width, self.sent) = (picture.size().width().into(), None);
        if self.title != title {
            self.title = title.into();
            self.window.set_title(title);
        }
    }

    /// Sends the picture if it is due, and takes in events.
    pub(super) fn exchange(&mut self) -> minifb::Result<()> {
        if self.sent.is_some_and(|sent| sent.elapsed() < RESEND) {
            self.window.update();
            return Ok(());
        }
        self.sent = Some(Instant::now());
        self.window.update_with_buffer(&self.pixels, self.width, self.pixels.len() / self.width)
    }

    pub(super) fn is_open(&self) -> bool {
        self.window.is_open()
    }

    pub(super) fn has_focus(&mut self) -> bool {
        platform::has_focus(&mut self.window)
    }

    pub(super) fn steering_letters(&self) -> Vec<(Direction, char)> {
        platform::steering_letters(&self.window)
    }

    pub(super) fn is_on_wayland(&self) -> bool {
        let is_wayland = |raw| matches!(raw, RawWindowHandle::Wayland(_));
        // On macOS minifb may panic when it is asked.
        !cfg!(target_os = "macos")
            && self.window.window_handle().is_ok_and(|handle| is_wayland(handle.as_raw()))
    }

    pub(super) fn size(&self) -> Size {
        let (width, height) = self.window.get_size();
        let [width, height] = [width, height].map(|side| side.try_into().unwrap_or(u16::MAX));
        Size::new(width, height)
    }

    pub(super) fn mouse(&self) -> MouseState {
        let turned = self.window.get_scroll_wheel().map_or(0.0, |(_, turned)| turned);
        let (x, y) = self.window.get_mouse_pos(MouseMode::Pass).unwrap_or((-1.0, -1.0));
        MouseState {
            place: Position::new(x as i32, y as i32),
            is_down: self.window.get_mouse_down(MouseButton::Left),
            wheel: if self.is_on_wayland() { turned / WAYLAND_NOTCH * NOTCH } else { turned },
        }
    }

    pub(super) fn show_hand(&mut self, is_shown: bool) {
        // Elsewhere, the only hand that minifb has is the one for dragging.
        let is_shown = is_shown && cfg!(target_os = "linux");
        self.window.set_cursor_style(if is_shown {
            CursorStyle::OpenHand
        } else {
            CursorStyle::Arrow
        });
    }
}
