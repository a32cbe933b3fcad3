//! A guest's terminal, at the other end of a connection.

use std::fmt::Write;
use std::io;
use std::sync::atomic::Ordering;
use std::sync::mpsc::RecvTimeoutError;
use std::time::Duration;

use ratatui::buffer::Cell;
use ratatui::crossterm::Command;
use ratatui::crossterm::cursor::{Hide, MoveTo, Show};
use ratatui::crossterm::event::{
    DisableBracketedPaste, DisableMouseCapture, EnableBracketedPaste, EnableMouseCapture, Event,
    KeyCode, KeyEvent, KeyModifiers, MouseButton, MouseEvent, MouseEventKind,
};
use ratatui::crossterm::style::Print;
use ratatui::crossterm::terminal::{
    Clear, ClearType, EnterAlternateScreen, LeaveAlternateScreen, SetTitle,
};
use ratatui::layout::Position;
use ratatui::style::{Color, Style};
use termina::event as parsed;
use unicode_width::UnicodeWidthStr;

use super::caller::{Heard, Inbox, Window, Wire};
use crate::table::screen::{Device, POP_TITLE, PUSH_TITLE};

/// The most bytes in a paste, or in any other sequence that has not ended yet.
pub const LONGEST_PASTE: usize = 64 << 10;

/// crossterm's commands as text. Its own macros would act on the host's console on Windows.
macro_rules! ansi {
    ($($command:expr),+) => {{
        let mut text = String::new();
        $(let _ = $command.write_ansi(&mut text);)+
        text
    }};
}

pub struct GuestTerminal {
    wire: Wire,
    inbox: Inbox,
    window: Window,
    parser: termina::Parser,
    /// Since the last whole event.
    bytes_read: usize,
}

impl GuestTerminal {
    pub fn borrow(wire: Wire, inbox: Inbox, window: Window) -> io::Result<Self> {
        wire.write(ansi!(
            EnterAlternateScreen,
            Print(PUSH_TITLE),
            EnableMouseCapture,
            EnableBracketedPaste
        ))?;
        Ok(Self {
            wire,
            inbox,
            window,
            parser: termina::Parser::default(),
            bytes_read: 0,
        })
    }

    fn parse(&mut self, bytes: &[u8]) -> io::Result<Vec<Event>> {
        self.bytes_read += bytes.len();
        if self.bytes_read > LONGEST_PASTE {
            return Err(io::Error::other("more than 64 KiB were pasted at once"));
        }
        self.parser.parse(bytes, false);
        let mut events = Vec::new();
        while let Some(event) = self.parser.pop() {
            self.bytes_read = 0;
            events.extend(translate(event));
        }
        Ok(events)
    }
}

impl Device for GuestTerminal {
    fn size(&self) -> Option<(u16, u16)> {
        Some((self.window.columns, self.window.rows))
    }

    fn clear(&mut self) -> io::Result<()> {
        self.wire.write(ansi!(Clear(ClearType::All)))
    }

    fn paint(&mut self, cells: &[(u16, u16, &Cell)], caret: Option<Position>) -> io::Result<()> {
        let mut text = ansi!(Hide);
        let (mut next, mut style) = (None, anstyle::Style::new());
        for &(x, y, cell) in cells {
            if next != Some((x, y)) {
                text += &ansi!(MoveTo(x, y));
            }
            let wanted = style_of(cell);
            if wanted != style {
                let _ = write!(text, "{style:#}{wanted}");
            }
            text += cell.symbol();
            // Terminals disagree on the width of some characters, so only a narrow one is relied on.
            (next, style) = ((cell.symbol().width() == 1).then_some((x + 1, y)), wanted);
        }
        let _ = write!(text, "{style:#}");
        if let Some(caret) = caret {
            text += &ansi!(MoveTo(caret.x, caret.y), Show);
        }
        self.wire.write(text)
    }

    fn capture_mouse(&mut self, captures: bool) -> io::Result<()> {
        self.wire.write(if captures {
            ansi!(EnableMouseCapture)
        } else {
            ansi!(DisableMouseCapture)
        })
    }

    fn set_title(&mut self, title: &str) -> io::Result<()> {
        self.wire.write(ansi!(SetTitle(title)))
    }

    fn ring(&mut self) -> io::Result<()> {
        self.wire.write("\x07".to_owned())
    }

    fn read(&mut self, wait: Duration) -> io::Result<Vec<Event>> {
        match self.inbox.queue.recv_timeout(wait) {
            Err(RecvTimeoutError::Timeout) => return Ok(Vec::new()),
            Ok(Heard::Typed(bytes)) => return self.parse(&bytes),
            Ok(Heard::End) | Err(RecvTimeoutError::Disconnected) => {
                return Ok(vec![Event::Key(KeyEvent::new(
                    KeyCode::Char('d'),
                    KeyModifiers::CONTROL,
                ))]);
            }
            Ok(Heard::Resized(window)) => self.window = window,
            Ok(Heard::News) => self.inbox.has_news.store(false, Ordering::Release),
        }
        // Either way, the screen is to look again.
        Ok(vec![Event::Resize(self.window.columns, self.window.rows)])
    }
}

impl Drop for GuestTerminal {
    fn drop(&mut self) {
        let _ = self.wire.write(ansi!(
            DisableBracketedPaste,
            DisableMouseCapture,
            Print(POP_TITLE),
            Clear(ClearType::All),
            LeaveAlternateScreen,
            Show
        ));
    }
}

fn style_of(cell: &Cell) -> anstyle::Style {
    let chosen = |color| (color != Color::Reset).then_some(color);
    Style {
        fg: chosen(cell.fg),
        bg: chosen(cell.bg),
        ..Style::new().add_modifier(cell.modifier)
    }
    .into()
}

/// `None` for what the screen has no use for.
fn translate(event: termina::Event) -> Option<Event> {
    match event {
        termina::Event::Paste(text) => Some(Event::Paste(text)),
        termina::Event::Key(key) => {
            let is_control = key.modifiers == parsed::Modifiers::CONTROL;
            let modifiers = if is_control {
                KeyModifiers::CONTROL
            } else {
                KeyModifiers::NONE
            };
            Some(Event::Key(KeyEvent::new(key_code(key.code)?, modifiers)))
        }
        termina::Event::Mouse(mouse) => Some(Event::Mouse(MouseEvent {
            kind: match mouse.kind {
                parsed::MouseEventKind::Down(parsed::MouseButton::Left) => {
                    MouseEventKind::Down(MouseButton::Left)
                }
                parsed::MouseEventKind::ScrollUp => MouseEventKind::ScrollUp,
                parsed::MouseEventKind::ScrollDown => MouseEventKind::ScrollDown,
                _ => return None,
            },
            column: mouse.column,
            row: mouse.row,
            modifiers: KeyModifiers::NONE,
        })),
        _ => None,
    }
}

fn key_code(key: parsed::KeyCode) -> Option<KeyCode> {
    Some(match key {
        parsed::KeyCode::Char(character) => KeyCode::Char(character),
        parsed::KeyCode::Function(number) => KeyCode::F(number),
        parsed::KeyCode::Enter => KeyCode::Enter,
        parsed::KeyCode::Escape => KeyCode::Esc,
        parsed::KeyCode::Backspace => KeyCode::Backspace,
        parsed::KeyCode::Delete => KeyCode::Delete,
        parsed::KeyCode::Tab => KeyCode::Tab,
        parsed::KeyCode::BackTab => KeyCode::BackTab,
        parsed::KeyCode::Left => KeyCode::Left,
        parsed::KeyCode::Right => KeyCode::Right,
        parsed::KeyCode::Up => KeyCode::Up,
        parsed::KeyCode::Down => KeyCode::Down,
        parsed::KeyCode::Home => KeyCode::Home,
        parsed::KeyCode::End => KeyCode::End,
        parsed::KeyCode::PageUp => KeyCode::PageUp,
        parsed::KeyCode::PageDown => KeyCode::PageDown,
        _ => return None,
    })
}
