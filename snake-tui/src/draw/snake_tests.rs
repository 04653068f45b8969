//! Bodies, hazards and portals, read back from the canvas.

use std::collections::BTreeSet;

use snake_core::app::{App, Board, Content, Profile, Recipe, Tile};
use snake_core::setup::SnakeSetup;
use snake_core::{Position, Rules, Setup, Size, SnakeId, World};

use super::{Memory, half_blocks};
use crate::canvas::{Canvas, Colors, Traits};

const PLAIN: Traits = Traits { ascii: false, colors: Colors::None, wide: false };

/// The rows inside the border.
fn drawn(setup: Setup, size: (u16, u16), traits: Traits) -> Vec<Vec<char>> {
    let world = World::try_from(setup).unwrap();
    let mut app = App::new(crate::test_options(), Profile::default());
    app.play(&Recipe::default()).unwrap();
    let (mut view, mut canvas) = (app.view(), Canvas::new(size, traits));
    let Content::Scene(scene) = &mut view.content else { panic!("a game is on") };
    (scene.board, scene.banner) = (Board::of(&world), None);
    super::view(&mut canvas, &view, app.language(), &mut Memory::default());
    let rows = canvas.cells().chunks(size.0.into());
    let rows =
        rows.map(|row| String::from_iter(row.iter().filter_map(|cell| cell.symbol.as_deref())));
    let side = if traits.ascii || traits.wide { '|' } else { '│' };
    let inside = |row: String| Some(row.split_once(side)?.1.rsplit_once(side)?.0.chars().collect());
    rows.filter_map(inside).collect()
}

fn setup(size: Size, body: impl IntoIterator<Item = (i32, i32)>) -> Setup {
    let mut setup = Setup::new(Rules::builder().size(size).build().unwrap());
    setup.snakes.push(SnakeSetup::new(body.into_iter().map(Position::from)));
    setup.spawning = false;
    setup
}

fn text(rows: &[Vec<char>]) -> Vec<String> {
    rows.iter().map(|row| String::from_iter(row).trim_end().into()).collect()
}

#[test]
fn a_coil_of_150_cells_is_one_line_without_colour() {
    let coil = (0..150)
        .map(|index| (if index / 15 % 2 == 0 { index % 15 } else { 14 - index % 15 }, index / 15));
    let rows = drawn(setup(Size::new(20, 20), coil), (80, 24), PLAIN);
    let halves = |(at, symbol): ((i32, i32), char)| {
        let set = ["▀█▌".contains(symbol), "▄█▌▖▂▃".contains(symbol)];
        (0..2).filter(move |&half| set[half as usize]).map(move |half| (at.0, 2 * at.1 + half))
    };
    let symbols =
        (0..).zip(rows).flat_map(|(y, row)| (0..).zip(row).map(move |(x, it)| ((x, y), it)));
    let mut dots: BTreeSet<_> = symbols.flat_map(halves).collect();
    // From the neck there is only ever one way on, and it passes every dot.
    let mut at = (2, 1);
    while dots.remove(&at) {
        let around = [(1, 0), (-1, 0), (0, 1), (0, -1)].map(|(dx, dy)| (at.0 + dx, at.1 + dy));
        let next = Vec::from_iter(around.into_iter().filter(|dot| dots.contains(dot)));
        assert!(next.len() <= 1, "the line forks at {at:?}");
        at = next.first().copied().unwrap_or(at);
    }
    assert_eq!((at, dots.len()), ((0, 19), 0));
}

#[test]
fn bends_and_the_tail_show_in_every_kind_of_terminal() {
    let hook = || setup(Size::new(4, 3), [(1, 1), (2, 1), (2, 0), (1, 0), (0, 0), (0, 1), (0, 2)]);
    let small = |traits| text(&drawn(hook(), (24, 9), traits));
    assert_eq!(small(Traits { ascii: true, ..PLAIN }), ["/===\\", "| <</", "'"]);
    assert_eq!(small(Traits { wide: true, ..PLAIN }), ["┏━┓", "┃<<┛", "│"]);
    assert_eq!(text(&drawn(hook(), (24, 8), PLAIN)), ["▄▄▄▄▄", "█ <<█", "▌"]);
}

#[test]
fn cells_grow_with_the_terminal() {
    let rows = |size| drawn(setup(Size::new(20, 20), [(1, 0), (0, 0)]), size, PLAIN);
    let sizes = [(80, 24), (200, 30), (200, 55), (200, 70)]
        .map(|size| (rows(size)[0].len(), rows(size).len()));
    assert_eq!(sizes, [(40, 20), (40, 20), (80, 40), (120, 60)]);
}

#[test]
fn a_hazard_tells_its_depth_and_portals_count_from_1() {
    let rules =
        Rules::builder().size(Size::new(20, 20)).portals([[(4, 5), (9, 9)].map(Position::from)]);
    let mut setup = Setup::new(rules.build().unwrap());
    setup.snakes.push(SnakeSetup::new([Position::new(0, 0)]));
    let layers = |(x, depth)| std::iter::repeat_n(Position::new(x, 5), depth);
    setup.hazards.extend((0..).zip([1, 2, 9, 36]).flat_map(layers));
    assert!(text(&drawn(setup, (80, 24), PLAIN))[5].starts_with("░░2 9 36@1"));
}

#[test]
fn in_half_blocks_each_snake_and_each_doubling_of_a_hazard_has_its_own_colour() {
    let tiles =
        (0..).map_while(SnakeId::new).map(Tile::Body).chain([1, 2, 4, 8, 16, 32].map(Tile::Hazard));
    assert_eq!(std::collections::HashSet::<_>::from_iter(tiles.map(half_blocks::shade)).len(), 14);
}
