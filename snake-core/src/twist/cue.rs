/// Something that deserves a sound. A twist may ask for any, and the game layer passes them on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "snake_case")
)]
pub enum Cue {
    /// A player has eaten ordinary food.
    Meal,
    /// A player has caught an extra that pays points.
    Bonus,
    /// A player has taken an extra that does something else.
    PowerUp,
    /// A player has lost points or length.
    Harm,
    /// A player has died.
    Death,
    /// Something has appeared.
    Appear,
    /// Play works differently from now on.
    Change,
    /// A countdown shows another number.
    Countdown,
    /// A countdown has run out.
    Go,
    /// A player has cleared a stage, or won a game or a round.
    Victory,
    /// A result heads its table.
    Record,
}
