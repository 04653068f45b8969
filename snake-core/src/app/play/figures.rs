//! The figures beside a game.

use alloc::{format, string::String, string::ToString, vec, vec::Vec};

use super::flow::AfterDeath;
use super::state::Play;
use crate::SnakeId;
use crate::app::clock::clock;
use crate::app::context::Context;
use crate::app::profile::tables::TableKey;
use crate::app::skin::Skin;
use crate::app::text::Text;
use crate::app::view::scene::Stat;
use crate::app::view::stats;
use crate::app::ways::daily;

impl Play {
    /// The figures, and the names of the columns of those that are about a snake.
    pub(super) fn figures(&self, skin: Skin, context: &Context) -> (Vec<Stat>, Vec<String>) {
        let (round, world) = (&self.round, self.round.world());
        let stat = |text, value: String| Stat::new(context.text(text), value);
        let (mut stats, mut columns) = self.scores(skin, context);
        let (figures, names) = (round.game.figures(), round.names(context));
        stats::add_figures((&mut stats, &mut columns), &figures, &names, context.language());
        stats.extend(
            round.recipe().daily().map(|date| stat(Text::Target, daily::target(date).to_string())),
        );
        if round.is_timed() {
            stats.push(stat(Text::Time, clock(round.time)));
        }
        stats.extend(round.race.as_ref().map(|race| Stat::new(race.name(context), race.score())));
        if let AfterDeath::Restart(_) = self.round.flow.after_death {
            stats.push(stat(Text::Deaths, self.deaths.to_string()));
        }
        stats.extend(
            round.speed.points(world).map(|points| stat(Text::FoodWorth, points.to_string())),
        );
        if round.pilots.autopilot().is_some() {
            stats.push(stat(Text::Autopilot, context.text(Text::On)));
        } else if !round.is_ranked() {
            stats.push(stat(Text::Counts, context.text(Text::No)));
        }
        let best =
            context.profile.tables().best(&TableKey::of(round.recipe(), round.progress.is_late));
        stats.extend(best.map(|best| stat(Text::Best, best.shown_result())));
        let (speed, fastest) = round.speed.place(world);
        stats.push(stat(Text::Speed, format!("{speed}/{fastest}")));
        if world.rules().snake_count() == 1 {
            let length = match round.full_length() {
                Some(most) => context.language().fill(Text::AtMost, &[&most]),
                None => world.snake(SnakeId::FIRST).length().to_string(),
            };
            stats.push(stat(Text::Length, length));
        }
        (stats, columns)
    }

    /// In a match the score decides nothing. Rounds do, and the length may decide a round.
    fn scores(&self, skin: Skin, context: &Context) -> (Vec<Stat>, Vec<String>) {
        let (world, names, language) =
            (self.world(), self.round.names(context), context.language());
        let mut stats = stats::scores(world, &names, skin, language);
        if !self.round.is_match() {
            return (stats, stats::columns(world, &names, language));
        }
        for ((stat, name), snake) in stats.iter_mut().zip(names).zip(world.snakes()) {
            let rounds = self.round.progress.tally.won_by(snake.id());
            (stat.label, stat.value) = (name, rounds.to_string());
            stat.others = vec![snake.length().to_string()];
        }
        (stats, vec![language.text(Text::Rounds), language.text(Text::Length)])
    }
}
