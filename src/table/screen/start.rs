//! The offer of a new game. Enter alone accepts it as it stands.

use ratatui::crossterm::event::KeyCode;

use super::controls::Banner;
use super::event::{Clickable, UserEvent};
use super::house::{self, turned};
use super::line::TypedLine;
use super::lobby::Lobby;
use crate::game::{MAX_PLAYERS, Preset, RuleOption, Rules};
use crate::party::{Arrival, Party};
use crate::problem::{Problem, Result};
use crate::record::{Level, Name};
use crate::render::Voice;
use crate::setup::Plan;
use crate::store::Preferences;
use crate::table::Host;
use crate::table::interview::OPPONENTS;

const COMMAS: [char; 3] = [',', '，', '、'];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Field {
    People,
    Guests,
    Bots,
    Level,
    Rules,
    Deck,
    Target,
    HouseRules,
}

impl Field {
    const ALL: [Self; 8] = [
        Self::People,
        Self::Guests,
        Self::Bots,
        Self::Level,
        Self::Rules,
        Self::Deck,
        Self::Target,
        Self::HouseRules,
    ];

    /// The rule option that it sets, if it is one.
    pub fn option(self) -> Option<&'static RuleOption> {
        match self {
            Self::Deck => RuleOption::named("deck"),
            Self::Target => RuleOption::named("target"),
            Self::People
            | Self::Guests
            | Self::Bots
            | Self::Level
            | Self::Rules
            | Self::HouseRules => None,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FormPage {
    Fields,
    /// With the row that is chosen.
    HouseRules(usize),
    HowToPlay,
}

#[derive(Debug, PartialEq, Eq)]
pub enum FormResult {
    Stay,
    Deal,
    TurnAway(Arrival),
    Back,
    Leave,
}

pub struct Form {
    pub page: FormPage,
    pub field: Field,
    pub names: TypedLine,
    /// Whether the names are still the offered ones, which a typed letter replaces.
    are_names_offered: bool,
    /// `None` until it is set, and follows the names until then.
    bots: Option<usize>,
    pub level: Level,
    pub rules: Rules,
    seed: Option<u64>,
    pub banner: Option<Banner>,
    pub lobby: Option<Lobby>,
}

impl Form {
    /// As it was last filled in, or else with the user's own name.
    pub fn remembered(host: &dyn Host) -> Self {
        let Preferences {
            mut names,
            bots,
            level,
            rules,
            ..
        } = host.user().preferences();
        if names.is_empty() {
            names.extend(host.user_name().map(|name| name.to_string()));
        }
        Self {
            page: FormPage::Fields,
            field: Field::People,
            names: TypedLine::new(names.join(", ")),
            are_names_offered: true,
            bots: bots.filter(|&bots| bots < MAX_PLAYERS),
            level: level
                .and_then(|level| Level::named(&level, &Level::OPPONENTS))
                .unwrap_or(Level::Normal),
            rules: Plan {
                rules,
                ..Plan::default()
            }
            .rules()
            .unwrap_or_default(),
            seed: None,
            banner: None,
            lobby: None,
        }
    }

    pub fn with_plan(self, plan: &Plan) -> Result<Self> {
        let has_rules = plan.preset.is_some() || !plan.rules.is_empty();
        Ok(Self {
            rules: if has_rules { plan.rules()? } else { self.rules },
            level: plan.level.unwrap_or(self.level),
            seed: plan.seed,
            ..self
        })
    }

    /// The host's form. Of the remembered people, only the first is the host.
    pub fn for_lobby(self, party: &Party) -> Self {
        let lobby = Lobby {
            venue: party.venue.clone(),
            invitation: party.venue.line(&party.codes().invitation),
            guests: Vec::new(),
            chosen: None,
        };
        Self {
            names: TypedLine::new(self.people().into_iter().next().unwrap_or_default()),
            bots: None,
            lobby: Some(lobby),
            ..self
        }
    }

    /// Takes in who waits in the lobby, and tells the party which names the host has typed.
    pub fn meet(&mut self, party: &Party) {
        party.reserve(
            self.people()
                .iter()
                .filter_map(|name| Name::new(name).ok())
                .collect(),
        );
        if let Some(lobby) = &mut self.lobby {
            lobby.meet(party.arrivals());
        }
    }

    pub fn guests(&self) -> &[Arrival] {
        self.lobby.as_ref().map_or(&[], |lobby| &lobby.guests)
    }

    pub fn fields(&self) -> Vec<Field> {
        let is_shown = |&field: &Field| field != Field::Guests || self.lobby.is_some();
        Field::ALL.into_iter().filter(is_shown).collect()
    }

    /// The people who are typed in, and then the guests.
    pub fn everyone(&self) -> Vec<String> {
        let guests = self.guests().iter().map(|guest| guest.name.to_string());
        self.people().into_iter().chain(guests).collect()
    }

    pub fn remember_in(&self, preferences: &mut Preferences) {
        preferences.names = self.people();
        preferences.bots = self.bots.filter(|_| self.lobby.is_none());
        preferences.level = Some(self.level.to_string());
        preferences.rules = self.plan().rules;
    }

    pub fn people(&self) -> Vec<String> {
        let names = self.names.text().split(COMMAS).map(str::trim);
        names
            .filter(|name| !name.is_empty())
            .map(str::to_owned)
            .collect()
    }

    pub fn bots(&self) -> usize {
        let usual = if self.people().len() > 1 || self.lobby.is_some() {
            0
        } else {
            OPPONENTS
        };
        self.bots.unwrap_or(usual)
    }

    pub fn players(&self) -> usize {
        self.everyone().len().max(1) + self.bots()
    }

    pub fn plan(&self) -> Plan {
        let changed = self.rules.changes_from(Rules::default());
        Plan {
            names: self.everyone(),
            bots: self.bots(),
            level: Some(self.level),
            rules: changed
                .map(|option| format!("{}={}", option.key, (option.get)(&self.rules)))
                .collect(),
            seed: self.seed,
            ..Plan::default()
        }
    }

    pub fn refuse(&mut self, problem: &Problem, voice: &Voice) {
        self.banner = Some(Banner::refusal(problem, voice));
    }

    pub fn update(&mut self, event: UserEvent) -> FormResult {
        match (&event, self.page) {
            (UserEvent::Tick, _) => return FormResult::Stay,
            (UserEvent::Leave, _) => return FormResult::Leave,
            (_, FormPage::HouseRules(row)) => {
                self.page = house::update(&mut self.rules, row, &event)
                    .map_or(FormPage::Fields, FormPage::HouseRules);
                if self.page == FormPage::Fields {
                    // So that the next Enter deals.
                    self.field = Field::Rules;
                }
            }
            (_, FormPage::HowToPlay) => self.page = FormPage::Fields,
            (_, FormPage::Fields) => return self.fill_in(&event),
        }
        FormResult::Stay
    }

    fn fill_in(&mut self, event: &UserEvent) -> FormResult {
        self.banner = None;
        match *event {
            // A slip of this key must not send every guest away.
            UserEvent::Key(KeyCode::Esc) if self.guests().is_empty() => return FormResult::Back,
            UserEvent::Key(KeyCode::Delete | KeyCode::Backspace) if self.field == Field::Guests => {
                let chosen = self.lobby.as_mut().and_then(|lobby| lobby.chosen.take());
                return chosen.map_or(FormResult::Stay, FormResult::TurnAway);
            }
            UserEvent::Key(KeyCode::F(1) | KeyCode::Char('?')) => self.page = FormPage::HowToPlay,
            UserEvent::Key(KeyCode::Enter) if self.field != Field::HouseRules => {
                return FormResult::Deal;
            }
            // The button comes after the fields.
            UserEvent::Click(Some(Clickable::Choice(place))) => match self.fields().get(place) {
                Some(&field) => {
                    self.field = field;
                    self.change(event);
                }
                None => return FormResult::Deal,
            },
            UserEvent::Click(_) | UserEvent::Scroll(_) => {}
            UserEvent::Key(KeyCode::Down | KeyCode::Tab) => {
                self.field = turned(&self.fields(), self.field, 1)
            }
            UserEvent::Key(KeyCode::Up | KeyCode::BackTab) => {
                self.field = turned(&self.fields(), self.field, -1)
            }
            _ => self.change(event),
        }
        FormResult::Stay
    }

    fn change(&mut self, event: &UserEvent) {
        if let Some(option) = self.field.option() {
            return house::change(&mut self.rules, option, event);
        }
        let by = match (self.field, event) {
            (Field::People, _) => return self.edit_names(event),
            (Field::Bots, UserEvent::Key(KeyCode::Char(digit @ '0'..='9'))) => {
                return self.bots = digit.to_digit(10).map(|count| count as usize);
            }
            (
                _,
                UserEvent::Key(KeyCode::Right | KeyCode::Char(' ') | KeyCode::Enter)
                | UserEvent::Click(_),
            ) => 1,
            (_, UserEvent::Key(KeyCode::Left)) => -1,
            _ => return,
        };
        match self.field {
            Field::Bots => self.bots = Some(house::stepped(self.bots(), by, MAX_PLAYERS)),
            Field::Level => self.level = turned(&Level::OPPONENTS, self.level, by),
            Field::Rules => {
                self.rules = turned(&Preset::ALL, self.rules.nearest_preset().0, by).into()
            }
            Field::HouseRules => self.page = FormPage::HouseRules(0),
            Field::Guests => self
                .lobby
                .iter_mut()
                .for_each(|lobby| lobby.choose_next(by)),
            Field::People | Field::Deck | Field::Target => {}
        }
    }

    /// A comma adds to the offered names.
    fn edit_names(&mut self, event: &UserEvent) {
        let starts_anew = match event {
            UserEvent::Key(KeyCode::Char(typed)) => !COMMAS.contains(typed),
            UserEvent::Paste(_) => true,
            _ => false,
        };
        if std::mem::take(&mut self.are_names_offered) && starts_anew {
            self.names = TypedLine::default();
            self.bots = self.bots.filter(|_| self.lobby.is_some());
        }
        self.names.edit(event);
    }
}
