refusal-ask-host = Pregunta al anfitrión de la partida.
refusal-public = { $player } no puede hacer esa jugada.
refusal-public-hint = Hace falta una carta que tengas y que encaje, un rival si el 7 cambia manos, y «uno» solo si te queda una carta.
refusal-no-seat = Ese asiento no existe en esta partida.
refusal-no-seat-hint = Nombra a un jugador.
refusal-no-swap = En esta partida el 7 no cambia manos.
refusal-no-multiples = En esta partida se juega una sola carta a la vez.
refusal-no-multiples-hint = Elige una. Con la regla multiples=on se permiten varias.
refusal-game-over = La partida ha terminado.
refusal-thanks = Gracias por jugar.
refusal-out = { $player } está fuera de esta ronda.
refusal-out-hint = Los demás siguen, y puedes mirar.
refusal-resigned = { $player } se ha rendido.
refusal-resigned-hint = Aún puedes mirar
refusal-gone-out = { $player } ya terminó esta ronda.
refusal-turn = Le toca a { $other }, no a { $player }.
refusal-jump-in-single = Solo puedes colarte con una carta.
refusal-jump-in = Para colarte necesitas una carta idéntica a la de arriba. Los comodines no valen, y hay que esperar mientras alguien roba.
refusal-wait = Espera a que juegue { $player }.
refusal-look-first = Mira primero tu mano.
refusal-target = { $partner ->
    [yes] Un { $card } cambia la mano con un rival, nunca con tu pareja.
   *[no] Un { $card } cambia la mano con un rival que siga jugando.
}
refusal-target-hint = Nombra a { $players }, así
refusal-draw-before-color = No puedes robar: falta elegir el color.
refusal-draw-twice = No puedes robar: ya has robado.
refusal-draw-must-play = No puedes robar: en esta partida, si puedes jugar, debes hacerlo.
refusal-pass-must-play = No puedes pasar: en esta partida, si puedes jugar, debes hacerlo.
refusal-pass = Solo puedes pasar para quedarte una carta jugable que acabas de robar.
refusal-choose = Ahora no hay que elegir color.
refusal-choose-hint = El color de un comodín va con la carta, como en «comodín azul».
refusal-other-side = { $side ->
    [light] Se juega el lado claro, donde el color es { $colors }.
   *[dark] Se juega el lado oscuro, donde el color es { $colors }.
}
refusal-not-held = { $further ->
    [yes] { $player } no tiene otro { $card }.
   *[no] { $player } no tiene ningún { $card }.
}
refusal-not-that-card = { $player } no tiene esa carta.
refusal-play-before-color = { $card } tiene que esperar: falta elegir el color.
refusal-last-card = En esta partida tu última carta tiene que ser un número, y { $card } no lo es.
refusal-drawn-alone = Después de robar solo puedes jugar la carta robada, y sola.
refusal-not-drawn = { $card } no es la carta que robaste, y después de robar no vale otra.
refusal-strict = En esta partida no puedes jugar { $card } si tienes el color { $color }.
refusal-no-answer = { $card } no pasa la deuda de { $count }: solo sirve { $answers }.
refusal-nothing-answers = Ninguna carta responde a un { $top }.
refusal-cards-owed = No se puede jugar mientras haya una deuda de { $count }.
refusal-first-of-several = La primera de varias cartas tiene que encajar por sí sola, y { $card } no encaja.
refusal-named-color = { $card } no es { $color }, el color elegido con el { $top }.
refusal-no-match = { $card } no va sobre { $top }: no es { $color } ni es un { $face }.
refusal-call = { $reason ->
    [out] Ahora no puedes cantar UNO: { $player } ya terminó esta ronda.
    [last] Ahora no puedes cantar UNO: es tu última carta, y se canta con la anterior.
    [safe] Ahora no puedes cantar UNO: { $player } ya está a salvo.
    [turn] Ahora no puedes cantar UNO: con dos cartas, solo se canta en tu turno.
   *[unplayable] Ahora no puedes cantar UNO: no puedes jugar ninguna de tus dos cartas.
}
refusal-call-leaves = Ahora no puedes cantar UNO: te quedarían { $count } cartas, no una.
refusal-call-holds = { $count ->
    [one] Ahora no puedes cantar UNO: { $player } tiene { $count } carta, no dos.
   *[other] Ahora no puedes cantar UNO: { $player } tiene { $count } cartas, no dos.
}
refusal-call-hint = Canta UNO con la jugada que te deja una carta.
refusal-call-leave-out = No se jugó nada. Juega sin cantar
refusal-claim = { $reason ->
    [out] No hay nada que reclamar: quien ya terminó no reclama.
    [latecomer] No hay nada que reclamar: fue antes de que te unieras, o ya has jugado o robado.
    [late] No hay nada que reclamar: tu ocasión pasó cuando jugaste o robaste.
    [partners] No hay nada que reclamar: no se reclama contra la propia pareja.
    [all-called] No hay nada que reclamar: ningún rival olvidó cantar UNO.
    [deck] No hay nada que reclamar: en esta baraja no hay faroles.
    [no-bluffs] No hay nada que reclamar: en esta partida un { $card } nunca es un farol.
    [own] No hay nada que reclamar: ese { $card } lo jugaste tú.
    [deflected] No hay nada que reclamar: un { $card } desviado ya no se puede desafiar.
    [victim] No hay nada que reclamar: en esta partida solo la víctima puede desafiar un { $card }.
   *[none] No hay nada que reclamar: no hay ningún { $card } que desafiar.
}
refusal-claim-hint = No te ha costado nada.
refusal-undo = { $reason ->
    [no-move] No se puede deshacer nada: { $player } no ha jugado en esta ronda.
    [away] No se puede deshacer nada: el ordenador juega por { $player }.
    [no-play] No se puede deshacer nada: entre personas solo se deshace una carta jugada.
    [timed-out] No se puede deshacer nada: después se agotó un turno.
    [moved] No se puede deshacer nada: { $player } ha jugado después.
    [came-or-went] No se puede deshacer nada: { $player } llegó o se fue después.
    [went-out] No se puede deshacer nada: { $player } se quedó sin cartas.
    [showed] No se puede deshacer nada: { $player } mostró o mezcló cartas.
    [got-cards] No se puede deshacer nada: { $player } recibió cartas después.
   *[played-drawn] No se puede deshacer nada: { $player } robó una carta y la jugó después.
}
refusal-undo-limit = No se puede deshacer nada: el límite es de 10 000 veces por partida.
refusal-undo-hint = La partida sigue como está.
refusal-last-person = { $player } es la última persona en la mesa, y alguien tiene que quedarse.
refusal-last-person-hint = La partida está guardada y espera lo que haga falta.
refusal-away-hint = Solo quien está jugando puede ausentarse o volver. En la revancha vuelven todos.
refusal-away-already = { $player } ya estaba ausente.
refusal-not-away = { $player } no estaba ausente.
refusal-join = { $cause ->
    [full] { $player } no puede unirse: los diez asientos están ocupados.
    [partners] { $player } no puede unirse: por parejas, todos necesitan una.
   *[cards] { $player } no puede unirse: no hay cartas para otra mano.
}
refusal-join-hint = Habrá sitio en una partida nueva.
refusal-join-next = Reparte la siguiente y únete a ella
refusal-join-yet = { $player } aún no puede unirse: al deshacer se vio la parte de arriba del mazo.
refusal-join-yet-hint = { $count ->
    [one] Sigue hasta que se robe { $count } carta, o hasta el próximo reparto.
   *[other] Sigue hasta que se roben { $count } cartas, o hasta el próximo reparto.
}
refusal-join-resigned = { $player } se rindió en esta partida.
refusal-join-resigned-hint = Únete con otro nombre, o espera a la revancha, en la que vuelven todos.
refusal-host-seats = Solo el anfitrión puede sentar a alguien.
refusal-no-limit = Esta partida no tiene límite de tiempo.
refusal-no-limit-hint = Es una regla que se fija al empezar, como turn-limit=1d.
refusal-computer-turn = Le toca al ordenador, y su tiempo no se agota.
refusal-computer-turn-hint = Inténtalo cuando le toque a una persona.
refusal-not-overdue = A { $player } aún le queda tiempo.
refusal-not-overdue-hint = Inténtalo dentro de { $time }.
refusal-unfinished = La partida «{ $game }» no ha terminado.
refusal-unfinished-hint = Juégala hasta el final. En la terminal, --force la archiva tal como está.
refusal-dealt-meanwhile = Mientras tanto se repartió la siguiente partida.
refusal-look = Mírala
refusal-moved-on = La partida avanzó, así que no se hizo nada.
refusal-moved-on-hint = Vuelve a mirar.
refusal-shows-hand = Eso mostraría una mano.
refusal-shows-hand-hint = Pregunta en tu turno.
refusal-password = Esa no es la contraseña de { $player }.
refusal-password-hint = Inténtalo de nuevo.
refusal-password-reset = Si la olvidaste, esto la quita a la vista de todos
refusal-has-password = El asiento de { $player } tiene contraseña.
refusal-log-in = Identifícate primero
refusal-logged-in = Te has identificado como { $player }, no como { $other }.
refusal-logged-in-hint = Omite el nombre, o cambia de asiento
refusal-computer = { $player } es el ordenador, y juega su propia mano.
refusal-computer-hint = Nombra a una persona.
refusal-see-public = Para ver lo que ven todos
refusal-host-trouble = Ahora mismo el anfitrión no puede leer ni guardar la partida.
refusal-host-trouble-hint = Inténtalo más tarde, o avísale.
refusal-one-seat = Un invitado tiene un solo asiento en una sola partida.
refusal-one-seat-hint = Pídele otro al anfitrión.
refusal-watching = Esta mesa es solo para mirar.
refusal-watching-hint = Para jugar, abre tu propio asiento.
refusal-leave = Aquí no hay de dónde salir.
refusal-leave-hint = Escribe «ausente», y el ordenador jugará por ti.
