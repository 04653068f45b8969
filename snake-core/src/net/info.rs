//! What a room plays, as far as a client needs to know.

use alloc::vec::Vec;

use serde::{Deserialize, Serialize};

use super::words::{Line, Words};
use crate::layouts::List;
use crate::twist::{LegendEntry, Phrase, Twists};
use crate::{Look, Preset, Rules};

const MOST_TWISTS: usize = 32;
const MOST_LEGEND: usize = 8;

/// How people take part.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Format {
    /// Rounds, until someone has won three.
    #[default]
    Match,
    /// One long game, which people enter and leave at will.
    OpenField,
}

/// What a room plays. Its texts are printable.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Info {
    pub(super) title: Words,
    pub(super) preset: Line<32>,
    pub(super) format: Format,
    pub(super) starts_with: Option<u8>,
    pub(super) most_players: u8,
    pub(super) twists: List<TwistInfo, MOST_TWISTS>,
}

impl Info {
    /// The name of the game.
    pub fn title(&self) -> Phrase {
        self.title.phrase()
    }

    /// The preset whose look it has.
    pub fn preset(&self) -> Option<Preset> {
        self.preset.as_str().parse().ok()
    }

    /// How people take part.
    pub fn format(&self) -> Format {
        self.format
    }

    /// The number of players with which it starts by itself.
    pub fn starts_with(&self) -> Option<usize> {
        self.starts_with.map(usize::from)
    }

    /// The most people who can play at once.
    pub fn most_players(&self) -> usize {
        self.most_players.into()
    }

    /// What its twists say of themselves. Their code stays with the host.
    pub fn twists(&self) -> &[TwistInfo] {
        &self.twists
    }
}

/// What a twist of the host tells a player.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct TwistInfo {
    title: Words,
    explanation: Words,
    legend: List<(Look, Words), MOST_LEGEND>,
}

impl TwistInfo {
    pub(super) fn of_all(twists: &Twists, rules: &Rules) -> List<Self, MOST_TWISTS> {
        let describe = |tag| {
            let legend = twists.legend(tag, rules).into_iter().take(MOST_LEGEND);
            Self {
                title: Words::new(&twists.title(tag).unwrap_or_default()),
                explanation: Words::new(&twists.explanation(tag).unwrap_or_default()),
                legend: legend.map(|entry| (entry.look, Words::new(&entry.meaning))).collect(),
            }
        };
        twists.ids().take(MOST_TWISTS).map(|id| describe(id.tag())).collect()
    }

    /// Its name.
    pub fn title(&self) -> Phrase {
        self.title.phrase()
    }

    /// One line on what it does.
    pub fn explanation(&self) -> Phrase {
        self.explanation.phrase()
    }

    /// The things that it may put on the field.
    pub fn legend(&self) -> Vec<LegendEntry> {
        self.legend.iter().map(|(look, words)| LegendEntry::new(*look, words.phrase())).collect()
    }
}
