//! What a twist sees, and what it may do.

use crate::common::{FIRST, SECOND, along_tour, at, input};
use crate::samples::{Hooks, IDLE, alone_and_in_company, interest, pay, payments, play};
use snake_core::twist::{Cue, Editor, Game, Phrase, Twists};
use snake_core::{Direction, Edit, Event, Input, Item, Recorder, Rules, Start, Status, Tag};

#[test]
fn a_twist_that_does_nothing_plays_and_records_the_plain_game() {
    for twists in alone_and_in_company(IDLE).into_iter().chain([Twists::new()]) {
        let mut game = Game::new(Rules::classic(), 3, &twists).unwrap();
        let mut plain = Recorder::new(Rules::classic(), 3);
        for _ in 0..900 {
            let input = along_tour(plain.world());
            assert_eq!(game.step(input), plain.step(input));
        }
        assert!(
            game.world() == plain.world() && game.replay().inputs().eq(plain.replay().inputs())
        );
        assert_eq!(game.replay() == plain.replay(), twists.is_empty());
    }
}

#[test]
fn twists_act_in_their_order_and_see_the_input_as_others_left_it() {
    let first = Hooks {
        tag: "first",
        start: |game| pay(game, 1),
        before: |game, _| {
            pay(game, 3);
            Input::turn(Direction::Up)
        },
        after: |game| pay(game, 5),
    };
    let second = Hooks {
        tag: "second",
        start: |game| pay(game, 2),
        before: |game, input| {
            pay(game, 4);
            Input::turn(input.turn_of(FIRST).unwrap().opposite())
        },
        after: |game| pay(game, 6),
    };
    let game = play(&Twists::new().with(first).with(second), 0, &["R"]);
    assert_eq!(payments(&game), [1, 2, 3, 4, 5, 6]);
    assert_eq!((game.last_input(), game.world().snake(FIRST).head()), (input("D"), at(10, 11)));
}

#[test]
fn a_twists_random_numbers_follow_from_the_seed_and_its_tag_alone() {
    let dice = |tag| Hooks {
        tag,
        after: |game| {
            let roll = game.below(1000);
            pay(game, roll as i32);
        },
        ..IDLE
    };
    let rolls = |twists: Twists, seed| payments(&play(&twists, seed, &["."; 4]));
    let alone = rolls(Twists::new().with(dice("a")), 1);
    assert_eq!(alone, [106, 586, 870, 168]);
    assert_ne!(alone, rolls(Twists::new().with(dice("a")), 2));
    assert_ne!(alone, rolls(Twists::new().with(dice("b")), 1));
    let both = rolls(Twists::new().with(dice("b")).with(dice("a")), 1);
    assert!(both.into_iter().skip(1).step_by(2).eq(alone));

    let draws = Hooks { after: |game| _ = game.free_cell(|_, _| true), ..IDLE };
    let world = |twists| play(&twists, 1, &["."; 4]).world().clone();
    assert_eq!(world(Twists::new().with(draws)), world(Twists::new()));
}

#[test]
fn a_free_cell_is_found_however_few_suit() {
    let start = |game: &mut Editor<'_>| {
        assert_eq!(game.free_cell(|_, at| (at.x, at.y) == (10, 10)), None);
        let at = game.free_cell(|_, at| (at.x, at.y) == (19, 19)).unwrap();
        assert!(game.edit(Edit::AddWall { at }) && !game.edit(Edit::AddWall { at }));
    };
    let game = play(&Twists::new().with(Hooks { start, ..IDLE }), 0, &[]);
    assert!(game.replay().edits().eq([(0, Edit::AddWall { at: at(19, 19) })]));
}

#[test]
fn a_twist_sees_no_more_of_an_input_than_a_replay_keeps() {
    let before = |game: &mut Editor<'_>, input: Input| {
        pay(game, [FIRST, SECOND].iter().filter_map(|&id| input.turn_of(id)).count() as i32);
        input
    };
    for twists in alone_and_in_company(Hooks { before, ..IDLE }) {
        let mut game = play(&twists, 0, &["UL"]);
        game.step(input("L").with_hold(FIRST));
        assert_eq!(payments(&Game::resume(&game.replay(), &twists).unwrap()), [1, 0]);
    }
}

#[test]
fn a_twist_may_refuse_the_rules_or_its_company() {
    let with_rival = interest(1).with(Hooks { tag: "rival", ..IDLE });
    for (rules, twists) in [(Rules::duel(), interest(1)), (Rules::classic(), with_rival)] {
        let refusal = Game::new(rules, 0, &twists).unwrap_err();
        assert_eq!(
            refusal.to_string(),
            "`interest` does not suit this game: it is for one snake alone"
        );
    }
}

#[test]
fn a_twist_may_end_the_game_before_a_tick() {
    let before = |game: &mut Editor<'_>, input| {
        if input == Input::turn(Direction::Up) {
            game.edit(Edit::Kill { snake: FIRST, reason: Some(Tag::new("vertigo")) });
        }
        input
    };
    for twists in alone_and_in_company(Hooks { before, after: |game| pay(game, 1), ..IDLE }) {
        let mut game = play(&twists, 0, &[".", "."]);
        assert!(game.step(input("U")).died(FIRST));
        let events = Vec::from_iter(game.world().events());
        assert!(matches!(events[..], [Event::Edited { .. }, Event::Died { .. }, Event::Prepared]));
        let game = play(&twists, 0, &[".", ".", "U", "U"]);
        assert_eq!((game.world().tick(), game.world().status()), (2, Status::AllDead));
        assert_eq!(payments(&game), [1, 1, 0]);
    }
}

#[test]
fn a_twist_may_resume_the_game_after_its_last_tick() {
    let after = |game: &mut Editor<'_>| {
        let start = Start::new(at(15, 2), Direction::Right);
        if game.edit(Edit::Revive { snake: FIRST, start, length: 2 }) {
            game.drop_turns(FIRST);
            game.cue(Cue::Harm);
        }
    };
    for twists in alone_and_in_company(Hooks { after, ..IDLE }) {
        let mut game = play(&twists, 0, &["."; 14]);
        assert!(game.cues().is_empty() && !game.drops_turns(FIRST));
        let outcome = game.step(Input::default());
        assert!(outcome.died(FIRST) && !outcome.is_over());
        assert!(game.cues() == [Cue::Harm] && game.drops_turns(FIRST));
    }
}

#[test]
fn a_twist_may_add_steer_and_kill_snakes() {
    let before = |game: &mut Editor<'_>, input: Input| {
        let tick = game.world().tick() as i32;
        let start = Start::new(at(3 * tick, 19), Direction::Up);
        match tick {
            2 | 3 => assert!(game.edit(Edit::AddSnake { start, length: 2 })),
            5 => assert!(game.edit(Edit::Kill { snake: SECOND, reason: None })),
            _ => {}
        }
        input.with_turn(SECOND, Direction::Left)
    };
    for twists in alone_and_in_company(Hooks { before, ..IDLE }) {
        let game = play(&twists, 0, &["U", "U", "U", "U", "U.R", "L.U", "L"]);
        let heads = Vec::from_iter(game.world().snakes().map(|snake| snake.head()));
        assert_eq!(heads, [at(8, 5), at(3, 19), at(10, 16)]);
    }
}

#[test]
fn a_twist_sees_each_meal_with_its_item() {
    let hooks = Hooks {
        start: |game| {
            _ = game.edit(Edit::PlaceItem { at: at(12, 10), item: Item::new().with_ticks_left(9) })
        },
        after: |game| {
            for meal in game.meals().filter(|meal| !meal.is_ordinary()) {
                pay(game, meal.item.unwrap().ticks_left().unwrap() as i32);
            }
        },
        ..IDLE
    };
    assert_eq!(payments(&play(&Twists::new().with(hooks), 0, &["."; 3])), [0, 8]);
}

#[test]
fn a_twist_with_only_a_tag_goes_by_it_and_has_nothing_to_say() {
    let (twists, tag) = (Twists::new().with(IDLE), Tag::new("idle"));
    assert_eq!(twists.title(tag), Some(Phrase::new("idle")));
    assert_eq!(twists.explanation(tag).unwrap().english(), "");
    let game = play(&twists, 0, &["U"; 11]);
    assert_eq!(game.explain_death(game.world().snake(FIRST).death().unwrap()), None);
    assert_eq!(game.replay().twists()[0].settings(), "");
}

#[test]
fn a_twist_is_picked_by_its_tag_and_explains_itself_and_only_its_own_deaths() {
    let tag = Tag::new("interest");
    let twists = Twists::new().with(IDLE).with_all(&interest(1)).only(|other| other == tag);
    assert!(twists.ids().eq(interest(1).ids()));
    assert_eq!(twists.explanation(tag).unwrap().english(), "Waiting pays.");
    let explained = |game: &Game| game.explain_death(game.world().snake(FIRST).death().unwrap());
    assert_eq!(explained(&play(&twists, 0, &["U"; 11])), None);
    let mut game = play(&twists, 0, &[]);
    game.apply(Edit::Kill { snake: FIRST, reason: Some(tag) }).unwrap();
    assert_eq!(explained(&game), Some(Phrase::new("The bank has closed.")));
}

#[test]
fn a_meal_is_ordinary_unless_it_is_an_item_outside_the_supply() {
    let start = |game: &mut Editor<'_>| {
        game.edit(Edit::PlaceFood { at: at(11, 10), kind: snake_core::FoodId::FIRST });
        game.edit(Edit::PlaceItem { at: at(12, 10), item: Item::new() });
        game.edit(Edit::PlaceItem { at: at(13, 10), item: Item::new().with_in_supply(true) });
    };
    let after =
        |game: &mut Editor<'_>| game.meals().for_each(|it| pay(game, it.is_ordinary().into()));
    let game = play(&Twists::new().with(Hooks { start, after, ..IDLE }), 0, &["."; 3]);
    assert_eq!(payments(&game)[3..], [1, 0, 1]);
}

#[test]
fn twists_and_games_show_their_tags_and_settings() {
    let game = play(&interest(2), 0, &[]);
    assert_eq!(game.replay().twists()[0].settings(), "2");
    for text in [format!("{game:?}"), format!("{:?}", interest(2))] {
        assert!(text.contains("interest") && text.contains("\"2\""), "{text}");
    }
}

#[test]
fn a_phrase_falls_back_on_english() {
    let gold = Phrase::new("Gold");
    assert_eq!([gold.chinese(), gold.clone().with_chinese("金子").chinese()], ["Gold", "金子"]);
}

#[test]
fn a_twist_knows_its_company() {
    let start = |game: &mut Editor<'_>| pay(game, game.has_twist(Tag::new("b")).into());
    let paid = alone_and_in_company(Hooks { start, ..IDLE }).map(|it| payments(&play(&it, 0, &[])));
    assert_eq!(paid, [[0], [1]]);
}

#[test]
fn the_outcome_shows_a_result_that_a_twist_declares() {
    let after = |game: &mut Editor<'_>| _ = game.edit(Edit::End(Status::Draw));
    for twists in alone_and_in_company(Hooks { after, ..IDLE }) {
        assert_eq!(play(&twists, 0, &["."]).world().status(), Status::Draw);
    }
}

#[test]
fn a_game_goes_on_once_its_twists_have_filled_the_recording() {
    let after = |game: &mut Editor<'_>| {
        let at = at(0, 0);
        for _ in 0..60_000 {
            assert!(game.edit(Edit::PlaceItem { at, item: Item::new() }));
            assert!(game.edit(Edit::RemoveFood { at }));
        }
    };
    let mut game =
        Game::new(Rules::classic(), 0, &Twists::new().with(Hooks { after, ..IDLE })).unwrap();
    let is_full = [(); 4].map(|()| {
        game.step(Input::default());
        game.is_recording_full()
    });
    assert_eq!((is_full, game.world().tick()), ([false, false, true, true], 4));
    assert_eq!(game.replay().verify().unwrap().tick(), 3);
}
