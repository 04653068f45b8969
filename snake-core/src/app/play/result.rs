//! How a game ended, in words.

use alloc::{format, string::String, vec::Vec};

use super::round::Round;
use crate::app::choices::flow::Flow;
use crate::app::choices::terms::Way;
use crate::app::context::Context;
use crate::app::text::names::printable;
use crate::app::text::{Language, Text};
use crate::app::view::stats::clock;
use crate::app::ways::{campaign, matches};
use crate::twist::{Cue, Ranking};
use crate::{Cause, Snake, SnakeId, Status};

#[derive(Clone, Copy, Debug)]
pub(super) struct GameResult {
    /// Its place among the records, from 0.
    pub(super) place: Option<usize>,
    /// Whether the player ended it, and not the rules.
    pub(super) by_player: bool,
    /// The stars, if it cleared a stage.
    pub(super) stars: Option<u8>,
    /// Whether it heads its table.
    pub(super) is_new_best: bool,
}

impl Round {
    /// What to call each snake that a person or a rival steers.
    pub(super) fn names(&self, context: &Context) -> Vec<String> {
        let (language, players) = (context.language(), self.players());
        let is_match = self.terms.way == Some(Way::Match);
        let rivals = [Text::FirstRival, Text::SecondRival, Text::ThirdRival];
        let name = |index: usize| match (
            index.checked_sub(players),
            &context.profile.settings.second_name,
        ) {
            (None, _) if is_match && index == 0 => printable(&context.player_name()),
            (None, Some(second)) if is_match => printable(second),
            (None, _) if players == 1 => language.text(Text::You),
            (None, _) => language.fill(Text::PlayerNumber, &[&(index + 1)]),
            (Some(rival), _) if is_match && rival < rivals.len() => language.text(rivals[rival]),
            (Some(rival), _) => language.fill(Text::RivalNumber, &[&(rival + 1)]),
        };
        (0..self.terms.seats(self.world())).map(name).collect()
    }

    pub(super) fn has_won(&self) -> bool {
        matches!(self.world().status(), Status::Won(winner) if winner.index() < self.players())
    }
}

impl GameResult {
    pub(super) fn celebrates(self, round: &Round) -> bool {
        let is_match_won =
            round.terms.match_winner().is_some_and(|winner| winner.index() < round.players());
        self.is_new_best || self.stars.is_some() || is_match_won
    }

    /// The sound of the result, if it is a good one.
    pub(super) fn cue(self, round: &Round) -> Option<Cue> {
        let is_match = round.terms.way == Some(Way::Match) && !self.by_player;
        let winner = matches::round_winner(round.world()).filter(|_| is_match);
        if self.stars.is_some() {
            Some(Cue::Victory)
        } else if self.is_new_best {
            Some(Cue::Record)
        } else {
            let takes_round = winner.is_some_and(|winner| winner.index() < round.players());
            (takes_round || round.has_won()).then_some(Cue::Victory)
        }
    }

    pub(super) fn heading(self, round: &Round, context: &Context) -> String {
        let (language, names, world) = (context.language(), round.names(context), round.world());
        // A snake that a twist has added plays for the first.
        let naming =
            |text, id: SnakeId| language.fill(text, &[names.get(id.index()).unwrap_or(&names[0])]);
        let is_match = round.terms.way == Some(Way::Match) && !self.by_player;
        match world.status() {
            _ if self.stars.is_some() => language.text(Text::StageCleared),
            _ if let Some(winner) = round.terms.match_winner() => naming(Text::WinsMatch, winner),
            _ if is_match && let Some(winner) = matches::round_winner(world) => {
                naming(Text::TakesRound, winner)
            }
            Status::Won(winner)
                if round.players() == 1 && !(1..names.len()).contains(&winner.index()) =>
            {
                language.text(Text::YouWin)
            }
            Status::Won(winner) => naming(Text::Wins, winner),
            Status::Draw if names.len() > 1 => language.text(Text::Draw),
            // The originals keep their own words.
            _ if self.is_new_best && !Flow::of(round.terms.mode()).is_original => {
                language.text(Text::NewBest)
            }
            _ => language.text(Text::GameOver),
        }
    }

    pub(super) fn sentences(self, round: &Round, context: &Context) -> Vec<String> {
        let language = context.language();
        if round.terms.way == Some(Way::Match) && !self.by_player {
            return match_sentences(round, context);
        }
        let standing = match self.place {
            _ if !round.is_ranked() => Some(language.text(Text::Unranked)),
            _ if self.is_new_best => Some(language.text(Text::NewBest))
                .filter(|line| *line != self.heading(round, context)),
            place => place.map(|index| language.fill(Text::Placed, &[&(index + 1)])),
        };
        let figure = match round.terms.ranking == Ranking::Time && round.has_won() {
            true => Some(format!("{} {}", language.text(Text::Time), clock(round.time))),
            false if round.world().rules().is_constrictor() => {
                Some(format!("{} {}", language.text(Text::Survived), round.world().tick()))
            }
            false => (round.players() == 1)
                .then(|| format!("{} {}", language.text(Text::Score), round.score())),
        };
        let stars =
            self.stars.map(|stars| language.fill(Text::Stars, &[&campaign::stars_text(stars)]));
        let shared = context
            .shared_result
            .clone()
            .filter(|_| round.terms.daily.is_some() && round.is_ranked());
        [self.cause(round, language), stars, figure, standing, shared]
            .into_iter()
            .flatten()
            .collect()
    }

    fn cause(self, round: &Round, language: Language) -> Option<String> {
        if self.by_player {
            return Some(language.text(Text::LeftByPlayer));
        }
        if round.game.is_recording_full() {
            return Some(language.text(Text::RecordingFull));
        }
        let death = round.world().snake(SnakeId::FIRST).death().filter(|_| round.players() == 1)?;
        if let Some(words) = round.game.explain_death(death) {
            return Some(language.phrase(&words));
        }
        let is_alive = |snake| round.world().snake(snake).is_alive();
        Some(language.text(match death.cause() {
            Cause::Wall => Text::HitWall,
            Cause::OwnBody => Text::BitItself,
            Cause::OtherBody => Text::HitOther,
            Cause::HeadOn if death.by().is_some_and(is_alive) => Text::HeadOn,
            Cause::HeadOn => Text::EvenHeadOn,
            Cause::Starvation => Text::Starved,
            Cause::Hazard => Text::Worn,
            Cause::Other => return None,
        }))
    }
}

/// How each snake died, and the tally.
fn match_sentences(round: &Round, context: &Context) -> Vec<String> {
    let (language, names) = (context.language(), round.names(context));
    let snakes = || round.world().snakes().zip(&names);
    let fate = |(snake, name): (Snake, &String)| {
        let death = snake.death()?;
        let killer = death.by().and_then(|by| names.get(by.index())).unwrap_or(name);
        let text = match death.cause() {
            Cause::Wall => Text::NamedHitWall,
            Cause::OwnBody => Text::NamedBitItself,
            Cause::OtherBody => Text::NamedHitOther,
            Cause::HeadOn => Text::NamedHeadOn,
            _ => Text::NamedOut,
        };
        Some(language.fill(text, &[name, killer]))
    };
    // Two to a line, so that no line wraps between a name and its count.
    let tally =
        snakes().map(|(snake, name)| format!("{name}: {}", round.terms.rounds_won(snake.id())));
    let tally = tally.collect::<Vec<_>>();
    let is_by_length = !round.world().is_over() && round.world().living().count() > 1;
    let reason = is_by_length.then(|| language.text(Text::LongestTakesRound));
    snakes()
        .filter_map(fate)
        .chain(reason)
        .chain(tally.chunks(2).map(|pair| pair.join(", ")))
        .collect()
}
