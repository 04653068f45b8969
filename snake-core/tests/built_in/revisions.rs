//! The corrected twists, and the games that their first revisions stored. Never regenerate
//! `fixtures/revision-1`.

use crate::*;

fn rules_of(level: &str) -> Rules {
    Rules::builder().level(&level.parse().unwrap()).build().unwrap()
}

fn refusal(rules: Rules, names: &str) -> String {
    Game::new(rules, 0, &twists(names)).unwrap_err().reason.to_string()
}

#[test]
fn a_sprint_refuses_rules_without_meals() {
    let barren = Rules::builder().supply(Supply::none()).build().unwrap();
    for rules in [Preset::Constrictor.rules(), barren] {
        assert_eq!(refusal(rules, "sprint"), "these rules have no meals");
    }
}

#[test]
fn a_sprint_shows_the_count_of_each_snake() {
    for (snakes, values) in [(2, &["0/25", "1/25"][..]), (3, &["0/25", "1/25", "0/25"])] {
        let rules = Rules::builder().snakes(snakes).build().unwrap();
        let mut game = Game::new(rules, 0, &twists("sprint")).unwrap();
        let second = game.world().snake(SnakeId::SECOND);
        let at = second.head().step(second.heading());
        game.apply(Edit::PlaceFood { at, kind: FoodId::FIRST }).unwrap();
        game.step(Input::default());
        let figures = game.figures();
        assert_eq!(Vec::from_iter(figures.iter().map(|figure| &figure.value)), values);
        assert_eq!(figures[1].snake, Some(SnakeId::SECOND));
    }
}

#[test]
fn outliving_a_rival_wins_a_mirror_game_but_no_sprint() {
    for (names, status) in [("mirror", Status::Won(FIRST)), ("mirror sprint", Status::Running)] {
        let mut game = Game::new(Rules::duel(), 1, &twists(names)).unwrap();
        game.apply(Edit::Kill { snake: SnakeId::SECOND, reason: None }).unwrap();
        assert_eq!(game.step(Input::default()).status(), status);
    }
}

#[test]
fn in_zen_a_snake_waits_with_its_image() {
    let rules = Rules::builder().size(Size::new(15, 15)).build().unwrap();
    let mut game = Game::new(rules, 1, &twists("mirror zen")).unwrap();
    (0..4).for_each(|_| _ = game.step(Input::turn(Direction::Up)));
    (0..9).for_each(|_| _ = game.step(Input::turn(Direction::Right)));
    let heads = Vec::from_iter(game.world().snakes().map(|snake| snake.head()));
    assert_eq!(heads, [Position::new(6, 7), Position::new(8, 7)]);
}

#[test]
fn a_mirror_refuses_a_level_that_cannot_be_mirrored() {
    let lopsided = rules_of(include_str!("../data/lopsided.txt"));
    assert_eq!(refusal(lopsided, "mirror"), "no two open cells mirror each other");
    let portals = rules_of("1.1..\n.....\n..>..\n.....\n.....\n");
    assert_eq!(refusal(portals, "mirror"), "the portals do not mirror each other");
    for name in Level::built_in_names() {
        let rules = Rules::builder().level(&Level::built_in(name).unwrap()).build().unwrap();
        assert_eq!(twists("mirror").check(&rules), Ok(()), "{name}");
    }
}

#[test]
fn a_mirror_finds_room_away_from_its_usual_start() {
    let corridor = rules_of("#########\n#########\n..>......\n#########\n#########\n");
    for seed in 0..20 {
        let game = Game::new(corridor.clone(), seed, &twists("mirror")).unwrap();
        let heads = Vec::from_iter(game.world().living().map(|id| game.world().snake(id).head()));
        assert_eq!((heads.len(), heads[0].x + heads[1].x), (2, 8));
    }
}

#[test]
fn a_pair_that_fills_the_field_wins() {
    let rules = Rules::builder().size(Size::new(4, 4)).start_length(1).build().unwrap();
    let mut game = Game::new(rules, 1, &twists("mirror zen")).unwrap();
    play(&mut game, BotKind::Solver, 5000, |_| {});
    assert_eq!((game.world().status(), game.world().living().count()), (Status::Won(FIRST), 2));
}

#[cfg(feature = "files")]
#[test]
fn a_game_of_a_first_revision_verifies_and_goes_on_if_it_plays_the_same() {
    for (name, is_same) in [
        ("mirror", true),
        ("mirror-zen", false),
        ("mirror-lives", false),
        ("mirror-lopsided", false),
        ("sprint", true),
        ("sprint-constrictor", false),
    ] {
        let path = format!("{}/tests/fixtures/revision-1/{name}.json", env!("CARGO_MANIFEST_DIR"));
        let text = std::fs::read_to_string(path).unwrap();
        let (replay, tag) = (Replay::from_json(&text).unwrap(), Tag::new(&name[..6]));
        assert_eq!(replay.to_json().unwrap().trim_end(), text.trim_end());
        let end = replay.verify().unwrap();
        assert_eq!(replay.revision(tag), Some(1));
        match Game::resume(&replay, &Twists::built_in()) {
            Ok(game) if is_same => {
                assert_eq!((game.world(), game.replay().revision(tag)), (&end, Some(2)));
            }
            Err(twist::ResumeError::Revised(id)) if !is_same => assert_eq!(id.tag(), tag),
            other => panic!("{name}: {other:?}"),
        }
    }
}
