refusal-ask-host = Fale com o anfitrião do jogo.
refusal-public = { $player } não pode fazer essa jogada.
refusal-public-hint = É preciso uma carta que você tenha e que sirva, um adversário se o 7 troca mãos, e “uno” só se sobrar uma carta.
refusal-no-seat = Este jogo não tem esse lugar.
refusal-no-seat-hint = Diga o nome de um jogador.
refusal-no-swap = Neste jogo o 7 não troca mãos.
refusal-no-multiples = Neste jogo se joga uma carta por vez.
refusal-no-multiples-hint = Escolha uma. Com a regra multiples=on valem várias.
refusal-game-over = O jogo acabou.
refusal-thanks = Obrigado por jogar.
refusal-out = { $player } está fora desta rodada.
refusal-out-hint = Os outros continuam, e você pode assistir.
refusal-resigned = { $player } desistiu.
refusal-resigned-hint = Você ainda pode assistir
refusal-gone-out = { $player } já bateu nesta rodada.
refusal-turn = É a vez de { $other }, não de { $player }.
refusal-jump-in-single = Só se corta a vez com uma carta.
refusal-jump-in = Para cortar a vez, você precisa de uma carta idêntica à do topo. Curingas não valem, e é preciso esperar enquanto alguém compra.
refusal-wait = Espere { $player } jogar.
refusal-look-first = Veja primeiro a sua mão.
refusal-target = { $partner ->
    [yes] Um { $card } troca a mão com um adversário, nunca com sua dupla.
   *[no] Um { $card } troca a mão com um adversário que ainda joga.
}
refusal-target-hint = Indique { $players }, assim
refusal-draw-before-color = Você não pode comprar: falta escolher a cor.
refusal-draw-twice = Você não pode comprar: já comprou.
refusal-draw-must-play = Você não pode comprar: neste jogo, quem pode jogar tem que jogar.
refusal-pass-must-play = Você não pode passar: neste jogo, quem pode jogar tem que jogar.
refusal-pass = Você só pode passar para ficar com uma carta jogável que acabou de comprar.
refusal-choose = Agora não há cor para escolher.
refusal-choose-hint = A cor de um curinga vai junto com a carta, como em “curinga azul”.
refusal-other-side = { $side ->
    [light] Vale o lado claro, em que a cor é { $colors }.
   *[dark] Vale o lado escuro, em que a cor é { $colors }.
}
refusal-not-held = { $further ->
    [yes] { $player } não tem outro { $card }.
   *[no] { $player } não tem nenhum { $card }.
}
refusal-not-that-card = { $player } não tem essa carta.
refusal-play-before-color = { $card } precisa esperar: falta escolher a cor.
refusal-last-card = Neste jogo sua última carta precisa ser um número, e { $card } não é.
refusal-drawn-alone = Depois de comprar, só vale a carta comprada, e sozinha.
refusal-not-drawn = { $card } não é a carta que você comprou, e depois de comprar não vale outra.
refusal-strict = Neste jogo você não pode jogar { $card } se tiver a cor { $color }.
refusal-no-answer = { $card } não repassa a dívida de { $count }: só serve { $answers }.
refusal-nothing-answers = Nenhuma carta responde a um { $top }.
refusal-cards-owed = Não dá para jogar enquanto houver uma dívida de { $count }.
refusal-first-of-several = A primeira de várias cartas precisa servir sozinha, e { $card } não serve.
refusal-named-color = { $card } não é { $color }, a cor escolhida com o { $top }.
refusal-no-match = { $card } não vai sobre { $top }: não é { $color } nem é um { $face }.
refusal-call = { $reason ->
    [out] Você não pode gritar UNO agora: { $player } já bateu nesta rodada.
    [last] Você não pode gritar UNO agora: é sua última carta, e o grito vai com a anterior.
    [safe] Você não pode gritar UNO agora: { $player } já está a salvo.
    [turn] Você não pode gritar UNO agora: com duas cartas, só na sua vez.
   *[unplayable] Você não pode gritar UNO agora: nenhuma das suas duas cartas serve agora.
}
refusal-call-leaves = Você não pode gritar UNO agora: sobrariam { $count } cartas, não uma.
refusal-call-holds = { $count ->
    [one] Você não pode gritar UNO agora: { $player } tem { $count } carta, não duas.
   *[other] Você não pode gritar UNO agora: { $player } tem { $count } cartas, não duas.
}
refusal-call-hint = Grite UNO na jogada que deixa você com uma carta.
refusal-call-leave-out = Nada foi jogado. Jogue sem gritar
refusal-claim = { $reason ->
    [out] Não há o que contestar: quem já bateu não contesta.
    [latecomer] Não há o que contestar: foi antes de você entrar, ou você já jogou ou comprou.
    [late] Não há o que contestar: sua chance acabou quando você jogou ou comprou.
    [partners] Não há o que contestar: não se contesta a própria dupla.
    [all-called] Não há o que contestar: nenhum adversário esqueceu de gritar UNO.
    [deck] Não há o que contestar: neste baralho não há blefe.
    [no-bluffs] Não há o que contestar: neste jogo um { $card } nunca é blefe.
    [own] Não há o que contestar: você mesmo jogou esse { $card }.
    [deflected] Não há o que contestar: um { $card } desviado não pode mais ser desafiado.
    [victim] Não há o que contestar: neste jogo só a vítima pode desafiar um { $card }.
   *[none] Não há o que contestar: não há { $card } para desafiar.
}
refusal-claim-hint = Não custou nada.
refusal-undo = { $reason ->
    [no-move] Não dá para desfazer nada: { $player } não jogou nesta rodada.
    [away] Não dá para desfazer nada: o computador está jogando por { $player }.
    [no-play] Não dá para desfazer nada: entre pessoas só se desfaz uma carta jogada.
    [timed-out] Não dá para desfazer nada: depois disso o tempo de uma vez acabou.
    [moved] Não dá para desfazer nada: { $player } já jogou depois.
    [came-or-went] Não dá para desfazer nada: { $player } chegou ou saiu depois.
    [went-out] Não dá para desfazer nada: { $player } já bateu.
    [showed] Não dá para desfazer nada: { $player } mostrou ou misturou cartas.
    [got-cards] Não dá para desfazer nada: { $player } recebeu cartas depois.
   *[played-drawn] Não dá para desfazer nada: { $player } comprou uma carta e a jogou depois.
}
refusal-undo-limit = Não dá para desfazer nada: o limite é de 10.000 vezes por jogo.
refusal-undo-hint = O jogo continua como está.
refusal-last-person = { $player } é a última pessoa na mesa, e alguém precisa ficar.
refusal-last-person-hint = O jogo está salvo e espera o quanto você quiser.
refusal-away-hint = Só quem está jogando pode se ausentar ou voltar. Na revanche todos voltam.
refusal-away-already = { $player } já estava ausente.
refusal-not-away = { $player } não estava ausente.
refusal-join = { $cause ->
    [full] { $player } não pode entrar: os dez lugares estão ocupados.
    [partners] { $player } não pode entrar: em duplas, todos precisam de uma.
   *[cards] { $player } não pode entrar: faltam cartas para outra mão.
}
refusal-join-hint = Pode haver lugar em um jogo novo.
refusal-join-next = Comece o próximo e entre nele
refusal-join-yet = { $player } ainda não pode entrar: ao desfazer, o topo do monte foi visto.
refusal-join-yet-hint = { $count ->
    [one] Continue até sair { $count } carta do monte, ou até a próxima rodada.
   *[other] Continue até saírem { $count } cartas do monte, ou até a próxima rodada.
}
refusal-join-resigned = { $player } desistiu deste jogo.
refusal-join-resigned-hint = Entre com outro nome, ou espere a revanche, em que todos voltam.
refusal-host-seats = Só o anfitrião pode dar lugar a alguém.
refusal-no-limit = Este jogo não tem limite de tempo.
refusal-no-limit-hint = É uma regra definida no início, como turn-limit=1d.
refusal-computer-turn = É a vez do computador, e o tempo dele não acaba.
refusal-computer-turn-hint = Tente quando for a vez de uma pessoa.
refusal-not-overdue = { $player } ainda tem tempo.
refusal-not-overdue-hint = Tente daqui a { $time }.
refusal-unfinished = O jogo “{ $game }” não terminou.
refusal-unfinished-hint = Jogue até o fim. No terminal, --force o arquiva como está.
refusal-dealt-meanwhile = Enquanto isso, o próximo jogo começou.
refusal-look = Veja como está
refusal-moved-on = O jogo andou, então nada foi feito.
refusal-moved-on-hint = Olhe de novo.
refusal-shows-hand = Isso mostraria uma mão.
refusal-shows-hand-hint = Pergunte na sua vez.
refusal-password = Essa não é a senha de { $player }.
refusal-password-hint = Tente de novo.
refusal-password-reset = Se você a esqueceu, isto a remove à vista de todos
refusal-has-password = O lugar de { $player } tem senha.
refusal-log-in = Identifique-se primeiro
refusal-logged-in = Você entrou como { $player }, não como { $other }.
refusal-logged-in-hint = Omita o nome, ou mude de lugar
refusal-computer = { $player } é o computador, e joga a própria mão.
refusal-computer-hint = Indique uma pessoa.
refusal-see-public = Para ver o que todos veem
refusal-host-trouble = No momento o anfitrião não consegue ler nem salvar o jogo.
refusal-host-trouble-hint = Tente mais tarde, ou avise-o.
refusal-one-seat = Um convidado tem um só lugar em um só jogo.
refusal-one-seat-hint = Peça outro ao anfitrião.
refusal-watching = Esta mesa é só para assistir.
refusal-watching-hint = Para jogar, abra o seu próprio lugar.
refusal-leave = Aqui não há de onde sair.
refusal-leave-hint = Digite “ausente”, e o computador joga por você.
