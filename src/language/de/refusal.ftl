refusal-ask-host = Frag den Gastgeber dieses Spiels.
refusal-public = { $player } kann das nicht legen.
refusal-public-hint = Du brauchst eine passende Karte auf der Hand, einen Gegner, wenn die 7 tauscht, und „uno“ nur, wenn eine Karte bleibt.
refusal-no-seat = Diesen Platz gibt es hier nicht.
refusal-no-seat-hint = Nenne einen Spieler.
refusal-no-swap = In diesem Spiel tauscht die 7 keine Karten.
refusal-no-multiples = In diesem Spiel wird immer nur eine Karte gelegt.
refusal-no-multiples-hint = Nenne eine. Mit der Regel multiples=on gehen mehrere.
refusal-game-over = Das Spiel ist aus.
refusal-thanks = Danke fürs Mitspielen.
refusal-out = { $player } ist aus dieser Runde ausgeschieden.
refusal-out-hint = Die anderen spielen weiter, und du kannst zusehen.
refusal-resigned = { $player } hat aufgegeben.
refusal-resigned-hint = Du kannst weiter zusehen
refusal-gone-out = { $player } ist in dieser Runde schon fertig.
refusal-turn = { $other } ist dran, nicht { $player }.
refusal-jump-in-single = Nur eine einzelne Karte darf dazwischen.
refusal-jump-in = Zum Dazwischenwerfen brauchst du genau die Karte, die oben liegt. Farbwahl zählt nicht, und solange jemand zieht, musst du warten.
refusal-wait = Warte, bis { $player } gespielt hat.
refusal-look-first = Sieh dir erst deine Karten an.
refusal-target = { $partner ->
    [yes] Mit { $card } tauschst du mit einem Gegner, nie im eigenen Team.
   *[no] Mit { $card } tauschst du mit einem Gegner, der noch mitspielt.
}
refusal-target-hint = Nenne { $players }, etwa so
refusal-draw-before-color = Du kannst nicht ziehen: Die Farbe ist noch offen.
refusal-draw-twice = Du kannst nicht ziehen: Du hast schon gezogen.
refusal-draw-must-play = Du kannst nicht ziehen: In diesem Spiel muss eine passende Karte gelegt werden.
refusal-pass-must-play = Du kannst nicht passen: In diesem Spiel muss eine passende Karte gelegt werden.
refusal-pass = Du kannst nur passen, um eine passende Karte zu behalten, die du gerade gezogen hast.
refusal-choose = Gerade ist keine Farbe zu wählen.
refusal-choose-hint = Die Farbe nennst du mit der Karte, etwa „farbwahl blau“.
refusal-other-side = { $side ->
    [light] Es gilt die helle Seite, also { $colors }.
   *[dark] Es gilt die dunkle Seite, also { $colors }.
}
refusal-not-held = { $further ->
    [yes] { $player } hat { $card } nicht so oft.
   *[no] { $player } hat { $card } nicht.
}
refusal-not-that-card = { $player } hat diese Karte nicht.
refusal-play-before-color = { $card } muss warten: Die Farbe ist noch offen.
refusal-last-card = In diesem Spiel muss deine letzte Karte eine Zahl sein, und { $card } ist keine.
refusal-drawn-alone = Nach dem Ziehen darfst du nur die gezogene Karte legen, und nur allein.
refusal-not-drawn = { $card } ist nicht die gezogene Karte, und nach dem Ziehen geht keine andere.
refusal-strict = In diesem Spiel darfst du { $card } nicht legen, solange du { $color } hast.
refusal-no-answer = { $card } gibt die Strafe von { $count } nicht weiter: Das kann nur { $answers }.
refusal-nothing-answers = Gegen { $top } hilft keine Karte.
refusal-cards-owed = Solange eine Strafe von { $count } offen ist, geht keine Karte.
refusal-first-of-several = Die erste von mehreren Karten muss allein passen, und { $card } passt nicht.
refusal-named-color = { $card } ist nicht { $color }, und das wurde mit { $top } gewählt.
refusal-no-match = { $card } passt nicht auf { $top }: Es ist weder { $color } noch { $face }.
refusal-call = { $reason ->
    [out] Du kannst jetzt nicht UNO rufen: { $player } ist in dieser Runde schon fertig.
    [last] Du kannst jetzt nicht UNO rufen: Das ist deine letzte Karte, und der Ruf gehört zur vorletzten.
    [safe] Du kannst jetzt nicht UNO rufen: { $player } ist schon sicher.
    [turn] Du kannst jetzt nicht UNO rufen: Mit zwei Karten geht das nur, wenn du dran bist.
   *[unplayable] Du kannst jetzt nicht UNO rufen: Keine deiner zwei Karten passt gerade.
}
refusal-call-leaves = Du kannst jetzt nicht UNO rufen: Es blieben { $count } Karten, nicht eine.
refusal-call-holds = { $count ->
    [one] Du kannst jetzt nicht UNO rufen: { $player } hat { $count } Karte, nicht zwei.
   *[other] Du kannst jetzt nicht UNO rufen: { $player } hat { $count } Karten, nicht zwei.
}
refusal-call-hint = Ruf UNO mit dem Zug, der dir eine Karte lässt.
refusal-call-leave-out = Nichts wurde gelegt. Lass den Ruf weg
refusal-claim = { $reason ->
    [out] Es gibt nichts zu beanstanden: Wer fertig ist, beanstandet nichts.
    [latecomer] Es gibt nichts zu beanstanden: Das war vor deinem Einstieg, oder du hast seither gelegt oder gezogen.
    [late] Es gibt nichts zu beanstanden: Deine Chance endete, als du gelegt oder gezogen hast.
    [partners] Es gibt nichts zu beanstanden: Im eigenen Team wird nichts beanstandet.
    [all-called] Es gibt nichts zu beanstanden: Kein Gegner hat den UNO-Ruf vergessen.
    [deck] Es gibt nichts zu beanstanden: Mit diesen Karten gibt es keinen Bluff.
    [no-bluffs] Es gibt nichts zu beanstanden: In diesem Spiel ist { $card } nie ein Bluff.
    [own] Es gibt nichts zu beanstanden: Du hast { $card } selbst gelegt.
    [deflected] Es gibt nichts zu beanstanden: Einmal abgelenkt, lässt sich { $card } nicht mehr anzweifeln.
    [victim] Es gibt nichts zu beanstanden: In diesem Spiel darf nur das Opfer { $card } anzweifeln.
   *[none] Es gibt nichts zu beanstanden: Es liegt keine { $card } zum Anzweifeln.
}
refusal-claim-hint = Das hat nichts gekostet.
refusal-undo = { $reason ->
    [no-move] Nichts lässt sich zurücknehmen: { $player } hat in dieser Runde noch nicht gespielt.
    [away] Nichts lässt sich zurücknehmen: Der Computer spielt für { $player }.
    [no-play] Nichts lässt sich zurücknehmen: Unter Menschen geht das nur mit einer gelegten Karte.
    [timed-out] Nichts lässt sich zurücknehmen: Seither ist eine Zugzeit abgelaufen.
    [moved] Nichts lässt sich zurücknehmen: { $player } hat seither gespielt.
    [came-or-went] Nichts lässt sich zurücknehmen: { $player } ist seither gekommen oder gegangen.
    [went-out] Nichts lässt sich zurücknehmen: { $player } ist fertig.
    [showed] Nichts lässt sich zurücknehmen: { $player } hat Karten gezeigt oder gemischt.
    [got-cards] Nichts lässt sich zurücknehmen: { $player } hat seither Karten bekommen.
   *[played-drawn] Nichts lässt sich zurücknehmen: { $player } hat seither eine Karte gezogen und gelegt.
}
refusal-undo-limit = Nichts lässt sich zurücknehmen: Mehr als 10.000 Mal geht das in einem Spiel nicht.
refusal-undo-hint = Das Spiel geht so weiter.
refusal-last-person = { $player } ist der letzte Mensch am Tisch, und einer muss bleiben.
refusal-last-person-hint = Das Spiel ist gespeichert und wartet, so lange du willst.
refusal-away-hint = Nur wer mitspielt, kann weggehen oder zurückkommen. Bei der Revanche sind alle wieder dabei.
refusal-away-already = { $player } war schon weg.
refusal-not-away = { $player } war nicht weg.
refusal-join = { $cause ->
    [full] { $player } kann nicht einsteigen: Alle zehn Plätze sind besetzt.
    [partners] { $player } kann nicht einsteigen: Im Teamspiel braucht jeder einen Partner.
   *[cards] { $player } kann nicht einsteigen: Die Karten reichen nicht.
}
refusal-join-hint = In einem neuen Spiel kann Platz sein.
refusal-join-next = Gib das nächste und steig dort ein
refusal-join-yet = { $player } kann noch nicht einsteigen: Eine Rücknahme hat die obersten Karten gezeigt.
refusal-join-yet-hint = { $count ->
    [one] Spielt weiter, bis { $count } Karte gezogen ist oder neu gegeben wird.
   *[other] Spielt weiter, bis { $count } Karten gezogen sind oder neu gegeben wird.
}
refusal-join-resigned = { $player } hat dieses Spiel aufgegeben.
refusal-join-resigned-hint = Steig unter anderem Namen ein oder warte auf die Revanche, bei der alle wieder dabei sind.
refusal-host-seats = Nur der Gastgeber kann jemanden dazusetzen.
refusal-no-limit = Dieses Spiel hat kein Zeitlimit.
refusal-no-limit-hint = Das ist eine Regel für den Spielstart, etwa turn-limit=1d.
refusal-computer-turn = Ein Computerspieler ist dran, und dessen Zeit läuft nie ab.
refusal-computer-turn-hint = Versuch es, wenn ein Mensch dran ist.
refusal-not-overdue = { $player } hat noch Zeit.
refusal-not-overdue-hint = Warte noch { $time }.
refusal-unfinished = Das Spiel „{ $game }“ ist nicht zu Ende.
refusal-unfinished-hint = Spielt es zu Ende. In der Shell legt --force es ab, wie es ist.
refusal-dealt-meanwhile = Inzwischen wurde das nächste Spiel gegeben.
refusal-look = Sieh es dir an
refusal-moved-on = Das Spiel ist weitergegangen, also ist nichts passiert.
refusal-moved-on-hint = Sieh noch einmal hin.
refusal-shows-hand = Das würde Handkarten zeigen.
refusal-shows-hand-hint = Frag, wenn du dran bist.
refusal-password = Das ist nicht das Passwort von { $player }.
refusal-password-hint = Versuch es noch einmal.
refusal-password-reset = Ein vergessenes entfernst du, für alle sichtbar, mit
refusal-has-password = Der Platz von { $player } hat ein Passwort.
refusal-log-in = Melde dich zuerst an
refusal-logged-in = Du bist als { $player } angemeldet, nicht als { $other }.
refusal-logged-in-hint = Lass den Namen weg oder wechsle den Platz
refusal-computer = { $player } ist ein Computerspieler und spielt selbst.
refusal-computer-hint = Nenne einen Menschen.
refusal-see-public = Was alle sehen, zeigt
refusal-host-trouble = Der Gastgeber kann dieses Spiel gerade nicht lesen oder speichern.
refusal-host-trouble-hint = Versuch es später oder sag ihm Bescheid.
refusal-one-seat = Ein Gast hat einen Platz in einem Spiel.
refusal-one-seat-hint = Bitte den Gastgeber um einen anderen.
refusal-watching = An diesem Tisch kannst du nur zusehen.
refusal-watching-hint = Zum Mitspielen brauchst du einen eigenen Platz.
refusal-leave = Hier gibt es nichts zu verlassen.
refusal-leave-hint = Schreib „weg“, dann spielt der Computer für dich.
