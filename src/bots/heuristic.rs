//! The `normal` player: it scores each play by a weighted sum of features.
//!
//! The tuning program compiles this file too, so it uses the library's public items alone.

use super::features::Features;
use super::memory::{HandLimits, Memory};
use super::{decks, house};
use crate::{Action, Bot, Card, Color, Event, Face, Hand, Play, Seat, View};

/// A weight for each feature, by the size of the table.
#[derive(Clone, Copy)]
pub struct Weights {
    pub duel: Features,
    pub crowd: Features,
    pub throng: Features,
}

impl Weights {
    fn for_players(&self, players: usize) -> &Features {
        match players {
            ..=2 => &self.duel,
            3..=4 => &self.crowd,
            _ => &self.throng,
        }
    }
}

/// What one card fewer after a swap is worth. It outweighs the tuned features.
const SWAP_GAIN: f32 = 6.0;
/// What each further card of a play is worth: more than keeping a twin.
const SHED_GAIN: f32 = 12.0;
/// The cost of hitting the partner, and of giving up the last number where one is needed to go out.
/// It is worse than spending a wild.
const BLUNDER: f32 = 40.0;

pub struct Normal<'a> {
    weights: &'a Weights,
    memory: Memory,
}

impl<'a> Normal<'a> {
    pub fn new(weights: &'a Weights) -> Self {
        Self {
            weights,
            memory: Memory::new(),
        }
    }
}

impl Bot for Normal<'_> {
    fn act(&mut self, view: &View<'_>) -> Action {
        choose(view, &self.memory, self.weights)
    }

    fn observe(&mut self, event: Event) {
        self.memory.observe(event);
    }

    fn claims(&mut self, claim: Action, view: &View<'_>) -> bool {
        wants_to_claim(claim, view, &self.memory)
    }
}

/// A missed call is always claimed, and a Wild Draw 4 when it looks like a bluff.
pub fn wants_to_claim(claim: Action, view: &View<'_>, memory: &Memory) -> bool {
    claim == Action::ClaimUno || memory.suspects_bluff(view)
}

/// The best move on the viewer's turn.
#[inline]
pub fn choose(view: &View<'_>, memory: &Memory, weights: &Weights) -> Action {
    let Some(me) = view.viewer() else {
        return Action::Draw;
    };
    let Some(color) = view.color() else {
        return Action::Choose(decks::color_to_name(view, memory.played));
    };
    let playable = view.playable().distinct();
    let Some(first) = playable.iter().next() else {
        return Action::Draw;
    };
    // Most turns leave no choice, and `hard` plays out thousands of them for each move.
    let has_variants =
        first.is_wild() || first.face() == Face::Number(7) || view.rules().multiples();
    let best = if playable == playable.only(first) && !has_variants {
        Some(Play::new(first, color))
    } else {
        Scorer::new(view, me, memory, weights).best_play()
    };
    match best {
        Some(play) => Action::Play(view.with_call(play)),
        None => Action::Pass,
    }
}

/// Every play but a bluff. A bluff is left in only to pass on a debt, or where it is forced.
#[inline]
pub fn sensible_plays<'a>(view: &View<'a>) -> impl Iterator<Item = Play> + use<'a> {
    let must_play = view.has_drawn() && !view.allows(Action::Pass);
    let may_bluff = view.owed() > 0 || must_play;
    let avoid = view.would_bluff() && !may_bluff;
    view.plays()
        .filter(move |play| !(avoid && play.card().face().can_be_bluff()))
}

/// Another player, as far as it matters to a play.
#[derive(Clone, Copy)]
struct Rival<'a> {
    cards: usize,
    /// How close to winning: 1 with one card, and towards 0 with many. A partner's is negative.
    danger: f32,
    is_partner: bool,
    limits: &'a HandLimits,
    backs: Hand,
}

impl Rival<'_> {
    /// Roughly the chance that the rival has no coloured card to put on this play. For a partner
    /// it is the opposite chance, so that more is always better.
    #[inline]
    fn is_stuck(&self, play: Play, own: Hand) -> f32 {
        let stuck = if self.backs.is_empty() {
            self.seems_stuck(play)
        } else {
            decks::chance_of_no_fit(self.backs, play, own)
        };
        if self.is_partner { 1.0 - stuck } else { stuck }
    }

    #[inline]
    fn seems_stuck(&self, play: Play) -> f32 {
        let same_face = if play.card().is_wild() {
            0
        } else {
            self.limits.for_face(play.card())
        };
        let same_color = self.limits.for_color(play.color());
        let ways = same_color.min(self.cards) as f32 + 0.2 * same_face.min(self.cards) as f32;
        1.0 / (1.0 + 0.25 * ways + 0.05 * ways * ways)
    }
}

#[inline]
fn count_colors(hand: Hand) -> [f32; 4] {
    Color::ALL.map(|color| hand.of_color(color).len() as f32)
}

/// What all the plays of one turn have in common.
#[derive(Clone, Copy)]
struct Scorer<'a> {
    view: &'a View<'a>,
    hand: Hand,
    me: Seat,
    played: Hand,
    weights: &'a Features,
    duel: bool,
    next: Rival<'a>,
    after_next: Rival<'a>,
    previous: Rival<'a>,
    /// How many cards the viewer holds after a play.
    left: f32,
    /// How many cards of each colour the viewer holds before it.
    held: [f32; 4],
}

impl<'a> Scorer<'a> {
    fn new(view: &'a View<'a>, me: Seat, memory: &'a Memory, weights: &'a Weights) -> Self {
        let duel = view.active_players() == 2;
        let partner = view.partner(me);
        let rival = |seat| {
            let cards = view.cards(seat);
            let is_partner = partner == Some(seat);
            let danger = 1.0 / cards.max(1) as f32;
            Rival {
                cards,
                danger: if is_partner { -danger } else { danger },
                is_partner,
                limits: memory.limits(view, seat),
                backs: view.backs(seat),
            }
        };
        let ahead = view.direction();
        let next_seat = view.neighbor(me, ahead);
        let next = rival(next_seat);
        Self {
            view,
            hand: view.hand(),
            me,
            played: memory.played,
            weights: weights.for_players(view.active_players()),
            duel,
            next,
            after_next: if duel {
                next
            } else {
                rival(view.neighbor(next_seat, ahead))
            },
            previous: if duel {
                next
            } else {
                rival(view.neighbor(me, ahead.reversed()))
            },
            left: view.hand().len() as f32 - 1.0,
            held: count_colors(view.hand()),
        }
    }

    fn best_play(&self) -> Option<Play> {
        let scored = sensible_plays(self.view).map(|play| (self.score(play), play));
        let (_, best) = scored.max_by(|(a, _), (b, _)| a.total_cmp(b))?;
        Some(best)
    }

    #[inline]
    fn score(&self, play: Play) -> f32 {
        let mut score = if play.card_count() == 1 {
            self.score_top(play)
        } else {
            self.score_several(play)
        };
        if house::strands(self.view, play) {
            score -= BLUNDER;
        }
        let is_beside_partner = self.next.is_partner || self.previous.is_partner;
        if is_beside_partner && house::hits_partner(self.view, play.card()) {
            score -= BLUNDER;
        }
        score
    }

    #[inline]
    fn score_top(&self, play: Play) -> f32 {
        self.features(play).weighted_by(*self.weights)
            + SWAP_GAIN * self.cards_swapped_away(play)
            + decks::gain(self.view, self.me, play)
    }

    /// The top card is judged as if it were played from a hand that lacks the others.
    fn score_several(&self, play: Play) -> f32 {
        if play.card_count() == self.hand.len() {
            return f32::INFINITY;
        }
        let shed = play.card_count() - 1;
        let hand = play.cards().take(shed).fold(self.hand, Hand::without);
        let lighter = Self {
            hand,
            left: self.left - shed as f32,
            held: count_colors(hand),
            ..*self
        };
        // Shedding from a hand that is about to change places helps whoever gets it.
        let gain = if play.swap().is_some() || self.rotates(play) {
            0.0
        } else {
            SHED_GAIN * shed as f32
        };
        lighter.score_top(play) + gain
    }

    fn rotates(&self, play: Play) -> bool {
        self.view.rules().seven_zero() && play.card().face() == Face::Number(0)
    }

    /// How many cards fewer the viewer holds because the play makes hands change places.
    fn cards_swapped_away(&self, play: Play) -> f32 {
        if let Some(seat) = play.swap() {
            self.left - self.view.cards(seat) as f32
        } else if self.rotates(play) {
            self.left - self.previous.cards as f32
        } else {
            0.0
        }
    }

    #[inline]
    fn features(&self, play: Play) -> Features {
        let card = play.card();
        let color = play.color();
        let face = card.face();
        let flag = |yes: bool| f32::from(u8::from(yes));
        let wild = flag(card.is_wild());
        let colored = flag(!card.is_wild());

        // What the card does, and to whom.
        let deals = flag(
            face.penalty() > 0 || matches!(face, Face::WildDrawColor | Face::WildColorRoulette),
        );
        let is_skip = matches!(face, Face::Skip | Face::SkipEveryone);
        let skips = deals + flag(is_skip) + flag(face == Face::Reverse && self.duel);
        let again = skips * flag(self.duel || face == Face::SkipEveryone);
        let follower = match face {
            Face::Reverse => &self.previous,
            _ if skips > 0.0 => &self.after_next,
            _ => &self.next,
        };
        let danger = self.next.danger;
        let stuck = (1.0 - again) * follower.is_stuck(play, self.hand);

        // What it leaves in the hand.
        let rest = self.hand.without(card);
        let lateness = 1.0 / self.left.max(1.0);
        let in_color = self.held[color as usize] - colored;
        let same_face = colored * rest.with_face_of(card).distinct().len() as f32;
        let has_wild = flag(!rest.wilds().is_empty());
        let goes_on = again * flag(in_color + same_face > 0.0);
        let is_symbol = |card: &Card| !matches!(card.face(), Face::Number(_));
        let symbols = rest
            .of_color(color)
            .distinct()
            .iter()
            .filter(is_symbol)
            .count() as f32;
        let unplayed = |select: &dyn Fn(Hand) -> Hand| {
            select(self.view.deck()).len() as f32 - select(self.played).len() as f32
        };

        Features {
            skip: flag(is_skip),
            reverse: flag(face == Face::Reverse),
            draw_two: colored * deals,
            wild: wild * (1.0 - deals),
            wild_draw_four: wild * deals,
            zero: flag(face == Face::Number(0)),
            skips_danger: skips * danger,
            deals_to_danger: deals * danger,
            deals_to_last_card: deals * flag(self.next.cards == 1),
            wild_in_danger: wild * danger,
            wild_late: wild * lateness,
            skips_late: skips * lateness,
            skips_keeping_wild_late: skips * has_wild * lateness,
            follower_extra_danger: follower.danger - danger,
            color_kept: in_color / 2.0,
            color_kept_late: in_color * lateness,
            keeps_color: flag(in_color > 0.0),
            keeps_color_and_wild: flag(in_color > 0.0) * has_wild,
            changes_color: flag(Some(color) != self.view.color()),
            face_kept: same_face,
            keeps_twin: colored * flag(rest.contains(card)),
            symbols_kept: symbols,
            symbols_kept_late: symbols * lateness,
            follower_stuck: stuck,
            dangerous_follower_stuck: stuck * follower.danger,
            follower_stuck_late: stuck * lateness,
            color_elsewhere: (unplayed(&|cards| cards.of_color(color)) - in_color) / 8.0,
            face_unplayed: colored * unplayed(&|cards| cards.with_face_of(card)) / 4.0,
            goes_on,
            goes_on_late: goes_on * lateness,
            goes_on_by_wild: (again - goes_on) * has_wild,
            goes_on_by_face: again * same_face,
        }
    }
}
