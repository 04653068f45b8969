//! Joins the game to a page. The scripts in `page/` listen to the browser, and call [`WebGame`].

mod keys;
mod page;
mod reading;

use std::time::Duration;

use snake_core::app::{App, Audio, Host, HostRequest, Key, Language, Options, Profile};
use snake_core::twist::Twists;
use snake_core::{Position, Replay, Size};
use snake_gui::{Finger, Pointer, Renderer, sound};
use wasm_bindgen::Clamped;
use wasm_bindgen::prelude::wasm_bindgen;

use page::{LocalStorage, Page};

#[wasm_bindgen]
pub struct WebGame {
    app: App,
    renderer: Renderer,
    page: Page,
}

/// A [`Pointer`] without its values, which is all that an enum can be in JavaScript.
#[wasm_bindgen]
pub enum Deed {
    MouseAt,
    MouseDown,
    MouseUp,
    MouseGone,
    WheelUp,
    WheelDown,
    FingerDown,
    FingerAt,
    FingerUp,
    FingerLost,
}

#[wasm_bindgen]
impl WebGame {
    #[wasm_bindgen(constructor)]
    pub fn new(page: Page, entropy: u64, locale: &str, touch: bool) -> Self {
        let mut options = Options::new(entropy, page::today);
        (options.host, options.locale) = (Host::Browser, Language::from_locale(locale));
        // Twists of your own go here.
        let mut app = App::new(options, Profile::open(LocalStorage, &Twists::new()));
        app.set_audio(Audio::Speaker);
        app.set_touch(touch);
        Self { app, renderer: Renderer::new(), page }
    }

    pub fn advance(&mut self, milliseconds: f64) {
        self.app.advance(Duration::try_from_secs_f64(milliseconds / 1e3).unwrap_or_default());
    }

    /// Takes the `code` of a keyboard event, and tells whether the game has a use for that key.
    pub fn press(&mut self, code: &str, is_repeat: bool) -> bool {
        let Some(key) = keys::at(code) else { return false };
        // A name comes from the page's text field, which may be a keyboard on the screen.
        if self.typed_name().is_none() {
            self.app.set_touch(false);
        } else if !matches!(key, Key::Enter | Key::Escape) {
            return false;
        }
        if is_repeat {
            self.app.repeat(key)
        } else {
            self.app.press(key)
        }
        self.point(Deed::MouseGone, 0, 0, 0);
        true
    }

    pub fn point(&mut self, deed: Deed, finger: u32, x: i32, y: i32) {
        let (finger, at) = (Finger(finger.into()), Position::new(x, y));
        let pointer = match deed {
            Deed::MouseAt => Pointer::MouseAt(at),
            Deed::MouseDown => Pointer::MouseDown(at),
            Deed::MouseUp => Pointer::MouseUp,
            Deed::MouseGone => Pointer::MouseGone,
            Deed::WheelUp => Pointer::WheelUp,
            Deed::WheelDown => Pointer::WheelDown,
            Deed::FingerDown => Pointer::FingerDown(finger, at),
            Deed::FingerAt => Pointer::FingerAt(finger, at),
            Deed::FingerUp => Pointer::FingerUp(finger),
            Deed::FingerLost => Pointer::FingerLost(finger),
        };
        self.renderer.point(&mut self.app, pointer);
    }

    #[wasm_bindgen(js_name = isMouseOnControl)]
    pub fn is_mouse_on_control(&self) -> bool {
        self.renderer.is_mouse_on_control()
    }

    #[wasm_bindgen(js_name = typedName)]
    pub fn typed_name(&self) -> Option<String> {
        self.app.typed_name().map(String::from)
    }

    #[wasm_bindgen(js_name = typeName)]
    pub fn type_name(&mut self, text: &str) {
        self.app.type_name(text);
    }

    pub fn pause(&mut self) {
        self.app.pause();
    }

    /// Takes in what other tabs have stored, and tries again what could not be.
    #[wasm_bindgen(js_name = catchUp)]
    pub fn catch_up(&mut self) {
        self.app.catch_up();
    }

    /// So much of a file is enough to open it, or to refuse it.
    #[wasm_bindgen(js_name = bytesToRead)]
    pub fn bytes_to_read() -> usize {
        Replay::MAX_BYTES + 1
    }

    #[wasm_bindgen(js_name = openFile)]
    pub fn open_file(&mut self, name: &str, text: &str) {
        self.app.open_file(name, text);
    }

    /// A file that is no font leaves the placeholders as they are.
    #[wasm_bindgen(js_name = addFont)]
    pub fn add_font(&mut self, file: Vec<u8>) {
        _ = self.renderer.add_font(file);
    }

    /// Carries out what the game has asked for.
    pub fn sync(&mut self) {
        while let Some(request) = self.app.take_request() {
            match request {
                HostRequest::Download { name, text, .. } => self.page.download(&name, &text),
                HostRequest::ChooseFile => self.page.choose_file(),
                _ => {}
            }
        }
        while let Some(cue) = self.app.take_cue() {
            self.page.play(&sound::samples(cue, self.app.volume()), sound::SAMPLE_RATE);
        }
    }

    /// Shows a new picture if there is one, and tells whether the game is moving.
    pub fn draw(&mut self, width: u32, height: u32, density: f32) -> bool {
        let [width, height] = [width, height].map(|side| side.try_into().unwrap_or(u16::MAX));
        let app = &self.app;
        self.renderer.set_density(density);
        if let Some(picture) = self.renderer.update(app, Size::new(width, height)) {
            self.page.show(Clamped(picture.rgba()), picture.size().width());
            let view = app.view();
            self.page.describe(&view.title, &view.language.to_string(), &reading::aloud(&view));
            if self.renderer.lacks_characters() {
                self.page.fetch_font();
            }
        }
        app.next_wake().is_some()
    }
}
