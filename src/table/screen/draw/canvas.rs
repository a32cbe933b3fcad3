//! Putting text and boxes on the screen, clipped to it.

use anstream::adapter::WinconBytes;
use ratatui::buffer::Buffer;
use ratatui::layout::{
    Constraint::{Fill, Length},
    Layout, Position, Rect,
};
use ratatui::style::{Color, Style};
use ratatui::text::{Line, Span};
use ratatui::widgets::{Block, BorderType, Clear, Widget};
use unicode_segmentation::UnicodeSegmentation;
use unicode_width::UnicodeWidthStr;

use crate::language::{Language, Text};
use crate::table::screen::event::Clickable;
use crate::text::wrapping;

pub const PLAIN: Style = Style::new();
pub const BOLD: Style = Style::new().bold();
pub const DIM: Style = Style::new().dim();
pub const ACCENT: Style = Style::new().fg(Color::Cyan).bold();
pub const ALERT: Style = Style::new().fg(Color::Yellow).bold();
pub const BAD: Style = Style::new().fg(Color::LightRed);

/// The places in a picture that the mouse and the keys act on.
#[derive(Debug, Default, PartialEq, Eq)]
pub struct Hotspots {
    areas: Vec<(Rect, Option<Clickable>)>,
    /// How many lines of an open page are out of view.
    pub most_scroll: usize,
    /// Where the next typed character goes.
    pub caret: Option<Position>,
    /// Whether it holds a line to copy, so that the mouse is left to the terminal for selecting.
    pub is_for_copying: bool,
    /// The lines that lost their end, or had no row.
    #[cfg(test)]
    pub clipped: Vec<String>,
}

impl Hotspots {
    /// What was drawn last lies on top.
    pub fn at(&self, position: Position) -> Option<Clickable> {
        let hit = self.areas.iter().rfind(|(area, _)| area.contains(position));
        hit.and_then(|&(_, target)| target)
    }
}

pub struct Canvas<'a> {
    buffer: &'a mut Buffer,
    pub language: Language,
    pub hotspots: Hotspots,
}

impl<'a> Canvas<'a> {
    pub fn new(buffer: &'a mut Buffer, language: Language) -> Self {
        Self {
            buffer,
            language,
            hotspots: Hotspots::default(),
        }
    }

    pub fn say(&self, text: impl Into<Text>) -> String {
        self.language.say(text)
    }

    /// Writes on one row of `area`, if it has that row.
    pub fn write<'t>(&mut self, area: Rect, row: u16, line: impl Into<Line<'t>>) {
        let line = line.into();
        #[cfg(test)]
        if row >= area.height || line.to_string().trim_end().width() > area.width.into() {
            self.hotspots.clipped.push(line.to_string());
        }
        if row < area.height {
            line.render(Rect::new(area.x, area.y + row, area.width, 1), self.buffer);
        }
    }

    pub fn write_all<'t>(&mut self, area: Rect, lines: impl IntoIterator<Item = Line<'t>>) {
        for (row, line) in (0..u16::MAX).zip(lines) {
            self.write(area, row, line);
        }
    }

    /// Draws a box over whatever was there, and returns its inside.
    pub fn frame(&mut self, area: Rect, border: BorderType, style: Style) -> Rect {
        let area = area.intersection(self.buffer.area);
        let block = Block::bordered().border_type(border).style(style);
        let inside = block.inner(area);
        self.clear(area);
        block.render(area, self.buffer);
        inside
    }

    /// Gives what is drawn in `area` this style alone.
    pub fn restyle(&mut self, area: Rect, style: Style) {
        self.buffer.set_style(area, Style::reset().patch(style));
    }

    pub fn clear(&mut self, area: Rect) {
        Clear.render(area.intersection(self.buffer.area), self.buffer);
    }

    pub fn offer(&mut self, area: Rect, target: Clickable) {
        self.hotspots.areas.push((area, Some(target)));
    }

    /// Keeps clicks in `area` from whatever was offered under it.
    pub fn withdraw(&mut self, area: Rect) {
        self.hotspots.areas.push((area, None));
    }
}

/// Cuts rows off the top of `area`.
pub fn cut_top(area: &mut Rect, rows: u16) -> Rect {
    let cut;
    [cut, *area] = Layout::vertical([Length(rows), Fill(1)]).areas(*area);
    cut
}

pub fn cut_bottom(area: &mut Rect, rows: u16) -> Rect {
    let cut;
    [*area, cut] = Layout::vertical([Fill(1), Length(rows)]).areas(*area);
    cut
}

pub fn cut_left(area: &mut Rect, columns: u16) -> Rect {
    let cut;
    [cut, *area] = Layout::horizontal([Length(columns), Fill(1)]).areas(*area);
    cut
}

/// The middle of `area`, no larger than this. An odd cell goes after it, where `Rect::centered`
/// would put it before.
pub fn middle(area: Rect, width: u16, height: u16) -> Rect {
    let (width, height) = (width.min(area.width), height.min(area.height));
    Rect::new(
        area.x + (area.width - width) / 2,
        area.y + (area.height - height) / 2,
        width,
        height,
    )
}

/// The first row to show of a list, so that the chosen one is in view and in the middle if it can be.
pub fn first_in_view(chosen: usize, rows: usize, height: u16) -> usize {
    let height = usize::from(height);
    chosen
        .saturating_sub(height / 2)
        .min(rows.saturating_sub(height))
}

/// Text of at most so many columns, with a mark where it was cut.
pub fn shorten(text: &str, width: usize) -> String {
    if text.width() <= width {
        return text.to_owned();
    }
    let mut kept = String::new();
    for grapheme in text.graphemes(true) {
        if kept.width() + grapheme.width() >= width {
            break;
        }
        kept += grapheme;
    }
    kept + "…"
}

/// Wraps one line of the renderers' text, and turns its colour codes into styles.
pub fn wrap(text: &str, width: u16, indent: &str) -> Vec<Line<'static>> {
    let options = wrapping(text, width.into()).subsequent_indent(indent);
    let mut codes = WinconBytes::new();
    let styled = |line: &std::borrow::Cow<'_, str>| {
        let pieces = codes.extract_next(line.as_bytes());
        pieces
            .map(|(style, text)| Span::styled(text, style))
            .collect()
    };
    textwrap::wrap(text, options).iter().map(styled).collect()
}

/// Places pieces of these widths side by side, row after row: each one's column and row.
pub fn flow(widths: impl IntoIterator<Item = usize>, width: u16) -> Vec<Rect> {
    let mut places = Vec::new();
    let mut next = Position::ORIGIN;
    for piece in widths {
        let piece = piece.min(width.into()) as u16;
        if next.x + piece > width {
            next = Position::new(0, next.y + 1);
        }
        places.push(Rect::new(next.x, next.y, piece, 1));
        next.x += piece;
    }
    places
}

/// How many rows the pieces of [`flow`] take.
pub fn rows(places: &[Rect]) -> u16 {
    places.last().map_or(0, |place| place.bottom())
}

/// A place from [`flow`] within `area`. It is empty if it falls outside.
pub fn within(area: Rect, place: Rect) -> Rect {
    Rect::new(
        area.x + place.x,
        area.y + place.y,
        place.width,
        place.height,
    )
    .intersection(area)
}

/// The mark and the style of a row in a list.
pub fn pointer(is_chosen: bool) -> (char, Style) {
    if is_chosen {
        ('▸', ACCENT)
    } else {
        (' ', PLAIN)
    }
}

pub fn bar(part: u64, whole: u64) -> String {
    const CELLS: u64 = 16;
    let filled = part.saturating_mul(CELLS).div_ceil(whole.max(1)).min(CELLS);
    "█".repeat(filled as usize) + &"·".repeat((CELLS - filled) as usize)
}
