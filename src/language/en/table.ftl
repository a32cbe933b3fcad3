table-new-game = Let's start a new game.
table-how-many = How many players (2-10)?
table-how-many-or-computers = How many players (2-10, or Enter to play { $count } computers)?
table-how-many-computers = How many of them are computer players (0-{ $most }, Enter for none)?
table-which-level = Should they be easy, normal or hard (Enter for normal)?
table-name-of = Name of player { $number }:
table-answers-ended = The answers ended before every player had a name, so no game was started.
table-answers-ended-hint = To start without questions
table-no-count = { $words } is not a number of players.
table-no-count-hint = Give a whole number from { $fewest } to { $most }, in digits.
table-no-bot-count = { $words } cannot be the number of computer players.
table-no-bot-count-hint = Give a whole number from 0 to { $most }: at least one player is a person.
table-no-level = There is no level { $words }.
table-no-level-hint = The levels are { $levels }.
table-bad-name = { $flaw ->
    [empty] { $name } cannot be a name: it is empty.
    [long] { $name } cannot be a name: it is longer than { $most } characters.
    [stray] { $name } cannot be a name: it holds { $stray }.
    [letterless] { $name } cannot be a name: it has no letter.
    [hyphen] { $name } cannot be a name: it starts with a hyphen.
   *[reserved] { $name } cannot be a name: the game uses that word.
}
table-bad-name-hint = A name has up to { $most } letters, digits, spaces and -_.' with at least one letter.
table-name-taken = The name { $name } is taken: { $player } is already playing.
table-name-taken-hint = Names must differ by more than case, spaces or punctuation.
table-player-count = A game takes 2 to 10 players, not { $count }.
table-player-count-hint = { $few ->
    [yes] Seat one more. In a new game, --bots 1 adds a computer player.
   *[no] Seat fewer.
}
table-uneven = Partners sit opposite, so they need 4, 6, 8 or 10 players, not { $count }.
table-uneven-hint = Seat an even number, from four up. Computer players count.
table-clash = { $one } and { $other } do not go together.
table-clash-hint = Change one of the two.
table-teams-places = Partners cannot play for places.
table-teams-places-hint = Leave out teams=on or finish=places.
table-hands-too-large = { $count } hands of { $size } are more than the { $most } cards that can be dealt.
table-hands-too-large-hint = Lower hand-size, or seat fewer players.
table-backed-up = The game that had this name is now in the backups.
table-welcome = Type a card, "d" to draw, or "?". Add "uno" to your next-to-last card.
table-welcome-more = "hand" and "top" say the cards again. "q" leaves, and the game is kept.
table-see-hand = { $player }, press Enter to see your hand.
table-hide-hand = Press Enter to hide your hand.
table-pass-keyboard = Pass the keyboard to { $player }.
table-next-round = Press Enter for the next round.
table-password = Password for { $player }:
table-confirm = { $question } [y/N]
table-really-resign = Really give up this game, { $player }?
table-goes-on = The game goes on.
table-stays = The game stays as it is.
table-swap-with-whom = Swap hands with whom?
table-ask-color = Which colour ({ $answers })?
table-ask-opponent = Swap hands with whom ({ $answers })?
table-ask-review = Review whose moves ({ $answers })?
table-nothing-played = Nothing was played.
table-none-of-those = { $words } is none of those.
table-none-of-those-hint = Name one, type another move, or say "no" to keep the card.
table-to-review = To see which moves cost most
table-type-review = { $own ->
    [yes] Type "review" to see which moves cost most.
   *[no] Type "review NAME" to see which moves cost most.
}
table-again = Again? (yes or no)
table-after-the-end = Type "again" for a rematch, "review" for your mistakes, or "q" to leave.
table-seat-closed = { $player }'s seat is no longer open to you. Press Enter.
table-go-on = The game is saved. To go on
table-connect-again = The game is saved. Connect again to go on.
table-computers-play = { $spinner } The computers play on: { $moves } moves
table-hand-hidden = That move waits until your hand is on the screen.
table-hand-hidden-hint = Press Enter to see it.
table-no-jump-in = You cannot jump in with that.
table-no-jump-in-hint = You need the very same card as the one on top, and no wild. If a 7 swaps hands, say with whom. Add "uno" only if you will have one card left.
table-own-screen = This screen is { $player }'s alone.
table-closes-for-all = One player cannot close everyone's table. To do so, leave the name out.
table-closes-for-all-hint = "{ $player }: away" lets the computer keep the seat, and "{ $player }: resign" gives it up.
table-round-was-over = That round was over, so no move was made.
table-round-was-over-hint = Here is the next.
table-whose-words = Whose words are those?
table-whose-words-hint = To speak now, start with your name and a colon.
table-logged-in = You are { $player } in this game, until
table-logged-out = { $player } is logged out.
table-not-logged-in = You were not logged in to this game.
table-turn-in = It is your turn in { $game }, { $player }.
table-your-turn = your turn
table-turn-of = { $player }'s turn
table-game-on = Move { $number }, { $turn }.
table-game-timed = Move { $number }, { $turn } until { $time }.
table-game-overdue = Move { $number }, { $turn }, and time is up.
table-game-over = { $count ->
    [0] Over, and nobody won.
   *[other] Over, and { $players } won.
}
table-game-forked = It has forked.
table-is-hosting = This table is hosting a game.
table-is-hosting-hint = Open the other one in another window.
table-host-again = The game is saved, and its codes stay good. To host it again
table-host-stopped = The host has stopped hosting.
table-host-stopped-hint = Connect again when the host is back.
table-sent-away = The host has ended this connection.
table-sent-away-hint = Ask the host for a new line.
table-no-seat = { $player } has no seat in this game.
table-no-seat-hint = Ask the host for one.
table-invitation = An invitation only opens the lobby.
table-invitation-hint = Use your seat's own line.
table-wish-taken = The name { $player } is taken.
table-wish-taken-hint = Type another. To get back to your own seat, use the line with its code.
table-full = The table is full.
table-full-hint = Ask the host.
table-replaced = The hosted game has been replaced by a new one.
table-replaced-hint = The host has to start hosting again, and send new lines.
table-not-waiting = { $player } is no longer waiting.
table-not-waiting-hint = They can ask again with the same line.
table-line-to-ask = To ask for a seat:
table-line-for = For { $player } alone:
table-line-to-watch = To watch:
table-fingerprint = The first time, ssh shows this fingerprint:
table-also-at = This machine is also at { $addresses }.
table-way-back = Only this line leads back to your hand, so keep it to yourself:
