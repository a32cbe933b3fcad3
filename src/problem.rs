//! An error as people and scripts get it: a code, a cause and hints.

use crate::hint::{Executable, Hint, Suggestion, Target, Warning};
use crate::language::{Text, text};

pub type Result<T, E = Problem> = std::result::Result<T, E>;

/// Lists each code once, under its exit status.
macro_rules! codes {
    ($($status:literal: $($variant:ident $name:literal),+;)+) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Code { $($($variant),+),+ }

        impl Code {
            pub const ALL: &[Self] = &[$($(Self::$variant),+),+];

            pub fn name(self) -> &'static str {
                match self { $($(Self::$variant => $name),+),+ }
            }

            pub fn exit_status(self) -> u8 {
                match self { $($(Self::$variant)|+ => $status),+ }
            }
        }
    };
}

codes! {
    1: NotYourTurn "not_your_turn", CardNotHeld "card_not_held", CardNotPlayable "card_not_playable",
       CannotDraw "cannot_draw", CannotPass "cannot_pass", CannotChoose "cannot_choose", CannotCall "cannot_call",
       NothingToClaim "nothing_to_claim", PlayerLeft "player_left", GameOver "game_over",
       NotOverdue "not_overdue", Stale "stale", CannotUndo "cannot_undo", LastPerson "last_person",
       CannotJoin "cannot_join", NotOver "not_over";
    2: Usage "usage", InvalidAction "invalid_action", ColorNeeded "color_needed", TargetNeeded "target_needed",
       UnknownPlayer "unknown_player", InvalidSetup "invalid_setup", ProgramFailed "program_failed";
    3: NoGame "no_game", GameExists "game_exists", DamagedGame "damaged_game", NewerFormat "newer_format",
       Busy "busy", Io "io", OlderCopy "older_copy", Diverged "diverged";
    4: InvalidAccount "invalid_account", Refereed "refereed";
    5: TimedOut "timed_out";
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{message}")]
pub struct Problem {
    pub code: Code,
    /// The cause.
    pub message: Text,
    /// What to try instead.
    pub hints: Vec<Hint>,
    /// Whether it may pass by itself, as when a synced file is still arriving.
    pub transient: bool,
}

impl Problem {
    /// For a typed command or answer that is past its limit.
    pub fn line_too_long() -> Self {
        Code::Usage.because(text!("typed-too-long"), text!("typed-too-long-hint"))
    }

    pub fn hint(mut self, text: impl Into<Text>) -> Self {
        self.hints.push(Hint::Text(text.into().inert()));
        self
    }

    pub fn suggest(mut self, purpose: impl Into<Text>, command: Suggestion) -> Self {
        self.hints
            .push(Hint::Command(purpose.into().inert(), command));
        self
    }

    pub fn with_hints(mut self, hints: impl IntoIterator<Item = Hint>) -> Self {
        self.hints.extend(hints);
        self
    }

    pub fn without_hints(self) -> Self {
        Self {
            hints: Vec::new(),
            ..self
        }
    }

    /// For a problem that arose in `game`, which is not the one that the reader is dealing with.
    pub fn in_game(mut self, game: &str) -> Self {
        for hint in &mut self.hints {
            if let Hint::Command(_, command) = hint
                && matches!(
                    command.executable,
                    Executable::Words | Executable::Uno(Target::This)
                )
            {
                command.executable = Executable::Uno(Target::Named(game.to_owned()));
            }
        }
        self
    }

    /// Whether the trouble is with the game's file or the machine, and not with what was asked.
    pub fn is_storage_trouble(&self) -> bool {
        matches!(
            self.code,
            Code::NoGame
                | Code::DamagedGame
                | Code::NewerFormat
                | Code::Busy
                | Code::Io
                | Code::Diverged
        )
    }
}

impl From<Problem> for Warning {
    fn from(problem: Problem) -> Self {
        Self {
            message: problem.message,
            hints: problem.hints,
            is_for_guests: false,
        }
    }
}

impl Code {
    /// A problem that still needs its hints. All its text is made inert, since it often repeats what
    /// was typed.
    pub fn saying(self, message: impl Into<Text>) -> Problem {
        Problem {
            code: self,
            message: message.into().inert(),
            hints: Vec::new(),
            transient: false,
        }
    }

    pub fn because(self, message: impl Into<Text>, hint: impl Into<Text>) -> Problem {
        self.saying(message).hint(hint)
    }
}
