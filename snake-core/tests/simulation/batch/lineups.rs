//! A batch equals its games played one by one, with their twists and bots.

use std::collections::BTreeSet;
use std::num::NonZeroU64;
use std::sync::{Arc, Mutex};

use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;
use snake_core::batch::{Batch, Config, Lineup, Rewards, Turn};
use snake_core::bot::{BotKind, Budget, Crew, seed_for_bots};
use snake_core::twist::built_in::{Lives, Mirror};
use snake_core::twist::{Game, Twists};
use snake_core::{Edit, Event, Input, Rules, Size, SnakeId, Status, World};

use super::allowed_actions;
use super::naive::Naive;
use crate::common::{FIRST, SECOND, id};

const MAX_TICKS: u64 = 25;

fn check_against_single_games(
    rules: &Rules,
    twists: &Twists,
    bots: &[(SnakeId, BotKind)],
    naive: Naive,
) {
    let rewards = Rewards::default()
        .with_food(0.0)
        .with_point(0.25)
        .with_death(10.0)
        .with_win(100.0)
        .with_step(0.5);
    let config = Config::new(rules.clone())
        .view(naive.view())
        .rewards(rewards)
        .record(true)
        .max_ticks(NonZeroU64::new(MAX_TICKS));
    let budget = Budget::new(500);
    let lineup = Lineup::new().twists(twists.clone()).budget(budget);
    let lineup = bots.iter().fold(lineup, |lineup, &(snake, kind)| lineup.bot(snake, kind));
    let start = |world, episode| {
        let (seed, mut crew) =
            (config.episode_seed(world, episode), Crew::new().with_budget(budget));
        bots.iter().for_each(|&(snake, kind)| crew.seat(snake, kind.build(seed_for_bots(seed))));
        (Game::new(rules.clone(), seed, twists).unwrap(), crew, episode)
    };
    let (mut batch, mut singles) =
        (Batch::<Turn>::new(config.clone().lineup(lineup).unwrap(), 2), [start(0, 0), start(1, 0)]);
    let (mut out, mut rng, seats) =
        (batch.outputs(), ChaCha8Rng::seed_from_u64(1), Vec::from_iter(batch.seats()));
    assert_eq!(batch.agent_count(), 2 * (rules.snake_count() - bots.len()));

    for step in 0..60 {
        // Some actions ignore the mask, so that agents die.
        let actions = if step % 8 < 3 {
            vec![0; batch.agent_count()]
        } else {
            allowed_actions(&out, &mut rng)
        };
        batch.step_indices(&actions, out.buffers()).unwrap();
        for (index, single) in singles.iter_mut().enumerate() {
            let agents = Vec::from_iter(seats.iter().copied().zip(index * seats.len()..));
            let (game, crew, number) = &mut *single;
            let before = game.world().clone();
            let turns = agents.iter().map(|&(snake, agent)| {
                (snake, Turn::ALL[actions[agent]].direction(before.snake(snake).heading()))
            });
            let outcome = game.step(crew.steer_game(game, Input::from_iter(turns)));
            let world = game.world();
            for &(snake, agent) in &agents {
                let (was, is) = (before.snake(snake), world.snake(snake));
                let harm = world.events().find_map(|event| match event {
                    Event::Ate { item, .. } => item.filter(|item| item.is_harmful()),
                    _ => None,
                });
                let points = harm
                    .map_or(is.score() as f32 - was.score() as f32, |item| item.points() as f32);
                let earned = [
                    (was.is_alive(), 0.5),
                    (!outcome.died(snake), 0.25 * points),
                    (outcome.died(snake), 10.0),
                    (world.status() == Status::Won(snake), 100.0),
                ];
                let sum: f32 = earned.iter().filter(|reward| reward.0).map(|reward| reward.1).sum();
                let is_done = world.is_over() || !is.is_alive();
                assert_eq!(
                    (out.rewards()[agent], out.terminated()[agent], out.truncated()[agent]),
                    (sum, is_done, !is_done && world.tick() == MAX_TICKS)
                );
            }
            if agents.iter().all(|&(_, agent)| out.terminated()[agent] || out.truncated()[agent]) {
                let episode = batch.last_episode(index).unwrap();
                assert_eq!((episode.number(), episode.status()), (*number, world.status()));
                for snake in world.snakes() {
                    let seen =
                        seats.contains(&snake.id()).then(|| naive.draw(world, snake.id(), true));
                    assert_eq!(episode.observation(snake.id()), seen.unwrap_or_default());
                    assert_eq!(episode.death(snake.id()), snake.death());
                }
                assert_eq!(batch.last_replay(index), Some(game.replay()));
                *single = start(index, *number + 1);
            }
            assert_eq!(&batch.worlds()[index], single.0.world());
            for (snake, agent) in agents {
                assert_eq!(out.observation(agent), naive.draw(single.0.world(), snake, true));
            }
        }
    }
    assert!(singles.iter().all(|single| single.2 >= 2));
}

#[test]
fn bots_take_their_seats() {
    let rich = Naive { radius: None, has_features: false, is_rich: true, is_rotated: true };
    let bots = [(FIRST, BotKind::Greedy), (id(2), BotKind::Hunter), (id(3), BotKind::Random)];
    for count in 0..=3 {
        check_against_single_games(&Rules::battlesnake(), &Twists::new(), &bots[..count], rich);
    }
}

#[test]
fn each_episode_builds_a_bot_from_a_seed_that_is_not_the_games() {
    let seeds = Arc::new(Mutex::new(BTreeSet::new()));
    let given = seeds.clone();
    let lineup = Lineup::new().bot_with(SECOND, move |seed| {
        given.lock().unwrap().insert(seed);
        BotKind::Random.build(seed)
    });
    let config = Config::new(Rules::duel()).max_ticks(NonZeroU64::new(1)).lineup(lineup).unwrap();
    // The second run is given the same seeds.
    for _ in 0..2 {
        let mut batch = Batch::new(config.clone(), 1);
        let mut out = batch.outputs();
        (0..20).for_each(|_| batch.step(&[Turn::Straight], out.buffers()).unwrap());
    }
    let seeds = seeds.lock().unwrap();
    assert_eq!(seeds.len(), 21);
    assert!((0..21).all(|episode| !seeds.contains(&config.episode_seed(0, episode))));
}

#[test]
fn a_clone_goes_on_alike_and_recording_changes_nothing() {
    let twists = Twists::built_in().only(|tag| ["poison", "lives"].contains(&tag.as_str()));
    let lineup = Lineup::new().bot(SECOND, BotKind::Random).twists(twists);
    let starts = (0..3).map(|seed| World::new(Rules::duel(), seed).to_setup());
    let config = Config::new(Rules::duel()).lineup(lineup).unwrap().starts(starts).unwrap();
    let play = |batch: &mut Batch<Turn>, steps| {
        let mut out = batch.outputs();
        (0..steps).for_each(|_| batch.step(&[Turn::Straight; 3], out.buffers()).unwrap());
        (out, Vec::from_iter(batch.worlds().iter().map(World::checksum)))
    };
    let (mut batch, mut recorded) =
        (Batch::new(config.clone(), 3), Batch::new(config.record(true), 3));
    assert_eq!(play(&mut batch, 15), play(&mut recorded, 15));
    let mut clone = batch.clone();
    let expected = play(&mut batch, 200);
    assert!(play(&mut clone, 200) == expected && play(&mut recorded, 200) == expected);
    let episode = batch.last_episode(2).unwrap();
    let end = recorded.last_replay(2).unwrap().verify().unwrap();
    assert_eq!((end.seed(), end.tick()), (episode.seed(), episode.ticks()));
    assert_eq!(batch.last_replay(2), None);
}

#[test]
fn an_edit_to_a_twisted_game_is_in_its_replay() {
    let lineup = Lineup::new().twists(Twists::new().with(Lives::default()));
    let config = Config::new(Rules::classic()).lineup(lineup).unwrap().record(true);
    let mut batch = Batch::new(config.max_ticks(NonZeroU64::new(1)), 1);
    let mut out = batch.outputs();
    batch.apply(0, Edit::AddScore { snake: FIRST, points: 5 }).unwrap();
    batch.step(&[Turn::Straight], out.buffers()).unwrap();
    assert_eq!(batch.last_replay(0).unwrap().verify().unwrap().snake(FIRST).score(), 5);
}

#[test]
fn every_built_in_twist_plays_as_in_a_game() {
    let (window, all) = (
        Naive { radius: Some(3), has_features: false, is_rich: false, is_rotated: false },
        Twists::built_in(),
    );
    let alone = Rules::builder().size(Size::new(9, 8)).build().unwrap();
    for twist in all.ids() {
        check_against_single_games(&alone, &all.only(|tag| tag == twist.tag()), &[], window);
    }
    let lives = Twists::new().with(Lives::default());
    let duel = alone.to_builder().snakes(2).build().unwrap();
    check_against_single_games(&duel, &lives, &[(SECOND, BotKind::Greedy)], window);
}

#[test]
fn the_last_replay_is_that_of_the_last_episode_whatever_is_reset() {
    let lineup = Lineup::new().bot(SECOND, BotKind::Greedy);
    let mut batch = Batch::new(
        Config::new(Rules::duel()).auto_reset(false).record(true).lineup(lineup).unwrap(),
        1,
    );
    let mut out = batch.outputs();
    assert_eq!(batch.last_replay(0), None);
    (0..30).for_each(|_| batch.step(&[Turn::Straight], out.buffers()).unwrap());
    let replay = batch.history(0).unwrap().replay(&Rules::duel(), &Twists::new()).unwrap();
    assert!(replay.verify().unwrap().is_over());
    assert_eq!(batch.last_replay(0).as_ref(), Some(&replay));
    batch.reset_ended();
    batch.reset_world(0, 9).unwrap();
    assert_eq!(batch.last_replay(0), Some(replay));
    batch.reset(0);
    assert_eq!(batch.last_replay(0), None);
}

#[test]
fn a_lineup_that_cannot_be_played_is_refused() {
    let error = |rules, lineup| Config::new(rules).lineup(lineup).unwrap_err().to_string();
    let bot = |snake| Lineup::new().bot(snake, BotKind::Random);
    assert_eq!(
        error(Rules::duel(), bot(id(2))),
        "there is no snake 2 for a bot; the rules have 2, counted from 0"
    );
    assert_eq!(
        error(Rules::classic(), bot(FIRST)),
        "every snake has a bot, which leaves none for an agent"
    );
    let (crowd, mirror) =
        (Rules::builder().snakes(8).build().unwrap(), Twists::new().with(Mirror::default()));
    assert!(
        error(crowd, Lineup::new().twists(mirror)).starts_with("`mirror` does not suit this game")
    );
}
