//! One tick of a game, with its twists before and after it.

use core::{borrow::BorrowMut, ops::DerefMut};

use super::editor::{Editor, Signals};
use super::list::AnyTwist;
use crate::random::RandomStream;
use crate::snake_id::SnakeSet;
use crate::{Input, Outcome, Recorder};

/// It is generic so that a lone twist gets a copy of its own, with its hooks inlined. That saves
/// a third of the instructions of a quiet tick.
#[inline(always)]
pub(super) fn play<T: AnyTwist + ?Sized>(
    twists: &mut [(impl DerefMut<Target = T>, impl BorrowMut<RandomStream>)],
    recorder: &mut Recorder,
    signals: &mut Signals,
    asked: Input,
) -> Outcome {
    if recorder.world().is_over() {
        return Outcome::uneventful(recorder.world().status());
    }
    signals.cues.clear();
    signals.dropped_turns = SnakeSet::EMPTY;
    let (alive, stamp, mut input) = (recorder.world().alive(), recorder.edit_stamp(), asked);
    for (twist, random) in &mut *twists {
        let random = random.borrow_mut();
        input =
            twist.before_tick(&mut Editor { recorder, random, signals, leads_tick: true }, input);
    }
    signals.input = input;
    let (is_played, was_edited) = (!recorder.world().is_over(), recorder.edit_stamp() != stamp);
    let outcome = recorder.step_twisted(asked, input);
    let stamp = recorder.edit_stamp();
    for (twist, random) in twists.iter_mut().filter(|_| is_played) {
        let random = random.borrow_mut();
        twist.after_tick(&mut Editor { recorder, random, signals, leads_tick: false });
    }
    if was_edited || recorder.edit_stamp() != stamp {
        outcome.amended(recorder.world().status(), alive.without(recorder.world().alive()))
    } else {
        outcome
    }
}
