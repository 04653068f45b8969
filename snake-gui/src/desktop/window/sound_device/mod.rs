//! miniaudio, fed with the samples of each cue.

mod mixer;

use std::sync::mpsc::Receiver;
use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

use maudio::MaResult;
use maudio::audio::sample_rate::SampleRate;
use maudio::backend::Backend;
use maudio::context::ContextBuilder;
use maudio::device::device_builder::{DeviceBuilder, DeviceBuilderOps};
use snake_core::app::Cue;

use crate::sound;
use mixer::Mixer;

/// JACK prints when it has no server, and the null backend would only burn time.
const BACKENDS: [Backend; 5] =
    [Backend::Wasapi, Backend::DSound, Backend::CoreAudio, Backend::PulseAudio, Backend::Alsa];
/// A running device keeps the machine awake, but one that has just started may swallow a sound.
const REST_AFTER: Duration = Duration::from_secs(30);

/// Plays each cue at its volume, until there can be no more.
pub(super) fn play(cues: &Receiver<(Cue, f32)>) -> MaResult<()> {
    #[cfg(target_os = "linux")]
    silence_alsa();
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
    while let Ok(first) = cues.recv() {
        device.device_start()?;
        let later = std::iter::from_fn(|| cues.recv_timeout(REST_AFTER).ok());
        for (cue, volume) in [first].into_iter().chain(later) {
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
