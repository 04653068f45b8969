//! Going on with a game from its replay.

use crate::common::{FIRST, input};
use crate::samples::{Hooks, IDLE, LITTER, alone_and_in_company, interest, pay, payments, play};
use snake_core::twist::{Editor, Game, Ranking, ResumeError, Twists};
use snake_core::{Edit, Input, Recorder, Rules};

#[test]
fn a_changed_input_is_recorded_as_played_and_resumed_as_asked() {
    let before = |game: &mut Editor<'_>, input: Input| match game.world().tick() {
        3 => input.with_hold(FIRST),
        _ => input.turn_of(FIRST).map_or(input, |turn| Input::turn(turn.opposite())),
    };
    for twists in alone_and_in_company(Hooks { before, ..IDLE }) {
        let game = play(&twists, 0, &[".", ".", "U", "L", ".", ".", "L"]);
        let mut played = [".", ".", "D", ".", ".", ".", "R"].map(input);
        played[3] = played[3].with_hold(FIRST);
        assert_eq!(Vec::from_iter(game.replay().inputs()), played);
    }
}

#[test]
fn a_clone_and_a_resumed_game_keep_the_twists_state_and_random_numbers() {
    let twists = interest(2).with(LITTER);
    let mut game = play(&twists, 5, &["."; 3]);
    let copies = [game.clone(), Game::resume(&game.replay(), &twists).unwrap()];
    game.step(input("U"));
    for mut copy in copies {
        assert_eq!((copy.world().tick(), copy.figures()[0].value.as_str()), (3, "6"));
        copy.step(input("U"));
        assert_eq!((copy.replay(), copy.figures()), (game.replay(), game.figures()));
    }
    assert_eq!((twists.ranking(), Twists::new().ranking()), (Ranking::Time, Ranking::Score));
}

#[test]
fn a_game_resumes_only_with_twists_that_play_it_again() {
    let replay = play(&interest(2).with(LITTER), 0, &["."; 3]).replay();
    let resume = |twists| Game::resume(&replay, &twists).map(|game| game.replay());
    assert_eq!(
        resume(Twists::new().with(IDLE).with(LITTER).with_all(&interest(7))),
        Ok(replay.clone())
    );
    assert_eq!(resume(interest(2)), Err(ResumeError::Missing(replay.twists()[1].clone())));
    let changed = interest(2).with(Hooks { tag: "litter", ..IDLE });
    assert_eq!(Game::resume_at(&replay, &changed, 0).err(), Some(ResumeError::Changed));
    assert_eq!(resume(changed), Err(ResumeError::Changed));

    let error = Game::resume(&play(&interest(50), 0, &[]).replay(), &interest(2)).unwrap_err();
    assert!(error.to_string().contains("`interest(50)`"), "{error}");
}

#[test]
fn edits_made_by_hand_resume_without_any_twist() {
    let mut recorder = Recorder::new(Rules::classic(), 0);
    recorder.step(input("U"));
    recorder.apply(Edit::Lengthen { snake: FIRST, by: 2 }).unwrap();
    assert_eq!(Game::resume(&recorder.replay(), &interest(1)).unwrap().replay(), recorder.replay());
}

#[test]
fn an_input_that_a_twist_turns_into_the_last_one_is_resumed_as_asked() {
    let before = |game: &mut Editor<'_>, input: Input| {
        pay(game, input.turn_of(FIRST).is_some().into());
        Input::default()
    };
    for twists in alone_and_in_company(Hooks { before, ..IDLE }) {
        assert_eq!(payments(&play(&twists, 0, &[".", ".", "U", "."])), [0, 0, 1, 0]);
    }
}
