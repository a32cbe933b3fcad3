//! What Tab offers at a table, and in a shell.

use super::completions;
use crate::game::{Action, Seat};
use crate::record::Record;
use crate::record::Scene;

#[derive(Default)]
pub struct Completions {
    /// What an empty line is offered.
    moves: Vec<String>,
    verbs: Vec<String>,
}

impl Completions {
    pub fn of(record: &Record, viewer: Option<Seat>) -> Self {
        let mut moves = turn_moves(&record.scene("", viewer));
        moves.push("help".to_owned());
        let mut verbs = completions(record.roster(), record.lexicon());
        verbs.retain(|verb| !moves.contains(verb));
        Self { moves, verbs }
    }

    pub fn among(answers: Vec<String>) -> Self {
        Self {
            moves: answers,
            verbs: Vec::new(),
        }
    }

    pub fn with_verb(mut self, verb: &str) -> Self {
        self.verbs.push(verb.to_owned());
        self
    }

    /// The whole lines that this one may become.
    pub fn for_line(&self, line: &str) -> Vec<String> {
        let typed = line.trim_start().to_lowercase();
        let verbs = self.verbs.iter().filter(|_| !typed.is_empty());
        // "play" is offered only to someone who has typed it: a bare card says the same.
        let has_play = typed.starts_with("play ");
        let offered = self.moves.iter().chain(verbs);
        offered
            .map(|words| {
                words
                    .strip_prefix("play ")
                    .filter(|_| !has_play)
                    .unwrap_or(words)
            })
            .filter(|words| words.to_lowercase().starts_with(&typed))
            .map(str::to_owned)
            .collect()
    }
}

/// The viewer's moves that take a turn. Calls and claims are left out: noticing is the game.
pub fn turn_moves(scene: &Scene<'_>) -> Vec<String> {
    let takes_turn = |action: &Action| {
        matches!(
            action,
            Action::Play(_) | Action::Draw | Action::Pass | Action::Choose(_)
        )
    };
    scene
        .view
        .actions()
        .filter(takes_turn)
        .map(|action| scene.spelling().words(action))
        .collect()
}
