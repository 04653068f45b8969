//! The page that puts a game together.

use alloc::string::{String, ToString};
use alloc::{sync::Arc, vec::Vec};

use super::choices::{choose, chosen, misfit, summary};
use super::lists;
use super::sheet::{Entry, Sheet};
use crate::app::context::Context;
use crate::app::keys::action::Step;
use crate::app::keys::bindings::KEY_SETS;
use crate::app::recipe::description::Recipe;
use crate::app::recipe::difficulty::Difficulty;
use crate::app::screen::{Opening, Route};
use crate::app::text::Text;
use crate::{MAX_SNAKES, Size};

const FOOD: [u16; 6] = [1, 2, 3, 5, 10, 20];
const SIZES: [(u16, u16); 6] = [(10, 10), (15, 15), (20, 20), (30, 20), (39, 22), (60, 40)];

/// The way to the game that the choices come to. Why there is none is a notice, unless the page says it.
pub(super) fn start(context: &mut Context) -> Option<Route> {
    let built = context.profile.chosen_game();
    if built.is_err() && misfit(context).is_some() {
        return None;
    }
    let built = built.map_err(|error| chosen(context).explain(&error, context.language()));
    built.map(|recipe| Opening::New(recipe).into()).map_err(|line| context.notices.add(&line)).ok()
}

pub(super) fn sheet(context: &Context) -> Sheet {
    let first = Entry::new(context.text(Text::Start), start).hint(summary(context));
    let entries = [first].into_iter().chain(choices(context, true));
    let sheet = Sheet::new(Text::NewGameHeading, entries).sample(|it| Some(chosen(it).clone()));
    // Enter starts the game from its choices, so that nobody has to walk back up.
    Sheet { usual: Some((Text::Start, Arc::new(start))), misfit: misfit(context), ..sheet }
}

/// The same choices for a room, whose players are whoever joins.
pub(super) fn sheet_for_room(context: &Context) -> Sheet {
    let done = |_: &mut Context| Some(Route::Back);
    let first = Entry::new(context.text(Text::Done), done).hint(summary(context));
    let entries = [first].into_iter().chain(choices(context, false));
    let sheet = Sheet::new(Text::Game, entries).sample(|it| Some(chosen(it).clone()));
    Sheet { usual: Some((Text::Done, Arc::new(done))), misfit: misfit(context), ..sheet }
}

fn choices(context: &Context, has_players: bool) -> impl Iterator<Item = Entry> {
    let (game, language) = (chosen(context), context.language());
    let row = |label, value: String, hint, change| row(context, label, value, hint, change);
    let (people, rivals) = counts(game);
    let edges = language.text(if game.wraps() { Text::Wrap } else { Text::Walls });
    let food = game.food.map_or_else(|| language.text(Text::Automatic), |food| food.to_string());
    let [first, second] = context.keys().steering_names(language);
    let mut size = row(Text::FieldSize, game.size().to_string(), Text::SizeHint, change_size);
    size.adjust.take_if(|_| game.level.is_some());
    let players = row(Text::Players, people.to_string(), Text::PlayersHint, change_players)
        .hint(context.fill(Text::PlayersHint, &[&first, &second]));
    let field = [
        lists::mode_row(context),
        lists::level_row(context),
        size,
        row(Text::Edges, edges, Text::EdgesHint, |game, _| game.wrap = Some(!game.wraps())),
        difficulty_row(context),
    ];
    let rest = [
        row(Text::Rivals, rivals.to_string(), Text::RivalsHint, change_rivals),
        row(Text::Food, food, Text::FoodHint, |game, step| {
            game.food = step.cycle(game.food, [None].into_iter().chain(FOOD.map(Some)))
        }),
        lists::twists_row(context),
    ];
    field.into_iter().chain(has_players.then_some(players)).chain(rest)
}

pub(super) fn difficulty_row(context: &Context) -> Entry {
    let now = context.text(chosen(context).difficulty.text());
    row(context, Text::Difficulty, now, Text::DifficultyHint, |game, step| {
        game.difficulty = step.cycle(game.difficulty, Difficulty::ALL)
    })
}

fn row(
    context: &Context,
    label: Text,
    value: String,
    hint: Text,
    change: fn(&mut Recipe, Step),
) -> Entry {
    let adjust = move |context: &mut Context, step| choose(context, |game| change(game, step));
    Entry::choice(context.text(label), adjust).value(value).hint(context.text(hint))
}

/// The people and the rivals.
fn counts(game: &Recipe) -> (usize, usize) {
    let people = game.seats().people().count();
    (people, game.seats().count() - people)
}

fn change_size(game: &mut Recipe, step: Step) {
    let usual = game.base().size();
    let mut sizes = Vec::from(SIZES.map(|(width, height)| Size::new(width, height)));
    let order = |size: &Size| (size.cell_count(), size.width());
    sizes.insert(sizes.partition_point(|size| order(size) < order(&usual)), usual);
    sizes.dedup();
    game.size = Some(step.cycle(game.size(), sizes)).filter(|&size| size != usual);
}

fn change_players(game: &mut Recipe, step: Step) {
    let people = step.cycle(counts(game).0, 1..=KEY_SETS);
    game.players = Some(people);
    game.rivals = game.rivals.map(|rivals| rivals.min(MAX_SNAKES - people));
}

fn change_rivals(game: &mut Recipe, step: Step) {
    let (people, rivals) = counts(game);
    (game.players, game.rivals) = (Some(people), Some(step.cycle(rivals, 0..=MAX_SNAKES - people)));
}
