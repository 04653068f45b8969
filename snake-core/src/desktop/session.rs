use std::hash::{BuildHasher, RandomState};
use std::path::{Path, PathBuf};
use std::time::{SystemTime, UNIX_EPOCH};
use std::{env, format, string::String, vec::Vec};

use super::args::{CommonArgs, PlayArgs};
use super::disk::{check_writable, clear_drafts};
use super::error::Error;
use super::loading::{Loaded, Problem};
use super::locale::system_language;
use super::named_files::{read_replay, write_replay};
use super::saving::Files;
use crate::app::{App, Backlog, Date, Host, Options, Profile, Recipe, Request, Saver, Slot, Text};

const NO_HOME: &str = "there is no home folder";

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
    saver: Option<Saver<Files>>,
    backlog: Backlog<Files>,
    /// The files that did not load, until the first sync deals with them.
    problems: Option<Vec<Problem>>,
    record: Option<PathBuf>,
    record_error: Option<Error>,
    /// Trouble with the player's files that no later write can mend.
    store_error: Option<Error>,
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
        let mut has_requests = false;
        while let Some(request) = self.app.take_request() {
            has_requests = true;
            match request {
                Request::Store(slot, text) => self.change(slot, Some(text)),
                Request::Remove(slot) => self.change(slot, None),
                Request::Played(replay) => {
                    self.record_error =
                        self.record.as_ref().and_then(|path| write_replay(path, &replay).err());
                    if let Some(error) = &self.record_error {
                        self.app.notify(&self.app.language().fill(Text::CannotRecord, &[error]));
                    }
                }
                Request::Quit => self.has_quit = true,
                // Only a browser asks for these.
                Request::Download { .. } | Request::ChooseReplay => {}
            }
        }
        if has_requests {
            self.flush();
        }
        !self.has_quit
    }

    /// Saves the game in progress, and ends the session.
    ///
    /// # Errors
    ///
    /// If a game, a record, a setting or the last replay for `--record` could not be written.
    pub fn close(mut self) -> Result<(), Error> {
        self.end();
        let language = self.app.language();
        let unwritten =
            self.backlog.failure().zip(self.saver.as_ref()).map(|((slot, error), saver)| {
                Error::at(&saver.slots.folder.path(slot), language.fill(Text::NotStored, &[error]))
            });
        unwritten.or(self.record_error.take()).or(self.store_error.take()).map_or(Ok(()), Err)
    }

    #[cfg(test)]
    pub(super) fn has_unwritten(&self) -> bool {
        self.backlog.failure().is_some()
    }

    fn open(
        common: &CommonArgs,
        seed: Option<u64>,
        recipe: impl FnOnce(&Profile) -> Result<Option<Recipe>, Error>,
    ) -> Result<Self, Error> {
        let folder = common.folder();
        let mut loaded = Loaded::of(folder.as_ref(), &common.twists);
        let saver = folder.map(|folder| Saver::of(folder, &mut loaded));
        let recipe = recipe(&loaded.profile)?;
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
            host: Host::Desktop,
        };
        let mut app = App::new(options, loaded.profile);
        if let Some(recipe) = recipe {
            app.play(&recipe)?;
        }
        Ok(Self {
            app,
            saver,
            backlog: Backlog::new(),
            problems: Some(loaded.problems),
            record: None,
            record_error: None,
            store_error: None,
            has_quit: false,
        })
    }

    fn begin(&mut self, problems: Vec<Problem>) {
        let language = self.app.language();
        let record = self.record.as_deref().and_then(|path| std::path::absolute(path).ok());
        record.as_deref().and_then(Path::parent).map(clear_drafts);
        let Some(saver) = &mut self.saver else {
            return self.app.notify(&language.fill(Text::CannotStore, &[&NO_HOME]));
        };
        // The latest notice shows first.
        for problem in problems.into_iter().rev() {
            self.app.notify(&saver.settle(problem, language));
        }
        if let Err(error) = saver.slots.prepare() {
            self.app.notify(&language.fill(Text::CannotStore, &[&error]));
        }
    }

    fn end(&mut self) {
        if self.problems.is_none() {
            self.app.quit();
            self.sync();
        }
    }

    fn change(&mut self, slot: Slot, text: Option<String>) {
        match self.saver {
            Some(_) => self.backlog.add(slot, text),
            None => {
                let lost = self.app.language().fill(Text::NotStored, &[&NO_HOME]);
                self.store_error = Some(Error::new(lost));
            }
        }
    }

    fn flush(&mut self) {
        let (language, Some(saver)) = (self.app.language(), &mut self.saver) else { return };
        for (slot, error) in self.backlog.flush(saver) {
            let line = language
                .fill(Text::CannotRemove, &[&Error::at(&saver.slots.folder.path(&slot), error)]);
            self.app.notify(&line);
            self.store_error = Some(Error::new(line));
        }
        if let Some((_, error)) = self.backlog.failure() {
            self.app.notify(&language.fill(Text::CannotStore, &[error]));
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
