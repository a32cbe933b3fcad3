//! What to try next, as data. `render::Voice` spells it for whoever is reading.

use crate::language::Text;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Hint {
    Text(Text),
    /// What a command is for, as in `Log in first`, and the command.
    Command(Text, Suggestion),
}

/// Something that a user should hear of, though it stops nothing.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Warning {
    pub message: Text,
    pub hints: Vec<Hint>,
    /// Whether a player who comes by mail or SSH may hear it. Most name a path or an address, which
    /// are the host's business.
    pub is_for_guests: bool,
}

impl Warning {
    pub fn for_all(message: impl Into<Text>) -> Self {
        Self {
            is_for_guests: true,
            ..Self::from(message)
        }
    }
    pub fn suggest(mut self, purpose: impl Into<Text>, command: Suggestion) -> Self {
        self.hints.push(Hint::Command(purpose.into(), command));
        self
    }
}

impl<T: Into<Text>> From<T> for Warning {
    fn from(message: T) -> Self {
        Self {
            message: message.into(),
            is_for_guests: false,
            hints: Vec::new(),
        }
    }
}

/// A command that we print, to be run as printed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Suggestion {
    pub executable: Executable,
    /// The subcommand, as in `play` or `referee send`.
    pub verb: String,
    /// The name of whoever is to act. Their login may stand for it.
    pub player: Option<String>,
    pub arguments: Vec<String>,
    /// A move as it is typed at the table, in the reader's language. A shell gets the English words.
    pub spoken: Option<Box<Text>>,
    /// A command whose output this one reads.
    pub input: Option<Box<Suggestion>>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Executable {
    /// `uno`, with a verb that also works as words: at the table, by mail and over SSH.
    Words,
    /// `uno`, with a verb that only a shell takes.
    Uno(Target),
    Other(&'static str),
}

/// The game that a command is to reach.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Target {
    /// The one that the reader is dealing with.
    This,
    /// The one with this name or path.
    Named(String),
    /// The command takes no `--game`.
    None,
}

impl Suggestion {
    fn new(executable: Executable, verb: &str) -> Self {
        Self {
            executable,
            verb: verb.to_owned(),
            player: None,
            arguments: Vec::new(),
            spoken: None,
            input: None,
        }
    }

    /// A verb and what follows it, as in `play red 5`.
    pub fn words(words: &str) -> Self {
        let mut words = words.split(' ');
        Self::new(Executable::Words, words.next().unwrap_or_default()).args(words)
    }

    /// A subcommand of `uno` for this game.
    pub fn uno(verb: &str) -> Self {
        Self::uno_for(Target::This, verb)
    }

    pub fn uno_for(game: Target, verb: &str) -> Self {
        Self::new(Executable::Uno(game), verb)
    }

    pub fn other(program: &'static str) -> Self {
        Self::new(Executable::Other(program), "")
    }

    pub fn by(self, player: String) -> Self {
        Self {
            player: Some(player),
            ..self
        }
    }

    pub fn args(mut self, arguments: impl IntoIterator<Item = impl Into<String>>) -> Self {
        self.arguments.extend(arguments.into_iter().map(Into::into));
        self
    }

    pub fn reading(self, input: Self) -> Self {
        Self {
            input: Some(Box::new(input)),
            ..self
        }
    }
}
