//! Borrowing the terminal, and giving it back however the program ends.

use std::io::{self, Stdout};
use std::panic;
use std::time::Duration;

use anyhow::{Context as _, Result};
use ratatui::backend::CrosstermBackend;
use ratatui::buffer::Buffer;
use ratatui::crossterm::event::{self, DisableBracketedPaste, EnableBracketedPaste};
use ratatui::crossterm::event::{DisableMouseCapture, EnableMouseCapture};
use ratatui::crossterm::terminal::{self, Clear, ClearType};
use ratatui::crossterm::terminal::{EnterAlternateScreen, LeaveAlternateScreen};
use ratatui::crossterm::{cursor, execute};
use ratatui::style::Color;

use super::draw::Hotspots;
use super::event::UserEvent;

const UNUSABLE: &str = "Cannot use the terminal";

pub struct Terminal {
    screen: ratatui::Terminal<CrosstermBackend<Stdout>>,
    is_colored: bool,
    /// What can be clicked in the picture that is on the screen.
    pub hotspots: Hotspots,
}

impl Terminal {
    pub fn enter(is_colored: bool) -> Result<Self> {
        let terminal = Self {
            screen: ratatui::Terminal::new(CrosstermBackend::new(io::stdout()))
                .context(UNUSABLE)?,
            is_colored,
            hotspots: Hotspots::default(),
        };
        // A release build aborts at a panic, and drops nothing.
        let report = panic::take_hook();
        panic::set_hook(Box::new(move |info| {
            give_back();
            report(info);
        }));
        #[cfg(unix)]
        give_back_at_a_signal().context(UNUSABLE)?;
        // `--color` outranks NO_COLOR, which crossterm would otherwise read for itself.
        ratatui::crossterm::style::force_color_output(true);
        terminal::enable_raw_mode().context(UNUSABLE)?;
        execute!(
            io::stdout(),
            EnterAlternateScreen,
            Clear(ClearType::All),
            EnableMouseCapture,
            EnableBracketedPaste
        )
        .context(UNUSABLE)?;
        Ok(terminal)
    }

    pub fn show(&mut self, draw: impl FnOnce(&mut Buffer) -> Hotspots) -> Result<()> {
        let frame = self.screen.draw(|frame| {
            self.hotspots = draw(frame.buffer_mut());
            if !self.is_colored {
                for cell in &mut frame.buffer_mut().content {
                    cell.set_fg(Color::Reset).set_bg(Color::Reset);
                }
            }
        });
        frame.map(drop).context(UNUSABLE)
    }

    /// What the user does next, or a tick if they do nothing for so long.
    pub fn next_event(&self, patience: Duration) -> Result<UserEvent> {
        if !event::poll(patience).context(UNUSABLE)? {
            return Ok(UserEvent::Tick);
        }
        let raw = event::read().context(UNUSABLE)?;
        Ok(UserEvent::read(raw, &self.hotspots))
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        give_back();
    }
}

/// Errors are passed over, since a terminal that fails here is gone.
fn give_back() {
    if terminal::is_raw_mode_enabled().is_ok_and(|is_raw| !is_raw) {
        return;
    }
    // A terminal without a second screen would keep the last hand in view.
    let _ = execute!(
        io::stdout(),
        DisableBracketedPaste,
        DisableMouseCapture,
        Clear(ClearType::All),
        LeaveAlternateScreen,
        cursor::Show
    );
    let _ = terminal::disable_raw_mode();
}

/// A thread does this, since the main one may be waiting for a lock or on a terminal that hung up.
/// A save that is cut short leaves the game whole.
#[cfg(unix)]
fn give_back_at_a_signal() -> io::Result<()> {
    use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM};

    let mut signals = signal_hook::iterator::Signals::new([SIGHUP, SIGINT, SIGQUIT, SIGTERM])?;
    std::thread::spawn(move || {
        if let Some(signal) = signals.forever().next() {
            // Held to the end, so that nothing more is drawn.
            let _stdout = io::stdout().lock();
            give_back();
            let _ = signal_hook::low_level::emulate_default_handler(signal);
        }
    });
    Ok(())
}
