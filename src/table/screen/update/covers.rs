//! What keys do while the menu or a page covers the table.

use std::sync::Arc;
use std::time::Instant;

use ratatui::crossterm::event::KeyCode;

use super::{LOOK, Screen};
use crate::language::text;
use crate::party::Presence;
use crate::problem::Result;
use crate::store::Preferences;
use crate::table::Host;
use crate::table::model::{Choice, Exit, Input, Shortcut};
use crate::table::screen::controls::{Banner, Page};
use crate::table::screen::event::UserEvent;
use crate::table::screen::guests::{self, GuestEntry};
use crate::table::screen::menu::{Menu, MenuEntry};

/// How many lines Page Up and Page Down scroll: a page of the smallest screen.
const PAGE: isize = 16;

impl Screen {
    pub(super) fn main_menu(&self, host: &dyn Host) -> Menu {
        Menu::main(
            self.driver.table(),
            host.presence().as_deref(),
            &self.preferences,
        )
    }

    pub(super) fn use_menu(&mut self, host: &mut dyn Host, event: &UserEvent, now: Instant) {
        let Some(menu) = &mut self.controls.menu else {
            return;
        };
        let Some(entry) = menu.update(event) else {
            return;
        };
        let cursor = menu.cursor;
        self.controls.menu = None;
        // A second tap of the key that closed the menu must not play a card.
        self.wary_until = now + LOOK;
        if let Err(problem) = self.take_entry(host, &entry, now) {
            self.controls.banner = Some(Banner::refusal(&problem, host.voice()));
        } else if matches!(
            entry,
            MenuEntry::Flourishes(_) | MenuEntry::HandOver(_) | MenuEntry::Language(_)
        ) {
            self.controls.menu = Some(Menu {
                cursor,
                ..self.main_menu(host)
            });
        }
    }

    fn take_entry(&mut self, host: &mut dyn Host, entry: &MenuEntry, now: Instant) -> Result<()> {
        match entry {
            MenuEntry::Resume => {}
            MenuEntry::NewGame => self.send(host, Input::Choose(Choice::NewGame), now),
            MenuEntry::SavedGames => self.controls.menu = Some(Menu::of_games(host.saved_games()?)),
            MenuEntry::Statistics => {
                self.controls.page = Some(Page::of_text(
                    text!("screen-statistics"),
                    host.statistics()?,
                ))
            }
            MenuEntry::Rules => self.send(host, Input::Shortcut(Shortcut::Rules), now),
            MenuEntry::HowToPlay => self.controls.shows_how_to_play = true,
            MenuEntry::Flourishes(is_on) => {
                self.prefer(host, |preferences| preferences.skips_flourishes = *is_on)?
            }
            MenuEntry::HandOver(is_on) => {
                self.drive(host, now, |driver, _| {
                    driver.skip_hand_over(*is_on);
                    Vec::new()
                });
                self.prefer(host, |preferences| preferences.skips_hand_over = *is_on)?;
            }
            MenuEntry::Language(last) => {
                let language = last.next();
                host.set_language(language);
                self.driver.set_language(language);
                self.controls.banner = None;
                if let Some(presence) = host.presence() {
                    presence.keep_language(language)?;
                }
                self.prefer(host, |preferences| {
                    preferences.language = Some(language.code().to_owned())
                })?;
            }
            MenuEntry::Quit => self.send(host, Input::Choose(Choice::Leave), now),
            MenuEntry::Game(game) => self.send(host, Input::Goto(game.name.clone()), now),
            MenuEntry::Host(what) => self.exit = Some(Exit::Host(*what)),
            MenuEntry::Guests => {
                let menu = |presence: Arc<Presence>| {
                    guests::menu(&presence.party, self.driver.table().newest())
                };
                self.controls.menu = host.presence().map(menu);
            }
            MenuEntry::Guest(entry) => self.attend_to_guest(host, entry.clone())?,
            MenuEntry::OwnLine => {
                let line = |presence: Arc<Presence>| {
                    Some(guests::way_back(
                        &presence.party,
                        &presence.code().ok()?,
                        host.voice().language,
                    ))
                };
                self.controls.page = host.presence().and_then(line).map(guests::own_line);
            }
        }
        Ok(())
    }

    fn attend_to_guest(&mut self, host: &mut dyn Host, entry: GuestEntry) -> Result<()> {
        let Some(presence) = host.presence() else {
            return Ok(());
        };
        let (party, record) = (&presence.party, self.driver.table().newest());
        match entry {
            GuestEntry::Lines => {
                self.controls.page = Some(guests::lines(party, record, host.voice().language))
            }
            GuestEntry::Waiting(arrival) => {
                let answers = [
                    GuestEntry::LetIn(arrival.clone()),
                    GuestEntry::TurnAway(arrival),
                ];
                self.controls.menu = Some(guests::menu_of(answers));
            }
            GuestEntry::LetIn(arrival) => host.note_save(&party.let_in(&arrival, host.now()?)?),
            GuestEntry::TurnAway(arrival) => party.turn_away(&arrival),
            GuestEntry::Seated { name, is_offline } => {
                let keep = is_offline.then(|| GuestEntry::KeepSeat(name.clone()));
                self.controls.menu = Some(guests::menu_of(
                    keep.into_iter().chain([GuestEntry::NewCode(name)]),
                ));
            }
            GuestEntry::KeepSeat(name) => host.note_save(&party.keep_seat(&name, host.now()?)?),
            GuestEntry::NewCode(name) => {
                party.renew(&name)?;
                self.controls.page = Some(guests::lines(party, record, host.voice().language));
            }
        }
        Ok(())
    }

    /// A guest's settings last as long as the visit.
    fn prefer(&mut self, host: &dyn Host, change: impl Fn(&mut Preferences)) -> Result<()> {
        change(&mut self.preferences);
        if self.driver.table().visitor().is_guest() {
            return Ok(());
        }
        host.user().change_preferences(change)
    }

    /// Any key but those that scroll closes the page, and a letter also starts a word.
    pub(super) fn read_page(&mut self, event: &UserEvent) {
        let down = match *event {
            UserEvent::Scroll(lines) => lines,
            UserEvent::Key(KeyCode::Up) => -1,
            UserEvent::Key(KeyCode::Down) => 1,
            UserEvent::Key(KeyCode::PageUp) => -PAGE,
            UserEvent::Key(KeyCode::PageDown | KeyCode::Char(' ')) => PAGE,
            UserEvent::Key(KeyCode::Char('?')) => return self.controls.page = None,
            _ => {
                self.controls.page = None;
                return self.controls.line.edit(event);
            }
        };
        if let Some(page) = &mut self.controls.page {
            page.scroll_down(down);
        }
    }
}
