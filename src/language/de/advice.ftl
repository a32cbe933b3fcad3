advice-turn = { $player } ist dran.
advice-starred = Karten mit * passen.
advice-play = { $draw ->
    [yes] Du kannst { $cards } legen oder ziehen.
   *[no] Du kannst { $cards } legen.
}
advice-draw = Keine deiner Karten passt, also zieh.
advice-stuck = Deine letzte Karte muss eine Zahl sein, also zieh.
advice-drawn = { $pass ->
    [yes] Du kannst die gezogene Karte { $cards } legen oder passen.
   *[no] Du kannst die gezogene Karte { $cards } legen.
}
advice-placed = Du hast den { $place } Platz, und die anderen spielen weiter.
advice-jump-in = Du kannst { $cards } dazwischenwerfen.
advice-knocked-out = Du bist aus dieser Runde ausgeschieden.
advice-roulette = Nenne eine Farbe und zieh, bis sie kommt: wähle { $colors }.
advice-name-color = Nenne zuerst die Farbe: wähle { $colors }.
advice-owe-until = { $claim ->
    [yes] Du musst ziehen, bis { $color } kommt, oder die Karte anzweifeln.
   *[no] Du musst ziehen, bis { $color } kommt.
}
advice-owe-one = Du musst eine Karte ziehen.
advice-owe-one-or-pass = Du musst eine Karte ziehen, oder sie mit { $cards } weitergeben.
advice-owe = { $claim ->
    [yes] Du musst { $count } Karten ziehen, oder die Karte anzweifeln.
   *[no] Du musst { $count } Karten ziehen.
}
advice-owe-or-pass = { $claim ->
    [yes] Du musst { $count } Karten ziehen, oder sie mit { $cards } weitergeben, oder die Karte anzweifeln.
   *[no] Du musst { $count } Karten ziehen, oder sie mit { $cards } weitergeben.
}
advice-owe-or-add = { $claim ->
    [yes] Du musst { $count } Karten ziehen, oder { $cards } drauflegen, oder die Karte anzweifeln.
   *[no] Du musst { $count } Karten ziehen, oder { $cards } drauflegen.
}
advice-any = { $card }
advice-bluff = { $card } wäre ein Bluff.
advice-claimable = { $card } von { $player } lässt sich noch anzweifeln.
advice-type = Gib einen Zug ein, etwa { $moves }.
advice-result = { $count ->
    [0] Das Spiel ist aus, und niemand hat gewonnen.
    [one] Das Spiel ist aus, und { $players } hat gewonnen.
   *[other] Das Spiel ist aus, und { $players } haben gewonnen.
}
advice-play-again = Für ein neues Spiel
advice-full-screen = Oder spiel im Vollbild
advice-forked = Es gibt zwei verschiedene Kopien des Spiels, und es wartet, bis das geklärt ist.
