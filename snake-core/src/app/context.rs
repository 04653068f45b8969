//! What all screens share: the player, the host, and the words that suit both.

use alloc::{boxed::Box, collections::VecDeque, string::String};
use core::{fmt::Display, time::Duration};

use crate::app::keys::bindings::Bindings;
use crate::app::options::{Host, Options};
use crate::app::profile::player::Profile;
use crate::app::recipe::date::Date;
use crate::app::recipe::seats::Person;
use crate::app::request::HostRequest;
use crate::app::seeds::Seeds;
use crate::app::skin::Skin;
use crate::app::text::{Language, Text};
use crate::app::together::network::Network;
use crate::app::together::party::Party;
use crate::app::view::notices::Notices;
use crate::twist::Cue;

pub(crate) struct Context {
    pub(crate) options: Options,
    pub(crate) profile: Profile,
    pub(crate) today: Date,
    pub(crate) seeds: Seeds,
    pub(crate) requests: VecDeque<HostRequest>,
    pub(crate) notices: Notices,
    pub(crate) cues: VecDeque<Cue>,
    /// The result of the last daily challenge, in a line.
    pub(crate) shared_result: Option<String>,
    /// `None` if the host has none.
    pub(crate) clipboard: Option<Clipboard>,
    /// Without one, nobody can play together.
    pub(crate) network: Option<Box<dyn Network>>,
    pub(crate) party: Option<Party>,
    /// What the player has last typed to join a room.
    pub(crate) last_address: String,
    /// The time since the start, on still screens too.
    pub(crate) now: Duration,
}

#[derive(Default)]
pub(crate) struct Clipboard {
    /// What the host has yet to take.
    pub(crate) waiting: Option<String>,
    /// Whether it holds the result that is on the screen.
    pub(crate) has_result: bool,
}

impl Context {
    pub(crate) fn new(options: Options, profile: Profile) -> Self {
        Self {
            today: options.calendar.today(),
            seeds: Seeds::new(options.entropy, options.seed),
            options,
            profile,
            requests: VecDeque::new(),
            notices: Notices::default(),
            cues: VecDeque::new(),
            shared_result: None,
            clipboard: None,
            network: None,
            party: None,
            last_address: String::new(),
            now: Duration::ZERO,
        }
    }

    pub(crate) fn language(&self) -> Language {
        self.options.language.or(self.profile.language()).unwrap_or(self.options.locale)
    }

    /// The skin that the player asked for, if they did.
    pub(crate) fn skin(&self) -> Option<Skin> {
        self.options.skin.or(self.profile.skin())
    }

    pub(crate) fn is_in_browser(&self) -> bool {
        self.options.host == Host::Browser
    }

    pub(crate) fn keys(&self) -> Bindings<'_> {
        let (settings, is_desktop) = (self.profile.settings(), !self.is_in_browser());
        let keyboard = settings.keyboard.filter(|_| is_desktop).unwrap_or(self.options.keyboard);
        Bindings { chosen: &settings.keys, keyboard, can_quit: is_desktop }
    }

    pub(crate) fn text(&self, text: Text) -> String {
        self.fill(text, &[])
    }

    /// A text that names a key speaks of taps and swipes on a touch screen.
    pub(crate) fn fill(&self, text: Text, values: &[&dyn Display]) -> String {
        self.language().fill(if self.options.is_by_touch { text.for_touch() } else { text }, values)
    }

    pub(crate) fn tell(&mut self, text: Text, values: &[&dyn Display]) {
        self.notices.add(&self.fill(text, values));
    }

    /// The name of one of so many `people`, on the screen and on records.
    pub(crate) fn name_of(&self, Person(number): Person, people: usize) -> String {
        let chosen = self.profile.settings().names.get(number).and_then(Option::as_ref);
        match chosen.or(self.options.user.as_ref().filter(|_| number == 0)) {
            Some(name) => name.clone(),
            None if people == 1 => self.text(Text::Anonymous),
            None => self.fill(Text::PlayerNumber, &[&(number + 1)]),
        }
    }

    /// How one of several people steers: their keys, or their half of a touch screen.
    pub(crate) fn way_to_steer(&self, Person(number): Person) -> Option<String> {
        let halves = [Text::SwipeLeftHalf, Text::SwipeRightHalf].map(|text| self.text(text));
        let keys = self.keys().steering_names(self.language());
        if self.options.is_by_touch { halves } else { keys }.into_iter().nth(number)
    }
}
