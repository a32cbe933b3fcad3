//! The players that do not think: `easy` and the two baselines. None of them bluffs.

use rand::{Rng, RngExt};

use super::{Bot, BotRng, house};
use crate::cards::{Card, Color, Hand};
use crate::game::{Action, Play, View};

pub struct Random(pub BotRng);

impl Bot for Random {
    fn observes(&self) -> bool {
        false
    }

    fn act(&mut self, view: &View<'_>) -> Action {
        random(view, &mut self.0)
    }
}

#[inline(always)]
pub fn random(view: &View<'_>, rng: &mut BotRng) -> Action {
    play_one(view, sensible(view), any_color, rng)
}

pub struct Basic(pub BotRng);

impl Bot for Basic {
    fn observes(&self) -> bool {
        false
    }

    fn act(&mut self, view: &View<'_>) -> Action {
        basic(view, &mut self.0)
    }
}

#[inline]
pub fn basic(view: &View<'_>, rng: &mut BotRng) -> Action {
    let playable = sensible(view);
    let choices = [
        playable
            .wilds()
            .filter(|card| card.face().penalty() > 0 || card.face().can_be_bluff()),
        playable.except(playable.wilds()),
        playable,
    ];
    let cards = choices
        .into_iter()
        .find(|cards| !cards.is_empty())
        .unwrap_or_default();
    play_one(view, cards, longest_color, rng)
}

pub struct Easy(pub BotRng);

impl Bot for Easy {
    fn observes(&self) -> bool {
        false
    }

    fn act(&mut self, view: &View<'_>) -> Action {
        match play_one(view, sensible(view), longest_color, &mut self.0) {
            Action::Play(play) if self.0.random_ratio(1, 3) => Action::Play(play.with_uno(false)),
            action => action,
        }
    }

    fn claims(&mut self, claim: Action, _: &View<'_>) -> bool {
        claim == Action::ClaimUno && self.0.random_ratio(1, 5)
    }
}

/// The cards to choose among.
#[inline(always)]
fn sensible(view: &View<'_>) -> Hand {
    let cards = honest(view);
    if view.rules().teams || view.rules().needs_number_last() {
        without_blunders(view, cards)
    } else {
        cards
    }
}

/// Those of `cards` that spare the partner and keep a number for last, or all if none does.
#[cold]
fn without_blunders(view: &View<'_>, cards: Hand) -> Hand {
    let is_sound = |card: Card| {
        // The colour that a wild names makes no difference here.
        let play = Play::new(card, Color::Red);
        !house::strands(view, play) && !house::hits_partner(view, card)
    };
    let sound = cards.filter(is_sound);
    if sound.is_empty() { cards } else { sound }
}

/// The play with all the other cards of its number, and on top the colour that is held most.
#[cold]
fn with_its_number(view: &View<'_>, single: Play) -> Play {
    let extends = |play: &Play| {
        play.card_count() > 1
            && play.cards().next() == Some(single.card())
            && (play.swap().is_none() || play.swap() == single.swap())
            && !house::strands(view, *play)
    };
    let held = |play: &Play| view.hand().of_color(play.color()).len();
    let best = view.plays().filter(extends).max_by_key(held);
    view.with_call(best.unwrap_or(single))
}

/// The playable cards that are no bluff, unless the rules leave no other move.
#[inline(always)]
fn honest(view: &View<'_>) -> Hand {
    let playable = view.playable();
    let forced = view.has_drawn() && !view.allows(Action::Pass);
    let bluffs = playable.possible_bluffs();
    if !bluffs.is_empty() && view.would_bluff() && !forced {
        playable.except(bluffs)
    } else {
        playable
    }
}

/// Plays any of `cards`, with the call if it is due, or does what is left to do.
#[inline(always)]
fn play_one(
    view: &View<'_>,
    cards: Hand,
    color: impl Fn(Hand, &mut BotRng) -> Color,
    rng: &mut BotRng,
) -> Action {
    let Some(card) = cards.pick(|count| below(count, rng)) else {
        return match view.color() {
            None => Action::Choose(color(view.hand(), rng)),
            Some(_) if view.has_drawn() => Action::Pass,
            Some(_) => Action::Draw,
        };
    };
    let targets = view.swap_targets(card);
    let swap = if targets.is_empty() {
        None
    } else {
        targets.iter().nth(below(targets.len(), rng))
    };
    let color = card.color().unwrap_or_else(|| color(view.hand(), rng));
    let play = Play::new(card, color).with_swap(swap);
    if view.rules().multiples() {
        return Action::Play(with_its_number(view, play));
    }
    Action::Play(view.with_call(play))
}

/// A random number under `bound`.
#[inline]
fn below(bound: usize, rng: &mut BotRng) -> usize {
    ((u64::from(rng.next_u32()) * bound as u64) >> 32) as usize
}

fn any_color(_: Hand, rng: &mut BotRng) -> Color {
    Color::ALL[below(4, rng)]
}

fn longest_color(hand: Hand, _: &mut BotRng) -> Color {
    hand.longest_color()
}
