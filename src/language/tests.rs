//! The folders agree with each other, and with the code that names their messages.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use fluent_syntax::ast::{
    Entry, Expression, InlineExpression, Pattern, PatternElement, VariantKey,
};

use super::*;
use crate::cards::{Deck, Side};

/// Each language has its own of these.
const PLURALS: [&str; 6] = ["zero", "one", "two", "few", "many", "other"];

#[derive(Debug, Default, PartialEq)]
struct Shape {
    /// The arguments that are put into the text, or that pick one of twelve months.
    shown: BTreeSet<&'static str>,
    /// The cases that it tells apart, beside plurals, as `deck=flip`.
    cases: BTreeSet<String>,
}

#[derive(Default)]
struct Message {
    shape: Shape,
    arguments: BTreeSet<&'static str>,
}

impl Message {
    fn read(&mut self, pattern: &Pattern<&'static str>) {
        for element in &pattern.elements {
            let PatternElement::Placeable { expression } = element else {
                continue;
            };
            match expression {
                Expression::Inline(InlineExpression::VariableReference { id }) => {
                    self.shape.shown.insert(id.name);
                    self.arguments.insert(id.name);
                }
                Expression::Select {
                    selector: InlineExpression::VariableReference { id },
                    variants,
                } => {
                    self.arguments.insert(id.name);
                    for variant in variants {
                        if let VariantKey::Identifier { name } = variant.key
                            && !PLURALS.contains(&name)
                        {
                            self.shape.cases.insert(format!("{}={name}", id.name));
                        }
                        if matches!(variant.key, VariantKey::NumberLiteral { value: "12" }) {
                            self.shape.shown.insert(id.name);
                        }
                        self.read(&variant.value);
                    }
                }
                Expression::Inline(InlineExpression::StringLiteral { .. }) => {}
                other => panic!("no message has needed {other:?}"),
            }
        }
    }
}

fn messages(language: Language) -> BTreeMap<&'static str, Message> {
    let mut messages = BTreeMap::new();
    for file in &language.0.files {
        language.empty_bundle();
        for entry in fluent_syntax::parser::parse(file.source).unwrap().body {
            if let Entry::Message(found) = entry {
                let id = found.id.name;
                assert!(id.starts_with(file.name), "{id} is in {}", file.name);
                let alone = file.entry(id).unwrap();
                let alone = fluent_syntax::parser::parse(&*alone).unwrap();
                assert!(
                    matches!(&alone.body[..], [Entry::Message(same)] if same.value == found.value),
                    "{id}"
                );
                let mut message = Message::default();
                message.read(&found.value.unwrap());
                assert!(
                    messages.insert(id, message).is_none(),
                    "{id} is there twice"
                );
            }
        }
    }
    messages
}

fn source_of(path: &Path) -> String {
    let is_test = path
        .file_stem()
        .unwrap()
        .to_str()
        .unwrap()
        .starts_with("test");
    match fs::read_dir(path) {
        _ if is_test => String::new(),
        Ok(entries) => entries
            .map(|entry| source_of(&entry.unwrap().path()))
            .collect(),
        Err(_) if path.extension().unwrap() == "rs" => fs::read_to_string(path).unwrap(),
        Err(_) => String::new(),
    }
}

/// The names in `, player = name(seat), card)`.
fn arguments_in(call: &str) -> BTreeSet<&str> {
    let mut depth = 0;
    let mut names = BTreeSet::new();
    for (place, letter) in call.char_indices() {
        match letter {
            '(' | '[' | '{' => depth += 1,
            ')' if depth == 0 => break,
            ')' | ']' | '}' => depth -= 1,
            ',' if depth == 0 => {
                let rest = call[place + 1..].trim_start();
                names.extend(
                    rest.split(|c: char| !c.is_alphanumeric() && c != '_')
                        .next(),
                );
            }
            _ => {}
        }
    }
    names
}

#[test]
fn every_language_has_every_message_with_the_same_arguments() {
    let english = messages(Language::english());
    let mut wrong = Vec::new();
    for language in Language::all() {
        let own = messages(language);
        assert!(own.keys().eq(english.keys()), "{language:?} has other ids");
        for (id, Message { shape, .. }) in own {
            if shape != english[id].shape {
                wrong.push(format!("{id} in {language:?} is {shape:?}"));
            }
        }
    }
    assert!(wrong.is_empty(), "{wrong:#?}");
}

#[test]
fn every_message_is_used_and_is_given_its_arguments() {
    let source = source_of(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"));
    let mut pieces = source.split('"').collect::<Vec<_>>();
    pieces.push("");
    let mut uses = BTreeMap::<_, Vec<_>>::new();
    let mut end = 0;
    for pair in pieces.windows(2) {
        let (start, next) = (end + pair[0].len() + 1, pair[1]);
        end = start;
        uses.entry(next).or_default().push(start);
    }
    let mut wrong = BTreeSet::new();
    for (id, message) in Language::all().flat_map(messages) {
        let Some(places) = uses.get(id) else {
            wrong.insert(format!("{id} is not used"));
            continue;
        };
        for &place in places {
            let opening = source[..place].rsplit('!').next().unwrap();
            let is_call = opening.starts_with('(')
                && !opening.contains([';', '}'])
                && opening.matches('(').count() == opening.matches(')').count() + 1
                && opening.matches(',').count() <= 1;
            let given = arguments_in(&source[place + id.len() + 1..]);
            if is_call && !message.arguments.is_subset(&given) {
                wrong.insert(format!("{id} needs {:?}", message.arguments));
            }
        }
    }
    assert!(wrong.is_empty(), "{wrong:#?}");
}

#[test]
fn the_english_names_are_those_of_the_notation() {
    for deck in Deck::ALL {
        for side in [Side::Light, Side::Dark] {
            for card in deck.on(side).cards().distinct() {
                assert_eq!(Language::english().say(card), card.to_string());
            }
        }
    }
}

#[test]
fn plurals_and_lists_follow_the_language() {
    let said = |code, text: Text| Language::named(code).unwrap().say(text);
    let names = || Text::list(Joint::And, ["Ann", "Bob", "Cy"]);
    assert_eq!(said("en", names()), "Ann, Bob and Cy");
    assert_eq!(said("de", names()), "Ann, Bob und Cy");
    assert_eq!(said("zh", names()), "Ann、Bob和Cy");
    let drew = |count: u8| text!("log-drew", player = "Ann", shown = false, count);
    assert_eq!(said("es", drew(1)), "Ann robó una carta.");
    assert_eq!(said("es", drew(2)), "Ann robó 2 cartas.");
}

#[test]
fn a_language_is_named_by_its_code_its_locale_or_itself() {
    for name in ["pt", "PT", "pt-BR", "pt_BR.UTF-8", "Português", "portugues"] {
        assert_eq!(Language::named(name).map(Language::code), Some("pt"));
    }
    for name in ["", "C.UTF-8", "fr_FR", "p"] {
        assert_eq!(Language::named(name), None);
    }
}
