//! A batch equals its worlds stepped one by one.

use std::num::NonZeroU64;

use proptest::prelude::*;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use snake_core::batch::{Action, Batch, Buffers, Config, Mask, Rewards, Turn, View};
use snake_core::{Direction, Event, Level, Preset, Rules, Size, Status, Supply, World};

use super::naive::Naive;
use super::{naive_mask, seeded};

#[derive(Clone, Debug, Default, PartialEq)]
struct Output {
    observations: Vec<u8>,
    masks: Vec<bool>,
    rewards: Vec<f32>,
    terminated: Vec<bool>,
    truncated: Vec<bool>,
    alive: Vec<bool>,
}

impl Output {
    fn for_batch<A: Action>(batch: &Batch<A>) -> Self {
        let agents = batch.agent_count();
        Self {
            observations: vec![0xEE; agents * batch.observation_len()],
            masks: vec![true; agents * A::CHOICES.len()],
            rewards: vec![9.0; agents],
            terminated: vec![true; agents],
            truncated: vec![true; agents],
            alive: vec![false; agents],
        }
    }

    fn buffers(&mut self) -> Buffers<'_> {
        Buffers::new(
            &mut self.observations,
            &mut self.masks,
            &mut self.rewards,
            &mut self.terminated,
            &mut self.truncated,
            &mut self.alive,
        )
    }
}

fn check_against_single_worlds<A: Action>(
    rules: &Rules,
    radius: Option<u8>,
    count: usize,
    seed: u64,
    steer: fn(A, Direction) -> Direction,
) {
    const MAX_TICKS: u64 = 14;
    let rewards = Rewards::default()
        .with_food(1.0)
        .with_death(10.0)
        .with_win(100.0)
        .with_step(0.5)
        .with_point(0.25);
    let naive = Naive { radius, has_features: false, is_rich: false, is_rotated: false };
    let config = Config::new(rules.clone()).seed(seed).view(naive.view());
    let config = config.rewards(rewards).max_idle_ticks(None).max_ticks(NonZeroU64::new(MAX_TICKS));
    let mut batch = Batch::<A>::new(config.clone(), count);
    let mut singles = Vec::from_iter(
        (0..count).map(|index| (World::new(rules.clone(), config.episode_seed(index, 0)), 0)),
    );
    let (mut found, mut rng, rotates) =
        (Output::for_batch(&batch), ChaCha8Rng::seed_from_u64(seed), A::CHOICES.len() == 3);

    for _ in 0..32 {
        let actions = Vec::from_iter(
            (0..batch.agent_count()).map(|_| A::CHOICES[rng.random_range(0..A::CHOICES.len())]),
        );
        batch.step(&actions, found.buffers()).unwrap();
        let mut expected = Output::default();
        for (index, ((world, episode), actions)) in
            singles.iter_mut().zip(actions.chunks(rules.snake_count())).enumerate()
        {
            let before = world.clone();
            let outcome = world.step(
                before
                    .snakes()
                    .zip(actions)
                    .map(|(snake, &action)| (snake.id(), steer(action, snake.heading())))
                    .collect(),
            );
            for snake in world.snakes() {
                let id = snake.id();
                let points = world.events().map(|event| match event {
                    Event::Ate { snake, kind, .. } if snake == id => world.points_for(kind),
                    _ => 0,
                });
                let earned = [
                    (before.snake(id).is_alive(), 0.5),
                    (snake.is_alive(), 1.25 * points.sum::<u32>() as f32),
                    (outcome.died(id), 10.0),
                    (world.status() == Status::Won(id), 100.0),
                ];
                expected
                    .rewards
                    .push(earned.iter().filter(|reward| reward.0).map(|reward| reward.1).sum());
                expected.terminated.push(world.is_over() || !snake.is_alive());
                expected
                    .truncated
                    .push(!world.is_over() && snake.is_alive() && world.tick() == MAX_TICKS);
            }
            if world.is_over() || world.tick() == MAX_TICKS {
                let kept = batch.last_episode(index).unwrap();
                assert_eq!(
                    (kept.number(), kept.seed()),
                    (*episode, config.episode_seed(index, *episode))
                );
                assert_eq!((kept.ticks(), kept.status()), (world.tick(), world.status()));
                for snake in world.snakes() {
                    assert_eq!(
                        (kept.score(snake.id()), kept.length(snake.id()), kept.death(snake.id())),
                        (snake.score(), snake.length(), snake.death())
                    );
                    assert_eq!(
                        kept.observation(snake.id()),
                        naive.draw(world, snake.id(), rotates)
                    );
                }
                *episode += 1;
                *world = World::new(rules.clone(), config.episode_seed(index, *episode));
            }
            assert_eq!(
                (&batch.worlds()[index], batch.last_episode(index).is_some()),
                (&*world, *episode > 0)
            );
            for snake in world.snakes() {
                expected.observations.extend(naive.draw(world, snake.id(), rotates));
                let ways =
                    Vec::from_iter(A::CHOICES.iter().map(|&action| steer(action, snake.heading())));
                expected.masks.extend(naive_mask(Mask::Clear, world, snake.id(), &ways));
                expected.alive.push(snake.is_alive());
            }
        }
        assert_eq!(found, expected);
    }
    let mut again = Output { observations: vec![0; found.observations.len()], ..found.clone() };
    batch.refresh(again.buffers()).unwrap();
    assert_eq!(again, found);
}

fn varied_rules() -> impl Strategy<Value = Rules> {
    let presets = prop::sample::select(
        &[Preset::Classic, Preset::Orchard, Preset::Turbo, Preset::Royale][..],
    );
    let snakes = prop_oneof![3 => Just(1), 1 => 2..4_usize];
    (presets, 3..19_u16, 3..12_u16, snakes, 0..8, 1..6_u16).prop_map(
        |(preset, width, height, snakes, field, food)| {
            let builder = preset
                .rules()
                .to_builder()
                .size(Size::new(width, height))
                .snakes(snakes)
                .supply(Supply::steady(food));
            let builder =
                builder.shrink_every(preset.rules().shrink_every().and(3.try_into().ok()));
            match field {
                0 => builder.wrap(true),
                1 => builder.level(&Level::built_in("gateways").unwrap()),
                2 => builder.level(&Level::built_in("grove").unwrap()),
                _ => builder,
            }
            .build()
            .unwrap()
        },
    )
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn a_batch_equals_its_worlds(
        rules in varied_rules(),
        radius in prop::option::weighted(0.9, 0..9_u8),
        count in prop_oneof![3 => 0..4_usize, 1 => 16..20_usize],
        seed: u64,
    ) {
        check_against_single_worlds::<Direction>(&rules, radius, count, seed, |action, _| action);
        check_against_single_worlds::<Turn>(&rules, radius, count.min(3), seed, |turn, heading| match turn {
            Turn::Left => heading.turned_left(),
            Turn::Straight => heading,
            Turn::Right => heading.turned_right(),
        });
    }
}

#[test]
fn a_slice_of_the_wrong_length_is_told_the_right_one() {
    let mut batch = Batch::new(Config::new(Rules::duel()).view(View::window(5)), 3);
    let shorten: [(fn(&mut Output), _); 6] = [
        (
            |out| _ = out.observations.pop(),
            "`observations` has length 725, but this batch needs 726",
        ),
        (|out| _ = out.masks.pop(), "`masks` has length 17, but this batch needs 18"),
        (|out| _ = out.rewards.pop(), "`rewards` has length 5, but this batch needs 6"),
        (|out| _ = out.terminated.pop(), "`terminated` has length 5, but this batch needs 6"),
        (|out| out.alive.clear(), "`alive` has length 0, but this batch needs 6"),
        (|out| out.truncated.push(true), "`truncated` has length 7, but this batch needs 6"),
    ];
    for (shorten, expected) in shorten {
        let mut out = Output::for_batch(&batch);
        shorten(&mut out);
        assert_eq!(batch.step(&[Turn::Left; 6], out.buffers()).unwrap_err().to_string(), expected);
    }
    let mut out = Output::for_batch(&batch);
    assert_eq!(batch.step(&[Turn::Left], out.buffers()).unwrap_err().expected(), 6);
    assert!(batch.worlds().iter().all(|world| world.tick() == 0));
}

#[test]
fn integers_are_indices_of_actions_and_a_bad_one_steps_nothing() {
    let mut batch = Batch::new(Config::new(Rules::duel()), 1);
    let (mut twin, mut out) = (batch.clone(), batch.outputs());
    let errors = [
        (
            batch.step_indices(&[0_u8, 3], out.buffers()),
            "agent 1 has action 3, but actions go from 0 to 2",
        ),
        (
            batch.step_indices(&[-1_i64, 0], out.buffers()),
            "agent 0 has action -1, but actions go from 0 to 2",
        ),
        (
            batch.step_indices(&[0_usize], out.buffers()),
            "`actions` has length 1, but this batch needs 2",
        ),
    ];
    for (result, expected) in errors {
        assert_eq!(result.unwrap_err().to_string(), expected);
    }
    batch.step_indices(&[2, 0], out.buffers()).unwrap();
    twin.step(&[Turn::Right, Turn::Left], out.buffers()).unwrap();
    assert!(batch.worlds().iter().eq(twin.worlds()));
}

const _: () = {
    const fn can_be_copied_and_shared<T: Clone + Send + Sync>() {}
    can_be_copied_and_shared::<Batch<Turn>>();
};

#[test]
fn episode_seeds_differ_by_seed_world_and_episode() {
    let seeds = (0..1000).map(|n| {
        Config::new(Rules::classic()).seed(n / 100).episode_seed(n as usize / 10 % 10, n % 10)
    });
    assert_eq!(std::collections::BTreeSet::from_iter(seeds).len(), 1000);
}

#[cfg(feature = "rayon")]
#[test]
fn results_are_the_same_on_any_number_of_threads() {
    let play = |threads| {
        let (mut batch, mut rng) = (
            Batch::new(Config::new(Rules::classic()).view(View::window(5)), 20_001),
            ChaCha8Rng::seed_from_u64(1),
        );
        let mut out = batch.outputs();
        let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
        for _ in 0..30 {
            let actions =
                Vec::from_iter((0..20_001).map(|_| Direction::ALL[rng.random_range(0..4)]));
            pool.install(|| batch.step(&actions, out.buffers())).unwrap();
        }
        assert!(out.terminated().contains(&true));
        (out, Vec::from_iter(batch.worlds().iter().map(World::checksum)))
    };
    let alone = play(1);
    assert!(play(2) == alone && play(5) == alone);
}

#[cfg(feature = "rayon")]
#[test]
fn a_caller_outside_the_pool_gets_the_same_results() {
    let play = || {
        let mut batch = Batch::new(Config::new(Rules::classic()), 701);
        let mut out = batch.outputs();
        (0..12).for_each(|_| batch.step(&[Direction::Right; 701], out.buffers()).unwrap());
        assert!(batch.last_episode(700).is_some());
        out
    };
    let one_thread = rayon::ThreadPoolBuilder::new().num_threads(1).build().unwrap();
    assert!(play() == one_thread.install(play));
}
