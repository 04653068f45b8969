//! A game as a screen.

use core::time::Duration;

use super::phase::Phase;
use super::remark::Remark;
use super::state::Play;
use crate::SnakeId;
use crate::app::context::Context;
use crate::app::keys::action::Action;
use crate::app::keys::key::Key;
use crate::app::keys::typing::TypedName;
use crate::app::screen::{Route, Screen, Signal};
use crate::app::view::frame::{Content, Frame};
use crate::twist::Game;

const LOOK_FOR_ANSWERS: Duration = Duration::from_millis(5);

impl Screen for Play {
    fn frame(&self, context: &Context) -> Frame<'_> {
        let skin = context.skin().unwrap_or_else(|| self.round.recipe().skin());
        let scene = || Content::Scene(self.scene(skin, context));
        let content = self.page(context).map_or_else(scene, Content::Page);
        let (buttons, field) = (self.buttons(context), Some(self.world().rules().size()));
        Frame { buttons, field, ..Frame::new(content, skin, context.language()) }
    }

    fn press(&mut self, key: Key, context: &mut Context) -> Option<Route> {
        let action = self.action_of(key, context)?;
        self.act(action, context)
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Option<Route> {
        if !self.phase.is_moving() && action != Action::FirstBriefing {
            self.remark = None;
        }
        self.carry_out(action, context)
    }

    fn signal(&mut self, signal: Signal, context: &mut Context) {
        match signal {
            Signal::Swipe(person, to) => self.swipe(person, to, context),
            Signal::Answer(snake, tick, to) => {
                self.round.answer(snake, tick, to);
                if let Phase::Awaiting(_) = self.phase {
                    self.pass(Duration::ZERO, context);
                }
            }
            Signal::SoundChanged => self.say(Remark::Sound),
            Signal::Pause => self.pause(context),
            Signal::Return => _ = self.gives_way(context),
            Signal::Seek(_) | Signal::Hover(_) => {}
        }
    }

    fn refresh(&mut self, context: &mut Context) {
        self.keep_daily_current(context);
    }

    fn close(&mut self, context: &mut Context) {
        self.leave(context);
    }

    fn next_wake(&self) -> Option<Duration> {
        // A host may hear of an answer only by looking.
        let is_awaiting = matches!(self.phase, Phase::Awaiting(_));
        self.time_to_change()
            .map(|time| if is_awaiting { time.min(LOOK_FOR_ANSWERS) } else { time })
    }

    fn advance(&mut self, elapsed: Duration, context: &mut Context) {
        self.pass(elapsed, context);
    }

    fn is_moving(&self) -> bool {
        self.phase.is_moving()
    }

    fn scrolls(&self) -> bool {
        false
    }

    fn typed_name(&self) -> Option<&TypedName> {
        matches!(self.phase, Phase::Naming(_)).then_some(&self.name)
    }

    fn type_name(&mut self, text: &str, context: &Context) {
        let is_first_letter = self.name.as_str().is_empty() && text.chars().count() == 1;
        let is_late = is_first_letter && self.late_keys.are_expected(context.now);
        if matches!(self.phase, Phase::Naming(_)) && !is_late {
            self.name.replace(text);
        }
    }

    fn game(&self) -> Option<&Game> {
        Some(&self.round.game)
    }

    fn awaits(&self, snake: SnakeId) -> bool {
        !self.phase.has_ended() && self.round.awaited().any(|(awaited, ..)| awaited == snake)
    }
}
