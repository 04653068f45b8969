//! Playing together, from the menu to the replay.

#[path = "../common/party.rs"]
mod party;

use party::wires::ms;
use party::{Party, has_result, scene, words};
use snake_core::app::{
    App, Audio, Content, Cue, Host, HostRequest, Key, Language, Profile, Recipe,
};
use snake_core::net::Format;
use snake_core::twist::Twists;
use snake_core::{Direction, Preset, Replay, SnakeId};

use crate::memory::Memory;
use crate::player::with_twists;

const HOST: usize = 0;
const GUEST: usize = 1;

fn open(app: &mut App, label: &str) {
    let Content::Page(page) = app.view().content else { panic!("{}", words(app)) };
    let row = page.rows.iter().find(|row| row.cells[0].starts_with(label));
    app.click(row.unwrap_or_else(|| panic!("no {label} in {}", words(app))).target.unwrap());
}

#[track_caller]
fn says(app: &App, text: &str) {
    assert!(words(app).contains(text), "{}", words(app));
}

fn two_in(recipe: &Recipe, format: Format) -> Party {
    let mut party = Party::default();
    party.add(|options| options.user = Some("host".into()));
    party.apps[HOST].host(Some(recipe.plan(format).unwrap())).unwrap();
    party.join("guest", Language::English);
    party.wait(1500);
    party
}

fn requests(app: &mut App) -> Vec<HostRequest> {
    std::iter::from_fn(|| app.take_request()).collect()
}

fn played(app: &mut App) -> Vec<Replay> {
    let replay = |request| if let HostRequest::Played(it) = request { Some(*it) } else { None };
    requests(app).into_iter().filter_map(replay).collect()
}

#[test]
fn two_friends_host_join_choose_a_game_and_play_it_from_their_menus() {
    let mut party = Party::default();
    party.add(|options| options.user = Some("host".into()));
    party.add(|options| options.language = Some(Language::Chinese));
    open(&mut party.apps[HOST], "Play together");
    assert!(party.net.0.lock().unwrap().wires.is_none(), "nothing listens yet");
    open(&mut party.apps[HOST], "Host a game");
    party.wait(500);
    party.keys(HOST, "c");
    let address = party.apps[HOST].take_text_to_copy().unwrap();
    says(&party.apps[HOST], &address);
    says(&party.apps[HOST], "To let phones join");

    ["联机对战", "加入房间"].into_iter().for_each(|row| open(&mut party.apps[GUEST], row));
    address.to_lowercase().chars().for_each(|typed| party.apps[GUEST].press(Key::Char(typed)));
    party.keys(GUEST, "Enter");
    open(&mut party.apps[HOST], "Game");
    party.keys(HOST, "Down Right End Enter Enter Esc Home Enter");
    party.wait(2500);
    says(&party.apps[HOST], "host (you): 160 ms\nPlayer 2: 160 ms");
    says(&party.apps[GUEST], "对决，奖励");

    party.apps[GUEST].set_audio(Audio::Speaker);
    open(&mut party.apps[GUEST], "游戏说明");
    open(&mut party.apps[HOST], "Start");
    party.wait(500);
    assert_eq!(scene(&party.apps[GUEST]).unwrap().briefing.len(), 1, "the round closes that page");
    party.keys(GUEST, "Down");
    party.until(HOST, has_result);
    party.wait(200);
    says(&party.apps[HOST], "host takes the round");
    says(&party.apps[GUEST], "你撞到墙了");
    let cues = Vec::from_iter(std::iter::from_fn(|| party.apps[GUEST].take_cue()));
    assert_eq!(cues, [Cue::Countdown, Cue::Countdown, Cue::Countdown, Cue::Go, Cue::Death]);

    let [hosts, guests] = [HOST, GUEST].map(|app| played(&mut party.apps[app]));
    assert!(hosts.len() == 1 && hosts == guests && hosts[0].verify().is_ok());
    party.keys(GUEST, "g");
    let [HostRequest::Download { text, .. }] = &requests(&mut party.apps[GUEST])[..] else {
        panic!()
    };
    assert_eq!(Replay::from_json(text).unwrap(), hosts[0]);
}

#[test]
fn a_game_together_stores_no_record_and_no_save() {
    let (mut party, stored) = (two_in(&Recipe::default(), Format::Match), Memory::default());
    let options =
        snake_core::app::Options::new(0, "2027-01-01".parse::<snake_core::app::Date>().unwrap());
    party.apps[GUEST] = App::new(options, Profile::open(stored.clone(), &Twists::new()));
    party.apps[GUEST].set_network(party.net.clone());
    party.apps[GUEST].join(party.net.with(|wires| wires.address())).unwrap();
    party.wait(1000);
    party.keys(HOST, "Enter");
    party.until(GUEST, has_result);
    party.wait(7500);
    party.apps[GUEST].pause();
    party.apps[GUEST].quit();
    assert_eq!(played(&mut party.apps[GUEST]).len(), 2);
    assert_eq!(stored.under("").len(), 0);
}

#[test]
fn a_key_shows_on_the_next_tick_and_neither_a_pause_nor_the_quit_key_stops_the_game() {
    let mut party = two_in(&with_twists("duel", &["zen"]), Format::Match);
    party.keys(HOST, "Enter");
    party.wait(3300);
    let tick = |app: &App| scene(app).unwrap().board.world().tick();
    party.apps[GUEST].pause();
    party.keys(GUEST, "Space q w d");
    for heading in [Direction::Up, Direction::Right] {
        let before = tick(&party.apps[GUEST]);
        party.until(GUEST, |app| tick(app) > before);
        let board = scene(&party.apps[GUEST]).unwrap().board;
        assert_eq!(board.world().snake(SnakeId::SECOND).heading(), heading);
    }
}

#[test]
fn a_host_who_quits_is_asked_first_and_then_everyone_is_told_and_has_the_replay() {
    let mut party = two_in(&with_twists("duel", &["zen"]), Format::Match);
    party.keys(HOST, "Enter");
    party.wait(4000);
    party.keys(HOST, "Esc q Enter");
    party.wait(300);
    assert!(scene(&party.apps[GUEST]).is_some());
    party.keys(HOST, "q Down Enter");
    party.wait(300);
    says(&party.apps[GUEST], "The host has closed the room.\nKeep the replay");
    let [HostRequest::Played(replay), HostRequest::Quit] = &requests(&mut party.apps[HOST])[..]
    else {
        panic!()
    };
    party.keys(GUEST, "Esc");
    assert_eq!(played(&mut party.apps[GUEST]), [*replay.clone()]);
}

#[test]
fn removing_a_guest_gives_the_room_a_new_address() {
    let mut party = two_in(&Recipe::default(), Format::Match);
    let address = |party: &Party| words(&party.apps[HOST]).lines().nth(2).unwrap().to_owned();
    let before = address(&party);
    ["guest", "Remove guest"].into_iter().for_each(|row| open(&mut party.apps[HOST], row));
    party.wait(300);
    says(&party.apps[GUEST], "The host has removed you");
    assert!(address(&party).starts_with("http://") && address(&party) != before);
}

#[test]
fn on_an_open_field_a_key_that_was_meant_for_the_dead_snake_brings_no_new_one() {
    let mut party = two_in(&Recipe::from(Preset::Duel), Format::OpenField);
    party.keys(HOST, "Enter");
    party.until(GUEST, |app| words(app).contains("You are out"));
    party.keys(GUEST, "Up");
    party.wait(1500);
    says(&party.apps[GUEST], "Steer to enter");
    party.keys(GUEST, "Up");
    party.wait(500);
    let scene = scene(&party.apps[GUEST]).unwrap();
    assert_eq!((scene.returned, scene.banner), (Some(SnakeId::SECOND), None));
}

#[test]
fn someone_who_drops_out_is_told_so_and_shown_as_away_until_they_are_back() {
    let mut party = two_in(&with_twists("duel", &["zen"]), Format::Match);
    party.keys(HOST, "Enter");
    party.wait(3500);
    party.net.0.lock().unwrap().sockets[GUEST].cut(ms(2000), false);
    party.wait(2000);
    says(&party.apps[GUEST], "Reconnecting");
    party.wait(100);
    says(&party.apps[HOST], "guest away");
    party.until(HOST, |app| !words(app).contains("away"));
    party.wait(300);
    assert_eq!(scene(&party.apps[GUEST]).unwrap().banner, None);
}

#[test]
fn a_page_only_joins_and_from_https_it_explains_that_it_needs_wss() {
    let mut party = two_in(&Recipe::default(), Format::Match);
    let code = party.net.with(|wires| wires.host.code());
    let mut page_at = |address: &str| {
        party.add(|options| (options.host, options.address) = (Host::Browser, Some(address.into())))
    };
    let (served, secure) =
        (page_at("http://192.168.1.5:7420/"), page_at("https://example.org/snake/"));
    party.apps[served].open_link(&format!("join={code}"));
    open(&mut party.apps[secure], "Play together");
    assert!(!words(&party.apps[secure]).contains("Host a game"));
    open(&mut party.apps[secure], "Join a game");
    party.apps[secure].type_name(&format!("192.168.1.5/{code}"));
    party.keys(secure, "Enter");
    party.wait(1000);
    says(&party.apps[served], "Waiting for the host to start");
    says(&party.apps[secure], &format!("wss://. Open http://192.168.1.5:7420/{code} in"));
    party.keys(served, "Esc");
    says(&party.apps[served], "Play together\nDaily challenge");
}

#[test]
fn a_wrong_code_is_told_and_the_address_stays_to_be_corrected() {
    let mut party = two_in(&Recipe::default(), Format::Match);
    let guest = party.add(|_| ());
    ["Play together", "Join a game"].into_iter().for_each(|row| open(&mut party.apps[guest], row));
    party.apps[guest].type_name("host/00000000");
    party.keys(guest, "Enter");
    party.wait(1000);
    says(&party.apps[guest], "The code is wrong");
    party.keys(guest, "Esc Enter");
    assert_eq!(party.apps[guest].typed_name(), Some("host/00000000"));
}

#[test]
fn a_format_that_does_not_fit_is_explained_and_the_room_keeps_its_game() {
    let mut party = Party::default();
    party.add(|_| ());
    party.apps[HOST].host(None).unwrap();
    party.wait(500);
    ["Game", "Twists", "Mirror"].into_iter().for_each(|row| open(&mut party.apps[HOST], row));
    party.keys(HOST, "Esc Esc");
    open(&mut party.apps[HOST], "Format");
    party.wait(500);
    says(&party.apps[HOST], "Format: match");
    says(&party.apps[HOST], "such as Mirror, needs a match");
}

#[test]
fn the_settings_for_hosting_load_and_reach_the_network() {
    let stored = Memory::with([("settings.toml", include_str!("../fixtures/v3/settings.toml"))]);
    let mut player = crate::player::Player::on(&stored);
    let party = Party::default();
    player.app.set_network(party.net.clone());
    player.app.host(None).unwrap();
    let settings = party.net.0.lock().unwrap().settings.clone();
    assert_eq!(
        (settings.page.unwrap(), settings.listen.unwrap()),
        ("~/snake page".into(), "0.0.0.0:9000".into())
    );
    assert_eq!(player.notice(), "");
}

#[test]
fn every_mode_can_be_played_together_in_both_formats() {
    for &preset in Preset::all() {
        for format in [Format::Match, Format::OpenField] {
            let mut party = two_in(&Recipe::from(preset), format);
            party.keys(HOST, "Enter");
            party.wait(3700);
            let scene = scene(&party.apps[GUEST]).unwrap();
            assert!(scene.board.world().tick() > 0 && scene.players.len() == 1, "{preset}");
            assert_eq!(party.net.with(|wires| wires.host.mends()), 0);
        }
    }
}
