//! What comes out of the game: frames, sounds and requests.

use alloc::string::String;

use super::stack::App;
use crate::app::options::Audio;
use crate::app::profile::problem::Problem;
use crate::app::request::HostRequest;
use crate::app::text::Language;
use crate::app::view::frame::Frame;
use crate::twist::{Cue, Game};

impl App {
    /// What to draw.
    pub fn view(&self) -> Frame<'_> {
        let (context, language) = (&self.context, self.language());
        let mut frame = self.top().frame(context);
        for button in &mut frame.buttons {
            button.hovered = self.hovered == Some(button.target);
            button.key.take_if(|_| context.options.is_by_touch);
        }
        let unwritten = self.unwritten().filter(|_| !self.top().is_moving());
        let notices = unwritten.map(|it| it.notice(language)).into_iter();
        Frame {
            outlines: context.profile.settings().outlines,
            is_for_touch: context.options.is_by_touch,
            notice: notices
                .chain(context.notices.line(language))
                .reduce(|one, next| one + " " + &next),
            ..frame
        }
    }

    /// The game that is being played, if that is what the screen shows.
    pub fn game(&self) -> Option<&Game> {
        self.top().game()
    }

    /// A number that stays the same for as long as the view does.
    pub fn revision(&self) -> u64 {
        self.revision
    }

    /// The next thing for the host to do.
    pub fn take_request(&mut self) -> Option<HostRequest> {
        self.context.requests.pop_front()
    }

    /// The first change that could not be stored, for as long as there is one. Every still screen
    /// tells of it.
    pub fn unwritten(&self) -> Option<&Problem> {
        self.context.profile.unwritten()
    }

    /// Tells the game how the frontend makes sounds. It then gives out cues, and offers the mute
    /// key and the settings that apply.
    pub fn set_audio(&mut self, audio: Audio) {
        self.context.options.audio = Some(audio);
        self.follow(None);
    }

    /// The next sound to make. Cues wait here until they are taken, however many ticks one
    /// [`advance`](Self::advance) plays. None are given out while the sound is off.
    ///
    /// ```
    /// use snake_core::app::{App, Audio, Cue, Date, Key, Options, Profile};
    ///
    /// let mut app = App::new(Options::new(7, Date::new(2027, 1, 1).unwrap()), Profile::default());
    /// app.set_audio(Audio::Speaker);
    /// [Key::Enter, Key::Enter, Key::SPACE, Key::SPACE].into_iter().for_each(|key| app.press(key));
    /// assert_eq!(app.take_cue(), Some(Cue::Countdown));
    /// ```
    pub fn take_cue(&mut self) -> Option<Cue> {
        self.context.cues.pop_front()
    }

    /// How loud the player wants sounds, from 0 to 1. It is 0 while the sound is off.
    pub fn volume(&self) -> f32 {
        let volume = self.context.profile.settings().volume;
        if self.context.sound_is_on() { volume.share() } else { 0.0 }
    }

    /// Tells the game that the frontend has a clipboard. Each result then has a button that copies it.
    pub fn offer_copying(&mut self) {
        self.context.clipboard.get_or_insert_default();
        self.follow(None);
    }

    /// A text to put on the clipboard. Once it is there, call [`confirm_copy`](Self::confirm_copy).
    pub fn take_text_to_copy(&mut self) -> Option<String> {
        self.context.clipboard.as_mut()?.waiting.take()
    }

    /// Lets the game tell the player that their result is on the clipboard.
    pub fn confirm_copy(&mut self) {
        self.context.clipboard.iter_mut().for_each(|clipboard| clipboard.has_result = true);
        self.follow(None);
    }

    /// The language in use.
    pub fn language(&self) -> Language {
        self.context.language()
    }

    /// The result of the last daily challenge played, as one line to share. A frontend may print it
    /// on its way out, where it can be copied.
    pub fn shared_result(&self) -> Option<&str> {
        self.context.shared_result.as_deref()
    }

    /// Shows a line from the host as the [`notice`](Frame::notice).
    pub fn notify(&mut self, line: &str) {
        self.context.notices.add(line);
        self.revision += 1;
    }
}
