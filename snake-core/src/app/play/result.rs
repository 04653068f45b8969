//! How a game ended, in words.

use alloc::{format, string::String, string::ToString, vec::Vec};
use core::{cmp::Ordering, time::Duration};

use super::round::Round;
use crate::app::clock::clock;
use crate::app::context::Context;
use crate::app::profile::record::scorer;
use crate::app::text::{Language, Text};
use crate::app::view::notes;
use crate::app::ways::{campaign, matches};
use crate::twist::Cue;
use crate::{Cause, Death, Snake, SnakeId, Status};

#[derive(Clone, Copy, Debug)]
pub(super) struct GameResult {
    /// Its place among the records, from 0.
    pub(super) place: Option<usize>,
    /// Whether the player ended it, and not the rules.
    pub(super) by_player: bool,
    /// The stars, if it cleared a stage.
    pub(super) stars: Option<u8>,
    /// The time, if it reached a goal that is ranked so.
    pub(super) time: Option<Duration>,
    /// How it did against a ghost.
    pub(super) race: Option<Ordering>,
}

impl GameResult {
    pub(super) fn is_new_best(self) -> bool {
        self.place == Some(0)
    }

    pub(super) fn celebrates(self, round: &Round) -> bool {
        let is_match_won =
            round.progress.tally.winner().is_some_and(|it| round.seats.is_person(it));
        self.is_new_best() || self.stars.is_some() || is_match_won
    }

    /// The sound of the result, if it is a good one.
    pub(super) fn cue(self, round: &Round) -> Option<Cue> {
        let is_match = round.is_match() && !self.by_player;
        let winner = matches::round_winner(round.world()).filter(|_| is_match);
        if self.stars.is_some() {
            Some(Cue::Victory)
        } else if self.is_new_best() {
            Some(Cue::Record)
        } else {
            let takes_round = winner.is_some_and(|winner| round.seats.is_person(winner));
            (takes_round || round.has_won()).then_some(Cue::Victory)
        }
    }

    pub(super) fn heading(self, round: &Round, context: &Context) -> String {
        let (language, names, world) = (context.language(), round.names(context), round.world());
        let naming =
            |text, id: SnakeId| language.fill(text, &[&names[round.seats.owner(id).index()]]);
        let is_match = round.is_match() && !self.by_player;
        match world.status() {
            _ if self.stars.is_some() => language.text(Text::StageCleared),
            _ if let Some(winner) = round.progress.tally.winner() => {
                naming(Text::WinsMatch, winner)
            }
            _ if is_match && let Some(winner) = matches::round_winner(world) => {
                naming(Text::TakesRound, winner)
            }
            Status::Won(_) if round.has_won() && round.seats.lone_person().is_some() => {
                language.text(Text::YouWin)
            }
            Status::Won(winner) => naming(Text::Wins, winner),
            Status::Draw if names.len() > 1 => language.text(Text::Draw),
            // The originals keep their own words.
            _ if self.is_new_best() && !round.flow.is_original => language.text(Text::NewBest),
            _ => language.text(Text::GameOver),
        }
    }

    pub(super) fn sentences(self, round: &Round, context: &Context) -> Vec<String> {
        let language = context.language();
        if round.is_match() {
            let ended = self.by_player.then(|| language.text(Text::LeftByPlayer));
            return ended
                .into_iter()
                .chain(match_sentences(round, self.by_player, context))
                .collect();
        }
        let standing = match self.place {
            _ if round.seats.has_outsider() => Some(language.text(Text::UnrankedRival)),
            _ if !round.is_ranked() => Some(language.text(Text::Unranked)),
            Some(0) => {
                Some(language.text(Text::NewBest)).filter(|it| *it != self.heading(round, context))
            }
            place => place.map(|index| language.fill(Text::Placed, &[&(index + 1)])),
        };
        let figure = self.figure(round, language);
        let figure = match scorer(round.recipe(), round.world()) {
            Some(_) if round.seats.lone_person().is_some() => Some(figure),
            // Among several people, a result is that of one of them.
            scorer => {
                scorer.filter(|_| self.place.is_some() || self.time.is_some()).map(|scorer| {
                    language.fill(Text::PlayHint, &[&round.names(context)[scorer.index()], &figure])
                })
            }
        };
        let race = round.race.as_ref().zip(self.race).map(|(race, it)| race.verdict(it, context));
        [self.cause(round, language), figure, race, standing].into_iter().flatten().collect()
    }

    /// The result in a few words, unless the game had help.
    pub(super) fn summary(self, round: &Round, context: &Context) -> Option<String> {
        let figure = self.figure(round, context.language());
        round.is_ranked().then(|| match self.stars {
            Some(stars) => format!("{} {figure}", campaign::stars(stars)),
            None if round.is_match() => round.progress.tally.to_string(),
            None => figure,
        })
    }

    fn figure(self, round: &Round, language: Language) -> String {
        match self.time {
            Some(time) => format!("{} {}", language.text(Text::Time), clock(time)),
            None if round.world().rules().is_constrictor() => {
                format!("{} {}", language.text(Text::Survived), round.world().tick())
            }
            None => format!("{} {}", language.text(Text::Score), round.score()),
        }
    }

    fn cause(self, round: &Round, language: Language) -> Option<String> {
        if self.by_player {
            return Some(language.text(Text::LeftByPlayer));
        }
        if round.game.is_recording_full() {
            return Some(language.text(Text::RecordingFull));
        }
        cause_of(round.world().snake(round.seats.lone_person()?).death()?, round, language)
    }
}

/// How a person who plays alone has died.
pub(super) fn cause_of(death: Death, round: &Round, language: Language) -> Option<String> {
    if let Some(words) = round.game.explain_death(death) {
        return Some(language.phrase(&words));
    }
    notes::cause_of(death, round.world()).map(|text| language.text(text))
}

/// How each snake died, and the tally.
fn match_sentences(round: &Round, by_player: bool, context: &Context) -> Vec<String> {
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
    let tally = snakes()
        .map(|(snake, name)| format!("{name}: {}", round.progress.tally.won_by(snake.id())));
    let tally = tally.collect::<Vec<_>>();
    let is_by_length = !by_player && !round.world().is_over() && round.world().living().count() > 1;
    let reason = is_by_length.then(|| language.text(Text::LongestTakesRound));
    snakes()
        .filter_map(fate)
        .chain(reason)
        .chain([language.text(Text::RoundsWon)])
        .chain(tally.chunks(2).map(|pair| pair.join(", ")))
        .collect()
}
