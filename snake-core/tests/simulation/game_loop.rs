//! The parts of a game loop.

use std::time::Duration;

use snake_core::Direction::{Down, Left, Right, Up};
use snake_core::play::{Clock, TurnQueue};
use snake_core::twist::{Game, Twists};
use snake_core::{Edit, FoodId, Input, Rules};

use crate::common::{FIRST, at};

const TICK: Duration = Duration::from_millis(100);

fn ticks_after(clock: &mut Clock, millis: u64) -> usize {
    clock.advance(Duration::from_millis(millis));
    std::iter::repeat_with(|| clock.take_tick(TICK)).take_while(|&is_due| is_due).count()
}

#[test]
fn a_clock_keeps_pace_through_late_frames_and_makes_up_for_no_stall() {
    let mut clock = Clock::new();
    assert_eq!((0..625).map(|_| ticks_after(&mut clock, 16)).sum::<usize>(), 100);
    assert_eq!((ticks_after(&mut clock, 25), clock.progress(TICK)), (0, 0.25));
    assert_eq!(clock.time_to_tick(TICK), Duration::from_millis(75));
    assert_eq!((ticks_after(&mut clock, 5000), clock.progress(TICK)), (1, 0.0));
}

#[test]
fn a_queue_holds_three_turns_and_neither_repeats_nor_reversals() {
    let (mut game, mut turns) =
        (Game::new(Rules::classic(), 0, &Twists::new()).unwrap(), TurnQueue::new());
    let taken = [Left, Right, Up, Up, Down, Left, Up, Right]
        .map(|to| turns.push(game.world().snake(FIRST), to));
    assert_eq!(taken, [false, true, true, true, false, true, true, true]);
    for turn in [Some(Up), Some(Left), Some(Up), None] {
        game.step(turns.input().with_hold(FIRST));
        turns.follow(&game);
        assert_eq!(turns.input().turn_of(FIRST), turn);
        game.step(turns.input());
        turns.follow(&game);
    }
    turns.push_even_if_back(game.world().snake(FIRST), Down);
    assert_eq!(turns.input(), Input::turn(Down));
}

#[test]
fn a_queue_drops_its_turns_when_a_twist_asks() {
    let twin = Twists::built_in().only(|tag| tag.as_str() == "twin");
    let (mut game, mut turns) = (Game::new(Rules::classic(), 0, &twin).unwrap(), TurnQueue::new());
    game.apply(Edit::PlaceFood { at: at(10, 9), kind: FoodId::FIRST }).unwrap();
    assert!([Up, Left].into_iter().all(|to| turns.push(game.world().snake(FIRST), to)));
    game.step(turns.input());
    turns.follow(&game);
    assert_eq!(turns, TurnQueue::new());
}

#[test]
fn the_tutorial_ends_in_the_example() {
    let (_, example) = include_str!("../../examples/own_loop.rs").split_once("\n\n").unwrap();
    assert!(include_str!("../../../docs/tutorial.md").contains(example));
}
