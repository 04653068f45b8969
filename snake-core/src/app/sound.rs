//! What there is to hear, and how loud.

use alloc::vec::Vec;

use crate::app::context::Context;
use crate::app::options::Audio;
use crate::app::recipe::seats::Seats;
use crate::twist::Cue;
use crate::{Event, World};

impl Context {
    pub(crate) fn sound_is_on(&self) -> bool {
        match self.options.audio {
            Some(Audio::Speaker) => !self.profile.settings().muted,
            Some(Audio::Bell) => self.profile.settings().bell,
            None => false,
        }
    }

    pub(crate) fn toggle_sound(&mut self) {
        match self.options.audio {
            Some(Audio::Speaker) => self.profile.change_settings(|it| it.muted ^= true),
            Some(Audio::Bell) => self.profile.change_settings(|it| it.bell ^= true),
            None => return,
        }
        self.cue([Cue::Meal]);
    }

    pub(crate) fn cue(&mut self, cues: impl IntoIterator<Item = Cue>) {
        if self.sound_is_on() {
            self.cues.extend(cues);
        }
    }
}

/// The cues of the tick that `world` has just made, and those that its twists `asked` for, each once.
///
/// Rivals eat and die in silence, so that a sound always means the player.
pub(crate) fn of_tick(world: &World, seats: &Seats, asked: &[Cue]) -> Vec<Cue> {
    let is_heard = |snake| seats.is_person(snake);
    // Before the tick, a twist may kill a snake and revive it only to move it.
    let prepared = world.events().position(|event| event == Event::Prepared).unwrap_or(0);
    let is_real = |&(index, event): &(usize, Event)| match event {
        Event::Died { snake, .. } => index >= prepared || !world.snake(snake).is_alive(),
        _ => true,
    };
    let events = world.events().enumerate().filter(is_real).map(|(_, event)| event);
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
    for cue in events.filter_map(of_event).chain(asked.iter().copied()) {
        if !cues.contains(&cue) {
            cues.push(cue);
        }
    }
    cues
}
