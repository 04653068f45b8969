//! `StoredApp`, on a storage that tabs share and that may fill up.

use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::rc::Rc;

use snake_core::app::{Content, Storage, StoredApp};
use snake_core::twist::Twists;

use crate::player::{Player, options};

#[derive(Clone, Default)]
struct Memory {
    texts: Rc<RefCell<BTreeMap<String, String>>>,
    is_full: Rc<Cell<bool>>,
}

impl Storage for Memory {
    type Error = &'static str;

    fn names(&self) -> Result<Vec<String>, Self::Error> {
        Ok(self.texts.borrow().keys().cloned().collect())
    }

    fn read(&self, name: &str) -> Result<Option<String>, Self::Error> {
        Ok(self.texts.borrow().get(name).cloned())
    }

    fn write(&mut self, name: &str, text: &str) -> Result<(), Self::Error> {
        if self.is_full.get() {
            return Err("it is full");
        }
        self.texts.borrow_mut().insert(name.into(), text.into());
        Ok(())
    }

    fn remove(&mut self, name: &str) -> Result<(), Self::Error> {
        self.texts.borrow_mut().remove(name);
        Ok(())
    }
}

impl Memory {
    fn with(name: &str, text: &str) -> Self {
        let mut memory = Self::default();
        memory.write(name, text).unwrap();
        memory
    }

    fn tab(&self, entropy: u64) -> Tab {
        let mut options = options();
        options.entropy = entropy;
        Tab(StoredApp::open(self.clone(), options, &Twists::new()))
    }

    fn count(&self, folder: &str) -> usize {
        self.texts.borrow().keys().filter(|name| name.starts_with(folder)).count()
    }
}

struct Tab(StoredApp<Memory>);

impl Tab {
    fn keys(&mut self, names: &str) -> &mut Self {
        names.split_whitespace().for_each(|name| self.0.app_mut().press(name.parse().unwrap()));
        self.0.sync();
        self
    }

    /// The first game of a tab has the same seed as a player's, so the same turns eat.
    fn set_record(&mut self) -> &mut Self {
        let mut player = Player::at_menu();
        player.keys("Enter").eat(1).keys("End");
        self.keys("Enter");
        for input in player.played[0].inputs() {
            let turn = input.turn_of(snake_core::SnakeId::FIRST);
            let was_still = self.0.app().next_wake().is_none();
            self.keys(
                &turn.map_or(if was_still { "Enter" } else { "" }.into(), |turn| {
                    format!("{turn:?}")
                }),
            );
            if !was_still {
                let tick = self.0.app().next_wake().unwrap();
                self.0.app_mut().advance(tick);
            }
        }
        self.keys("End Enter Esc")
    }

    /// The rows of the page that these keys lead to.
    fn rows(&mut self, keys: &str) -> Vec<String> {
        let Content::Page(page) = self.keys(keys).0.app().view().content else { panic!("a board") };
        page.rows.iter().filter(|row| row.target.is_some()).map(|row| row.cells.join(" ")).collect()
    }

    fn notice(&self) -> String {
        self.0.app().view().notice.unwrap_or_default()
    }
}

const TO_FIRST_TABLE: &str = "End Up Up Up Enter Enter";

#[test]
fn two_tabs_keep_each_others_records_and_settings() {
    let memory = Memory::default();
    let (mut first, mut second) = (memory.tab(1), memory.tab(2));
    first.set_record();
    second.set_record().keys("End Up Up Enter Down Right Right");
    assert_eq!(memory.tab(3).rows(TO_FIRST_TABLE).len(), 2);

    first.0.catch_up();
    first.0.catch_up();
    assert_eq!(first.0.app().language().to_string(), "zh");
    assert_eq!(first.rows(TO_FIRST_TABLE).len(), 2);
}

#[test]
fn two_tabs_keep_each_others_games() {
    let memory = Memory::default();
    let (mut first, mut second) = (memory.tab(1), memory.tab(2));
    first.keys("Enter Up Space");
    second.keys("Enter Down Space");
    first.keys("Left Space");
    assert_eq!(memory.tab(3).rows("Enter").len(), 2);
}

#[test]
fn a_full_storage_is_told_of_once_and_gets_all_when_it_has_room() {
    let memory = Memory::default();
    let mut tab = memory.tab(1);
    memory.is_full.set(true);
    assert!(tab.set_record().notice().starts_with("Cannot save (it is full)"));
    assert_eq!(memory.count(""), 0);
    memory.is_full.set(false);
    tab.keys("Enter Up Space");
    assert_eq!(["records/", "replays/", "game.json"].map(|name| memory.count(name)), [1; 3]);
}

#[test]
fn what_is_damaged_is_set_aside_and_what_is_newer_is_left_alone() {
    let memory = Memory::with("game.json", "{");
    assert!(memory.tab(1).notice().contains("set aside as game.json.damaged-1"));
    assert_eq!(memory.read("game.json.damaged-1"), Ok(Some("{".into())));
    assert_eq!(memory.tab(2).notice(), "");

    let newer = "format_version = 99";
    let memory = Memory::with("settings.toml", newer);
    assert!(memory.tab(1).set_record().notice().contains("newer release"));
    assert_eq!(memory.read("settings.toml"), Ok(Some(newer.into())));
}
