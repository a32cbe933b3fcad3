screen-too-small = The table needs a window of 45x20. Enlarge it, or use: { $command }
screen-title = { $turn ->
    [yes] Your turn! UNO: { $game }
   *[no] UNO: { $game }
}
screen-direction = { $direction ->
    [clockwise] clockwise →
   *[counterclockwise] ← counterclockwise
}
screen-partner = partner { $player }
screen-series = game { $game }
screen-role = { $role ->
    [away] away
    [you] you
    [partner] partner
   *[computer] computer
}
# At most 4 cells.
screen-role-brief = { $role ->
    [away] away
    [you] you
    [partner] ally
   *[computer] cpu
}
screen-points = { $count } pts
# These stand beside a name, in at most 7 cells.
screen-skipped = skipped
screen-left = left
screen-out = out
screen-placed = out { $place }
screen-offline = offline
screen-team = T{ $team }
screen-to-draw = to draw
screen-debt = take { $count }
screen-many-cards = { $count } cards; "hand" lists them all
screen-key = { $does ->
    [call] UNO
    [catch] catch
    [hint] hint
    [undo] undo
    [help] help
   *[menu] menu
}
screen-arrows = ←→ choose, Enter play
screen-page-keys = { $scrolls ->
    [yes] ↑↓ scroll · Esc closes
   *[no] Esc closes
}
screen-more = more ↓
screen-your-turn = Your turn.
screen-which-color = Which colour?
screen-roulette = Roulette! You draw until which colour?
screen-owe = You owe { $count }.
screen-owe-until = You owe cards until { $color } comes.
screen-play-or-keep = Play it, or keep it?
screen-bluff = This { $card } would be a bluff.
screen-enter-plays = Enter plays { $card }.
screen-enter-deflects = Enter deflects it with { $card }.
screen-number-last = You can only go out on a number.
screen-no-card-fits = No card fits.
screen-jump-in = You can jump in! Enter plays { $card }.
screen-add-another = Add another on top?
screen-waiting-for = Waiting for { $player }.
screen-review-whose = Review whose moves?
screen-any-key = Any key skips ahead.
screen-turn-over = Your turn is over.
screen-round-over = Round { $round } is over.
screen-again = Again?
screen-lay = { $count ->
    [one] Play { $count } card
   *[other] Play { $count } cards
}
screen-take = Take { $count }
screen-draw = Draw
screen-keep = Keep
screen-challenge = Challenge the { $card }
screen-challenge-by = { $player }: challenge { $card }
screen-resign = Resign
screen-cancel = Cancel
screen-show-hand = Show my hand
screen-hide-hand = Hide my hand
screen-next-round = Next round
screen-play-again = Play again
screen-review = Review
screen-leave = Leave
# Its letters are spaced out, in at most 22 cells.
screen-shout = { $moment ->
    [call] UNO!
    [catch] CAUGHT!
    [swap] SWAP!
    [shuffle] SHUFFLE!
    [flip] FLIP!
    [out] OUT!
   *[win] WINNER!
}
screen-moment-caught = { $player } did not call UNO.
screen-moment-rotated = Every hand moves on.
screen-moment-shuffled = All hands are dealt again.
screen-moment-flipped = { $side ->
    [light] The light side is up.
   *[dark] The dark side is up.
}
screen-moment-out = { $player } holds too many cards.
screen-moment-won = { $player } wins!
screen-wins-round = { $count ->
    [one] { $players } wins the round!
   *[other] { $players } win the round!
}
screen-wins-game = { $count ->
    [one] { $players } wins the game.
   *[other] { $players } win the game.
}
screen-wins-game-proudly = { $count ->
    [one] ★ { $players } wins the game! ★
   *[other] ★ { $players } win the game! ★
}
# Each letter takes 3 cells.
screen-you-win = YOU WIN!
screen-you-lose = Better luck next time.
screen-last-card = The last card:
screen-partner-hand = partner:
screen-in-all = points in all
# Two columns of 5 cells.
screen-columns = round total
screen-column-series = series
screen-wins = { $count ->
    [one] { $count } win
   *[other] { $count } wins
}
screen-scores = Scores: { $scores }
screen-more-cards = { $count } more
screen-menu = Menu
screen-menu-keys = ↑↓ choose · Enter · Esc goes back
screen-by-menu = { $purpose }: press Esc, then { $entry }.
screen-resume = Resume
screen-new-game = New game
screen-new-game-about = An unfinished game stays among the saved games.
screen-saved-games = Saved games
screen-statistics = Statistics
screen-rules = Rules
screen-how-to-play = How to play
screen-language = Language: { $language }
screen-flourishes = { $on ->
    [yes] Big moments: on
   *[no] Big moments: off
}
screen-flourishes-about = A short pause for a call, a catch, a swap or a win.
screen-hand-over = { $on ->
    [yes] Hide hands between turns: on
   *[no] Hide hands between turns: off
}
screen-hand-over-about = For several people at one keyboard. A seat with a password always asks for it.
screen-quit = Quit
screen-quit-about = The game is saved.
screen-host-this = Host this game
screen-host-new = Host a new game
screen-host-about = Friends on your network join with one ssh line, and install nothing.
screen-guests = Guests
screen-guests-about = Let someone in, keep a seat for someone who dropped, or see the lines.
screen-own-line = Your line
screen-own-line-about = The line that leads back to your hand.
screen-your-seat = Your seat
screen-lines = Lines to send
screen-lines-about = Each seat's line, the invitation, and the line for spectators.
screen-host-watches = You are watching. To play a seat here, start with: { $command }
screen-asks-to-join = { $player } asks to join
screen-knocks = { $player } asks to join. Press Esc, then Guests.
screen-dropped = { $player } is offline. For a computer to keep the seat, press Esc, then Guests.
screen-let-in = Let { $player } in
screen-let-in-about = They are dealt a hand at once.
screen-turn-away = Turn { $player } away
screen-is-offline = { $player } is offline
screen-keep-seat = Let a computer play for { $player }
screen-keep-seat-about = They get the seat back when they connect again.
screen-new-code = Give { $player } a new code
screen-new-code-about = The old code stops working, and whoever uses it is sent away.
screen-help = Help
screen-log = Log
screen-your-hand = Your hand
screen-your-moves = Your moves
screen-table = The table
screen-send-line = Send your friends this line:
screen-also-at = Also at { $addresses }
screen-knock-keys = Ctrl-C leaves
screen-your-name = What is your name?
screen-waiting-for-host = { $dealt ->
    [yes] Waiting for the host to let you in.
   *[no] Waiting for the host to deal.
}
screen-company = Here: { $players }.
screen-form-keys = ↑↓ ←→ change · Enter deals · ? how to play
screen-deal = Deal
# The labels of the form have at most 12 cells.
screen-you = You
screen-people = People
screen-computers = Computers
screen-level = Level
screen-deck = Deck
screen-play-to = Play to
screen-house-rules = House rules
screen-target = { $points ->
    [0] one round
   *[other] { $points } points
}
screen-changes = { $count ->
    [one] { $count } change …
   *[other] { $count } changes …
}
screen-type-names = { $hosting ->
    [yes] Only watch, or type a name
   *[no] { $player }, or type names
}
screen-computer-players = { $count ->
    [one] { $count } computer player
   *[other] { $count } computer players
}
screen-family = For a family, type names with commas.
screen-waiting-for-guests = Waiting for guests.
screen-guests-field = ←→ chooses a guest, and Delete removes them.
screen-preset-about = { $preset ->
    [simple] One round, and one input a turn.
    [classic] Rules from the box, to 500 points.
    [party] House rules, with stacking and jumping in.
    [flip] Cards with two sides, to 500 points.
   *[no-mercy] Up to +10, and 25 cards put you out.
}
screen-deck-about = { $deck ->
    [standard] The 108 cards.
    [swap-hands] 112 cards, with a wild that swaps hands.
    [shuffle-hands] 112 cards, with a wild that mixes all hands.
    [flip] Cards with a light and a dark side.
   *[no-mercy] 168 cards, up to a +10.
}
screen-target-about = Rounds are dealt until someone has this many points.
screen-house-rules-about = Enter lists them all: stacking, partners, jumping in and more.
screen-house-keys = ↑↓ choose · ←→ change · Enter is done
screen-clashes = ✗ clashes
