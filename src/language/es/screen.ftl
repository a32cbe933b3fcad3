screen-too-small = La mesa necesita una ventana de 45x20. Agrándala, o usa: { $command }
screen-title = { $turn ->
    [yes] ¡Te toca! UNO: { $game }
   *[no] UNO: { $game }
}
screen-direction = { $direction ->
    [clockwise] horario →
   *[counterclockwise] ← antihorario
}
screen-partner = pareja: { $player }
screen-series = partida { $game }
screen-role = { $role ->
    [away] ausente
    [you] tú
    [partner] pareja
   *[computer] ordenador
}
screen-role-brief = { $role ->
    [away] aus.
    [you] tú
    [partner] par.
   *[computer] PC
}
screen-points = { $count } pts
screen-skipped = salto
screen-left = se fue
screen-out = fuera
screen-placed = { $place }
screen-offline = sin red
screen-team = E{ $team }
screen-to-draw = en mazo
screen-debt = roba { $count }
screen-many-cards = { $count } cartas; «mano» las muestra todas
screen-key = { $does ->
    [call] UNO
    [catch] pillar
    [hint] pista
    [undo] deshacer
    [help] ayuda
   *[menu] menú
}
screen-arrows = ←→ y Enter
screen-page-keys = { $scrolls ->
    [yes] ↑↓ desplazar · Esc cierra
   *[no] Esc cierra
}
screen-more = más ↓
screen-your-turn = Te toca.
screen-which-color = ¿Qué color?
screen-roulette = ¡Ruleta! ¿Hasta qué color robas?
screen-owe = Debes { $count }.
screen-owe-until = Robas hasta que salga { $color }.
screen-play-or-keep = ¿La juegas o te la quedas?
screen-bluff = Este { $card } sería un farol.
screen-enter-plays = Enter juega { $card }.
screen-enter-deflects = Enter lo desvía con { $card }.
screen-number-last = Solo puedes acabar con un número.
screen-no-card-fits = Ninguna carta encaja.
screen-jump-in = ¡Puedes colarte! Enter juega { $card }.
screen-add-another = ¿Otra encima?
screen-waiting-for = Esperando a { $player }.
screen-review-whose = ¿De quién analizo las jugadas?
screen-any-key = Cualquier tecla avanza.
screen-turn-over = Tu turno ha terminado.
screen-round-over = La ronda { $round } ha terminado.
screen-again = ¿Otra?
screen-lay = Jugar { $count }
screen-take = Robar { $count }
screen-draw = Robar
screen-keep = Quedármela
screen-challenge = Desafiar el { $card }
screen-challenge-by = { $player }: desafiar { $card }
screen-resign = Rendirme
screen-cancel = Cancelar
screen-show-hand = Ver mi mano
screen-hide-hand = Ocultar mi mano
screen-next-round = Siguiente ronda
screen-play-again = Revancha
screen-review = Análisis
screen-leave = Salir
screen-shout = { $moment ->
    [call] ¡UNO!
    [catch] ¡PILLADO!
    [swap] ¡CAMBIO!
    [shuffle] ¡MEZCLA!
    [flip] ¡VUELTA!
    [out] ¡FUERA!
   *[win] ¡VICTORIA!
}
screen-moment-caught = { $player } no cantó UNO.
screen-moment-rotated = Todas las manos pasan.
screen-moment-shuffled = Se reparten todas las manos.
screen-moment-flipped = { $side ->
    [light] Se juega el lado claro.
   *[dark] Se juega el lado oscuro.
}
screen-moment-out = { $player } tiene demasiadas cartas.
screen-moment-won = ¡Gana { $player }!
screen-wins-round = { $count ->
    [one] ¡{ $players } gana la ronda!
   *[other] ¡{ $players } ganan la ronda!
}
screen-wins-game = { $count ->
    [one] { $players } gana la partida.
   *[other] { $players } ganan la partida.
}
screen-wins-game-proudly = { $count ->
    [one] ★ ¡{ $players } gana la partida! ★
   *[other] ★ ¡{ $players } ganan la partida! ★
}
screen-you-win = ¡GANASTE!
screen-you-lose = Más suerte la próxima vez.
screen-last-card = La última carta:
screen-partner-hand = pareja:
screen-in-all = puntos en total
screen-columns = ronda total
screen-column-series = serie
screen-wins = { $count ->
    [one] { $count } victoria
   *[other] { $count } victorias
}
screen-scores = Puntos: { $scores }
screen-more-cards = { $count } más
screen-menu = Menú
screen-menu-keys = ↑↓ elegir · Enter · Esc vuelve
screen-by-menu = { $purpose }: pulsa Esc y luego { $entry }.
screen-resume = Seguir
screen-new-game = Partida nueva
screen-new-game-about = Una partida sin terminar queda entre las guardadas.
screen-saved-games = Partidas guardadas
screen-statistics = Estadísticas
screen-rules = Reglas
screen-how-to-play = Cómo se juega
screen-language = Idioma: { $language }
screen-flourishes = { $on ->
    [yes] Grandes momentos: sí
   *[no] Grandes momentos: no
}
screen-flourishes-about = Una pausa breve al cantar, pillar, cambiar o ganar.
screen-hand-over = { $on ->
    [yes] Ocultar manos entre turnos: sí
   *[no] Ocultar manos entre turnos: no
}
screen-hand-over-about = Para varias personas con un teclado. Un asiento con contraseña siempre la pide.
screen-quit = Salir
screen-quit-about = La partida está guardada.
screen-host-this = Invitar a esta partida
screen-host-new = Invitar a una partida nueva
screen-host-about = Tus amigos de la misma red entran con una línea de ssh, sin instalar nada.
screen-guests = Invitados
screen-guests-about = Deja entrar a alguien, guarda el asiento de quien se cayó, o mira las líneas.
screen-own-line = Tu línea
screen-own-line-about = La línea que te devuelve a tu mano.
screen-your-seat = Tu asiento
screen-lines = Líneas para enviar
screen-lines-about = La línea de cada asiento, la invitación y la de los espectadores.
screen-host-watches = Estás mirando. Para jugar aquí, empieza con: { $command }
screen-asks-to-join = { $player } pide entrar
screen-knocks = { $player } pide entrar. Pulsa Esc y luego Invitados.
screen-dropped = { $player } se desconectó. Para que juegue el ordenador, pulsa Esc y luego Invitados.
screen-let-in = Dejar entrar a { $player }
screen-let-in-about = Recibe una mano enseguida.
screen-turn-away = Rechazar a { $player }
screen-is-offline = { $player } no tiene conexión
screen-keep-seat = El ordenador juega por { $player }
screen-keep-seat-about = Recupera el asiento al volver a conectarse.
screen-new-code = Código nuevo para { $player }
screen-new-code-about = El código anterior deja de valer, y se desconecta a quien lo use.
screen-help = Ayuda
screen-log = Historial
screen-your-hand = Tu mano
screen-your-moves = Tus jugadas
screen-table = La mesa
screen-send-line = Envía esta línea a tus amigos:
screen-also-at = También en { $addresses }
screen-knock-keys = Ctrl-C para salir
screen-your-name = ¿Cómo te llamas?
screen-waiting-for-host = { $dealt ->
    [yes] Esperando a que el anfitrión te admita.
   *[no] Esperando a que el anfitrión reparta.
}
screen-company = Están aquí: { $players }.
screen-form-keys = ↑↓ ←→ cambiar · Enter reparte · ? ayuda
screen-deal = Repartir
screen-you = Tú
screen-people = Personas
screen-computers = Ordenador
screen-level = Nivel
screen-deck = Baraja
screen-play-to = Se juega a
screen-house-rules = Más reglas
screen-target = { $points ->
    [0] una ronda
   *[other] { $points } puntos
}
screen-changes = { $count ->
    [one] { $count } cambio …
   *[other] { $count } cambios …
}
screen-type-names = { $hosting ->
    [yes] Solo mirar, o pon un nombre
   *[no] { $player }, o pon nombres
}
screen-computer-players = { $count } del ordenador
screen-family = En familia, separa los nombres con comas.
screen-waiting-for-guests = Esperando invitados.
screen-guests-field = ←→ elige un invitado, y Supr lo quita.
screen-preset-about = { $preset ->
    [simple] Una ronda, y una acción por turno.
    [classic] Las reglas de la caja, a 500 puntos.
    [party] Reglas caseras: acumular y colarse.
    [flip] Cartas de dos caras, a 500 puntos.
   *[no-mercy] Hasta +10, y con 25 cartas quedas fuera.
}
screen-deck-about = { $deck ->
    [standard] Las 108 cartas.
    [swap-hands] 112 cartas, con un comodín que cambia manos.
    [shuffle-hands] 112 cartas, con un comodín que mezcla manos.
    [flip] Cartas con un lado claro y otro oscuro.
   *[no-mercy] 168 cartas, hasta un +10.
}
screen-target-about = Se juegan rondas hasta que alguien tenga estos puntos.
screen-house-rules-about = Enter las muestra todas: acumular, parejas, colarse y más.
screen-house-keys = ↑↓ elegir · ←→ cambiar · Enter termina
screen-clashes = ✗ incompatible
