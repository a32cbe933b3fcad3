//! Text as data, until its reader's language is known.

use std::fmt;

use anstyle::Style;
use fluent_bundle::FluentArgs;

use super::Language;
use crate::text::inert;

/// A message with its arguments: `text!("log-played", player = name, cards)`.
macro_rules! text {
    ($id:expr $(, $name:ident $(= $value:expr)?)* $(,)?) => {
        $crate::language::Text::Message($id, vec![$(
            (stringify!($name), $crate::language::text!(@argument $name $($value)?))
        ),*])
    };
    (@argument $name:ident) => { $crate::language::Text::from($name) };
    (@argument $name:ident $value:expr) => { $crate::language::Text::from($value) };
}

/// The same, put into words at once by a language, a voice or a canvas.
macro_rules! say {
    ($speaker:expr, $($message:tt)+) => { $speaker.say($crate::language::text!($($message)+)) };
}

pub(crate) use {say, text};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Text {
    /// The same in every language: a name, what someone typed, or a message about a file.
    Fixed(String),
    Number(u64),
    Message(&'static str, Vec<(&'static str, Text)>),
    /// A word that the parser takes.
    Word(&'static str),
    List(Joint, Vec<Text>),
    Lowercase(Box<Text>),
    Styled(Style, Box<Text>),
}

/// What stands between the items of a list.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Joint {
    And,
    Or,
    Comma,
    /// For whole sentences, and for the words of a move.
    Space,
}

impl Text {
    pub fn list(joint: Joint, items: impl IntoIterator<Item = impl Into<Self>>) -> Self {
        Self::List(joint, items.into_iter().map(Into::into).collect())
    }

    /// This, and then another sentence.
    pub fn then(self, next: impl Into<Self>) -> Self {
        Self::List(Joint::Space, vec![self, next.into()])
    }

    pub fn lowercase(self) -> Self {
        Self::Lowercase(Box::new(self))
    }

    pub fn styled(self, style: Style) -> Self {
        Self::Styled(style, Box::new(self))
    }

    /// Without styles, and with nothing in it that a terminal would act on.
    pub fn inert(self) -> Self {
        match self {
            Self::Fixed(text) => Self::Fixed(inert(&text).into_owned()),
            Self::Number(_) | Self::Word(_) => self,
            Self::Message(id, arguments) => {
                let arguments = arguments
                    .into_iter()
                    .map(|(name, value)| (name, value.inert()));
                Self::Message(id, arguments.collect())
            }
            Self::List(joint, items) => Self::list(joint, items.into_iter().map(Self::inert)),
            Self::Lowercase(text) => text.inert().lowercase(),
            Self::Styled(_, text) => text.inert(),
        }
    }
}

impl Language {
    pub fn say(self, text: impl Into<Text>) -> String {
        match text.into() {
            Text::Fixed(text) => text,
            Text::Number(number) => number.to_string(),
            Text::Message(id, arguments) => {
                let mut values = FluentArgs::with_capacity(arguments.len());
                for (name, value) in arguments {
                    match value {
                        Text::Number(number) => values.set(name, number),
                        other => values.set(name, self.say(other)),
                    }
                }
                self.format(id, &values)
            }
            Text::Word(english) => self.word(english),
            Text::List(joint, items) => self.join(joint, items),
            Text::Lowercase(text) => self.say(*text).to_lowercase(),
            Text::Styled(style, text) => format!("{style}{}{style:#}", self.say(*text)),
        }
    }

    fn join(self, joint: Joint, items: Vec<Text>) -> String {
        let last_place = items.len().saturating_sub(1);
        let items = items.into_iter().map(|item| self.say(item)).enumerate();
        let joined = items.reduce(|(_, first), (place, next)| {
            let both = match joint {
                Joint::And if place == last_place => say!(self, "terms-and", first, next),
                Joint::Or if place == last_place => say!(self, "terms-or", first, next),
                Joint::And | Joint::Or | Joint::Comma => say!(self, "terms-comma", first, next),
                // These bring their own space.
                Joint::Space if first.ends_with(['。', '！', '？']) => first + &next,
                Joint::Space => format!("{first} {next}"),
            };
            (place, both)
        });
        joined.unwrap_or_default().1
    }
}

/// In English, for logs and for messages that stay English.
impl fmt::Display for Text {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&Language::english().say(self))
    }
}

impl From<&Self> for Text {
    fn from(text: &Self) -> Self {
        text.clone()
    }
}

macro_rules! fixed {
    ($($string:ty),+) => {$(
        impl From<$string> for Text {
            fn from(text: $string) -> Self {
                Self::Fixed(text.into())
            }
        }
    )+};
}

fixed!(String, &String, &str, std::borrow::Cow<'_, str>);

macro_rules! numbers {
    ($($number:ty),+) => {$(
        impl From<$number> for Text {
            fn from(number: $number) -> Self {
                Self::Number(number as u64)
            }
        }
    )+};
}

numbers!(u8, u16, u32, usize);

/// A message chooses between its variants `[yes]` and `[no]` by this.
impl From<bool> for Text {
    fn from(holds: bool) -> Self {
        if holds { "yes" } else { "no" }.into()
    }
}
