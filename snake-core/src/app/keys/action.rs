use crate::app::keys::bindings::Command;

/// Whatever a key or a click can ask of the screen that is showing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Action {
    /// The row with this index, as if Enter were pressed on it.
    Row(usize),
    /// Another value for the row with this index.
    Adjust(usize, Step),
    /// What Enter does.
    Confirm,
    /// What Escape does.
    Back,
    Quit,
    Command(Command),
    Watch,
    TakeOver,
    Race,
    Download,
    WriteRequest,
    /// Copies a result.
    Copy,
    /// Opens the page that explains a game's twists.
    Briefing,
    /// The same, unless it has been open for this game.
    FirstBriefing,
    /// The page's own button.
    Extra,
    /// One tick of a replay.
    Step(Step),
    /// A tenth of a replay.
    Skip(Step),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Step {
    Back,
    On,
}

impl Step {
    /// The index next to `index`, in a ring of `count`.
    pub(crate) fn around(self, index: usize, count: usize) -> usize {
        let count = count.max(1);
        (index + if self == Self::On { 1 } else { count - 1 }) % count
    }

    /// The choice next to `current`, in a ring of `choices`.
    pub(crate) fn cycle<T: PartialEq>(self, current: T, choices: impl IntoIterator<Item = T>) -> T {
        let mut choices = alloc::vec::Vec::from_iter(choices);
        match choices.iter().position(|choice| *choice == current) {
            Some(index) => choices.swap_remove(self.around(index, choices.len())),
            None => choices.into_iter().next().unwrap_or(current),
        }
    }
}
