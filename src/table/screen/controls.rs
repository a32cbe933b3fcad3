//! What the screen shows besides the table: the cursor, the typed line, a banner and a page.

use super::cursor;
use super::flourish::Flourish;
use super::line::TypedLine;
use super::menu::Menu;
use crate::game::Action;
use crate::hint::{Executable, Hint};
use crate::language::{Text, say, text};
use crate::problem::Problem;
use crate::render::{self, Report, Voice, Width};
use crate::table::driver::{Answer, Driver};
use crate::table::model::TableView;

/// Each key, and the message that says what it does.
const KEYS: [(&str, &str); 11] = [
    ("← → Enter", "help-key-choose"),
    ("↓", "help-key-down"),
    ("!", "help-key-call"),
    ("/", "help-key-catch"),
    ("*", "help-key-challenge"),
    ("#", "help-key-hint"),
    ("Ctrl-Z", "help-key-undo"),
    ("Page Up", "help-key-log"),
    ("Tab  ↑", "help-key-complete"),
    ("Esc", "help-key-menu"),
    ("Ctrl-C", "help-key-leave"),
];
const KEY_WIDTH: usize = 11;

#[derive(Default)]
pub struct Controls {
    /// The place among the choices that Enter takes.
    pub cursor: Option<usize>,
    pub line: TypedLine,
    /// The line before, which the Up key brings back.
    pub last_line: String,
    pub banner: Option<Banner>,
    pub page: Option<Page>,
    pub menu: Option<Menu>,
    pub flourish: Option<Flourish>,
    pub shows_how_to_play: bool,
    /// The move of the last hint, which the cursor follows until a move is made.
    pub advice: Option<Action>,
}

/// An answer to the last thing that the user did.
pub struct Banner {
    pub text: String,
    pub is_refusal: bool,
}

/// An answer that covers the table.
pub struct Page {
    /// What the text is made from, unless it is fixed.
    answer: Option<Answer>,
    pub title: Text,
    pub text: String,
    /// The width that the text is laid out for.
    width: u16,
    /// How many lines it is scrolled from where it opened.
    pub scroll: usize,
    /// How far it can be scrolled on the screen as it is.
    pub most_scroll: usize,
    pub opens_at_end: bool,
    pub is_for_copying: bool,
}

impl Controls {
    pub fn inform(&mut self, text: impl Into<String>) {
        self.banner = Some(Banner {
            text: text.into(),
            is_refusal: false,
        });
    }

    pub fn place_cursor(&mut self, table: &TableView<'_>) {
        let advised = self.advice.and_then(|action| cursor::toward(table, action));
        self.cursor = advised.or_else(|| cursor::first(table));
    }

    /// A short answer goes on the banner, and a long one on a page.
    pub fn show(&mut self, answer: Answer, driver: &Driver, voice: &Voice) {
        if let Answer::Report(Report::Hint(_, action), _) = answer {
            self.advice = Some(action);
            self.place_cursor(&driver.view());
        }
        let (title, opens_at_end) = match &answer {
            Answer::Report(Report::Hint(..) | Report::Player(_) | Report::Top, _) => {
                let text = render::plain(&driver.text_of(&answer, voice));
                return self.inform(text.trim_end().replace('\n', " "));
            }
            Answer::Report(Report::Help(_), _) => ("screen-help", false),
            Answer::Report(Report::Log(_), _) => ("screen-log", true),
            Answer::Report(Report::Rules, _) => ("screen-rules", false),
            Answer::Report(Report::Hand, _) => ("screen-your-hand", false),
            Answer::Report(Report::Actions, _) => ("screen-your-moves", false),
            Answer::Report(..) => ("screen-table", true),
            Answer::Review(_) => ("screen-review", false),
        };
        self.banner = None;
        self.page = Some(Page {
            answer: Some(answer),
            opens_at_end,
            ..Page::of_text(text!(title), String::new())
        });
    }
}

impl Banner {
    pub fn refusal(problem: &Problem, voice: &Voice) -> Self {
        let hints: String = problem
            .hints
            .iter()
            .filter_map(by_key)
            .map(|hint| voice.hint(&hint))
            .collect();
        let hints = render::plain(&hints);
        let hints: Vec<_> = hints.lines().map(str::trim).collect();
        Self {
            text: format!("{} {}", voice.say(&problem.message), hints.join(" ")),
            is_refusal: true,
        }
    }
}

/// A hint with a key in place of a shell command. `None` for what the screen does by itself.
fn by_key(hint: &Hint) -> Option<Hint> {
    let Hint::Command(purpose, command) = hint else {
        return Some(hint.clone());
    };
    let entry = match (&command.executable, command.verb.as_str()) {
        (Executable::Uno(_), "wait") => return None,
        (Executable::Uno(_), "new") => text!("screen-new-game"),
        (Executable::Uno(_), "games" | "switch" | "status") => text!("screen-saved-games"),
        _ => return Some(hint.clone()),
    };
    Some(Hint::Text(text!("screen-by-menu", purpose, entry)))
}

impl Page {
    pub fn of_text(title: Text, text: String) -> Self {
        Self {
            answer: None,
            title,
            text,
            width: 0,
            scroll: 0,
            most_scroll: 0,
            opens_at_end: false,
            is_for_copying: false,
        }
    }
    pub fn for_copying(title: Text, text: String) -> Self {
        Self {
            is_for_copying: true,
            ..Self::of_text(title, text)
        }
    }

    /// The renderers wrap the text, since they know which lines must keep the mark of talk.
    pub fn fit(&mut self, width: u16, driver: &Driver, voice: &Voice) {
        let Some(answer) = self.answer.as_ref().filter(|_| self.width != width) else {
            return;
        };
        self.width = width;
        self.text = driver.text_of(
            answer,
            &Voice {
                width: Width::Columns(width.into()),
                ..voice.clone()
            },
        );
        if matches!(answer, Answer::Report(Report::Help(_), _)) {
            let key = |&(key, does): &(&str, _)| {
                Width::Columns(41).wrap(
                    &voice.say(text!(does)),
                    &render::pad(key, KEY_WIDTH),
                    &" ".repeat(KEY_WIDTH),
                )
            };
            let keys: String = KEYS.iter().map(key).collect();
            let typing = say!(
                voice,
                "help-or-type",
                shared = driver.table().own().is_none()
            );
            self.text = format!("{keys}\n{typing}\n\n{}", self.text);
        }
    }

    pub fn scroll_down(&mut self, lines: isize) {
        let away = if self.opens_at_end { -lines } else { lines };
        self.scroll = self
            .scroll
            .saturating_add_signed(away)
            .min(self.most_scroll);
    }
}
