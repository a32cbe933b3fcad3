//! Arranged games, played in words: `game(["r5 b9", "b1 w"]).start().play("Alice r5")`.

use crate::cards::{Card, Hand};
use crate::game::{Action, Arrangement, Event, Preset, Refusal, Rest, Rules, Seat, Uno, View};
use crate::record::{Deal, Level, Lexicon, Name, Record, Roster, Start};
use crate::setup::STOCK_NAMES;
use crate::words::{Medium, Order, Parser, Request, read_card};

fn cards(text: &str) -> Vec<Card> {
    text.split_whitespace()
        .map(|word| read_card(word).unwrap().card)
        .collect()
}

pub struct Builder {
    rules: Rules,
    arrangement: Arrangement,
    people: usize,
}

/// Alice, Bob, Carol, Dave and so on, with these hands, under Red 3.
pub fn game<const N: usize>(hands: [&str; N]) -> Builder {
    let arrangement = Arrangement {
        hands: hands.map(|hand| Some(cards(hand))).to_vec(),
        ..Arrangement::default()
    };
    Builder {
        rules: Rules::default(),
        arrangement,
        people: N,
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
        self.arrangement.top = read_card(card).map(|top| (top.card, top.color.unwrap()));
        self
    }

    pub fn draw(mut self, pile: &str) -> Self {
        self.arrangement.draw = cards(pile);
        self
    }

    /// Turns the first card from this pile.
    pub fn opening(self, pile: &str) -> Self {
        self.top("").draw(pile)
    }

    pub fn rest_discarded(mut self) -> Self {
        self.arrangement.rest = Rest::Discard;
        self
    }

    /// Gives the last player every card that is not listed.
    pub fn spent(mut self) -> Self {
        let Arrangement {
            hands, draw, top, ..
        } = &mut self.arrangement;
        let mut listed = draw.clone();
        listed.extend(top.map(|(card, _)| card));
        for hand in hands.iter().flatten() {
            listed.extend(hand);
        }
        let rest = listed.into_iter().fold(Hand::DECK, Hand::without);
        let last_hand = hands.last_mut().unwrap().as_mut().unwrap();
        last_hand.extend(rest.iter());
        self
    }

    pub fn scores(mut self, scores: &[u32]) -> Self {
        self.arrangement.scores = scores.to_vec();
        self
    }

    /// Makes computer players of all but the first `people`. They do not move by themselves.
    pub fn people(self, people: usize) -> Self {
        Self { people, ..self }
    }

    pub fn start(self) -> Scenario {
        let Self {
            rules,
            arrangement,
            people,
        } = self;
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
        assert_eq!(self.view(name).hand(), Hand::from_iter(cards(hand)));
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
            .map(|action| self.record.roster().spell(action))
            .collect();
        assert_eq!(listed.join(", "), actions);
        self
    }
}
