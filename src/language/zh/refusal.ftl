refusal-ask-host = 请联系房主。
refusal-public = { $player }不能这样出。
refusal-public-hint = 要出手里有且能接上的牌；7换手牌时要指定对手；只剩一张时才能喊“uno”。
refusal-no-seat = 这局没有这个座位。
refusal-no-seat-hint = 请指定一位玩家。
refusal-no-swap = 这局里7不换手牌。
refusal-no-multiples = 这局一次只能出一张牌。
refusal-no-multiples-hint = 请只选一张。开局时设置multiples=on才能出多张。
refusal-game-over = 游戏结束了。
refusal-thanks = 感谢参与。
refusal-out = { $player }本局已出局。
refusal-out-hint = 其他人继续，你可以旁观。
refusal-resigned = { $player }已经认输。
refusal-resigned-hint = 你仍然可以旁观
refusal-gone-out = { $player }本局已经出完牌了。
refusal-turn = 现在轮到{ $other }，不是{ $player }。
refusal-jump-in-single = 抢出只能出一张。
refusal-jump-in = 抢出需要和顶牌完全相同的牌。万能牌不算，有人摸牌时也要等。
refusal-wait = 请等{ $player }出完。
refusal-look-first = 请先看看你的手牌。
refusal-target = { $partner ->
    [yes] { $card }要和对手换手牌，不能和队友换。
   *[no] { $card }要和还在局中的对手换手牌。
}
refusal-target-hint = 请指定{ $players }，例如
refusal-draw-before-color = 不能摸牌：颜色还没选。
refusal-draw-twice = 不能摸牌：你已经摸过了。
refusal-draw-must-play = 不能摸牌：这局有牌能出就必须出。
refusal-pass-must-play = 不能过：这局有牌能出就必须出。
refusal-pass = 只有想留下刚摸到的可出的牌时才能过。
refusal-choose = 现在不需要选颜色。
refusal-choose-hint = 万能牌的颜色要和牌一起说，比如“万能牌 蓝色”。
refusal-other-side = { $side ->
    [light] 现在是浅色面，颜色是{ $colors }。
   *[dark] 现在是深色面，颜色是{ $colors }。
}
refusal-not-held = { $further ->
    [yes] { $player }没有更多的{ $card }。
   *[no] { $player }没有{ $card }。
}
refusal-not-that-card = { $player }没有那张牌。
refusal-play-before-color = { $card }还不能出：颜色还没选。
refusal-last-card = 这局最后一张必须是数字牌，{ $card }不是。
refusal-drawn-alone = 摸牌后只能单独出摸到的那张。
refusal-not-drawn = { $card }不是你刚摸到的牌，摸牌后不能出别的。
refusal-strict = 这局手里有{ $color }的牌时不能出{ $card }。
refusal-no-answer = { $card }转不走这{ $count }张罚牌：只有{ $answers }可以。
refusal-nothing-answers = 没有牌能应对{ $top }。
refusal-cards-owed = 还有{ $count }张罚牌没摸，不能出牌。
refusal-first-of-several = 出多张时第一张必须本身能出，{ $card }不行。
refusal-named-color = { $card }不是{ $color }，而{ $top }选的是这个颜色。
refusal-no-match = { $card }接不上{ $top }：既不是{ $color }，也不是{ $face }。
refusal-call = { $reason ->
    [out] 现在不能喊UNO：{ $player }本局已经出完牌了。
    [last] 现在不能喊UNO：这是最后一张，应该在出倒数第二张时喊。
    [safe] 现在不能喊UNO：{ $player }已经安全了。
    [turn] 现在不能喊UNO：有两张牌时只能在自己的回合喊。
   *[unplayable] 现在不能喊UNO：你的两张牌现在都不能出。
}
refusal-call-leaves = 现在不能喊UNO：出完还剩{ $count }张，不是1张。
refusal-call-holds = 现在不能喊UNO：{ $player }有{ $count }张牌，不是2张。
refusal-call-hint = 请在出到只剩一张时喊UNO。
refusal-call-leave-out = 牌没有打出。请不要喊
refusal-claim = { $reason ->
    [out] 没有可以抓或质疑的：已经出完牌的人不能提出。
    [latecomer] 没有可以抓或质疑的：那是你加入之前的事，或者你之后已经出过或摸过牌。
    [late] 没有可以抓或质疑的：你出牌或摸牌后就没有机会了。
    [partners] 没有可以抓或质疑的：不能针对队友。
    [all-called] 没有可以抓或质疑的：没有对手漏喊UNO。
    [deck] 没有可以抓或质疑的：这副牌里没有诈牌。
    [no-bluffs] 没有可以抓或质疑的：这局的{ $card }永远不算诈牌。
    [own] 没有可以抓或质疑的：那张{ $card }是你自己出的。
    [deflected] 没有可以抓或质疑的：{ $card }被挡开后就不能质疑了。
    [victim] 没有可以抓或质疑的：这局只有被罚的人能质疑{ $card }。
   *[none] 没有可以抓或质疑的：现在没有可以质疑的{ $card }。
}
refusal-claim-hint = 这次不受罚。
refusal-undo = { $reason ->
    [no-move] 不能悔牌：{ $player }本局还没有行动。
    [away] 不能悔牌：电脑正在替{ $player }玩。
    [no-play] 不能悔牌：多人对局只能收回打出的牌。
    [timed-out] 不能悔牌：之后有一个回合超时了。
    [moved] 不能悔牌：{ $player }之后已经行动过。
    [came-or-went] 不能悔牌：{ $player }之后来过或离开过。
    [went-out] 不能悔牌：{ $player }已经出完牌。
    [showed] 不能悔牌：{ $player }亮过或洗过牌。
    [got-cards] 不能悔牌：{ $player }之后拿到了新牌。
   *[played-drawn] 不能悔牌：{ $player }之后摸了一张牌并打出了。
}
refusal-undo-limit = 不能悔牌：每局最多悔10000次。
refusal-undo-hint = 游戏照常继续。
refusal-last-person = { $player }是桌上最后一个人，必须有人留下。
refusal-last-person-hint = 牌局已保存，想等多久都可以。
refusal-away-hint = 只有还在玩的人才能托管或回来。再来一局时大家都会回到座位。
refusal-away-already = { $player }已经在托管了。
refusal-not-away = { $player }没有在托管。
refusal-join = { $cause ->
    [full] { $player }不能加入：十个座位都满了。
    [partners] { $player }不能加入：组队时每个人都要有队友。
   *[cards] { $player }不能加入：牌不够再发一手。
}
refusal-join-hint = 可以等新的一局。
refusal-join-next = 请开下一局再加入
refusal-join-yet = { $player }还不能加入：悔牌时露出了牌堆顶的牌。
refusal-join-yet-hint = 请继续玩到再摸走{ $count }张牌，或者等下次发牌。
refusal-join-resigned = { $player }已经在这局认输了。
refusal-join-resigned-hint = 请换个名字加入，或者等下一局，那时大家都会回到座位。
refusal-host-seats = 只有房主能让人入座。
refusal-no-limit = 这局没有回合时限。
refusal-no-limit-hint = 这是开局时设置的规则，比如turn-limit=1d。
refusal-computer-turn = 现在轮到电脑，电脑不会超时。
refusal-computer-turn-hint = 等轮到真人时再试。
refusal-not-overdue = { $player }还没有超时。
refusal-not-overdue-hint = 请{ $time }后再试。
refusal-unfinished = 牌局“{ $game }”还没结束。
refusal-unfinished-hint = 请把它玩完。在命令行里加--force会把它原样存入备份。
refusal-dealt-meanwhile = 这期间下一局已经开始了。
refusal-look = 请查看
refusal-moved-on = 局面已经变了，所以没有执行。
refusal-moved-on-hint = 请再看一下。
refusal-shows-hand = 这样会露出手牌。
refusal-shows-hand-hint = 请在自己的回合再问。
refusal-password = 这不是{ $player }的密码。
refusal-password-hint = 请再试一次。
refusal-password-reset = 忘了密码可以这样清除，所有人都会看到
refusal-has-password = { $player }的座位有密码。
refusal-log-in = 请先登录
refusal-logged-in = 你登录的是{ $player }，不是{ $other }。
refusal-logged-in-hint = 请省略名字，或者换座位
refusal-computer = { $player }是电脑玩家，会自己出牌。
refusal-computer-hint = 请指定真人玩家。
refusal-see-public = 查看公开的局面
refusal-host-trouble = 房主那边暂时无法读取或保存这局。
refusal-host-trouble-hint = 请稍后再试，或者告诉房主。
refusal-one-seat = 客人只能使用一局里的一个座位。
refusal-one-seat-hint = 想要别的座位请找房主。
refusal-watching = 这里只能旁观。
refusal-watching-hint = 想玩的话请进入自己的座位。
refusal-leave = 这里不需要退出。
refusal-leave-hint = 输入“托管”，电脑会替你玩。
