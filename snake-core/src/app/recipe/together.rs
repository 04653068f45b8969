//! From a recipe to the game of a room.

use core::iter::repeat_n;

use super::description::{Recipe, RecipeError};
use super::seats::Seat;
use super::title::Audience;
use crate::MAX_SNAKES;
use crate::app::text::Language;
use crate::net::{Format, Plan, PlanError};
use crate::twist::Phrase;

impl Recipe {
    /// This game for a room. Whoever joins takes the place of [`players`](Self::players), and
    /// [`rivals`](Self::rivals) give way where the seats run out.
    ///
    /// # Errors
    ///
    /// If the choices do not fit together for any number of people, or cannot be played together.
    pub fn plan(&self, format: Format) -> Result<Plan, RecipeError> {
        let usual = self.base().snake_count();
        // The amount of food goes by the snakes beside the first, whoever steers them.
        let with_snakes = |snakes: usize| {
            let seats = [Seat::Person].into_iter().chain(repeat_n(Seat::Bot, snakes - 1));
            Self { seats: Some(seats.collect()), ..self.clone() }
        };
        let mut misfit = None;
        let rules_for = |people: usize| {
            let wanted = self.rivals.map_or(usual.max(people), |it| it.saturating_add(people));
            let mut counts = (people..=wanted.min(MAX_SNAKES)).rev();
            counts.find_map(|it| with_snakes(it).build().map_err(|it| misfit = Some(it)).ok())
        };
        let plan = Plan::by_people(rules_for, &self.twists, format);
        let mut plan = match (plan, misfit) {
            (Err(PlanError::NoSeat), Some(misfit)) => return Err(misfit),
            (plan, _) => plan?,
        };
        // The lobby shows who plays, so the title leaves that out.
        let [english, chinese] = [Language::English, Language::Chinese]
            .map(|language| with_snakes(1).title_for(Audience::Playing(language)));
        plan.title = Phrase::new(english).with_chinese(chinese);
        (plan.bot, plan.budget) = (self.difficulty.rival(), self.difficulty.budget(1));
        (plan.preset, plan.tick_percent) = (self.mode(), self.difficulty.tick_percent());
        plan.labels = with_snakes(1).labels().collect();
        Ok(plan)
    }
}
