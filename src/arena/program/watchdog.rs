//! Ends child processes, with all that they started: when they are late, when they have exited, when
//! they are dropped, and when we are told to stop.
//!
//! One thread watches all the deadlines. An answer then costs a plain write and a plain read, and
//! a late one is cut short by the death of the process at the other end.

use std::collections::BTreeMap;
use std::process::{ChildStdin, ChildStdout, Command, Stdio};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Duration;
use std::{io, thread};

use process_wrap::std::{ChildWrapper, CommandWrap};

const LOOK_EVERY: Duration = Duration::from_millis(20);

static WATCHDOG: Mutex<Watchdog> = Mutex::new(Watchdog {
    is_watching: false,
    children: BTreeMap::new(),
    started: 0,
});

struct Watchdog {
    is_watching: bool,
    children: BTreeMap<u64, Ward>,
    started: u64,
}

struct Ward {
    /// `None` once it was waited for, since its id may then pass to a stranger.
    child: Option<Box<dyn ChildWrapper>>,
    deadline: Deadline,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Deadline {
    Stopped,
    /// It is counted down at each look, so no time passes while this process is stopped.
    In(Duration),
    RanOut,
}

impl Ward {
    fn kill(&mut self) {
        if let Some(child) = &mut self.child {
            // It fails only for a child that is gone already.
            let _ = child.start_kill();
        }
    }

    fn look(&mut self) {
        let Deadline::In(left) = self.deadline else {
            return;
        };
        // What it started may hold its output open, and would make it seem silent.
        if let Some(Ok(Some(_))) = self.child.as_mut().map(|child| child.try_wait()) {
            self.kill();
            self.child = None;
        }
        self.deadline = left
            .checked_sub(LOOK_EVERY)
            .map_or(Deadline::RanOut, Deadline::In);
        if self.deadline == Deadline::RanOut {
            self.kill();
        }
    }
}

fn watchdog() -> MutexGuard<'static, Watchdog> {
    WATCHDOG.lock().unwrap_or_else(PoisonError::into_inner)
}

/// A child that is killed, with all that it started, when this is dropped.
pub struct WatchedChild(u64);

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
        watchdog.started += 1;
        let id = watchdog.started;
        let ward = Ward {
            child: Some(child),
            deadline: Deadline::Stopped,
        };
        watchdog.children.insert(id, ward);
        Ok((Self(id), input, output))
    }

    /// Runs `talk`, and kills the child if that takes longer than `limit`. The result is then `None`.
    pub fn within<T>(&self, limit: Duration, talk: impl FnOnce() -> T) -> Option<T> {
        self.swap_clock(Deadline::In(limit));
        let result = talk();
        let clock = self.swap_clock(Deadline::Stopped);
        (clock != Deadline::RanOut).then_some(result)
    }

    fn swap_clock(&self, new: Deadline) -> Deadline {
        let mut watchdog = watchdog();
        let ward = watchdog
            .children
            .get_mut(&self.0)
            .expect("a child is kept until it is dropped");
        std::mem::replace(&mut ward.deadline, new)
    }
}

impl Drop for WatchedChild {
    fn drop(&mut self) {
        let mut watchdog = watchdog();
        let Some(mut ward) = watchdog.children.remove(&self.0) else {
            return;
        };
        ward.kill();
        drop(watchdog);
        if let Some(mut child) = ward.child {
            let _ = child.wait();
        }
    }
}

fn watch_deadlines() {
    loop {
        thread::sleep(LOOK_EVERY);
        watchdog().children.values_mut().for_each(Ward::look);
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
            watchdog.children.values_mut().for_each(Ward::kill);
            let _ = signal_hook::low_level::emulate_default_handler(signal);
        }
    })?;
    Ok(())
}
