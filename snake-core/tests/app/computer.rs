use snake_core::bot::BotKind;
use snake_core::{Size, SnakeId};

use crate::player::{Player, recipe};

#[test]
fn the_autopilot_plays_from_the_start_and_sets_no_record() {
    let mut recipe = recipe("classic");
    (recipe.size, recipe.autopilot) = (Some(Size::new(6, 6)), Some(BotKind::Solver.into()));
    let mut player = Player::playing(&recipe);
    assert!(player.crash().says("You win") && player.tables().is_empty());
}

#[test]
fn a_key_hands_the_snake_over_and_takes_it_back() {
    let mut player = Player::at("classic");
    assert!(player.keys("Tab").ticks(100).is_alive() && player.stat("Autopilot").is_some());
    assert!(
        player.keys("Tab").stat("Ranked").is_some()
            && player.crash().says("no record")
            && player.tables().is_empty()
    );
    assert_eq!(player.keys("Enter").eat(1).crash().tables().len(), 1);
}

#[test]
fn rivals_play_until_no_player_is_alive() {
    let mut recipe = recipe("classic");
    (recipe.size, recipe.rivals) = (Some(Size::new(40, 40)), Some(3));
    let mut player = Player::playing(&recipe);
    let world = player.keys("Enter").crash().world();
    assert!(!world.is_over() && world.snake(SnakeId::FIRST).death().is_some());
    assert!(world.living().count() >= 2 && player.app.next_wake().is_none());
}

#[test]
fn the_snakes_of_a_mode_go_to_players_and_then_to_rivals() {
    let seats = |preset, players, rivals| {
        let mut recipe = recipe(preset);
        (recipe.players, recipe.rivals) = (players, rivals);
        Player::playing(&recipe).scene().heading
    };
    assert_eq!(seats("duel", None, None), "Duel, 2 players");
    assert_eq!(seats("duel", Some(1), None), "Duel, 1 rival, 2 food");
    assert_eq!(seats("duel", None, Some(1)), "Duel, 1 rival, 2 food");
    assert_eq!(seats("royale", None, None), "Royale, 3 rivals");
    assert_eq!(seats("royale", Some(2), None), "Royale, 2 players, 2 rivals");
}

#[test]
fn health_shows_for_every_snake() {
    let mut player = Player::at("battlesnake");
    let health: Vec<_> =
        player.keys("Enter").scene().stats.iter().filter_map(|stat| stat.health).collect();
    assert_eq!(health, [0.99; 4]);
}

#[test]
fn rivals_think_on_frames_of_their_own_and_make_the_same_moves_at_any_frame_rate() {
    let mut recipe = crate::player::with_twists("battlesnake", &["zen", "poison"]);
    recipe.difficulty = snake_core::app::Difficulty::Normal;
    let games = [1, 2, 7].map(|frames| {
        let mut player = Player::playing(&recipe);
        player.keys("Enter");
        for tick in 0..30 {
            let whole = player.app.next_wake().unwrap();
            (1..frames).for_each(|_| player.app.advance(whole / frames));
            if tick == 12 {
                player.keys("Tab Tab");
            }
            player.wake();
        }
        player.app.game().unwrap().replay()
    });
    assert!(games[0].ticks() >= 30 && games.iter().all(|game| *game == games[0]));
}

#[test]
fn a_bot_thinks_on_the_frame_after_a_tick_and_not_on_that_of_the_next() {
    use std::sync::Arc;
    use std::sync::atomic::{AtomicU64, Ordering};

    use snake_core::bot::{Bot, Budget, NamedBot};
    use snake_core::{Direction, SnakeId, World};

    #[derive(Clone)]
    struct Counter(Arc<AtomicU64>);

    impl Bot for Counter {
        fn choose(&mut self, _: &World, _: SnakeId, _: &mut Budget) -> Direction {
            self.0.fetch_add(1, Ordering::Relaxed);
            Direction::Right
        }
    }

    let (mut recipe, counter) = (crate::player::recipe("classic"), Counter(Arc::default()));
    let thoughts = counter.0.clone();
    recipe.autopilot = Some(NamedBot::new("counter", move |_| Box::new(counter.clone())));
    let mut player = Player::playing(&recipe);
    player.ticks(2).wait(16);
    let ahead = thoughts.load(Ordering::Relaxed);
    assert_eq!(ahead, player.tick() + 1);
    player.wait(16).ticks(1);
    assert_eq!(thoughts.load(Ordering::Relaxed), ahead);
}
