//! How episodes begin and end: resets, starts, and worlds that stand still.

use std::num::NonZeroU64;

use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;
use snake_core::batch::{Batch, Config, Outputs, Rewards, Sight, Turn, View};
use snake_core::{Cause, Rules, Setup, Status, World};

use super::allowed_actions;
use crate::common::{FIRST, SECOND, at, setup};

fn go_straight(batch: &mut Batch<Turn>, steps: usize) -> Outputs {
    let (mut out, actions) = (batch.outputs(), vec![Turn::Straight; batch.agent_count()]);
    (0..steps).for_each(|_| batch.step(&actions, out.buffers()).unwrap());
    out
}

/// A lone snake that faces right, this many cells from the edge.
fn from_edge(cells: i32) -> Setup {
    let mut setup = setup(Rules::classic(), &[&[(19 - cells, 3), (18 - cells, 3)]], &[]);
    setup.tick = 1000;
    setup
}

#[test]
fn a_reset_gives_the_new_batch_of_that_seed() {
    let config = Config::new(Rules::battlesnake());
    let (mut used, mut new) =
        (Batch::new(config.clone().seed(1), 5), Batch::new(config.seed(2), 5));
    go_straight(&mut used, 25);
    used.reset(2);
    assert!(used.worlds().iter().eq(new.worlds()) && used.last_episode(4).is_none());
    assert_eq!(go_straight(&mut used, 25), go_straight(&mut new, 25));
    assert!(used.worlds().iter().eq(new.worlds()));
    assert_eq!(used.last_episode(4), new.last_episode(4));
}

#[test]
fn one_world_can_start_an_episode_again() {
    let mut batch = Batch::new(Config::new(Rules::classic()), 2);
    let first = batch.worlds()[1].clone();
    let mut out = go_straight(&mut batch, 13);
    let other = batch.worlds()[0].clone();
    batch.reset_world(1, batch.last_episode(1).unwrap().seed()).unwrap();
    assert!(batch.worlds().iter().eq([&other, &first]));
    batch.refresh(out.buffers()).unwrap();
    assert_eq!(out.observations(), batch.outputs().observations());

    let error = batch.reset_world(2, 0).unwrap_err();
    assert_eq!(error.to_string(), "there is no world 2; this batch has 2, counted from 0");
}

#[test]
fn without_auto_reset_an_ended_world_stands_still() {
    let config =
        Config::new(Rules::classic()).auto_reset(false).rewards(Rewards::default().with_step(0.5));
    for (max_ticks, last_tick, has_died) in [(None, 10, true), (NonZeroU64::new(4), 4, false)] {
        let mut batch = Batch::new(config.clone().max_ticks(max_ticks), 1);
        let out = go_straight(&mut batch, 15);
        assert_eq!((out.terminated(), out.truncated()), (&[has_died][..], &[!has_died][..]));
        assert_eq!((out.rewards(), out.alive()), (&[0.0][..], &[!has_died][..]));
        let episode = batch.last_episode(0).unwrap();
        assert_eq!(
            (episode.number(), episode.ticks(), batch.worlds()[0].tick()),
            (0, last_tick, last_tick)
        );
        assert_eq!(episode.observation(FIRST), out.observations());
    }
}

#[test]
fn resetting_the_ended_by_hand_plays_the_same_games() {
    let config = Config::new(Rules::battlesnake()).max_ticks(NonZeroU64::new(30));
    let mut batches =
        [true, false].map(|auto| Batch::<Turn>::new(config.clone().auto_reset(auto), 3));
    let (mut outs, mut rng) =
        (batches.each_ref().map(Batch::outputs), ChaCha8Rng::seed_from_u64(1));
    for _ in 0..100 {
        let actions = allowed_actions(&outs[0], &mut rng);
        for (batch, out) in batches.iter_mut().zip(&mut outs) {
            batch.step_indices(&actions, out.buffers()).unwrap();
        }
        batches[1].reset_ended();
        batches[1].refresh(outs[1].buffers()).unwrap();
        assert_eq!(outs[0], outs[1]);
    }
    assert!(batches[1].last_episode(2).unwrap().number() >= 2);
}

#[test]
fn episodes_begin_from_each_start_and_count_their_own_ticks() {
    let config = Config::new(Rules::classic()).max_ticks(NonZeroU64::new(5));
    let mut batch = Batch::new(config.clone().starts([0, 2, 9].map(from_edge)).unwrap(), 300);
    go_straight(&mut batch, 15);
    let mut counts = [0; 3];
    for (index, world) in batch.worlds().iter().enumerate() {
        let episode = batch.last_episode(index).unwrap();
        let start = episode.start().unwrap();
        let expected = [(1, Status::AllDead), (3, Status::AllDead), (5, Status::Running)][start];
        assert_eq!((episode.ticks(), episode.status()), expected);
        assert_eq!(world.seed(), config.episode_seed(index, episode.number() + 1));
        counts[start] += 1;
    }
    assert!(counts.iter().all(|&count| count > 60), "{counts:?}");
}

#[test]
fn new_starts_apply_from_the_next_episode() {
    let mut batch = Batch::new(Config::new(Rules::classic()).view(View::window(5)), 1);
    let mut start = from_edge(4);
    start.hazards.push(at(16, 3));
    batch.set_starts([start]).unwrap();
    let out = go_straight(&mut batch, 10);
    assert_eq!(batch.last_episode(0).unwrap().start(), None);
    assert_eq!(out.observations()[4 * 11 + 5], Sight::Hazard as u8);

    batch.set_starts([]).unwrap();
    go_straight(&mut batch, 5);
    assert_eq!(batch.worlds()[0], World::new(Rules::classic(), batch.worlds()[0].seed()));
}

#[test]
fn a_bad_start_is_named() {
    let spoil: [(fn(&mut Setup), _); 4] = [
        (|setup| setup.rules = Rules::duel(), "start 1 has other rules than the batch"),
        (
            |setup| setup.snakes.clear(),
            "the number of snakes in start 1 is 0, but the rules have 1",
        ),
        (|setup| setup.result = Some(Status::Draw), "start 1 is a game that is already over"),
        (|setup| setup.hazards.push(at(20, 0)), "start 1 is invalid: "),
    ];
    for (spoil, expected) in spoil {
        let mut starts = [from_edge(1), from_edge(1)];
        spoil(&mut starts[1]);
        let error = Config::new(Rules::classic()).starts(starts).unwrap_err().to_string();
        assert!(error.starts_with(expected), "{error}");
    }
}

#[test]
fn an_episode_tells_who_died_and_how() {
    let duel = setup(Rules::duel(), &[&[(3, 4), (2, 4)], &[(4, 3), (4, 4), (4, 5)]], &[]);
    let mut batch = Batch::new(Config::new(Rules::duel()).starts([duel]).unwrap(), 1);
    let out = go_straight(&mut batch, 1);
    let episode = batch.last_episode(0).unwrap();
    let death = episode.death(FIRST).unwrap();
    assert_eq!(
        (death.cause(), death.by(), episode.death(SECOND)),
        (Cause::OtherBody, Some(SECOND), None)
    );
    assert_eq!((out.terminated(), out.alive()), (&[true; 2][..], &[true; 2][..]));
}
