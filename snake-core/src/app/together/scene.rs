//! What a round in a room looks like.

use alloc::string::{String, ToString};
use alloc::{format, vec, vec::Vec};

use super::party::Party;
use crate::app::context::Context;
use crate::app::text::Text;
use crate::app::view::board::{Board, Motion};
use crate::app::view::scene::{Banner, BannerKind, Scene, Stat};
use crate::app::view::{notes, stats};
use crate::net::{Connection, Format, Member, Round, Verdict};
use crate::{SnakeId, Status};

impl Party {
    pub(super) fn scene<'a>(&'a self, round: &'a Round, context: &Context) -> Scene<'a> {
        let motion = match (round.verdict(), round.countdown()) {
            (Some(_), _) => Motion::Ended,
            (_, None) if !context.profile.settings().is_still => Motion::Sliding(round.progress()),
            _ => Motion::Waiting,
        };
        let (own, (stats, columns)) = (self.client.snake(), self.figures(round, context));
        let is_first_look = round.countdown().is_some() && self.is_steering();
        Scene {
            board: Board::new(round.world(), &self.traces, motion).following(own),
            heading: self.title(context),
            stats,
            columns,
            banner: self.banner(round, context),
            seek_bar: None,
            players: Vec::from_iter(own.map(|own| (own, context.text(Text::You)))),
            reminders: Vec::new(),
            briefing: if is_first_look { self.briefing(context) } else { Vec::new() },
            returned: own.filter(|_| self.is_steering() && !self.has_set_off),
        }
    }

    fn on_seat(&self, snake: SnakeId) -> Option<&Member> {
        self.client.members().iter().find(|member| member.snake() == Some(snake))
    }

    fn figures(&self, round: &Round, context: &Context) -> (Vec<Stat>, Vec<String>) {
        let (world, language) = (round.world(), context.language());
        let seats = SnakeId::all().take(world.rules().snake_count().min(world.snake_count()));
        let name = |snake| match self.on_seat(snake) {
            Some(_) if Some(snake) == self.client.snake() => context.text(Text::You),
            Some(member) if member.is_away() => {
                context.fill(Text::NamedAway, &[&self.name_of(member, context)])
            }
            member => member.map(|it| self.name_of(it, context)).unwrap_or_default(),
        };
        let names = Vec::from_iter(seats.map(name));
        let mut stats = stats::scores(world, &names, self.skin(context), language);
        let mut columns = stats::columns(world, &names, language);
        let is_taken = |snake: Option<SnakeId>| snake.is_none_or(|it| self.on_seat(it).is_some());
        stats.retain(|stat| is_taken(stat.snake));
        let (is_open, has_scores) = (self.format() == Format::OpenField, !columns.is_empty());
        // A phone has no room for a third column beside many names. The result shows the points too.
        let is_crowded = names.len() > 4 && round.figures().iter().any(|it| it.snake.is_some());
        if names.len() > 1 && (has_scores && !is_crowded || !has_scores && !is_open) {
            columns.push(context.text(if is_open { Text::Best } else { Text::Rounds }));
            for stat in &mut stats {
                let points = stat.snake.and_then(|it| self.on_seat(it)).map(Member::points);
                match points.map(|points| points.to_string()) {
                    Some(points) if has_scores => stat.others.push(points),
                    Some(points) => stat.value = points,
                    None => {}
                }
            }
        }
        let figures =
            Vec::from_iter(round.figures().iter().filter(|it| is_taken(it.snake)).cloned());
        stats::add_figures((&mut stats, &mut columns), &figures, &names, language);
        let ping = self.client.you().and_then(Member::ping).filter(|_| self.room.is_none());
        let ping = ping.map(|ping| context.fill(Text::Milliseconds, &[&ping.as_millis()]));
        stats.extend(ping.map(|ping| Stat::new(context.text(Text::Ping), ping)));
        (stats, columns)
    }

    fn banner(&self, round: &Round, context: &Context) -> Option<Banner> {
        let passing = |heading, text| Banner::new(BannerKind::Passing, context.text(heading), text);
        let cause = Vec::from_iter(self.cause_of_death(round, context));
        Some(match (self.client.connection(), round.verdict(), self.count) {
            (Connection::Returning(left), ..) => {
                let text = vec![context.fill(Text::SeatIsKept, &[&left.as_secs()])];
                Banner::new(BannerKind::Alert, context.text(Text::Reconnecting), text)
            }
            (_, Some(verdict), _) => self.result(round, verdict, context),
            (.., Some(count)) => {
                let heading = context.fill(Text::RoundStarts, &[&count]);
                Banner::new(BannerKind::Countdown(count), heading, Vec::new())
            }
            _ if self.is_steering() => {
                self.death.as_ref().map(|_| passing(Text::LifeLost, cause))?
            }
            _ if self.can_enter() => {
                let heading = if self.death.is_some() { Text::YouAreOut } else { Text::Watching };
                passing(heading, [cause, vec![context.text(Text::SteerToEnter)]].concat())
            }
            _ if self.client.snake().is_some() => passing(Text::YouAreOut, cause),
            _ => {
                let you = self.client.you().filter(|you| you.wants_to_play());
                passing(
                    Text::Watching,
                    Vec::from_iter(you.map(|it| context.text(self.wait_of(it)))),
                )
            }
        })
    }

    /// When someone without a seat will get one.
    fn wait_of(&self, you: &Member) -> Text {
        let players = self.client.members().iter().filter(|it| !it.is_bot() && it.wants_to_play());
        let before = players.filter(|it| it.snake().is_some() || it.id() < you.id()).count();
        let has_seat = self.client.info().is_some_and(|info| before < info.most_players());
        if has_seat { Text::NextRoundIsYours } else { Text::NextFreeSeat }
    }

    fn cause_of_death(&self, round: &Round, context: &Context) -> Option<String> {
        let (death, explanation) = self.death.as_ref()?;
        let own_words = explanation.as_ref().map(|words| context.language().phrase(words));
        own_words.or_else(|| notes::cause_of(*death, round.confirmed()).map(|it| context.text(it)))
    }

    fn result(&self, round: &Round, verdict: Verdict, context: &Context) -> Banner {
        let members = self.client.members();
        let winner = members.iter().find(|member| Some(member.id()) == verdict.winner);
        let is_own = winner.is_some() && winner == self.client.you();
        let heading = match winner.map(|winner| self.name_of(winner, context)) {
            Some(name) if verdict.ends_match => context.fill(Text::WinsMatch, &[&name]),
            Some(name) => context.fill(Text::TakesRound, &[&name]),
            None if round.confirmed().status() == Status::Draw => context.text(Text::Draw),
            None => context.text(Text::RoundOver),
        };
        let seated = members.iter().filter(|member| member.snake().is_some());
        let point = |it: &Member| format!("{}: {}", self.name_of(it, context), it.points());
        let points = Vec::from_iter(seated.map(point));
        let mut text = Vec::from_iter(self.cause_of_death(round, context));
        if points.len() > 1 {
            let is_open = self.format() == Format::OpenField;
            text.push(context.text(if is_open { Text::Best } else { Text::RoundsWon }));
            // Two to a line, so that no line wraps between a name and its count.
            text.extend(points.chunks(2).map(|pair| pair.join(", ")));
        }
        text.push(context.text(if verdict.ends_match {
            Text::LobbyIsNext
        } else {
            Text::RoundIsNext
        }));
        Banner {
            is_final: true,
            celebrates: is_own && verdict.ends_match,
            ..Banner::new(BannerKind::Calm, heading, text)
        }
    }
}
