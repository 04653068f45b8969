//! What there is to hear, and how loud.

use alloc::vec::Vec;

use crate::app::choices::terms::Terms;
use crate::app::context::Context;
use crate::twist::Cue;
use crate::{Event, SnakeId, World};

/// What a frontend can make sounds with; see [`App::set_audio`](super::App::set_audio).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Audio {
    /// A sound for each cue, at the player's volume. It is on unless they mute it.
    Speaker,
    /// One sound for all, as in a terminal. It is off unless the player turns it on.
    Bell,
}

impl Context {
    pub(super) fn sound_is_on(&self) -> bool {
        match self.audio {
            Some(Audio::Speaker) => !self.profile.settings.muted,
            Some(Audio::Bell) => self.profile.settings.bell,
            None => false,
        }
    }

    pub(super) fn toggle_sound(&mut self) {
        match self.audio {
            Some(Audio::Speaker) => self.profile.settings.muted ^= true,
            Some(Audio::Bell) => self.profile.settings.bell ^= true,
            None => return,
        }
        self.cue([Cue::Meal]);
    }

    pub(super) fn cue(&mut self, cues: impl IntoIterator<Item = Cue>) {
        if self.sound_is_on() {
            self.cues.extend(cues);
        }
    }
}

/// The cues of the tick that `world` has just made, and those that its twists `asked` for, each once.
///
/// Rivals eat and die in silence, so that a sound always means the player.
pub(super) fn of_tick(world: &World, terms: &Terms, asked: &[Cue]) -> Vec<Cue> {
    let rivals = terms.players(world.rules())..terms.seats(world);
    let is_heard = |snake: SnakeId| !rivals.contains(&snake.index());
    let of_event = |event| match event {
        Event::Ate { snake, item, .. } if is_heard(snake) => match item {
            None if world.rules().is_constrictor() => None,
            Some(item) if item.is_harmful() => Some(Cue::Harm),
            Some(item) if !item.is_in_supply() => {
                Some(if item.points() > 0 { Cue::Bonus } else { Cue::PowerUp })
            }
            _ => Some(Cue::Meal),
        },
        Event::Died { snake, .. } if is_heard(snake) => Some(Cue::Death),
        _ => None,
    };
    let mut cues = Vec::new();
    for cue in world.events().filter_map(of_event).chain(asked.iter().copied()) {
        if !cues.contains(&cue) {
            cues.push(cue);
        }
    }
    cues
}
