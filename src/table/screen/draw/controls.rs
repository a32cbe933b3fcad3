//! The foot of the screen: what is asked, the buttons, the typed line and the keys.

use ratatui::layout::{Position, Rect};
use ratatui::text::{Line, Span};
use unicode_segmentation::UnicodeSegmentation;
use unicode_width::UnicodeWidthStr;

use super::canvas::{self, ACCENT, ALERT, BAD, BOLD, Canvas, DIM, PLAIN, shorten};
use super::cards;
use crate::cards::{Color, Face};
use crate::game::{Action, Play};
use crate::language::{Joint, Language, Text, say, text};
use crate::record::Scene;
use crate::render::{OpenMoves, Situation, face_label, what_it_does};
use crate::table::model::{Choice, Question, Shortcut, Stage, TableView};
use crate::table::screen::controls::{Banner, Controls};
use crate::table::screen::event::Clickable;
use crate::table::screen::line::TypedLine;
use crate::text::inert;
use crate::words::Unfinished;

const LONGEST_NOTICE: usize = 5;
const SHORTCUTS: [(&str, &str, Clickable); 6] = [
    ("!", "call", Clickable::Shortcut(Shortcut::Call)),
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
        canvas.write(row, 0, Line::from(canvas.say(effect)).centered());
    }
    canvas.write(canvas::cut_left(&mut row, 2), 0, Span::styled("> ", ACCENT));
    typed(canvas, row, &controls.line, table.asks_password());
    buttons(canvas, area, table, controls, choices);
    let mut lines = match &controls.banner {
        Some(banner) => self::banner(banner, area.width),
        None => Vec::new(),
    };
    if lines.is_empty() || table.question.is_some() {
        let asked = canvas::wrap(&canvas.say(asked(table, controls, choices)), area.width, "");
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

fn asked(table: &TableView<'_>, controls: &Controls, choices: &[Choice]) -> Text {
    let (scene, language) = (&table.scene, table.language);
    let view = &scene.view;
    let to = |id, seat| text!(id, player = scene.name(seat));
    match (table.question, table.stage) {
        (Some(Question::Play(Unfinished::Color { .. })), _) => text!("screen-which-color"),
        (Some(Question::Play(Unfinished::Opponent(play))), _) if play.calls_uno() => {
            Text::from("UNO!").then(text!("table-swap-with-whom"))
        }
        (Some(Question::Play(_)), _) => text!("table-swap-with-whom"),
        (Some(Question::Several(play)), _) => chosen_cards(*play, choices, language),
        (Some(Question::Resign(seat)), _) => to("table-really-resign", *seat),
        (Some(Question::Review), _) => text!("screen-review-whose"),
        (Some(Question::Password(seat, _)), _) => to("table-password", *seat),
        (None, Stage::Watching) => text!("screen-any-key"),
        (None, Stage::TurnOver) => text!("screen-turn-over"),
        (None, Stage::HandOver(seat)) => to("table-pass-keyboard", *seat),
        (None, Stage::RoundOver(end)) => text!("screen-round-over", round = end.round),
        (None, Stage::GameOver(_)) if table.is_spectator => text!("refusal-game-over"),
        (None, Stage::GameOver(_)) => text!("screen-again"),
        (None, Stage::Playing) => match view.turn().filter(|&turn| view.viewer() != Some(turn)) {
            Some(_) if let Some(twin) = view.playable().iter().next() => {
                text!("screen-jump-in", card = cards::label(twin, false, language))
            }
            Some(turn) => to("screen-waiting-for", turn),
            None => own_turn(
                scene,
                controls.cursor.and_then(|place| choices.get(place)),
                language,
            ),
        },
    }
}

fn chosen_cards(play: Play, choices: &[Choice], language: Language) -> Text {
    let cards = play.cards().map(|card| cards::label(card, false, language));
    let mut sentences = vec![text!(
        "terms-sentence",
        words = Text::list(Joint::And, cards)
    )];
    sentences.extend(play.calls_uno().then(|| "UNO!".into()));
    if choices
        .iter()
        .any(|choice| matches!(choice, Choice::Add(_)))
    {
        sentences.push(text!("screen-add-another"));
    }
    Text::list(Joint::Space, sentences)
}

fn own_turn(scene: &Scene<'_>, chosen: Option<&Choice>, language: Language) -> Text {
    let open = OpenMoves::of(scene.view);
    let situation = match open.situation {
        Situation::NamesColor if scene.view.awaits_roulette() => return text!("screen-roulette"),
        Situation::NamesColor => {
            return text!("screen-your-turn").then(text!("screen-which-color"));
        }
        Situation::OwesUntil(color) => text!("screen-owe-until", color),
        Situation::HasDrawn if open.allows(Action::Pass) => text!("screen-play-or-keep"),
        Situation::Owes(count) => text!("screen-owe", count),
        _ => text!("screen-your-turn"),
    };
    let label = |card| cards::label(card, false, language);
    let outlook = match (chosen, open.situation) {
        (Some(&Choice::Card(card)), _) if open.would_bluff && card.face().can_be_bluff() => {
            text!("screen-bluff", card = face_label(card.face()))
        }
        (Some(&Choice::Card(card)), Situation::Owes(_))
            if matches!(card.face(), Face::Skip | Face::Reverse) =>
        {
            text!("screen-enter-deflects", card = label(card))
        }
        (Some(&Choice::Card(card)), _) => text!("screen-enter-plays", card = label(card)),
        (_, Situation::StuckOnLastCard) => text!("screen-number-last"),
        _ if open.cards.is_empty() => text!("screen-no-card-fits"),
        _ => return situation,
    };
    situation.then(outlook)
}

/// `None` for a card, which is drawn in the hand.
fn button(table: &TableView<'_>, choice: Choice) -> Option<Span<'static>> {
    let (scene, language) = (&table.scene, table.language);
    let view = &scene.view;
    let name = |seat| shorten(scene.name(seat).as_str(), 10);
    let colored = |color: Color| {
        let hue = view.hue_of(color);
        Span::styled(language.say(hue), cards::filled(Some(hue)))
    };
    let bluff = face_label(scene.spelling().bluff().face());
    let text = match choice {
        Choice::Card(_) => return None,
        Choice::Add(play) => {
            let label = format!("+ {}", cards::label(play.card(), false, language));
            return Some(Span::styled(label, cards::filled(Some(play.hue()))));
        }
        Choice::Lay(play) => text!("screen-lay", count = play.card_count()),
        Choice::Move(Action::Choose(color)) => return Some(colored(color)),
        Choice::Move(Action::Play(play)) => match play.swap() {
            Some(other) => format!("{} {}", name(other), view.cards(other)).into(),
            None => return Some(colored(play.color())),
        },
        Choice::Move(Action::Draw) if view.owed() > 0 => text!("screen-take", count = view.owed()),
        Choice::Move(Action::Draw) => text!("screen-draw"),
        Choice::Move(Action::Pass) => text!("screen-keep"),
        Choice::Move(Action::ClaimDrawFour) => text!("screen-challenge", card = bluff),
        Choice::Move(action) => scene.spelling().show(action),
        Choice::Challenge(seat) => text!("screen-challenge-by", player = name(seat), card = bluff),
        Choice::Resign(_) => text!("screen-resign"),
        Choice::Cancel => text!("screen-cancel"),
        Choice::Proceed => match table.stage {
            Stage::HandOver(_) => text!("screen-show-hand"),
            Stage::TurnOver => text!("screen-hide-hand"),
            _ => text!("screen-next-round"),
        },
        Choice::Again => text!("screen-play-again"),
        Choice::NewGame => text!("screen-new-game"),
        Choice::Review => text!("screen-review"),
        Choice::ReviewOf(seat) => name(seat).into(),
        Choice::Leave => text!("screen-leave"),
    };
    Some(Span::raw(language.say(text)))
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
    let entry = |&(key, does, target): &(&'static str, &str, Clickable)| {
        let does = format!(" {}", say!(canvas, "screen-key", does));
        (
            Line::from(vec![Span::styled(key, ACCENT), Span::raw(does)]),
            target,
        )
    };
    let first = if is_spectator { MOVE_SHORTCUTS } else { 0 };
    let mut entries: Vec<_> = SHORTCUTS[first..].iter().map(entry).collect();
    let width = entries
        .iter()
        .map(|(line, _)| line.width() as u16 + gap)
        .sum::<u16>()
        - gap;
    if width > row.width {
        // Undo gives way on a narrow screen, since the help lists it too.
        entries.retain(|&(_, target)| target != Clickable::Shortcut(Shortcut::Undo));
    }
    let arrows = Line::styled(say!(canvas, "screen-arrows"), DIM).right_aligned();
    if row.width >= 80.max(width + gap + arrows.width() as u16) && !is_spectator {
        canvas.write(row, 0, arrows);
    }
    for (line, target) in entries {
        let spot = canvas::cut_left(&mut row, line.width() as u16);
        canvas.write(spot, 0, line);
        canvas.offer(spot, target);
        canvas::cut_left(&mut row, gap);
    }
}
