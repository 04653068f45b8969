//! `serve`: a bot behind the Battlesnake HTTP API.

mod margin;
mod thinking;

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::io::Write;
use std::net::TcpListener;
use std::sync::{Arc, Mutex, PoisonError};
use std::time::Instant;

use anyhow::Context;
use axum::extract::{DefaultBodyLimit, Json, State};
use axum::routing::{get, post};
use axum::{Router, body::Bytes, http::StatusCode};
use snake_core::battlesnake::{Info, Move, NearestGame, Request};
use snake_core::bot::{BotKind, Bots, NamedBot};
use snake_core::printable;

use self::margin::{Margins, Seat};
use crate::locale;

const USUAL_ADDRESS: &str = "127.0.0.1:8000";
/// Snail Mode lists a cell once for each layer. Even on 25×25 that takes less than this.
const MAX_REQUEST_BYTES: usize = 4 << 20;
const MOST_LINES_LOGGED: usize = 20;

#[derive(Debug, clap::Args)]
pub(crate) struct ServeArgs {
    /// Where to listen. 0.0.0.0:8000 lets other machines in, and port 0 takes any free one
    #[arg(long, value_name = "ADDRESS", default_value = USUAL_ADDRESS)]
    listen: String,
    /// The bot [default: the program's first bot of its own, or else hunter]
    #[arg(long, value_name = "NAME")]
    bot: Option<String>,
    /// Your user name, which a tournament checks
    #[arg(long, value_name = "NAME")]
    author: Option<String>,
    /// The snake's colour
    #[arg(long, value_name = "#RRGGBB", default_value = "#30a050")]
    color: String,
    /// The name of its head's picture
    #[arg(long, value_name = "NAME")]
    head: Option<String>,
    /// The name of its tail's picture
    #[arg(long, value_name = "NAME")]
    tail: Option<String>,
}

struct Server {
    bot: NamedBot,
    margins: Mutex<Margins>,
}

pub(crate) fn run(args: ServeArgs, bots: &Bots, out: &mut impl Write) -> anyhow::Result<()> {
    let ServeArgs { listen, bot, author, color, head, tail } = args;
    let usual = || bots.iter().next().cloned().unwrap_or(BotKind::Hunter.into());
    let bot = bot.map_or_else(|| Ok(usual()), |name| bots.find(&name))?;
    let mut info = Info::default();
    [info.author, info.head, info.tail] = [author, head, tail].map(Option::unwrap_or_default);
    (info.color, info.version) = (color, env!("CARGO_PKG_VERSION").into());

    let listener = TcpListener::bind(listen.trim()).map_err(|error| {
        anyhow::anyhow!("cannot listen on {listen:?}: {error}; give --listen a free address, in the form {USUAL_ADDRESS}")
    })?;
    listener.set_nonblocking(true)?;
    writeln!(out, "{} is listening on http://{}", printable(bot.name()), listener.local_addr()?)?;
    out.flush()?;
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
    let serve = async {
        axum::serve(tokio::net::TcpListener::from_std(listener)?, routes(bot, info)).await
    };
    runtime.block_on(serve).context("the server has stopped")
}

fn routes(bot: NamedBot, info: Info) -> Router {
    // A bot is built afresh for each move, so the start and end of a game need no work.
    let acknowledge = async |_: Bytes| StatusCode::OK;
    Router::new()
        .route("/", get(Json(info)))
        .route("/start", post(acknowledge))
        .route("/move", post(answer))
        .route("/end", post(acknowledge))
        .layer(DefaultBodyLimit::max(MAX_REQUEST_BYTES))
        .with_state(Arc::new(Server { bot, margins: Mutex::default() }))
}

/// A referee takes any status but 200 to mean the last move again, so only a body that shows no
/// game is refused. Its content type does not matter.
async fn answer(
    State(server): State<Arc<Server>>,
    body: Bytes,
) -> Result<Json<Move>, (StatusCode, String)> {
    let arrival = Instant::now();
    // On a thread of its own, so that one game's search does not hold up another's.
    match tokio::task::spawn_blocking(move || choose(&server, &body, arrival)).await {
        Ok(Ok(reply)) => Ok(Json(reply)),
        Ok(Err(error)) if error.is_data() => {
            Err((StatusCode::UNPROCESSABLE_ENTITY, error.to_string()))
        }
        Ok(Err(error)) => Err((StatusCode::BAD_REQUEST, error.to_string())),
        Err(failure) => Err((StatusCode::INTERNAL_SERVER_ERROR, failure.to_string())),
    }
}

fn choose(server: &Server, body: &[u8], arrival: Instant) -> serde_json::Result<Move> {
    let request = Request::from_json(body)?;
    let NearestGame { world, you, assumptions, .. } = request.to_nearest_game();
    for assumption in assumptions.iter().take(MOST_LINES_LOGGED) {
        _ = writeln!(
            locale::stderr(),
            "game {:?}, turn {}: {assumption}",
            request.game.id,
            request.turn
        );
    }
    let hasher = BuildHasherDefault::<DefaultHasher>::new();
    let seat = Seat(hasher.hash_one((&request.game.id, &request.you.id)));
    let margins = || server.margins.lock().unwrap_or_else(PoisonError::into_inner);
    let deadline = arrival + margins().time_to_think(seat, &request);
    let bot = server.bot.build(hasher.hash_one(&request.game.id));
    let best = thinking::best_move(bot, world, you, deadline);
    margins().note(seat, &request, arrival.elapsed());
    Ok(best.into())
}
