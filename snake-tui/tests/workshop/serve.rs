//! `serve`.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::{SocketAddr, TcpStream};
use std::process::{Child, Stdio};

use serde_json::json;
use snake_core::battlesnake::{Move, Request};

use crate::mock::{Mock, greedy};
use crate::program::{DATA, json, refusal, tui};

const SAMPLE: &str = include_str!("../../../snake-core/tests/data/move-request.json");

struct Running {
    child: Child,
    address: SocketAddr,
}

impl Running {
    fn new(flags: &str) -> Self {
        let mut command = tui(&format!("serve --listen 127.0.0.1:0 {flags}"));
        let mut child = command.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
        let line = BufReader::new(child.stdout.take().unwrap()).lines().next().unwrap().unwrap();
        let url = line.split_whitespace().last().unwrap();
        Self { child, address: url.strip_prefix("http://").unwrap().parse().unwrap() }
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        _ = self.child.kill();
        _ = self.child.wait();
    }
}

/// The status and body of the reply.
fn send(server: SocketAddr, method_and_path: &str, body: &str) -> (u16, String) {
    let mut stream = TcpStream::connect(server).unwrap();
    let head = "Host: localhost\r\nConnection: close";
    let length = body.len();
    let request =
        format!("{method_and_path} HTTP/1.1\r\n{head}\r\nContent-Length: {length}\r\n\r\n{body}");
    stream.write_all(request.as_bytes()).unwrap();
    let mut reply = String::new();
    stream.read_to_string(&mut reply).unwrap();
    (reply[9..12].parse().unwrap(), reply.split_once("\r\n\r\n").unwrap().1.into())
}

fn assert_safe_move(server: SocketAddr, request: &str) {
    // A short timeout keeps the search short.
    let (status, reply) =
        send(server, "POST /move", &request.replace("\"timeout\":2000", "\"timeout\":40"));
    assert_eq!(status, 200, "{reply}");
    let game = Request::from_json(request).unwrap().to_nearest_game();
    let clear = game.world.clear_moves(game.you);
    assert!(clear.contains(serde_json::from_str::<Move>(&reply).unwrap().direction));
}

#[test]
fn it_answers_with_safe_moves_and_outlives_bad_requests() {
    let running = Running::new("--author me");
    let server = running.address;
    assert!(send(server, "GET /", "").1.contains(r#""apiversion":"1","author":"me""#));
    assert_eq!(send(server, "POST /start", SAMPLE).0, 200);
    assert_safe_move(server, SAMPLE);

    let oversized = " ".repeat((4 << 20) + 1);
    assert_eq!(send(server, "POST /move", &oversized).0, 413);
    assert_eq!(send(server, "POST /move", "up, please").0, 400);
    assert_eq!(send(server, "POST /move", "{}").0, 422);
    assert_eq!(send(server, "POST /shout", "").0, 404);

    let changes = [
        (r#""map":"standard""#, r#""map":"arcade_maze""#),
        (r#""name":"standard""#, r#""name":"squad""#),
        (r#""timeout":2000"#, r#""timeout":1"#),
        (r#""snakes":["#, r#""snakes":[null,{"body":7},"#),
    ];
    for (from, to) in changes {
        assert!(SAMPLE.contains(from), "{from}");
        assert_safe_move(server, &SAMPLE.replacen(from, to, 1));
    }
    let half_an_emoji = SAMPLE.replace(r#""shout":"""#, r#""shout":"\ud83d""#);
    assert_ne!(half_an_emoji, SAMPLE);
    assert_safe_move(server, &half_an_emoji);
    for file in std::fs::read_dir(format!("{DATA}/requests")).unwrap() {
        assert_safe_move(server, &std::fs::read_to_string(file.unwrap().path()).unwrap());
    }
    assert_eq!(send(server, "POST /end", SAMPLE).0, 200);
}

#[test]
fn it_holds_twenty_games_at_once() {
    let server = Running::new("--bot greedy");
    let flags = format!(
        "sim --bot http://{} --bot random --games 20 --jobs 20 --timeout 60000 --json",
        server.address
    );
    let found = json(&mut tui(&flags));
    assert_eq!((&found["games"], &found["snakes"][0]["errors"]), (&json!(20), &json!(0)));
    assert!(found["snakes"][0]["wins"].as_u64() > Some(10));
}

#[test]
fn an_address_that_is_taken_or_an_unknown_bot_is_a_clear_error() {
    let first = Running::new("");
    assert!(
        refusal(&mut tui(&format!("serve --listen {}", first.address)))
            .contains("give --listen a free address")
    );
    assert!(refusal(&mut tui("serve --listen 127.0.0.1:0 --bot nobody")).contains("choose one of"));
}

#[test]
fn a_server_that_goes_down_gets_no_verdict() {
    let (server, rival) = (Running::new("--bot greedy"), Mock::new(greedy));
    let flags = format!(
        "sim --bot http://{} --bot {} --until-decided --margin 1 --timeout 60000 --json",
        server.address, rival.url
    );
    let sim = tui(&flags).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    // By the second request, the server has sent a move. One that never has gets another error.
    while rival.bodies("POST /move").len() < 2 {
        std::thread::sleep(std::time::Duration::from_millis(1));
    }
    drop(server);
    let output = sim.wait_with_output().unwrap();
    let error = String::from_utf8_lossy(&output.stderr);
    assert!(!output.status.success() && error.contains("stopped taking connections"), "{error}");
    assert!(String::from_utf8_lossy(&output.stdout).contains(r#""verdict":"undecided""#));
}
