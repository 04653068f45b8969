//! A symmetry of an observation is the observation of the world under that symmetry.

use snake_core::batch::{Action, Mask, Symmetry, Turn, View};
use snake_core::setup::{FoodSetup, SnakeSetup};
use snake_core::twist::{Game, Twists};
use snake_core::{Direction, FoodId, Rules, Setup, Size, SnakeId, World};

use crate::common::at;

/// A lopsided position, built cell by cell under the symmetry with this index.
fn world(width: u16, height: u16, symmetry: usize) -> World {
    let place = |(x, y): (i32, i32)| {
        let (mut width, mut height) = (i32::from(width), i32::from(height));
        let mut cell = at(if symmetry >= 4 { width - 1 - x } else { x }, y);
        for _ in 0..symmetry % 4 {
            (cell, width, height) = (at(height - 1 - cell.y, cell.x), height, width);
        }
        cell
    };
    let size = if symmetry % 2 == 1 { Size::new(height, width) } else { Size::new(width, height) };
    let rules = Rules::battlesnake().to_builder().size(size).starts([]).snakes(2).build().unwrap();
    let mut setup = Setup::new(rules);
    let bodies = [[(2, 1), (2, 2), (1, 2)], [(4, 2), (4, 1), (3, 1)]];
    setup.snakes = bodies.map(|body| SnakeSetup::new(body.map(place))).into();
    setup.snakes[0].health = Some(70);
    setup.food = vec![FoodSetup::new(place((5, 4)), FoodId::FIRST)];
    setup.hazards = vec![place((0, 1))];
    setup.snakes[1].stacked = 1;
    setup.try_into().unwrap()
}

fn check<A: Action + PartialEq>(view: View, width: u16, height: u16) {
    let seen = |world: &World| {
        let mut bytes = vec![0; view.shape(world.rules()).iter().product()];
        view.observe::<A>(world, SnakeId::FIRST, &mut bytes).unwrap();
        let game = Game::unrecorded(world.clone(), &Twists::new()).unwrap();
        (view.shape(world.rules()), bytes, Mask::Clear.of::<A, _>(&game, SnakeId::FIRST))
    };
    let (shape, original, mask) = seen(&world(width, height, 0));
    for (index, symmetry) in Symmetry::ALL.into_iter().enumerate() {
        let (new_shape, expected, new_mask) = seen(&world(width, height, index));
        let mut changed = vec![9; original.len()];
        symmetry.observation::<A>(view, shape, &original, &mut changed).unwrap();
        assert_eq!((symmetry.shape(shape), changed), (new_shape, expected), "{view:?} {index}");
        for (&action, &is_allowed) in A::CHOICES.iter().zip(&mask) {
            let new = A::CHOICES.iter().position(|&other| other == symmetry.action(action));
            assert_eq!(new_mask[new.unwrap()], is_allowed);
        }
    }
}

#[test]
fn every_view_and_action_follows_the_world() {
    let windows = [View::features(4), View::window(2), View::rich_window(3)];
    for view in windows.into_iter().chain([View::planes(), View::rich_planes(), View::none()]) {
        for (view, height) in [(view, 5), (view.rotated(), 7)] {
            check::<Turn>(view, 7, height);
            check::<Direction>(view, 7, height);
        }
    }
}

#[test]
fn a_slice_of_the_wrong_length_is_refused() {
    let (view, symmetry) = (View::window(1), Symmetry::ALL[1]);
    let change =
        |from: &[u8], out: &mut [u8]| symmetry.observation::<Turn>(view, [1, 3, 3], from, out);
    assert_eq!(change(&[0; 8], &mut [0; 8]).unwrap_err().expected(), 9);
    assert_eq!(change(&[0; 9], &mut [0; 8]).unwrap_err().expected(), 9);
    let refusal = view.observe::<Turn>(&world(7, 7, 0), SnakeId::FIRST, &mut [0; 10]);
    assert_eq!(refusal.unwrap_err().expected(), 9);
}
