use std::process::Command;
use std::time::Duration;

use snake_core::app::Skin;
use snake_core::{Level, Preset};
use vt100::Color;

use crate::pty::{BINARY, ESCAPE, Pty, Setup, UP, USUAL};

const NO_COLOR: Setup = Setup { env: &[("NO_COLOR", "1")], ..USUAL };
const WIDE: Setup = Setup { block_columns: Some(2), ..USUAL };

fn wrote(pty: &Pty, text: &str) -> bool {
    String::from_utf8_lossy(&pty.output).contains(text)
}

fn console(setup: Setup) -> Pty {
    let mut pty = Pty::run_in(setup, "--preset console --seed 1");
    pty.expect("Welcome").send("x").expect("Instructions").send("x").expect("Ready");
    pty
}

#[test]
fn curses_has_its_brackets_and_restarts() {
    let mut pty = Pty::run("--preset curses --seed 1");
    pty.expect("Ready").expect("|  [][][][]  ").expect("##").expect(&"--".repeat(21));
    pty.send(UP).until("a death", |pty| {
        pty.rows().iter().any(|row| row.contains("Deaths") && row.trim_end().ends_with('1'))
    });
    assert!(!pty.shows("Game over"));
}

#[test]
fn turbo_fills_the_screen_with_its_status_in_the_frame() {
    let mut pty = Pty::run("--preset turbo --seed 1");
    assert_eq!(pty.expect("Enter any").find("Enter any char to start"), Some((28, 10)));
    let rows = pty.send("x ").expect("Paused").rows();
    assert!(
        rows[0].contains("Score 0")
            && rows[1..23].iter().all(|row| row.starts_with('█') && row.ends_with('█'))
    );
    assert!(rows[0].starts_with('▄') && rows[23].starts_with('▀'));
    // It crashes where the figures stand.
    pty.send("w\x1b[5~\x1b[5~").until("the crash", |pty| pty.find("X").is_some_and(|at| at.1 == 0));
    pty.expect("Game over!").until("a cleared screen", |pty| !pty.shows("█"));
    assert!(pty.send(ESCAPE).wait_for_exit().success());
}

#[test]
fn console_has_its_pages_panel_title_and_question() {
    let mut pty = console(Setup { size: (80, 28), ..USUAL });
    pty.expect(&"□ ".repeat(30)).expect("● ● ● ● ●").expect("★").expect("Per food").expect("F1");
    assert!(wrote(&pty, "\x1b]0;Snake\x07"));
    pty.send(UP).expect("You hit the wall").expect("Play again?");
    pty.expect("No passing").expect("No biting").expect("WASD");
    assert!(pty.send("n").wait_for_exit().success());
}

#[test]
fn console_asks_for_its_size_gives_it_back_and_says_what_a_smaller_one_lacks() {
    let mut pty = console(USUAL);
    assert!(wrote(pty.expect("A terminal of 80x28 would show □ ● ★"), "\x1b[8;30;100t"));
    assert!(!pty.resize((100, 30)).expect("● ● ● ● ●").expect("Autopilot").shows("would show"));
    pty.send("q").wait_for_exit();
    assert!(wrote(&pty, "\x1b[8;24;80t"));
    assert!(!wrote(&console(Setup { size: (120, 40), ..USUAL }), ";120t"));
}

#[test]
fn orchard_and_pastel_have_their_colours() {
    const TRUE_COLOR: Setup = Setup { env: &[("COLORTERM", "truecolor")], ..USUAL };
    Pty::run("--preset orchard").expect("Ready").send("S").expect("bit itself");
    let mut pty = Pty::run_in(TRUE_COLOR, "--preset pastel");
    pty.expect("Snake game").expect("Deaths 0").expect("Ready");
    assert!(
        ["249;205;173", "254;67;101", "252;157;154", "200;200;169"]
            .iter()
            .all(|color| wrote(&pty, color))
    );
    pty.send("++++s").expect("Game over!").expect("Deaths 1");
}

#[test]
fn any_skin_goes_on_any_mode() {
    Pty::run("--preset duel --skin curses").expect("[][][]");
}

#[test]
fn every_preset_and_level_plays_in_80_by_24() {
    let presets = Preset::all().iter().map(|preset| format!("--preset {preset}"));
    for args in presets.chain(Level::built_in_names().map(|name| format!("--level {name}"))) {
        let mut pty = if args.contains("console") { console(USUAL) } else { Pty::run(&args) };
        // One of these keys is safe on any level.
        pty.expect("Start").send("wasd ").expect("Paused");
        assert!(!pty.shows("╶╴"), "{args} scrolls");
    }
}

#[test]
fn a_field_takes_the_first_way_that_fits() {
    Pty::run("--size 39x22").expect("▂▃▄▄ :");
    Pty::run("--size 40x22").expect("─━>");
    Pty::run("--size 78x44").expect("▀");
    Pty::run("--size 79x46").expect("▂▃▄▄ :").expect("╶╴╶╴");
    Pty::run_in(Setup { size: (200, 55), ..USUAL }, "--seed 1").expect(&"─".repeat(80));
}

#[test]
fn a_scrolling_field_follows_the_head_and_points_to_food() {
    let mut pty = Pty::run("--size 500x500 --seed 1 --ascii");
    pty.expect("Ready").send("++++w").listen(Duration::from_millis(900));
    let rows = pty.send(" ").expect("Paused").expect("/\\").rows();
    let on_a_side = rows.iter().any(|row| row.starts_with('<') || row.ends_with('>'));
    assert!(on_a_side || rows[1].contains("^^") || rows[22].contains("vv"), "{rows:#?}");
}

#[test]
fn half_blocks_need_colour_and_narrow_blocks() {
    assert!(console(USUAL).shows("▀"));
    for setup in [NO_COLOR, WIDE] {
        let pty = console(setup);
        assert!(pty.shows("●") && !pty.shows("▀"));
    }
}

#[test]
fn ascii_sends_nothing_else() {
    for args in [
        "",
        "--preset turbo",
        "--preset royale",
        "--level gateways",
        "--size 60x40",
        "--skin console --seed 1",
    ] {
        let mut pty = Pty::run(&format!("--ascii {args}"));
        pty.expect(if args.is_empty() { "Play" } else { "Start" })
            .send("\r\r\x1b[F")
            .expect("You ended");
        assert!(pty.output.is_ascii(), "{args}");
    }
}

#[test]
fn no_color_sends_none_and_still_marks_the_selection() {
    let mut pty = Pty::run_in(NO_COLOR, "");
    let (column, row) = pty.expect("> Play").find("Play").unwrap();
    assert!(pty.screen().cell(row as u16, column as u16).unwrap().inverse());
    pty.send("\r").expect("▂▃▄▄>>");
    assert!(!wrote(&pty, "8;5;") && !wrote(&pty, "8;2;"));
}

#[test]
fn where_symbols_are_wide_each_takes_one_cell_and_thin_frames_are_ascii() {
    let silent_and_chinese =
        Setup { env: &[("LANG", "zh_CN.UTF-8")], block_columns: None, ..USUAL };
    for setup in [WIDE, silent_and_chinese] {
        Pty::run_in(setup, "--preset turbo")
            .expect("Esc")
            .send("x ")
            .expect("+")
            .expect("-----")
            .expect("|     ");
        // This terminal is narrow in truth, so the right half of each block shows as a gap.
        Pty::run_in(setup, "--seed 1").expect("|                ─ ━  :                  |");
    }
}

#[test]
fn health_and_hazards_show() {
    Pty::run("--preset royale --bot hunter --seed 2").expect("■■■■■").send("++++").expect("░░░░");
}

#[test]
fn the_locale_chooses_the_language() {
    Pty::run_in(Setup { env: &[("LANG", "zh_CN.UTF-8")], ..USUAL }, "").expect("开始游戏");
}

#[test]
fn a_name_keeps_its_marks() {
    for name in ["สวัสดี", "Jose\u{301}"] {
        let mut pty = Pty::run("");
        pty.click("Settings").click("Name").send(name).expect(&format!("{name}_"));
    }
}

#[test]
fn another_character_set_gets_its_own_bytes_and_an_ascii_board() {
    const GBK: Setup = Setup { env: &[("LANG", "zh_CN.GBK")], ..USUAL };
    let mut pty = Pty::run_in(GBK, "--seed 1");
    pty.expect("-===>>").send("q").wait_for_exit();
    let (text, is_garbled) = encoding_rs::GBK.decode_without_bom_handling(&pty.output);
    assert!(!is_garbled && text.contains("长度"), "{text}");

    const LATIN_1: Setup = Setup { env: &[("LC_ALL", "de_DE.ISO-8859-1")], ..USUAL };
    assert!(Pty::run_in(LATIN_1, "--lang zh --seed 1").expect("Ready").output.is_ascii());
}

#[test]
fn with_few_colours_every_skin_is_bright_on_black() {
    const LINUX: Setup = Setup { env: &[("TERM", "linux")], ..USUAL };
    for skin in Skin::all() {
        for (args, text) in [("", "Quit"), ("--level gateways --rivals 7 --seed 1", "Ready")] {
            let mut pty = Pty::run_in(LINUX, &format!("--skin {skin} {args}"));
            pty.expect(text);
            assert!(!wrote(&pty, "8;5;") && !wrote(&pty, "8;2;"), "{skin}");
            for (row, column) in (0..24).flat_map(|row| (0..80).map(move |column| (row, column))) {
                let cell = pty.screen().cell(row, column).unwrap();
                let is_bright = matches!(cell.fgcolor(), Color::Idx(1..=3 | 5..=7));
                let is_readable = is_bright && cell.bgcolor() == Color::Idx(0);
                assert!(is_readable || cell.contents().trim().is_empty(), "{skin}: {cell:?}");
            }
        }
    }
}

#[test]
fn a_vt100_gets_no_colour_and_a_dumb_terminal_only_a_message() {
    let mut pty = Pty::run_in(Setup { env: &[("TERM", "vt100")], ..USUAL }, "--seed 1");
    let (column, row) = pty.expect("Ready").find("Ready").unwrap();
    let cell = pty.screen().cell(row as u16, column as u16).unwrap();
    assert_eq!((cell.fgcolor(), cell.bgcolor()), (Color::Default, Color::Default));

    let mut pty = Pty::run_in(Setup { env: &[("TERM", "dumb")], ..USUAL }, "");
    assert!(!pty.wait_for_exit().success());
    assert!(wrote(&pty, "cannot move its cursor") && !wrote(&pty, "\x1b"));
}

#[test]
fn arguments_never_reach_the_terminal_as_control_codes() {
    for text in ["\x1b]0;hi\x07", "\u{9b}2J", "\u{202e}txt"] {
        for line in "@,--@,-@,--preset @,--size @,--seed @,--wrap=@,--level @,--rules @,\
            --record @/a,verify @,verify a @,replay @,list @,completions @,sim --bot @"
            .split(',')
        {
            let mut command = Command::new(BINARY);
            command.args(["--data-dir", "."]).args(line.replace('@', text).split(' '));
            let mut pty = Pty::spawn(Setup { env: &[("TERM", "xterm")], ..USUAL }, command);
            assert!(!pty.wait_for_exit().success() && wrote(&pty, "error"), "{line}");
            assert!(!wrote(&pty, text), "{line} with {text:?}");
        }
    }
}
