//! The cards and scores that a set-up file fixes.

use super::entry::{Written, given_twice};
use super::{SetupFile, invalid, proper_place};
use crate::cards::{Card, Color};
use crate::game::{Arrangement, Misdeal, Rest};
use crate::problem::{Code, Problem, Result};
use crate::record::Roster;
use crate::render::misdeal_problem;
use crate::text::{name_key, quoted};
use crate::words::{CardWords, read_card};

impl SetupFile {
    pub(in crate::setup) fn arrangement(&self, roster: &Roster) -> Result<Arrangement> {
        let mut arrangement = Arrangement::default();
        for hand in self.by_seat(&self.hands, roster, "hands")? {
            let cards = hand.map(|names| self.cards(names)).transpose()?;
            arrangement.hands.push(cards);
        }
        for score in self.by_seat(&self.scores, roster, "scores")? {
            arrangement.scores.push(score.copied().unwrap_or(0));
        }
        if let Some((top, buried)) = self.discard.split_last() {
            arrangement.top = Some(self.top_card(top)?);
            arrangement.buried = self.cards(buried)?;
        }
        arrangement.draw = self.cards(&self.draw)?;
        if let Some(rest) = &self.rest {
            arrangement.rest = self.pile(rest)?;
        }
        Ok(arrangement)
    }

    /// A card that is listed too often is blamed on the last line that lists it.
    pub(in crate::setup) fn misdeal_problem(&self, error: Misdeal) -> Problem {
        let Misdeal::TooManyCopies { card, .. } = error else {
            return misdeal_problem(error);
        };
        let held = self.hands.iter().flat_map(|(_, cards)| cards);
        let listed = held.chain(&self.discard).chain(&self.draw);
        let last = listed
            .filter(|name| read_card(&name.text).is_some_and(|read| read.card == card))
            .max_by_key(|name| name.offset);
        match last {
            Some(name) => self.blame(name, misdeal_problem(error)),
            None => misdeal_problem(error),
        }
    }

    fn cards(&self, names: &[Written]) -> Result<Vec<Card>> {
        names.iter().map(|name| Ok(self.card(name)?.card)).collect()
    }

    fn card(&self, name: &Written) -> Result<CardWords> {
        read_card(&name.text).ok_or_else(|| {
            let message = format!("{} is not a card.", quoted(&name.text));
            let hint = "Write cards with commas between them: Red 5, Blue Skip, Green Draw 2, Wild Draw 4.";
            self.blame(name, invalid(message, hint))
        })
    }

    fn top_card(&self, name: &Written) -> Result<(Card, Color)> {
        let CardWords { card, color } = self.card(name)?;
        let Some(color) = color else {
            let message = format!("The top card, {card}, has no colour.");
            return Err(self.blame(name, invalid(message, "Name one, as in \"Wild Red\".")));
        };
        Ok((card, color))
    }

    fn pile(&self, name: &Written) -> Result<Rest> {
        match name_key(&name.text).as_str() {
            "draw" => Ok(Rest::Draw),
            "discard" => Ok(Rest::Discard),
            _ => {
                let message = format!("The rest cannot go to {}.", quoted(&name.text));
                Err(self.blame(name, invalid(message, "It can be \"draw\" or \"discard\".")))
            }
        }
    }

    /// A section's values in seat order, or nothing if it is empty.
    fn by_seat<'a, T>(
        &self,
        section: &'a [(Written, T)],
        roster: &Roster,
        title: &str,
    ) -> Result<Vec<Option<&'a T>>> {
        if section.is_empty() {
            return Ok(Vec::new());
        }
        let mut seats = vec![None; roster.len()];
        for (name, value) in section {
            let Some(seat) = roster.find(&name.text) else {
                return Err(self.blame(name, not_playing(&name.text, roster, title)));
            };
            if let Some((first, _)) = seats[seat.index()].replace((name, value)) {
                return Err(given_twice(&self.source, first, name));
            }
        }
        let values = seats.into_iter().map(|seat| seat.map(|(_, value)| value));
        Ok(values.collect())
    }
}

fn not_playing(name: &str, roster: &Roster, title: &str) -> Problem {
    let message = format!("[{title}] lists {}, who is not playing.", quoted(name));
    match proper_place(name) {
        Some(place) => invalid(message, place),
        None => Code::InvalidSetup
            .saying(message)
            .with_hints(roster.unknown(name).hints),
    }
}
