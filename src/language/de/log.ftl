log-dealt = Das Spiel hat begonnen. Die erste Karte ist { $card }.
log-dealt-round = Runde { $round } hat begonnen. Die erste Karte ist { $card }.
log-played = { $player } legte { $cards }.
log-played-wild = { $player } legte { $card } und wählte { $color }.
log-deflected = { $player } legte { $card } und lenkte die Karten ab.
log-jumped-in = { $player } warf dazwischen!
log-chose = { $player } wählte { $color }.
log-drew = { $shown ->
    [yes] { $count ->
        [one] { $player } zog { $cards }.
       *[other] { $player } zog { $count } Karten: { $cards }.
    }
   *[no] { $count ->
        [one] { $player } zog eine Karte.
       *[other] { $player } zog { $count } Karten.
    }
}
log-got = { $shown ->
    [yes] { $count ->
        [one] { $player } bekam { $cards }.
       *[other] { $player } bekam { $count } Karten: { $cards }.
    }
   *[no] { $count ->
        [one] { $player } bekam eine Karte.
       *[other] { $player } bekam { $count } Karten.
    }
}
log-returned = { $shown ->
    [yes] { $count ->
        [one] { $player } gab { $cards } zurück.
       *[other] { $player } gab { $count } Karten zurück: { $cards }.
    }
   *[no] { $count ->
        [one] { $player } gab eine Karte zurück.
       *[other] { $player } gab { $count } Karten zurück.
    }
}
log-turned-up = { $count ->
    [one] { $player } deckte { $cards } auf.
   *[other] { $player } deckte { $count } Karten auf: { $cards }.
}
log-discarded = { $count ->
    [one] { $player } legte auch { $cards } ab.
   *[other] { $player } legte auch { $count } Karten ab: { $cards }.
}
log-got-none = { $player } bekam keine Karte, weil beide Stapel leer sind.
log-flipped = { $side ->
    [light] Jetzt gilt die helle Seite, und oben liegt { $card }.
   *[dark] Jetzt gilt die dunkle Seite, und oben liegt { $card }.
}
log-hands-shuffled = Alle Handkarten wurden gemischt und neu verteilt.
log-knocked-out = { $player } hat { $count } Karten und scheidet aus der Runde aus.
log-owes-until = { $player } muss ziehen, bis diese Farbe kommt.
log-owes = { $count ->
    [one] { $player } muss eine Karte ziehen.
   *[other] { $player } muss { $count } Karten ziehen.
}
log-passed = { $player } behielt die Karte.
log-skipped = { $player } setzte aus.
log-reversed = Jetzt geht es { $direction } weiter.
log-swapped = { $player } tauschte die Karten mit { $other }.
log-rotated = Alle gaben ihre Karten { $direction } weiter.
log-reshuffled = Die Ablage wurde zu einem neuen Stapel gemischt.
log-called = { $player } rief { $uno }
log-caught = { $player } hat recht: { $other } hat nicht UNO gerufen.
log-challenged = { $bluff ->
    [yes] { $player } hat recht: { $card } von { $other } war ein Bluff.
   *[no] { $player } irrt sich: { $card } von { $other } war kein Bluff.
}
log-timed-out = Die Zeit von { $player } ist abgelaufen.
log-resigned = { $player } gab auf.
log-won-round = { $team ->
    [yes] { $player } gewann die Runde und holte { $points } fürs Team.
   *[no] { $player } gewann die Runde und holte { $points }.
}
log-out-first = { $player } wurde zuerst fertig und holte { $points }.
log-out = { $team ->
    [yes] { $player } wurde fertig und holte { $points } fürs Team.
   *[no] { $player } wurde fertig und holte { $points }.
}
log-placed = { $player } kam auf den { $place } Platz.
log-won = { $count ->
    [one] { $players } gewinnt das Spiel!
   *[other] { $players } gewinnen das Spiel!
}
log-no-winner = Es sind nur noch Computerspieler übrig, also gewinnt niemand.
log-undid = { $player } nahm einen Zug zurück.
log-away = { $player } ist weg, und der Computer spielt weiter.
log-joined = { $player } spielt jetzt mit.
log-back = { $player } ist zurück.
log-said = { $player } sagt: „{ $words }“
log-shouted = { $player } ruft: „{ $words }“
log-gesture = { $verb ->
    [smiles] { $player } lächelt.
   *[frowns] { $player } schaut finster.
}
log-gesture-at = { $verb ->
    [smiles] { $player } lächelt { $other } an.
   *[frowns] { $player } schaut { $other } finster an.
}
log-uses = { $verb ->
    [eats] { $player } isst { $thing }.
    [drinks] { $player } trinkt { $thing }.
    [smashes] { $player } zerschlägt { $thing }.
   *[wields] { $player } schwingt { $thing }.
}
log-gives = { $player } schenkt { $other } { $thing }.
log-sleeps = { $player } schläft ein.
log-emoted = { $player } { $words }.
log-password-set = Der Platz von { $player } hat ein neues Passwort.
log-password-reset = Jemand hat das Passwort von { $player } entfernt, ohne es zu kennen.
log-refereed = Jetzt führt ein Schiedsrichter dieses Spiel. Der Gastgeber erreicht jeden Platz, auch mit Passwort.
log-taken-back = (zurückgenommen)
log-more = ({ $count } weitere im Verlauf)
log-scores = Stand nach Runde { $round }
log-not-counted = (zählt nicht)
log-left-in-hand = Übrige Karten
log-weekday = { $weekday ->
    [Mon] Montag
    [Tue] Dienstag
    [Wed] Mittwoch
    [Thu] Donnerstag
    [Fri] Freitag
    [Sat] Samstag
   *[Sun] Sonntag
}
log-month = { $month ->
    [1] Januar
    [2] Februar
    [3] März
    [4] April
    [5] Mai
    [6] Juni
    [7] Juli
    [8] August
    [9] September
    [10] Oktober
    [11] November
   *[12] Dezember
}
log-date = { $weekday }, { $day }. { $month } { $year }
log-moment = { $weekday }, { $day }. { $month }, um { $clock } { $zone }
log-short-date = { $day }.{ $month }. { $clock }
