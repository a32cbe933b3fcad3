//! One thread's games of a simulation in which programs play. Each game has a record, from which
//! a program is told what a player of a saved game would be told.

use rand::RngExt;

use super::results::{Forfeit, Results};
use super::seats::Entrant;
use crate::arena::program::{Fault, Manners, Program};
use crate::bots::{Bot, Bots, Lineup};

use crate::game::{Action, Arrangement, Rules, Seat, Seats};
use crate::problem::Result;
use crate::record::{Deal, Level, Lexicon, Name, Record, Roster, Start, Time};
use crate::render::json::ViewJson;
use crate::render::misdeal_problem;
use crate::setup::STOCK_NAMES;

/// Programs that only ever draw would play for ever. Past this, a game has no winner.
const LONGEST_GAME: usize = 100_000;

/// What all the games of a run have in common.
pub struct Terms<'a> {
    pub entrants: &'a [Entrant],
    pub rules: Rules,
    pub seed: u64,
    pub manners: Manners,
    pub keeps_losses: bool,
    /// Hears of each forfeit as it happens.
    pub on_forfeit: &'a (dyn Fn(&Fault) + Sync),
}

pub struct Arena<'a> {
    terms: &'a Terms<'a>,
    /// The time of every event.
    now: Time,
    /// By entrant, those that are running.
    programs: Vec<Option<Program>>,
    results: Results,
}

/// The game in progress.
struct ArenaGame {
    /// Counted from 1.
    number: u64,
    name: String,
    lineup: Lineup,
    record: Record,
    bots: Bots<'static>,
}

impl<'a> Arena<'a> {
    pub fn new(terms: &'a Terms<'a>, now: Time) -> Self {
        Self {
            terms,
            now,
            programs: terms.entrants.iter().map(|_| None).collect(),
            results: Results::new(terms.entrants.len()),
        }
    }

    pub fn close(self) -> Results {
        for program in self.programs.into_iter().flatten() {
            program.dismiss();
        }
        self.results
    }

    pub fn play(&mut self, index: u64) -> Result<()> {
        self.start_programs()?;
        let mut table = self.deal(index)?;
        let mut mover = Seat::FIRST;
        while table.record.revision() < LONGEST_GAME
            && let Some((seat, action)) = self.next_move(&mut table, mover)
        {
            let events = table.record.apply(seat, action, self.now);
            for event in events.expect("every move has been checked") {
                table.bots.observe(event);
            }
            mover = seat;
        }
        self.results.moves += table.record.revision() as u64;
        for winner in table.record.public().winners() {
            self.results.scores[table.lineup.player(winner)].wins += 1;
        }
        self.show_end(&table);
        let is_first = |winner| table.lineup.player(winner) == 0;
        let is_lost = table.record.is_over() && !table.record.public().winners().any(is_first);
        if is_lost && self.terms.keeps_losses {
            self.results.losses.note(table.number, table.record);
        }
        Ok(())
    }

    fn start_programs(&mut self) -> Result<()> {
        for (entrant, running) in self.terms.entrants.iter().zip(&mut self.programs) {
            if let Entrant::Program {
                name, arguments, ..
            } = entrant
                && running.is_none()
            {
                *running = Some(Program::start(
                    name,
                    arguments,
                    self.terms.manners.move_time,
                )?);
            }
        }
        Ok(())
    }

    fn deal(&self, index: u64) -> Result<ArenaGame> {
        let entrants = self.terms.entrants;
        let mut lineup = Lineup::draw(self.terms.seed, index, entrants.len());
        let mut roster = Roster::default();
        let mut bots = Vec::new();
        for seat in Seat::all().take(entrants.len()) {
            let player = lineup.player(seat);
            let level = entrants[player].level();
            let seed = lineup.rng.random();
            bots.push(level.map(|level| level.bot(seed) as Box<dyn Bot>));
            // A program is seated as a computer player, since a game stops when its last person resigns.
            let seated_as = level.unwrap_or(Level::Normal);
            roster.add(Name::new(STOCK_NAMES[player])?, Some(seated_as))?;
        }
        let start = Start {
            rules: self.terms.rules,
            roster,
            lexicon: Lexicon::default(),
            deal: Deal::Seeded,
            seed: lineup.rng.random::<u64>().into(),
            arrangement: Arrangement::default(),
            series: None,
        };
        let number = index + 1;
        let name = format!("game-{number}");
        let record = Record::new(&name, start, self.now).map_err(misdeal_problem)?;
        let mut bots = Bots::new(bots);
        for event in record.history().from(0).flat_map(|(_, deal)| deal.events) {
            bots.observe(event);
        }
        Ok(ArenaGame {
            number,
            name,
            lineup,
            record,
            bots,
        })
    }

    /// A claim or a program's jump-in, in seat order from whoever moved last, or else the turn.
    fn next_move(&mut self, table: &mut ArenaGame, mover: Seat) -> Option<(Seat, Action)> {
        let turn = table.record.public().turn()?;
        let may_cut_in = self.terms.manners.may_cut_in(table.record.game());
        for seat in may_cut_in.round_from(mover) {
            let alone = Seats::NONE.with(seat);
            if let Some(claim) = table.bots.first_claim(table.record.game(), alone, mover) {
                return Some(claim);
            }
            if seat != turn
                && let Some(action) = self.ask(table, seat)
            {
                return Some((seat, action));
            }
        }
        let built_in = table.bots.act(table.record.game(), turn);
        let action = built_in.or_else(|| self.ask(table, turn))?;
        Some((turn, action))
    }

    /// The move of the program at `seat`, if there is one. A program at fault is ended, and resigns.
    fn ask(&mut self, table: &ArenaGame, seat: Seat) -> Option<Action> {
        let player = table.lineup.player(seat);
        let program = self.programs[player].as_mut()?;
        match program.ask(&table.record, &table.name, seat) {
            Ok(action) => action,
            Err(fault) => {
                self.programs[player] = None;
                (self.terms.on_forfeit)(&fault);
                let score = &mut self.results.scores[player];
                score.forfeits += 1;
                score.first_forfeit.get_or_insert_with(|| Forfeit {
                    game: table.number,
                    fault,
                    view: table.view(seat),
                });
                Some(Action::Resign)
            }
        }
    }

    /// The result stands, whatever a program does on hearing it.
    fn show_end(&mut self, table: &ArenaGame) {
        for seat in table.record.public().seats() {
            let player = table.lineup.player(seat);
            let Some(mut program) = self.programs[player].take() else {
                continue;
            };
            // A game that was given up has no end to show, so its programs start anew.
            if !table.record.is_over() {
                continue;
            }
            match program.show_end(&table.record, &table.name, seat) {
                Ok(()) => self.programs[player] = Some(program),
                // A program may well be written for one game.
                Err(Fault::Exited) => {}
                Err(fault) => self.results.scores[player].fault_at_end = Some(fault),
            }
        }
    }
}

impl ArenaGame {
    fn view(&self, seat: Seat) -> ViewJson {
        ViewJson::of(&self.record.scene(&self.name, Some(seat)))
    }
}
