//! The short beat that a call, a catch, a swap, a Flip, a knock-out or a win gets.

use std::time::{Duration, Instant};

use crate::game::Event;
use crate::language::{Text, text};
use crate::record::{Content, Scene};
use crate::table::model::TableView;

pub const FLOURISH: Duration = Duration::from_millis(700);

/// It holds nothing but what everyone may know.
pub struct Flourish {
    pub shout: Text,
    pub detail: Text,
    pub until: Instant,
}

impl Flourish {
    /// For the newest move in view. Of several things in one move, the last counts.
    pub fn of(table: &TableView<'_>, now: Instant) -> Option<Self> {
        let scene = &table.scene;
        let newest = table
            .log
            .iter()
            .rev()
            .take_while(|item| item.revision == scene.revision);
        let mut events = newest.filter_map(|item| match item.content {
            Content::Event(event) => Some(event),
            _ => None,
        });
        let (shout, detail) = events.find_map(|event| words(scene, event))?;
        Some(Self {
            shout,
            detail,
            until: now + FLOURISH,
        })
    }
}

fn words(scene: &Scene<'_>, event: Event) -> Option<(Text, Text)> {
    let about = |id, seat| text!(id, player = scene.name(seat));
    let (moment, detail) = match event {
        Event::Called { seat } => (
            "call",
            text!("log-called", player = scene.name(seat), uno = "UNO!"),
        ),
        Event::Caught { accused, .. } => ("catch", about("screen-moment-caught", accused)),
        Event::Swapped { seat, other } => (
            "swap",
            text!(
                "log-swapped",
                player = scene.name(seat),
                other = scene.name(other)
            ),
        ),
        Event::Rotated { .. } => ("swap", text!("screen-moment-rotated")),
        Event::HandsShuffled => ("shuffle", text!("screen-moment-shuffled")),
        Event::Flipped { card } => (
            "flip",
            text!("screen-moment-flipped", side = card.side().name()),
        ),
        Event::KnockedOut { seat } => ("out", about("screen-moment-out", seat)),
        Event::RoundWon { seat, .. } => ("win", about("screen-moment-won", seat)),
        _ => return None,
    };
    Some((text!("screen-shout", moment), detail))
}
