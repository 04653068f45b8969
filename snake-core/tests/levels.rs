//! Both level formats, as people write them.

mod common;

use common::{FIRST, at, body, cells, input};
use snake_core::{Cell, Direction, Input, Level, Preset, Rules, Size, Start, Supply, World};

const HALL: &str = "\
; Two starts and a pair of portals.
name = 长廊
author = 佚名
rules = duel

#########
#.>..#.4#
#4......#
#.#...v.#
#########
";

fn level(text: &str) -> Level {
    text.parse().unwrap_or_else(|error| panic!("{error} in\n{text}"))
}

fn world(text: &str) -> World {
    World::new(Rules::builder().level(&level(text)).supply(Supply::none()).build().unwrap(), 0)
}

#[test]
fn a_level_has_its_keys_and_the_field_inside_its_frame() {
    let hall = level(HALL);
    assert_eq!(
        (hall.name(), hall.author(), hall.preset()),
        (Some("长廊"), Some("佚名"), Some(Preset::Duel))
    );
    assert_eq!(
        hall.starts(),
        [Start::new(at(1, 0), Direction::Right), Start::new(at(5, 2), Direction::Down)]
    );
    assert_eq!(world(HALL).to_string(), ".A..#.0\n0......\n.#.....\n");
}

#[test]
fn a_level_prints_back() {
    assert_eq!(level(HALL).to_string(), HALL.split_once('\n').unwrap().1.replace("\n\n", "\n"));
    assert_eq!(level("\n  >\n\n#\n").to_string(), "..>\n...\n#..\n");
}

#[test]
fn a_file_as_people_save_it_is_the_same_level() {
    let variants = [
        HALL.replace('\n', "\r\n"),
        HALL.replace('\n', "\r"),
        format!("\u{FEFF}{HALL}"),
        HALL.replace('\n', " \t \n"),
        format!("\n \n{HALL}\n\n   \n"),
        HALL.trim_end().into(),
        HALL.replace(" = ", "="),
        HALL.replace("name", " NAME ").replace("duel", "Duel ; for two").replace('v', "V"),
        HALL.replace("#.", "# ").replace("..", "  "),
        HALL.replace("\n#4", "\n  ; a comment inside\n#4"),
        HALL.replace("\n#", "\n    #"),
    ];
    for variant in variants {
        assert_eq!(level(&variant), level(HALL), "{variant:?}");
    }
}

#[test]
fn nsnakes_format_loads() {
    let text = "; @ start\nname    = Box\nauthor=A\ndate=today\n\nstart\n######\n# @ x#\n#1 #>#\n######\nend\n";
    assert_eq!(level(text), level("name = Box\nauthor = A\n######\n#.>..#\n#..#.#\n######\n"));
    assert_eq!(
        level(&text.replace("\nstart", "\nstart ; the map").replace("end", "end;")),
        level(text)
    );
    assert_eq!(
        level(&format!("A title\r\n{}", text.replace('\n', "\r\n").replace("end", " END"))),
        level(text)
    );
}

#[test]
fn a_mistake_gets_its_line_column_and_cure() {
    let mistakes = [
        ("..>\n.1.\n", "line 2, column 2: portal 1 has no twin; add"),
        ("####\n#>1#\n#..#\n####\n", "line 2, column 3: portal 1 has no twin"),
        ("1.>\n1.1\n", "line 2, column 3: this is a third portal 1"),
        (
            ">11\n...\n",
            "line 1, column 2: a snake going left into the portal at (1, 0) would never land",
        ),
        ("; empty\n\n...\n...\n", "line 3, column 1: the picture has no start; add"),
        (">..\n.\t.\n", "line 2, column 2: a tab in the picture"),
        ("My level\n>..\n...\n", "line 1, column 1: 'M' has no meaning in a picture"),
        ("@..\n...\n", "line 1, column 1: `@` is a start only in nsnake's format; use"),
        (">.\u{1b}\n...\n", "line 1, column 3: '\\u{1b}' has no meaning"),
        ("#####\n#>..#\n\n#...#\n#####\n", "line 3, column 1: this empty line breaks the frame"),
        (">>>>>\n>>>>>\n", "line 2, column 4: this is a ninth start"),
        (">...\n", "line 1, column 1: the height is 1, but must be from 2 to 1024"),
        ("name = 名\n", "line 1, column 1: there is no picture"),
        (" nmae = x\n>.\n..\n", "line 1, column 2: there is no key \"nmae\""),
        ("name = a\nName = b\n>.\n..\n", "line 2, column 1: the key \"name\" is set twice"),
        ("rules = dual\n>.\n..\n", "line 1, column 9: no preset is called \"dual\""),
        ("\nstart\n@.\n..\n", "line 2, column 1: this `start` has no `end`"),
        ("start\n>.\n.#\nend\n", "line 2, column 1: the picture has no start, and a wall where"),
        ("名字＝大厅\n>.\n..\n", "line 1, column 3: `＝` (U+FF1D) is a full-width"),
        (">.\n.＃\n", "line 2, column 2: `＃` (U+FF03) is a full-width"),
    ];
    for (text, expected) in mistakes {
        let error = text.parse::<Level>().unwrap_err();
        assert!(error.to_string().starts_with(expected), "{error}");
        assert!(expected.starts_with(&format!(
            "line {}, column {}:",
            error.line(),
            error.column()
        )));
    }
}

#[test]
fn the_limits_are_1024_cells_a_side_and_4_mebibytes() {
    let open = |width: usize, height: usize| {
        format!(">{}\n{}", ".".repeat(width - 1), ".\n".repeat(height - 1))
    };
    assert_eq!(level(&open(1024, 1024)).size(), Size::new(1024, 1024));
    for text in [open(1025, 2), open(2, 1025), open(100_000, 2), open(2, 100_000)] {
        assert!(text.parse::<Level>().unwrap_err().to_string().contains("1024"));
    }
    assert!(
        ";".repeat(Level::MAX_BYTES + 1)
            .parse::<Level>()
            .unwrap_err()
            .to_string()
            .contains("4 MiB")
    );
}

#[test]
fn a_name_holds_no_control_codes() {
    assert_eq!(level("name = a\u{1b}[2Jb\n>.\n..\n").name(), Some("a [2Jb"));
    assert_eq!(level("name = a\u{202E}b\n>.\n..\n").name(), Some("a b"));
    let renamed = level(">.\n..\n").with_name("x;\ny");
    assert_eq!(level(&renamed.to_string()), renamed);
}

#[test]
fn wrap_joins_the_edges_inside_the_frame() {
    let mut world = World::new(Rules::builder().level(&level(HALL)).wrap(true).build().unwrap(), 0);
    world.step(input("U"));
    assert_eq!(world.snake(FIRST).death().unwrap().cell(), at(1, 2));
}

#[test]
fn a_head_lands_beyond_the_twin_on_the_same_tick() {
    let mut world = world("..>1...\n1..2...\n....2.#\n");
    world.step(Input::default());
    assert_eq!(body(&world, FIRST), cells(&[(1, 1), (2, 0), (1, 0)]));
    assert!(matches!(world.cell(at(3, 0)), Cell::Portal(_)));
    (0..3).for_each(|_| _ = world.step(Input::default()));
    assert_eq!(body(&world, FIRST), cells(&[(5, 2), (2, 1), (1, 1)]));
    assert_eq!(world.snake(FIRST).death().unwrap().cell(), at(6, 2));
}

#[test]
fn built_in_levels_fit_a_terminal_seat_eight_and_have_no_sealed_cell() {
    assert!(Level::built_in_names().len() >= 10 && Level::built_in("nowhere").is_none());
    for name in Level::built_in_names() {
        let level = Level::built_in(&name.to_uppercase()).unwrap();
        assert!(
            level.size().width() <= 38 && level.size().height() <= 20 && level.starts().len() == 2,
            "{name}"
        );
        let rules =
            Rules::builder().level(&level).snakes(8).supply(Supply::steady(1024)).build().unwrap();
        let mut world = World::new(rules, 0);
        assert!(level.size().positions().all(|at| world.cell(at) != Cell::Empty), "{name}");
        world.step(Input::default());
        assert_eq!(world.living().count(), 8, "{name}");
    }
}

#[test]
fn a_name_is_cut_to_what_a_screen_can_show() {
    let long = level(&format!("name = {0}\nauthor = {0}\n>.\n..", "长 ".repeat(100_000)));
    assert_eq!(long.name(), Some("长 ".repeat(50).trim_end()));
    assert_eq!((long.author(), level(&long.to_string())), (long.name(), long.clone()));
}

#[test]
fn a_frame_with_a_slip_plays_as_inner_walls_and_warns() {
    for (text, line, size) in [
        ("########\n#..>...#\n#.....#\n########", 3, (8, 4)),
        ("########\n#..>....#\n#......#\n########", 2, (9, 4)),
        ("########\n#..>...#\n #......#\n########", 3, (9, 4)),
        ("name = x\n ########\n#  >   #\n#      #\n########", 2, (9, 4)),
        ("########\n#..>...#\n#......#\n#######", 4, (8, 4)),
        ("#\n\n########\n#..>...#\n#......#\n########", 1, (8, 6)),
        ("########\n#..>...#\n#......#\n########\n###", 5, (8, 5)),
        ("start\n########\n#  @   #\n#     #\n########\nend", 4, (8, 4)),
    ] {
        let level = level(text);
        let [warning] = level.warnings() else { panic!("{:?} for\n{text}", level.warnings()) };
        assert_eq!((warning.line(), level.size()), (line, Size::new(size.0, size.1)), "{text}");
        assert!(warning.to_string().contains("does not line up with the frame"));
    }
}

#[test]
fn mazes_that_are_open_or_no_rectangle_get_no_warning() {
    for text in [
        HALL,
        "###..###\n#..>...#\n#......#\n########",
        "########\n#..>....\n#......#\n########",
        "########\n   >\n#      #\n########",
        "##########\n#  >     #\n#   #\n#        #\n##########",
        " ######\n#..>...#\n#......#\n#......#\n ######",
        "####\n#>.#\n#..#\n#..####\n#.....#\n#.....#\n#######",
        ">\n  ####\n  #..#\n  #..#\n  ####",
    ] {
        assert_eq!(level(text).warnings(), [], "{text}");
    }
    assert!(
        Level::built_in_names().all(|name| Level::built_in(name).unwrap().warnings().is_empty())
    );
}

#[test]
fn nsnakes_levels_load_as_nsnake_reads_them() {
    let clean = level("name = Box\n######\n#>...#\n#....#\n######");
    for text in [
        "name=Box\nstart\n\t######\n\t#@   #\n\t#    #\n\t######\nend",
        "name=Box\nstart\n######\n  #@   #\n#    #\n######\nend",
        "name=Box\nstart\n######\n#@   #\n\n#    #\n######\nend",
        "name=Box\nstart\n######\n#    #\n#    #\n######\nend",
        "start\n######\n#@   #\n#    #\n######\nend\nname=Box",
        "start\nname=Box\n######\n#@   #\n#    #\n######\nend\nname=Again",
    ] {
        assert_eq!((level(text), level(text).warnings()), (clean.clone(), &[][..]), "{text}");
    }
    assert_eq!(level("start\n  @\n\n   #\nend").size(), Size::new(4, 3));
}

#[test]
fn a_full_width_sign_in_nsnakes_format_is_named() {
    for (text, expected) in [
        (
            "start\n ######\n #@＃  #\n #    #\n ######\nend",
            "line 3, column 4: `＃` (U+FF03) counts",
        ),
        ("name＝箱\nstart\n@.\n..\nend", "line 1, column 5: this line has a full-width `＝`"),
    ] {
        let warning = level(text).warnings()[0].to_string();
        assert!(warning.starts_with(expected), "{warning}");
    }
}
