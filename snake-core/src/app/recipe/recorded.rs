//! The recipe of a game that a replay holds.

use alloc::string::{String, ToString};
use alloc::vec::Vec;

use super::description::Recipe;
use super::difficulty::Difficulty;
use super::seats::{Seat, Seats};
use super::title::character;
use crate::replay::TwistId;
use crate::twist::{Phrase, Twist, Twists};
use crate::{Preset, Replay, Rules, Tag};

// The labels of a replay.
const LEVEL: &str = "level";
const DIFFICULTY: &str = "difficulty";
const PLAYERS: &str = "players";
const SEATS: &str = "seats";

impl Recipe {
    /// More games with these rules, and with those of the `known` twists that `ids` name.
    pub(crate) fn like(rules: &Rules, ids: &[TwistId], known: &Twists) -> Self {
        let twists = ids.iter().fold(Twists::new(), |twists, id| {
            match known.matching(core::slice::from_ref(id)) {
                Ok(found) => twists.with_all(&found),
                Err(_) => twists.with(Absent(id.clone())),
            }
        });
        Self { rules: Some(rules.clone()), twists, ..Self::default() }
    }

    /// What the labels of `replay` say, and else the likeliest.
    pub(crate) fn guess(replay: &Replay, known: &Twists) -> Self {
        let rules = replay.rules();
        let presets = || Preset::all().iter().copied();
        let is_alike = |preset: &Preset| character(&preset.rules()) == character(rules);
        let players = replay.label(PLAYERS).and_then(|count| count.parse().ok()).unwrap_or(1);
        Self {
            preset: presets().find(|it| it.rules() == *rules).or_else(|| presets().find(is_alike)),
            built_level: replay.label(LEVEL).map(|name| (name.into(), Vec::new())),
            difficulty: replay.label(DIFFICULTY).and_then(|it| it.parse().ok()).unwrap_or_default(),
            seats: Some(Seats::stored(players, replay.label(SEATS), rules)),
            ..Self::like(rules, replay.twists(), known)
        }
    }

    /// `replay`, with labels for what a take-over needs and could not guess.
    pub(crate) fn label(&self, replay: Replay) -> Replay {
        replay.with_labels(self.labels())
    }

    pub(super) fn labels(&self) -> impl Iterator<Item = (String, String)> + use<> {
        let (difficulty, (players, seats)) = (self.difficulty, self.seats().to_stored());
        let labels = [
            (LEVEL, self.level_name().map(String::from)),
            (DIFFICULTY, (difficulty != Difficulty::default()).then(|| difficulty.to_string())),
            (PLAYERS, (players != 1).then(|| players.to_string())),
            (SEATS, seats),
        ];
        labels.into_iter().filter_map(|(key, value)| Some((key.into(), value?)))
    }
}

impl Seats {
    /// The seats for `rules`, from the two values of [`Self::to_stored`].
    pub(crate) fn stored(players: usize, letters: Option<&str>, rules: &Rules) -> Self {
        let is_person = |index: usize| match letters {
            Some(letters) => letters.as_bytes().get(index) == Some(&b'p'),
            None => index < players.max(1),
        };
        let seat = |index| if is_person(index) { Seat::Person } else { Seat::Bot };
        (0..rules.snake_count()).map(seat).collect()
    }

    /// The number of people, and where they do not simply come first, `p` for each person and `b`
    /// for each other seat.
    pub(crate) fn to_stored(&self) -> (usize, Option<String>) {
        let players = self.people().count();
        let are_first = players > 0 && self.people().all(|snake| snake.index() < players);
        let letters = self.iter().map(|(_, seat)| if seat == Seat::Person { 'p' } else { 'b' });
        (players, (!are_first).then(|| letters.collect()))
    }
}

/// Stands for a twist that this program lacks, so that its game has a title but cannot be played.
#[derive(Clone)]
struct Absent(TwistId);

impl Twist for Absent {
    fn tag(&self) -> Tag {
        self.0.tag()
    }

    fn settings(&self) -> String {
        self.0.settings().into()
    }

    fn check(&self, _: &Rules, _: &[Tag]) -> Result<(), Phrase> {
        Err(Phrase::new("this program does not have it").with_chinese("本程序没有这个玩法"))
    }
}
