//! The thread that waits for one player.

use std::string::{String, ToString};
use std::sync::Arc;
use std::sync::mpsc::{Receiver, Sender};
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
    pub(super) snake: SnakeId,
    pub(super) heading: Arc<Heading>,
    pub(super) calls: Receiver<(Call, Arc<News>)>,
    /// One for each call, which is `None` unless a move was asked for.
    pub(super) replies: Sender<Option<Answer>>,
}

impl Worker {
    pub(super) fn run(self, player: &Player) {
        let (mut crew, mut direction) = (Crew::new(), Direction::Up);
        let mut waiting = self.calls.iter();
        let mut next = waiting.next();
        while let Some((call, news)) = next {
            let (world, asked) = (news.game.world(), Instant::now());
            let later = self.calls.try_recv().ok();
            let reply = match (call, player) {
                // The game has gone on without this move.
                (Call::Move, _) if later.is_some() => None,
                (Call::Move, Player::Bot(_)) => {
                    crew.steer_game(&news.game, Input::default()).turn_of(self.snake).map(Ok)
                }
                (Call::Move, Player::Server(server)) => {
                    Some(self.request(server, &news).and_then(|it| server.ask(&it)))
                }
                (Call::Start, Player::Bot(bot)) => {
                    crew.seat(self.snake, bot.build(seed_for_bots(world.seed())));
                    None
                }
                (Call::End, Player::Bot(_)) => None,
                (_, Player::Server(server)) => {
                    let path = if call == Call::Start { "start" } else { "end" };
                    // A referee ignores these replies.
                    _ = self.request(server, &news).and_then(|request| server.post(path, &request));
                    None
                }
            };
            _ = self.replies.send(reply.map(|reply| {
                direction = *reply.as_ref().unwrap_or(&direction);
                let (snake, tick, latency) = (self.snake, world.tick(), asked.elapsed());
                Answer { snake, tick, direction, latency, fault: reply.err() }
            }));
            next = later.or_else(|| waiting.next());
        }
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
