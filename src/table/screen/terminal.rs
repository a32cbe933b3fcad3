//! A terminal that shows pictures and reports what the user does, here or at the end of a connection.

use std::collections::VecDeque;
use std::io;
use std::time::{Duration, Instant};

use anyhow::{Context as _, Result};
use ratatui::buffer::{Buffer, Cell};
use ratatui::crossterm::event::Event;
use ratatui::layout::{Position, Rect};
use ratatui::style::Color;

use super::draw::Hotspots;
use super::event::UserEvent;

pub const UNUSABLE: &str = "Cannot use the terminal";
/// For a terminal that reports no size, as a serial line does.
const USUAL_SIZE: (u16, u16) = (80, 24);
/// xterm's stack of window titles, which most terminals have and the others pass over.
pub const PUSH_TITLE: &str = "\x1b[22;0t";
pub const POP_TITLE: &str = "\x1b[23;0t";

/// A borrowed terminal, on its second screen and with the mouse captured. Dropping it gives it back.
pub trait Device {
    /// Columns and rows.
    fn size(&self) -> Option<(u16, u16)>;
    /// Whether another program has had the screen since this was last asked.
    fn was_overwritten(&mut self) -> bool {
        false
    }
    fn clear(&mut self) -> io::Result<()>;
    /// An input method composes at the caret, so the terminal's own cursor goes there.
    fn paint(&mut self, cells: &[(u16, u16, &Cell)], caret: Option<Position>) -> io::Result<()>;
    fn capture_mouse(&mut self, captures: bool) -> io::Result<()>;
    fn set_title(&mut self, title: &str) -> io::Result<()>;
    fn ring(&mut self) -> io::Result<()>;
    /// Returns nothing if nothing happens for so long.
    fn read(&mut self, wait: Duration) -> io::Result<Vec<Event>>;
}

pub struct Terminal {
    device: Box<dyn Device>,
    title: Option<String>,
    is_colored: bool,
    /// What is on the screen, and what can be clicked in it.
    shown: Buffer,
    hotspots: Hotspots,
    unread: VecDeque<Event>,
}

impl Terminal {
    pub fn new(device: impl Device + 'static, is_colored: bool) -> Self {
        Self {
            device: Box::new(device),
            is_colored,
            title: None,
            shown: Buffer::default(),
            hotspots: Hotspots::default(),
            unread: VecDeque::new(),
        }
    }

    pub fn show(&mut self, draw: impl FnOnce(&mut Buffer) -> Hotspots) -> Result<()> {
        let (width, height) = self.device.size().unwrap_or(USUAL_SIZE);
        let mut picture = Buffer::empty(Rect::new(0, 0, width, height));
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
            self.device.set_title(title).context(UNUSABLE)?;
            self.title = Some(title.to_owned());
        }
        if rings {
            self.device.ring().context(UNUSABLE)?;
        }
        Ok(())
    }

    /// Writes nothing at all if nothing has changed, so that an idle table keeps quiet.
    fn write_changes(&mut self, picture: &Buffer, hotspots: &Hotspots) -> io::Result<()> {
        let was_overwritten = self.device.was_overwritten();
        if was_overwritten || picture.area != self.shown.area {
            self.device.clear()?;
            self.shown = Buffer::empty(picture.area);
        }
        if was_overwritten || hotspots.is_for_copying != self.hotspots.is_for_copying {
            self.device.capture_mouse(!hotspots.is_for_copying)?;
        }
        if *picture == self.shown && hotspots.caret == self.hotspots.caret {
            return Ok(());
        }
        self.device.paint(&self.shown.diff(picture), hotspots.caret)
    }

    /// What the user does next, unless they do nothing for so long.
    pub fn next_event(&mut self, wait: Duration) -> Result<Option<UserEvent>> {
        let deadline = Instant::now() + wait;
        loop {
            while let Some(raw) = self.unread.pop_front() {
                if let Some(event) = UserEvent::read(raw, &self.hotspots) {
                    return Ok(Some(event));
                }
            }
            let left = deadline.saturating_duration_since(Instant::now());
            if left.is_zero() {
                return Ok(None);
            }
            self.unread = self.device.read(left).context(UNUSABLE)?.into();
        }
    }
}
