help-cards = 牌：红5、绿+2、蓝跳过、万能牌红色、+4蓝色、红5 uno
help-deck = 这副牌里：{ $cards }
help-examples = { $deck ->
    [swap-hands] 红5、+4蓝色、空白万能牌绿色、换手万能牌红色 换 名字
    [shuffle-hands] 红5、+4蓝色、空白万能牌绿色、洗牌万能牌红色
    [light] 红5、绿+1、蓝翻面、万能牌红色、万能牌+2蓝色
    [dark] 粉5、青+5、橙全员跳过、万能牌紫色、摸色万能牌青色
    [no-mercy] 红5、蓝+4、绿全弃、+10红色、反转+4蓝色、轮盘
   *[standard] 红5、蓝跳过、绿+2、万能牌红色、+4蓝色
}
help-follows = { $key ->
    [CARD] 牌
    [COLOR] 颜色
    [PLAYER] [玩家]
    [TEXT] 内容
    [at-PLAYER] [玩家]
    [THING-COUNT] 东西 [数量]
    [THING-to-PLAYER] 东西 给 玩家
    [LEVEL] [难度]
    [NAME] 名字
    [LANGUAGE] 语言名
   *[GAME] 牌局
}
help-play = 出牌；只写牌名也行
help-draw = 摸一张，或摸下罚牌
help-pass = 留下刚摸到的牌
help-choose = 给开局的万能牌定颜色
help-uno = 喊UNO，可以和牌一起写
help-claim-uno = 抓没喊UNO的人
help-challenge = 指出万能牌+4是诈牌
help-examine = 查看局面和手牌，或某位玩家
help-talk = 对大家说话
help-shout = 同上，但是大声
help-emote = 一个动作
help-give = 一个动作；不会移动任何牌
help-undo = 收回你的上一步
help-away = 让电脑替你玩
help-back = 回到自己的座位
help-again = 这局结束后开下一局
help-join = 让晚到的人入座
help-stop = 邮件对局：不再收信，由电脑替你玩
help-language = 邮件对局：改用别的语言
help-goto = 切换到另一个牌局
help-leave = 离开牌桌；牌局会保留
help-resign = 放弃这局
help-actions = 列出你现在能做的事
help-log = 查看发生过的事
help-rules = 查看这局的规则
help-hint = 问问最强的电脑会怎么出
help-help = 显示这份列表
help-synonym = 在这局里等同于{ $verb }
help-emotes = 动作：
help-in-letter = “{ $usage }”：{ $does }
help-key-choose = 选牌并打出；也可以点击
help-key-down = 移到“摸牌”
help-key-call = 出倒数第二张时喊UNO
help-key-catch = 抓漏喊的人
help-key-challenge = 质疑诈牌
help-key-hint = 获得提示
help-key-undo = 悔牌
help-key-log = 查看记录
help-key-complete = 补全；上一行
help-key-menu = 取消；菜单
help-key-leave = 退出；牌局已保存
help-or-type = { $shared ->
    [yes] 也可以打字。没轮到时：“小明：抓”。
   *[no] 也可以打字。
}
help-any-key = 按任意键关闭
help-goal = 最先出完手牌的人获胜。
help-no-fit = 没牌可出就摸一张。拿不准就按#。
help-one-card = 只剩一张时按!喊UNO。
help-caption = { $caption ->
    [top] 接这张
    [color] 同颜色
    [number] 同数字
   *[wild] 或万能牌
}
help-rounds = 一直玩到有人得{ $points }分
help-mercy = 手牌到{ $count }张就出局
help-number-last = 最后一张必须是数字牌
