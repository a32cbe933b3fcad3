//! What can be chosen without typing, and what each choice does.

use super::{Effect, Exit, Purpose, Question, Reaction, Stage, Table, TableView};
use crate::cards::{Card, Color};
use crate::game::{Action, Play, Seat};
use crate::render::OpenMoves;
use crate::words::{Order, Query, Request, Unfinished};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Choice {
    /// A card of the hand.
    Card(Card),
    Move(Action),
    /// The cards chosen so far, and one more on top.
    Add(Play),
    /// The cards chosen so far, and no more.
    Lay(Play),
    /// The claim of a Wild Draw 4 by its victim, whose hand is not in view.
    Challenge(Seat),
    Resign(Seat),
    Cancel,
    /// Ends a pause, hides a hand, or shows the next one.
    Proceed,
    Again,
    NewGame,
    Review,
    ReviewOf(Seat),
    Leave,
}

/// What is always one key away, whether or not it would be accepted: noticing is the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shortcut {
    Call,
    Catch,
    Challenge,
    Undo,
    Help,
    Hint,
    Log,
    Rules,
}

impl TableView<'_> {
    /// The cards come first, in the order of the hand.
    pub fn choices(&self) -> Vec<Choice> {
        let scene = &self.scene;
        let open = OpenMoves::of(scene.view);
        let mut choices = Vec::new();
        match (self.question, self.stage) {
            (Some(Question::Play(unfinished)), _) => {
                let ways = open.answers_to(*unfinished).into_iter();
                choices.extend(ways.map(Action::Play).map(Choice::Move));
                choices.push(Choice::Cancel);
            }
            (Some(Question::Several(play)), _) => {
                choices.push(Choice::Lay(*play));
                choices.extend(open.longer_plays(*play).into_iter().map(Choice::Add));
                choices.push(Choice::Cancel);
            }
            (Some(Question::Resign(seat)), _) => {
                choices.extend([Choice::Cancel, Choice::Resign(*seat)])
            }
            (Some(Question::Review), _) => {
                choices.extend(scene.roster.people().iter().map(Choice::ReviewOf));
                choices.push(Choice::Cancel);
            }
            (Some(Question::Password(..)), _) | (None, Stage::Watching) => {}
            (None, Stage::Playing) => {
                choices.extend(scene.view.hand().iter().map(Choice::Card));
                choices.extend(open.others.into_iter().map(Choice::Move));
            }
            (None, Stage::HandOver(_)) => {
                choices.push(Choice::Proceed);
                choices.extend(self.victim().map(Choice::Challenge));
            }
            (None, Stage::TurnOver | Stage::RoundOver(_)) => choices.push(Choice::Proceed),
            (None, Stage::GameOver(_)) if self.is_spectator => choices.push(Choice::Leave),
            (None, Stage::GameOver(_)) => {
                choices.push(Choice::Again);
                // A new game would take a refereed one's place, without its addresses and keys.
                choices.extend((!scene.refereed).then_some(Choice::NewGame));
                choices.extend([Choice::Review, Choice::Leave]);
            }
        }
        choices
    }

    /// The person who was hit by a Wild Draw 4 that may still be claimed.
    fn victim(&self) -> Option<Seat> {
        let victim = self.scene.view.draw_four_victim()?;
        self.scene
            .roster
            .computer(victim)
            .is_none()
            .then_some(victim)
    }
}

impl Table {
    pub(super) fn choose(&mut self, choice: Choice) -> Reaction {
        match choice {
            Choice::Card(card) => self.pick(card),
            Choice::Add(play) => self.asking(Question::Several(play)),
            Choice::Lay(play) | Choice::Move(Action::Play(play)) => self.play(play),
            Choice::Move(action) => self.request(self.viewer(), action.into()),
            Choice::Challenge(seat) => self.request(Some(seat), Action::ClaimDrawFour.into()),
            Choice::Resign(seat) => {
                self.ask(None);
                self.admit(seat, Purpose::Give(Order::Move(Action::Resign)))
            }
            Choice::Cancel => {
                self.ask(None);
                Ok(None)
            }
            Choice::Proceed => self.proceed(),
            Choice::Again => self.deal_again(),
            Choice::Review => match self.own {
                Some(own) => self.choose(Choice::ReviewOf(own)),
                None => self.asking(Question::Review),
            },
            Choice::ReviewOf(seat) => {
                self.ask(None);
                self.admit(seat, Purpose::Review)
            }
            Choice::NewGame => Ok(Some(Effect::Exit(Exit::NewGame))),
            Choice::Leave => Ok(Some(Effect::Exit(Exit::Left))),
        }
    }

    /// Plays a card of the hand, after asking whether others of its number go with it.
    fn pick(&mut self, card: Card) -> Reaction {
        // The colour counts only for a wild, whose colour is asked for.
        let play = Play::new(card, Color::Red);
        if self.open_moves().longer_plays(play).is_empty() {
            return self.finish(if card.names_color() {
                Unfinished::color_of(play)
            } else {
                Unfinished::Opponent(play)
            });
        }
        self.asking(Question::Several(play))
    }

    /// Makes the viewer's play, after asking for its opponent if there is a choice.
    pub(super) fn play(&mut self, play: Play) -> Reaction {
        match play.swap() {
            Some(_) => self.request(self.viewer(), Action::Play(play).into()),
            None => self.finish(Unfinished::Opponent(play)),
        }
    }

    /// Where nothing can be chosen, the play goes to the game as it is, to be made or refused.
    pub(super) fn finish(&mut self, unfinished: Unfinished) -> Reaction {
        if self.open_moves().answers_to(unfinished).len() > 1 && !self.is_paused() {
            return self.asking(Question::Play(unfinished));
        }
        self.request(self.viewer(), Action::Play(unfinished.so_far()).into())
    }

    fn open_moves(&self) -> OpenMoves<'_> {
        OpenMoves::of(self.shown.game().view(self.viewer()))
    }

    fn proceed(&mut self) -> Reaction {
        match self.stage {
            Stage::HandOver(seat) => return self.admit(seat, Purpose::Sit),
            Stage::TurnOver => self.hide_hand(),
            Stage::Playing | Stage::Watching | Stage::RoundOver(_) | Stage::GameOver(_) => {}
        }
        self.advance();
        Ok(None)
    }

    /// With no hand in view, a shortcut speaks for the player whom it most concerns.
    pub(super) fn take_shortcut(&mut self, shortcut: Shortcut) -> Reaction {
        if shortcut == Shortcut::Call && self.call_with_chosen_cards() {
            return Ok(None);
        }
        let next = self.shown.public().turn();
        let (concerned, request) = match shortcut {
            Shortcut::Call => (self.last_mover, Action::CallUno.into()),
            Shortcut::Catch => (next, Action::ClaimUno.into()),
            Shortcut::Challenge => (self.view().victim(), Action::ClaimDrawFour.into()),
            Shortcut::Undo => {
                let mut people = self.shown.roster().people().iter();
                let able = people.find(|&seat| self.shown.can_undo(seat));
                (able.or(self.last_mover), Request::Order(Order::Undo))
            }
            Shortcut::Help => (None, Request::Query(Query::Help)),
            Shortcut::Hint => (None, Request::Query(Query::Hint)),
            Shortcut::Log => (None, Request::Query(Query::Log)),
            Shortcut::Rules => (None, Request::Query(Query::Rules)),
        };
        self.request(self.viewer().or(self.own).or(concerned).or(next), request)
    }

    /// Makes the call part of the play that is being put together, if that play leaves one card.
    /// From a hand of three or more it could not be made beforehand.
    fn call_with_chosen_cards(&mut self) -> bool {
        let view = self.shown.game().view(self.viewer());
        let play = match &mut self.question {
            Some(Question::Several(play)) => play,
            Some(Question::Play(Unfinished::Opponent(play))) if play.card_count() > 1 => play,
            _ => return false,
        };
        *play = view.with_call(*play);
        play.calls_uno()
    }
}
