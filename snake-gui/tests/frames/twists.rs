//! Items, edited boards, ghosts, previews and long banners.

use snake_core::app::{App, Content, Frame, Key, Language, Recipe, Reel, Skin, Tile};
use snake_core::bot::{BotKind, Crew};
use snake_core::setup::SnakeSetup;
use snake_core::twist::Game;
use snake_core::{
    Direction, Edit, Input, Item, Level, Look, Position, Prop, Recorder, Rgb, Rules, Setup, Shape,
    Size, SnakeId, Start, Tag, World,
};
use snake_gui::{Hit, Renderer};

use crate::picture::{Bounds, Picture};
use crate::screens::keep;
use crate::tour::{self, new_app};

const SIZE: Size = Size::new(800, 600);
const TEAL: Rgb = Rgb(0, 160, 150);
const SHAPES: [Shape; 12] = [
    Shape::Token,
    Shape::Fruit,
    Shape::RottenFruit,
    Shape::WingedFruit,
    Shape::Creature,
    Shape::Star,
    Shape::WhirlingFruit,
    Shape::Key,
    Shape::Lock,
    Shape::Crate,
    Shape::Target,
    Shape::Bone,
];
const FIRST: SnakeId = SnakeId::FIRST;

/// A snake on row 5 of a bare field, which heads right from column 5.
fn recorder() -> Recorder {
    let mut setup = Setup::new(Rules::builder().size(Size::new(10, 10)).build().unwrap());
    setup.snakes.push(SnakeSetup::new((2..=5).rev().map(|x| Position::new(x, 5))));
    setup.spawning = false;
    Recorder::from_world(World::try_from(setup).unwrap())
}

fn item(shape: Shape) -> Item {
    Item::new().with_look(Look::new('?', TEAL).with_shape(shape))
}

fn place(x: i32, y: i32, item: Item) -> Edit {
    Edit::PlaceItem { at: Position::new(x, y), item }
}

/// The picture `progress` of the way through a tick with `input`, and edits `before` and `after` it.
fn shoot(skin: Skin, [before, after]: [&[Edit]; 2], input: Input, progress: f32) -> Picture {
    let mut recorder = recorder();
    before.iter().for_each(|&edit| recorder.apply(edit).unwrap());
    recorder.step(input);
    after.iter().for_each(|&edit| recorder.apply(edit).unwrap());
    let mut reel = Reel::new(recorder.replay());
    reel.seek(1);
    let mut view = reel.view(progress);
    view.skin = skin;
    Picture::of_view(&view, SIZE)
}

fn teal(edits: [&[Edit]; 2], progress: f32) -> Option<Bounds> {
    shoot(Skin::default(), edits, Input::default(), progress).bounds(&[TEAL])
}

#[test]
fn each_shape_has_its_own_picture_and_the_items_colour_in_every_skin() {
    for skin in Skin::all() {
        let pictures = SHAPES
            .map(|shape| shoot(skin, [&[place(2, 2, item(shape))], &[]], Input::default(), 1.0));
        for (index, picture) in pictures.iter().enumerate() {
            assert!(picture.bounds(&[TEAL]).is_some(), "{skin} {:?}", SHAPES[index]);
            assert!(!pictures[..index].contains(picture), "{skin} {:?}", SHAPES[index]);
        }
        let timed = |(n, shape): (i32, _)| {
            place(1 + n % 8, 2 + n / 8, item(shape).with_ticks_left(6 * (n as u32 % 8)))
        };
        let row = Vec::from_iter((0..).zip(SHAPES).map(timed));
        keep(&shoot(skin, [&row, &[]], Input::default(), 1.0).0, &format!("items-{skin}"));
        let [little, much] = [5, 20].map(|ticks| {
            let edit = place(2, 2, item(Shape::Star).with_ticks_left(ticks));
            shoot(skin, [&[edit], &[]], Input::default(), 1.0)
        });
        assert!(little != much, "{skin} does not show the time left");
    }
}

#[test]
fn an_item_grows_shrinks_and_slides_in_its_own_look() {
    let (token, at) = (item(Shape::Token), Position::new(2, 2));
    let width = |bounds: Option<Bounds>| bounds.map_or(0, |found| found.right - found.left);
    let whole = teal([&[place(2, 2, token)], &[]], 1.0);
    let comes: [&[Edit]; 2] = [&[], &[place(2, 2, token)]];
    let goes: [&[Edit]; 2] = [&[place(2, 2, token)], &[Edit::RemoveFood { at }]];
    let expires: [&[Edit]; 2] = [&[place(2, 2, token.with_ticks_left(1))], &[]];
    for (edits, progress) in [(comes, 0.15), (goes, 0.6), (expires, 0.6)] {
        assert!((1..width(whole)).contains(&width(teal(edits, progress))), "{edits:?}");
    }
    assert!(teal([&[place(6, 5, token)], &[]], 0.1).is_some(), "it is being eaten");
    assert_eq!(teal([&[], &[place(2, 2, token), Edit::RemoveFood { at }]], 0.5), None);

    let moved = [Edit::MoveFood { from: at, to: Position::new(3, 3) }];
    let [start, halfway, end] =
        [0.0, 0.5, 1.0].map(|progress| teal([&[place(2, 2, token)], &moved], progress).unwrap());
    assert_eq!(Some(start), whole);
    assert!(halfway.left.abs_diff((start.left + end.left) / 2) <= 1 && end.top > halfway.top);
}

#[test]
fn an_edited_snake_stays_on_its_row_and_a_held_one_stands_still() {
    let body = Skin::default().window_palette().of(Tile::Body(FIRST));
    let head = Skin::default().window_palette().of(Tile::Head(FIRST, Direction::Up));
    let snake = |edits: &[Edit], input, progress| {
        shoot(Skin::default(), [&[], edits], input, progress).bounds(&[body, head]).unwrap()
    };
    let held = Input::default().with_hold(FIRST);
    let [from, to] = [held, Input::default()].map(|input| snake(&[], input, 1.0));
    assert_eq!(snake(&[], held, 0.3), from);

    let [reverse, shorten] =
        [Edit::Reverse { snake: FIRST }, Edit::Shorten { snake: FIRST, by: 3 }];
    let halve = Edit::Shorten { snake: FIRST, by: 2 };
    for edits in [&[reverse][..], &[shorten], &[halve], &[reverse, shorten], &[shorten, reverse]] {
        for progress in [0.0, 0.5] {
            let found = snake(edits, Input::default(), progress);
            let is_between = found.left + 20 >= from.left && found.right <= to.right;
            assert!(is_between && found.bottom - found.top <= to.bottom - to.top + 2, "{edits:?}");
        }
    }
    let start = Start::new(Position::new(4, 1), Direction::Right);
    let kill = Edit::Kill { snake: FIRST, reason: None };
    let revived = [kill, Edit::Revive { snake: FIRST, start, length: 3 }];
    assert_eq!(snake(&revived, Input::default(), 0.0), snake(&revived, Input::default(), 1.0));
}

#[test]
fn edited_walls_hazards_and_added_snakes_show_in_every_skin() {
    let at = Position::new(1, 1);
    let start = Start::new(Position::new(4, 8), Direction::Right);
    for skin in Skin::all() {
        let after = |edits: &[Edit]| shoot(skin, [&[], edits], Input::default(), 0.5);
        let plain = after(&[]);
        let [wall, hazard] = [Edit::AddWall { at }, Edit::SetHazard { at, layers: 1 }];
        for edit in [wall, hazard, Edit::AddSnake { start, length: 3 }] {
            assert!(after(&[edit]) != plain, "{skin} {edit:?}");
        }
        assert!(after(&[wall, Edit::RemoveWall { at }]) == plain, "{skin}");
    }
}

#[test]
fn props_show_in_every_skin_and_a_pushed_wall_slides() {
    let (from, to) = (Position::new(2, 2), Position::new(3, 2));
    let prop = Prop::new(Tag::new("it"), Look::new('?', TEAL).with_shape(Shape::Crate));
    let [wall, mark] = [Edit::PlaceWall { at: from, prop }, Edit::PlaceMark { at: from, prop }];
    for (skin, edit) in Skin::all().flat_map(|skin| [(skin, wall), (skin, mark)]) {
        let picture = shoot(skin, [&[edit], &[]], Input::default(), 1.0);
        assert!(picture.bounds(&[TEAL]).is_some(), "{skin} {edit:?}");
    }
    let [start, halfway, end] = [0.0, 0.5, 1.0]
        .map(|progress| teal([&[wall], &[Edit::MoveWall { from, to }]], progress).unwrap().left);
    assert!(halfway.abs_diff((start + end) / 2) <= 1 && start < end);
}

#[test]
fn a_jump_is_drawn_within_its_cells_and_a_removed_snake_not_at_all() {
    let picture =
        |edit, progress| shoot(Skin::default(), [&[], &[edit]], Input::default(), progress);
    let colors = [Tile::Body(FIRST), Tile::Head(FIRST, Direction::Up)]
        .map(|tile| Skin::default().window_palette().of(tile));
    // The neck stays on (5, 5), and the head goes from (6, 5) to (1, 1).
    let [head_cell, cell_behind] = [(6, 5), (0, 1)].map(|(x, y)| {
        let [kept, removed] = [place(x, y, item(Shape::Crate)), Edit::RemoveSnake { snake: FIRST }];
        teal([&[], &[removed, kept]], 1.0).unwrap()
    });
    for progress in [0.0, 0.4, 0.6, 1.0] {
        let jump = Edit::Jump { snake: FIRST, to: Position::new(1, 1) };
        let snake = picture(jump, progress).bounds(&colors).unwrap();
        let middle = |cell: Bounds| cell.left.midpoint(cell.right);
        assert!(snake.right < middle(head_cell) && snake.left > middle(cell_behind), "{progress}");
        assert_eq!(snake.top < cell_behind.bottom, progress > 0.5, "the head comes out halfway");
        assert_eq!(picture(Edit::RemoveSnake { snake: FIRST }, progress).bounds(&colors), None);
    }
}

#[test]
fn the_twists_with_things_of_their_own_show_them() {
    for name in ["portal", "key", "sokoban", "remains"] {
        let rules = Rules::builder().size(Size::new(14, 12)).build().unwrap();
        let twists = tour::twists(&[name, "lives"]);
        let (mut game, mut crew) = (Game::new(rules.clone(), 3, &twists).unwrap(), Crew::new());
        crew.seat(FIRST, BotKind::Greedy.build(0));
        while game.world().snake(FIRST).length() < 9
            || game.world().items().count() + game.world().marks().count() == 0 && name != "remains"
        {
            assert!(!game.step(crew.steer_game(&game, Input::default())).is_over());
        }
        while name == "remains" && !game.step(Input::default()).died(FIRST) {}
        let mut reel = Reel::new(game.replay());
        reel.seek(game.world().tick());
        let color = twists.legend(Tag::new(name), &rules)[0].look.color();
        for (skin, progress) in Skin::all().map(|skin| (skin, 1.0)).chain([(Skin::default(), 0.7)])
        {
            let mut view = reel.view(progress);
            view.skin = skin;
            let picture = Picture::of_view(&view, SIZE);
            keep(&picture.0, &format!("twist-{name}-{skin}-{progress}"));
            assert!(picture.bounds(&[color]).is_some(), "{name} {skin}");
        }
    }
}

#[test]
fn a_ghost_is_drawn_in_every_skin() {
    let race = |keys: &str| {
        let mut app = new_app(None, Language::English);
        // Only a game that scores sets a record.
        let mut recipe = Recipe::default();
        recipe.twists = tour::twists(&["cycles"]);
        app.play(&recipe).unwrap();
        app.press(Key::Arrow(Direction::Right));
        tour::run(&mut app, 6);
        keys.split(' ').for_each(|key| app.press(key.parse().unwrap()));
        tour::run(&mut app, 4);
        app
    };
    let app = race("End Enter Esc End Up Up Up Enter Enter r Up");
    for skin in Skin::all() {
        let mut view = app.view();
        view.skin = skin;
        let haunted = Picture::of_view(&view, SIZE);
        keep(&haunted.0, &format!("ghost-{skin}"));
        let ground = skin.window_palette().field[0];
        let ink = if ground.1 > 128 { 0.0 } else { 255.0 };
        let faint = |channel: u8| (f32::from(channel) * 0.84 + ink * 0.16).round() as u8;
        let found = haunted.bounds(&[Rgb(faint(ground.0), faint(ground.1), faint(ground.2))]);
        assert!(found.is_some_and(|ghost| ghost.right - ghost.left > 40), "{skin}");
    }
}

fn selected_row(renderer: &mut Renderer, view: &Frame) -> Vec<Position> {
    renderer.draw(view, SIZE);
    let Content::Page(page) = &view.content else { panic!("a page is open") };
    let hit = page.rows.iter().find(|row| row.selected).and_then(|row| row.target).map(Hit::Target);
    let points = Size::new(100, 75).positions();
    points.filter(|at| renderer.hit(Position::new(8 * at.x, 8 * at.y)) == hit).collect()
}

#[test]
fn a_preview_wears_its_own_skin_and_never_moves_the_rows() {
    let (mut app, mut renderer) = (new_app(None, Language::English), Renderer::default());
    tour::open(&mut app, 8);
    tour::open(&mut app, 8);
    let mut skins = Vec::new();
    for _ in 0..7 {
        let mut view = app.view();
        let (row, skin) = (selected_row(&mut renderer, &view), view.preview.as_ref().unwrap().skin);
        let (picture, field) = (Picture::of_view(&view, SIZE), skin.window_palette().field);
        let beside = 8 * row.iter().map(|at| at.x as u32).max().unwrap()..800;
        let pixels = beside.flat_map(|x| (100..140).map(move |y| (x, y)));
        assert!(
            pixels.filter(|&(x, y)| field.contains(&picture.at(x, y))).count() > 2000,
            "{skin}"
        );
        view.preview = None;
        assert_eq!(selected_row(&mut renderer, &view), row);
        skins.push(skin);
        app.press(Key::Arrow(Direction::Down));
    }
    assert!(Skin::all().all(|skin| skins.contains(&skin)));
}

/// Whether the picture changes with the last letter of each sentence of the banner.
fn assert_readable(app: &App, skin: Skin) {
    let mut view = app.view();
    view.skin = skin;
    let size = snake_gui::natural_size(&view);
    let with_mark = |index: usize, mark: char| {
        let mut view = view.clone();
        let Content::Scene(scene) = &mut view.content else { panic!("a game is on") };
        scene.banner.as_mut()?.text.get_mut(index)?.push(mark);
        Some(Picture::of_view(&view, size))
    };
    for index in (0..).take_while(|&index| with_mark(index, '1').is_some()) {
        assert!(with_mark(index, '1') != with_mark(index, '2'), "{skin}, sentence {index}");
    }
}

#[test]
fn every_explanation_shows_to_its_last_letter() {
    let languages = Language::all().iter().cycle();
    let levels = [None, None, Level::built_in("citadel")].into_iter().cycle();
    for ((skin, &language), level) in Skin::all().zip(languages).zip(levels) {
        let (mut app, mut recipe) = (new_app(Some(skin), language), Recipe::default());
        recipe.twists = tour::twists(&["bonus", "poison", "power", "mirror", "lives"]);
        recipe.level = level;
        app.play(&recipe).unwrap();
        assert_readable(&app, skin);
    }
}

#[test]
fn a_celebration_reaches_beyond_its_card() {
    let mut app = new_app(None, Language::English);
    "Enter Up End".split(' ').for_each(|key| app.press(key.parse().unwrap()));
    let [plain, festive] = [false, true].map(|celebrates| {
        let mut view = app.view();
        let Content::Scene(scene) = &mut view.content else { panic!("the game has ended") };
        scene.banner.as_mut().unwrap().celebrates = celebrates;
        Picture::of_view(&view, SIZE).bounds(&[Rgb(255, 200, 40)])
    });
    assert!(plain.is_none() && festive.is_some_and(|gold| gold.right - gold.left > 460));
}
