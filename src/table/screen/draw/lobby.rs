//! The line that a host sends, and what a guest sees before they have a seat.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::canvas::{self, ACCENT, BOLD, Canvas, DIM, PLAIN};
use super::{controls, form};
use crate::language::{Joint, Language, Text, say};
use crate::record::Name;
use crate::table::screen::lobby::{Knock, Lobby};

/// Returns how many rows it took.
pub fn invitation(canvas: &mut Canvas<'_>, area: Rect, lobby: &Lobby) -> u16 {
    let venue = &lobby.venue;
    let mut texts = vec![
        (say!(canvas, "screen-send-line"), PLAIN),
        (lobby.invitation.clone(), ACCENT),
        (venue.fingerprint.clone(), DIM),
    ];
    if !venue.other_addresses.is_empty() {
        texts.push((
            canvas::shorten(
                &say!(canvas, "screen-also-at", addresses = venue.others()),
                area.width.into(),
            ),
            DIM,
        ));
    }
    let lines = texts.iter().flat_map(|(text, style)| {
        canvas::wrap(text, area.width, "")
            .into_iter()
            .map(|line| line.style(*style).centered())
    });
    let lines: Vec<_> = lines.collect();
    let rows = lines.len() as u16 + 1;
    canvas.write_all(area, lines);
    canvas.hotspots.is_for_copying = true;
    rows
}

pub fn knock(
    canvas: &mut Canvas<'_>,
    screen: Rect,
    knock: &Knock,
    company: &[Name],
    is_dealt: bool,
) {
    let mut area = canvas::middle(screen, 44, 18);
    canvas.write(
        canvas::cut_bottom(&mut area, 1),
        0,
        Line::styled(say!(canvas, "screen-knock-keys"), DIM).centered(),
    );
    let language = |language: Language| {
        let style = if language == canvas.language {
            ACCENT
        } else {
            DIM
        };
        Span::styled(format!(" {}", language.own_name()), style)
    };
    let languages: Line<'_> = [Span::raw("Tab:")]
        .into_iter()
        .chain(Language::all().map(language))
        .collect();
    canvas.write(canvas::cut_bottom(&mut area, 1), 0, languages.centered());
    form::logo(canvas, canvas::cut_top(&mut area, form::LOGO_ROWS));
    let heading = match (&knock.name, is_dealt) {
        (None, _) => say!(canvas, "screen-your-name"),
        (Some(_), dealt) => say!(canvas, "screen-waiting-for-host", dealt),
    };
    canvas.write(
        canvas::cut_top(&mut area, 2),
        0,
        Line::styled(heading, BOLD).centered(),
    );
    if knock.name.is_none() {
        let mut row = canvas::middle(canvas::cut_top(&mut area, 1), 24, 1);
        canvas.write(canvas::cut_left(&mut row, 2), 0, Line::styled("> ", ACCENT));
        controls::typed(canvas, row, &knock.line, false);
        canvas::cut_top(&mut area, 1);
    }
    let lines = match &knock.banner {
        Some(banner) => controls::banner(banner, area.width),
        None if company.is_empty() => Vec::new(),
        None => canvas::wrap(
            &say!(
                canvas,
                "screen-company",
                players = Text::list(Joint::And, company)
            ),
            area.width,
            "",
        ),
    };
    canvas.write_all(area, lines.into_iter().map(Line::centered));
}
