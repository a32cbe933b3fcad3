//! What a letter says, whichever part says it.

use super::ATTACHMENT;
use crate::cards::Hand;
use crate::game::Seat;
use crate::language::{Joint, Language, Text, text};
use crate::mail::{offer, turn_file};
use crate::problem::Result;
use crate::record::{Hold, LogItem, Notice, Reason, Recipient, Record, Scene, Since};
use crate::render::{self, OpenMoves, ScoreSheet};
use crate::text::inert;

/// How many moves and remarks a letter recounts.
const RECOUNTED: usize = 20;

/// All that a letter is made from. Another player's cards cannot be reached from it while the game
/// is on, except those that a round's end laid open.
pub struct Contents<'a> {
    pub scene: Scene<'a>,
    pub seat: Seat,
    pub language: Language,
    pub occasion: Occasion,
    remarks: Vec<String>,
    /// What the referee asks.
    question: Option<Text>,
    /// If the answer is a plain yes, what that does: as it is shown, and as a link says it.
    pub offer: Option<(Text, &'a str)>,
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
        let open_offer = record.open_offer(seat);
        let whole_offer = open_offer.filter(|open| open.missing.is_none());
        Ok(Self {
            language: recipient.language,
            scene: record.scene(game, Some(seat)),
            seat,
            occasion,
            remarks,
            question: open_offer.and_then(|open| offer::question(record, open)),
            offer: whole_offer.map(|open| (offer::shown(record, open), open.words.as_str())),
            news: record.story(Some(seat), Since::After(recipient.mailed)),
            fingerprint: record.fingerprint(),
            is_resting: record.clock_hold() == Some(Hold::Resting),
            finished_game,
        })
    }

    pub fn is_over(&self) -> bool {
        self.scene.view.turn().is_none()
    }

    /// On one line, without colours or control characters.
    pub fn say(&self, text: impl Into<Text>) -> String {
        inert(render::plain(&self.language.say(text)).trim_end()).into_owned()
    }

    pub fn section(
        &self,
        title: Text,
        lines: impl IntoIterator<Item = impl Into<Text>>,
    ) -> Section {
        Section {
            title: self.say(title),
            lines: lines.into_iter().map(|line| self.say(line)).collect(),
        }
    }

    /// It lets an inbox show which letters need an answer.
    pub fn subject(&self, game: &str) -> Text {
        match self.scene.view.turn() {
            None => text!("mail-subject-end", game),
            Some(turn) if turn == self.seat && self.occasion != Occasion::Farewell => {
                text!("mail-subject-turn", game)
            }
            Some(_) => game.into(),
        }
    }

    pub fn headline(&self) -> String {
        let scene = &self.scene;
        let player = scene.name(self.seat);
        self.say(match (self.occasion, scene.view.turn()) {
            (Occasion::Farewell, _) => text!("mail-goodbye", player),
            (_, None) => render::result(scene),
            (Occasion::TurnTakenBack, _) => text!("mail-turn-taken-back", player),
            (_, Some(turn)) if turn != self.seat => text!("advice-turn", player = scene.name(turn)),
            (Occasion::Reminder, _) => text!("mail-still-your-turn", player),
            (Occasion::Welcome | Occasion::News, _) => text!("mail-your-turn", player),
        })
    }

    /// In the host's time zone, which it names, since the reader's is unknown.
    pub fn deadline(&self) -> Option<String> {
        if self.is_resting {
            return Some(self.say(text!("mail-resting")));
        }
        Some(self.say(text!(
            "mail-deadline",
            time = render::moment(self.scene.deadline?)
        )))
    }

    /// For a first letter: each other language, named in itself.
    pub fn other_languages(&self) -> impl Iterator<Item = Language> {
        let is_first = self.occasion == Occasion::Welcome && !self.is_over();
        Language::all().filter(move |&other| is_first && other != self.language)
    }

    pub fn farewell(&self) -> Section {
        let mut lines = vec![text!("mail-last")];
        if self.scene.roster.is_away(self.seat) {
            lines.push(text!("mail-computer-plays"));
        } else if !self.is_over() && !self.scene.view.has_left(self.seat) {
            lines.push(text!("mail-last-person"));
        }
        lines.push(text!("mail-change-mind"));
        self.section(text!("mail-stopped"), lines)
    }

    pub fn remarks(&self) -> Section {
        let remarks = self.remarks.iter().map(Text::from);
        self.section(text!("mail-referee"), remarks.chain(self.question.clone()))
    }

    pub fn news(&self) -> Section {
        let all = render::paragraphs(&self.scene, &self.news, self.language);
        let (earlier, latest) = all.split_at(all.len().saturating_sub(RECOUNTED));
        let more = (!earlier.is_empty()).then(|| text!("mail-more", count = earlier.len()));
        let latest = latest
            .iter()
            .map(|paragraph| paragraph.on_one_line().into());
        self.section(text!("mail-news"), more.into_iter().chain(latest))
    }

    /// The hands that the latest round in the news ended with, each after its owner and its worth.
    pub fn hands_left(&self) -> Vec<(String, Hand)> {
        let mut ends = self.news.iter().filter_map(|item| item.round_end.as_ref());
        let Some(end) = ends.next_back() else {
            return Vec::new();
        };
        let mut hands = Vec::new();
        for left in ScoreSheet::of(&self.scene, Some(end)).hands {
            let player = self.scene.name(left.seat);
            let label = match left.points {
                // The table gives the final scores, and a second figure would pass for one.
                _ if self.is_over() => player.into(),
                Some(count) => {
                    Text::list(Joint::Comma, [player.into(), text!("terms-points", count)])
                }
                None => text!("mail-not-counted", player),
            };
            hands.push((self.say(label), left.hand));
        }
        hands
    }

    /// In Flip, the backs of the draw pile's top card and of each hand.
    pub fn backs(&self) -> Vec<(String, Hand)> {
        let view = &self.scene.view;
        let pile = (
            self.say(text!("mail-draw-pile")),
            Hand::gather(view.draw_back()),
        );
        let hands = view
            .seats()
            .map(|seat| (self.scene.name(seat).to_string(), view.backs(seat)));
        [pile]
            .into_iter()
            .chain(hands)
            .filter(|(_, backs)| !backs.is_empty() && !self.is_over())
            .collect()
    }

    pub fn table_title(&self) -> Text {
        text!("mail-table", game = self.scene.game, deal = self.scene.deal)
    }

    pub fn top_card(&self) -> String {
        self.say(text!("mail-top-card", card = render::top_card(&self.scene)))
    }

    pub fn player(&self, seat: Seat) -> String {
        let facts = render::player_facts(&self.scene, seat);
        self.say(text!(
            "mail-player",
            player = self.scene.name(seat),
            you = seat == self.seat,
            facts
        ))
    }

    /// `None` where it makes no difference.
    pub fn direction(&self) -> Option<String> {
        let view = &self.scene.view;
        let turn = view.turn().filter(|_| view.active_players() > 2)?;
        let [player, other] =
            [turn, view.neighbor(turn, view.direction())].map(|seat| self.scene.name(seat));
        Some(self.say(text!(
            "mail-direction",
            direction = view.direction(),
            player,
            other
        )))
    }

    /// What the reader can do now. A missed call is never pointed out: noticing is the game.
    pub fn advice(&self) -> Section {
        let moves = OpenMoves::of(self.scene.view);
        let mut lines = Vec::from_iter(render::options(&self.scene));
        let card = self.scene.spelling().bluff();
        if moves.would_bluff {
            lines.push(text!("mail-bluff", card));
        }
        if let Some(player) = moves.may_challenge {
            lines.push(text!(
                "mail-may-claim",
                player = self.scene.name(player),
                card
            ));
        }
        if self.is_over() {
            lines.push(text!("mail-another-game"));
        } else if self.scene.roster.is_away(self.seat) {
            lines.push(text!("mail-seat-kept"));
        }
        self.section(text!("mail-your-move"), lines)
    }

    pub fn welcome(&self) -> Section {
        let (scene, rules) = (&self.scene, self.scene.view.rules());
        let mut lines = Vec::new();
        if self.occasion == Occasion::Welcome && !self.is_over() {
            lines.push(text!(
                "mail-playing",
                players = render::names(scene, scene.view.seats())
            ));
            lines.extend(self.series_score());
            lines.push(text!(
                "terms-sentence",
                words = render::rules_in_a_line(rules)
            ));
            lines.extend([
                text!("mail-how-reply"),
                text!("mail-how-uno"),
                text!("mail-how-talk"),
                text!("mail-how-secret"),
                text!("mail-how-stop"),
            ]);
            lines.extend(rules.multiples.then(|| text!("mail-how-multiples")));
        }
        self.section(text!("screen-how-to-play"), lines)
    }

    fn series_score(&self) -> Option<Text> {
        let scene = &self.scene;
        let wins = scene
            .view
            .seats()
            .map(|seat| format!("{} {}", scene.name(seat), scene.wins(seat)));
        (scene.series_game > 1).then(|| {
            text!(
                "mail-series",
                game = scene.series_game,
                wins = Text::list(Joint::And, wins)
            )
        })
    }

    /// The first letter and the last give the means to check the deal.
    pub fn footer(&self) -> Section {
        let mut lines = Vec::new();
        if self.occasion == Occasion::Welcome || self.is_over() {
            lines.push(text!("mail-fingerprint", fingerprint = &self.fingerprint));
        }
        if self.is_over() {
            lines.push(text!(
                "mail-verify",
                command = format!("uno verify {ATTACHMENT}")
            ));
        }
        self.section(text!("mail-fair-deal"), lines)
    }
}
