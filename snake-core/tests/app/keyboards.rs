//! Layouts of the keyboard, and the key that quits.

use snake_core::app::Key;
use snake_core::{Direction, SnakeId};

use crate::player::{Player, recipe};

fn playing_with(settings: &str) -> Player {
    let mut player = Player::with_settings(settings);
    player.app.play(&recipe("classic")).unwrap();
    player
}

#[test]
fn the_same_four_positions_steer_on_every_layout() {
    use Direction::{Down, Left, Right, Up};
    let layouts = [
        ("qwerty", "w a s d"),
        ("qwerty", "ς α σ δ"),
        ("qwertz", "w a s d"),
        ("AZERTY", "z q s d"),
        ("dvorak", ", a o e"),
        ("colemak", "w a r s"),
    ];
    for (layout, keys) in layouts {
        let mut player = playing_with(&format!("keyboard = '{layout}'"));
        for (key, heading) in keys.split(' ').zip([Up, Left, Down, Right]) {
            player.keys(key).ticks(2);
            assert_eq!(player.world().snake(SnakeId::FIRST).heading(), heading, "{layout} {key}");
        }
        assert!(!player.has_quit);
    }
}

#[test]
fn another_key_quits_where_q_steers() {
    for settings in ["keyboard = 'azerty'", "[keys]\nleft1 = ['q']"] {
        let mut player = playing_with(settings);
        assert!(!player.keys("Up q Esc q").has_quit);
        assert_eq!(player.app.view().buttons[1].key.as_deref(), Some("X"));
        assert!(player.keys("x").has_quit);
    }
}

#[test]
fn the_menu_chooses_the_layout_and_remembers_it() {
    let mut player = Player::at_menu();
    player.open("Settings").select("Keyboard").keys("Right Right");
    assert!(player.page().hint.unwrap().contains("ZQSD"));
    assert!(player.stored.get("settings.toml").contains("keyboard = \"azerty\""));
    assert!(!player.next_run().keys("q").has_quit);
}

#[test]
fn a_game_that_cannot_be_seen_only_quits() {
    let mut player = playing_with("keyboard = 'azerty'");
    player.keys("Up").app.pause();
    for key in [Key::Arrow(Direction::Left), Key::Char('q'), Key::SPACE, Key::Enter] {
        player.app.press_unseen(key);
    }
    assert_eq!((player.wait(5000).tick(), player.has_quit), (1, false));
    player.app.press_unseen(Key::Char('X'));
    assert!(player.sync().has_quit);
}
