//! Which language the reader gets.

use super::process::Process;
use crate::language::Language;
use crate::store::User;
use crate::text::list;

pub fn parse(name: &str) -> Result<Language, String> {
    Language::named(name).ok_or_else(|| {
        let known = list(Language::all().map(Language::code), "and");
        format!("the languages are {known}")
    })
}

/// For a reader who has not said `--lang`. The choice in `user`'s menu and the locale count only for
/// a person who `is_watching`, so that no script's output changes.
pub fn of_reader(process: &dyn Process, user: Option<&User>, is_watching: bool) -> Language {
    if let Some(asked) = process.variable("UNO_LANG") {
        return Language::named(&asked.to_string_lossy()).unwrap_or_default();
    }
    let habitual = || {
        user.and_then(|user| user.preferences().language)
            .or_else(|| process.locale())
    };
    is_watching
        .then(habitual)
        .flatten()
        .and_then(|locale| Language::of_locale(&locale))
        .unwrap_or_default()
}
