//! Each rule by name. Cards are abbreviated as players may: `r5`, `bs`, `g+2`, `w`, `+4`.

mod calls;
mod decks;
mod draw_four;
mod house;
mod meetings;
mod options;
mod samples;
mod turns;

const BOB: &str = "b1 b2 b4";
const CAROL: &str = "g1 g2 g4";
