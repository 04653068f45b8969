use alloc::{vec, vec::Vec};

use super::buffers::Buffers;

/// A set of [`Buffers`] that a batch has sized. Each has an entry, or a run of them, for each agent.
///
/// [`Batch::outputs`](super::Batch::outputs) makes one.
#[derive(Clone, Debug, PartialEq)]
pub struct Outputs {
    observations: Vec<u8>,
    masks: Vec<bool>,
    rewards: Vec<f32>,
    terminated: Vec<bool>,
    truncated: Vec<bool>,
    alive: Vec<bool>,
    observation_len: usize,
    mask_len: usize,
}

impl Outputs {
    pub(super) fn new(agents: usize, observation_len: usize, mask_len: usize) -> Self {
        Self {
            observations: vec![0; agents * observation_len],
            masks: vec![false; agents * mask_len],
            rewards: vec![0.0; agents],
            terminated: vec![false; agents],
            truncated: vec![false; agents],
            alive: vec![false; agents],
            observation_len,
            mask_len,
        }
    }

    /// Lends them all, for a step or a refresh to fill.
    pub fn buffers(&mut self) -> Buffers<'_> {
        let Self { observations, masks, rewards, terminated, truncated, alive, .. } = self;
        Buffers::new(observations, masks, rewards, terminated, truncated, alive)
    }

    /// Every agent's observation, end to end.
    pub fn observations(&self) -> &[u8] {
        &self.observations
    }

    /// One agent's observation. Like indexing a slice, it panics if there is no such agent.
    pub fn observation(&self, agent: usize) -> &[u8] {
        &self.observations[agent * self.observation_len..][..self.observation_len]
    }

    /// Every agent's mask, end to end.
    pub fn masks(&self) -> &[bool] {
        &self.masks
    }

    /// Whether one agent's mask allows each of [`Action::CHOICES`](super::Action::CHOICES). Like
    /// indexing a slice, it panics if there is no such agent.
    pub fn mask(&self, agent: usize) -> &[bool] {
        &self.masks[agent * self.mask_len..][..self.mask_len]
    }

    /// What each agent earned on the last step.
    pub fn rewards(&self) -> &[f32] {
        &self.rewards
    }

    /// Whether the last step left each agent dead, or its game ended.
    pub fn terminated(&self) -> &[bool] {
        &self.terminated
    }

    /// Whether each agent lived when its episode was cut off.
    pub fn truncated(&self) -> &[bool] {
        &self.truncated
    }

    /// Whether each agent lives in the position that its observation shows. After a restart, that
    /// is the new episode's.
    pub fn alive(&self) -> &[bool] {
        &self.alive
    }
}
