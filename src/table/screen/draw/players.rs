//! Everyone at the table, in order. A player who missed the call gets no mark: noticing is the game.

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::BorderType;
use unicode_width::UnicodeWidthStr;

use super::canvas::{self, ACCENT, ALERT, BAD, BOLD, Canvas, DIM, PLAIN, shorten};
use crate::game::{Cause, Direction, Event, Seat, Uno};
use crate::language::{Text, nth, say, text};
use crate::record::{Content, LogItem, Scene};
use crate::table::model::TableView;

const BOX_WIDTH: u16 = 14;
pub const WIDEST_BOX: u16 = 20;
const CELL_WIDTH: u16 = 14;

/// Takes the rows that it needs from the top of `area`.
pub fn draw(canvas: &mut Canvas<'_>, area: &mut Rect, table: &TableView<'_>, is_tall: bool) {
    let scene = &table.scene;
    let players = scene.roster.len() as u16;
    if is_tall && players * BOX_WIDTH <= area.width {
        let width = (area.width / players).min(WIDEST_BOX);
        let mut row = canvas::middle(canvas::cut_top(area, 3), width * players, 3);
        for seat in scene.view.seats() {
            let place = canvas::cut_left(&mut row, width);
            boxed(canvas, place, table, seat);
            if seat != Seat::FIRST {
                let arrow = if scene.view.direction() == Direction::Clockwise {
                    "→"
                } else {
                    "←"
                };
                canvas.write(
                    Rect {
                        x: place.x - 1,
                        width: 2,
                        ..place
                    },
                    1,
                    format!("{arrow} "),
                );
            }
        }
        return;
    }
    let lines = players.div_ceil((area.width / CELL_WIDTH).max(1));
    let width = area.width / players.div_ceil(lines);
    let places = canvas::flow(scene.view.seats().map(|_| width.into()), area.width);
    let grid = canvas::cut_top(area, canvas::rows(&places));
    for (seat, place) in scene.view.seats().zip(places) {
        let mut facts = Line::from(facts(table, seat));
        // Here a role is shown only if it costs no letter of the name.
        if let Some(role) = role(scene, seat)
            .filter(|_| !scene.roster.is_away(seat))
            .map(|role| say!(canvas, "screen-role-brief", role))
            && Span::raw(scene.name(seat).as_str()).width() + facts.width() + role.width() + 4
                <= width.into()
        {
            facts.push_span(Span::styled(format!(" {role}"), DIM));
        }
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

pub fn boxed(canvas: &mut Canvas<'_>, area: Rect, table: &TableView<'_>, seat: Seat) {
    let scene = &table.scene;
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
    let room = usize::from(inside.width).saturating_sub(Span::raw(&title).width());
    let roles = role(scene, seat).into_iter().flat_map(|role| {
        [
            say!(table.language, "screen-role", role),
            say!(table.language, "screen-role-brief", role),
        ]
    });
    if let Some(role) = roles.into_iter().find(|role| role.width() < room) {
        canvas.write(edges, 0, Line::from(format!(" {role}")).right_aligned());
    }
    canvas.write(edges, 0, Span::styled(title, style(scene, seat).not_dim()));
    let mut facts = Line::from(facts(table, seat));
    let room = usize::from(inside.width).saturating_sub(facts.width() + 3);
    let backs = "▮".repeat(view.cards(seat).min(room));
    facts.spans.insert(0, Span::raw(format!(" {backs} ")));
    canvas.write(inside, 0, facts.style(Style::reset()));

    let mut scores = Vec::new();
    if view.rules().target > 0 {
        scores.push(say!(canvas, "screen-points", count = view.score(seat)));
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

/// What a seat is to the viewer.
fn role(scene: &Scene<'_>, seat: Seat) -> Option<&'static str> {
    let viewer = scene.view.viewer();
    if scene.roster.is_away(seat) {
        Some("away")
    } else if viewer == Some(seat) {
        Some("you")
    } else if viewer.is_some() && scene.view.partner(seat) == viewer {
        Some("partner")
    } else {
        scene.roster.computer(seat).map(|_| "computer")
    }
}

/// What has been done to a seat since it last played or drew.
fn blow(log: &[LogItem], seat: Seat) -> Option<Text> {
    let mut blow = None;
    for item in log.iter().rev().filter(|item| !item.is_taken_back) {
        if blow
            .as_ref()
            .is_some_and(|&(revision, _)| revision != item.revision)
        {
            break;
        }
        let Content::Event(event) = item.content else {
            continue;
        };
        match event {
            Event::Dealt { .. } => break,
            Event::Played { seat: mover, .. }
            | Event::Returned { seat: mover, .. }
            | Event::Drew {
                seat: mover,
                cause: Cause::Choice | Cause::Joining,
                ..
            } if mover == seat => break,
            // The cards that come with a lost turn say more.
            Event::Drew {
                seat: victim,
                count,
                ..
            } if victim == seat => return Some(format!("+{count}").into()),
            Event::Skipped { seat: victim } if victim == seat => {
                blow = Some((item.revision, text!("screen-skipped")))
            }
            _ => {}
        }
    }
    blow.map(|(_, text)| text)
}

fn facts(table: &TableView<'_>, seat: Seat) -> Vec<Span<'static>> {
    let scene = &table.scene;
    let view = &scene.view;
    let first = |text: Text, style| vec![Span::styled(table.language.say(text), style)];
    let further = |text: Text, style| Span::styled(format!(" {}", table.language.say(text)), style);
    if view.has_left(seat) {
        return first(text!("screen-left"), DIM);
    }
    if view.is_out(seat) {
        return first(text!("screen-out"), DIM);
    }
    if let Some(place) = view.place(seat) {
        return first(text!("screen-placed", place = nth(place)), BOLD);
    }
    let mut facts = first(view.cards(seat).into(), BOLD);
    if view.uno(seat) == Some(Uno::Safe) {
        facts.push(further("UNO!".into(), ALERT));
    } else if let Some(blow) = blow(table.log, seat) {
        facts.push(further(blow, ALERT));
    } else if scene.roster.is_away(seat) {
        facts.push(further(text!("screen-role-brief", role = "away"), DIM));
    }
    if table.offline.contains(seat) && !scene.roster.is_away(seat) {
        facts.push(further(text!("screen-offline"), BAD));
    }
    facts.extend(
        view.team(seat)
            .map(|team| further(text!("screen-team", team), PLAIN)),
    );
    facts
}
