//! The lines that mail clients put above a quote. Most are known by their shape, since the words
//! change with the language.

use crate::words::Prose;

const WROTE: &str = "wrote|writes|schrieb|écrit|escribió|scritto|escreveu|schreef|skrev|\
    kirjoitti|napisał|pisze|napsal|írta|yazdı|scris|написал|написала|пишет|έγραψε|כתב|كتب|작성|viết|menulis";
/// Scripts without spaces between words.
const WROTE_UNSPACED: [&str; 4] = ["写道", "寫道", "書きました", "のメッセージ"];
const FIELDS: &str = "from|sent|date|subject|to|von|gesendet|betreff|datum|de|envoyé|objet|\
    enviado|asunto|da|inviato|van|verzonden|från|fra|od|lähettäjä|feladó|kimden|от|кому|дата|\
    από|发件人|寄件者|差出人|送信者|보낸 사람|보낸사람|מאת|من";
const TITLES: &str = "original message|forwarded message|reply message|quoting|in reply to";
const COLONS: [char; 2] = [':', '：'];

#[derive(Clone, Copy)]
pub enum Heading {
    /// `On 5 Jan 2026, Alice wrote:`
    Attribution,
    /// `From: Alice` or `-----Original Message-----`, whose quote has no `>`.
    Header,
}

impl Heading {
    pub fn of(line: &str) -> Option<Self> {
        if is_attribution(line) {
            return Some(Self::Attribution);
        }
        let is_title =
            line.starts_with("--") && line.ends_with("--") && line.contains(char::is_alphabetic);
        if is_field(line) || is_title {
            return Some(Self::Header);
        }
        Prose::new(line).has(TITLES).then_some(Self::Attribution)
    }
}

/// Whether a line is the rest of an attribution that was wrapped.
pub fn continues(above: &str, line: &str) -> bool {
    let is_open = !above.is_empty() && !above.ends_with(COLONS);
    is_open && (line.ends_with(COLONS) || line.contains('@') || says_wrote(line))
}

fn is_attribution(line: &str) -> bool {
    let line = line.trim_matches(['*', '_', '-', ' ']);
    let has_address = line.contains('@');
    let has_date = line.bytes().filter(u8::is_ascii_digit).count() > 4;
    let introduces = line.ends_with(COLONS);
    let wrote = says_wrote(line);
    let signs = [
        has_address,
        has_date,
        introduces,
        wrote,
        has_year_and_time(line),
    ];
    let is_attribution = signs.into_iter().filter(|&sign| sign).count() >= 2;
    !is_field(line) && (is_attribution || Prose::new(line).ends_with(WROTE))
}

fn says_wrote(line: &str) -> bool {
    Prose::new(line).has(WROTE) || WROTE_UNSPACED.iter().any(|word| line.contains(word))
}

/// A quote's heading has a year and a time of day, and a player's own line seldom has both.
fn has_year_and_time(line: &str) -> bool {
    let mut numbers = line.split(|c: char| !c.is_ascii_digit());
    let has_year = numbers.any(|number| number.len() == 4 && number.starts_with("20"));
    let has_time = line
        .as_bytes()
        .windows(3)
        .any(|three| three[0].is_ascii_digit() && three[1] == b':' && three[2].is_ascii_digit());
    has_year && has_time
}

fn is_field(line: &str) -> bool {
    let Some((name, value)) = line.split_once(COLONS) else {
        return false;
    };
    let name = name.trim_matches(['*', '_', ' ', '\u{a0}']).to_lowercase();
    let is_one_word = name.chars().count() <= 12 && name.chars().all(char::is_alphabetic);
    let is_known = FIELDS.split('|').any(|field| field == name);
    is_known || (is_one_word && (value.contains('@') || has_year_and_time(value)))
}
