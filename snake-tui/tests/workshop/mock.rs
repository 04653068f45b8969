//! A Battlesnake server that answers as a test tells it to, and notes every call.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::{TcpListener, TcpStream};
use std::sync::{Arc, Mutex};

use serde_json::{Value, json};
use snake_core::battlesnake::Request;
use snake_core::bot::{BotKind, Budget};

pub(crate) struct Mock {
    pub(crate) url: String,
    calls: Arc<Mutex<Vec<(String, Value)>>>,
}

/// A whole HTTP reply.
pub(crate) fn reply(status: &str, body: &str) -> String {
    format!("HTTP/1.1 {status}\r\nContent-Length: {}\r\n\r\n{body}", body.len())
}

pub(crate) fn greedy(request: &Value) -> String {
    let request = Request::from_json(request.to_string()).unwrap();
    let (world, you) = (request.to_world().unwrap(), request.you_id().unwrap());
    let direction = BotKind::Greedy.build(0).choose(&world, you, &mut Budget::default());
    reply("200 OK", &json!({"move": direction}).to_string())
}

impl Mock {
    /// `answer` gives the reply to `/move`.
    pub(crate) fn new(answer: impl Fn(&Value) -> String + Send + Sync + 'static) -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let mock = Self {
            url: format!("http://{}", listener.local_addr().unwrap()),
            calls: Arc::default(),
        };
        let calls = mock.calls.clone();
        let serve = Arc::new(move |mut stream: TcpStream| {
            let mut reader = BufReader::new(stream.try_clone().unwrap());
            while let Some((call, body)) = read_call(&mut reader) {
                calls.lock().unwrap().push((call.clone(), body.clone()));
                let text = if call.contains("/move") {
                    answer(&body)
                } else {
                    reply("200 OK", r##"{"color": "#123456"}"##)
                };
                _ = stream.write_all(text.as_bytes());
            }
        });
        std::thread::spawn(move || {
            for stream in listener.incoming().flatten() {
                let serve = serve.clone();
                std::thread::spawn(move || serve(stream));
            }
        });
        mock
    }

    /// Each method and path, with its body.
    pub(crate) fn calls(&self) -> Vec<(String, Value)> {
        self.calls.lock().unwrap().clone()
    }

    pub(crate) fn bodies(&self, call: &str) -> Vec<Value> {
        self.calls().into_iter().filter(|(made, _)| made == call).map(|(_, body)| body).collect()
    }
}

fn read_call(reader: &mut BufReader<TcpStream>) -> Option<(String, Value)> {
    let head =
        Vec::from_iter(reader.lines().map_while(Result::ok).take_while(|line| !line.is_empty()));
    let length = head
        .iter()
        .find_map(|line| line.to_lowercase().strip_prefix("content-length: ")?.parse().ok());
    let mut body = vec![0; length.unwrap_or(0)];
    reader.read_exact(&mut body).ok()?;
    Some((
        head.first()?.rsplit_once(' ')?.0.into(),
        serde_json::from_slice(&body).unwrap_or_default(),
    ))
}
