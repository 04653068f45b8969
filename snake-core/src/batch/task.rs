//! What all worlds of a batch share, and what each keeps beside its game.

use super::action::Action;
use super::config::Config;
use super::draw::{DrawCache, Painter};
use super::episode::Episode;
use super::history::{Entry, History};
use super::mask::{has_lone_masks, write_lone_mask};
use super::progress::Progress;
use crate::bot::Crew;
use crate::input::Input;
use crate::snake_id::{SnakeId, SnakeSet};
use crate::status::Outcome;
use crate::twist::{Game, MaybeRecorded};
use crate::world::World;

const ACCEPTED: &str = "the twists have accepted these rules before";

/// What one world keeps beside its game.
///
/// In this order, what every step touches of the first three parts shares one cache line.
#[derive(Clone, Debug)]
#[repr(C, align(64))]
pub(super) struct Slot {
    pub(super) progress: Progress,
    pub(super) cache: DrawCache,
    /// It stays empty unless the batch records, as does `last_history`.
    pub(super) history: History,
    pub(super) crew: Crew,
    pub(super) last_episode: Episode,
    pub(super) last_history: History,
}

#[derive(Clone, Debug)]
pub(super) struct Task {
    pub(super) config: Config,
    /// The snakes of each world that agents steer.
    pub(super) agents: SnakeSet,
    pub(super) agents_per_world: usize,
    pub(super) painter: Painter,
    /// Whether it has no twist and no bot.
    pub(super) is_plain: bool,
}

impl Task {
    pub(super) fn new<A: Action>(config: Config) -> Self {
        let Config { rules, lineup, .. } = &config;
        let painter = Painter::new::<A>(config.view, rules);
        let is_plain = lineup.twists.is_empty() && !lineup.has_bots();
        let agents = lineup.agents(rules);
        Self { config, agents, agents_per_world: agents.count(), painter, is_plain }
    }

    /// One world in its first episode.
    pub(super) fn start(&self, seed: u64) -> (Game<MaybeRecorded>, Slot) {
        let (world, twists) = (self.config.first_world(seed), &self.config.lineup.twists);
        let game = Game::unrecorded(world, twists).expect(ACCEPTED);
        let snakes = self.config.rules.snake_count();
        let mut slot = Slot {
            progress: Progress::new(&self.config, game.world()),
            history: History::new(seed),
            cache: self.painter.cache(game.world()),
            crew: self.config.lineup.crew(seed),
            last_episode: Episode::none_yet(snakes, self.agents, self.painter.observation_len()),
            last_history: History::new(0),
        };
        self.restart_history(&mut slot.history, seed);
        (game, slot)
    }

    #[inline]
    pub(super) fn restart(&self, game: &mut Game<MaybeRecorded>, slot: &mut Slot, seed: u64) {
        if self.is_plain {
            self.config.restart_world(game.world_mut(), seed);
        } else if self.config.start_for(seed).is_none() {
            game.restart(seed);
        } else {
            game.restart_from(&self.config.first_world(seed)).expect(ACCEPTED);
        }
        self.restart_history(&mut slot.history, seed);
        self.begin_episode(game.world(), slot);
    }

    /// Starts the episode that comes next in the world with this index.
    #[inline]
    pub(super) fn advance(&self, game: &mut Game<MaybeRecorded>, slot: &mut Slot, index: usize) {
        let seed = self.config.next_seed(index, slot.last_episode.ended, game.world().seed());
        self.restart(game, slot, seed);
    }

    /// Follows the restart of a game.
    #[inline]
    pub(super) fn begin_episode(&self, world: &World, slot: &mut Slot) {
        if self.config.lineup.has_bots() {
            slot.crew = self.config.lineup.crew(world.seed());
        }
        if self.painter.observation_len() > 0 {
            slot.cache.take_stock(world);
        }
        slot.progress = Progress::new(&self.config, world);
    }

    #[inline]
    fn restart_history(&self, history: &mut History, seed: u64) {
        if self.config.records {
            let start = self.config.start_for(seed).map(|_| self.config.first_world(seed));
            history.restart(seed, start);
        }
    }

    /// Plays a tick with the turns of the agents, to which the bots add theirs.
    #[inline]
    pub(super) fn play(
        &self,
        game: &mut Game<MaybeRecorded>,
        slot: &mut Slot,
        mut input: Input,
    ) -> Outcome {
        if self.config.lineup.has_bots() {
            input = slot.crew.steer_game(game, input);
        }
        if self.config.records {
            slot.history.push(Entry::Step(input));
        }
        game.step(input)
    }

    /// Pays the agents for a step, and keeps the end of the episode if it has come.
    #[inline]
    pub(super) fn settle(
        &self,
        game: &Game<MaybeRecorded>,
        slot: &mut Slot,
        outcome: Outcome,
        rewards: &mut [f32],
    ) {
        let (Slot { progress, cache, last_episode, .. }, world) = (&mut *slot, game.world());
        if game.has_edits() {
            cache.take_stock(world);
        }
        for (snake, reward) in self.agents.zip(rewards) {
            *reward = progress.pay(self.config.rewards, game, snake, outcome);
        }
        progress.close_step(&self.config, world, self.agents);
        if progress.has_ended {
            last_episode.record(world, progress.start(), progress.ticks(world));
            last_episode.draw(&self.painter, world, cache);
            if self.config.records {
                slot.last_history.copy_from(&slot.history);
            }
        }
    }

    /// Writes what is seen outside a step, where the worlds' caches cannot be changed.
    pub(super) fn observe<A: Action>(
        &self,
        games: &[Game<MaybeRecorded>],
        observations: &mut [u8],
        masks: &mut [bool],
        alive: &mut [bool],
    ) {
        let (worlds, mut cache) = (games.iter().map(Game::world), DrawCache::default());
        worlds.fold(observations, |out, world| {
            self.painter.draw(world, &mut cache, self.agents, out)
        });
        self.write_masks::<A>(games, masks, alive);
    }

    /// Writes who is alive too. The slices may be longer than these games need.
    #[inline(never)]
    pub(super) fn write_masks<A: Action>(
        &self,
        games: &[Game<MaybeRecorded>],
        masks: &mut [bool],
        alive: &mut [bool],
    ) {
        let (worlds, rules) = (games.iter().map(Game::world), &self.config.rules);
        let mut agents = masks.chunks_exact_mut(A::CHOICES.len()).zip(alive);
        if !self.config.lineup.twists.is_empty() {
            for game in games {
                for (snake, (mask, alive)) in self.agents.zip(&mut agents) {
                    *alive = game.world().is_alive(snake);
                    let moves = self.config.mask.legal_moves(game, snake, !A::IS_RELATIVE);
                    A::write_mask(moves, game.world().heading_of(snake), mask);
                }
            }
        } else if has_lone_masks(rules) {
            for (world, (mask, alive)) in worlds.zip(agents) {
                *alive = world.is_alive(SnakeId::FIRST);
                match rules.0.terrain.has_warps {
                    true => write_lone_mask::<A, true>(rules, world, mask),
                    false => write_lone_mask::<A, false>(rules, world, mask),
                }
            }
        } else {
            for world in worlds {
                for (snake, (mask, alive)) in self.agents.zip(&mut agents) {
                    *alive = world.is_alive(snake);
                    let moves = self.config.mask.moves(world, snake, !A::IS_RELATIVE);
                    A::write_mask(moves, world.heading_of(snake), mask);
                }
            }
        }
    }

    /// A guess at what one world's step costs, in moves of one snake.
    #[cfg(feature = "rayon")]
    pub(super) fn effort_per_world(&self) -> usize {
        const BYTES_DRAWN_IN_ONE_MOVE: usize = 120;
        const BOTS: usize = 100;
        const EACH_TWIST: usize = 5;
        let (lineup, drawing) =
            (&self.config.lineup, self.painter.observation_len() / BYTES_DRAWN_IN_ONE_MOVE);
        self.agents_per_world * (1 + drawing)
            + BOTS * usize::from(lineup.has_bots())
            + EACH_TWIST * lineup.twists.len()
    }

    /// The commonest case, whose loop is quicker for knowing it.
    #[inline(always)]
    pub(super) fn has_one_agent_on_the_first_snake(&self) -> bool {
        self.agents == SnakeSet::only(SnakeId::FIRST)
    }
}
