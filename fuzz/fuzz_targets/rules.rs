//! Any TOML or postcard is refused, or is rules that print back and play, or settings that open in the game.
#![no_main]

use snake_core::Rules;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    if let Ok(rules) = postcard::from_bytes(bytes) {
        fuzz::exercise_rules(rules);
    } else if let Ok(text) = str::from_utf8(bytes) {
        Rules::from_toml(text).map_or_else(fuzz::assert_printable, fuzz::exercise_rules);
        // New game and Settings, each with a change.
        let keys = "Down Enter Down Right Esc End Up Up Enter Down Right";
        fuzz::exercise_profile(&[("settings.toml", text)], keys);
    }
});
