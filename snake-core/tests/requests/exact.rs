//! Requests become the same game, or an error that names the field.

use crate::common::{FIRST, SECOND, at, body, cells};
use serde_json::{Value, json};
use snake_core::battlesnake::{Info, Move, Request};
use snake_core::geometry::Area;
use snake_core::rules::Ending;
use snake_core::{Direction, Input, Size, Status, Supply, World};

/// The sample request, with the values at some JSON pointers replaced.
fn request(changes: &[(&str, Value)]) -> Request {
    let mut json: Value = serde_json::from_str(include_str!("../data/move-request.json")).unwrap();
    for (pointer, value) in changes {
        *json.pointer_mut(pointer).unwrap() = value.clone();
    }
    serde_json::from_value(json).unwrap()
}

fn points(cells: impl IntoIterator<Item = (i32, i32)>) -> Value {
    cells.into_iter().map(|(x, y)| json!({"x": x, "y": y})).collect()
}

fn world(changes: &[(&str, Value)]) -> World {
    request(changes).to_world().unwrap()
}

#[test]
fn the_sample_request_loads_with_its_y_axis_flipped() {
    let world = world(&[]);
    assert_eq!((world.tick(), world.rules().size()), (2, Size::new(7, 7)));
    assert_eq!(body(&world, FIRST), cells(&[(2, 2), (1, 2), (1, 3)]));
    assert_eq!(
        (world.snake(SECOND).heading(), world.snake(SECOND).health()),
        (Direction::Left, Some(98))
    );
    assert!(world.food().map(|(at, _)| at).eq(cells(&[(2, 0), (4, 0), (3, 3), (0, 4)])));
    assert_eq!(world.rules().supply(), Supply::minimum_and_chance(1, 14));
}

#[test]
fn you_is_found_by_id() {
    let sample = request(&[]);
    assert_eq!(sample.you_id(), Ok(FIRST));
    assert_eq!(request(&[("/you/id", json!(sample.board.snakes[1].id))]).you_id(), Ok(SECOND));
    assert_eq!(request(&[("/you/id", json!("gone"))]).you_id().unwrap_err().field(), "you.id");
}

#[test]
fn each_frame_of_the_cli_output_follows_from_the_one_before() {
    let lines = Vec::from_iter(include_str!("../data/cli-output.jsonl").lines());
    let frames =
        lines[1..lines.len() - 1].iter().map(|line| serde_json::from_str::<Request>(line).unwrap());
    let worlds = Vec::from_iter(frames.map(|frame| frame.to_world().unwrap()));
    assert_eq!(worlds.len(), 5);
    for pair in worlds.windows(2) {
        let mut world = pair[0].clone();
        world.step(pair[1].snakes().map(|snake| (snake.id(), snake.heading())).collect());
        let living = |world: &World| {
            Vec::from_iter(world.living().map(|id| (body(world, id), world.snake(id).health())))
        };
        assert_eq!(living(&world), living(&pair[1]));
    }
}

#[test]
fn a_request_survives_being_stored() {
    let sample = request(&[]);
    assert_eq!(serde_json::from_value::<Request>(json!(sample)).unwrap(), sample);
    let bytes = postcard::to_allocvec(&sample).unwrap();
    assert_eq!(postcard::from_bytes::<Request>(&bytes).unwrap(), sample);
}

#[test]
fn replies_are_what_the_referee_reads() {
    assert_eq!(serde_json::to_string(&Move::from(Direction::Up)).unwrap(), r#"{"move":"up"}"#);
    assert_eq!(serde_json::to_value(Info::default()).unwrap()["apiversion"], "1");
}

#[test]
fn each_ruleset_sets_its_options() {
    let options = |name| {
        let rules = world(&[("/game/ruleset/name", json!(name))]).rules().clone();
        [
            rules.wraps(),
            rules.is_constrictor(),
            rules.ending() == Ending::AllDead,
            rules.shrink_every().is_some(),
        ]
        .map(u8::from)
    };
    let names = ["standard", "wrapped", "constrictor", "wrapped_constrictor", "solo", "royale"];
    assert_eq!(
        names.map(options),
        [[0, 0, 0, 0], [1, 0, 0, 0], [0, 1, 0, 0], [1, 1, 0, 0], [0, 0, 1, 0], [0, 0, 0, 1]]
    );
}

#[test]
fn one_snake_left_plays_until_it_dies() {
    let alone = json!([request(&[]).you]);
    let mut world = world(&[("/board/snakes", alone)]);
    while !world.step(Input::default()).is_over() {}
    assert_eq!((world.tick(), world.status()), (7, Status::AllDead));
}

#[test]
fn the_safe_rectangle_is_recovered_from_the_hazards() {
    let all = || (0..7).flat_map(|x| (0..7).map(move |y| (x, y)));
    let area =
        |hazards| world(&[("/game/map", json!("royale")), ("/board/hazards", hazards)]).safe_area();
    assert_eq!(
        area(points(all().filter(|&(x, y)| x < 2 || y == 0))),
        Area::new(at(2, 0), Size::new(5, 6))
    );
    assert_eq!(area(points([])).size(), Size::new(7, 7));
    assert_eq!(area(points(all())).size().cell_count(), 0);
}

#[test]
fn another_map_needs_the_caller_to_keep_its_hazards_fixed() {
    let request =
        request(&[("/game/map", json!("sinkholes")), ("/board/hazards", points([(3, 4), (3, 4)]))]);
    assert_eq!(request.to_world().unwrap_err().field(), "game.map");
    let mut world = request.to_world_on_any_map().unwrap();
    world.step(Input::default());
    assert_eq!(
        (world.hazard_layers(at(3, 2)), world.snake(FIRST).health()),
        (2, Some(98 - 1 - 2 * 14))
    );
}

#[test]
fn what_cannot_be_represented_names_its_field() {
    let royale = ("/game/map", json!("royale"));
    let shrink = "/game/ruleset/settings/royale/shrinkEveryNTurns";
    let refusals = [
        (
            vec![("/game/ruleset/name", json!("squad"))],
            "game.ruleset.name: \"squad\" is not one of standard",
        ),
        (vec![("/board/width", json!(5000))], "board.width: is 5000, but must be from 2 to 1024"),
        (
            vec![("/board/snakes", json!(vec![request(&[]).you; 9]))],
            "board.snakes: there are 9 snakes",
        ),
        (
            vec![("/board/snakes/1/body/2/y", json!(0))],
            "board.snakes[1].body: is broken: (2, 5) and (3, 0)",
        ),
        (
            vec![("/board/snakes/1/body/2/y", json!(i32::MIN))],
            "board.snakes[1].body: covers (3, -2147483648)",
        ),
        (vec![("/board/snakes/0/health", json!(101))], "board.snakes[0].health: is 101"),
        (vec![("/board/snakes/0/length", json!(4))], "board.snakes[0].length"),
        (vec![("/board/snakes/0/head/x", json!(0))], "board.snakes[0].head"),
        (vec![("/board/food", points([(1, 4)]))], "board.food: the food at (1, 4) does not fit"),
        (vec![("/board/hazards", points([(3, 3); 256]))], "board.hazards: a cell is listed more"),
        (vec![("/board/snakes/1/health", json!("ill"))], "board.snakes[1].health: must be a whole"),
        (vec![("/board/food", json!([[1, 1]]))], "board.food: holds something that is no cell"),
        (
            vec![("/game/ruleset/settings/minimumFood", json!(-1))],
            "game.ruleset.settings.minimumFood: is -1",
        ),
        (
            vec![royale.clone(), ("/board/hazards", points([(3, 3)]))],
            "board.hazards: in a royale game",
        ),
        (
            vec![royale.clone(), (shrink, json!(0))],
            "game.ruleset.settings.royale.shrinkEveryNTurns: is 0",
        ),
        (
            vec![royale, ("/game/ruleset/settings/hazardDamagePerTurn", json!("a lot"))],
            "game.ruleset.settings.hazardDamagePerTurn: is not a whole number",
        ),
        (
            vec![("/game/map", json!("snail_mode")), ("/game/ruleset/name", json!("royale"))],
            "game.map: \"snail_mode\" is not simulated",
        ),
    ];
    for (changes, expected) in refusals {
        let message = request(&changes).to_world().unwrap_err().to_string();
        assert!(message.starts_with(expected), "{message}");
        assert_ne!(request(&changes).to_nearest_game().assumptions, [], "{message}");
    }
}
