//! Arranged games, played in words: `game(["r5 b9", "b1 w"]).start().play("Alice r5")`.

use crate::cards::{Deck, Hand, Piece, Pieces, Side};
use crate::game::{Action, Arrangement, Event, Preset, Refusal, Rest, Rules, Seat, Uno, View};
use crate::record::{Deal, Level, Lexicon, Name, Record, Roster, Start};
use crate::setup::STOCK_NAMES;
use crate::words::{Medium, Order, Parser, Request, read_card};

/// Cards in a word each. One of Flip's may have both faces, as in `r1/t5`.
fn pieces(text: &str, left: &mut Pieces, deck: Deck) -> Vec<Piece> {
    let face = |word, side| read_card(word, deck.on(side)).unwrap().card;
    let piece = |word| match str::split_once(word, '/') {
        Some((light, dark)) => {
            let piece =
                Piece::with_faces(face(light, Side::Light), face(dark, Side::Dark)).unwrap();
            left.remove(piece, Side::Light);
            piece
        }
        None => {
            let card = face(word, Side::Light);
            left.take(card).unwrap_or(card.into())
        }
    };
    text.split_whitespace().map(piece).collect()
}

#[derive(Default)]
pub struct Builder {
    rules: Rules,
    hands: Vec<String>,
    top: String,
    draw: String,
    rest: Rest,
    is_spent: bool,
    scores: Vec<u32>,
    people: usize,
}

/// Alice, Bob, Carol, Dave and so on, with these hands, under Red 3.
pub fn game<const N: usize>(hands: [&str; N]) -> Builder {
    Builder {
        hands: hands.map(str::to_owned).to_vec(),
        people: N,
        ..Builder::default()
    }
    .top("r3")
}

impl Builder {
    /// A preset, then `KEY=VALUE`s.
    pub fn rules(mut self, text: &str) -> Self {
        for word in text.split_whitespace() {
            self.rules = match word.split_once('=') {
                Some((key, value)) => self.rules.with(key, value).unwrap(),
                None => Preset::named(word).unwrap().into(),
            };
        }
        self
    }

    pub fn top(mut self, card: &str) -> Self {
        self.top = card.to_owned();
        self
    }

    pub fn draw(mut self, pile: &str) -> Self {
        self.draw = pile.to_owned();
        self
    }

    /// Turns the first card from this pile.
    pub fn opening(self, pile: &str) -> Self {
        self.top("").draw(pile)
    }

    pub fn rest_discarded(mut self) -> Self {
        self.rest = Rest::Discard;
        self
    }

    /// Gives the last player every card that is not listed.
    pub fn spent(mut self) -> Self {
        self.is_spent = true;
        self
    }

    pub fn scores(mut self, scores: &[u32]) -> Self {
        self.scores = scores.to_vec();
        self
    }

    /// Makes computer players of all but the first `people`. They do not move by themselves.
    pub fn people(self, people: usize) -> Self {
        Self { people, ..self }
    }

    fn arrangement(&self) -> Arrangement {
        let deck = self.rules.deck;
        let mut left = Pieces::of(deck);
        let mut hands: Vec<_> = self
            .hands
            .iter()
            .map(|hand| Some(pieces(hand, &mut left, deck)))
            .collect();
        let draw = pieces(&self.draw, &mut left, deck);
        let top = read_card(&self.top, deck.on(Side::Light)).map(|top| {
            (
                left.take(top.card).unwrap_or(top.card.into()),
                top.color.unwrap(),
            )
        });
        if self.is_spent {
            hands
                .last_mut()
                .unwrap()
                .as_mut()
                .unwrap()
                .extend(left.iter());
        }
        Arrangement {
            hands,
            top,
            draw,
            rest: self.rest,
            scores: self.scores.clone(),
            ..Arrangement::default()
        }
    }

    pub fn start(self) -> Scenario {
        let arrangement = self.arrangement();
        let Self { rules, people, .. } = self;
        let mut roster = Roster::default();
        let names = &STOCK_NAMES[..arrangement.hands.len()];
        for (index, name) in names.iter().enumerate() {
            let level = (index >= people).then_some(Level::Normal);
            roster.add(Name::new(name).unwrap(), level).unwrap();
        }
        let start = Start {
            rules,
            series: None,
            roster,
            lexicon: Lexicon::default(),
            deal: Deal::Arranged,
            seed: 1.into(),
            arrangement,
        };
        Scenario {
            record: Record::new("test", start, 0).unwrap(),
            now: 0,
            events: Vec::new(),
        }
    }
}

#[derive(Clone)]
pub struct Scenario {
    pub record: Record,
    pub now: i64,
    /// What the last move did.
    pub events: Vec<Event>,
}

impl Scenario {
    /// `Alice r5` as a seat and an action.
    pub fn read(&self, line: &str) -> (Seat, Action) {
        let (name, words) = line.split_once(' ').unwrap();
        match Parser::new(&self.record, Medium::Typed).parse(words) {
            Ok(Request::Order(Order::Move(action))) => (self.seat(name), action),
            other => panic!("{line} is not a move: {other:?}"),
        }
    }

    /// Makes moves, separated by semicolons, which must be accepted.
    #[track_caller]
    pub fn play(&mut self, lines: &str) -> &mut Self {
        for line in lines.split("; ") {
            let (seat, action) = self.read(line);
            self.events = self
                .record
                .apply(seat, action, self.now)
                .unwrap_or_else(|refusal| panic!("{line}: {refusal}"));
        }
        self
    }

    #[track_caller]
    pub fn refuses(&mut self, line: &str, refusal: Refusal) -> &mut Self {
        let (seat, action) = self.read(line);
        let before = self.record.clone();
        assert_eq!(
            self.record.apply(seat, action, self.now),
            Err(refusal),
            "{line}"
        );
        assert_eq!(
            self.record, before,
            "{line} was refused, yet changed the game"
        );
        self
    }

    pub fn seat(&self, name: &str) -> Seat {
        self.record.roster().seat(name).unwrap()
    }

    pub fn view(&self, name: &str) -> View<'_> {
        self.record.game().view(Some(self.seat(name)))
    }

    pub fn public(&self) -> View<'_> {
        self.record.public()
    }

    #[track_caller]
    pub fn turn(&mut self, name: &str) -> &mut Self {
        assert_eq!(self.public().turn(), Some(self.seat(name)), "{name}");
        self
    }

    #[track_caller]
    pub fn winner(&mut self, name: &str) -> &mut Self {
        assert_eq!(self.public().turn(), None);
        assert_eq!(self.public().winner(), Some(self.seat(name)));
        self
    }

    #[track_caller]
    pub fn counts(&mut self, counts: &[usize]) -> &mut Self {
        let view = self.public();
        let seats = view.seats().take(counts.len());
        let found: Vec<_> = seats.map(|seat| view.cards(seat)).collect();
        assert_eq!(found, counts);
        self
    }

    #[track_caller]
    pub fn scores(&mut self, scores: &[u32]) -> &mut Self {
        let view = self.public();
        let found: Vec<_> = view.seats().map(|seat| view.score(seat)).collect();
        assert_eq!(found, scores);
        self
    }

    #[track_caller]
    pub fn hand(&mut self, name: &str, hand: &str) -> &mut Self {
        let view = self.view(name);
        let card = |word| read_card(word, view.card_set()).unwrap().card;
        assert_eq!(view.hand(), Hand::gather(hand.split_whitespace().map(card)));
        self
    }

    #[track_caller]
    pub fn owed(&mut self, owed: usize) -> &mut Self {
        assert_eq!(self.public().owed(), owed);
        self
    }

    /// A letter a seat: `S`afe, `E`xposed, or `-`.
    #[track_caller]
    pub fn uno(&mut self, states: &str) -> &mut Self {
        let view = self.public();
        let letter = |seat| match view.uno(seat) {
            Some(Uno::Safe) => 'S',
            Some(_) => 'E',
            None => '-',
        };
        let found: String = view.seats().map(letter).collect();
        assert_eq!(found, states);
        self
    }

    #[track_caller]
    pub fn actions(&mut self, name: &str, actions: &str) -> &mut Self {
        let listed: Vec<_> = self
            .view(name)
            .actions()
            .map(|action| self.record.spelling().spell(action))
            .collect();
        assert_eq!(listed.join(", "), actions);
        self
    }
}
