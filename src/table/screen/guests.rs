//! The host's menu of guests, and the pages with the lines that they run.

use super::controls::Page;
use super::menu::{Menu, MenuEntry};
use crate::game::Seats;
use crate::language::{Language, Text, say, text};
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
    pub fn label(&self) -> Text {
        match self {
            Self::Lines => text!("screen-lines"),
            Self::Waiting(arrival) => text!("screen-asks-to-join", player = &arrival.name),
            Self::LetIn(arrival) => text!("screen-let-in", player = &arrival.name),
            Self::TurnAway(arrival) => text!("screen-turn-away", player = &arrival.name),
            Self::Seated {
                name,
                is_offline: true,
            } => text!("screen-is-offline", player = name),
            Self::Seated {
                name,
                is_offline: false,
            } => name.into(),
            Self::KeepSeat(player) => text!("screen-keep-seat", player),
            Self::NewCode(player) => text!("screen-new-code", player),
        }
    }

    pub fn explanation(&self) -> Option<Text> {
        match self {
            Self::Lines => Some(text!("screen-lines-about")),
            Self::Waiting(_) | Self::TurnAway(_) | Self::Seated { .. } => None,
            Self::LetIn(_) => Some(text!("screen-let-in-about")),
            Self::KeepSeat(_) => Some(text!("screen-keep-seat-about")),
            Self::NewCode(_) => Some(text!("screen-new-code-about")),
        }
    }
}

pub fn menu_of(entries: impl IntoIterator<Item = GuestEntry>) -> Menu {
    let entries = entries
        .into_iter()
        .map(MenuEntry::Guest)
        .chain([MenuEntry::Resume]);
    Menu {
        title: text!("screen-guests"),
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

pub fn lines(party: &Party, record: &Record, language: Language) -> Page {
    let (venue, codes) = (&party.venue, party.codes());
    let mut text = format!(
        "{}\n  {}\n",
        say!(language, "table-line-to-ask"),
        venue.line(&codes.invitation)
    );
    text += &venue.lines(&codes, record.roster(), language);
    if codes.host.is_none() {
        text += &format!(
            "\n{}\n",
            say!(language, "screen-host-watches", command = "uno host NAME")
        );
    }
    Page::for_copying(text!("screen-lines"), text)
}

pub fn way_back(party: &Party, code: &Passcode, language: Language) -> String {
    format!(
        "{}\n  {}\n",
        say!(language, "table-way-back"),
        party.venue.line(code)
    )
}

pub fn own_line(way_back: String) -> Page {
    Page::for_copying(text!("screen-your-seat"), way_back)
}

/// What a screen has heard of its party.
#[derive(Default)]
pub struct PartyNews {
    pub number: Option<u64>,
    pub offline: Seats,
    arrivals: Vec<Arrival>,
    /// What the host could act on, for as long as it holds.
    pub remark: Option<Text>,
}

impl PartyNews {
    pub fn take_in(&mut self, number: Option<u64>, party: &Party, record: &Record) {
        let (offline, arrivals) = (party.offline(record), party.arrivals());
        let has_dropped = |&seat: &_| self.number.is_some() && !self.offline.contains(seat);
        if let Some(Arrival { name, .. }) = arrivals
            .iter()
            .find(|arrival| !self.arrivals.contains(arrival))
        {
            self.remark = Some(text!("screen-knocks", player = name));
        } else if let Some(seat) = offline
            .iter()
            .find(has_dropped)
            .filter(|_| !record.is_over())
        {
            let name = record.roster().name(seat);
            self.remark = Some(text!("screen-dropped", player = name));
        } else if (offline, &arrivals) != (self.offline, &self.arrivals) {
            self.remark = None;
        }
        (self.number, self.offline, self.arrivals) = (number, offline, arrivals);
    }
}
