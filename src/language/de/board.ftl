board-game = Spiel { $game }
board-move = Zug { $number }
board-round = Runde { $round }
board-target = bis { $points }
board-deal = { $deal ->
    [shuffled] frei gemischt
    [seeded] mit Startwert gemischt
   *[arranged] Karten vorgegeben
}
board-refereed = mit Schiedsrichter
board-time-is-up = Zeit abgelaufen
board-time-left = noch { $time }
board-games-won = Siege
board-places = Plätze
board-points = Punkte
board-teams = Teams
board-top-card = Oben liegt
board-cards-held = Karten
board-direction = Richtung
board-pile-back = Rückseite Stapel
board-backs = Rückseiten { $player }
board-hand = Hand von { $player }
board-color-open = und die Farbe ist noch offen
board-color = und die Farbe ist { $color }
board-to-draw = ({ $count } im Stapel)
board-resigned = gab auf
board-knocked-out = ausgeschieden
board-place = { $place } Platz
board-out = fertig ({ $place })
board-partner = im Team mit { $player }
board-computer = Computer ({ $level })
board-away = weg
board-winner = hat gewonnen
board-owes = muss { $count } ziehen
board-bluff = { $card } (Bluff)
board-hold-none = Du hast keine Karten.
board-hold = Du hast { $cards }.
board-top = Oben liegt { $card }.
