//! From a scene, its log and the screen's state to a picture. Nothing here is handed a record, so
//! nothing here can show a hidden card.

mod canvas;
mod cards;
mod center;
mod controls;
mod form;
mod hand;
mod players;
mod sheet;

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

pub use self::canvas::Hotspots;
use self::canvas::{ACCENT, BOLD, Canvas, DIM};
use super::menu::{self, Choice};
use super::start::Form;
use super::state::{Page, Stage, State};
use crate::game::{Action, Direction};
use crate::record::{LogItem, Scene};

/// On a larger screen the table stays this size, in the middle.
const LARGEST: (u16, u16) = (110, 30);
const SMALLEST: (u16, u16) = (40, 16);
/// From this height on, players get boxes and cards are larger.
const TALL: u16 = 23;

pub fn start(buffer: &mut Buffer, form: &Form) -> Hotspots {
    let area = buffer.area;
    let mut canvas = Canvas::new(buffer);
    form::draw(&mut canvas, area, form);
    canvas.hotspots
}

pub fn table(buffer: &mut Buffer, scene: &Scene<'_>, log: &[LogItem], state: &State) -> Hotspots {
    let screen = buffer.area;
    let mut canvas = Canvas::new(buffer);
    if screen.width < SMALLEST.0 || screen.height < SMALLEST.1 {
        let advice = "The table needs a window of 45x20. Enlarge it, or use: uno table --plain";
        canvas.write_all(screen, canvas::wrap(advice, screen.width, ""));
    } else if let Some(page) = &state.page {
        self::page(&mut canvas, screen, page);
    } else {
        let area = canvas::middle(screen, LARGEST.0, LARGEST.1);
        game(&mut canvas, area, scene, log, state);
    }
    canvas.hotspots
}

fn game(
    canvas: &mut Canvas<'_>,
    mut area: Rect,
    scene: &Scene<'_>,
    log: &[LogItem],
    state: &State,
) {
    let is_tall = area.height >= TALL;
    let choices = menu::choices(scene, state);
    heading(canvas, canvas::cut_top(&mut area, 1), scene, state);
    controls::draw(canvas, &mut area, scene, state, &choices);
    match &state.stage {
        Stage::RoundOver(end) => return sheet::draw(canvas, area, scene, log, Some(end)),
        Stage::GameOver(end) => return sheet::draw(canvas, area, scene, log, end.as_deref()),
        _ => {}
    }
    players::draw(canvas, &mut area, scene, is_tall);
    // The top card keeps three rows, whatever else has to give way.
    let hand_rows = (5 + u16::from(is_tall)).min(area.height.saturating_sub(3));
    if scene.view.viewer().is_some() {
        hand::draw(
            canvas,
            canvas::cut_bottom(&mut area, hand_rows),
            &scene.view,
            state,
            &choices,
        );
    }
    let draw_choice = choices
        .iter()
        .position(|&choice| choice == Choice::Move(Action::Draw));
    center::draw(canvas, area, scene, log, draw_choice);
}

fn heading(canvas: &mut Canvas<'_>, row: Rect, scene: &Scene<'_>, state: &State) {
    let view = &scene.view;
    let direction = match view.direction() {
        Direction::Clockwise => "clockwise →",
        _ => "← counterclockwise",
    };
    let mut facts = String::new();
    if let Some(now) = state.now
        && let Some(left) = crate::render::time_left(&scene.at(now))
    {
        facts += &format!(" · {left}");
    }
    if let Some(partner) = view.viewer().and_then(|seat| view.partner(seat)) {
        facts += &format!(" · partner {}", scene.name(partner));
    }
    if scene.series_game > 1 {
        facts += &format!(" · game {}", scene.series_game);
    }
    let (round, direction) = match &state.stage {
        Stage::RoundOver(end) => (end.round, ""),
        Stage::GameOver(_) => (view.round(), ""),
        _ => (view.round(), direction),
    };
    if view.rules().target > 0 {
        facts += &format!(" · round {round} · to {}", view.rules().target);
    }
    let direction = Line::from(direction).right_aligned();
    let room = row.width.saturating_sub(direction.width() as u16 + 1);
    let name = canvas::shorten(&crate::text::inert(scene.game), usize::from(room) / 2);
    let facts = canvas::shorten(
        &facts,
        usize::from(room).saturating_sub(Span::raw(&name).width()),
    );
    canvas.write(
        row,
        0,
        vec![Span::styled(name, BOLD), Span::styled(facts, DIM)],
    );
    canvas.write(row, 0, direction);
}

fn page(canvas: &mut Canvas<'_>, mut area: Rect, page: &Page) {
    canvas.write(
        canvas::cut_top(&mut area, 1),
        0,
        Span::styled(page.title, ACCENT),
    );
    let foot = canvas::cut_bottom(&mut area, 1);
    let mut lines = Vec::new();
    for line in page.text.lines() {
        let is_talk = crate::render::plain(line).contains('»');
        lines.extend(canvas::wrap(
            line,
            area.width,
            if is_talk { "  » " } else { "    " },
        ));
    }
    let most = lines.len().saturating_sub(area.height.into());
    let scroll = page.scroll.min(most);
    let first = if page.opens_at_end {
        most - scroll
    } else {
        scroll
    };
    canvas.write_all(area, lines.into_iter().skip(first));
    canvas.hotspots.most_scroll = most;
    let keys = if most > 0 {
        "↑↓ scroll · Esc closes"
    } else {
        "Esc closes"
    };
    canvas.write(foot, 0, Span::styled(keys, ACCENT));
    if first < most {
        canvas.write(foot, 0, Line::styled("more ↓", ACCENT).right_aligned());
    }
}
