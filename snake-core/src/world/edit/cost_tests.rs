//! The cells that edits visit. Replays are limited by them, so a higher count could refuse an old one.

use crate::{
    Direction, Edit, Input, Look, Position, Prop, Rgb, Rules, SnakeId, Supply, Tag, World,
};

const FIRST: SnakeId = SnakeId::FIRST;
const CELLS: u32 = 400;

/// With a wall down this column. One in the middle gives each snake a room.
fn duel(wall: Option<i32>) -> World {
    let rules = Rules::duel().to_builder().supply(Supply::none());
    let mut world = World::new(rules.build().unwrap(), 0);
    for (x, y) in wall.into_iter().cycle().zip(0..20) {
        world.apply(Edit::AddWall { at: Position::new(x, y) }).unwrap();
    }
    world
}

fn cost(world: &mut World, edit: Edit) -> u32 {
    let most = world.most_visits();
    let visits = world.apply_counting(edit, false).unwrap();
    assert!(visits <= most);
    visits
}

fn jump(x: i32, y: i32) -> Edit {
    Edit::Jump { snake: FIRST, to: Position::new(x, y) }
}

#[test]
fn a_removal_surveys_only_among_rooms_or_for_the_last_snake() {
    for (wall, costs) in [(None, [4, 4 + CELLS]), (Some(10), [4 + CELLS; 2])] {
        let mut world = duel(wall);
        let remove = |snake| cost(&mut world, Edit::RemoveSnake { snake });
        assert_eq!([FIRST, SnakeId::SECOND].map(remove), costs);
    }
}

#[test]
fn among_rooms_a_jump_also_pays_for_the_survey_behind_its_tail() {
    for (wall, survey) in [(None, 0), (Some(10), CELLS)] {
        let mut world = duel(wall);
        assert_eq!(cost(&mut world, jump(9, 1)), 1 + 2 * survey);
        assert_eq!(world.most_visits(), 3 * CELLS + 1024);
        let shorten = Edit::Shorten { snake: FIRST, by: 1 };
        assert_eq!([(); 2].map(|()| cost(&mut world, shorten)), [2, 2 + survey]);
    }
}

#[test]
fn every_sixteen_props_or_jumps_cost_one_more() {
    let (mut world, prop) = (duel(None), Prop::new(Tag::new("it"), Look::new('?', Rgb(0, 0, 0))));
    world.apply(jump(9, 1)).unwrap();
    let places = (2..17).map(|x| Position::new(x, 18));
    let costs = places.map(|at| cost(&mut world, Edit::PlaceMark { at, prop }));
    assert!(costs.eq([1; 14].into_iter().chain([2])));
}

#[test]
fn a_room_closes_once_the_last_tail_has_jumped_out_of_it() {
    let (mut world, inside) = (duel(Some(1)), Position::new(0, 19));
    world.apply(jump(0, 9)).unwrap();
    world.step(Input::turn(Direction::Up));
    world.apply(jump(9, 1)).unwrap();
    let is_open = [Direction::Right; 2].map(|to| {
        world.step(Input::turn(to));
        world.is_free(inside)
    });
    assert_eq!(is_open, [true, false]);
}
