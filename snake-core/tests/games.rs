//! A game as a value: copied, rewound, restarted, edited, and resumed from its replay.

mod common;

use allocation_counter::measure;
use common::golden::towards_food;
use common::{FIRST, SECOND, at, input};
use snake_core::twist::{Editor, Game, MaybeRecorded, Phrase, ResumeError, Twist, Twists};
use snake_core::{Edit, Event, Input, Recorder, Replay, Rules, Tag, World};

fn built_in(names: &[&str]) -> Twists {
    Twists::built_in().only(|tag| names.contains(&tag.as_str()))
}

fn play<R>(game: &mut Game<R>, ticks: u32) {
    (0..ticks).for_each(|_| _ = game.step(towards_food(game.world())));
}

/// Pays on every tick, and refuses to pay nothing.
#[derive(Clone)]
struct Wage {
    points: i32,
    revision: u32,
}

impl Twist for Wage {
    fn tag(&self) -> Tag {
        Tag::new("wage")
    }

    fn revision(&self) -> u32 {
        self.revision
    }

    fn check(&self, rules: &Rules, _: &[Tag]) -> Result<(), Phrase> {
        let is_fine = self.points > 0 && rules.snake_count() == 1;
        if is_fine { Ok(()) } else { Err(Phrase::new("refused")) }
    }

    fn before_tick(&mut self, game: &mut Editor<'_>, input: Input) -> Input {
        game.edit(Edit::AddScore { snake: FIRST, points: self.points });
        input
    }
}

fn wage(points: i32, revision: u32) -> Twists {
    Twists::new().with(Wage { points, revision })
}

fn paid_replay(revision: u32) -> Replay {
    let mut game = Game::new(Rules::classic(), 1, &wage(1, revision)).unwrap();
    ["U", "L", "."].into_iter().for_each(|keys| _ = game.step(input(keys)));
    game.replay()
}

#[test]
fn an_unrecorded_game_plays_the_recorded_one() {
    let twists = built_in(&["bonus", "poison", "power", "lives"]);
    let mut recorded = Game::new(Rules::classic(), 3, &twists).unwrap();
    let mut unrecorded = Game::unrecorded(World::new(Rules::classic(), 3), &twists).unwrap();
    play(&mut recorded, 300);
    play(&mut unrecorded, 300);
    assert_eq!((unrecorded.world(), unrecorded.try_replay()), (recorded.world(), None));
    let replay = recorded.replay();
    assert_eq!(Game::<MaybeRecorded>::from(recorded).try_replay(), Some(replay));
}

#[test]
fn a_game_is_rewound_with_its_twists_and_its_recording() {
    fn sent<T: Send + Sync>(value: T) -> T {
        value
    }
    let mut game = Game::new(Rules::classic(), 3, &built_in(&["winged", "power", "zen"])).unwrap();
    play(&mut game, 50);
    let mut saved = sent(game.clone());
    for mut other in [game, Game::new(Rules::duel(), 0, &built_in(&["lives"])).unwrap()] {
        play(&mut other, 200);
        other.clone_from(&saved);
        assert_eq!(other.replay(), saved.replay());
        play(&mut other, 200);
        play(&mut saved, 200);
        assert_eq!((other.replay(), other.figures()), (saved.replay(), saved.figures()));
    }
}

#[test]
fn a_restarted_game_is_a_new_one() {
    let twists = built_in(&["bonus", "poison", "mirror", "lives"]);
    let mut fresh = Game::new(Rules::classic(), 9, &twists).unwrap();
    play(&mut fresh, 200);
    let mut game = Game::new(Rules::duel(), 1, &twists).unwrap();
    play(&mut game, 200);
    game.restart_from(&World::new(Rules::classic(), 9)).unwrap();
    play(&mut game, 200);
    assert_eq!(game.replay(), fresh.replay());
    game.restart(9);
    play(&mut game, 200);
    assert_eq!(game.replay(), fresh.replay());

    let mut alone = Game::new(Rules::classic(), 0, &wage(1, 1)).unwrap();
    assert!(alone.restart_from(&World::new(Rules::duel(), 0)).is_err());
    assert_eq!(alone.world(), &World::new(Rules::classic(), 0));
}

#[test]
fn an_unrecorded_game_steps_rewinds_and_restarts_without_allocating() {
    for names in [&[][..], &["bonus"], &["twin", "power", "mirror", "zen", "sprint"]] {
        let start = World::new(Rules::classic(), 3);
        let mut game = Game::unrecorded(start.clone(), &built_in(names)).unwrap();
        let mut saved = game.clone();
        let mut episode = || {
            game.restart_from(&start).unwrap();
            play(&mut game, 100);
            saved.clone_from(&game);
            play(&mut game, 100);
            game.clone_from(&saved);
        };
        // The first edits make the buffers.
        episode();
        assert_eq!(measure(episode).count_total, 0, "{names:?}");
    }
}

#[test]
fn an_edit_from_outside_is_recorded_but_no_twist_proves_it() {
    let mut game = Game::new(Rules::classic(), 1, &wage(1, 1)).unwrap();
    let wall = Edit::AddWall { at: at(0, 0) };
    game.apply(wall).unwrap();
    assert_eq!(game.apply(wall), game.world().check(wall));
    assert_eq!(game.replay().verify().as_ref(), Ok(game.world()));
    assert_eq!(Game::resume(&game.replay(), &wage(1, 1)).err(), Some(ResumeError::Changed));
}

#[test]
fn a_trial_has_other_random_numbers_and_an_unrecorded_copy_the_same() {
    let mut game = Game::new(Rules::classic(), 3, &built_in(&["poison"])).unwrap();
    let (mut trial, mut copy) = (game.trial(), game.without_recording());
    assert_eq!(trial.world(), &game.world().trial());
    play(&mut game, 60);
    play(&mut trial, 60);
    play(&mut copy, 60);
    assert_eq!(copy.world(), game.world());
    assert!(trial.world().items().ne(game.world().items()));
}

#[test]
fn the_edits_before_a_tick_open_its_events() {
    #[derive(Clone)]
    struct Sniper;

    impl Twist for Sniper {
        fn tag(&self) -> Tag {
            Tag::new("sniper")
        }

        fn before_tick(&mut self, game: &mut Editor<'_>, input: Input) -> Input {
            game.edit(Edit::Kill { snake: SECOND, reason: None });
            input
        }
    }

    let rules = Rules::builder().snakes(3).build().unwrap();
    let mut game = Game::new(rules, 1, &Twists::new().with(Sniper)).unwrap();
    assert!(game.step(Input::default()).died(SECOND));
    let mut playback = snake_core::Playback::new(game.replay());
    assert!(playback.step().unwrap().died(SECOND));
    for world in [game.world(), playback.world(), &game.world().clone()] {
        use Event::{Died, Edited, Moved, Prepared};
        let events = Vec::from_iter(world.events());
        assert!(matches!(
            events[..],
            [Edited { .. }, Died { .. }, Prepared, Moved { .. }, Moved { .. }]
        ));
    }
    game.step(Input::default());
    assert!(game.world().events().all(|event| matches!(event, Event::Moved { .. })));
}

#[test]
fn a_game_goes_on_under_any_revision_that_plays_it_the_same() {
    let replay = paid_replay(2);
    let resumed = |points, revision| {
        let game = Game::resume(&replay, &wage(points, revision));
        game.map(|game| game.replay().revision(Tag::new("wage")))
    };
    let id = || replay.twists()[0].clone();
    assert_eq!([1, 2, 3].map(|revision| resumed(1, revision)), [1, 2, 3].map(|it| Ok(Some(it))));
    // It pays more, or refuses.
    for points in [2, 0] {
        assert_eq!(resumed(points, 1), Err(ResumeError::Missing(id())));
        assert_eq!(resumed(points, 2), Err(ResumeError::Changed));
        assert_eq!(resumed(points, 3), Err(ResumeError::Revised(id())));
    }
    assert_eq!(
        (paid_replay(1).twists(), replay.revision(Tag::new("zen"))),
        (replay.twists(), None)
    );
}

#[test]
fn a_replay_knows_its_labels_its_edits_and_its_beginnings() {
    let mut recorder = Recorder::new(Rules::classic(), 1);
    recorder.step(input("U"));
    let (early, mut other) = (recorder.replay().with_labels([("level", "Hall")]), recorder.clone());
    assert_eq!((early.label("level"), early.label("name")), (Some("Hall"), None));
    recorder.step(input("L"));
    other.step(input("R").with_hold(FIRST));
    let (later, held) = (recorder.replay(), other.replay());
    assert!(early.is_beginning_of(&later) && !later.is_beginning_of(&early));
    assert!(!later.is_beginning_of(&held) && !early.is_beginning_of(&paid_replay(1)));
    assert_eq!([later, held, paid_replay(1)].map(|it| it.is_edited()), [false, true, true]);
}

#[cfg(feature = "files")]
mod stored {
    use serde_json::json;
    use snake_core::Playback;

    use super::*;

    #[test]
    fn only_a_later_revision_needs_version_3() {
        assert_eq!([1, 2].map(|it| json!(paid_replay(it))["format_version"].clone()), [2, 3]);
        assert_eq!(common::load_fixture::<Replay>("v3/replay"), paid_replay(2));
    }

    #[test]
    fn rules_that_keep_food_off_hazards_need_version_3() {
        let rules = Rules::builder().food_avoids_hazards(true).build().unwrap();
        assert_eq!(common::load_fixture::<Rules>("v3/rules"), rules);
        assert_eq!(Rules::from_toml(&rules.to_toml().unwrap()).as_ref(), Ok(&rules));
        assert_eq!(json!(rules)["format_version"], 3);
        assert_ne!(rules.checksum(), Rules::classic().checksum());
    }

    #[test]
    fn a_changed_replay_neither_resumes_nor_plays() {
        let mut plain = Recorder::new(Rules::classic(), 1);
        ["U", "L", "."].into_iter().for_each(|keys| _ = plain.step(input(keys)));
        for replay in [plain.replay(), paid_replay(1)] {
            let changed = Replay::from_json(&replay.to_json().unwrap().replace("UL.", "UR."));
            let changed = changed.unwrap();
            // Not even a later revision excuses it.
            for tick in [0, u64::MAX] {
                let resumed = Game::resume_at(&changed, &wage(2, 2), tick);
                assert_eq!(resumed.err(), Some(ResumeError::Changed));
            }
            let mut playback = Playback::new(changed.clone());
            playback.seek(2);
            assert_eq!((playback.step(), playback.tick()), (None, 0));
            assert_eq!(playback.error(), Some(&changed.verify().unwrap_err()));
        }
    }

    #[test]
    fn more_labels_than_a_file_holds_are_not_written() {
        let labelled = |count| paid_replay(1).with_labels((0..count).map(|n| (format!("{n}"), "")));
        assert_eq!(Replay::from_json(&labelled(64).to_json().unwrap()), Ok(labelled(64)));
        assert!(labelled(65).to_json().unwrap_err().to_string().contains("limit of 64"));
    }
}
