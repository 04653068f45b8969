use std::path::{Path, PathBuf};
use std::{boxed::Box, format};

use super::args::{Chosen, CommonArgs, PlayArgs};
use super::disk::clear_drafts;
use super::error::Error;
use super::folder::Folder;
use super::named_files::{check_replay_file, read_replay, write_new, write_replay};
use super::rivals::Rivals;
use super::together::args::{GuestArgs, HostArgs, JoinArgs};
use super::together::network::Sockets;
use crate::Replay;
use crate::app::{App, HostRequest, Message, Options, Profile};
use crate::level::LevelWarning;

/// An [`App`] as the flags describe it, over the player's [`Folder`].
///
/// Dropping a session saves the game in progress, even in a panic. No file is changed before the
/// first [`app_mut`](Self::app_mut) or [`sync`](Self::sync), so a frontend may still give up after it
/// has checked its flags.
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
#[derive(Debug)]
pub struct Session {
    app: App,
    folder: Option<Folder>,
    rivals: Rivals,
    sockets: Sockets,
    record: Option<PathBuf>,
    record_error: Option<Error>,
    has_begun: bool,
    has_quit: bool,
}

impl Session {
    /// Opens the menu, or the game that the flags describe.
    ///
    /// # Errors
    ///
    /// If a file named by a flag cannot be used, or the flags do not fit together.
    pub fn play(common: &CommonArgs, play: &PlayArgs) -> Result<Self, Error> {
        let profile = common.profile();
        let game = play.recipe(common, &profile)?;
        let mut session = Self::open(common, profile, |options| options.seed = play.seed);
        if let Some(Chosen { recipe, warnings, rivals }) = game {
            session.rivals = Rivals::new(rivals);
            session.app.play(&recipe).map_err(Error::new)?;
            session.warn(&warnings);
        }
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
        let mut session = Self::open(common, common.profile(), |_| ());
        session.app.watch(replay);
        Ok(session)
    }

    /// Opens a room, and its lobby.
    ///
    /// # Errors
    ///
    /// If a file or the socket cannot be used, or the flags do not fit together.
    pub fn host(common: &CommonArgs, host: &HostArgs) -> Result<Self, Error> {
        let profile = common.profile();
        let (plan, warnings) = host.plan(common, &profile)?;
        let sockets = Sockets { flags: host.clone(), ..Sockets::default() };
        let mut session = Self::for_room(common, profile, &host.guest, sockets)?;
        session.app.host(host.describes_game().then_some(plan)).map_err(Error::new)?;
        session.warn(&warnings);
        Ok(session)
    }

    /// Joins a room.
    ///
    /// # Errors
    ///
    /// If the file of `--record` cannot be written.
    pub fn join(common: &CommonArgs, join: &JoinArgs) -> Result<Self, Error> {
        let mut session =
            Self::for_room(common, common.profile(), &join.guest, Sockets::default())?;
        session.app.join(join.address.clone()).map_err(Error::new)?;
        Ok(session)
    }

    /// Offers *Play together* in the menu. In a room, another thread calls `wake` whenever a message
    /// has arrived, and a frontend that sleeps must then let its app advance.
    pub fn offer_network(&mut self, wake: impl Fn() + Send + Sync + 'static) {
        _ = self.sockets.wake.set(Box::new(wake));
        self.app.set_network(self.sockets.clone());
    }

    /// Writes the replay of the last game played to `file`, as `--record` does.
    ///
    /// # Errors
    ///
    /// If the file could not be written.
    pub fn record_to(&mut self, file: &Path) -> Result<(), Error> {
        check_replay_file(file)?;
        self.record = Some(file.into());
        Ok(())
    }

    /// The game, to draw it.
    pub fn app(&self) -> &App {
        &self.app
    }

    /// The game, to pass on keys and time.
    pub fn app_mut(&mut self) -> &mut App {
        self.begin();
        &mut self.app
    }

    /// Serves the rivals of `--rival`, writes any file that is due, and tells whether the game goes on.
    pub fn sync(&mut self) -> bool {
        self.begin();
        self.carry_out_requests();
        self.rivals.serve(&mut self.app);
        self.carry_out_requests();
        !self.has_quit
    }

    /// Saves the game in progress, and ends the session.
    ///
    /// # Errors
    ///
    /// If a game, a record, a setting or the last replay for `--record` could not be written.
    pub fn close(mut self) -> Result<(), Error> {
        self.end();
        let unwritten = self.app.unwritten().map(|problem| {
            let reason = format!("{problem}; {}", self.app.language().message(Message::NotStored));
            match &self.folder {
                Some(folder) => Error::at(&folder.path(problem.name()), reason),
                None => Error::new(reason),
            }
        });
        unwritten.or(self.record_error.take()).map_or(Ok(()), Err)
    }

    fn carry_out_requests(&mut self) {
        while let Some(request) = self.app.take_request() {
            match request {
                HostRequest::Played(replay) => {
                    self.rivals.end(Some(&replay));
                    self.record(&replay);
                }
                HostRequest::Download { name, text, .. } => {
                    let language = self.app.language();
                    self.app.notify(&match write_new(Path::new(&name), &text) {
                        Ok(path) => {
                            format!("{}{}", language.message(Message::Written), path.display())
                        }
                        Err(error) => format!("{}{error}", language.message(Message::Warning)),
                    });
                }
                request => self.has_quit |= matches!(request, HostRequest::Quit),
            }
        }
    }

    fn record(&mut self, replay: &Replay) {
        let Some(path) = &self.record else { return };
        self.record_error = write_replay(path, replay).err();
        let label = self.app.language().message(Message::CannotRecord);
        self.record_error.iter().for_each(|it| self.app.notify(&format!("{label}{it}")));
    }

    fn warn(&mut self, warnings: &[LevelWarning]) {
        let label = self.app.language().message(Message::Warning);
        warnings.iter().for_each(|warning| self.app.notify(&format!("{label}{warning}")));
    }

    fn for_room(
        common: &CommonArgs,
        profile: Profile,
        guest: &GuestArgs,
        sockets: Sockets,
    ) -> Result<Self, Error> {
        let mut session = Self::open(common, profile, |it| it.name.clone_from(&guest.name));
        guest.record.as_deref().map_or(Ok(()), |file| session.record_to(file))?;
        session.app.set_network(sockets.clone());
        session.sockets = sockets;
        Ok(session)
    }

    fn open(common: &CommonArgs, profile: Profile, adjust: impl FnOnce(&mut Options)) -> Self {
        let mut options = common.options();
        adjust(&mut options);
        let (app, folder) = (App::new(options, profile), common.folder());
        Self {
            app,
            folder,
            rivals: Rivals::default(),
            sockets: Sockets::default(),
            record: None,
            record_error: None,
            has_begun: false,
            has_quit: false,
        }
    }

    fn begin(&mut self) {
        if std::mem::replace(&mut self.has_begun, true) {
            return;
        }
        let record = self.record.as_deref().and_then(|path| std::path::absolute(path).ok());
        record.as_deref().and_then(Path::parent).map(clear_drafts);
        if let Some(Err(error)) = self.folder.as_ref().map(Folder::prepare) {
            let label = self.app.language().message(Message::Warning);
            let place = self.folder.as_ref().map(|folder| folder.path("")).unwrap_or_default();
            self.app
                .notify(&format!("{label}{}", Error::at(&place, format!("cannot save ({error})"))));
        }
    }

    fn end(&mut self) {
        // A session that was never played must not replace an earlier recording.
        if self.has_begun {
            self.app.quit();
            self.sync();
            self.rivals.end(None);
        }
    }
}

impl Drop for Session {
    fn drop(&mut self) {
        self.end();
    }
}
