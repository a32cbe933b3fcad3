table-new-game = Fangen wir ein neues Spiel an.
table-how-many = Wie viele Spieler (2-10)?
table-how-many-or-computers = Wie viele Spieler (2-10, oder Enter gegen { $count } Computer)?
table-how-many-computers = Wie viele davon sind Computer (0-{ $most }, Enter für keinen)?
table-which-level = Stufe leicht, normal oder schwer (Enter für normal)?
table-name-of = Name von Spieler { $number }:
table-answers-ended = Die Antworten endeten, bevor alle einen Namen hatten, also beginnt kein Spiel.
table-answers-ended-hint = Ohne Fragen geht es so
table-no-count = { $words } ist keine Spielerzahl.
table-no-count-hint = Gib eine ganze Zahl von { $fewest } bis { $most } in Ziffern an.
table-no-bot-count = { $words } geht nicht als Zahl der Computerspieler.
table-no-bot-count-hint = Gib eine ganze Zahl von 0 bis { $most } an: Mindestens ein Mensch spielt mit.
table-no-level = Die Stufe { $words } gibt es nicht.
table-no-level-hint = Die Stufen sind { $levels }.
table-bad-name = { $flaw ->
    [empty] { $name } geht nicht als Name: Er ist leer.
    [long] { $name } geht nicht als Name: Er hat mehr als { $most } Zeichen.
    [stray] { $name } geht nicht als Name: Er enthält { $stray }.
    [letterless] { $name } geht nicht als Name: Er hat keinen Buchstaben.
    [hyphen] { $name } geht nicht als Name: Er beginnt mit einem Bindestrich.
   *[reserved] { $name } geht nicht als Name: Das Spiel braucht dieses Wort.
}
table-bad-name-hint = Ein Name hat bis zu { $most } Buchstaben, Ziffern, Leerzeichen und -_.' mit mindestens einem Buchstaben.
table-name-taken = Der Name { $name } ist vergeben: { $player } spielt schon mit.
table-name-taken-hint = Namen müssen sich in mehr unterscheiden als in Großschreibung, Leerzeichen oder Satzzeichen.
table-player-count = Ein Spiel braucht 2 bis 10 Spieler, nicht { $count }.
table-player-count-hint = { $few ->
    [yes] Nimm noch jemanden dazu. Bei einem neuen Spiel ergänzt --bots 1 einen Computer.
   *[no] Nimm weniger.
}
table-uneven = Teams brauchen 4, 6, 8 oder 10 Spieler, nicht { $count }.
table-uneven-hint = Nimm eine gerade Zahl ab vier. Computer zählen mit.
table-clash = { $one } und { $other } gehen nicht zusammen.
table-clash-hint = Ändere eins von beiden.
table-teams-places = Teams können nicht um Plätze spielen.
table-teams-places-hint = Lass teams=on oder finish=places weg.
table-hands-too-large = { $count } mal { $size } sind mehr als die { $most } Karten, die sich austeilen lassen.
table-hands-too-large-hint = Nimm weniger Startkarten oder weniger Spieler.
table-backed-up = Das Spiel, das so hieß, liegt jetzt in den Sicherungen.
table-welcome = Gib eine Karte ein, „ziehen“ oder „?“. Häng „uno“ an die vorletzte Karte.
table-welcome-more = „karten“ und „oben“ nennen die Karten. Mit „ende“ bleibt das Spiel erhalten.
table-see-hand = { $player }, drück Enter, um deine Karten zu sehen.
table-hide-hand = Drück Enter, um deine Karten zu verdecken.
table-pass-keyboard = Gib die Tastatur an { $player }.
table-next-round = Drück Enter für die nächste Runde.
table-password = Passwort für { $player }:
table-confirm = { $question } [j/N]
table-really-resign = Wirklich aufgeben, { $player }?
table-goes-on = Das Spiel geht weiter.
table-stays = Das Spiel bleibt, wie es ist.
table-swap-with-whom = Mit wem tauschst du?
table-ask-color = Welche Farbe ({ $answers })?
table-ask-opponent = Mit wem tauschst du ({ $answers })?
table-ask-review = Wessen Züge analysieren ({ $answers })?
table-nothing-played = Nichts wurde gelegt.
table-none-of-those = { $words } ist nichts davon.
table-none-of-those-hint = Nenne eins, gib einen anderen Zug ein oder sag „nein“, um die Karte zu behalten.
table-to-review = Die teuersten Züge zeigt
table-type-review = { $own ->
    [yes] Gib „analyse“ ein, um die teuersten Züge zu sehen.
   *[no] Gib „analyse NAME“ ein, um die teuersten Züge zu sehen.
}
table-again = Noch einmal? (ja oder nein)
table-after-the-end = Gib „nochmal“ ein, „analyse“ für deine Fehler oder „ende“.
table-seat-closed = Der Platz von { $player } steht dir nicht mehr offen. Drück Enter.
table-go-on = Das Spiel ist gespeichert. Weiter geht es mit
table-connect-again = Das Spiel ist gespeichert. Verbinde dich neu, um weiterzuspielen.
table-computers-play = { $spinner } Die Computer spielen weiter: { $moves } Züge
table-hand-hidden = Dieser Zug geht erst, wenn deine Karten zu sehen sind.
table-hand-hidden-hint = Drück dafür Enter.
table-no-jump-in = Das kannst du nicht dazwischenwerfen.
table-no-jump-in-hint = Du brauchst genau die Karte, die oben liegt, und keine Farbwahl. Wenn die 7 tauscht, sag mit wem. Häng „uno“ nur an, wenn dir eine Karte bleibt.
table-own-screen = Dieser Bildschirm gehört nur { $player }.
table-closes-for-all = Einer allein kann nicht den Tisch für alle schließen. Lass dafür den Namen weg.
table-closes-for-all-hint = Mit „{ $player }: weg“ spielt der Computer weiter, und „{ $player }: aufgeben“ gibt den Platz auf.
table-round-was-over = Die Runde war vorbei, also gab es keinen Zug.
table-round-was-over-hint = Hier ist die nächste.
table-whose-words = Wer sagt das?
table-whose-words-hint = Beginne dafür mit deinem Namen und einem Doppelpunkt.
table-logged-in = In diesem Spiel bist du { $player }, bis
table-logged-out = { $player } ist abgemeldet.
table-not-logged-in = Du warst in diesem Spiel nicht angemeldet.
table-turn-in = Du bist in { $game } dran, { $player }.
table-your-turn = du bist dran
table-turn-of = { $player } ist dran
table-game-on = Zug { $number }, { $turn }.
table-game-timed = Zug { $number }, { $turn } bis { $time }.
table-game-overdue = Zug { $number }, { $turn }, und die Zeit ist um.
table-game-over = { $count ->
    [0] Beendet, und niemand hat gewonnen.
    [one] Beendet, und { $players } hat gewonnen.
   *[other] Beendet, und { $players } haben gewonnen.
}
table-game-forked = Es gibt zwei verschiedene Kopien.
table-is-hosting = An diesem Tisch sind gerade Gäste.
table-is-hosting-hint = Öffne das andere in einem anderen Fenster.
table-host-again = Das Spiel ist gespeichert, und seine Codes gelten weiter. Gäste empfängst du wieder mit
table-host-stopped = Der Gastgeber hat den Tisch geschlossen.
table-host-stopped-hint = Verbinde dich neu, wenn er zurück ist.
table-sent-away = Der Gastgeber hat diese Verbindung beendet.
table-sent-away-hint = Bitte ihn um eine neue Zeile.
table-no-seat = { $player } hat in diesem Spiel keinen Platz.
table-no-seat-hint = Bitte den Gastgeber um einen.
table-invitation = Eine Einladung öffnet nur den Warteraum.
table-invitation-hint = Nimm die Zeile für deinen Platz.
table-wish-taken = Der Name { $player } ist vergeben.
table-wish-taken-hint = Nimm einen anderen. Zu deinem Platz führt die Zeile mit seinem Code.
table-full = Der Tisch ist voll.
table-full-hint = Frag den Gastgeber.
table-replaced = Das Spiel wurde durch ein neues ersetzt.
table-replaced-hint = Der Gastgeber muss den Tisch neu öffnen und neue Zeilen schicken.
table-not-waiting = { $player } wartet nicht mehr.
table-not-waiting-hint = Mit derselben Zeile geht es noch einmal.
table-line-to-ask = Um einen Platz bitten:
table-line-for = Nur für { $player }:
table-line-to-watch = Zum Zusehen:
table-fingerprint = Beim ersten Mal zeigt ssh diesen Fingerabdruck:
table-also-at = Dieser Rechner ist auch unter { $addresses } erreichbar.
table-way-back = Nur diese Zeile führt zurück zu deinen Karten, also behalte sie für dich:
