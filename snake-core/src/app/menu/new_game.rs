//! The page that puts a game together. Its choices are settings, so they are remembered.

use alloc::string::{String, ToString};
use alloc::vec::Vec;

use super::item::{Effect, Item, PageId, Pick, Sheet};
use super::lists;
use crate::app::choices::difficulty::Difficulty;
use crate::app::choices::plan::{Misfit, Plan};
use crate::app::choices::players::Players;
use crate::app::choices::recipe::Recipe;
use crate::app::choices::title::Audience;
use crate::app::context::Context;
use crate::app::keys::action::Step;
use crate::app::profile::settings::GameChoices;
use crate::app::text::Text;
use crate::geometry::Size;
use crate::rules::Preset;
use crate::snake_id::MAX_SNAKES;

const FOOD: [u16; 6] = [1, 2, 3, 5, 10, 20];
const SIZES: [(u16, u16); 6] = [(10, 10), (15, 15), (20, 20), (30, 20), (39, 22), (60, 40)];
/// Rules for a larger field take too long to build on a key, so a misfit shows only at the start.
pub(super) const MOST_CELLS_TRIED: u32 = 2400;

pub(super) fn recipe(context: &Context) -> Recipe {
    recipe_of(&context.profile.settings.game, context)
}

pub(super) fn recipe_of(choices: &GameChoices, context: &Context) -> Recipe {
    let level = choices.level.as_deref().and_then(|name| context.profile.level(name));
    let recipe = Recipe {
        preset: choices.preset,
        size: choices.size.filter(|_| level.is_none()),
        level,
        wrap: choices.wrap,
        players: choices.players,
        rivals: choices.rivals.map(usize::from),
        difficulty: choices.difficulty,
        twists: context.profile.twists().only(|tag| choices.twists.contains(&tag)),
        ..Recipe::default()
    };
    Recipe { food: choices.food.or_else(|| recipe.automatic_food()), ..recipe }
}

/// The game that the choices come to. Its rules are built once for as long as they stay the same.
pub(super) fn plan(context: &mut Context) -> Result<Plan, Misfit> {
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
        && let Err(misfit) = recipe.plan()
    {
        return misfit.explain(&recipe.twists, language);
    }
    let title = recipe.terms(&base).title_of(&outline, &base, Audience::Player(language));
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
    let edges = language.text(if now.wraps { Text::Wrap } else { Text::Walls });
    let [first, second] = [0, 1].map(|player| context.keys().steering_names(player, language));
    let mut size = choice(Text::FieldSize, now.size.to_string(), Text::SizeHint, change_size);
    if now.level.is_some() {
        size.effect = Effect::Nothing;
    }
    let choices = &context.profile.settings.game;
    let food = choices.food.map_or_else(|| language.text(Text::Automatic), |food| food.to_string());
    let titles = Vec::from_iter(
        choices.twists.iter().filter_map(|&tag| context.profile.twists().title(tag)),
    );
    let twists = match &titles[..] {
        [] => language.text(Text::NoTwists),
        [only] => language.phrase(only),
        [first, others @ ..] => alloc::format!("{} +{}", language.phrase(first), others.len()),
    };
    let items = [
        Item::new(language.text(Text::Start), Effect::Play).hint(summary(context)),
        choice(
            Text::Mode,
            language.text(Text::name_of(now.preset)),
            Text::about(now.preset),
            change_mode,
        )
        .list(PageId::Modes),
        level_row(context),
        size,
        choice(Text::Edges, edges, Text::EdgesHint, change_edges),
        difficulty_row(context),
        choice(Text::Players, now.players.to_string(), Text::PlayersHint, change_players)
            .hint(context.fill(Text::PlayersHint, &[&first, &second])),
        choice(Text::Rivals, now.rivals.to_string(), Text::RivalsHint, change_rivals),
        choice(Text::Food, food, Text::FoodHint, change_food),
        Item::new(language.text(Text::Twists), Effect::Open(PageId::Twists))
            .value(twists)
            .hint(language.text(Text::TwistsHint)),
    ];
    Sheet::new(Text::NewGameHeading, items)
}

fn choices(context: &mut Context) -> &mut GameChoices {
    &mut context.profile.settings.game
}

pub(super) fn level_row(context: &Context) -> Item {
    let name = lists::level_label(context, shown(context).level.as_deref());
    let item = Item::new(context.text(Text::Level), Effect::Choose(change_level));
    item.value(name).hint(lists::level_hint(context)).list(PageId::Levels)
}

pub(super) fn difficulty_row(context: &Context) -> Item {
    let item = Item::new(context.text(Text::Difficulty), Effect::Choose(change_difficulty));
    item.value(context.text(context.profile.settings.game.difficulty.text()))
        .hint(context.text(Text::DifficultyHint))
}

/// The mode and the level as they stand.
pub(super) fn picks(context: &Context) -> [Pick; 2] {
    let now = shown(context);
    [Pick::Mode(now.preset), Pick::Level(now.level)]
}

/// A mode comes with its own field, food and number of snakes.
pub(super) fn with_pick(old: &GameChoices, pick: Pick) -> GameChoices {
    let old = old.clone();
    match pick {
        Pick::Level(level) => GameChoices { level, ..old },
        Pick::Mode(preset) if Some(preset) == old.preset => old,
        Pick::Mode(preset) => GameChoices {
            preset: Some(preset),
            level: old.level,
            difficulty: old.difficulty,
            twists: old.twists,
            ..GameChoices::default()
        },
    }
}

fn change_mode(context: &mut Context, step: Step) {
    let preset = step.cycle(shown(context).preset, Preset::all().iter().copied());
    *choices(context) = with_pick(choices(context), Pick::Mode(preset));
}

fn change_level(context: &mut Context, step: Step) {
    choices(context).level = step.cycle(shown(context).level, lists::level_names(context));
}

fn change_food(context: &mut Context, step: Step) {
    let food = &mut choices(context).food;
    *food = step.cycle(*food, [None].into_iter().chain(FOOD.map(Some)));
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
