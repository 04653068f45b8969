//! A player at an `App`, and a host that keeps its texts in memory.

use std::collections::HashMap;
use std::time::Duration;

use snake_core::app::{
    App, Banner, Content, Cue, Options, Page, Profile, Recipe, Request, Scene, Slot,
};
use snake_core::twist::Twists;
use snake_core::{Cell, Direction, Position, Replay, SnakeId, World};

pub(crate) struct Player {
    pub(crate) app: App,
    pub(crate) stored: HashMap<Slot, String>,
    pub(crate) played: Vec<Replay>,
    pub(crate) has_quit: bool,
    /// The own twists of the program that the next run is.
    pub(crate) twists: Twists,
}

pub(crate) fn options() -> Options {
    let mut options = Options::default();
    (options.seed, options.user) = (Some(1), Some("user".into()));
    options.date = "2026-12-25".parse().unwrap();
    options
}

pub(crate) fn recipe(preset: &str) -> Recipe {
    Recipe::from(preset.parse::<snake_core::Preset>().unwrap())
}

impl Player {
    pub(crate) fn with(options: Options, profile: Profile) -> Self {
        Self {
            app: App::new(options, profile),
            stored: HashMap::new(),
            played: Vec::new(),
            has_quit: false,
            twists: Twists::new(),
        }
    }

    pub(crate) fn at_menu() -> Self {
        // With a name in the settings, a record asks for none.
        let mut profile = Profile::default();
        profile.load_settings("name = 'user'").unwrap();
        Self::with(options(), profile)
    }

    pub(crate) fn playing(recipe: &Recipe) -> Self {
        let mut player = Self::at_menu();
        player.app.play(recipe).unwrap();
        player
    }

    pub(crate) fn at(preset: &str) -> Self {
        Self::playing(&recipe(preset))
    }

    /// What the next run would load.
    pub(crate) fn profile(&self) -> Profile {
        let mut profile = Profile::with_twists(&self.twists);
        for (slot, text) in &self.stored {
            match slot {
                Slot::Settings => profile.load_settings(text).unwrap(),
                Slot::SavedGame => profile.load_saved_game(text).unwrap(),
                Slot::OlderGame(id) => profile.load_older_game(id, text).unwrap(),
                Slot::Record(id) => profile
                    .load_record(id, text, &self.stored[&Slot::RecordReplay(id.clone())])
                    .unwrap(),
                _ => {}
            }
        }
        profile
    }

    /// Quits, and starts the program again.
    pub(crate) fn next_run(mut self) -> Self {
        self.app.quit();
        self.sync();
        let mut options = options();
        options.entropy = self.stored.len() as u64 + 1;
        Self {
            stored: self.stored.clone(),
            twists: self.twists.clone(),
            ..Self::with(options, self.profile())
        }
    }

    pub(crate) fn sync(&mut self) -> &mut Self {
        while let Some(request) = self.app.take_request() {
            match request {
                Request::Store(slot, text) => drop(self.stored.insert(slot, text)),
                Request::Remove(slot) => drop(self.stored.remove(&slot)),
                Request::Played(replay) => self.played.push(*replay),
                Request::Quit => self.has_quit = true,
                other => panic!("unexpected {other:?}"),
            }
        }
        self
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
        self.app.hover(None);
        self.app.hover(row.target);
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
        self.banner().is_some_and(|banner| {
            banner.text.iter().chain([&banner.heading]).any(|text| text.contains(words))
        })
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
        let profile = self.profile();
        profile
            .records()
            .iter()
            .map(|table| table.records().iter().map(|record| record.score()).collect())
            .collect()
    }
}
