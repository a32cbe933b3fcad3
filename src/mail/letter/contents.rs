//! What a letter says, whichever part says it.

use jiff::Timestamp;
use jiff::tz::TimeZone;

use super::ATTACHMENT;
use crate::cards::Hand;
use crate::game::Seat;
use crate::mail::{offer, turn_file};
use crate::problem::Result;
use crate::record::{Hold, LogItem, Notice, Reason, Recipient, Record, Scene, Since};
use crate::render::{self, OpenMoves, ScoreSheet};
use crate::text::{count, inert, list};

/// How many moves and remarks a letter recounts.
const RECOUNTED: usize = 20;

/// All that a letter is made from. Another player's cards cannot be reached from it while the game
/// is on, except those that a round's end laid open.
pub struct Contents<'a> {
    pub scene: Scene<'a>,
    pub seat: Seat,
    pub occasion: Occasion,
    remarks: Vec<String>,
    /// What the referee asks, and the words of the answer if that is a plain yes.
    pub question: Option<(String, Option<&'a str>)>,
    news: Vec<LogItem>,
    fingerprint: String,
    is_resting: bool,
    /// The whole game as a turn file's block, once it is over.
    pub finished_game: Option<String>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Occasion {
    Welcome,
    News,
    Reminder,
    TurnTakenBack,
    Farewell,
}

/// Lines under a title, without colours or control characters. With no lines it is left out.
pub struct Section {
    pub title: String,
    pub lines: Vec<String>,
}

impl Section {
    pub fn new(title: &str, lines: impl IntoIterator<Item = impl AsRef<str>>) -> Self {
        Self {
            title: clean(title),
            lines: lines.into_iter().map(|line| clean(line.as_ref())).collect(),
        }
    }
}

fn clean(text: &str) -> String {
    inert(render::plain(text).trim_end()).into_owned()
}

impl<'a> Contents<'a> {
    pub fn gather(
        record: &'a Record,
        game: &'a str,
        recipient: &Recipient,
        notices: &[&Notice],
    ) -> Result<Self> {
        let seat = recipient.seat;
        let mut remarks = Vec::new();
        for notice in notices {
            if let Reason::Remarks(lines) = &notice.reason {
                remarks.extend_from_slice(lines);
            }
        }
        let has = |reason| notices.iter().any(|notice| notice.reason == reason);
        let occasion = if has(Reason::Farewell) {
            Occasion::Farewell
        } else if has(Reason::Welcome) {
            Occasion::Welcome
        } else if super::has_lost_turn(record, recipient) {
            Occasion::TurnTakenBack
        } else if has(Reason::Reminder) {
            Occasion::Reminder
        } else {
            Occasion::News
        };
        let finished_game = if record.is_over() {
            Some(turn_file::block(&record.for_export(game))?)
        } else {
            None
        };
        Ok(Self {
            scene: record.scene(game, Some(seat)),
            seat,
            occasion,
            remarks,
            question: record.open_offer(seat).and_then(|open| {
                Some((
                    clean(&offer::question(record, open)?),
                    open.missing.is_none().then_some(&*open.words),
                ))
            }),
            news: record.story(Some(seat), Since::After(recipient.mailed)),
            fingerprint: record.fingerprint(),
            is_resting: record.clock_hold() == Some(Hold::Resting),
            finished_game,
        })
    }

    pub fn is_over(&self) -> bool {
        self.scene.view.turn().is_none()
    }

    /// What goes before the game's name, so that an inbox shows which letters need an answer.
    pub fn subject_lead(&self) -> &'static str {
        match self.scene.view.turn() {
            None => "the end of ",
            Some(turn) if turn == self.seat && self.occasion != Occasion::Farewell => {
                "your turn in "
            }
            Some(_) => "",
        }
    }

    pub fn headline(&self) -> String {
        let scene = &self.scene;
        let name = scene.name(self.seat);
        match (self.occasion, scene.view.turn()) {
            (Occasion::Farewell, _) => format!("Goodbye, {name}."),
            (_, None) => render::result(scene),
            (Occasion::TurnTakenBack, _) => {
                format!("It is no longer your turn, {name}: a move was taken back.")
            }
            (_, Some(turn)) if turn != self.seat => format!("It is {}'s turn.", scene.name(turn)),
            (Occasion::Reminder, _) => format!("It is still your turn, {name}."),
            _ => format!("It is your turn, {name}."),
        }
    }

    /// In the host's time zone, which it names, since the reader's is unknown.
    pub fn deadline(&self) -> Option<String> {
        if self.is_resting {
            return Some(
                "Nobody has moved for two rounds, so the game rests until someone writes."
                    .to_owned(),
            );
        }
        let time = Timestamp::from_millisecond(self.scene.deadline?).ok()?;
        let time = time.to_zoned_datetime(TimeZone::system());
        let time = time.strftime("%A %-d %B at %H:%M %Z");
        Some(format!("This turn ends on {time}."))
    }

    pub fn farewell(&self) -> Section {
        let mut lines = vec!["This is the last mail that you get from this table."];
        if self.scene.roster.is_away(self.seat) {
            lines.push("The computer plays your cards.");
        } else if !self.is_over() && !self.scene.view.has_left(self.seat) {
            lines.push("You are the last person at the table, so the game waits for you.");
        }
        lines.push("If you change your mind, reply with just \"back\".");
        Section::new("You have stopped", lines)
    }

    pub fn remarks(&self) -> Section {
        let question = self.question.iter().map(|(question, _)| question);
        Section::new("From the referee", self.remarks.iter().chain(question))
    }

    pub fn news(&self) -> Section {
        let all = render::paragraphs(&self.scene, &self.news);
        let (earlier, latest) = all.split_at(all.len().saturating_sub(RECOUNTED));
        let mut lines = Vec::new();
        if !earlier.is_empty() {
            let more = earlier.len();
            lines.push(format!("({more} more: reply \"log\" to read them)"));
        }
        lines.extend(latest.iter().map(render::Paragraph::on_one_line));
        Section::new("What happened", lines)
    }

    /// The hands that the latest round in the news ended with, each after its owner and its worth.
    pub fn hands_left(&self) -> Vec<(String, Hand)> {
        let mut ends = self.news.iter().filter_map(|item| item.round_end.as_ref());
        let Some(end) = ends.next_back() else {
            return Vec::new();
        };
        let mut hands = Vec::new();
        for left in ScoreSheet::of(&self.scene, Some(end)).hands {
            let name = self.scene.name(left.seat);
            let label = match left.points {
                // The table gives the final scores, and a second figure would pass for one.
                _ if self.is_over() => name.to_string(),
                Some(points) => format!("{name}, {}", count(points as usize, "point")),
                None => format!("{name}, not counted"),
            };
            hands.push((label, left.hand));
        }
        hands
    }

    /// In Flip, those of the draw pile's top card and of each hand.
    pub fn backs(&self) -> Vec<(String, Hand)> {
        let view = &self.scene.view;
        let pile = ("Draw pile".to_owned(), Hand::gather(view.draw_back()));
        let hands = view
            .seats()
            .map(|seat| (self.scene.name(seat).to_string(), view.backs(seat)));
        [pile]
            .into_iter()
            .chain(hands)
            .filter(|(_, backs)| !backs.is_empty() && !self.is_over())
            .collect()
    }

    pub fn table_title(&self) -> String {
        let game = inert(self.scene.game);
        format!("The table (game {game}, {} deal)", self.scene.deal.name())
    }

    pub fn top_card(&self) -> String {
        clean(&format!("Top card: {}", render::top_card(&self.scene)))
    }

    pub fn player(&self, seat: Seat) -> String {
        let you = if seat == self.seat { " (you)" } else { "" };
        let facts = render::player_facts(&self.scene, seat).join(", ");
        clean(&format!("{}{you}: {facts}", self.scene.name(seat)))
    }

    /// `None` where it makes no difference.
    pub fn direction(&self) -> Option<String> {
        let view = &self.scene.view;
        let turn = view.turn().filter(|_| view.active_players() > 2)?;
        let next = view.neighbor(turn, view.direction());
        Some(format!(
            "Play runs {}: {}, then {}",
            view.direction().name(),
            self.scene.name(turn),
            self.scene.name(next)
        ))
    }

    /// What the reader can do now. A missed call is never pointed out: noticing is the game.
    pub fn advice(&self) -> Section {
        let moves = OpenMoves::of(self.scene.view);
        let mut lines = vec![render::options(&self.scene)];
        lines.retain(|line| !line.is_empty());
        let card = self.scene.spelling().bluff();
        if moves.would_bluff {
            lines.push(format!("Your {card} would be a bluff."));
        }
        if let Some(player) = moves.may_challenge {
            let name = self.scene.name(player);
            lines.push(format!("You may claim that {name}'s {card} was a bluff."));
        }
        if self.is_over() {
            lines.push("For another game with the same players, reply \"again\".".to_owned());
        } else if self.scene.roster.is_away(self.seat) {
            lines.push("The computer keeps your seat until you reply \"back\".".to_owned());
        }
        Section::new("Your move", lines)
    }

    pub fn welcome(&self) -> Section {
        let mut lines = Vec::new();
        if self.occasion == Occasion::Welcome && !self.is_over() {
            let names = self.scene.view.seats().map(|seat| self.scene.name(seat));
            lines.push(format!("{} are playing UNO by mail.", list(names, "and")));
            lines.extend(self.series_score());
            lines.push(format!(
                "{}.",
                render::rules_in_a_line(self.scene.view.rules())
            ));
            lines.extend(HOW_TO_PLAY.map(str::to_owned));
            if self.scene.view.rules().multiples {
                lines.push("Cards of one number go on one line, joined by \"and\".".to_owned());
            }
        }
        Section::new("How to play", lines)
    }

    fn series_score(&self) -> Option<String> {
        let scene = &self.scene;
        let wins = scene
            .view
            .seats()
            .map(|seat| format!("{} {}", scene.name(seat), scene.wins(seat)));
        (scene.series_game > 1).then(|| {
            format!(
                "This is game {}. Wins so far: {}.",
                scene.series_game,
                list(wins, "and")
            )
        })
    }

    /// The first letter and the last give the means to check the deal.
    pub fn footer(&self) -> Section {
        let mut lines = Vec::new();
        if self.occasion == Occasion::Welcome || self.is_over() {
            lines.push(format!("The deck's fingerprint: {}", self.fingerprint));
        }
        if self.is_over() {
            lines.push(format!(
                "To check the deal, save the attachment and run \"uno verify {ATTACHMENT}\"."
            ));
        }
        Section::new("A fair deal", lines)
    }
}

const HOW_TO_PLAY: [&str; 5] = [
    "Press Reply, and write your move on a line of its own.",
    "Add \"uno\" to the card that leaves you with one.",
    "\"say hello\" talks to the table. \"rules\" and \"help\" tell more.",
    "Do not forward these letters: they show your hand, and open your seat.",
    "To get no more mail, reply \"stop\".",
];
