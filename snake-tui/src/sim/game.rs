use std::path::PathBuf;

use anyhow::ensure;
use snake_core::bot::{BotKind, Crew};
use snake_core::desktop::write_replay;
use snake_core::{Input, Recorder, Rules, World};

use super::tally::Tally;

/// Without `--max-ticks`, a game stops once no snake has grown for this many ticks for each cell.
/// The solver's longest detours take a few ticks for each.
const IDLE_TICKS_PER_CELL: u64 = 32;

/// What all games of a run have in common.
pub(super) struct Contest {
    pub(super) rules: Rules,
    pub(super) bots: Vec<BotKind>,
    pub(super) max_ticks: Option<u64>,
    pub(super) record_dir: Option<PathBuf>,
}

impl Contest {
    pub(super) fn play(&self, seed: u64) -> anyhow::Result<Tally> {
        let mut world = World::new(self.rules.clone(), seed);
        let mut recorder = self.record_dir.as_ref().map(|_| Recorder::from_world(world.clone()));
        let mut crew = Crew::new();
        world.living().zip(&self.bots).for_each(|(snake, bot)| crew.seat(snake, bot.build(seed)));

        let patience = IDLE_TICKS_PER_CELL * u64::from(self.rules.size().cell_count());
        let mut last_growth = 0;
        while !world.is_over() && world.tick() < self.max_ticks.unwrap_or(last_growth + patience) {
            let (input, before) = (crew.steer(&world, Input::default()), total_length(&world));
            world.step(input);
            if let Some(recorder) = &mut recorder {
                recorder.step(input);
            }
            if total_length(&world) > before {
                last_growth = world.tick();
            }
        }

        if let Some((folder, recorder)) = self.record_dir.as_ref().zip(recorder) {
            write_replay(&folder.join(format!("seed-{seed}.json")), &recorder.replay())?;
            ensure!(
                !recorder.is_full(),
                "the game of seed {seed} is too long for a replay; set a lower --max-ticks"
            );
        }
        Ok(Tally::of(&world))
    }
}

fn total_length(world: &World) -> u64 {
    world.snakes().map(|snake| u64::from(snake.length())).sum()
}
