//! Frozen: all that 1.0.0 made public.

use std::error::Error;
use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::num::NonZeroUsize;

use uno_table::{
    Action, Bot, Card, Cause, Color, Direction, Event, Face, Game, Hand, Level, Play, Preset,
    Refusal, Rules, Seat, SetupError, Simulation, SimulationError, Tally, Uno, View,
};

fn is_data<T: Clone + Debug + Eq + Send + Sync + 'static>() {}
fn is_key<T: Copy + Debug + Eq + Hash + Send + Sync + 'static>() {}
fn is_ordered<T: Ord>() {}
fn is_text<T: Display>() {}
fn is_error<T: Error + Clone + Eq + Send + Sync + 'static>() {}
fn is_copy<T: Copy + Debug>() {}
fn has_default<T: Default>() {}
fn yields<T>(items: impl Iterator<Item = T> + Clone) -> usize {
    items.count()
}

const _: fn() = || {
    let _ = [
        is_key::<Action>,
        is_key::<Card>,
        is_key::<Cause>,
        is_key::<Color>,
        is_key::<Direction>,
    ];
    let _ = [
        is_key::<Face>,
        is_key::<Hand>,
        is_key::<Level>,
        is_key::<Play>,
        is_key::<Preset>,
    ];
    let _ = [is_key::<Refusal>, is_key::<Seat>, is_key::<Uno>];
    let _ = [
        is_data::<Event>,
        is_data::<Game>,
        is_data::<Rules>,
        is_data::<Tally>,
    ];
    let _ = [is_copy::<Event>, is_copy::<Rules>, is_copy::<View<'_>>];
    let _ = [is_ordered::<Card>, is_ordered::<Color>, is_ordered::<Seat>];
    let _ = [
        is_text::<Card>,
        is_text::<Color>,
        is_text::<Face>,
        is_text::<Level>,
    ];
    let _ = [
        is_error::<Refusal>,
        is_error::<SetupError>,
        is_error::<SimulationError>,
    ];
    let _ = [
        has_default::<Hand>,
        has_default::<Preset>,
        has_default::<Rules>,
        has_default::<Tally>,
    ];

    let _: fn(Card, Color) -> Play = Play::new;
    let _: fn(Play, Option<Seat>) -> Play = Play::with_swap;
    let _: fn(Play, bool) -> Play = Play::with_uno;
    let _: fn(Play) -> Card = Play::card;
    let _: fn(Play) -> Color = Play::color;
    let _: fn(Play) -> Option<Seat> = Play::swap;
    let _: fn(Play) -> bool = Play::calls_uno;
    let _: fn(Hand, Card) -> bool = Hand::contains;
    let _: [fn(Hand, Card) -> Hand; 3] = [Hand::only, Hand::with_face_of, Hand::without];
    let _: [fn(Hand) -> Hand; 2] = [Hand::wilds, Hand::distinct];
    let _: fn(Hand, Color) -> Hand = Hand::of_color;
    let _: fn(Hand) -> Color = Hand::longest_color;
    let _: fn(Direction) -> Direction = Direction::reversed;
    let _: fn(Event, Option<Seat>) -> Event = Event::seen_by;
    let _: fn(Rules, &str, &str) -> Result<Rules, SetupError> = Rules::with;
    let _: fn(&Rules, &str) -> Option<String> = Rules::get;
    let _: fn(&Rules) -> bool = Rules::seven_zero;
    let _: fn(Level, u64) -> Box<dyn Bot + Send> = Level::bot;
    let _: fn(SetupError) -> SimulationError = SimulationError::from;

    let _: fn(Play) -> Action = Action::Play;
    let _: fn(Color) -> Action = Action::Choose;
    let _ = [
        Action::Draw,
        Action::Pass,
        Action::CallUno,
        Action::ClaimUno,
        Action::ClaimDrawFour,
        Action::Resign,
    ];
    let _ = [Cause::Choice, Cause::DrawCard, Cause::Claim, Cause::Timeout];
    let _ = [
        Face::Skip,
        Face::Reverse,
        Face::DrawTwo,
        Face::Wild,
        Face::WildDrawFour,
    ];
    let _ = [
        Level::Easy,
        Level::Normal,
        Level::Hard,
        Level::Random,
        Level::Basic,
    ];
    let _ = [Preset::Simple, Preset::Classic, Preset::Party].map(Rules::from);
    let _ = [
        Refusal::NoSuchSeat,
        Refusal::NoSwap,
        Refusal::GameOver,
        Refusal::PlayerLeft,
    ];
    let _ = [
        Refusal::NotYourTurn,
        Refusal::CardNotHeld,
        Refusal::CardNotPlayable,
    ];
    let _ = [
        Refusal::TargetNeeded,
        Refusal::CannotDraw,
        Refusal::CannotPass,
    ];
    let _ = [
        Refusal::CannotChoose,
        Refusal::CannotCall,
        Refusal::NothingToClaim,
    ];

    // These three can be matched with no catch-all arm.
    let _ = |(Color::Red | Color::Yellow | Color::Green | Color::Blue): Color| ();
    let _ = |(Direction::Clockwise | Direction::Counterclockwise): Direction| ();
    let _ = |(Uno::Safe | Uno::Exposed): Uno| ();

    let _ = |error: SimulationError| match error {
        SimulationError::Setup(SetupError::PlayerCount { players, .. }) => players.to_string(),
        SimulationError::Setup(SetupError::HandsTooLarge {
            players, hand_size, ..
        }) => {
            format!("{:?}", [players, hand_size] as [usize; 2])
        }
        SimulationError::Setup(SetupError::UnknownRule { key, .. }) => key,
        SimulationError::Setup(SetupError::BadRuleValue {
            key, value, valid, ..
        }) => value + key + valid,
        SimulationError::IllegalMove {
            player,
            game,
            action,
            refusal,
            ..
        } => {
            format!(
                "{:?}",
                (player, game, action, refusal) as (usize, u64, Action, Refusal)
            )
        }
        _ => String::new(),
    };
};

const FIRST: Option<Seat> = Seat::new(0);
const RED_FIVE: Option<Card> = Card::new(Color::Red, Face::Number(5));
const _: (Option<Color>, Face) = (Card::WILD.color(), Card::WILD.face());
const _: (bool, u32) = (Card::WILD.is_wild(), Card::WILD_DRAW_FOUR.points());
const _: (usize, bool) = (Hand::EMPTY.len(), Hand::DECK.is_empty());
const _: usize = FIRST.unwrap().index();
const _: [Color; 4] = Color::ALL;

fn take<T>(_: T) {}

fn read_event(event: Event) {
    match event {
        Event::Dealt { round, card, .. } => take::<(u32, Card)>((round, card)),
        Event::Turn { seat, .. }
        | Event::JumpedIn { seat, .. }
        | Event::Passed { seat, .. }
        | Event::Skipped { seat, .. }
        | Event::Called { seat, .. }
        | Event::TimedOut { seat, .. }
        | Event::Resigned { seat, .. } => take::<Seat>(seat),
        Event::Played {
            seat, card, color, ..
        } => take::<(Seat, Card, Color)>((seat, card, color)),
        Event::Chose { seat, color, .. } => take::<(Seat, Color)>((seat, color)),
        Event::Drew {
            seat,
            cause,
            count,
            cards,
            ..
        } => {
            take::<(Seat, Cause, usize, Option<Hand>)>((seat, cause, count, cards));
        }
        Event::Returned {
            seat, count, cards, ..
        } => take::<(Seat, usize, Option<Hand>)>((seat, count, cards)),
        Event::Reversed { direction, .. } | Event::Rotated { direction, .. } => {
            take::<Direction>(direction)
        }
        Event::Owes { seat, count, .. } => take::<(Seat, usize)>((seat, count)),
        Event::Swapped { seat, other, .. }
        | Event::Caught {
            seat,
            accused: other,
            ..
        } => take::<[Seat; 2]>([seat, other]),
        Event::Challenged {
            seat,
            accused,
            bluff,
            ..
        } => take::<(Seat, Seat, bool)>((seat, accused, bluff)),
        Event::RoundWon { seat, points, .. } => take::<(Seat, u32)>((seat, points)),
        Event::GameOver { winner, .. } => take::<Option<Seat>>(winner),
        Event::Reshuffled => take(()),
        _ => {}
    }
}

fn read_view(view: &View<'_>, seat: Seat) {
    take::<[Option<Seat>; 4]>([
        view.viewer(),
        view.turn(),
        view.winner(),
        view.draw_four_by(),
    ]);
    take::<[usize; 3]>([view.active_players(), view.owed(), view.cards(seat)]);
    take::<[usize; 2]>([view.draw_pile(), view.discard_pile()]);
    take::<[u32; 2]>([view.round(), view.score(seat)]);
    take::<[bool; 3]>([view.has_drawn(), view.has_left(seat), view.would_bluff()]);
    take::<[Hand; 2]>([view.hand(), view.playable()]);
    take::<(&Rules, Card, Option<Color>)>((view.rules(), view.top(), view.color()));
    take::<(Seat, Option<Uno>)>((view.neighbor(seat, view.direction()), view.uno(seat)));
    assert!(view.plays().all(|play| view.allows(Action::Play(play))));
    assert_eq!(yields::<Seat>(view.seats()), 2);
}

struct FirstAction;

impl Bot for FirstAction {
    fn act(&mut self, view: &View<'_>) -> Action {
        read_view(view, view.viewer().unwrap());
        view.actions().next().unwrap()
    }

    fn observe(&mut self, event: Event) {
        read_event(event);
    }

    fn observes(&self) -> bool {
        true
    }

    fn claims(&mut self, claim: Action, view: &View<'_>) -> bool {
        view.allows(claim)
    }
}

/// A bot needs no other method.
struct Resigner;

impl Bot for Resigner {
    fn act(&mut self, _: &View<'_>) -> Action {
        Action::Resign
    }
}

#[test]
fn a_game_is_dealt_and_played() -> Result<(), Box<dyn Error>> {
    assert_eq!(RED_FIVE.unwrap().to_string(), "Red 5");
    assert_eq!(yields::<Card>(Hand::DECK.iter()), 108);
    let first = FIRST.unwrap();
    let mut game = Game::new(Rules::default(), 2, 42_u64, read_event)?;
    let action = Resigner.act(&game.view(FIRST));
    game.apply(first, action, read_event)?;
    assert_eq!(game.view(None).winner(), Seat::new(1));
    assert_eq!(
        game.apply(first, action, read_event),
        Err(Refusal::GameOver)
    );
    Ok(())
}

#[test]
fn bots_are_compared() -> Result<(), SimulationError> {
    let simulation = Simulation::new(Rules::from(Preset::Classic))
        .seat(|_| Box::new(FirstAction))
        .seat(|seed| Level::Normal.bot(seed))
        .seed(1)
        .threads(NonZeroUsize::MIN);
    take::<&dyn Debug>(&simulation);
    let tally: Tally = simulation.run(4)?;
    assert_eq!((tally.games(), tally.wins().iter().sum()), (4_u64, 4_u64));
    assert!(tally.moves() > 4_u64);
    Ok(())
}
