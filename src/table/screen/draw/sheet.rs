//! An ending: the hands that were left and how they add up, then the score sheet.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};
use unicode_width::UnicodeWidthStr;

use super::canvas::{self, ALERT, BOLD, Canvas, DIM, PLAIN, shorten};
use super::cards;
use crate::cards::{Card, Hand, Side};
use crate::game::{Event, Finish, Seat};
use crate::language::{Language, Text, nth, say, text};
use crate::record::{Content, LogItem, RoundEnd, Scene};
use crate::render::{self, ScoreSheet};

const LONGEST_NAME: usize = 12;

pub fn draw(
    canvas: &mut Canvas<'_>,
    area: Rect,
    scene: &Scene<'_>,
    log: &[LogItem],
    end: Option<&RoundEnd>,
) {
    let width = area.width.min(72);
    let names = scene
        .view
        .seats()
        .map(|seat| scene.name(seat).as_str().width());
    let sheet = Sheet {
        scene,
        scores: ScoreSheet::of(scene, end),
        places: places(log),
        language: canvas.language,
        width,
        name_width: names.max().unwrap_or(0).min(LONGEST_NAME),
    };
    let has_lost = scene
        .view
        .viewer()
        .is_some_and(|seat| !winners(scene, log).contains(&seat));
    let mut lines = vec![
        Line::styled(
            canvas.say(headline(scene, log, has_lost)),
            if has_lost { BOLD } else { ALERT },
        )
        .centered(),
    ];
    let hands = match end {
        Some(_) if scene.view.rules().finish == Finish::Places => sheet.places(),
        Some(_) => sheet.hands(),
        None => Vec::new(),
    };
    let scores = sheet.scores();
    if let Some(card) = last_card(log).filter(|_| end.is_some()) {
        let label = Span::styled(
            cards::label(card, sheet.is_brief(), canvas.language),
            cards::filled(card.hue()),
        );
        lines.push(
            Line::from(vec![
                Span::raw(say!(canvas, "screen-last-card") + " "),
                label,
            ])
            .centered(),
        );
    }
    let room = usize::from(area.height).saturating_sub(lines.len());
    if hands.len() + scores.len() + 2 <= room {
        if hands.len() + scores.len() + 4 <= room && scene.view.viewer().is_some() {
            lines.splice(..0, [verdict(has_lost, canvas.language), Line::default()]);
        }
        for part in [hands, scores] {
            lines.push(Line::default());
            lines.extend(part);
        }
    } else {
        lines.extend(hands);
        lines.extend(sheet.brief_scores());
    }
    canvas.write_all(canvas::middle(area, width, lines.len() as u16), lines);
}

/// For the viewer, in the colours of the cards if they have won.
fn verdict(has_lost: bool, language: Language) -> Line<'static> {
    if has_lost {
        return Line::styled(say!(language, "screen-you-lose"), DIM).centered();
    }
    let letter = |(letter, hue)| match letter {
        ' ' => Span::raw("  "),
        letter => Span::styled(format!(" {letter} "), cards::filled(Some(hue))),
    };
    let words = say!(language, "screen-you-win");
    let letters = words.chars().zip(Side::Light.hues().into_iter().cycle());
    letters.map(letter).collect::<Line<'_>>().centered()
}

/// The card with which the round was won.
fn last_card(log: &[LogItem]) -> Option<Card> {
    let win = log
        .iter()
        .rfind(|item| matches!(item.content, Content::Event(Event::RoundWon { .. })))?;
    log.iter()
        .rev()
        .filter(|item| item.revision == win.revision)
        .find_map(|item| match item.content {
            Content::Event(Event::Played { card, .. }) => Some(card),
            _ => None,
        })
}

/// Of the game, or while that goes on, of the round.
fn winners(scene: &Scene<'_>, log: &[LogItem]) -> Vec<Seat> {
    let view = &scene.view;
    match places(log).first() {
        Some(&first) if view.turn().is_some() => {
            let partner = view.partner(first).filter(|&seat| !view.has_left(seat));
            [first].into_iter().chain(partner).collect()
        }
        _ => view.winners().collect(),
    }
}

fn headline(scene: &Scene<'_>, log: &[LogItem], has_lost: bool) -> Text {
    let winners = winners(scene, log);
    let id = match scene.view.turn() {
        _ if winners.is_empty() => return render::result(scene),
        Some(_) => "screen-wins-round",
        None if has_lost => "screen-wins-game",
        None => "screen-wins-game-proudly",
    };
    text!(
        id,
        count = winners.len(),
        players = render::names(scene, winners)
    )
}

/// Who went out of the last round that was won, in order. The view may show the next round already.
fn places(log: &[LogItem]) -> Vec<Seat> {
    let mut places = Vec::new();
    for item in log {
        match item.content {
            Content::Event(Event::RoundWon { seat, .. }) => places = vec![seat],
            Content::Event(Event::Placed { seat, place, .. }) => {
                // A place that was taken back is given again.
                places.truncate(place - 1);
                places.push(seat);
            }
            _ => {}
        }
    }
    places
}

struct Sheet<'a> {
    scene: &'a Scene<'a>,
    scores: ScoreSheet,
    places: Vec<Seat>,
    language: Language,
    width: u16,
    name_width: usize,
}

impl Sheet<'_> {
    fn name(&self, seat: Seat) -> String {
        let name = shorten(self.scene.name(seat).as_str(), self.name_width);
        render::pad(&name, self.name_width) + " "
    }

    fn places(&self) -> Vec<Line<'static>> {
        let row = |(place, &seat)| {
            Line::from(format!(
                "{}{:>5}",
                self.name(seat),
                self.language.say(nth(place))
            ))
        };
        (1..).zip(&self.places).map(row).collect()
    }

    /// What stands for the points of a hand that does not count.
    fn partner(&self) -> String {
        format!("   ·  {} ", say!(self.language, "screen-partner-hand"))
    }

    /// Cards are named in full only if every hand fits that way.
    fn is_brief(&self) -> bool {
        let room =
            usize::from(self.width).saturating_sub(self.name_width + self.partner().width() + 1);
        self.scores
            .hands
            .iter()
            .any(|left| width_of(left.hand, false, self.language) > room)
    }

    fn hands(&self) -> Vec<Line<'static>> {
        let mut lines = Vec::new();
        for left in &self.scores.hands {
            let mut line = Line::from(self.name(left.seat));
            line.push_span(match left.points {
                Some(points) => Span::styled(format!("{points:>4}  "), BOLD),
                None => Span::styled(self.partner(), DIM),
            });
            line.extend(labels(
                left.hand,
                self.is_brief(),
                usize::from(self.width).saturating_sub(line.width()),
                self.language,
            ));
            lines.push(line);
        }
        for &seat in &self.scores.knocked_out {
            let mut line = Line::from(self.name(seat));
            line.extend([
                Span::styled(format!("{:>4}  ", crate::game::KNOCK_OUT_POINTS), BOLD),
                Span::styled(say!(self.language, "board-knocked-out"), DIM),
            ]);
            lines.push(line);
        }
        let sum = self.scores.points();
        let total = format!(
            "{:>width$} {sum:>4}  {}",
            "=",
            say!(self.language, "screen-in-all"),
            width = self.name_width
        );
        lines.push(Line::styled(total, BOLD));
        lines
    }

    fn is_game_over(&self) -> bool {
        self.scene.view.turn().is_none()
    }

    fn scores(&self) -> Vec<Line<'static>> {
        let view = &self.scene.view;
        let target = view.rules().target;
        let last = if self.is_game_over() {
            text!("screen-column-series")
        } else {
            text!("board-target", points = target)
        };
        let heading = format!(
            "{:width$} {}  {}",
            "",
            say!(self.language, "screen-columns"),
            self.language.say(last),
            width = self.name_width
        );
        let mut lines = vec![Line::styled(heading, DIM)];
        for standing in &self.scores.standings {
            let (seat, gained, total) = (standing.seat, standing.gained, standing.total);
            let round = if gained > 0 {
                format!("+{gained}")
            } else {
                "·".to_owned()
            };
            let progress = if self.is_game_over() {
                say!(self.language, "screen-wins", count = self.scene.wins(seat))
            } else {
                canvas::bar(total.into(), target.into())
            };
            let row = format!("{}{round:>5} {total:>5}  {progress}", self.name(seat));
            lines.push(Line::styled(row, if gained > 0 { ALERT } else { PLAIN }));
        }
        lines
    }

    /// The scores in running text, for a screen that has no row for each.
    fn brief_scores(&self) -> Vec<Line<'static>> {
        let entry = |(seat, score)| {
            let name = shorten(self.scene.name(seat).as_str(), 7);
            match self.scene.wins(seat) {
                0 => format!("{name}\u{a0}{score}"),
                wins => format!("{name}\u{a0}{score}\u{a0}★{wins}"),
            }
        };
        let entries: Vec<_> = self
            .scores
            .standings
            .iter()
            .map(|standing| entry((standing.seat, standing.total)))
            .collect();
        canvas::wrap(
            &say!(self.language, "screen-scores", scores = entries.join(", ")),
            self.width,
            "",
        )
    }
}

fn width_of(hand: Hand, is_brief: bool, language: Language) -> usize {
    hand.iter()
        .map(|card| cards::label(card, is_brief, language).width() + 1)
        .sum()
}

/// As many of the cards as fit.
fn labels(hand: Hand, is_brief: bool, room: usize, language: Language) -> Vec<Span<'static>> {
    let more = |count: usize| say!(language, "screen-more-cards", count);
    let mut left = if width_of(hand, is_brief, language) > room {
        room.saturating_sub(more(99).width())
    } else {
        room
    };
    let mut spans = Vec::new();
    for (shown, card) in hand.iter().enumerate() {
        let label = cards::label(card, is_brief, language);
        if label.width() >= left {
            spans.push(Span::styled(more(hand.len() - shown), DIM));
            break;
        }
        left -= label.width() + 1;
        spans.extend([
            Span::styled(label, cards::filled(card.hue())),
            Span::raw(" "),
        ]);
    }
    spans
}
