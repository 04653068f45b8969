//! The one port of a room: the page's files, and the way up to a WebSocket.

use std::collections::VecDeque;
use std::convert::Infallible;
use std::net::IpAddr;
use std::sync::Arc;
use std::time::Duration;
use std::{format, string::String};

use http_body_util::Full;
use hyper::body::{Bytes, Incoming};
use hyper::header::{self, HeaderValue};
use hyper::server::conn::http1;
use hyper::{Method, Request, Response, StatusCode};
use hyper_util::rt::{TokioIo, TokioTimer};
use tokio::net::{TcpListener, TcpStream};
use tokio::sync::Semaphore;
use tokio::task::JoinHandle;
use tokio::time::{sleep, timeout};
use tokio_tungstenite::tungstenite::handshake::server::create_response_with_body;

use super::page::Page;
use super::relay;
use super::shared::Shared;
use crate::net::Code;

/// Of the connections that are no WebSocket yet. One more pushes the oldest out.
const MOST_CONNECTIONS: usize = 128;
/// Of the WebSockets that are being closed. It is enough for a full room.
const MOST_GOODBYES: usize = 64;
const TIME_TO_ASK: Duration = Duration::from_secs(5);
/// Enough for the page over a poor line.
const TIME_IN_ALL: Duration = Duration::from_secs(120);
const MOST_REQUEST_BYTES: usize = 16 << 10;

const NO_PAGE: &str = "\
This Snake host serves no page. Join it with `snake-tui join ADDRESS` or `snake-gui join ADDRESS`.
For browsers, the host builds the page with `cargo web --build-only`, and hosts with `--page target/web/snake`.

这个贪吃蛇房间没有提供网页。请用 `snake-tui join 地址` 或 `snake-gui join 地址` 加入。
要让浏览器加入，房主需先运行 `cargo web --build-only`，再用 `--page target/web/snake` 创建房间。
";

pub(super) struct Site {
    pub(super) shared: Arc<Shared>,
    pub(super) page: Option<Page>,
    goodbyes: Semaphore,
}

impl Site {
    pub(super) fn new(shared: Arc<Shared>, page: Option<Page>) -> Self {
        Self { shared, page, goodbyes: Semaphore::new(MOST_GOODBYES) }
    }
}

pub(super) async fn accept_for_ever(listener: TcpListener, site: Arc<Site>) {
    let mut open: VecDeque<JoinHandle<()>> = VecDeque::new();
    loop {
        let Ok((stream, from)) = listener.accept().await else {
            // The system has run out of something, which others will give back.
            sleep(Duration::from_millis(50)).await;
            continue;
        };
        open.retain(|task| !task.is_finished());
        open.drain(..(open.len() + 1).saturating_sub(MOST_CONNECTIONS)).for_each(|it| it.abort());
        open.push_back(tokio::spawn(serve(stream, from.ip(), site.clone())));
    }
}

async fn serve(stream: TcpStream, from: IpAddr, site: Arc<Site>) {
    _ = stream.set_nodelay(true);
    let service = hyper::service::service_fn(move |request| {
        std::future::ready(Ok::<_, Infallible>(answer(request, from, &site)))
    });
    let mut http = http1::Builder::new();
    http.timer(TokioTimer::new()).header_read_timeout(TIME_TO_ASK).max_buf_size(MOST_REQUEST_BYTES);
    let connection = http.serve_connection(TokioIo::new(stream), service).with_upgrades();
    _ = timeout(TIME_IN_ALL, connection).await;
}

fn answer(request: Request<Incoming>, from: IpAddr, site: &Arc<Site>) -> Response<Full<Bytes>> {
    if let Ok(response) = create_response_with_body(&request, Full::default) {
        let site = site.clone();
        tokio::spawn(async move {
            if let Ok(upgraded) = hyper::upgrade::on(request).await {
                relay::run(upgraded, from, &site.shared, &site.goodbyes).await;
            }
        });
        return response;
    }
    let plain = |status, text: &'static str| file(status, text.into(), "text/plain; charset=utf-8");
    let path = request.uri().path();
    let code = path.strip_prefix('/').and_then(|code| code.parse::<Code>().ok());
    match (&site.page, code) {
        _ if ![Method::GET, Method::HEAD].contains(request.method()) => {
            plain(StatusCode::METHOD_NOT_ALLOWED, "")
        }
        (None, _) => plain(StatusCode::NOT_FOUND, NO_PAGE),
        (Some(page), _) if let Some((bytes, kind)) = page.file(path) => {
            file(StatusCode::OK, bytes, kind)
        }
        // Any code gets this answer, so it tells nobody whether theirs is right.
        (Some(_), Some(code)) => redirect(format!("./#join={code}")),
        (Some(_), None) => plain(StatusCode::NOT_FOUND, "There is no such file.\n"),
    }
}

fn file(status: StatusCode, bytes: Bytes, kind: &'static str) -> Response<Full<Bytes>> {
    let mut response = Response::new(Full::new(bytes));
    *response.status_mut() = status;
    let headers = [(header::CONTENT_TYPE, kind), (header::X_CONTENT_TYPE_OPTIONS, "nosniff")];
    response.headers_mut().extend(headers.map(|(name, it)| (name, HeaderValue::from_static(it))));
    response
}

fn redirect(to: String) -> Response<Full<Bytes>> {
    let mut response = file(StatusCode::FOUND, Bytes::new(), "text/plain");
    response.headers_mut().extend(to.parse().ok().map(|to: HeaderValue| (header::LOCATION, to)));
    response
}
