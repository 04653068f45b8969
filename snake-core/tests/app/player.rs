//! A player at an `App`, and a host that keeps its texts in memory.

use std::sync::{Arc, Mutex};
use std::time::Duration;

use snake_core::app::{
    App, Banner, Content, Cue, Date, HostRequest, Options, Page, Profile, Recipe, RecordTable,
    Scene,
};
use snake_core::bot::{BotKind, Budget};
use snake_core::twist::Twists;
use snake_core::{Cell, Direction, Position, Replay, SnakeId, World};

use crate::memory::Memory;

pub(crate) struct Player {
    pub(crate) app: App,
    pub(crate) stored: Memory,
    pub(crate) played: Vec<Replay>,
    /// What else the game has asked of its host.
    pub(crate) requests: Vec<HostRequest>,
    pub(crate) has_quit: bool,
    /// The own twists of the program that the next run is.
    pub(crate) twists: Twists,
    today: Arc<Mutex<Date>>,
}

/// With a name in the settings, a record asks for none.
pub(crate) const NAMED: &str = "name = 'user'\nsecond_name = 'Player 2'";

pub(crate) fn recipe(preset: &str) -> Recipe {
    Recipe::from(preset.parse::<snake_core::Preset>().unwrap())
}

pub(crate) fn with_twists(preset: &str, names: &[&str]) -> Recipe {
    let mut recipe = recipe(preset);
    recipe.twists = Twists::built_in().only(|tag| names.contains(&tag.as_str()));
    recipe
}

impl Player {
    /// A run that has only just opened, in a program with these `twists` of its own.
    pub(crate) fn opening(
        stored: &Memory,
        twists: &Twists,
        adjust: impl FnOnce(&mut Options),
    ) -> Self {
        let today = Arc::new(Mutex::new("2026-12-25".parse().unwrap()));
        let (entropy, calendar) = (stored.under("").len() as u64, today.clone());
        let mut options =
            Options::new(entropy + Self::runs(stored), move || *calendar.lock().unwrap());
        (options.seed, options.user) = (Some(1), Some("user".into()));
        adjust(&mut options);
        let app = App::new(options, Profile::open(stored.clone(), twists));
        let (stored, twists) = (stored.clone(), twists.clone());
        Self {
            app,
            stored,
            played: Vec::new(),
            requests: Vec::new(),
            has_quit: false,
            twists,
            today,
        }
    }

    /// A run whose menu has shown for a moment.
    pub(crate) fn with(stored: &Memory, adjust: impl FnOnce(&mut Options)) -> Self {
        Self::opening(stored, &Twists::new(), adjust).rested()
    }

    pub(crate) fn on(stored: &Memory) -> Self {
        Self::with(stored, |_| {})
    }

    pub(crate) fn with_settings(settings: &str) -> Self {
        Self::on(&Memory::with([("settings.toml", settings)]))
    }

    pub(crate) fn at_menu() -> Self {
        Self::with_settings(NAMED)
    }

    pub(crate) fn playing(recipe: &Recipe) -> Self {
        let mut player = Self::at_menu();
        player.app.play(recipe).unwrap();
        player
    }

    pub(crate) fn at(preset: &str) -> Self {
        Self::playing(&recipe(preset))
    }

    pub(crate) fn rested(mut self) -> Self {
        self.wait(1);
        self
    }

    /// A number that no other run on this storage has had.
    fn runs(stored: &Memory) -> u64 {
        1000 * stored.state().reads.len() as u64
    }

    /// The tables, as the next run would see them.
    pub(crate) fn records(&self) -> Vec<RecordTable> {
        let mut profile = Profile::open(self.stored.snapshot(), &self.twists);
        let records = profile.records();
        assert_eq!(profile.take_problems(), []);
        records
    }

    /// Quits, and starts the program again. Its games have other seeds.
    pub(crate) fn next_run(mut self) -> Self {
        self.app.quit();
        let seed = Self::runs(&self.stored);
        let next = Self::opening(&self.stored, &self.twists, |options| options.seed = Some(seed));
        *next.today.lock().unwrap() = *self.today.lock().unwrap();
        next.rested()
    }

    /// The day changes, and nothing tells the game.
    pub(crate) fn set_date(&mut self, date: &str) -> &mut Self {
        *self.today.lock().unwrap() = date.parse().unwrap();
        self
    }

    pub(crate) fn sync(&mut self) -> &mut Self {
        while let Some(request) = self.app.take_request() {
            match request {
                HostRequest::Played(replay) => self.played.push(*replay),
                HostRequest::Quit => self.has_quit = true,
                other => self.requests.push(other),
            }
        }
        self
    }

    pub(crate) fn notice(&self) -> String {
        self.app.view().notice.unwrap_or_default()
    }

    /// Lets a bot choose the keys until the score is `score`, so that the game still counts.
    pub(crate) fn play_well(&mut self, score: u32) -> &mut Self {
        let mut bot = BotKind::Hunter.build(0);
        while self.world().snake(SnakeId::FIRST).score() < score {
            let turn = bot.choose(self.world(), SnakeId::FIRST, &mut Budget::new(20_000));
            let tick = self.tick();
            self.keys(&format!("{turn:?}"));
            self.ticks(tick + 1 - self.tick());
        }
        self
    }

    /// The cells of each row that can be chosen.
    pub(crate) fn rows(&self) -> Vec<Vec<String>> {
        let rows = self.page().rows.into_iter().filter(|row| row.target.is_some());
        rows.map(|row| row.cells).collect()
    }

    /// The stars of each stage, or what stands in their place. It goes there from the menu, and back.
    pub(crate) fn stages(&mut self) -> Vec<String> {
        let rows = self.open("Campaign").page().rows.into_iter().take(12);
        self.keys("Esc");
        rows.map(|row| row.stars.map_or_else(|| row.cells[1].clone(), |it| it.to_string()))
            .collect()
    }

    /// Presses the keys with these names, all within one instant.
    pub(crate) fn keys(&mut self, names: &str) -> &mut Self {
        names.split_whitespace().for_each(|name| self.app.press(name.parse().unwrap()));
        self.sync()
    }

    /// Lets time pass, waking whenever the game asks for it.
    pub(crate) fn wait(&mut self, millis: u64) -> &mut Self {
        let mut left = Duration::from_millis(millis);
        while !left.is_zero() {
            let nap = self.app.next_wake().map_or(left, |wake| wake.min(left));
            self.app.advance(nap);
            left -= nap;
        }
        self.sync()
    }

    pub(crate) fn ticks(&mut self, count: u64) -> &mut Self {
        let until = self.tick() + count;
        while self.tick() < until {
            self.wake();
        }
        self
    }

    pub(crate) fn wake(&mut self) -> &mut Self {
        self.app.advance(self.app.next_wake().expect("the game moves"));
        self.sync()
    }

    /// Lets go of the keys until the result shows.
    pub(crate) fn crash(&mut self) -> &mut Self {
        while matches!(self.app.view().content, Content::Scene(_))
            && !self.banner().is_some_and(|banner| banner.is_final)
        {
            self.wake();
        }
        self
    }

    /// Steers to the food by hand until the score is `score`.
    pub(crate) fn eat(&mut self, score: u32) -> &mut Self {
        while self.world().snake(SnakeId::FIRST).score() < score {
            let (world, tick) = (self.world(), self.tick());
            let food = world.food().next().unwrap().0;
            assert!(tick < 5000, "it cannot get to {food} in\n{world}");
            let nearness = |&to: &Direction| self.head().step(to).distance(food);
            let turn = world.safe_moves(SnakeId::FIRST).iter().min_by_key(nearness).unwrap();
            self.keys(&format!("{turn:?}"));
            if self.app.next_wake().is_none() {
                // A first turn towards a near wall does not start the game.
                self.keys("Enter");
            } else if self.tick() == tick {
                self.ticks(1);
            }
        }
        self
    }

    pub(crate) fn cues(&mut self) -> Vec<Cue> {
        std::iter::from_fn(|| self.app.take_cue()).collect()
    }

    /// Moves to the row with this label.
    pub(crate) fn select(&mut self, label: &str) -> &mut Self {
        let rows = self.page().rows;
        let row = rows
            .iter()
            .find(|row| row.target.is_some() && row.cells[0].trim_start().starts_with(label))
            .unwrap_or_else(|| panic!("no {label} in {rows:?}"));
        while !self.page().rows.iter().any(|it| it.selected && it.target == row.target) {
            self.keys("Down");
        }
        self
    }

    pub(crate) fn open(&mut self, label: &str) -> &mut Self {
        self.select(label).keys("Enter")
    }

    pub(crate) fn click(&mut self, label: &str) -> &mut Self {
        let button = self.app.view().buttons.into_iter().find(|button| button.label == label);
        self.app.click(button.unwrap_or_else(|| panic!("no button {label}")).target);
        self.sync()
    }

    pub(crate) fn page(&self) -> Page {
        let Content::Page(page) = self.app.view().content else { panic!("a board is showing") };
        page
    }

    pub(crate) fn scene(&self) -> Scene<'_> {
        match self.app.view().content {
            Content::Scene(scene) => scene,
            Content::Page(page) => panic!("{page:?} is showing"),
        }
    }

    pub(crate) fn banner(&self) -> Option<Banner> {
        self.scene().banner
    }

    pub(crate) fn says(&self, words: &str) -> bool {
        let Scene { banner, briefing, .. } = self.scene();
        let banner = banner.into_iter().flat_map(|it| it.text.into_iter().chain([it.heading]));
        banner.chain(briefing.into_iter().map(|note| note.text)).any(|text| text.contains(words))
    }

    pub(crate) fn stat(&self, label: &str) -> Option<String> {
        self.scene().stats.into_iter().find(|stat| stat.label == label).map(|stat| stat.value)
    }

    pub(crate) fn world(&self) -> &World {
        self.scene().board.world()
    }

    pub(crate) fn tick(&self) -> u64 {
        self.world().tick()
    }

    pub(crate) fn head(&self) -> Position {
        self.world().snake(SnakeId::FIRST).head()
    }

    pub(crate) fn is_alive(&self) -> bool {
        self.world().cell(self.head()) == Cell::Snake(SnakeId::FIRST)
    }

    /// The scores of each table, as the next run would see them.
    pub(crate) fn tables(&self) -> Vec<Vec<u32>> {
        self.records()
            .iter()
            .map(|table| table.records().iter().map(|record| record.score()).collect())
            .collect()
    }
}
