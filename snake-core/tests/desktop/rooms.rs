//! A room on a real socket, always on loopback.

use std::io::{Read, Write};
use std::net::TcpStream;
use std::path::Path;
use std::time::{Duration, Instant};
use std::{fs, thread};

use snake_core::Preset;
use snake_core::app::{Hosting, Recipe};
use snake_core::desktop::{Error, Room, WebSocket};
use snake_core::net::{
    Client, Connection, Format, MAX_BYTES_TO_HOST, Parting, Socket, SocketEvent,
};

/// Only a test that fails waits this long.
const PATIENCE: Duration = Duration::from_secs(60);

fn open(page: Option<&Path>) -> Result<Room, Error> {
    let mut recipe = Recipe::from(Preset::Duel);
    recipe.wrap = Some(true);
    Room::open(recipe.plan(Format::OpenField).unwrap(), Some("127.0.0.1:0"), page)
}

fn join(room: &Room) -> Client {
    Client::new(room.address(), "guest", WebSocket::new(|| ()))
}

#[track_caller]
fn until(client: &mut Client, holds: impl Fn(&Client) -> bool) {
    let (start, mut clock) = (Instant::now(), Instant::now());
    while !holds(client) {
        assert!(start.elapsed() < PATIENCE, "{client:?}");
        thread::sleep(Duration::from_millis(5));
        let before = std::mem::replace(&mut clock, Instant::now());
        client.advance(clock - before);
    }
}

fn connect(room: &Room) -> TcpStream {
    let url = room.address().socket_url();
    let stream = TcpStream::connect(url.trim_start_matches("ws://").trim_end_matches('/')).unwrap();
    stream.set_read_timeout(Some(PATIENCE)).unwrap();
    stream
}

fn ask(room: &Room, request: &str) -> String {
    let (mut stream, mut answer) = (connect(room), String::new());
    write!(stream, "{request} HTTP/1.1\r\nHost: snake\r\nConnection: close\r\n\r\n").unwrap();
    stream.read_to_string(&mut answer).unwrap();
    answer
}

#[test]
fn a_client_plays_among_idle_connections_and_is_told_when_the_room_is_dropped() {
    let room = open(None).unwrap();
    let mut idle = Vec::from_iter((0..200).map(|_| connect(&room)));
    let mut client = join(&room);
    until(&mut client, |client| client.you().is_some());
    assert_eq!(idle[0].read(&mut [0; 1]).unwrap(), 0, "the oldest has been closed");
    room.with_host(|host| host.start());
    until(&mut client, |it| it.round().is_some_and(|round| round.confirmed().tick() > 1));
    let closing = thread::spawn(move || drop(room));
    until(&mut client, |client| matches!(client.connection(), Connection::Ended(_)));
    assert_eq!(client.connection(), Connection::Ended(Parting::Closed));
    assert!(client.replay().unwrap().ticks() > 1 && client.mends() == 0);
    closing.join().unwrap();
}

#[test]
fn two_rooms_have_different_codes_and_a_closed_one_is_unreachable() {
    let (one, other) = (open(None).unwrap(), open(None).unwrap());
    assert_ne!(one.address().code(), other.address().code());
    let address = one.address();
    drop(one);
    let mut client = Client::new(address, "", WebSocket::new(|| ()));
    until(&mut client, |client| client.connection() != Connection::Joining);
    assert!(matches!(client.connection(), Connection::Ended(Parting::Unreachable(_))));
}

#[test]
fn a_message_past_the_limit_closes_its_connection() {
    let (room, mut socket) = (open(None).unwrap(), WebSocket::new(|| ()));
    socket.open(&room.address().socket_url());
    socket.send([b"SNAK\x09\x00".as_slice(), &[0; MAX_BYTES_TO_HOST]].concat());
    let mut next = || loop {
        match socket.poll() {
            Some(event) => break event,
            None => thread::sleep(Duration::from_millis(5)),
        }
    };
    assert!(matches!([next(), next()], [SocketEvent::Opened, SocketEvent::Closed(_)]));
}

#[test]
fn only_the_files_on_the_pages_list_are_served() {
    let folder = tempfile::tempdir().unwrap();
    let page = folder.path().join("page");
    fs::create_dir_all(page.join("1a")).unwrap();
    let list = "index.html\r\n\r\n1a/game.wasm\n../secret\n";
    for (name, text) in [
        ("snake-files.txt", list),
        ("index.html", "the page"),
        ("1a/game.wasm", "the game"),
        ("notes.txt", "private"),
        ("../secret", "private"),
    ] {
        fs::write(page.join(name), text).unwrap();
    }
    let room = open(Some(&page)).unwrap();
    assert!(ask(&room, "GET /").ends_with("the page"));
    let game = ask(&room, "GET /1a/game.wasm");
    assert!(game.contains("application/wasm") && game.ends_with("the game"), "{game}");
    for path in ["notes.txt", "../secret", "%2e%2e/secret", "1a/", "1a/../notes.txt", "/etc/passwd"]
    {
        assert!(ask(&room, &format!("GET /{path}")).starts_with("HTTP/1.1 404"), "{path}");
    }
    assert!(ask(&room, "POST /").starts_with("HTTP/1.1 405"));
    for code in [room.address().code().to_string(), "00000000".into()] {
        assert!(
            ask(&room, &format!("GET /{code}")).contains(&format!("location: ./#join={code}\r"))
        );
    }
    assert_eq!(room.qr_code().unwrap().side(), 25);
}

#[test]
fn without_a_page_it_says_how_to_get_one() {
    let (room, folder) = (open(None).unwrap(), tempfile::tempdir().unwrap());
    assert!(room.qr_code().is_none());
    assert!(
        ask(&room, &format!("GET /{}", room.address().code())).contains("cargo web --build-only")
    );
    let error = open(Some(folder.path())).unwrap_err().to_string();
    assert!(
        error.starts_with(folder.path().to_str().unwrap()) && error.contains("cargo web"),
        "{error}"
    );
}
