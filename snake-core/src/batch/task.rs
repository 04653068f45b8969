//! What all worlds of a batch share, and what each keeps beside its game.

use super::action::Action;
use super::config::Config;
use super::draw::Painter;
use super::episode::Episode;
use super::progress::Progress;
use crate::bot::Crew;
use crate::replay::Replay;
use crate::snake_id::{SnakeId, SnakeSet};
use crate::twist::{Game, MaybeRecorded};
use crate::world::World;

const ACCEPTED: &str = "the twists have accepted these rules before";

/// What one world keeps beside its game.
#[derive(Clone, Debug)]
pub(super) struct Slot {
    pub(super) progress: Progress,
    pub(super) crew: Crew,
    pub(super) last_episode: Episode,
    pub(super) last_replay: Option<Replay>,
}

#[derive(Clone, Debug)]
pub(super) struct Task {
    pub(super) config: Config,
    /// The snakes of each world that agents steer.
    pub(super) agents: SnakeSet,
    pub(super) agents_per_world: usize,
    pub(super) painter: Painter,
    /// Whether it has no twist, no bot and no recording.
    pub(super) is_plain: bool,
}

impl Task {
    pub(super) fn new<A: Action>(config: Config) -> Self {
        let Config { rules, lineup, .. } = &config;
        let keeps_to_rules = lineup.twists.is_empty() && !config.has_start_with_hazards();
        let painter = Painter::new(config.view, rules, A::IS_RELATIVE, keeps_to_rules);
        let is_plain = lineup.twists.is_empty() && !lineup.has_bots() && !config.records;
        let agents = lineup.agents(rules);
        Self { config, agents, agents_per_world: agents.count(), painter, is_plain }
    }

    /// Prepares for worlds with hazards that their rules do not explain.
    pub(super) fn expect_hazards<A: Action>(&mut self) {
        self.painter = Painter::new(self.config.view, &self.config.rules, A::IS_RELATIVE, false);
    }

    /// One world in its first episode.
    pub(super) fn start(&self, seed: u64) -> (Game<MaybeRecorded>, Slot) {
        let (world, twists) = (self.config.first_world(seed), &self.config.lineup.twists);
        let game = match self.config.records {
            true => Game::from_world(world, twists).map(Game::into),
            false => Game::unrecorded(world, twists),
        };
        let (game, snakes) = (game.expect(ACCEPTED), self.config.rules.snake_count());
        let slot = Slot {
            progress: Progress::new(&self.config, game.world()),
            crew: self.config.lineup.crew(seed),
            last_episode: Episode::none_yet(snakes, self.agents, self.painter.observation_len()),
            last_replay: None,
        };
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
        if self.config.lineup.has_bots() {
            slot.crew = self.config.lineup.crew(seed);
        }
        slot.progress = Progress::new(&self.config, game.world());
    }

    /// The slices may be longer than these games need.
    #[inline]
    pub(super) fn observe<A: Action>(
        &self,
        games: &[Game<MaybeRecorded>],
        observations: &mut [u8],
        masks: &mut [bool],
        alive: &mut [bool],
    ) {
        self.painter.draw(games, self.agents, observations);
        let worlds = games.iter().map(Game::world);
        let mut agents = masks.chunks_exact_mut(A::CHOICES.len()).zip(alive);
        if !self.config.lineup.twists.is_empty() {
            let snakes = games.iter().flat_map(|game| self.agents.map(move |snake| (game, snake)));
            for ((game, snake), (mask, alive)) in snakes.zip(agents) {
                *alive = game.world().is_alive(snake);
                let moves = self.config.mask.legal_moves(game, snake, !A::IS_RELATIVE);
                A::write_mask(moves, game.world().heading_of(snake), mask);
            }
        } else if self.has_one_agent_on_the_first_snake() {
            for (world, (mask, alive)) in worlds.zip(agents) {
                self.write_flags::<A>(world, SnakeId::FIRST, mask, alive);
            }
        } else {
            for world in worlds {
                for (snake, (mask, alive)) in self.agents.zip(&mut agents) {
                    self.write_flags::<A>(world, snake, mask, alive);
                }
            }
        }
    }

    #[inline(always)]
    fn write_flags<A: Action>(
        &self,
        world: &World,
        snake: SnakeId,
        mask: &mut [bool],
        alive: &mut bool,
    ) {
        *alive = world.is_alive(snake);
        let moves = self.config.mask.moves(world, snake, !A::IS_RELATIVE);
        A::write_mask(moves, world.heading_of(snake), mask);
    }

    /// The commonest case, whose loops are quicker for knowing it.
    #[inline(always)]
    pub(super) fn has_one_agent_on_the_first_snake(&self) -> bool {
        self.agents == SnakeSet::only(SnakeId::FIRST)
    }
}
