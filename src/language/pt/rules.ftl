rules-preset = Regras { $preset }
rules-preset-changed = Regras { $preset }, com { $changes }
rules-turn = Na sua vez, jogue uma carta da mesma cor, número ou símbolo que a do topo, ou um curinga com a cor que quiser. Ou compre.
rules-symbols = { $deck ->
    [standard] Um Bloqueio tira a vez do próximo. Um Inverter muda o sentido, e entre dois vale como Bloqueio. Com um +2 ou um Curinga +4, o próximo compra essas cartas e perde a vez.
   *[other] Um Bloqueio tira a vez do próximo. Um Inverter muda o sentido, e entre dois vale como Bloqueio. Com uma carta com + e um número, o próximo compra essas cartas e perde a vez.
}
rules-hand-size = { $count ->
    [one] Cada jogador começa com { $count } carta.
   *[other] Cada jogador começa com { $count } cartas.
}
rules-target = { $points ->
    [0] Quem ficar sem cartas primeiro vence o jogo.
   *[other] Quem ficar sem cartas primeiro vence a rodada e soma as outras mãos. Vence o jogo quem chegar a { $points } pontos.
}
rules-first-card = { $value ->
    [number] O jogo começa sobre uma carta de número.
   *[apply] A primeira carta vale contra quem começa.
}
rules-after-draw = { $value ->
    [end] Comprar encerra a sua vez.
   *[play] Se comprar uma carta que serve, você pode jogá-la na hora.
}
rules-draw-until-playable = Compra-se até sair uma carta que sirva.
rules-must-play = { $value ->
    [on] Você não pode comprar nem passar se tiver uma carta que sirva.
   *[off] Você pode comprar mesmo podendo jogar.
}
rules-uno-window = { $value ->
    [own-turn] Grite UNO ao ficar com uma carta. Se esquecer, cada adversário pode denunciar você até ele mesmo jogar ou comprar de novo, a não ser que você grite antes.
   *[next-turn] Grite UNO ao ficar com uma carta. Se esquecer, cada adversário pode denunciar você até alguém jogar ou comprar, a não ser que você grite antes.
}
rules-uno-penalty = { $count ->
    [one] Quem é denunciado sem gritar compra { $count } carta.
   *[other] Quem é denunciado sem gritar compra { $count } cartas.
}
rules-draw-four-strict = { $deck ->
    [standard] Você não pode jogar um Curinga +4 se tiver a cor da vez.
   *[other] Você não pode jogar um Curinga +2 nem um Curinga Comprar cor se tiver a cor da vez.
}
rules-draw-four-free = { $deck ->
    [standard] Você pode jogar um Curinga +4 quando quiser, e ninguém pode desafiar.
   *[other] Você pode jogar qualquer curinga quando quiser, e ninguém pode desafiar.
}
rules-draw-four-offered = { $deck ->
    [standard] A vítima de um Curinga +4 compra as cartas, ou desafia dizendo que quem jogou tinha a cor da vez. Se era blefe, quem jogou é que compra; se não, a vítima compra mais duas.
   *[other] A vítima de um Curinga +2 ou um Curinga Comprar cor compra as cartas, ou desafia dizendo que quem jogou tinha a cor da vez. Se era blefe, quem jogou é que compra; se não, a vítima compra mais duas.
}
rules-draw-four-dealt = { $deck ->
    [standard] As cartas de um Curinga +4 são dadas na hora. Até a vítima jogar ou comprar de novo, qualquer adversário pode desafiar dizendo que quem jogou tinha a cor da vez. Um blefe é anulado e quem blefou compra as cartas; um desafio errado custa duas.
   *[other] As cartas de um Curinga +2 ou um Curinga Comprar cor são dadas na hora. Até a vítima jogar ou comprar de novo, qualquer adversário pode desafiar dizendo que quem jogou tinha a cor da vez. Um blefe é anulado e quem blefou compra as cartas; um desafio errado custa duas.
}
rules-stacking-same = { $deck ->
    [standard] Você pode responder a um +2 com um +2, ou a um Curinga +4 com um Curinga +4, e repassar toda a dívida.
   *[other] Você pode responder a uma carta com + com outra igual, e repassar toda a dívida.
}
rules-stacking-any = { $deck ->
    [standard] Você pode responder a um +2 ou um Curinga +4 com qualquer dos dois, e repassar toda a dívida. Um +2 sobre um Curinga +4 precisa ser da cor escolhida.
   *[other] Você pode responder a uma carta com + com qualquer outra carta com + que sirva, e repassar toda a dívida.
}
rules-stacking-higher = Você pode responder a uma carta com + com outra igual ou maior, de qualquer cor, e repassar toda a dívida.
rules-seven-zero = Com um 7 você troca de mão com um adversário. Com um 0 todos passam a mão adiante.
rules-jump-in = Qualquer um pode cortar a vez com uma carta colorida idêntica à do topo, e o jogo segue dali.
rules-turn-limit = Depois de { $time }, qualquer um pode encerrar uma vez parada; esse jogador compra.
rules-last-card = Você só pode jogar a última carta se ela for um número.
rules-deflect = { $deck ->
    [standard] Você pode responder a um +2 ou um Curinga +4 com um Bloqueio da cor da vez, que repassa as cartas, ou com um Inverter, que as devolve.
   *[other] Você pode responder a uma dívida de cartas com um Bloqueio da cor da vez, que repassa as cartas, ou com um Inverter, que as devolve.
}
rules-multiples = Você pode jogar de uma vez várias cartas do mesmo número, como “verde 5 e azul 5”. A primeira precisa servir, e a última fica no topo.
rules-places = Depois que alguém vence, os outros continuam pelas colocações.
rules-teams = As duplas sentam frente a frente. Se um bate, os dois vencem e somam as mãos adversárias. Um não pode contestar o outro.
rules-deck = { $value ->
    [swap-hands] O Curinga em branco é um curinga comum. O Curinga Trocar mãos também troca sua mão com a de um adversário.
    [shuffle-hands] O Curinga em branco é um curinga comum. Com o Curinga Embaralhar, todas as mãos são misturadas e distribuídas de novo.
    [flip] Cada carta tem um lado claro e um escuro, e todos veem os versos. Virar vira todas as mãos e as duas pilhas. Depois de Bloquear todos você joga de novo. A vítima de um Curinga Comprar cor compra até sair essa cor.
   *[no-mercy] Quem chega a 25 cartas sai da rodada, e o último que sobra vence. Depois de Bloquear todos você joga de novo. Descartar tudo leva junto suas outras cartas da mesma cor. O Curinga Inverter +4 muda primeiro o sentido, e entre dois atinge quem o jogou. Depois de um Curinga Roleta, o próximo escolhe uma cor e compra até ela sair.
}
rules-name = { $key ->
    [hand-size] cartas iniciais
    [target] meta
    [first-card] primeira carta
    [after-draw] após comprar
    [draw-until-playable] comprar até servir
    [must-play] jogar se puder
    [uno-window] prazo do UNO
    [uno-penalty] multa do UNO
    [draw-four] curinga +4
    [stacking] acumular
    [seven-zero] sete e zero
    [jump-in] cortar a vez
    [turn-limit] tempo por vez
    [last-card] última carta
    [deflect] desviar
    [multiples] várias de uma vez
    [finish] final
    [teams] duplas
   *[deck] baralho
}
rules-purpose = { $key ->
    [hand-size] Com quantas cartas cada um começa
    [target] Pontos para vencer; 0 é uma rodada
    [first-card] Se a primeira carta tem efeito
    [after-draw] Se a carta comprada pode ser jogada
    [draw-until-playable] Compre até uma carta servir
    [must-play] Carta que serve tem que ser jogada
    [uno-window] Até quando se denuncia quem não gritou
    [uno-penalty] Cartas para quem não grita
    [draw-four] O que acontece com os blefes
    [stacking] Responda a uma carta com + com outra
    [seven-zero] O 7 troca mãos; o 0 as passa adiante
    [jump-in] Jogue uma carta idêntica fora da vez
    [turn-limit] Quanto tempo uma vez pode durar
    [last-card] Com quais cartas se pode bater
    [deflect] Bloqueio ou Inverter desvia a dívida
    [multiples] Jogue várias do mesmo número
    [finish] Se os outros seguem pelas colocações
    [teams] As duplas vencem juntas
   *[deck] Com quais cartas se joga
}
rules-value = { $value ->
    [on] sim
    [off] não
    [number] número
    [apply] com efeito
    [end] encerra
    [play] joga
    [own-turn] sua vez
    [next-turn] a próxima
    [dealt] na hora
    [offered] oferecido
    [strict] rígido
    [free] livre
    [same] iguais
    [any] qualquer
    [higher] maiores
    [none] sem limite
    [first] o primeiro
    [places] colocações
    [standard] normal
    [swap-hands] trocar mãos
    [shuffle-hands] embaralhar
    [flip] Flip
   *[no-mercy] No Mercy
}
rules-card-seven = Troque de mão com alguém.
rules-card-zero = Todos passam a mão adiante.
rules-card-wild = Você escolhe a cor.
rules-card-skip = O próximo perde a vez.
rules-card-skip-everyone = Você joga de novo.
rules-card-reverse = O jogo muda de sentido.
rules-card-draw = { $count ->
    [one] O próximo compra { $count } carta.
   *[other] O próximo compra { $count } cartas.
}
rules-card-plus = Com um +, o próximo compra tantas.
rules-card-reverse-draw = Muda o sentido; o próximo compra { $count }.
rules-card-draw-color = O próximo compra até a cor pedida.
rules-card-roulette = O próximo compra até a cor dele.
rules-card-discard-all = Descarte todas dessa cor.
rules-card-flip = Todas as cartas são viradas.
rules-card-swap = Escolha a cor e troque de mão.
rules-card-shuffle = As mãos são misturadas e dadas.
