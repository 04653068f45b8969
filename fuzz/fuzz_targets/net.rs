//! A real host and a whole game as its client, with any messages put in or changed in both directions.
#![no_main]

use std::collections::VecDeque;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use libfuzzer_sys::arbitrary::{Result, Unstructured};
use snake_core::app::{App, Content, HostRequest, Key, Network, Profile, Recipe};
use snake_core::net::{Address, Format, Host, Outgoing, Peer, Socket, SocketEvent};
use snake_core::twist::Twists;
use snake_core::{Direction, Preset};

#[derive(Default)]
struct Queues {
    is_opening: bool,
    up: VecDeque<Vec<u8>>,
    down: VecDeque<SocketEvent>,
}

#[derive(Clone, Default)]
struct Pipe(Arc<Mutex<Queues>>);

impl Network for Pipe {
    fn socket(&mut self) -> Box<dyn Socket> {
        Box::new(self.clone())
    }
}

impl Socket for Pipe {
    fn open(&mut self, _: &str) {
        *self.0.lock().unwrap() = Queues { is_opening: true, ..Queues::default() };
    }

    fn send(&mut self, message: Vec<u8>) {
        self.0.lock().unwrap().up.push_back(message);
    }

    fn close(&mut self) {}

    fn poll(&mut self) -> Option<SocketEvent> {
        self.0.lock().unwrap().down.pop_front()
    }
}

struct Room {
    host: Host,
    peer: Peer,
    pipe: Pipe,
    app: App,
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let mut data = Unstructured::new(bytes);
    let Some(mut room) = Room::open(&mut data) else { return };
    while !data.is_empty() && room.act(&mut data).is_ok() {}
    room.app.quit();
    room.host.close();
    assert!(room.host.take_replay().is_none_or(|replay| replay.verify().is_ok()));
    while let Some(request) = room.app.take_request() {
        assert!(!matches!(request, HostRequest::Played(replay) if replay.verify().is_err()));
    }
});

impl Room {
    fn open(data: &mut Unstructured<'_>) -> Option<Self> {
        let mut recipe = Recipe::from(*data.choose(Preset::all()).ok()?);
        let tags = Vec::from_iter(Twists::built_in().ids().map(|id| id.tag()));
        let chosen = [data.choose(&tags).ok()?, data.choose(&tags).ok()?];
        recipe.twists = Twists::built_in().only(|tag| chosen.contains(&&tag));
        recipe.difficulty = snake_core::app::Difficulty::Easy;
        let mut plan = recipe.plan(*data.choose(&[Format::Match, Format::OpenField]).ok()?).ok()?;
        plan.starts_with = Some(1);
        let (mut host, pipe) = (Host::new(plan, [0; 32]), Pipe::default());
        let mut app = App::new(fuzz::options(), Profile::default());
        app.set_network(pipe.clone());
        app.join(Address::new(([127, 0, 0, 1], 1).into(), host.code())).unwrap();
        Some(Self { peer: host.connect([127, 0, 0, 1].into()), host, pipe, app })
    }

    fn act(&mut self, data: &mut Unstructured<'_>) -> Result<()> {
        let mut queues = self.pipe.0.lock().unwrap();
        match data.int_in_range(0..=11)? {
            0 => queues.up.push_back(data.arbitrary()?),
            1 => queues.down.push_back(SocketEvent::Message(data.arbitrary()?)),
            2 => queues.up.iter_mut().try_for_each(|message| change(message, data))?,
            3 => queues.down.iter_mut().try_for_each(|event| match event {
                SocketEvent::Message(message) => change(message, data),
                _ => Ok(()),
            })?,
            4 => {
                let stranger = self.host.connect([127, 0, 0, 1].into());
                self.host
                    .receive(stranger, &[b"SNAK\x01\x00", data.arbitrary::<&[u8]>()?].concat());
            }
            5 => self.host.disconnect(self.peer),
            6 => {
                drop(queues);
                let keys = [Key::Enter, Key::Escape, Key::Char('g')];
                let keys = [&keys[..], &Direction::ALL.map(Key::Arrow)].concat();
                self.app.press(*data.choose(&keys)?);
            }
            _ => {
                drop(queues);
                self.pass(Duration::from_millis(4 * u64::from(data.arbitrary::<u8>()?)));
            }
        }
        Ok(())
    }

    fn pass(&mut self, time: Duration) {
        self.host.advance(time);
        self.pipe.0.lock().unwrap().up.drain(..).for_each(|it| self.host.receive(self.peer, &it));
        self.app.advance(time);
        let texts = match self.app.view().content {
            Content::Page(page) => {
                page.text.concat()
                    + &page.rows.iter().map(|it| it.cells.concat()).collect::<String>()
            }
            Content::Scene(scene) => {
                _ = (scene.board.tile(scene.board.focus()), scene.board.crashes().count());
                scene.board.snakes().for_each(|snake| _ = scene.board.bulges(snake.id()).count());
                scene
                    .stats
                    .into_iter()
                    .map(|stat| stat.label + &stat.value)
                    .chain([scene.heading])
                    .collect()
            }
        };
        fuzz::assert_printable(texts);

        let mut queues = self.pipe.0.lock().unwrap();
        if std::mem::take(&mut queues.is_opening) {
            self.peer = self.host.connect([127, 0, 0, 1].into());
            queues.down.push_back(SocketEvent::Opened);
        }
        while let Some(outgoing) = self.host.take_outgoing(self.peer) {
            let Outgoing::Message(bytes) = outgoing else {
                return queues.down.push_back(SocketEvent::Closed(String::new()));
            };
            queues.down.push_back(SocketEvent::Message(bytes.to_vec()));
        }
    }
}

/// Puts a few other bytes, or none, in place of a few.
fn change(message: &mut Vec<u8>, data: &mut Unstructured<'_>) -> Result<()> {
    if data.arbitrary()? {
        let start = data.int_in_range(0..=message.len())?;
        let [old, new] = [data.int_in_range(0..=3)?, data.int_in_range(0..=10)?];
        message.splice(start..message.len().min(start + old), data.bytes(new)?.iter().copied());
    }
    Ok(())
}
