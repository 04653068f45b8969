//! Lets the game's own Autopilot play every stage of the campaign, and counts how it fares.
//!
//! `cargo run --release -p snake-core --features app --example autopilot -- GAMES FIRST_SEED DIFFICULTY`

use std::error::Error;

use snake_core::app::{App, Content, Date, Difficulty, Key, Options, Profile};
use snake_core::{Level, SnakeId, Status};

/// A game that takes longer is taken to go round in circles.
const MOST_TICKS: u64 = 10_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum End {
    Cleared,
    Lost,
    Circling,
}

/// How the game ends, and on which tick. Stages count from 1.
fn play(stage: usize, seed: u64, difficulty: Difficulty) -> (End, u64) {
    let today = Date::new(2027, 1, 1).expect("a real date");
    let mut app = App::new(Options::new(seed, today), Profile::default());
    app.open_link(&format!("stage={stage}&seed={seed}&difficulty={difficulty}"));
    if matches!(app.view().content, Content::Page(_)) {
        app.press(Key::Enter);
    }
    app.press(Key::Tab);
    loop {
        let world = app.game().expect("a game on the screen").world();
        let end = match world.status() {
            Status::Won(SnakeId::FIRST) => End::Cleared,
            _ if !world.snake(SnakeId::FIRST).is_alive() || world.is_over() => End::Lost,
            _ if world.tick() >= MOST_TICKS => End::Circling,
            _ => {
                app.advance(app.next_wake().expect("a game that goes on by itself"));
                continue;
            }
        };
        return (end, world.tick());
    }
}

fn main() -> Result<(), Box<dyn Error>> {
    let argument = |nth, default: &str| std::env::args().nth(nth).unwrap_or(default.into());
    let games: u64 = argument(1, "100").parse()?;
    let first_seed: u64 = argument(2, "9000000").parse()?;
    let difficulty: Difficulty = argument(3, "normal").parse()?;
    println!("Stage  Cleared  Lost  Circling  Most ticks");
    // Each built-in level is one stage.
    for stage in 1..=Level::built_in_names().count() {
        let seeds = (0..games).map(|game| first_seed.wrapping_add(game));
        let ends = Vec::from_iter(seeds.map(|seed| play(stage, seed, difficulty)));
        let [cleared, lost, circling] = [End::Cleared, End::Lost, End::Circling]
            .map(|wanted| ends.iter().filter(|(end, _)| *end == wanted).count());
        let most_ticks = ends.iter().map(|&(_, ticks)| ticks).max().unwrap_or(0);
        println!("{stage:5}  {cleared:7}  {lost:4}  {circling:8}  {most_ticks:10}");
    }
    Ok(())
}

#[test]
fn the_autopilot_clears_every_stage() {
    for stage in 1..=Level::built_in_names().count() {
        assert_eq!(play(stage, 1, Difficulty::Normal).0, End::Cleared, "stage {stage}");
    }
}

/// With these seeds all food lies where the mirrored pair must crash, the food that looks nearest
/// is not, and poison bars the way.
#[test]
fn the_autopilot_clears_stages_that_invite_circling() {
    for (stage, seed) in [(10, 6), (10, 13), (11, 4)] {
        assert_eq!(play(stage, seed, Difficulty::Normal).0, End::Cleared, "stage {stage}");
    }
}
