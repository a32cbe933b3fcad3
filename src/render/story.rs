//! What happened, in paragraphs: the latest moves, or the whole log.

use super::sentence::sentence;
use super::style::{BOLD, DIM, card, highlight, paint, plain};
use super::{Voice, ending, time};
use crate::cards::{Card, Face};
use crate::game::{Cause, Event, Seat};
use crate::language::{Joint, Language, Text, say, text};
use crate::record::{Content, LogItem, RoundEnd, Scene, Time};

/// How many moves and remarks a view recounts before it points to the log.
const RECOUNTED: usize = 24;
/// Starts each line of what a player wrote.
const TALK_MARK: &str = "» ";

/// One move with all that followed from it, or one note.
pub struct Paragraph<'a> {
    first: &'a LogItem,
    sentences: Vec<String>,
    /// Whether these are a player's own words.
    is_talk: bool,
    /// The end of a round closes a paragraph, so that the next deal is told after it.
    round_end: Option<&'a RoundEnd>,
}

/// Whether this was done to `seat` by another player.
fn befalls(content: &Content, seat: Seat) -> bool {
    let Content::Event(event) = *content else {
        return false;
    };
    match event {
        Event::Drew {
            cause: Cause::Choice,
            ..
        } => false,
        Event::Drew { seat: victim, .. }
        | Event::Skipped { seat: victim }
        | Event::Owes { seat: victim, .. }
        | Event::Swapped { other: victim, .. }
        | Event::Caught {
            accused: victim, ..
        } => victim == seat,
        Event::KnockedOut { seat: victim } => victim == seat,
        Event::Rotated { .. } | Event::HandsShuffled | Event::Flipped { .. } => true,
        Event::Dealt { .. }
        | Event::Turn { .. }
        | Event::JumpedIn { .. }
        | Event::Played { .. }
        | Event::Chose { .. }
        | Event::Returned { .. }
        | Event::Passed { .. }
        | Event::Reversed { .. }
        | Event::Reshuffled
        | Event::Called { .. }
        | Event::Challenged { .. }
        | Event::TimedOut { .. }
        | Event::Resigned { .. }
        | Event::RoundWon { .. }
        | Event::GameOver { .. }
        | Event::Placed { .. }
        | Event::Discarded { .. } => false,
    }
}

fn played(item: &LogItem) -> Option<(Seat, Card)> {
    match item.content {
        Content::Event(Event::Played { seat, card, .. }) => Some((seat, card)),
        _ => None,
    }
}

/// Whether these items of one move make someone owe or get a debt, before any new deal.
fn hands_on_debt(items: &[LogItem]) -> bool {
    for item in items {
        match item.content {
            Content::Event(Event::Dealt { .. }) => return false,
            Content::Event(
                Event::Owes { .. }
                | Event::Drew {
                    cause: Cause::DrawCard,
                    ..
                },
            ) => return true,
            _ => {}
        }
    }
    false
}

/// The play of a move, where its events do not tell it one by one: several cards, or a deflection.
fn whole_play(scene: &Scene<'_>, items: &[LogItem]) -> Option<Text> {
    let (seat, first) = items.iter().find_map(played)?;
    let player = scene.name(seat);
    let cards: Vec<_> = items
        .iter()
        .filter_map(played)
        .map(|(_, one)| card(one))
        .collect();
    if cards.len() > 1 {
        return Some(text!(
            "log-played",
            player,
            cards = Text::list(Joint::And, cards)
        ));
    }
    let deflects = matches!(first.face(), Face::Skip | Face::Reverse) && hands_on_debt(items);
    deflects.then(|| text!("log-deflected", player, card = card(first)))
}

/// `items` are those of one move, or one note.
fn sentences(scene: &Scene<'_>, items: &[LogItem], language: Language) -> Vec<String> {
    let viewer = scene.view.viewer();
    let tell = |item: &LogItem| {
        let text = language.say(sentence(scene, &item.content)?);
        if viewer.is_some_and(|seat| befalls(&item.content, seat)) {
            Some(highlight(&text))
        } else {
            Some(text)
        }
    };
    let mut sentences = Vec::new();
    for run in items.chunk_by(|a, b| played(a).is_some() && played(b).is_some()) {
        let whole = played(&run[0]).and_then(|_| whole_play(scene, items));
        sentences.extend(
            whole
                .map(|play| language.say(play))
                .or_else(|| tell(&run[0])),
        );
    }
    if items[0].is_taken_back && !sentences.is_empty() {
        sentences = sentences
            .iter()
            .map(|text| paint(DIM, plain(text)))
            .collect();
        sentences.push(paint(DIM, say!(language, "log-taken-back")));
    }
    sentences
}

pub fn paragraphs<'a>(
    scene: &Scene<'_>,
    items: &'a [LogItem],
    language: Language,
) -> Vec<Paragraph<'a>> {
    let one_move = |a: &LogItem, b: &LogItem| {
        a.revision == b.revision
            && a.round_end.is_none()
            && matches!(
                (&a.content, &b.content),
                (Content::Event(_), Content::Event(_))
            )
    };
    let paragraph = |group: &'a [LogItem]| Paragraph {
        first: &group[0],
        sentences: sentences(scene, group, language),
        round_end: group.iter().find_map(|item| item.round_end.as_deref()),
        is_talk: matches!(&group[0].content, Content::Note(note) if note.kind.is_talk()),
    };
    let paragraphs = items.chunk_by(one_move).map(paragraph);
    paragraphs
        .filter(|paragraph| !paragraph.sentences.is_empty())
        .collect()
}

impl Paragraph<'_> {
    pub fn on_one_line(&self) -> String {
        self.mark().unwrap_or_default().to_owned()
            + &Text::list(Joint::Space, &self.sentences).to_string()
    }

    /// What starts every line of a player's own words, so that none can pass for the game's.
    pub fn mark(&self) -> Option<&'static str> {
        self.is_talk.then_some(TALK_MARK)
    }

    fn lay_out(&self, scene: &Scene<'_>, voice: &Voice, first: &str, rest: &str) -> String {
        let width = voice.width;
        if self.is_talk {
            return width.wrap_marked(
                &self.sentences.concat(),
                &format!("{first}{TALK_MARK}"),
                &format!("{rest}{TALK_MARK}"),
            );
        }
        let text = width.fill(&self.sentences, " ", first, rest);
        let ending = self
            .round_end
            .map(|end| ending::round_end(scene, end, voice));
        match ending {
            Some(ending) if !ending.is_empty() => format!("{text}\n{ending}\n"),
            _ => text,
        }
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Layout {
    /// Each move starts a line.
    Listed,
    /// Moves share lines, to save room.
    RunOn,
}

/// The latest of these log items.
pub fn story(scene: &Scene<'_>, items: &[LogItem], voice: &Voice) -> String {
    recount(scene, items, voice, Layout::Listed)
}

pub(super) fn recount(
    scene: &Scene<'_>,
    items: &[LogItem],
    voice: &Voice,
    layout: Layout,
) -> String {
    let mut latest = paragraphs(scene, items, voice.language);
    let earlier = latest.len().saturating_sub(RECOUNTED);
    latest.drain(..earlier);
    let mut text = String::new();
    if earlier > 0 {
        text += &paint(DIM, say!(voice, "log-more", count = earlier));
        text.push('\n');
    }
    let mut indent = "  ";
    if layout == Layout::RunOn {
        latest = run_on(latest);
        indent = "";
    }
    for paragraph in latest {
        text += &paragraph.lay_out(scene, voice, "", indent);
    }
    text
}

/// Joins moves that follow each other. Talk keeps its own lines.
fn run_on(paragraphs: Vec<Paragraph<'_>>) -> Vec<Paragraph<'_>> {
    let mut joined: Vec<Paragraph<'_>> = Vec::new();
    for paragraph in paragraphs {
        match joined.last_mut() {
            Some(last) if !last.is_talk && !paragraph.is_talk && last.round_end.is_none() => {
                last.round_end = paragraph.round_end;
                last.sentences.extend(paragraph.sentences);
            }
            _ => joined.push(paragraph),
        }
    }
    joined
}

/// All of them, under their dates, with times and move numbers.
/// The day of `last_told`, the item before these, is not headed again.
pub fn log(scene: &Scene<'_>, items: &[LogItem], voice: &Voice, last_told: Option<Time>) -> String {
    let zone = jiff::tz::TimeZone::system();
    let digits = scene.revision.to_string().len();
    let mut text = String::new();
    let local = |time| time::local(time, &zone);
    let mut day = last_told.map(|time| local(time).date());
    for paragraph in paragraphs(scene, items, voice.language) {
        let LogItem {
            time,
            revision,
            content,
            ..
        } = paragraph.first;
        let time = local(*time);
        if day.replace(time.date()) != Some(time.date()) {
            text += &(paint(BOLD, voice.say(time::long_date(time))) + "\n");
        }
        let number = if matches!(content, Content::Event(_)) && *revision > 0 {
            revision.to_string()
        } else {
            String::new()
        };
        let margin = paint(
            DIM,
            format_args!("{} {number:>digits$}  ", time::clock(time)),
        );
        text += &paragraph.lay_out(scene, voice, &margin, &" ".repeat(digits + 8));
    }
    text
}
