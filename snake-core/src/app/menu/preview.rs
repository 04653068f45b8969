//! The board that a menu shows beside its selected row.

use alloc::string::String;

use super::item::{Effect, PageId};
use super::{new_game, ways};
use crate::app::choices::plan::Plan;
use crate::app::context::Context;
use crate::app::text::Text;
use crate::app::ways::campaign;
use crate::app::{Board, Preview, Skin};
use crate::world::World;

/// What a [`Preview`] borrows. It is made when the selection changes, and not for each frame.
pub(super) struct Sample {
    world: World,
    skin: Skin,
    caption: String,
}

impl Sample {
    /// For a row of `page` that has this `effect`.
    pub(super) fn of(page: PageId, effect: &Effect, context: &Context) -> Option<Self> {
        let plan = plan_of(page, effect, context)?;
        let best = context.profile.records.best(&plan.rules, &plan.terms);
        Some(Self {
            world: plan.deal(0).world().clone(),
            skin: context.skin().unwrap_or(plan.terms.skin()),
            caption: match best {
                Some(best) => context.language().fill(Text::BestResult, &[&best.result()]),
                None => context.text(Text::NoResult),
            },
        })
    }

    pub(super) fn preview(&self) -> Preview<'_> {
        Preview { board: Board::of(&self.world), skin: self.skin, caption: self.caption.clone() }
    }
}

fn plan_of(page: PageId, effect: &Effect, context: &Context) -> Option<Plan> {
    let mut choices = context.profile.settings.game.clone();
    match (page, effect) {
        (PageId::Campaign, &Effect::Stage(index)) => {
            return campaign::plan(index, choices.difficulty);
        }
        (PageId::Campaign, _) => {
            return campaign::plan(campaign::reached(&context.profile.records), choices.difficulty);
        }
        (_, Effect::Pick(pick)) => choices = new_game::with_pick(&choices, pick.clone()),
        (PageId::NewGame | PageId::Twists | PageId::Match | PageId::Settings, _) => {}
        _ => return None,
    }
    let recipe = new_game::recipe_of(&choices, context);
    if recipe.outline(&recipe.base()).size.cell_count() > new_game::MOST_CELLS_TRIED {
        return None;
    }
    match (page, effect) {
        (_, &Effect::Match(rivals)) => ways::match_plan(context, rivals).ok(),
        (PageId::Match, _) => ways::match_plan(context, 0).ok(),
        _ => recipe.plan().ok(),
    }
}
