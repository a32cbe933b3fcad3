//! Borrowing the process's terminal, and giving it back however the program ends or stops.

use std::collections::VecDeque;
use std::io;
use std::panic;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use anyhow::{Context as _, Result};
use ratatui::backend::{Backend, CrosstermBackend};
use ratatui::buffer::Buffer;
use ratatui::crossterm::event::{self, DisableBracketedPaste, EnableBracketedPaste};
use ratatui::crossterm::event::{DisableMouseCapture, EnableMouseCapture};
use ratatui::crossterm::style::Print;
use ratatui::crossterm::terminal::{self, Clear, ClearType, SetTitle};
use ratatui::crossterm::terminal::{EnterAlternateScreen, LeaveAlternateScreen};
use ratatui::crossterm::{cursor, execute};
use ratatui::layout::Rect;
use ratatui::style::Color;

use super::draw::Hotspots;
use super::event::{UserEvent, paste_in};

const UNUSABLE: &str = "Cannot use the terminal";
/// For a terminal that reports no size, as a serial line does.
const USUAL_SIZE: Rect = Rect::new(0, 0, 80, 24);

/// xterm's stack of window titles, which most terminals have and the others pass over.
const PUSH_TITLE: &str = "\x1b[22;0t";
const POP_TITLE: &str = "\x1b[23;0t";

pub struct Terminal {
    title: Option<String>,
    is_colored: bool,
    /// What is on the screen, and what can be clicked in it.
    shown: Buffer,
    hotspots: Hotspots,
    /// Set when the program goes on after a stop, during which the shell had the screen.
    was_stopped: Arc<AtomicBool>,
    unread: VecDeque<event::Event>,
}

impl Terminal {
    pub fn enter(is_colored: bool) -> Result<Self> {
        let terminal = Self {
            is_colored,
            title: None,
            shown: Buffer::default(),
            hotspots: Hotspots::default(),
            was_stopped: Arc::default(),
            unread: VecDeque::new(),
        };
        // A release build aborts at a panic, and drops nothing.
        let report = panic::take_hook();
        panic::set_hook(Box::new(move |info| {
            give_back();
            report(info);
        }));
        #[cfg(unix)]
        watch_signals(Arc::clone(&terminal.was_stopped)).context(UNUSABLE)?;
        // `--color` outranks NO_COLOR, which crossterm would otherwise read for itself.
        ratatui::crossterm::style::force_color_output(true);
        borrow().context(UNUSABLE)?;
        Ok(terminal)
    }

    pub fn show(&mut self, draw: impl FnOnce(&mut Buffer) -> Hotspots) -> Result<()> {
        let size = terminal_size::terminal_size();
        let mut picture = Buffer::empty(size.map_or(USUAL_SIZE, |(width, height)| {
            Rect::new(0, 0, width.0, height.0)
        }));
        let hotspots = draw(&mut picture);
        if !self.is_colored {
            for cell in &mut picture.content {
                cell.set_fg(Color::Reset).set_bg(Color::Reset);
            }
        }
        self.write_changes(&picture, &hotspots).context(UNUSABLE)?;
        (self.shown, self.hotspots) = (picture, hotspots);
        Ok(())
    }

    /// Reaches someone who is looking at another window.
    pub fn signal(&mut self, title: Option<&str>, rings: bool) -> Result<()> {
        if let Some(title) = title.filter(|_| title != self.title.as_deref()) {
            execute!(io::stdout(), SetTitle(title)).context(UNUSABLE)?;
            self.title = Some(title.to_owned());
        }
        if rings {
            execute!(io::stdout(), Print('\x07')).context(UNUSABLE)?;
        }
        Ok(())
    }

    /// Writes nothing at all if nothing has changed, so that an idle table keeps quiet.
    fn write_changes(&mut self, picture: &Buffer, hotspots: &Hotspots) -> io::Result<()> {
        let mut backend = CrosstermBackend::new(io::stdout().lock());
        if self.was_stopped.swap(false, Ordering::Relaxed) || picture.area != self.shown.area {
            backend.clear()?;
            self.shown = Buffer::empty(picture.area);
        }
        if *picture == self.shown && hotspots.caret == self.hotspots.caret {
            return Ok(());
        }
        backend.hide_cursor()?;
        backend.draw(self.shown.diff(picture).into_iter())?;
        // An input method composes where the terminal's own cursor is.
        if let Some(caret) = hotspots.caret {
            backend.set_cursor_position(caret)?;
            backend.show_cursor()?;
        }
        Backend::flush(&mut backend)
    }

    /// What the user does next, or a tick if they do nothing for so long.
    pub fn next_event(&mut self, wait: Duration) -> Result<UserEvent> {
        let deadline = Instant::now() + wait;
        loop {
            while let Some(raw) = self.unread.pop_front() {
                if let Some(event) = UserEvent::read(raw, &self.hotspots) {
                    return Ok(event);
                }
            }
            let left = deadline.saturating_duration_since(Instant::now());
            if left.is_zero() || !event::poll(left).context(UNUSABLE)? {
                return Ok(UserEvent::Tick);
            }
            self.unread = read_all().context(UNUSABLE)?.into();
        }
    }
}

impl Drop for Terminal {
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
fn give_back() -> bool {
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
fn watch_signals(was_stopped: Arc<AtomicBool>) -> io::Result<()> {
    use rustix::event::{PollFd, PollFlags, poll};
    use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP};
    use signal_hook::low_level::{emulate_default_handler, raise};

    let mut signals =
        signal_hook::iterator::Signals::new([SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP])?;
    std::thread::spawn(move || {
        for signal in signals.forever() {
            // Held meanwhile, so that nothing more is drawn.
            let _stdout = io::stdout().lock();
            let was_borrowed = give_back();
            // Only a stop returns from this.
            let _ = emulate_default_handler(signal);
            was_stopped.store(was_borrowed && borrow().is_ok(), Ordering::Relaxed);
        }
    });
    // Only a controlling terminal sends SIGHUP when it goes. On any other, crossterm reads for ever.
    std::thread::spawn(|| {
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
