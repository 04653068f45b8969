//! The real window: events in, pictures out.

mod keyboard;
mod mouse;
#[cfg_attr(windows, path = "windows.rs")]
#[cfg_attr(target_os = "macos", path = "macos.rs")]
#[cfg_attr(not(any(windows, target_os = "macos")), path = "linux.rs")]
mod platform;
mod play;
mod repeater;
#[cfg(all(
    any(target_arch = "x86_64", target_arch = "aarch64"),
    any(target_env = "msvc", target_env = "gnu", target_os = "macos"),
    not(target_abi = "llvm")
))]
mod sound_device;
mod speaker;
mod surface;
mod trimmings;

pub(crate) use play::run;
