//! The default skin's board.

use snake_core::app::{Reel, Skin, Tile};
use snake_core::setup::{FoodSetup, SnakeSetup};
use snake_core::{
    Direction, FoodId, FoodKind, Input, Position, Recorder, Rgb, Rules, RulesBuilder, Setup, Size,
    SnakeId, World,
};

use crate::picture::Picture;

const SIDE: u16 = 10;

/// A frame that is read by cells: (0.5, 0.5) is the middle of the first.
struct Field {
    picture: Picture,
    corner: (f32, f32),
    cell: f32,
}

fn setup(rules: RulesBuilder, body: &[(i32, i32)]) -> Setup {
    let mut setup = Setup::new(rules.size(Size::new(SIDE, SIDE)).build().unwrap());
    setup.snakes.push(SnakeSetup::new(body.iter().copied().map(Position::from)));
    setup.spawning = false;
    setup
}

fn color(tile: Tile) -> Rgb {
    Skin::default().window_palette().of(tile)
}

impl Field {
    fn after(setup: &Setup, moves: &[Direction], progress: f32) -> Self {
        let mut recorder = Recorder::from_world(World::try_from(setup.clone()).unwrap());
        moves.iter().for_each(|&to| _ = recorder.step(Input::turn(to)));
        let mut reel = Reel::new(recorder.replay());
        reel.seek(u64::MAX);
        let picture = Picture::of_view(&reel.view(progress), Size::new(800, 600));
        let field = picture.bounds(&[Skin::default().window_palette().field[1]]).unwrap();
        let cell = (field.right + 1 - field.left) as f32 / f32::from(SIDE);
        Self { picture, corner: (field.left as f32, field.top as f32), cell }
    }

    fn at(&self, x: f32, y: f32) -> Rgb {
        self.picture
            .at((self.corner.0 + x * self.cell) as u32, (self.corner.1 + y * self.cell) as u32)
    }

    fn is_bare(&self, x: f32, y: f32) -> bool {
        Skin::default().window_palette().field.contains(&self.at(x, y))
    }

    /// The brightness of a cell, at 20 by 20 points.
    fn grey(&self, (x, y): (i32, i32)) -> Vec<f32> {
        let place = |cell: i32, step: i32| cell as f32 + (step as f32 + 0.5) / 20.0;
        let colors = (0..400).map(|point| self.at(place(x, point % 20), place(y, point / 20)));
        colors
            .map(|Rgb(r, g, b)| 0.3 * f32::from(r) + 0.59 * f32::from(g) + 0.11 * f32::from(b))
            .collect()
    }
}

#[test]
fn head_and_tail_slide_round_a_corner_without_cutting_it() {
    let setup = setup(Rules::builder(), &[(5, 3), (5, 4), (5, 5), (4, 5)]);
    let halfway = Field::after(&setup, &[Direction::Right], 0.5);
    assert!(!halfway.is_bare(6.3, 3.5) && halfway.is_bare(6.7, 3.5), "the head");
    assert!(!halfway.is_bare(5.0, 5.5) && halfway.is_bare(4.6, 5.5), "the tail");
    assert!(!halfway.is_bare(5.5, 5.5) && halfway.is_bare(5.0, 5.0), "the corner");
    let arrived = Field::after(&setup, &[Direction::Right], 1.0);
    assert!(!arrived.is_bare(6.7, 3.5) && arrived.is_bare(5.0, 5.5));
}

#[test]
fn a_snake_slides_out_at_one_edge_and_in_at_the_other() {
    let setup = setup(Rules::builder().wrap(true), &[(9, 4), (8, 4), (7, 4)]);
    let field = Field::after(&setup, &[Direction::Right], 0.5);
    assert!(!field.is_bare(9.95, 4.5) && !field.is_bare(0.3, 4.5));
    assert!((1..7).all(|x| field.is_bare(x as f32, 4.5)), "no streak joins the two halves");
    assert_eq!(field.at(10.4, 4.5), Skin::default().window_palette().background);
}

#[test]
fn a_snake_slides_into_a_portal_and_out_of_its_twin() {
    let portals = Rules::builder().portals([[(4, 2), (4, 7)].map(Position::from)]);
    let setup = setup(portals, &[(3, 2), (2, 2), (1, 2)]);
    let [before, field] =
        [0.0, 0.5].map(|progress| Field::after(&setup, &[Direction::Right], progress));
    assert!(before.is_bare(5.2, 7.5) && !field.is_bare(5.2, 7.5) && field.is_bare(5.7, 7.5));
    assert!(!field.is_bare(3.95, 2.5) && field.is_bare(5.2, 2.5) && field.is_bare(4.5, 5.0));
    assert_eq!(field.grey((4, 2))[200..220], before.grey((4, 2))[200..220], "the mouth is on top");
}

#[test]
fn the_pupils_look_ahead() {
    let setup = setup(Rules::builder(), &[(5, 5), (4, 5)]);
    for heading in [Direction::Up, Direction::Down, Direction::Right] {
        let field = Field::after(&setup, &[heading], 1.0);
        let Position { x, y } = Position::default().step(heading);
        let (x, y) = (x as f32, y as f32);
        let eye = |ahead: f32| {
            field.at(5.5 + x * (1.0 + ahead) + y * 0.24, 5.5 + y * (1.0 + ahead) + x * 0.24)
        };
        assert_eq!([eye(0.07), eye(-0.13)], [Rgb(0, 0, 0), Rgb(255, 255, 255)], "{heading:?}");
    }
}

#[test]
fn a_meal_makes_a_bulge_that_goes_down_the_body() {
    let body: Vec<_> = (1..10).map(|y| (1, y)).collect();
    let mut setup = setup(Rules::builder(), &body);
    setup.food.push(FoodSetup::new(Position::new(2, 1), FoodId::FIRST));
    for moves in [3, 4] {
        let field = Field::after(&setup, &vec![Direction::Right; moves], 1.0);
        assert!(!field.is_bare(2.5, 1.07) && field.is_bare(3.5, 1.07), "after {moves} moves");
    }
}

#[test]
fn a_crash_is_marked_where_it_happened() {
    let setup = setup(Rules::builder().walls([Position::new(6, 5)]), &[(5, 5), (4, 5)]);
    assert_ne!(Field::after(&setup, &[], 1.0).at(6.5, 5.2), color(Tile::Crash));
    assert_eq!(Field::after(&setup, &[Direction::Right], 1.0).at(6.5, 5.2), color(Tile::Crash));
    let edge = Field::after(&setup, &[Direction::Down; 5], 1.0);
    let mark = edge.picture.bounds(&[color(Tile::Crash)]).unwrap();
    let centre = ((mark.left + mark.right) as f32 / 2.0 - edge.corner.0) / edge.cell;
    assert!((centre - 5.5).abs() < 0.1 && mark.bottom as f32 > edge.corner.1 + 10.0 * edge.cell);
}

#[test]
fn everything_on_a_board_differs_in_greyscale() {
    let rules = Rules::builder()
        .walls([Position::new(8, 0)])
        .portals([[(8, 2), (6, 6)].map(Position::from)])
        .food_kinds([FoodKind::default(); 4]);
    let mut setup = setup(rules, &[(4, 0), (3, 0), (2, 0), (1, 0), (0, 0)]);
    let row = |y| SnakeSetup::new((0..5).rev().map(|x| Position::new(x, y)));
    setup.snakes.extend((1..8).map(row));
    let foods = [(8, 4), (8, 6), (8, 8), (6, 8)];
    let kinds = foods.into_iter().zip((0..).map_while(FoodId::new));
    setup.food.extend(kinds.map(|(at, kind)| FoodSetup::new(at.into(), kind)));
    let hazards = [((6, 0), 1), ((6, 2), 2), ((7, 1), 4), ((7, 3), 24)];
    setup.hazards.extend(hazards.iter().flat_map(|&(at, depth)| vec![Position::from(at); depth]));
    let field = Field::after(&setup, &[], 1.0);

    let bodies = (0..).map_while(SnakeId::new).map(|id| (2, id.index() as i32));
    let cells: Vec<_> = bodies
        .chain(foods)
        .chain([(8, 0), (8, 2), (6, 0), (6, 2), (7, 1), (7, 3), (6, 4)])
        .collect();
    for (index, &one) in cells.iter().enumerate() {
        for &other in &cells[..index] {
            let points = field.grey(one).into_iter().zip(field.grey(other));
            let unlike = points.filter(|(a, b)| (a - b).abs() > 30.0).count();
            assert!(unlike >= 20, "{one:?} and {other:?} differ at {unlike} of 400 points");
        }
    }
}
