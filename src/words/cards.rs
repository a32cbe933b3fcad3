//! The many spellings of a card.

use crate::cards::{Card, CardSet, Color, Deck, Face, Hue, Side};
use crate::text::{Word, words};

/// The most words that one card takes: `wild reverse draw four blue`.
pub(super) const LONGEST_CARD: usize = 5;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Atom {
    Color(Hue),
    Number(u8),
    Skip,
    Reverse,
    Draw,
    Wild,
    /// A word of the later decks, in its first spelling.
    Later(&'static str),
}

const fn light(color: Color) -> Atom {
    Atom::Color(color.on(Side::Light))
}

/// These count only in a game with another deck than the standard one, which may have its own use for them.
const LATER_WORDS: [&[&str]; 10] = [
    &["all", "everyone", "everybody"],
    &["blank"],
    &["color", "colour"],
    &["discard"],
    &["flip"],
    &["hands"],
    &["roulette"],
    &["shuffle"],
    &["swap"],
    &["10", "ten"],
];

/// Each word, and its abbreviations.
const ATOMS: [(&[&str], Atom); 18] = [
    (&["red", "r"], light(Color::Red)),
    (&["yellow", "y"], light(Color::Yellow)),
    (&["green", "g"], light(Color::Green)),
    (&["blue", "b"], light(Color::Blue)),
    (&["zero", "0"], Atom::Number(0)),
    (&["one", "1"], Atom::Number(1)),
    (&["two", "2"], Atom::Number(2)),
    (&["three", "3"], Atom::Number(3)),
    (&["four", "4"], Atom::Number(4)),
    (&["five", "5"], Atom::Number(5)),
    (&["six", "6"], Atom::Number(6)),
    (&["seven", "7"], Atom::Number(7)),
    (&["eight", "8"], Atom::Number(8)),
    (&["nine", "9"], Atom::Number(9)),
    (&["skip", "s"], Atom::Skip),
    (&["reverse", "rev"], Atom::Reverse),
    (&["draw", "plus", "+", "d"], Atom::Draw),
    (&["wild", "w"], Atom::Wild),
];

/// A card as it was named.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct CardWords {
    pub card: Card,
    /// The card's own colour, or the one named with a wild.
    pub color: Option<Color>,
}

/// Reads text that is one card and nothing else.
pub fn read_card(text: &str, cards: CardSet) -> Option<CardWords> {
    card(&words(text), cards)
}

/// A colour decides the side of the card. Without one, the side that is up comes first.
pub(super) fn card(words: &[Word], cards: CardSet) -> Option<CardWords> {
    let atoms = atoms(words, cards.deck)?;
    let (hue, face) = match atoms.as_slice() {
        [Atom::Color(hue), face @ ..] | [face @ .., Atom::Color(hue)] => (Some(*hue), face),
        face => (None, face),
    };
    let sides = hue.map_or([cards.side, cards.side.other()], |hue| [hue.side; 2]);
    let color = hue.map(|hue| hue.color);
    let on = |side| {
        faces(face)
            .iter()
            .find_map(|&face| cards.deck.on(side).card(color, face))
    };
    let card = match face {
        [Atom::Number(number)] => cards.deck.on(sides[0]).card(color, Face::Number(*number)),
        _ => sides.into_iter().find_map(on),
    };
    Some(CardWords { card: card?, color })
}

/// The faces that these words may mean, the likeliest first. A deck has only some of them.
fn faces(atoms: &[Atom]) -> &'static [Face] {
    use Atom::{Draw, Later, Number, Reverse, Skip, Wild};
    match atoms {
        [Wild] => &[Face::Wild],
        [Skip] => &[Face::Skip, Face::SkipEveryone],
        [Reverse] => &[Face::Reverse],
        [Draw, Number(1)] => &[Face::DrawOne],
        [Draw, Number(2)] => &[Face::DrawTwo, Face::WildDrawTwo],
        [Draw, Number(4)] => &[Face::DrawFour, Face::WildDrawFour],
        [Draw, Number(5)] => &[Face::DrawFive],
        [Skip, Later("all")] => &[Face::SkipEveryone],
        [Later("discard"), Later("all")] | [Later("all")] => &[Face::DiscardAll],
        [Later("flip")] => &[Face::Flip],
        _ => match atoms.strip_prefix(&[Wild]).unwrap_or(atoms) {
            [Draw, Number(2)] => &[Face::WildDrawTwo],
            [Draw, Number(4)] => &[Face::WildDrawFour, Face::WildReverseDrawFour],
            [Reverse, Draw, Number(4)] => &[Face::WildReverseDrawFour],
            [Draw, Number(6)] => &[Face::WildDrawSix],
            [Draw, Later("10")] => &[Face::WildDrawTen],
            [Draw, Later("color")] => &[Face::WildDrawColor],
            [Later("color"), Later("roulette")] | [Later("roulette")] => &[Face::WildColorRoulette],
            [Later("blank")] => &[Face::WildBlank],
            [Later("swap"), Later("hands")] => &[Face::WildSwapHands],
            [Later("shuffle"), Later("hands")] | [Later("shuffle")] => &[Face::WildShuffleHands],
            _ => &[],
        },
    }
}

/// A colour of the side that is up.
pub(super) fn color(words: &[Word], cards: CardSet) -> Option<Color> {
    match atoms(words, cards.deck)?.as_slice() {
        [Atom::Color(hue)] if hue.side == cards.side => Some(hue.color),
        _ => None,
    }
}

/// Whether the word could be part of a card.
pub(super) fn is_card_word(word: &str, deck: Deck) -> bool {
    split(word, deck).is_some()
}

/// Whether a word could as well be someone's initials, as `bs` could.
pub(super) fn is_initials(word: &str) -> bool {
    word.len() <= 2 && word.chars().all(char::is_alphabetic)
}

/// The spelled-out words that a slip may have been meant for.
pub(super) fn vocabulary() -> impl Iterator<Item = &'static str> {
    ATOMS.iter().map(|(spellings, _)| spellings[0])
}

fn atoms(words: &[Word], deck: Deck) -> Option<Vec<Atom>> {
    if words.len() > LONGEST_CARD {
        return None;
    }
    let mut atoms = Vec::new();
    for word in words {
        atoms.extend(split(&word.text, deck)?);
    }
    Some(atoms)
}

fn atom(text: &str) -> Option<Atom> {
    ATOMS
        .iter()
        .find(|(spellings, _)| spellings.contains(&text))
        .map(|&(_, atom)| atom)
}

fn later_atom(text: &str, deck: Deck) -> Option<Atom> {
    let dark = Side::Dark
        .hues()
        .into_iter()
        .find(|hue| deck.has_backs() && hue.name().eq_ignore_ascii_case(text));
    let word = LATER_WORDS
        .iter()
        .find(|spellings| deck != Deck::Standard && spellings.contains(&text));
    dark.map(Atom::Color)
        .or(word.map(|spellings| Atom::Later(spellings[0])))
}

/// Splits `g+2` or `wd4b` where letters, digits and signs meet.
fn split(word: &str, deck: Deck) -> Option<Vec<Atom>> {
    let mut atoms = Vec::new();
    let class = |byte: &u8| (byte.is_ascii_digit(), *byte == b'+');
    for run in word.as_bytes().chunk_by(|a, b| class(a) == class(b)) {
        let run = str::from_utf8(run).ok().filter(|run| run.len() <= 16)?;
        match atom(run).or_else(|| later_atom(run, deck)) {
            Some(atom) => atoms.push(atom),
            None => atoms.extend(pair(run)?),
        }
    }
    Some(atoms)
}

/// Two initials (`bs`) or two whole words (`blueskip`) run together. A mix is not taken, or
/// `gone` would be Green 1.
fn pair(run: &str) -> Option<[Atom; 2]> {
    if !run.bytes().all(|byte| byte.is_ascii_alphabetic()) {
        return None;
    }
    let mut cuts = match run.len() {
        2 => 1..2,
        length => 3..length.saturating_sub(2),
    };
    cuts.find_map(|cut| {
        let (first, second) = run.split_at(cut);
        match atom(first)? {
            // After a colour, `r` is not Red.
            color @ Atom::Color(_) if second == "r" => Some([color, Atom::Reverse]),
            first => Some([first, atom(second)?]),
        }
    })
}
