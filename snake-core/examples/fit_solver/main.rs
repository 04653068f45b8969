//! Fits the solver's weights to its own games, and prints a new `weights.rs`.
//!
//! ```sh
//! cargo run --release -p snake-core --example fit_solver -- 1000000 > weights.rs
//! mv weights.rs snake-core/src/bot/solver/planner/
//! ```
//!
//! The argument is the first seed. One run is one round: the solver plays with the weights that
//! it was built with, and they move most of the way to the ones that explain those games best.
//! The fit is by least squares on temporal-difference targets. A round takes some minutes.

extern crate alloc;

mod regression;

/// The solver's own measures, which the library keeps private.
#[allow(dead_code, reason = "only the measures are needed here, and not the search")]
#[path = "../../src/bot/solver"]
mod solver {
    pub(crate) mod streets;
    pub(crate) mod planner {
        pub(crate) mod body;
        pub(crate) mod features;
        pub(crate) mod flood;
        pub(crate) mod map;
        pub(crate) mod value;
        pub(crate) mod weights;
    }
}

use std::error::Error;

use snake_core::bot::{BotKind, Budget};
use snake_core::{Direction, Directions, Input, Position, Rules, Size, Snake, SnakeId, World};

use crate::regression::{Sample, fit};
use crate::solver::planner::features::{ONE, Surveyor};
use crate::solver::planner::weights::{SIDES, WEIGHTS};
use crate::solver::planner::{body::Body, flood::Flood, map::Map, value::fill_blend};
use crate::solver::streets::Streets;

/// The games to play on each of [`SIDES`].
const GAMES: [u64; SIDES.len()] = [3000, 200, 60];
/// How far a round moves the weights. All the way would make rounds swing to and fro.
const STRIDE: f64 = 0.7;

fn main() -> Result<(), Box<dyn Error>> {
    let first_seed: u64 = std::env::args().nth(1).ok_or("name the first seed")?.parse()?;
    let source = include_str!("../../src/bot/solver/planner/weights.rs");
    source.lines().take_while(|&line| line != "    [").for_each(|line| println!("{line}"));
    for ((side, games), old_table) in SIDES.into_iter().zip(GAMES).zip(WEIGHTS) {
        let rules = Rules::builder().size(Size::new(side, side)).start_length(1).build()?;
        let games: Vec<_> = (0..games).map(|k| play(&rules, first_seed.wrapping_add(k))).collect();
        let moves: f64 = games.iter().flatten().map(|sample| sample.moves).sum();
        eprintln!(
            "{side}×{side}: {:.0} moves a game before this round",
            moves / games.len() as f64
        );

        println!("    [");
        for (old_row, new_row) in old_table.iter().zip(fit(&games)) {
            let blend = |(&old, new)| f64::from(old) * (1.0 - STRIDE) + new * ONE as f64 * STRIDE;
            let row = old_row.iter().zip(new_row).map(blend);
            let row: Vec<_> = row.map(|weight| format!("{:5}", weight.round() as i16)).collect();
            println!("        [{}],", row.join(", "));
        }
        println!("    ],");
    }
    println!("];");
    Ok(())
}

/// One sample for each meal of a game.
fn play(rules: &Rules, seed: u64) -> Vec<Sample> {
    let (mut world, mut solver) = (World::new(rules.clone(), seed), BotKind::Solver.build(seed));
    let start = world.snake(SnakeId::FIRST).head();
    let fits = |streets: &Streets| streets.follow(start, Direction::Right).is_some();
    let map = Map::new(Streets::layouts(rules, start).find(fits).expect("one layout runs right"));
    let (mut body, mut surveyor, mut samples) = (Body::default(), Surveyor::default(), Vec::new());
    while !world.is_over() {
        let (food, _) = world.food().next().expect("a running game has food");
        body.read(&map, world.snake(SnakeId::FIRST));
        let features = surveyor.features(&map, &body).map(|feature| feature as f64 / ONE as f64);
        let time = |flood: &Flood| f64::from(flood.time(map.place_of(food)));
        let luck =
            [time(&surveyor.with_cuts) - features[0], time(&surveyor.without_cuts) - features[2]];

        let began = world.tick();
        loop {
            let turn = solver.choose(&world, SnakeId::FIRST, &mut Budget::default());
            let outcome = world.step(Input::turn(turn));
            if outcome.ate(SnakeId::FIRST) || outcome.is_over() {
                break;
            }
        }
        let (fill, moves) = (fill_blend(&map, &body), (world.tick() - began) as f64);
        samples.push(Sample { features, luck, fill, moves });
    }
    samples
}
