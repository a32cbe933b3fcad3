//! Ends child processes: when they are late, when they are dropped, and when we are told to stop.
//!
//! One thread watches all the deadlines. An answer then costs a plain write and a plain read, and
//! a late one is cut short by the death of the process at the other end.

use std::collections::BTreeMap;
use std::process::{ChildStdin, ChildStdout, Command, Stdio};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};
use std::{io, thread};

use process_wrap::std::{ChildWrapper, CommandWrap};

const LOOK_EVERY: Duration = Duration::from_millis(20);

static WATCHDOG: Mutex<Watchdog> = Mutex::new(Watchdog {
    is_watching: false,
    children: BTreeMap::new(),
});

struct Watchdog {
    is_watching: bool,
    /// By process id. None is waited for while it is here, so no id can have passed to a stranger.
    children: BTreeMap<u32, (Box<dyn ChildWrapper>, Deadline)>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Deadline {
    Stopped,
    Until(Instant),
    RanOut,
}

fn watchdog() -> MutexGuard<'static, Watchdog> {
    WATCHDOG.lock().unwrap_or_else(PoisonError::into_inner)
}

/// A child that is killed, with all that it started, when this is dropped.
pub struct WatchedChild(u32);

impl WatchedChild {
    pub fn spawn(mut command: Command) -> io::Result<(Self, ChildStdin, ChildStdout)> {
        let mut watchdog = watchdog();
        if !watchdog.is_watching {
            #[cfg(unix)]
            kill_all_at_a_signal()?;
            thread::Builder::new().spawn(watch_deadlines)?;
            watchdog.is_watching = true;
        }
        command.stdin(Stdio::piped()).stdout(Stdio::piped());
        // What a script or a launcher started would live on, and keep us waiting on its output.
        #[cfg(unix)]
        let group = process_wrap::std::ProcessGroup::leader();
        #[cfg(windows)]
        let group = process_wrap::std::JobObject;
        let mut child = CommandWrap::from(command).wrap(group).spawn()?;
        let input = child.stdin().take().expect("the input is piped");
        let output = child.stdout().take().expect("the output is piped");
        let id = child.id();
        watchdog.children.insert(id, (child, Deadline::Stopped));
        Ok((Self(id), input, output))
    }

    /// Runs `talk`, and kills the child if that takes longer than `limit`. The result is then `None`.
    pub fn within<T>(&self, limit: Duration, talk: impl FnOnce() -> T) -> Option<T> {
        self.swap_clock(Deadline::Until(Instant::now() + limit));
        let result = talk();
        let clock = self.swap_clock(Deadline::Stopped);
        (clock != Deadline::RanOut).then_some(result)
    }

    fn swap_clock(&self, new: Deadline) -> Deadline {
        let mut watchdog = watchdog();
        let (_, clock) = watchdog
            .children
            .get_mut(&self.0)
            .expect("a child is kept until it is dropped");
        std::mem::replace(clock, new)
    }
}

impl Drop for WatchedChild {
    fn drop(&mut self) {
        let mut watchdog = watchdog();
        if let Some((mut child, _)) = watchdog.children.remove(&self.0) {
            kill(&mut *child);
            drop(watchdog);
            let _ = child.wait();
        }
    }
}

/// It fails only for a child that is gone already.
fn kill(child: &mut dyn ChildWrapper) {
    let _ = child.start_kill();
}

fn watch_deadlines() {
    loop {
        thread::sleep(LOOK_EVERY);
        let now = Instant::now();
        for (child, clock) in watchdog().children.values_mut() {
            if matches!(*clock, Deadline::Until(deadline) if deadline < now) {
                kill(&mut **child);
                *clock = Deadline::RanOut;
            }
        }
    }
}

/// Ctrl-C does not reach a child in a process group of its own. SIGHUP is left alone, since
/// catching it would undo `nohup`.
#[cfg(unix)]
fn kill_all_at_a_signal() -> io::Result<()> {
    use signal_hook::consts::{SIGINT, SIGQUIT, SIGTERM};

    let mut signals = signal_hook::iterator::Signals::new([SIGINT, SIGQUIT, SIGTERM])?;
    thread::Builder::new().spawn(move || {
        if let Some(signal) = signals.forever().next() {
            // Held to the end, so that no child is started anew.
            let mut watchdog = watchdog();
            for (child, _) in watchdog.children.values_mut() {
                kill(&mut **child);
            }
            let _ = signal_hook::low_level::emulate_default_handler(signal);
        }
    })?;
    Ok(())
}
