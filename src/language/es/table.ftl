table-new-game = Empecemos una partida nueva.
table-how-many = ¿Cuántos jugadores (2-10)?
table-how-many-or-computers = ¿Cuántos jugadores (2-10, o Enter para jugar contra { $count } del ordenador)?
table-how-many-computers = ¿Cuántos son del ordenador (0-{ $most }, Enter para ninguno)?
table-which-level = ¿Nivel fácil, normal o difícil (Enter para normal)?
table-name-of = Nombre del jugador { $number }:
table-answers-ended = Las respuestas se acabaron antes de tener todos los nombres, así que no empezó ninguna partida.
table-answers-ended-hint = Para empezar sin preguntas
table-no-count = { $words } no es un número de jugadores.
table-no-count-hint = Escribe en cifras un número entero de { $fewest } a { $most }.
table-no-bot-count = { $words } no puede ser el número de jugadores del ordenador.
table-no-bot-count-hint = Escribe un número entero de 0 a { $most }: al menos un jugador es una persona.
table-no-level = No existe el nivel { $words }.
table-no-level-hint = Los niveles son { $levels }.
table-bad-name = { $flaw ->
    [empty] { $name } no puede ser un nombre: está vacío.
    [long] { $name } no puede ser un nombre: tiene más de { $most } caracteres.
    [stray] { $name } no puede ser un nombre: contiene { $stray }.
    [letterless] { $name } no puede ser un nombre: no tiene ninguna letra.
    [hyphen] { $name } no puede ser un nombre: empieza con un guion.
   *[reserved] { $name } no puede ser un nombre: el juego usa esa palabra.
}
table-bad-name-hint = Un nombre tiene hasta { $most } letras, cifras, espacios y -_.' con al menos una letra.
table-name-taken = El nombre { $name } está ocupado: ya juega { $player }.
table-name-taken-hint = Los nombres deben distinguirse en algo más que mayúsculas, espacios o signos.
table-player-count = Una partida es para 2 a 10 jugadores, no { $count }.
table-player-count-hint = { $few ->
    [yes] Sienta a uno más. En una partida nueva, --bots 1 añade uno del ordenador.
   *[no] Sienta a menos.
}
table-uneven = Por parejas hacen falta 4, 6, 8 o 10 jugadores, no { $count }.
table-uneven-hint = Sienta a un número par, desde cuatro. Los del ordenador cuentan.
table-clash = { $one } y { $other } no son compatibles.
table-clash-hint = Cambia una de las dos.
table-teams-places = Por parejas no se juega por los puestos.
table-teams-places-hint = Quita teams=on o finish=places.
table-hands-too-large = { $count } manos de { $size } superan las { $most } cartas que se pueden repartir.
table-hands-too-large-hint = Reparte menos cartas, o sienta a menos jugadores.
table-backed-up = La partida que tenía este nombre está ahora en las copias de seguridad.
table-welcome = Escribe una carta, «robar» o «?». Añade «uno» a tu penúltima carta.
table-welcome-more = «mano» y «arriba» repiten las cartas. Con «salir» la partida se guarda.
table-see-hand = { $player }, pulsa Enter para ver tu mano.
table-hide-hand = Pulsa Enter para ocultar tu mano.
table-pass-keyboard = Pásale el teclado a { $player }.
table-next-round = Pulsa Enter para la siguiente ronda.
table-password = Contraseña de { $player }:
table-confirm = { $question } [s/N]
table-really-resign = ¿Seguro que te rindes, { $player }?
table-goes-on = La partida sigue.
table-stays = La partida queda como está.
table-swap-with-whom = ¿Con quién cambias la mano?
table-ask-color = ¿Qué color ({ $answers })?
table-ask-opponent = ¿Con quién cambias la mano ({ $answers })?
table-ask-review = ¿De quién analizo las jugadas ({ $answers })?
table-nothing-played = No se jugó nada.
table-none-of-those = { $words } no es ninguna de esas opciones.
table-none-of-those-hint = Elige una, escribe otra jugada, o di «no» para quedarte la carta.
table-to-review = Para ver qué jugadas costaron más
table-type-review = { $own ->
    [yes] Escribe «análisis» para ver qué jugadas costaron más.
   *[no] Escribe «análisis NOMBRE» para ver qué jugadas costaron más.
}
table-again = ¿Otra? (sí o no)
table-after-the-end = Escribe «revancha» para otra, «análisis» para ver tus errores, o «salir».
table-seat-closed = Ya no tienes acceso al asiento de { $player }. Pulsa Enter.
table-go-on = La partida está guardada. Para seguir
table-connect-again = La partida está guardada. Vuelve a conectarte para seguir.
table-computers-play = { $spinner } El ordenador sigue jugando: { $moves } jugadas
table-hand-hidden = Esa jugada espera a que tu mano esté en pantalla.
table-hand-hidden-hint = Pulsa Enter para verla.
table-no-jump-in = No puedes colarte con eso.
table-no-jump-in-hint = Necesitas una carta idéntica a la de arriba, y no un comodín. Si el 7 cambia manos, di con quién. Añade «uno» solo si te quedará una carta.
table-own-screen = Esta pantalla es solo de { $player }.
table-closes-for-all = Un jugador no puede cerrar la mesa de todos. Para eso, omite el nombre.
table-closes-for-all-hint = Con «{ $player }: ausente» juega el ordenador, y con «{ $player }: rendirse» se abandona.
table-round-was-over = Esa ronda ya había terminado, así que no se jugó.
table-round-was-over-hint = Aquí va la siguiente.
table-whose-words = ¿Quién lo dice?
table-whose-words-hint = Para hablar ahora, empieza con tu nombre y dos puntos.
table-logged-in = En esta partida eres { $player }, hasta
table-logged-out = { $player } ha cerrado la sesión.
table-not-logged-in = No te habías identificado en esta partida.
table-turn-in = Te toca en { $game }, { $player }.
table-your-turn = te toca
table-turn-of = le toca a { $player }
table-game-on = Jugada { $number }, { $turn }.
table-game-timed = Jugada { $number }, { $turn } hasta el { $time }.
table-game-overdue = Jugada { $number }, { $turn }, y se acabó el tiempo.
table-game-over = { $count ->
    [0] Terminada, y no ganó nadie.
    [one] Terminada, y ganó { $players }.
   *[other] Terminada, y ganaron { $players }.
}
table-game-forked = Tiene dos copias distintas.
table-is-hosting = Esta mesa está alojando una partida.
table-is-hosting-hint = Abre la otra en otra ventana.
table-host-again = La partida está guardada y sus códigos siguen valiendo. Para alojarla de nuevo
table-host-stopped = El anfitrión ha cerrado la mesa.
table-host-stopped-hint = Conéctate de nuevo cuando vuelva.
table-sent-away = El anfitrión ha cerrado esta conexión.
table-sent-away-hint = Pídele una línea nueva.
table-no-seat = { $player } no tiene asiento en esta partida.
table-no-seat-hint = Pídele uno al anfitrión.
table-invitation = Una invitación solo abre la sala de espera.
table-invitation-hint = Usa la línea de tu asiento.
table-wish-taken = El nombre { $player } está ocupado.
table-wish-taken-hint = Escribe otro. Para volver a tu asiento, usa la línea con su código.
table-full = La mesa está llena.
table-full-hint = Pregunta al anfitrión.
table-replaced = La partida se ha sustituido por una nueva.
table-replaced-hint = El anfitrión tiene que abrir la mesa otra vez y enviar líneas nuevas.
table-not-waiting = { $player } ya no espera.
table-not-waiting-hint = Puede volver a pedirlo con la misma línea.
table-line-to-ask = Para pedir asiento:
table-line-for = Solo para { $player }:
table-line-to-watch = Para mirar:
table-fingerprint = La primera vez, ssh muestra esta huella:
table-also-at = Este equipo también está en { $addresses }.
table-way-back = Solo esta línea te devuelve a tu mano, así que no la compartas:
