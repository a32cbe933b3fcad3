//! A finished game, gone through again from one seat.

use std::collections::VecDeque;

use super::Actor;
use crate::bots::Schedule;
use crate::bots::judging::{Decision, MOST_WEIGHT, Observer, judge_all};
use crate::game::{Event, Seat, View};
use crate::hint::Suggestion;
use crate::language::text;
use crate::problem::{Code, Problem, Result};
use crate::record::{Entry, EntryKind, Record, Replay};
use crate::render::{Chance, Mistake, PastMove, Review, TurningPoint};

const MOST_MISTAKES: usize = 3;

/// The moves of one player, gathered and still to be judged.
pub struct ReviewJob {
    seat: Seat,
    decisions: VecDeque<Decision>,
    /// Where each of the decisions was made.
    moments: VecDeque<PastMove>,
    /// The weights of all these decisions, added up.
    weight: usize,
    /// How many earlier decisions were dropped to keep within the limit.
    skipped: usize,
    /// How each round ended for the player.
    outcomes: Vec<Chance>,
}

impl ReviewJob {
    pub fn new(record: &Record, actor: &Actor) -> Result<Self> {
        if !record.is_over() {
            return Err(Code::NotOver
                .saying(text!("review-not-over"))
                .suggest(text!("review-not-over-hint"), Suggestion::words("status")));
        }
        let mut job = Self {
            seat: actor.seat(),
            decisions: VecDeque::new(),
            moments: VecDeque::new(),
            weight: 0,
            skipped: 0,
            outcomes: Vec::new(),
        };
        let history = record.history();
        let standing: Vec<_> = history.standing_revisions().collect();
        let mut replay = Replay::new(record).map_err(damaged)?;
        let mut observer = Observer::new(job.seat);
        for revision in standing.into_iter().rev() {
            let entry = history
                .get(revision)
                .ok_or_else(|| damaged(format!("move {revision} is unreadable")))?;
            replay
                .advance_to(revision.saturating_sub(1))
                .map_err(damaged)?;
            job.note(&replay.record, &observer, revision, &entry);
            for event in entry.events {
                observer.observe(event);
            }
        }
        replay.advance_to(record.revision()).map_err(damaged)?;
        Ok(job)
    }

    fn note(&mut self, before: &Record, observer: &Observer, revision: usize, entry: &Entry) {
        let view = before.game().view(Some(self.seat));
        let round = view.round();
        let is_seated = view.viewer().is_some() && !view.has_left(self.seat);
        // Those who play on for places can no longer win the round.
        let is_decided = self.outcomes.last().is_some_and(|last| last.round == round);
        if !is_seated || is_decided {
            return;
        }
        let outcome = entry.events.iter().find_map(|&event| has_won(&view, event));
        if let Some(won) = outcome {
            self.outcomes.push(Chance {
                revision,
                round,
                chance: f64::from(u8::from(won)),
            });
        } else if entry.seat == self.seat
            && let EntryKind::Move(action) = entry.kind
            && view.allows(action)
            && let Some(mut decision) = observer.decision(&view, action)
        {
            if before.roster().is_away(self.seat) {
                decision = decision.without_blame();
            }
            self.keep(
                decision,
                PastMove {
                    revision,
                    round,
                    cards: view.card_set(),
                    hand: view.hand(),
                    top: view.top(),
                    hue: view.hue(),
                    played: action,
                },
            );
        }
    }

    fn keep(&mut self, decision: Decision, moment: PastMove) {
        self.weight += decision.weight();
        self.decisions.push_back(decision);
        self.moments.push_back(moment);
        while self.weight > MOST_WEIGHT
            && let Some(oldest) = self.decisions.pop_front()
            && let Some(moment) = self.moments.pop_front()
        {
            self.weight -= oldest.weight();
            self.skipped += 1;
            self.outcomes.retain(|end| end.revision > moment.revision);
        }
    }

    /// What the progress of [`Self::review`] will add up to.
    pub fn moves(&self) -> usize {
        self.decisions.len()
    }

    /// Judges the moves, on all cores.
    pub fn review(mut self, progress: &(dyn Fn(u64) + Sync)) -> Review {
        let threads = Schedule::all_cores();
        let verdicts = judge_all(self.decisions.make_contiguous(), threads, progress);
        let mut chances = self.outcomes;
        let mut mistakes = Vec::new();
        for (index, verdict) in verdicts.into_iter().enumerate() {
            let made @ PastMove {
                revision, round, ..
            } = self.moments[index];
            chances.push(Chance {
                revision,
                round,
                chance: verdict.chance,
            });
            if let Some(better) = verdict.better {
                mistakes.push(Mistake {
                    made,
                    better: better.action,
                    cost: better.gain,
                });
            }
        }
        chances.sort_by_key(|chance| chance.revision);
        mistakes.sort_by(|a, b| b.cost.total_cmp(&a.cost));
        mistakes.truncate(MOST_MISTAKES);
        Review {
            seat: self.seat,
            turning_point: turning_point(&chances, self.moments.make_contiguous())
                .filter(|_| mistakes.is_empty()),
            chances,
            mistakes,
            skipped: self.skipped,
        }
    }
}

fn turning_point(chances: &[Chance], moves: &[PastMove]) -> Option<TurningPoint> {
    let swings = chances
        .windows(2)
        .filter(|pair| pair[0].round == pair[1].round)
        .filter_map(|pair| {
            let after = *moves
                .iter()
                .find(|made| made.revision == pair[0].revision)?;
            Some(TurningPoint {
                after,
                from: pair[0].chance,
                to: pair[1].chance,
            })
        });
    let size = |point: &TurningPoint| (point.to - point.from).abs();
    swings.max_by(|a, b| size(a).total_cmp(&size(b)))
}

/// Whether the viewer has won the round, if this event settles that.
fn has_won(view: &View<'_>, event: Event) -> Option<bool> {
    let me = view.viewer()?;
    let is_ours = |seat| seat == me || Some(seat) == view.partner(me);
    match event {
        Event::RoundWon { seat, .. } => Some(is_ours(seat)),
        Event::Resigned { seat } if seat == me => Some(false),
        Event::GameOver { winner } => Some(winner.is_some_and(is_ours)),
        _ => None,
    }
}

fn damaged(flaw: String) -> Problem {
    Code::DamagedGame.because(
        format!("This game cannot be reviewed, since {flaw}."),
        "Ask another player for their copy, or look in the backups.",
    )
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::game;

    #[test]
    fn only_the_end_of_a_very_long_game_is_judged() {
        let mut g = game(["r1", "b1"]).start();
        for _ in 0..200 {
            g.play("Alice draw; Bob draw");
        }
        g.play("Bob resign");
        let alice = Actor::with_password(&g.record, Seat::FIRST, "").unwrap();
        let job = ReviewJob::new(&g.record, &alice).unwrap();
        // By then the two hold all but the top card.
        assert_eq!(job.moves(), MOST_WEIGHT / 107);
        assert_eq!(job.skipped, 200 - job.moves());
        assert_eq!(job.moments.back().unwrap().revision, 399);
    }
}
