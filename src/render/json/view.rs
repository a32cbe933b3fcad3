//! A game as one viewer sees it, in JSON.

use std::collections::BTreeMap;

use schemars::JsonSchema;
use serde::Serialize;

use super::{cards, timestamp};
use crate::game::{OPTIONS, Rules, Seat, Setting, Uno};
use crate::record::Scene;

/// A game, as one player or the public may see it.
#[derive(Clone, Serialize, JsonSchema)]
pub struct ViewJson {
    /// The game's name.
    game: String,
    /// The same in every copy of this game. A rematch has another.
    id: String,
    /// How many moves, calls, claims and take-backs were accepted. `--at` takes it.
    revision: usize,
    /// `shuffled`, `seeded` or `arranged`.
    deal: &'static str,
    over: bool,
    winner: Option<String>,
    /// The winner and any partner, in seat order.
    winners: Vec<String>,
    /// From 1.
    round: u32,
    /// Who is to move. Null once the game is over.
    turn: Option<String>,
    /// When the turn can be timed out, in RFC 3339. Null without a `turn-limit` or a turn.
    deadline: Option<String>,
    /// `clockwise` or `counterclockwise`.
    direction: &'static str,
    /// The top card, such as `Red 5`, `Blue Skip`, `Green Draw 2` or `Wild Draw 4`.
    top: String,
    /// The colour in force. Null while the wild on top waits for one.
    color: Option<&'static str>,
    /// In Flip, `light` or `dark`.
    side: Option<&'static str>,
    /// How many cards the player to move owes.
    owed: usize,
    /// In Flip, the colour that a Wild Draw Color asks for. `owed` is then 0.
    owed_until: Option<&'static str>,
    /// In Flip, the back of the draw pile's top card.
    draw_back: Option<String>,
    /// How many cards it holds.
    draw_pile: usize,
    /// How many cards it holds.
    discard_pile: usize,
    rules: RulesJson,
    /// In seat order.
    players: Vec<PlayerJson>,
    /// Null in the public view.
    you: Option<ViewerJson>,
}

/// Every rule option by its key, as `--rule` takes it.
#[derive(Clone, Serialize, JsonSchema)]
pub struct RulesJson(BTreeMap<&'static str, SettingJson>);

#[derive(Clone, Serialize, JsonSchema)]
#[serde(untagged)]
enum SettingJson {
    Number(u16),
    Text(String),
}

/// What everyone knows of a player.
#[derive(Clone, Serialize, JsonSchema)]
pub struct PlayerJson {
    name: String,
    /// How many they hold.
    cards: usize,
    /// `safe` after the call, `exposed` if it was missed, or null.
    uno: Option<&'static str>,
    score: u32,
    /// Whether this is a computer player. It stays false while a person is away.
    bot: bool,
    /// Whether they have resigned.
    left: bool,
    /// Whether they are knocked out of this round of No Mercy.
    out: bool,
    /// In Flip, the backs of their cards.
    backs: Option<Vec<String>>,
    /// Whether the computer keeps their seat.
    away: bool,
    /// The games of this series of rematches that they have won, this one included.
    wins: u32,
    /// From 1, once they are out in a round for places.
    place: Option<usize>,
    /// From 1, in a game of partners.
    team: Option<usize>,
}

/// What only the viewer knows.
#[derive(Clone, Serialize, JsonSchema)]
struct ViewerJson {
    name: String,
    /// Sorted Red, Yellow, Green, Blue, wilds.
    hand: Vec<String>,
    /// Whether you hold the colour in force. Under `draw-four=free` it is always false.
    would_bluff: bool,
    /// Your legal moves, in this order: `play Red 5`, `play Red 7 swap Bob`, `play Wild Red`, `draw`,
    /// `pass`, `choose Red`, `call uno`, `claim uno`, `claim wild draw 4`. `uno do` takes each.
    actions: Vec<String>,
}

impl ViewJson {
    pub fn of(scene: &Scene<'_>) -> Self {
        let view = &scene.view;
        let name = |seat| scene.name(seat).to_string();
        let viewer = |seat| ViewerJson {
            name: name(seat),
            hand: cards(view.hand()),
            would_bluff: view.would_bluff(),
            actions: actions(scene),
        };
        let player = |seat| PlayerJson::of(scene, seat);
        Self {
            game: scene.game.to_owned(),
            id: scene.id().to_owned(),
            revision: scene.revision,
            deal: scene.deal.name(),
            over: view.turn().is_none(),
            winner: view.winner().map(name),
            winners: view.winners().map(name).collect(),
            round: view.round(),
            turn: view.turn().map(name),
            deadline: scene.deadline.map(timestamp),
            direction: view.direction().name(),
            top: view.top().to_string(),
            color: view.hue().map(|hue| hue.name()),
            side: view.side().map(|side| side.name()),
            owed: view.owed(),
            owed_until: view.owed_until().map(|color| view.hue_of(color).name()),
            draw_back: view.draw_back().map(|card| card.to_string()),
            draw_pile: view.draw_pile(),
            discard_pile: view.discard_pile(),
            rules: RulesJson::of(view.rules()),
            players: view.seats().map(player).collect(),
            you: view.viewer().map(viewer),
        }
    }
}

impl RulesJson {
    pub(super) fn of(rules: &Rules) -> Self {
        let settings = OPTIONS.iter().map(|option| match (option.get)(rules) {
            Setting::Number(number) => (option.key, SettingJson::Number(number)),
            other @ (Setting::Word(_) | Setting::Span(_)) => {
                (option.key, SettingJson::Text(other.to_string()))
            }
        });
        Self(settings.collect())
    }
}

impl PlayerJson {
    pub fn of(scene: &Scene<'_>, seat: Seat) -> Self {
        let view = &scene.view;
        Self {
            name: scene.name(seat).to_string(),
            cards: view.cards(seat),
            uno: view.uno(seat).map(|uno| match uno {
                Uno::Safe => "safe",
                Uno::Exposed => "exposed",
            }),
            score: view.score(seat),
            bot: scene.roster.level(seat).is_some(),
            left: view.has_left(seat),
            out: view.is_out(seat),
            backs: view.side().map(|_| cards(view.backs(seat))),
            away: scene.roster.is_away(seat),
            wins: scene.wins(seat),
            place: view.place(seat),
            team: view.team(seat),
        }
    }
}

pub fn actions(scene: &Scene<'_>) -> Vec<String> {
    let spell = |action| scene.spelling().spell(action);
    scene.view.actions().map(spell).collect()
}
