//! Edits in a batch, and the points that it pays.

use snake_core::batch::{Batch, BatchError, Config, Rewards, Sight, Turn, View};
use snake_core::{Direction, Edit, EditError, FoodId, Item, Rules, Start, Status, Supply};

use crate::common::{FIRST, SECOND, at};

/// Two worlds without food, whose snakes face right from the middle.
fn batch(max_length: Option<u32>) -> Batch<Turn> {
    let rules = Rules::builder().supply(Supply::none()).max_length(max_length).build().unwrap();
    let rewards = Rewards::default().with_food(0.5).with_point(1.0).with_win(100.0);
    Batch::new(Config::new(rules).view(View::window(5)).rewards(rewards), 2)
}

fn step(batch: &mut Batch<Turn>) -> ([f32; 2], [bool; 2]) {
    let mut out = batch.outputs();
    batch.step(&[Turn::Straight; 2], out.buffers()).unwrap();
    (out.rewards().try_into().unwrap(), out.terminated().try_into().unwrap())
}

#[test]
fn an_edit_shows_in_its_own_worlds_observation_and_mask() {
    let (mut batch, ahead) = (batch(None), at(11, 10));
    let edits = [
        (Edit::AddWall { at: ahead }, Sight::Wall),
        (Edit::RemoveWall { at: ahead }, Sight::Empty),
        (Edit::PlaceItem { at: ahead, item: Item::new() }, Sight::Food),
        (Edit::RemoveFood { at: ahead }, Sight::Empty),
        (Edit::SetHazard { at: ahead, layers: 1 }, Sight::Hazard),
    ];
    for (edit, sight) in edits {
        batch.apply(1, edit).unwrap();
        let out = batch.outputs();
        let (seen, masks) = (out.observations(), out.masks());
        // The window turns with the snake, so the cell ahead is the one above its middle.
        assert_eq!([seen[49], seen[121 + 49]], [Sight::Empty as u8, sight as u8]);
        assert_eq!(masks.contains(&false), sight == Sight::Wall);
    }
}

#[test]
fn a_game_that_an_edit_ends_is_reported_and_restarted_by_the_next_step() {
    let mut batch = batch(None);
    batch.apply(0, Edit::AddWall { at: at(0, 0) }).unwrap();
    batch.apply(0, Edit::End(Status::Won(FIRST))).unwrap();
    assert_eq!(step(&mut batch), ([100.0, 0.0], [true, false]));
    assert!(batch.worlds()[0].is_free(at(0, 0)) && !batch.worlds()[0].is_over());

    let start = Start::new(at(1, 1), Direction::Up);
    assert_eq!(
        batch.apply(0, Edit::AddSnake { start, length: 1 }),
        Err(EditError::TooManySnakes.into())
    );
    assert!(matches!(batch.apply(2, Edit::SetSpawning(true)), Err(BatchError::NoSuchWorld { .. })));
}

#[test]
fn a_batch_pays_the_points_that_the_snake_scores() {
    let mut batch = batch(Some(4));
    for x in [11, 12] {
        batch.apply(0, Edit::PlaceFood { at: at(x, 10), kind: FoodId::FIRST }).unwrap();
    }
    batch.apply(0, Edit::PlaceItem { at: at(13, 10), item: Item::new().with_points(7) }).unwrap();
    // The second meal comes at the cap on length, where only an item still gives points.
    assert_eq!([(); 3].map(|()| step(&mut batch).0[0]), [1.5, 0.0, 10.5]);
    assert_eq!(batch.worlds()[0].snake(FIRST).score(), 8);
}

#[test]
fn the_next_step_pays_for_what_an_edit_has_done() {
    let mut batch = Batch::new(Config::new(Rules::builder().snakes(3).build().unwrap()), 1);
    let mut out = batch.outputs();
    batch.apply(0, Edit::Kill { snake: FIRST, reason: None }).unwrap();
    batch.apply(0, Edit::AddScore { snake: SECOND, points: 3 }).unwrap();
    for rewards in [[-1.0, 0.1 * 3.0, 0.0], [0.0; 3]] {
        batch.step(&[Turn::Straight; 3], out.buffers()).unwrap();
        assert_eq!((out.rewards(), out.terminated()), (&rewards[..], &[true, false, false][..]));
    }
}
