//! The way to today's challenge, and to its result once there is one.

use alloc::vec::Vec;

use super::screen::open;
use super::sheet::{Entry, Sheet};
use crate::app::context::Context;
use crate::app::screen::{Opening, Route};
use crate::app::text::Text;
use crate::app::ways::daily;

pub(super) fn enter(context: &mut Context) -> Option<Route> {
    if context.best_daily_line().is_some() { open(context, result) } else { play(context) }
}

fn play(context: &mut Context) -> Option<Route> {
    Some(Opening::New(daily::recipe(context.today)).into())
}

fn copy(context: &mut Context) -> Option<Route> {
    let (line, recipe) = (context.best_daily_line()?, daily::recipe(context.today).built().ok()?);
    context.share(line, &recipe, daily::seed(context.today));
    None
}

fn result(context: &Context) -> Sheet {
    let line = context.best_daily_line();
    let copy_row = context
        .copy_label(Text::CopyResult)
        .filter(|_| line.is_some())
        .map(|label| Entry::new(context.text(label), copy).hint(context.text(Text::CopyHint)));
    let entries = [Entry::new(context.text(Text::Play), play)].into_iter().chain(copy_row);
    Sheet { text: Vec::from_iter(line), ..Sheet::new(Text::Daily, entries) }
}
