//! Joins the game to a page. The scripts in `page/` listen to the browser, and call [`WebGame`].

mod keys;
mod network;
mod page;
mod reading;

use std::time::Duration;

use snake_core::app::{App, Audio, Host, HostRequest, Key, Language, Message, Options, Profile};
use snake_core::twist::Twists;
use snake_core::{Position, Replay, Size};
use snake_gui::{Finger, Pointer, Renderer, sound};
use wasm_bindgen::Clamped;
use wasm_bindgen::prelude::wasm_bindgen;

use network::PageSocket;
use page::{LocalStorage, Page};

#[wasm_bindgen]
pub struct WebGame {
    app: App,
    renderer: Renderer,
    page: Page,
    /// Whether the canvas has lost its picture.
    is_blank: bool,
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
    pub fn new(page: Page, entropy: u64, locale: &str, touch: bool, address: String) -> Self {
        let mut options = Options::new(entropy, page::today);
        (options.host, options.locale) = (Host::Browser, Language::from_locale(locale));
        options.address = Some(address);
        // Twists of your own go here.
        let mut app = App::new(options, Profile::open(LocalStorage, &Twists::new()));
        app.set_audio(Audio::Speaker);
        app.set_touch(touch);
        app.offer_copying();
        app.set_network(PageSocket);
        Self { app, renderer: Renderer::new(), page, is_blank: false }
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

    #[wasm_bindgen(js_name = openLink)]
    pub fn open_link(&mut self, link: &str) {
        self.app.open_link(link);
    }

    #[wasm_bindgen(js_name = confirmCopy)]
    pub fn confirm_copy(&mut self) {
        self.app.confirm_copy();
    }

    /// How many steps back the menu is.
    pub fn depth(&self) -> usize {
        self.app.depth()
    }

    #[wasm_bindgen(js_name = goBack)]
    pub fn go_back(&mut self) {
        self.app.go_back();
    }

    /// Makes the next frame draw, even if nothing has changed.
    #[wasm_bindgen(js_name = forgetPicture)]
    pub fn forget_picture(&mut self) {
        self.is_blank = true;
    }

    /// Tells whether the file was a font.
    #[wasm_bindgen(js_name = addFont)]
    pub fn add_font(&mut self, file: Vec<u8>) -> bool {
        self.renderer.add_font(file).is_ok()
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
        if let Some(text) = self.app.take_text_to_copy() {
            let [prompt, done] =
                [Message::CopyByHand, Message::Done].map(|it| self.app.language().message(it));
            self.page.copy(&text, &prompt, &done);
        }
        while let Some(cue) = self.app.take_cue() {
            self.page.play(&sound::samples(cue, self.app.volume()), sound::SAMPLE_RATE);
        }
    }

    /// Shows a new picture if there is one, and tells whether another is due.
    pub fn draw(&mut self, width: u32, height: u32, density: f32) -> bool {
        let [width, height] = [width, height].map(|side| side.try_into().unwrap_or(u16::MAX));
        let (app, size) = (&self.app, Size::new(width, height));
        self.renderer.set_density(density);
        let picture = match std::mem::take(&mut self.is_blank) {
            true => Some(self.renderer.draw(&app.view(), size)),
            false => self.renderer.update(app, size),
        };
        if let Some(picture) = picture {
            let parts = picture.changes().flat_map(|part| {
                let (corner, size) = (part.top_left(), part.size());
                [corner.x, corner.y, size.width().into(), size.height().into()]
            });
            self.page.show(Clamped(picture.rgba()), picture.size().width(), &Vec::from_iter(parts));
            let view = app.view();
            self.page.describe(&view.title, &view.language.to_string(), &reading::aloud(&view));
            if self.renderer.lacks_characters() {
                self.page.fetch_font();
            }
        }
        let revision = app.revision();
        if self.renderer.lacks_room_for_briefing() {
            self.app.open_briefing();
        }
        self.app.next_wake().is_some() || self.app.revision() != revision
    }
}
