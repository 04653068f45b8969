//! What all screens share.

use alloc::{boxed::Box, collections::VecDeque, format, string::String};
use core::fmt::Display;

use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;

use crate::app::choices::date::Date;
use crate::app::choices::plan::Plan;
use crate::app::choices::terms::Terms;
use crate::app::host::Host;
use crate::app::keys::bindings::Bindings;
use crate::app::profile::Profile;
use crate::app::profile::loading::{self, Version};
use crate::app::profile::records::{Claim, Record};
use crate::app::profile::request::{Request, Slot};
use crate::app::profile::saves::Hands;
use crate::app::profile::settings::GameChoices;
use crate::app::skin::Skin;
use crate::app::sound::Audio;
use crate::app::text::{Language, Text};
use crate::app::view::notices::Notices;
use crate::app::watch::reel::Reel;
use crate::replay::{EXACT_SEED_BITS, Replay};
use crate::status::Status;
use crate::twist::Cue;

/// What an [`App`](super::App) needs to know from its host.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Options {
    /// A number that differs from run to run. Seeds and the ids of records are drawn from it.
    pub entropy: u64,
    /// The seed of the first game. Each further game takes the next one.
    pub seed: Option<u64>,
    /// Today.
    pub date: Date,
    /// The system's language.
    pub locale: Language,
    /// A language that overrules the settings for this run.
    pub language: Option<Language>,
    /// A skin that overrules the settings for this run.
    pub skin: Option<Skin>,
    /// The name on records until the player chooses one.
    pub user: Option<String>,
    /// The kind of program that the game runs in.
    pub host: Host,
}

/// Where the player goes from a screen.
pub(super) enum Route {
    Play(Box<Plan>),
    /// The game in progress with this index.
    Continue(usize),
    Watch(Box<Reel>),
    /// On from where the replay stands.
    TakeOver,
    /// To whatever led to this screen, which may be the shell.
    Back,
    Menu,
    Quit,
}

impl Route {
    pub(super) fn play(plan: Plan) -> Self {
        Self::Play(Box::new(plan))
    }

    pub(super) fn watch(replay: Replay, terms: Terms) -> Self {
        Self::Watch(Box::new(Reel::with_terms(replay, terms)))
    }
}

pub(super) struct Context {
    pub(super) options: Options,
    pub(super) profile: Profile,
    pub(super) requests: VecDeque<Request>,
    pub(super) notices: Notices,
    pub(super) audio: Option<Audio>,
    pub(super) cues: VecDeque<Cue>,
    /// Whether the player uses a touch screen just now, and no keys.
    pub(super) is_by_touch: bool,
    /// The game that the menu last started, and the choices that it came from.
    pub(super) last_plan: Option<(GameChoices, Plan)>,
    /// The result of the last daily challenge, in a line.
    pub(super) shared_result: Option<String>,
    chance: ChaCha8Rng,
}

impl Context {
    pub(super) fn new(options: Options, profile: Profile) -> Self {
        let chance = ChaCha8Rng::seed_from_u64(options.entropy);
        Self {
            options,
            profile,
            requests: VecDeque::new(),
            notices: Notices::default(),
            audio: None,
            cues: VecDeque::new(),
            is_by_touch: false,
            last_plan: None,
            shared_result: None,
            chance,
        }
    }

    pub(super) fn language(&self) -> Language {
        self.options.language.or(self.profile.settings.language).unwrap_or(self.options.locale)
    }

    pub(super) fn text(&self, text: Text) -> String {
        self.language().text(self.suited(text))
    }

    pub(super) fn fill(&self, text: Text, values: &[&dyn Display]) -> String {
        self.language().fill(self.suited(text), values)
    }

    /// A text that names a key speaks of taps and swipes on a touch screen.
    fn suited(&self, text: Text) -> Text {
        if self.is_by_touch { text.for_touch() } else { text }
    }

    /// The skin that the player asked for, if they did.
    pub(super) fn skin(&self) -> Option<Skin> {
        self.options.skin.or(self.profile.settings.skin)
    }

    pub(super) fn keys(&self) -> Bindings<'_> {
        let (settings, is_desktop) = (&self.profile.settings, !self.is_in_browser());
        let keyboard = settings.keyboard.filter(|_| is_desktop).unwrap_or_default();
        Bindings { chosen: &settings.keys, keyboard, can_quit: is_desktop }
    }

    pub(super) fn player_name(&self) -> String {
        let chosen = self.profile.settings.name.as_ref().or(self.options.user.as_ref());
        chosen.cloned().unwrap_or_else(|| self.text(Text::Anonymous))
    }

    pub(super) fn next_seed(&mut self) -> u64 {
        let seed = self
            .options
            .seed
            .unwrap_or_else(|| self.chance.next_u64() >> (u64::BITS - EXACT_SEED_BITS));
        self.options.seed = self.options.seed.map(|seed| seed.wrapping_add(1));
        seed
    }

    pub(super) fn store_settings(&mut self) {
        self.requests.push_back(Request::Store(Slot::Settings, self.profile.settings.to_toml()));
    }

    pub(super) fn tell(&mut self, text: Text, values: &[&dyn Display]) {
        self.notices.add(&self.language().fill(text, values));
    }

    /// Ends the games in progress that are past the limit. Each keeps its result.
    pub(super) fn end_surplus_games(&mut self) {
        while let Some((slot, game)) = self.profile.saves.surplus().cloned() {
            let title = game.terms.title(game.replay.rules(), self.language());
            self.tell(Text::SaveEnded, &[&title, &game.score]);
            if game.hands() == Hands::People {
                self.store_result(game.score, Status::Running, game.terms, game.replay);
            }
            self.requests.extend(self.profile.saves.remove(slot));
        }
    }

    /// Enters a result into its table. Returns its place there, from 0, and its id.
    pub(super) fn store_result(
        &mut self,
        score: u32,
        status: Status,
        terms: Terms,
        replay: Replay,
    ) -> Option<(usize, String)> {
        let (date, terms) = (self.options.date, Terms { ghost: None, ..terms });
        let id = format!("{date}-{:016x}", self.chance.next_u64());
        let format_version = Version(terms.version());
        let claim = Claim { format_version, name: self.player_name(), date, score, terms };
        let record =
            Record::new(id.clone(), claim, replay, status).filter(Record::is_worth_keeping)?;
        // The replay is written first and removed last, so that no record is ever without it.
        let writes = [
            Request::Store(Slot::RecordReplay(id.clone()), loading::to_json(&record.replay)),
            Request::Store(Slot::Record(id.clone()), loading::to_json(&record.claim)),
        ];
        let placing = self.profile.records.offer(record)?;
        self.requests.extend(writes);
        if let Some(Record { id, .. }) = placing.pushed_out {
            self.requests
                .extend([Slot::Record(id.clone()), Slot::RecordReplay(id)].map(Request::Remove));
        }
        Some((placing.index, id))
    }

    /// Keeps `name` as the player's, and puts it on the record with this `id`.
    pub(super) fn sign_record(&mut self, id: &str, name: String) {
        self.profile.settings.name = Some(name.clone());
        self.store_settings();
        if let Some(record) = self.profile.records.find(id) {
            record.claim.name = name;
            let text = loading::to_json(&record.claim);
            self.requests.push_back(Request::Store(Slot::Record(id.into()), text));
        }
    }
}
