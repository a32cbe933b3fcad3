//! Everyone at one keyboard, with each hand hidden at the hand-over.

use std::ops::ControlFlow::{self, Break, Continue};

use anyhow::Result;

use super::{Exit, Prompt, Step, parser};
use crate::game::Seat;
use crate::problem::{self, Code};
use crate::record::{LogItem, SeenLog, Since};
use crate::render::{self, BOLD, paint};
use crate::session::{Actor, Session};
use crate::words::Request;

pub fn play(prompt: &mut Prompt<'_>, mut session: Session) -> Result<Exit> {
    // Whose hand is on the screen, and how much of the story the room has been told.
    let mut seated: Option<Actor> = None;
    let mut told: Option<SeenLog> = None;
    loop {
        session.refresh()?;
        prompt.context.play_out(&mut session);
        prompt.context.take_warnings(&mut session);
        let record = session.record();
        let earlier = told.replace(record.seen_log());
        let untold = earlier.as_ref().map_or(Since::LastMove, Since::Seen);
        let is_rematch = earlier.as_ref().is_some_and(|told| !told.is_in(record));
        let Some(turn) = session.record().public().turn() else {
            prompt.say("\n")?;
            prompt.show(&session, None, &session.record().story(None, untold))?;
            if prompt.plays_again(&mut session, None)? {
                continue;
            }
            return Ok(Exit::Over);
        };
        let Some(actor) = seated
            .clone()
            .filter(|_| !is_rematch)
            .filter(|actor| actor.seat() == turn && actor.check(session.record()).is_ok())
        else {
            let story = session.record().story(None, untold);
            match hand_over(prompt, &mut session, turn, seated.take().is_some(), &story)? {
                Break(exit) => return Ok(exit),
                Continue(actor) => seated = actor,
            }
            continue;
        };

        let label = prompt.offer_moves(&session, turn);
        let Some(line) = prompt.read_line(&label)? else {
            return leave(prompt, &session, Exit::Left);
        };
        if let Err(problem) = check_speaker(&session, &line) {
            prompt.refuse(&problem)?;
            continue;
        }
        let step = match parser(&session).speaker(&line) {
            Some((seat, rest)) if seat != turn => {
                interject(prompt, &mut session, seat, Some(turn), rest)?
            }
            named => prompt.obey(
                &mut session,
                &actor,
                Some(turn),
                named.map_or(&line, |(_, rest)| rest),
            )?,
        };
        let pauses = match (step, session.record().public().turn()) {
            (Step::Exit(exit), _) => return leave(prompt, &session, exit),
            (Step::Played(story), Some(next)) if next == turn => {
                prompt.recount(&session, Some(turn), &story)?;
                false
            }
            (Step::Played(story), Some(_)) if story.iter().any(LogItem::shows_cards) => {
                prompt.say(&render::story(&session.scene(Some(turn)), &story))?;
                true
            }
            // Someone moved from elsewhere, and the refusal that says so is still to be read.
            (Step::Stay, next) => next != Some(turn),
            (Step::Played(_), _) => false,
        };
        if pauses
            && hides_hands(prompt, &session)
            && prompt
                .console
                .ask("Press Enter to hide your hand. ")?
                .is_none()
        {
            return leave(prompt, &session, Exit::Left);
        }
    }
}

/// Whether several people share a screen that can be cleared.
fn hides_hands(prompt: &Prompt<'_>, session: &Session) -> bool {
    let view = session.record().public();
    let people = session.record().roster().people();
    prompt.console.is_terminal() && people.len() > 1 && view.turn().is_some()
}

fn leave(prompt: &mut Prompt<'_>, session: &Session, exit: Exit) -> Result<Exit> {
    if hides_hands(prompt, session) {
        prompt.console.wipe()?;
    }
    Ok(exit)
}

/// `Dad: leave` speaks for Dad alone, so it must not close the table that others sit at.
fn check_speaker(session: &Session, line: &str) -> problem::Result<()> {
    let Some((seat, rest)) = parser(session).speaker(line) else {
        return Ok(());
    };
    let roster = session.record().roster();
    let closes = matches!(
        parser(session).parse_at_table(rest),
        Ok(Request::Leave | Request::Goto(_))
    );
    if !closes || roster.people().len() == 1 {
        return Ok(());
    }
    let name = roster.name(seat);
    Err(Code::InvalidAction.because(
        "That would close the table for everyone. To do so, leave the name out.",
        format!(
            "\"{name}: away\" lets the computer keep the seat, and \"{name}: resign\" gives it up."
        ),
    ))
}

/// Runs a line for someone whose hand is not the one on the screen.
fn interject(
    prompt: &mut Prompt<'_>,
    session: &mut Session,
    seat: Seat,
    viewer: Option<Seat>,
    line: &str,
) -> Result<Step> {
    match prompt.admit(session, seat)? {
        Some(Ok(actor)) => prompt.obey(session, &actor, viewer, line),
        Some(Err(problem)) => prompt.refuse(&problem).map(|()| Step::Stay),
        None => Ok(Step::Stay),
    }
}

/// Hides the last hand, waits for the next player, and shows theirs. Nobody is seated if someone
/// moved in between, since the turn may have changed.
fn hand_over(
    prompt: &mut Prompt<'_>,
    session: &mut Session,
    turn: Seat,
    wipe: bool,
    story: &[LogItem],
) -> Result<ControlFlow<Exit, Option<Actor>>> {
    let roster = session.record().roster();
    let present = roster.people().iter().filter(|&seat| !roster.is_away(seat));
    // Whoever has just gone away still has their hand on the screen.
    let waits = hides_hands(prompt, session) && (wipe || present.count() > 1);
    let name = session.record().roster().name(turn).clone();
    if waits {
        if wipe {
            prompt.console.wipe()?;
        }
        prompt.console.offer(Vec::new());
        prompt.say(&format!(
            "{}\n{}\n",
            render::story(&session.scene(None), story),
            paint(BOLD, format_args!("Pass the keyboard to {name}."))
        ))?;
        loop {
            let Some(line) = prompt
                .console
                .ask(&format!("{name}, press Enter to see your hand. "))?
            else {
                return Ok(Break(Exit::Left));
            };
            let line = line.unwrap_or_default();
            if let Err(problem) = check_speaker(session, &line) {
                prompt.refuse(&problem)?;
                continue;
            }
            match parser(session)
                .speaker(&line)
                .map(|(seat, rest)| interject(prompt, session, seat, None, rest))
                .transpose()?
            {
                Some(Step::Exit(exit)) => return Ok(Break(exit)),
                Some(Step::Played(_)) => return Ok(Continue(None)),
                Some(Step::Stay) => {}
                None if line.trim().is_empty() => break,
                None if parser(session).parse_at_table(&line) == Ok(Request::Leave) => {
                    return Ok(Break(Exit::Left));
                }
                None => prompt.say("To speak now, start with your name and a colon.\n")?,
            }
        }
    }
    let actor = loop {
        match prompt.admit(session, turn)? {
            None => return Ok(Break(Exit::Left)),
            Some(Ok(actor)) => break actor,
            Some(Err(problem))
                if session.record().password(turn).is_set() && session.logged_in().is_none() =>
            {
                prompt.refuse(&problem)?
            }
            Some(Err(problem)) => return Err(problem.into()),
        }
    };
    if waits {
        prompt.console.wipe()?;
    } else if wipe {
        prompt.say("\n")?;
    }
    prompt.show(
        session,
        Some(turn),
        &session.record().story(Some(turn), Since::LastMove),
    )?;
    Ok(Continue(Some(actor)))
}
