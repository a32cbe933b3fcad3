//! The log, in JSON.

use std::collections::BTreeMap;

use schemars::{JsonSchema, Schema};
use serde::Serialize;
use serde_json::{Value, json};

use super::{cards, timestamp};
use crate::game::{Cause, Event, Seat};
use crate::language::Language;
use crate::record::{Content, LogItem, NoteKind, Scene};
use crate::render::sentence::sentence;
use crate::text::inert;

/// Something that happened.
#[derive(Serialize, JsonSchema)]
pub struct EventJson {
    /// Who did it, or to whom it happened.
    player: Option<String>,
    /// A sentence for people.
    text: String,
    /// The one that its move made. For talk, the one at which it was said.
    revision: usize,
    /// In RFC 3339.
    time: String,
    #[serde(flatten)]
    facts: EventFacts,
}

#[derive(Serialize, JsonSchema)]
#[serde(tag = "type", rename_all = "snake_case")]
#[schemars(transform = allow_later_types)]
enum EventFacts {
    /// A round was dealt, and this card was turned up.
    Dealt {
        round: u32,
        card: String,
    },
    JumpedIn,
    /// The colour is the one now in force, or null after a Wild Color Roulette.
    Played {
        card: String,
        color: Option<&'static str>,
    },
    /// A colour was named without a card.
    Chose {
        color: &'static str,
    },
    /// These cards went with a Discard All.
    Discarded {
        cards: Vec<String>,
    },
    /// This side is now up, with this card on top.
    Flipped {
        side: &'static str,
        card: String,
    },
    HandsShuffled,
    KnockedOut,
    Drew {
        /// `choice`, `draw_card`, `claim`, `timeout`, `joining` or `roulette`.
        cause: &'static str,
        count: usize,
        /// Null unless they are yours, or a Roulette's.
        cards: Option<Vec<String>>,
    },
    /// Cards were given back after a bluff. Only their player sees which.
    Returned {
        count: usize,
        cards: Option<Vec<String>>,
    },
    /// The drawn card was kept.
    Passed,
    Skipped,
    Reversed {
        direction: &'static str,
    },
    /// A count of 0 is cards until the colour in force comes.
    Owes {
        count: usize,
    },
    Swapped {
        other: String,
    },
    /// Every hand moved on one seat.
    Rotated {
        direction: &'static str,
    },
    Reshuffled,
    Called,
    /// The other player did not call UNO.
    Caught {
        other: String,
    },
    /// The other player's card was claimed to be a bluff.
    Challenged {
        other: String,
        bluff: bool,
        card: String,
    },
    TimedOut,
    Resigned,
    RoundWon {
        points: u32,
        /// What each other player was left with, by name. Empty while they play on for places.
        #[serde(skip_serializing_if = "Option::is_none")]
        hands: Option<BTreeMap<String, Vec<String>>>,
    },
    /// The place is from 2, since the winner's event is `round_won`.
    Placed {
        place: usize,
    },
    GameOver,
    /// Control characters are replaced.
    Said {
        said: String,
    },
    Shouted {
        said: String,
    },
    Emoted,
    PasswordSet,
    PasswordReset,
    Refereed,
    /// A move was taken back.
    Undid,
    Away,
    Back,
    Joined,
}

fn allow_later_types(schema: &mut Schema) {
    let Some(Value::Array(kinds)) = schema.get_mut("oneOf") else {
        return;
    };
    let name = |kind: &Value| kind["properties"]["type"]["const"].clone();
    let known: Vec<_> = kinds.iter().map(name).collect();
    kinds.push(json!({
        "description": "A type that a later release has added.",
        "properties": { "type": { "type": "string", "not": { "enum": known } } },
        "required": ["type"],
    }));
}

pub fn events(scene: &Scene<'_>, items: &[LogItem], language: Language) -> Vec<EventJson> {
    let event = |item: &LogItem| {
        let (player, facts) = facts(scene, item)?;
        Some(EventJson {
            player: player.map(|seat| scene.name(seat).to_string()),
            text: language.say(sentence(scene, &item.content)?.inert()),
            revision: item.revision,
            time: timestamp(item.time),
            facts,
        })
    };
    items.iter().filter_map(event).collect()
}

fn facts(scene: &Scene<'_>, item: &LogItem) -> Option<(Option<Seat>, EventFacts)> {
    let (seat, facts) = match &item.content {
        Content::Event(event) => return facts_of_event(scene, item, *event),
        Content::Undid(seat) => (*seat, EventFacts::Undid),
        Content::Away(seat) => (*seat, EventFacts::Away),
        Content::Joined(seat) => (*seat, EventFacts::Joined),
        Content::Back(seat) => (*seat, EventFacts::Back),
        Content::Note(note) => {
            let said = inert(&note.text).into_owned();
            let facts = match note.kind {
                NoteKind::Said => EventFacts::Said { said },
                NoteKind::Shouted => EventFacts::Shouted { said },
                NoteKind::Emoted => EventFacts::Emoted,
                NoteKind::PasswordSet => EventFacts::PasswordSet,
                NoteKind::PasswordReset => EventFacts::PasswordReset,
                NoteKind::Refereed => return Some((None, EventFacts::Refereed)),
            };
            (note.seat, facts)
        }
    };
    Some((Some(seat), facts))
}

/// `None` for what goes without saying.
fn facts_of_event(
    scene: &Scene<'_>,
    item: &LogItem,
    event: Event,
) -> Option<(Option<Seat>, EventFacts)> {
    use EventFacts as Facts;
    let name = |seat| scene.name(seat).to_string();
    let by = |seat, facts| Some((Some(seat), facts));
    let at_table = |facts| Some((None, facts));
    match event {
        Event::Turn { .. } => None,
        Event::Dealt { round, card } => at_table(Facts::Dealt {
            round,
            card: card.to_string(),
        }),
        Event::JumpedIn { seat } => by(seat, Facts::JumpedIn),
        Event::Played { seat, card, color } => {
            let has_color = !card.is_wild() || card.names_color();
            let color = has_color.then(|| color.on(card.side()).name());
            let card = card.to_string();
            by(seat, Facts::Played { card, color })
        }
        Event::Chose { seat, color, side } => {
            let color = color.on(side).name();
            by(seat, Facts::Chose { color })
        }
        Event::Discarded { seat, cards: shed } => by(seat, Facts::Discarded { cards: cards(shed) }),
        Event::Flipped { card } => at_table(Facts::Flipped {
            side: card.side().name(),
            card: card.to_string(),
        }),
        Event::HandsShuffled => at_table(Facts::HandsShuffled),
        Event::KnockedOut { seat } => by(seat, Facts::KnockedOut),
        Event::Drew {
            seat,
            cause,
            count,
            cards: drawn,
        } => {
            let (cause, cards) = (cause_name(cause), drawn.map(cards));
            by(
                seat,
                Facts::Drew {
                    cause,
                    count,
                    cards,
                },
            )
        }
        Event::Returned {
            seat,
            count,
            cards: given,
        } => {
            let cards = given.map(cards);
            by(seat, Facts::Returned { count, cards })
        }
        Event::Passed { seat } => by(seat, Facts::Passed),
        Event::Skipped { seat } => by(seat, Facts::Skipped),
        Event::Reversed { direction } => at_table(Facts::Reversed {
            direction: direction.name(),
        }),
        Event::Owes { seat, count } => by(seat, Facts::Owes { count }),
        Event::Swapped { seat, other } => by(seat, Facts::Swapped { other: name(other) }),
        Event::Rotated { direction } => at_table(Facts::Rotated {
            direction: direction.name(),
        }),
        Event::Reshuffled => at_table(Facts::Reshuffled),
        Event::Called { seat } => by(seat, Facts::Called),
        Event::Caught { seat, accused } => {
            let other = name(accused);
            by(seat, Facts::Caught { other })
        }
        Event::Challenged {
            seat,
            accused,
            bluff,
            card,
        } => {
            let (other, card) = (name(accused), card.to_string());
            by(seat, Facts::Challenged { other, bluff, card })
        }
        Event::TimedOut { seat } => by(seat, Facts::TimedOut),
        Event::Resigned { seat } => by(seat, Facts::Resigned),
        Event::RoundWon { seat, points } => {
            let hands = item.round_end.as_ref().map(|end| {
                let left = end.hands.iter();
                left.map(|&(seat, hand)| (name(seat), cards(hand)))
                    .collect()
            });
            by(seat, Facts::RoundWon { points, hands })
        }
        Event::Placed { seat, place } => by(seat, Facts::Placed { place }),
        Event::GameOver { winner } => Some((winner, Facts::GameOver)),
    }
}

fn cause_name(cause: Cause) -> &'static str {
    match cause {
        Cause::Choice => "choice",
        Cause::DrawCard => "draw_card",
        Cause::Claim => "claim",
        Cause::Timeout => "timeout",
        Cause::Joining => "joining",
        Cause::Roulette => "roulette",
    }
}
