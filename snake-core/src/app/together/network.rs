//! What a frontend gives the game, so that people can play together.

use alloc::{boxed::Box, string::String};

use crate::Replay;
use crate::app::view::qr_code::QrCode;
use crate::net::{Address, Host, MemberId, Plan, Socket};

/// The sockets of a frontend; see [`App::set_network`](crate::app::App::set_network).
pub trait Network: Send {
    /// A new socket, which is not open yet.
    fn socket(&mut self) -> Box<dyn Socket>;

    /// Begins to listen, and runs a room on its own clock until that is dropped.
    ///
    /// # Errors
    ///
    /// With the reason and its cure, for the player.
    #[allow(unused_variables, reason = "a frontend may only join")]
    fn host(&mut self, plan: Plan, settings: &HostSettings) -> Result<Box<dyn Hosting>, String> {
        Err("this program can only join a room".into())
    }
}

/// A room that this program runs.
pub trait Hosting: Send {
    /// Has its host [obey](Order::give_to), and returns what that gives.
    fn order(&self, order: Order) -> Option<Replay>;

    /// The address to pass on.
    fn address(&self) -> Address;

    /// The address by which this machine reaches the room.
    fn own_address(&self) -> Address;

    /// The address as a picture, if a browser finds the page there.
    fn qr_code(&self) -> Option<QrCode>;
}

/// What the person who hosts asks of their [`Host`]. A program that only joins then links none of that.
#[derive(Clone, Debug)]
pub struct Order(pub(crate) Wish);

#[derive(Clone, Debug)]
pub(crate) enum Wish {
    Start,
    Stop,
    Remove(MemberId),
    Change(Box<Plan>),
    Close,
}

impl Order {
    /// Carries it out. Closing the room gives its last replay.
    pub fn give_to(self, host: &mut Host) -> Option<Replay> {
        match self.0 {
            Wish::Start => host.start(),
            Wish::Stop => host.stop(),
            Wish::Remove(person) => host.remove(person),
            Wish::Change(plan) => host.set_plan(*plan),
            Wish::Close => {
                host.close();
                return host.take_replay();
            }
        }
        None
    }
}

/// What a player's settings say about hosting.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct HostSettings {
    /// The folder of the built page, to serve to browsers.
    pub page: Option<String>,
    /// The socket to listen on, such as `0.0.0.0:7420`.
    pub listen: Option<String>,
}
