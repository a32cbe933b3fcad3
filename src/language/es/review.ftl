review-try = Prueba esto: { $action }.
review-keep-cards = Tus cartas valdrán más después.
review-keep-card = La carta valdrá más después.
review-number-last = Tu última carta tiene que ser un número.
review-cannot-pass-on = No puedes pasar las cartas.
review-no-card = No puedes jugar ninguna carta.
review-comes-soon = Es probable que ese color salga pronto.
review-hold-color = Tienes { $count } de ese color.
review-looks-like-bluff = A una mano tan larga rara vez le falta un color, así que parece un farol.
review-rid-of = Te quitas { $count } cartas de golpe.
review-last-cards = { $count ->
    [one] Es tu última carta.
   *[other] Son tus últimas cartas.
}
review-debt-stays = La deuda sigue siendo tuya, pero puedes volver a sumar.
review-debt-back = Le devuelve la deuda a { $player }.
review-debt-on = Le pasa la deuda a { $player }.
review-swap = Das { $count } y recibes { $theirs } de { $player }.
review-rotate = Pasas { $count } y recibes { $theirs } de { $player }.
review-holds-back = Frena a { $player }, que solo tiene { $count }.
review-move-again = Vuelves a jugar.
review-only-card = Es la única carta que puedes jugar.
review-followers = Aún tienes { $count } de color { $color } para seguir.
review-saves-wild = Guarda tu comodín para el final.
review-won-most = Fue lo que más veces ganó al probar las manos probables.
review-title = { $rounds ->
    [yes] Opciones de { $player } de ganar cada ronda, jugada a jugada
   *[no] Opciones de { $player } de ganar, jugada a jugada
}
review-left-out = La partida es demasiado larga para analizarla entera. Jugadas iniciales de { $player } que se omiten: { $count }.
review-no-mistake = Por lo que { $player } podía ver, ninguna jugada fue un error claro.
review-turning-point = El momento clave: del { $from }% al { $to }%, tras esta jugada
review-mistakes = Lo que más costó, por lo que { $player } podía ver
review-move = { $rounds ->
    [yes] Jugada { $number }, ronda { $round }: { $action }
   *[no] Jugada { $number }: { $action }
}
review-top-with-color = { $card } ({ $color })
review-sight = Sobre { $top }, con { $cards }
review-better = Mejor: { $action } (+{ $gain }% de ganar)
review-progress = Analizando { $bar }
review-not-over = La partida no ha terminado, y el análisis viene después.
review-not-over-hint = Para ver cómo va
review-game-before = Para la partida anterior
review-finished = { $count ->
    [0] Aún no ha terminado ninguna partida.
    [one] { $count } partida terminada.
   *[other] { $count } partidas terminadas.
}
review-none-finished = Aún no ha terminado ninguna partida. Para jugar
review-streaks = { $player }: racha { $streak }, mejor { $best }
review-won = ganadas
review-against = vs. { $level }
