terms-language = English
terms-and = { $first } and { $next }
terms-or = { $first } or { $next }
terms-comma = { $first }, { $next }
terms-quoted = "{ $words }"
# A list or a title that stands as a sentence.
terms-sentence = { $words }.
terms-error = error:
terms-hint = hint:
terms-warning = warning:
terms-of = { $part } of { $whole }
terms-cards = { $count ->
    [one] { $count } card
   *[other] { $count } cards
}
terms-points = { $count ->
    [one] { $count } point
   *[other] { $count } points
}
terms-nth = { $place ->
    [1] 1st
    [2] 2nd
    [3] 3rd
   *[other] { $place }th
}
terms-span = { $unit ->
    [millisecond] { $count ->
        [one] { $count } millisecond
       *[other] { $count } milliseconds
    }
    [second] { $count ->
        [one] { $count } second
       *[other] { $count } seconds
    }
    [minute] { $count ->
        [one] { $count } minute
       *[other] { $count } minutes
    }
    [hour] { $count ->
        [one] { $count } hour
       *[other] { $count } hours
    }
    [day] { $count ->
        [one] { $count } day
       *[other] { $count } days
    }
   *[week] { $count ->
        [one] { $count } week
       *[other] { $count } weeks
    }
}
terms-direction = { $direction ->
    [clockwise] clockwise
   *[counterclockwise] counterclockwise
}
terms-preset = { $preset ->
    [simple] simple
    [classic] classic
    [party] party
    [flip] flip
   *[no-mercy] no-mercy
}
# The parser must take every card as it is named here. words.txt says how.
terms-card = { $color } { $face }
terms-color = { $color ->
    [Red] Red
    [Yellow] Yellow
    [Green] Green
    [Blue] Blue
    [Pink] Pink
    [Teal] Teal
    [Orange] Orange
   *[Purple] Purple
}
terms-face = { $face ->
    [Skip] Skip
    [Reverse] Reverse
    [Draw1] Draw 1
    [Draw2] Draw 2
    [Draw4] Draw 4
    [Draw5] Draw 5
    [SkipEveryone] Skip Everyone
    [DiscardAll] Discard All
    [Flip] Flip
    [WildBlank] Wild Blank
    [WildSwapHands] Wild Swap Hands
    [WildShuffleHands] Wild Shuffle Hands
    [WildDraw2] Wild Draw 2
    [WildDraw4] Wild Draw 4
    [WildDraw6] Wild Draw 6
    [WildDraw10] Wild Draw 10
    [WildReverseDraw4] Wild Reverse Draw 4
    [WildDrawColor] Wild Draw Color
    [WildColorRoulette] Wild Color Roulette
   *[Wild] Wild
}
# On a picture of a card: at most 8 cells. Where there is less room, the short ones stand in.
terms-label = { $face ->
    [Skip] Skip
    [Reverse] Reverse
    [SkipEveryone] Skip all
    [DiscardAll] All
    [Flip] Flip
    [WildBlank] Blank
    [WildSwapHands] Swap
    [WildShuffleHands] Shuffle
    [WildReverseDraw4] Rev+4
    [WildDrawColor] +Color
    [WildColorRoulette] Roulette
   *[Wild] Wild
}
# At most 4 cells.
terms-short-label = { $face ->
    [Skip] Skp
    [Reverse] Rev
    [SkipEveryone] SkAl
    [DiscardAll] All
    [Flip] Flp
    [WildBlank] Blnk
    [WildSwapHands] Swap
    [WildShuffleHands] Shuf
    [WildReverseDraw4] R+4
    [WildDrawColor] +Col
    [WildColorRoulette] Roul
   *[Wild] W
}
# At most 3 cells.
terms-short-color = { $color ->
    [Red] Red
    [Yellow] Yel
    [Green] Grn
    [Blue] Blu
    [Pink] Pnk
    [Teal] Tea
    [Orange] Ora
    [Purple] Pur
   *[Wild] Wld
}
terms-brief-card = { $color ->
    [Red] R{ $face }
    [Yellow] Y{ $face }
    [Green] G{ $face }
    [Blue] B{ $face }
    [Pink] Pk{ $face }
    [Teal] T{ $face }
    [Orange] O{ $face }
    [Purple] Pu{ $face }
   *[Wild] W{ $face }
}
