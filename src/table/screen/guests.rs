//! The host's menu of guests, and the pages with the lines that they run.

use super::controls::Page;
use super::menu::{Menu, MenuEntry};
use crate::game::Seats;
use crate::party::{Arrival, Party, Passcode};
use crate::record::{Name, Record};

#[derive(Clone, Debug)]
pub enum GuestEntry {
    Lines,
    Waiting(Arrival),
    LetIn(Arrival),
    TurnAway(Arrival),
    Seated { name: Name, is_offline: bool },
    KeepSeat(Name),
    NewCode(Name),
}

impl GuestEntry {
    pub fn label(&self) -> String {
        match self {
            Self::Lines => "Lines to send".to_owned(),
            Self::Waiting(arrival) => format!("{} asks to join", arrival.name),
            Self::LetIn(arrival) => format!("Let {} in", arrival.name),
            Self::TurnAway(arrival) => format!("Turn {} away", arrival.name),
            Self::Seated {
                name,
                is_offline: true,
            } => format!("{name} is offline"),
            Self::Seated {
                name,
                is_offline: false,
            } => name.to_string(),
            Self::KeepSeat(name) => format!("Let a computer play for {name}"),
            Self::NewCode(name) => format!("Give {name} a new code"),
        }
    }

    pub fn explanation(&self) -> &'static str {
        match self {
            Self::Lines => "Each seat's line, the invitation, and the line for spectators.",
            Self::Waiting(_) | Self::TurnAway(_) | Self::Seated { .. } => "",
            Self::LetIn(_) => "They are dealt a hand at once.",
            Self::KeepSeat(_) => "They get the seat back when they connect again.",
            Self::NewCode(_) => "The old code stops working, and whoever uses it is sent away.",
        }
    }
}

pub fn menu_of(entries: impl IntoIterator<Item = GuestEntry>) -> Menu {
    let entries = entries
        .into_iter()
        .map(MenuEntry::Guest)
        .chain([MenuEntry::Resume]);
    Menu {
        title: "Guests",
        entries: entries.collect(),
        cursor: 0,
    }
}

/// Those who wait come first.
pub fn menu(party: &Party, record: &Record) -> Menu {
    let (roster, offline, codes) = (record.roster(), party.offline(record), party.codes());
    let seated = roster
        .people()
        .iter()
        .filter(|&seat| !codes.is_hosts(roster.name(seat)));
    let seated = seated.map(|seat| GuestEntry::Seated {
        name: roster.name(seat).clone(),
        is_offline: offline.contains(seat),
    });
    let waiting = party.arrivals().into_iter().map(GuestEntry::Waiting);
    menu_of(waiting.chain(seated).chain([GuestEntry::Lines]))
}

pub fn lines(party: &Party, record: &Record) -> Page {
    let (venue, codes) = (&party.venue, party.codes());
    let mut text = format!("To ask for a seat:\n  {}\n", venue.line(&codes.invitation));
    text += &venue.lines(&codes, record.roster());
    if codes.host.is_none() {
        text += "\nYou are watching. To play a seat here, start with: uno host NAME\n";
    }
    Page::for_copying("Lines to send", text)
}

pub fn way_back(party: &Party, code: &Passcode) -> String {
    format!(
        "Only this line leads back to your hand, so keep it to yourself:\n  {}\n",
        party.venue.line(code)
    )
}

pub fn own_line(way_back: String) -> Page {
    Page::for_copying("Your seat", way_back)
}

/// What a screen has heard of its party.
#[derive(Default)]
pub struct PartyNews {
    pub number: Option<u64>,
    pub offline: Seats,
    arrivals: Vec<Arrival>,
    /// What the host could act on, for as long as it holds.
    pub remark: Option<String>,
}

impl PartyNews {
    pub fn take_in(&mut self, number: Option<u64>, party: &Party, record: &Record) {
        let (offline, arrivals) = (party.offline(record), party.arrivals());
        let has_dropped = |&seat: &_| self.number.is_some() && !self.offline.contains(seat);
        if let Some(Arrival { name, .. }) = arrivals
            .iter()
            .find(|arrival| !self.arrivals.contains(arrival))
        {
            self.remark = Some(format!("{name} asks to join. Press Esc, then Guests."));
        } else if let Some(seat) = offline
            .iter()
            .find(has_dropped)
            .filter(|_| !record.is_over())
        {
            let name = record.roster().name(seat);
            self.remark = Some(format!(
                "{name} is offline. For a computer to keep the seat, press Esc, then Guests."
            ));
        } else if (offline, &arrivals) != (self.offline, &self.arrivals) {
            self.remark = None;
        }
        (self.number, self.offline, self.arrivals) = (number, offline, arrivals);
    }
}
