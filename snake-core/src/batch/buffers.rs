/// The caller's buffers, which a step fills.
///
/// Each has one entry, or one run of entries, for each agent. Agent `w * seats + s` is the `s`th
/// of [`Batch::seats`](super::Batch::seats) in world `w`.
///
/// [`Outputs`](super::Outputs) makes and names a set of them for you.
#[derive(Debug)]
pub struct Buffers<'a> {
    pub(super) observations: &'a mut [u8],
    pub(super) masks: &'a mut [bool],
    pub(super) rewards: &'a mut [f32],
    pub(super) terminated: &'a mut [bool],
    pub(super) truncated: &'a mut [bool],
    pub(super) alive: &'a mut [bool],
}

impl<'a> Buffers<'a> {
    /// Borrows the buffers for one step.
    ///
    /// | Buffer | For each agent |
    /// |---|---|
    /// | `observations` | [`observation_len`](super::Batch::observation_len) bytes, as its [`View`](super::View) lays them out |
    /// | `masks` | for each of [`Action::CHOICES`](super::Action::CHOICES), whether the [`Mask`](super::Mask) allows it |
    /// | `rewards` | the sum of this step's [`Rewards`](super::Rewards) |
    /// | `terminated` | whether it is dead or its game has ended |
    /// | `truncated` | whether it lives, but its episode was cut off |
    /// | `alive` | whether it lives in the position that its observation shows |
    ///
    /// Once every agent of a world is terminated or truncated, that world has restarted, and its
    /// observations and masks show the new episode. [`AutoReset`](super::AutoReset) has other ways.
    pub fn new(
        observations: &'a mut [u8],
        masks: &'a mut [bool],
        rewards: &'a mut [f32],
        terminated: &'a mut [bool],
        truncated: &'a mut [bool],
        alive: &'a mut [bool],
    ) -> Self {
        Self { observations, masks, rewards, terminated, truncated, alive }
    }

    /// The buffers of the first `agents` agents, and those of the rest.
    #[cfg(feature = "rayon")]
    pub(super) fn split_at(
        self,
        agents: usize,
        observation_len: usize,
        mask_len: usize,
    ) -> (Self, Self) {
        let observations = self.observations.split_at_mut(agents * observation_len);
        let masks = self.masks.split_at_mut(agents * mask_len);
        let rewards = self.rewards.split_at_mut(agents);
        let terminated = self.terminated.split_at_mut(agents);
        let truncated = self.truncated.split_at_mut(agents);
        let alive = self.alive.split_at_mut(agents);
        (
            Self::new(observations.0, masks.0, rewards.0, terminated.0, truncated.0, alive.0),
            Self::new(observations.1, masks.1, rewards.1, terminated.1, truncated.1, alive.1),
        )
    }
}

/// A slice of the wrong length. Nothing was stepped or written.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("`{buffer}` has length {found}, but this batch needs {expected}")]
pub struct LengthError {
    buffer: &'static str,
    found: usize,
    expected: usize,
}

impl LengthError {
    /// The length that the slice must have.
    pub fn expected(&self) -> usize {
        self.expected
    }

    pub(super) fn check<T>(buffer: &'static str, slice: &[T], expected: usize) -> Result<(), Self> {
        if slice.len() == expected {
            Ok(())
        } else {
            Err(Self { buffer, found: slice.len(), expected })
        }
    }
}
