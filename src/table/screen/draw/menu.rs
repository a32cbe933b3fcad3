//! The menu, and the list of saved games.

use ratatui::layout::Rect;
use ratatui::text::Line;
use ratatui::widgets::BorderType;

use super::canvas::{self, BOLD, Canvas, DIM, PLAIN};
use crate::language::say;
use crate::table::screen::event::Clickable;
use crate::table::screen::menu::Menu;

const WIDTH: u16 = 44;
const EXPLANATION_ROWS: u16 = 4;

pub fn draw(canvas: &mut Canvas<'_>, screen: Rect, menu: &Menu) {
    let rows = menu.entries.len().min(screen.height.into()) as u16;
    let mut area = canvas::middle(screen, WIDTH, rows + EXPLANATION_ROWS + 3);
    let keys = Line::styled(say!(canvas, "screen-menu-keys"), DIM);
    canvas.write(canvas::cut_bottom(&mut area, 1), 0, keys.centered());
    let explanation = menu.entries[menu.cursor]
        .explanation()
        .map(|text| canvas.say(text.inert()));
    let explanation = canvas::wrap(&explanation.unwrap_or_default(), area.width, "");
    canvas.write_all(
        canvas::cut_bottom(&mut area, EXPLANATION_ROWS),
        explanation.into_iter().map(Line::centered),
    );

    let mut list = canvas.frame(area, BorderType::Rounded, PLAIN);
    canvas.write(
        area,
        0,
        Line::styled(format!(" {} ", canvas.say(&menu.title)), BOLD).centered(),
    );
    let first = canvas::first_in_view(menu.cursor, menu.entries.len(), list.height);
    for (place, entry) in menu
        .entries
        .iter()
        .enumerate()
        .skip(first)
        .take(list.height.into())
    {
        let row = canvas::cut_top(&mut list, 1);
        let (mark, style) = canvas::pointer(place == menu.cursor);
        canvas.write(
            row,
            0,
            Line::styled(format!(" {mark} {}", canvas.say(entry.label())), style),
        );
        canvas.offer(row, Clickable::Choice(place));
    }
}
