//! A bot that joins a room, and plays until it closes.

use std::sync::mpsc;
use std::time::Instant;

use snake_core::bot::{BotKind, Budget};
use snake_core::desktop::WebSocket;
use snake_core::net::{Client, Connection};

fn main() -> Result<(), String> {
    let address = std::env::args().nth(1).ok_or("give the room's address")?;
    let address = address.parse().map_err(|error| format!("the address is wrong: {error}"))?;
    let (wake, woken) = mpsc::sync_channel(1);
    let mut client = Client::new(address, "Greedy", WebSocket::new(move || _ = wake.try_send(())));
    let (mut bot, mut clock, mut seen) = (BotKind::Greedy.build(0), Instant::now(), None);

    while let Some(rest) = client.next_wake() {
        _ = woken.recv_timeout(rest);
        let before = std::mem::replace(&mut clock, Instant::now());
        client.advance(clock - before);
        let Some((round, snake)) = client.round().zip(client.snake()) else { continue };
        let now = Some((round.number(), round.world().tick()));
        if std::mem::replace(&mut seen, now) == now {
            continue;
        }
        if round.world().snake(snake).is_alive() {
            let turn = bot.choose(round.world(), snake, &mut Budget::default());
            client.steer(turn);
        } else {
            client.enter();
        }
    }
    if let Connection::Ended(parting) = client.connection() {
        println!("{parting}");
    }
    Ok(())
}
