//! The defaults of a batch teach: the example's learner, unchanged, reaches three goals.

use snake_core::twist::{Twists, built_in::Poison};
use snake_core::{Replay, Rules, SnakeId, Status, batch::Lineup, bot::BotKind};

use crate::UPDATES;
use crate::learner::{TEST_GAMES, learn};

#[test]
fn it_eats_twenty_foods_in_classic() {
    let results = learn(Rules::classic(), Lineup::new(), UPDATES).unwrap();
    assert!(results.foods >= 20 * TEST_GAMES, "{results}");
}

#[test]
fn it_eats_well_and_shuns_poison() {
    let poison = Lineup::new().twists(Twists::new().with(Poison::default()));
    let results = learn(Rules::classic(), poison, UPDATES).unwrap();
    assert!(results.foods >= 20 * TEST_GAMES, "{results}");
    assert!(20 * results.harmful_meals < results.foods + results.harmful_meals, "{results}");
}

#[test]
fn it_wins_nine_duels_in_ten_against_random() {
    let rules = Rules::battlesnake().to_builder().snakes(2).build().unwrap();
    let results =
        learn(rules, Lineup::new().bot(SnakeId::SECOND, BotKind::Random), UPDATES).unwrap();
    assert!(10 * results.wins >= 9 * TEST_GAMES, "{results}");

    let file = tempfile::NamedTempFile::new().unwrap();
    let path = file.path().to_str().unwrap();
    results.save_best(path).unwrap();
    let best = Replay::from_json(&std::fs::read_to_string(path).unwrap()).unwrap();
    assert_eq!(best.verify().unwrap().status(), Status::Won(SnakeId::FIRST));
}
