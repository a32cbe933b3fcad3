board-game = 牌局 { $game }
board-move = 第{ $number }步
board-round = 第{ $round }局
board-target = 目标{ $points }
board-deal = { $deal ->
    [shuffled] 随机发牌
    [seeded] 固定种子发牌
   *[arranged] 预设发牌
}
board-refereed = 有裁判
board-time-is-up = 时间到
board-time-left = 还剩{ $time }
board-games-won = 胜场
board-places = 名次
board-points = 得分
board-teams = 队伍
board-top-card = 顶牌
board-cards-held = 手牌数
board-direction = 方向
board-pile-back = 牌堆背面
board-backs = { $player }的牌背
board-hand = { $player }的手牌
board-color-open = 颜色还没选
board-color = 颜色是{ $color }
board-to-draw = （牌堆{ $count }张）
board-resigned = 已认输
board-knocked-out = 已出局
board-place = { $place }名
board-out = 已出完（{ $place }）
board-partner = { $player }的队友
board-computer = 电脑（{ $level }）
board-away = 托管
board-winner = 赢家
board-owes = 要罚{ $count }张
board-bluff = { $card }（诈牌）
board-hold-none = 你没有手牌。
board-hold = 你有{ $cards }。
board-top = 顶牌是{ $card }。
