use snake_core::Direction::{Down, Left, Up};

use crate::*;

fn score(game: &Game) -> u32 {
    game.world().snake(FIRST).score()
}

fn length(game: &Game) -> u32 {
    game.world().snake(FIRST).length()
}

#[test]
fn a_creature_follows_every_fifth_meal_and_pays_by_its_time_left() {
    for bot in [BotKind::Greedy, BotKind::Hunter] {
        let (mut game, mut meals, mut before, mut pay) = (classic("bonus", 1), 0, 0, Vec::new());
        play(&mut game, bot, 500, |game| {
            meals += u32::from(meal(game) == Some(None));
            let has_appeared = matches!(edits(game)[..], [Edit::PlaceItem { .. }]);
            assert_eq!(has_appeared, meal(game) == Some(None) && meals % 5 == 0);
            assert_eq!(game.figures().len(), game.world().items().count().min(1));
            pay.extend(meal(game).flatten().map(|item| (item.ticks_left(), score(game) - before)));
            before = score(game);
        });
        pay.sort();
        assert!(pay.len() >= 3 && pay.iter().map(|caught| caught.1).is_sorted(), "{bot}: {pay:?}");
        assert!(
            pay.iter().all(|caught| (2..=10).contains(&caught.1)) && length(&game) == 3 + meals
        );
    }
}

#[test]
fn walls_keep_their_distance_and_make_no_dead_end() {
    let rules = Rules::builder().size(Size::new(12, 12)).max_length(Some(6)).build().unwrap();
    let (mut game, mut walls) =
        (Game::new(rules, 2, &twists("walls")).unwrap(), Vec::<Position>::new());
    let mut meals = 0;
    play(&mut game, BotKind::Hunter, 1200, |game| {
        meals += usize::from(meal(game).is_some());
        if let [Edit::AddWall { at }] = edits(game)[..] {
            assert!(meals % 2 == 0 && at.distance(game.world().snake(FIRST).head()) > 3);
            assert!(walls.iter().all(|wall| wall.x.abs_diff(at.x).max(wall.y.abs_diff(at.y)) > 1));
            walls.push(at);
        }
    });
    let world = game.world();
    for at in world.rules().size().positions().filter(|at| !walls.contains(at)) {
        assert!(Direction::ALL.into_iter().filter_map(|to| world.neighbor(at, to)).count() >= 2);
        assert!(world.cell(at) != Cell::Empty || world.is_free(at), "{at} is shut off");
    }
    assert!(walls.len() >= 15, "{world}");
}

#[test]
fn a_twin_swaps_its_ends_and_stands_for_two_ticks() {
    let (mut game, mut heads, mut first_meal) = (classic("twin", 1), Vec::new(), None);
    let mut tail = game.world().snake(FIRST).tail();
    play(&mut game, BotKind::Greedy, 60, |game| {
        let snake = game.world().snake(FIRST);
        if meal(game).is_some() && first_meal.is_none() {
            assert!(game.drops_turns(FIRST) && snake.head() == tail);
            first_meal = Some(heads.len());
        }
        heads.push(snake.head());
        tail = snake.tail();
    });
    let [at_meal, one, two, three] = heads[first_meal.unwrap()..][..4] else { unreachable!() };
    assert!(at_meal == one && one == two && two != three);
}

/// Steers straight at the nearest cell that `is_wanted`, until something is eaten.
fn go_for(game: &mut Game, is_wanted: impl Fn(&World, Position) -> bool) {
    loop {
        let world = game.world();
        let gap = |&to: &Direction| {
            let next = world.neighbor(world.snake(FIRST).head(), to).unwrap();
            world
                .food()
                .filter(|&(at, _)| is_wanted(world, at))
                .map(|(at, _)| at.distance(next))
                .min()
        };
        let is_other_food = |to: &Direction| {
            let next = world.snake(FIRST).head().step(*to);
            matches!(world.cell(next), Cell::Food(_)) && !is_wanted(world, next)
        };
        let turn = world.clear_moves(FIRST).iter().min_by_key(|to| (is_other_food(to), gap(to)));
        if game.step(Input::turn(turn.unwrap())).ate(FIRST) {
            return;
        }
    }
}

#[test]
fn poison_costs_length_moves_and_kills_a_snake_too_short_to_pay() {
    let is_poison = |world: &World, at| world.item_at(at).is_some();
    let mut game = classic("poison", 1);
    let before = Vec::from_iter(game.world().items());
    go_for(&mut game, is_poison);
    assert_eq!((length(&game), game.world().items().count()), (1, before.len()));
    assert!(game.world().items().ne(before));
    go_for(&mut game, is_poison);
    let death = game.world().snake(FIRST).death().unwrap();
    assert_eq!((death.cause(), death.reason()), (Cause::Other, Some(Tag::new("poison"))));
    assert!(game.explain_death(death).is_some());
}

#[test]
fn bots_shun_poison() {
    for (bot, snakes) in [(BotKind::Greedy, 1), (BotKind::Hunter, 1), (BotKind::Hunter, 2)] {
        let rules = Rules::builder().snakes(snakes).build().unwrap();
        let mut game = Game::new(rules, 3, &twists("poison")).unwrap();
        play(&mut game, bot, 300, |game| assert_eq!(meal(game).flatten(), None, "{bot}"));
        assert!(score(&game) >= 4, "{bot} among {snakes}: {}", score(&game));
    }
}

#[test]
fn winged_food_flies_diagonally_slower_than_the_snake_and_bounces() {
    let (mut game, mut steps) = (classic("winged", 4), Vec::new());
    for _ in 0..150 {
        game.step(Input::default().with_hold(FIRST));
        if let [Edit::MoveFood { from, to }] = edits(&game)[..] {
            steps.push((to.x - from.x, to.y - from.y));
        }
    }
    assert!(steps.len() == 50 && steps.iter().all(|step| step.0.abs() == 1 && step.1.abs() == 1));
    assert!(steps.iter().any(|step| *step != steps[0]) && game.world().food_count() == 1);
}

#[test]
fn each_power_up_does_what_it_says() {
    let mut seen = std::collections::BTreeSet::new();
    for seed in 0..16 {
        let rules = Rules::builder().snakes(2).ending(Ending::AllDead).build().unwrap();
        let mut game = Game::new(rules, seed, &twists("power")).unwrap();
        let mut before = game.world().clone();
        play(&mut game, BotKind::Greedy, 600, |game| {
            let (world, edits) = (game.world(), edits(game));
            let is_doubled = game.figures().iter().any(|figure| figure.label.english() == "Double");
            let effect = match meal(game).flatten().and_then(Item::tag).as_ref().map(Tag::as_str) {
                Some("power-halve") => {
                    (length(game) == before.snake(FIRST).length().div_ceil(2)).then_some("halve")
                }
                Some("power-slow") => (world.tick_duration().as_millis() == 192).then_some("slow"),
                Some("power-turn") => {
                    edits.contains(&Edit::Reverse { snake: SnakeId::SECOND }).then_some("turn")
                }
                _ if is_doubled && score(game) == before.snake(FIRST).score() + 2 => Some("double"),
                _ => (world.tick_duration().as_millis() == 84
                    && game.last_input().is_held(SnakeId::SECOND))
                .then_some("burst"),
            };
            seen.extend(effect);
            before = world.clone();
        });
    }
    assert_eq!(Vec::from_iter(seen), ["burst", "double", "halve", "slow", "turn"]);
}

#[test]
fn a_snake_comes_back_twice_with_its_score_and_waits() {
    let mut game = classic("lives", 1);
    go_for(&mut game, |_, _| true);
    for lives_left in ["2", "1"] {
        while !game.step(Input::default()).died(FIRST) {}
        let snake = game.world().snake(FIRST);
        assert_eq!(
            (snake.is_alive(), snake.score(), &*game.figures()[0].value),
            (true, 1, lives_left)
        );
        let head = snake.head();
        (0..10).for_each(|_| _ = game.step(Input::turn(Up)));
        assert_eq!(game.world().snake(FIRST).head(), head);
        assert!((0..5).all(|_| !game.step(Input::default()).died(FIRST)));
    }
    while !game.step(Input::default()).died(FIRST) {}
    assert!(game.world().is_over());
}

#[test]
fn the_mirror_stays_a_mirror_and_both_eat_and_die_for_the_first() {
    for names in ["mirror", "mirror twin", "mirror lives"] {
        let (mut game, mut meals) = (classic(names, 1), [0, 0]);
        play(&mut game, BotKind::Hunter, 600, |game| {
            let [own, image] = [FIRST, SnakeId::SECOND].map(|id| game.world().snake(id));
            let mirrored = image.cells().map(|at| Position::new(19 - at.x, 19 - at.y));
            let is_back = edits(game).iter().any(|edit| matches!(edit, Edit::Revive { .. }));
            assert!(
                !own.is_alive() || is_back || own.cells().eq(mirrored),
                "{names}\n{}",
                game.world()
            );
            for event in game.world().events() {
                if let Event::Ate { snake, .. } = event {
                    meals[snake.index()] += 1;
                }
            }
        });
        assert!(score(&game) == meals[0] + meals[1] && score(&game) >= 8, "{names}: {meals:?}");
    }
    let rules = Rules::builder().walls([Position::new(14, 1)]).build().unwrap();
    let mut game = Game::new(rules, 1, &twists("mirror")).unwrap();
    while !game.step(Input::turn(Down)).is_over() {}
    assert_eq!(game.world().snake(FIRST).death().unwrap().reason(), Some(Tag::new("mirror")));
}

#[test]
fn in_zen_a_blocked_snake_waits_and_a_trapped_one_sheds_its_tail() {
    let mut game = classic("zen", 1);
    (0..30).for_each(|_| _ = game.step(Input::turn(Up)));
    assert_eq!(game.world().snake(FIRST).head(), Position::new(10, 0));
    game.step(Input::turn(Left));
    assert_eq!(game.world().snake(FIRST).head(), Position::new(9, 0));

    let mut setup = Setup::new(Rules::classic());
    let coiled = [(0, 0), (1, 0), (1, 1), (0, 1), (0, 2), (0, 3), (0, 4)];
    setup.snakes.push(SnakeSetup::new(coiled.map(Position::from)));
    let mut game = Game::from_world(setup.try_into().unwrap(), &twists("zen")).unwrap();
    (0..4).for_each(|_| _ = game.step(Input::turn(Down)));
    assert_eq!((length(&game), game.world().snake(FIRST).head()), (4, Position::new(0, 1)));
}

#[test]
fn a_light_cycle_has_no_food_leaves_its_trail_and_scores_by_lasting() {
    let mut game = classic("cycles", 1);
    let tail = game.world().snake(FIRST).tail();
    while !game.step(Input::turn(Up)).is_over() {
        assert_eq!((game.world().food_count(), game.world().snake(FIRST).tail()), (0, tail));
    }
    assert_eq!(score(&game), 10);
}

#[test]
fn a_sprint_is_won_at_the_25th_meal() {
    let mut game = classic("sprint", 1);
    play(&mut game, BotKind::Hunter, 2000, |_| {});
    assert_eq!((game.world().status(), score(&game)), (Status::Won(FIRST), 25));
    assert_eq!(twists("sprint").ranking(), twist::Ranking::Time);
}

#[test]
fn the_mirror_explains_a_crash_into_the_image() {
    let rules = Rules::builder().size(Size::new(15, 15)).build().unwrap();
    let mut game = Game::new(rules, 1, &twists("mirror")).unwrap();
    (0..4).for_each(|_| _ = game.step(Input::turn(Up)));
    while !game.step(Input::turn(Direction::Right)).is_over() {}
    let sentence = game.explain_death(game.world().snake(FIRST).death().unwrap()).unwrap();
    assert_eq!(sentence.english(), "You ran into your mirror image.");
}
