//! Items, ghosts, previews and long banners, in 80x24 and in every kind of terminal.

use snake_core::app::{App, Board, Content, Frame, Key, Language, Profile, Recipe, Skin};
use snake_core::twist::Twists;
use snake_core::{Edit, Item, Level, Look, Position, Prop, Rgb, Rules, Size, Tag, World};

use super::{Memory, view};
use crate::canvas::{Canvas, Colors, Hit, Traits};

const COLORFUL: Traits = Traits { ascii: false, colors: Colors::True, wide: false };
const TERMINALS: [Traits; 4] = [
    COLORFUL,
    Traits { ascii: true, colors: Colors::None, wide: false },
    Traits { ascii: false, colors: Colors::None, wide: false },
    Traits { ascii: false, colors: Colors::Basic, wide: true },
];
const TEAL: Rgb = Rgb(0, 160, 150);
const ITEM: Item = Item::new().with_look(Look::new('?', TEAL));

fn new_app(language: Language) -> App {
    let mut options = crate::test_options();
    (options.seed, options.locale) = (Some(3), language);
    App::new(options, Profile::default())
}

fn press(app: &mut App, keys: &str) {
    keys.split(' ').for_each(|key| app.press(key.parse().unwrap()));
}

fn draw(seen: &Frame, traits: Traits, memory: &mut Memory) -> Canvas {
    let mut canvas = Canvas::new((80, 24), traits);
    view(&mut canvas, seen, Language::English, memory);
    canvas
}

/// The text in these columns of each row.
fn rows(canvas: &Canvas, columns: std::ops::Range<usize>) -> Vec<String> {
    let parts = canvas.cells().chunks(80).map(|row| &row[columns.clone()]);
    parts.map(|row| row.iter().filter_map(|cell| cell.symbol.as_deref()).collect()).collect()
}

fn text(canvas: &Canvas) -> String {
    rows(canvas, 0..80).join("\n")
}

/// A game of this size in which `item` lies at `at`, and there is no other food.
fn with_item(size: Size, at: Position, item: Item, skin: Skin, traits: Traits) -> Canvas {
    with_edit(size, Edit::PlaceItem { at, item }, skin, traits)
}

fn with_edit(size: Size, edit: Edit, skin: Skin, traits: Traits) -> Canvas {
    let mut world = World::new(Rules::builder().size(size).build().unwrap(), 1);
    let (food, _) = world.food().next().unwrap();
    world.apply(Edit::RemoveFood { at: food }).unwrap();
    world.apply(edit).unwrap();
    let mut app = new_app(Language::English);
    app.press(Key::Enter);
    let mut seen = app.view();
    let Content::Scene(scene) = &mut seen.content else { panic!("Enter plays") };
    (scene.board, seen.skin) = (Board::of(&world), skin);
    draw(&seen, traits, &mut Memory::default())
}

#[test]
fn a_wall_with_a_prop_is_solid_and_a_mark_is_not() {
    let (at, prop) = (Position::new(2, 2), Prop::new(Tag::new("it"), Look::new('?', TEAL)));
    for (edit, is_solid) in
        [(Edit::PlaceWall { at, prop }, true), (Edit::PlaceMark { at, prop }, false)]
    {
        for (skin, traits) in Skin::all().flat_map(|skin| TERMINALS.map(|traits| (skin, traits))) {
            let canvas = with_edit(Size::new(20, 20), edit, skin, traits);
            let cell = canvas.cells().iter().find(|cell| cell.symbol.as_deref() == Some("?"));
            assert_eq!(cell.map(|cell| cell.style.inverse), Some(is_solid), "{skin} {traits:?}");
        }
    }
}

#[test]
fn an_item_shows_its_symbol_everywhere_and_its_colour_where_there_is_any() {
    let at = Position::new(2, 2);
    for (skin, traits) in Skin::all().flat_map(|skin| TERMINALS.map(|traits| (skin, traits))) {
        for size in [Size::new(20, 20), Size::new(60, 20)] {
            let canvas = with_item(size, at, ITEM, skin, traits);
            let cell = canvas.cells().iter().find(|cell| cell.symbol.as_deref() == Some("?"));
            let style = cell.unwrap_or_else(|| panic!("{skin} {traits:?} {size}")).style;
            assert!(style.inverse && (traits != COLORFUL || style.ink == Some(TEAL)));
        }
    }
    let halves = with_item(Size::new(60, 40), at, ITEM, Skin::default(), COLORFUL);
    assert!(halves.cells().iter().any(|cell| cell.style.ink == Some(TEAL)));
}

#[test]
fn the_arrow_does_not_point_to_what_harms() {
    let arrows = [1, -1].map(|points| {
        let (size, item) = (Size::new(200, 200), ITEM.with_points(points));
        text(&with_item(size, Position::new(100, 0), item, Skin::default(), COLORFUL))
            .contains("^^")
    });
    assert_eq!(arrows, [true, false]);
}

#[test]
fn a_ghost_shows_without_colour() {
    let mut app = new_app(Language::English);
    // Only a game that scores sets a record.
    let mut recipe = Recipe::default();
    recipe.twists = Twists::built_in().only(|tag| tag.to_string() == "cycles");
    app.play(&recipe).unwrap();
    press(&mut app, "Right");
    (0..6).for_each(|_| app.advance(app.next_wake().unwrap()));
    press(&mut app, "End Enter Esc End Up Up Up Enter Enter r Up");
    (0..4).for_each(|_| app.advance(app.next_wake().unwrap()));
    for traits in TERMINALS {
        let shown = text(&draw(&app.view(), traits, &mut Memory::default()));
        assert!(shown.contains("::::\"\""), "{shown}");
    }
}

#[test]
fn each_level_has_its_own_preview_beside_rows_that_hold_still() {
    for (traits, &language) in TERMINALS.into_iter().zip(Language::all().iter().cycle()) {
        let (mut app, mut memory) = (new_app(language), Memory::default());
        press(&mut app, "Down Enter Down Down Enter");
        let (mut pictures, mut lists) = (Vec::new(), Vec::new());
        for _ in Level::built_in_names() {
            let mut seen = app.view();
            let canvas = draw(&seen, traits, &mut memory);
            assert!(text(&canvas).contains(&seen.preview.take().unwrap().caption));
            let picture = Vec::from_iter(canvas.cells().chunks(80).map(|row| row[40..].to_vec()));
            assert!(!pictures.contains(&picture), "{}", text(&canvas));
            pictures.push(picture);
            for canvas in [canvas, draw(&seen, traits, &mut memory)] {
                lists.push(rows(&canvas, 2..39)[..18].to_vec());
            }
            press(&mut app, "Down");
        }
        lists.dedup();
        assert_eq!(lists.len(), 1, "{traits:?}");
    }
}

#[test]
fn the_front_page_shows_every_row() {
    for &language in Language::all() {
        let app = new_app(language);
        let shown = text(&draw(&app.view(), COLORFUL, &mut Memory::default()));
        let Content::Page(page) = app.view().content else { panic!("the menu is open") };
        assert!(page.rows.iter().all(|row| shown.contains(&row.cells[0])), "{shown}");
    }
}

/// Every word of the banner is on the screen, and its first buttons can be clicked.
fn assert_readable(seen: &Frame, buttons: usize) {
    let canvas = draw(seen, COLORFUL, &mut Memory::default());
    let (shown, Content::Scene(scene)) = (text(&canvas), &seen.content) else { panic!() };
    for sentence in &scene.banner.as_ref().unwrap().text {
        let words =
            sentence.split(' ').flat_map(|word| word.split_inclusive(|c: char| !c.is_ascii()));
        words.for_each(|word| assert!(shown.contains(word), "{word} is not in\n{shown}"));
    }
    for button in seen.buttons.iter().filter(|button| button.key.is_some()).take(buttons) {
        let is_hit = |at: Position| matches!(canvas.hit(at.x, at.y), Some(Hit::Target(target)) if target == button.target);
        assert!(Size::new(80, 24).positions().any(is_hit), "{} is not in\n{shown}", button.label);
    }
}

#[test]
fn every_explanation_and_result_is_readable_and_a_record_is_festive() {
    let blend = ["bonus", "poison", "winged", "power", "mirror", "lives"];
    for &language in Language::all() {
        for size in [Size::new(20, 20), Size::new(38, 20)] {
            let (mut app, mut recipe) = (new_app(language), Recipe::default());
            recipe.twists = Twists::built_in().only(|tag| blend.contains(&&*tag.to_string()));
            recipe.size = Some(size);
            app.play(&recipe).unwrap();
            assert_readable(&app.view(), 2);

            press(&mut app, "Up End");
            let mut seen = app.view();
            let plain = text(&draw(&seen, TERMINALS[1], &mut Memory::default()));
            let Content::Scene(scene) = &mut seen.content else { panic!("the game has ended") };
            let banner = scene.banner.as_mut().unwrap();
            banner
                .text
                .extend((1..6).map(|line| format!("Snake{line} ran into the body of another")));
            banner.celebrates = true;
            let heading = format!("* {} *", banner.heading);
            assert_readable(&seen, 4);
            let festive = text(&draw(&seen, TERMINALS[1], &mut Memory::default()));
            assert!(festive.contains(&heading) && !plain.contains(&heading));
        }
    }
}
