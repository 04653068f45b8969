//! The Rust side of `run.py`: times a plain batch for one round on each line of input.
//!
//! Its arguments are the view, `planes` or `features`, and the field's side.

use std::error::Error;
use std::time::Instant;

use snake_core::batch::{AutoReset, Batch, Config, Turn, View};
use snake_core::{Rules, Size};

const GAMES: usize = 1024;

fn main() -> Result<(), Box<dyn Error>> {
    let [_, view, side] = &Vec::from_iter(std::env::args())[..] else {
        return Err("usage: rust_batch planes|features SIDE".into());
    };
    let view = if view == "planes" { View::planes() } else { View::default() };
    let rules = Rules::builder().size(Size::new(side.parse()?, side.parse()?)).build()?;
    let config = Config::new(rules).view(view).auto_reset(AutoReset::NextStep);
    let mut batch = Batch::<Turn>::new(config, GAMES);
    let mut out = batch.outputs();
    // A line holds the actions of a round as digits, and the answer is its time in seconds.
    for line in std::io::stdin().lines() {
        let actions = Vec::from_iter(line?.bytes().map(|digit| digit.wrapping_sub(b'0')));
        let start = Instant::now();
        for actions in actions.chunks(GAMES) {
            batch.step_indices(actions, out.buffers())?;
        }
        println!("{}", start.elapsed().as_secs_f64());
    }
    Ok(())
}
