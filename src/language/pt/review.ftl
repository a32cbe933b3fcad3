review-try = Tente isto: { $action }.
review-keep-cards = Suas cartas valem mais depois.
review-keep-card = A carta vale mais depois.
review-number-last = Sua última carta precisa ser um número.
review-cannot-pass-on = Você não pode repassar as cartas.
review-no-card = Você não tem carta para jogar.
review-comes-soon = Essa cor deve sair logo.
review-hold-color = Você tem { $count } dessa cor.
review-looks-like-bluff = Numa mão tão grande raramente falta uma cor, então parece blefe.
review-rid-of = Você se livra de { $count } cartas de uma vez.
review-last-cards = { $count ->
    [one] É sua última carta.
   *[other] São suas últimas cartas.
}
review-debt-stays = A dívida continua sua, mas você pode acumular de novo.
review-debt-back = Devolve a dívida a { $player }.
review-debt-on = Repassa a dívida a { $player }.
review-swap = Você dá { $count } e recebe { $theirs } de { $player }.
review-rotate = Você passa { $count } e recebe { $theirs } de { $player }.
review-holds-back = Segura { $player }, que só tem { $count }.
review-move-again = Você joga de novo.
review-only-card = É a única carta que você pode jogar.
review-followers = Você ainda tem { $count } de cor { $color } para seguir.
review-saves-wild = Guarda seu curinga para o fim.
review-won-most = Foi o que mais venceu ao testar as mãos prováveis.
review-title = { $rounds ->
    [yes] Chance de { $player } vencer cada rodada, jogada a jogada
   *[no] Chance de { $player } vencer, jogada a jogada
}
review-left-out = O jogo é longo demais para analisar inteiro. Jogadas iniciais de { $player } omitidas: { $count }.
review-no-mistake = Pelo que { $player } podia ver, nenhuma jogada foi um erro claro.
review-turning-point = A virada: de { $from }% para { $to }%, após esta jogada
review-mistakes = O que mais custou, pelo que { $player } podia ver
review-move = { $rounds ->
    [yes] Jogada { $number }, rodada { $round }: { $action }
   *[no] Jogada { $number }: { $action }
}
review-top-with-color = { $card } ({ $color })
review-sight = Sobre { $top }, com { $cards }
review-better = Melhor: { $action } (+{ $gain }% de vencer)
review-progress = Analisando { $bar }
review-not-over = O jogo não acabou, e a análise vem depois.
review-not-over-hint = Para ver como está
review-game-before = Para o jogo anterior
review-finished = { $count ->
    [0] Nenhum jogo terminou ainda.
    [one] { $count } jogo terminado.
   *[other] { $count } jogos terminados.
}
review-none-finished = Nenhum jogo terminou ainda. Para jogar
review-streaks = { $player }: sequência { $streak }, melhor { $best }
review-won = vitórias
review-against = vs. { $level }
