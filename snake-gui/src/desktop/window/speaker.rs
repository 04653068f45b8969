//! The sound device. It has a thread of its own, so that a slow or missing one never holds the game up.

use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;
use std::time::Duration;

use snake_core::app::{App, Cue};

/// How long the end of the program waits for the device to close.
const PATIENCE: Duration = Duration::from_millis(300);

pub(super) struct Speaker {
    cues: Sender<(Cue, f32)>,
    /// Nothing is sent here. It disconnects when the thread ends.
    ended: Receiver<()>,
}

impl Speaker {
    pub(super) fn open() -> Self {
        let ((cues, heard), (running, ended)) = (mpsc::channel(), mpsc::channel());
        thread::spawn(move || {
            // A game without sound is no error.
            cfg_select! {
                all(any(target_arch = "x86_64", target_arch = "aarch64"), any(target_env = "msvc", target_env = "gnu", target_os = "macos"), not(target_abi = "llvm")) => {
                    super::sound_device::play(&heard);
                }
                _ => drop(heard),
            }
            drop(running);
        });
        Self { cues, ended }
    }

    pub(super) fn play_cues(&self, app: &mut App) {
        while let Some(cue) = app.take_cue() {
            let _ = self.cues.send((cue, app.volume()));
        }
    }

    pub(super) fn close(self) {
        drop(self.cues);
        let _ = self.ended.recv_timeout(PATIENCE);
    }
}
