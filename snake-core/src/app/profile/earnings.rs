//! Stars and streaks. They are read from the records, so each is proved by a replay.

use alloc::collections::BTreeSet;

use super::player::Profile;
use crate::app::recipe::date::Date;
use crate::app::recipe::description::Way;
use crate::app::ways::{campaign, daily};

/// The most stars won on each stage, at any difficulty.
pub(crate) fn stars(profile: &Profile) -> [u8; campaign::STAGES.len()] {
    let mut stars = [0; campaign::STAGES.len()];
    for table in profile.tables().iter() {
        if let Way::Stage(index) = table.key.way
            && let Some(most) = stars.get_mut(usize::from(index))
        {
            *most = table.records()[0].facts.stars.max(*most);
        }
    }
    stars
}

/// The index of the furthest stage that may be played.
pub(crate) fn reached(profile: &Profile) -> u8 {
    let cleared = stars(profile).iter().rposition(|&stars| stars > 0);
    cleared.map_or(0, |cleared| (cleared + 1).min(campaign::STAGES.len() - 1) as u8)
}

/// The days in a row whose challenge reached its target on that very day. Today does not break the
/// streak before it is over.
pub(crate) fn streak(profile: &Profile, today: Date) -> usize {
    let in_time = profile.tables().iter().filter(|table| !table.key.is_late);
    let of_records = in_time.filter_map(|table| {
        table.daily().filter(|&it| table.records()[0].score() >= daily::target(it))
    });
    let saves = profile.saved_games().filter(|save| save.progress.keeps_streak(&save.world));
    let kept = of_records.chain(saves.filter_map(|save| save.progress.recipe.daily()));
    let (mut days, today) = (BTreeSet::new(), today.days_since_1970());
    days.extend(kept.map(Date::days_since_1970));
    (0..today).rev().take_while(|day| days.contains(day)).count()
        + usize::from(days.contains(&today))
}
