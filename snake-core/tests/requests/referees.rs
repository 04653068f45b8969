//! What referees old and new really send, and worse, still becomes a game.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use serde_json::{Value, json};
use snake_core::battlesnake::{NearestGame, Request};
use snake_core::geometry::Area;
use snake_core::{Cell, Event, Input, Preset, Size, World};

use crate::common::{FIRST, SECOND, at, body, cells};

/// Each file but `lethal-river` differs from `control-loads` in one way.
fn json(name: &str) -> Value {
    let path = format!("{}/tests/data/requests/{name}.json", env!("CARGO_MANIFEST_DIR"));
    serde_json::from_str(&std::fs::read_to_string(path).unwrap()).unwrap()
}

fn request(json: Value) -> Request {
    serde_json::from_value(json).unwrap()
}

fn exact(name: &str) -> World {
    let (world, nearest) = (request(json(name)).to_world(), request(json(name)).to_nearest_game());
    assert_eq!((Ok(nearest.world), nearest.assumptions), (world.clone(), vec![]), "{name}");
    world.unwrap()
}

fn assumed(game: &NearestGame) -> Vec<&str> {
    game.assumptions.iter().map(|assumption| assumption.field()).collect()
}

#[test]
fn unused_and_absent_fields_change_nothing() {
    for name in ["latency-number", "royale-null", "no-ruleset"] {
        assert_eq!(exact(name), exact("control-loads"), "{name}");
    }
}

#[test]
fn nothing_in_a_field_that_decides_nothing_can_spoil_a_request() {
    let text = json("control-loads").to_string();
    for (from, to) in [
        (r#""turn":30"#, r#""turn":30,"extra":["\ud83d",1e999]"#),
        (r#""shrinkEveryNTurns":25"#, r#""shrinkEveryNTurns":"never""#),
    ] {
        assert!(text.contains(from));
        let request: Request = serde_json::from_str(&text.replace(from, to)).unwrap();
        assert_eq!(request.to_world(), Ok(exact("control-loads")), "{to}");
    }
}

#[test]
fn one_call_reads_whatever_a_rival_shouts() {
    let mut json = json("control-loads");
    json["board"]["snakes"][1]["shout"] = json!("SHOUT");
    let text = json.to_string();
    let (before, after) = text.split_once(r#""SHOUT""#).unwrap();
    let shouts: [(&[u8], _); 9] = [
        (br#""\ud83d""#, Some("\u{FFFD}")),
        (br#""\uDE00\uD83Dx""#, Some("\u{FFFD}\u{FFFD}x")),
        (br#""\ud83d\ud83d\ude00\n""#, Some("\u{FFFD}😀\n")),
        (br#""\\ud83d \ud55c""#, Some(r"\ud83d 한")),
        (br#""\" 1e999""#, Some("\" 1e999")),
        (b"\"\xF0\x9F!\"", Some("\u{FFFD}!")),
        (b"-1E+999", None),
        (b"12", Some("12")),
        (b"false", None),
    ];
    for (sent, read) in shouts {
        for mark in ["", "\u{FEFF}"] {
            let body = [mark.as_bytes(), before.as_bytes(), sent, after.as_bytes()].concat();
            let request = Request::from_json(body).unwrap();
            assert_eq!(request.board.snakes[1].shout.as_deref(), read);
            assert_eq!(request.to_world(), Ok(exact("control-loads")));
        }
    }
    for broken in ["", "\"\\", "\"\\ud8", "\"\\u한글", "{}"] {
        assert!(Request::from_json(broken).is_err(), "{broken}");
    }
}

#[test]
fn snakes_without_ids_are_told_apart_by_their_bodies() {
    let mut json = json("control-loads");
    json["board"]["snakes"].as_array_mut().unwrap().reverse();
    for pointer in ["/you/id", "/board/snakes/0/id", "/board/snakes/1/id"] {
        *json.pointer_mut(pointer).unwrap() = Value::Null;
    }
    let request = request(json);
    assert_eq!((request.you_id(), request.to_nearest_game().you), (Ok(SECOND), SECOND));
}

#[test]
fn royale_without_figures_takes_the_usual_ones() {
    let usual =
        Preset::Royale.rules().to_builder().size(Size::new(7, 7)).snakes(2).build().unwrap();
    for name in ["royale-without-settings", "royale-without-shrink"] {
        assert_eq!(*exact(name).rules(), usual, "{name}");
    }
}

#[test]
fn the_trail_that_snail_mode_keeps_off_the_board_follows_from_the_body() {
    let mut world = exact("snail-hazard-off-board");
    assert_eq!(world.to_setup().hazards, []);
    world.step(Input::default());
    assert_eq!(world.hazard_layers(at(1, 3)), 3);
}

#[test]
fn an_old_referee_names_the_map_among_the_settings() {
    let request = request(json("old-hazard-map-loads-silently"));
    assert!(request.to_world().unwrap_err().to_string().contains("hz_spiral"));
    let game = request.to_nearest_game();
    assert_eq!((assumed(&game), game.world.hazard_layers(at(3, 2))), (vec!["game.map"], 1));
}

#[test]
fn a_rival_that_cannot_be_alive_is_left_out_wherever_it_is_listed() {
    for name in ["dead-rival-off-board", "dead-rival-overlaps", "dead-rival-starved"] {
        let mut json = json(name);
        assert!(request(json.clone()).to_world_on_any_map().is_err());
        json["board"]["snakes"].as_array_mut().unwrap().rotate_right(1);
        let game = request(json).to_nearest_game();
        assert_eq!((&game.world, game.you), (&exact("control-loads"), FIRST), "{name}");
        assert!(matches!(assumed(&game)[..], [field] if field.starts_with("board.snakes[0]")));
    }
}

#[test]
fn a_royale_hazard_listed_twice_is_twice_as_deep() {
    let game = request(json("royale-hazard-twice")).to_nearest_game();
    assert_eq!(game.world.safe_area(), Area::new(at(1, 0), Size::new(6, 7)));
    assert_eq!([at(0, 6), at(0, 5)].map(|at| game.world.hazard_layers(at)), [2, 1]);
    assert_eq!(assumed(&game), ["board.hazards"]);
}

#[test]
fn of_too_many_snakes_the_farthest_become_walls() {
    let mut json = json("nine-snakes");
    json["board"]["snakes"].as_array_mut().unwrap().rotate_left(1);
    let game = request(json).to_nearest_game();
    assert_eq!((game.world.snake_count(), assumed(&game)), (8, vec!["board.snakes"]));
    assert_eq!(body(&game.world, game.you), cells(&[(1, 17), (1, 16), (1, 15)]));
    assert_eq!(game.world.cell(at(13, 3)), Cell::Wall);
}

#[test]
fn you_plays_even_if_the_board_does_not_list_it() {
    let mut json = json("control-loads");
    json["board"]["snakes"].as_array_mut().unwrap().remove(0);
    json["you"]["body"][2] = json!({"x": 6, "y": 6});
    let game = request(json).to_nearest_game();
    assert_eq!((game.you, assumed(&game)), (SECOND, vec!["you.id", "you.body"]));
    assert_eq!(body(&game.world, SECOND), cells(&[(1, 5), (1, 4), (1, 4)]));
}

/// The pointer to every value inside `json`.
fn pointers(json: &Value, path: &str) -> Vec<String> {
    let children: Vec<(String, &Value)> = match json {
        Value::Object(map) => map.iter().map(|(key, value)| (key.clone(), value)).collect(),
        Value::Array(list) => (0..).zip(list).map(|(at, value)| (format!("{at}"), value)).collect(),
        _ => Vec::new(),
    };
    let below = children.into_iter().flat_map(|(key, value)| {
        let path = format!("{path}/{key}");
        pointers(value, &path).into_iter().chain([path])
    });
    below.collect()
}

fn any_value() -> impl Strategy<Value = Value> {
    let odd = [json!(null), json!("x"), json!([]), json!({}), json!(true), json!(1.5), json!(1e30)];
    let names = ["wrapped", "royale", "snail_mode", "constrictor", "me", "it"].map(Value::from);
    prop_oneof![
        (-1..8).prop_map(Value::from),
        proptest::sample::select([&odd[..], &names, &[json!(i32::MIN)]].concat()),
    ]
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 1000,
        rng_seed: RngSeed::Fixed(16),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn any_damage_leaves_a_game_and_no_assumption_means_the_exact_one(
        name in proptest::sample::select(&["control-loads", "nine-snakes", "royale-hazard-twice"][..]),
        changes in proptest::collection::vec((any::<prop::sample::Index>(), any_value()), 1..5),
    ) {
        let mut json = json(name);
        for (place, value) in changes {
            let mut places = pointers(&json, "");
            places.retain(|place| place != "/board" && place != "/you");
            *json.pointer_mut(place.get::<String>(&places)).unwrap() = value;
        }
        let request = request(json);
        let game = request.to_nearest_game();
        prop_assert!(game.world.snake(game.you).is_alive() && !game.world.is_over());
        let exact = request.to_world().ok().filter(|_| request.you_id().is_ok());
        prop_assert_eq!(exact, game.assumptions.is_empty().then_some(game.world));
    }
}

#[test]
fn food_keeps_off_hazards_on_the_maps_whose_referee_keeps_it_off() {
    let maps = [
        ("hz_islands_bridges", true),
        ("hz_rivers_bridges_xl", true),
        ("hz_castle_wall_lg", true),
        ("arcade_maze", true),
        ("solo_maze", true),
        ("hz_scatter", false),
        ("standard", false),
    ];
    for (map, keeps_off) in maps {
        let mut json = json("lethal-river");
        json["game"]["map"] = json!(map);
        let start = request(json.clone()).to_world_on_any_map().unwrap();
        assert_eq!(request(json).to_nearest_game().world, start);
        let mut spawned = [0; 2];
        for seed in 0..2000 {
            let mut world = start.clone();
            world.reseed(seed);
            while !world.is_over() && world.tick() < start.tick() + 100 {
                let circling = world.snakes().map(|it| (it.id(), it.heading().turned_left()));
                world.step(circling.collect());
                for event in world.events() {
                    if let Event::Spawned { at, .. } = event {
                        spawned[usize::from(world.hazard_layers(at) > 0)] += 1;
                    }
                }
            }
        }
        assert!(spawned[0] > 200 && (spawned[1] == 0) == keeps_off, "{map}: {spawned:?}");
    }
}
