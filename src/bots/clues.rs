//! What each player's moves in a round tell of their hand, and of the way in which they play.

use crate::cards::{Card, Color, Hand};
use crate::game::{AfterDraw, Cause, Event, MAX_PLAYERS, Rules, Seat};

/// Older clues than these say little of today's hand, and would slow every guess.
const REMEMBERED: usize = 48;

/// The chance of a move that goes against a habit.
const SLIP: f64 = 0.02;

/// The chance that a thrifty player spends a wild while another card fits.
const SPENDS_WILD: f64 = 0.08;

/// A way to play that an opponent may have.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Habit {
    /// Like `random`.
    Careless,
    /// Like `basic`.
    Hasty,
    /// Like `normal`, and most people who have played before: wilds are kept for last.
    Thrifty,
}

impl Habit {
    pub const ALL: [Self; 3] = [Self::Careless, Self::Hasty, Self::Thrifty];
}

/// A number for each of [`Habit::ALL`].
pub type Odds = [f64; 3];

/// What a card has to go on.
#[derive(Clone, Copy)]
pub struct Lead {
    top: Card,
    color: Color,
}

#[derive(Clone, Copy)]
pub enum Clue {
    /// So many cards came into the hand.
    Got(usize),
    Played {
        on: Lead,
        card: Card,
        color: Color,
    },
    /// The card left the hand, and was not chosen.
    Shed(Card),
    /// The player chose to draw.
    Declined(Lead),
    /// The player drew, and did not play that card.
    Kept(Lead),
}

#[derive(Clone)]
pub struct Clues {
    by_seat: [Vec<Clue>; MAX_PLAYERS],
    lead: Lead,
    /// Who has just drawn by choice, and may still play that card.
    drawer: Option<Seat>,
}

impl Clues {
    pub fn new() -> Self {
        Self {
            by_seat: Default::default(),
            lead: Lead {
                top: Card::WILD,
                color: Color::Red,
            },
            drawer: None,
        }
    }

    pub fn about(&self, seat: Seat) -> &[Clue] {
        let clues = &self.by_seat[seat.index()];
        &clues[clues.len().saturating_sub(REMEMBERED)..]
    }

    fn note(&mut self, seat: Seat, clue: Clue) {
        self.by_seat[seat.index()].push(clue);
    }

    pub fn observe(&mut self, event: Event) {
        let on = self.lead;
        match event {
            Event::Dealt { card: top, .. } | Event::Flipped { card: top } => {
                let color = top.color().unwrap_or(on.color);
                *self = Self {
                    lead: Lead { top, color },
                    ..Self::new()
                };
            }
            Event::Played { seat, card, color } => {
                self.note(seat, Clue::Played { on, card, color });
                self.lead = Lead { top: card, color };
                self.drawer = None;
            }
            Event::Chose { color, .. } => self.lead.color = color,
            Event::Drew {
                seat,
                cause: Cause::Choice,
                count,
                ..
            } => {
                // Of several cards that were drawn, only the last can have fitted.
                self.note(seat, Clue::Got(count.saturating_sub(1)));
                self.note(seat, Clue::Declined(on));
                self.note(seat, Clue::Got(count.min(1)));
                self.drawer = Some(seat);
            }
            Event::Drew { seat, count, .. } => self.note(seat, Clue::Got(count)),
            Event::Turn { .. } => {
                if let Some(seat) = self.drawer.take() {
                    self.note(seat, Clue::Kept(on));
                }
            }
            Event::Discarded { seat, cards } => {
                self.by_seat[seat.index()].extend(cards.iter().map(Clue::Shed));
            }
            Event::Swapped { seat, other } => self.by_seat.swap(seat.index(), other.index()),
            Event::Rotated { .. } | Event::HandsShuffled => self.by_seat = Default::default(),
            Event::Returned { seat, .. }
            | Event::KnockedOut { seat }
            | Event::Resigned { seat } => self.by_seat[seat.index()].clear(),
            _ => {}
        }
    }
}

impl Clue {
    /// The card that left the hand.
    pub fn spent(self) -> Option<Card> {
        match self {
            Self::Played { card, .. } | Self::Shed(card) => Some(card),
            Self::Got(_) | Self::Declined(_) | Self::Kept(_) => None,
        }
    }

    /// How likely a player of each habit is to do this with `hand`.
    #[inline]
    pub fn odds(self, hand: Hand, rules: &Rules) -> Odds {
        match self {
            Self::Played { on, card, color } => odds_of_play(hand, on, card, color, rules),
            Self::Kept(_) if rules.after_draw != AfterDraw::Play => [1.0; 3],
            Self::Declined(on) | Self::Kept(on) => {
                let is_barred = rules.needs_number_last() && hand.len() == 1;
                let has_none = is_barred || hand.fitting(on.top, on.color).is_empty();
                [if has_none { 1.0 } else { SLIP }; 3]
            }
            Self::Got(_) | Self::Shed(_) => [1.0; 3],
        }
    }
}

#[inline]
fn odds_of_play(hand: Hand, on: Lead, card: Card, color: Color, rules: &Rules) -> Odds {
    let mut fitting = hand.fitting(on.top, on.color).distinct();
    if rules.knows_bluffs() && !hand.of_color(on.color).is_empty() {
        fitting = fitting.except(fitting.possible_bluffs());
    }
    if !fitting.contains(card) {
        return [SLIP; 3];
    }
    let (wilds, draw_wilds) = (fitting.wilds(), fitting.possible_bluffs());
    let colored = fitting.except(wilds);
    let one_of = |cards: Hand| 1.0 / cards.len() as f64;
    let only_without = |cards: Hand, otherwise| if cards.is_empty() { 1.0 } else { otherwise };
    if !card.is_wild() {
        let hasty = only_without(draw_wilds, SLIP);
        let thrifty = only_without(wilds, 1.0 - SPENDS_WILD);
        let among_colored = one_of(colored);
        return [
            one_of(fitting),
            hasty * among_colored,
            thrifty * among_colored,
        ];
    }
    let held = |color| hand.of_color(color).len();
    let is_longest = held(color) == held(hand.longest_color());
    let naming = |longest: f64| {
        if is_longest {
            longest
        } else {
            (1.0 - longest) / 3.0
        }
    };
    let hasty = if draw_wilds.contains(card) {
        1.0
    } else {
        only_without(colored.union(draw_wilds), SLIP)
    };
    [
        one_of(fitting) / 4.0,
        hasty * naming(1.0 - SLIP),
        only_without(colored, SPENDS_WILD) * one_of(wilds) * naming(0.8),
    ]
}
