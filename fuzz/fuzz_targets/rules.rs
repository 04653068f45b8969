//! Any TOML or postcard is refused, or is rules that print back and play, or settings that open in the game.
#![no_main]

use snake_core::Rules;
use snake_core::app::Profile;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    if let Ok(rules) = postcard::from_bytes(bytes) {
        fuzz::exercise_rules(rules);
    } else if let Ok(text) = str::from_utf8(bytes) {
        Rules::from_toml(text).map_or_else(fuzz::assert_printable, fuzz::exercise_rules);
        let mut profile = Profile::default();
        profile.load_settings(text).map_or_else(fuzz::assert_printable, |()| {
            // New game and Settings, each with a change.
            fuzz::exercise_profile(profile, "Down Enter Down Right Esc End Up Up Enter Down Right")
        });
    }
});
