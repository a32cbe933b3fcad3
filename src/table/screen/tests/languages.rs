//! Every screen in every language: nothing is left in English, and nothing is cut off.

use std::collections::{BTreeMap, BTreeSet};

use rand::SeedableRng;
use rand::seq::IndexedRandom;
use unicode_width::UnicodeWidthStr;

use super::super::draw;
use super::super::lobby::Knock;
use super::{Buffer, Hotspots, Rect, Rig, key_of, text_of};

use crate::language::Language;
use crate::setup::Plan;
use crate::table::{Host, Visitor};
use crate::testing::Dice;

const DECKS: [&str; 5] = [
    "standard",
    "swap-hands",
    "shuffle-hands",
    "flip",
    "no-mercy",
];

/// Keys that open each page and ask each question, and put it away again.
const DETOURS: [&str; 14] = [
    "?",
    "/",
    "*",
    "!",
    "\t",
    "\x1b",
    "\x1b↓↓\n",
    "\x1b↓↓↓↓\n",
    "\x1b↓↓↓↓↓\n",
    "rules\n",
    "log\n",
    "actions\n",
    "qq\n",
    "undo\n",
];

/// Plays a game of each deck to its end, and hands each screen on the way to `look`.
fn tour(language: Language, size: (u16, u16), mut look: impl FnMut(&Buffer, Hotspots)) {
    for (seed, deck) in DECKS.into_iter().enumerate() {
        let mut dice = Dice::seed_from_u64(seed as u64);
        let plan = Plan {
            names: ["Ä", "Ö", "Ü"].map(str::to_owned).into(),
            rules: vec![
                format!("deck={deck}"),
                "hand-size=3".into(),
                "seven-zero=on".into(),
                "stacking=same".into(),
            ],
            seed: Some(seed as u64),
            ..Plan::default()
        };
        let mut rig = Rig::new(plan.start("friday", 0).unwrap(), &[]);
        rig.host.set_language(language);
        let visitor = Visitor::Local { name: Vec::new() };
        rig.screen = super::Screen::open(&rig.host, rig.session(), visitor, rig.now).unwrap();
        let mut show = |rig: &mut Rig, keys: &str| {
            rig.types(keys);
            let (buffer, hotspots) = rig.draw(size.0, size.1);
            look(&buffer, hotspots);
        };
        for _ in 0..2000 {
            show(&mut rig, DETOURS.choose(&mut dice).unwrap());
            rig.screen.controls = Default::default();
            if rig.session().record().is_over() {
                break;
            }
            rig.screen.controls.place_cursor(&rig.screen.driver.view());
            show(&mut rig, "\n");
            show(&mut rig, "\n");
        }
        assert!(rig.session().record().is_over());

        let mut form = rig.form();
        form.rules = form.rules.with("deck", deck).unwrap();
        for key in format!("↑\n{}\x1b?", "↓".repeat(20)).chars() {
            let mut buffer = Buffer::empty(Rect::new(0, 0, size.0, size.1));
            let hotspots = draw::start(&mut buffer, &form, language);
            look(&buffer, hotspots);
            form.update(key_of(key));
        }
    }
    for is_dealt in [false, true] {
        let mut buffer = Buffer::empty(Rect::new(0, 0, size.0, size.1));
        let hotspots = draw::knock(&mut buffer, &Knock::default(), &[], is_dealt, language);
        look(&buffer, hotspots);
    }
}

#[test]
fn no_screen_has_english_left() {
    // Names, what was typed and the test's own summary of a game; the keys; the languages.
    let own = "uno friday qq the only one ctrl enter esc tab page up english deutsch";
    let own: Vec<_> = own.split(' ').collect();
    let mut left = BTreeSet::new();
    tour(Language::pseudo(), (110, 30), |buffer, _| {
        let text = text_of(buffer).to_lowercase();
        // A rule is named by its key, as in `deck=flip`.
        let tokens = text.split_whitespace().filter(|token| !token.contains('='));
        let words = tokens.flat_map(|token| token.split(|letter: char| !letter.is_alphabetic()));
        let plain = words.filter(|word| word.len() > 1 && word.is_ascii() && !own.contains(word));
        left.extend(plain.map(str::to_owned));
    });
    assert!(left.is_empty(), "{left:?}");
}

#[test]
fn each_screen_fits_a_phone_in_each_language() {
    let mut clipped = BTreeMap::new();
    for language in Language::all() {
        tour(language, (45, 20), |buffer, hotspots| {
            // In a crowded hand, a card covers the end of the label before it.
            for line in hotspots.clipped.into_iter().filter(|line| line.width() > 5) {
                clipped.insert(
                    line.clone(),
                    format!("{line:?} is cut in\n{}", text_of(buffer)),
                );
            }
        });
    }
    assert!(
        clipped.is_empty(),
        "{}",
        clipped.into_values().collect::<String>()
    );
}
