review-try = 试试这样：{ $action }。
review-keep-cards = 你的牌留到后面更有用。
review-keep-card = 这张牌留到后面更有用。
review-number-last = 最后一张必须是数字牌。
review-cannot-pass-on = 你没法把罚牌转走。
review-no-card = 你没有能出的牌。
review-comes-soon = 这个颜色很可能很快就摸到。
review-hold-color = 这个颜色你有{ $count }张。
review-looks-like-bluff = 手牌那么多很少会缺一种颜色，看起来像诈牌。
review-rid-of = 一次就能出掉{ $count }张。
review-last-cards = 这样你就出完了。
review-debt-stays = 罚牌还是你的，但你可以再叠加。
review-debt-back = 这会把罚牌退给{ $player }。
review-debt-on = 这会把罚牌转给{ $player }。
review-swap = 你用{ $count }张换{ $player }的{ $theirs }张。
review-rotate = 你传出{ $count }张，得到{ $player }的{ $theirs }张。
review-holds-back = 这能拖住只剩{ $count }张的{ $player }。
review-move-again = 你可以再出一次。
review-only-card = 这是你唯一能出的牌。
review-followers = 之后你还有{ $count }张{ $color }可以接。
review-saves-wild = 这样能把万能牌留到最后。
review-won-most = 在模拟各种可能的手牌时，这样赢得最多。
review-title = { $rounds ->
    [yes] { $player }每一步的单局胜率
   *[no] { $player }每一步的胜率
}
review-left-out = 这局太长，无法全部复盘。省略了{ $player }的前{ $count }步。
review-no-mistake = 就{ $player }当时能看到的信息而言，没有明显的失误。
review-turning-point = 转折点：这一步之后从{ $from }%变为{ $to }%
review-mistakes = 就{ $player }当时能看到的信息而言，损失最大的几步
review-move = { $rounds ->
    [yes] 第{ $round }局第{ $number }步：{ $action }
   *[no] 第{ $number }步：{ $action }
}
review-top-with-color = { $card }（{ $color }）
review-sight = 顶牌是{ $top }，手里有{ $cards }
review-better = 更好的是：{ $action }（胜率+{ $gain }%）
review-progress = 正在复盘 { $bar }
review-not-over = 游戏还没结束，结束后才能复盘。
review-not-over-hint = 查看当前局面
review-game-before = 复盘上一局
review-finished = { $count ->
    [0] 还没有结束的牌局。
   *[other] 已结束{ $count }局。
}
review-none-finished = 还没有结束的牌局。开始玩
review-streaks = { $player }：连胜{ $streak }，最高{ $best }
review-won = 获胜
review-against = 对{ $level }
