//! Two peers play `duel` under ggrs rollback, over UDP on loopback, and end on the same checksum.
//!
//! `cargo run -p snake-core --example rollback`

use std::error::Error;
use std::net::{Ipv4Addr, SocketAddr, UdpSocket};
use std::time::{Duration, Instant};

use ggrs::{
    DesyncDetection, GgrsEvent, GgrsRequest, Message, NonBlockingSocket, P2PSession, PlayerType,
    SessionBuilder, SessionState,
};
use snake_core::{Direction, Input, Rules, SnakeId, Supply, World};

const TICKS: usize = 300;

#[derive(Debug)]
struct Snakes;

impl ggrs::Config for Snakes {
    /// The index of a direction. The default, which a disconnected player gets, goes straight on.
    type Input = Option<u8>;
    type InputPredictor = ggrs::PredictRepeatLast;
    type State = World;
    type Address = SocketAddr;
}

/// All that rollback asks of a game: to be saved, loaded and stepped.
struct Game {
    world: World,
    frame: usize,
    /// The checksum after each frame, as last played.
    checksums: Vec<u64>,
    rollbacks: u32,
}

impl Game {
    fn new(rules: Rules) -> Self {
        Self { world: World::new(rules, 7), frame: 0, checksums: Vec::new(), rollbacks: 0 }
    }

    fn obey(&mut self, requests: Vec<GgrsRequest<Snakes>>) {
        for request in requests {
            match request {
                GgrsRequest::SaveGameState { cell, frame } => {
                    cell.save(frame, Some(self.world.clone()), Some(self.world.checksum().into()));
                }
                GgrsRequest::LoadGameState { cell, frame } => {
                    self.world = cell.load().expect("ggrs only loads what it has saved");
                    (self.frame, self.rollbacks) = (frame as usize, self.rollbacks + 1);
                }
                GgrsRequest::AdvanceFrame { inputs } => {
                    let turns = SnakeId::all().zip(inputs).filter_map(|(snake, (index, _))| {
                        Some((snake, *Direction::ALL.get(usize::from(index?))?))
                    });
                    self.world.step(Input::from_iter(turns));
                    self.checksums.truncate(self.frame);
                    self.checksums.push(self.world.checksum());
                    self.frame += 1;
                }
            }
        }
    }

    /// Stands in for a player: the clear move that keeps off other heads and ends nearest to food.
    fn choose(&self, player: usize) -> Option<u8> {
        let (world, id) = (&self.world, SnakeId::new(player).expect("at most 8 players"));
        let cost = |&turn: &Direction| {
            let target = world.snake(id).head().step(turn);
            let rivals = world.living().filter(|&rival| rival != id);
            let danger = rivals
                .map(|rival| 4_u32.saturating_sub(world.snake(rival).head().distance(target)));
            (danger.max(), world.food().map(|(food, _)| food.distance(target)).min())
        };
        world.clear_moves(id).iter().min_by_key(cost).map(|turn| turn as u8)
    }
}

/// ggrs's own socket listens on every interface; this one only on loopback.
struct Loopback(UdpSocket);

impl NonBlockingSocket<SocketAddr> for Loopback {
    fn send_to(&mut self, message: &Message, address: &SocketAddr) {
        // A packet that fails to go is a lost packet, which ggrs sends again.
        _ = postcard::to_allocvec(message).map(|bytes| self.0.send_to(&bytes, address));
    }

    fn receive_all_messages(&mut self) -> Vec<(SocketAddr, Message)> {
        let (mut buffer, mut messages) = ([0; 4096], Vec::new());
        while let Ok((length, sender)) = self.0.recv_from(&mut buffer) {
            messages
                .extend(postcard::from_bytes(&buffer[..length]).map(|message| (sender, message)));
        }
        messages
    }
}

fn connect(
    player: usize,
    socket: UdpSocket,
    other: SocketAddr,
) -> Result<P2PSession<Snakes>, Box<dyn Error>> {
    socket.set_nonblocking(true)?;
    let builder = SessionBuilder::new().with_disconnect_timeout(Duration::from_secs(30));
    let builder = builder
        .with_desync_detection_mode(DesyncDetection::On { interval: 10 })
        .add_player(PlayerType::Local, player)?
        .add_player(PlayerType::Remote(other), 1 - player)?;
    Ok(builder.start_p2p_session(Loopback(socket))?)
}

fn play() -> Result<[Game; 2], Box<dyn Error>> {
    let bind = || UdpSocket::bind((Ipv4Addr::LOCALHOST, 0));
    let (first, second) = (bind()?, bind()?);
    let addresses = [first.local_addr()?, second.local_addr()?];
    let mut sessions = [connect(0, first, addresses[1])?, connect(1, second, addresses[0])?];
    let rules = Rules::duel().to_builder().supply(Supply::steady(5)).build()?;
    let mut games = [Game::new(rules.clone()), Game::new(rules)];

    // Each peer plays on past the last tick, until it has every input up to there.
    let (begun, mut settled) = (Instant::now(), [false; 2]);
    while settled != [true; 2] {
        if begun.elapsed() > Duration::from_secs(60) {
            return Err("the peers cannot reach each other".into());
        }
        for (player, (session, game)) in sessions.iter_mut().zip(&mut games).enumerate() {
            session.poll_remote_clients();
            if session.events().any(|event| matches!(event, GgrsEvent::DesyncDetected { .. })) {
                return Err("the peers disagree".into());
            }
            if session.current_state() == SessionState::Running {
                settled[player] = session.confirmed_frame() >= TICKS as i32;
                session.add_local_input(player, game.choose(player))?;
                game.obey(session.advance_frame()?);
            }
        }
    }
    Ok(games)
}

fn main() -> Result<(), Box<dyn Error>> {
    let games = play()?;
    print!("{}", games[0].world);
    for (player, game) in games.iter().enumerate() {
        println!(
            "Peer {player}: checksum {:016x} after {} rollbacks",
            game.checksums[TICKS - 1],
            game.rollbacks
        );
    }
    if games[0].checksums[..TICKS] == games[1].checksums[..TICKS] {
        Ok(())
    } else {
        Err("the peers disagree".into())
    }
}

#[test]
fn both_peers_play_the_same_game_despite_rollbacks() {
    let [one, other] = play().unwrap();
    assert_eq!(one.checksums[..TICKS], other.checksums[..TICKS]);
    assert!(
        one.rollbacks + other.rollbacks > 0 && one.world.snakes().any(|snake| snake.score() > 0)
    );
}

/// ggrs rewinds and replays every frame, and fails if a checksum differs.
#[test]
fn every_preset_passes_the_sync_test() {
    for preset in snake_core::Preset::all() {
        let (players, mut game) = (preset.rules().snake_count(), Game::new(preset.rules()));
        let builder = SessionBuilder::<Snakes>::new()
            .with_num_players(players)
            .unwrap()
            .with_check_distance(7);
        let mut session = builder.start_synctest_session().unwrap();
        for _ in 0..TICKS {
            (0..players)
                .for_each(|player| session.add_local_input(player, game.choose(player)).unwrap());
            game.obey(session.advance_frame().unwrap());
        }
        assert!(game.rollbacks > 0 && game.world.tick() > 5, "{preset}");
    }
}
