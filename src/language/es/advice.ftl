advice-turn = Le toca a { $player }.
advice-starred = Se pueden jugar las cartas con *.
advice-play = { $draw ->
    [yes] Puedes jugar { $cards }, o robar.
   *[no] Puedes jugar { $cards }.
}
advice-draw = No puedes jugar ninguna carta, así que roba.
advice-stuck = Tu última carta tiene que ser un número, así que roba.
advice-drawn = { $pass ->
    [yes] Puedes jugar la carta que robaste, { $cards }, o pasar.
   *[no] Puedes jugar la carta que robaste, { $cards }.
}
advice-placed = Quedaste en el puesto { $place }, y los demás siguen.
advice-jump-in = Puedes colarte con { $cards }.
advice-knocked-out = Estás fuera de esta ronda.
advice-roulette = Di un color y roba hasta que salga: elegir { $colors }.
advice-name-color = Primero di el color: elegir { $colors }.
advice-owe-until = { $claim ->
    [yes] Debes cartas hasta que salga el color { $color }: róbalas, o desafía el farol.
   *[no] Debes cartas hasta que salga el color { $color }: róbalas.
}
advice-owe-one = Debes una carta: róbala.
advice-owe-one-or-pass = Debes una carta: pásala con { $cards }, o róbala.
advice-owe = { $claim ->
    [yes] Debes { $count } cartas: róbalas, o desafía el farol.
   *[no] Debes { $count } cartas: róbalas.
}
advice-owe-or-pass = { $claim ->
    [yes] Debes { $count } cartas: pásalas con { $cards }, o róbalas, o desafía el farol.
   *[no] Debes { $count } cartas: pásalas con { $cards }, o róbalas.
}
advice-owe-or-add = { $claim ->
    [yes] Debes { $count } cartas: suma { $cards }, o róbalas, o desafía el farol.
   *[no] Debes { $count } cartas: suma { $cards }, o róbalas.
}
advice-any = un { $card }
advice-bluff = Un { $card } sería un farol.
advice-claimable = Aún se puede desafiar el { $card } de { $player }.
advice-type = Escribe una jugada, como { $moves }.
advice-result = { $count ->
    [0] La partida terminó, y no ganó nadie.
    [one] La partida terminó, y ganó { $players }.
   *[other] La partida terminó, y ganaron { $players }.
}
advice-play-again = Para jugar otra vez
advice-full-screen = O juega a pantalla completa
advice-forked = Hay dos copias distintas de la partida, y espera a que se resuelva.
