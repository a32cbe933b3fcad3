advice-turn = It is { $player }'s turn.
advice-starred = Cards with * can be played.
advice-play = { $draw ->
    [yes] You can play { $cards }, or draw.
   *[no] You can play { $cards }.
}
advice-draw = You have no card to play, so draw.
advice-stuck = Only a number can be your last card, so draw.
advice-drawn = { $pass ->
    [yes] You can play the { $cards } that you drew, or pass.
   *[no] You can play the { $cards } that you drew.
}
advice-placed = You came { $place }, and the others play on.
advice-jump-in = You can jump in with { $cards }.
advice-knocked-out = You are out of this round.
advice-roulette = Name a colour, and draw until it comes: choose { $colors }.
advice-name-color = Name the colour first: choose { $colors }.
advice-owe-until = { $claim ->
    [yes] You owe cards until a { $color } one comes: draw them, or claim a bluff.
   *[no] You owe cards until a { $color } one comes: draw them.
}
advice-owe-one = You owe a card: draw it.
advice-owe-one-or-pass = You owe a card: pass it on with { $cards }, or draw it.
advice-owe = { $claim ->
    [yes] You owe { $count } cards: draw them, or claim a bluff.
   *[no] You owe { $count } cards: draw them.
}
advice-owe-or-pass = { $claim ->
    [yes] You owe { $count } cards: pass them on with { $cards }, or draw them, or claim a bluff.
   *[no] You owe { $count } cards: pass them on with { $cards }, or draw them.
}
advice-owe-or-add = { $claim ->
    [yes] You owe { $count } cards: add { $cards }, or draw them, or claim a bluff.
   *[no] You owe { $count } cards: add { $cards }, or draw them.
}
# Any card of this kind.
advice-any = a { $card }
advice-bluff = A { $card } would be a bluff.
advice-claimable = { $player }'s { $card } can still be claimed.
advice-type = Type a move, such as { $moves }.
advice-result = { $count ->
    [0] The game is over, and nobody won.
   *[other] The game is over, and { $players } won.
}
advice-play-again = To play again
advice-full-screen = Or play on a full screen
advice-forked = The game has forked, and waits until that is settled.
