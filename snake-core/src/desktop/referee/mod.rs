//! Asks players for their moves, all at once and each on a thread of its own.

mod player;
mod server;
mod worker;

use std::hash::{BuildHasher, RandomState};
use std::sync::mpsc::{self, Receiver, Sender, TryRecvError};
use std::sync::{Arc, Mutex};
use std::thread::{self, JoinHandle};
use std::time::Duration;
use std::{fmt, format, string::String, string::ToString, vec::Vec};

pub use self::player::Player;
pub use self::server::{Fault, Server};
pub use self::worker::Answer;
use self::worker::{Call, Heading, News, Worker, work};
use super::error::Error;
use crate::battlesnake::{Customizations, GameInfo, Request};
use crate::twist::Game;
use crate::{BySnake, SnakeId};

/// Calls the players of one game as the official Battlesnake program does. Dropping it waits until
/// the servers have had their last calls.
///
/// ```
/// use snake_core::desktop::{Player, Referee};
/// use snake_core::twist::{Game, Twists};
/// use snake_core::{Input, Rules, SnakeId, bot::BotKind};
///
/// let mut game = Game::new(Rules::classic(), 0, &Twists::new())?;
/// let greedy = Player::Bot(BotKind::Greedy.into());
/// let mut referee = Referee::start(&game, [(SnakeId::FIRST, greedy)])?;
/// while game.world().snake(SnakeId::FIRST).score() == 0 {
///     let moves = referee.moves(&game);
///     game.step(Input::from_iter(moves.iter().map(|it| (it.snake, it.direction))));
/// }
/// referee.end(&game);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Referee {
    lines: Vec<Line>,
    latencies: BySnake<Duration>,
}

/// The way to one player's thread.
struct Line {
    snake: SnakeId,
    worker: Arc<Mutex<Worker>>,
    calls: Sender<(Call, Arc<News>)>,
    replies: Receiver<Option<Answer>>,
    unanswered: usize,
    /// The thread of a server. That of a bot is never waited for, since no timeout can stop it.
    thread: Option<JoinHandle<()>>,
}

impl Referee {
    /// Seats the players, and tells them that the game starts.
    ///
    /// # Errors
    ///
    /// If one of them is a server, and the game has something that a request cannot carry.
    pub fn start<R>(
        game: &Game<R>,
        players: impl IntoIterator<Item = (SnakeId, Player)>,
    ) -> Result<Self, Error> {
        let (players, mut looks) = (Vec::from_iter(players), BySnake::<Customizations>::default());
        for (snake, player) in &players {
            if let Player::Server(server) = player {
                Self::check(game, server)?;
                looks[*snake].clone_from(&server.looks);
            }
        }
        let heading = Arc::new(Heading { id: new_game_id(), looks });
        let mut referee = Self { lines: Vec::new(), latencies: BySnake::default() };
        for (snake, player) in players {
            let ((calls, their_calls), (their_replies, replies)) =
                (mpsc::channel(), mpsc::channel());
            let is_server = player.is_server();
            let worker = Arc::new(Mutex::new(Worker::new(snake, player, heading.clone())));
            let theirs = worker.clone();
            let thread = thread::Builder::new()
                .spawn(move || work(&theirs, &their_calls, &their_replies))
                .map_err(Error::new)?;
            referee.lines.push(Line {
                snake,
                worker,
                calls,
                replies,
                unanswered: 0,
                thread: is_server.then_some(thread),
            });
        }
        referee.call(Call::Start, game, None);
        Ok(referee)
    }

    pub(super) fn check<R>(game: &Game<R>, server: &Server) -> Result<(), Error> {
        GameInfo::of(game.world().rules(), game.twists())
            .and_then(|_| {
                Request::from_world(
                    game.world(),
                    game.world().living().next().unwrap_or(SnakeId::FIRST),
                )
                .map(drop)
            })
            .map_err(|error| {
                Error::new(format!("{} cannot play this game: {}", server.name(), error.problem()))
            })
    }

    /// Asks each player whose snake lives for its move. [`poll`](Self::poll) has the answers.
    pub(super) fn ask<R>(&mut self, game: &Game<R>) {
        self.call(Call::Move, game, None);
    }

    /// Tells all players, the dead too, that the game has ended.
    pub fn end<R>(&mut self, game: &Game<R>) {
        self.call(Call::End, game, None);
    }

    /// Asks each player whose snake lives for its move, and waits until all have answered or are late.
    pub fn moves<R>(&mut self, game: &Game<R>) -> Vec<Answer> {
        self.wait();
        // This thread asks one of them itself. Waking another would cost as much as the call.
        let own = self.lines.iter().rfind(|line| game.world().snake(line.snake).is_alive());
        let Some((snake, worker)) = own.map(|line| (line.snake, line.worker.clone())) else {
            return Vec::new();
        };
        let news = self.call(Call::Move, game, Some(snake));
        let own = worker.lock().ok().and_then(|mut worker| worker.call(Call::Move, &news));
        own.iter().for_each(|answer| self.latencies[snake] = answer.latency);
        self.wait().into_iter().chain(own).collect()
    }

    fn wait(&mut self) -> Vec<Answer> {
        self.collect(|replies| replies.recv().map_err(TryRecvError::from))
    }

    /// The moves that have come in so far.
    pub(super) fn poll(&mut self) -> Vec<Answer> {
        self.collect(Receiver::try_recv)
    }

    /// Whether all calls had been answered by the last [`poll`](Self::poll).
    pub(super) fn is_idle(&self) -> bool {
        self.lines.iter().all(|line| line.unanswered == 0)
    }

    fn call<R>(&mut self, call: Call, game: &Game<R>, except: Option<SnakeId>) -> Arc<News> {
        let news = Arc::new(News { game: game.without_recording(), latencies: self.latencies });
        for line in self.lines.iter_mut().filter(|line| Some(line.snake) != except) {
            let is_called = call != Call::Move || game.world().snake(line.snake).is_alive();
            if is_called && line.calls.send((call, news.clone())).is_ok() {
                line.unanswered += 1;
            }
        }
        news
    }

    fn collect(
        &mut self,
        take: impl Fn(&Receiver<Option<Answer>>) -> Result<Option<Answer>, TryRecvError>,
    ) -> Vec<Answer> {
        let mut answers = Vec::new();
        for line in &mut self.lines {
            while line.unanswered > 0 {
                match take(&line.replies) {
                    Ok(reply) => answers.extend(reply),
                    Err(TryRecvError::Empty) => break,
                    // Its bot has panicked.
                    Err(TryRecvError::Disconnected) => {}
                }
                line.unanswered -= 1;
            }
        }
        answers.iter().for_each(|answer| self.latencies[answer.snake] = answer.latency);
        answers
    }
}

impl Drop for Referee {
    fn drop(&mut self) {
        let threads = Vec::from_iter(self.lines.drain(..).filter_map(|line| line.thread));
        threads.into_iter().for_each(|thread| _ = thread.join());
    }
}

impl fmt::Debug for Referee {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list().entries(self.lines.iter().map(|line| line.snake)).finish()
    }
}

/// Drawn afresh, so that it says nothing of the seed.
fn new_game_id() -> String {
    let [high, low] = [(); 2].map(|()| RandomState::new().hash_one(()));
    uuid::Builder::from_random_bytes((u128::from(high) << 64 | u128::from(low)).to_le_bytes())
        .into_uuid()
        .hyphenated()
        .to_string()
}
