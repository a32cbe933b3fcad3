//! The page of all house rules.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::canvas::{self, BAD, BOLD, Canvas, DIM};
use crate::game::OPTIONS;
use crate::language::{Language, say};
use crate::render::{pad, rule_meaning, rule_name, rule_purpose, rule_value, setup_problem};
use crate::table::screen::event::Clickable;
use crate::table::screen::house::{clash, has_part_in_clash};
use crate::table::screen::start::Form;

/// From this width on, each row says what its rule is for.
const WIDE: u16 = 80;
const EXPLANATION_ROWS: u16 = 6;

pub fn draw(canvas: &mut Canvas<'_>, screen: Rect, form: &Form, chosen: usize) {
    let mut area = canvas::middle(screen, WIDE, OPTIONS.len() as u16 + EXPLANATION_ROWS + 2);
    let heading = canvas::cut_top(&mut area, 1);
    canvas.write(
        heading,
        0,
        Span::styled(say!(canvas, "screen-house-rules"), BOLD),
    );
    canvas.write(
        heading,
        0,
        Line::styled(
            say!(canvas, "terms-of", part = chosen + 1, whole = OPTIONS.len()),
            DIM,
        )
        .right_aligned(),
    );
    let keys = Line::styled(say!(canvas, "screen-house-keys"), DIM);
    canvas.write(canvas::cut_bottom(&mut area, 1), 0, keys.centered());
    let is_wide = area.width >= WIDE;
    let explanation = explanation(form, chosen, area.width, is_wide, canvas.language);
    let usual_rows = EXPLANATION_ROWS - if is_wide { 2 } else { 0 };
    let mut foot = canvas::cut_bottom(&mut area, usual_rows.max(explanation.len() as u16 + 1));
    canvas::cut_top(&mut foot, 1);
    canvas.write_all(foot, explanation);

    let first = canvas::first_in_view(chosen, OPTIONS.len(), area.height);
    for (place, option) in OPTIONS
        .iter()
        .enumerate()
        .skip(first)
        .take(area.height.into())
    {
        let row = canvas::cut_top(&mut area, 1);
        let (mark, style) = canvas::pointer(place == chosen);
        let name = pad(&canvas.say(rule_name(option)), 20);
        let value = pad(
            &format!("‹ {} ›", canvas.say(rule_value(option, &form.rules))),
            18,
        );
        let mut line = Line::from(Span::styled(format!("{mark} {name}{value}"), style));
        if has_part_in_clash(&form.rules, form.players(), option) {
            line.push_span(Span::styled(
                if is_wide {
                    say!(canvas, "screen-clashes")
                } else {
                    "✗".to_owned()
                },
                BAD,
            ));
        } else if is_wide {
            line.push_span(Span::styled(canvas.say(rule_purpose(option)), DIM));
        }
        canvas.write(row, 0, line);
        canvas.offer(row, Clickable::Choice(place));
    }
}

fn explanation(
    form: &Form,
    chosen: usize,
    width: u16,
    is_wide: bool,
    language: Language,
) -> Vec<Line<'static>> {
    if let Some(error) = clash(&form.rules, form.players()) {
        let lines = canvas::wrap(
            &format!("✗ {}", language.say(setup_problem(error).message)),
            width,
            "  ",
        );
        return lines.into_iter().map(|line| line.style(BAD)).collect();
    }
    let option = &OPTIONS[chosen];
    let about = (!is_wide).then(|| Line::styled(language.say(rule_purpose(option)), BOLD));
    about
        .into_iter()
        .chain(canvas::wrap(
            &rule_meaning(option, &form.rules)
                .map(|meaning| language.say(meaning))
                .unwrap_or_default(),
            width,
            "",
        ))
        .collect()
}
