//! The page that puts a game together. Its choices are settings, so they are remembered.

use alloc::string::{String, ToString};

use super::item::{Effect, Item, Sheet};
use crate::app::action::Step;
use crate::app::context::Context;
use crate::app::difficulty::Difficulty;
use crate::app::names::printable;
use crate::app::players::Players;
use crate::app::recipe::{Plan, Recipe};
use crate::app::settings::GameChoices;
use crate::app::text::Text;
use crate::geometry::Size;
use crate::rules::{Preset, RulesError};
use crate::snake_id::MAX_SNAKES;

const SIZES: [(u16, u16); 6] = [(10, 10), (15, 15), (20, 20), (30, 20), (39, 22), (60, 40)];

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

pub(super) fn plan(context: &Context) -> Result<Plan, RulesError> {
    recipe(context).plan()
}

/// The game that the choices come to, or why they come to none.
pub(super) fn summary(context: &Context) -> String {
    match plan(context) {
        Ok(plan) => {
            let about = context.text(Text::about(plan.terms.mode().parse().unwrap_or_default()));
            context
                .language()
                .fill(Text::PlayHint, &[&plan.terms.title(&plan.rules, context.language()), &about])
        }
        Err(error) => context.language().fill(Text::DoesNotFit, &[&error]),
    }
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
    let rules = recipe.build().ok();
    Shown {
        preset,
        level: recipe.level.as_ref().and_then(|level| level.name()).map(String::from),
        size: rules.as_ref().map_or(recipe.size.unwrap_or(usual.size()), |rules| rules.size()),
        wraps: rules.map_or(recipe.wrap.unwrap_or(usual.wraps()), |rules| rules.wraps()),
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
    let mut names = alloc::vec![None];
    for name in context.profile.levels().map(|level| level.name().map(String::from)) {
        let folded = |name: &Option<String>| name.as_deref().map(str::to_lowercase);
        names.retain(|earlier| folded(earlier) != folded(&name));
        names.push(name);
    }
    choices(context).level = step.cycle(shown(context).level, names);
}

fn change_size(context: &mut Context, step: Step) {
    let now = shown(context);
    let usual = now.preset.rules().size();
    let mut sizes = alloc::vec::Vec::from(SIZES.map(|(width, height)| Size::new(width, height)));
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
