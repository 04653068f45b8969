//! The room that the player is in. It lives beside the screens, since it goes on under any of them.

use alloc::{boxed::Box, string::String};

use super::network::{Hosting, Order, Wish};
use crate::app::keys::late::LateKeys;
use crate::app::view::board::Traces;
use crate::app::view::qr_code::QrCode;
use crate::net::{Address, Client, Connection, Format, Round};
use crate::twist::Phrase;
use crate::{Death, Replay};

pub(crate) struct Party {
    pub(crate) client: Client,
    /// Only the host has one.
    pub(crate) room: Option<OwnRoom>,
    pub(super) traces: Traces,
    /// The round and the tick that the traces have seen last.
    pub(super) traced: Option<(u32, u64)>,
    /// How the player's snake has died, until it moves again.
    pub(super) death: Option<(Death, Option<Phrase>)>,
    pub(super) late_keys: LateKeys,
    /// Whether the player's snake has moved since it was laid on the field.
    pub(super) has_set_off: bool,
    /// Whether their seat on an open field was empty at the last look.
    pub(super) was_off_field: bool,
    pub(super) has_heard_verdict: bool,
    /// The number that the countdown has sounded last.
    pub(super) count: Option<u32>,
    /// The checksum of the last replay that the frontend has had.
    pub(super) reported: Option<u64>,
    /// Whether the player looks at the lobby although a round is on.
    pub(crate) shows_lobby: bool,
}

pub(crate) struct OwnRoom {
    pub(super) hosting: Box<dyn Hosting>,
    pub(crate) address: Address,
    pub(crate) qr_code: Option<QrCode>,
    /// Whether it plays what is chosen for a new game, and not what flags have described.
    pub(crate) follows_menu: bool,
    /// The format to change to, once the player is back in the lobby.
    pub(crate) change: Option<Format>,
    /// Why the choices come to no game, so that the room has kept the last one.
    pub(crate) misfit: Option<String>,
}

impl Party {
    pub(super) fn new(client: Client, room: Option<OwnRoom>) -> Self {
        Self {
            client,
            room,
            traces: Traces::default(),
            traced: None,
            death: None,
            late_keys: LateKeys::default(),
            has_set_off: false,
            was_off_field: false,
            has_heard_verdict: false,
            count: None,
            reported: None,
            shows_lobby: false,
        }
    }

    /// The round, unless the player is out of the room.
    pub(crate) fn round(&self) -> Option<&Round> {
        self.client.round().filter(|_| !matches!(self.client.connection(), Connection::Ended(_)))
    }

    pub(crate) fn format(&self) -> Format {
        self.client.info().map(|info| info.format()).unwrap_or_default()
    }

    /// Whether the player has a living snake in a round that is on.
    pub(super) fn is_steering(&self) -> bool {
        let running = self.round().filter(|round| round.verdict().is_none());
        running.is_some_and(|it| it.confirmed().living().any(|it| Some(it) == self.client.snake()))
    }

    /// Whether the player has a seat on an open field, and no snake on it.
    pub(super) fn can_enter(&self) -> bool {
        self.format() == Format::OpenField
            && self.round().is_some_and(|round| round.verdict().is_none())
            && self.client.snake().is_some()
            && !self.is_steering()
    }

    /// Whether leaving would put other people out.
    pub(crate) fn has_guests(&self) -> bool {
        let people = self.client.members().iter().filter(|member| !member.is_bot());
        self.room.is_some() && people.count() > 1
    }

    /// Acts as the host, if the player is that.
    pub(crate) fn command(&mut self, wish: Wish) -> Option<Replay> {
        let room = self.room.as_mut()?;
        let replay = room.hosting.order(Order(wish));
        if room.address != room.hosting.address() {
            (room.address, room.qr_code) = (room.hosting.address(), room.hosting.qr_code());
        }
        replay
    }

    /// Leaves the room, or closes it. Returns the replay of a round that this cuts short.
    pub(super) fn end(mut self) -> Option<Replay> {
        let whole = self.command(Wish::Close);
        self.client.leave();
        let is_new = |replay: &Replay| self.reported != Some(replay.checksum());
        whole.or_else(|| self.client.unfinished_replay()).filter(is_new)
    }
}
