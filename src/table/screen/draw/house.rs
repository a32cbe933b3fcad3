//! The page of all house rules.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::canvas::{self, ACCENT, BAD, BOLD, Canvas, DIM, PLAIN};
use crate::game::OPTIONS;
use crate::render::setup_problem;
use crate::table::screen::event::Clickable;
use crate::table::screen::house::{clash, has_part_in_clash};
use crate::table::screen::start::Form;

/// From this width on, each row says what its rule is for.
const WIDE: u16 = 80;
const EXPLANATION_ROWS: u16 = 6;

pub fn draw(canvas: &mut Canvas<'_>, screen: Rect, form: &Form, chosen: usize) {
    let mut area = canvas::middle(screen, WIDE, OPTIONS.len() as u16 + EXPLANATION_ROWS + 2);
    let heading = canvas::cut_top(&mut area, 1);
    canvas.write(heading, 0, Span::styled("House rules", BOLD));
    canvas.write(
        heading,
        0,
        Line::styled(format!("{} of {}", chosen + 1, OPTIONS.len()), DIM).right_aligned(),
    );
    let keys = Line::styled("↑↓ choose · ←→ change · Enter is done", DIM);
    canvas.write(canvas::cut_bottom(&mut area, 1), 0, keys.centered());
    let is_wide = area.width >= WIDE;
    let mut foot = canvas::cut_bottom(
        &mut area,
        if is_wide {
            EXPLANATION_ROWS - 2
        } else {
            EXPLANATION_ROWS
        },
    );
    canvas::cut_top(&mut foot, 1);
    canvas.write_all(foot, explanation(form, chosen, foot.width, is_wide));

    let first = canvas::first_in_view(chosen, OPTIONS.len(), area.height);
    for (place, option) in OPTIONS.iter().enumerate().skip(first) {
        let row = canvas::cut_top(&mut area, 1);
        let (mark, style) = if place == chosen {
            ('▸', ACCENT)
        } else {
            (' ', PLAIN)
        };
        let value = format!("‹ {} ›", (option.get)(&form.rules));
        let mut line = Line::from(Span::styled(
            format!("{mark} {:<20}{value:<18}", option.key.replace('-', " ")),
            style,
        ));
        if has_part_in_clash(&form.rules, form.players(), option) {
            line.push_span(Span::styled(if is_wide { "✗ clashes" } else { "✗" }, BAD));
        } else if is_wide {
            line.push_span(Span::styled(option.about, DIM));
        }
        canvas.write(row, 0, line);
        canvas.offer(row, Clickable::Choice(place));
    }
}

fn explanation(form: &Form, chosen: usize, width: u16, is_wide: bool) -> Vec<Line<'static>> {
    if let Some(error) = clash(&form.rules, form.players()) {
        let lines = canvas::wrap(&format!("✗ {}", setup_problem(error).message), width, "  ");
        return lines.into_iter().map(|line| line.style(BAD)).collect();
    }
    let option = &OPTIONS[chosen];
    let about = (!is_wide).then(|| Line::styled(option.about, BOLD));
    about
        .into_iter()
        .chain(canvas::wrap(
            &(option.explain)(&form.rules).unwrap_or_default(),
            width,
            "",
        ))
        .collect()
}
