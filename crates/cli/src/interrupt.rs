//! Hears of a wish to stop, so that a command can clean up first.

use std::sync::Arc;
use std::sync::atomic::AtomicBool;

use signal_hook::consts::signal;

use crate::failure::{Failure, Result};

/// What a shell reports for a command that Ctrl-C ended.
pub(crate) const STATUS: u8 = 130;

/// From now on, Ctrl-C and its like set the flag and do not end the process.
pub(crate) fn catch(flag: &Arc<AtomicBool>) -> Result<()> {
    #[cfg(unix)]
    let others =
        [signal::SIGQUIT].into_iter().chain((!ignores_hangups()).then_some(signal::SIGHUP));
    #[cfg(windows)]
    let others = [signal::SIGBREAK];
    for signal in [signal::SIGINT, signal::SIGTERM].into_iter().chain(others) {
        signal_hook::flag::register(signal, Arc::clone(flag)).map_err(Failure::new)?;
    }
    Ok(())
}

/// Whether we run under `nohup`. Asking the system takes `unsafe`, but a child inherits the answer.
#[cfg(unix)]
fn ignores_hangups() -> bool {
    let survivor = std::process::Command::new("/bin/sh").args(["-c", "kill -HUP $$"]).output();
    survivor.is_ok_and(|output| output.status.success())
}
