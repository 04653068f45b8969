//! What any twist can count on, shown with small twists made for the purpose.

mod common;

use common::{FIRST, SECOND, along_tour, at, input};
use snake_core::twist::{Cue, Editor, Figure, Game, Phrase, Ranking, ResumeError, Twist, Twists};
use snake_core::{
    Direction, Edit, Event, Input, Item, Playback, Recorder, Rules, Start, Status, Tag, World,
};

/// A twist made of plain functions.
#[derive(Clone)]
struct Hooks {
    tag: &'static str,
    start: fn(&mut Editor<'_>),
    before: fn(&mut Editor<'_>, Input) -> Input,
    after: fn(&mut Editor<'_>),
}

const IDLE: Hooks = Hooks { tag: "idle", start: |_| (), before: |_, input| input, after: |_| () };

/// Drops an item on a random cell after each tick.
const LITTER: Hooks = Hooks {
    tag: "litter",
    after: |game| {
        let at = game.free_cell(|_, at| at.y < 5).unwrap();
        assert!(game.edit(Edit::PlaceItem { at, item: Item::new().with_ticks_left(4) }));
    },
    ..IDLE
};

impl Twist for Hooks {
    fn tag(&self) -> Tag {
        Tag::new(self.tag)
    }

    fn start(&mut self, game: &mut Editor<'_>) {
        (self.start)(game);
    }

    fn before_tick(&mut self, game: &mut Editor<'_>, input: Input) -> Input {
        (self.before)(game, input)
    }

    fn after_tick(&mut self, game: &mut Editor<'_>) {
        (self.after)(game);
    }
}

/// Pays more on each tick, so it has both settings and state.
#[derive(Clone)]
struct Interest {
    rate: i32,
    paid: i32,
}

impl Twist for Interest {
    fn tag(&self) -> Tag {
        Tag::new("interest")
    }

    fn settings(&self) -> String {
        self.rate.to_string()
    }

    fn with_settings(&self, settings: &str) -> Option<Self> {
        Some(Self { rate: settings.parse().ok().filter(|&rate| rate < 10)?, paid: 0 })
    }

    fn check(&self, rules: &Rules, others: &[Tag]) -> Result<(), Phrase> {
        let fits = rules.snake_count() == 1 && !others.contains(&Tag::new("rival"));
        if fits { Ok(()) } else { Err(Phrase::new("it is for one snake alone")) }
    }

    fn after_tick(&mut self, game: &mut Editor<'_>) {
        self.paid += self.rate;
        pay(game, self.paid);
    }

    fn figures(&self, _: &World) -> Vec<Figure> {
        vec![Figure::new(Phrase::new("Paid"), self.paid)]
    }

    fn explanation(&self) -> Phrase {
        Phrase::new("Waiting pays.")
    }

    fn explain_death(&self, _: snake_core::Death) -> Option<Phrase> {
        Some(Phrase::new("The bank has closed."))
    }

    fn ranking(&self) -> Ranking {
        Ranking::Time
    }
}

fn interest(rate: i32) -> Twists {
    Twists::new().with(Interest { rate, paid: 0 })
}

fn pay(game: &mut Editor<'_>, points: i32) {
    assert!(game.edit(Edit::AddScore { snake: FIRST, points }));
}

fn payments(game: &Game) -> Vec<i32> {
    let points = |(_, edit)| if let Edit::AddScore { points, .. } = edit { points } else { 0 };
    game.replay().edits().map(points).collect()
}

/// A lone twist takes a shorter way through a tick, so each test of one also tries it in company.
fn alone_and_in_company(twist: Hooks) -> [Twists; 2] {
    [Twists::new().with(twist.clone()), Twists::new().with(twist).with(Hooks { tag: "b", ..IDLE })]
}

/// Plays `classic`, and holds the replay against each tick, with the twists' code and without.
fn play(twists: &Twists, seed: u64, keys: &[&str]) -> Game {
    let mut game = Game::new(Rules::classic(), seed, twists).unwrap();
    let mut ticks = Vec::new();
    for keys in keys {
        let (tick, outcome) = (game.world().tick(), game.step(input(keys)));
        assert_eq!(outcome.status(), game.world().status());
        ticks.extend((game.world().tick() > tick).then(|| (outcome, game.world().clone())));
    }
    let replay = game.replay();
    #[cfg(feature = "files")]
    assert_eq!(snake_core::Replay::from_json(&replay.to_json().unwrap()).as_ref(), Ok(&replay));
    assert_eq!(replay.verify().as_ref(), Ok(game.world()));
    assert_eq!(Game::resume(&replay, twists).unwrap().world(), game.world());
    let mut playback = Playback::new(replay.clone());
    for (outcome, world) in ticks {
        assert_eq!(Game::resume_at(&replay, twists, world.tick()).unwrap().world(), &world);
        let played = playback.step();
        // The last tick also shows the edits that prepared one which was never played.
        if playback.tick() < replay.ticks() || world == *game.world() {
            assert_eq!((played, playback.world()), (Some(outcome), &world));
            assert!(playback.world().events().eq(world.events()));
        }
    }
    game
}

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
            "`interest` cannot be played so: it is for one snake alone"
        );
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
fn an_input_that_a_twist_turns_into_the_last_one_is_resumed_as_asked() {
    let before = |game: &mut Editor<'_>, input: Input| {
        pay(game, input.turn_of(FIRST).is_some().into());
        Input::default()
    };
    for twists in alone_and_in_company(Hooks { before, ..IDLE }) {
        assert_eq!(payments(&play(&twists, 0, &[".", ".", "U", "."])), [0, 0, 1, 0]);
    }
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
