log-dealt = La partida ha empezado. La primera carta es { $card }.
log-dealt-round = Empieza la ronda { $round }. La primera carta es { $card }.
log-played = { $player } jugó { $cards }.
log-played-wild = { $player } jugó { $card } y eligió { $color }.
log-deflected = { $player } jugó { $card } y desvió las cartas.
log-jumped-in = ¡{ $player } se coló!
log-chose = { $player } eligió { $color }.
log-drew = { $shown ->
    [yes] { $count ->
        [one] { $player } robó { $cards }.
       *[other] { $player } robó { $count } cartas: { $cards }.
    }
   *[no] { $count ->
        [one] { $player } robó una carta.
       *[other] { $player } robó { $count } cartas.
    }
}
log-got = { $shown ->
    [yes] { $count ->
        [one] { $player } recibió { $cards }.
       *[other] { $player } recibió { $count } cartas: { $cards }.
    }
   *[no] { $count ->
        [one] { $player } recibió una carta.
       *[other] { $player } recibió { $count } cartas.
    }
}
log-returned = { $shown ->
    [yes] { $count ->
        [one] { $player } devolvió { $cards }.
       *[other] { $player } devolvió { $count } cartas: { $cards }.
    }
   *[no] { $count ->
        [one] { $player } devolvió una carta.
       *[other] { $player } devolvió { $count } cartas.
    }
}
log-turned-up = { $count ->
    [one] { $player } destapó { $cards }.
   *[other] { $player } destapó { $count } cartas: { $cards }.
}
log-discarded = { $count ->
    [one] { $player } también tiró { $cards }.
   *[other] { $player } también tiró { $count } cartas: { $cards }.
}
log-got-none = { $player } no recibió carta, porque no queda ninguna.
log-flipped = { $side ->
    [light] Ahora se juega el lado claro, con { $card } arriba.
   *[dark] Ahora se juega el lado oscuro, con { $card } arriba.
}
log-hands-shuffled = Se mezclaron todas las manos y se repartieron de nuevo.
log-knocked-out = { $player } tiene { $count } cartas y queda fuera de la ronda.
log-owes-until = { $player } debe robar hasta que salga ese color.
log-owes = { $count ->
    [one] { $player } debe robar una carta.
   *[other] { $player } debe robar { $count } cartas.
}
log-passed = { $player } se quedó la carta.
log-skipped = { $player } perdió el turno.
log-reversed = Ahora se juega { $direction }.
log-swapped = { $player } cambió su mano con { $other }.
log-rotated = Cada mano pasó al siguiente, { $direction }.
log-reshuffled = Se barajaron los descartes para formar un mazo nuevo.
log-called = { $player } cantó ¡{ $uno }
log-caught = { $player } tiene razón: { $other } no cantó UNO.
log-challenged = { $bluff ->
    [yes] { $player } tiene razón: el { $card } de { $other } era un farol.
   *[no] { $player } se equivoca: el { $card } de { $other } no era un farol.
}
log-timed-out = A { $player } se le acabó el tiempo.
log-resigned = { $player } se rindió.
log-won-round = { $team ->
    [yes] { $player } ganó la ronda y sumó { $points } para su equipo.
   *[no] { $player } ganó la ronda y sumó { $points }.
}
log-out-first = { $player } terminó antes que nadie y sumó { $points }.
log-out = { $team ->
    [yes] { $player } se quedó sin cartas y sumó { $points } para su equipo.
   *[no] { $player } se quedó sin cartas y sumó { $points }.
}
log-placed = { $player } quedó en el puesto { $place }.
log-won = { $count ->
    [one] ¡{ $players } gana la partida!
   *[other] ¡{ $players } ganan la partida!
}
log-no-winner = Solo quedan jugadores del ordenador, así que nadie gana.
log-undid = { $player } deshizo una jugada.
log-away = { $player } se ausentó, y el ordenador juega en su lugar.
log-joined = { $player } se unió a la partida.
log-back = { $player } ha vuelto.
log-said = { $player } dice: «{ $words }»
log-shouted = { $player } grita: «{ $words }»
log-gesture = { $verb ->
    [smiles] { $player } sonríe.
   *[frowns] { $player } pone mala cara.
}
log-gesture-at = { $verb ->
    [smiles] { $player } le sonríe a { $other }.
   *[frowns] { $player } le pone mala cara a { $other }.
}
log-uses = { $verb ->
    [eats] { $player } come { $thing }.
    [drinks] { $player } bebe { $thing }.
    [smashes] { $player } rompe { $thing }.
   *[wields] { $player } empuña { $thing }.
}
log-gives = { $player } le regala { $thing } a { $other }.
log-sleeps = { $player } se duerme.
log-emoted = { $player } { $words }.
log-password-set = El asiento de { $player } tiene una contraseña nueva.
log-password-reset = Alguien quitó la contraseña de { $player } sin conocerla.
log-refereed = Ahora un árbitro guarda esta partida. Su anfitrión puede entrar en cualquier asiento, con contraseña o sin ella.
log-taken-back = (deshecho)
log-more = ({ $count } más en el historial)
log-scores = Puntos tras la ronda { $round }
log-not-counted = (no cuenta)
log-left-in-hand = Cartas que quedaron
log-weekday = { $weekday ->
    [Mon] lunes
    [Tue] martes
    [Wed] miércoles
    [Thu] jueves
    [Fri] viernes
    [Sat] sábado
   *[Sun] domingo
}
log-month = { $month ->
    [1] enero
    [2] febrero
    [3] marzo
    [4] abril
    [5] mayo
    [6] junio
    [7] julio
    [8] agosto
    [9] septiembre
    [10] octubre
    [11] noviembre
   *[12] diciembre
}
log-date = { $weekday }, { $day } de { $month } de { $year }
log-moment = { $weekday } { $day } de { $month } a las { $clock } { $zone }
log-short-date = { $day }/{ $month } { $clock }
