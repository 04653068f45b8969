//! What the scripts do for the game.

use snake_core::app::Storage;
use wasm_bindgen::prelude::wasm_bindgen;
use wasm_bindgen::{Clamped, JsValue};

#[wasm_bindgen]
extern "C" {
    /// Milliseconds since 1970.
    #[wasm_bindgen(js_namespace = Date)]
    pub(crate) fn now() -> f64;

    pub type Page;
    #[wasm_bindgen(method)]
    pub(crate) fn show(this: &Page, rgba: Clamped<&[u8]>, width: u16);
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

    pub type LocalStorage;
    #[wasm_bindgen(method, catch)]
    fn keys(this: &LocalStorage) -> Result<Vec<String>, JsValue>;
    #[wasm_bindgen(method, catch)]
    fn get(this: &LocalStorage, name: &str) -> Result<Option<String>, JsValue>;
    #[wasm_bindgen(method, catch)]
    fn set(this: &LocalStorage, name: &str, text: &str) -> Result<(), JsValue>;
    #[wasm_bindgen(method, catch)]
    fn delete(this: &LocalStorage, name: &str) -> Result<(), JsValue>;

    type Exception;
    #[wasm_bindgen(method, getter)]
    fn name(this: &Exception) -> Option<String>;
}

/// An exception's name is short, and its message may run to several lines.
fn reason(exception: JsValue) -> String {
    Exception::from(exception).name().unwrap_or_default()
}

impl Storage for LocalStorage {
    type Error = String;

    fn names(&self) -> Result<Vec<String>, String> {
        self.keys().map_err(reason)
    }

    fn read(&self, name: &str) -> Result<Option<String>, String> {
        self.get(name).map_err(reason)
    }

    fn write(&mut self, name: &str, text: &str) -> Result<(), String> {
        self.set(name, text).map_err(reason)
    }

    fn remove(&mut self, name: &str) -> Result<(), String> {
        self.delete(name).map_err(reason)
    }
}
