//! The table at a glance, and the viewer's hand.

use super::advice::play_again;
use super::standing::{self, nth};
use super::story::{self, Layout};
use super::style::{self, BOLD, DIM, NOTICE, card, card_chip, chip, color, faded_chip, paint};
use super::width::{Row, separated};
use super::{OpenMoves, Voice, Width, next_step};
use crate::cards::{Card, Color, Hand, Hue};
use crate::game::{Direction, Event, Seat, Span, Uno};
use crate::record::{Content, Deal, LogItem, Scene};
use crate::text::{count, list};

/// A turn should take no more lines than this and one for each player: 14 for four, and 20 for ten.
const LINES_AT_A_GLANCE: usize = 10;

/// What happened, the table, the hand, and what comes next.
pub fn view(scene: &Scene<'_>, voice: &Voice, items: &[LogItem]) -> String {
    let mut table = heading(scene, voice.width) + &rows(scene, items, voice.width);
    if items.iter().any(is_win) {
        table += &voice.hint(&play_again(scene));
    } else {
        table += &next_step(scene, voice);
    }
    if items.is_empty() {
        return table;
    }
    let height = LINES_AT_A_GLANCE + scene.roster.len();
    let room = height.saturating_sub(table.lines().count());
    let mut news = story::recount(scene, items, voice.width, Layout::Listed);
    if news.lines().count() > room {
        news = story::recount(scene, items, voice.width, Layout::RunOn);
    }
    if news.lines().count() != room && !news.ends_with("\n\n") {
        news.push('\n');
    }
    news + &table
}

fn is_win(item: &LogItem) -> bool {
    matches!(
        item.content,
        Content::Event(Event::GameOver { winner: Some(_) })
    )
}

/// The readable start of a turn file. Talk is left out, so that nothing in it can pass for a game.
pub fn cover_note(scene: &Scene<'_>, items: &[LogItem]) -> String {
    let moves: Vec<_> = items
        .iter()
        .filter(|item| !item.is_note())
        .cloned()
        .collect();
    let how = "To take this in, save it as turn.uno, and run: uno import turn.uno\n\
               After your move, pass the game on with: uno export\n";
    style::plain(&format!(
        "A game of UNO.\n\n{}\n{how}\n",
        view(scene, &Voice::letter(), &moves)
    ))
}

fn heading(scene: &Scene<'_>, width: Width) -> String {
    let view = &scene.view;
    let mut facts = vec![format!("move {}", scene.revision)];
    if view.rules().target > 0 {
        facts.push(format!("round {}", view.round()));
        facts.push(format!("to {}", view.rules().target));
    }
    if scene.deal != Deal::Shuffled {
        facts.push(format!("{} deal", scene.deal.name()));
    }
    if scene.refereed {
        facts.push("refereed".to_owned());
    }
    facts.extend(time_left(scene));
    let mut pieces = vec![paint(BOLD, format_args!("Game {}", scene.game))];
    pieces.extend(facts.iter().map(|fact| paint(DIM, fact)));
    width.fill(&separated(pieces, &paint(DIM, ",")), " ", "", "  ")
}

/// `3 hours left`, in a game with a turn limit.
pub fn time_left(scene: &Scene<'_>) -> Option<String> {
    let left = scene.time_left?;
    if left.is_zero() {
        return Some("time is up".to_owned());
    }
    Some(format!("{} left", Span::about(left).in_words()))
}

/// The table, without what a round's end among `items` has shown already.
fn rows(scene: &Scene<'_>, items: &[LogItem], width: Width) -> String {
    let view = &scene.view;
    let shows_round_end = items.iter().any(|item| item.round_end.is_some());
    let is_summed_up = shows_round_end && view.turn().is_none();
    let mut rows = Vec::new();
    if scene.series_game > 1 {
        rows.push(Row::new("Games won", tally(scene, |seat| scene.wins(seat))));
    }
    let places = standing::places(scene);
    if view.turn().is_none() && !places.is_empty() {
        rows.push(Row::new("Places", separated(places, ",")));
    }
    if is_summed_up {
        return width.labelled(&rows);
    }
    if !shows_round_end && view.seats().any(|seat| view.score(seat) > 0) {
        rows.push(Row::new("Points", tally(scene, |seat| view.score(seat))));
    }
    if view.rules().teams {
        rows.push(Row::new("Teams", separated(standing::teams(scene), ",")));
    }
    let mut piles = if scene.is_spoken {
        vec![top_card(scene)]
    } else {
        describe_top(scene, card_chip, |named| chip(Some(named), named))
    };
    if view.turn().is_some() {
        piles.push(paint(DIM, format_args!("({} to draw)", view.draw_pile())));
    }
    rows.push(Row::new("Top card", piles));
    // Between the top card and the hand, whose chips would otherwise run together.
    rows.push(Row::new("Cards held", players(scene)));
    if view.turn().is_some() {
        if scene.is_spoken && view.active_players() > 2 {
            rows.push(Row::new(
                "Direction",
                vec![view.direction().name().to_owned()],
            ));
        }
        let backs = |cards: Hand| {
            if scene.is_spoken {
                spoken(cards)
            } else {
                cards
                    .iter()
                    .map(|card| chip(card.hue(), super::brief_label(card)))
                    .collect()
            }
        };
        rows.extend(
            view.draw_back()
                .map(|card| Row::new("Draw pile's back", backs(Hand::EMPTY.with(card)))),
        );
        for seat in view.seats().filter(|&seat| !view.backs(seat).is_empty()) {
            rows.push(Row::new(
                format!("{}'s backs", scene.name(seat)),
                backs(view.backs(seat)),
            ));
        }
    }
    if let Some(seat) = view.viewer()
        && !view.hand().is_empty()
    {
        let label = paint(BOLD, format_args!("{}'s hand", scene.name(seat)));
        rows.push(Row::new(label, hand(scene)));
    }
    width.labelled(&rows)
}

/// Each player's name with a number.
fn tally(scene: &Scene<'_>, number: impl Fn(Seat) -> u32) -> Vec<String> {
    let entry = |seat| format!("{} {}", scene.name(seat), number(seat));
    separated(scene.view.seats().map(entry).collect(), ",")
}

/// The top card, and the colour in force where the card does not say it.
pub fn top_card(scene: &Scene<'_>) -> String {
    describe_top(scene, card, color).join(", ")
}

fn describe_top(
    scene: &Scene<'_>,
    show_card: fn(Card) -> String,
    show_color: fn(Hue) -> String,
) -> Vec<String> {
    let top = scene.view.top();
    let mut pieces = vec![show_card(top)];
    match scene.view.hue() {
        None if scene.view.turn().is_some() => {
            pieces.push("with its colour still to be named".to_owned());
        }
        Some(named) if top.is_wild() => {
            pieces.push(format!("and the colour is {}", show_color(named)));
        }
        _ => {}
    }
    pieces
}

/// What everyone knows of a player.
pub fn player_facts(scene: &Scene<'_>, seat: Seat) -> Vec<String> {
    let view = &scene.view;
    let mut facts = Vec::new();
    if view.has_left(seat) {
        facts.push("resigned".to_owned());
    } else if view.is_out(seat) {
        facts.push("knocked out".to_owned());
    } else if let Some(place) = view.place(seat) {
        facts.push(format!("{} place", nth(place)));
    } else {
        facts.push(count(view.cards(seat), "card"));
    }
    if let Some(partner) = view.partner(seat) {
        facts.push(format!("{}'s partner", scene.name(partner)));
    }
    if view.rules().target > 0 || view.seats().any(|seat| view.score(seat) > 0) {
        facts.push(count(view.score(seat) as usize, "point"));
    }
    if let Some(level) = scene.roster.level(seat) {
        facts.push(paint(DIM, format_args!("computer ({level})")));
    }
    if scene.roster.is_away(seat) {
        facts.push(paint(DIM, "away"));
    }
    facts.extend(marks(scene, seat));
    if view.winners().any(|winner| winner == seat) {
        facts.push(paint(BOLD, "winner"));
    }
    facts
}

/// What is true of a player for now. An exposed player gets no mark: noticing is the game.
fn marks(scene: &Scene<'_>, seat: Seat) -> Vec<String> {
    let view = &scene.view;
    let mut marks = Vec::new();
    if view.uno(seat) == Some(Uno::Safe) && view.turn().is_some() {
        marks.push(paint(NOTICE, "UNO!"));
    }
    if view.turn() == Some(seat) && view.owed() > 0 {
        marks.push(format!("owes {}", view.owed()));
    }
    marks
}

/// The players in their seats, with arrows for the direction where it matters.
fn players(scene: &Scene<'_>) -> Vec<String> {
    let view = &scene.view;
    let player = |seat| {
        let name = scene.name(seat);
        if view.has_left(seat) {
            return paint(DIM, format_args!("{name} resigned"));
        }
        if view.is_out(seat) {
            return paint(DIM, format_args!("{name} knocked out"));
        }
        if let Some(place) = view.place(seat).filter(|_| view.cards(seat) == 0) {
            return paint(DIM, format_args!("{name} out ({})", nth(place)));
        }
        let mut entry = format!("{name} {}", view.cards(seat));
        if view.turn() == Some(seat) {
            entry = paint(BOLD.underline(), entry);
        }
        let mut words = vec![entry];
        if scene.roster.is_away(seat) {
            words.push(paint(DIM, "(away)"));
        }
        words.extend(marks(scene, seat));
        words.join(" ")
    };
    let arrow = match view.direction() {
        _ if scene.is_spoken || view.active_players() <= 2 || view.turn().is_none() => ",",
        Direction::Clockwise => " ->",
        Direction::Counterclockwise => " <-",
    };
    separated(view.seats().map(player).collect(), arrow)
}

/// The viewer's cards, a row for each colour and one for the wilds.
pub fn hand_rows(scene: &Scene<'_>) -> Vec<Vec<Card>> {
    let hand = scene.view.hand();
    let groups = Color::ALL
        .map(|color| hand.of_color(color))
        .into_iter()
        .chain([hand.wilds()]);
    groups
        .filter(|group| !group.is_empty())
        .map(|group| group.iter().collect())
        .collect()
}

pub(super) fn hand_in_words(scene: &Scene<'_>) -> String {
    match scene.view.hand() {
        hand if hand.is_empty() => "You hold no cards.".to_owned(),
        hand => format!("You hold {}.", list(hand.iter().map(card), "and")),
    }
}

pub(super) fn spoken(cards: Hand) -> Vec<String> {
    separated(cards.iter().map(card).collect(), ",")
}

fn hand(scene: &Scene<'_>) -> Vec<String> {
    if scene.is_spoken {
        return spoken(scene.view.hand());
    }
    let moves = OpenMoves::of(scene.view);
    let show = |held: Card| {
        if !moves.is_choosing() {
            card_chip(held)
        } else if !moves.cards.contains(held) {
            faded_chip(held)
        } else if held.face().can_be_bluff() && moves.would_bluff {
            chip(held.hue(), format_args!("*{held} (a bluff)"))
        } else {
            chip(held.hue(), format_args!("*{held}"))
        }
    };
    hand_rows(scene).concat().into_iter().map(show).collect()
}
