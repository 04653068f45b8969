//! How a player comes into a room: as its host, or by its address.

use alloc::string::{String, ToString};
use alloc::{boxed::Box, format};

use super::party::{OwnRoom, Party};
use super::screen::RoomScreen;
use crate::app::context::Context;
use crate::app::screen::Screen;
use crate::app::text::Text;
use crate::net::{Address, AddressError, Client, Code, Format, Plan};

/// Opens a room with `plan`, or else with the game that is chosen in the menu.
pub(crate) fn host(plan: Option<Plan>, context: &mut Context) -> Result<Box<dyn Screen>, String> {
    let follows_menu = plan.is_none();
    let plan = plan.map_or_else(|| context.chosen_plan(Format::Match), Ok)?;
    let (settings, absent) =
        (context.profile.settings().host.clone(), context.text(Text::NoNetwork));
    let hosting = context.network.as_mut().ok_or(absent)?.host(plan, &settings)?;
    let (own_address, address, qr_code) =
        (hosting.own_address(), hosting.address(), hosting.qr_code());
    let room = OwnRoom { hosting, address, qr_code, follows_menu, change: None, misfit: None };
    enter(own_address, Some(room), context)
}

pub(crate) fn join(address: Address, context: &mut Context) -> Result<Box<dyn Screen>, String> {
    let is_on_https = context.options.address.as_ref().is_some_and(|it| it.starts_with("https:"));
    if context.is_in_browser() && is_on_https && !address.is_secure() {
        return Err(context.fill(Text::NeedsWss, &[&address]));
    }
    enter(address, None, context)
}

/// On a page that a host has served, its code is enough.
pub(crate) fn read_address(typed: &str, context: &Context) -> Result<Address, String> {
    let page = context.options.address.as_ref().filter(|_| context.is_in_browser());
    let whole = match (typed.parse::<Code>(), page.and_then(|page| page.rsplit_once('/'))) {
        (Ok(code), Some((folder, _))) => format!("{folder}/{code}"),
        _ => typed.to_string(),
    };
    whole.parse().map_err(|error| match error {
        AddressError::NoCode => context.text(Text::AddressLacksCode),
        _ => context.text(Text::AddressLacksMachine),
    })
}

fn enter(
    address: Address,
    room: Option<OwnRoom>,
    context: &mut Context,
) -> Result<Box<dyn Screen>, String> {
    let (name, absent) = (context.name_in_rooms(), context.text(Text::NoNetwork));
    let socket = context.network.as_mut().ok_or(absent)?.socket();
    context.party = Some(Party::new(Client::new(address, &name, socket), room));
    Ok(Box::new(RoomScreen::new(context)))
}
