rules-preset = { $preset }规则
rules-preset-changed = { $preset }规则，另加{ $changes }
rules-turn = 轮到你时，出一张和顶牌颜色、数字或符号相同的牌，或者出万能牌并指定颜色。也可以摸牌。
rules-symbols = { $deck ->
    [standard] 跳过牌让下家停一轮。反转牌改变方向，两人对局时等于跳过。+2或万能牌+4让下家摸相应张数并停一轮。
   *[other] 跳过牌让下家停一轮。反转牌改变方向，两人对局时等于跳过。带加号和数字的牌让下家摸相应张数并停一轮。
}
rules-hand-size = 每人起手{ $count }张牌。
rules-target = { $points ->
    [0] 最先出完牌的人获胜。
   *[other] 最先出完牌的人赢得本局，并得到其他人手牌的分数。先到{ $points }分的人获胜。
}
rules-first-card = { $value ->
    [number] 从一张数字牌开始。
   *[apply] 第一张牌的效果作用于先手。
}
rules-after-draw = { $value ->
    [end] 摸牌后回合结束。
   *[play] 摸到能出的牌可以马上打出。
}
rules-draw-until-playable = 要一直摸到能出的牌为止。
rules-must-play = { $value ->
    [on] 有能出的牌时不能摸牌或过。
   *[off] 即使有牌能出，也可以摸牌。
}
rules-uno-window = { $value ->
    [own-turn] 出到只剩一张时要喊UNO。如果忘了，每位对手在他自己下次出牌或摸牌之前都可以抓你，除非你先补喊。
   *[next-turn] 出到只剩一张时要喊UNO。如果忘了，每位对手在下一次有人出牌或摸牌之前都可以抓你，除非你先补喊。
}
rules-uno-penalty = 漏喊被抓要罚{ $count }张。
rules-draw-four-strict = { $deck ->
    [standard] 手里有当前颜色时不能出万能牌+4。
   *[other] 手里有当前颜色时不能出万能牌+2或摸色万能牌。
}
rules-draw-four-free = { $deck ->
    [standard] 万能牌+4随时可以出，不能被质疑。
   *[other] 任何万能牌随时可以出，不能被质疑。
}
rules-draw-four-offered = { $deck ->
    [standard] 被万能牌+4罚的人可以摸牌，也可以质疑出牌者当时有当前颜色。若是诈牌，改由出牌者受罚；若质疑错了，要多罚两张。
   *[other] 被万能牌+2或摸色万能牌罚的人可以摸牌，也可以质疑出牌者当时有当前颜色。若是诈牌，改由出牌者受罚；若质疑错了，要多罚两张。
}
rules-draw-four-dealt = { $deck ->
    [standard] 万能牌+4的罚牌立即发出。在被罚的人下次出牌或摸牌之前，任何对手都可以质疑出牌者当时有当前颜色。若是诈牌，罚牌退回，改由出牌者受罚；质疑错了罚两张。
   *[other] 万能牌+2或摸色万能牌的罚牌立即发出。在被罚的人下次出牌或摸牌之前，任何对手都可以质疑出牌者当时有当前颜色。若是诈牌，罚牌退回，改由出牌者受罚；质疑错了罚两张。
}
rules-stacking-same = { $deck ->
    [standard] 可以用+2接+2、用万能牌+4接万能牌+4，把全部罚牌转给下家。
   *[other] 可以用同样的加牌接加牌，把全部罚牌转给下家。
}
rules-stacking-any = { $deck ->
    [standard] +2和万能牌+4可以互相叠加，把全部罚牌转给下家。接在万能牌+4上的+2必须是指定的颜色。
   *[other] 可以用任何接得上的加牌叠加，把全部罚牌转给下家。
}
rules-stacking-higher = 可以用任何颜色、张数不小于它的加牌叠加，把全部罚牌转给下家。
rules-seven-zero = 出7可以和一位对手交换手牌。出0时所有人把手牌传给下一位。
rules-jump-in = 任何人都可以用和顶牌完全相同的有色牌抢出，然后从他那里继续。
rules-turn-limit = 超过{ $time }后，任何人都可以判该回合超时，超时的人摸牌。
rules-last-card = 最后一张不是数字牌就不能出。
rules-deflect = { $deck ->
    [standard] 面对+2或万能牌+4，可以用当前颜色的跳过牌转给下家，或用反转牌退给上家。
   *[other] 面对罚牌，可以用当前颜色的跳过牌转给下家，或用反转牌退给上家。
}
rules-multiples = 相同数字的牌可以一起出，比如“红5和蓝5”。第一张必须接得上，最后一张成为顶牌。
rules-places = 赢家出完后，其他人继续争名次。
rules-teams = 队友相对而坐。一人出完，两人都获胜，并得到对手手牌的分数。队友之间不能互抓或质疑。
rules-deck = { $value ->
    [swap-hands] 空白万能牌就是普通万能牌。换手万能牌还会让你和一位对手交换手牌。
    [shuffle-hands] 空白万能牌就是普通万能牌。洗牌万能牌还会把所有手牌洗在一起重新发。
    [flip] 每张牌有浅色和深色两面，牌背人人可见。翻面牌会把所有手牌和两个牌堆都翻过来。出全员跳过后你再出一次。被摸色万能牌罚的人要一直摸到那个颜色。
   *[no-mercy] 手牌达到25张的人本局出局，最后留下的人获胜。出全员跳过后你再出一次。全弃会带走你同色的其他牌。万能牌反转+4先改变方向，两人对局时罚的是自己。出轮盘万能牌后，下家选一个颜色，一直摸到它为止。
}
rules-name = { $key ->
    [hand-size] 起手张数
    [target] 目标分
    [first-card] 第一张牌
    [after-draw] 摸牌之后
    [draw-until-playable] 摸到能出为止
    [must-play] 有牌必出
    [uno-window] 抓漏喊时限
    [uno-penalty] 漏喊罚牌
    [draw-four] 万能牌+4
    [stacking] 叠加
    [seven-zero] 七和零
    [jump-in] 抢出
    [turn-limit] 回合时限
    [last-card] 最后一张
    [deflect] 挡开
    [multiples] 多张同出
    [finish] 结束方式
    [teams] 组队
   *[deck] 牌组
}
rules-purpose = { $key ->
    [hand-size] 每人起手几张牌
    [target] 获胜所需分数；0表示只玩一局
    [first-card] 第一张牌是否生效
    [after-draw] 摸到的牌能否马上出
    [draw-until-playable] 一直摸到能出的牌为止
    [must-play] 有能出的牌就必须出
    [uno-window] 漏喊后多久内可以被抓
    [uno-penalty] 漏喊被抓罚几张
    [draw-four] 如何处理诈牌
    [stacking] 可以用加牌接加牌
    [seven-zero] 7交换手牌；0传递手牌
    [jump-in] 可以抢出完全相同的牌
    [turn-limit] 每回合最长多久
    [last-card] 哪些牌可以作为最后一张
    [deflect] 跳过或反转可以挡开罚牌
    [multiples] 相同数字可以一起出
    [finish] 其他人是否继续争名次
    [teams] 队友相对而坐，一起获胜
   *[deck] 用哪一副牌
}
rules-value = { $value ->
    [on] 开
    [off] 关
    [number] 数字
    [apply] 生效
    [end] 回合结束
    [play] 可以出
    [own-turn] 自己回合前
    [next-turn] 下一步前
    [dealt] 立即罚
    [offered] 先问
    [strict] 严格
    [free] 自由
    [same] 同类
    [any] 任意
    [higher] 不小于
    [none] 无
    [first] 决出第一
    [places] 排名次
    [standard] 标准
    [swap-hands] 换手
    [shuffle-hands] 洗牌
    [flip] 翻转
   *[no-mercy] 无情
}
rules-card-seven = 和别人交换手牌。
rules-card-zero = 每个人把手牌传给下一位。
rules-card-wild = 由你来选颜色。
rules-card-skip = 下家停一轮。
rules-card-skip-everyone = 你再出一次。
rules-card-reverse = 出牌方向反过来。
rules-card-draw = 下家摸{ $count }张牌。
rules-card-plus = 带+的牌，下家摸那么多张。
rules-card-reverse-draw = 方向反转；下家摸{ $count }张。
rules-card-draw-color = 下家摸到你选的颜色为止。
rules-card-roulette = 下家摸到他选的颜色为止。
rules-card-discard-all = 打出这个颜色的所有牌。
rules-card-flip = 所有的牌都翻面。
rules-card-swap = 选颜色，再交换手牌。
rules-card-shuffle = 所有手牌洗匀后重发。
