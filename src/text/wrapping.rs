//! Where a line may be broken.

use textwrap::core::Word;
use textwrap::{Options, WordSeparator, WordSplitter};
use unicode_width::UnicodeWidthChar;

/// Whether a letter is of a script that has no spaces between its words, such as Chinese.
pub fn is_unspaced(letter: char) -> bool {
    letter.is_alphabetic() && letter.width() == Some(2)
}

/// How to wrap `text`: at its spaces alone, so that paths stay whole, unless its script has none.
pub fn wrapping<'a>(text: &str, columns: usize) -> Options<'a> {
    let separator = if text.contains(is_unspaced) {
        WordSeparator::Custom(unspaced_words)
    } else {
        WordSeparator::AsciiSpace
    };
    Options::new(columns)
        .word_separator(separator)
        .word_splitter(WordSplitter::NoHyphenation)
}

/// Unicode's breaks, but only after a space or a wide character: never inside a path or a style.
fn unspaced_words(line: &str) -> Box<dyn Iterator<Item = Word<'_>> + '_> {
    let may_end = |last: char| last == ' ' || last.width() == Some(2);
    let ends = unicode_linebreak::linebreaks(line)
        .map(|(end, _)| end)
        .filter(move |&end| end == line.len() || line[..end].ends_with(may_end));
    let mut start = 0;
    Box::new(ends.map(move |end| Word::from(&line[std::mem::replace(&mut start, end)..end])))
}
