//! The rivals that `--rival` names. They think on other threads, so the screen never waits for them.

use std::{format, vec::Vec};

use super::referee::{Player, Referee};
use crate::app::App;
use crate::twist::{Game, MaybeRecorded, Twists};
use crate::{Replay, SnakeId};

#[derive(Debug, Default)]
pub(super) struct Rivals {
    players: Vec<(SnakeId, Player)>,
    current: Option<Bout>,
    /// Those whose last calls are still on their way.
    ending: Vec<Referee>,
}

/// One game against them.
#[derive(Debug)]
struct Bout {
    referee: Referee,
    /// The game as it was when they were last asked.
    shown: Game<MaybeRecorded>,
}

impl Rivals {
    pub(super) fn new(players: Vec<(SnakeId, Player)>) -> Self {
        Self { players, ..Self::default() }
    }

    /// Passes on the moves that have come, and asks for the next.
    pub(super) fn serve(&mut self, app: &mut App) {
        self.ending.retain_mut(|referee| {
            referee.poll();
            !referee.is_idle()
        });
        self.ask(app);
        for answer in self.current.iter_mut().flat_map(|bout| bout.referee.poll()) {
            let player = self.players.iter().find(|(snake, _)| *snake == answer.snake);
            if let Some((fault, (_, player))) = answer.fault.zip(player) {
                app.notify(&format!("{}: {fault}", player.name()));
            }
            app.answer(answer.snake, answer.tick, answer.direction);
        }
        self.ask(app);
    }

    /// Tells them that their game is over, as `replay` shows it or else as they last saw it.
    pub(super) fn end(&mut self, replay: Option<&Replay>) {
        let Some(Bout { mut referee, shown }) = self.current.take() else { return };
        let last = replay.and_then(|it| Game::unrecorded(it.verify().ok()?, &Twists::new()).ok());
        referee.end(&last.unwrap_or(shown));
        self.ending.push(referee);
    }

    fn ask(&mut self, app: &mut App) {
        let Some(game) = app.game().filter(|_| app.awaited().next().is_some()) else { return };
        let (now, seen) = (game.world(), self.current.as_ref().map(|bout| bout.shown.world()));
        match seen.filter(|seen| seen.seed() == now.seed() && seen.tick() <= now.tick()) {
            Some(seen) if seen.tick() == now.tick() => return,
            Some(_) => {}
            None => {
                self.end(None);
                match Referee::start(game, self.players.clone()) {
                    Ok(referee) => {
                        self.current = Some(Bout { referee, shown: game.without_recording() })
                    }
                    Err(error) => return app.notify(&format!("{error}")),
                }
            }
        }
        if let Some(bout) = &mut self.current {
            bout.referee.ask(game);
            bout.shown = game.without_recording();
        }
    }
}
