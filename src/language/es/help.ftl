help-cards = Cartas: rojo 5, verde +2, azul salto, comodín rojo, +4 azul, rojo 5 uno
help-deck = En esta baraja: { $cards }
help-examples = { $deck ->
    [swap-hands] rojo 5, +4 azul, en blanco verde, cambia manos rojo con NOMBRE
    [shuffle-hands] rojo 5, +4 azul, en blanco verde, mezcla manos rojo
    [light] rojo 5, verde +1, azul voltear, comodín rojo, comodín +2 azul
    [dark] rosa 5, turquesa +5, naranja salto a todos, roba color morado
    [no-mercy] rojo 5, azul +4, verde tira todo, +10 rojo, reversa +4 azul, ruleta
   *[standard] rojo 5, azul salto, verde +2, comodín rojo, +4 azul
}
help-follows = { $key ->
    [CARD] CARTA
    [COLOR] COLOR
    [PLAYER] [JUGADOR]
    [TEXT] TEXTO
    [at-PLAYER] [a JUGADOR]
    [THING-COUNT] COSA [CANTIDAD]
    [THING-to-PLAYER] COSA a JUGADOR
    [LEVEL] [NIVEL]
    [NAME] NOMBRE
    [LANGUAGE] IDIOMA
   *[GAME] PARTIDA
}
help-play = jugarla; basta con la carta
help-draw = robar, o tomar las cartas que debes
help-pass = quedarte la carta que acabas de robar
help-choose = elegir el color de un comodín inicial
help-uno = cantar UNO, solo o con una carta
help-claim-uno = pillar a quien no cantó UNO
help-challenge = decir que el Comodín +4 era un farol
help-examine = ver la mesa y tu mano, o a un jugador
help-talk = hablar con todos
help-shout = lo mismo, en voz alta
help-emote = un gesto
help-give = un gesto; ninguna carta se mueve
help-undo = deshacer tu última jugada
help-away = dejar que el ordenador juegue por ti
help-back = volver a tu asiento
help-again = repartir otra partida al acabar esta
help-join = sentar a alguien que llegó tarde
help-stop = por correo: no más correos, y el ordenador juega por ti
help-language = por correo: correos en otro idioma
help-goto = cambiar a otra partida
help-leave = dejar la mesa; la partida se conserva
help-resign = abandonar la partida
help-actions = ver las jugadas que puedes hacer
help-log = leer lo que ha pasado
help-rules = leer las reglas de esta partida
help-hint = preguntar qué haría el ordenador
help-help = mostrar esta lista
help-synonym = en esta partida, igual que { $verb }
help-emotes = gestos:
help-in-letter = «{ $usage }»: { $does }
help-key-choose = elegir y jugar; o haz clic
help-key-down = ir a Robar
help-key-call = cantar UNO, con tu penúltima carta
help-key-catch = pillar a quien no cantó
help-key-challenge = desafiar un farol
help-key-hint = pedir una pista
help-key-undo = deshacer tu jugada
help-key-log = leer el historial
help-key-complete = completar; última línea
help-key-menu = cancelar; el menú
help-key-leave = salir; la partida se guarda
help-or-type = { $shared ->
    [yes] O escribe. Fuera de turno: «Ana: pillar».
   *[no] O escribe.
}
help-any-key = una tecla cierra
help-goal = Gana quien antes se queda sin cartas.
help-no-fit = ¿Nada encaja? Roba. ¿Dudas? Pulsa #.
help-one-card = ¿Te queda una? Pulsa ! para cantar UNO.
help-caption = { $caption ->
    [top] Sobre esta
    [color] su color
    [number] su número
   *[wild] o comodín
}
help-rounds = Se juegan rondas hasta { $points } puntos
help-mercy = Con { $count } cartas quedas fuera
help-number-last = Tu última carta debe ser un número
