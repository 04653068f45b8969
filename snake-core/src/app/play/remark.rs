//! A few words on what a key did, or why it did nothing.

use alloc::vec::Vec;

use super::round::Round;
use crate::SnakeId;
use crate::app::context::Context;
use crate::app::text::Text;
use crate::app::view::scene::{Banner, BannerKind};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Remark {
    NoTurningBack,
    WouldCrash,
    /// The first move is safe, but leaves no time to see the next wall.
    WallTooClose,
    /// The other player's snake would crash on the first move.
    MustSteerFirst(SnakeId),
    NoAutopilot,
    FullLength(u32),
    Sound,
}

impl Remark {
    /// Why the next move of this snake may not start the game.
    pub(super) fn of_crash(round: &Round, snake: SnakeId) -> Self {
        if round.is_doomed(snake) { Self::WouldCrash } else { Self::WallTooClose }
    }

    /// Its banner, in which it takes the place of the `usual` first sentence.
    pub(super) fn banner(self, usual: Option<Banner>, round: &Round, context: &Context) -> Banner {
        let language = context.language();
        let other_way = usual.as_ref().map(|_| language.text(Text::SteerAnotherWay));
        let (heading, reason) = match self {
            Self::NoTurningBack => (Text::NoTurningBack, other_way),
            Self::WouldCrash => (Text::WouldCrash, other_way),
            Self::WallTooClose => (Text::WallTooClose, other_way),
            Self::MustSteerFirst(snake) => {
                let name = &round.names(context)[snake.index()];
                (Text::NotYet, Some(language.fill(Text::MustSteerFirst, &[name])))
            }
            Self::NoAutopilot => (Text::NoAutopilot, Some(language.text(Text::TwoArePlaying))),
            Self::FullLength(length) => {
                (Text::FullLength, Some(language.fill(Text::NoMoreGrowth, &[&length])))
            }
            Self::Sound if context.sound_is_on() => (Text::SoundOn, None),
            Self::Sound => (Text::SoundOff, None),
        };
        let (kind, text) = usual
            .map_or((BannerKind::Passing, Vec::new()), |usual| (BannerKind::Alert, usual.text));
        let rest = text.into_iter().skip(reason.iter().count());
        Banner::new(kind, language.text(heading), reason.into_iter().chain(rest).collect())
    }
}
