log-dealt = O jogo começou. A primeira carta é { $card }.
log-dealt-round = Começou a rodada { $round }. A primeira carta é { $card }.
log-played = { $player } jogou { $cards }.
log-played-wild = { $player } jogou { $card } e escolheu { $color }.
log-deflected = { $player } jogou { $card } e desviou as cartas.
log-jumped-in = { $player } cortou a vez!
log-chose = { $player } escolheu { $color }.
log-drew = { $shown ->
    [yes] { $count ->
        [one] { $player } comprou { $cards }.
       *[other] { $player } comprou { $count } cartas: { $cards }.
    }
   *[no] { $count ->
        [one] { $player } comprou uma carta.
       *[other] { $player } comprou { $count } cartas.
    }
}
log-got = { $shown ->
    [yes] { $count ->
        [one] { $player } recebeu { $cards }.
       *[other] { $player } recebeu { $count } cartas: { $cards }.
    }
   *[no] { $count ->
        [one] { $player } recebeu uma carta.
       *[other] { $player } recebeu { $count } cartas.
    }
}
log-returned = { $shown ->
    [yes] { $count ->
        [one] { $player } devolveu { $cards }.
       *[other] { $player } devolveu { $count } cartas: { $cards }.
    }
   *[no] { $count ->
        [one] { $player } devolveu uma carta.
       *[other] { $player } devolveu { $count } cartas.
    }
}
log-turned-up = { $count ->
    [one] { $player } revelou { $cards }.
   *[other] { $player } revelou { $count } cartas: { $cards }.
}
log-discarded = { $count ->
    [one] { $player } também descartou { $cards }.
   *[other] { $player } também descartou { $count } cartas: { $cards }.
}
log-got-none = { $player } não recebeu carta, porque as pilhas acabaram.
log-flipped = { $side ->
    [light] Agora vale o lado claro, com { $card } no topo.
   *[dark] Agora vale o lado escuro, com { $card } no topo.
}
log-hands-shuffled = Todas as mãos foram embaralhadas e distribuídas de novo.
log-knocked-out = { $player } tem { $count } cartas e está fora da rodada.
log-owes-until = { $player } deve comprar até sair essa cor.
log-owes = { $count ->
    [one] { $player } deve comprar uma carta.
   *[other] { $player } deve comprar { $count } cartas.
}
log-passed = { $player } ficou com a carta.
log-skipped = { $player } perdeu a vez.
log-reversed = Agora o jogo segue { $direction }.
log-swapped = { $player } trocou de mão com { $other }.
log-rotated = Cada mão passou ao próximo, { $direction }.
log-reshuffled = O descarte foi embaralhado e virou o novo monte.
log-called = { $player } gritou { $uno }
log-caught = { $player } tem razão: { $other } não gritou UNO.
log-challenged = { $bluff ->
    [yes] { $player } tem razão: o { $card } de { $other } era blefe.
   *[no] { $player } errou: o { $card } de { $other } não era blefe.
}
log-timed-out = O tempo de { $player } acabou.
log-resigned = { $player } desistiu.
log-won-round = { $team ->
    [yes] { $player } venceu a rodada e marcou { $points } para a dupla.
   *[no] { $player } venceu a rodada e marcou { $points }.
}
log-out-first = { $player } bateu primeiro e marcou { $points }.
log-out = { $team ->
    [yes] { $player } bateu e marcou { $points } para a dupla.
   *[no] { $player } bateu e marcou { $points }.
}
log-placed = { $player } ficou em { $place } lugar.
log-won = { $count ->
    [one] { $players } vence o jogo!
   *[other] { $players } vencem o jogo!
}
log-no-winner = Só restam jogadores do computador, então ninguém vence.
log-undid = { $player } desfez uma jogada.
log-away = { $player } se ausentou, e o computador assume o lugar.
log-joined = { $player } entrou no jogo.
log-back = { $player } voltou.
log-said = { $player } diz: “{ $words }”
log-shouted = { $player } grita: “{ $words }”
log-gesture = { $verb ->
    [smiles] { $player } sorri.
   *[frowns] { $player } faz cara feia.
}
log-gesture-at = { $verb ->
    [smiles] { $player } sorri para { $other }.
   *[frowns] { $player } faz cara feia para { $other }.
}
log-uses = { $verb ->
    [eats] { $player } come { $thing }.
    [drinks] { $player } bebe { $thing }.
    [smashes] { $player } quebra { $thing }.
   *[wields] { $player } empunha { $thing }.
}
log-gives = { $player } dá { $thing } para { $other }.
log-sleeps = { $player } cai no sono.
log-emoted = { $player } { $words }.
log-password-set = O lugar de { $player } ganhou uma senha nova.
log-password-reset = Alguém removeu a senha de { $player } sem conhecê-la.
log-refereed = Agora um árbitro guarda este jogo. O anfitrião tem acesso a todos os lugares, com ou sem senha.
log-taken-back = (desfeito)
log-more = (mais { $count } no histórico)
log-scores = Placar após a rodada { $round }
log-not-counted = (não conta)
log-left-in-hand = Cartas que sobraram
log-weekday = { $weekday ->
    [Mon] segunda-feira
    [Tue] terça-feira
    [Wed] quarta-feira
    [Thu] quinta-feira
    [Fri] sexta-feira
    [Sat] sábado
   *[Sun] domingo
}
log-month = { $month ->
    [1] janeiro
    [2] fevereiro
    [3] março
    [4] abril
    [5] maio
    [6] junho
    [7] julho
    [8] agosto
    [9] setembro
    [10] outubro
    [11] novembro
   *[12] dezembro
}
log-date = { $weekday }, { $day } de { $month } de { $year }
log-moment = { $weekday }, { $day } de { $month }, às { $clock } { $zone }
log-short-date = { $day }/{ $month } { $clock }
