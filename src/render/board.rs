//! The table at a glance, and the viewer's hand.

use super::advice::play_again;
use super::standing;
use super::story::{self, Layout};
use super::style::{self, BOLD, DIM, NOTICE, card, card_chip, chip, color, faded_chip, paint};
use super::width::{Row, separated};
use super::{OpenMoves, Voice, next_step};
use crate::cards::{Card, Color, Hand, Hue};
use crate::game::{Direction, Event, Seat, Span, Uno};
use crate::language::{Joint, Language, Text, nth, say, text};
use crate::record::{Content, Deal, LogItem, Scene};

/// A turn should take no more lines than this and one for each player: 14 for four, and 20 for ten.
const LINES_AT_A_GLANCE: usize = 10;

/// What happened, the table, the hand, and what comes next.
pub fn view(scene: &Scene<'_>, voice: &Voice, items: &[LogItem]) -> String {
    let mut table = heading(scene, voice) + &rows(scene, items, voice);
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
    let mut news = story::recount(scene, items, voice, Layout::Listed);
    if news.lines().count() > room {
        news = story::recount(scene, items, voice, Layout::RunOn);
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
        view(scene, &Voice::letter(Language::english()), &moves)
    ))
}

fn heading(scene: &Scene<'_>, voice: &Voice) -> String {
    let view = &scene.view;
    let mut facts = vec![text!("board-move", number = scene.revision)];
    if view.rules().target > 0 {
        facts.push(text!("board-round", round = view.round()));
        facts.push(text!("board-target", points = view.rules().target));
    }
    facts.extend((scene.deal != Deal::Shuffled).then(|| scene.deal.into()));
    facts.extend(scene.refereed.then(|| text!("board-refereed")));
    facts.extend(time_left(scene));
    let title = text!("board-game", game = scene.game).styled(BOLD);
    let facts = facts.into_iter().map(|fact| fact.styled(DIM));
    let pieces = voice.say_each([title].into_iter().chain(facts));
    voice
        .width
        .fill(&separated(pieces, &paint(DIM, ",")), " ", "", "  ")
}

/// `3 hours left`, in a game with a turn limit.
pub fn time_left(scene: &Scene<'_>) -> Option<Text> {
    let left = scene.time_left?;
    if left.is_zero() {
        return Some(text!("board-time-is-up"));
    }
    Some(text!("board-time-left", time = Span::about(left)))
}

/// The table, without what a round's end among `items` has shown already.
fn rows(scene: &Scene<'_>, items: &[LogItem], voice: &Voice) -> String {
    let view = &scene.view;
    let row = |label: Text, pieces| Row::new(voice.say(label), pieces);
    let listed = |items| separated(voice.say_each(items), ",");
    let shows_round_end = items.iter().any(|item| item.round_end.is_some());
    let is_over = view.turn().is_none();
    let mut rows = Vec::new();
    if scene.series_game > 1 {
        rows.push(row(
            text!("board-games-won"),
            tally(scene, |seat| scene.wins(seat)),
        ));
    }
    let places = standing::places(scene);
    if is_over && !places.is_empty() {
        rows.push(row(text!("board-places"), listed(places)));
    }
    if is_over && shows_round_end {
        return voice.width.labelled(&rows);
    }
    if !shows_round_end && view.seats().any(|seat| view.score(seat) > 0) {
        rows.push(row(
            text!("board-points"),
            tally(scene, |seat| view.score(seat)),
        ));
    }
    if view.rules().teams {
        rows.push(row(text!("board-teams"), listed(standing::teams(scene))));
    }
    rows.push(row(text!("board-top-card"), piles(scene, voice)));
    // Between the top card and the hand, whose chips would otherwise run together.
    rows.push(row(text!("board-cards-held"), players(scene, voice)));
    if !is_over {
        if scene.is_spoken && view.active_players() > 2 {
            rows.push(row(
                text!("board-direction"),
                vec![voice.say(view.direction())],
            ));
        }
        let backs = |cards: Hand| {
            if scene.is_spoken {
                return spoken(cards, voice);
            }
            let brief = |card: Card| chip(card.hue(), voice.say(super::brief_label(card)));
            cards.iter().map(brief).collect()
        };
        if let Some(back) = view.draw_back() {
            rows.push(row(text!("board-pile-back"), backs(Hand::EMPTY.with(back))));
        }
        for seat in view.seats().filter(|&seat| !view.backs(seat).is_empty()) {
            let label = text!("board-backs", player = scene.name(seat));
            rows.push(row(label, backs(view.backs(seat))));
        }
    }
    if let Some(seat) = view.viewer()
        && !view.hand().is_empty()
    {
        let label = text!("board-hand", player = scene.name(seat)).styled(BOLD);
        rows.push(row(label, hand(scene, voice)));
    }
    voice.width.labelled(&rows)
}

/// Each player's name with a number.
fn tally(scene: &Scene<'_>, number: impl Fn(Seat) -> u32) -> Vec<String> {
    let entry = |seat| format!("{} {}", scene.name(seat), number(seat));
    separated(scene.view.seats().map(entry).collect(), ",")
}

/// The top card, and the colour in force where the card does not say it.
pub fn top_card(scene: &Scene<'_>) -> Text {
    let remark = color_remark(scene, color);
    Text::list(
        Joint::Comma,
        [card(scene.view.top())].into_iter().chain(remark),
    )
}

fn color_remark(scene: &Scene<'_>, show: impl Fn(Hue) -> Text) -> Option<Text> {
    match scene.view.hue() {
        None => scene.view.turn().map(|_| text!("board-color-open")),
        Some(named) => scene
            .view
            .top()
            .is_wild()
            .then(|| text!("board-color", color = show(named))),
    }
}

fn piles(scene: &Scene<'_>, voice: &Voice) -> Vec<String> {
    let view = &scene.view;
    let mut pieces = Vec::new();
    if scene.is_spoken {
        pieces.push(top_card(scene));
    } else {
        pieces.push(card_chip(view.top(), voice.language).into());
        pieces.extend(color_remark(scene, |named| {
            chip(Some(named), voice.say(named)).into()
        }));
    }
    if view.turn().is_some() {
        pieces.push(text!("board-to-draw", count = view.draw_pile()).styled(DIM));
    }
    voice.say_each(pieces)
}

/// What everyone knows of a player.
pub fn player_facts(scene: &Scene<'_>, seat: Seat) -> Text {
    let view = &scene.view;
    let mut facts = vec![match view.place(seat) {
        _ if view.has_left(seat) => text!("board-resigned"),
        _ if view.is_out(seat) => text!("board-knocked-out"),
        Some(place) => text!("board-place", place = nth(place)),
        None => text!("terms-cards", count = view.cards(seat)),
    }];
    if let Some(partner) = view.partner(seat) {
        facts.push(text!("board-partner", player = scene.name(partner)));
    }
    if view.rules().target > 0 || view.seats().any(|seat| view.score(seat) > 0) {
        facts.push(text!("terms-points", count = view.score(seat)));
    }
    if let Some(level) = scene.roster.level(seat) {
        facts.push(text!("board-computer", level).styled(DIM));
    }
    if scene.roster.is_away(seat) {
        facts.push(text!("board-away").styled(DIM));
    }
    facts.extend(marks(scene, seat));
    if view.winners().any(|winner| winner == seat) {
        facts.push(text!("board-winner").styled(BOLD));
    }
    Text::list(Joint::Comma, facts)
}

/// What is true of a player for now. An exposed player gets no mark: noticing is the game.
fn marks(scene: &Scene<'_>, seat: Seat) -> Vec<Text> {
    let view = &scene.view;
    let mut marks = Vec::new();
    if view.uno(seat) == Some(Uno::Safe) && view.turn().is_some() {
        marks.push(Text::from("UNO!").styled(NOTICE));
    }
    if view.turn() == Some(seat) && view.owed() > 0 {
        marks.push(text!("board-owes", count = view.owed()));
    }
    marks
}

/// The players in their seats, with arrows for the direction where it matters.
fn players(scene: &Scene<'_>, voice: &Voice) -> Vec<String> {
    let view = &scene.view;
    let player = |seat| {
        let name = scene.name(seat);
        let gone = |why: Text| paint(DIM, format_args!("{name} {}", voice.say(why)));
        if view.has_left(seat) {
            return gone(text!("board-resigned"));
        }
        if view.is_out(seat) {
            return gone(text!("board-knocked-out"));
        }
        if let Some(place) = view.place(seat).filter(|_| view.cards(seat) == 0) {
            return gone(text!("board-out", place = nth(place)));
        }
        let mut entry = format!("{name} {}", view.cards(seat));
        if view.turn() == Some(seat) {
            entry = paint(BOLD.underline(), entry);
        }
        let mut words = vec![entry];
        if scene.roster.is_away(seat) {
            words.push(paint(DIM, format_args!("({})", say!(voice, "board-away"))));
        }
        words.extend(voice.say_each(marks(scene, seat)));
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

pub(super) fn hand_in_words(scene: &Scene<'_>) -> Text {
    match scene.view.hand() {
        hand if hand.is_empty() => text!("board-hold-none"),
        hand => text!(
            "board-hold",
            cards = Text::list(Joint::And, hand.iter().map(card))
        ),
    }
}

pub(super) fn spoken(cards: Hand, voice: &Voice) -> Vec<String> {
    separated(voice.say_each(cards.iter().map(card)), ",")
}

fn hand(scene: &Scene<'_>, voice: &Voice) -> Vec<String> {
    if scene.is_spoken {
        return spoken(scene.view.hand(), voice);
    }
    let moves = OpenMoves::of(scene.view);
    let show = |held: Card| {
        if !moves.is_choosing() {
            card_chip(held, voice.language)
        } else if !moves.cards.contains(held) {
            faded_chip(held, voice.language)
        } else if held.face().can_be_bluff() && moves.would_bluff {
            chip(
                held.hue(),
                format_args!("*{}", say!(voice, "board-bluff", card = held)),
            )
        } else {
            chip(held.hue(), format_args!("*{}", voice.say(held)))
        }
    };
    hand_rows(scene).concat().into_iter().map(show).collect()
}
