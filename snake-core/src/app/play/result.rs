//! How a game ended, in words.

use alloc::{format, string::String, vec::Vec};

use super::round::Round;
use crate::app::text::{Language, Text};
use crate::app::view::stats::snake_name;
use crate::death::Cause;
use crate::snake_id::SnakeId;
use crate::status::Status;

#[derive(Clone, Copy, Debug)]
pub(super) struct GameResult {
    /// Its place among the records, from 0.
    pub(super) place: Option<usize>,
    /// Whether the player ended it, and not the rules.
    pub(super) by_player: bool,
}

impl GameResult {
    pub(super) fn heading(round: &Round, language: Language) -> String {
        match round.world().status() {
            Status::Won(SnakeId::FIRST) if round.players() == 1 => language.text(Text::YouWin),
            Status::Won(winner) => {
                language.fill(Text::Wins, &[&snake_name(winner, round.players(), language)])
            }
            Status::Draw => language.text(Text::Draw),
            _ => language.text(Text::GameOver),
        }
    }

    pub(super) fn sentences(self, round: &Round, language: Language) -> Vec<String> {
        let standing = match self.place {
            _ if !round.is_ranked() => Some(language.text(Text::Unranked)),
            _ if round.score() == 0 => None,
            Some(0) => Some(language.text(Text::NewBest)),
            place => place.map(|index| language.fill(Text::Placed, &[&(index + 1)])),
        };
        let score = (round.players() == 1)
            .then(|| format!("{} {}", language.text(Text::Score), round.score()));
        [self.cause(round).map(|cause| language.text(cause)), score, standing]
            .into_iter()
            .flatten()
            .collect()
    }

    fn cause(self, round: &Round) -> Option<Text> {
        if self.by_player {
            return Some(Text::LeftByPlayer);
        }
        if round.recorder.is_full() {
            return Some(Text::RecordingFull);
        }
        let death = round.world().snake(SnakeId::FIRST).death().filter(|_| round.players() == 1)?;
        Some(match death.cause() {
            Cause::Wall => Text::HitWall,
            Cause::OwnBody => Text::BitItself,
            Cause::OtherBody => Text::HitOther,
            Cause::HeadOn => Text::HeadOn,
            Cause::Starvation => Text::Starved,
            Cause::Hazard => Text::Worn,
            Cause::Other => return None,
        })
    }
}
