review-try = Versuch das: { $action }.
review-keep-cards = Deine Karten sind später mehr wert.
review-keep-card = Die Karte ist später mehr wert.
review-number-last = Deine letzte Karte muss eine Zahl sein.
review-cannot-pass-on = Du kannst die Karten nicht weitergeben.
review-no-card = Keine deiner Karten passt.
review-comes-soon = Diese Farbe kommt wohl bald.
review-hold-color = Du hast { $count } von dieser Farbe.
review-looks-like-bluff = Bei so vielen Karten fehlt selten eine Farbe, also sieht es nach Bluff aus.
review-rid-of = Du wirst { $count } Karten auf einmal los.
review-last-cards = { $count ->
    [one] Es ist deine letzte Karte.
   *[other] Es sind deine letzten Karten.
}
review-debt-stays = Die Strafe bleibt bei dir, aber du darfst noch einmal drauflegen.
review-debt-back = Das schickt die Strafe zurück zu { $player }.
review-debt-on = Das gibt die Strafe an { $player } weiter.
review-swap = Du gibst { $count } und bekommst { $theirs } von { $player }.
review-rotate = Du gibst { $count } weiter und bekommst { $theirs } von { $player }.
review-holds-back = { $count ->
    [one] Das bremst { $player } mit nur noch { $count } Karte.
   *[other] Das bremst { $player } mit nur noch { $count } Karten.
}
review-move-again = Du bist gleich wieder dran.
review-only-card = Es ist deine einzige passende Karte.
review-followers = Du hast danach noch { $count } in { $color }.
review-saves-wild = So bleibt deine Farbwahl für den Schluss.
review-won-most = Das gewann am häufigsten, als die wahrscheinlichen Karten durchgespielt wurden.
review-title = { $rounds ->
    [yes] Siegchance von { $player } in jeder Runde, Zug für Zug
   *[no] Siegchance von { $player }, Zug für Zug
}
review-left-out = Das Spiel ist zu lang für eine ganze Analyse. Ausgelassene erste Züge von { $player }: { $count }.
review-no-mistake = Nach dem, was { $player } sehen konnte, war kein Zug ein klarer Fehler.
review-turning-point = Der Wendepunkt: von { $from } % auf { $to } %, nach diesem Zug
review-mistakes = Was am meisten kostete, nach dem, was { $player } sehen konnte
review-move = { $rounds ->
    [yes] Zug { $number }, Runde { $round }: { $action }
   *[no] Zug { $number }: { $action }
}
review-top-with-color = { $card } ({ $color })
review-sight = Auf { $top }, mit { $cards }
review-better = Besser: { $action } (+{ $gain } % Siegchance)
review-progress = Analyse { $bar }
review-not-over = Das Spiel läuft noch, und die Analyse kommt danach.
review-not-over-hint = Den Stand zeigt
review-game-before = Für das Spiel davor
review-finished = { $count ->
    [0] Noch ist kein Spiel zu Ende.
    [one] { $count } beendetes Spiel.
   *[other] { $count } beendete Spiele.
}
review-none-finished = Noch ist kein Spiel zu Ende. Zum Spielen
review-streaks = { $player }: Serie { $streak }, beste { $best }
review-won = gewonnen
review-against = vs. { $level }
