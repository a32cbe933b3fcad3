//! Numerals and symbols that are three rows tall, for large cards.

use crate::cards::Face;

type Glyph = [&'static str; 3];

const DIGITS: [Glyph; 10] = [
    ["█▀█", "█ █", "▀▀▀"],
    ["▀█ ", " █ ", "▀▀▀"],
    ["▀▀█", "█▀▀", "▀▀▀"],
    ["▀▀█", " ▀█", "▀▀▀"],
    ["█ █", "▀▀█", "  ▀"],
    ["█▀▀", "▀▀█", "▀▀▀"],
    ["█▀▀", "█▀█", "▀▀▀"],
    ["▀▀█", "  █", "  ▀"],
    ["█▀█", "█▀█", "▀▀▀"],
    ["█▀█", "▀▀█", "▀▀▀"],
];
const PLUS: Glyph = [" ▄ ", "▀█▀", "   "];
const SKIP: Glyph = ["▄▀▀▀█", "█ ▄▀█", "▀█▄▄▀"];
const REVERSE: Glyph = ["━━━━▶", "     ", "◀━━━━"];
const FLIP: Glyph = ["█▀▀ ▄", "█▀▀ █", "▀ ▀▀▀"];
const STACK: Glyph = ["┌┬┬─┐", "│││ │", "└┴┴─┘"];
const STAR: Glyph = ["▀▄█▄▀", "▀███▀", "▀ ▀ ▀"];

pub fn of(face: Face) -> [String; 3] {
    let digits = |number: usize| {
        number
            .to_string()
            .into_bytes()
            .into_iter()
            .map(|digit| DIGITS[usize::from(digit - b'0')])
    };
    let glyphs: Vec<_> = match face {
        Face::Number(number) => digits(number.into()).collect(),
        Face::Skip | Face::SkipEveryone => vec![SKIP],
        Face::Reverse => vec![REVERSE],
        Face::Flip => vec![FLIP],
        Face::DiscardAll => vec![STACK],
        _ if face.penalty() > 0 => [PLUS].into_iter().chain(digits(face.penalty())).collect(),
        _ => vec![STAR],
    };
    std::array::from_fn(|row| {
        glyphs
            .iter()
            .map(|glyph| glyph[row])
            .collect::<Vec<_>>()
            .join(" ")
    })
}
