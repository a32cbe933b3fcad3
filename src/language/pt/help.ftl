help-cards = Cartas: azul 5, verde +2, azul bloqueio, curinga verde, +4 azul, azul 5 uno
help-deck = Neste baralho: { $cards }
help-examples = { $deck ->
    [swap-hands] azul 5, +4 azul, em branco verde, trocar mãos azul com NOME
    [shuffle-hands] azul 5, +4 azul, em branco verde, embaralhar azul
    [light] azul 5, verde +1, azul virar, curinga verde, curinga +2 azul
    [dark] rosa 5, turquesa +5, laranja bloquear todos, comprar cor roxo
    [no-mercy] azul 5, azul +4, verde descartar tudo, +10 azul, inverter +4 azul, roleta
   *[standard] vermelho 5, azul bloqueio, verde +2, curinga amarelo, +4 azul
}
help-follows = { $key ->
    [CARD] CARTA
    [COLOR] COR
    [PLAYER] [JOGADOR]
    [TEXT] TEXTO
    [at-PLAYER] [para JOGADOR]
    [THING-COUNT] COISA [QUANTAS]
    [THING-to-PLAYER] COISA para JOGADOR
    [LEVEL] [NÍVEL]
    [NAME] NOME
    [LANGUAGE] IDIOMA
   *[GAME] JOGO
}
help-play = jogá-la; basta dizer a carta
help-draw = comprar, ou pegar as cartas que você deve
help-pass = ficar com a carta que acabou de comprar
help-choose = escolher a cor de um curinga inicial
help-uno = gritar UNO, sozinho ou com uma carta
help-claim-uno = denunciar quem não gritou UNO
help-challenge = dizer que o Curinga +4 era blefe
help-examine = ver a mesa e sua mão, ou um jogador
help-talk = falar com todos
help-shout = o mesmo, em voz alta
help-emote = um gesto
help-give = um gesto; nenhuma carta se move
help-undo = desfazer sua última jogada
help-away = deixar o computador jogar por você
help-back = voltar ao seu lugar
help-again = começar outro jogo quando este acabar
help-join = dar lugar a quem chegou tarde
help-stop = por e-mail: sem mais e-mails, e o computador joga por você
help-language = por e-mail: e-mails em outro idioma
help-goto = mudar para outro jogo
help-leave = sair da mesa; o jogo fica salvo
help-resign = abandonar o jogo
help-actions = ver as jogadas que você pode fazer
help-log = ler o que aconteceu
help-rules = ler as regras deste jogo
help-hint = perguntar o que o computador faria
help-help = mostrar esta lista
help-synonym = neste jogo, o mesmo que { $verb }
help-emotes = gestos:
help-in-letter = “{ $usage }”: { $does }
help-key-choose = escolher e jogar; ou clique
help-key-down = ir para Comprar
help-key-call = gritar UNO, com a penúltima carta
help-key-catch = denunciar quem não gritou
help-key-challenge = desafiar um blefe
help-key-hint = pedir uma dica
help-key-undo = desfazer sua jogada
help-key-log = ler o histórico
help-key-complete = completar; última linha
help-key-menu = cancelar; o menu
help-key-leave = sair; o jogo fica salvo
help-or-type = { $shared ->
    [yes] Ou digite. Fora da vez: “Ana: denunciar”.
   *[no] Ou digite.
}
help-any-key = uma tecla fecha
help-goal = Vence quem jogar todas as cartas primeiro.
help-no-fit = Nada serve? Compre. Dúvida? Tecle #.
help-one-card = Sobrou uma? Tecle ! para gritar UNO.
help-caption = { $caption ->
    [top] Sobre esta
    [color] a cor
    [number] o número
   *[wild] ou curinga
}
help-rounds = As rodadas vão até { $points } pontos
help-mercy = Com { $count } cartas você está fora
help-number-last = Sua última carta deve ser um número
