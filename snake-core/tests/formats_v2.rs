//! The stored forms of what edits, holds and twists bring. Never regenerate `fixtures/v2`.
#![cfg(feature = "files")]

mod common;

use common::{FIRST, SECOND, at, id, input};
use serde::Serialize;
use serde_json::{Value, json};
use snake_core::replay::VerifyError;
use snake_core::twist::{Editor, Game, Twist, Twists};
use snake_core::{
    Direction, Edit, EditError, Event, FoodId, Health, Input, Item, Look, Preset, Recorder, Replay,
    Rgb, Rules, Shape, Size, Start, Status, Tag, World,
};

fn every_edit() -> [Edit; 18] {
    let (snake, start) = (SECOND, Start::new(at(2, 6), Direction::Right));
    let look = Look::new('$', Rgb(255, 215, 0)).with_shape(Shape::Star);
    let item = Item::new().with_tag(Tag::new("gold")).with_look(look).with_ticks_left(40);
    [
        Edit::PlaceFood { at: at(0, 2), kind: FoodId::FIRST },
        Edit::PlaceItem {
            at: at(1, 2),
            item: item.with_points(-5).with_growth(2).with_in_supply(true),
        },
        Edit::MoveFood { from: at(1, 2), to: at(1, 3) },
        Edit::RemoveFood { at: at(0, 2) },
        Edit::AddWall { at: at(4, 0) },
        Edit::RemoveWall { at: at(0, 0) },
        Edit::SetHazard { at: at(2, 2), layers: 2 },
        Edit::AddSnake { start, length: 2 },
        Edit::AddSnake { start: Start::new(at(2, 8), Direction::Right), length: 3 },
        Edit::Lengthen { snake, by: 3 },
        Edit::Shorten { snake, by: 1 },
        Edit::AddScore { snake, points: 9 },
        Edit::AddHealth { snake, health: -100 },
        Edit::Revive { snake, start, length: 2 },
        Edit::Reverse { snake },
        Edit::Kill { snake, reason: Some(Tag::new("bet")) },
        Edit::SetSpawning(false),
        Edit::ScaleTick { percent: 50 },
    ]
}

/// Uses all that version 2 of a replay has.
#[derive(Clone)]
struct Everything;

impl Twist for Everything {
    fn tag(&self) -> Tag {
        Tag::new("everything")
    }

    fn settings(&self) -> String {
        "x=1".into()
    }

    fn before_tick(&mut self, game: &mut Editor<'_>, input: Input) -> Input {
        if game.world().tick() == 3 {
            game.edit(Edit::End(Status::Won(id(2))));
        }
        if game.world().tick() == 1 { input.with_hold(FIRST) } else { input }
    }

    fn after_tick(&mut self, game: &mut Editor<'_>) {
        if game.world().tick() == 1 {
            every_edit().into_iter().for_each(|edit| assert!(game.edit(edit)));
        }
    }
}

fn twisted_game() -> Game {
    let rules = Rules::builder().size(Size::new(10, 10)).walls([at(0, 0)]);
    let mut world = World::new(rules.health(Some(Health::new(50))).build().unwrap(), 2);
    world.apply(Edit::AddWall { at: at(9, 9) }).unwrap();
    let mut game = Game::from_world(world, &Twists::new().with(Everything)).unwrap();
    ["U", "L", "R.U", "."].into_iter().for_each(|keys| _ = game.step(input(keys)));
    game
}

fn version(value: &impl Serialize) -> Value {
    let version = json!(value)["format_version"].clone();
    assert_eq!(postcard::to_allocvec(value).unwrap()[0], version);
    version
}

#[test]
fn a_version_2_world_loads() {
    let world: World = load("world");
    assert_eq!((world.checksum(), version(&world)), (0x2c2d_f1a8_d315_0bc3, json!(2)));
    assert_eq!(&world, twisted_game().world());
    assert_eq!(load::<snake_core::Setup>("world"), world.to_setup());
}

#[test]
fn a_version_2_replay_verifies_without_its_twist_and_resumes_with_it() {
    let replay: Replay = load("replay");
    assert_eq!((replay.verify(), version(&replay)), (Ok(load("world")), json!(2)));
    assert_eq!(replay.twists()[0].to_string(), "everything(x=1)");
    assert_eq!(Game::resume(&replay, &Twists::new().with(Everything)).unwrap().replay(), replay);
}

#[test]
fn a_labelled_replay_loads_and_resumes_with_the_built_in_twists() {
    let replay: Replay = load("replay-with-labels");
    assert_eq!(json!(replay)["extras"][4]["labels"][1], json!(["difficulty", "hard"]));
    let game = Game::resume(&replay, &Twists::built_in()).unwrap();
    assert_eq!((game.world().checksum(), version(&replay)), (0x540a_ad9c_7084_1ba8, json!(2)));
}

#[test]
fn a_version_2_input_loads() {
    assert_eq!(load::<Input>("input"), input("L.D").with_hold(SECOND));
}

#[test]
fn version_2_rules_load() {
    let rules: Rules = load("rules");
    assert_eq!((&rules, version(&rules)), (&Preset::Snail.rules(), json!(2)));
    assert_eq!(Rules::from_toml(include_str!("fixtures/v2/rules.toml")).unwrap(), rules);
    assert_eq!(rules.to_toml().unwrap(), include_str!("fixtures/v2/rules.toml"));
    let without = Rules::from_toml("preset = 'snail'\nSnail_Trails = false").unwrap();
    assert_eq!((&without, version(&without)), (&Rules::battlesnake(), json!(1)));
}

#[test]
fn events_and_edits_keep_their_forms() {
    assert_eq!(load::<Vec<Edit>>("edits"), every_edit());
    assert_eq!(load::<Vec<Event>>("events"), some_events());
    let sparse = json!({"place_item": {"at": [1, 2], "item": {"points": 3}}});
    let item = Item::new().with_points(3);
    assert_eq!(serde_json::from_value(sparse).ok(), Some(Edit::PlaceItem { at: at(1, 2), item }));
}

/// Keyed formats store a variant's name, and the others its place.
#[test]
fn the_variants_that_no_fixture_holds_keep_their_names_and_places() {
    #[track_caller]
    fn assert_forms<T: Serialize + serde::de::DeserializeOwned>(keyed: Value, bytes: &[u8]) {
        let values: Vec<T> = serde_json::from_value(keyed.clone()).unwrap();
        assert_eq!((json!(values), &postcard::to_allocvec(&values).unwrap()[1..]), (keyed, bytes));
    }
    let shapes = ["token", "fruit", "rotten_fruit", "winged_fruit", "creature", "star"];
    assert_forms::<Shape>(json!(shapes), &[0, 1, 2, 3, 4, 5]);
    let causes = ["wall", "self", "other_body", "head_on", "starvation", "hazard", "other"];
    assert_forms::<snake_core::Cause>(json!(causes), &[0, 1, 2, 3, 4, 5, 6]);
    assert_forms::<Status>(json!(["running", {"won": 7}, "draw", "all_dead"]), &[0, 1, 7, 2, 3]);
    assert_forms::<Event>(json!(["food_cleared", {"area_shrank": {"side": "left"}}]), &[3, 5, 2]);
}

/// A tick in which one snake eats poison, another hits a wall, and an item runs out.
fn some_events() -> Vec<Event> {
    let mut world = common::position(Rules::duel(), &[&[(1, 1), (0, 1)], &[(19, 5), (18, 5)]], &[]);
    let item = Item::new().with_growth(-1).with_ticks_left(1);
    for at in [at(2, 1), at(9, 9), at(19, 9)] {
        world.apply(Edit::PlaceItem { at, item }).unwrap();
    }
    world.apply(Edit::AddWall { at: at(19, 4) }).unwrap();
    world.step(input(".U"));
    world.apply(Edit::PlaceFood { at: at(0, 0), kind: FoodId::FIRST }).unwrap();
    world.events().collect()
}

#[test]
fn a_value_is_written_in_the_lowest_version_that_holds_it() {
    let (mut recorder, wall) = (Recorder::new(Rules::classic(), 0), at(0, 0));
    recorder.step(input("U"));
    assert!(recorder.apply(Edit::RemoveWall { at: wall }).is_err());
    assert_eq!([version(&recorder.replay()), version(&input("U"))], [1, 1]);
    let plain = recorder.world().to_json().unwrap();
    for (edit, undo) in [
        (Edit::AddWall { at: wall }, Edit::RemoveWall { at: wall }),
        (Edit::PlaceItem { at: wall, item: Item::new() }, Edit::RemoveFood { at: wall }),
        (Edit::ScaleTick { percent: 99 }, Edit::ScaleTick { percent: 100 }),
    ] {
        recorder.apply(edit).unwrap();
        assert_eq!([version(recorder.world()), version(&recorder.replay())], [2, 2]);
        recorder.apply(undo).unwrap();
        assert_eq!(recorder.world().to_json().unwrap(), plain);
    }
    recorder.apply(Edit::Lengthen { snake: FIRST, by: 1 }).unwrap();
    assert_eq!([version(recorder.world()), version(recorder.world().rules())], [1, 1]);
    recorder.apply(Edit::Kill { snake: FIRST, reason: None }).unwrap();
    assert_eq!(version(recorder.world()), 2);

    let mut held = Recorder::new(Rules::classic(), 0);
    held.step(Input::default().with_hold(FIRST));
    assert_eq!([version(&held.replay()), version(held.world())], [2, 1]);
}

#[test]
fn damaged_edits_are_refused_with_the_reason() {
    let changed = |from: &str, to: &str| {
        let text = twisted_game().replay().to_json().unwrap();
        assert!(text.contains(from), "{text}");
        Replay::from_json(&text.replacen(from, to, 1))
    };
    for (from, to, expected) in [
        (r#""before":[4,"#, r#""before":[5,"#, "edit 19 is out of order, or past the last tick"),
        (r#""before":[4,"#, r#""before":[0,"#, "edit 19 is out of order"),
        (r#""after":[1,"#, r#""after":[2,"#, "edit 2 is out of order"),
        (r#""snake":1"#, r#""snake":8"#, "there is no snake 8"),
        (r#""gold""#, r#""no tag""#, "1 to 16 letters"),
    ] {
        let error = changed(from, to).unwrap_err();
        assert!(error.to_string().contains(expected), "{error}");
    }
    let error = changed(r#""percent":50"#, r#""percent":0"#).unwrap().verify().unwrap_err();
    assert!(matches!(error, VerifyError::Edit { tick: 1, error: EditError::TickScale(0), .. }));
}

fn load<T: Serialize + serde::de::DeserializeOwned + PartialEq + std::fmt::Debug>(name: &str) -> T {
    common::load_fixture(&format!("v2/{name}"))
}
