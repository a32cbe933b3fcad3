terms-language = 中文
terms-and = { $first }和{ $next }
terms-or = { $first }或{ $next }
terms-comma = { $first }、{ $next }
terms-quoted = “{ $words }”
terms-sentence = { $words }。
terms-error = 错误：
terms-hint = 提示：
terms-warning = 注意：
terms-of = { $part }/{ $whole }
terms-cards = { $count }张牌
terms-points = { $count }分
terms-nth = 第{ $place }
terms-span = { $unit ->
    [millisecond] { $count }毫秒
    [second] { $count }秒
    [minute] { $count }分钟
    [hour] { $count }小时
    [day] { $count }天
   *[week] { $count }周
}
terms-direction = { $direction ->
    [clockwise] 顺时针
   *[counterclockwise] 逆时针
}
terms-preset = { $preset ->
    [simple] 简单
    [classic] 经典
    [party] 派对
    [flip] 翻转
   *[no-mercy] 无情
}
terms-card = { $color }{ $face }
terms-color = { $color ->
    [Red] 红色
    [Yellow] 黄色
    [Green] 绿色
    [Blue] 蓝色
    [Pink] 粉色
    [Teal] 青色
    [Orange] 橙色
   *[Purple] 紫色
}
terms-face = { $face ->
    [Skip] 跳过
    [Reverse] 反转
    [Draw1] +1
    [Draw2] +2
    [Draw4] +4
    [Draw5] +5
    [SkipEveryone] 全员跳过
    [DiscardAll] 全弃
    [Flip] 翻面
    [WildBlank] 空白万能牌
    [WildSwapHands] 换手万能牌
    [WildShuffleHands] 洗牌万能牌
    [WildDraw2] 万能牌+2
    [WildDraw4] 万能牌+4
    [WildDraw6] 万能牌+6
    [WildDraw10] 万能牌+10
    [WildReverseDraw4] 万能牌反转+4
    [WildDrawColor] 摸色万能牌
    [WildColorRoulette] 轮盘万能牌
   *[Wild] 万能牌
}
terms-label = { $face ->
    [Skip] 跳过
    [Reverse] 反转
    [SkipEveryone] 全跳
    [DiscardAll] 全弃
    [Flip] 翻面
    [WildBlank] 空白
    [WildSwapHands] 换手
    [WildShuffleHands] 洗牌
    [WildReverseDraw4] 反转+4
    [WildDrawColor] 摸色
    [WildColorRoulette] 轮盘
   *[Wild] 万能
}
terms-short-label = { $face ->
    [Skip] 跳
    [Reverse] 反
    [SkipEveryone] 再
    [DiscardAll] 弃
    [Flip] 翻
    [WildBlank] 空
    [WildSwapHands] 换
    [WildShuffleHands] 洗
    [WildReverseDraw4] 反+4
    [WildDrawColor] 摸色
    [WildColorRoulette] 轮
   *[Wild] 万
}
terms-short-color = { $color ->
    [Red] 红
    [Yellow] 黄
    [Green] 绿
    [Blue] 蓝
    [Pink] 粉
    [Teal] 青
    [Orange] 橙
    [Purple] 紫
   *[Wild] 万
}
terms-brief-card = { $color ->
    [Red] 红{ $face }
    [Yellow] 黄{ $face }
    [Green] 绿{ $face }
    [Blue] 蓝{ $face }
    [Pink] 粉{ $face }
    [Teal] 青{ $face }
    [Orange] 橙{ $face }
    [Purple] 紫{ $face }
   *[Wild] 万{ $face }
}
