//! A game as the part of a link after `#`, such as `mode=classic&level=Cross&twist=bonus&seed=7`.
//!
//! A game that such choices cannot describe goes as `replay=`, with a replay of no ticks.

use alloc::string::{String, ToString};
use alloc::{format, vec, vec::Vec};
use core::{fmt::Display, ops::RangeInclusive, str::FromStr};

use crate::app::keys::bindings::KEY_SETS;
use crate::app::recipe::description::{Recipe, Way};
use crate::app::recipe::difficulty::Difficulty;
use crate::app::ways::{arcade, campaign, daily, recognition};
use crate::twist::Twists;
use crate::{Level, MAX_SNAKES, Replay, Tag};

const ARCADE: &str = "arcade";

type Pair = (&'static str, String);

/// The link of a `recipe` that is built. `None` if it is too large for a file.
pub(crate) fn write(recipe: &Recipe, seed: u64) -> Option<String> {
    let is_same_game = |link: &String| {
        let other = read(link, &recipe.twists).ok().and_then(|(other, _)| other.built().ok());
        other.is_some_and(|other| {
            (other.base(), other.seats()) == (recipe.base(), recipe.seats())
                && other.twists.ids().eq(recipe.twists.ids())
        })
    };
    let foods = [None, Some(recipe.base().supply().minimum())].into_iter();
    foods.map(|food| encode(choices(recipe, food, seed))).find(is_same_game).or_else(|| {
        let replay = recipe.label(recipe.start(seed).ok()?.replay());
        Some(encode(vec![("replay", replay.to_json().ok()?)]))
    })
}

/// The game of a link and its seed, or what is wrong with it.
pub(crate) fn read(link: &str, known: &Twists) -> Result<(Recipe, Option<u64>), String> {
    if link.len() > Replay::MAX_BYTES {
        return Err("it is longer than a replay may be".into());
    }
    let (mut recipe, mut seed) = (Recipe::default(), None);
    for (key, value) in form_urlencoded::parse(link.as_bytes()) {
        let taken = match &*key {
            "seed" => parse(&value).map(|number| seed = Some(number)),
            "replay" => read_replay(&value).map(|replay| {
                (recipe, seed) = (recognition::recipe_of(&replay, known), Some(replay.seed()));
            }),
            key => choose(&mut recipe, key, &value, known),
        };
        taken.map_err(|reason| format!("{key}: {reason}"))?;
    }
    // These take no other choices, so that a link cannot make them easier.
    Ok(match recipe.way {
        Way::Daily(date) => (daily::recipe(date), Some(daily::seed(date))),
        Way::Stage(index) => (campaign::recipe(index, recipe.difficulty).unwrap_or(recipe), seed),
        Way::Arcade => (arcade::recipe(recipe.difficulty), seed),
        Way::Free | Way::Match => (recipe, seed),
    })
}

/// The address in a link to a room.
pub(crate) fn room(link: &str) -> Option<String> {
    let (key, address) = form_urlencoded::parse(link.as_bytes()).next()?;
    (key == "join").then(|| address.into())
}

fn choices(recipe: &Recipe, food: Option<u16>, seed: u64) -> Vec<Pair> {
    let (mode, rules, level) =
        (recipe.mode().unwrap_or_default(), recipe.base(), recipe.level_name());
    let (usual, seats) = (Recipe::from(mode), recipe.seats());
    let unusual = |is_usual: bool, value: &dyn Display| (!is_usual).then(|| value.to_string());
    let (people, has_usual_seats) = (seats.people().count(), seats == usual.seats());
    let mut pairs = match recipe.way {
        Way::Daily(date) => return vec![("daily", date.to_string())],
        Way::Stage(index) => vec![("stage", Some((index + 1).to_string()))],
        Way::Arcade => vec![("mode", Some(ARCADE.into()))],
        Way::Free | Way::Match => {
            let game = [
                ("mode", Some(mode.to_string())),
                ("level", level.map(String::from)),
                ("size", unusual(level.is_some() || rules.size() == usual.size(), &rules.size())),
                ("wrap", unusual(rules.wraps() == usual.wraps(), &rules.wraps())),
                ("players", unusual(has_usual_seats, &people)),
                ("rivals", unusual(has_usual_seats, &(seats.count() - people))),
                ("food", food.map(|food| food.to_string())),
            ];
            let twists = recipe.twists.ids().map(|id| ("twist", Some(id.tag().to_string())));
            game.into_iter().chain(twists).collect()
        }
    };
    let difficulty = unusual(recipe.difficulty == Difficulty::default(), &recipe.difficulty);
    pairs.extend([("difficulty", difficulty), ("seed", Some(seed.to_string()))]);
    pairs.into_iter().filter_map(|(key, value)| Some((key, value?))).collect()
}

fn encode(pairs: Vec<Pair>) -> String {
    form_urlencoded::Serializer::new(String::new()).extend_pairs(pairs).finish()
}

fn choose(recipe: &mut Recipe, key: &str, value: &str, known: &Twists) -> Result<(), String> {
    match key {
        "daily" => recipe.way = Way::Daily(parse(value)?),
        "stage" => recipe.way = Way::Stage(count(value, 1..=campaign::STAGES.len())? as u8 - 1),
        "mode" if value == ARCADE => recipe.way = Way::Arcade,
        "mode" => recipe.preset = Some(parse(value)?),
        "level" => recipe.level = Some(Level::built_in(value).ok_or("no such level is built in")?),
        "size" => recipe.size = Some(parse(value)?),
        "wrap" => recipe.wrap = Some(parse(value)?),
        "players" => recipe.players = Some(count(value, 1..=KEY_SETS)?),
        "rivals" => recipe.rivals = Some(count(value, 0..=MAX_SNAKES - 1)?),
        "food" => recipe.food = Some(parse(value)?),
        "difficulty" => recipe.difficulty = parse(value)?,
        "twist" => {
            let wanted: Tag = parse(value)?;
            known.title(wanted).ok_or_else(|| format!("this program has no twist \"{wanted}\""))?;
            recipe.twists = known.only(|tag| tag == wanted || recipe.twists.title(tag).is_some());
        }
        _ => return Err("a game has no such choice; ask for the link again".into()),
    }
    Ok(())
}

/// The replay in `text`, once it has verified.
pub(crate) fn read_replay(text: &str) -> Result<Replay, String> {
    let replay = Replay::from_json(text).map_err(|error| error.to_string())?;
    replay.verify().map_err(|error| error.to_string())?;
    Ok(replay)
}

fn parse<T: FromStr<Err: Display>>(value: &str) -> Result<T, String> {
    value.parse().map_err(|error: T::Err| error.to_string())
}

fn count(value: &str, range: RangeInclusive<usize>) -> Result<usize, String> {
    let count = value.parse().ok().filter(|count| range.contains(count));
    count.ok_or_else(|| format!("it must be from {} to {}", range.start(), range.end()))
}
