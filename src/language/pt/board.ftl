board-game = Jogo { $game }
board-move = jogada { $number }
board-round = rodada { $round }
board-target = até { $points }
board-deal = { $deal ->
    [shuffled] cartas embaralhadas
    [seeded] cartas com semente
   *[arranged] cartas arranjadas
}
board-refereed = com árbitro
board-time-is-up = tempo esgotado
board-time-left = tempo: { $time }
board-games-won = Vitórias
board-places = Lugares
board-points = Pontos
board-teams = Duplas
board-top-card = No topo
board-cards-held = Cartas
board-direction = O jogo segue
board-pile-back = Verso do monte
board-backs = Versos de { $player }
board-hand = Mão de { $player }
board-color-open = e falta escolher a cor
board-color = e a cor é { $color }
board-to-draw = ({ $count } no monte)
board-resigned = desistiu
board-knocked-out = fora
board-place = { $place } lugar
board-out = bateu ({ $place })
board-partner = dupla de { $player }
board-computer = computador ({ $level })
board-away = ausente
board-winner = venceu
board-owes = deve { $count }
board-bluff = { $card } (blefe)
board-hold-none = Você não tem cartas.
board-hold = Você tem { $cards }.
board-top = A carta do topo é { $card }.
