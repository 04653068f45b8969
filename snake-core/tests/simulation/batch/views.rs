//! Every view and mask is what its docs say, on any field and after any edit.

use proptest::prelude::*;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use snake_core::batch::{Action, Batch, Config, Mask, Plane, Sight, Turn, View};
use snake_core::{Direction, Edit, FoodKind, Health, Item, Position, Preset, Rules, Size, Supply};

use super::naive::Naive;
use super::{allowed_actions, naive_mask, seeded};
use crate::common::{at, id, setup};

fn any_cell(size: Size, rng: &mut ChaCha8Rng) -> Position {
    at(rng.random_range(0..size.width()).into(), rng.random_range(0..size.height()).into())
}

/// Widths lie on both sides of the 16 cells that are drawn at once.
fn any_rules(rng: &mut ChaCha8Rng) -> Rules {
    let presets = [Preset::Classic, Preset::Orchard, Preset::Turbo, Preset::Royale, Preset::Snail];
    let preset = presets[rng.random_range(0..presets.len())].rules();
    let most = [6, 18, 36][rng.random_range(0..3)];
    let size = Size::new(rng.random_range(2..most), rng.random_range(2..most));
    let (walls, portals) =
        [(0, 0), (0, 0), (size.cell_count() / 4, 0), (2, 2), (0, 10)][rng.random_range(0..5)];
    let health = Health::new(rng.random_range(5..400)).with_hazard_damage(rng.random_range(-3..30));
    let built = preset
        .to_builder()
        .size(size)
        .wrap(rng.random())
        .walls(Vec::from_iter((0..walls).map(|_| any_cell(size, rng))))
        .portals(Vec::from_iter((0..portals).map(|_| [(); 2].map(|()| any_cell(size, rng)))))
        .snakes([1, 1, 1, 2, 4, 8][rng.random_range(0..6)])
        .food_kinds(vec![FoodKind::default(); [1, 3, 16][rng.random_range(0..3)]])
        .supply(Supply::steady((size.cell_count() / 8) as u16 * rng.random_range(0..2) + 1))
        .health(preset.health().and(Some(health)))
        .shrink_every(preset.shrink_every().and(2.try_into().ok()))
        .build();
    built.unwrap_or_else(|_| any_rules(rng))
}

fn any_edit(rules: &Rules, rng: &mut ChaCha8Rng) -> Edit {
    let (at, snake) = (any_cell(rules.size(), rng), id(rng.random_range(0..rules.snake_count())));
    match rng.random_range(0..8) {
        0 => Edit::AddWall { at },
        1 => Edit::RemoveWall { at },
        2 => Edit::PlaceItem {
            at,
            item: Item::new().with_points(rng.random_range(-1..2)).with_in_supply(rng.random()),
        },
        3 => Edit::Lengthen { snake, by: [1, 300][rng.random_range(0..2)] },
        4 => Edit::Reverse { snake },
        _ => Edit::SetHazard { at, layers: [1, 3, 255][rng.random_range(0..3)] },
    }
}

fn check<A: Action>(naive: Naive, seed: u64, steer: fn(A, Direction) -> Direction) {
    let mut rng = ChaCha8Rng::seed_from_u64(seed);
    let (rules, mask) = (any_rules(&mut rng), [Mask::Safe, Mask::Clear][rng.random_range(0..2)]);
    let config = Config::new(rules.clone()).seed(seed).view(naive.view()).mask(mask);
    let (worlds, edits) = (rng.random_range(1..3), [0, 3][rng.random_range(0..2)]);
    let mut batch = Batch::<A>::new(config.auto_reset(false), worlds);
    assert_eq!(batch.observation_shape().iter().product::<usize>(), batch.observation_len());
    let mut out = batch.outputs();
    for step in 0..24 {
        for _ in 0..edits {
            _ = batch.apply(0, any_edit(&rules, &mut rng));
        }
        batch.step_indices(&allowed_actions(&out, &mut rng), out.buffers()).unwrap();
        let snakes =
            batch.worlds().iter().flat_map(|world| world.snakes().map(move |snake| (world, snake)));
        for (agent, (world, snake)) in snakes.enumerate() {
            let ways =
                Vec::from_iter(A::CHOICES.iter().map(|&action| steer(action, snake.heading())));
            assert_eq!(out.mask(agent), naive_mask(mask, world, snake.id(), &ways), "{world}");
            assert_eq!(out.alive()[agent], snake.is_alive());
            if step % 6 == 5 {
                let expected = naive.draw(world, snake.id(), A::CHOICES.len() == 3);
                assert_eq!(out.observation(agent), expected, "{world}");
                let mut alone = vec![9; expected.len()];
                naive.view().observe::<A>(world, snake.id(), &mut alone).unwrap();
                assert_eq!(alone, expected, "{world}");
                let limits = naive.view().limits();
                let mut planes = expected.chunks(expected.len() / limits.len()).zip(&limits);
                assert!(planes.all(|(plane, limit)| plane.iter().all(|byte| byte <= limit)));
                let game = &batch.games()[agent / rules.snake_count()];
                assert_eq!(mask.of::<A, _>(game, snake.id()), out.mask(agent), "{world}");
            }
        }
        if step % 6 == 5 {
            batch.reset_ended();
            batch.refresh(out.buffers()).unwrap();
        }
    }
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn every_view_equals_a_naive_drawing(
        radius in prop::option::weighted(0.75, prop_oneof![4 => 0..10_u8, 1 => 10..26_u8]),
        has_features in prop::bool::weighted(0.35),
        is_rich in prop::bool::weighted(0.25),
        is_rotated in prop::bool::weighted(0.3),
        seed: u64,
    ) {
        let naive = Naive { radius, has_features, is_rich, is_rotated };
        check::<Direction>(naive, seed, |action, _| action);
        check::<Turn>(naive, !seed, Turn::direction);
    }
}

#[test]
fn the_largest_window_is_drawn_right() {
    let naive =
        Naive { radius: Some(u8::MAX), has_features: false, is_rich: false, is_rotated: false };
    for wraps in [false, true] {
        let rules = Rules::builder().size(Size::new(7, 5)).wrap(wraps).build().unwrap();
        let batch = Batch::<Turn>::new(Config::new(rules).view(naive.view()), 1);
        assert!(batch.outputs().observations() == naive.draw(&batch.worlds()[0], id(0), true));
    }
}

#[test]
fn a_rich_window_shows_the_duel_from_the_snakes_side() {
    let rules = Rules::battlesnake().to_builder().snakes(2).build().unwrap();
    let bodies: [&[_]; 2] = [&[(1, 0), (0, 0), (0, 0)], &[(2, 1), (1, 1), (0, 1), (0, 2)]];
    let mut duel = setup(rules.clone(), &bodies, &[(2, 0)]);
    (duel.snakes[0].health, duel.snakes[1].health) = (Some(40), Some(70));
    duel.hazards = vec![at(2, 0); 2];
    let config = Config::new(rules).view(View::rich_window(1)).starts([duel]).unwrap();
    let out = Batch::<Turn>::new(config, 1).outputs();
    let plane = |plane: Plane| &out.observation(0)[9 * plane as usize..][..9];
    // It faces right along the top edge, so that edge lies to its left.
    assert_eq!(plane(Plane::Wall), [1, 0, 0, 1, 0, 0, 1, 0, 0]);
    assert_eq!(plane(Plane::Food), [0, 1, 0, 0, 0, 0, 0, 0, 0]);
    assert_eq!(plane(Plane::Hazard), [0, 2, 0, 0, 0, 0, 0, 0, 0]);
    assert_eq!(plane(Plane::Body), [0, 0, 0, 0, 3, 0, 0, 2, 0]);
    assert_eq!(plane(Plane::RivalBody), [0, 0, 4, 0, 0, 3, 0, 0, 2]);
    assert_eq!(plane(Plane::LongerHead), [0, 0, 1, 0, 0, 0, 0, 0, 0]);
    assert_eq!(plane(Plane::RivalHealth), [0, 0, 70, 0, 0, 0, 0, 0, 0]);
    assert_eq!(
        [Plane::Health, Plane::Length, Plane::RivalLength].map(plane),
        [[40; 9], [3; 9], [4; 9]]
    );
}

#[test]
fn the_default_mask_does_not_hope_that_a_rival_dies_first() {
    let rules = Rules::battlesnake().to_builder().snakes(2).build().unwrap();
    // The rival could run off the field, and so free the cell above the first snake.
    let duel = setup(rules.clone(), &[&[(4, 1), (4, 2), (4, 3)], &[(5, 0), (4, 0), (3, 0)]], &[]);
    let mask_of = |mask| {
        let config = Config::new(rules.clone()).mask(mask).starts([duel.clone()]).unwrap();
        Batch::<Direction>::new(config, 1).outputs().mask(0).to_vec()
    };
    assert_eq!(mask_of(Mask::Safe), [true, false, true, true]);
    assert_eq!(mask_of(Mask::default()), [false, false, true, true]);
}

#[test]
fn a_sealed_cell_looks_like_a_wall() {
    let rules =
        Rules::builder().level(&">#.\n.#.\n".parse().unwrap()).start_length(1).build().unwrap();
    for view in [View::window(2), View::window(9)] {
        let batch = Batch::<Direction>::new(Config::new(rules.clone()).view(view), 1);
        assert_eq!(
            batch.outputs().observations()[batch.observation_len() / 2 + 2],
            Sight::Wall as u8
        );
    }
}

#[test]
fn a_view_tells_its_shape() {
    let rules = Rules::builder().size(Size::new(13, 10)).build().unwrap();
    let shapes = [
        (View::default(), [14, 9, 9]),
        (View::window(2), [1, 5, 5]),
        (View::planes(), [10, 10, 13]),
        (View::planes().rotated(), [10, 13, 13]),
        (View::rich_window(3), [16, 7, 7]),
        (View::rich_planes(), [16, 10, 13]),
        (View::none(), [0, 0, 0]),
    ];
    for (view, shape) in shapes {
        let batch = Batch::<Turn>::new(Config::new(rules.clone()).view(view), 1);
        assert_eq!((view.shape(&rules), batch.observation_shape()), (shape, shape));
    }
}

#[test]
fn without_a_view_all_else_is_the_same() {
    let config = Config::new(Rules::battlesnake());
    let mut batches =
        [config.clone(), config.view(View::none())].map(|config| Batch::new(config, 20));
    let mut outs = batches.each_ref().map(Batch::outputs);
    for _ in 0..20 {
        for (batch, out) in batches.iter_mut().zip(&mut outs) {
            batch.step(&[Turn::Straight; 80], out.buffers()).unwrap();
        }
        let [seeing, blind] = &outs;
        assert_eq!((blind.masks(), blind.rewards()), (seeing.masks(), seeing.rewards()));
    }
    assert!(batches[0].worlds().iter().eq(batches[1].worlds()));
    assert!(outs[1].observations().is_empty());
    assert!(batches[1].last_episode(0).unwrap().observation(id(3)).is_empty());
}
