//! Any text is refused, or is a level that prints back and plays.
#![no_main]

use snake_core::{Level, Rules};

libfuzzer_sys::fuzz_target!(|text: &str| match text.parse::<Level>() {
    Ok(level) => {
        assert_eq!(level.to_string().parse(), Ok(level.clone()));
        assert_eq!(text.replace("\r\n", "\n").replace('\n', " \r\n").parse(), Ok(level.clone()));
        fuzz::exercise_rules(Rules::builder().level(&level).start_length(1).build().unwrap());
        let crowded = level.preset().unwrap_or_default().rules().to_builder().level(&level);
        crowded
            .snakes(text.len() % 8 + 1)
            .wrap(true)
            .build()
            .map_or_else(fuzz::assert_printable, fuzz::exercise_rules);
    }
    Err(error) => fuzz::assert_printable(error),
});
