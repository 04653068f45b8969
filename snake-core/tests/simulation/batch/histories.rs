//! Resets on the next step, chained seeds, and episodes that are played again.

use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;
use snake_core::batch::{
    AutoReset, Batch, BatchError, Config, Entry, History, Lineup, Outputs, Turn,
};
use snake_core::bot::{BotKind, Budget};
use snake_core::twist::Twists;
use snake_core::{Direction, Edit, Input, Rules, Size, SnakeId, World};

use super::allowed_actions;
use crate::common::at;

const WORLDS: usize = 3;

fn small(snakes: usize) -> Rules {
    Rules::builder().size(Size::new(7, 6)).snakes(snakes).build().unwrap()
}

/// One agent alone; beside a bot; beside a bot under twists; and from a start with a hazard.
fn configs() -> [Config; 4] {
    let bot = Lineup::new().bot(SnakeId::SECOND, BotKind::Random).budget(Budget::new(500));
    let twists = Twists::built_in().only(|tag| ["poison", "lives"].contains(&tag.as_str()));
    let mut start = World::new(small(1), 0).to_setup();
    start.hazards.push(at(1, 1));
    [
        Config::new(small(1)),
        Config::new(small(2)).lineup(bot.clone()).unwrap(),
        Config::new(small(2)).lineup(bot.twists(twists)).unwrap(),
        Config::new(small(1)).starts([start]).unwrap(),
    ]
    .map(|config| config.seed(5).max_idle_ticks(12.try_into().ok()))
}

fn has_ended(out: &Outputs, agent: usize) -> bool {
    out.terminated()[agent] || out.truncated()[agent]
}

#[test]
fn a_reset_on_the_next_step_is_one_by_hand_in_place_of_that_step() {
    for config in configs() {
        let [mut batch, mut by_hand] = [AutoReset::NextStep, AutoReset::Off]
            .map(|mode| Batch::<Turn>::new(config.clone().auto_reset(mode), 1));
        let (mut out, mut rng) = (batch.outputs(), ChaCha8Rng::seed_from_u64(1));
        for _ in 0..200 {
            let (actions, mut expected) = (allowed_actions(&out, &mut rng), out.clone());
            assert_eq!(batch.has_ended(0), has_ended(&out, 0));
            if batch.has_ended(0) {
                by_hand.advance_world(0).unwrap();
                expected = by_hand.outputs();
            } else {
                by_hand.step_indices(&actions, expected.buffers()).unwrap();
            }
            batch.step_indices(&actions, out.buffers()).unwrap();
            assert_eq!(out, expected);
        }
        assert!(batch.last_episode(0).unwrap().number() > 2);
    }
}

#[test]
fn with_chained_seeds_a_world_plays_the_same_in_any_batch() {
    for config in configs().map(|config| config.chain_seeds(true)) {
        let mut batch = Batch::<Turn>::new(config.clone(), WORLDS);
        let mut alone = Batch::<Turn>::new(config.clone().seed(99), 1);
        alone.reset_world(0, 5 + 2).unwrap();
        let (mut out, mut own) = (batch.outputs(), alone.outputs());
        for _ in 0..100 {
            assert_eq!(batch.worlds()[2], alone.worlds()[0]);
            batch.step(&[Turn::Straight; WORLDS], out.buffers()).unwrap();
            alone.step(&[Turn::Straight], own.buffers()).unwrap();
        }
        let last = batch.last_episode(2).unwrap();
        assert!(last.number() > 2 && last.seed() != batch.worlds()[2].seed());
        assert_eq!(last.seed(), config.episode_seed(2, last.number()));
    }
}

#[test]
fn a_restored_batch_goes_on_as_the_original() {
    for config in configs().map(|config| config.chain_seeds(true).record(true)) {
        for mode in [AutoReset::SameStep, AutoReset::NextStep] {
            let mut batch = Batch::<Turn>::new(config.clone().auto_reset(mode), WORLDS);
            let (mut out, mut rng) = (batch.outputs(), ChaCha8Rng::seed_from_u64(2));
            for step in 0..12 {
                _ = batch.apply(0, Edit::AddWall { at: at(step % 7, 0) });
                let mut copy = Batch::<Turn>::new(config.clone().auto_reset(mode).seed(0), WORLDS);
                for world in 0..WORLDS {
                    let histories =
                        batch.last_history(world).into_iter().chain(batch.history(world));
                    histories.for_each(|history| copy.restore(world, history).unwrap());
                    assert_eq!(copy.last_replay(world), batch.last_replay(world));
                }
                let mut own = copy.outputs();
                for _ in 0..7 {
                    let actions = allowed_actions(&out, &mut rng);
                    batch.step_indices(&actions, out.buffers()).unwrap();
                    copy.step_indices(&actions, own.buffers()).unwrap();
                    assert_eq!(own, out);
                }
                assert!((0..WORLDS).all(|world| copy.history(world) == batch.history(world)));
            }
            assert!(batch.last_history(0).is_some());
        }
    }
}

#[test]
fn a_history_keeps_its_entries_in_order() {
    let edit = |x| Entry::Edit(Edit::AddWall { at: at(x, 0) });
    let turns = [Direction::Down, Direction::Left, Direction::Up, Direction::Right];
    let circles =
        |steps| turns.map(|to| Entry::Step(Input::turn(to))).into_iter().cycle().take(steps);
    let mut entries = vec![edit(0), Entry::Step(Input::default())];
    entries.extend(circles(72).chain([edit(1), edit(2)]).chain(circles(4)).chain([edit(3)]));
    entries.extend(circles(3));
    let mut history = History::new(4);
    entries.iter().for_each(|&entry| history.push(entry));
    assert!(history.entries().eq(entries));
    let end = history.replay(&Rules::classic(), &Twists::new()).unwrap().verify().unwrap();
    assert_eq!((end.seed(), end.tick(), end.to_setup().added_walls.len()), (4, 80, 4));
}

#[test]
fn the_history_of_other_rules_is_refused() {
    let mut batch = Batch::<Turn>::new(Config::new(small(1)), 1);
    let (before, foreign) =
        (batch.worlds()[0].clone(), History::from_world(World::new(small(2), 0)));
    assert_eq!(batch.restore(0, &foreign), Err(BatchError::ForeignHistory));
    assert!(matches!(batch.restore(1, &History::new(0)), Err(BatchError::NoSuchWorld { .. })));
    assert_eq!((&batch.worlds()[0], batch.history(0)), (&before, None));
}
