screen-too-small = A mesa precisa de uma janela de 45x20. Aumente-a, ou use: { $command }
screen-title = { $turn ->
    [yes] Sua vez! UNO: { $game }
   *[no] UNO: { $game }
}
screen-direction = { $direction ->
    [clockwise] horário →
   *[counterclockwise] ← anti-horário
}
screen-partner = dupla: { $player }
screen-series = jogo { $game }
screen-role = { $role ->
    [away] ausente
    [you] você
    [partner] dupla
   *[computer] computador
}
screen-role-brief = { $role ->
    [away] aus.
    [you] você
    [partner] par
   *[computer] PC
}
screen-points = { $count } pts
screen-skipped = bloq.
screen-left = saiu
screen-out = fora
screen-placed = { $place }
screen-offline = offline
screen-team = D{ $team }
screen-to-draw = monte
screen-debt = pegue { $count }
screen-many-cards = { $count } cartas; “mão” mostra todas
screen-key = { $does ->
    [call] UNO
    [catch] denunciar
    [hint] dica
    [undo] desfazer
    [help] ajuda
   *[menu] menu
}
screen-arrows = ←→ e Enter
screen-page-keys = { $scrolls ->
    [yes] ↑↓ rolar · Esc fecha
   *[no] Esc fecha
}
screen-more = mais ↓
screen-your-turn = Sua vez.
screen-which-color = Qual cor?
screen-roulette = Roleta! Você compra até qual cor?
screen-owe = Você deve { $count }.
screen-owe-until = Você compra até sair { $color }.
screen-play-or-keep = Jogar ou ficar com ela?
screen-bluff = Este { $card } seria blefe.
screen-enter-plays = Enter joga { $card }.
screen-enter-deflects = Enter desvia com { $card }.
screen-number-last = Você só pode bater com um número.
screen-no-card-fits = Nenhuma carta serve.
screen-jump-in = Corte a vez! Enter joga { $card }.
screen-add-another = Outra por cima?
screen-waiting-for = Esperando { $player }.
screen-review-whose = Analisar as jogadas de quem?
screen-any-key = Qualquer tecla avança.
screen-turn-over = Sua vez acabou.
screen-round-over = A rodada { $round } acabou.
screen-again = De novo?
screen-lay = Jogar { $count }
screen-take = Comprar { $count }
screen-draw = Comprar
screen-keep = Ficar
screen-challenge = Desafiar o { $card }
screen-challenge-by = { $player }: desafiar { $card }
screen-resign = Desistir
screen-cancel = Cancelar
screen-show-hand = Ver minha mão
screen-hide-hand = Esconder minha mão
screen-next-round = Próxima rodada
screen-play-again = Revanche
screen-review = Análise
screen-leave = Sair
screen-shout = { $moment ->
    [call] UNO!
    [catch] FLAGRA!
    [swap] TROCA!
    [shuffle] MISTURA!
    [flip] VIROU!
    [out] FORA!
   *[win] VITÓRIA!
}
screen-moment-caught = { $player } não gritou UNO.
screen-moment-rotated = Todas as mãos passam.
screen-moment-shuffled = Todas as mãos são redistribuídas.
screen-moment-flipped = { $side ->
    [light] Vale o lado claro.
   *[dark] Vale o lado escuro.
}
screen-moment-out = { $player } tem cartas demais.
screen-moment-won = { $player } vence!
screen-wins-round = { $count ->
    [one] { $players } vence a rodada!
   *[other] { $players } vencem a rodada!
}
screen-wins-game = { $count ->
    [one] { $players } vence o jogo.
   *[other] { $players } vencem o jogo.
}
screen-wins-game-proudly = { $count ->
    [one] ★ { $players } vence o jogo! ★
   *[other] ★ { $players } vencem o jogo! ★
}
screen-you-win = VOCÊ VENCEU!
screen-you-lose = Mais sorte na próxima.
screen-last-card = A última carta:
screen-partner-hand = dupla:
screen-in-all = pontos no total
screen-columns = agora total
screen-column-series = série
screen-wins = { $count ->
    [0] { $count } vitórias
    [one] { $count } vitória
   *[other] { $count } vitórias
}
screen-scores = Placar: { $scores }
screen-more-cards = mais { $count }
screen-menu = Menu
screen-menu-keys = ↑↓ escolher · Enter · Esc volta
screen-by-menu = { $purpose }: tecle Esc e depois { $entry }.
screen-resume = Continuar
screen-new-game = Novo jogo
screen-new-game-about = Um jogo inacabado fica entre os salvos.
screen-saved-games = Jogos salvos
screen-statistics = Estatísticas
screen-rules = Regras
screen-how-to-play = Como jogar
screen-language = Idioma: { $language }
screen-flourishes = { $on ->
    [yes] Grandes momentos: sim
   *[no] Grandes momentos: não
}
screen-flourishes-about = Uma pausa curta ao gritar, denunciar, trocar ou vencer.
screen-hand-over = { $on ->
    [yes] Esconder mãos entre as vezes: sim
   *[no] Esconder mãos entre as vezes: não
}
screen-hand-over-about = Para várias pessoas em um teclado. Um lugar com senha sempre a pede.
screen-quit = Sair
screen-quit-about = O jogo está salvo.
screen-host-this = Convidar para este jogo
screen-host-new = Convidar para um jogo novo
screen-host-about = Amigos na sua rede entram com uma linha de ssh, sem instalar nada.
screen-guests = Convidados
screen-guests-about = Deixe alguém entrar, guarde o lugar de quem caiu, ou veja as linhas.
screen-own-line = Sua linha
screen-own-line-about = A linha que leva de volta à sua mão.
screen-your-seat = Seu lugar
screen-lines = Linhas para enviar
screen-lines-about = A linha de cada lugar, o convite e a dos espectadores.
screen-host-watches = Você está assistindo. Para jogar aqui, comece com: { $command }
screen-asks-to-join = { $player } pede para entrar
screen-knocks = { $player } pede para entrar. Tecle Esc e depois Convidados.
screen-dropped = { $player } caiu. Para o computador jogar, tecle Esc e depois Convidados.
screen-let-in = Deixar { $player } entrar
screen-let-in-about = Recebe uma mão na hora.
screen-turn-away = Recusar { $player }
screen-is-offline = { $player } está offline
screen-keep-seat = O computador joga por { $player }
screen-keep-seat-about = Recupera o lugar ao se conectar de novo.
screen-new-code = Código novo para { $player }
screen-new-code-about = O código antigo deixa de valer, e quem o usa é desconectado.
screen-help = Ajuda
screen-log = Histórico
screen-your-hand = Sua mão
screen-your-moves = Suas jogadas
screen-table = A mesa
screen-send-line = Envie esta linha aos seus amigos:
screen-also-at = Também em { $addresses }
screen-knock-keys = Ctrl-C para sair
screen-your-name = Qual é o seu nome?
screen-waiting-for-host = { $dealt ->
    [yes] Esperando o anfitrião deixar você entrar.
   *[no] Esperando o anfitrião dar as cartas.
}
screen-company = Estão aqui: { $players }.
screen-form-keys = ↑↓ ←→ mudar · Enter começa · ? como jogar
screen-deal = Começar
screen-you = Você
screen-people = Pessoas
screen-computers = Computador
screen-level = Nível
screen-deck = Baralho
screen-play-to = Jogar até
screen-house-rules = Mais regras
screen-target = { $points ->
    [0] uma rodada
   *[other] { $points } pontos
}
screen-changes = { $count ->
    [0] { $count } mudanças …
    [one] { $count } mudança …
   *[other] { $count } mudanças …
}
screen-type-names = { $hosting ->
    [yes] Só assistir, ou digite o nome
   *[no] { $player }, ou digite nomes
}
screen-computer-players = { $count } do computador
screen-family = Em família, separe os nomes com vírgulas.
screen-waiting-for-guests = Esperando convidados.
screen-guests-field = ←→ escolhe um convidado, e Delete o remove.
screen-preset-about = { $preset ->
    [simple] Uma rodada, e uma ação por vez.
    [classic] As regras da caixa, até 500 pontos.
    [party] Regras da casa: acumular e cortar a vez.
    [flip] Cartas de dois lados, até 500 pontos.
   *[no-mercy] Até +10, e com 25 cartas você sai.
}
screen-deck-about = { $deck ->
    [standard] As 108 cartas.
    [swap-hands] 112 cartas, com um curinga que troca mãos.
    [shuffle-hands] 112 cartas, com um curinga que mistura mãos.
    [flip] Cartas com um lado claro e um escuro.
   *[no-mercy] 168 cartas, até um +10.
}
screen-target-about = Há rodadas até alguém ter esses pontos.
screen-house-rules-about = Enter mostra todas: acumular, duplas, cortar a vez e mais.
screen-house-keys = ↑↓ escolher · ←→ mudar · Enter conclui
screen-clashes = ✗ não combina
