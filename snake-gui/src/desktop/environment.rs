//! Steers minifb round two of its faults on Linux, which it has no options for.

use std::{env, fs};

/// Does nothing unless this is known to be the only thread.
pub(crate) fn prepare() {
    let is_alone = cfg!(target_os = "linux")
        && fs::read_dir("/proc/self/task").is_ok_and(|threads| threads.count() == 1);
    if !is_alone {
        return;
    }
    let is_gnome = env::var("XDG_CURRENT_DESKTOP").is_ok_and(|desktop| desktop.contains("GNOME"));
    // SAFETY: there is no other thread to use the environment, and only this one could start one.
    unsafe {
        // It crashes on an input method that is not running, and one that runs would take WASD.
        env::set_var("XMODIFIERS", "@im=none");
        // Under GNOME its Wayland window has no title bar, but its X11 window has.
        if is_gnome && env::var_os("DISPLAY").is_some() {
            env::remove_var("WAYLAND_DISPLAY");
        }
    }
}

#[cfg(test)]
mod tests {
    use std::{sync::mpsc, thread};

    use super::*;

    #[test]
    fn the_environment_is_left_alone_beside_another_thread() {
        let (before, (done, waiting)) = (env::var_os("XMODIFIERS"), mpsc::channel::<()>());
        let other = thread::spawn(move || waiting.recv());
        prepare();
        done.send(()).unwrap();
        other.join().unwrap().unwrap();
        assert_eq!(env::var_os("XMODIFIERS"), before);
    }
}
