use snake_core::Position;

/// What a mouse or a finger has done. Positions are pixels of the last picture.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Pointer {
    /// The mouse is here.
    MouseAt(Position),
    /// Its main button went down here.
    MouseDown(Position),
    /// That button came up.
    MouseUp,
    /// The mouse has left, or the player has turned to the keys.
    MouseGone,
    /// The wheel turned up by a notch.
    WheelUp,
    /// The wheel turned down by a notch.
    WheelDown,
    /// A finger came down here.
    FingerDown(Finger, Position),
    /// It has moved here.
    FingerAt(Finger, Position),
    /// It was lifted.
    FingerUp(Finger),
    /// The system has taken it for a gesture of its own.
    FingerLost(Finger),
}

/// Tells apart the fingers that are down at once. Any number will do.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Finger(pub u64);
