rules-preset = Regeln „{ $preset }“
rules-preset-changed = Regeln „{ $preset }“, mit { $changes }
rules-turn = Wenn du dran bist, leg eine Karte mit der Farbe, der Zahl oder dem Symbol der obersten, oder eine Farbwahl mit einer Farbe deiner Wahl. Oder zieh.
rules-symbols = { $deck ->
    [standard] Nach Aussetzen setzt der Nächste aus. Retour dreht die Richtung um und wirkt zu zweit wie Aussetzen. Nach +2 oder Farbwahl +4 zieht der Nächste so viele Karten und setzt aus.
   *[other] Nach Aussetzen setzt der Nächste aus. Retour dreht die Richtung um und wirkt zu zweit wie Aussetzen. Nach einer Karte mit + und einer Zahl zieht der Nächste so viele Karten und setzt aus.
}
rules-hand-size = { $count ->
    [one] Alle beginnen mit { $count } Karte.
   *[other] Alle beginnen mit { $count } Karten.
}
rules-target = { $points ->
    [0] Wer zuerst keine Karten mehr hat, gewinnt das Spiel.
   *[other] Wer zuerst keine Karten mehr hat, gewinnt die Runde und bekommt die Punkte der anderen. Mit { $points } Punkten gewinnt man das Spiel.
}
rules-first-card = { $value ->
    [number] Das Spiel beginnt auf einer Zahl.
   *[apply] Die erste Karte trifft den, der beginnt.
}
rules-after-draw = { $value ->
    [end] Mit dem Ziehen endet dein Zug.
   *[play] Ziehst du eine passende Karte, darfst du sie sofort legen.
}
rules-draw-until-playable = Gezogen wird, bis eine Karte passt.
rules-must-play = { $value ->
    [on] Mit einer passenden Karte darfst du weder ziehen noch passen.
   *[off] Du darfst ziehen, auch wenn du legen könntest.
}
rules-uno-window = { $value ->
    [own-turn] Ruf UNO, wenn dir eine Karte bleibt. Vergisst du es, kann dich jeder Gegner ertappen, bis er selbst wieder legt oder zieht, außer du rufst vorher.
   *[next-turn] Ruf UNO, wenn dir eine Karte bleibt. Vergisst du es, kann dich jeder Gegner ertappen, bis jemand legt oder zieht, außer du rufst vorher.
}
rules-uno-penalty = { $count ->
    [one] Wer ohne Ruf ertappt wird, zieht { $count } Karte.
   *[other] Wer ohne Ruf ertappt wird, zieht { $count } Karten.
}
rules-draw-four-strict = { $deck ->
    [standard] Du darfst Farbwahl +4 nicht legen, solange du die geltende Farbe hast.
   *[other] Du darfst Farbwahl +2 oder Farbwahl Zieh Farbe nicht legen, solange du die geltende Farbe hast.
}
rules-draw-four-free = { $deck ->
    [standard] Du darfst Farbwahl +4 jederzeit legen, und niemand kann das anzweifeln.
   *[other] Du darfst jede Farbwahl jederzeit legen, und niemand kann das anzweifeln.
}
rules-draw-four-offered = { $deck ->
    [standard] Das Opfer von Farbwahl +4 zieht die Karten oder behauptet, der Spieler habe die geltende Farbe gehabt. War es ein Bluff, zieht dieser; sonst zieht das Opfer zwei mehr.
   *[other] Das Opfer von Farbwahl +2 oder Farbwahl Zieh Farbe zieht die Karten oder behauptet, der Spieler habe die geltende Farbe gehabt. War es ein Bluff, zieht dieser; sonst zieht das Opfer zwei mehr.
}
rules-draw-four-dealt = { $deck ->
    [standard] Die Karten für Farbwahl +4 gibt es sofort. Bis das Opfer wieder legt oder zieht, darf jeder Gegner behaupten, der Spieler habe die geltende Farbe gehabt. Bei einem Bluff zieht dieser die Karten; ein Irrtum kostet zwei.
   *[other] Die Karten für Farbwahl +2 oder Farbwahl Zieh Farbe gibt es sofort. Bis das Opfer wieder legt oder zieht, darf jeder Gegner behaupten, der Spieler habe die geltende Farbe gehabt. Bei einem Bluff zieht dieser die Karten; ein Irrtum kostet zwei.
}
rules-stacking-same = { $deck ->
    [standard] Du darfst +2 mit +2 und Farbwahl +4 mit Farbwahl +4 beantworten und die ganze Strafe weitergeben.
   *[other] Du darfst eine Karte mit + mit einer gleichen beantworten und die ganze Strafe weitergeben.
}
rules-stacking-any = { $deck ->
    [standard] Du darfst +2 oder Farbwahl +4 mit einer von beiden beantworten und die ganze Strafe weitergeben. Eine +2 auf Farbwahl +4 braucht die gewählte Farbe.
   *[other] Du darfst eine Karte mit + mit jeder passenden solchen Karte beantworten und die ganze Strafe weitergeben.
}
rules-stacking-higher = Du darfst eine Karte mit + mit einer mindestens gleich hohen in jeder Farbe beantworten und die ganze Strafe weitergeben.
rules-seven-zero = Mit einer 7 tauschst du die Karten mit einem Gegner. Bei einer 0 geben alle ihre Karten weiter.
rules-jump-in = Jeder darf eine farbige Karte dazwischenwerfen, die genau der obersten gleicht, und dort geht es weiter.
rules-turn-limit = Ist die Zeit ({ $time }) um, darf jeder den Zug beenden; wer zu lange gewartet hat, zieht.
rules-last-card = Deine letzte Karte darfst du nur legen, wenn sie eine Zahl ist.
rules-deflect = { $deck ->
    [standard] Du darfst +2 oder Farbwahl +4 mit Aussetzen in der geltenden Farbe weitergeben oder mit Retour zurückschicken.
   *[other] Du darfst eine Strafe mit Aussetzen in der geltenden Farbe weitergeben oder mit Retour zurückschicken.
}
rules-multiples = Du darfst mehrere Karten mit derselben Zahl zugleich legen, etwa „rot 5 und blau 5“. Die erste muss passen, und die letzte liegt oben.
rules-places = Ist jemand fertig, spielen die anderen um die Plätze weiter.
rules-teams = Partner sitzen sich gegenüber. Ist einer fertig, gewinnen beide und bekommen die Punkte der Gegner. Gegeneinander können sie nichts beanstanden.
rules-deck = { $value ->
    [swap-hands] Farbwahl Blanko ist eine einfache Farbwahl. Mit Farbwahl Kartentausch tauschst du außerdem die Karten mit einem Gegner.
    [shuffle-hands] Farbwahl Blanko ist eine einfache Farbwahl. Bei Farbwahl Mischen werden außerdem alle Handkarten gemischt und neu verteilt.
    [flip] Jede Karte hat eine helle und eine dunkle Seite, und alle sehen die Rückseiten. Flip dreht alle Handkarten und beide Stapel um. Nach Alle aussetzen bist du wieder dran. Das Opfer von Farbwahl Zieh Farbe zieht, bis diese Farbe kommt.
   *[no-mercy] Wer 25 Karten hat, scheidet aus der Runde aus, und wer übrig bleibt, gewinnt sie. Nach Alle aussetzen bist du wieder dran. Alle ablegen nimmt deine übrigen Karten dieser Farbe mit. Farbwahl Retour +4 dreht erst die Richtung um und trifft zu zweit dich selbst. Nach Farbwahl Roulette nennt der Nächste eine Farbe und zieht, bis sie kommt.
}
rules-name = { $key ->
    [hand-size] Startkarten
    [target] Ziel
    [first-card] Erste Karte
    [after-draw] Nach dem Ziehen
    [draw-until-playable] Ziehen bis es passt
    [must-play] Legezwang
    [uno-window] UNO-Frist
    [uno-penalty] UNO-Strafe
    [draw-four] Farbwahl +4
    [stacking] Stapeln
    [seven-zero] Sieben und Null
    [jump-in] Dazwischenwerfen
    [turn-limit] Zeitlimit
    [last-card] Letzte Karte
    [deflect] Ablenken
    [multiples] Mehrere zugleich
    [finish] Ende
    [teams] Teams
   *[deck] Karten
}
rules-purpose = { $key ->
    [hand-size] Mit wie vielen Karten alle beginnen
    [target] Punkte zum Sieg; 0 ist eine Runde
    [first-card] Ob die erste Karte wirkt
    [after-draw] Ob die gezogene Karte gelegt werden darf
    [draw-until-playable] Zieh, bis eine Karte passt
    [must-play] Eine passende Karte muss gelegt werden
    [uno-window] Wie lange ein fehlender Ruf zählt
    [uno-penalty] Karten für einen vergessenen Ruf
    [draw-four] Was bei einem Bluff geschieht
    [stacking] Auf eine +-Karte noch eine legen
    [seven-zero] Die 7 tauscht; die 0 gibt weiter
    [jump-in] Wirf die gleiche Karte dazwischen
    [turn-limit] Wie lange ein Zug dauern darf
    [last-card] Mit welchen Karten man enden darf
    [deflect] Aussetzen oder Retour lenkt Strafen ab
    [multiples] Leg mehrere gleiche Zahlen zugleich
    [finish] Ob die anderen um Plätze spielen
    [teams] Partner gewinnen gemeinsam
   *[deck] Mit welchen Karten ihr spielt
}
rules-value = { $value ->
    [on] an
    [off] aus
    [number] Zahl
    [apply] wirkt
    [end] Zugende
    [play] legen
    [own-turn] eigener Zug
    [next-turn] nächster Zug
    [dealt] sofort
    [offered] angeboten
    [strict] streng
    [free] frei
    [same] gleiche
    [any] jede
    [higher] höhere
    [none] keins
    [first] Erster
    [places] Plätze
    [standard] normal
    [swap-hands] Kartentausch
    [shuffle-hands] Mischen
    [flip] Flip
   *[no-mercy] No Mercy
}
rules-card-seven = Tausch die Karten mit jemandem.
rules-card-zero = Alle geben ihre Karten weiter.
rules-card-wild = Du wählst die Farbe.
rules-card-skip = Der Nächste setzt aus.
rules-card-skip-everyone = Du bist wieder dran.
rules-card-reverse = Es geht andersherum weiter.
rules-card-draw = { $count ->
    [one] Der Nächste zieht { $count } Karte.
   *[other] Der Nächste zieht { $count } Karten.
}
rules-card-plus = Bei + zieht der Nächste so viele.
rules-card-reverse-draw = Andersherum; der Nächste zieht { $count }.
rules-card-draw-color = Der Nächste zieht bis zur Farbe.
rules-card-roulette = Nächster zieht bis zur Wunschfarbe.
rules-card-discard-all = Leg alle Karten dieser Farbe ab.
rules-card-flip = Alle Karten werden umgedreht.
rules-card-swap = Wähl die Farbe und tausch Karten.
rules-card-shuffle = Alle Karten werden neu verteilt.
