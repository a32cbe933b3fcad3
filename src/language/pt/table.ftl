table-new-game = Vamos começar um jogo novo.
table-how-many = Quantos jogadores (2-10)?
table-how-many-or-computers = Quantos jogadores (2-10, ou Enter para jogar contra { $count } do computador)?
table-how-many-computers = Quantos são do computador (0-{ $most }, Enter para nenhum)?
table-which-level = Nível fácil, normal ou difícil (Enter para normal)?
table-name-of = Nome do jogador { $number }:
table-answers-ended = As respostas acabaram antes de todos terem nome, então nenhum jogo começou.
table-answers-ended-hint = Para começar sem perguntas
table-no-count = { $words } não é um número de jogadores.
table-no-count-hint = Digite em algarismos um número inteiro de { $fewest } a { $most }.
table-no-bot-count = { $words } não pode ser o número de jogadores do computador.
table-no-bot-count-hint = Digite um número inteiro de 0 a { $most }: pelo menos um jogador é uma pessoa.
table-no-level = Não existe o nível { $words }.
table-no-level-hint = Os níveis são { $levels }.
table-bad-name = { $flaw ->
    [empty] { $name } não pode ser um nome: está vazio.
    [long] { $name } não pode ser um nome: tem mais de { $most } caracteres.
    [stray] { $name } não pode ser um nome: contém { $stray }.
    [letterless] { $name } não pode ser um nome: não tem nenhuma letra.
    [hyphen] { $name } não pode ser um nome: começa com hífen.
   *[reserved] { $name } não pode ser um nome: o jogo usa essa palavra.
}
table-bad-name-hint = Um nome tem até { $most } letras, algarismos, espaços e -_.' com pelo menos uma letra.
table-name-taken = O nome { $name } já está em uso: { $player } já joga.
table-name-taken-hint = Os nomes precisam diferir em mais que maiúsculas, espaços ou pontuação.
table-player-count = Um jogo é para 2 a 10 jogadores, não { $count }.
table-player-count-hint = { $few ->
    [yes] Ponha mais um. Em um jogo novo, --bots 1 acrescenta um do computador.
   *[no] Ponha menos.
}
table-uneven = Em duplas são precisos 4, 6, 8 ou 10 jogadores, não { $count }.
table-uneven-hint = Ponha um número par, a partir de quatro. Os do computador contam.
table-clash = { $one } e { $other } não combinam.
table-clash-hint = Mude uma das duas.
table-teams-places = Em duplas não se joga por colocações.
table-teams-places-hint = Tire teams=on ou finish=places.
table-hands-too-large = { $count } mãos de { $size } passam das { $most } cartas que podem ser dadas.
table-hands-too-large-hint = Dê menos cartas, ou ponha menos jogadores.
table-backed-up = O jogo que tinha este nome agora está nos backups.
table-welcome = Digite uma carta, “comprar” ou “?”. Junte “uno” à penúltima carta.
table-welcome-more = “mão” e “topo” repetem as cartas. Com “sair” o jogo fica salvo.
table-see-hand = { $player }, tecle Enter para ver sua mão.
table-hide-hand = Tecle Enter para esconder sua mão.
table-pass-keyboard = Passe o teclado para { $player }.
table-next-round = Tecle Enter para a próxima rodada.
table-password = Senha de { $player }:
table-confirm = { $question } [s/N]
table-really-resign = Desistir mesmo, { $player }?
table-goes-on = O jogo continua.
table-stays = O jogo fica como está.
table-swap-with-whom = Trocar de mão com quem?
table-ask-color = Qual cor ({ $answers })?
table-ask-opponent = Trocar de mão com quem ({ $answers })?
table-ask-review = Analisar as jogadas de quem ({ $answers })?
table-nothing-played = Nada foi jogado.
table-none-of-those = { $words } não é nenhuma dessas opções.
table-none-of-those-hint = Escolha uma, digite outra jogada, ou diga “não” para ficar com a carta.
table-to-review = Para ver quais jogadas custaram mais
table-type-review = { $own ->
    [yes] Digite “análise” para ver quais jogadas custaram mais.
   *[no] Digite “análise NOME” para ver quais jogadas custaram mais.
}
table-again = De novo? (sim ou não)
table-after-the-end = Digite “revanche” para outro jogo, “análise” para ver seus erros, ou “sair”.
table-seat-closed = Você não tem mais acesso ao lugar de { $player }. Tecle Enter.
table-go-on = O jogo está salvo. Para continuar
table-connect-again = O jogo está salvo. Conecte-se de novo para continuar.
table-computers-play = { $spinner } O computador segue jogando: { $moves } jogadas
table-hand-hidden = Essa jogada espera sua mão aparecer na tela.
table-hand-hidden-hint = Tecle Enter para vê-la.
table-no-jump-in = Você não pode cortar a vez com isso.
table-no-jump-in-hint = Você precisa de uma carta idêntica à do topo, e não um curinga. Se o 7 troca mãos, diga com quem. Junte “uno” só se for sobrar uma carta.
table-own-screen = Esta tela é só de { $player }.
table-closes-for-all = Um jogador não pode fechar a mesa de todos. Para isso, omita o nome.
table-closes-for-all-hint = Com “{ $player }: ausente” o computador joga, e com “{ $player }: desistir” se abandona.
table-round-was-over = Essa rodada já tinha acabado, então nada foi jogado.
table-round-was-over-hint = Aqui está a próxima.
table-whose-words = Quem está falando?
table-whose-words-hint = Para falar agora, comece com seu nome e dois-pontos.
table-logged-in = Neste jogo você é { $player }, até
table-logged-out = { $player } saiu.
table-not-logged-in = Você não tinha se identificado neste jogo.
table-turn-in = É a sua vez em { $game }, { $player }.
table-your-turn = sua vez
table-turn-of = vez de { $player }
table-game-on = Jogada { $number }, { $turn }.
table-game-timed = Jogada { $number }, { $turn } até { $time }.
table-game-overdue = Jogada { $number }, { $turn }, e o tempo acabou.
table-game-over = { $count ->
    [0] Terminado, e ninguém venceu.
    [one] Terminado, e { $players } venceu.
   *[other] Terminado, e { $players } venceram.
}
table-game-forked = Tem duas cópias diferentes.
table-is-hosting = Esta mesa está hospedando um jogo.
table-is-hosting-hint = Abra o outro em outra janela.
table-host-again = O jogo está salvo e os códigos continuam valendo. Para hospedá-lo de novo
table-host-stopped = O anfitrião fechou a mesa.
table-host-stopped-hint = Conecte-se de novo quando ele voltar.
table-sent-away = O anfitrião encerrou esta conexão.
table-sent-away-hint = Peça uma linha nova a ele.
table-no-seat = { $player } não tem lugar neste jogo.
table-no-seat-hint = Peça um ao anfitrião.
table-invitation = Um convite só abre a sala de espera.
table-invitation-hint = Use a linha do seu lugar.
table-wish-taken = O nome { $player } já está em uso.
table-wish-taken-hint = Digite outro. Para voltar ao seu lugar, use a linha com o código dele.
table-full = A mesa está cheia.
table-full-hint = Fale com o anfitrião.
table-replaced = O jogo foi substituído por um novo.
table-replaced-hint = O anfitrião precisa abrir a mesa de novo e enviar linhas novas.
table-not-waiting = { $player } não está mais esperando.
table-not-waiting-hint = Pode pedir de novo com a mesma linha.
table-line-to-ask = Para pedir um lugar:
table-line-for = Só para { $player }:
table-line-to-watch = Para assistir:
table-fingerprint = Na primeira vez, o ssh mostra esta impressão digital:
table-also-at = Esta máquina também está em { $addresses }.
table-way-back = Só esta linha leva de volta à sua mão, então guarde-a para você:
