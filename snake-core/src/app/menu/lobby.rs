//! The lobby of a room: who is there, and what the player can do.

use alloc::string::{String, ToString};
use alloc::{boxed::Box, sync::Arc, vec, vec::Vec};

use super::screen::{Menu, open};
use super::sheet::{Effect, Entry, Sheet};
use super::{briefing, new_game};
use crate::Look;
use crate::app::context::Context;
use crate::app::keys::key::Key;
use crate::app::screen::{Route, Screen};
use crate::app::text::Text;
use crate::app::tile::Tile;
use crate::app::together::network::Wish;
use crate::app::together::party::Party;
use crate::app::together::words;
use crate::net::{Connection, Format, Member};

pub(crate) const KEEP_KEY: Key = Key::Char('g');
const COPY_KEY: Key = Key::Char('c');

pub(crate) fn screen(context: &Context) -> Box<dyn Screen> {
    Menu::boxed(context, |context| match &context.party {
        Some(party) => sheet(party, context),
        None => Sheet::new(Text::Lobby, []),
    })
}

/// A host who has guests is asked first.
pub(crate) fn leave(context: &Context, route: fn() -> Route) -> Option<Route> {
    if !context.party.as_ref().is_some_and(Party::has_guests) {
        return Some(route());
    }
    open(context, move |context| {
        let close = Entry::new(context.text(Text::CloseRoom), move |_| Some(route()));
        Sheet::new(Text::AskCloseRoom, [cancel(context), close])
    })
}

pub(crate) fn keep_replay(context: &mut Context) {
    let replay = context.party.as_ref().and_then(|party| party.client.replay().cloned());
    replay.into_iter().for_each(|replay| context.download(&replay));
}

fn sheet(party: &Party, context: &Context) -> Sheet {
    let keep = party.client.replay().map(|_| {
        let row = Entry::new(context.text(Text::KeepReplay), |context| {
            keep_replay(context);
            None
        });
        row.hint(context.text(Text::KeepReplayHint))
    });
    let outside = |text, entries| Sheet { text: vec![text], ..Sheet::new(Text::Together, entries) };
    let state = match party.client.connection() {
        Connection::Ended(parting) => return outside(words::of_parting(&parting, context), keep),
        _ if party.client.you().is_none() => return outside(context.text(Text::Joining), None),
        Connection::Returning(left) => Some(context.fill(Text::SeatIsKept, &[&left.as_secs()])),
        _ => None,
    };
    let way_out = if party.room.is_some() { Text::CloseRoom } else { Text::Leave };
    let way_out = Entry::new(context.text(way_out), |it| leave(it, || Route::LeaveRoom));
    let actions = [
        party.round().map(|_| row(context, Text::BackToGame, |party| party.shows_lobby = false)),
        start_or_stop(party, context),
    ];
    let actions = actions.into_iter().flatten().chain(choices(party, context));
    let actions = actions.chain(keep).chain(party.round().map(|_| way_out));
    let mut members = Vec::from_iter(party.client.members());
    members.sort_by_key(|member| (member.snake().is_none(), member.snake()));
    let members = members.into_iter().map(|member| member_row(member, party, context));
    let mut entries = Vec::from_iter(actions);
    // A guest who waits may well press Enter, which must not give their seat away.
    let place = if party.room.is_none() && party.round().is_none() { 0 } else { entries.len() };
    entries.splice(place..place, members);
    let copy = context.copy_label(Text::CopyAddress).filter(|_| party.room.is_some());
    Sheet {
        text: state.map_or_else(|| text(party, context), |state| vec![state]),
        qr_code: party.room.as_ref().and_then(|room| room.qr_code.clone()),
        misfit: party.room.as_ref().and_then(|room| room.misfit.clone()),
        extra: copy.map(|label| (label, COPY_KEY, Some(Arc::new(copy_address) as _))),
        ..Sheet::new(Text::Lobby, entries)
    }
}

fn text(party: &Party, context: &Context) -> Vec<String> {
    let needed = party.client.info().and_then(|info| info.starts_with());
    let waiting = match needed {
        _ if party.round().is_some() => None,
        Some(needed) => Some(context.fill(Text::WaitingForPlayers, &[&needed])),
        None => party.room.is_none().then(|| context.text(Text::WaitingForHost)),
    };
    let Some(room) = &party.room else {
        let format = context.text(format_name(party.format()));
        let game = context.fill(Text::Comma, &[&party.title(context), &format]);
        return [game].into_iter().chain(waiting).collect();
    };
    let how = if room.qr_code.is_some() { Text::PassOnOrScan } else { Text::PassOn };
    let no_page = room.qr_code.is_none().then(|| context.text(Text::NoPage));
    [context.text(how), room.address.to_string()]
        .into_iter()
        .chain(no_page)
        .chain(waiting)
        .collect()
}

/// A row that acts on the room, and leads nowhere.
fn row(context: &Context, label: Text, deed: fn(&mut Party)) -> Entry {
    Entry::new(context.text(label), move |context| {
        context.party.iter_mut().for_each(deed);
        None
    })
}

fn start_or_stop(party: &Party, context: &Context) -> Option<Entry> {
    party.room.as_ref()?;
    Some(match party.round() {
        Some(_) => row(context, Text::EndGame, |party| _ = party.command(Wish::Stop))
            .hint(context.text(Text::StopHint)),
        None => row(context, Text::Start, |party| _ = party.command(Wish::Start))
            .hint(party.title(context)),
    })
}

fn choices(party: &Party, context: &Context) -> impl Iterator<Item = Entry> {
    let may_choose =
        party.room.as_ref().is_some_and(|it| it.follows_menu) && party.round().is_none();
    let game = Entry::new(context.text(Text::Game), |context| {
        let party = context.party.as_mut()?;
        party.room.as_mut()?.change = Some(party.format());
        open(context, new_game::sheet_for_room)
    });
    let format = row(context, Text::Format, |party| {
        let other = if party.format() == Format::Match { Format::OpenField } else { Format::Match };
        party.room.iter_mut().for_each(|room| room.change = Some(other));
    });
    let about_format =
        if party.format() == Format::Match { Text::AboutMatch } else { Text::AboutOpenField };
    let plays = party.client.you().is_some_and(Member::wants_to_play);
    let role = row(context, Text::Role, |party| {
        party.client.set_playing(!party.client.you().is_some_and(Member::wants_to_play));
    });
    let notes = party.briefing(context);
    let twists = Entry::new(context.text(Text::Instructions), |context| {
        let party = context.party.as_ref()?;
        briefing::of(party.title(context), party.briefing(context), context)
    });
    let entries = [
        may_choose.then(|| game.value(party.title(context)).hint(context.text(Text::GameHint))),
        may_choose.then(|| {
            format.value(context.text(format_name(party.format()))).hint(context.text(about_format))
        }),
        Some(
            role.value(context.text(if plays { Text::Playing } else { Text::OnlyWatching }))
                .hint(context.text(Text::RoleHint)),
        ),
        (!notes.is_empty()).then(|| twists.hint(context.text(Text::InstructionsHint))),
    ];
    entries.into_iter().flatten()
}

fn format_name(format: Format) -> Text {
    if format == Format::Match { Text::FormatMatch } else { Text::FormatOpenField }
}

fn member_row(member: &Member, party: &Party, context: &Context) -> Entry {
    let (id, name) = (member.id(), party.name_of(member, context));
    let is_own = party.client.you().is_some_and(|you| you.id() == id);
    let label = if is_own { context.fill(Text::NamedYou, &[&name]) } else { name.clone() };
    let points = if party.format() == Format::Match { Text::PointsWon } else { Text::PointsBest };
    let facts = [
        member.is_bot().then(|| context.text(Text::Bot)),
        member.is_away().then(|| context.text(Text::Away)),
        member.snake().is_none().then(|| context.text(Text::OnlyWatching)),
        member.ping().map(|ping| context.fill(Text::Milliseconds, &[&ping.as_millis()])),
        (member.points() > 0).then(|| context.fill(points, &[&member.points()])),
    ];
    let entry = match party.room.is_some() && !is_own && !member.is_bot() {
        false => Entry::with(label, Effect::Usual),
        true => Entry::new(label, move |context| {
            let name = name.clone();
            open(context, move |context| {
                let remove =
                    Entry::new(context.fill(Text::RemoveNamed, &[&name]), move |context| {
                        context.party.as_mut()?.command(Wish::Remove(id));
                        context.forget_copy();
                        Some(Route::Back)
                    });
                let text = vec![context.text(Text::NewCodeFollows)];
                Sheet { text, ..Sheet::new(Text::AskRemove, [cancel(context), remove]) }
            })
        })
        .hint(context.text(Text::RemoveHint)),
    };
    let look = member.snake().map(|snake| {
        let color = party.skin(context).palette().of(Tile::Body(snake));
        Look::new(char::from(b'1' + snake.index() as u8), color)
    });
    Entry { look, ..entry.value(context.language().list(facts.into_iter().flatten())) }
}

fn cancel(context: &Context) -> Entry {
    Entry::new(context.text(Text::Cancel), |_| Some(Route::Back))
}

fn copy_address(context: &mut Context) -> Option<Route> {
    context.copy(context.party.as_ref()?.room.as_ref()?.address.to_string());
    None
}
