//! The one place where commands are spelled: for whom, in which language, for which game, and with
//! what quoting.

use super::Width;
use super::style::{COMMAND, paint};
use crate::game::{Action, Seat};
use crate::hint::{Executable, Hint, Suggestion, Target, Warning};
use crate::language::{Language, Text, say};
use crate::record::Scene;
use crate::text::{Quoting, inert};

/// Where the reader gives commands.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Reader {
    #[default]
    Shell,
    /// At the table, which takes words. For anything else there is a shell behind it.
    Prompt,
    /// By mail or over SSH, with nothing but words.
    Remote,
}

#[derive(Clone, Debug, Default)]
pub struct Voice {
    pub reader: Reader,
    pub language: Language,
    /// Whether `--lang` chose it, so that the next command needs that too.
    pub names_language: bool,
    pub quoting: Quoting,
    pub width: Width,
    /// The name or path of the game that the reader is dealing with.
    pub game: Option<String>,
    /// Whether a command without `--game` reaches that game.
    pub game_is_implied: bool,
    /// The `--data-dir` that was given.
    pub data_dir: Option<String>,
    /// The player whose name may be left out.
    pub player: Option<String>,
    /// Whether the game reaches the next player as a turn file.
    pub uses_turn_files: bool,
}

impl Voice {
    pub fn remote(language: Language) -> Self {
        Self {
            reader: Reader::Remote,
            language,
            ..Self::default()
        }
    }

    /// For text that is read later and elsewhere, whatever the terminal here.
    pub fn letter(language: Language) -> Self {
        Self {
            width: Width::PAGE,
            ..Self::remote(language)
        }
    }

    pub fn say(&self, text: impl Into<Text>) -> String {
        self.language.say(text)
    }

    pub fn say_each(&self, texts: impl IntoIterator<Item = Text>) -> Vec<String> {
        texts.into_iter().map(|text| self.say(text)).collect()
    }

    /// See [`Width::wrap`].
    pub fn wrap(&self, text: impl Into<Text>, first: &str, rest: &str) -> String {
        self.width.wrap(&self.say(text), first, rest)
    }

    /// What the reader would type, or `None` if the command is out of their reach.
    pub fn command(&self, command: &Suggestion) -> Option<String> {
        let text = match (self.reader, &command.executable) {
            (Reader::Prompt | Reader::Remote, Executable::Words) => self.words(command),
            (Reader::Remote, _) => return None,
            (Reader::Shell | Reader::Prompt, _) => self.shell_line(command),
        };
        Some(paint(COMMAND, inert(&text)))
    }

    /// A move, as `seat` would give it.
    pub fn action(&self, scene: &Scene<'_>, seat: Seat, action: Action) -> String {
        self.command(&scene.spelling().suggest_move(seat, action))
            .unwrap_or_default()
    }

    /// A hint on lines of its own, or nothing if the reader could not follow it. A command for a
    /// shell is indented, which keeps it from being wrapped.
    pub fn hint(&self, hint: &Hint) -> String {
        let (purpose, command) = match hint {
            Hint::Text(text) => return self.say(text) + "\n",
            Hint::Command(purpose, command) => (self.say(purpose), command),
        };
        match self.command(command) {
            Some(line) if purpose.is_empty() => format!("  {line}\n"),
            Some(line) if self.speaks_words(command) => format!("{purpose}: {line}\n"),
            Some(line) => format!("{purpose}:\n  {line}\n"),
            None => String::new(),
        }
    }

    pub fn suggest(&self, purpose: impl Into<Text>, command: Suggestion) -> String {
        let hint = self.hint(&Hint::Command(purpose.into(), command));
        self.width.wrap_prose(&hint, "")
    }

    /// All of a problem's hints, with no line end after the last.
    pub fn hints(&self, hints: &[Hint]) -> String {
        let text: String = hints.iter().map(|hint| self.hint(hint)).collect();
        if text.is_empty() {
            return say!(self, "refusal-ask-host");
        }
        text.trim_end().to_owned()
    }

    /// A warning with its hints, as plain text.
    pub fn warning(&self, warning: &Warning) -> String {
        let message = self.say(warning.message.clone().inert());
        if warning.hints.is_empty() {
            return message;
        }
        format!("{message} {}", super::plain(&self.hints(&warning.hints)))
    }

    fn words(&self, command: &Suggestion) -> String {
        if let Some(spoken) = &command.spoken {
            return self.say(&**spoken);
        }
        let verb = match command.verb.as_str() {
            "rematch" => "again",
            verb => verb,
        };
        [&[self.language.word(verb)], &command.arguments[..]]
            .concat()
            .join(" ")
    }

    fn speaks_words(&self, command: &Suggestion) -> bool {
        self.reader != Reader::Shell && command.executable == Executable::Words
    }

    fn shell_line(&self, command: &Suggestion) -> String {
        let (program, options) = match &command.executable {
            Executable::Words => ("uno", self.options(command, &Target::This)),
            Executable::Uno(game) => ("uno", self.options(command, game)),
            Executable::Other(program) => (*program, Vec::new()),
        };
        let mut words = vec![program];
        words.extend(command.verb.split_whitespace());
        if command.player != self.player {
            words.extend(command.player.as_deref());
        }
        words.extend(command.arguments.iter().map(String::as_str));

        let words = words
            .into_iter()
            .map(|word| self.quoting.word(word).into_owned());
        let line = words.chain(options).collect::<Vec<_>>().join(" ");
        match &command.input {
            Some(input) => format!("{} | {line}", self.shell_line(input)),
            None => line,
        }
    }

    /// The options that make `command` reach `game`, quoted.
    fn options(&self, command: &Suggestion, game: &Target) -> Vec<String> {
        // These two pay no heed to the current game.
        let is_implied =
            self.game_is_implied && !["new", "import"].contains(&command.verb.as_str());
        let game = match game {
            Target::This if is_implied => None,
            Target::This => self.game.as_deref(),
            Target::Named(game) => Some(game.as_str()),
            Target::None => None,
        };
        let game = game.map(|game| self.option("-g", "--game", game));
        let data_dir = self
            .data_dir
            .as_deref()
            .map(|path| self.option("--data-dir", "--data-dir", path));
        let language = self
            .names_language
            .then(|| format!("--lang {}", self.language.code()));
        game.into_iter().chain(data_dir).chain(language).collect()
    }

    /// A value that starts with a hyphen would pass for an option if it stood apart.
    fn option(&self, usual: &str, long: &str, value: &str) -> String {
        if value.starts_with('-') {
            format!("{long}={}", self.quoting.word(value))
        } else {
            format!("{usual} {}", self.quoting.word(value))
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::render::plain;

    fn spelled(voice: &Voice, command: &Suggestion) -> Option<String> {
        voice.command(command).map(|line| plain(&line))
    }

    #[test]
    fn each_reader_gets_what_they_can_type() {
        let play = Suggestion {
            spoken: Some(Box::new("red 5".into())),
            ..Suggestion::words("play red 5").by("Ann".to_owned())
        };
        let export = Suggestion::uno("export");
        for (reader, play_line, export_line) in [
            (
                Reader::Shell,
                "uno play Ann red 5 -g fri",
                Some("uno export -g fri"),
            ),
            (Reader::Prompt, "red 5", Some("uno export -g fri")),
            (Reader::Remote, "red 5", None),
        ] {
            let voice = Voice {
                reader,
                game: Some("fri".to_owned()),
                ..Voice::default()
            };
            assert_eq!(spelled(&voice, &play).as_deref(), Some(play_line));
            assert_eq!(spelled(&voice, &export).as_deref(), export_line);
        }
    }

    #[test]
    fn each_platform_gets_its_own_quoting() {
        for (quoting, game, line) in [
            (Quoting::Posix, "a b/$x.json", "uno log -g 'a b/$x.json'"),
            (Quoting::Posix, "-x", "uno log --game=-x"),
            (
                Quoting::Windows,
                r"C:\games\fri.json",
                r#"uno log -g "C:\games\fri.json""#,
            ),
            (
                Quoting::Windows,
                r"C:\My Games\it's.json",
                r#"uno log -g "C:\My Games\it's.json""#,
            ),
            (Quoting::Windows, r"C:\a&b\", r#"uno log -g "C:\a&b\\""#),
        ] {
            let voice = Voice {
                quoting,
                game: Some(game.to_owned()),
                ..Voice::default()
            };
            assert_eq!(
                spelled(&voice, &Suggestion::words("log")).as_deref(),
                Some(line)
            );
        }
    }
}
