//! The short beat that a call, a catch, a swap, a Flip, a knock-out or a win gets.

use std::time::{Duration, Instant};

use crate::game::Event;
use crate::record::{Content, Scene};
use crate::table::model::TableView;

pub const FLOURISH: Duration = Duration::from_millis(700);

/// It holds nothing but what everyone may know.
pub struct Flourish {
    pub shout: &'static str,
    pub detail: String,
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

fn words(scene: &Scene<'_>, event: Event) -> Option<(&'static str, String)> {
    let name = |seat| scene.name(seat);
    Some(match event {
        Event::Called { seat } => ("UNO!", format!("{} called UNO!", name(seat))),
        Event::Caught { accused, .. } => {
            ("CAUGHT!", format!("{} did not call UNO.", name(accused)))
        }
        Event::Swapped { seat, other } => (
            "SWAP!",
            format!("{} swapped hands with {}.", name(seat), name(other)),
        ),
        Event::Rotated { .. } => ("SWAP!", "Every hand moves on.".to_owned()),
        Event::HandsShuffled => ("SHUFFLE!", "All hands are dealt again.".to_owned()),
        Event::Flipped { card } => ("FLIP!", format!("The {} side is up.", card.side().name())),
        Event::KnockedOut { seat } => ("OUT!", format!("{} holds too many cards.", name(seat))),
        Event::RoundWon { seat, .. } => ("WINNER!", format!("{} wins!", name(seat))),
        _ => return None,
    })
}
