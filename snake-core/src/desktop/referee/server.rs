//! A Battlesnake server, as a referee calls it.

use std::io::ErrorKind;
use std::net::{SocketAddr, ToSocketAddrs};
use std::string::{String, ToString};
use std::sync::Arc;
use std::time::{Duration, Instant};
use std::{format, vec::Vec};

use serde::Deserialize;
use ureq::http::{Response, StatusCode, Uri};
use ureq::tls::TlsConfig;
use ureq::unversioned::resolver::{ResolvedSocketAddrs, Resolver};
use ureq::unversioned::transport::{DefaultConnector, NextTimeout};
use ureq::{Agent, Body, config::Config};

use crate::battlesnake::{Customizations, Move, Request};
use crate::desktop::error::Error;
use crate::{Direction, printable};

/// A longer reply is broken, so that no server can fill the memory.
const MAX_REPLY_BYTES: u64 = 4 << 20;
/// A server may be asleep before its first call, however short the timeout of a move.
const TIME_TO_WAKE: Duration = Duration::from_secs(5);
/// A server that was started just before may not be listening yet.
const TIME_TO_START: Duration = Duration::from_secs(2);
/// Many servers close each connection, and every new one clears its buffers.
const BUFFER_BYTES: usize = 16 << 10;
const MOST_ADDRESSES: usize = 16;
const MOST_IDLE_CONNECTIONS: usize = 256;

/// A Battlesnake server that has answered `GET /`. Its clones share their connections.
///
/// Only the address of its URL is ever called: no redirect is followed, and no proxy used.
#[derive(Clone, Debug)]
pub struct Server {
    agent: Agent,
    /// Without a closing slash or the query.
    base: String,
    query: String,
    name: String,
    pub(super) timeout: Duration,
    pub(super) looks: Customizations,
}

/// Why a server's reply does not count.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Fault {
    /// It was not complete within the timeout.
    #[error("no answer in time")]
    Late,
    /// Nothing listens at its address any more.
    #[error("the server refuses connections")]
    Gone,
    /// It was no move, or there was none. The text says why, and is safe to print.
    #[error("{0}")]
    Broken(String),
}

impl From<ureq::Error> for Fault {
    fn from(error: ureq::Error) -> Self {
        match error {
            ureq::Error::Timeout(_) => Self::Late,
            ureq::Error::BodyExceedsLimit(_) => {
                Self::Broken(format!("the answer is larger than {} MiB", MAX_REPLY_BYTES >> 20))
            }
            ureq::Error::Io(error) if error.kind() == ErrorKind::ConnectionRefused => Self::Gone,
            ureq::Error::Io(error) if error.kind() == ErrorKind::UnexpectedEof => {
                Self::Broken("the server hung up without an answer; see its log".into())
            }
            ureq::Error::Io(error) => Self::Broken(error.to_string()),
            error => Self::Broken(printable(&error.to_string())),
        }
    }
}

impl Server {
    /// Calls `GET /` at an `http://` or `https://` URL, and gives its server two seconds to start
    /// listening. Each later call may take up to `timeout`.
    ///
    /// # Errors
    ///
    /// If the URL is none, or no Battlesnake server answers there.
    pub fn connect(url: &str, timeout: Duration) -> Result<Self, Error> {
        let no_url = || {
            Error::new(format!(
                "{url:?} is no URL of a bot; write one such as http://127.0.0.1:8000"
            ))
        };
        let uri: Uri = url.trim().parse().map_err(|_| no_url())?;
        let (scheme, authority) = uri.scheme_str().zip(uri.authority()).ok_or_else(no_url)?;
        let usual_port = match scheme {
            "http" => 80,
            "https" => 443,
            _ => return Err(no_url()),
        };
        let (path, host) = (uri.path().trim_end_matches('/'), authority.host());
        // A password or a query is left out, since the name goes into replays.
        let place = authority.as_str().rsplit('@').next().unwrap_or(host);
        let port = match place.strip_prefix(host).and_then(|rest| rest.strip_prefix(':')) {
            Some(port) => port.parse::<u16>().map_err(|_| no_url())?,
            None => usual_port,
        };
        let name = format!("{scheme}://{place}{path}");
        let unreachable = |reason: &dyn std::fmt::Display| {
            Error::new(format!(
                "cannot reach the bot at {name}: {reason}; start its server, or check the address"
            ))
        };
        let addresses =
            format!("{host}:{port}").to_socket_addrs().map_err(|error| unreachable(&error))?;
        let resolver = Resolved(addresses.take(MOST_ADDRESSES).collect());
        let agent = Agent::with_parts(config(timeout), DefaultConnector::new(), resolver);
        let (base, query) = (
            format!("{scheme}://{authority}{path}"),
            uri.query().map_or_else(String::new, |it| format!("?{it}")),
        );

        let first_call = Instant::now();
        let (status, body) = loop {
            let call = agent.get(format!("{base}/{query}")).config();
            match read(call.timeout_global(Some(timeout.max(TIME_TO_WAKE))).build().call()) {
                Err(Fault::Gone) if first_call.elapsed() < TIME_TO_START => {
                    std::thread::sleep(TIME_TO_START / 20)
                }
                reply => break reply.map_err(|fault| unreachable(&fault))?,
            }
        };
        let info = serde_json::from_slice(&body).ok().filter(serde_json::Value::is_object);
        let info = info.filter(|_| !status.is_redirection()).ok_or_else(|| {
            let cure = "a Battlesnake server sends a JSON object such as {\"apiversion\":\"1\"}, and no redirect is followed";
            Error::new(format!("{name} answers `GET /` with status {status}, but not as a bot; {cure}"))
        })?;
        let looks = Customizations::deserialize(&info).unwrap_or_default();
        Ok(Self { agent, base, query, name, timeout, looks })
    }

    /// Its URL, without any password or query.
    pub fn name(&self) -> &str {
        &self.name
    }

    pub(super) fn post(
        &self,
        path: &str,
        request: &Request,
    ) -> Result<(StatusCode, Vec<u8>), Fault> {
        let mut body = Vec::with_capacity(BUFFER_BYTES);
        serde_json::to_writer(&mut body, request).expect("it holds only texts and numbers");
        let call = self.agent.post(format!("{}/{path}{}", self.base, self.query));
        read(call.content_type("application/json").send(&body[..]))
    }

    pub(super) fn ask(&self, request: &Request) -> Result<Direction, Fault> {
        let asked = Instant::now();
        match self.post("move", request)? {
            // The client's timeout stops only a wait, and not an answer that keeps coming.
            _ if asked.elapsed() > self.timeout => Err(Fault::Late),
            (StatusCode::OK, body) => {
                Move::from_json(body).map(|reply| reply.direction).map_err(|error| {
                    let reason: String = error.to_string().chars().take(200).collect();
                    let reason = printable(&reason);
                    Fault::Broken(format!(
                        r#"the answer is no move ({reason}); send {{"move":"up"}}"#
                    ))
                })
            }
            (status, _) => Err(Fault::Broken(format!("status {status}"))),
        }
    }
}

fn config(timeout: Duration) -> Config {
    #[allow(deprecated, reason = "the other provider adds a large C library to every build")]
    let crypto = Arc::new(rustls::crypto::ring::default_provider());
    Agent::config_builder()
        .timeout_global(Some(timeout))
        .proxy(None)
        .input_buffer_size(BUFFER_BYTES)
        .output_buffer_size(BUFFER_BYTES)
        .max_redirects(0)
        .http_status_as_error(false)
        .max_idle_connections(MOST_IDLE_CONNECTIONS)
        .max_idle_connections_per_host(MOST_IDLE_CONNECTIONS)
        .tls_config(TlsConfig::builder().unversioned_rustls_crypto_provider(crypto).build())
        .build()
}

fn read(reply: Result<Response<Body>, ureq::Error>) -> Result<(StatusCode, Vec<u8>), Fault> {
    let mut reply = reply?;
    Ok((reply.status(), reply.body_mut().with_config().limit(MAX_REPLY_BYTES).read_to_vec()?))
}

/// The addresses of a host, looked up once. The usual resolver starts a thread for every call.
#[derive(Debug)]
struct Resolved(Vec<SocketAddr>);

impl Resolver for Resolved {
    fn resolve(
        &self,
        _: &Uri,
        _: &Config,
        _: NextTimeout,
    ) -> Result<ResolvedSocketAddrs, ureq::Error> {
        let mut addresses = self.empty();
        self.0.iter().for_each(|&address| addresses.push(address));
        Ok(addresses)
    }
}
