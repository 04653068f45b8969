//! Makes the calls to one player.

use std::string::{String, ToString};
use std::sync::mpsc::{Receiver, Sender};
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use super::player::Player;
use super::server::{Fault, Server};
use crate::battlesnake::{Customizations, Request};
use crate::bot::{Crew, seed_for_bots};
use crate::twist::{Game, MaybeRecorded};
use crate::{BySnake, Direction, Input, SnakeId};

/// A player's move.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Answer {
    /// Its snake.
    pub snake: SnakeId,
    /// The tick of the world that it was shown.
    pub tick: u64,
    /// The move. After a fault it is the last good one, and at first up, as in the official program.
    pub direction: Direction,
    /// How long it took.
    pub latency: Duration,
    /// Why the player's own reply does not count, if it does not.
    pub fault: Option<Fault>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Call {
    Start,
    Move,
    End,
}

/// What all players are told at one moment.
pub(super) struct News {
    pub(super) game: Game<MaybeRecorded>,
    pub(super) latencies: BySnake<Duration>,
}

/// What the requests of one game have in common.
pub(super) struct Heading {
    pub(super) id: String,
    pub(super) looks: BySnake<Customizations>,
}

pub(super) struct Worker {
    snake: SnakeId,
    player: Player,
    heading: Arc<Heading>,
    crew: Crew,
    last_move: Direction,
}

/// A player's thread. Each call gets one reply.
pub(super) fn work(
    worker: &Mutex<Worker>,
    calls: &Receiver<(Call, Arc<News>)>,
    replies: &Sender<Option<Answer>>,
) {
    let mut next = calls.recv().ok();
    while let Some((call, news)) = next {
        let later = calls.try_recv().ok();
        // The game may have gone on without this move.
        let is_wanted = call != Call::Move || later.is_none();
        _ = replies
            .send(worker.lock().ok().filter(|_| is_wanted).and_then(|mut it| it.call(call, &news)));
        next = later.or_else(|| calls.recv().ok());
    }
}

impl Worker {
    pub(super) fn new(snake: SnakeId, player: Player, heading: Arc<Heading>) -> Self {
        Self { snake, player, heading, crew: Crew::new(), last_move: Direction::Up }
    }

    /// `None` unless it asks for a move.
    pub(super) fn call(&mut self, call: Call, news: &News) -> Option<Answer> {
        let (snake, world, asked) = (self.snake, news.game.world(), Instant::now());
        let reply = match (call, &self.player) {
            (Call::Move, Player::Bot(_)) => {
                Ok(self.crew.steer_game(&news.game, Input::default()).turn_of(snake)?)
            }
            (Call::Move, Player::Server(server)) => {
                self.request(server, news).and_then(|it| server.ask(&it))
            }
            (Call::Start, Player::Bot(bot)) => {
                self.crew.seat(snake, bot.build(seed_for_bots(world.seed())));
                return None;
            }
            (Call::End, Player::Bot(_)) => return None,
            (_, Player::Server(server)) => {
                let path = if call == Call::Start { "start" } else { "end" };
                // A referee ignores these replies.
                _ = self.request(server, news).and_then(|request| server.post(path, &request));
                return None;
            }
        };
        self.last_move = *reply.as_ref().unwrap_or(&self.last_move);
        let (tick, direction) = (world.tick(), self.last_move);
        Some(Answer { snake, tick, direction, latency: asked.elapsed(), fault: reply.err() })
    }

    fn request(&self, server: &Server, news: &News) -> Result<Request, Fault> {
        let world = news.game.world();
        let request = Request::from_world(world, self.snake);
        let mut request = request.map_err(|error| Fault::Broken(error.to_string()))?;
        request.game.id.clone_from(&self.heading.id);
        request.game.timeout = server.timeout.as_millis().try_into().unwrap_or(u32::MAX);
        let listed = world.living().zip(&mut request.board.snakes);
        for (id, snake) in listed.chain([(self.snake, &mut request.you)]) {
            snake.latency = Some(news.latencies[id].as_millis().to_string());
            snake.customizations.clone_from(&self.heading.looks[id]);
        }
        Ok(request)
    }
}
