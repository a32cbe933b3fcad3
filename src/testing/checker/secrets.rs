//! Nobody is shown a card that they may not see.

use std::cmp::Reverse;
use std::collections::HashSet;
use std::sync::LazyLock;

use mail_parser::MessageParser;

use super::machine::{Answer, Command};
use super::world::World;
use crate::cards::{Card, Deck, Side};
use crate::game::{Cause, Event};
use crate::language::{Language, text};
use crate::record::{Content, EntryKind, Record, Since};

/// The card that help gives as an example. The rules name every wild.
const EXAMPLE: &str = "Red 5";

#[derive(Default)]
pub struct Secrets {
    /// The cards that have been on the table, in any copy.
    public: HashSet<Card>,
    /// The cards that each person has held, in any copy.
    held: HashSet<(String, Card)>,
    peeks: Vec<Peek>,
}

/// A draw that was taken back, so that its player knows the top of the pile.
struct Peek {
    record: Record,
    /// How many cards of the pile were still unseen.
    unseen: usize,
}

impl Secrets {
    fn learn(&mut self, record: &Record) {
        let view = record.public();

        self.public.extend(
            view.seats()
                .flat_map(|seat| view.backs(seat))
                .chain(view.draw_back()),
        );
        for item in record.story(None, Since::Start) {
            match item.content {
                Content::Event(
                    Event::Played { card, .. }
                    | Event::Dealt { card, .. }
                    | Event::Flipped { card },
                ) => self.public.extend([card]),
                Content::Event(
                    Event::Discarded { cards, .. }
                    | Event::Drew {
                        cards: Some(cards),
                        cause: Cause::Roulette,
                        ..
                    },
                ) => self.public.extend(cards),
                _ => {}
            }
            let hands = item.round_end.iter().flat_map(|end| &end.hands);
            self.public.extend(hands.flat_map(|(_, hand)| hand.iter()));
        }
        self.public.insert(record.public().top());
        for seat in record.roster().people().iter() {
            let mut cards: Vec<_> = record.game().view(Some(seat)).hand().iter().collect();
            for (_, entry) in record.history().from(0) {
                for event in entry.events {
                    if let Event::Drew {
                        cards: Some(drawn), ..
                    } = event.seen_by(Some(seat))
                    {
                        cards.extend(drawn);
                    }
                }
            }
            let name = record.roster().name(seat);
            self.held
                .extend(cards.into_iter().map(|card| (name.to_string(), card)));
        }
    }

    fn check(&self, text: &str, reader: Option<&str>, typed: &str) {
        let squeezed = |text: &str| text.split_whitespace().collect::<Vec<_>>().join(" ");
        let (mut text, typed) = (squeezed(text), squeezed(typed).to_lowercase());
        for example in examples() {
            text = text.replace(example, "");
        }
        for (name, card) in card_names() {
            let may_see = self.public.contains(card)
                || reader.is_some_and(|reader| self.held.contains(&(reader.to_owned(), *card)))
                || typed.contains(&name.to_lowercase())
                || typed.contains(&card.to_string().to_lowercase())
                || card.to_string() == EXAMPLE;
            if text.contains(name) {
                assert!(may_see, "{reader:?} was shown {name} in: {text}");
                text = text.replace(name, "");
            }
        }
    }
}

/// Each coloured card in each language. The longest come first, as a Red Skip Everyone is no Red Skip.
fn card_names() -> &'static [(String, Card)] {
    static NAMES: LazyLock<Vec<(String, Card)>> = LazyLock::new(|| {
        let sets = Deck::ALL
            .into_iter()
            .flat_map(|deck| [Side::Light, Side::Dark].map(|side| deck.on(side)));
        let cards: HashSet<_> = sets
            .flat_map(|set| set.cards().distinct())
            .filter(|card| !card.is_wild())
            .collect();
        let named = |language: Language| cards.iter().map(move |&card| (language.say(card), card));
        let mut names: Vec<_> = Language::all().flat_map(named).collect();
        names.sort_by_key(|(name, _)| Reverse(name.len()));
        names
    });
    &NAMES
}

/// What names cards whoever holds them: the help, and what would answer a debt.
fn examples() -> &'static [String] {
    static EXAMPLES: LazyLock<Vec<String>> = LazyLock::new(|| {
        let decks = [
            "standard",
            "swap-hands",
            "shuffle-hands",
            "light",
            "dark",
            "no-mercy",
        ];
        let help = decks.map(|deck| text!("help-examples", deck));
        let texts = || help.iter().cloned().chain([text!("help-cards")]);
        let mut examples: Vec<_> = Language::all()
            .flat_map(|language| texts().map(move |text| language.say(text)))
            .collect();
        examples.extend([" a Red ", " a Yellow ", " a Green ", " a Blue "].map(str::to_owned));
        examples
    });
    &EXAMPLES
}

impl World {
    /// Who this user is without saying so: whoever logged in, or else the only person.
    pub fn own_name(&self, at: usize) -> Option<String> {
        let machine = &self.machines[at];
        let record = machine.record();
        let people = record.roster().people();
        let only_person = people.iter().next().filter(|_| people.len() == 1);
        let only_person = only_person.map(|seat| record.roster().name(seat).to_string());
        machine.login.clone().or(only_person)
    }

    /// Asks for the hand that goes without saying, and so also hears all warnings.
    pub fn check_own_view(&mut self, at: usize) {
        let reader = self.own_name(at);
        let record = self.machines[at].record();
        if reader
            .as_ref()
            .is_some_and(|name| record.roster().find(name).is_none())
        {
            self.coverage.reach("a login outlived its seat");
        }
        self.run_quietly(at, &Command::new("do status --json").read_by(reader));
    }

    pub fn check_secrets(&mut self, at: usize, command: &Command, answer: &Answer) {
        if self.machines[at].path.exists() {
            self.secrets.learn(&self.machines[at].record());
        }
        let reader = command.reader.as_deref();
        if let Some(shown) = answer.json["view"]["you"]["name"].as_str() {
            assert_eq!(
                Some(shown),
                reader,
                "{} shows another's hand",
                command.line()
            );
        }
        for event in answer.json["events"].as_array().into_iter().flatten() {
            let is_open = event["cause"] == "roulette" || event["type"] == "discarded";
            if event["cards"].is_array() && !is_open {
                assert_eq!(event["player"].as_str(), reader, "{event}");
            }
        }
        // The rules list the whole deck.
        let typed = command.line() + &command.input + &answer.json["cards"].to_string();
        self.secrets
            .check(&(answer.output.clone() + &answer.errors), reader, &typed);
        for (name, letter) in &answer.letters {
            let letter = MessageParser::default().parse(letter).unwrap();
            self.secrets
                .check(&letter.body_text(0).unwrap(), Some(name), &typed);
        }
    }

    /// A take-back returns no card to another person's hand or from it, and a latecomer is dealt
    /// none that a take-back has shown.
    pub fn check_take_backs_and_joins(&mut self, before: &Record, after: &Record) {
        let entry = after.history().get(before.history().len());
        let Some(entry) = entry.filter(|_| before.id() == after.id()) else {
            return;
        };
        let hand = |record: &Record, seat| record.game().view(Some(seat)).hand();
        match entry.kind {
            EntryKind::Undo { .. } => {
                for seat in before.roster().people().without(entry.seat).iter() {
                    assert!(
                        hand(before, seat) == hand(after, seat),
                        "a take-back showed another's cards"
                    );
                }
                let kept = hand(after, entry.seat);
                if hand(before, entry.seat)
                    .iter()
                    .any(|card| !kept.contains(card))
                {
                    assert_eq!(
                        before.roster().people().len(),
                        1,
                        "a draw was taken back among people"
                    );
                    self.secrets.peeks.push(Peek {
                        record: after.clone(),
                        unseen: before.public().draw_pile(),
                    });
                }
            }
            EntryKind::Join { level: None, .. } => {
                for Peek { record, unseen } in &self.secrets.peeks {
                    let is_same_pile = record.ancestry(before) == crate::record::Ancestry::Same;
                    assert!(
                        !is_same_pile || before.public().draw_pile() <= *unseen,
                        "a latecomer was dealt cards that someone has seen"
                    );
                }
            }
            _ => {}
        }
    }
}
