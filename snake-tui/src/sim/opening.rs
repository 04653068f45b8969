//! Where the games of a run begin.

use std::path::Path;

use anyhow::{Context, ensure};
use snake_core::battlesnake::{Request, RequestError};
use snake_core::desktop::{CommonArgs, read_request};
use snake_core::twist::{Game, MaybeRecorded, Refusal, Twists};
use snake_core::{Rules, SnakeId, World, printable};

use crate::recorded::Recorded;

pub(super) struct Opening {
    start: Start,
    /// The snake of each bot, before any rotation.
    pub(super) seats: Vec<SnakeId>,
}

enum Start {
    Fresh(Rules, Twists),
    /// Each game brings other random numbers to it.
    World(Box<World>),
    /// A game under twists, whose state goes with its random numbers. Only the bots' seeds vary.
    Twisted(Box<Game>),
}

impl Opening {
    pub(super) fn fresh(rules: Rules, twists: Twists) -> Result<Self, Refusal> {
        twists.check(&rules)?;
        let seats = SnakeId::all().take(rules.snake_count()).collect();
        Ok(Self { start: Start::Fresh(rules, twists), seats })
    }

    /// A tick of a request, a replay or a log.
    pub(super) fn read(
        file: &Path,
        tick: Option<u64>,
        common: &CommonArgs,
    ) -> anyhow::Result<Self> {
        let name = || printable(&file.to_string_lossy());
        let mut recorded = Recorded::open(file)?;
        recorded.seek(tick)?;
        let (replay, world) = (recorded.playback.replay(), recorded.playback.world());
        ensure!(!world.is_over(), "{}: the game is over by then; choose an earlier --tick", name());
        if let Some(request) = read_request(file) {
            let mut opening = Self::of_request(&request).with_context(name)?;
            let you = request.you_id().ok();
            opening.seats.sort_by_key(|&snake| Some(snake) != you);
            return Ok(opening);
        }
        if recorded.is_log() {
            // The replay of a log shrinks by edits, which would end here.
            let request = Request::from_playback(&recorded.playback, SnakeId::FIRST);
            return request.and_then(|request| Self::of_request(&request)).with_context(name);
        }
        if replay.twists().is_empty() {
            return Ok(Self::of_world(world.clone()));
        }
        let twists = Twists::built_in().with_all(&common.twists);
        let game = Game::resume_at(replay, &twists, recorded.playback.tick()).with_context(name)?;
        let seats =
            world.living().filter(|snake| snake.index() < world.rules().snake_count()).collect();
        Ok(Self { start: Start::Twisted(Box::new(game)), seats })
    }

    fn of_request(request: &Request) -> Result<Self, RequestError> {
        request.to_world_on_any_map().map(Self::of_world)
    }

    fn of_world(world: World) -> Self {
        Self { seats: world.living().collect(), start: Start::World(Box::new(world)) }
    }

    pub(super) fn game(
        &self,
        seed: u64,
        is_recorded: bool,
    ) -> Result<Game<MaybeRecorded>, Refusal> {
        let start = |world, twists| match is_recorded {
            true => Game::from_world(world, twists).map(Game::into),
            false => Game::unrecorded(world, twists),
        };
        match &self.start {
            Start::Fresh(rules, twists) => start(World::new(rules.clone(), seed), twists),
            Start::World(world) => {
                let mut world = World::clone(world);
                world.reseed(seed);
                start(world, &Twists::new())
            }
            Start::Twisted(game) if is_recorded => Ok(Game::clone(game).into()),
            Start::Twisted(game) => Ok(game.without_recording()),
        }
    }
}
