use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use crate::*;

fn names() -> Vec<String> {
    Twists::built_in().ids().map(|id| id.tag().to_string()).collect()
}

#[test]
fn only_contradictory_pairs_are_refused() {
    let (names, mut refused) = (names(), Vec::new());
    for (index, one) in names.iter().enumerate() {
        let pairs = names[index + 1..].iter().map(|other| format!("{one} {other}"));
        refused.extend(pairs.filter(|pair| twists(pair).check(&Rules::classic()).is_err()));
    }
    let expected = "bonus cycles, walls cycles, portal key, portal winged, portal cycles, portal mirror, \
        portal sokoban, key cycles, key sokoban, twin cycles, poison cycles, winged cycles, cycles sokoban, \
        cycles zen, cycles remains, cycles sprint, zen remains, zen lives";
    assert_eq!(refused.join(", "), expected);
}

#[test]
fn the_autopilot_scores_under_each_twist_at_every_ordinary_size() {
    for name in names() {
        for (width, height) in [(10, 10), (15, 15), (20, 20), (39, 22)] {
            let rules = Rules::builder().size(Size::new(width, height)).build().unwrap();
            let mut game = Game::new(rules, 5, &twists(&name)).unwrap();
            play(&mut game, BotKind::Solver, 300, |_| {});
            let (ticks, score) = (game.world().tick(), game.world().snake(FIRST).score());
            assert!(
                ticks >= 60 && score >= 4,
                "{name} on {width}x{height}: {score} in {ticks} ticks"
            );
        }
    }
}

#[test]
fn random_blends_verify_without_their_code_and_resume_with_it() {
    let (names, mut played) = (names(), 0);
    for seed in 0..150 {
        let mut rng = ChaCha8Rng::seed_from_u64(seed);
        let blend = Twists::built_in().only(|tag| {
            let index = names.iter().position(|name| name == tag.as_str()).unwrap();
            ChaCha8Rng::seed_from_u64(seed << 8 | index as u64).random_ratio(2, 10)
        });
        let mut builder = Preset::all()[rng.random_range(0..10)].rules().to_builder();
        builder = match Level::built_in_names().nth(rng.random_range(0..40)) {
            Some(level) => builder.level(&Level::built_in(level).unwrap()),
            None => builder.size(Size::new(rng.random_range(3..14), rng.random_range(3..14))),
        };
        let Ok(rules) = builder.snakes(rng.random_range(1..=3)).wrap(rng.random()).build() else {
            continue;
        };
        let Ok(mut game) = Game::new(rules, seed, &blend) else { continue };
        let is_zen = blend.title(Tag::new("zen")).is_some();
        let mut halfway = game.world().clone();
        play(
            &mut game,
            [BotKind::Greedy, BotKind::Random][usize::from(seed % 4 == 0)],
            150,
            |game| {
                let world = game.world();
                assert!(
                    !is_zen || world.snakes().all(|snake| snake.is_alive()),
                    "{game:?} of seed {seed}"
                );
                if world.tick() == 40 {
                    halfway = world.clone();
                }
            },
        );
        let replay = game.replay();
        #[cfg(feature = "files")]
        assert_eq!(Replay::from_json(&replay.to_json().unwrap()).unwrap(), replay);
        assert_eq!(replay.verify().as_ref(), Ok(game.world()), "{blend:?}");
        let resumed = Game::resume_at(&replay, &Twists::built_in(), halfway.tick()).unwrap();
        assert_eq!(resumed.world(), &halfway, "{blend:?}");
        played += 1;
    }
    assert!(played > 90, "{played}");
}

/// Every snake makes for the nearest food or item. Unlike a bot's moves, these never change.
pub(crate) fn greedily(world: &World) -> Input {
    let best = |snake| {
        let gap = |&to: &Direction| {
            let next = world.neighbor(world.snake(snake).head(), to).unwrap();
            world.food().map(|(food, _)| food.distance(next)).min()
        };
        Some((snake, world.clear_moves(snake).iter().min_by_key(gap)?))
    };
    world.living().filter_map(best).collect()
}

/// These values are a promise: records count only while a twist plays the same game.
#[test]
fn golden_checksums_hold() {
    let crowded = Rules::builder().snakes(3).ending(Ending::AllDead).supply(Supply::steady(3));
    let lines = names().into_iter().map(|name| {
        let sums = [Rules::classic(), crowded.clone().build().unwrap()].map(|rules| {
            let ends = (0..4).map(|seed| {
                let mut game = Game::new(rules.clone(), seed, &twists(&name)).unwrap();
                (0..800).for_each(|_| _ = game.step(greedily(game.world())));
                game.world().checksum()
            });
            format!("{:016x}", ends.fold(0, u64::wrapping_add))
        });
        format!("{name} {}", sums.join(" "))
    });
    let pinned = Vec::from_iter(include_str!("../data/golden-twists.txt").lines());
    let unpinned = Vec::from_iter(lines.filter(|line| !pinned.contains(&line.as_str())));
    assert!(unpinned.is_empty(), "golden-twists.txt lacks\n{}", unpinned.join("\n"));
}
