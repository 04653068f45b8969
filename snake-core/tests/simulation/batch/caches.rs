//! What a batch keeps from step to step, to draw sooner, never shows in a view.

use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;
use snake_core::batch::{Action, Batch, Config, Lineup, Outputs, Turn, View};
use snake_core::twist::Twists;
use snake_core::{Direction, Edit, FoodId, Rules, Size, Supply};

use super::allowed_actions;
use super::naive::Naive;
use crate::common::{at, id, setup};

fn rich(radius: Option<u8>) -> Naive {
    Naive { radius, has_features: false, is_rich: true, is_rotated: false }
}

fn assert_naive<A: Action>(naive: Naive, batch: &Batch<A>, out: &Outputs) {
    let world = &batch.worlds()[0];
    for (agent, snake) in batch.seats().enumerate() {
        let expected = naive.draw(world, snake, A::CHOICES.len() == 3);
        assert!(out.observation(agent) == expected, "{naive:?}, snake {snake} in\n{world}");
    }
}

#[test]
fn bodies_that_grow_and_are_edited_are_drawn_right_on_every_step() {
    let fields = [((3, 3), true, 1), ((9, 7), false, 1), ((9, 7), true, 2), ((18, 6), false, 2)];
    let mut rng = ChaCha8Rng::seed_from_u64(1);
    for ((width, height), wraps, snakes) in fields {
        let builder = Rules::builder().size(Size::new(width, height)).wrap(wraps).snakes(snakes);
        let rules = builder.start_length(1).build().unwrap();
        for radius in [None, Some(1), Some(3), Some(4), Some(5), Some(8)] {
            let config = Config::new(rules.clone()).view(rich(radius).view());
            let mut batch = Batch::<Turn>::new(config, 1);
            let mut out = batch.outputs();
            for step in 0..48 {
                let snake = id(step / 8 % snakes);
                _ = match step % 24 {
                    0 | 8 => batch.apply(0, Edit::Lengthen { snake, by: [20, 300][step / 24] }),
                    20 => batch.apply(0, Edit::Reverse { snake }),
                    _ => Ok(()),
                };
                batch.step_indices(&allowed_actions(&out, &mut rng), out.buffers()).unwrap();
                assert_naive(rich(radius), &batch, &out);
            }
        }
    }
}

#[test]
fn whatever_a_twist_does_is_drawn_on_the_same_step() {
    let window = Naive { is_rich: false, ..rich(Some(3)) };
    let views = [rich(Some(1)), window, Naive { has_features: true, ..window }];
    let mut rng = ChaCha8Rng::seed_from_u64(2);
    for twist in Twists::built_in().ids() {
        let lineup = Lineup::new().twists(Twists::built_in().only(|tag| tag == twist.tag()));
        let mut plays = 0;
        for (snakes, wraps) in [(1, false), (2, true)] {
            let builder = Rules::builder().size(Size::new(9, 8)).snakes(snakes).wrap(wraps);
            let rules = builder.supply(Supply::steady(6)).build().unwrap();
            let Ok(config) = Config::new(rules).lineup(lineup.clone()) else { continue };
            plays += 1;
            for naive in views {
                let mut batch = Batch::<Turn>::new(config.clone().view(naive.view()), 1);
                let mut out = batch.outputs();
                for _ in 0..60 {
                    batch.step_indices(&allowed_actions(&out, &mut rng), out.buffers()).unwrap();
                    assert_naive(naive, &batch, &out);
                }
            }
        }
        assert!(plays > 0, "{twist:?}");
    }
}

#[test]
fn a_body_is_drawn_right_after_more_moves_than_its_numbers_count() {
    let builder = Rules::builder().size(Size::new(7, 2)).wrap(true).supply(Supply::none());
    let rules = builder.build().unwrap();
    let start = setup(rules.clone(), &[&[(3, 0), (2, 0), (1, 0), (0, 0)]], &[]);
    let config = Config::new(rules).view(rich(Some(1)).view()).max_idle_ticks(None);
    let mut batch = Batch::<Direction>::new(config.starts([start]).unwrap(), 1);
    let mut out = batch.outputs();
    for step in 0..u32::from(u16::MAX) + 8 {
        batch.step(&[Direction::Right], out.buffers()).unwrap();
        if step > u32::from(u16::MAX) - 8 {
            assert_naive(rich(Some(1)), &batch, &out);
        }
    }
    assert_eq!(batch.last_episode(0), None);
}

#[test]
fn the_way_leads_to_food_that_an_edit_has_moved() {
    let rules = Rules::builder().supply(Supply::none()).build().unwrap();
    let start = setup(rules.clone(), &[&[(5, 5), (4, 5)]], &[(9, 9)]);
    let naive = Naive { has_features: true, ..rich(Some(4)) };
    assert_eq!(naive.view(), View::default());
    let mut batch = Batch::<Turn>::new(Config::new(rules).starts([start]).unwrap(), 1);
    let mut out = batch.outputs();
    batch.step(&[Turn::Straight], out.buffers()).unwrap();
    batch.apply(0, Edit::RemoveFood { at: at(9, 9) }).unwrap();
    batch.apply(0, Edit::PlaceFood { at: at(1, 1), kind: FoodId::FIRST }).unwrap();
    batch.step(&[Turn::Straight], out.buffers()).unwrap();
    assert_naive(naive, &batch, &out);
}
