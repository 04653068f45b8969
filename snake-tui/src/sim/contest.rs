//! Plays one game of a run.

use std::path::PathBuf;

use anyhow::ensure;
use snake_core::bot::{Crew, seed_for_bots};
use snake_core::desktop::{Player, Referee, write_replay};
use snake_core::twist::{Game, MaybeRecorded};
use snake_core::{BySnake, Input, Replay, SnakeId, World};

use super::latency::Stopwatch;
use super::opening::Opening;
use super::schedule::Stop;
use super::tally::{Conduct, Played};

/// Without `--max-ticks`, a game stops once no snake has grown for this many ticks for each cell.
/// The solver's longest detours take a few ticks for each.
const IDLE_TICKS_PER_CELL: u64 = 32;

/// What all games of a run have in common.
pub(super) struct Contest {
    pub(super) opening: Opening,
    pub(super) players: Vec<Player>,
    /// The games on each seed, with the players one seat further on in each.
    pub(super) rotations: u64,
    /// Among built-in bots alone nothing is timed, so that a run gives the same output every time.
    pub(super) is_timed: bool,
    pub(super) first_seed: u64,
    pub(super) max_ticks: Option<u64>,
    pub(super) record_dir: Option<PathBuf>,
}

impl Contest {
    pub(super) fn has_server(&self) -> bool {
        self.players.iter().any(Player::is_server)
    }

    /// `None` if it was stopped.
    pub(super) fn play(&self, index: u64, stop: &Stop<'_>) -> anyhow::Result<Option<Played>> {
        let (seed, rotation) = (self.first_seed + index / self.rotations, index % self.rotations);
        let mut game = self.opening.game(seed, self.record_dir.is_some())?;
        let mut seats = self.opening.seats.clone();
        seats.rotate_left(rotation as usize);
        let mut table = Table::new(self, &game, &seats, seed)?;

        // Twists can shorten snakes and let them grow again for ever. So only a new greatest length
        // counts as growth, and under twists only up to the size of the field.
        let cells = u64::from(game.world().rules().size().cell_count());
        let most = if game.has_twists() { cells } else { u64::MAX };
        let first_tick = game.world().tick();
        let (mut greatest, mut ticks, mut last_growth) = (total_length(game.world()), 0, 0);
        let mut last_alive = BySnake::<u64>::default();
        while !game.world().is_over()
            && ticks < self.max_ticks.unwrap_or(last_growth + IDLE_TICKS_PER_CELL * cells)
            && !stop.is_due()
        {
            game.step(table.input(&game));
            ticks = game.world().tick() - first_tick;
            game.world().living().for_each(|snake| last_alive[snake] = ticks);
            let length = total_length(game.world()).min(most);
            if length > greatest {
                (greatest, last_growth) = (length, ticks);
            }
        }
        let conduct = table.end(&game);
        if stop.is_due() {
            return Ok(None);
        }
        self.keep(&game, &seats, seed, rotation)?;
        Ok(Some(Played::new(game.world(), ticks, &seats, &last_alive, conduct)))
    }

    fn keep(
        &self,
        game: &Game<MaybeRecorded>,
        seats: &[SnakeId],
        seed: u64,
        rotation: u64,
    ) -> anyhow::Result<()> {
        let Some((folder, replay)) = self.record_dir.as_ref().zip(game.try_replay()) else {
            return Ok(());
        };
        let name = match self.rotations {
            1 => format!("seed-{seed}.json"),
            _ => format!("seed-{seed}-{rotation}.json"),
        };
        let names = seats
            .iter()
            .zip(&self.players)
            .map(|(&snake, it)| (Replay::name_label(snake), it.name()));
        write_replay(&folder.join(name), &replay.with_labels(names))?;
        ensure!(
            !game.is_recording_full(),
            "the game of seed {seed} is too long for a replay; set a lower --max-ticks"
        );
        Ok(())
    }
}

/// The players of one game, on their snakes.
struct Table {
    crew: Crew,
    stopwatches: Vec<(SnakeId, Stopwatch)>,
    referee: Option<Referee>,
    conduct: BySnake<Conduct>,
}

impl Table {
    fn new(
        contest: &Contest,
        game: &Game<MaybeRecorded>,
        seats: &[SnakeId],
        seed: u64,
    ) -> anyhow::Result<Self> {
        let (mut crew, mut stopwatches, mut servers) = (Crew::new(), Vec::new(), Vec::new());
        for (&snake, player) in seats.iter().zip(&contest.players) {
            let Player::Bot(bot) = player else {
                servers.push((snake, player.clone()));
                continue;
            };
            let mut bot = bot.build(seed_for_bots(seed));
            if contest.is_timed {
                let stopwatch = Stopwatch::default();
                bot = stopwatch.time(bot);
                stopwatches.push((snake, stopwatch));
            }
            crew.seat(snake, bot);
        }
        let referee = (!servers.is_empty()).then(|| Referee::start(game, servers)).transpose()?;
        Ok(Self { crew, stopwatches, referee, conduct: BySnake::default() })
    }

    fn input(&mut self, game: &Game<MaybeRecorded>) -> Input {
        let Some(referee) = &mut self.referee else {
            return self.crew.steer_game(game, Input::default());
        };
        // Our bots think first, so that they take no core from a server that is on the clock.
        let input = self.crew.steer_game(game, Input::default());
        referee.moves(game).into_iter().fold(input, |input, answer| {
            self.conduct[answer.snake].note(&answer);
            input.with_turn(answer.snake, answer.direction)
        })
    }

    fn end(mut self, game: &Game<MaybeRecorded>) -> BySnake<Conduct> {
        self.referee.iter_mut().for_each(|referee| referee.end(game));
        for (snake, stopwatch) in self.stopwatches {
            self.conduct[snake].latencies = stopwatch.read();
        }
        self.conduct
    }
}

fn total_length(world: &World) -> u64 {
    world.snakes().map(|snake| u64::from(snake.length())).sum()
}
