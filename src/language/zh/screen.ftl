screen-too-small = 牌桌需要45x20的窗口。请放大窗口，或者使用：{ $command }
screen-title = { $turn ->
    [yes] 轮到你了！UNO：{ $game }
   *[no] UNO：{ $game }
}
screen-direction = { $direction ->
    [clockwise] 顺时针 →
   *[counterclockwise] ← 逆时针
}
screen-partner = 队友{ $player }
screen-series = 第{ $game }场
screen-role = { $role ->
    [away] 托管
    [you] 你
    [partner] 队友
   *[computer] 电脑
}
screen-role-brief = { $role ->
    [away] 托管
    [you] 你
    [partner] 队友
   *[computer] 电脑
}
screen-points = { $count }分
screen-skipped = 跳过
screen-left = 认输
screen-out = 出局
screen-placed = { $place }名
screen-offline = 离线
screen-team = { $team }队
screen-to-draw = 张可摸
screen-debt = 罚{ $count }张
screen-many-cards = 共{ $count }张；“手牌”可以全部列出
screen-key = { $does ->
    [call] UNO
    [catch] 抓
    [hint] 提示
    [undo] 悔牌
    [help] 帮助
   *[menu] 菜单
}
screen-arrows = ←→ 选牌，回车出牌
screen-page-keys = { $scrolls ->
    [yes] ↑↓ 滚动 · Esc 关闭
   *[no] Esc 关闭
}
screen-more = 更多 ↓
screen-your-turn = 轮到你。
screen-which-color = 选哪个颜色？
screen-roulette = 轮盘！你要摸到哪个颜色为止？
screen-owe = 你要罚{ $count }张。
screen-owe-until = 你要一直摸到{ $color }。
screen-play-or-keep = 打出还是留下？
screen-bluff = 这张{ $card }算诈牌。
screen-enter-plays = 回车打出{ $card }。
screen-enter-deflects = 回车用{ $card }挡开。
screen-number-last = 最后一张必须是数字牌。
screen-no-card-fits = 没有能出的牌。
screen-jump-in = 可以抢出！回车打出{ $card }。
screen-add-another = 再加一张？
screen-waiting-for = 正在等{ $player }。
screen-review-whose = 复盘谁的出牌？
screen-any-key = 按任意键快进。
screen-turn-over = 你的回合结束了。
screen-round-over = 第{ $round }局结束。
screen-again = 再来一局？
screen-lay = 出{ $count }张
screen-take = 摸{ $count }张
screen-draw = 摸牌
screen-keep = 留下
screen-challenge = 质疑{ $card }
screen-challenge-by = { $player }：质疑{ $card }
screen-resign = 认输
screen-cancel = 取消
screen-show-hand = 显示手牌
screen-hide-hand = 收起手牌
screen-next-round = 下一局
screen-play-again = 再来一局
screen-review = 复盘
screen-leave = 离开
screen-shout = { $moment ->
    [call] UNO!
    [catch] 抓到了！
    [swap] 换牌！
    [shuffle] 洗牌！
    [flip] 翻面！
    [out] 出局！
   *[win] 获胜！
}
screen-moment-caught = { $player }没喊UNO。
screen-moment-rotated = 所有手牌依次传递。
screen-moment-shuffled = 所有手牌重新发。
screen-moment-flipped = { $side ->
    [light] 浅色面朝上。
   *[dark] 深色面朝上。
}
screen-moment-out = { $player }的牌太多了。
screen-moment-won = { $player }赢了！
screen-wins-round = { $players }赢了本局！
screen-wins-game = { $players }获胜。
screen-wins-game-proudly = ★ { $players }获胜！★
screen-you-win = 你赢了！
screen-you-lose = 祝你下次好运。
screen-last-card = 最后一张：
screen-partner-hand = 队友：
screen-in-all = 总分
screen-columns = 本局分 总分
screen-column-series = 战绩
screen-wins = { $count }胜
screen-scores = 得分：{ $scores }
screen-more-cards = 另{ $count }张
screen-menu = 菜单
screen-menu-keys = ↑↓ 选择 · 回车 · Esc 返回
screen-by-menu = { $purpose }：按Esc，再选“{ $entry }”。
screen-resume = 继续
screen-new-game = 新游戏
screen-new-game-about = 没玩完的牌局会留在已存牌局里。
screen-saved-games = 已存牌局
screen-statistics = 统计
screen-rules = 规则
screen-how-to-play = 玩法
screen-language = 语言：{ $language }
screen-flourishes = { $on ->
    [yes] 精彩时刻：开
   *[no] 精彩时刻：关
}
screen-flourishes-about = 喊牌、抓人、换牌或获胜时停顿一下。
screen-hand-over = { $on ->
    [yes] 换人时隐藏手牌：开
   *[no] 换人时隐藏手牌：关
}
screen-hand-over-about = 用于多人共用一个键盘。有密码的座位总会要求输入密码。
screen-quit = 退出
screen-quit-about = 牌局已保存。
screen-host-this = 为这局开房
screen-host-new = 开房玩新的一局
screen-host-about = 同一网络里的朋友用一条ssh命令就能加入，无需安装。
screen-guests = 客人
screen-guests-about = 让人加入、为掉线的人托管，或查看命令。
screen-own-line = 你的命令
screen-own-line-about = 用来回到你手牌的那条命令。
screen-your-seat = 你的座位
screen-lines = 要发送的命令
screen-lines-about = 每个座位的命令、邀请命令和旁观命令。
screen-host-watches = 你在旁观。想在这里入座，请这样启动：{ $command }
screen-asks-to-join = { $player }申请加入
screen-knocks = { $player }申请加入。请按Esc，再选“客人”。
screen-dropped = { $player }掉线了。要让电脑托管，请按Esc，再选“客人”。
screen-let-in = 让{ $player }加入
screen-let-in-about = 会马上给对方发牌。
screen-turn-away = 拒绝{ $player }
screen-is-offline = { $player }已离线
screen-keep-seat = 让电脑替{ $player }玩
screen-keep-seat-about = 对方重新连接后会拿回座位。
screen-new-code = 给{ $player }换新代码
screen-new-code-about = 旧代码失效，正在用它的人会被断开。
screen-help = 帮助
screen-log = 记录
screen-your-hand = 你的手牌
screen-your-moves = 你能做的事
screen-table = 牌桌
screen-send-line = 把这条命令发给朋友：
screen-also-at = 其他地址：{ $addresses }
screen-knock-keys = Ctrl-C 退出
screen-your-name = 你叫什么名字？
screen-waiting-for-host = { $dealt ->
    [yes] 正在等房主让你加入。
   *[no] 正在等房主发牌。
}
screen-company = 已到：{ $players }。
screen-form-keys = ↑↓ ←→ 修改 · 回车发牌 · ? 玩法
screen-deal = 发牌
screen-you = 你
screen-people = 玩家
screen-computers = 电脑
screen-level = 难度
screen-deck = 牌组
screen-play-to = 玩到
screen-house-rules = 自定规则
screen-target = { $points ->
    [0] 一局
   *[other] { $points }分
}
screen-changes = { $count }项改动 …
screen-type-names = { $hosting ->
    [yes] 只旁观，或输入名字
   *[no] { $player }，或输入名字
}
screen-computer-players = { $count }个电脑玩家
screen-family = 多人一起玩，请用逗号分隔名字。
screen-waiting-for-guests = 正在等客人。
screen-guests-field = ←→ 选择客人，删除键可以移除。
screen-preset-about = { $preset ->
    [simple] 只玩一局，每回合操作一次。
    [classic] 盒装规则，玩到500分。
    [party] 民间规则，可以叠加和抢出。
    [flip] 双面牌，玩到500分。
   *[no-mercy] 最多+10，手牌到25张就出局。
}
screen-deck-about = { $deck ->
    [standard] 标准的108张。
    [swap-hands] 112张，含换手万能牌。
    [shuffle-hands] 112张，含洗牌万能牌。
    [flip] 每张牌有浅色和深色两面。
   *[no-mercy] 168张，最多+10。
}
screen-target-about = 一局接一局，直到有人得到这么多分。
screen-house-rules-about = 按回车查看全部：叠加、组队、抢出等。
screen-house-keys = ↑↓ 选择 · ←→ 修改 · 回车完成
screen-clashes = ✗ 冲突
