//! Everyone at the table, in order. A player who missed the call gets no mark: noticing is the game.

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::BorderType;

use super::canvas::{self, ACCENT, ALERT, BOLD, Canvas, DIM, PLAIN, shorten};
use crate::game::{Seat, Uno};
use crate::record::Scene;
use crate::render::nth;

const BOX_WIDTH: u16 = 14;
const WIDEST_BOX: u16 = 20;
const CELL_WIDTH: u16 = 14;

/// Takes the rows that it needs from the top of `area`.
pub fn draw(canvas: &mut Canvas<'_>, area: &mut Rect, scene: &Scene<'_>, is_tall: bool) {
    let players = scene.roster.len() as u16;
    if is_tall && players * BOX_WIDTH <= area.width {
        let width = (area.width / players).min(WIDEST_BOX);
        let mut row = canvas::middle(canvas::cut_top(area, 3), width * players, 3);
        for seat in scene.view.seats() {
            boxed(canvas, canvas::cut_left(&mut row, width), scene, seat);
        }
        return;
    }
    let lines = players.div_ceil((area.width / CELL_WIDTH).max(1));
    let width = area.width / players.div_ceil(lines);
    let places = canvas::flow(scene.view.seats().map(|_| width.into()), area.width);
    let grid = canvas::cut_top(area, canvas::rows(&places));
    for (seat, place) in scene.view.seats().zip(places) {
        let mut facts = Line::from(facts(scene, seat));
        let name = name(
            scene,
            seat,
            usize::from(width).saturating_sub(facts.width() + 2),
        );
        facts
            .spans
            .insert(0, Span::styled(name + " ", style(scene, seat)));
        canvas.write(canvas::within(grid, place), 0, facts);
    }
}

fn boxed(canvas: &mut Canvas<'_>, area: Rect, scene: &Scene<'_>, seat: Seat) {
    let view = &scene.view;
    let edge = if view.turn() == Some(seat) {
        ACCENT
    } else {
        DIM
    };
    let inside = canvas.frame(area, BorderType::Rounded, edge);
    let edges = Rect {
        x: inside.x,
        width: inside.width,
        ..area
    };
    let title = name(scene, seat, usize::from(inside.width) - 1) + " ";
    canvas.write(edges, 0, Span::styled(title, style(scene, seat).not_dim()));

    let mut facts = Line::from(facts(scene, seat));
    let room = usize::from(inside.width).saturating_sub(facts.width() + 3);
    let backs = "▮".repeat(view.cards(seat).min(room));
    facts.spans.insert(0, Span::raw(format!(" {backs} ")));
    canvas.write(inside, 0, facts.style(Style::reset()));

    let mut scores = Vec::new();
    if view.rules().target > 0 {
        scores.push(format!("{} pts", view.score(seat)));
    }
    if scene.series_game > 1 {
        scores.push(format!("★{}", scene.wins(seat)));
    }
    if !scores.is_empty() {
        canvas.write(
            edges,
            2,
            Line::from(format!(" {} ", scores.join(" "))).right_aligned(),
        );
    }
}

fn name(scene: &Scene<'_>, seat: Seat, width: usize) -> String {
    let mark = if scene.view.turn() == Some(seat) {
        '▸'
    } else {
        ' '
    };
    format!(
        "{mark}{}",
        shorten(scene.name(seat).as_str(), width.saturating_sub(1))
    )
}

fn style(scene: &Scene<'_>, seat: Seat) -> Style {
    if scene.view.turn() == Some(seat) {
        ACCENT
    } else if scene.view.has_left(seat) {
        DIM
    } else {
        PLAIN
    }
}

fn facts(scene: &Scene<'_>, seat: Seat) -> Vec<Span<'static>> {
    let view = &scene.view;
    if view.has_left(seat) {
        return vec![Span::styled("left", DIM)];
    }
    if view.is_out(seat) {
        return vec![Span::styled("out", DIM)];
    }
    if let Some(place) = view.place(seat) {
        return vec![Span::styled(format!("out {}", nth(place)), BOLD)];
    }
    let mut facts = vec![Span::styled(view.cards(seat).to_string(), BOLD)];
    if view.uno(seat) == Some(Uno::Safe) {
        facts.push(Span::styled(" UNO!", ALERT));
    } else if scene.roster.is_away(seat) {
        facts.push(Span::styled(" away", DIM));
    }
    if let Some(team) = view.team(seat) {
        facts.push(Span::raw(format!(" T{team}")));
    }
    facts
}
