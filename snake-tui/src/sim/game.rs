use std::path::PathBuf;

use anyhow::ensure;
use snake_core::bot::{BotKind, Crew};
use snake_core::desktop::write_replay;
use snake_core::twist::{Game, Twists};
use snake_core::{Input, Recorder, Replay, Rules, World};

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
        world.living().zip(&self.bots).for_each(|(snake, bot)| crew.seat(snake, bot.build(seed)));
        if self.twists.is_empty() {
            self.play_plain(world, crew)
        } else {
            self.play_twisted(Game::from_world(world, &self.twists)?, crew)
        }
    }

    /// A bare world is faster than a `Game`, which always records.
    fn play_plain(&self, mut world: World, mut crew: Crew) -> anyhow::Result<Tally> {
        let mut recorder = self.record_dir.as_ref().map(|_| Recorder::from_world(world.clone()));
        let mut last_growth = 0;
        while self.goes_on(&world, last_growth) {
            let (input, before) = (crew.steer(&world, Input::default()), total_length(&world));
            world.step(input);
            if let Some(recorder) = &mut recorder {
                recorder.step(input);
            }
            if total_length(&world) > before {
                last_growth = world.tick();
            }
        }
        if let Some(recorder) = recorder {
            self.keep(&recorder.replay(), recorder.is_recording_full())?;
        }
        Ok(Tally::of(&world))
    }

    /// Twists can shorten snakes and let them grow again for ever. So only a new greatest length
    /// counts as growth, and only up to the size of the field.
    fn play_twisted(&self, mut game: Game, mut crew: Crew) -> anyhow::Result<Tally> {
        let cells = u64::from(self.rules.size().cell_count());
        let (mut greatest, mut last_growth) = (total_length(game.world()), 0);
        while self.goes_on(game.world(), last_growth) {
            game.step(crew.steer_game(&game, Input::default()));
            let length = total_length(game.world()).min(cells);
            if length > greatest {
                (greatest, last_growth) = (length, game.world().tick());
            }
        }
        if self.record_dir.is_some() {
            self.keep(&game.replay(), game.is_recording_full())?;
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
