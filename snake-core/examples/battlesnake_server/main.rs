//! Serves `hunter` over the Battlesnake HTTP API.
//!
//! ```sh
//! cargo run --release -p snake-core --features battlesnake --example battlesnake_server
//! ```
//!
//! It listens on `127.0.0.1:8000`, or on the address and port that its one argument names.

mod thinking;

use std::net::SocketAddr;
use std::process::ExitCode;
use std::time::Instant;

use axum::extract::{DefaultBodyLimit, Json};
use axum::routing::{get, post};
use axum::{Router, body::Bytes, http::StatusCode};
use snake_core::battlesnake::{Info, Move, NearestGame, Request};
use tokio::net::TcpListener;

const USUAL_ADDRESS: &str = "127.0.0.1:8000";
/// Snail Mode lists a cell once for each layer. Even on 25×25 that takes less than this.
const MAX_REQUEST_BYTES: usize = 4 << 20;
const MOST_LINES_LOGGED: usize = 20;

#[tokio::main(flavor = "current_thread")]
async fn main() -> ExitCode {
    let address = std::env::args().nth(1).unwrap_or(USUAL_ADDRESS.into());
    let Err(error) = serve(&address).await else { return ExitCode::SUCCESS };
    eprintln!("error: cannot serve on {address:?}: {error}; name one such as {USUAL_ADDRESS}");
    ExitCode::FAILURE
}

async fn serve(address: &str) -> Result<(), Box<dyn std::error::Error>> {
    let listener = TcpListener::bind(address.parse::<SocketAddr>()?).await?;
    println!("hunter is listening on http://{}", listener.local_addr()?);
    Ok(axum::serve(listener, routes()).await?)
}

fn routes() -> Router {
    // The hunter keeps nothing between moves, so the start and end of a game need no work.
    let acknowledge = async |_: Bytes| StatusCode::OK;
    Router::new()
        .route("/", get(Json(info())))
        .route("/start", post(acknowledge))
        .route("/move", post(answer))
        .route("/end", post(acknowledge))
        .layer(DefaultBodyLimit::max(MAX_REQUEST_BYTES))
}

fn info() -> Info {
    let mut info = Info::default();
    info.color = "#30a050".into();
    info.version = env!("CARGO_PKG_VERSION").into();
    info
}

/// A referee takes any status but 200 to mean the last move again, so only a body that shows no
/// game is refused. Its content type does not matter.
async fn answer(body: Bytes) -> Result<Json<Move>, (StatusCode, String)> {
    let arrival = Instant::now();
    // On a thread of its own, so that one game's search does not hold up another's.
    match tokio::task::spawn_blocking(move || choose(&body, arrival)).await {
        Ok(Ok(reply)) => Ok(Json(reply)),
        Ok(Err(error)) if error.is_data() => {
            Err((StatusCode::UNPROCESSABLE_ENTITY, error.to_string()))
        }
        Ok(Err(error)) => Err((StatusCode::BAD_REQUEST, error.to_string())),
        Err(failure) => Err((StatusCode::INTERNAL_SERVER_ERROR, failure.to_string())),
    }
}

fn choose(body: &[u8], arrival: Instant) -> serde_json::Result<Move> {
    let request = Request::from_json(body)?;
    let NearestGame { world, you, assumptions, .. } = request.to_nearest_game();
    for assumption in assumptions.iter().take(MOST_LINES_LOGGED) {
        eprintln!("game {:?}, turn {}: {assumption}", request.game.id, request.turn);
    }
    let deadline = arrival + thinking::time_to_think(request.game.timeout);
    Ok(thinking::best_move(world, you, deadline).into())
}

#[cfg(test)]
mod tests {
    use std::io::{Read, Write};
    use std::net::TcpStream;

    use super::*;

    const SAMPLE: &str = include_str!("../../tests/data/move-request.json");

    /// The status and body of the reply.
    fn send(server: SocketAddr, method_and_path: &str, body: &str) -> (u16, String) {
        let mut stream = TcpStream::connect(server).unwrap();
        let head = "Host: localhost\r\nConnection: close";
        let length = body.len();
        let request = format!(
            "{method_and_path} HTTP/1.1\r\n{head}\r\nContent-Length: {length}\r\n\r\n{body}"
        );
        stream.write_all(request.as_bytes()).unwrap();
        let mut reply = String::new();
        stream.read_to_string(&mut reply).unwrap();
        (reply[9..12].parse().unwrap(), reply.split_once("\r\n\r\n").unwrap().1.into())
    }

    fn assert_safe_move(server: SocketAddr, request: &str) {
        let (status, reply) = send(server, "POST /move", request);
        assert_eq!(status, 200, "{reply}");
        let game = Request::from_json(request).unwrap().to_nearest_game();
        let clear = game.world.clear_moves(game.you);
        assert!(clear.contains(serde_json::from_str::<Move>(&reply).unwrap().direction));
    }

    fn visit(server: SocketAddr) {
        assert!(send(server, "GET /", "").1.contains(r#""apiversion":"1""#));
        assert_eq!(send(server, "POST /start", SAMPLE).0, 200);
        assert_safe_move(server, SAMPLE);

        let oversized = " ".repeat(MAX_REQUEST_BYTES + 1);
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
        let requests = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/data/requests");
        for file in std::fs::read_dir(requests).unwrap() {
            assert_safe_move(server, &std::fs::read_to_string(file.unwrap().path()).unwrap());
        }
        assert_eq!(send(server, "POST /end", SAMPLE).0, 200);
    }

    #[tokio::test]
    async fn answers_with_safe_moves_and_outlives_bad_requests() {
        let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
        let server = listener.local_addr().unwrap();
        tokio::spawn(axum::serve(listener, routes()).into_future());
        tokio::task::spawn_blocking(move || visit(server)).await.unwrap();
    }
}
