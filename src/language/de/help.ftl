help-cards = Karten: rot 5, grün +2, blau aussetzen, farbwahl rot, +4 blau, rot 5 uno
help-deck = Mit diesen Karten: { $cards }
help-examples = { $deck ->
    [swap-hands] rot 5, +4 blau, blanko grün, kartentausch rot mit NAME
    [shuffle-hands] rot 5, +4 blau, blanko grün, mischen rot
    [light] rot 5, grün +1, blau flip, farbwahl rot, farbwahl +2 blau
    [dark] pink 5, türkis +5, orange alle aussetzen, zieh farbe lila
    [no-mercy] rot 5, blau +4, grün alle ablegen, +10 rot, retour +4 blau, roulette
   *[standard] rot 5, blau aussetzen, grün +2, farbwahl rot, +4 blau
}
help-follows = { $key ->
    [CARD] KARTE
    [COLOR] FARBE
    [PLAYER] [SPIELER]
    [TEXT] TEXT
    [at-PLAYER] [SPIELER]
    [THING-COUNT] DING [ANZAHL]
    [THING-to-PLAYER] DING an SPIELER
    [LEVEL] [STUFE]
    [NAME] NAME
    [LANGUAGE] SPRACHE
   *[GAME] SPIEL
}
help-play = sie legen; die Karte allein genügt
help-draw = ziehen, auch deine Strafkarten
help-pass = die gezogene Karte behalten
help-choose = die Farbe nennen, wenn Farbwahl eröffnet
help-uno = UNO rufen, allein oder mit einer Karte
help-claim-uno = jemanden ertappen, der nicht UNO rief
help-challenge = sagen, dass Farbwahl +4 ein Bluff war
help-examine = Tisch und Hand ansehen, oder einen Spieler
help-talk = mit allen reden
help-shout = dasselbe, aber laut
help-emote = eine Geste
help-give = eine Geste; keine Karte wandert
help-undo = deinen letzten Zug zurücknehmen
help-away = den Computer für dich spielen lassen
help-back = wieder selbst spielen
help-again = nach diesem Spiel das nächste geben
help-join = einen Nachzügler dazusetzen
help-stop = per Mail: keine Mails mehr, und der Computer spielt für dich
help-language = per Mail: Mails in einer anderen Sprache
help-goto = zu einem anderen Spiel wechseln
help-leave = den Tisch verlassen; das Spiel bleibt
help-resign = das Spiel aufgeben
help-actions = deine möglichen Züge zeigen
help-log = lesen, was geschehen ist
help-rules = die Regeln dieses Spiels lesen
help-hint = fragen, was der Computer täte
help-help = diese Liste zeigen
help-synonym = in diesem Spiel dasselbe wie { $verb }
help-emotes = Gesten:
help-in-letter = „{ $usage }“: { $does }
help-key-choose = wählen und legen; oder Klick
help-key-down = zum Knopf „Ziehen“
help-key-call = UNO rufen, mit der vorletzten Karte
help-key-catch = jemanden ohne Ruf ertappen
help-key-challenge = einen Bluff anzweifeln
help-key-hint = einen Tipp holen
help-key-undo = deinen Zug zurücknehmen
help-key-log = den Verlauf lesen
help-key-complete = ergänzen; letzte Zeile
help-key-menu = abbrechen; das Menü
help-key-leave = gehen; das Spiel bleibt
help-or-type = { $shared ->
    [yes] Oder schreib. Zwischendurch: „Anna: ertappt“.
   *[no] Oder schreib.
}
help-any-key = Taste schließt
help-goal = Werde zuerst alle Karten los.
help-no-fit = Nichts passt? Zieh. Ratlos? Drück #.
help-one-card = Nur noch eine Karte? Ruf mit ! UNO.
help-caption = { $caption ->
    [top] Hierauf
    [color] die Farbe
    [number] die Zahl
   *[wild] Farbwahl
}
help-rounds = Gespielt wird bis { $points } Punkte
help-mercy = Mit { $count } Karten bist du raus
help-number-last = Deine letzte Karte muss eine Zahl sein
