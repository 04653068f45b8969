//! The games in progress.

use alloc::{string::String, sync::Arc, vec::Vec};

use super::changes::Change;
use super::layouts;
use super::problem::Fault;
use super::progress::{Hands, Progress};
use super::store::Store;
use super::tables::TableKey;
use crate::app::recipe::description::Way;
use crate::app::ways::recognition::is_genuine;
use crate::twist::{Game, ResumeError, Twists};
use crate::{Replay, World};

const MOST_KEPT: usize = 10;

#[derive(Debug)]
pub(crate) struct SavedGame {
    pub(super) text: String,
    pub(crate) progress: Progress,
    pub(crate) replay: Replay,
    pub(crate) world: World,
    /// `None` if a twist has been corrected since, so that it cannot go on.
    pub(crate) game: Option<Game>,
}

impl SavedGame {
    pub(crate) fn new(progress: Progress, game: &Game) -> Self {
        let (replay, world) = (game.replay(), game.world().clone());
        let text = layouts::write_save(&progress, progress.score(&world), &replay);
        Self { text, progress, replay, world, game: Some(game.clone()) }
    }

    pub(super) fn read(text: String, known: &Twists) -> Result<Self, Fault> {
        let (progress, replay) = layouts::read_save(&text, known)?;
        let (world, game) = match Game::resume(&replay, known) {
            Ok(game) => (game.world().clone(), Some(game)),
            Err(error) => match (replay.verify().map_err(Fault::damaged)?, error) {
                (world, ResumeError::Revised(_)) => (world, None),
                (_, error) => return Err(Fault::Twist(error)),
            },
        };
        if world.is_over() {
            return Err(Fault::damaged("the game in it has ended"));
        } else if !is_genuine(&progress.recipe, replay.seed()) {
            return Err(Fault::damaged("its replay is of another game"));
        }
        Ok(Self { text, progress, replay, world, game })
    }

    pub(crate) fn score(&self) -> u32 {
        self.progress.score(&self.world)
    }

    /// Whether `later` is this game, as far as it had come or further.
    pub(super) fn leads_to(&self, later: &Self) -> bool {
        let key = |game: &Self| {
            let Progress { recipe, tally, ghost, is_late, .. } = &game.progress;
            (TableKey::of(recipe, *is_late), tally.clone(), ghost.clone())
        };
        self.replay.is_beginning_of(&later.replay) && key(self) == key(later)
    }

    /// The lower, the less its player would miss it. `None` is for a game with something in it.
    fn emptiness(&self) -> Option<(bool, bool, u64)> {
        let Progress { recipe, tally, hands, .. } = &self.progress;
        match hands {
            Hands::Bot => Some((false, false, 0)),
            _ if self.score() > 0 || !tally.is_empty() => None,
            _ => Some((true, recipe.way != Way::Free, self.replay.ticks())),
        }
    }
}

/// The newest comes first.
#[derive(Default)]
pub(super) struct Saves(pub(super) Vec<Arc<SavedGame>>);

impl Saves {
    /// Takes in the games as they are stored now, each once.
    pub(super) fn scan(&mut self, store: &mut Store, known: &Twists) {
        let before = core::mem::take(&mut self.0);
        for (name, text) in store.saved_games() {
            let same = before.iter().find(|game| game.text == text).cloned();
            match same.map_or_else(|| SavedGame::read(text, known).map(Arc::new), Ok) {
                Ok(game) => self.0.push(game),
                Err(fault) => store.complain(&name, fault),
            }
        }
        for index in (0..self.0.len()).rev() {
            let game = &self.0[index];
            let others = self.0.iter().filter(|other| !Arc::ptr_eq(other, game));
            let mut alike = others.filter(|other| other.progress.hands == game.progress.hands);
            if alike.any(|other| game.leads_to(other)) {
                store.queue(Change::Delete(self.0.remove(index).text.clone()));
            }
        }
    }

    /// Makes `game` the newest, in place of its `earlier` state.
    pub(super) fn put(
        &mut self,
        game: Arc<SavedGame>,
        earlier: Option<&SavedGame>,
        store: &mut Store,
    ) {
        let (text, earlier) = (game.text.clone(), earlier.map(|earlier| earlier.text.clone()));
        self.0.retain(|other| other.text != text && Some(&other.text) != earlier.as_ref());
        self.0.insert(0, game);
        store.change(Change::Save { text, earlier });
    }

    /// Takes `game` off the list, and gives the text that the store knows it by.
    pub(super) fn take(&mut self, game: &SavedGame) -> String {
        self.0.retain(|other| other.text != game.text);
        game.text.clone()
    }

    /// The game that has to end because there are too many: the emptiest, or else the oldest.
    pub(super) fn surplus(&self) -> Option<&Arc<SavedGame>> {
        let empty = self.0.iter().rev().filter_map(|game| Some((game.emptiness()?, game)));
        let emptiest = empty.min_by_key(|&(emptiness, _)| emptiness).map(|(_, game)| game);
        emptiest.or(self.0.last()).filter(|_| self.0.len() > MOST_KEPT)
    }
}
