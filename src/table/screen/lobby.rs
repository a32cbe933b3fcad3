//! Before a hosted game is dealt: what the host's form adds, and what a guest is asked.

use ratatui::crossterm::event::KeyCode;

use super::controls::Banner;
use super::event::UserEvent;
use super::line::TypedLine;
use crate::party::{Arrival, Presence, Venue};
use crate::record::Name;
use crate::render::Voice;

/// The part of the form that only a host has.
pub struct Lobby {
    pub venue: Venue,
    pub invitation: String,
    pub guests: Vec<Arrival>,
    /// The guest whom the Delete key would remove.
    pub chosen: Option<Arrival>,
}

impl Lobby {
    /// The choice stays on its guest, or else on nobody, so that no other is removed by a slip.
    pub fn meet(&mut self, guests: Vec<Arrival>) {
        self.chosen.take_if(|chosen| !guests.contains(chosen));
        self.guests = guests;
    }

    pub fn choose_next(&mut self, by: isize) {
        let place = self
            .guests
            .iter()
            .position(|guest| Some(guest) == self.chosen.as_ref());
        let next = place.map_or(0, |place| {
            super::house::stepped(place, by, self.guests.len())
        });
        self.chosen = self.guests.get(next).cloned();
    }
}

/// A guest who came with the invitation.
#[derive(Default)]
pub struct Knock {
    pub line: TypedLine,
    /// The name under which they wait.
    pub name: Option<Name>,
    pub banner: Option<Banner>,
}

impl Knock {
    pub fn update(&mut self, event: &UserEvent, presence: &Presence, voice: &Voice) {
        match event {
            _ if self.name.is_some() => {}
            UserEvent::Key(KeyCode::Enter) => {
                let asked = Name::new(self.line.text())
                    .and_then(|name| presence.ask_for_seat(name.clone()).map(|()| name));
                self.banner = asked
                    .as_ref()
                    .err()
                    .map(|problem| Banner::refusal(problem, voice));
                self.name = asked.ok();
            }
            _ => self.line.edit(event),
        }
    }
}
