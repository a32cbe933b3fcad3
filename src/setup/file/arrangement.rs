//! The cards and scores that a set-up file fixes.

use super::entry::{Written, given_twice};
use super::{SetupFile, invalid, proper_place};
use crate::cards::{CardSet, Deck, Piece, Pieces, Side};
use crate::game::{Arrangement, Misdeal, Rest};
use crate::problem::{Code, Problem, Result};
use crate::record::Roster;
use crate::render::misdeal_problem;
use crate::text::{name_key, quoted};
use crate::words::{CardWords, read_card};

impl SetupFile {
    pub(in crate::setup) fn arrangement(&self, roster: &Roster, deck: Deck) -> Result<Arrangement> {
        let mut arrangement = Arrangement::default();
        // A card of Flip that is named by both faces is not there for one that is named by its light face.
        let mut left = Pieces::of(deck);
        for piece in self.listed().filter_map(|name| with_both_faces(&name.text)) {
            left.remove(piece, Side::Light);
        }
        let mut pieces = |names: &[Written]| -> Result<Vec<_>> {
            names
                .iter()
                .map(|name| self.piece(name, deck, &mut left))
                .collect()
        };
        for hand in self.by_seat(&self.hands, roster, "hands")? {
            arrangement
                .hands
                .push(hand.map(|names| pieces(names)).transpose()?);
        }
        for score in self.by_seat(&self.scores, roster, "scores")? {
            arrangement.scores.push(score.copied().unwrap_or(0));
        }
        arrangement.buried = pieces(&self.discard)?;
        if let Some((piece, name)) = arrangement.buried.pop().zip(self.discard.last()) {
            let CardWords { card, color } = self.card(name, deck)?;
            let no_color = || {
                self.blame(
                    name,
                    invalid(
                        format!("The top card, {card}, has no colour."),
                        "Name one, as in \"Wild Red\".",
                    ),
                )
            };
            arrangement.top = Some((piece, color.ok_or_else(no_color)?));
        }
        arrangement.draw = pieces(&self.draw)?;
        if let Some(rest) = &self.rest {
            arrangement.rest = self.pile(rest)?;
        }
        Ok(arrangement)
    }

    /// A card that is listed too often is blamed on the last line that lists it.
    pub(in crate::setup) fn misdeal_problem(&self, error: Misdeal, deck: Deck) -> Problem {
        let Misdeal::TooManyCopies { card, .. } = error else {
            return misdeal_problem(error);
        };
        let copies = self
            .listed()
            .filter(|name| self.card(name, deck).is_ok_and(|read| read.card == card));
        match copies.max_by_key(|name| name.offset) {
            Some(name) => self.blame(name, misdeal_problem(error)),
            None => misdeal_problem(error),
        }
    }

    fn listed(&self) -> impl Iterator<Item = &Written> {
        let held = self.hands.iter().flat_map(|(_, cards)| cards);
        held.chain(&self.discard).chain(&self.draw)
    }

    /// A card that is listed too often gets some piece, which the deal then refuses.
    fn piece(&self, name: &Written, deck: Deck, left: &mut Pieces) -> Result<Piece> {
        let card = self.card(name, deck)?.card;
        if deck.has_backs() && name.text.contains('/') {
            let message = format!("Flip has no card {}.", quoted(&name.text));
            let hint = "Name it by its light face alone. \"uno rules --preset flip --json\" lists the pairs.";
            return with_both_faces(&name.text)
                .ok_or_else(|| self.blame(name, invalid(message, hint)));
        }
        Ok(left
            .take(card)
            .or_else(|| Pieces::of(deck).take(card))
            .unwrap_or(card.into()))
    }

    /// The card, or in Flip its light face.
    fn card(&self, name: &Written, deck: Deck) -> Result<CardWords> {
        let light = name
            .text
            .split('/')
            .next()
            .filter(|_| deck.has_backs())
            .unwrap_or(&name.text);
        let read =
            read_card(light, deck.on(Side::Light)).filter(|read| read.card.side() == Side::Light);
        read.ok_or_else(|| {
            let (message, hint) = match deck {
                Deck::Standard => ("is not a card", "Write cards with commas between them: Red 5, Blue Skip, Green Draw 2, Wild Draw 4."),
                Deck::Flip => ("is not a light face of Flip", "Write a card as Red 5, or with its dark face after a slash."),
                Deck::SwapHands | Deck::ShuffleHands | Deck::NoMercy => ("is not a card of this deck", "With --json, \"uno rules\" lists its cards."),
            };
            self.blame(name, invalid(format!("{} {message}.", quoted(&name.text)), hint))
        })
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

/// `Red 5 / Teal 3`.
fn with_both_faces(text: &str) -> Option<Piece> {
    let (light, dark) = text.split_once('/')?;
    let face = |text, side| {
        Some(
            read_card(
                text,
                CardSet {
                    deck: Deck::Flip,
                    side,
                },
            )?
            .card,
        )
    };
    Piece::with_faces(face(light, Side::Light)?, face(dark, Side::Dark)?)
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
