//! With no option set, any preset and twist is a sound task.

use std::num::NonZeroU64;

use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;
use snake_core::batch::{Batch, Config, Feature, Lineup, Outputs, Rewards, Turn};
use snake_core::bot::BotKind;
use snake_core::rules::Ending;
use snake_core::twist::Twists;
use snake_core::{Direction, Edit, FoodId, Item, Preset, Rules, Size, Status, Supply};

use super::allowed_actions;
use crate::common::{FIRST, SECOND, setup};

const SIDE: usize = 9;

fn twisted(rules: Rules, names: &[&str]) -> Option<Config> {
    let twists = Twists::built_in().only(|tag| names.contains(&tag.as_str()));
    Config::new(rules).lineup(Lineup::new().twists(twists)).ok()
}

fn one_world(rules: Rules, names: &[&str]) -> Batch<Turn> {
    Batch::new(twisted(rules, names).unwrap(), 1)
}

fn plane(out: &Outputs, agent: usize, feature: Feature) -> &[u8] {
    &out.observation(agent)[feature as usize * SIDE * SIDE..][..SIDE * SIDE]
}

/// The first agent's reward when all go straight on.
fn go_on(batch: &mut Batch<Turn>) -> f32 {
    let mut out = batch.outputs();
    batch.step(&vec![Turn::Straight; batch.agent_count()], out.buffers()).unwrap();
    out.rewards()[0]
}

/// Puts an item, or else food, in front of the snake with this index.
fn serve(batch: &mut Batch<Turn>, index: usize, item: Option<Item>) {
    let world = &batch.worlds()[0];
    let snake = world.snakes().nth(index).unwrap();
    let at = world.neighbor(snake.head(), snake.heading()).unwrap();
    _ = batch.apply(0, Edit::RemoveFood { at });
    let food = Edit::PlaceFood { at, kind: FoodId::FIRST };
    batch.apply(0, item.map_or(food, |item| Edit::PlaceItem { at, item })).unwrap();
}

fn poison_of(batch: &Batch<Turn>) -> Option<Item> {
    Some(batch.worlds()[0].items().next().unwrap().1)
}

/// Checks one step of a batch of one world, which stands still once it has ended.
fn check_step(batch: &mut Batch<Turn>, out: &mut Outputs, actions: &[usize]) -> Result<(), String> {
    let before = batch.worlds()[0].clone();
    batch.step_indices(actions, out.buffers()).unwrap();
    let world = &batch.worlds()[0];
    for (agent, id) in batch.seats().enumerate() {
        let (was, is, reward) = (before.snake(id), world.snake(id), out.rewards()[agent]);
        let has_food = world.food().any(|(at, _)| world.item_at(at).is_none_or(Item::is_in_supply));
        let promises = [
            ("a mask allows a move", out.mask(agent).contains(&true)),
            (
                "food has a way",
                !is.is_alive() || plane(out, agent, Feature::FoodWay).contains(&1) == has_food,
            ),
            ("a death costs 1", !was.is_alive() || is.is_alive() || reward == -1.0),
            ("the dead earn nothing", was.is_alive() || is.is_alive() || reward == 0.0),
            ("a win pays", (world.status() == Status::Won(id)) <= (reward >= 9.0)),
            ("points pay", is.score() <= was.score() || reward > 0.0 || reward == -1.0),
            ("lost points cost", is.score() >= was.score() || reward < 0.0 || world.is_over()),
            ("nothing else pays", reward <= 0.1 || is.score() > was.score() || world.is_over()),
        ];
        if let Some((broken, _)) = promises.into_iter().find(|(_, is_kept)| !is_kept) {
            return Err(format!(
                "not so for snake {id}, paid {reward}: {broken}\n{before}\n{world}"
            ));
        }
    }
    let bits = out.observations().iter().fold(0, |bits, byte| bits | byte);
    if bits <= 1 { Ok(()) } else { Err("a byte is neither 0 nor 1".into()) }
}

#[test]
fn every_preset_twist_and_blend_is_a_sound_task() {
    let tags = Vec::from_iter(Twists::built_in().ids().map(|twist| twist.tag()));
    let mut blends = Vec::from_iter(tags.iter().map(|tag| vec![tag.as_str()]));
    blends.extend([
        vec![],
        vec!["poison", "mirror", "lives"],
        vec!["mirror", "zen", "power"],
        vec!["bonus", "walls", "twin", "winged", "sprint"],
        vec!["cycles", "power", "lives"],
    ]);
    let (mut rng, mut played) = (ChaCha8Rng::seed_from_u64(1), 0);
    for (preset, blend) in
        Preset::all().iter().flat_map(|&it| blends.iter().map(move |blend| (it, blend)))
    {
        let Some(config) = twisted(preset.rules(), blend) else { continue };
        let mut batch = Batch::new(config.auto_reset(false), 1);
        // One episode always turns left, and one follows the way to food for a while first.
        for hungry_steps in [0, 150] {
            let mut out = batch.outputs();
            let has_ended = (0..10_000).any(|step| {
                let mut actions = vec![0; batch.agent_count()];
                if step < hungry_steps {
                    actions = allowed_actions(&out, &mut rng);
                    actions[0] = towards_food(&out).unwrap_or(actions[0]);
                }
                let checked = check_step(&mut batch, &mut out, &actions);
                checked.unwrap_or_else(|fault| panic!("{preset} with {blend:?}: {fault}"));
                out.terminated().iter().zip(out.truncated()).all(|(ended, cut)| ended | cut)
            });
            assert!(has_ended, "{preset} with {blend:?} never ends");
            batch.reset_ended();
        }
        played += 1;
    }
    assert!(played > 160, "only {played} were not refused");
}

/// An allowed turn along the first agent's way to food.
fn towards_food(out: &Outputs) -> Option<usize> {
    let (way, head) = (plane(out, 0, Feature::FoodWay), SIDE * SIDE / 2);
    (0..3).find(|&turn| out.mask(0)[turn] && way[[head - 1, head - SIDE, head + 1][turn]] == 1)
}

#[test]
fn a_meal_pays_one_under_every_preset() {
    for preset in Preset::all().iter().filter(|preset| !preset.rules().is_constrictor()) {
        let mut batch = one_world(preset.rules().to_builder().snakes(1).build().unwrap(), &[]);
        serve(&mut batch, 0, None);
        assert_eq!(go_on(&mut batch), 1.0, "{preset}");
    }
}

#[test]
fn a_meal_pays_a_tenth_where_the_last_snake_alive_wins() {
    let team = Rules::duel().to_builder().ending(Ending::AllDead).build().unwrap();
    let tasks = [
        (Config::new(Rules::duel()), 0.1),
        (Config::new(Rules::duel()).rewards(Rewards::default().with_food(2.0)), 2.0),
        (Config::new(team), 1.0),
    ];
    for (config, reward) in tasks {
        let mut batch = Batch::new(config, 1);
        serve(&mut batch, 0, None);
        assert_eq!(go_on(&mut batch), reward);
    }
}

#[test]
fn harm_costs_even_without_a_score_to_lose() {
    let for_points = Rewards::default().with_food(0.0).with_point(1.0);
    for (rewards, cost) in [(Rewards::default(), -1.0), (for_points, -2.0)] {
        for (names, eater) in [(&["poison"][..], 0), (&["poison", "mirror"], 1)] {
            let mut batch =
                Batch::new(twisted(Rules::classic(), names).unwrap().rewards(rewards), 1);
            let poison = poison_of(&batch);
            serve(&mut batch, eater, poison);
            let out = batch.outputs();
            let ahead = [Feature::Harm, Feature::Food].map(|of| plane(&out, 0, of)[SIDE * 3 + 4]);
            assert_eq!(ahead, [(eater == 0).into(), 0]);
            assert_eq!((go_on(&mut batch), batch.last_episode(0)), (cost, None), "{names:?}");
        }
    }
}

#[test]
fn a_death_costs_the_same_with_or_without_a_meal() {
    let rewards = Rewards::default().with_point(1.0).with_death(-7.0);
    for names in [&["poison"][..], &["poison", "lives"], &["poison", "mirror", "lives"]] {
        let rules = Rules::builder().start_length(1).build().unwrap();
        let mut batch = Batch::new(twisted(rules, names).unwrap().rewards(rewards), 1);
        let poison = poison_of(&batch);
        serve(&mut batch, 0, poison);
        assert_eq!([(); 3].map(|()| go_on(&mut batch)), [-7.0, 0.0, 0.0], "{names:?}");
    }
    let head_on = setup(Rules::duel(), &[&[(3, 4), (2, 4)], &[(5, 4), (6, 4)]], &[(4, 4)]);
    let config = Config::new(Rules::duel()).rewards(rewards).starts([head_on]).unwrap();
    assert_eq!(go_on(&mut Batch::new(config, 1)), -7.0);
}

#[test]
fn a_win_pays() {
    let cornered =
        setup(Rules::duel(), &[&[(5, 5), (4, 5)], &[(0, 0), (0, 1), (1, 1), (1, 0), (2, 0)]], &[]);
    let config = Config::new(Rules::duel()).lineup(Lineup::new().bot(SECOND, BotKind::Greedy));
    assert_eq!(go_on(&mut Batch::new(config.unwrap().starts([cornered]).unwrap(), 1)), 10.0);

    let long_field = Rules::builder().size(Size::new(80, 3)).build().unwrap();
    let mut sprint = one_world(long_field, &["sprint"]);
    let rewards = [(); 25].map(|()| {
        serve(&mut sprint, 0, None);
        go_on(&mut sprint)
    });
    assert_eq!((&rewards[..24], rewards[24]), (&[1.0; 24][..], 11.0));
}

#[test]
fn whatever_scores_for_the_agent_pays() {
    let mut mirror = one_world(Rules::classic(), &["mirror"]);
    serve(&mut mirror, 1, None);
    assert_eq!(go_on(&mut mirror), 1.0);

    let long_field = Rules::builder().size(Size::new(40, 5)).supply(Supply::none());
    let mut bonus = one_world(long_field.build().unwrap(), &["bonus"]);
    for _ in 0..5 {
        serve(&mut bonus, 0, None);
        go_on(&mut bonus);
    }
    assert!(plane(&bonus.outputs(), 0, Feature::BonusWay).contains(&1));
    let creature = bonus.worlds()[0].items().next().map(|(_, item)| item);
    serve(&mut bonus, 0, creature);
    assert_eq!((go_on(&mut bonus), bonus.worlds()[0].snake(FIRST).score()), (10.0, 15));

    assert_eq!(go_on(&mut one_world(Rules::classic(), &["cycles"])), 0.1);
    let alone = Preset::Constrictor.rules().to_builder().snakes(1).build().unwrap();
    assert_eq!(go_on(&mut one_world(alone, &[])), 0.1);
}

#[test]
fn the_default_view_points_to_the_goal_of_a_box() {
    let batch = one_world(Rules::classic(), &["sokoban"]);
    assert_eq!(batch.worlds()[0].items().count(), 0);
    assert!(plane(&batch.outputs(), 0, Feature::BonusWay).contains(&1));
}

#[test]
fn an_idle_episode_is_cut_off_unless_asked_otherwise() {
    let config = Config::new(Rules::builder().supply(Supply::none()).build().unwrap());
    let cut_off_at = |config: Config, meal_at| {
        let mut batch = Batch::new(config, 1);
        let mut out = batch.outputs();
        (1..2000).find(|&step| {
            if step == meal_at {
                serve(&mut batch, 0, None);
            }
            let turn = if step == meal_at { Turn::Straight } else { Turn::Left };
            batch.step(&[turn], out.buffers()).unwrap();
            assert!(!out.terminated()[0]);
            out.truncated()[0]
        })
    };
    assert_eq!(cut_off_at(config.clone(), 0), Some(800));
    assert_eq!(cut_off_at(config.clone(), 500), Some(1300));
    assert_eq!(cut_off_at(config.clone().max_ticks(NonZeroU64::new(900)), 500), Some(900));
    assert_eq!(cut_off_at(config.clone().max_idle_ticks(NonZeroU64::new(9)), 0), Some(9));
    assert_eq!(cut_off_at(config.max_idle_ticks(None), 0), None);
}

#[test]
fn the_way_to_food_shows_however_far_it_is() {
    // The snake faces right, so the food lies 15 cells ahead and 2 to its left.
    let start = setup(Rules::classic(), &[&[(3, 9), (2, 9)]], &[(18, 7)]);
    let out =
        Batch::<Turn>::new(Config::new(Rules::classic()).starts([start]).unwrap(), 1).outputs();
    let way = plane(&out, 0, Feature::FoodWay);
    let marked = (0..way.len()).filter(|&at| way[at] == 1).map(|at| (at % SIDE, at / SIDE));
    assert_eq!(Vec::from_iter(marked), [(4, 0), (4, 1), (4, 2), (4, 3), (2, 4), (3, 4)]);
    assert!(!plane(&out, 0, Feature::Food).contains(&1));
}

#[test]
fn a_mask_falls_back_to_safe_moves_and_then_to_all() {
    let rules = Rules::battlesnake().to_builder().snakes(2).build().unwrap();
    let mask_of = |bodies: [&[_]; 2]| {
        let config = Config::new(rules.clone()).starts([setup(rules.clone(), &bodies, &[])]);
        Batch::<Direction>::new(config.unwrap(), 1).outputs().mask(0).to_vec()
    };
    // The only hope is that the rival runs off the field first.
    let rival = [(2, 0), (1, 0), (1, 1), (1, 2)];
    assert_eq!(mask_of([&[(0, 0), (0, 1), (0, 2)], &rival]), [false, false, false, true]);
    let coiled = [(0, 0), (0, 1), (1, 1), (1, 0), (2, 0)];
    assert_eq!(mask_of([&coiled, &[(5, 5), (5, 6)]]), [true; 4]);
}
