//! What a line that is no command may still say about one. The tables err towards doubt, which
//! costs a player one more mail, while a wrong move stands once the next player has moved.

use super::cards;
use super::sentence::spell_pictures;
use crate::text::words;

const SECOND_THOUGHTS: &str = "wait|oops|whoops|oh no|meant|i mean|instead|actually|rather|\
    cancel|ignore|disregard|scratch|scrap|forget|never mind|nevermind|nvm|my mind|second thought|\
    second thoughts|mistake|typo|wrong|correction|kidding|joking|joke|jk|hold|hang on|not yet|\
    not sure|not really|take it back|change|undo|retract|withdraw|thinking|let me think|undecided|\
    misclick|accident|testing|a test|bad idea|other one|other game|nope|nah|nein";
const HEDGES: &str = "no|not|dont|wont|cant|cannot|never|shouldnt|wouldnt|didnt|if|unless|or|\
    but|only|provided|assuming|otherwise|else|maybe|perhaps|might|could|would|should|either|\
    suppose|possibly|probably|hmm|tempted|considering|wish|almost|nearly|later|next|tomorrow|when";
const DENIALS: &str = "no|not|dont|wont|cant|cannot|never|shouldnt|wouldnt|didnt|keep|keeping|\
    save|saving|hold|holding";
/// How a line starts that sets terms for the move, or forbids it, whatever else it says.
const CONDITIONS: &str = "or|if|only|unless|provided|assuming|as long as|dont|do not|please dont";
const REPORTS: &str = "said|says|told|tells|suggests|suggested|thinks|reckons|sent me|played|\
    last time|last turn|earlier|example|options|choices|my hand|my cards|i hold|what i have|means|explain";
const GAME_WORDS: &str = "play|playing|card|cards|move|draw|pass";
const POINTERS_AHEAD: &str = "this|that|these|following|below";
const ADVICE: &str = "which|should|shall|can i|could i|may i|do i|would|what about|how about|\
    what if|think|allowed|legal|ok|okay|right|better|best|work|sure";
const FACES: &str =
    "red|yellow|green|blue|skip|reverse|wild|+2|+4|draw|pink|teal|orange|purple|flip|roulette";
const ABSENCES: &str = "out of office|out of the office|away until|away from|am away|im away|\
    currently away|on vacation|on holiday|on leave|annual leave|back on|will be back|will return|\
    limited access|automatic reply|automated|auto reply|autoreply|abwesend|absent|absente";
const LAST_WORDS_OF_HALF: &str =
    "to|the|a|my|play|with|was|were|am|be|have|had|has|go|come|and|i|must|will|of|got";
const POINTERS_BACK: &str = "that|it|this|one|as if";
const QUESTION_WORDS: &str = "what|which|how|why|who|can|do|does|is";
/// Idioms that only sound like a second thought.
const HARMLESS: [&str; 5] = [
    "cant wait",
    "well played",
    "no worries",
    "no problem",
    "no rush",
];

/// A line of so few words can be about nothing but the line before.
const CURT: usize = 4;
/// Whoever changes their mind says so within this many words.
const OPENING_WORDS: usize = 7;

/// A line's words, folded, with a space on each side of each.
pub struct Prose {
    spaced: String,
    asks: bool,
}

impl Prose {
    pub fn new(line: &str) -> Self {
        let line = spell_pictures(line);
        let marks = ['?', '？', '¿'];
        let mut spaced = " ".to_owned();
        for word in words(&line.replace(marks, " ").replace(['*', '/'], " ")) {
            spaced.extend([&word.text, " "]);
        }
        for idiom in HARMLESS {
            spaced = spaced.replace(idiom, "idiom");
        }
        Self {
            spaced,
            asks: line.contains(marks),
        }
    }

    /// Whether it holds one of the phrases between the bars.
    pub fn has(&self, table: &str) -> bool {
        let mut entries = table.split('|');
        entries.any(|entry| self.spaced.contains(&format!(" {entry} ")))
    }

    pub fn starts_with(&self, table: &str) -> bool {
        let mut entries = table.split('|');
        entries.any(|entry| self.spaced.starts_with(&format!(" {entry} ")))
    }

    pub fn ends_with(&self, table: &str) -> bool {
        let mut entries = table.split('|');
        entries.any(|entry| self.spaced.ends_with(&format!(" {entry} ")))
    }

    /// "No wait", "scratch that".
    pub fn has_second_thought(&self) -> bool {
        self.has(SECOND_THOUGHTS)
    }

    /// "Not red 5", "I'll keep the red 5", "red 5, no wait".
    pub fn withdraws(&self) -> bool {
        self.denies() || self.has_second_thought()
    }

    pub fn denies(&self) -> bool {
        self.has(DENIALS)
    }

    fn len(&self) -> usize {
        self.spaced.split_whitespace().count()
    }

    /// Whether it corrects or questions the move above it. A line that does so speaks of the game, or
    /// comes to the point at once: in a long one about something else, "no" or "wait" means nothing.
    pub fn objects(&self) -> bool {
        let words = self.spaced.split_whitespace().take(OPENING_WORDS);
        let opening = Self::new(&words.collect::<Vec<_>>().join(" "));
        let is_uneasy = self.has_second_thought() || self.has(HEDGES) || self.asks;
        let is_curt = self.len() <= CURT && self.has(POINTERS_BACK) || self.len() <= 2 && is_uneasy;
        is_curt
            || opening.has_second_thought()
            || self.starts_with(CONDITIONS)
            || self.withdraws() && self.ends_with(POINTERS_BACK)
            || is_uneasy && self.has(GAME_WORDS)
            || self.asks && self.has(ADVICE) && self.len() <= OPENING_WORDS
            || self.is_part_of_a_card()
    }

    /// "Don't play this yet", "Which is better?"
    pub fn questions_a_move(&self) -> bool {
        let is_about_the_game =
            self.has(GAME_WORDS) || self.has(POINTERS_AHEAD) || self.names_a_face();
        let asks_advice = self.has(ADVICE) || self.len() == 0;
        (self.has(HEDGES) && is_about_the_game) || (self.asks && (is_about_the_game || asks_advice))
    }

    /// "Bob said", "my options".
    pub fn reports(&self) -> bool {
        self.has(REPORTS)
    }

    /// Whether a move that completed this sentence would be something other than a move.
    pub fn would_change_what_follows(&self) -> bool {
        self.has(HEDGES)
            || self.has_second_thought()
            || self.starts_with(QUESTION_WORDS)
            || self.breaks_off()
    }

    /// "I have to".
    pub fn breaks_off(&self) -> bool {
        self.ends_with(LAST_WORDS_OF_HALF)
    }

    /// A colour, or a face that has a name.
    pub fn names_a_face(&self) -> bool {
        self.has(FACES)
    }

    /// "6", "*six", "sorry, 6".
    pub fn is_part_of_a_card(&self) -> bool {
        let mut words = self
            .spaced
            .split_whitespace()
            .filter(|word| !["sorry", "the"].contains(word));
        let is_number = |word: &str| {
            cards::is_card_word(word, crate::cards::Deck::Standard) && !cards::is_initials(word)
        };
        words.next().is_some_and(is_number) && words.next().is_none()
    }

    /// What a vacation reply says.
    pub fn tells_of_absence(&self) -> bool {
        self.has(ABSENCES)
    }

    /// Whether it has any word that could bear on a move.
    pub(super) fn is_telling(&self) -> bool {
        self.has(HEDGES)
            || self.has(GAME_WORDS)
            || self.has(POINTERS_AHEAD)
            || self.has("uno")
            || self.has_second_thought()
            || self.names_a_face()
            || self.is_part_of_a_card()
    }
}
