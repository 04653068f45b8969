//! The page that hosts or joins a room.

use alloc::{boxed::Box, string::String};

use super::prompt::Question;
use super::sheet::{Effect, Entry, Sheet};
use crate::app::context::Context;
use crate::app::recipe::seats::Person;
use crate::app::screen::{Route, Screen};
use crate::app::text::Text;
use crate::app::together::opening;
use crate::printable;

pub(super) fn sheet(context: &Context) -> Sheet {
    let ask = |label, start: Option<&String>, hint, answer| {
        let question = Question { start: start.cloned().unwrap_or_default(), hint, answer };
        Entry::with(context.text(label), Effect::Ask(question))
    };
    let page = context.profile.settings().host.page.as_ref();
    let can_host = !context.is_in_browser();
    let entries = [
        can_host.then(|| {
            Entry::new(context.text(Text::HostGame), host).hint(context.text(Text::HostHint))
        }),
        Some(
            ask(Text::JoinGame, Some(&context.last_address), Text::TypeAddress, join)
                .hint(context.text(Text::JoinHint)),
        ),
        Some(
            Entry::with(context.text(Text::Name), Effect::Rename(Person(0)))
                .value(printable(&context.name_of(Person(0), 1)))
                .hint(context.text(Text::RoomNameHint)),
        ),
        can_host.then(|| {
            ask(Text::PageFolder, page, Text::TypeFolder, choose_page)
                .value(page.map_or_else(|| context.text(Text::NoTwists), |page| printable(page)))
                .hint(context.text(Text::PageFolderHint))
        }),
    ];
    Sheet::new(Text::Together, entries.into_iter().flatten())
}

fn host(context: &mut Context) -> Option<Route> {
    let room: Result<Box<dyn Screen>, String> = opening::host(None, context);
    room.map(Route::Open).map_err(|reason| context.tell(Text::CannotHost, &[&reason])).ok()
}

fn join(typed: &str, context: &mut Context) -> Result<Option<Route>, String> {
    context.last_address = typed.into();
    let address = opening::read_address(typed, context)?;
    Ok(Some(Route::Open(opening::join(address, context)?)))
}

fn choose_page(typed: &str, context: &mut Context) -> Result<Option<Route>, String> {
    let folder = Some(typed.trim()).filter(|folder| !folder.is_empty()).map(String::from);
    context.profile.change_settings(|settings| settings.host.page = folder);
    Ok(None)
}
