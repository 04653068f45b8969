//! A game with a player's storage behind it.

use alloc::{collections::BTreeSet, format, string::String, vec::Vec};

use super::backlog::Backlog;
use super::named::{Named, Storage};
use super::saver::{Saver, Slots};
use crate::app::context::Options;
use crate::app::profile::Profile;
use crate::app::profile::loading::LoadError;
use crate::app::profile::request::{Request, Slot};
use crate::app::shell::App;
use crate::app::text::Text;
use crate::twist::Twists;

/// An [`App`] that keeps its settings, records and games in a [`Storage`] of yours.
///
/// Trouble with the storage never stops a game: it shows as a notice, and what failed is tried
/// again with the next change. Several may share one storage, as the tabs of a browser do.
/// With real files, use `desktop::Session`.
///
/// ```
/// use std::{collections::BTreeMap, convert::Infallible};
///
/// use snake_core::app::{Key, Options, Storage, StoredApp};
/// use snake_core::twist::Twists;
///
/// struct Memory<'a>(&'a mut BTreeMap<String, String>);
///
/// impl Storage for Memory<'_> {
///     type Error = Infallible;
///
///     fn names(&self) -> Result<Vec<String>, Infallible> {
///         Ok(self.0.keys().cloned().collect())
///     }
///     fn read(&self, name: &str) -> Result<Option<String>, Infallible> {
///         Ok(self.0.get(name).cloned())
///     }
///     fn write(&mut self, name: &str, text: &str) -> Result<(), Infallible> {
///         Ok(_ = self.0.insert(name.into(), text.into()))
///     }
///     fn remove(&mut self, name: &str) -> Result<(), Infallible> {
///         Ok(_ = self.0.remove(name))
///     }
/// }
///
/// let mut texts = BTreeMap::new();
/// let mut stored = StoredApp::open(Memory(&mut texts), Options::default(), &Twists::new());
/// // Play, start, and pause, which saves.
/// [Key::Enter, Key::Enter, Key::SPACE].into_iter().for_each(|key| stored.app_mut().press(key));
/// stored.sync();
/// drop(stored);
/// assert!(texts.contains_key("game.json"));
/// ```
pub struct StoredApp<S: Storage> {
    app: App,
    saver: Saver<Named<S>>,
    backlog: Backlog<Named<S>>,
    /// The ids of the records that this run has read or set.
    known_records: BTreeSet<String>,
    /// The settings as this run last found or stored them.
    settings: Option<String>,
    /// Whether the player knows that saving fails just now.
    has_warned: bool,
}

/// A text that did not load, with the reason.
type Problem = (Slot, String, LoadError);

impl<S: Storage> StoredApp<S> {
    /// Loads what `storage` holds, and shows the menu. It offers `own_twists` beside the built-in ones.
    pub fn open(storage: S, options: Options, own_twists: &Twists) -> Self {
        let (slots, mut profile) = (Named(storage), Profile::with_twists(own_twists));
        let read = |slot| slots.read(&slot).ok().flatten();
        let (settings, mut saved_game) = (read(Slot::Settings), read(Slot::SavedGame));
        let known_records = BTreeSet::from_iter(slots.ids(Slot::Record));
        let wanted = [Slot::Settings, Slot::SavedGame]
            .into_iter()
            .chain(slots.older_game_ids().into_iter().map(Slot::OlderGame))
            .chain(known_records.iter().cloned().map(Slot::Record));
        let problems = load(&slots, wanted, &mut profile);
        saved_game.take_if(|_| problems.iter().any(|(slot, ..)| *slot == Slot::SavedGame));

        let denial = slots.0.names().err();
        let mut stored = Self {
            app: App::new(options, profile),
            saver: Saver::new(slots, saved_game),
            backlog: Backlog::new(),
            known_records,
            settings,
            has_warned: denial.is_some(),
        };
        problems.into_iter().rev().for_each(|problem| stored.settle(problem));
        if let Some(error) = denial {
            stored.app.notify(&stored.app.language().fill(Text::CannotKeep, &[&error]));
        }
        stored
    }

    /// The game, to draw it.
    pub fn app(&self) -> &App {
        &self.app
    }

    /// The game, to pass on keys and time.
    pub fn app_mut(&mut self) -> &mut App {
        &mut self.app
    }

    /// Stores what the game has asked to store, and returns its other requests.
    /// Call it after whatever you tell the game.
    pub fn sync(&mut self) -> Vec<Request> {
        let (mut others, mut has_changes) = (Vec::new(), false);
        while let Some(request) = self.app.take_request() {
            let (slot, text) = match request {
                Request::Store(slot, text) => (slot, Some(text)),
                Request::Remove(slot) => (slot, None),
                other => {
                    others.push(other);
                    continue;
                }
            };
            if let Slot::Record(id) = &slot {
                self.known_records.insert(id.clone());
            }
            self.backlog.add(slot, text);
            has_changes = true;
        }
        if has_changes {
            self.flush();
        }
        others
    }

    /// Takes in the settings and records that another run has stored since this one last looked.
    /// Call it when the player comes back. Games in progress stay with the run that has them.
    pub fn catch_up(&mut self) {
        let slots = &self.saver.slots;
        let settings = slots.read(&Slot::Settings).ok().flatten();
        let has_new_settings = core::mem::replace(&mut self.settings, settings) != self.settings;
        let records = slots.ids(Slot::Record).into_iter();
        let records = records.filter(|id| self.known_records.insert(id.clone())).map(Slot::Record);
        let news = Vec::from_iter(records.chain(has_new_settings.then_some(Slot::Settings)));
        if !news.is_empty() {
            let problems = self.app.change_profile(|profile| load(slots, news, profile));
            problems.into_iter().for_each(|problem| self.settle(problem));
        }
    }

    fn flush(&mut self) {
        // A text that could not be removed does no harm.
        self.backlog.flush(&mut self.saver);
        self.settings = self.saver.slots.read(&Slot::Settings).ok().flatten();
        let failure = self.backlog.failure();
        if let Some((_, error)) = failure.filter(|_| !self.has_warned) {
            self.app.notify(&self.app.language().fill(Text::CannotKeep, &[error]));
        }
        self.has_warned = failure.is_some();
    }

    /// Makes sure that the text at fault is never overwritten, and says so.
    fn settle(&mut self, (slot, text, error): Problem) {
        let (language, name) = (self.app.language(), slot.name());
        let line = match &error {
            // If it is the newest saved game, the next save moves it among the older ones.
            LoadError::Twist(error) => language.resume_error(error),
            LoadError::Damaged { reason }
                if let Ok(aside) = self.saver.slots.set_aside(&slot, &text) =>
            {
                language.fill(Text::SetAside, &[&name, &aside, reason])
            }
            LoadError::Damaged { reason } => {
                self.saver.spared.push(slot);
                language.fill(Text::CannotRead, &[&format!("{name}: {reason}")])
            }
            LoadError::Newer => {
                self.saver.spared.push(slot);
                language.fill(Text::FromNewerRelease, &[&name])
            }
        };
        self.app.notify(&line);
    }
}

fn load<S: Slots>(
    slots: &S,
    wanted: impl IntoIterator<Item = Slot>,
    profile: &mut Profile,
) -> Vec<Problem> {
    let problem = |slot: Slot| {
        let text = slots.read(&slot).ok()??;
        let loaded = match &slot {
            Slot::Settings => profile.load_settings(&text),
            Slot::SavedGame => profile.load_saved_game(&text),
            Slot::OlderGame(id) => profile.load_older_game(id, &text),
            Slot::Record(id) | Slot::RecordReplay(id) => {
                let replay = slots.read(&Slot::RecordReplay(id.clone())).ok()?;
                profile.load_record(id, &text, &replay.unwrap_or_default())
            }
        };
        Some((slot, text, loaded.err()?))
    };
    wanted.into_iter().filter_map(problem).collect()
}

impl<S: Storage> core::fmt::Debug for StoredApp<S> {
    fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
        f.debug_struct("StoredApp").field("app", &self.app).finish_non_exhaustive()
    }
}
