//! From cues to samples. Nothing here knows of a sound device.

mod mixer;
mod tunes;

pub(crate) use mixer::Mixer;
pub(crate) use tunes::{SAMPLE_RATE, samples};
