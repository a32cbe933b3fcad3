log-dealt = The game has started. The first card is { $card }.
log-dealt-round = Round { $round } has started. The first card is { $card }.
log-played = { $player } played { $cards }.
log-played-wild = { $player } played { $card } and named { $color }.
log-deflected = { $player } played { $card } and deflected the cards.
log-jumped-in = { $player } jumped in!
log-chose = { $player } named { $color }.
log-drew = { $shown ->
    [yes] { $count ->
        [one] { $player } drew { $cards }.
       *[other] { $player } drew { $count } cards: { $cards }.
    }
   *[no] { $count ->
        [one] { $player } drew a card.
       *[other] { $player } drew { $count } cards.
    }
}
log-got = { $shown ->
    [yes] { $count ->
        [one] { $player } got { $cards }.
       *[other] { $player } got { $count } cards: { $cards }.
    }
   *[no] { $count ->
        [one] { $player } got a card.
       *[other] { $player } got { $count } cards.
    }
}
log-returned = { $shown ->
    [yes] { $count ->
        [one] { $player } gave back { $cards }.
       *[other] { $player } gave back { $count } cards: { $cards }.
    }
   *[no] { $count ->
        [0] { $player } gave back 0 cards.
        [one] { $player } gave back a card.
       *[other] { $player } gave back { $count } cards.
    }
}
log-turned-up = { $count ->
    [one] { $player } turned up { $cards }.
   *[other] { $player } turned up { $count } cards: { $cards }.
}
log-discarded = { $count ->
    [one] { $player } also put down { $cards }.
   *[other] { $player } also put down { $count } cards: { $cards }.
}
log-got-none = { $player } got no card, since both piles are spent.
log-flipped = { $side ->
    [light] The light side is up, with { $card } on top.
   *[dark] The dark side is up, with { $card } on top.
}
log-hands-shuffled = All hands were shuffled together, and dealt out again.
log-knocked-out = { $player } holds { $count } cards, and is out of the round.
log-owes-until = { $player } owes cards until that colour comes.
log-owes = { $count ->
    [one] { $player } owes a card.
   *[other] { $player } owes { $count } cards.
}
log-passed = { $player } kept the card.
log-skipped = { $player } lost a turn.
log-reversed = Play now runs { $direction }.
log-swapped = { $player } swapped hands with { $other }.
log-rotated = Every hand moved on one seat, { $direction }.
log-reshuffled = The discards were shuffled into a new draw pile.
log-called = { $player } called { $uno }
log-caught = { $player }'s claim is valid: { $other } did not call UNO.
log-challenged = { $bluff ->
    [yes] { $player }'s claim is valid: { $other }'s { $card } was a bluff.
   *[no] { $player }'s claim is wrong: { $other }'s { $card } was no bluff.
}
log-timed-out = { $player } ran out of time.
log-resigned = { $player } resigned.
log-won-round = { $team ->
    [yes] { $player } won the round and scored { $points } for the team.
   *[no] { $player } won the round and scored { $points }.
}
log-out-first = { $player } went out first and scored { $points }.
log-out = { $team ->
    [yes] { $player } went out and scored { $points } for the team.
   *[no] { $player } went out and scored { $points }.
}
log-placed = { $player } came { $place }.
log-won = { $count ->
    [one] { $players } wins the game!
   *[other] { $players } win the game!
}
log-no-winner = Only computer players are left, so the game ends without a winner.
log-undid = { $player } took a move back.
log-away = { $player } stepped away, and the computer keeps the seat.
log-joined = { $player } joined the game.
log-back = { $player } is back.
log-said = { $player } says: "{ $words }"
log-shouted = { $player } shouts: "{ $words }"
log-gesture = { $verb ->
    [smiles] { $player } smiles.
   *[frowns] { $player } frowns.
}
log-gesture-at = { $verb ->
    [smiles] { $player } smiles at { $other }.
   *[frowns] { $player } frowns at { $other }.
}
log-uses = { $verb ->
    [eats] { $player } eats { $thing }.
    [drinks] { $player } drinks { $thing }.
    [smashes] { $player } smashes { $thing }.
   *[wields] { $player } wields { $thing }.
}
log-gives = { $player } gives { $thing } to { $other }.
log-sleeps = { $player } falls asleep.
log-emoted = { $player } { $words }.
log-password-set = { $player }'s seat got a new password.
log-password-reset = { $player }'s password was reset: someone removed it without knowing it.
log-refereed = A referee now keeps this game. Its host can reach every seat, password or not.
log-taken-back = (taken back)
log-more = ({ $count } more in the log)
log-scores = Scores after round { $round }
log-not-counted = (not counted)
log-left-in-hand = Left in hand
log-weekday = { $weekday ->
    [Mon] Monday
    [Tue] Tuesday
    [Wed] Wednesday
    [Thu] Thursday
    [Fri] Friday
    [Sat] Saturday
   *[Sun] Sunday
}
log-month = { $month ->
    [1] January
    [2] February
    [3] March
    [4] April
    [5] May
    [6] June
    [7] July
    [8] August
    [9] September
    [10] October
    [11] November
   *[12] December
}
log-date = { $weekday }, { $day } { $month } { $year }
log-moment = { $weekday } { $day } { $month } at { $clock } { $zone }
log-short-date = { $month ->
    [1] { $day } Jan { $clock }
    [2] { $day } Feb { $clock }
    [3] { $day } Mar { $clock }
    [4] { $day } Apr { $clock }
    [5] { $day } May { $clock }
    [6] { $day } Jun { $clock }
    [7] { $day } Jul { $clock }
    [8] { $day } Aug { $clock }
    [9] { $day } Sep { $clock }
    [10] { $day } Oct { $clock }
    [11] { $day } Nov { $clock }
   *[12] { $day } Dec { $clock }
}
