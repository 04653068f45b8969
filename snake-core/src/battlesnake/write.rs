//! From a world to the request that a referee would send.

use alloc::{format, string::String, vec::Vec};

use super::fault::{Assumptions, RequestError};
use super::labels;
use super::official::{not_carried, twist_not_carried};
use super::terms::point;
use super::wire::{BoardState, Customizations, GameInfo, Point, Request, SnakeState};
use crate::twist::Twists;
use crate::{Cause, Playback, Setup, Snake, SnakeId, World};

impl Request {
    /// What a referee would send to the snake `you`. It holds neither the seed nor the scores.
    ///
    /// The snakes have the ids and names `snake-1`, `snake-2` and so on. Only the living are on the
    /// board, but `you` may be dead, as in `/end`.
    ///
    /// ```
    /// use snake_core::battlesnake::Request;
    /// use snake_core::{Rules, SnakeId, World};
    ///
    /// let world = World::new(Rules::battlesnake(), 7);
    /// let request = Request::from_world(&world, SnakeId::SECOND)?;
    /// assert_eq!(request.to_world()?.position_hash(), world.position_hash());
    /// assert!(Request::from_world(&World::new(Rules::duel(), 7), SnakeId::FIRST).is_err());
    /// # Ok::<(), snake_core::battlesnake::RequestError>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If there is no such snake, or the world has something that a request cannot carry: a wall,
    /// a portal, an item or an unofficial rule. The message names it.
    pub fn from_world(world: &World, you: SnakeId) -> Result<Self, RequestError> {
        let (rules, setup) = (world.rules(), world.to_setup());
        let game = GameInfo::of(rules, &Twists::new())?;
        if let Some(what) = what_is_not_carried(world, &setup) {
            return Err(not_carried("board", what));
        }
        if you.index() >= world.snake_count() {
            let (number, count) = (you.index() + 1, world.snake_count());
            return Err(RequestError::new(
                "you",
                format_args!("there is no snake {number}; choose from 1 to {count}"),
            ));
        }
        if world.snake(you).is_vacant() {
            return Err(not_carried("you", "a vacant seat"));
        }
        let size = rules.size();
        let frame = setup
            .safe_area
            .into_iter()
            .flat_map(|safe| size.positions().filter(move |&at| !safe.contains(at)));
        let board = BoardState {
            height: size.height().into(),
            width: size.width().into(),
            snakes: world.living().map(|id| SnakeState::of(world, world.snake(id))).collect(),
            food: world.food().map(|(at, _)| point(size, at)).collect(),
            hazards: frame.chain(setup.hazards).map(|at| point(size, at)).collect(),
        };
        let you = SnakeState::of(world, world.snake(you));
        Ok(Self { game, turn: world.tick(), board, you, unread: Assumptions::default() })
    }

    /// As [`from_world`](Self::from_world), for the tick at which a playback stands. A game from
    /// [a log](super::read_log) keeps its ruleset, map, ids and names.
    ///
    /// # Errors
    ///
    /// As `from_world`, and if the game has a twist.
    pub fn from_playback(playback: &Playback, you: SnakeId) -> Result<Self, RequestError> {
        let (replay, world) = (playback.replay(), playback.world());
        if let Some(twist) = replay.twists().first() {
            return Err(twist_not_carried(twist.tag()));
        }
        let mut request = Self::from_world(world, you)?;
        request.game = labels::game(replay).unwrap_or(request.game);
        let listed = world.living().zip(&mut request.board.snakes);
        for (id, snake) in listed.chain([(you, &mut request.you)]) {
            labels::restore(replay, id, snake);
        }
        Ok(request)
    }
}

fn what_is_not_carried(world: &World, setup: &Setup) -> Option<&'static str> {
    let has_walls =
        world.rules().walls().count() + setup.added_walls.len() > setup.removed_walls.len();
    let checks = [
        ("a wall", has_walls),
        ("a mark", !setup.marks.is_empty()),
        (
            "a body that has jumped",
            setup.snakes.iter().any(|it| it.death.is_none() && !it.jumps.is_empty()),
        ),
        ("an item", world.items().next().is_some()),
        // The frame of a royale game is read back from the hazards.
        (
            "hazards beside those of a shrinking field",
            world.rules().shrink_every().is_some() && !setup.hazards.is_empty(),
        ),
    ];
    checks.into_iter().find(|&(_, is_there)| is_there).map(|(what, _)| what)
}

impl SnakeState {
    fn of(world: &World, snake: Snake<'_>) -> Self {
        let name = format!("snake-{}", snake.id().index() + 1);
        let mut body = body_of(world, snake);
        // A world keeps a dead snake where it last stood, and a referee where its last move led.
        if let Some(death) = snake.death().filter(|death| death.cause() != Cause::Other) {
            body.rotate_right(1);
            body[0] = point(world.rules().size(), death.cell());
        }
        Self {
            id: name.clone(),
            name,
            health: snake.health().unwrap_or(0).into(),
            head: body.first().copied(),
            length: Some(snake.length()),
            body,
            latency: Some("0".into()),
            shout: Some(String::new()),
            squad: String::new(),
            customizations: Customizations::default(),
        }
    }
}

/// Its segments, with the stacked ones on the tail's cell.
pub(super) fn body_of(world: &World, snake: Snake<'_>) -> Vec<Point> {
    snake.body().map(|at| point(world.rules().size(), at)).collect()
}
