use super::options::{OPTIONS, RuleOption};
use super::{MAX_PLAYERS, MIN_PLAYERS, SetupError, Span};
use crate::cards::{Card, Deck};

/// No Mercy's sheet seats no more.
const MOST_WITHOUT_MERCY: usize = 6;

/// The version of the rules that a new game gets. A correction that changes the outcome of any move
/// raises it, and applies only where [`Rules::version`] is at least the new number.
pub(crate) const RULES_VERSION: u8 = 1;

/// A named set of rules.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Preset {
    /// One input a turn.
    #[default]
    Simple,
    /// One printing of Mattel's sheet for the 108-card deck, as a match to 500.
    Classic,
    /// Stacking, jumping in, and sevens and zeros.
    Party,
    /// [`Self::Classic`], with the two-sided deck of UNO Flip.
    Flip,
    /// One round of UNO Show 'Em No Mercy.
    NoMercy,
}

impl Preset {
    pub(crate) const ALL: [Self; 5] = [
        Self::Simple,
        Self::Classic,
        Self::Party,
        Self::Flip,
        Self::NoMercy,
    ];

    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Simple => "simple",
            Self::Classic => "classic",
            Self::Party => "party",
            Self::Flip => "flip",
            Self::NoMercy => "no-mercy",
        }
    }

    pub(crate) fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|preset| {
            preset
                .name()
                .eq_ignore_ascii_case(&name.trim().replace([' ', '_'], "-"))
        })
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum FirstCard {
    Number,
    Apply,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum AfterDraw {
    End,
    Play,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum UnoWindow {
    OwnTurn,
    NextTurn,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum DrawFour {
    Dealt,
    Offered,
    Strict,
    Free,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum LastCard {
    Any,
    Number,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Finish {
    First,
    Places,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Stacking {
    Off,
    Same,
    Any,
    Higher,
}

/// A value for every rule option.
///
/// ```
/// use uno_table::{Preset, Rules};
///
/// let rules = Rules::from(Preset::Classic).with("stacking", "same")?;
/// assert_eq!(rules.get("target").as_deref(), Some("500"));
/// # Ok::<(), uno_table::SetupError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rules {
    /// A game is played and replayed under the version that it was dealt with.
    pub(crate) version: u8,
    pub(crate) hand_size: u8,
    pub(crate) target: u16,
    pub(crate) first_card: FirstCard,
    pub(crate) after_draw: AfterDraw,
    pub(crate) draw_until_playable: bool,
    pub(crate) must_play: bool,
    pub(crate) uno_window: UnoWindow,
    pub(crate) uno_penalty: u8,
    pub(crate) draw_four: DrawFour,
    pub(crate) stacking: Stacking,
    pub(crate) seven_zero: bool,
    pub(crate) jump_in: bool,
    pub(crate) turn_limit: Option<Span>,
    pub(crate) last_card: LastCard,
    pub(crate) deflect: bool,
    pub(crate) multiples: bool,
    pub(crate) finish: Finish,
    pub(crate) teams: bool,
    pub(crate) deck: Deck,
}

impl Rules {
    /// These rules with one option changed. Keys and values are those of `uno new --rule`.
    pub fn with(mut self, key: &str, value: &str) -> Result<Self, SetupError> {
        let option = RuleOption::named(key).ok_or_else(|| SetupError::UnknownRule {
            key: key.to_owned(),
        })?;
        let spelling = value.trim().to_lowercase().replace('_', "-");
        if (option.set)(&mut self, &spelling).is_none() {
            return Err(SetupError::BadRuleValue {
                key: option.key,
                value: value.to_owned(),
                valid: option.values,
            });
        }
        Ok(self)
    }

    /// An option's value, or `None` for an unknown key.
    pub fn get(&self, key: &str) -> Option<String> {
        RuleOption::named(key).map(|option| (option.get)(self).to_string())
    }

    /// Whether a 7 swaps hands and a 0 passes them on.
    #[inline]
    pub fn seven_zero(&self) -> bool {
        self.seven_zero
    }

    /// Whether several cards of one number may be played as one move.
    #[inline]
    pub fn multiples(&self) -> bool {
        self.multiples
    }

    /// Whether a player's only card can be played only if it is a number.
    #[inline]
    pub fn needs_number_last(&self) -> bool {
        self.last_card == LastCard::Number
    }

    pub(crate) fn changes_from(self, base: Self) -> impl Iterator<Item = &'static RuleOption> {
        OPTIONS
            .iter()
            .filter(move |option| (option.get)(&self) != (option.get)(&base))
    }

    /// The closest preset, and the options that differ from it.
    pub(crate) fn nearest_preset(&self) -> (Preset, Vec<&'static RuleOption>) {
        let changes = |preset: Preset| (preset, Vec::from_iter(self.changes_from(preset.into())));
        Preset::ALL
            .into_iter()
            .map(changes)
            .min_by_key(|(_, changes)| changes.len())
            .unwrap_or_default()
    }

    /// Whether the victim of a Wild Draw 4 owes the cards, rather than getting them at once.
    pub(crate) fn draw_four_is_owed(&self) -> bool {
        self.draw_four == DrawFour::Offered || self.draw_two_is_owed()
    }

    /// Whether a Draw 2 can be answered, and so is owed first.
    pub(crate) fn draw_two_is_owed(&self) -> bool {
        self.stacking != Stacking::Off || self.deflect
    }

    /// Whether the victim of this draw card owes the cards, rather than getting them at once.
    pub(crate) fn is_owed(&self, card: Card) -> bool {
        if card.face().can_be_bluff() {
            self.draw_four_is_owed()
        } else {
            self.draw_two_is_owed()
        }
    }

    /// Whether the deck has a card that can be a bluff, and the rules mind.
    #[inline]
    pub(crate) fn knows_bluffs(&self) -> bool {
        self.draw_four != DrawFour::Free && self.deck != Deck::NoMercy
    }

    pub(crate) fn most_players(&self) -> usize {
        if self.deck == Deck::NoMercy {
            MOST_WITHOUT_MERCY
        } else {
            MAX_PLAYERS
        }
    }

    /// Whether a Wild Draw 4 can be claimed to be a bluff.
    pub(crate) fn has_claims(&self) -> bool {
        self.knows_bluffs() && matches!(self.draw_four, DrawFour::Dealt | DrawFour::Offered)
    }

    /// Checks that the options go together.
    pub(crate) fn check(&self) -> Result<(), SetupError> {
        if self.teams && self.finish == Finish::Places {
            return Err(SetupError::TeamsWithPlaces);
        }
        // Neither a knock-out, a Discard All nor a Roulette has a clear meaning under these.
        let unclear = [
            (self.teams, "teams=on"),
            (self.finish == Finish::Places, "finish=places"),
            (self.last_card == LastCard::Number, "last-card=number"),
            (self.first_card == FirstCard::Apply, "first-card=apply"),
        ];
        match unclear
            .into_iter()
            .find(|&(is_set, _)| is_set && self.deck == Deck::NoMercy)
        {
            Some((_, other)) => Err(SetupError::Clash {
                one: "deck=no-mercy",
                other,
            }),
            None => Ok(()),
        }
    }

    pub(crate) fn check_players(&self, players: usize) -> Result<(), SetupError> {
        if !(MIN_PLAYERS..=MAX_PLAYERS).contains(&players) {
            return Err(SetupError::PlayerCount { players });
        }
        self.check()?;
        if self.teams && (players < 4 || !players.is_multiple_of(2)) {
            return Err(SetupError::UnevenTeams { players });
        }
        let hand_size = usize::from(self.hand_size);
        if players > self.most_players() {
            return Err(SetupError::Clash {
                one: "deck=no-mercy",
                other: "more than 6 players",
            });
        }
        let most = self.deck.most_dealt();
        if players * hand_size > most {
            return Err(SetupError::HandsTooLarge {
                players,
                hand_size,
                most,
            });
        }
        Ok(())
    }
}

impl Default for Rules {
    fn default() -> Self {
        Self {
            version: RULES_VERSION,
            hand_size: 7,
            target: 0,
            first_card: FirstCard::Number,
            after_draw: AfterDraw::End,
            draw_until_playable: false,
            must_play: false,
            uno_window: UnoWindow::OwnTurn,
            uno_penalty: 2,
            draw_four: DrawFour::Dealt,
            stacking: Stacking::Off,
            seven_zero: false,
            jump_in: false,
            turn_limit: None,
            last_card: LastCard::Any,
            deflect: false,
            multiples: false,
            finish: Finish::First,
            teams: false,
            deck: Deck::Standard,
        }
    }
}

impl From<Preset> for Rules {
    fn from(preset: Preset) -> Self {
        match preset {
            Preset::Simple => Self::default(),
            Preset::Classic => Self {
                target: 500,
                first_card: FirstCard::Apply,
                after_draw: AfterDraw::Play,
                uno_window: UnoWindow::NextTurn,
                draw_four: DrawFour::Offered,
                ..Self::default()
            },
            Preset::Flip => Self {
                deck: Deck::Flip,
                ..Preset::Classic.into()
            },
            Preset::NoMercy => Self {
                deck: Deck::NoMercy,
                stacking: Stacking::Higher,
                seven_zero: true,
                after_draw: AfterDraw::Play,
                draw_until_playable: true,
                must_play: true,
                uno_window: UnoWindow::NextTurn,
                draw_four: DrawFour::Free,
                ..Self::default()
            },
            Preset::Party => Self {
                after_draw: AfterDraw::Play,
                draw_until_playable: true,
                draw_four: DrawFour::Offered,
                stacking: Stacking::Any,
                seven_zero: true,
                jump_in: true,
                ..Self::default()
            },
        }
    }
}
