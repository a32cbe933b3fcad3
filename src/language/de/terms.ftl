terms-language = Deutsch
terms-and = { $first } und { $next }
terms-or = { $first } oder { $next }
terms-comma = { $first }, { $next }
terms-quoted = „{ $words }“
terms-sentence = { $words }.
terms-error = Fehler:
terms-hint = Tipp:
terms-warning = Achtung:
terms-of = { $part } von { $whole }
terms-cards = { $count ->
    [one] { $count } Karte
   *[other] { $count } Karten
}
terms-points = { $count ->
    [one] { $count } Punkt
   *[other] { $count } Punkte
}
terms-nth = { $place }.
terms-span = { $unit ->
    [millisecond] { $count ->
        [one] { $count } Millisekunde
       *[other] { $count } Millisekunden
    }
    [second] { $count ->
        [one] { $count } Sekunde
       *[other] { $count } Sekunden
    }
    [minute] { $count ->
        [one] { $count } Minute
       *[other] { $count } Minuten
    }
    [hour] { $count ->
        [one] { $count } Stunde
       *[other] { $count } Stunden
    }
    [day] { $count ->
        [one] { $count } Tag
       *[other] { $count } Tage
    }
   *[week] { $count ->
        [one] { $count } Woche
       *[other] { $count } Wochen
    }
}
terms-direction = { $direction ->
    [clockwise] im Uhrzeigersinn
   *[counterclockwise] gegen den Uhrzeigersinn
}
terms-preset = { $preset ->
    [simple] Einfach
    [classic] Klassisch
    [party] Party
    [flip] Flip
   *[no-mercy] No Mercy
}
terms-card = { $color } { $face }
terms-color = { $color ->
    [Red] Rot
    [Yellow] Gelb
    [Green] Grün
    [Blue] Blau
    [Pink] Pink
    [Teal] Türkis
    [Orange] Orange
   *[Purple] Lila
}
terms-face = { $face ->
    [Skip] Aussetzen
    [Reverse] Retour
    [Draw1] +1
    [Draw2] +2
    [Draw4] +4
    [Draw5] +5
    [SkipEveryone] Alle aussetzen
    [DiscardAll] Alle ablegen
    [Flip] Flip
    [WildBlank] Farbwahl Blanko
    [WildSwapHands] Farbwahl Kartentausch
    [WildShuffleHands] Farbwahl Mischen
    [WildDraw2] Farbwahl +2
    [WildDraw4] Farbwahl +4
    [WildDraw6] Farbwahl +6
    [WildDraw10] Farbwahl +10
    [WildReverseDraw4] Farbwahl Retour +4
    [WildDrawColor] Farbwahl Zieh Farbe
    [WildColorRoulette] Farbwahl Roulette
   *[Wild] Farbwahl
}
terms-label = { $face ->
    [Skip] Stopp
    [Reverse] Retour
    [SkipEveryone] Alle aus
    [DiscardAll] Alle ab
    [Flip] Flip
    [WildBlank] Blanko
    [WildSwapHands] Tausch
    [WildShuffleHands] Mischen
    [WildReverseDraw4] Ret+4
    [WildDrawColor] +Farbe
    [WildColorRoulette] Roulette
   *[Wild] Wahl
}
terms-short-label = { $face ->
    [Skip] Aus
    [Reverse] Ret
    [SkipEveryone] Alle
    [DiscardAll] Weg
    [Flip] Flp
    [WildBlank] Blnk
    [WildSwapHands] Tau
    [WildShuffleHands] Mix
    [WildReverseDraw4] R+4
    [WildDrawColor] +Fb
    [WildColorRoulette] Roul
   *[Wild] W
}
terms-short-color = { $color ->
    [Red] Rot
    [Yellow] Glb
    [Green] Grn
    [Blue] Bla
    [Pink] Pnk
    [Teal] Tür
    [Orange] Ora
    [Purple] Lil
   *[Wild] Whl
}
terms-brief-card = { $color ->
    [Red] R{ $face }
    [Yellow] Ge{ $face }
    [Green] Gr{ $face }
    [Blue] B{ $face }
    [Pink] P{ $face }
    [Teal] T{ $face }
    [Orange] O{ $face }
    [Purple] L{ $face }
   *[Wild] W{ $face }
}
