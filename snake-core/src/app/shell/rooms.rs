//! The way into a room, past the menu.

use alloc::{boxed::Box, string::String};
use core::time::Duration;

use super::stack::App;
use crate::app::context::Context;
use crate::app::screen::Screen;
use crate::app::together::network::Network;
use crate::app::together::opening;
use crate::net::{Address, Plan};

impl App {
    /// Gives the game its sockets. The menu then offers *Play together*. Nothing is opened until
    /// the player hosts or joins. From then on, call [`advance`](Self::advance) whenever a message arrives.
    pub fn set_network(&mut self, network: impl Network + 'static) {
        self.context.network = Some(Box::new(network));
        self.follow(None);
    }

    /// Goes straight to the lobby of a new room. Without a `plan`, the player chooses its game there.
    ///
    /// # Errors
    ///
    /// With the reason, if there is no network, or it cannot host.
    pub fn host(&mut self, plan: Option<Plan>) -> Result<(), String> {
        self.enter_room(|context| opening::host(plan, context))?;
        self.knows_menu = false;
        Ok(())
    }

    /// Goes straight to the room at `address`.
    ///
    /// # Errors
    ///
    /// With the reason, if there is no network, or it cannot reach such an address.
    pub fn join(&mut self, address: Address) -> Result<(), String> {
        self.enter_room(|context| opening::join(address, context))?;
        self.knows_menu = false;
        Ok(())
    }

    pub(super) fn enter_room(
        &mut self,
        open: impl FnOnce(&mut Context) -> Result<Box<dyn Screen>, String>,
    ) -> Result<(), String> {
        // Only one room can be open, and closing its screen would leave the new one.
        if self.context.party.is_some() {
            self.go_to_menu();
        }
        let room = open(&mut self.context)?;
        self.close_screens();
        self.screens.push(room);
        self.follow(None);
        Ok(())
    }

    /// A round that begins closes the pages behind the lobby, so that nobody misses it.
    pub(super) fn advance_room(&mut self, elapsed: Duration) {
        let before = self.context.round_together();
        if self.context.advance_party(elapsed) {
            if self.context.round_together().is_some_and(|round| Some(round) != before) {
                self.close_above_room();
            }
            self.follow(None);
        }
    }
}
