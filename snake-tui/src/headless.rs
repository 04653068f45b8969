//! `host --headless`: a room without a player or a screen, which reports in lines and takes orders in lines.

use std::io::{self, IsTerminal, Write};
use std::process::ExitCode;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::Duration;

use anyhow::ensure;
use snake_core::app::Hosting;
use snake_core::desktop::{CommonArgs, HostArgs, Room, write_replay};
use snake_core::net::{Host, Member};
use snake_core::printable;

use crate::draw::qr_code;
use crate::{locale, terminal};

const LOOK_EVERY: Duration = Duration::from_millis(100);
/// Beyond these lines, the output is not being read, and further ones are dropped.
const MOST_UNSAID: usize = 1024;
const NO_PAGE: &str =
    "For phones, run `cargo web --build-only`, and host with --page target/web/snake";
const ORDERS: &str = "type `start`, `stop`, or `remove` and someone's number";

pub(crate) fn run(
    args: &HostArgs,
    common: &CommonArgs,
    out: &mut impl Write,
) -> anyhow::Result<ExitCode> {
    let is_ended = Arc::new(AtomicBool::new(false));
    for &signal in signal_hook::consts::TERM_SIGNALS {
        signal_hook::flag::register(signal, is_ended.clone())?;
    }
    // A terminal that closes ends it too. Under `nohup` there is none, and that signal stays ignored.
    #[cfg(unix)]
    if io::stdin().is_terminal() || io::stdout().is_terminal() {
        signal_hook::flag::register(signal_hook::consts::SIGHUP, is_ended.clone())?;
    }
    let (room, plan, warnings) = args.open(common)?;
    let (title, players) = (printable(plan.title.english()), plan.starts_with.unwrap_or(1));
    let people = if players == 1 { "player" } else { "players" };
    writeln!(out, "{title} starts with {players} {people} at {}", room.address())?;
    out.flush()?;
    warnings.iter().for_each(|it| _ = writeln!(locale::stderr(), "warning: {it}"));
    // Whoever has read the address may have stopped reading, and the room goes on all the same.
    let (unsaid, lines) = mpsc::sync_channel(MOST_UNSAID);
    thread::spawn(move || {
        lines.iter().try_for_each(|line: String| writeln!(locale::stdout(), "{line}"))
    });
    let mut say = |line: String| _ = unsaid.try_send(line);
    match room.qr_code() {
        None => say(NO_PAGE.into()),
        Some(code) if io::stdout().is_terminal() && locale::is_utf8() => {
            qr_code::as_blocks(&code).for_each(&mut say)
        }
        Some(_) => {}
    }

    let (orders, mut seen, mut is_recorded) = (read_orders(), Seen::default(), true);
    loop {
        let is_last_look = is_ended.load(Ordering::Relaxed);
        if is_last_look {
            room.with_host(Host::close);
        }
        orders.try_iter().filter_map(|order| obey(&order, &room)).for_each(&mut say);
        let (news, replay) = room.with_host(|host| (seen.update(host), host.take_replay()));
        news.into_iter().filter(|_| !is_last_look).for_each(&mut say);
        if let Some((replay, file)) = replay.zip(args.record()) {
            let written = write_replay(file, &replay);
            is_recorded = written.is_ok();
            _ = written.map_err(|it| writeln!(locale::stderr(), "cannot write the replay to {it}"));
        }
        if is_last_look {
            ensure!(is_recorded, "the last replay is not written");
            return Ok(ExitCode::SUCCESS);
        }
        thread::sleep(LOOK_EVERY);
    }
}

fn read_orders() -> Receiver<String> {
    let (sender, orders) = mpsc::sync_channel(1);
    let read = || {
        let mut line = String::new();
        if io::stdin().is_terminal() {
            terminal::wait_for_typing();
        }
        io::stdin().read_line(&mut line).is_ok_and(|length| length > 0).then_some(line)
    };
    thread::spawn(move || std::iter::from_fn(read).try_for_each(|line| sender.send(line)));
    orders
}

/// Returns what to say.
fn obey(order: &str, room: &Room) -> Option<String> {
    let order = order.to_lowercase();
    match order.split_whitespace().collect::<Vec<_>>()[..] {
        [] => {}
        ["start"] => room.with_host(Host::start),
        ["stop"] => room.with_host(Host::stop),
        ["remove", number] => {
            let is_meant = |it: &&Member| !it.is_bot() && it.id().to_string() == number;
            let id = room.with_host(|host| host.members().iter().find(is_meant).map(Member::id));
            let Some(id) = id else { return Some(format!("Nobody has that number; {ORDERS}")) };
            room.with_host(|host| host.remove(id));
            return Some(format!("The address is now {}", room.address()));
        }
        _ => return Some(format!("That is no order; {ORDERS}")),
    }
    None
}

/// What has been reported.
#[derive(Default)]
struct Seen {
    people: Vec<Member>,
    is_playing: bool,
    mends: u64,
}

impl Seen {
    fn update(&mut self, host: &Host) -> Vec<String> {
        let people = Vec::from_iter(host.members().iter().filter(|it| !it.is_bot()).cloned());
        let find = |among: &[Member], it: &Member| {
            among.iter().find(|other| other.id() == it.id()).map(Member::is_away)
        };
        let gone = self.people.iter().filter(|it| find(&people, it).is_none());
        let mut news = Vec::from_iter(gone.map(|person| format!("{} has left", name(person))));
        news.extend(people.iter().filter_map(|person| {
            let change = match (find(&self.people, person), person.is_away()) {
                (None, _) => "has joined",
                (Some(false), true) => "is away",
                (Some(true), false) => "is back",
                _ => return None,
            };
            Some(format!("{} {change}", name(person)))
        }));
        let is_playing = host.game().is_some() && host.verdict().is_none();
        let winner = host.verdict().and_then(|verdict| verdict.winner);
        news.extend(match host.members().iter().find(|member| Some(member.id()) == winner) {
            _ if is_playing == self.is_playing => None,
            _ if is_playing => Some("A round begins".into()),
            Some(winner) => Some(format!("{} takes the round", name(winner))),
            None => Some("The round is over".into()),
        });
        if host.mends() > self.mends {
            news.push(format!("A client's world was mended; {} in all", host.mends()));
        }
        *self = Self { people, is_playing, mends: host.mends() };
        news
    }
}

/// The number comes first, so that no name can pass for another line.
fn name(member: &Member) -> String {
    match member.is_bot() {
        true => "A bot".into(),
        false => format!("Number {} {:?}", member.id(), member.name()),
    }
}
