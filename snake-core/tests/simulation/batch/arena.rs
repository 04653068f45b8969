//! An arena equals its games played one by one, with their twists and bots.

use std::num::NonZeroU64;

use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;
use snake_core::batch::{Arena, Config, Lineup, Rewards, Turn};
use snake_core::bot::{Bot, BotKind, Budget, Crew};
use snake_core::twist::built_in::{Lives, Mirror};
use snake_core::twist::{Game, Twists};
use snake_core::{Direction, Input, Rules, Size, SnakeId, Status, World};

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
    let rewards =
        Rewards::default().with_point(0.25).with_death(10.0).with_win(100.0).with_step(0.5);
    let config = Config::new(rules.clone())
        .view(naive.view())
        .rewards(rewards)
        .max_ticks(NonZeroU64::new(MAX_TICKS));
    let budget = Budget::new(500);
    let lineup = Lineup::new().twists(twists.clone()).budget(budget);
    let lineup = bots.iter().fold(lineup, |lineup, &(snake, kind)| lineup.bot(snake, kind));
    let deal = |world, episode| {
        let (seed, mut crew) =
            (config.episode_seed(world, episode), Crew::new().with_budget(budget));
        bots.iter().for_each(|&(snake, kind)| crew.seat(snake, kind.build(seed)));
        (Game::new(rules.clone(), seed, twists).unwrap(), crew, episode)
    };
    let (mut arena, mut singles) =
        (Arena::<Turn>::new(config.clone(), lineup, 2).unwrap(), [deal(0, 0), deal(1, 0)]);
    let (mut out, mut rng, seats) =
        (arena.outputs(), ChaCha8Rng::seed_from_u64(1), Vec::from_iter(arena.seats()));
    assert_eq!(arena.agent_count(), 2 * (rules.snake_count() - bots.len()));

    for step in 0..60 {
        // Some actions ignore the mask, so that agents die.
        let actions = if step % 8 < 3 {
            vec![0; arena.agent_count()]
        } else {
            allowed_actions(&out, &mut rng)
        };
        arena.step_indices(&actions, out.buffers()).unwrap();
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
                let earned = [
                    (was.is_alive(), 0.5 + 0.25 * (is.score() as f32 - was.score() as f32)),
                    (outcome.ate(snake), 1.0),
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
                let episode = arena.last_episode(index).unwrap();
                assert_eq!((episode.number(), episode.status()), (*number, world.status()));
                for snake in world.snakes() {
                    let seen =
                        seats.contains(&snake.id()).then(|| naive.draw(world, snake.id(), true));
                    assert_eq!(episode.observation(snake.id()), seen.unwrap_or_default());
                    assert_eq!(episode.death(snake.id()), snake.death());
                }
                assert_eq!(arena.last_replay(index), Some(game.replay()));
                *single = deal(index, *number + 1);
            }
            assert_eq!(arena.worlds().nth(index), Some(single.0.world()));
            for (snake, agent) in agents {
                assert_eq!(out.observation(agent), naive.draw(single.0.world(), snake, true));
            }
        }
    }
    assert!(singles.iter().all(|single| single.2 >= 2));
}

#[test]
fn bots_take_their_seats() {
    let rich = Naive { radius: None, is_rich: true, is_rotated: true };
    let bots = [(FIRST, BotKind::Greedy), (id(2), BotKind::Hunter), (id(3), BotKind::Random)];
    for count in 0..=3 {
        check_against_single_games(&Rules::battlesnake(), &Twists::new(), &bots[..count], rich);
    }
}

#[test]
fn a_bot_of_your_own_is_built_from_the_seed_of_each_episode() {
    #[derive(Clone)]
    struct Always(Direction);

    impl Bot for Always {
        fn choose(&mut self, _: &World, _: SnakeId, _: &mut Budget) -> Direction {
            self.0
        }
    }

    let way = |seed| if seed % 2 == 0 { Direction::Up } else { Direction::Down };
    let lineup = Lineup::new().bot_with(SECOND, move |seed| Box::new(Always(way(seed))));
    let config = Config::new(Rules::duel()).max_ticks(NonZeroU64::new(1));
    let mut arena = Arena::new(config.clone(), lineup, 1).unwrap();
    let mut out = arena.outputs();
    for episode in 0..20 {
        arena.step(&[Turn::Straight], out.buffers()).unwrap();
        let world = arena.last_replay(0).unwrap().verify().unwrap();
        assert_eq!(world.snake(SECOND).heading(), way(config.episode_seed(0, episode)));
    }
}

#[test]
fn every_built_in_twist_plays_as_in_a_game() {
    let (window, all) =
        (Naive { radius: Some(3), is_rich: false, is_rotated: false }, Twists::built_in());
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
    let mut arena = Arena::new(Config::new(Rules::duel()).auto_reset(false), lineup, 1).unwrap();
    let mut out = arena.outputs();
    assert_eq!(arena.last_replay(0), None);
    (0..30).for_each(|_| arena.step(&[Turn::Straight], out.buffers()).unwrap());
    let replay = arena.games().next().unwrap().replay();
    assert!(replay.verify().unwrap().is_over());
    assert_eq!(arena.last_replay(0).as_ref(), Some(&replay));
    arena.reset_ended();
    arena.reset_world(0, 9).unwrap();
    assert_eq!(arena.last_replay(0), Some(replay));
    arena.reset(0);
    assert_eq!(arena.last_replay(0), None);
}

#[test]
fn a_lineup_that_cannot_be_played_is_refused() {
    let error =
        |rules, lineup| Arena::<Turn>::new(Config::new(rules), lineup, 0).unwrap_err().to_string();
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
    assert!(error(crowd, Lineup::new().twists(mirror)).starts_with("`mirror` cannot be played so"));
}
