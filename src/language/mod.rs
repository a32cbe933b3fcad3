//! What a player reads and types, in their language.
//!
//! Each language is a folder of Fluent messages and a list of words. A message's id starts with the
//! name of its file. A command needs few of them, so each is parsed when it is first needed.

mod glossary;
mod terms;
#[cfg(test)]
mod tests;
mod text;

use std::fmt;
use std::sync::{Mutex, OnceLock, PoisonError};

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource};
use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

pub use self::glossary::Glossary;
pub use self::terms::{color_names, nth, quote};
pub use self::text::{Joint, Text};
pub(crate) use self::text::{say, text};

macro_rules! folder {
    ($code:literal from $folder:literal) => {
        folder!($code, $folder, "advice" "board" "help" "log" "mail" "refusal" "review" "rules" "screen" "table" "terms" "typed")
    };
    ($code:literal, $folder:literal, $($file:literal)+) => {
        LanguageFolder {
            code: $code,
            files: [$(MessageFile {
                name: $file,
                source: include_str!(concat!($folder, "/", $file, ".ftl")),
            }),+],
            parsed: Mutex::new(None),
            words: include_str!(concat!($folder, "/words.txt")),
            glossary: OnceLock::new(),
        }
    };
}

macro_rules! languages {
    ($($code:literal),+) => {
        static FOLDERS: [LanguageFolder; [$($code),+].len()] = [$(folder!($code from $code)),+];
    };
}

languages!("en", "es", "pt", "de", "zh");

const TESTED: &str = "the tests parse every message";

/// English in other letters. Whatever stays readable in it has not been made a message.
static PSEUDO: LanguageFolder = folder!("qps" from "en");

struct LanguageFolder {
    code: &'static str,
    files: [MessageFile; 12],
    parsed: Mutex<Option<FluentBundle<FluentResource>>>,
    words: &'static str,
    glossary: OnceLock<Glossary>,
}

struct MessageFile {
    name: &'static str,
    source: &'static str,
}

impl MessageFile {
    /// A message's first line, and the indented lines and closing braces below it.
    fn entry(&self, id: &str) -> Option<String> {
        let is_first = |line: &&str| {
            line.strip_prefix(id)
                .is_some_and(|rest| rest.starts_with(" ="))
        };
        let mut lines = self.source.split_inclusive('\n');
        let first = lines.find(is_first)?;
        let rest = lines.take_while(|line| line.starts_with([' ', '}']));
        Some([first].into_iter().chain(rest).collect())
    }
}

#[derive(Clone, Copy)]
pub struct Language(&'static LanguageFolder);

impl Language {
    pub fn english() -> Self {
        Self(&FOLDERS[0])
    }

    pub fn pseudo() -> Self {
        Self(&PSEUDO)
    }

    pub fn all() -> impl Iterator<Item = Self> + Clone {
        FOLDERS.iter().map(Self)
    }

    /// The language of a code or a locale, such as `pt`, `pt-BR` or `de_AT.UTF-8`.
    pub fn of_locale(locale: &str) -> Option<Self> {
        let code = locale.trim().split(['-', '_', '.', '@']).next()?;
        let mut known = Self::all().chain([Self::pseudo()]);
        known.find(|language| language.code().eq_ignore_ascii_case(code))
    }

    /// The same, or the language that calls itself so.
    pub fn named(name: &str) -> Option<Self> {
        let is_named = |language: &Self| Glossary::key(&language.own_name()) == Glossary::key(name);
        Self::of_locale(name).or_else(|| Self::all().find(is_named))
    }

    pub fn code(self) -> &'static str {
        self.0.code
    }

    pub fn own_name(self) -> String {
        say!(self, "terms-language")
    }

    pub fn is_english(&self) -> bool {
        *self == Self::english()
    }

    /// The one after this, round and round.
    pub fn next(self) -> Self {
        let mut later = Self::all().skip_while(|&other| other != self);
        later.nth(1).unwrap_or_default()
    }

    pub fn glossary(self) -> &'static Glossary {
        self.0.glossary.get_or_init(|| Glossary::read(self.0.words))
    }

    /// How a reader types this English word of the parser's.
    pub fn word(self, english: &str) -> String {
        if self == Self::pseudo() {
            return disguise(english).into_owned();
        }
        self.glossary()
            .spelling(english)
            .unwrap_or(english)
            .to_owned()
    }

    /// Whether `typed` is this English word, or one of the language's words for it.
    pub fn means(self, typed: &str, english: &str) -> bool {
        let key = Glossary::key(typed);
        key == english
            || self
                .glossary()
                .meanings(&key)
                .any(|meaning| meaning == english)
    }

    fn format(self, id: &str, arguments: &FluentArgs<'_>) -> String {
        let mut parsed = self.0.parsed.lock().unwrap_or_else(PoisonError::into_inner);
        let bundle = parsed.get_or_insert_with(|| self.empty_bundle());
        if !bundle.has_message(id)
            && let Some(file) = self.0.files.iter().find(|file| id.starts_with(file.name))
            && let Some(entry) = file.entry(id)
        {
            bundle.add_resource_overriding(FluentResource::try_new(entry).expect(TESTED));
        }
        let pattern = bundle.get_message(id).and_then(|message| message.value());
        let mut errors = Vec::new();
        let text =
            pattern.map(|pattern| bundle.format_pattern(pattern, Some(arguments), &mut errors));
        debug_assert!(
            text.is_some() && errors.is_empty(),
            "{id} in {self:?}: {errors:?}"
        );
        text.unwrap_or(id.into()).into_owned()
    }

    fn empty_bundle(self) -> FluentBundle<FluentResource> {
        let locale = if self == Self::pseudo() {
            "en"
        } else {
            self.code()
        };
        let mut bundle = FluentBundle::new_concurrent(vec![locale.parse().expect(TESTED)]);
        // Terminals show the marks of direction that Fluent would put round each argument.
        bundle.set_use_isolating(false);
        if self == Self::pseudo() {
            bundle.set_transform(Some(disguise));
        }

        bundle
    }
}

fn disguise(english: &str) -> std::borrow::Cow<'_, str> {
    const LOOKALIKES: &str = "åƀçđéƒĝĥîĵķļɱñöþǫŕšţûṽŵẋýž";
    let lookalike = |letter: char| {
        let place = ('a'..='z').position(|plain| plain == letter.to_ascii_lowercase());
        place
            .and_then(|place| LOOKALIKES.chars().nth(place))
            .unwrap_or(letter)
    };
    english.chars().map(lookalike).collect()
}

impl Default for Language {
    fn default() -> Self {
        Self::english()
    }
}

impl PartialEq for Language {
    fn eq(&self, other: &Self) -> bool {
        self.code() == other.code()
    }
}

impl Eq for Language {}

impl fmt::Debug for Language {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.code())
    }
}

impl Serialize for Language {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.code())
    }
}

impl<'de> Deserialize<'de> for Language {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let code = String::deserialize(deserializer)?;
        Self::of_locale(&code).ok_or_else(|| de::Error::unknown_variant(&code, &[]))
    }
}
