//! Replays.

use alloc::{borrow::Cow, format, string::String, vec::Vec};

use serde::{Deserialize, Deserializer, Serialize, de};

use super::list::{List, ShortList};
use super::setup::{self, SetupExtra, SetupFormError, StateV1};
use super::versioned::{Extra, Layout, Stored, stored_as};
use crate::edit::Edit;
use crate::replay::{InputLog, Moment, Replay, Script, TwistId};
use crate::rules::Rules;
use crate::setup::SetupError;
use crate::snake_id::MAX_SNAKES;
use crate::tag::Tag;
use crate::world::World;

/// More than a recorder finds room for in a file.
const MOST_EDITS: usize = 1 << 19;

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct ReplayV1<'text> {
    rules: Rules,
    #[serde(with = "super::seed")]
    seed: u64,
    /// Absent if the rules and the seed give it.
    start: Option<StateV1>,
    #[serde(deserialize_with = "ticks_within_limit")]
    ticks: u64,
    /// Sixteen hex digits, since many JSON readers round large numbers.
    checksum: String,
    /// Borrowed, so that a replay which is refused never holds its inputs twice.
    #[serde(borrow)]
    inputs: Cow<'text, str>,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum ReplayExtra {
    /// A part of the starting position.
    Start(SetupExtra),
    /// The inputs have letters for held snakes.
    Holds,
    Twists(ShortList<TwistId>),
    /// The inputs before the twists changed them.
    Asked {
        inputs: String,
    },
    Edits(List<TimedEdit, MOST_EDITS>),
    Labels(ShortList<(String, String)>),
    /// Those of the twists whose revision is not the first.
    Revisions(ShortList<(Tag, u32)>),
}

/// An edit after the tick with this number, or just before it.
#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum TimedEdit {
    After(u64, Edit),
    Before(u64, Edit),
}

impl Extra for ReplayExtra {
    fn version(&self) -> u32 {
        match self {
            Self::Start(part) => part.version(),
            Self::Revisions(_) => 3,
            Self::Edits(edits) => edits.iter().map(TimedEdit::version).fold(2, u32::max),
            _ => 2,
        }
    }
}

impl TimedEdit {
    /// It lists every edit, so that a new one has to be given its version.
    fn version(&self) -> u32 {
        use Edit::*;
        let (Self::After(_, edit) | Self::Before(_, edit)) = self;
        match *edit {
            PlaceItem { item, .. } => setup::item_version(item),
            PlaceFood { .. }
            | MoveFood { .. }
            | RemoveFood { .. }
            | AddWall { .. }
            | RemoveWall { .. }
            | SetHazard { .. }
            | Lengthen { .. }
            | Shorten { .. }
            | AddScore { .. }
            | AddHealth { .. }
            | Reverse { .. }
            | Kill { .. }
            | Revive { .. }
            | AddSnake { .. }
            | SetSpawning(_)
            | ScaleTick { .. }
            | End(_) => 2,
            Jump { .. }
            | PlaceWall { .. }
            | MoveWall { .. }
            | PlaceMark { .. }
            | RemoveMark { .. }
            | RemoveSnake { .. }
            | TakeSeat { .. } => 3,
        }
    }
}

#[derive(Debug, thiserror::Error)]
enum ReplayError {
    #[error(transparent)]
    Setup(#[from] SetupFormError),
    #[error("in the starting position, {0}")]
    Start(#[from] SetupError),
    #[error("the replay has {0} ticks, past the limit of 100 million")]
    TooManyTicks(u64),
    #[error("the replay's inputs are damaged at character {0}")]
    Inputs(usize),
    #[error("the replay is damaged: it claims {claimed} ticks, but has inputs for {found}")]
    TickCount { claimed: u64, found: u64 },
    #[error("the replay's checksum is damaged: it must be 16 hex digits")]
    Checksum,
    #[error("the replay is damaged: edit {0} is out of order, or past the last tick")]
    EditOrder(usize),
}

/// Refuses a game that is too long before its inputs are read.
fn ticks_within_limit<'de, D: Deserializer<'de>>(deserializer: D) -> Result<u64, D::Error> {
    match u64::deserialize(deserializer)? {
        ticks @ ..=Replay::MAX_TICKS => Ok(ticks),
        ticks => Err(de::Error::custom(ReplayError::TooManyTicks(ticks))),
    }
}

impl Layout for ReplayV1<'_> {
    const WHAT: &'static str = "a replay";
    const NEWEST_VERSION: u32 = super::REPLAY_VERSION;
    type Extra = ReplayExtra;
}

stored_as!(Replay, ReplayV1<'_>);

impl<'text> From<&'text Replay> for Stored<ReplayV1<'text>> {
    fn from(replay: &'text Replay) -> Self {
        let Replay { start, log, script, checksum } = replay;
        let Script { edits, twists, revisions, asked, labels } = script;
        let is_usual = *start == World::new(replay.rules().clone(), replay.seed());
        let (start, parts) = (!is_usual).then(|| setup::split(&start.to_setup())).unzip();
        let timed = |&(moment, edit): &(Moment, Edit)| match moment.leads_next {
            true => TimedEdit::Before(moment.ticks_played + 1, edit),
            false => TimedEdit::After(moment.ticks_played, edit),
        };
        let extras = [
            log.has_holds().then_some(ReplayExtra::Holds),
            (!twists.is_empty()).then(|| ReplayExtra::Twists(List(twists.clone()))),
            asked.as_ref().map(|asked| ReplayExtra::Asked { inputs: asked.text().into() }),
            (!edits.is_empty()).then(|| ReplayExtra::Edits(edits.iter().map(timed).collect())),
            (!labels.is_empty()).then(|| ReplayExtra::Labels(List(labels.clone()))),
            (!revisions.is_empty()).then(|| ReplayExtra::Revisions(List(revisions.clone()))),
        ];
        let body = ReplayV1 {
            rules: replay.rules().clone(),
            seed: replay.seed(),
            start,
            ticks: replay.ticks(),
            checksum: format!("{checksum:016x}"),
            inputs: log.text().into(),
        };
        let parts = parts.into_iter().flatten().map(ReplayExtra::Start);
        Self { body, extras: parts.chain(extras.into_iter().flatten()).collect() }
    }
}

impl Stored<ReplayV1<'_>> {
    fn load(self) -> Result<Replay, ReplayError> {
        let ReplayV1 { rules, seed, start, ticks, checksum, inputs } = self.body;
        let checksum = u64::from_str_radix(&checksum, 16).map_err(|_| ReplayError::Checksum)?;
        let (mut script, mut parts, mut asked) = (Script::default(), Vec::new(), None);
        for extra in self.extras {
            match extra {
                ReplayExtra::Start(part) => parts.push(part),
                ReplayExtra::Holds => {}
                ReplayExtra::Twists(twists) => script.twists = twists.0,
                ReplayExtra::Asked { inputs } => asked = Some(inputs),
                ReplayExtra::Edits(edits) => script.edits = load_edits(edits.0, ticks)?,
                ReplayExtra::Labels(labels) => script.labels = labels.0,
                ReplayExtra::Revisions(revisions) => script.revisions = revisions.0,
            }
        }
        let start = match start {
            Some(state) => state.load(parts, rules, seed)?.try_into()?,
            None => World::new(rules, seed),
        };
        let added = script.edits.iter().filter(|(_, edit)| matches!(edit, Edit::AddSnake { .. }));
        let width = MAX_SNAKES.min(start.snake_count() + added.count());
        // A twist may end the game on an input that is then never played.
        script.asked = asked.map(|text| load_log(text.into(), width, ticks, 1)).transpose()?;
        Ok(Replay { log: load_log(inputs, width, ticks, 0)?, start, script, checksum })
    }
}

fn load_log(
    text: Cow<'_, str>,
    width: usize,
    claimed: u64,
    spare: u64,
) -> Result<InputLog, ReplayError> {
    let found =
        InputLog::count_ticks(&text, width).map_err(|index| ReplayError::Inputs(index + 1))?;
    if !(claimed..=claimed + spare).contains(&found) {
        return Err(ReplayError::TickCount { claimed, found });
    }
    Ok(InputLog::checked(text.into_owned(), width, found))
}

fn load_edits(edits: Vec<TimedEdit>, ticks: u64) -> Result<Vec<(Moment, Edit)>, ReplayError> {
    let mut last = Moment { ticks_played: 0, leads_next: false };
    let load = |(timed, number)| {
        let (ticks_played, leads_next, edit) = match timed {
            TimedEdit::After(tick, edit) => (tick, false, edit),
            TimedEdit::Before(tick, edit) => (tick.wrapping_sub(1), true, edit),
        };
        let before = core::mem::replace(&mut last, Moment { ticks_played, leads_next });
        if before <= last && ticks_played <= ticks {
            Ok((last, edit))
        } else {
            Err(ReplayError::EditOrder(number))
        }
    };
    edits.into_iter().zip(1..).map(load).collect()
}
