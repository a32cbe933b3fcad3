board-game = Game { $game }
board-move = move { $number }
board-round = round { $round }
board-target = to { $points }
board-deal = { $deal ->
    [shuffled] shuffled deal
    [seeded] seeded deal
   *[arranged] arranged deal
}
board-refereed = refereed
board-time-is-up = time is up
board-time-left = { $time } left
board-games-won = Games won
board-places = Places
board-points = Points
board-teams = Teams
board-top-card = Top card
board-cards-held = Cards held
board-direction = Direction
board-pile-back = Draw pile's back
board-backs = { $player }'s backs
board-hand = { $player }'s hand
# These two follow the name of the top card.
board-color-open = with its colour still to be named
board-color = and the colour is { $color }
board-to-draw = ({ $count } to draw)
board-resigned = resigned
board-knocked-out = knocked out
board-place = { $place } place
board-out = out ({ $place })
board-partner = { $player }'s partner
board-computer = computer ({ $level })
board-away = away
board-winner = winner
board-owes = owes { $count }
board-bluff = { $card } (a bluff)
board-hold-none = You hold no cards.
board-hold = You hold { $cards }.
board-top = The top card is { $card }.
