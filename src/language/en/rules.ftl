rules-preset = The { $preset } rules
rules-preset-changed = The { $preset } rules, with { $changes }
rules-turn = On your turn, play a card that matches the top card's colour, number or symbol, or a wild with a colour of your choice. Or draw.
rules-symbols = { $deck ->
    [standard] A Skip costs the next player a turn. A Reverse turns the direction round, or acts as a Skip between two players. A Draw 2 or a Wild Draw 4 costs the next player that many cards and the turn.
   *[other] A Skip costs the next player a turn. A Reverse turns the direction round, or acts as a Skip between two players. A card with Draw and a number costs the next player that many cards and the turn.
}
rules-hand-size = { $count ->
    [one] Each player starts with { $count } card.
   *[other] Each player starts with { $count } cards.
}
rules-target = { $points ->
    [0] The first player out of cards wins the game.
   *[other] The first player out of cards wins the round and scores the other hands. The first to { $points } points wins the game.
}
rules-first-card = { $value ->
    [number] Play starts on a number card.
   *[apply] The first card counts against the starting player.
}
rules-after-draw = { $value ->
    [end] Drawing ends your turn.
   *[play] If you draw a playable card, you may play that card at once.
}
rules-draw-until-playable = A draw goes on until a playable card comes.
rules-must-play = { $value ->
    [on] You may not draw or pass while you hold a playable card.
   *[off] You may draw even if you could play.
}
rules-uno-window = { $value ->
    [own-turn] Call UNO as you play down to one card. If you forget, each opponent may claim it until their own next play or draw, unless you call first.
   *[next-turn] Call UNO as you play down to one card. If you forget, any opponent may claim it until the next play or draw, unless you call first.
}
rules-uno-penalty = { $count ->
    [one] Being caught without the call costs { $count } card.
   *[other] Being caught without the call costs { $count } cards.
}
rules-draw-four-strict = { $deck ->
    [standard] You may not play a Wild Draw 4 while you hold the colour in force.
   *[other] You may not play a Wild Draw 2 or a Wild Draw Color while you hold the colour in force.
}
rules-draw-four-free = { $deck ->
    [standard] You may play a Wild Draw 4 at any time, and nobody can claim a bluff.
   *[other] You may play any wild at any time, and nobody can claim a bluff.
}
rules-draw-four-offered = { $deck ->
    [standard] The victim of a Wild Draw 4 takes the cards owed, or claims that its player held the colour in force. After a bluff that player gets them instead; after a wrong claim the victim gets two more.
   *[other] The victim of a Wild Draw 2 or a Wild Draw Color takes the cards owed, or claims that its player held the colour in force. After a bluff that player gets them instead; after a wrong claim the victim gets two more.
}
rules-draw-four-dealt = { $deck ->
    [standard] A Wild Draw 4 is dealt at once. Until its victim next plays or draws, any opponent may claim that its player held the colour in force. A bluff is undone and costs four cards; a wrong claim costs two.
   *[other] A Wild Draw 2 or a Wild Draw Color is dealt at once. Until its victim next plays or draws, any opponent may claim that its player held the colour in force. A bluff is undone and costs its player the cards; a wrong claim costs two.
}
rules-stacking-same = { $deck ->
    [standard] You may answer a Draw 2 with a Draw 2, or a Wild Draw 4 with a Wild Draw 4, and pass the whole debt on.
   *[other] You may answer a card that costs a number of cards with another of its kind, and pass the whole debt on.
}
rules-stacking-any = { $deck ->
    [standard] You may answer a Draw 2 or a Wild Draw 4 with either, and pass the whole debt on. A Draw 2 on a Wild Draw 4 must have the colour named.
   *[other] You may answer a card that costs a number of cards with any such card that fits, and pass the whole debt on.
}
rules-stacking-higher = You may answer a draw card with one of any colour that costs at least as many cards, and pass the whole debt on.
rules-seven-zero = A 7 swaps your hand with an opponent's. A 0 passes every hand on.
rules-jump-in = Anyone may play the twin of a coloured top card out of turn, and play goes on from there.
rules-turn-limit = After { $time }, anyone may time out an idle turn; the idle player draws.
rules-last-card = You cannot play your last card unless it is a number.
rules-deflect = { $deck ->
    [standard] You may answer a Draw 2 or a Wild Draw 4 with a Skip of the colour in force, which hands the cards on, or with a Reverse, which sends them back.
   *[other] You may answer a debt of a number of cards with a Skip of the colour in force, which hands the cards on, or with a Reverse, which sends them back.
}
rules-multiples = You may play several cards with the same number at once, as in "red 5 and blue 5". The first must fit, and the last goes on top.
rules-places = Once the winner is out, the others play on for places.
rules-teams = Partners sit opposite. When either goes out, both win and score the opponents' hands. They cannot claim against each other.
rules-deck = { $value ->
    [swap-hands] A Wild Blank is a plain wild. A Wild Swap Hands also swaps your hand with an opponent's.
    [shuffle-hands] A Wild Blank is a plain wild. A Wild Shuffle Hands also has all hands shuffled together and dealt out again.
    [flip] Each card has a light and a dark side, and everyone sees the backs. A Flip turns every hand and both piles over. After a Skip Everyone you go again. The victim of a Wild Draw Color draws until its colour comes.
   *[no-mercy] Whoever comes to hold 25 cards is out of the round, and the last one in wins it. After a Skip Everyone you go again. A Discard All takes your other cards of its colour along. A Wild Reverse Draw 4 turns the direction first, and between two players hits its own. After a Wild Color Roulette, the next player names a colour and draws until it comes.
}
# At most 19 cells.
rules-name = { $key ->
    [hand-size] hand size
    [target] target
    [first-card] first card
    [after-draw] after draw
    [draw-until-playable] draw until playable
    [must-play] must play
    [uno-window] uno window
    [uno-penalty] uno penalty
    [draw-four] draw four
    [stacking] stacking
    [seven-zero] seven zero
    [jump-in] jump in
    [turn-limit] turn limit
    [last-card] last card
    [deflect] deflect
    [multiples] multiples
    [finish] finish
    [teams] teams
   *[deck] deck
}
# At most 40 cells.
rules-purpose = { $key ->
    [hand-size] How many cards each player starts with
    [target] Points that win; 0 plays one round
    [first-card] Whether the first card has its effect
    [after-draw] Whether a drawn card may be played
    [draw-until-playable] Keep drawing until a card fits
    [must-play] A card that fits has to be played
    [uno-window] How long a missed call can be caught
    [uno-penalty] Cards for being caught without a call
    [draw-four] How bluffs with a draw wild are handled
    [stacking] Answer a draw card with another
    [seven-zero] A 7 swaps hands; a 0 passes them on
    [jump-in] Play the very same card out of turn
    [turn-limit] How long a turn may take
    [last-card] Which cards you may go out on
    [deflect] A Skip or a Reverse sends a debt away
    [multiples] Play several of one number at once
    [finish] Whether the others play on for places
    [teams] Partners sit opposite and win together
   *[deck] Which cards you play with
}
# At most 14 cells.
rules-value = { $value ->
    [on] on
    [off] off
    [number] number
    [apply] apply
    [end] end
    [play] play
    [own-turn] own-turn
    [next-turn] next-turn
    [dealt] dealt
    [offered] offered
    [strict] strict
    [free] free
    [same] same
    [any] any
    [higher] higher
    [none] none
    [first] first
    [places] places
    [standard] standard
    [swap-hands] swap-hands
    [shuffle-hands] shuffle-hands
    [flip] flip
   *[no-mercy] no-mercy
}
# These are for a child, in at most 36 cells.
rules-card-seven = Swap hands with someone.
rules-card-zero = Everyone passes their hand on.
rules-card-wild = You pick the colour.
rules-card-skip = The next player loses a turn.
rules-card-skip-everyone = You go again.
rules-card-reverse = Play goes the other way round.
rules-card-draw = { $count ->
    [one] The next player takes { $count } card.
   *[other] The next player takes { $count } cards.
}
rules-card-plus = With a +, the next takes that many.
rules-card-reverse-draw = Play turns round; the next takes { $count }.
rules-card-draw-color = The next draws until your colour.
rules-card-roulette = The next draws until their colour.
rules-card-discard-all = Put down all cards of its colour.
rules-card-flip = Every card is turned over.
rules-card-swap = Pick a colour, and swap hands.
rules-card-shuffle = All hands are mixed and dealt again.
