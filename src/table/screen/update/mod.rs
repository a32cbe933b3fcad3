//! What each key and click does, and when one comes too soon to be meant.

mod covers;

use std::mem::discriminant;
use std::time::{Duration, Instant};

use ratatui::buffer::Buffer;
use ratatui::crossterm::event::KeyCode;

use super::controls::{Banner, Controls};
use super::draw::{self, Hotspots};
use super::event::{Clickable, UserEvent};
use super::flourish::Flourish;
use super::guests::PartyNews;
use super::line::TypedLine;
use super::waiting::RaceClock;
use super::{REST, cursor};
use crate::language::say;
use crate::problem::Result;
use crate::render::Voice;
use crate::session::Session;
use crate::store::Preferences;
use crate::table::driver::{Driver, Message, POLL};
use crate::table::model::{Choice, Exit, Input, Pacing, Shortcut, Stage, TableView};
use crate::table::{Host, Visitor};

/// How long each move stays on the screen before the next.
pub const BEAT: Duration = Duration::from_millis(550);
/// Nobody reacts faster. An Enter or a click so soon after the screen changed by itself was meant
/// for the screen before.
pub const REACTION: Duration = Duration::from_millis(250);
/// Nobody passes a keyboard or reads a hand faster, and a held key starts to repeat sooner.
pub const LOOK: Duration = Duration::from_millis(700);
/// A held key repeats faster than this.
const REPEAT: Duration = Duration::from_millis(120);
/// The second half of a double click comes sooner, and finds another card under the pointer.
const DOUBLE_CLICK: Duration = Duration::from_millis(500);

/// With [`POLL`], it makes the second by which a turn's clock runs down.
const COUNTDOWN: Duration = Duration::from_millis(800);

pub struct Screen {
    pub driver: Driver,
    pub controls: Controls,
    pub preferences: Preferences,
    exit: Option<Exit>,
    race_clock: RaceClock,
    party: PartyNews,
    next_beat: Instant,
    next_poll: Instant,
    /// Until when an Enter or a click is not taken as a choice.
    wary_until: Instant,
    no_click_until: Instant,
}

impl Screen {
    pub fn open(host: &dyn Host, session: Session, visitor: Visitor, now: Instant) -> Result<Self> {
        let preferences = if visitor.is_guest() {
            Preferences::default()
        } else {
            host.user().preferences()
        };
        let mut driver = Driver::open(host, session, visitor, Pacing::MoveByMove)?;
        driver.skip_hand_over(preferences.skips_hand_over);
        Ok(Self {
            controls: Controls {
                cursor: cursor::first(&driver.view()),
                ..Controls::default()
            },
            driver,
            preferences,
            exit: None,
            race_clock: RaceClock::default(),
            party: PartyNews::default(),
            next_beat: now,
            next_poll: now + POLL,
            wary_until: now,
            no_click_until: now,
        })
    }

    pub fn draw(&mut self, buffer: &mut Buffer, voice: &Voice) -> Hotspots {
        if let Some(page) = &mut self.controls.page {
            page.fit(buffer.area.width, &self.driver, voice);
        }
        let table = TableView {
            offline: self.party.offline,
            ..self.driver.view()
        };
        let hotspots = draw::table(buffer, &table, &self.controls);
        if let Some(page) = &mut self.controls.page {
            page.most_scroll = hotspots.most_scroll;
        }
        hotspots
    }

    /// Takes in a party's news, so that the game is read again at once.
    pub fn hear(&mut self, host: &mut dyn Host, news: Option<u64>) {
        let Some(presence) = host.presence().filter(|_| news != self.party.number) else {
            return;
        };
        let now = Instant::now();
        self.next_poll = now;
        self.update(host, &UserEvent::Tick, now);
        let before = self.party.remark.clone();
        self.party
            .take_in(news, &presence.party, self.driver.table().newest());
        if presence.is_host() && self.party.remark != before {
            let before = before.map(|remark| host.voice().say(remark));
            self.controls
                .banner
                .take_if(|banner| Some(&banner.text) == before.as_ref());
            if let Some(remark) = &self.party.remark {
                self.controls.inform(host.voice().say(remark));
            }
        }
    }

    /// When something may next happen by itself.
    pub fn next_tick(&self) -> Instant {
        let table = self.driver.view();
        let is_busy = self.driver.is_thinking()
            || self.driver.race().is_some()
            || self.controls.flourish.is_some();
        if table.is_watching() {
            self.next_beat.min(self.next_poll)
        } else if is_busy || self.party.number.is_none() {
            self.next_poll
        } else if table.scene.deadline.is_some() {
            self.next_poll + COUNTDOWN
        } else {
            // A party tells its tables of every change.
            self.next_poll + REST
        }
    }

    pub fn update(&mut self, host: &mut dyn Host, event: &UserEvent, now: Instant) -> Option<Exit> {
        let offers = self.driver.table().offers();
        let stage = self.driver.view().stage.clone();
        let viewer = self.driver.table().viewer();
        self.controls
            .flourish
            .take_if(|flourish| now >= flourish.until);
        match event {
            UserEvent::Tick => self.tick(host, now),
            UserEvent::Leave => return Some(Exit::Left),
            _ if self.controls.page.is_some() => self.read_page(event),
            _ if self.controls.menu.is_some() => self.use_menu(host, event, now),
            _ if self.controls.shows_how_to_play => self.controls.shows_how_to_play = false,
            UserEvent::Scroll(0..) => {}
            _ => {
                self.controls.banner = None;
                self.react(host, event, now);
            }
        }
        if self.driver.table().offers() != offers {
            match event {
                UserEvent::Tick => self.wary_until = self.wary_until.max(now + REACTION),
                _ if is_new_sight(&stage, self.driver.view().stage)
                    || self.driver.table().viewer() != viewer =>
                {
                    self.wary_until = now + LOOK
                }
                UserEvent::Click(_) if !matches!(stage, Stage::Watching) => {
                    self.no_click_until = now + DOUBLE_CLICK
                }
                _ => {}
            }
        }
        self.race_clock.run(&mut self.driver, now);
        if let Some((judged, moves)) = self.driver.review_progress() {
            let bar = draw::bar(judged, moves);
            self.controls
                .inform(say!(host.voice(), "review-progress", bar));
        }
        self.exit.take()
    }

    fn tick(&mut self, host: &mut dyn Host, now: Instant) {
        if now >= self.next_poll {
            self.next_poll = now + POLL;
            self.drive(host, now, Driver::poll);
        }
        if self.driver.view().is_watching() && now >= self.next_beat {
            self.send(host, Input::NextMove, now);
        }
    }

    fn send(&mut self, host: &mut dyn Host, input: Input, now: Instant) {
        self.drive(host, now, |driver, host| driver.send(host, input));
    }

    /// Lets the driver act, and brings the controls in line with what came of it.
    fn drive(
        &mut self,
        host: &mut dyn Host,
        now: Instant,
        act: impl FnOnce(&mut Driver, &mut dyn Host) -> Vec<Message>,
    ) {
        let table = self.driver.table();
        let (offers, viewer, revision) = (table.offers(), table.viewer(), table.shown().revision());
        let asked_password = table.view().asks_password();
        let was_reviewing = self.driver.review_progress().is_some();
        let messages = act(&mut self.driver, host);

        let has_arrived = messages
            .iter()
            .any(|message| matches!(message, Message::Arrived));
        if has_arrived {
            self.driver.skip_hand_over(self.preferences.skips_hand_over);
        }
        let table = self.driver.table();
        // Whatever was typed or answered may name a card, and goes with the hand. Half a password
        // must not turn into plain text.
        let has_hand_gone = viewer.is_some() && table.viewer() != viewer;
        if has_arrived || has_hand_gone || (asked_password && !table.view().asks_password()) {
            self.controls = Controls::default();
        }
        if was_reviewing {
            self.controls.banner = None;
        }
        if table.shown().revision() != revision {
            let flourish = Flourish::of(&table.view(), now)
                .filter(|_| !self.preferences.skips_flourishes && !has_arrived);
            self.next_beat = flourish
                .as_ref()
                .map_or(now + BEAT, |flourish| flourish.until + REACTION);
            self.controls.flourish = flourish;
            self.controls.advice = None;
        }
        if has_arrived || table.offers() != offers {
            self.controls.place_cursor(&table.view());
        }
        let mut warnings = Vec::new();
        for message in messages {
            match message {
                Message::Warning(warning) => {
                    warnings.push(host.voice().say(warning.message));
                    self.controls.inform(warnings.join(" "));
                }
                Message::Refusal(problem) => {
                    self.controls.banner = Some(Banner::refusal(&problem, host.voice()))
                }
                Message::Answer(answer) => self.controls.show(answer, &self.driver, host.voice()),
                Message::Arrived => {}
                Message::Exit(exit) => self.exit = Some(exit),
            }
        }
    }

    fn react(&mut self, host: &mut dyn Host, event: &UserEvent, now: Instant) {
        let shortcut = self.shortcut_in(event);
        let is_double_click = matches!(event, UserEvent::Click(_)) && now < self.no_click_until;
        if is_double_click {
            return;
        }
        // What only skips a flourish makes no move.
        let is_choice = self.controls.line.is_empty()
            && matches!(event, UserEvent::Key(KeyCode::Enter) | UserEvent::Click(_));
        if self.controls.flourish.take().is_some()
            && is_choice
            && shortcut.is_none()
            && !self.driver.view().is_watching()
        {
            return;
        }
        if self.driver.view().is_watching() {
            while self.driver.view().is_watching() {
                self.send(host, Input::NextMove, now);
            }
            self.controls.flourish = None;
            match shortcut {
                Some(
                    Shortcut::Help
                    | Shortcut::Undo
                    | Shortcut::Hint
                    | Shortcut::Log
                    | Shortcut::Rules,
                ) => {}
                None if self.opens_menu(event) => {}
                // A call or a claim was meant for a moment that has passed.
                Some(Shortcut::Call | Shortcut::Catch | Shortcut::Challenge) => return,
                None => return self.controls.line.edit(event),
            }
        }
        if self.opens_menu(event) {
            return self.controls.menu = Some(self.main_menu(host));
        }
        let input = match shortcut {
            Some(Shortcut::Challenge) if now < self.wary_until => None,
            Some(shortcut) => Some(Input::Shortcut(shortcut)),
            None => self.use_controls(event, now),
        };
        if let Some(input) = input {
            self.send(host, input, now);
        }
    }

    /// Moves the cursor or edits the line, and returns what the table is to hear, if anything.
    fn use_controls(&mut self, event: &UserEvent, now: Instant) -> Option<Input> {
        let table = self.driver.view();
        let controls = &mut self.controls;
        let is_typing = !controls.line.is_empty() || table.asks_password();
        let choose = |place: usize| table.choices().get(place).copied().map(Input::Choose);
        match *event {
            UserEvent::Key(KeyCode::Enter) if is_typing => {
                let line = controls.line.take();
                if !table.asks_password() {
                    controls.last_line.clone_from(&line);
                }
                return Some(Input::Line(line));
            }
            UserEvent::Key(KeyCode::Enter) | UserEvent::Click(_) if now < self.wary_until => {
                self.wary_until = self.wary_until.max(now + REPEAT);
            }
            UserEvent::Key(KeyCode::Enter) => return choose(controls.cursor?),
            UserEvent::Click(Some(Clickable::Choice(place))) => return choose(place),
            UserEvent::Key(KeyCode::Esc) if table.question.is_some() => {
                return Some(Input::Choose(Choice::Cancel));
            }
            UserEvent::Key(KeyCode::Esc) => controls.line = TypedLine::default(),
            _ if table.asks_password() => controls.line.edit(event),
            UserEvent::Key(KeyCode::Tab) => {
                let offered = self
                    .driver
                    .table()
                    .completions()
                    .for_line(controls.line.text());
                controls.line.extend_to_common_start(&offered);
                if offered.len() > 1 {
                    controls.inform(offered.join(" · "));
                }
            }
            _ if is_typing => controls.line.edit(event),
            UserEvent::Key(KeyCode::Right) => {
                controls.cursor = cursor::step(&table, controls.cursor, true)
            }
            UserEvent::Key(KeyCode::Left) => {
                controls.cursor = cursor::step(&table, controls.cursor, false)
            }
            UserEvent::Key(KeyCode::Down) => {
                controls.cursor = cursor::first_button(&table).or(controls.cursor)
            }
            UserEvent::Key(KeyCode::Up) => {
                controls.line = TypedLine::new(controls.last_line.clone())
            }
            UserEvent::Key(KeyCode::Char(' ')) => {}
            _ => controls.line.edit(event),
        }
        None
    }

    /// Esc first drops a question or a typed line.
    fn opens_menu(&self, event: &UserEvent) -> bool {
        let is_idle = self.controls.line.is_empty() && self.driver.view().question.is_none();
        match event {
            UserEvent::Key(KeyCode::Esc) => is_idle,
            UserEvent::Click(Some(Clickable::Menu)) => !self.driver.view().asks_password(),
            _ => false,
        }
    }

    /// No letter or digit is a shortcut, so none can be the start of a typed word.
    fn shortcut_in(&self, event: &UserEvent) -> Option<Shortcut> {
        match *event {
            _ if self.driver.view().asks_password() => None,
            UserEvent::Click(Some(Clickable::Shortcut(shortcut))) => Some(shortcut),
            UserEvent::Control('z') => Some(Shortcut::Undo),
            UserEvent::Key(KeyCode::F(1)) => Some(Shortcut::Help),
            UserEvent::Key(KeyCode::F(2)) => Some(Shortcut::Hint),
            UserEvent::Key(KeyCode::PageUp) | UserEvent::Scroll(_) => Some(Shortcut::Log),
            _ if !self.controls.line.is_empty() => None,
            UserEvent::Key(KeyCode::Char('#')) => Some(Shortcut::Hint),
            UserEvent::Key(KeyCode::Char('!')) => Some(Shortcut::Call),
            UserEvent::Key(KeyCode::Char('/')) => Some(Shortcut::Catch),
            UserEvent::Key(KeyCode::Char('*')) => Some(Shortcut::Challenge),
            UserEvent::Key(KeyCode::Char('?')) => Some(Shortcut::Help),
            _ => None,
        }
    }
}

/// Whether a key has brought up a hand, a hand-over or a result, which a second tap of the same
/// key must not wave through.
fn is_new_sight(before: &Stage, after: &Stage) -> bool {
    match (before, after) {
        (_, Stage::Watching) | (Stage::Watching, Stage::Playing) => false,
        _ => discriminant(before) != discriminant(after),
    }
}
