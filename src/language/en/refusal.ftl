refusal-ask-host = Ask the host of this game.
refusal-public = { $player } cannot make that play.
refusal-public-hint = It takes a card that you hold and that fits, an opponent if a 7 swaps hands, and "uno" only if it leaves one card.
refusal-no-seat = This game has no such seat.
refusal-no-seat-hint = Name a player.
refusal-no-swap = A 7 swaps no hands in this game.
refusal-no-multiples = In this game only one card is played at a time.
refusal-no-multiples-hint = Name one. A game that starts with the rule multiples=on allows several.
refusal-game-over = The game is over.
refusal-thanks = Thank you for playing.
refusal-out = { $player } is out of this round.
refusal-out-hint = The others play on, and you can watch.
refusal-resigned = { $player } has resigned.
refusal-resigned-hint = You can still watch
refusal-gone-out = { $player } has gone out of this round.
refusal-turn = It is { $other }'s turn, not { $player }'s.
refusal-jump-in-single = Only a single card can jump in.
refusal-jump-in = To jump in, you need the very same card as the one on top. Wilds do not count, and you must wait while someone is drawing.
refusal-wait = Wait until { $player } has moved.
refusal-look-first = Look at your hand first.
refusal-target = { $partner ->
    [yes] A { $card } swaps hands with an opponent, never with your partner.
   *[no] A { $card } swaps hands with an opponent who is still playing.
}
refusal-target-hint = Name { $players }, as in
refusal-draw-before-color = You cannot draw: the colour is still to be named.
refusal-draw-twice = You cannot draw: you have drawn already.
refusal-draw-must-play = You cannot draw: in this game, a card that can be played must be.
refusal-pass-must-play = You cannot pass: in this game, a card that can be played must be.
refusal-pass = You can pass only to keep a playable card that you just drew.
refusal-choose = No colour is waiting to be named.
refusal-choose-hint = A wild's colour is named with the card, as in "wild blue".
refusal-other-side = { $side ->
    [light] The light side is up, where a colour is { $colors }.
   *[dark] The dark side is up, where a colour is { $colors }.
}
refusal-not-held = { $further ->
    [yes] { $player } holds no further { $card }.
   *[no] { $player } holds no { $card }.
}
refusal-not-that-card = { $player } does not hold that card.
refusal-play-before-color = { $card } must wait: the colour is still to be named.
refusal-last-card = In this game only a number can be your last card, and { $card } is none.
refusal-drawn-alone = After a draw, only the card that you drew may be played, and by itself.
refusal-not-drawn = { $card } is not the card that you drew, and no other may follow a draw.
refusal-strict = In this game you may not play { $card } while you hold a { $color } card.
refusal-no-answer = { $card } does not pass on the { $count } cards owed: only { $answers } does.
refusal-nothing-answers = No card answers a { $top }.
refusal-cards-owed = No card can be played while { $count } cards are owed.
refusal-first-of-several = The first of several cards must be playable by itself, and { $card } is not.
refusal-named-color = { $card } is not { $color }, the colour named with the { $top }.
refusal-no-match = { $card } does not go on { $top }: it is not { $color }, and it is no { $face }.
refusal-call = { $reason ->
    [out] You cannot call UNO now: { $player } has gone out of this round.
    [last] You cannot call UNO now: this is your last card, and the call goes with the one before.
    [safe] You cannot call UNO now: { $player } is safe already.
    [turn] You cannot call UNO now: with two cards, you can call only on your own turn.
   *[unplayable] You cannot call UNO now: neither of your two cards can be played now.
}
refusal-call-leaves = { $count ->
    [one] You cannot call UNO now: this play leaves { $count } card, not one.
   *[other] You cannot call UNO now: this play leaves { $count } cards, not one.
}
refusal-call-holds = { $count ->
    [one] You cannot call UNO now: { $player } holds { $count } card, not two.
   *[other] You cannot call UNO now: { $player } holds { $count } cards, not two.
}
refusal-call-hint = Call UNO with the play that leaves you one card.
refusal-call-leave-out = Nothing was played. Leave the call out
refusal-claim = { $reason ->
    [out] There is nothing to claim: a player who has gone out makes no claims.
    [latecomer] There is nothing to claim: that was before you joined, or you have played or drawn since.
    [late] There is nothing to claim: your chance ended when you last played or drew.
    [partners] There is nothing to claim: partners cannot claim against each other.
    [all-called] There is nothing to claim: no opponent can be caught without a UNO call.
    [deck] There is nothing to claim: this deck has no card that can be a bluff.
    [no-bluffs] There is nothing to claim: in this game a { $card } is never a bluff.
    [own] There is nothing to claim: you played that { $card } yourself.
    [deflected] There is nothing to claim: a { $card } cannot be claimed once it has been deflected.
    [victim] There is nothing to claim: in this game only its victim may claim a { $card }.
   *[none] There is nothing to claim: no { $card } is open to a claim.
}
refusal-claim-hint = It cost nothing.
refusal-undo = { $reason ->
    [no-move] Nothing can be taken back: { $player } has made no move in this round.
    [away] Nothing can be taken back: the computer is playing for { $player }.
    [no-play] Nothing can be taken back: among people, only a card that was played can be.
    [timed-out] Nothing can be taken back: a turn has run out of time since.
    [moved] Nothing can be taken back: { $player } has moved since.
    [came-or-went] Nothing can be taken back: { $player } has come or gone since.
    [went-out] Nothing can be taken back: { $player } has gone out.
    [showed] Nothing can be taken back: { $player } has shown or mixed cards.
    [got-cards] Nothing can be taken back: { $player } has got new cards since.
   *[played-drawn] Nothing can be taken back: { $player } has drawn a card and played it since.
}
refusal-undo-limit = Nothing can be taken back: the limit is 10,000 take-backs in a game.
refusal-undo-hint = The game goes on as it is.
refusal-last-person = { $player } is the last person at the table, and one must stay.
refusal-last-person-hint = The game is saved, and waits for as long as you like.
refusal-away-hint = Only a person who is playing can step away or come back. A rematch seats everyone again.
refusal-away-already = { $player } was away already.
refusal-not-away = { $player } was not away.
refusal-join = { $cause ->
    [full] { $player } cannot join: all ten seats are taken.
    [partners] { $player } cannot join: in a game of partners everyone needs one.
   *[cards] { $player } cannot join: there are too few cards for another hand.
}
refusal-join-hint = There can be a seat in a new game.
refusal-join-next = Deal the next one, and join that
refusal-join-yet = { $player } cannot join yet: a take-back has shown the top of the draw pile.
refusal-join-yet-hint = { $count ->
    [one] Play on until { $count } card has been drawn, or until the next deal.
   *[other] Play on until { $count } cards have been drawn, or until the next deal.
}
refusal-join-resigned = { $player } has resigned from this game.
refusal-join-resigned-hint = Join under another name, or wait for the rematch, which seats everyone again.
refusal-host-seats = Only the host can seat someone.
refusal-no-limit = This game has no turn limit.
refusal-no-limit-hint = It is a rule that a game starts with, such as turn-limit=1d.
refusal-computer-turn = It is a computer player's turn, and those never run out.
refusal-computer-turn-hint = Try again once a person is to move.
refusal-not-overdue = { $player }'s turn is not overdue.
refusal-not-overdue-hint = Try again in { $time }.
refusal-unfinished = The game "{ $game }" is not finished.
refusal-unfinished-hint = Play it to its end. In a shell, --force moves it to the backups as it is.
refusal-dealt-meanwhile = The next game has been dealt meanwhile.
refusal-look = Look at it
refusal-moved-on = The game moved on, so nothing was done.
refusal-moved-on-hint = Look again.
refusal-shows-hand = That would show a hand.
refusal-shows-hand-hint = Ask on your own turn.
refusal-password = That is not { $player }'s password.
refusal-password-hint = Try again.
refusal-password-reset = A forgotten one is removed, for all to see, by
refusal-has-password = { $player }'s seat has a password.
refusal-log-in = Log in first
refusal-logged-in = You are logged in as { $player }, not as { $other }.
refusal-logged-in-hint = Leave the name out, or change seats
refusal-computer = { $player } is a computer player, and plays its own hand.
refusal-computer-hint = Name a person.
refusal-see-public = To see what everyone sees
refusal-host-trouble = The host cannot read or save this game just now.
refusal-host-trouble-hint = Try again later, or tell the host's owner.
refusal-one-seat = A guest has one seat of one game.
refusal-one-seat-hint = Ask the host's owner for another.
refusal-watching = This table is only for watching.
refusal-watching-hint = To play, open a seat of your own.
refusal-leave = There is nothing to leave here.
refusal-leave-hint = Type "away", and the computer keeps your seat.
