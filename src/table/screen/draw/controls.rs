//! The foot of the screen: what is asked, the buttons, the typed line and the keys.

use ratatui::layout::{Position, Rect};
use ratatui::text::{Line, Span};
use unicode_segmentation::UnicodeSegmentation;
use unicode_width::UnicodeWidthStr;

use super::canvas::{self, ACCENT, ALERT, BAD, BOLD, Canvas, DIM, PLAIN, shorten};
use super::cards;
use crate::cards::{Color, Face};
use crate::game::{Action, Play};
use crate::record::Scene;
use crate::render::{OpenMoves, Situation, face_label, what_it_does};
use crate::table::model::{Choice, Question, Shortcut, Stage, TableView};
use crate::table::screen::controls::{Banner, Controls};
use crate::table::screen::event::Clickable;
use crate::table::screen::line::TypedLine;
use crate::text::{count, inert, list};
use crate::words::Unfinished;

const LONGEST_NOTICE: usize = 5;
const SHORTCUTS: [(&str, &str, Clickable); 6] = [
    ("!", "UNO", Clickable::Shortcut(Shortcut::Call)),
    ("/", "catch", Clickable::Shortcut(Shortcut::Catch)),
    ("#", "hint", Clickable::Shortcut(Shortcut::Hint)),
    ("^Z", "undo", Clickable::Shortcut(Shortcut::Undo)),
    ("?", "help", Clickable::Shortcut(Shortcut::Help)),
    ("Esc", "menu", Clickable::Menu),
];
/// How many of them only a player has a use for.
const MOVE_SHORTCUTS: usize = 4;

/// Takes the rows that it needs from the bottom of `area`.
pub fn draw(
    canvas: &mut Canvas<'_>,
    area: &mut Rect,
    table: &TableView<'_>,
    controls: &Controls,
    choices: &[Choice],
) {
    keys(canvas, canvas::cut_bottom(area, 1), table.is_spectator);
    let mut row = canvas::cut_bottom(area, 1);
    if let Some(&Choice::Card(card)) = controls.cursor.and_then(|place| choices.get(place))
        && let Some(effect) = what_it_does(card.face(), table.scene.view.rules())
        && controls.line.is_empty()
    {
        canvas.write(row, 0, Line::from(effect).centered());
    }
    canvas.write(canvas::cut_left(&mut row, 2), 0, Span::styled("> ", ACCENT));
    typed(canvas, row, &controls.line, table.asks_password());
    buttons(canvas, area, table, controls, choices);
    let mut lines = match &controls.banner {
        Some(banner) => self::banner(banner, area.width),
        None => Vec::new(),
    };
    if lines.is_empty() || table.question.is_some() {
        let asked = canvas::wrap(&asked(table, controls, choices), area.width, "");
        lines.extend(asked.into_iter().map(|line| line.style(BOLD).centered()));
    }
    canvas.write_all(canvas::cut_bottom(area, lines.len() as u16), lines);
}

pub fn banner(banner: &Banner, width: u16) -> Vec<Line<'static>> {
    let style = if banner.is_refusal { BAD } else { ALERT };
    let lines = canvas::wrap(&banner.text, width, "").into_iter();
    lines
        .take(LONGEST_NOTICE)
        .map(|line| line.style(style).centered())
        .collect()
}

fn asked(table: &TableView<'_>, controls: &Controls, choices: &[Choice]) -> String {
    let scene = &table.scene;
    let view = &scene.view;
    match (table.question, table.stage) {
        (Some(Question::Play(Unfinished::Color { .. })), _) => "Which colour?".to_owned(),
        (Some(Question::Play(Unfinished::Opponent(play))), _) if play.calls_uno() => {
            "UNO! Swap hands with whom?".to_owned()
        }
        (Some(Question::Play(_)), _) => "Swap hands with whom?".to_owned(),
        (Some(Question::Several(play)), _) => chosen_cards(*play, choices),
        (Some(Question::Resign(seat)), _) => {
            format!("Really give up this game, {}?", scene.name(*seat))
        }
        (Some(Question::Review), _) => "Review whose moves?".to_owned(),
        (Some(Question::Password(seat, _)), _) => format!("Password for {}:", scene.name(*seat)),
        (None, Stage::Watching) => "Any key skips ahead.".to_owned(),
        (None, Stage::TurnOver) => "Your turn is over.".to_owned(),
        (None, Stage::HandOver(seat)) => format!("Pass the keyboard to {}.", scene.name(*seat)),
        (None, Stage::RoundOver(end)) => format!("Round {} is over.", end.round),
        (None, Stage::GameOver(_)) if table.is_spectator => "The game is over.".to_owned(),
        (None, Stage::GameOver(_)) => "Again?".to_owned(),
        (None, Stage::Playing) => match view.turn() {
            Some(turn)
                if view.viewer() != Some(turn)
                    && let Some(twin) = view.playable().iter().next() =>
            {
                format!(
                    "You can jump in! Enter plays {}.",
                    cards::label(twin, false)
                )
            }
            Some(turn) if view.viewer() != Some(turn) => {
                format!("Waiting for {}.", scene.name(turn))
            }
            _ => {
                let chosen = controls.cursor.and_then(|place| choices.get(place));
                own_turn(scene, chosen)
            }
        },
    }
}

fn chosen_cards(play: Play, choices: &[Choice]) -> String {
    let cards = list(play.cards().map(|card| cards::label(card, false)), "and");
    let call = if play.calls_uno() { " UNO!" } else { "" };
    if choices
        .iter()
        .any(|choice| matches!(choice, Choice::Add(_)))
    {
        format!("{cards}.{call} Add another on top?")
    } else {
        format!("{cards}.{call}")
    }
}

fn own_turn(scene: &Scene<'_>, chosen: Option<&Choice>) -> String {
    let open = OpenMoves::of(scene.view);
    let situation = match open.situation {
        Situation::NamesColor if scene.view.awaits_roulette() => {
            "Roulette! You draw until which colour?".to_owned()
        }
        Situation::OwesUntil(hue) => format!("You owe cards until {hue} comes."),
        Situation::NamesColor => "Your turn. Which colour?".to_owned(),
        Situation::HasDrawn if open.allows(Action::Pass) => "Play it, or keep it?".to_owned(),
        Situation::Owes(cards) => format!("You owe {cards}."),
        _ => "Your turn.".to_owned(),
    };
    let outlook = match (chosen, open.situation) {
        (_, Situation::NamesColor) => return situation,
        (Some(&Choice::Card(card)), _) if open.would_bluff && card.face().can_be_bluff() => {
            format!("This {} would be a bluff.", face_label(card.face()))
        }
        (Some(&Choice::Card(card)), Situation::Owes(_))
            if matches!(card.face(), Face::Skip | Face::Reverse) =>
        {
            format!("Enter deflects it with {}.", cards::label(card, false))
        }
        (Some(&Choice::Card(card)), _) => format!("Enter plays {}.", cards::label(card, false)),
        (_, Situation::StuckOnLastCard) => "You can only go out on a number.".to_owned(),
        _ if open.cards.is_empty() => "No card fits.".to_owned(),
        _ => return situation,
    };
    format!("{situation} {outlook}")
}

/// `None` for a card, which is drawn in the hand.
fn button(table: &TableView<'_>, choice: Choice) -> Option<Span<'static>> {
    let scene = &table.scene;
    let view = &scene.view;
    let name = |seat| shorten(scene.name(seat).as_str(), 10);
    let colored = |color: Color| {
        Span::styled(
            view.hue_of(color).name(),
            cards::filled(Some(view.hue_of(color))),
        )
    };
    let bluff = face_label(scene.spelling().bluff().face());
    let text = match choice {
        Choice::Card(_) => return None,
        Choice::Add(play) => {
            let label = format!("+ {}", cards::label(play.card(), false));
            return Some(Span::styled(label, cards::filled(Some(play.hue()))));
        }
        Choice::Lay(play) => format!("Play {}", count(play.card_count(), "card")),
        Choice::Move(Action::Choose(color)) => return Some(colored(color)),
        Choice::Move(Action::Play(play)) => match play.swap() {
            Some(other) => format!("{} {}", name(other), view.cards(other)),
            None => return Some(colored(play.color())),
        },
        Choice::Move(Action::Draw) if view.owed() > 0 => format!("Take {}", view.owed()),
        Choice::Move(Action::Draw) => "Draw".to_owned(),
        Choice::Move(Action::Pass) => "Keep".to_owned(),
        Choice::Move(Action::ClaimDrawFour) => format!("Challenge the {bluff}"),
        Choice::Move(action) => scene.spelling().spell(action),
        Choice::Challenge(seat) => format!("{}: challenge {bluff}", name(seat)),
        Choice::Resign(_) => "Resign".to_owned(),
        Choice::Cancel => "Cancel".to_owned(),
        Choice::Proceed => match table.stage {
            Stage::HandOver(_) => "Show my hand".to_owned(),
            Stage::TurnOver => "Hide my hand".to_owned(),
            _ => "Next round".to_owned(),
        },
        Choice::Again => "Play again".to_owned(),
        Choice::NewGame => "New game".to_owned(),
        Choice::Review => "Review".to_owned(),
        Choice::ReviewOf(seat) => name(seat).to_string(),
        Choice::Leave => "Leave".to_owned(),
    };
    Some(Span::raw(text))
}

fn buttons(
    canvas: &mut Canvas<'_>,
    area: &mut Rect,
    table: &TableView<'_>,
    controls: &Controls,
    choices: &[Choice],
) {
    let mut buttons = Vec::new();
    for (place, &choice) in choices.iter().enumerate() {
        if let Some(label) = button(table, choice) {
            buttons.push((place, framed(label, controls.cursor == Some(place))));
        }
    }
    let places = canvas::flow(buttons.iter().map(|(_, line)| line.width()), area.width);
    let block = canvas::cut_bottom(area, canvas::rows(&places).max(1));
    let width = places.iter().map(|place| place.right()).max().unwrap_or(0);
    let block = canvas::middle(block, width, block.height);
    for ((place, line), spot) in buttons.into_iter().zip(places) {
        let spot = canvas::within(block, spot);
        canvas.write(spot, 0, line);
        canvas.offer(spot, Clickable::Choice(place));
    }
}

pub fn framed(label: Span<'_>, is_chosen: bool) -> Line<'static> {
    let (text, style) = if is_chosen {
        let style = if label.style == PLAIN {
            ACCENT.reversed()
        } else {
            label.style
        };
        (format!("▸{label}◂"), style)
    } else {
        (format!("[{label}]"), label.style)
    };
    Line::from(vec![Span::styled(text, style), Span::raw(" ")])
}

/// The end of the line that fits, with the caret in it.
pub fn typed(canvas: &mut Canvas<'_>, row: Rect, line: &TypedLine, is_secret: bool) {
    let shown = |text: &str| {
        if is_secret {
            "•".repeat(text.chars().count())
        } else {
            inert(text).into_owned()
        }
    };
    let (before, after) = line.halves();
    let before = shown(before);
    let mut room = usize::from(row.width).saturating_sub(1);
    let mut start = before.len();
    for (index, grapheme) in before.grapheme_indices(true).rev() {
        let Some(left) = room.checked_sub(grapheme.width()) else {
            break;
        };
        room = left;
        start = index;
    }
    let before = &before[start..];
    canvas.write(row, 0, before.to_owned() + &shown(after));
    canvas.hotspots.caret = Some(Position::new(row.x + before.width() as u16, row.y));
}

fn keys(canvas: &mut Canvas<'_>, mut row: Rect, is_spectator: bool) {
    let gap = if row.width >= 60 { 3 } else { 1 };
    if row.width >= 80 && !is_spectator {
        canvas.write(
            row,
            0,
            Span::styled("←→ choose, Enter play", DIM).into_right_aligned_line(),
        );
    }
    for (key, does, target) in
        SHORTCUTS
            .into_iter()
            .skip(if is_spectator { MOVE_SHORTCUTS } else { 0 })
    {
        let line = Line::from(vec![
            Span::styled(key, ACCENT),
            Span::raw(format!(" {does}")),
        ]);
        let spot = canvas::cut_left(&mut row, line.width() as u16);
        canvas.write(spot, 0, line);
        canvas.offer(spot, target);
        canvas::cut_left(&mut row, gap);
    }
}
