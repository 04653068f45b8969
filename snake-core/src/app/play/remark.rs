//! A few words on what a key did, or why it did nothing.

use alloc::vec::Vec;
use core::time::Duration;

use super::screen::Play;
use crate::app::context::Context;
use crate::app::text::Text;
use crate::app::view::{Banner, BannerKind};
use crate::snake_id::SnakeId;

/// Only ticks use this time up, so on a still board a remark stays until the next key.
const SHOWN_FOR: Duration = Duration::from_secs(3);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Remark {
    NoTurningBack,
    WouldCrash,
    /// The other player's snake would crash on the first move.
    MustSteerFirst(SnakeId),
    NoAutopilot,
    FullLength(u32),
    Sound,
}

impl Play {
    pub(super) fn say(&mut self, remark: Remark) {
        self.remark = Some((remark, SHOWN_FOR));
    }

    pub(in crate::app) fn remark_on_sound(&mut self) {
        self.say(Remark::Sound);
    }

    pub(super) fn age_remark(&mut self, played: Duration) {
        self.remark =
            self.remark.and_then(|(remark, left)| Some((remark, left.checked_sub(played)?)));
    }

    /// The banner of the remark, if there is one. It takes the place of the `usual` first sentence.
    pub(super) fn remarked(&self, usual: Option<Banner>, context: &Context) -> Option<Banner> {
        let Some((remark, _)) = self.remark else { return usual };
        let language = context.language();
        let other_way = usual.as_ref().map(|_| language.text(Text::SteerAnotherWay));
        let (heading, reason) = match remark {
            Remark::NoTurningBack => (Text::NoTurningBack, other_way),
            Remark::WouldCrash => (Text::WouldCrash, other_way),
            Remark::MustSteerFirst(snake) => {
                let name = &self.round.names(context)[snake.index()];
                (Text::NotYet, Some(language.fill(Text::MustSteerFirst, &[name])))
            }
            Remark::NoAutopilot => (Text::NoAutopilot, Some(language.text(Text::TwoArePlaying))),
            Remark::FullLength(length) => {
                (Text::FullLength, Some(language.fill(Text::NoMoreGrowth, &[&length])))
            }
            Remark::Sound if context.sound_is_on() => (Text::SoundOn, None),
            Remark::Sound => (Text::SoundOff, None),
        };
        let (kind, text) = usual
            .map_or((BannerKind::Passing, Vec::new()), |usual| (BannerKind::Alert, usual.text));
        let rest = text.into_iter().skip(reason.iter().count());
        Some(Banner::new(kind, language.text(heading), reason.into_iter().chain(rest).collect()))
    }
}
