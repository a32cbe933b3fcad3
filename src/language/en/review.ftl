review-try = Try this: { $action }.
review-keep-cards = Your cards are worth more later.
review-keep-card = The card is worth more later.
review-number-last = Only a number can be your last card.
review-cannot-pass-on = You cannot pass the cards on.
review-no-card = You have no card to play.
review-comes-soon = That colour is likely to come soon.
review-hold-color = { $count ->
    [one] You hold { $count } card of that colour.
   *[other] You hold { $count } cards of that colour.
}
review-looks-like-bluff = A hand that long seldom lacks a colour, so it looks like a bluff.
review-rid-of = You are rid of { $count } cards at once.
review-last-cards = { $count ->
    [one] It is your last card.
   *[other] They are your last cards.
}
review-debt-stays = The debt stays yours, but you may add to it again.
review-debt-back = It sends the debt back to { $player }.
review-debt-on = It passes the debt on to { $player }.
review-swap = { $count ->
    [one] You give { $count } card for { $player }'s { $theirs }.
   *[other] You give { $count } cards for { $player }'s { $theirs }.
}
review-rotate = { $count ->
    [one] You pass on { $count } card and get { $player }'s { $theirs }.
   *[other] You pass on { $count } cards and get { $player }'s { $theirs }.
}
review-holds-back = { $count ->
    [one] It holds back { $player }, who is down to { $count } card.
   *[other] It holds back { $player }, who is down to { $count } cards.
}
review-move-again = You get to move again.
review-only-card = It is the only card that you can play.
review-followers = { $count ->
    [one] You keep { $count } { $color } card to follow it.
   *[other] You keep { $count } { $color } cards to follow it.
}
review-saves-wild = It saves your wild for the end.
review-won-most = It won most often when the likely hands were played out.
review-title = { $rounds ->
    [yes] { $player }'s chance of winning each round, move by move
   *[no] { $player }'s chance of winning, move by move
}
review-left-out = { $count ->
    [one] This game is too long to review whole. Left out: { $player }'s first { $count } move.
   *[other] This game is too long to review whole. Left out: { $player }'s first { $count } moves.
}
review-no-mistake = No move was clearly a mistake, by what { $player } could see.
review-turning-point = The turning point: from { $from }% to { $to }%, after this move
review-mistakes = What cost most, by what { $player } could see
review-move = { $rounds ->
    [yes] Move { $number }, round { $round }: { $action }
   *[no] Move { $number }: { $action }
}
review-top-with-color = { $card } ({ $color })
review-sight = On { $top }, holding { $cards }
review-better = Better: { $action } (+{ $gain }% to win)
review-progress = Reviewing { $bar }
review-not-over = The game is not over, and a review comes after it.
review-not-over-hint = To see how it stands
review-game-before = For the game before it
review-finished = { $count ->
    [0] No game is finished yet.
    [one] { $count } finished game.
   *[other] { $count } finished games.
}
review-none-finished = No game is finished yet. To play
review-streaks = { $player }: streak { $streak }, best { $best }
review-won = won
review-against = vs { $level }
