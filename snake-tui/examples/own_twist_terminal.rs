//! The whole game in a terminal, with the twist of `snake-core`'s example `own_twist` in its menu.
//!
//! ```sh
//! cargo run --release -p snake-tui --example own_twist_terminal -- --twist gold-rush
//! ```

#[path = "../../snake-core/examples/own_twist/gold_rush.rs"]
mod gold_rush;

use std::process::ExitCode;

use snake_core::twist::Twists;

fn main() -> ExitCode {
    snake_tui::run(&Twists::new().with(gold_rush::GoldRush))
}
