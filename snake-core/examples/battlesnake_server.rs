//! Serves `hunter` over the Battlesnake HTTP API.
//!
//! ```sh
//! cargo run --release -p snake-core --features battlesnake --example battlesnake_server
//! ```
//!
//! It listens on `127.0.0.1:8000`, or on the address and port that its one argument names.

use std::net::SocketAddr;
use std::process::ExitCode;

use axum::extract::{DefaultBodyLimit, Json};
use axum::routing::{get, post};
use axum::{Router, http::StatusCode};
use snake_core::battlesnake::{Info, Move, Request, RequestError};
use snake_core::bot::{BotKind, Budget};
use tokio::net::TcpListener;

const USUAL_ADDRESS: &str = "127.0.0.1:8000";
/// A full 25×25 board with a hazard on every cell takes far less than this.
const MAX_REQUEST_BYTES: usize = 512 << 10;
/// About a tenth of the 500 ms that a referee allows, which leaves the rest to the network.
const BUDGET: Budget = Budget::new(4_000_000);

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
    let acknowledge = async |_: Json<Request>| StatusCode::OK;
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

async fn answer(Json(request): Json<Request>) -> Result<Json<Move>, (StatusCode, String)> {
    // On a thread of its own, so that one game's search does not hold up another's.
    match tokio::task::spawn_blocking(move || choose(&request)).await {
        Ok(Ok(reply)) => Ok(Json(reply)),
        Ok(Err(refusal)) => Err((StatusCode::UNPROCESSABLE_ENTITY, refusal.to_string())),
        Err(failure) => Err((StatusCode::INTERNAL_SERVER_ERROR, failure.to_string())),
    }
}

fn choose(request: &Request) -> Result<Move, RequestError> {
    let (world, you) = (request.to_world_on_any_map()?, request.you_id()?);
    Ok(BotKind::Hunter.build(0).choose(&world, you, &mut { BUDGET }).into())
}

#[cfg(test)]
mod tests {
    use std::io::{Read, Write};
    use std::net::TcpStream;

    use super::*;

    const SAMPLE: &str = include_str!("../tests/data/move-request.json");

    /// The status and body of the reply.
    fn send(server: SocketAddr, method_and_path: &str, body: &str) -> (u16, String) {
        let mut stream = TcpStream::connect(server).unwrap();
        let head = "Host: localhost\r\nConnection: close\r\nContent-Type: application/json";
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
        let request: Request = serde_json::from_str(request).unwrap();
        let clear = request.to_world_on_any_map().unwrap().clear_moves(request.you_id().unwrap());
        assert!(clear.contains(serde_json::from_str::<Move>(&reply).unwrap().direction));
    }

    fn visit(server: SocketAddr) {
        assert!(send(server, "GET /", "").1.contains(r#""apiversion":"1""#));
        assert_eq!(send(server, "POST /start", SAMPLE).0, 200);
        assert_safe_move(server, SAMPLE);

        let changed = |from, to| SAMPLE.replacen(from, to, 1);
        let oversized = " ".repeat(MAX_REQUEST_BYTES + 1);
        assert_eq!(send(server, "POST /move", &oversized).0, 413);
        assert_eq!(send(server, "POST /move", "up, please").0, 400);
        assert_eq!(send(server, "POST /move", "{}").0, 422);
        assert_eq!(send(server, "POST /shout", "").0, 404);
        let (status, reason) =
            send(server, "POST /move", &changed(r#""width":7"#, r#""width":-1"#));
        assert!(status == 422 && reason.contains("width"), "{status} {reason}");

        let on_another_map = changed(r#""map":"standard""#, r#""map":"arcade_maze""#);
        assert_ne!(on_another_map, SAMPLE);
        assert_safe_move(server, &on_another_map);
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
