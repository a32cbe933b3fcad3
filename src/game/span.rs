use std::fmt;
use std::time::Duration;

use jiff::SpanRelativeTo;
use jiff::fmt::friendly::SpanParser;

/// A length of time as a whole number of one unit: `90s`, `12h`, `3d`.
///
/// That is how game files and JSON hold it, and all that release 1.0.0 can read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Span {
    count: u32,
    unit: &'static Unit,
}

#[derive(Debug, PartialEq, Eq)]
struct Unit {
    symbol: &'static str,
    word: &'static str,
    length: Duration,
}

const MILLISECOND: Unit = Unit::new("ms", "millisecond", Duration::from_millis(1));
const SECOND: Unit = Unit::new("s", "second", Duration::from_secs(1));
const MINUTE: Unit = Unit::new("m", "minute", Duration::from_mins(1));
const HOUR: Unit = Unit::new("h", "hour", Duration::from_hours(1));
const DAY: Unit = Unit::new("d", "day", Duration::from_hours(24));
const WEEK: Unit = Unit::new("w", "week", Duration::from_hours(7 * 24));
const LONGEST_FIRST: [&Unit; 6] = [&WEEK, &DAY, &HOUR, &MINUTE, &SECOND, &MILLISECOND];

impl Unit {
    const fn new(symbol: &'static str, word: &'static str, length: Duration) -> Self {
        Self {
            symbol,
            word,
            length,
        }
    }
}

/// What jiff makes of `text`, unless it is negative or has months or years, whose lengths vary.
fn read_duration(text: &str) -> Option<Duration> {
    // jiff knows neither "and" nor a no-break space.
    let words: Vec<&str> = text
        .split_whitespace()
        .filter(|&word| word != "and")
        .collect();
    let span = SpanParser::new().parse_span(words.join(" ")).ok()?;
    let signed = span.to_duration(SpanRelativeTo::days_are_24_hours()).ok()?;
    signed.try_into().ok()
}

impl Span {
    /// Reads a duration in lower case. One unit stays as given: `90s`, `10 min`, `3 days`.
    /// Anything else comes out in the longest unit that holds it exactly: `1h30m` is `90m`.
    pub fn parse(text: &str) -> Option<Self> {
        Self::in_given_unit(text).or_else(|| Self::exactly(read_duration(text)?))
    }

    /// jiff is asked for the unit alone, since saved games may hold counts beyond its limits.
    fn in_given_unit(text: &str) -> Option<Self> {
        let (count, name) = text.split_at(text.find(|c: char| !c.is_ascii_digit())?);
        let name = name.trim_start();
        if !name.chars().all(char::is_alphabetic) {
            return None;
        }
        let length = read_duration(&format!("1{name}"))?;
        Some(Self {
            count: count.parse().ok()?,
            unit: LONGEST_FIRST
                .into_iter()
                .find(|unit| unit.length == length)?,
        })
    }

    fn exactly(duration: Duration) -> Option<Self> {
        let nanos = duration.as_nanos();
        let unit = LONGEST_FIRST
            .into_iter()
            .find(|unit| nanos.is_multiple_of(unit.length.as_nanos()))?;
        let count = (nanos / unit.length.as_nanos()).try_into().ok()?;
        Some(Self { count, unit })
    }

    pub fn duration(self) -> Duration {
        self.unit.length * self.count
    }

    /// `duration` rounded up, in seconds or the longest unit up to days that it holds twice.
    pub fn about(duration: Duration) -> Self {
        let unit = [&DAY, &HOUR, &MINUTE]
            .into_iter()
            .find(|unit| duration >= 2 * unit.length)
            .unwrap_or(&SECOND);
        let count = duration
            .as_millis()
            .div_ceil(unit.length.as_millis())
            .max(1);
        Self {
            count: count.try_into().unwrap_or(u32::MAX),
            unit,
        }
    }

    /// `(90, "second")`.
    pub fn count_and_unit(self) -> (u32, &'static str) {
        (self.count, self.unit.word)
    }

    /// `90 seconds`, `1 day`.
    pub fn in_words(self) -> String {
        let plural = if self.count == 1 { "" } else { "s" };
        format!("{} {}{plural}", self.count, self.unit.word)
    }
}

impl fmt::Display for Span {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.count, self.unit.symbol)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn printed(text: &str) -> Option<String> {
        Span::parse(text).map(|span| span.to_string())
    }

    #[test]
    fn all_that_release_1_reads_is_printed_as_it_does() {
        let spellings = [
            ("ms", "ms millisecond milliseconds"),
            ("s", "s sec secs second seconds"),
            ("m", "m min mins minute minutes"),
            ("h", "h hour hours"),
            ("d", "d day days"),
            ("w", "w week weeks"),
        ];
        for (symbol, names) in spellings {
            for name in names.split(' ') {
                for count in [0, 1, 120, u32::MAX] {
                    for gap in ["", " ", "\u{a0}\t"] {
                        let text = format!("0{count}{gap}{name}");
                        assert_eq!(printed(&text), Some(format!("{count}{symbol}")), "{text}");
                    }
                }
            }
        }
    }

    #[test]
    fn a_compound_comes_out_in_one_unit() {
        let cases = [
            ("1h30m", "90m"),
            ("1h 30m", "90m"),
            ("1\u{a0}hour and 30\u{a0}minutes", "90m"),
            ("1 day, 12 hours", "36h"),
            ("1.5h", "90m"),
            ("2d 144h", "8d"),
            ("1w 1d", "8d"),
        ];
        for (text, expected) in cases {
            assert_eq!(printed(text).as_deref(), Some(expected));
        }
    }

    #[test]
    fn what_has_no_exact_positive_length_is_refused() {
        for text in [
            "",
            "5",
            "h",
            "-1h",
            "1h ago",
            "1 month",
            "1y",
            "1us",
            "4294967296ms",
            "60d 1ms",
        ] {
            assert_eq!(printed(text), None, "{text}");
        }
    }

    #[test]
    fn a_wait_is_rounded_up() {
        let about = |seconds| Span::about(Duration::from_secs(seconds)).in_words();
        assert_eq!(about(0), "1 second");
        assert_eq!(about(119), "119 seconds");
        assert_eq!(about(121), "3 minutes");
        assert_eq!(about(30 * 86_400), "30 days");
    }
}
