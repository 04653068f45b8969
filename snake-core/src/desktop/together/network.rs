//! The sockets that a session gives its game.

use std::boxed::Box;
use std::string::{String, ToString};
use std::sync::{Arc, OnceLock};

use super::args::HostArgs;
use super::socket::WebSocket;
use crate::app::{HostSettings, Hosting, Network};
use crate::net::{Plan, Socket};

pub(in crate::desktop) type Wake = Box<dyn Fn() + Send + Sync>;

#[derive(Clone, Default)]
pub(in crate::desktop) struct Sockets {
    /// A frontend has this only once its device is open.
    pub(in crate::desktop) wake: Arc<OnceLock<Wake>>,
    pub(in crate::desktop) flags: HostArgs,
}

impl Network for Sockets {
    fn socket(&mut self) -> Box<dyn Socket> {
        let wake = self.wake.clone();
        Box::new(WebSocket::new(move || wake.get().into_iter().for_each(|wake| wake())))
    }

    fn host(&mut self, plan: Plan, settings: &HostSettings) -> Result<Box<dyn Hosting>, String> {
        Ok(Box::new(self.flags.listen(plan, settings).map_err(|error| error.to_string())?))
    }
}

impl std::fmt::Debug for Sockets {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Sockets").field("flags", &self.flags).finish_non_exhaustive()
    }
}
