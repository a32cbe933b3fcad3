log-dealt = 游戏开始。第一张牌是{ $card }。
log-dealt-round = 第{ $round }局开始。第一张牌是{ $card }。
log-played = { $player }打出{ $cards }。
log-played-wild = { $player }打出{ $card }，选了{ $color }。
log-deflected = { $player }打出{ $card }，把罚牌挡开了。
log-jumped-in = { $player }抢出！
log-chose = { $player }选了{ $color }。
log-drew = { $shown ->
    [yes] { $player }摸了{ $count }张牌：{ $cards }。
   *[no] { $player }摸了{ $count }张牌。
}
log-got = { $shown ->
    [yes] { $player }得到{ $count }张牌：{ $cards }。
   *[no] { $player }得到{ $count }张牌。
}
log-returned = { $shown ->
    [yes] { $player }退回{ $count }张牌：{ $cards }。
   *[no] { $player }退回{ $count }张牌。
}
log-turned-up = { $player }翻开{ $count }张牌：{ $cards }。
log-discarded = { $player }还弃掉了{ $count }张牌：{ $cards }。
log-got-none = 两个牌堆都空了，{ $player }没有拿到牌。
log-flipped = { $side ->
    [light] 现在浅色面朝上，顶牌是{ $card }。
   *[dark] 现在深色面朝上，顶牌是{ $card }。
}
log-hands-shuffled = 所有手牌洗在一起后重新发出。
log-knocked-out = { $player }手里有{ $count }张牌，本局出局。
log-owes-until = { $player }要一直摸到那个颜色为止。
log-owes = { $player }要罚{ $count }张牌。
log-passed = { $player }留下了这张牌。
log-skipped = { $player }被跳过。
log-reversed = 现在按{ $direction }出牌。
log-swapped = { $player }和{ $other }交换了手牌。
log-rotated = 每个人的手牌按{ $direction }传给了下一位。
log-reshuffled = 弃牌洗成了新的牌堆。
log-called = { $player }喊了{ $uno }
log-caught = { $player }抓对了：{ $other }没喊UNO。
log-challenged = { $bluff ->
    [yes] { $player }质疑成功：{ $other }的{ $card }是诈牌。
   *[no] { $player }质疑失败：{ $other }的{ $card }不是诈牌。
}
log-timed-out = { $player }超时了。
log-resigned = { $player }认输了。
log-won-round = { $team ->
    [yes] { $player }赢了本局，为队伍得{ $points }。
   *[no] { $player }赢了本局，得{ $points }。
}
log-out-first = { $player }第一个出完，得{ $points }。
log-out = { $team ->
    [yes] { $player }出完了牌，为队伍得{ $points }。
   *[no] { $player }出完了牌，得{ $points }。
}
log-placed = { $player }获得{ $place }名。
log-won = { $players }获胜！
log-no-winner = 只剩电脑玩家，游戏结束，没有赢家。
log-undid = { $player }悔了一步。
log-away = { $player }暂时离开，由电脑托管。
log-joined = { $player }加入了游戏。
log-back = { $player }回来了。
log-said = { $player }说：“{ $words }”
log-shouted = { $player }大喊：“{ $words }”
log-gesture = { $verb ->
    [smiles] { $player }笑了笑。
   *[frowns] { $player }皱了皱眉。
}
log-gesture-at = { $verb ->
    [smiles] { $player }朝{ $other }笑了笑。
   *[frowns] { $player }朝{ $other }皱了皱眉。
}
log-uses = { $verb ->
    [eats] { $player }吃了{ $thing }。
    [drinks] { $player }喝了{ $thing }。
    [smashes] { $player }砸了{ $thing }。
   *[wields] { $player }挥舞着{ $thing }。
}
log-gives = { $player }把{ $thing }送给了{ $other }。
log-sleeps = { $player }睡着了。
log-emoted = { $player } { $words }。
log-password-set = { $player }的座位设了新密码。
log-password-reset = 有人在不知道密码的情况下清除了{ $player }的密码。
log-refereed = 本局现在由裁判保管。无论有没有密码，房主都能进入每个座位。
log-taken-back = （已悔牌）
log-more = （记录里还有{ $count }条）
log-scores = 第{ $round }局后的得分
log-not-counted = （不计分）
log-left-in-hand = 剩余手牌
log-weekday = { $weekday ->
    [Mon] 星期一
    [Tue] 星期二
    [Wed] 星期三
    [Thu] 星期四
    [Fri] 星期五
    [Sat] 星期六
   *[Sun] 星期日
}
log-month = { $month }月
log-date = { $year }年{ $month }{ $day }日 { $weekday }
log-moment = { $month }{ $day }日{ $weekday } { $clock } { $zone }
log-short-date = { $month }月{ $day }日 { $clock }
