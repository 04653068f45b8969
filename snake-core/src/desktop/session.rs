use std::hash::{BuildHasher, RandomState};
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::time::{SystemTime, UNIX_EPOCH};
use std::{env, format, vec::Vec};

use super::args::{CommonArgs, PlayArgs, system_language};
use super::error::Error;
use super::files::{check_writable, read_replay, write_replay};
use super::store::{Problem, Store};
use crate::app::{App, Date, Options, Profile, Recipe, Request, Text};

/// An [`App`] with the player's files behind it.
///
/// Trouble with those files never stops a game: it shows as a notice. Dropping a session saves
/// the game in progress, even in a panic. No file is changed before the first [`sync`](Self::sync),
/// so a frontend may still give up after it has checked its flags.
///
/// ```
/// use snake_core::app::Key;
/// use snake_core::desktop::{CommonArgs, PlayArgs, Session};
///
/// let folder = tempfile::tempdir()?;
/// let mut common = CommonArgs::default();
/// common.data_dir = Some(folder.path().into());
///
/// let mut session = Session::play(&common, &PlayArgs::default())?;
/// assert!(session.sync());
/// session.app_mut().press(Key::Char('q'));
/// assert!(!session.sync());
/// session.close()?;
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Session {
    app: App,
    store: Option<Store>,
    /// The files that did not load, until the first sync deals with them.
    problems: Option<Vec<Problem>>,
    record: Option<PathBuf>,
    record_error: Option<Error>,
    has_quit: bool,
}

impl Session {
    /// Opens the menu, or the game that the flags describe.
    ///
    /// # Errors
    ///
    /// If a file named by a flag cannot be used, or the flags do not fit together.
    pub fn play(common: &CommonArgs, play: &PlayArgs) -> Result<Self, Error> {
        let mut session = Self::open(common, play.seed, |profile| play.recipe(common, profile))?;
        if let Some(path) = &play.record {
            session.record_to(path)?;
        }
        if play.daily {
            session.app.play_daily();
        }
        Ok(session)
    }

    /// Opens the replay in `file`.
    ///
    /// # Errors
    ///
    /// If the file cannot be read, or the replay does not verify.
    pub fn watch(common: &CommonArgs, file: &Path) -> Result<Self, Error> {
        let replay = read_replay(file)?;
        replay.verify().map_err(|error| Error::at(file, error))?;
        let mut session = Self::open(common, None, |_| Ok(None))?;
        session.app.watch(replay);
        Ok(session)
    }

    /// Writes the replay of the last game played to `file`, as `--record` does.
    ///
    /// # Errors
    ///
    /// If the file could not be written.
    pub fn record_to(&mut self, file: &Path) -> Result<(), Error> {
        check_writable(file)
            .map_err(|error| Error::at(file, format!("cannot write the replay: {error}")))?;
        self.record = Some(file.into());
        Ok(())
    }

    /// The game, to draw it.
    pub fn app(&self) -> &App {
        &self.app
    }

    /// The game, to pass on keys and time.
    pub fn app_mut(&mut self) -> &mut App {
        &mut self.app
    }

    /// Carries out the game's requests, and tells whether it goes on.
    pub fn sync(&mut self) -> bool {
        if let Some(problems) = self.problems.take() {
            self.begin(problems);
        }
        self.app.set_date(today());
        while let Some(request) = self.app.take_request() {
            match request {
                Request::Store(slot, text) => self.keep(|store| store.write(&slot, text)),
                Request::Remove(slot) => self.keep(|store| store.remove(&slot)),
                Request::Played(replay) => {
                    self.record_error =
                        self.record.as_ref().and_then(|path| write_replay(path, &replay).err());
                    if let Some(error) = &self.record_error {
                        self.app.notify(&self.app.language().fill(Text::CannotRecord, &[error]));
                    }
                }
                Request::Quit => self.has_quit = true,
            }
        }
        !self.has_quit
    }

    /// Saves the game in progress, and ends the session.
    ///
    /// # Errors
    ///
    /// If the last replay for `--record` could not be written.
    pub fn close(mut self) -> Result<(), Error> {
        self.end();
        self.record_error.take().map_or(Ok(()), Err)
    }

    fn open(
        common: &CommonArgs,
        seed: Option<u64>,
        recipe: impl FnOnce(&Profile) -> Result<Option<Recipe>, Error>,
    ) -> Result<Self, Error> {
        let mut store = common.folder().map(Store::new);
        let (profile, problems) = store.as_mut().map(Store::load).unwrap_or_default();
        let recipe = recipe(&profile)?;
        let options = Options {
            entropy: RandomState::new().hash_one(()),
            seed,
            date: today(),
            locale: system_language(),
            language: common.lang,
            skin: common.skin,
            user: env::var("USER")
                .or_else(|_| env::var("USERNAME"))
                .ok()
                .filter(|user| !user.is_empty()),
        };
        let mut app = App::new(options, profile);
        if let Some(recipe) = recipe {
            app.play(&recipe)?;
        }
        let problems = Some(problems);
        Ok(Self { app, store, problems, record: None, record_error: None, has_quit: false })
    }

    fn begin(&mut self, problems: Vec<Problem>) {
        if let Some(store) = &mut self.store {
            for problem in problems {
                self.app.notify(&store.settle(problem, self.app.language()));
            }
        }
        self.keep(|store| store.prepare());
    }

    fn end(&mut self) {
        if self.problems.is_none() {
            self.app.quit();
            self.sync();
        }
    }

    fn keep(&mut self, change: impl FnOnce(&mut Store) -> io::Result<()>) {
        if let Err(error) = self.store.as_mut().map_or(Err(ErrorKind::NotFound.into()), change) {
            self.app.notify(&self.app.language().fill(Text::CannotStore, &[&error.kind()]));
        }
    }
}

impl Drop for Session {
    fn drop(&mut self) {
        self.end();
    }
}

impl std::fmt::Debug for Session {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Session").field("app", &self.app).finish_non_exhaustive()
    }
}

fn today() -> Date {
    Date::from_unix_seconds(
        SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default().as_secs(),
    )
}
