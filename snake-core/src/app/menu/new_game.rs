//! The page that puts a game together. Its choices are settings, so they are remembered.

use alloc::string::{String, ToString};
use alloc::{collections::BTreeSet, vec::Vec};

use super::item::{Effect, Item, Sheet};
use crate::app::choices::difficulty::Difficulty;
use crate::app::choices::players::Players;
use crate::app::choices::recipe::{Plan, Recipe};
use crate::app::context::Context;
use crate::app::keys::action::Step;
use crate::app::profile::settings::GameChoices;
use crate::app::text::Text;
use crate::app::text::names::printable;
use crate::geometry::Size;
use crate::rules::{Preset, RulesError};
use crate::snake_id::MAX_SNAKES;

const SIZES: [(u16, u16); 6] = [(10, 10), (15, 15), (20, 20), (30, 20), (39, 22), (60, 40)];
/// Rules for a larger field take too long to build on a key, so a misfit shows only at the start.
const MOST_CELLS_TRIED: u32 = 400;

fn recipe(context: &Context) -> Recipe {
    let choices = &context.profile.settings.game;
    let level = choices.level.as_deref().and_then(|name| context.profile.level(name));
    Recipe {
        preset: choices.preset,
        size: choices.size.filter(|_| level.is_none()),
        level,
        wrap: choices.wrap,
        players: choices.players,
        rivals: choices.rivals.map(usize::from),
        difficulty: choices.difficulty,
        ..Recipe::default()
    }
}

/// The game that the choices come to. Its rules are built once for as long as they stay the same.
pub(super) fn plan(context: &mut Context) -> Result<Plan, RulesError> {
    let choices = context.profile.settings.game.clone();
    let difficulty = choices.difficulty;
    let choices = GameChoices { difficulty: Difficulty::default(), ..choices };
    let mut plan = match context.last_plan.take() {
        Some((same, plan)) if same == choices => plan,
        _ => recipe(context).plan()?,
    };
    plan.terms.difficulty = difficulty;
    context.last_plan = Some((choices, plan.clone()));
    Ok(plan)
}

/// The game that the choices come to, or why they come to none.
pub(super) fn summary(context: &Context) -> String {
    let (recipe, language) = (recipe(context), context.language());
    let base = recipe.base();
    let outline = recipe.outline(&base);
    if outline.size.cell_count() <= MOST_CELLS_TRIED
        && let Err(error) = recipe.build()
    {
        return language.fill(Text::DoesNotFit, &[&error]);
    }
    let title = recipe.terms(&base).title_of(&outline, &base, language);
    let about = language.text(Text::about(recipe.mode().unwrap_or_default()));
    language.fill(Text::PlayHint, &[&title, &about])
}

/// Each choice as it stands, with the preset's own value where the player has made none.
struct Shown {
    preset: Preset,
    level: Option<String>,
    size: Size,
    wraps: bool,
    players: Players,
    rivals: u8,
}

fn shown(context: &Context) -> Shown {
    let recipe = recipe(context);
    let preset = recipe.mode().unwrap_or_default();
    let usual = preset.rules();
    let (players, rivals) = recipe.seats(&usual);
    let outline = recipe.outline(&usual);
    Shown {
        preset,
        level: recipe.level.as_ref().and_then(|level| level.name()).map(String::from),
        size: outline.size,
        wraps: outline.wraps,
        players,
        rivals: rivals as u8,
    }
}

pub(super) fn sheet(context: &Context) -> Sheet {
    let (language, now) = (context.language(), shown(context));
    let choice = |label, value: String, hint, change| {
        Item::new(language.text(label), Effect::Choose(change))
            .value(value)
            .hint(language.text(hint))
    };
    let level = now.level.as_deref().map_or_else(|| language.text(Text::NoLevel), printable);
    let edges = language.text(if now.wraps { Text::Wrap } else { Text::Walls });
    let difficulty = language.text(context.profile.settings.game.difficulty.text());
    let [first, second] = [0, 1].map(|player| context.keys().steering_names(player, language));
    let mut size = choice(Text::FieldSize, now.size.to_string(), Text::SizeHint, change_size);
    if now.level.is_some() {
        size.effect = Effect::Nothing;
    }
    let items = [
        Item::new(language.text(Text::Start), Effect::Play).hint(summary(context)),
        choice(Text::Mode, now.preset.to_string(), Text::about(now.preset), change_mode),
        choice(Text::Level, level, Text::LevelHint, change_level),
        size,
        choice(Text::Edges, edges, Text::EdgesHint, change_edges),
        choice(Text::Difficulty, difficulty, Text::DifficultyHint, change_difficulty),
        choice(Text::Players, now.players.to_string(), Text::PlayersHint, change_players)
            .hint(language.fill(Text::PlayersHint, &[&first, &second])),
        choice(Text::Rivals, now.rivals.to_string(), Text::RivalsHint, change_rivals),
    ];
    Sheet::new(Text::NewGameHeading, items)
}

fn choices(context: &mut Context) -> &mut GameChoices {
    &mut context.profile.settings.game
}

/// A mode comes with its own field and number of snakes.
fn change_mode(context: &mut Context, step: Step) {
    let preset = Some(step.cycle(shown(context).preset, Preset::all().iter().copied()));
    let old = choices(context);
    *old = GameChoices {
        preset,
        level: old.level.take(),
        difficulty: old.difficulty,
        ..GameChoices::default()
    };
}

fn change_level(context: &mut Context, step: Step) {
    // Of two levels with one name, the later is the player's own, which hides the other.
    let mut seen = BTreeSet::new();
    let names = context.profile.level_names().rev().filter(|name| seen.insert(name.to_lowercase()));
    let mut names: Vec<_> = names.map(Some).chain([None]).collect();
    names.reverse();
    choices(context).level = step.cycle(shown(context).level, names);
}

fn change_size(context: &mut Context, step: Step) {
    let now = shown(context);
    let usual = now.preset.rules().size();
    let mut sizes = Vec::from(SIZES.map(|(width, height)| Size::new(width, height)));
    sizes.push(usual);
    sizes.sort_by_key(|size| (size.cell_count(), size.width()));
    sizes.dedup();
    choices(context).size = Some(step.cycle(now.size, sizes)).filter(|&size| size != usual);
}

fn change_edges(context: &mut Context, _: Step) {
    choices(context).wrap = Some(!shown(context).wraps);
}

fn change_difficulty(context: &mut Context, step: Step) {
    let difficulty = &mut choices(context).difficulty;
    *difficulty = step.cycle(*difficulty, Difficulty::ALL);
}

fn change_players(context: &mut Context, step: Step) {
    let players = step.cycle(shown(context).players, Players::ALL);
    let choices = choices(context);
    choices.players = Some(players);
    choices.rivals = choices.rivals.map(|rivals| rivals.min(most_rivals(players)));
}

fn change_rivals(context: &mut Context, step: Step) {
    let now = shown(context);
    let choices = choices(context);
    choices.players = Some(now.players);
    choices.rivals = Some(step.cycle(now.rivals, 0..=most_rivals(now.players)));
}

fn most_rivals(players: Players) -> u8 {
    MAX_SNAKES as u8 - players.count()
}
