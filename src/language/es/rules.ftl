rules-preset = Reglas { $preset }
rules-preset-changed = Reglas { $preset }, con { $changes }
rules-turn = En tu turno, juega una carta del mismo color, número o símbolo que la de arriba, o un comodín con el color que quieras. O roba.
rules-symbols = { $deck ->
    [standard] Un Salto le quita el turno al siguiente. Una Reversa cambia el sentido, y entre dos hace de Salto. Con un +2 o un Comodín +4, el siguiente roba esas cartas y pierde el turno.
   *[other] Un Salto le quita el turno al siguiente. Una Reversa cambia el sentido, y entre dos hace de Salto. Con una carta con + y un número, el siguiente roba esas cartas y pierde el turno.
}
rules-hand-size = { $count ->
    [one] Cada jugador empieza con { $count } carta.
   *[other] Cada jugador empieza con { $count } cartas.
}
rules-target = { $points ->
    [0] Quien antes se queda sin cartas gana la partida.
   *[other] Quien antes se queda sin cartas gana la ronda y suma las otras manos. Gana la partida quien llega a { $points } puntos.
}
rules-first-card = { $value ->
    [number] Se empieza sobre una carta de número.
   *[apply] La primera carta afecta a quien empieza.
}
rules-after-draw = { $value ->
    [end] Al robar termina tu turno.
   *[play] Si robas una carta que encaja, puedes jugarla enseguida.
}
rules-draw-until-playable = Se roba hasta que sale una carta que encaja.
rules-must-play = { $value ->
    [on] No puedes robar ni pasar si tienes una carta que encaja.
   *[off] Puedes robar aunque puedas jugar.
}
rules-uno-window = { $value ->
    [own-turn] Canta UNO al quedarte con una carta. Si lo olvidas, cada rival puede pillarte hasta que él mismo vuelva a jugar o robar, salvo que cantes antes.
   *[next-turn] Canta UNO al quedarte con una carta. Si lo olvidas, cada rival puede pillarte hasta que alguien juegue o robe, salvo que cantes antes.
}
rules-uno-penalty = { $count ->
    [one] Si te pillan sin cantar, robas { $count } carta.
   *[other] Si te pillan sin cantar, robas { $count } cartas.
}
rules-draw-four-strict = { $deck ->
    [standard] No puedes jugar un Comodín +4 si tienes el color en juego.
   *[other] No puedes jugar un Comodín +2 ni un Comodín Roba color si tienes el color en juego.
}
rules-draw-four-free = { $deck ->
    [standard] Puedes jugar un Comodín +4 cuando quieras, y nadie puede desafiarlo.
   *[other] Puedes jugar cualquier comodín cuando quieras, y nadie puede desafiarlo.
}
rules-draw-four-offered = { $deck ->
    [standard] La víctima de un Comodín +4 roba las cartas, o desafía diciendo que quien lo jugó tenía el color en juego. Si era un farol, las roba ese jugador; si no, la víctima roba dos más.
   *[other] La víctima de un Comodín +2 o un Comodín Roba color roba las cartas, o desafía diciendo que quien lo jugó tenía el color en juego. Si era un farol, las roba ese jugador; si no, la víctima roba dos más.
}
rules-draw-four-dealt = { $deck ->
    [standard] Las cartas de un Comodín +4 se dan enseguida. Hasta que la víctima vuelva a jugar o robar, cualquier rival puede desafiar diciendo que quien lo jugó tenía el color en juego. Un farol se anula y su autor roba las cartas; un desafío fallido cuesta dos.
   *[other] Las cartas de un Comodín +2 o un Comodín Roba color se dan enseguida. Hasta que la víctima vuelva a jugar o robar, cualquier rival puede desafiar diciendo que quien lo jugó tenía el color en juego. Un farol se anula y su autor roba las cartas; un desafío fallido cuesta dos.
}
rules-stacking-same = { $deck ->
    [standard] Puedes responder a un +2 con un +2, o a un Comodín +4 con un Comodín +4, y pasar toda la deuda.
   *[other] Puedes responder a una carta con + con otra igual, y pasar toda la deuda.
}
rules-stacking-any = { $deck ->
    [standard] Puedes responder a un +2 o un Comodín +4 con cualquiera de los dos, y pasar toda la deuda. Un +2 sobre un Comodín +4 debe ser del color elegido.
   *[other] Puedes responder a una carta con + con cualquier otra carta con + que encaje, y pasar toda la deuda.
}
rules-stacking-higher = Puedes responder a una carta con + con otra igual o mayor, de cualquier color, y pasar toda la deuda.
rules-seven-zero = Con un 7 cambias tu mano por la de un rival. Con un 0 todos pasan su mano.
rules-jump-in = Cualquiera puede colarse con una carta idéntica a la de arriba, salvo un comodín, y se sigue desde ahí.
rules-turn-limit = Tras { $time }, cualquiera puede dar un turno por agotado; ese jugador roba.
rules-last-card = Solo puedes jugar tu última carta si es un número.
rules-deflect = { $deck ->
    [standard] Puedes responder a un +2 o un Comodín +4 con un Salto del color en juego, que pasa las cartas, o con una Reversa, que las devuelve.
   *[other] Puedes responder a una deuda de cartas con un Salto del color en juego, que pasa las cartas, o con una Reversa, que las devuelve.
}
rules-multiples = Puedes jugar a la vez varias cartas del mismo número, como «rojo 5 y azul 5». La primera debe encajar, y la última queda arriba.
rules-places = Cuando alguien gana, los demás siguen jugando por los puestos.
rules-teams = Las parejas se sientan enfrente. Si uno termina, ganan los dos y suman las manos rivales. No pueden reclamarse entre sí.
rules-deck = { $value ->
    [swap-hands] El Comodín en blanco es un comodín normal. El Comodín Cambia manos además cambia tu mano por la de un rival.
    [shuffle-hands] El Comodín en blanco es un comodín normal. Con el Comodín Mezcla manos, además, se mezclan todas las manos y se reparten de nuevo.
    [flip] Cada carta tiene un lado claro y uno oscuro, y todos ven los dorsos. Voltear da la vuelta a todas las manos y a los dos montones. Tras un Salto a todos vuelves a jugar. La víctima de un Comodín Roba color roba hasta que sale ese color.
   *[no-mercy] Quien llega a 25 cartas queda fuera de la ronda, y la gana el último que queda. Tras un Salto a todos vuelves a jugar. Tira todo se lleva tus otras cartas de su color. El Comodín Reversa +4 cambia primero el sentido, y entre dos castiga a quien lo juega. Tras un Comodín Ruleta, el siguiente elige un color y roba hasta que sale.
}
rules-name = { $key ->
    [hand-size] cartas iniciales
    [target] meta
    [first-card] primera carta
    [after-draw] tras robar
    [draw-until-playable] robar hasta poder
    [must-play] obligado a jugar
    [uno-window] plazo del UNO
    [uno-penalty] castigo del UNO
    [draw-four] comodín +4
    [stacking] acumular
    [seven-zero] siete y cero
    [jump-in] colarse
    [turn-limit] tiempo por turno
    [last-card] última carta
    [deflect] desviar
    [multiples] varias a la vez
    [finish] final
    [teams] parejas
   *[deck] baraja
}
rules-purpose = { $key ->
    [hand-size] Con cuántas cartas empieza cada uno
    [target] Puntos para ganar; 0 es una ronda
    [first-card] Si la primera carta tiene efecto
    [after-draw] Si se puede jugar la carta robada
    [draw-until-playable] Se roba hasta que una carta encaja
    [must-play] Si una carta encaja, hay que jugarla
    [uno-window] Hasta cuándo se pilla a quien no cantó
    [uno-penalty] Cartas para quien no canta
    [draw-four] Qué pasa con los faroles
    [stacking] Responde a una carta con + con otra
    [seven-zero] El 7 cambia manos; el 0 las pasa
    [jump-in] Juega una carta idéntica fuera de turno
    [turn-limit] Cuánto puede durar un turno
    [last-card] Con qué cartas se puede terminar
    [deflect] Un Salto o una Reversa desvía la deuda
    [multiples] Juega varias del mismo número
    [finish] Si los demás siguen por los puestos
    [teams] Las parejas ganan juntas
   *[deck] Con qué cartas se juega
}
rules-value = { $value ->
    [on] sí
    [off] no
    [number] número
    [apply] con efecto
    [end] se acaba
    [play] se juega
    [own-turn] su turno
    [next-turn] la siguiente
    [dealt] se da
    [offered] se ofrece
    [strict] estricto
    [free] libre
    [same] iguales
    [any] cualquiera
    [higher] mayores
    [none] sin límite
    [first] el primero
    [places] puestos
    [standard] normal
    [swap-hands] cambia manos
    [shuffle-hands] mezcla manos
    [flip] Flip
   *[no-mercy] No Mercy
}
rules-card-seven = Cambia tu mano con alguien.
rules-card-zero = Todos pasan su mano.
rules-card-wild = Tú eliges el color.
rules-card-skip = El siguiente pierde el turno.
rules-card-skip-everyone = Vuelves a jugar.
rules-card-reverse = Se juega en el otro sentido.
rules-card-draw = { $count ->
    [one] El siguiente roba { $count } carta.
   *[other] El siguiente roba { $count } cartas.
}
rules-card-plus = Con un +, el siguiente roba tantas.
rules-card-reverse-draw = Otro sentido; el siguiente roba { $count }.
rules-card-draw-color = El siguiente roba hasta tu color.
rules-card-roulette = El siguiente roba hasta su color.
rules-card-discard-all = Tira todas las de su color.
rules-card-flip = Se voltean todas las cartas.
rules-card-swap = Elige color y cambia tu mano.
rules-card-shuffle = Se mezclan y reparten las manos.
