//! From a view of the table and the screen's controls to a picture. Nothing here is handed a record, so
//! nothing here can show a hidden card.

mod backs;
mod canvas;
mod cards;
mod center;
mod controls;
mod form;
mod glyphs;
mod hand;
mod house;
mod lobby;
mod menu;
mod players;
mod primer;
mod ring;
mod sheet;

use ratatui::buffer::Buffer;
use ratatui::layout::{Margin, Rect};
use ratatui::text::{Line, Span};
use ratatui::widgets::BorderType;

use self::canvas::{ACCENT, ALERT, BOLD, Canvas, DIM};
pub use self::canvas::{Hotspots, bar};
use super::controls::{Controls, Page};
use super::flourish::Flourish;
use super::lobby::Knock;
use super::start::{Form, FormPage};
use crate::game::Action;
use crate::language::{Language, say, text};
use crate::record::Name;
use crate::table::model::{Choice, Stage, TableView};

/// On a larger screen the table stays this size, in the middle.
const LARGEST: (u16, u16) = (150, 44);
const SMALLEST: (u16, u16) = (40, 16);
/// From this height on, players get boxes and cards are larger.
const TALL: u16 = 23;
/// From this height on, the cards are large.
const VERY_TALL: u16 = 36;
/// The fewest columns for the story beside a ring of seats.
const STORY_WIDTH: u16 = 34;

pub fn start(buffer: &mut Buffer, form: &Form, language: Language) -> Hotspots {
    let area = buffer.area;
    let mut canvas = Canvas::new(buffer, language);
    match form.page {
        FormPage::Fields => form::draw(&mut canvas, area, form),
        FormPage::HouseRules(row) => house::draw(&mut canvas, area, form, row),
        FormPage::HowToPlay => primer::draw(&mut canvas, area, &form.rules),
    }
    canvas.hotspots
}

pub fn knock(
    buffer: &mut Buffer,
    knock: &Knock,
    company: &[Name],
    is_dealt: bool,
    language: Language,
) -> Hotspots {
    let area = buffer.area;
    let mut canvas = Canvas::new(buffer, language);
    lobby::knock(&mut canvas, area, knock, company, is_dealt);
    canvas.hotspots
}

pub fn table(buffer: &mut Buffer, table: &TableView<'_>, controls: &Controls) -> Hotspots {
    let screen = buffer.area;
    let mut canvas = Canvas::new(buffer, table.language);
    if screen.width < SMALLEST.0 || screen.height < SMALLEST.1 {
        let advice = say!(canvas, "screen-too-small", command = "uno table --plain");
        canvas.write_all(screen, canvas::wrap(&advice, screen.width, ""));
    } else if let Some(page) = &controls.page {
        self::page(&mut canvas, screen, page);
    } else if let Some(menu) = &controls.menu {
        menu::draw(&mut canvas, screen, menu);
    } else if controls.shows_how_to_play {
        primer::draw(&mut canvas, screen, table.scene.view.rules());
    } else {
        let area = canvas::middle(screen, LARGEST.0, LARGEST.1);
        game(&mut canvas, area, table, controls);
        if let Some(flourish) = &controls.flourish {
            self::flourish(&mut canvas, area, flourish);
        }
    }
    canvas.hotspots
}

fn game(canvas: &mut Canvas<'_>, mut area: Rect, table: &TableView<'_>, controls: &Controls) {
    let TableView { scene, log, .. } = table;
    let is_tall = area.height >= TALL;
    let card_rows = if area.height >= VERY_TALL {
        cards::LARGE.height
    } else {
        4 + u16::from(is_tall)
    };
    let choices = table.choices();
    heading(canvas, canvas::cut_top(&mut area, 1), table);
    controls::draw(canvas, &mut area, table, controls, &choices);
    match table.stage {
        Stage::RoundOver(end) => return sheet::draw(canvas, area, scene, log, Some(end)),
        Stage::GameOver(end) => return sheet::draw(canvas, area, scene, log, end.as_deref()),
        _ => {}
    }
    let backs_rows = scene
        .view
        .side()
        .map_or(0, |_| (scene.roster.len() as u16).div_ceil(2));
    let has_ring = area.width >= ring::SMALLEST.width + STORY_WIDTH
        && area.height > ring::SMALLEST.height + card_rows + backs_rows;
    if !has_ring {
        players::draw(canvas, &mut area, table, is_tall);
    }
    // The top card keeps three rows, whatever else has to give way.
    let hand_rows = (card_rows + 1).min(area.height.saturating_sub(3));
    if scene.view.viewer().is_some() {
        hand::draw(
            canvas,
            canvas::cut_bottom(&mut area, hand_rows),
            table,
            controls.cursor,
            &choices,
        );
    }
    // The backs get the rows that the ring, or else the piles and the story, can spare.
    let spare_rows = area
        .height
        .saturating_sub(if has_ring { ring::SMALLEST.height } else { 5 });
    backs::draw(canvas, &mut area, scene, spare_rows);
    let draw_choice = choices
        .iter()
        .position(|&choice| choice == Choice::Move(Action::Draw));
    if !has_ring {
        return center::draw(canvas, area, scene, log, draw_choice);
    }
    let ring_width = (area.width * 3 / 5).max(ring::SMALLEST.width);
    let inside = ring::draw(canvas, canvas::cut_left(&mut area, ring_width), table);
    center::piles(canvas, inside, scene, draw_choice);
    center::story(canvas, area.inner(Margin::new(1, 1)), scene, log);
}

fn flourish(canvas: &mut Canvas<'_>, area: Rect, flourish: &Flourish) {
    let detail = canvas::shorten(&canvas.say(&flourish.detail), usize::from(area.width) - 4);
    let width = Span::raw(&detail).width().max(22) as u16 + 4;
    let place = canvas::middle(
        Rect {
            height: area.height * 3 / 4,
            ..area
        },
        width,
        5,
    );
    let inside = canvas.frame(place, BorderType::Thick, ALERT);
    let shout: Vec<_> = canvas
        .say(&flourish.shout)
        .chars()
        .map(String::from)
        .collect();
    canvas.write(inside, 0, Line::from(shout.join(" ")).centered());
    canvas.write(inside, 2, Line::from(detail).centered());
}

fn heading(canvas: &mut Canvas<'_>, row: Rect, table: &TableView<'_>) {
    let scene = &table.scene;
    let view = &scene.view;
    let mut facts = Vec::from_iter(crate::render::time_left(scene));
    if let Some(partner) = view.viewer().and_then(|seat| view.partner(seat)) {
        facts.push(text!("screen-partner", player = scene.name(partner)));
    }
    facts.extend((scene.series_game > 1).then(|| text!("screen-series", game = scene.series_game)));
    let (round, direction) = match table.stage {
        Stage::RoundOver(end) => (end.round, String::new()),
        Stage::GameOver(_) => (view.round(), String::new()),
        _ => (
            view.round(),
            say!(
                canvas,
                "screen-direction",
                direction = view.direction().name()
            ),
        ),
    };
    if view.rules().target > 0 {
        facts.extend([
            text!("board-round", round),
            text!("board-target", points = view.rules().target),
        ]);
    }
    let facts: String = facts
        .into_iter()
        .map(|fact| format!(" · {}", canvas.say(fact)))
        .collect();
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
        Span::styled(canvas.say(&page.title), ACCENT),
    );
    let foot = canvas::cut_bottom(&mut area, 1);
    let lines: Vec<_> = page
        .text
        .lines()
        .flat_map(|line| canvas::wrap(line, area.width, "    "))
        .collect();
    let most = lines.len().saturating_sub(area.height.into());
    let scroll = page.scroll.min(most);
    let first = if page.opens_at_end {
        most - scroll
    } else {
        scroll
    };
    canvas.write_all(area, lines.into_iter().skip(first).take(area.height.into()));
    canvas.hotspots.most_scroll = most;
    canvas.hotspots.is_for_copying = page.is_for_copying;
    let keys = say!(canvas, "screen-page-keys", scrolls = most > 0);
    canvas.write(foot, 0, Span::styled(keys, ACCENT));
    if first < most {
        canvas.write(
            foot,
            0,
            Line::styled(say!(canvas, "screen-more"), ACCENT).right_aligned(),
        );
    }
}
