table-new-game = 来开一局新的吧。
table-how-many = 几个人玩（2-10）？
table-how-many-or-computers = 几个人玩（2-10，按回车和{ $count }个电脑玩）？
table-how-many-computers = 其中几个是电脑（0-{ $most }，回车表示没有）？
table-which-level = 难度选简单、普通还是困难（回车表示普通）？
table-name-of = 第{ $number }位玩家的名字：
table-answers-ended = 还没有输入所有玩家的名字，所以没有开局。
table-answers-ended-hint = 不想回答问题可以这样开局
table-no-count = { $words }不是有效的人数。
table-no-count-hint = 请用阿拉伯数字写{ $fewest }到{ $most }的整数。
table-no-bot-count = { $words }不是有效的电脑数量。
table-no-bot-count-hint = 请写0到{ $most }的整数：至少要有一位真人。
table-no-level = 没有{ $words }这个难度。
table-no-level-hint = 难度有{ $levels }。
table-bad-name = { $flaw ->
    [empty] { $name }不能作为名字：它是空的。
    [long] { $name }不能作为名字：超过了{ $most }个字。
    [stray] { $name }不能作为名字：含有{ $stray }。
    [letterless] { $name }不能作为名字：里面没有文字。
    [hyphen] { $name }不能作为名字：以连字符开头。
   *[reserved] { $name }不能作为名字：游戏要用这个词。
}
table-bad-name-hint = 名字最多{ $most }个字，可以用文字、数字、空格和-_.'，至少要有一个文字。
table-name-taken = 名字{ $name }已被使用：{ $player }已经在玩了。
table-name-taken-hint = 名字不能只在大小写、空格或标点上不同。
table-player-count = 一局需要2到10人，不能是{ $count }人。
table-player-count-hint = { $few ->
    [yes] 请再加一人。新开局时，--bots 1可以加一个电脑。
   *[no] 请减少人数。
}
table-uneven = 组队需要4、6、8或10人，不能是{ $count }人。
table-uneven-hint = 人数要是不少于4的偶数，电脑也算。
table-clash = { $one }和{ $other }不能同时使用。
table-clash-hint = 请改掉其中一个。
table-teams-places = 组队时不能排名次。
table-teams-places-hint = 请去掉teams=on或finish=places。
table-hands-too-large = { $count }人每人{ $size }张，超过了能发的{ $most }张。
table-hands-too-large-hint = 请减少起手张数或人数。
table-backed-up = 原来同名的牌局已存入备份。
table-welcome = 请输入一张牌、“摸牌”或“?”。出倒数第二张时加上“uno”。
table-welcome-more = “手牌”和“顶牌”会再念一遍牌。“退出”可以离开，牌局会保留。
table-see-hand = { $player }，按回车查看手牌。
table-hide-hand = 按回车收起手牌。
table-pass-keyboard = 请把键盘交给{ $player }。
table-next-round = 按回车进入下一局。
table-password = { $player }的密码：
table-confirm = { $question } [是/否]
table-really-resign = { $player }，真的要认输吗？
table-goes-on = 游戏继续。
table-stays = 牌局保持不变。
table-swap-with-whom = 和谁换手牌？
table-ask-color = 选哪个颜色（{ $answers }）？
table-ask-opponent = 和谁换手牌（{ $answers }）？
table-ask-review = 复盘谁的出牌（{ $answers }）？
table-nothing-played = 没有出牌。
table-none-of-those = { $words }不在选项里。
table-none-of-those-hint = 请选一个，或输入别的一步，或输入“不”留下这张牌。
table-to-review = 查看哪几步损失最大
table-type-review = { $own ->
    [yes] 输入“复盘”可以查看哪几步损失最大。
   *[no] 输入“复盘 名字”可以查看哪几步损失最大。
}
table-again = 再来一局？（是或不）
table-after-the-end = 输入“再来”重新开局，“复盘”查看失误，或“退出”。
table-seat-closed = 你不能再使用{ $player }的座位了。请按回车。
table-go-on = 牌局已保存。继续玩
table-connect-again = 牌局已保存。重新连接即可继续。
table-computers-play = { $spinner } 电脑正在出牌：{ $moves }步
table-hand-hidden = 要等你的手牌显示出来才能这样做。
table-hand-hidden-hint = 按回车查看。
table-no-jump-in = 不能用这张抢出。
table-no-jump-in-hint = 需要和顶牌完全相同的牌，万能牌不行。7换手牌时要说和谁换。只剩一张时才加“uno”。
table-own-screen = 这个屏幕只属于{ $player }。
table-closes-for-all = 一位玩家不能关掉大家的牌桌。要关的话请去掉名字。
table-closes-for-all-hint = “{ $player }：托管”让电脑代玩，“{ $player }：认输”则放弃。
table-round-was-over = 那一局已经结束，所以没有出牌。
table-round-was-over-hint = 这是下一局。
table-whose-words = 这是谁说的？
table-whose-words-hint = 现在要说话，请先写名字和冒号。
table-logged-in = 在这局里你是{ $player }，直到
table-logged-out = { $player }已退出登录。
table-not-logged-in = 你没有登录这局。
table-turn-in = { $player }，{ $game }轮到你了。
table-your-turn = 轮到你
table-turn-of = 轮到{ $player }
table-game-on = 第{ $number }步，{ $turn }。
table-game-timed = 第{ $number }步，{ $turn }，截止{ $time }。
table-game-overdue = 第{ $number }步，{ $turn }，已超时。
table-game-over = { $count ->
    [0] 已结束，没有赢家。
   *[other] 已结束，{ $players }获胜。
}
table-game-forked = 出现了两个不同的副本。
table-is-hosting = 这张牌桌正在开房。
table-is-hosting-hint = 请在另一个窗口打开别的牌局。
table-host-again = 牌局已保存，代码仍然有效。再次开房
table-host-stopped = 房主关闭了房间。
table-host-stopped-hint = 等房主回来再连接。
table-sent-away = 房主断开了这个连接。
table-sent-away-hint = 请向房主要一条新的命令。
table-no-seat = { $player }在这局里没有座位。
table-no-seat-hint = 请向房主申请。
table-invitation = 邀请只能进入等候室。
table-invitation-hint = 请用你座位专用的命令。
table-wish-taken = 名字{ $player }已被使用。
table-wish-taken-hint = 请换一个。要回到自己的座位，请用带代码的那条命令。
table-full = 牌桌已满。
table-full-hint = 请联系房主。
table-replaced = 原来的牌局已被新牌局取代。
table-replaced-hint = 房主需要重新开房并发送新的命令。
table-not-waiting = { $player }已经不在等了。
table-not-waiting-hint = 对方可以用同一条命令再次申请。
table-line-to-ask = 申请座位：
table-line-for = 只给{ $player }：
table-line-to-watch = 旁观：
table-fingerprint = 第一次连接时，ssh会显示这个指纹：
table-also-at = 这台机器的地址还有{ $addresses }。
table-way-back = 只有这条命令能回到你的手牌，请不要给别人：
