//! What Tab offers at a table, and in a shell.

use super::Parser;
use crate::game::Seat;
use crate::language::Language;
use crate::record::Record;
use crate::record::Scene;

#[derive(Default)]
pub struct Completions {
    /// What an empty line is offered.
    moves: Vec<String>,
    verbs: Vec<String>,
    language: Language,
}

impl Completions {
    pub fn of(record: &Record, viewer: Option<Seat>, language: Language) -> Self {
        let mut moves = turn_moves(&record.scene("", viewer), language);
        moves.push(language.word("help"));
        let mut verbs = Parser::typed(record, language).verbs();
        verbs.retain(|verb| !moves.contains(verb));
        Self {
            moves,
            verbs,
            language,
        }
    }

    pub fn among(answers: Vec<String>) -> Self {
        Self {
            moves: answers,
            ..Self::default()
        }
    }

    pub fn with_verb(mut self, verb: &str) -> Self {
        self.verbs.push(self.language.word(verb));
        self
    }

    /// The whole lines that this one may become.
    pub fn for_line(&self, line: &str) -> Vec<String> {
        let typed = line.trim_start().to_lowercase();
        let verbs = self.verbs.iter().filter(|_| !typed.is_empty());
        // "play" is offered only to someone who has typed it: a bare card says the same.
        let has_play = without_play(&typed, self.language) != typed;
        let offered = self.moves.iter().chain(verbs);
        offered
            .map(|words| {
                if has_play {
                    words
                } else {
                    without_play(words, self.language)
                }
            })
            .filter(|words| words.to_lowercase().starts_with(&typed))
            .map(str::to_owned)
            .collect()
    }
}

pub fn without_play(words: &str, language: Language) -> &str {
    words
        .strip_prefix(&(language.word("play") + " "))
        .unwrap_or(words)
}

/// The viewer's moves that take a turn. Calls and claims are left out: noticing is the game.
pub fn turn_moves(scene: &Scene<'_>, language: Language) -> Vec<String> {
    scene
        .view
        .actions()
        .filter(|action| action.is_part_of_turn())
        .map(|action| language.say(scene.spelling().words(action)))
        .collect()
}
