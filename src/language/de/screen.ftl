screen-too-small = Der Tisch braucht ein Fenster von 45x20. Vergrößere es oder nimm: { $command }
screen-title = { $turn ->
    [yes] Du bist dran! UNO: { $game }
   *[no] UNO: { $game }
}
screen-direction = { $direction ->
    [clockwise] rechtsherum →
   *[counterclockwise] ← linksherum
}
screen-partner = im Team: { $player }
screen-series = Spiel { $game }
screen-role = { $role ->
    [away] weg
    [you] du
    [partner] Partner
   *[computer] Computer
}
screen-role-brief = { $role ->
    [away] weg
    [you] du
    [partner] Team
   *[computer] PC
}
screen-points = { $count } Pkt.
screen-skipped = Pause
screen-left = fort
screen-out = raus
screen-placed = { $place } Pl.
screen-offline = offline
screen-team = T{ $team }
screen-to-draw = Stapel
screen-debt = zieh { $count }
screen-many-cards = { $count } Karten; „karten“ zeigt alle
screen-key = { $does ->
    [call] UNO
    [catch] ertappt
    [hint] Tipp
    [undo] rückgängig
    [help] Hilfe
   *[menu] Menü
}
screen-arrows = ←→ und Enter
screen-page-keys = { $scrolls ->
    [yes] ↑↓ blättern · Esc schließt
   *[no] Esc schließt
}
screen-more = mehr ↓
screen-your-turn = Du bist dran.
screen-which-color = Welche Farbe?
screen-roulette = Roulette! Bis zu welcher Farbe ziehst du?
screen-owe = Du musst { $count } ziehen.
screen-owe-until = Du ziehst, bis { $color } kommt.
screen-play-or-keep = Legen oder behalten?
screen-bluff = Diese { $card } wäre ein Bluff.
screen-enter-plays = Enter legt { $card }.
screen-enter-deflects = Enter lenkt mit { $card } ab.
screen-number-last = Enden darfst du nur mit einer Zahl.
screen-no-card-fits = Keine Karte passt.
screen-jump-in = Wirf dazwischen! Enter legt { $card }.
screen-add-another = Noch eine darauf?
screen-waiting-for = Warten auf { $player }.
screen-review-whose = Wessen Züge analysieren?
screen-any-key = Jede Taste springt vor.
screen-turn-over = Dein Zug ist vorbei.
screen-round-over = Runde { $round } ist vorbei.
screen-again = Noch einmal?
screen-lay = { $count } legen
screen-take = { $count } ziehen
screen-draw = Ziehen
screen-keep = Behalten
screen-challenge = { $card } anzweifeln
screen-challenge-by = { $player }: { $card } anzweifeln
screen-resign = Aufgeben
screen-cancel = Abbruch
screen-show-hand = Karten zeigen
screen-hide-hand = Karten verdecken
screen-next-round = Nächste Runde
screen-play-again = Nochmal
screen-review = Analyse
screen-leave = Ende
screen-shout = { $moment ->
    [call] UNO!
    [catch] ERTAPPT!
    [swap] TAUSCH!
    [shuffle] MISCHEN!
    [flip] FLIP!
    [out] RAUS!
   *[win] SIEG!
}
screen-moment-caught = { $player } rief nicht UNO.
screen-moment-rotated = Alle Karten wandern weiter.
screen-moment-shuffled = Alles wird neu verteilt.
screen-moment-flipped = { $side ->
    [light] Es gilt die helle Seite.
   *[dark] Es gilt die dunkle Seite.
}
screen-moment-out = { $player } hat zu viele Karten.
screen-moment-won = { $player } gewinnt!
screen-wins-round = { $count ->
    [one] { $players } gewinnt die Runde!
   *[other] { $players } gewinnen die Runde!
}
screen-wins-game = { $count ->
    [one] { $players } gewinnt das Spiel.
   *[other] { $players } gewinnen das Spiel.
}
screen-wins-game-proudly = { $count ->
    [one] ★ { $players } gewinnt das Spiel! ★
   *[other] ★ { $players } gewinnen das Spiel! ★
}
screen-you-win = GEWONNEN!
screen-you-lose = Mehr Glück beim nächsten Mal.
screen-last-card = Die letzte Karte:
screen-partner-hand = Partner:
screen-in-all = Punkte insgesamt
screen-columns = Runde Summe
screen-column-series = Serie
screen-wins = { $count ->
    [one] { $count } Sieg
   *[other] { $count } Siege
}
screen-scores = Punkte: { $scores }
screen-more-cards = { $count } mehr
screen-menu = Menü
screen-menu-keys = ↑↓ wählen · Enter · Esc zurück
screen-by-menu = { $purpose }: Drück Esc, dann { $entry }.
screen-resume = Weiter
screen-new-game = Neues Spiel
screen-new-game-about = Ein laufendes Spiel bleibt gespeichert.
screen-saved-games = Gespeicherte Spiele
screen-statistics = Statistik
screen-rules = Regeln
screen-how-to-play = So geht es
screen-language = Sprache: { $language }
screen-flourishes = { $on ->
    [yes] Große Momente: an
   *[no] Große Momente: aus
}
screen-flourishes-about = Eine kurze Pause bei Ruf, Ertappen, Tausch oder Sieg.
screen-hand-over = { $on ->
    [yes] Karten beim Wechsel verdecken: an
   *[no] Karten beim Wechsel verdecken: aus
}
screen-hand-over-about = Für mehrere an einer Tastatur. Ein Platz mit Passwort fragt immer danach.
screen-quit = Beenden
screen-quit-about = Das Spiel ist gespeichert.
screen-host-this = Zu diesem Spiel einladen
screen-host-new = Zu einem neuen Spiel einladen
screen-host-about = Freunde in deinem Netz kommen mit einer ssh-Zeile dazu, ohne etwas zu installieren.
screen-guests = Gäste
screen-guests-about = Lass jemanden ein, halte einen Platz frei oder sieh dir die Zeilen an.
screen-own-line = Deine Zeile
screen-own-line-about = Die Zeile, die zu deinen Karten zurückführt.
screen-your-seat = Dein Platz
screen-lines = Zeilen zum Verschicken
screen-lines-about = Die Zeile jedes Platzes, die Einladung und die für Zuschauer.
screen-host-watches = Du siehst zu. Um hier mitzuspielen, starte mit: { $command }
screen-asks-to-join = { $player } will mitspielen
screen-knocks = { $player } will mitspielen. Drück Esc, dann Gäste.
screen-dropped = { $player } ist offline. Damit ein Computer übernimmt, drück Esc, dann Gäste.
screen-let-in = { $player } einlassen
screen-let-in-about = Es gibt sofort Karten.
screen-turn-away = { $player } abweisen
screen-is-offline = { $player } ist offline
screen-keep-seat = Computer spielt für { $player }
screen-keep-seat-about = Mit der nächsten Verbindung gibt es den Platz zurück.
screen-new-code = Neuer Code für { $player }
screen-new-code-about = Der alte Code gilt nicht mehr, und wer ihn nutzt, wird getrennt.
screen-help = Hilfe
screen-log = Verlauf
screen-your-hand = Deine Karten
screen-your-moves = Deine Züge
screen-table = Der Tisch
screen-send-line = Schick deinen Freunden diese Zeile:
screen-also-at = Auch unter { $addresses }
screen-knock-keys = Strg-C beendet
screen-your-name = Wie heißt du?
screen-waiting-for-host = { $dealt ->
    [yes] Warten, bis der Gastgeber dich einlässt.
   *[no] Warten, bis der Gastgeber austeilt.
}
screen-company = Schon da: { $players }.
screen-form-keys = ↑↓ ←→ ändern · Enter gibt · ? Anleitung
screen-deal = Austeilen
screen-you = Du
screen-people = Menschen
screen-computers = Computer
screen-level = Stufe
screen-deck = Karten
screen-play-to = Ziel
screen-house-rules = Hausregeln
screen-target = { $points ->
    [0] eine Runde
   *[other] { $points } Punkte
}
screen-changes = { $count ->
    [one] { $count } Änderung …
   *[other] { $count } Änderungen …
}
screen-type-names = { $hosting ->
    [yes] Nur zusehen, oder ein Name
   *[no] { $player }, oder eigene Namen
}
screen-computer-players = { $count } Computerspieler
screen-family = Mehrere Namen trennst du mit Kommas.
screen-waiting-for-guests = Warten auf Gäste.
screen-guests-field = ←→ wählt einen Gast, und Entf entfernt ihn.
screen-preset-about = { $preset ->
    [simple] Eine Runde, und eine Eingabe je Zug.
    [classic] Die Regeln der Schachtel, bis 500 Punkte.
    [party] Hausregeln: Stapeln und Dazwischenwerfen.
    [flip] Karten mit zwei Seiten, bis 500 Punkte.
   *[no-mercy] Bis +10, und mit 25 Karten bist du raus.
}
screen-deck-about = { $deck ->
    [standard] Die 108 Karten.
    [swap-hands] 112 Karten, mit Kartentausch.
    [shuffle-hands] 112 Karten, mit Mischen aller Handkarten.
    [flip] Karten mit heller und dunkler Seite.
   *[no-mercy] 168 Karten, bis zu +10.
}
screen-target-about = Es gibt neue Runden, bis jemand so viele Punkte hat.
screen-house-rules-about = Enter zeigt alle: Stapeln, Teams, Dazwischenwerfen und mehr.
screen-house-keys = ↑↓ wählen · ←→ ändern · Enter fertig
screen-clashes = ✗ passt nicht
