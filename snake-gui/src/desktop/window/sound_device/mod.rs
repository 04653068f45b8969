//! miniaudio, fed with the samples of each cue.

mod mixer;

use std::error::Error;
use std::sync::mpsc::Receiver;
use std::sync::{Arc, Mutex, PoisonError};
use std::time::{Duration, Instant};

use maudio::audio::sample_rate::SampleRate;
use maudio::backend::Backend;
use maudio::context::ContextBuilder;
use maudio::device::DeviceOps;
use maudio::device::device_builder::{DeviceBuilder, DeviceBuilderOps};
use snake_core::app::Cue;

use crate::sound;
use mixer::Mixer;

/// JACK prints when it has no server, and the null backend would only burn time.
const BACKENDS: [Backend; 5] =
    [Backend::Wasapi, Backend::DSound, Backend::CoreAudio, Backend::PulseAudio, Backend::Alsa];
/// A running device keeps the machine awake, but one that has just started may swallow a sound.
const REST_AFTER: Duration = Duration::from_secs(30);
/// Opening a device that is not there takes a while, so it is not tried for every cue.
const RETRY_AFTER: Duration = Duration::from_secs(2);

type Sound = (Cue, f32);

/// Plays each cue at its volume, until there can be no more.
pub(super) fn play(cues: &Receiver<Sound>) {
    #[cfg(target_os = "linux")]
    silence_alsa();
    keep_trying(cues, RETRY_AFTER, |first| play_on_device(first, cues));
}

/// Calls `play` again with a later cue whenever it fails, since a device may come or come back.
fn keep_trying<E>(
    cues: &Receiver<Sound>,
    pause: Duration,
    mut play: impl FnMut(Option<Sound>) -> Result<(), E>,
) {
    let mut first = None;
    while play(first).is_err() {
        let failed = Instant::now();
        // The cues that came in the meantime are stale.
        first = cues.iter().find(|_| failed.elapsed() >= pause);
        if first.is_none() {
            return;
        }
    }
}

/// Opens a device, and plays `first` and then the other cues for as long as it works.
fn play_on_device(mut first: Option<Sound>, cues: &Receiver<Sound>) -> Result<(), Box<dyn Error>> {
    let mixer = Arc::new(Mutex::new(Mixer::default()));
    let source = Arc::clone(&mixer);
    let context = ContextBuilder::new().preferred_backends(BACKENDS).build()?;
    let mut device = DeviceBuilder::playback()
        .f32()
        .context(&context)
        .playback_channels(1)
        .sample_rate(SampleRate::try_from(sound::SAMPLE_RATE)?)
        .with_callback(move |_, out| {
            source.lock().unwrap_or_else(PoisonError::into_inner).fill(out)
        })?;
    while let Some(first) = first.take().or_else(|| cues.recv().ok()) {
        device.device_start()?;
        let later = std::iter::from_fn(|| cues.recv_timeout(REST_AFTER).ok());
        for (cue, volume) in [first].into_iter().chain(later) {
            if !device.is_started() {
                return Err("the device has stopped".into());
            }
            let samples = sound::samples(cue, volume);
            mixer.lock().unwrap_or_else(PoisonError::into_inner).add(samples);
        }
        device.device_stop()?;
    }
    Ok(())
}

/// ALSA prints several lines for each device that it does not find.
#[cfg(target_os = "linux")]
fn silence_alsa() {
    extern "C" fn ignore() {}
    type SetHandler = unsafe extern "C" fn(extern "C" fn()) -> std::ffi::c_int;
    // SAFETY: this is the library that miniaudio loads next. In C's calling convention a function
    // may leave its arguments unread, and the library stays loaded so that it keeps the handler.
    unsafe {
        let Ok(alsa) = libloading::Library::new("libasound.so.2") else { return };
        if let Ok(set_handler) = alsa.get::<SetHandler>(b"snd_lib_error_set_handler") {
            set_handler(ignore);
        }
        std::mem::forget(alsa);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_device_that_fails_is_tried_again_with_the_next_cue() {
        let ((sender, cues), mut tries) = (std::sync::mpsc::channel(), Vec::new());
        for cue in [Cue::Meal, Cue::Death, Cue::Record] {
            sender.send((cue, 1.0)).unwrap();
        }
        keep_trying(&cues, Duration::ZERO, |first| {
            tries.push(first.map(|(cue, _)| cue));
            if tries.len() < 3 { Err(()) } else { Ok(()) }
        });
        assert_eq!(tries, [None, Some(Cue::Meal), Some(Cue::Death)]);
    }
}
