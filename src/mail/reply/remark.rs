//! What each of a player's lines is, taken alone.

use super::Doubt;
use super::quote::{MOST_LINES, MailLine, ends_a_sentence, is_disclaimer, start_of, was_wrapped};
use crate::game::Action;
use crate::language::{quote, text};
use crate::problem::{Code, Problem};
use crate::words::{Order, Parsed, Parser, Prose, Request, Unfinished};

const GREETINGS: &str = "hi|hello|hey|goodbye|bye|goodnight|good night|thanks|thank you|sorry|\
    happy birthday|congratulations|congrats|well done|good luck|a prayer|love|regards";
const MEETINGS: &str = "soon|later|then|next|tomorrow|tonight|again|to|with|on|at|in|after|when|\
    if|about|this|more|shortly|monday|tuesday|wednesday|thursday|friday|saturday|sunday";

/// A line, or one sentence of it.
pub struct Remark<'a> {
    pub text: &'a str,
    pub prose: Prose,
    pub kind: Kind,
}

pub enum Kind {
    Command(Request),
    /// Probably meant as a command.
    Unclear(Doubt),
    /// A wild whose colour may follow in the next remark.
    Unfinished(Unfinished),
    /// A greeting, a sign-off, a name.
    Courtesy,
    /// Part of a signature or a heading.
    Aside,
    Chat,
}

impl<'a> Remark<'a> {
    fn new(text: &'a str, kind: Kind) -> Self {
        let prose = Prose::new(start_of(text));
        Self { text, prose, kind }
    }

    /// Whether it is a sentence or the start of one. "Hi Gran" is neither.
    pub fn is_prose(&self) -> bool {
        let greets =
            self.prose.starts_with("hi|hello|hey|dear") && self.text.split(' ').count() <= 3;
        match self.kind {
            Kind::Chat => !greets,
            Kind::Courtesy => self.prose.breaks_off(),
            _ => false,
        }
    }

    pub fn accepts(&self, offer: &Parsed) -> bool {
        match offer {
            Parsed::Whole(offered) => {
                matches!(&self.kind, Kind::Command(request) if request == offered)
            }
            Parsed::Unfinished(_) => self.action().is_some(),
        }
    }

    /// `None` for what was understood.
    pub fn prose_digest(&self) -> Option<String> {
        matches!(self.kind, Kind::Chat | Kind::Aside | Kind::Unclear(_))
            .then(|| blake3::hash(self.text.as_bytes()).to_hex()[..16].to_owned())
    }

    pub fn action(&self) -> Option<Action> {
        match self.kind {
            Kind::Command(Request::Order(Order::Move(action))) => Some(action),
            _ => None,
        }
    }
}

pub fn remarks<'a>(lines: &[MailLine<'a>], parser: &Parser<'_>) -> Vec<Remark<'a>> {
    let mut remarks: Vec<Remark<'_>> = Vec::new();
    for &line in lines {
        if remarks.len() >= MOST_LINES {
            break;
        }
        if line.is_aside {
            remarks.push(Remark::new(line.text, Kind::Aside));
            continue;
        }
        let text = without_stars(line.text);
        let runs_on = runs_on(line, remarks.last());
        let kind = read_line(text, runs_on, remarks.is_empty(), parser);
        match kind {
            Kind::Chat | Kind::Unclear(_) | Kind::Unfinished(_)
                if !runs_on && may_be_split(text, parser) =>
            {
                for sentence in sentences(text).into_iter().take(MOST_LINES) {
                    add(
                        &mut remarks,
                        sentence,
                        read_sentence(sentence, parser),
                        parser,
                    );
                }
            }
            kind => add(&mut remarks, text, kind, parser),
        }
    }
    remarks.retain(|remark| !matches!(remark.kind, Kind::Aside) || !is_disclaimer(&remark.prose));
    remarks
}

/// Adds a remark, or completes the wild before it with its colour.
fn add<'a>(remarks: &mut Vec<Remark<'a>>, text: &'a str, kind: Kind, parser: &Parser<'_>) {
    if let Some(last) = remarks.last_mut()
        && let Kind::Unfinished(unfinished) = last.kind
        && !is_initial(text)
        && let Some(play) = parser.finish(unfinished, start_of(text))
    {
        last.kind = Kind::Command(Action::Play(play).into());
        return;
    }
    remarks.push(Remark::new(text, kind));
}

/// Below anything else, a lone letter is how people sign: no colour, and no yes.
fn is_initial(text: &str) -> bool {
    matches!(text.trim_end_matches('.').as_bytes(), [letter] if letter.is_ascii_alphabetic())
}

/// Whether a line may only continue the sentence above it.
fn runs_on(line: MailLine<'_>, before: Option<&Remark<'_>>) -> bool {
    let is_unfinished =
        line.above.ends_with(char::is_alphabetic) && before.is_some_and(Remark::is_prose);
    is_unfinished || was_wrapped(line.above, line.text)
}

fn read_line(text: &str, runs_on: bool, is_first: bool, parser: &Parser<'_>) -> Kind {
    if is_sign_off(text, is_first) {
        return Kind::Chat;
    }
    match read(text, parser) {
        Kind::Command(Request::Order(Order::Say(..))) if runs_on => Kind::Chat,
        Kind::Command(request) if runs_on => Kind::Unclear(
            Doubt::from(Code::InvalidAction.because(
                text!("mail-runs-on", words = quote(text)),
                text!("mail-runs-on-hint"),
            ))
            .about(Some(request.into())),
        ),
        kind => kind,
    }
}

/// Among other sentences only a move counts: "Stop. You are too good!" is chat.
fn read_sentence(sentence: &str, parser: &Parser<'_>) -> Kind {
    match read(sentence, parser) {
        Kind::Command(Request::Order(Order::Move(action))) if action != Action::Resign => {
            Kind::Command(action.into())
        }
        Kind::Command(_) => Kind::Chat,
        kind => kind,
    }
}

fn read(text: &str, parser: &Parser<'_>) -> Kind {
    if start_of(text) == text
        && let Some(order) = parser.polite_seat_order(text)
    {
        return Kind::Command(Request::Order(order));
    }
    match parser.parse_so_far(text) {
        Ok(Parsed::Whole(request)) => Kind::Command(request),
        Ok(Parsed::Unfinished(unfinished)) => Kind::Unfinished(unfinished),
        Err(_) if parser.is_courtesy(start_of(text)) => Kind::Courtesy,
        Err(_) if text.contains('@') => Kind::Chat,
        Err(problem) if problem.code == Code::ColorNeeded => Kind::Unclear(problem.into()),
        Err(problem) => match parser.mentioned_move(start_of(text)) {
            Some(_) => Kind::Unclear(
                Doubt::from(not_sure(text))
                    .about(meant_move(start_of(text), parser).map(Into::into)),
            ),
            None if parser.is_near_miss(text) => Kind::Unclear(
                Doubt::from(problem).about(parser.misspelt_move(start_of(text)).map(Into::into)),
            ),
            None => Kind::Chat,
        },
    }
}

/// The move that a line names and does not withdraw. In "no wait, I meant red 1", that is in its last clause.
fn meant_move(line: &str, parser: &Parser<'_>) -> Option<Action> {
    let last_clause = line.rsplit([',', ';']).next()?;
    let clause = if Prose::new(line).withdraws() {
        last_clause
    } else {
        line
    };
    parser
        .mentioned_move(clause)
        .filter(|_| !Prose::new(clause).denies())
}

/// Reads the player's first words as the answer to what the referee offered, if they are one.
pub fn take_offer(remarks: &mut [Remark<'_>], offer: &Parsed, parser: &Parser<'_>) {
    let own = remarks
        .iter_mut()
        .filter(|remark| !matches!(remark.kind, Kind::Aside));
    for (place, remark) in own.enumerate() {
        let text = start_of(remark.text);
        if place > 0 && is_initial(text) {
            return;
        }
        let answer = match offer {
            Parsed::Whole(request) => says_yes(text, parser).then(|| request.clone()),
            Parsed::Unfinished(unfinished) => parser
                .finish(*unfinished, text)
                .map(|play| Action::Play(play).into()),
        };
        if let Some(request) = answer {
            remark.kind = Kind::Command(request);
            return;
        }
        if remark.is_prose() || !matches!(remark.kind, Kind::Courtesy | Kind::Chat) {
            return;
        }
    }
}

/// "Yes", or "Yes please, love Gran".
fn says_yes(text: &str, parser: &Parser<'_>) -> bool {
    let (first, rest) = text.split_once([' ', '，']).unwrap_or((text, ""));
    (Prose::new(first).has("yes|y|yeah|yep|yup") || parser.language.means(first, "yes"))
        && !text.contains(['?', '？'])
        && (rest.is_empty() || parser.is_courtesy(rest))
}

/// Quotes what left us in doubt.
pub fn not_sure(text: &str) -> Problem {
    Code::InvalidAction.because(
        text!("mail-not-sure", words = quote(text)),
        text!("mail-not-sure-hint"),
    )
}

/// Refused talk, a sign-off and a name with a dot in it stay whole.
fn may_be_split(line: &str, parser: &Parser<'_>) -> bool {
    let is_talk = Prose::new(start_of(line)).starts_with("say|talk|speak|shout|yell|scream");
    start_of(line) == line && !is_talk && parser.roster.find(line).is_none()
}

fn sentences(line: &str) -> Vec<&str> {
    let mut sentences = Vec::new();
    let mut start = 0;
    for (index, _) in line.match_indices(' ') {
        let sentence = &line[start..index];
        if ends_a_sentence(sentence) && !sentence.ends_with(':') {
            sentences.push(sentence.trim());
            start = index;
        }
    }
    sentences.push(line[start..].trim());
    sentences
}

/// Bold text comes with stars.
fn without_stars(text: &str) -> &str {
    if text.starts_with('*') && text.ends_with('*') {
        return text.trim_matches('*');
    }
    text
}

/// "Speak on Sunday" and "Say hi to Mum" start with verbs of ours, and are not for the table.
fn is_sign_off(line: &str, is_first: bool) -> bool {
    let line = start_of(line);
    let (verb, rest) = line.split_once(' ').unwrap_or((line, ""));
    let rest = Prose::new(rest);
    match verb.to_lowercase().as_str() {
        "talk" | "speak" => !is_first || rest.starts_with(MEETINGS),
        "shout" | "yell" => rest.starts_with("if|when|out|me|at"),
        "say" => {
            let passes_on = rest.has(GREETINGS) && rest.has("to|for me|from me|from us|for us");
            let is_for_all = rest.has("to all|to everyone|to you") && !rest.has("at|for|from");
            (passes_on && !is_for_all) || rest.starts_with("when|no more")
        }
        "say," => true,
        _ => false,
    }
}
