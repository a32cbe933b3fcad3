help-cards = Cards: red 5, r5, green +2, blue skip, wild red, +4 blue, red 5 uno
help-deck = In this deck: { $cards }
help-examples = { $deck ->
    [swap-hands] red 5, wild red, +4 blue, blank green, swap hands red with NAME
    [shuffle-hands] red 5, wild red, +4 blue, blank green, shuffle hands red
    [light] red 5, green +1, blue flip, wild red, wild +2 blue
    [dark] pink 5, teal +5, orange skip everyone, wild purple, wild draw color teal
    [no-mercy] red 5, blue +4, green discard all, +10 red, reverse +4 blue, roulette
   *[standard] red 5, blue skip, green +2, wild red, +4 blue
}
help-follows = { $key ->
    [CARD] CARD
    [COLOR] COLOR
    [PLAYER] [PLAYER]
    [TEXT] TEXT
    [at-PLAYER] [at PLAYER]
    [THING-COUNT] THING [COUNT]
    [THING-to-PLAYER] THING to PLAYER
    [LEVEL] [LEVEL]
    [NAME] NAME
    [LANGUAGE] LANGUAGE
   *[GAME] GAME
}
help-play = play it; the card alone will do
help-draw = draw, or take the cards that you owe
help-pass = keep the card that you just drew
help-choose = name the colour of an opening Wild
help-uno = call UNO, alone or with a card
help-claim-uno = catch whoever did not call UNO
help-challenge = say that the Wild Draw 4 was a bluff
help-examine = see the table and your hand, or a player
help-talk = talk to everyone
help-shout = the same, loudly
help-emote = an emote
help-give = an emote; no card ever moves
help-undo = take back your last move
help-away = let the computer keep your seat
help-back = take your seat again
help-again = deal the next game, once this one is over
help-join = seat someone who came late
help-stop = by mail: no more mail, and the computer takes your seat
help-language = by mail: letters in another language
help-goto = switch to another game
help-leave = leave the table, or log out; the game stays
help-resign = give up the game
help-actions = list the moves that you may make
help-log = read what has happened
help-rules = read this game's rules
help-hint = ask what the best computer player would do
help-help = show this list
help-synonym = in this game, the same as { $verb }
help-emotes = emotes:
help-in-letter = "{ $usage }": { $does }
help-key-choose = choose and play; or click
help-key-down = go to Draw
help-key-call = call UNO, with your next-to-last card
help-key-catch = catch a missed call
help-key-challenge = challenge a bluff
help-key-hint = get a hint
help-key-undo = take back your move
help-key-log = read the log
help-key-complete = complete words; last line
help-key-menu = drop a question; the menu
help-key-leave = leave; the game is saved
help-or-type = { $shared ->
    [yes] Or type. Out of turn: "Ann: catch".
   *[no] Or type.
}
help-any-key = any key closes
help-goal = Be the first to play all your cards.
help-no-fit = No card fits? Draw one. Stuck? Press #.
help-one-card = Down to one card? Press ! to call UNO.
# At most 11 cells, over four cards.
help-caption = { $caption ->
    [top] On this
    [color] its colour
    [number] its number
   *[wild] or a wild
}
help-rounds = Rounds go on until someone has { $points } points
help-mercy = With { $count } cards you are out
help-number-last = Your last card must be a number
