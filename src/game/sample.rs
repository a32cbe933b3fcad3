//! Whole games that fit a view, for computer players to search.

use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::{IteratorRandom, SliceRandom};
use rand::{Rng, RngExt, SeedableRng};

use super::position::{Challenge, Phase};
use super::{Game, Seat, View};
use crate::cards::{Card, Piece, Pieces, Shuffler};

impl View<'_> {
    /// A whole game that looks the same to this viewer, with all that is hidden made up from `seed`.
    ///
    /// The cards that the viewer cannot see are dealt at random to the other hands, the draw pile
    /// and the discards under the top card: a view has no memory of what was played. The backs that
    /// Flip shows, and the cards that a Roulette turned up, stay where they are. Whether another
    /// player's Wild Draw 4 was a bluff is a coin toss. It works for any viewer at any moment, and
    /// within a release the result depends only on the seed and on what the viewer knows.
    ///
    /// ```
    /// use uno_table::{Action, Bot, Game, Level, Rules, Seat, Simulation, View};
    ///
    /// /// Plays each move out in the same ten games, and takes the one that wins most.
    /// struct Searcher;
    ///
    /// impl Bot for Searcher {
    ///     fn act(&mut self, view: &View<'_>) -> Action {
    ///         let me = view.viewer().expect("a bot has a seat");
    ///         let wins = |&action: &Action| {
    ///             (0..10).filter(|&seed| wins_after(view.sample(seed), me, action)).count()
    ///         };
    ///         view.actions().max_by_key(wins).expect("the player to move has a move")
    ///     }
    /// }
    ///
    /// fn wins_after(mut game: Game, me: Seat, action: Action) -> bool {
    ///     game.apply(me, action, |_| {}).expect("a sample allows what the view allows");
    ///     let mut everyone = Level::Basic.bot(0);
    ///     while let Some(seat) = game.view(None).turn() {
    ///         let action = everyone.act(&game.view(Some(seat)));
    ///         game.apply(seat, action, |_| {}).expect("built-in players keep the rules");
    ///     }
    ///     game.view(None).winner() == Some(me)
    /// }
    ///
    /// let tally = Simulation::new(Rules::default())
    ///     .seat(|_seed| Box::new(Searcher))
    ///     .seat(|seed| Level::Random.bot(seed))
    ///     .run(4)?;
    /// assert_eq!(tally.wins().iter().sum::<u64>(), 4);
    /// # Ok::<(), uno_table::SimulationError>(())
    /// ```
    pub fn sample(&self, seed: u64) -> Game {
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
        let mut cards: Vec<_> = self.unseen().iter().collect();
        // Another player who has drawn must hold a card that can be played. The real deal shows that one can.
        let mut game = loop {
            cards.shuffle(&mut rng);
            self.keep_in_sight(&mut cards);
            let mut game = self.with_hidden(&cards, self.game.phase, rng.random());
            if !self.has_drawn() || self.turn() == self.viewer() {
                break game;
            }
            game.phase = Phase::Move;
            if let Some(drawn) = game.playable(game.turn).iter().choose(&mut rng) {
                game.phase = Phase::Drawn(drawn);
                break game;
            }
        };
        if let Some(real) = self.game.challenge {
            game.challenge = Some(self.sample_challenge(real, &game, &mut rng));
        }
        game
    }

    /// A game to play out on the viewer's turn, with `cards` dealt as [`Self::with_hidden`] does.
    /// It ends with the round, and no Wild Draw 4 played so far can be claimed in it.
    pub(crate) fn rest_of_round(&self, cards: &[Piece], seed: u64) -> Game {
        // On another player's turn the phase might hold a hidden card.
        debug_assert_eq!(self.turn(), self.viewer());
        let mut game = self.with_hidden(cards, self.game.phase, seed);
        game.rules.target = 0;
        game
    }

    /// Every card but the viewer's hand and the top card.
    pub(crate) fn unseen(&self) -> Pieces {
        let own = self.viewer().map(|seat| self.game.player(seat).held);
        let mut unseen = Pieces::of(self.rules().deck);
        for piece in own.iter().flat_map(Pieces::iter).chain([self.game.top]) {
            unseen.remove(piece, crate::cards::Side::Light);
        }
        unseen
    }

    /// Swaps `cards`, which [`Self::with_hidden`] is to deal, until all that everyone sees is in its place.
    pub(crate) fn keep_in_sight(&self, cards: &mut [Piece]) {
        let mut seen: Vec<(usize, Card)> = Vec::new();
        let mut start = 0;
        for seat in self.other_seats() {
            seen.extend((start..).zip(self.backs(seat).iter().chain(self.game.player(seat).shown)));
            start += self.cards(seat);
        }
        seen.extend(
            self.draw_back()
                .map(|back| (start + self.draw_pile() - 1, back)),
        );
        let mut is_placed = [false; crate::cards::Deck::LARGEST];
        for (place, card) in seen {
            let shows_it =
                |&index: &usize| !is_placed[index] && cards[index].face(card.side()) == card;
            let found = (0..cards.len())
                .find(shows_it)
                .expect("a card that is in sight is among the others' cards");
            cards.swap(place, found);
            is_placed[place] = true;
        }
    }

    /// Every seat but the viewer's.
    pub(crate) fn other_seats(&self) -> impl Iterator<Item = Seat> + use<> {
        let viewer = self.viewer();
        self.seats().filter(move |&seat| Some(seat) != viewer)
    }

    /// A game that looks like this view, has no open Wild Draw 4, and takes all that is hidden from
    /// the arguments. `cards` are the unseen ones: the other hands by seat, the draw pile, the discards.
    fn with_hidden(&self, cards: &[Piece], phase: Phase, seed: u64) -> Game {
        let real = self.game;
        let mut cards = cards.iter().copied();
        let mut players = real.players.clone();
        for seat in self.other_seats() {
            players[seat.index()].held =
                Pieces::gather(cards.by_ref().take(self.cards(seat)), real.side_up);
        }
        // Every field is named, so that a new secret cannot slip through unnoticed.
        Game {
            rules: real.rules,
            players,
            seated: real.seated,
            active: real.active,
            knocked_out: real.knocked_out,
            people: real.people,
            draw: cards.by_ref().take(self.draw_pile()).collect(),
            buried: cards.collect(),
            top: real.top,
            side_up: real.side_up,
            color: real.color,
            direction: real.direction,
            turn: real.turn,
            phase,
            calls: real.calls,
            challenge: None,
            round: real.round,
            starter: real.starter,
            shuffler: Shuffler::new(seed.into()),
        }
    }

    /// Only its player knows whether a Wild Draw 4 was a bluff, and only its victim what it dealt.
    fn sample_challenge(&self, real: Challenge, sample: &Game, rng: &mut impl Rng) -> Challenge {
        let bluff = if self.viewer() == Some(real.player) {
            real.bluff
        } else {
            rng.random()
        };
        let dealt = if self.viewer() == Some(real.victim) {
            real.dealt
        } else {
            let mut held: Vec<_> = sample.player(real.victim).held.iter().collect();
            held.shuffle(rng);
            Pieces::gather(held.into_iter().take(real.dealt.len()), sample.side_up)
        };
        Challenge {
            player: real.player,
            victim: real.victim,
            bluff,
            dealt,
            penalty: real.penalty,
            fresh: real.fresh,
        }
    }
}

#[cfg(test)]
impl Game {
    /// The same game with all that `viewer` cannot see dealt again. It shares no code with
    /// [`View::sample`], which it tests.
    pub(crate) fn redealt(&self, viewer: Option<Seat>, seed: u64) -> Self {
        let mut game = self.clone();
        game.shuffler = Shuffler::new(seed.into());
        let others = || self.active.iter().filter(|&seat| Some(seat) != viewer);
        let side = self.side_up;
        let unshown = |seat| {
            let mut held = self.player(seat).held;
            for card in self.player(seat).shown {
                held.take(card);
            }
            held
        };
        let piles = self.draw.cards().iter().chain(self.buried.cards()).copied();
        let mut hidden: Vec<_> = others()
            .flat_map(|seat| unshown(seat).iter())
            .chain(piles)
            .collect();
        game.shuffler.shuffle(&mut hidden);
        let mut with_back_of = |piece: Piece| {
            let found = hidden
                .iter()
                .position(|other| other.back(side) == piece.back(side));
            hidden.remove(found.unwrap())
        };
        for seat in others() {
            let shown = self.player(seat).shown.iter().map(Piece::from);
            game.player_mut(seat).held = Pieces::gather(
                unshown(seat).iter().map(&mut with_back_of).chain(shown),
                side,
            );
        }
        let draw_top = self.draw.cards().last().copied().map(with_back_of);
        game.buried = hidden.drain(..self.buried.len()).collect();
        game.draw = hidden.into_iter().chain(draw_top).collect();
        if matches!(game.phase, Phase::Drawn(_)) && Some(game.turn) != viewer {
            game.phase = Phase::Drawn(game.hand(game.turn).iter().next().unwrap());
        }
        if let Some(mut challenge) = game.challenge {
            if viewer != Some(challenge.player) {
                challenge.bluff ^= seed % 2 == 1;
            }
            if viewer != Some(challenge.victim) {
                let held = game.player(challenge.victim).held;
                challenge.dealt = Pieces::gather(held.iter().take(challenge.dealt.len()), side);
            }
            game.challenge = Some(challenge);
        }
        game
    }
}
