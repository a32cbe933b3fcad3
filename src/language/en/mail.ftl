mail-subject-turn = your turn in { $game }
mail-subject-end = the end of { $game }
mail-your-turn = It is your turn, { $player }.
mail-still-your-turn = It is still your turn, { $player }.
mail-turn-taken-back = It is no longer your turn, { $player }: a move was taken back.
mail-goodbye = Goodbye, { $player }.
mail-resting = Nobody has moved for two rounds, so the game rests until someone writes.
mail-deadline = This turn ends on { $time }.
mail-languages = Other languages
# This is read by someone who gets letters in another language.
mail-language-offer = For letters in English, reply "{ $command }".
mail-stopped = You have stopped
mail-last = This is the last mail that you get from this table.
mail-computer-plays = The computer plays your cards.
mail-last-person = You are the last person at the table, so the game waits for you.
mail-change-mind = If you change your mind, reply with just "back".
mail-come-back = Come back
mail-referee = From the referee
mail-news = What happened
mail-more = ({ $count } more: reply "log" to read them)
mail-not-counted = { $player }, not counted
mail-backs = The backs
mail-draw-pile = Draw pile
mail-table = The table (game { $game }, { $deal })
mail-top-card = Top card: { $card }
mail-player = { $you ->
    [yes] { $player } (you): { $facts }
   *[no] { $player }: { $facts }
}
mail-direction = Play runs { $direction }: { $player }, then { $other }
mail-your-move = Your move
mail-bluff = Your { $card } would be a bluff.
mail-may-claim = You may claim that { $player }'s { $card } was a bluff.
mail-another-game = For another game with the same players, reply "again".
mail-seat-kept = The computer keeps your seat until you reply "back".
mail-examples = Reply with a line such as { $moves }.
mail-playing = { $players } are playing UNO by mail.
mail-series = This is game { $game }. Wins so far: { $wins }.
mail-how-reply = Press Reply, and write your move on a line of its own.
mail-how-uno = Add "uno" to the card that leaves you with one.
mail-how-talk = "say hello" talks to the table. "rules" and "help" tell more.
mail-how-secret = Do not forward these letters: they show your hand, and open your seat.
mail-how-stop = To get no more mail, reply "stop".
mail-how-multiples = Cards of one number go on one line, joined by "and".
mail-fair-deal = A fair deal
mail-fingerprint = The deck's fingerprint: { $fingerprint }
mail-verify = To check the deal, save the attachment and run "{ $command }".
mail-tap = Tap a card or a button, and send the mail that opens.
# These two follow the picture of a card.
mail-pick-color = and the colour is:
mail-pick-opponent = and swap hands with:
mail-and-swap = { $play }, swap with { $player }
mail-several = Or several at once, with the last on top:
mail-draw = { $count ->
    [one] Draw a card
   *[other] Draw { $count } cards
}
mail-draw-until = Draw until { $color }
mail-keep = Keep it and pass
mail-claim = Claim a bluff
mail-call = Call UNO
mail-catch = Catch a missed call
mail-yes = Yes, { $action }
mail-ask-color = Which colour for your { $card }? Reply { $colors }.
mail-ask-opponent = With whom does your { $card } swap hands? Reply with the name.
mail-ask-undo = Shall I take your last move back? Reply "yes", and I will.
mail-ask-move = Did you mean "{ $action }"? Reply "yes", and I will make that move.
mail-understood = Understood: { $command }
mail-refused = Refused: { $command }
mail-not-tried = { $count ->
    [one] Not tried: { $count } command after it.
   *[other] Not tried: { $count } commands after it.
}
mail-left-out = Left out, since you wrote again: { $action }
mail-command-talk = table talk
mail-command-look = a look at the table
mail-not-sure = You wrote { $words }, so I am not sure what you want.
mail-not-sure-hint = Reply with just the one move that you want.
mail-both = You wrote both { $first } and { $second }.
mail-both-hint = Reply with just the one that you want.
mail-one-or-two = Those cards may be one move, or a change of mind.
mail-one-or-two-hint = Write just one, or "{ $action }".
mail-runs-on = { $words } may be the end of the sentence before it.
mail-runs-on-hint = Leave an empty line above a move.
mail-seat-alone = A word about your seat counts only in a mail by itself.
mail-in-subject = Your move is only in the subject, where it does not count.
mail-in-subject-hint = Write it in the mail itself.
mail-most-commands = One mail can hold { $count } commands.
mail-most-commands-hint = Send the rest in another.
mail-too-large = Your mail was too large to read: the limit is 32 MiB.
mail-too-large-hint = Send just the move.
mail-no-move = I found no move in your mail. Write it on a line of its own, above the quoted text.
mail-nothing-over = The game is over. To pass a word on to the others, start a line with "say".
mail-nothing-to-do = There is nothing for you to do just now. To talk to the table, start a line with "say".
mail-not-your-turn = It is not your turn.
mail-stale-hint = The game is as shown below. Reply to this mail.
mail-dealt-already = The next game has been dealt already.
mail-deal-later = The next game can be dealt once this one is over.
mail-old-game = You answered the mail of an earlier game.
mail-old-move = You answered the mail of an earlier move.
mail-old-turn = You answered the mail of a turn that is over.
mail-old-jump-in = That jump-in was meant for an earlier card.
mail-old-claim = That claim was meant for an earlier card.
mail-stranger = A reply to your mail came from { $sender }, and was ignored. Only mail from { $address } counts.
mail-host-writes = Your host writes: { $words }
mail-said-after = After the last game, { $player } said: "{ $words }"
mail-asked-again = { $player } asked for another game.
mail-ending-unsent = The last letter of this game has not gone out to { $players } yet.
mail-ending-unsent-hint = The next game can be dealt once it has.
mail-waits = Some mail could not be sent, and waits.
