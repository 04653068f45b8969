//! Whoever a flag names to steer a snake.

use std::time::Duration;

use super::server::Server;
use crate::bot::{Bots, NamedBot};
use crate::desktop::error::Error;

/// A bot of this program, or a Battlesnake server.
#[derive(Clone, Debug)]
pub enum Player {
    /// One of this program.
    Bot(NamedBot),
    /// One behind a URL.
    Server(Server),
}

impl Player {
    /// The time for a move that the official program allows.
    pub const USUAL_TIMEOUT: Duration = Duration::from_millis(500);

    /// Reads the value of `--timeout`.
    ///
    /// # Errors
    ///
    /// If it is not a number of milliseconds from 1 to an hour.
    pub fn parse_timeout(text: &str) -> Result<Duration, Error> {
        let millis = text.trim().parse().ok().filter(|millis| (1..=3_600_000).contains(millis));
        millis
            .map(Duration::from_millis)
            .ok_or_else(|| Error::new("write a number of milliseconds from 1 to 3600000"))
    }

    /// The bot of this name, or the server at this URL, which gets `timeout` for each move.
    ///
    /// # Errors
    ///
    /// If there is no such bot, or the server cannot be reached.
    pub fn find(name_or_url: &str, bots: &Bots, timeout: Duration) -> Result<Self, Error> {
        match bots.find(name_or_url) {
            Ok(bot) => Ok(Self::Bot(bot)),
            Err(_) if name_or_url.contains(':') => {
                Server::connect(name_or_url, timeout).map(Self::Server)
            }
            Err(error) => {
                Err(Error::new(format_args!("{error}, or a URL such as http://127.0.0.1:8000")))
            }
        }
    }

    /// The bot's name, or the server's URL.
    pub fn name(&self) -> &str {
        match self {
            Self::Bot(bot) => bot.name(),
            Self::Server(server) => server.name(),
        }
    }

    /// Whether it is behind a URL, and so can play only Battlesnake.
    pub fn is_server(&self) -> bool {
        matches!(self, Self::Server(_))
    }
}
