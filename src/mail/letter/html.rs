//! The HTML part, in which each move is a link.
//!
//! Styles are inline, since some clients drop a style sheet. The page sets no colour for its ground
//! or its text, so it follows the reader's light or dark theme.

use std::collections::HashSet;

use maud::{DOCTYPE, Markup, Render, html};

use super::contents::{Contents, Occasion, Section};
use super::link::ReturnAddress;
use super::{OPENING, cards};
use crate::cards::{Card, Color};
use crate::game::{Action, Play};
use crate::language::{Joint, Language, Text, text};
use crate::render::{self, OpenMoves};

/// With more buttons for several cards than this, a mail client may clip the letter.
const MOST_COMBINATIONS: usize = 40;

const PAGE: &str = "max-width:480px;margin:0 auto;padding:8px 4px;overflow-wrap:anywhere;\
                    font:16px/1.4 -apple-system,'Segoe UI',Roboto,Helvetica,Arial,sans-serif";
const TITLE: &str = "margin:20px 0 6px;font-size:13px;font-weight:700;opacity:.7";
const FELT: &str = "width:100%;padding:10px;border-radius:14px;background:#12372a;color:#fff";
const SMALL_PRINT: &str = "margin-top:20px;font-size:12px;opacity:.7";

pub fn write(contents: &Contents<'_>, back: &ReturnAddress<'_>, reference: &str) -> String {
    HtmlLetter {
        contents,
        back,
        language: contents.language,
        moves: OpenMoves::of(contents.scene.view),
    }
    .whole(reference)
    .into_string()
}

fn line(content: impl Render) -> Markup {
    html! { div style="margin:4px 0" { (cards::STAR) (content) } }
}

fn heading(text: &str) -> Markup {
    html! { h2 style=(TITLE) { (text) } }
}

fn section(section: &Section) -> Markup {
    html! {
        @if !section.lines.is_empty() { (heading(&section.title)) }
        @for text in &section.lines { (line(text)) }
    }
}

struct HtmlLetter<'a> {
    contents: &'a Contents<'a>,
    back: &'a ReturnAddress<'a>,
    language: Language,
    moves: OpenMoves<'a>,
}

impl HtmlLetter<'_> {
    fn whole(&self, reference: &str) -> Markup {
        let contents = self.contents;
        html! {
            (DOCTYPE)
            html lang=(self.language.code()) {
                head {
                    meta charset="utf-8";
                    meta name="viewport" content="width=device-width,initial-scale=1";
                    meta name="color-scheme" content="light dark";
                }
                body { div style=(PAGE) {
                    h1 style="margin:0;font-size:22px" {
                        span style="font-size:14px;opacity:.7" { (OPENING) }
                        " " (contents.headline())
                    }
                    @if contents.occasion == Occasion::Farewell {
                        (section(&contents.remarks()))
                        (section(&contents.farewell()))
                        (line(self.button(text!("mail-come-back"), "back")))
                    } @else {
                        (self.game())
                    }
                    div style=(SMALL_PRINT) {
                        @for text in &contents.footer().lines { (line(text)) }
                        div { "Ref: " (reference) }
                    }
                } }
            }
        }
    }

    fn game(&self) -> Markup {
        let contents = self.contents;
        html! {
            (self.languages())
            @if let Some(deadline) = contents.deadline() { (line(deadline)) }
            (section(&contents.remarks()))
            @if let Some((action, words)) = &contents.offer { (line(self.button(text!("mail-yes", action), words))) }
            (section(&contents.welcome()))
            (section(&contents.news()))
            (self.hands_left())
            (self.table())
            @let backs = contents.backs();
            @if !backs.is_empty() { (self.title(text!("mail-backs"))) }
            @for (owner, backs) in backs { (line(html! { (owner) ": " @for card in backs { (cards::brief_chip(card, self.language)) } })) }
            @if contents.is_over() {
                (section(&contents.advice()))
                (line(self.button(text!("screen-play-again"), "again")))
            } @else if !contents.scene.view.has_left(contents.seat) {
                @if !contents.scene.view.hand().is_empty() { (self.hand()) }
                (self.buttons())
                (self.standing_links())
            }

        }
    }

    fn title(&self, text: Text) -> Markup {
        heading(&self.contents.say(text))
    }

    /// They come first, for a reader who can make nothing of the rest.
    fn languages(&self) -> Markup {
        let link =
            |other: Language| self.link(&other.own_name(), &format!("language {}", other.code()));
        let links: Vec<_> = self.contents.other_languages().map(link).collect();
        html! { @if !links.is_empty() { (line(html! { @for link in &links { (link) } })) } }
    }

    fn hands_left(&self) -> Markup {
        let hands = self.contents.hands_left();
        html! {
            @if !hands.is_empty() { (self.title(text!("log-left-in-hand"))) }
            @for (label, hand) in &hands {
                (line(html! { (label) ": " @for card in hand.iter() { (cards::chip(card, self.language)) } }))
            }
        }
    }

    fn table(&self) -> Markup {
        let contents = self.contents;
        let view = &contents.scene.view;
        html! {
            (self.title(contents.table_title()))
            table role="presentation" style=(FELT) { tr {
                td width="70" { (cards::rows(&[cards::card(view.top(), view.hue(), self.language)])) }
                td {
                    @for seat in view.seats() {
                        @if view.turn() == Some(seat) {
                            (line(html! { b { "▸ " (contents.player(seat)) } }))
                        } @else {
                            (line(contents.player(seat)))
                        }
                    }
                    div style="font-size:13px;opacity:.8" {
                        (line(contents.top_card()))
                        @if let Some(direction) = contents.direction() { (line(direction)) }
                    }
                }
            } }
        }
    }

    fn hand(&self) -> Markup {
        let view = &self.contents.scene.view;
        let hand = render::hand_rows(&self.contents.scene).concat();
        html! {
            (self.title(text!("screen-your-hand")))
            @if view.turn() == view.viewer() {
                (line(self.contents.say(text!("mail-tap"))))
            }
            (cards::rows(&hand.into_iter().map(|card| self.held(card)).collect::<Vec<_>>()))
        }
    }

    /// A card that fits is a link. If it needs a colour or an opponent, the referee then asks for that.
    fn held(&self, card: Card) -> Markup {
        match self.ways_to_play(card)[..] {
            [play] => cards::linked_card(card, &self.play_link(play), self.language),
            [] if self.moves.is_choosing() => cards::muted_card(card, self.language),
            [] => cards::card(card, card.hue(), self.language),
            [..] => cards::linked_card(
                card,
                &self.back.link(&format!("play {card}")),
                self.language,
            ),
        }
    }

    fn ways_to_play(&self, card: Card) -> Vec<Play> {
        self.moves.ways_to_finish(Play::new(card, Color::Red))
    }

    fn buttons(&self) -> Markup {
        let scene = &self.contents.scene;
        let mut others: Vec<_> = self
            .moves
            .others
            .iter()
            .filter_map(|&action| self.action_button(action))
            .collect();
        if scene.roster.is_away(self.contents.seat) {
            others.push(self.button(text!("mail-come-back"), "back"));
        }
        html! {
            (section(&self.contents.advice()))
            @for card in self.moves.cards.distinct().iter() { (self.choices(card)) }
            (self.combinations())
            @if !others.is_empty() {
                (line(html! { @for button in &others { (button) } }))
            }
        }
    }

    /// A button for each way to play a card, if there are several.
    fn choices(&self, card: Card) -> Markup {
        let plays = self.ways_to_play(card);
        let button = |play: Play| {
            let label = match play.swap().map(|other| self.contents.scene.name(other)) {
                Some(player) if card.is_wild() => text!("mail-and-swap", play = play.hue(), player),
                Some(player) => player.into(),
                None => play.hue().into(),
            };
            self.play_button(label, play)
        };
        let question = self.contents.say(if card.is_wild() {
            text!("mail-pick-color")
        } else {
            text!("mail-pick-opponent")
        });
        html! {
            @if plays.len() > 1 {
                (line(html! { (cards::chip(card, self.language)) (question) }))
                (line(html! { @for &play in &plays { (button(play)) } }))
            }
        }
    }

    /// A button for each play of several cards.
    fn combinations(&self) -> Markup {
        let scene = &self.contents.scene;
        let mut plays: Vec<_> = scene
            .view
            .plays()
            .filter(|play| play.card_count() > 1)
            .collect();
        if plays.len() > MOST_COMBINATIONS {
            // Plays that differ only in their first card come to the same thing.
            let mut outcomes = HashSet::new();
            plays.retain(|play| outcomes.insert((play.card(), play.swap())));
        }
        let button = |play: Play| {
            let mut label = Text::list(Joint::And, play.cards());
            if let Some(other) = play.swap() {
                label = text!("mail-and-swap", play = label, player = scene.name(other));
            }
            self.play_button(label, play)
        };
        html! {
            @if !plays.is_empty() {
                (line(self.contents.say(text!("mail-several"))))
                (line(html! { @for &play in &plays { (button(play)) } }))
            }
        }
    }

    /// `None` for a move that has its link elsewhere.
    fn action_button(&self, action: Action) -> Option<Markup> {
        let scene = &self.contents.scene;
        let owed = scene.view.owed();
        let link = self.back.link(&scene.spelling().spell(action));
        let label = match action {
            Action::Choose(color) => {
                let hue = scene.view.hue_of(color);
                return Some(cards::button(&self.contents.say(hue), Some(hue), &link));
            }
            Action::Draw if let Some(color) = scene.view.owed_until() => {
                text!("mail-draw-until", color = scene.view.hue_of(color))
            }
            Action::Draw => text!("mail-draw", count = owed.max(1)),
            Action::Pass => text!("mail-keep"),
            Action::ClaimDrawFour => text!("mail-claim"),
            Action::Play(_) | Action::CallUno | Action::ClaimUno | Action::Resign => return None,
        };
        Some(cards::button(&self.contents.say(label), None, &link))
    }

    /// These are there whether or not they would be accepted, so they give no missed call away.
    fn standing_links(&self) -> Markup {
        let spelling = self.contents.scene.spelling();
        let links = [
            (text!("mail-call"), spelling.spell(Action::CallUno)),
            (text!("mail-catch"), spelling.spell(Action::ClaimUno)),
            (text!("screen-help"), "help".to_owned()),
        ];
        line(
            html! { @for (label, words) in &links { (self.link(&self.contents.say(label), words)) } },
        )
    }

    fn link(&self, label: &str, words: &str) -> Markup {
        html! {
            a href=(self.back.link(words)) style="display:inline-block;padding:11px 14px 11px 0;color:inherit" { (label) }
            " "
        }
    }

    fn play_button(&self, label: Text, play: Play) -> Markup {
        cards::button(
            &self.contents.say(label),
            Some(play.hue()),
            &self.play_link(play),
        )
    }

    fn play_link(&self, play: Play) -> String {
        let scene = &self.contents.scene;
        let action = render::with_call(scene, play);
        self.back.link(&scene.spelling().spell(action))
    }

    fn button(&self, label: Text, words: &str) -> Markup {
        cards::button(&self.contents.say(label), None, &self.back.link(words))
    }
}
