//! Worlds become requests, and logs become replays.

use serde_json::{Value, json};
use snake_core::battlesnake::{GameInfo, Move, Request, is_log, read_log};
use snake_core::bot::{BotKind, Crew};
use snake_core::rules::Ending;
use snake_core::twist::{Twists, built_in::Poison};
use snake_core::{
    Direction, Edit, Input, Item, Playback, Preset, Recorder, Rules, RulesBuilder, SnakeId, Status,
    World,
};

use crate::common::{FIRST, SECOND, at};

const LOG: &str = include_str!("../data/cli-output.jsonl");

fn official_rules() -> Vec<(Rules, &'static str, &'static str)> {
    let rules = |change: fn(RulesBuilder) -> RulesBuilder| {
        change(Rules::battlesnake().to_builder()).build().unwrap()
    };
    vec![
        (Rules::battlesnake(), "standard", "standard"),
        (rules(|it| it.ending(Ending::AllDead)), "solo", "standard"),
        (rules(|it| it.wrap(true)), "wrapped", "standard"),
        (Preset::Constrictor.rules(), "constrictor", "standard"),
        (rules(|it| it.wrap(true).constrictor(true)), "wrapped_constrictor", "standard"),
        (Preset::Royale.rules(), "royale", "royale"),
        (rules(|it| it.wrap(true).shrink_every(3.try_into().ok())), "wrapped", "royale"),
        (Preset::Snail.rules(), "standard", "snail_mode"),
    ]
}

/// Every world of a game among greedy bots.
fn game(rules: &Rules, seed: u64) -> Vec<World> {
    let (mut world, mut crew) = (World::new(rules.clone(), seed), Crew::new());
    world.living().for_each(|snake| crew.seat(snake, BotKind::Greedy.build(seed)));
    let mut worlds = vec![world.clone()];
    while !world.is_over() && world.tick() < 300 {
        world.step(crew.steer(&world, Input::default()));
        worlds.push(world.clone());
    }
    worlds
}

/// All that a bot could want to know of a world.
fn facts(world: &World) -> impl PartialEq + std::fmt::Debug + use<> {
    let snakes = world.living().map(|id| world.snake(id));
    let snakes = Vec::from_iter(snakes.map(|it| (Vec::from_iter(it.body()), it.health())));
    let hazards =
        Vec::from_iter(world.rules().size().positions().map(|at| world.hazard_layers(at)));
    (world.tick(), snakes, Vec::from_iter(world.food()), hazards)
}

#[test]
fn every_turn_under_every_official_ruleset_reads_back_as_the_same_game() {
    for (rules, name, map) in official_rules() {
        for world in (0..4).flat_map(|seed| game(&rules, seed)) {
            for (place, you) in world.living().enumerate() {
                let text =
                    serde_json::to_string(&Request::from_world(&world, you).unwrap()).unwrap();
                let request = Request::from_json(text).unwrap();
                assert_eq!((&*request.game.ruleset.name, &*request.game.map), (name, map));
                let read = request.to_world().unwrap();
                assert_eq!(facts(&read), facts(&world), "{name} on {map}");
                assert_eq!(read.safe_area(), world.safe_area());
                assert_eq!(read.rules().to_builder().snakes(4).build().unwrap(), rules);
                assert_eq!(request.you_id().unwrap().index(), place);
            }
        }
    }
}

/// With the food in order, since the referee lists the oldest first.
fn sorted(mut request: Value) -> Value {
    request["board"]["food"].as_array_mut().unwrap().sort_by_key(Value::to_string);
    request
}

#[test]
fn our_requests_match_the_recorded_ones_field_by_field() {
    let recorded = LOG.lines().chain([include_str!("../data/move-request.json")]);
    let recorded = Vec::from_iter(recorded.filter(|line| line.contains("\"board\"")));
    assert!(recorded.len() > 3);
    for line in recorded {
        let (request, mut theirs) =
            (Request::from_json(line).unwrap(), line.parse::<Value>().unwrap());
        let Ok(you) = request.you_id() else { continue };
        let ours =
            serde_json::to_value(Request::from_world(&request.to_world().unwrap(), you).unwrap())
                .unwrap();
        // A world knows none of these, so only their types can agree.
        let snakes = (0..request.board.snakes.len()).map(|place| format!("/board/snakes/{place}"));
        let own = [
            "id",
            "name",
            "latency",
            "customizations/color",
            "customizations/head",
            "customizations/tail",
        ];
        let own =
            snakes.chain(["/you".into()]).flat_map(|snake| own.map(|key| format!("{snake}/{key}")));
        for pointer in own.chain(["/game/id", "/game/ruleset/version"].map(String::from)) {
            assert!(theirs.pointer(&pointer).unwrap().is_string());
            *theirs.pointer_mut(&pointer).unwrap() =
                ours.pointer(&pointer).unwrap().as_str().unwrap().into();
        }
        theirs["game"]["timeout"] = json!(500);
        assert_eq!(sorted(ours), sorted(theirs));
    }
}

#[test]
fn what_a_request_cannot_carry_is_refused_by_name() {
    let refusal = |world: &World| Request::from_world(world, FIRST).unwrap_err().to_string();
    let changed = |change: fn(RulesBuilder) -> RulesBuilder| {
        refusal(&World::new(
            change(Rules::battlesnake().to_builder().snakes(1)).build().unwrap(),
            0,
        ))
    };
    let edited = |edit| {
        let mut world = World::new(Rules::battlesnake(), 0);
        world.apply(edit).unwrap();
        refusal(&world)
    };
    let twisted = GameInfo::of(&Rules::battlesnake(), &Twists::new().with(Poison::default()));
    let refusals = [
        (changed(|it| it.portals([[at(3, 4), at(7, 6)]])), "a portal"),
        (changed(|it| it.walls([at(3, 4)])), "a wall"),
        (changed(|it| it.max_length(Some(9))), "`max_length`"),
        (changed(|it| it.snail_trails(true).shrink_every(5.try_into().ok())), "`shrink_every`"),
        (refusal(&World::new(Rules::duel(), 0)), "`health`"),
        (edited(Edit::AddWall { at: at(3, 4) }), "a wall"),
        (edited(Edit::PlaceItem { at: at(3, 4), item: Item::new() }), "an item"),
        (twisted.unwrap_err().to_string(), "the twist `poison`"),
    ];
    for (refusal, name) in refusals {
        assert!(refusal.contains(name), "{refusal}");
    }
    assert!(
        Request::from_world(&World::new(Rules::battlesnake(), 0), SnakeId::new(4).unwrap())
            .is_err()
    );
}

#[test]
fn a_reply_is_read_as_the_official_program_reads_it() {
    let read = |body: &str| Move::from_json(body).ok().map(|reply| reply.direction);
    assert_eq!(read(r#"{"Move": "left", "shout": "\ud83d", "more": []}"#), Some(Direction::Left));
    for broken in [r#"{"move": "LEFT"}"#, r#"{"move": 2}"#, r#"["left"]"#, "{}", "left", ""] {
        assert_eq!(read(broken), None, "{broken}");
    }
}

#[test]
fn the_recorded_log_plays_and_each_tick_is_its_request_again() {
    let mut playback = Playback::new(read_log(LOG).unwrap());
    let requests = LOG.lines().filter_map(|line| Request::from_json(line).ok());
    for (tick, theirs) in (0..).zip(requests) {
        playback.seek(tick);
        let ours = Request::from_playback(&playback, FIRST).unwrap();
        assert_eq!((&ours.game, ours.turn), (&theirs.game, theirs.turn));
        assert_eq!(facts(&ours.to_world().unwrap()), facts(&theirs.to_world().unwrap()));
        let names = |request: Request| {
            Vec::from_iter(request.board.snakes.into_iter().map(|it| (it.id, it.name)))
        };
        assert_eq!(names(ours), names(theirs));
    }
    assert_eq!(playback.world().status(), Status::Won(FIRST));
    let loser =
        serde_json::to_value(Request::from_playback(&playback, SECOND).unwrap().you).unwrap();
    assert_eq!(loser["body"], json!([{"x": -1, "y": 5}, {"x": 0, "y": 5}, {"x": 1, "y": 5}]));
}

fn log_of(worlds: &[World]) -> String {
    let line =
        |world| serde_json::to_string(&Request::from_world(world, FIRST).unwrap()).unwrap() + "\n";
    worlds.iter().map(line).collect()
}

#[test]
fn a_log_of_any_ruleset_becomes_a_replay_of_the_same_game() {
    for (rules, name, map) in official_rules() {
        for worlds in (0..4).map(|seed| game(&rules, seed)) {
            let mut playback = Playback::new(read_log(&log_of(&worlds)).unwrap());
            for world in &worlds {
                assert_eq!(facts(playback.world()), facts(world), "{name} on {map}");
                let [ours, theirs] =
                    [Request::from_playback(&playback, FIRST), Request::from_world(world, FIRST)];
                assert_eq!(ours.unwrap().game, theirs.unwrap().game);
                playback.step();
            }
            assert_eq!(playback.world().status(), worlds.last().unwrap().status());
        }
    }
}

#[test]
fn a_log_as_people_save_it_is_the_same_game() {
    let clean = read_log(LOG).unwrap().checksum();
    let pretty =
        LOG.lines().map(|line| format!("{:#}\n", line.parse::<Value>().unwrap())).collect();
    let spaced = LOG.replace('\n', "  \r\n\r\n ");
    for text in [format!("\u{FEFF}{LOG}"), format!("My best game\n\n{LOG}"), spaced, pretty] {
        assert!(is_log(&text));
        assert_eq!(read_log(&text).unwrap().checksum(), clean);
    }
    let labels = [("board", "ruleset"), ("battlesnake", LOG)];
    assert!(!is_log(
        &Recorder::new(Rules::battlesnake(), 0).replay().with_labels(labels).to_json().unwrap()
    ));
}

#[test]
fn a_log_that_breaks_the_rules_names_the_turn() {
    let changed = |pointer: &str, value: Value| {
        let mut lines = Vec::from_iter(LOG.lines().map(|line| line.parse::<Value>().unwrap()));
        *lines[3].pointer_mut(pointer).unwrap() = value;
        lines.iter().map(|line| format!("{line}\n")).collect::<String>()
    };
    let first_snake_only =
        json!([LOG.lines().nth(3).unwrap().parse::<Value>().unwrap()["board"]["snakes"][0]]);
    let logs = [
        (
            changed("/board/snakes/0/health", json!(100)),
            "line 4: turn 2: snake 1 (\"circle\") has health 100, but by the rules 98",
        ),
        (changed("/board/snakes/1/body/0/y", json!(0)), "line 4: turn 2: the head of snake 2"),
        (
            changed("/board/snakes/1/body/2/y", json!(0)),
            "line 4: turn 2: snake 2 (\"straight\") has a body",
        ),
        (
            changed("/board/snakes/1/id", json!("new")),
            "line 4: turn 2: it has a snake that was not alive",
        ),
        (changed("/turn", json!(7)), "line 4: turn 7: it follows turn 1"),
        // It can die by turning back, so the fault is that it returns.
        (changed("/board/snakes", first_snake_only), "line 5: turn 3"),
        (LOG.replace("\"winnerId\":\"a", "\"winnerId\":\"b"), "the result says otherwise"),
        (changed("/board/width", json!(9)), "line 4: turn 2: the board has changed its size"),
        (
            [1, 2, 6].map(|line| LOG.lines().nth(line).unwrap()).join("\n"),
            "names a winner, but on turn 1 there is none",
        ),
        (LOG[..LOG.len() / 2].into(), "if the log was cut short"),
        (LOG.repeat(2), "keep one game to a file"),
        (LOG.lines().next().unwrap().into(), "line 1: the log has no turn"),
    ];
    for (log, expected) in logs {
        let error = read_log(&log).unwrap_err().to_string();
        assert!(error.contains(expected), "{error}");
    }
}

#[test]
fn the_one_map_that_moves_its_snake_plays_too() {
    let log = |map: &str| {
        let turn = |turn: u64, body: &[(i32, i32)], health: u16, food: (i32, i32)| {
            let point = |&(x, y): &(i32, i32)| json!({"x": x, "y": y});
            let you = json!({"id": "a", "health": health, "body": Vec::from_iter(body.iter().map(point))});
            let board = json!({"width": 11, "height": 11, "snakes": [you], "food": [point(&food)]});
            json!({"game": {"ruleset": {"name": "solo"}, "map": map}, "turn": turn, "board": board, "you": you})
        };
        let before = turn(0, &[(5, 5), (5, 4), (5, 3)], 90, (6, 5));
        let anew = turn(1, &[(2, 2), (2, 1), (2, 1), (2, 1)], 100, (5, 5));
        let after = turn(2, &[(2, 3), (2, 2), (2, 1), (2, 1)], 99, (5, 5));
        read_log(&format!("{before}\n{anew}\n{after}"))
    };
    let end = log("solo_maze").unwrap().verify().unwrap();
    assert_eq!((end.tick(), end.snake(FIRST).head(), end.status()), (2, at(2, 7), Status::Running));
    assert!(log("standard").unwrap_err().to_string().contains("turn 1"));
}
