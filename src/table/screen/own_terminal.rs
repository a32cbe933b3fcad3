//! Borrowing the process's terminal, and giving it back however the program ends or stops.

use std::io;
use std::sync::Once;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;
use std::{panic, thread};

use anyhow::{Context as _, Result};
use ratatui::backend::{Backend, CrosstermBackend};
use ratatui::buffer::Cell;
use ratatui::crossterm::event::{self, DisableBracketedPaste, EnableBracketedPaste};
use ratatui::crossterm::event::{DisableMouseCapture, EnableMouseCapture};
use ratatui::crossterm::style::Print;
use ratatui::crossterm::terminal::{self, Clear, ClearType, SetTitle};
use ratatui::crossterm::terminal::{EnterAlternateScreen, LeaveAlternateScreen};
use ratatui::crossterm::{cursor, execute};
use ratatui::layout::Position;

use super::event::paste_in;
use super::terminal::{Device, POP_TITLE, PUSH_TITLE, UNUSABLE};

/// Set when the program goes on after a stop, during which the shell had the screen.
static WAS_STOPPED: AtomicBool = AtomicBool::new(false);
static LEAVES_ENDING_TO_CALLER: AtomicBool = AtomicBool::new(false);

pub struct OwnTerminal(());

impl OwnTerminal {
    pub fn borrow() -> Result<Self> {
        static GUARDS: Once = Once::new();
        let mut guarded = Ok(());
        GUARDS.call_once(|| guarded = guard());
        // `--color` outranks NO_COLOR, which crossterm would otherwise read for itself.
        ratatui::crossterm::style::force_color_output(true);
        let terminal = Self(());
        guarded.and_then(|()| borrow()).context(UNUSABLE)?;
        Ok(terminal)
    }
}

/// From now on the caller hears of a hang-up, an interrupt or a request to end, and acts on it.
pub fn leave_ending_to_caller() {
    LEAVES_ENDING_TO_CALLER.store(true, Ordering::Relaxed);
}

fn guard() -> io::Result<()> {
    // The message of a panic would be lost with the second screen.
    let (report, owner) = (panic::take_hook(), thread::current().id());
    panic::set_hook(Box::new(move |info| {
        if thread::current().id() == owner {
            give_back();
        }
        report(info);
    }));
    #[cfg(unix)]
    watch_signals()?;
    Ok(())
}

impl Device for OwnTerminal {
    fn size(&self) -> Option<(u16, u16)> {
        terminal_size::terminal_size().map(|(width, height)| (width.0, height.0))
    }

    fn was_overwritten(&mut self) -> bool {
        WAS_STOPPED.swap(false, Ordering::Relaxed)
    }

    fn clear(&mut self) -> io::Result<()> {
        execute!(io::stdout(), Clear(ClearType::All))
    }

    fn paint(&mut self, cells: &[(u16, u16, &Cell)], caret: Option<Position>) -> io::Result<()> {
        let mut backend = CrosstermBackend::new(io::stdout().lock());
        backend.hide_cursor()?;
        backend.draw(cells.iter().copied())?;
        if let Some(caret) = caret {
            backend.set_cursor_position(caret)?;
            backend.show_cursor()?;
        }
        Backend::flush(&mut backend)
    }

    fn capture_mouse(&mut self, captures: bool) -> io::Result<()> {
        if captures {
            execute!(io::stdout(), EnableMouseCapture)
        } else {
            execute!(io::stdout(), DisableMouseCapture)
        }
    }

    fn set_title(&mut self, title: &str) -> io::Result<()> {
        execute!(io::stdout(), SetTitle(title))
    }

    fn ring(&mut self) -> io::Result<()> {
        execute!(io::stdout(), Print('\x07'))
    }

    fn read(&mut self, wait: Duration) -> io::Result<Vec<event::Event>> {
        if event::poll(wait)? {
            read_all()
        } else {
            Ok(Vec::new())
        }
    }
}

impl Drop for OwnTerminal {
    fn drop(&mut self) {
        give_back();
    }
}

fn read_all() -> io::Result<Vec<event::Event>> {
    let mut events = vec![event::read()?];
    // Other systems mark a paste themselves.
    if cfg!(windows) {
        while event::poll(Duration::ZERO)? {
            events.push(event::read()?);
        }
    }
    Ok(paste_in(&events).map_or(events, |text| vec![event::Event::Paste(text)]))
}

fn borrow() -> io::Result<()> {
    terminal::enable_raw_mode()?;
    execute!(
        io::stdout(),
        EnterAlternateScreen,
        Print(PUSH_TITLE),
        Clear(ClearType::All),
        EnableMouseCapture,
        EnableBracketedPaste
    )
}

/// Says whether the terminal was borrowed. Errors are passed over, since a terminal that fails here is gone.
pub fn give_back() -> bool {
    if terminal::is_raw_mode_enabled().is_ok_and(|is_raw| !is_raw) {
        return false;
    }
    // A terminal without a second screen would keep the last hand in view.
    let _ = execute!(
        io::stdout(),
        DisableBracketedPaste,
        DisableMouseCapture,
        Print(POP_TITLE),
        Clear(ClearType::All),
        LeaveAlternateScreen,
        cursor::Show
    );
    let _ = terminal::disable_raw_mode();
    true
}

/// Threads do this, since the main one may be waiting for a lock or on a terminal that hung up.
/// A save that is cut short leaves the game whole.
#[cfg(unix)]
fn watch_signals() -> io::Result<()> {
    use rustix::event::{PollFd, PollFlags, poll};
    use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP};
    use signal_hook::low_level::{emulate_default_handler, raise};

    let mut signals =
        signal_hook::iterator::Signals::new([SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP])?;
    thread::spawn(move || {
        for signal in signals.forever() {
            let is_ending = [SIGHUP, SIGINT, SIGTERM].contains(&signal);
            if is_ending && LEAVES_ENDING_TO_CALLER.load(Ordering::Relaxed) {
                continue;
            }
            // Held meanwhile, so that nothing more is drawn.
            let _stdout = io::stdout().lock();
            let was_borrowed = give_back();
            // Only a stop returns from this.
            let _ = emulate_default_handler(signal);
            WAS_STOPPED.store(was_borrowed && borrow().is_ok(), Ordering::Relaxed);
        }
    });
    // Only a controlling terminal sends SIGHUP when it goes. On any other, crossterm reads for ever.
    thread::spawn(|| {
        let stdin = io::stdin();
        let mut watched = [PollFd::new(&stdin, PollFlags::empty())];
        let _ = rustix::io::retry_on_intr(|| poll(&mut watched, None));
        if watched[0]
            .revents()
            .intersects(PollFlags::HUP | PollFlags::ERR)
        {
            let _ = raise(SIGHUP);
        }
    });
    Ok(())
}
