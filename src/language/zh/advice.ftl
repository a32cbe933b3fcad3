advice-turn = 轮到{ $player }。
advice-starred = 带*的牌可以出。
advice-play = { $draw ->
    [yes] 你可以出{ $cards }，也可以摸牌。
   *[no] 你可以出{ $cards }。
}
advice-draw = 你没有能出的牌，请摸牌。
advice-stuck = 最后一张必须是数字牌，请摸牌。
advice-drawn = { $pass ->
    [yes] 你可以出刚摸到的{ $cards }，也可以过。
   *[no] 你可以出刚摸到的{ $cards }。
}
advice-placed = 你是{ $place }名，其他人继续。
advice-jump-in = 你可以用{ $cards }抢出。
advice-knocked-out = 你本局已出局。
advice-roulette = 选一个颜色，一直摸到它为止：选{ $colors }。
advice-name-color = 先定颜色：选{ $colors }。
advice-owe-until = { $claim ->
    [yes] 你要一直摸到{ $color }的牌：请摸牌，或者质疑。
   *[no] 你要一直摸到{ $color }的牌：请摸牌。
}
advice-owe-one = 你要罚1张：请摸牌。
advice-owe-one-or-pass = 你要罚1张：用{ $cards }转给别人，或者摸牌。
advice-owe = { $claim ->
    [yes] 你要罚{ $count }张：请摸牌，或者质疑。
   *[no] 你要罚{ $count }张：请摸牌。
}
advice-owe-or-pass = { $claim ->
    [yes] 你要罚{ $count }张：用{ $cards }转给别人，或者摸牌，或者质疑。
   *[no] 你要罚{ $count }张：用{ $cards }转给别人，或者摸牌。
}
advice-owe-or-add = { $claim ->
    [yes] 你要罚{ $count }张：叠加{ $cards }，或者摸牌，或者质疑。
   *[no] 你要罚{ $count }张：叠加{ $cards }，或者摸牌。
}
advice-any = { $card }
advice-bluff = 现在出{ $card }算诈牌。
advice-claimable = 还可以质疑{ $player }的{ $card }。
advice-type = 请输入一步，比如{ $moves }。
advice-result = { $count ->
    [0] 游戏结束，没有赢家。
   *[other] 游戏结束，{ $players }获胜。
}
advice-play-again = 再玩一局
advice-full-screen = 也可以全屏玩
advice-forked = 牌局出现了两个不同的副本，解决之后才能继续。
