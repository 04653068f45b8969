//! What the lobby and the board both say of a room.

use alloc::{string::String, vec::Vec};

use super::party::Party;
use crate::app::context::Context;
use crate::app::skin::Skin;
use crate::app::text::Text;
use crate::app::view::notes;
use crate::app::view::scene::Note;
use crate::net::{Format, Member, PROTOCOL_VERSION, Parting, Plan};

/// In characters, so that a name fits beside a score.
const LONGEST_NAME: usize = 20;

impl Context {
    /// Without a name of their own, each screen calls the player something in its language.
    pub(crate) fn name_in_rooms(&self) -> String {
        let names = [&self.options.name, &self.profile.settings().names[0], &self.options.user];
        names.into_iter().flatten().next().cloned().unwrap_or_default()
    }

    /// The game that is chosen in the menu, or why it cannot be played together.
    pub(crate) fn chosen_plan(&self, format: Format) -> Result<Plan, String> {
        let recipe = &self.profile.settings().game;
        recipe.plan(format).map_err(|error| recipe.explain(&error, self.language()))
    }
}

impl Party {
    pub(crate) fn name_of(&self, member: &Member, context: &Context) -> String {
        let alike = self.client.members().iter().filter(|it| it.is_bot() == member.is_bot());
        let number = alike.take_while(|it| it.id() != member.id()).count() + 1;
        match member.name() {
            "" if member.is_bot() => context.fill(Text::RivalNumber, &[&number]),
            "" => context.fill(Text::PlayerNumber, &[&number]),
            name if name.chars().count() <= LONGEST_NAME => name.into(),
            // The end may be the number that tells two alike apart.
            name => {
                let end = name.chars().skip(name.chars().count() - 3);
                name.chars().take(LONGEST_NAME - 5).chain("..".chars()).chain(end).collect()
            }
        }
    }

    pub(crate) fn title(&self, context: &Context) -> String {
        self.client.info().map(|info| context.language().phrase(&info.title())).unwrap_or_default()
    }

    pub(crate) fn skin(&self, context: &Context) -> Skin {
        let preset = self.client.info().and_then(|info| info.preset());
        context.skin().unwrap_or_else(|| preset.map(Skin::of).unwrap_or_default())
    }

    /// What each twist does.
    pub(crate) fn briefing(&self, context: &Context) -> Vec<Note> {
        let twists = self.client.info().into_iter().flat_map(|info| info.twists());
        let language = context.language();
        twists
            .flat_map(|it| notes::of_twist(&it.title(), &it.explanation(), &it.legend(), language))
            .collect()
    }
}

pub(crate) fn of_parting(parting: &Parting, context: &Context) -> String {
    match parting {
        Parting::Unreachable(reason) if !reason.is_empty() => {
            context.fill(Text::UnreachableBecause, &[reason])
        }
        Parting::OtherVersion(theirs) => {
            context.fill(Text::OtherVersion, &[theirs, &PROTOCOL_VERSION])
        }
        other => context.text(match other {
            Parting::Unreachable(_) => Text::Unreachable,
            Parting::WrongCode => Text::WrongCode,
            Parting::Busy => Text::HostBusy,
            Parting::Full => Text::RoomFull,
            Parting::Removed => Text::YouWereRemoved,
            Parting::Closed => Text::RoomClosed,
            Parting::Broken => Text::HostBroken,
            _ => Text::ConnectionLost,
        }),
    }
}
