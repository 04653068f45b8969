//! What the scripts do for the game.

use snake_core::app::{Date, Language, Message, Storage};
use wasm_bindgen::prelude::wasm_bindgen;
use wasm_bindgen::{Clamped, JsValue};

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_name = Date)]
    type Now;
    #[wasm_bindgen(constructor, js_class = Date)]
    fn new() -> Now;
    #[wasm_bindgen(method, js_name = getFullYear)]
    fn year(this: &Now) -> i32;
    #[wasm_bindgen(method, js_name = getMonth)]
    fn month_from_0(this: &Now) -> u32;
    #[wasm_bindgen(method, js_name = getDate)]
    fn day(this: &Now) -> u32;

    pub type Page;
    #[wasm_bindgen(method)]
    pub(crate) fn show(this: &Page, rgba: Clamped<&[u8]>, width: u16, parts: &[i32]);
    #[wasm_bindgen(method)]
    pub(crate) fn describe(this: &Page, title: &str, language: &str, text: &str);
    #[wasm_bindgen(method, js_name = fetchFont)]
    pub(crate) fn fetch_font(this: &Page);
    #[wasm_bindgen(method)]
    pub(crate) fn play(this: &Page, samples: &[f32], rate: u32);
    #[wasm_bindgen(method)]
    pub(crate) fn download(this: &Page, name: &str, text: &str);
    #[wasm_bindgen(method, js_name = chooseFile)]
    pub(crate) fn choose_file(this: &Page);
    #[wasm_bindgen(method)]
    pub(crate) fn copy(this: &Page, text: &str, prompt: &str, done: &str);

    type Exception;
    #[wasm_bindgen(method, getter)]
    fn name(this: &Exception) -> Option<String>;
}

#[wasm_bindgen(raw_module = "./storage.js")]
extern "C" {
    #[wasm_bindgen(catch)]
    fn names() -> Result<Vec<String>, JsValue>;
    #[wasm_bindgen(catch)]
    fn read(name: &str) -> Result<Option<String>, JsValue>;
    #[wasm_bindgen(catch)]
    fn write(name: &str, text: &str) -> Result<(), JsValue>;
    #[wasm_bindgen(catch)]
    fn remove(name: &str) -> Result<(), JsValue>;
}

/// The date in the player's own time zone.
pub(crate) fn today() -> Date {
    let now = Now::new();
    Date::new(now.year(), now.month_from_0() + 1, now.day()).expect("the clock shows a real day")
}

pub(crate) struct LocalStorage;

impl Storage for LocalStorage {
    type Error = String;

    fn names(&self) -> Result<Vec<String>, Self::Error> {
        names().map_err(reason)
    }

    fn read(&self, name: &str) -> Result<Option<String>, Self::Error> {
        read(name).map_err(reason)
    }

    fn write(&mut self, name: &str, text: &str) -> Result<(), Self::Error> {
        write(name, text).map_err(reason)
    }

    fn remove(&mut self, name: &str) -> Result<(), Self::Error> {
        remove(name).map_err(reason)
    }
}

fn reason(exception: JsValue) -> String {
    Language::English.message(match Exception::from(exception).name().as_deref() {
        Some("QuotaExceededError") => Message::StorageFull,
        _ => Message::NoStorage,
    })
}
