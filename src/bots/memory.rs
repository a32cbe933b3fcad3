//! What an attentive player remembers of a round.
//!
//! The tuning program compiles this file too, so it uses the library's public items alone.

use crate::{Card, Cause, Color, Event, Face, Hand, Seat, View};

/// The traits by which a card can match: four colours, a deck's coloured faces, and being wild.
const TRAITS: usize = 21;
const WILD: usize = TRAITS - 1;
const SEATS: usize = 10;

fn face_trait(card: Card) -> usize {
    match card.face() {
        Face::Number(number) => 4 + usize::from(number),
        Face::Skip => 14,
        Face::Reverse => 15,
        Face::DrawTwo | Face::DrawOne | Face::DrawFive => 16,
        Face::DrawFour => 17,
        Face::SkipEveryone => 18,
        Face::DiscardAll | Face::Flip => 19,
        _ => WILD,
    }
}

/// For each trait, how many cards of a hand could have it. A player who draws shows that no card
/// held so far matches, so only the cards that came later can.
#[derive(Clone, Copy)]
pub struct HandLimits([u8; TRAITS]);

impl HandLimits {
    const UNKNOWN: Self = Self([u8::MAX; TRAITS]);

    pub fn for_color(&self, color: Color) -> usize {
        self.0[color as usize].into()
    }

    pub fn for_face(&self, card: Card) -> usize {
        self.0[face_trait(card)].into()
    }

    pub fn for_card(&self, card: Card) -> usize {
        match card.color() {
            Some(color) => self.for_face(card).min(self.for_color(color)),
            None => self.for_face(card),
        }
    }

    fn add(&mut self, cards: usize) {
        let cards = u8::try_from(cards).unwrap_or(u8::MAX);
        self.0 = self.0.map(|limit| limit.saturating_add(cards));
    }

    /// No card held so far goes on `top` with `color` in force.
    fn rule_out(&mut self, color: Color, top: Card) {
        for matching in [color as usize, face_trait(top), WILD] {
            self.0[matching] = 0;
        }
    }

    /// The hand lost `card`, which is taken to be the oldest one that it could have been.
    fn remove(&mut self, card: Card) {
        match self.for_card(card) as u8 {
            0 => *self = Self::UNKNOWN, // The draw was by choice, and showed nothing.
            candidates => self.0 = self.0.map(|limit| limit - u8::from(limit >= candidates)),
        }
    }
}

#[derive(Clone)]
pub struct Memory {
    /// The cards that are known to be in the discard pile.
    pub played: Hand,
    limits: [HandLimits; SEATS],
    top: Card,
    color: Color,
    /// How many cards of the colour before it the player of the last Wild Draw 4 could have held.
    suspect_cards: usize,
    /// The bluffs at which each player was caught.
    bluffs: [u8; SEATS],
}

impl Memory {
    pub fn new() -> Self {
        Self {
            played: Hand::EMPTY,
            limits: [HandLimits::UNKNOWN; SEATS],
            top: Card::WILD,
            color: Color::Red,
            suspect_cards: 0,
            bluffs: [0; SEATS],
        }
    }

    #[inline]
    pub fn limits(&self, view: &View<'_>, seat: Seat) -> &HandLimits {
        // This player may have drawn because their only card was no number, though it matched.
        if view.rules().needs_number_last() && view.cards(seat) <= 2 {
            return &HandLimits::UNKNOWN;
        }
        &self.limits[seat.index()]
    }

    #[inline]
    pub fn observe(&mut self, event: Event) {
        match event {
            Event::Dealt { card, .. } | Event::Flipped { card, .. } => {
                *self = Self {
                    bluffs: self.bluffs,
                    ..Self::new()
                };
                self.show(card, card.color().unwrap_or(self.color));
            }
            Event::Played {
                seat, card, color, ..
            } => {
                if card.face().can_be_bluff() {
                    self.suspect_cards = self.limits[seat.index()].for_color(self.color);
                }
                self.limits[seat.index()].remove(card);
                self.show(card, color);
            }
            Event::Chose { color, .. } => self.color = color,
            Event::Drew {
                seat, cause, count, ..
            } => {
                let limits = &mut self.limits[seat.index()];
                if cause == Cause::Choice {
                    limits.add(count.saturating_sub(1));
                    limits.rule_out(self.color, self.top);
                    limits.add(count.min(1));
                } else {
                    limits.add(count);
                }
            }
            Event::Swapped { seat, other, .. } => self.limits.swap(seat.index(), other.index()),
            Event::Rotated { .. } | Event::HandsShuffled => {
                self.limits = [HandLimits::UNKNOWN; SEATS]
            }
            Event::Reshuffled => self.played = Hand::EMPTY.with(self.top),
            Event::Discarded { seat, cards, .. } => {
                self.played = cards.iter().fold(self.played, Hand::with);
                self.limits[seat.index()].0[self.color as usize] = 0;
            }
            Event::Challenged {
                accused,
                bluff: true,
                ..
            } => {
                self.bluffs[accused.index()] = self.bluffs[accused.index()].saturating_add(1);
            }
            _ => {}
        }
    }

    fn show(&mut self, card: Card, color: Color) {
        self.top = card;
        self.color = color;
        self.played = self.played.with(card);
    }

    /// Whether the open Wild Draw 4 is more likely a bluff than not. A long hand seldom lacks a
    /// colour, and one who was caught before is trusted less.
    pub fn suspects_bluff(&self, view: &View<'_>) -> bool {
        let Some(suspect) = view.draw_four_by() else {
            return false;
        };
        let could_match = view.cards(suspect).min(self.suspect_cards);
        let lacks_color = 0.77_f32.powi(could_match as i32);
        let would_bluff = match self.bluffs[suspect.index()] {
            0 => 0.08,
            1 => 0.4,
            _ => 0.7,
        };
        (1.0 - lacks_color) * would_bluff > lacks_color
    }
}
