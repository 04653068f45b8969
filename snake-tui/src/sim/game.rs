use std::path::PathBuf;

use anyhow::ensure;
use snake_core::bot::{BotKind, Crew, seed_for_bots};
use snake_core::desktop::write_replay;
use snake_core::twist::{Game, Twists};
use snake_core::{Input, Replay, Rules, World};

use super::tally::Tally;

/// Without `--max-ticks`, a game stops once no snake has grown for this many ticks for each cell.
/// The solver's longest detours take a few ticks for each.
const IDLE_TICKS_PER_CELL: u64 = 32;

/// What all games of a run have in common.
pub(super) struct Contest {
    pub(super) rules: Rules,
    pub(super) twists: Twists,
    pub(super) bots: Vec<BotKind>,
    pub(super) max_ticks: Option<u64>,
    pub(super) record_dir: Option<PathBuf>,
}

impl Contest {
    pub(super) fn play(&self, seed: u64) -> anyhow::Result<Tally> {
        let world = World::new(self.rules.clone(), seed);
        let mut crew = Crew::new();
        for (snake, bot) in world.living().zip(&self.bots) {
            crew.seat(snake, bot.build(seed_for_bots(seed)));
        }
        let mut game = match self.record_dir {
            Some(_) => Game::from_world(world, &self.twists)?.into(),
            None => Game::unrecorded(world, &self.twists)?,
        };
        // Twists can shorten snakes and let them grow again for ever. So only a new greatest length
        // counts as growth, and under twists only up to the size of the field.
        let cells = u64::from(self.rules.size().cell_count());
        let most = if game.has_twists() { cells } else { u64::MAX };
        let (mut greatest, mut last_growth) = (total_length(game.world()), 0);
        while self.goes_on(game.world(), last_growth) {
            game.step(crew.steer_game(&game, Input::default()));
            let length = total_length(game.world()).min(most);
            if length > greatest {
                (greatest, last_growth) = (length, game.world().tick());
            }
        }
        if let Some(replay) = game.try_replay() {
            self.keep(&replay, game.is_recording_full())?;
        }
        Ok(Tally::of(game.world()))
    }

    fn goes_on(&self, world: &World, last_growth: u64) -> bool {
        let patience = IDLE_TICKS_PER_CELL * u64::from(self.rules.size().cell_count());
        !world.is_over() && world.tick() < self.max_ticks.unwrap_or(last_growth + patience)
    }

    fn keep(&self, replay: &Replay, is_cut_short: bool) -> anyhow::Result<()> {
        let (Some(folder), seed) = (&self.record_dir, replay.seed()) else { return Ok(()) };
        write_replay(&folder.join(format!("seed-{seed}.json")), replay)?;
        ensure!(
            !is_cut_short,
            "the game of seed {seed} is too long for a replay; set a lower --max-ticks"
        );
        Ok(())
    }
}

fn total_length(world: &World) -> u64 {
    world.snakes().map(|snake| u64::from(snake.length())).sum()
}
