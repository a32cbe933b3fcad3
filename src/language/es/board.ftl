board-game = Partida { $game }
board-move = jugada { $number }
board-round = ronda { $round }
board-target = a { $points }
board-deal = { $deal ->
    [shuffled] reparto al azar
    [seeded] reparto con semilla
   *[arranged] reparto preparado
}
board-refereed = con árbitro
board-time-is-up = tiempo agotado
board-time-left = tiempo: { $time }
board-games-won = Victorias
board-places = Puestos
board-points = Puntos
board-teams = Equipos
board-top-card = Arriba
board-cards-held = Cartas
board-direction = Se juega
board-pile-back = Dorso del mazo
board-backs = Dorsos de { $player }
board-hand = Mano de { $player }
board-color-open = y falta elegir el color
board-color = y el color es { $color }
board-to-draw = ({ $count } en el mazo)
board-resigned = se rindió
board-knocked-out = fuera
board-place = puesto { $place }
board-out = terminó ({ $place })
board-partner = pareja de { $player }
board-computer = ordenador ({ $level })
board-away = ausente
board-winner = ganó
board-owes = debe { $count }
board-bluff = { $card } (farol)
board-hold-none = No tienes cartas.
board-hold = Tienes { $cards }.
board-top = La carta de arriba es { $card }.
