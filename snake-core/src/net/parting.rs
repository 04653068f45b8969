//! Why a client is out of its room.

use alloc::string::String;

use serde::{Deserialize, Serialize};

use super::limits::{MAX_PEOPLE, PROTOCOL_VERSION};

/// Why a client is out of its room, or never got in.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Parting {
    /// It has left by itself.
    #[error("you have left the room")]
    Left,
    /// No connection came about, for this printable reason, which may be empty.
    #[error("cannot reach the host ({0}); check the address, and that the host is running")]
    Unreachable(String),
    /// The host speaks this version of the protocol.
    #[error(
        "the host speaks version {0} of the protocol, and this program version {PROTOCOL_VERSION}; update the older one"
    )]
    OtherVersion(u16),
    /// The code is not the room's.
    #[error("the code is wrong; ask the host for the address")]
    WrongCode,
    /// So many have tried to join that the host has not looked at this code.
    #[error("the host is busy; try again in a moment")]
    Busy,
    /// There is no place left.
    #[error("the room is full: it holds {MAX_PEOPLE} people")]
    Full,
    /// The host has removed it.
    #[error("the host has removed you from the room")]
    Removed,
    /// The host has closed the room.
    #[error("the host has closed the room")]
    Closed,
    /// The connection did not come back in time.
    #[error("the connection to the host is lost")]
    Lost,
    /// The other side has broken the protocol or its limits.
    #[error("the host sends what no Snake host does; check the address")]
    Broken,
}

/// The reasons that a host can give.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) enum Farewell {
    WrongCode,
    Busy,
    Full,
    Removed,
    Closed,
    Lost,
}

impl From<Farewell> for Parting {
    fn from(farewell: Farewell) -> Self {
        match farewell {
            Farewell::WrongCode => Self::WrongCode,
            Farewell::Busy => Self::Busy,
            Farewell::Full => Self::Full,
            Farewell::Removed => Self::Removed,
            Farewell::Closed => Self::Closed,
            Farewell::Lost => Self::Lost,
        }
    }
}
