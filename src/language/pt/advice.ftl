advice-turn = É a vez de { $player }.
advice-starred = As cartas com * podem ser jogadas.
advice-play = { $draw ->
    [yes] Você pode jogar { $cards }, ou comprar.
   *[no] Você pode jogar { $cards }.
}
advice-draw = Você não tem carta para jogar, então compre.
advice-stuck = Sua última carta precisa ser um número, então compre.
advice-drawn = { $pass ->
    [yes] Você pode jogar a carta que comprou, { $cards }, ou passar.
   *[no] Você pode jogar a carta que comprou, { $cards }.
}
advice-placed = Você ficou em { $place } lugar, e os outros continuam.
advice-jump-in = Você pode cortar a vez com { $cards }.
advice-knocked-out = Você está fora desta rodada.
advice-roulette = Diga uma cor e compre até ela sair: escolher { $colors }.
advice-name-color = Primeiro diga a cor: escolher { $colors }.
advice-owe-until = { $claim ->
    [yes] Você deve cartas até sair a cor { $color }: compre-as, ou desafie o blefe.
   *[no] Você deve cartas até sair a cor { $color }: compre-as.
}
advice-owe-one = Você deve uma carta: compre-a.
advice-owe-one-or-pass = Você deve uma carta: repasse com { $cards }, ou compre-a.
advice-owe = { $claim ->
    [yes] Você deve { $count } cartas: compre-as, ou desafie o blefe.
   *[no] Você deve { $count } cartas: compre-as.
}
advice-owe-or-pass = { $claim ->
    [yes] Você deve { $count } cartas: repasse com { $cards }, ou compre-as, ou desafie o blefe.
   *[no] Você deve { $count } cartas: repasse com { $cards }, ou compre-as.
}
advice-owe-or-add = { $claim ->
    [yes] Você deve { $count } cartas: acumule com { $cards }, ou compre-as, ou desafie o blefe.
   *[no] Você deve { $count } cartas: acumule com { $cards }, ou compre-as.
}
advice-any = um { $card }
advice-bluff = Um { $card } seria blefe.
advice-claimable = Ainda dá para desafiar o { $card } de { $player }.
advice-type = Digite uma jogada, como { $moves }.
advice-result = { $count ->
    [0] O jogo acabou, e ninguém venceu.
    [one] O jogo acabou, e { $players } venceu.
   *[other] O jogo acabou, e { $players } venceram.
}
advice-play-again = Para jogar de novo
advice-full-screen = Ou jogue em tela cheia
advice-forked = Há duas cópias diferentes do jogo, e ele espera até isso se resolver.
