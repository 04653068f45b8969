use crate::bot::Bots;
use crate::twist::Twists;

/// What a program adds to a frontend. It comes from `&twists`, from `&bots`, or from `(&twists, &bots)`.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Additions {
    /// Its own twists.
    pub twists: Twists,
    /// Its own bots.
    pub bots: Bots,
}

impl From<(&Twists, &Bots)> for Additions {
    fn from((twists, bots): (&Twists, &Bots)) -> Self {
        Self { twists: twists.clone(), bots: bots.clone() }
    }
}

impl From<&Twists> for Additions {
    fn from(twists: &Twists) -> Self {
        (twists, &Bots::new()).into()
    }
}

impl From<&Bots> for Additions {
    fn from(bots: &Bots) -> Self {
        (&Twists::new(), bots).into()
    }
}
