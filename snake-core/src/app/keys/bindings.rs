//! Which key does what during a game.

use alloc::{collections::BTreeMap, string::String, string::ToString, vec::Vec};

use crate::Direction;
use crate::app::keys::key::Key;
use crate::app::keys::keyboard::Keyboard;
use crate::app::recipe::seats::Person;
use crate::app::text::{Language, Text};

/// The people who can play on one keyboard.
pub(crate) const KEY_SETS: usize = 2;

/// Something that a player can put on a key of their choice.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum Command {
    Up1,
    Down1,
    Left1,
    Right1,
    Up2,
    Down2,
    Left2,
    Right2,
    Pause,
    Faster,
    Slower,
    Autopilot,
    End,
    Mute,
}

impl Command {
    pub(crate) const ALL: [Self; 14] = [
        Self::Up1,
        Self::Down1,
        Self::Left1,
        Self::Right1,
        Self::Up2,
        Self::Down2,
        Self::Left2,
        Self::Right2,
        Self::Pause,
        Self::Faster,
        Self::Slower,
        Self::Autopilot,
        Self::End,
        Self::Mute,
    ];

    /// Its key in the settings.
    pub(crate) fn name(self) -> &'static str {
        const NAMES: &str =
            "up1 down1 left1 right1 up2 down2 left2 right2 pause faster slower autopilot end mute";
        NAMES.split(' ').nth(self as usize).expect("each command has a name")
    }

    /// Whose key it is and the direction, if the command steers.
    pub(crate) fn steering(self) -> Option<(Person, Direction)> {
        let index = self as usize;
        (index < 4 * KEY_SETS).then(|| (Person(index / 4), Direction::ALL[index % 4]))
    }

    pub(crate) fn label(self, language: Language) -> String {
        let text = match self {
            Self::Up1 | Self::Up2 => Text::PlayerUp,
            Self::Down1 | Self::Down2 => Text::PlayerDown,
            Self::Left1 | Self::Left2 => Text::PlayerLeft,
            Self::Right1 | Self::Right2 => Text::PlayerRight,
            Self::Pause => Text::Pause,
            Self::Faster => Text::Faster,
            Self::Slower => Text::Slower,
            Self::Autopilot => Text::Autopilot,
            Self::End => Text::EndGame,
            Self::Mute => Text::Mute,
        };
        language.fill(text, &[&self.steering().map_or(0, |(person, _)| person.0 + 1)])
    }

    fn default_keys(self, keyboard: Keyboard) -> Vec<Key> {
        use Key::{Arrow, Char};
        let steering = Direction::ALL.map(|direction| keyboard.steering_key(direction));
        let keys: &[Key] = match self {
            Self::Up1 | Self::Down1 | Self::Left1 | Self::Right1 => {
                return Vec::from([steering[self as usize]]);
            }
            Self::Up2 => &[Arrow(Direction::Up), Char('k')],
            Self::Down2 => &[Arrow(Direction::Down), Char('j')],
            Self::Left2 => &[Arrow(Direction::Left), Char('h')],
            Self::Right2 => &[Arrow(Direction::Right), Char('l')],
            Self::Pause => &[Key::SPACE, Char('p')],
            Self::Faster => &[Char('+'), Char('='), Key::PageUp, Key::Function(1)],
            Self::Slower => &[Char('-'), Key::PageDown, Key::Function(2)],
            Self::Autopilot => &[Key::Tab],
            Self::End => &[Char('e'), Key::End],
            Self::Mute => &[Char('m')],
        };
        keys.iter().copied().filter(|key| !steering.contains(key)).collect()
    }
}

/// The keys that a player has put commands on.
pub(crate) type ChosenKeys = BTreeMap<Command, Vec<Key>>;

/// The keys of all commands: the chosen ones, and those defaults that are still free.
#[derive(Clone, Copy)]
pub(crate) struct Bindings<'settings> {
    pub(crate) chosen: &'settings ChosenKeys,
    pub(crate) keyboard: Keyboard,
    pub(crate) can_quit: bool,
}

impl Bindings<'_> {
    pub(crate) fn keys(&self, command: Command) -> Vec<Key> {
        let is_free = |key: &Key| !self.chosen.values().flatten().any(|chosen| chosen == key);
        let defaults = || command.default_keys(self.keyboard).into_iter().filter(is_free).collect();
        self.chosen.get(&command).cloned().unwrap_or_else(defaults)
    }

    pub(crate) fn command(&self, key: Key) -> Option<Command> {
        Command::ALL.into_iter().find(|&command| self.keys(command).contains(&key))
    }

    /// Q, unless a command has taken it. A key that steers never quits.
    pub(crate) fn quit_key(&self) -> Option<Key> {
        let candidates = [Key::Char('q'), Key::Char('x'), Key::Function(10)];
        candidates.into_iter().find(|&key| self.can_quit && self.command(key).is_none())
    }

    pub(crate) fn quit_key_name(&self) -> String {
        self.quit_key().as_ref().map(Key::to_string).unwrap_or_default()
    }

    /// The choices with `command` on `key` alone. A command that loses its last key gets the old
    /// ones in return.
    pub(crate) fn with_binding(&self, command: Command, key: Key) -> ChosenKeys {
        let mut chosen = self.chosen.clone();
        if let Some(loser) = self.command(key).filter(|&owner| owner != command) {
            let mut kept = self.keys(loser);
            kept.retain(|&other| other != key);
            chosen.insert(loser, if kept.is_empty() { self.keys(command) } else { kept });
        }
        chosen.insert(command, Vec::from([key]));
        chosen
    }

    /// The name of the first key of `command`.
    pub(crate) fn first_name(&self, command: Command) -> String {
        self.keys(command).first().map(Key::to_string).unwrap_or_default()
    }

    /// The names of all keys of `command`.
    pub(crate) fn names(&self, command: Command) -> String {
        self.keys(command).iter().map(Key::to_string).collect::<Vec<_>>().join(", ")
    }

    /// For each set, the keys that steer, in the order of WASD.
    pub(crate) fn steering_names(&self, language: Language) -> [String; KEY_SETS] {
        core::array::from_fn(|set| self.names_of_set(set, language))
    }

    fn names_of_set(&self, set: usize, language: Language) -> String {
        let commands = [0, 2, 1, 3].map(|direction| Command::ALL[4 * set + direction]);
        let on_its_arrow = |&command: &Command| {
            command.steering().is_some_and(|(_, to)| self.keys(command).contains(&Key::Arrow(to)))
        };
        if commands.iter().all(on_its_arrow) {
            return language.text(Text::Arrows);
        }
        let names = commands.map(|command| self.first_name(command));
        names.join(if names.iter().all(|name| name.len() == 1) { "" } else { "/" })
    }
}
