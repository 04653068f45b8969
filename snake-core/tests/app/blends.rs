//! Under any blend, a record's name, table, date and stage are those of the game that was played.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use snake_core::app::{Content, Difficulty, Person, Recipe};
use snake_core::twist::{Ranking, Twists};
use snake_core::{Event, Level, Playback, Preset, Size, SnakeId, Status};

use crate::memory::Memory;
use crate::player::Player;

const NAMES: [&str; 2] = ["Ann", "Bo"];

fn recipes() -> impl Strategy<Value = Recipe> {
    let tags = Vec::from_iter(Twists::built_in().ids().map(|id| id.tag()));
    let field = prop_oneof![
        prop::sample::select(Vec::from_iter(Level::built_in_names())).prop_map(Ok),
        (6..12_u16, 6..12_u16).prop_map(|(width, height)| Err(Size::new(width, height))),
    ];
    let difficulty = prop::sample::select(&[Difficulty::Easy, Difficulty::Normal][..]);
    let choices =
        (prop::sample::select(Preset::all()), prop::sample::subsequence(tags, 0..4), field);
    (choices, 1..=2_usize, 0..2_usize, 4..30_u16, difficulty)
        .prop_map(|((preset, tags, field), players, rivals, food, difficulty)| {
            let mut recipe = Recipe::from(preset);
            recipe.twists = Twists::built_in().only(|tag| tags.contains(&tag));
            (recipe.level, recipe.size) = (field.ok().and_then(Level::built_in), field.err());
            (recipe.players, recipe.rivals, recipe.food) =
                (Some(players), Some(rivals), Some(food));
            recipe.difficulty = difficulty;
            recipe
        })
        .prop_filter("a legal blend", |recipe| recipe.build().is_ok())
}

/// Each person goes for the nearest food, until the game ends or has gone on for long enough.
fn play(player: &mut Player, people: usize) {
    for _ in 0..150 {
        let Content::Scene(scene) = player.app.view().content else {
            player.keys("Enter");
            continue;
        };
        let world = scene.board.world().clone();
        for (snake, person) in world.snakes().take(people).zip(0..) {
            let nearness =
                |&to: &_| world.food().map(|(at, _)| snake.head().step(to).distance(at)).min();
            let turn = world.safe_moves(snake.id()).iter().min_by_key(nearness);
            turn.into_iter().for_each(|turn| player.app.steer(Person(person), turn));
        }
        if let Some(wake) = player.app.next_wake().filter(|_| player.played.is_empty()) {
            player.app.advance(wake);
        }
        if !player.sync().played.is_empty() {
            return;
        }
    }
    player.keys("End");
    if player.played.is_empty() {
        player.keys("y");
    }
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::with_cases(200) })]

    #[test]
    fn a_record_is_of_the_game_that_was_played(recipe in recipes(), seed in 0..1000_u64, day in 1..29_u32) {
        let stored = Memory::with([("settings.toml", "name = 'Ann'\nsecond_name = 'Bo'")]);
        let (mut player, date) = (Player::with(&stored, |it| it.seed = Some(seed)), format!("2027-02-{day:02}"));
        player.set_date(&date).app.play(&recipe).unwrap();
        let people = recipe.players.unwrap();
        play(&mut player, people);

        let replay = &player.played[0];
        let end = replay.verify().unwrap();
        let best = end.snakes().take(people).map(|snake| snake.score()).max().unwrap();
        let (is_timed, tables) = (recipe.twists.ranking() == Ranking::Time, player.records());
        prop_assert!(tables.len() <= 1 && (is_timed || best == 0 || tables.len() == 1));
        let mut next_run = Player::on(&stored);
        prop_assert!(next_run.select("Campaign").page().hint.unwrap().contains("have 0 of"));
        let Some(table) = tables.first() else { return Ok(()) };

        let record = &table.records()[0];
        prop_assert_eq!((record.score(), record.ticks(), record.date().to_string()), (best, replay.ticks(), date));
        prop_assert_eq!((table.rules(), table.preset(), table.daily()), (recipe.build().unwrap(), recipe.preset, None));
        prop_assert_eq!((table.players(), table.difficulty()), (people, recipe.difficulty));
        prop_assert_eq!(table.level(), recipe.level.as_ref().and_then(Level::name));
        prop_assert!(table.twists().eq(recipe.twists.ids()));
        let scorer = SnakeId::new(NAMES.iter().position(|&name| name == record.name()).unwrap()).unwrap();
        if is_timed {
            let (mut playback, mut meals) = (Playback::new(replay.clone()), 0);
            let plays_for = |snake: SnakeId| if snake.index() < end.rules().snake_count() { snake } else { SnakeId::FIRST };
            while playback.step().is_some() {
                meals += playback.world().events().filter(|it| matches!(*it, Event::Ate { snake, .. } if plays_for(snake) == scorer)).count();
            }
            prop_assert!(meals >= 25 && end.status() == Status::Won(scorer));
        } else if !end.rules().is_constrictor() {
            prop_assert_eq!(end.snake(scorer).score(), best);
        }
    }
}
