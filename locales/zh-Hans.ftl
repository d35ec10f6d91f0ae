### 简体中文. Model-translated from en.ftl, which has the notes on each message.
###
### stock: 牌库 · waste: 弃牌堆 · reserve: 备用牌 · row: 层 · pile: 叠 · rank: 点数 · suit: 花色 · points: 分
### deal: 牌局, 发牌 · draw: 翻牌 · redeal: 重翻 · pass: 轮 · move: 步 · line: 解法 · position: 局面
### remove: 消除 · free: 可用 · cover: 压 · partner: 搭档 · win: 获胜 · winnable: 有解 · lost: 无解
### help: 辅助 · review: 复盘 · par: 最优步数 · puzzle: 残局 · streak: 连胜 · solver: 求解器
### The player is 你. There are no spaces around figures.

### Part: site

site-short-name = 金字塔纸牌
site-description = 无广告、免注册、不追踪的金字塔纸牌。把点数之和为13的牌配对消除。
site-solver = 求解器
site-solver-title = { $name }求解器
site-solver-about = 金字塔纸牌卡住了？输入牌面，即可得到最短解法、最高得分，或无解的原因。
site-needs-script = 此页面需要启用JavaScript。
link-strategy = 攻略
link-winnable = 获胜概率

### Part: table

## Names

site-name = 金字塔纸牌
rank-name = { $rank ->
  [1] A
  [11] J
  [12] Q
  [13] K
 *[other] { $rank }
}
rank-letter = { $rank ->
  [1] A
  [11] J
  [12] Q
 *[13] K
}
card-name = { $suit ->
  [c] 梅花{ $rank }
  [d] 方块{ $rank }
  [h] 红桃{ $rank }
 *[s] 黑桃{ $rank }
}
deal-name = 牌局{ $id }
deal-custom = 自定义牌局
rules-name = { $preset ->
  [standard] 标准
  [waste-only] 仅弃牌堆
  [microsoft] 微软
  [pysol] PySol
  [strict] 严格
  [tuts-tomb] 法老之墓
  [giza] 吉萨
 *[custom] 自定义规则
}

## The table

place-pyramid = 第{ $row }层第{ $column }张
place-reserve = 备用牌第{ $pile }张
place-pile = { $depth ->
 *[0] 第{ $pile }叠顶牌
  [1] 第{ $pile }叠第2张
  [2] 第{ $pile }叠第3张
}
place-waste = { $depth ->
 *[0] 弃牌堆顶牌
  [1] 弃牌堆第2张
  [2] 弃牌堆第3张
}
place-stock = 牌库顶牌
table-card = { $free ->
  [yes] { $card }，{ $place }，可用
 *[no] { $card }，{ $place }，被压住
}
table-draw = 翻牌
table-redeal = 重翻
table-waste = 弃牌堆
table-in-stock = 牌库剩{ $count }张
table-redeals-left = { $count ->
  [unlimited] 可无限重翻
  [0] 不能再重翻
 *[other] 还可重翻{ $count }次
}

## The game around the table

page-incomplete = 页面有部分内容未能加载，请刷新后继续。
table-name = 牌桌
controls-name = 游戏操作
score = 得分
moves = 步数
time = 用时
light-name = 有解
light-verdict = { $verdict ->
  [winnable] 是
  [unwinnable] 否
 *[undecided] ?
}
deal-label = { $label ->
  [easy] 简单
  [medium] 中等
  [hard] 困难
 *[daily] 每日
}
daily-date = { $thisYear ->
  [yes] { DATETIME($date, month: "short", day: "numeric") }
 *[no] { DATETIME($date, year: "numeric", month: "short", day: "numeric") }
}
kind-fact = { $winnable ->
  [yes] 本局保证有解
 *[no] 本局可能无解
}
kind-offer = { $winnable ->
  [yes] 换成随机牌局
 *[no] 换成有解牌局
}
guide-title = 凑成13的组合
guide-covered = 这张牌被压住了
guide-one-covered = 其中一张被压住了
guide-wrong-sum = { $first } + { $second } = { $total }，不是13
guide-overlap = 一张牌可与只被它压住的牌配对
guide-clear-all = { $overlap ->
  [yes] 消除全部52张。相叠的牌可配对
 *[no] 消除全部52张牌即获胜
}

## Buttons

new-deal = 新局
hint = 提示
stop = 停止
undo = 撤销
redo = 重做
more = 更多
restart = 重玩
solver = 求解器
auto-play = 自动出牌
review = 复盘
calendar = 日历
statistics = 统计
settings = 设置
help = 玩法说明
choose-game = 选择游戏
with-key = { $label }（{ $key }）

## Challenges, puzzles and par, at the table

exercise-kind = { $kind ->
  [challenge] 挑战
  [puzzle] 残局
 *[mistake] 错题
}
puzzle-number = 第{ $id }题
puzzles = 残局
puzzle-task = 找出胜法，小心看似诱人的一步。
goal-to-collect = { $rank ->
  [1] 消除{ $count }张A
  [11] 消除{ $count }张J
  [12] 消除{ $count }张Q
  [13] 消除{ $count }张K
 *[other] 消除{ $count }张{ $rank }
}
goal-to-points = 获得{ $count }分
goal-to-moves = { $count }步内获胜
goal-to-passes = { $count ->
  [1] 一轮内获胜
 *[2] 两轮内获胜
}
goal-progress = { $done } / { $amount }
goal-target = { $by ->
  [par] 挑战最优步数
  [helped] 超越好友的{ $count }步（有辅助）
 *[friend] 超越好友的{ $count }步
}
goal-light = 可达成
table-rest-of-waste = 其余弃牌
table-rest-of-stock = 牌库后续的牌 →
place-laid-out = { $area ->
  [waste] 弃牌堆从上数第{ $number }张
 *[stock] 牌库从上数第{ $number }张
}

### Part: common

## Buttons and notes of both pages

close = 关闭
dismiss = 关闭提示
ok = 确定
language = 语言
language-automatic = 跟随浏览器
court-letters = 人头牌字母 { $letters }
link-copy = 复制链接
link-copied = { $copied ->
  [yes] 链接已复制。
 *[no] 链接已选中，请手动复制。
}
storage-damaged = 部分存档数据已损坏，现已另行保留，可通过“统计”中的“导出”一并导出。
storage-newer = 部分存档数据来自本游戏的更新版本，现已另行保留，可通过“统计”中的“导出”一并导出。
storage-unsaved = 浏览器存储已被禁用或已满。你可以继续玩，但进度不会保存。
rank-plural = { $rank ->
  [1] A
  [11] J
  [12] Q
  [13] K
 *[other] { $rank }
}

## Rules

rules-game = 玩法
rules-about = { $preset ->
 *[standard] 牌库明牌，可翻三轮
  [giza] 没有牌库：52张全是明牌，算好再消
  [tuts-tomb] 每次翻三张，轮数不限
  [waste-only] 牌要翻出来才能用
  [microsoft] 标准玩法，另有清层奖励
  [pysol] 三轮内消除全部52张
  [strict] 一轮内消除全部52张
}
rules-switches = 逐项调整规则
rules-summary = { $switches }
rules-redeals = { $count ->
  [unlimited] 无限重翻
  [0] 不可重翻
 *[other] 可重翻{ $count }次
}
rules-no-stock = 没有牌库
rules-draw-three = 每次翻三张
rules-stock-top = { $up ->
  [yes] 牌库明牌
 *[no] 牌库暗牌
}
rules-piles = 八叠备用牌各三张
rules-reserve = { $count }张备用牌
rules-overlap = 相叠可配对
rules-goal = { $goal ->
  [all] 消除全部52张
 *[pyramid] 清空金字塔
}
rules-scoring = { $scoring ->
  [microsoft] 清层奖励
 *[classic] 经典计分
}
switch-name = { $name ->
  [reserve] 备用牌
  [draw] 每次翻牌
  [redeals] 重翻次数
  [stock_top] 牌库顶牌
  [overlap] 可与只被它压住的牌配对
  [goal] 获胜需消除
 *[scoring] 计分方式
}
switch-reserve = { $value ->
  [0] 无
  [piles] 8叠，每叠3张
 *[other] { $value }张
}
switch-draw = { $value ->
  [3] 三张
 *[1] 一张
}
switch-redeals = { $value ->
  [0] 无
  [unlimited] 不限
 *[other] { $value }次
}
switch-stock_top = { $value ->
  [yes] 明牌
 *[no] 暗牌
}
switch-overlap = { $value ->
  [yes] 是
 *[no] 否
}
switch-goal = { $value ->
  [all] 全部52张
 *[pyramid] 金字塔
}
switch-scoring = { $value ->
  [microsoft] 清层奖励
 *[classic] 经典
}

## What is wrong with a deal or a link

fault-unexpected = 页面出了点问题，请试试刷新。
fault-engine-off = 求解器未能加载，辅助功能已关闭。
fault-not-a-card = “{ $text }”不是一张牌。
fault-illegal-move = “{ $move }”在这里不符合规则。
fault-position-parts = 局面应包含28个位置的金字塔、牌库和弃牌堆。
fault-redeals-left = 剩余重翻次数必须是0到9，或不限。
fault-too-many-redeals = 此局面的剩余重翻次数过多，规则只允许{ $allowed }次。
fault-reserve-shape = { $piles ->
  [0] 按此局面的规则，不应有备用牌。
 *[other] 按此局面的规则，备用牌应有{ $piles }叠，每叠最多{ $depth }张。
}
fault-stock-too-long = 牌库和弃牌堆合计最多{ $most }张。
fault-deck-size = 一副牌应有52张，而不是{ $count }张。
fault-unseen-outside-stock = 只有牌库里的牌可以是未知的。
fault-card-twice = { $card }出现了两次。
fault-rank-count = 一副牌应有4张{ $ranks }，而不是{ $count }张。
fault-gone-from-under = { $card }压着的位置少了一张牌。
fault-partners = { $low }和{ $high }的张数必须相同。
fault-unseen-partners = 算上未知的牌，仍有牌找不到搭档。请重新数一遍。
fault-removed-unclear = 已有{ $gone }张牌离开牌桌，但从已消除的牌中看不出是哪些。请列出每张K，以及每一对的两张牌。
fault-no-such-deal = 没有牌局“{ $id }”，编号范围是{ $first }到{ $last }。
fault-not-a-deal-number = “{ $id }”不是牌局编号（{ $first }到{ $last }）。
fault-not-a-choice = { $name }不能设为“{ $value }”（可选：{ $choices }）。
fault-no-such-rules = 没有名为“{ $text }”的规则（可选：{ $choices }）。
fault-no-such-objective = 没有名为“{ $text }”的目标。
fault-target = 目标分数必须是{ $least }到{ $most }的整数，或留空。
fault-so-far = 已有进度必须是{ $least }到{ $most }的整数，或留空。
fault-collect = 收集目标需写明点数和张数（1到999），例如Q:3。
fault-challenge-met = 挑战已经完成：目标{ $goal }，已有{ $soFar }。
fault-not-removed = “{ $text }”不是已消除的牌。
fault-not-played = “{ $text }”不是走过的一步（例如draw或27+28）。
fault-link = 无法打开此链接。
fault-link-twice = 其中的{ $name }出现了两次。
fault-link-position = 其中的position不完整或有误。
fault-link-two-deals = deal、deck和position只能指定一个。
fault-link-other-deck = 其中的deck与牌局{ $id }不符，两者只能指定一个。
fault-link-two-objectives = target和collect只能指定一个。
fault-link-unseen = 其中有未知的牌，只能用求解器打开。

### Part: engine

## The engine's reasons

engine-card-by-place = { $rank-name }（第{ $row }层第{ $column }张）
engine-pair = { $low }+{ $high }
engine-pair-by-place = { $low }配{ $high }

## Why a game is lost

engine-never-removed = { $suits ->
  [yes] { $card }（第{ $row }层第{ $column }张）永远无法消除。
 *[no] { $rank-name }（第{ $row }层第{ $column }张）永远无法消除。
}
engine-partners-on-top = { $piles ->
  [reserve] 备用牌里
  [reserve-and-stock] 备用牌、牌库和弃牌堆里都
 *[stock] 牌库和弃牌堆里都
}没有{ $partner-name }，而金字塔中的{ $top }压着它。
engine-partners-under = { $piles ->
  [reserve] 备用牌里
  [reserve-and-stock] 备用牌、牌库和弃牌堆里都
 *[stock] 牌库和弃牌堆里都
}没有{ $partner-name }，而金字塔中的{ $under }被它压着。
engine-partners-on-top-and-under = { $piles ->
  [reserve] 备用牌里
  [reserve-and-stock] 备用牌、牌库和弃牌堆里都
 *[stock] 牌库和弃牌堆里都
}没有{ $partner-name }，而金字塔中的{ $top }压着它，{ $under }又被它压着。
engine-overlap-no-help = 相叠配对也用不上：这些牌都不与它直接相叠。
engine-debt = 金字塔中有{ $inside }张{ $low-name }，而{ $piles ->
  [reserve] 备用牌
  [reserve-and-stock] 备用牌、牌库和弃牌堆
 *[stock] 牌库和弃牌堆
}里{ $outside ->
  [0] 没有
 *[other] 只有{ $outside }张
}{ $high-name }，所以必须在金字塔内部配成{ $count }对“{ $low-name }+{ $high-name }”。
engine-none-can-meet = 但一对也配不成：从{ $lows }中任取一张，再从{ $highs }中任取一张，总有一张压着另一张。
engine-only-these-meet = 有可能配成的只有{ $pairs }。
engine-too-few = 每张牌只能用一次，所以这还不够。
engine-circles = 无论怎么选，都有几对牌互相卡住：
engine-some-circles = 无论怎么选，都有几对牌互相卡住，例如：
engine-circle = { $order ->
  [first] { $pairs }（{ $links }）；
  [middle] 或{ $pairs }（{ $links }）；
  [last] 或{ $pairs }（{ $links }）。
 *[only] { $pairs }（{ $links }）。
}
engine-circle-by-place = 同时存在{ $links }。
engine-lies-under = “{ $cover }压着{ $card }”
engine-stock-needs-partners = 牌库是暗牌，所以牌库里的每张牌都要在金字塔中找搭档。
engine-stranded = 牌库和弃牌堆里有{ $outside }张{ $high-name }，但金字塔中{ $inside ->
  [0] 没有
 *[other] 只有{ $inside }张
}{ $low-name }。
engine-stuck = 现在没有牌可以消除，之后再怎么翻牌或重翻也没有。
engine-stuck-without-stock = 没有牌可以消除。
engine-needs-redeals = { $count ->
  [2] 如果能多重翻两次，就有解了。
 *[other] 如果能多重翻{ $count }次，就有解了。
}
engine-needs-unlimited-redeals = 如果能无限重翻，就有解了。
engine-by-search-with-these-redeals = 按剩余的重翻次数，只有穷举所有走法才能看出无解。
engine-by-search = 没有找到简单的原因：只有穷举才能看出，所有走法都会失败。

## Why a move is good

engine-king = K可以单独消除。
engine-king-never-loses = K可以单独消除，而且消除K绝不会导致失败。
engine-wins = 走这一步即可获胜。
engine-last-partner = { $twin ->
  [yes] 这是{ $rank-name }（第{ $row }层第{ $column }张）能用的最后一张{ $partner-name }。
 *[no] 这是第{ $row }层的{ $rank-name }能用的最后一张{ $partner-name }。
}
engine-pays-a-debt = { $piles ->
  [reserve] 备用牌
  [reserve-and-stock] 备用牌、牌库和弃牌堆
 *[stock] 牌库和弃牌堆
}里的{ $low-name }和{ $high-name }不够用，所以必须在金字塔内部配成{ $count }对。
engine-nothing-to-remove = 暂时没有牌可以消除。
engine-leave-alone = 先别动{ $first-name }和{ $second-name }。

## Why a move loses

engine-takes-last-partner = { $subject ->
  [pair] 消除这一对
 *[move] 这一步
}会用掉{ $twin ->
  [yes] { $rank-name }（第{ $row }层第{ $column }张）
 *[no] 第{ $row }层的{ $rank-name }
}能用的最后一张{ $partner-name }。
engine-blocks-pairs = { $subject ->
  [pair] 消除这一对
 *[move] 走这一步
}之后，必须在金字塔内部配的几对牌就无法全部配成。
engine-strands = { $subject ->
  [pair] 消除这一对
 *[move] 这一步
}会用掉金字塔中本该留给牌库作搭档的牌。

## When the deal is not the one asked for

engine-any-deal = 此规则下有解的牌局极少，这次没有找到，所以发的是随机牌局。
engine-other-level = 此规则下没有找到{ $wanted ->
  [easy] 简单
  [medium] 中等
 *[hard] 困难
}牌局，所以本局难度为{ $level ->
  [easy] 简单
  [medium] 中等
 *[hard] 困难
}，保证有解。

## Why a move loses

engine-would-lose = { $action ->
  [draw] 现在翻牌会输。
  [redeal] 现在重翻会输。
 *[remove] 现在消除{ $cards }会输。
}
engine-runs-out = 这样走，牌还没消完，牌库就用尽了。
engine-never-turns-up = 这样走，每次翻三张就翻不出你需要的牌了。
engine-falls-short = { $goal ->
  [collect] 这样走，能拿到的目标牌就不够了。
  [points] 这样走，能得到的分数就不够了。
  [moves] 这样走，任何胜法都会超出步数。
 *[passes] 这样走，牌还没消完，轮数就用尽了。
}
engine-shifts = 这一步会让牌库错位，之后就翻不出{ $card }了。
engine-other-partner = { $moves ->
  [0] 应改用{ $card }与{ $partner }配对。
 *[other] 应先走{ $moves }步别的，再用{ $card }与{ $partner }配对。
}
engine-buries = { $moves ->
  [0] 这一步会压住要先用的{ $card }：应把它与{ $partner }配对。
 *[other] 这一步会压住要先用的{ $card }：应先走{ $moves }步别的，再把它与{ $partner }配对。
}
engine-remove-first = { $moves ->
  [0] 应先消除{ $cards }。
 *[other] 应先走{ $moves }步别的，再消除{ $cards }。
}
engine-too-soon = 这一步走早了：应先走{ $moves }步别的。
engine-saves = 这样就能把{ $card }留给{ $partner }。

## Challenges

engine-meets-goal = 走这一步即可达成目标。
engine-out-of-reach = { $goal ->
  [collect] 无论怎么走，能拿到的目标牌都不够。
  [points] 无论怎么走，能得到的分数都不够。
  [moves] 在限定的步数内无法获胜。
 *[passes] 在限定的轮数内无法获胜。
}

## Whether the losing move could have been foreseen

engine-foreseen-in-pyramid = 这本可以预见：从看得到的牌就能知道这一步会输。
engine-foreseen-all-seen = 这本可以预见：当时每张牌的位置都已知。
engine-bad-luck = 这是运气不好：从当时见过的牌来看，没有明显更好的走法。
engine-better-odds = { $action ->
  [draw] 这本可以预见：翻牌的胜算更大。
  [redeal] 这本可以预见：重翻的胜算更大。
 *[remove] 这本可以预见：消除{ $cards }的胜算更大。
}
engine-odds = 把未知的牌洗{ $orders }次，那样走有{ $better }次仍走得通，而你的走法有{ $made }次。

### Part: game

## Notes at the table

daily-name = { $thisYear ->
  [yes] { DATETIME($date, month: "short", day: "numeric") }每日牌局
 *[no] { DATETIME($date, year: "numeric", month: "short", day: "numeric") }每日牌局
}
game-put-aside = 未完成的牌局已保存。
game-dropped = 为腾出空间，已删除最早的一局：{ $game }。
game-go-back = 返回
game-gone = 那一局的存档已不存在。
game-on-table = 这一局已经在牌桌上了。
deal-late = 未能及时找到有解的牌局，所以发的是随机牌局。
deal-help-off = 辅助功能已关闭，所以发的是随机牌局，可能无解。
daily-failed = 找不到每日牌局。
stuck-title = 已经无牌可配了

## For screen readers

spoken-game = { $game }，{ $rules }。
spoken-free = { $count ->
  [0] 没有可用的牌。
 *[other] 可用的牌：{ $cards }。
}
spoken-freed = { $cards }现在可用。
spoken-removed = 消除{ $cards }，得{ $points }分。总分{ $score }。
spoken-drawn = { $count ->
  [1] 翻出{ $cards }。牌库剩{ $left }张。
 *[other] 已翻牌，最上面是{ $cards }。牌库剩{ $left }张。
}
spoken-redealt = { $count ->
  [unlimited] 已重翻。重翻次数不限。
  [0] 已重翻。不能再重翻了。
 *[other] 已重翻。还可重翻{ $count }次。
}
spoken-undone = { $move ->
  [draw] 已撤销翻牌。总分{ $score }。
  [redeal] 已撤销重翻。总分{ $score }。
 *[other] 已放回{ $cards }。总分{ $score }。
}
spoken-won = 你用{ $count }步获胜！
spoken-stuck = 已经无牌可配了。

## The coach

coach-off = 求解器未能加载，辅助功能已关闭。你仍然可以继续玩。
coach-thinking = 思考中…
coach-hint = { $move ->
  [draw] 建议翻牌。
  [redeal] 建议重翻。
 *[other] 建议消除{ $cards }。
}
coach-keeps-winnable = 这样走，本局仍然有解。
coach-fair-guess = 从见过的牌来看，这一步似乎最好。
coach-undecided = 教练无法判断本局是否有解，这一步只是猜测。
coach-no-move = 没有有用的走法了。
coach-lost = 本局已无解。
coach-never-winnable = { $wholeDeal ->
  [yes] 这个牌局从一开始就无解。
 *[no] 这个局面从一开始就无解。
}
coach-play-out = 再按一次“自动出牌”可走到底。
coach-played-out = 无法再得分了。
coach-go-back = 回到最后一个有解的局面
coach-back = 已回到第{ $number }步之前，从这里仍可获胜。
coach-would-lose = 这样走会输。
coach-play-anyway = 仍然这样走
coach-slip = 这一步导致本局无解。
coach-earlier-slip = 第{ $number }步导致本局无解。
coach-why = 为什么？
coach-why-title = 为什么会输
coach-reason = 原因

## A win

win-title = 你赢了！
next-deal = 下一局
praise-again = 这一局之前已经赢过
praise-helped = 借助了一点辅助
praise-replay = 本局为重玩，成绩以首次获胜为准
praise-daily-streak = 每日牌局连胜{ $count }天
praise-first = 此规则下的首胜
praise-time = 刷新最快用时
praise-moves = 刷新最少步数
praise-streak = { $count }连胜
praise-wins = 累计获胜{ $count }局

## The review

review-findings = 教练的分析
review-is-help = 复盘算作辅助
review-is-help-why = 复盘会展示胜法，之后再赢下这个牌局，不会刷新纪录，也不计入连胜。
review-decline = 暂不
review-accept = 仍要复盘
review-waiting = 正在查看你的走法…
review-failed = 暂时无法复盘
review-won = 你用{ $count }步获胜
review-shortest = 没有更短的胜法了。
review-none-shorter = 没有找到更短的胜法，但也未能证明你的走法最短。
review-shorter = 最短胜法只需{ $count }步，比你少{ $fewer }步。
review-shorter-unproved = 找到的最佳胜法需{ $count }步，比你少{ $fewer }步（未证明最短）。
review-losing-move = 输在第{ $number }步
review-chosen = { $move ->
  [draw] 你选择了翻牌。
  [redeal] 你选择了重翻。
  [king] 你选择了消除{ $cards }。
 *[pair] 你选择了把{ $cards }配对。
}
review-instead = { $move ->
  [draw] 要获胜，应该翻牌。
  [redeal] 要获胜，应该重翻。
  [king] 要获胜，应该消除{ $cards }。
 *[pair] 要获胜，应该把{ $cards }配对。
}
review-never = 这个牌局从一开始就无解
review-blameless = 不是你走错了。
review-winnable = 本局仍然有解
review-not-lost = 还没有哪一步导致失败。
review-lost = 本局已无解
review-lost-by = 最迟在走完{ $count }步时就已无解，但教练无法确定具体是哪一步。
review-undecided = 无法判定
review-cannot-tell = 教练无法判断本局是否仍然有解。
review-table = 这一步之前的局面
review-move = { $move ->
  [draw] 翻牌
  [redeal] 重翻
  [king] 消除{ $cards }
 *[pair] 配对{ $cards }
}
review-step = { $verdict ->
  [winnable] 第{ $number }/{ $total }步：{ $move }（有解）
  [loses] 第{ $number }/{ $total }步：{ $move }（败着）
  [unwinnable] 第{ $number }/{ $total }步：{ $move }（无解）
 *[undecided] 第{ $number }/{ $total }步：{ $move }（未判定）
}
review-end = { $verdict ->
  [won] 最后一步之后：获胜
  [winnable] 最后一步之后：有解
  [unwinnable] 最后一步之后：无解
 *[undecided] 最后一步之后：未判定
}
review-no-moves = 还没有走过任何一步
review-timeline = 走法时间轴
review-previous = 上一步
review-next = 下一步
review-show-own = 看我的走法
review-show-win = 看胜法
review-show-shorter = 看更短胜法
review-play-on = 从这里继续

## A new game

new-game-title = 新游戏
unfinished-title = 继续未完成的牌局
unfinished-all = 显示全部{ $count }局
unfinished-facts = { $stuck ->
  [yes] { $rules } · { $count }步 · 无牌可配
 *[no] { $rules } · { $count }步
}
daily-deal = 每日牌局
kinds-title = 立即发牌
kind-name = { $kind ->
 *[winnable] 有解
  [any] 随机
  [easy] 简单
  [medium] 中等
  [hard] 困难
}
kind-about = { $kind ->
 *[winnable] 难度不限
  [any] 全凭运气
  [easy] 轻松上手
  [medium] 需要细心
  [hard] 需要谋划
}
kinds-about = 除“随机”外都保证有解。“新局”会沿用选中的类型。
kinds-number-decides = 牌局由下面的编号决定。清空编号即可按类型发牌。
number-label = 牌局编号
number-any = 任意
number-others = 也可输入其他游戏的编号，并沿用其规则，如pysol:123、muzsor:123。
share-title = 分享当前牌局
share-solver = 在求解器中打开本局
next-rules = 下一局：{ $rules }
deal-now = 发牌

## The calendar

calendar-title = 每日牌局
calendar-earlier = 上个月
calendar-later = 下个月
calendar-day = { $mark ->
  [won] { $date }，已获胜
  [helped] { $date }，辅助获胜
  [begun] { $date }，已开始
 *[none] { $date }
}
calendar-marks = 标记
calendar-mark = { $mark ->
  [won] 已获胜
  [helped] 辅助获胜
 *[begun] 已开始
}
calendar-hint = 选择过去的任意一天，即可玩当天的牌局和挑战。
calendar-play = 玩今日牌局
calendar-go-on = 继续今日牌局
calendar-again = 重玩今日牌局
figure-daily-streak = 连胜天数
figure-longest = 最长纪录
figure-days = 获胜天数

## Statistics

statistics-figures = 各规则的统计
figure-wins = 获胜
figure-rate = 胜率
figure-streak = 连胜
figure-longest-streak = 最长连胜
figure-played = 已玩
figure-helped = 辅助获胜
figure-unwinnable = 无解牌局
figure-time = 最快用时
figure-moves = 最少步数
figure-score = 最高得分
statistics-replays = 另计：重玩已赢过的牌局{ $count }次。
statistics-about = 一局在获胜或离开后计入统计。辅助获胜和从一开始就无解的牌局，都不影响胜率和连胜。只有未用辅助的牌局才能刷新纪录。
statistics-partial = 较早的战绩无法读取，统计和导出的内容可能不完整。
export = 导出
import = 导入
import-done = 已导入设置和{ $count }条战绩。
import-added = 已添加{ $count }个未完成的牌局，点击牌局名称即可查看。
import-finished = 这里有{ $count }个未完成的牌局，在那边已经获胜或重新开始。
import-partly = 浏览器存储已被禁用或已满，未完成的牌局和设置未能全部保存。请保留文件，有空间后再导入一次。
import-no-room = 浏览器存储已被禁用或已满，战绩未能保存。
import-damaged = 数据已损坏，或不是从本游戏导出的。
import-foreign = 这不是从本游戏导出的数据。
import-newer = 这份数据导出自本游戏的更新版本。
import-damaged-part = { $part ->
  [game] 导出数据中的第{ $number }个牌局已损坏。
  [result] 导出数据中的第{ $number }条战绩已损坏。
  [help] 导出数据中的辅助记录已损坏。
 *[settings] 导出数据中的设置已损坏。
}
import-nothing-changed = 未作任何更改。

## Carrying progress to another browser, or to the Home Screen

safari-warning = 一周不来，Safari就会清除你的连胜记录。添加到主屏幕即可保住。
safari-how = 保住连胜
carry-title = 迁移进度
carry-why = 你的牌局和统计保存在这个浏览器中，可以迁移到其他浏览器或已安装的应用。
carry-why-safari = 如果使用Safari满七天而未访问某个网站，它就会清除该网站的数据。主屏幕上的应用能保留数据，但一开始是空的。
carry-step-copy = 在这里按“复制进度”。
carry-step-open = 在另一个浏览器或应用中打开本游戏。
carry-step-install = 在Safari菜单中依次选择“共享”“添加到主屏幕”，然后打开新应用。
carry-step-paste = 在那边依次打开“统计”“迁移进度”，再按“粘贴进度”。
carry-files = 如需换设备或备份，请使用“统计”中的“导出”和“导入”。
carry-copy = 复制进度
carry-paste = 粘贴进度
carry-copied = 进度已复制，请粘贴到你想继续玩的地方。
carry-refused = 浏览器不允许使用剪贴板。请使用“统计”中的“导出”和“导入”。

## Settings

setting-colour = 牌桌颜色
setting-colour-name = { $colour ->
 *[emerald] 翡翠
  [nile] 尼罗河
  [night] 夜色
  [ruby] 红宝石
  [sand] 沙漠
}
setting-zoom = 缩放
setting-four_colours = 四色牌
setting-left_handed = 左手布局
setting-sounds = 音效
setting-timer = 显示计时
setting-guide = 显示凑成13的组合
setting-shortcuts = 单键快捷键
fullscreen = 全屏
setting-coach = 教练
setting-light = “仍然有解”指示灯
setting-warning = 走出败着前提醒
setting-no_peeking = 提示不偷看牌库
setting-coach-about = 不偷看时，提示只依据见过的牌，因此也可能输。开着指示灯或提醒获胜，算作辅助获胜。
setting-coach-waits = 当前牌局开始时未开启指示灯和提醒，它们将从下一局起生效。
setting-coach-now = 本局就启用

## How to play

help-contents = 规则、攻略和按键
help-goal = { $goal ->
  [all] 把点数之和为13的两张可用牌配对消除，消完全部52张即获胜。
 *[pyramid] 把点数之和为13的两张可用牌配对消除，清空金字塔即获胜。
}
help-values = A算1点，J算11点，Q算12点。K是13点，轻点即可单独消除。
help-taps = 先点一张牌，再点与它配对的搭档；也可以把一张拖到另一张上。
help-this-game = 当前玩法：{ $rules }
help-free = 只有白色的牌可用于配对。金字塔中的牌没被压住时才可用。
help-free-piles = 八叠备用牌中，每叠的顶牌可用。
help-free-reserve = 金字塔下方的备用牌都可用。
help-free-stock = { $up ->
  [yes] 弃牌堆和牌库的顶牌都可用。
 *[no] 弃牌堆的顶牌可用。牌库的牌背面朝上。
}
help-no-stock = 没有牌库。所有的牌都是明牌，从一开始就能算好胜法。
help-draw = { $count ->
  [3] “翻牌”会把牌库的三张牌移到弃牌堆。三张都看得到，但只能用最上面的一张。
 *[1] “翻牌”会把牌库的顶牌移到弃牌堆。
}
help-redeals = { $count ->
  [unlimited] 牌库翻完后，“重翻”会把弃牌堆按原顺序放回牌库，次数不限。
  [0] 不能重翻：牌库只能翻一轮。
 *[other] 牌库翻完后，“重翻”会把弃牌堆按原顺序放回牌库，最多{ $count }次。
}
help-overlap = 金字塔中的可用牌也能与它压着的牌配对，前提是那张牌没有被别的牌压住。
help-leftovers = { $goal ->
  [all] 只清空金字塔还不够，每张牌都必须消除。
 *[pyramid] 金字塔以外的牌可以剩下。
}
help-points = 每对得{ $pair }分，每张K得{ $king }分。
help-row-points = 每清空一层另有奖励，从底层起依次为{ $points }分。
help-other-games = 点击顶部的牌局名称，可选择“吉萨”“法老之墓”等其他玩法，简单、中等、困难牌局，以及每日牌局和指定编号的牌局。
help-coach = 教练
help-hint = “提示”会标出一步能保持有解的走法。如果已经无解，它会说明原因，还能带你回到仍可获胜的局面。
help-review = “复盘”会指出输在哪一步、怎样走才能赢；如果你赢了，则与最短胜法作比较。
help-solver = “求解器”会逐步演示当前牌局或你输入的任意牌局的胜法。
help-settings = “设置”中有“仍然有解”指示灯、败着提醒，以及不偷看牌库的提示。
help-strategy = 攻略
help-tip-kings = 见K就消，并优先选两张都在金字塔中的配对。
help-tip-partners = 配对前先看看上层。一张牌永远用不上压着它的搭档，所以要把其余的搭档留给它。
help-tip-outside = 金字塔以外的两张牌，只有在金字塔都用不着时才互相配对。
help-tip-winnable = “新局”发的牌局保证有解。如果选“随机”，标准规则下大约每三局就有一局怎么走都赢不了。
help-more = 延伸阅读
help-page = { $page ->
 *[how-to-play] 图解规则
  [strategy] 攻略与实战局面
  [winnable] 有多少牌局能赢？
}
help-keys = 按键
key-among = 在可用牌之间移动
key-between = 切换金字塔、备用牌或牌库
key-pick = 选中这张牌
key-put-down = 取消选中
key-draw = 翻牌或重翻
key-undo = 撤销（或Ctrl+Z）
key-redo = 重做（或Ctrl+Y）
key-zoom = 放大、缩小、适应窗口

## Sections

sections-name = 游戏栏目
section-play = 游戏
section-daily = 每日
rules-fold = 规则：{ $rules }
setting-score = 显示得分

## Par and sharing

par = 最优
stars = { $count }星，满分3星
win-at-par = 达到最优步数，没有更短的胜法了。
win-over-par = 比最优步数（最短胜法）多{ $count }步。
win-friend-ahead = 你超越了好友的{ $count }步！
win-friend-level = 你追平了好友的{ $count }步。
win-friend-behind = 好友的{ $count }步仍然领先。
try-for-par = 挑战最优
share = 分享
share-copied = { $copied ->
  [yes] 已复制，粘贴发给好友吧。
 *[no] 复制这段文字即可分享。
}
share-head = { $site } · { $game }
share-head-rules = { $site } · { $game } · { $rules }
share-rated = { $stars } { $count }步，最优{ $par }步
share-won = { $count }步获胜
share-met = { $goal }：用{ $count }步完成
share-solved = { $clean ->
  [yes] 一次解出
 *[no] 已解出
}
share-time = 用时：{ $time }
share-helped = 使用了辅助

## Challenges

challenge-name = { $level ->
  [easy] { $day }简单挑战
  [medium] { $day }中等挑战
 *[hard] { $day }困难挑战
}
challenges-title = 当日挑战
win-challenge = 挑战完成！
next-challenge = 下一个挑战
praise-challenge = { $level ->
  [easy] 未用辅助，完成当日简单挑战
  [medium] 未用辅助，完成当日中等挑战
 *[hard] 未用辅助，完成当日困难挑战
}
goal-missed = { $why ->
  [moves] 步数已用完
 *[cleared] 金字塔已清空，但目标未达成
}
goal-kept = 这样走，目标仍可达成。
goal-lost = 目标已无法达成。
goal-go-back = 回到仍可达成的局面
goal-back = 已回到第{ $number }步之前，从这里仍可达成目标。
goal-would-lose = 这样走，目标就无法达成了。
goal-slip = 这一步导致目标无法达成。
goal-earlier-slip = 第{ $number }步导致目标无法达成。
goal-undecided = 教练无法判断目标能否达成，这一步只是猜测。
goal-met-in = 你用{ $count }步达成了目标！
goal-review-met = 你用{ $count }步达成了目标
goal-review-losing-move = 第{ $number }步导致目标无法达成
goal-review-possible = 目标仍可达成
goal-review-lost = 目标已无法达成
spoken-goal = 目标：{ $goal }。
spoken-progress = 进度{ $done }，目标{ $amount }。
fault-no-such-challenge = 没有挑战“{ $text }”。挑战的名称形如2027-01-31-easy。

## The calendar's challenges and badges

calendar-day-challenges = { $day }，3个挑战已完成{ $count }个
calendar-other-day = { $step ->
  [go-on] 继续{ $day }的牌局
  [again] 重玩{ $day }的牌局
 *[play] 玩{ $day }的牌局
}
badge-name = { $badge ->
  [bronze] 铜质徽章
  [silver] 银质徽章
  [gold] 金质徽章
 *[none] 本月还没有徽章
}
badge-next = { $badge ->
  [bronze] 无辅助获胜{ $wins }次，满{ $least }次得铜质徽章
  [silver] 无辅助获胜{ $wins }次，满{ $least }次得银质徽章
 *[gold] 无辅助获胜{ $wins }次，满{ $least }次得金质徽章
}
badge-wins = 无辅助获胜{ $count }次

## Puzzles

puzzle-name = 残局{ $id }
mistake-name = 错题
puzzles-about = 简短的残局，全部明牌，不靠运气。每一题都有解。
puzzles-start = 开始解题
puzzles-choose-level = 难度
puzzles-choose-theme = 主题
puzzles-suited = { $level ->
  [easy] 适合我（简单）
  [medium] 适合我（中等）
 *[hard] 适合我（困难）
}
puzzles-any-theme = 任意主题
theme-name = { $theme ->
  [last-partner] 最后的搭档
  [inside-pairs] 金字塔内部配对
  [wait] 等待弃牌
  [which-card] 选对搭档
  [now-or-never] 机不可失
 *[timing] 把握时机
}
puzzle-loses = { $move ->
  [draw] 这时翻牌会输。
  [redeal] 这时重翻会输。
 *[other] 消除{ $cards }会输。
}
puzzle-again = 再试一次
spoken-puzzle = 找出胜法。牌库和弃牌堆全部是明牌。
win-puzzle = 解出来了！
win-theme = 主题：{ $theme }
next-puzzle = 下一题
praise-first-try = 一次解出
praise-another-try = 重试后解出
praise-put-right = 这道错题已订正
praise-comes-back = 这道题还会出现，直到你独立一次解出
figure-puzzles = 已解残局
figure-first-try = 一次解出
figure-put-right = 已订正错题
figure-challenges = 已完成挑战
mistakes-title = 错题本
mistakes-none = 输掉一局后，走错的局面会作为残局收在这里。
mistakes-about = 这些是你自己输掉牌局的关键局面。每道题会保留到你独立一次解出为止；做题算作对原牌局使用了辅助。
mistake-offer = { $failed ->
  [yes] 再试一次
 *[no] 找出胜法
}
mistake-facts = { $day } · { $rules } · { $level }
fault-no-such-puzzle = 没有残局“{ $text }”，编号范围是1到{ $last }。

## The coach's lines

coach-show-me = 演示一下
line-title = 一种可行的走法

## The history in Statistics

history-title = 胜负与超出最优的步数
history-chart = 最近牌局的图表，明细见下方
history-wins = 最近{ $count }局赢了{ $wins }局。
history-average = 无辅助获胜时，平均比最优步数多{ $over }步。
history-outcome = { $outcome ->
  [won] 获胜
  [helped] 辅助获胜
 *[lost] 未获胜
}
history-recent = 最近的牌局
history-replay = 选择一局即可重玩。
history-moves = { $count }步
history-moves-par = { $count }步，最优{ $par }步
statistics-practice = 挑战与残局
import-exercises = 其中的残局和挑战：{ $count }个。

## How to play

help-goals = 最优步数、挑战与残局
help-par = 最优步数是赢下一个牌局所需的最少步数，翻牌和重翻也算在内。以最优步数获胜得三星，接近则得两星。
help-challenges = 除每日牌局外，每天还有三个挑战，个个都能完成。完成挑战和每日牌局，可赢得当月徽章。
help-puzzles = 在残局中，牌库和弃牌堆明牌摊在底部；走出败着会被撤回，并说明原因。残局和挑战都不影响胜率和连胜。

### Part: solver

## The solver page

solver-title = { $name }求解器
solver-heading = 金字塔求解器
solver-home = 玩{ $name }
solver-paste = 粘贴
solver-recent = 最近
solver-clear = 清空
solver-cards = 牌面
solver-share = 分享
solver-help = 帮助
solver-storage = { $trouble ->
  [damaged] 部分存档数据已损坏，现已另行保留。
  [newer] 部分存档数据来自本页面的更新版本，现已另行保留。
 *[unsaved] 浏览器存储已被禁用或已满，刷新会丢失输入到一半的牌局。
}
solver-link-ignored = 此链接中的{ $names }未生效。
solver-own-kept = 你输入的牌已存入“最近”。
solver-back-to-own = 回到我的牌

## Objectives

solver-unit = { $rank ->
 *[0] 分
  [1] A
  [2] 2点
  [3] 3点
  [4] 4点
  [5] 5点
  [6] 6点
  [7] 7点
  [8] 8点
  [9] 9点
  [10] 10点
  [11] J
  [12] Q
  [13] K
}
solver-amount = { $rank ->
  [0] { $count }{ $units }
 *[other] { $count }张{ $units }
}
solver-objective = { $kind ->
 *[shortest] 最短胜法
  [win] 任意胜法
  [best-score] 最高得分
  [collect] 收集
}
solver-objective-about = { $kind ->
 *[shortest] 步数最少
  [win] 最快出答案
  [best-score] 也适用于得分挑战
  [collect] 如“消除12张A”
}
solver-objective-collect = 收集{ $amount }
solver-objective-score = 获得{ $total }分
solver-so-far-and-rules = 已有{ $soFar } · { $rules }
solver-chooser-title = 更改目标或规则（{ $rules }）
solver-options-title = 目标与规则
solver-find = 求解目标
solver-target = 目标分数
solver-target-hint = 越多越好
solver-collect = 消除张数
solver-collect-count = 张数
solver-collect-rank = 点数
solver-count-fault = 消除张数应为1到999。
solver-so-far = 已有进度
solver-so-far-about = 不含本局
solver-and-win = 同时赢下本局
solver-scoring-note = 按当前计分，一局最多260分，而微软的挑战中最多1,290分。
solver-scoring-hint = 微软的挑战另有清层奖励。
solver-use-scoring = 采用
solver-done = 完成
solver-objective-unchanged = 目标未更改。
solver-challenge-again = { $amount }的挑战已结束，将从0重新计数。

## Entering cards

solver-welcome = 金字塔纸牌卡住了？
solver-welcome-detail = 提供截图或录屏，或直接输入牌面，即可得到胜法，或无解的原因。
solver-welcome-keys = 按键：A、2到9、T、J、Q、K。已消除的牌输入“-”，未知的牌输入“?”。
solver-board-label = 牌面。输入点数，用方向键移动
solver-area = { $area ->
 *[pyramid] 金字塔
  [reserve] 备用牌
  [stock] 牌库
  [extra] 多出的牌
  [waste] 弃牌堆
  [removed] 已消除的牌
}
solver-order-top-first = 从顶牌开始
solver-order-piles = 逐排输入，可用的牌在最后
solver-order-removed = K和成对的牌，顺序不限
solver-slot = { $area ->
  [reserve] 备用牌第{ $number }张
 *[stock] 牌库第{ $number }张
  [extra] 多出的第{ $number }张
  [waste] 弃牌堆第{ $number }张
  [removed] 已消除的第{ $number }张
}
solver-slot-in-pile = 备用牌第{ $row }排第{ $pile }叠
solver-slot-label = { $faulty ->
  [yes] { $place }：{ $content }，请检查
 *[no] { $place }：{ $content }
}
solver-slot-assumed = 推定为{ $card }
solver-mark = { $mark ->
 *[blank] 空白
  [gone] 已消除
  [unseen] 未知
}
solver-under-way = 进行中的牌局
solver-stock-size = 张数
solver-redeals-left = 剩余重翻次数
solver-count = { $count ->
  [unlimited] 不限
 *[other] { $count }
}
solver-reverse = 倒序
solver-reverse-stock = 牌库倒序
solver-reverse-stock-title = 适用于把顶牌列在最后的牌库
solver-reverse-rows = 各层倒序
solver-reverse-rows-title = 适用于从底层开始列出的牌
solver-ranks = 点数
solver-key = { $rank }，还剩{ $count }张
solver-key-over = { $rank }，多了{ $count }张
solver-erase = 退格
solver-erase-title = 退格（Backspace）
solver-gone = 已消除
solver-unseen = 未知
solver-no-card-title = 金字塔中已消除的牌（-），或牌库中还没见过的牌（?）
solver-insert = 插入
solver-insert-title = 为漏掉的牌腾出位置（+）
solver-delete = 删除
solver-delete-title = 删除这张牌，后面的牌前移（Delete）
solver-undo = 撤销
solver-undo-title = 撤销（Ctrl+Z）
solver-solve = 求解
solver-get-advice = 获取建议
solver-played = 已从这些牌走了{ $count }步
solver-forget = 清除这些步
solver-cleared = 已清空。按“撤销”可恢复。
solver-guide-pyramid = 从塔顶开始输入金字塔，不用管花色。
solver-guide-reserve = 接下来从左到右输入备用牌。
solver-guide-gaps = 还差{ $count }张。选中任意一张即可修改。
solver-guide-stock = 接下来输入牌库，也可以直接获取建议。
solver-guide-threes = 每次翻出的三张牌，先输入最下面的，最后输入最上面的。
solver-guide-removed = 请输入已经消除的牌。
solver-guide-insert = 如果是漏掉了，请选中它的位置，再按“插入”。
solver-guide-unseen = 牌库还有{ $count }张未知。可获取建议，或继续输入。
solver-guide-ready = 可以求解了。
solver-assumed = { $number ->
  [last] { $card }未输入，已视为牌库的最后一张。
 *[other] { $card }未输入，已视为牌库第{ $number }张。
}

## What keeps the cards from an answer

solver-card-repeated = { $card }重复了。
solver-rank-repeated = { $ranks }太多了：一副牌只有4张，这里有{ $count }张。
solver-too-many-cards = 现在共有{ $count }张牌。
solver-remedy-delete = 选中多出的那张，再按“删除”。
solver-remedy-doubled = 如果有一张输入了两次，请按“删除”。
solver-remedy-skipped = 缺少：{ $cards }。如果是重复了一张又漏掉了另一张，请先“删除”再“插入”。只有输错的牌才需要直接改写。
solver-remedy-unseen = 如果牌库中有未知的牌，请选择牌库的张数。
solver-gone-under-cover = 仍被压住的牌不可能已消除。
solver-mark-misplaced = 只有牌库里的牌可以是未知的，而且一叠牌中间不能有空位。
solver-gaps = 从{ $place }起，还差{ $count }张。
solver-stock-in-doubt = 牌库里有多少张牌？请输入这些牌；如果未知，请选择张数。
solver-stock-is-empty = 牌库已空
solver-partners-due = 牌是成对消除的，所以各牌堆还缺：{ $cards }。
solver-part-too-long = { $part ->
  [pyramid] 金字塔的牌太多了。
  [stock] 牌库的牌太多了。
  [waste] 弃牌堆的牌太多了。
 *[other] 牌太多了。
}
solver-part-stray = { $part ->
  [waste] “{ $text }”不应出现在弃牌堆中。
  [removed] “{ $text }”不应出现在已消除的牌中。
 *[other] “{ $text }”不是一张牌。
}

## Heard by a screen reader

solver-say-heading = { $heading }。
solver-say-at = 当前位置：{ $place }。
solver-say-took-back = 已撤回{ $place }。
solver-say-erased = 已擦除。
solver-say-inserted = 后面的牌已后移。
solver-say-deleted = 后面的牌已前移。
solver-say-rows-reversed = 各层已倒序。
solver-say-stock-reversed = 牌库已倒序。
solver-say-step = 步骤{ $number }，共{ $count }个：
solver-say-best = 最佳走法：
solver-say-draw = 翻牌。
solver-say-redeal = 重翻。
solver-say-draws = { $count ->
  [2] 翻牌两次，把{ $card }翻到弃牌堆。
 *[other] 翻牌{ $count }次，把{ $card }翻到弃牌堆。
}
solver-say-remove = { $pair ->
  [yes] 消除{ $first }（{ $firstPlace }）和{ $second }（{ $secondPlace }）。
 *[no] 消除{ $first }（{ $firstPlace }）。
}

## The answer

solver-verdict = { $verdict ->
  [winnable] 有解
  [unwinnable] 无解
 *[undecided] 无法判定
}
solver-move-count = { $more ->
  [yes] 再走{ $count }步
 *[no] 走{ $count }步
}
solver-point-count = { $more ->
  [yes] 再得{ $count }分
 *[no] 得{ $count }分
}
solver-shortest-win = { $more ->
  [yes] 最短胜法需{ $moves }，可再得{ $score }分。
 *[no] 最短胜法需{ $moves }，可得{ $score }分。
}
solver-this-win = { $more ->
  [yes] 这个胜法需{ $moves }，可再得{ $score }分。
 *[no] 这个胜法需{ $moves }，可得{ $score }分。
}
solver-best-score = { $more ->
  [yes] 最多可再得{ $score }分
 *[no] 最高得分：{ $score }
}
solver-best-score-is = 最多可{ $points }，需{ $moves }。
solver-score = 可{ $points }
solver-line-scores = 这个解法可{ $points }，需{ $moves }。
solver-no-line-wins = 在此规则下，怎么走都赢不了。
solver-search-limit = 搜索已达上限。本局仍可能有解。
solver-unproved = 搜索已达上限，未能证明这是最佳解法。
solver-line-wins = 这样能赢下本局。
solver-line-spoils = 这样走之后，本局就无解了。
solver-line-keeps = 这样走之后，本局仍然有解。
solver-board-lost = 牌局本身无解。
solver-board-lost-now = 走过这些步之后，本局已无解。
solver-gain-in-moves = { $moves }步拿到{ $gain }
solver-gain-here = 本局{ $gain }，还差{ $left }
solver-no-gain = 本局拿不到{ $units }
solver-meets = 这样即可完成挑战。
solver-makes = 累计达到{ $reached }，目标为{ $total }。
solver-leaves = 累计仍为{ $reached }，目标为{ $total }。
solver-line-makes = 这个解法需走{ $moves }步，累计达到{ $reached }，目标为{ $total }。
solver-you-have = 当前累计{ $reached }，目标为{ $total }。
solver-won = 赢了！
solver-nothing-left = 已经全部走完了。
solver-won-short = 赢了，距目标还差{ $left }
solver-challenge-met = 挑战完成！
solver-next-board = 下一局
solver-next-board-title = 把本局的累计进度带到下一局
solver-enter-next-board = 请输入下一局。
solver-play-deal = 玩这个牌局
solver-play-deal-title = 游戏会自行给这些牌分配花色
solver-searching = 搜索中…
solver-searching-detail = 大多数牌局很快就有结果。
solver-cancel = 取消
solver-cancelled = 搜索已取消
solver-cancelled-detail = 请重试，或选择最快的“任意胜法”。
solver-not-loaded = 求解器未能加载
solver-check-connection = 请检查网络连接。
solver-no-answer = 没有得到结果
solver-cards-kept = 你输入的牌已保留。
solver-retry = 重试
solver-cut-short = 走过的步骤对不上了
solver-cut-short-detail = 你已走了{ $count }步，但按现在的牌和规则，第{ $number }步走不了。
solver-keep-moves = { $count ->
  [0] 重新开始
 *[other] 保留前{ $count }步
}
solver-undo-change = 撤销更改
solver-why-lost = 本局为什么无解
solver-table = 牌桌
solver-answer = 答案
solver-stat-moves = 步数
solver-stat-score = 得分
solver-stat-of = / { $total }

## Steps

solver-lines = 选择解法
solver-line-name = { $outcome ->
  [wins] 赢下本局
  [loses] 输掉本局
 *[keeps] 保持有解
}
solver-line-figures = { $gain }，{ $moves }步
solver-line-from-here = 从这里重新搜索
solver-steps = 步骤
solver-remove = { $pair ->
  [yes] 消除{ $first }{ $second }
 *[no] 消除{ $first }
}
solver-remove-detail = { $pair ->
  [yes] { $firstPlace } + { $secondPlace }
 *[no] { $firstPlace }
}
solver-place = { $area ->
  [reserve] 备用牌{ $pile }
  [waste] 弃牌堆
 *[stock] 牌库
}
solver-place-in-row = { $which ->
  [only] 第{ $row }层
  [leftmost] 第{ $row }层最左
  [rightmost] 第{ $row }层最右
 *[left] 第{ $row }层左起第{ $number }张
  [right] 第{ $row }层右起第{ $number }张
}
solver-draws = 翻牌{ $count }次
solver-draws-detail = 把{ $card }翻到弃牌堆
solver-redeal-detail = 把弃牌堆放回牌库
solver-ending-score = { $won ->
  [yes] 获胜，得{ $amount }
 *[no] 解法到此结束，得{ $amount }
}
solver-ending-short = { $won ->
  [yes] 获胜，距目标还差{ $amount }
 *[no] 解法到此结束，还差{ $amount }
}
solver-ending-met = 挑战完成
solver-first-step = 第一步
solver-first-step-title = 第一步（Home）
solver-last-step = 最后一步
solver-last-step-title = 最后一步（End）
solver-auto-play = 自动播放
solver-back = 上一步
solver-back-title = 上一步（←）
solver-next = 下一步
solver-next-title = 下一步（→）

## Advice

solver-thinking = 思考中…
solver-thinking-detail = 正在寻找最佳走法。
solver-estimating = 正在估算胜率…
solver-trying-orders = 正在尝试未知牌的各种顺序。
solver-any-order = 无论未知的牌顺序如何，都是如此。
solver-odds = { $odds ->
  [sure] 几乎稳赢
  [good] 多半能赢
  [even] 胜负难料
  [poor] 多半会输
  [slim] 获胜希望渺茫
 *[unclear] 现在还不好说
}
solver-odds-figures = 查看数据
solver-chance = 你的胜率约为{ $chance }%。
solver-chance-range = 胜率的95%置信区间为{ $low }%～{ $high }%。
solver-sampled = 按此建议模拟{ $games }局，赢了{ $won }局。
solver-advice-scope = 建议只以获胜为目标，不考虑得分或收集。
solver-stock-needed = 需要输入牌库
solver-enter-the-stock = 要按得分或收集求解，请输入牌库，或继续玩到牌库全部已知。
solver-best-move = 最佳走法
solver-any-move = 任选一步
solver-play-move = 走这一步
solver-take-back = 撤回
solver-take-back-title = 撤回上一步或上一张牌
solver-turned-up = { $count ->
  [1] 翻出了一张新牌
 *[other] 翻出了几张新牌
}
solver-not-seen-yet = 牌库还有{ $unseen }张未知。
solver-which-on-top = 牌库的顶牌是哪张？
solver-which-drawn = 你翻出的是哪张牌？
solver-which-three = 请输入翻出的牌，从最下面一张开始。
solver-none-unseen = 未知的牌里已经没有{ $rank }了。请检查已输入的牌。

## Checking the cards

solver-stock-top = { $count ->
  [0] 牌库已空。
  [1] 牌库顶牌：{ $first }。
 *[2] 牌库顶牌：{ $first }，然后是{ $second }
}
solver-check = 核对
solver-check-label = 核对牌库
solver-check-title = 核对牌面
solver-check-stock = 牌库（从顶牌起）
solver-check-base = 金字塔的底层
solver-check-order = { $count ->
  [1] 你游戏里的牌库应该只有这张牌。
 *[other] 在你的游戏里，牌库的{ $count }张牌应按此顺序翻出。
}
solver-check-assumed = { $card }未输入。请在你的游戏里翻一遍牌库，如果它出现得比这里早或晚，请选择它的位置。
solver-check-before = 这是走那{ $count }步之前的牌。

## Pasting

solver-paste-title = 粘贴牌局
solver-paste-help = 先从塔顶起写金字塔，再写牌库，花色可写可不写。已消除的牌写“--”，未知的牌写“??”。也可以用链接或牌局编号。
solver-read = 读取牌面
solver-mend = 在牌桌上修改
solver-paste-nothing = 请先粘贴或输入牌局。
solver-paste-only-text = 没有可粘贴的文字或图片。
solver-paste-faults = 这段文字有{ $count }处错误。
solver-paste-fault = 第{ $line }行：{ $fault }
solver-paste-choose = { $hasMore ->
  [yes] 请从这段文字开头的几个牌局中选择。
 *[no] 这段文字包含{ $count }个牌局，请选择一个。
}
solver-paste-number = 第{ $number }个
solver-pasted-top = 已将{ $card }视为牌库顶牌。
solver-pasted-rules = 规则：{ $rules }。
solver-pasted-objective = 目标：{ $objective }。
solver-pasted-unused = { $more ->
  [0] 未使用：{ $items }。
 *[other] 未使用：{ $items }，以及另外{ $more }项。
}

## Recent deals, sharing and help

solver-recent-title = 最近的牌局
solver-recent-help = 每当链接、“粘贴”、“清空”或“下一局”换掉牌面，原来的牌都会保存在这里。
solver-recent-cards = { $linked ->
  [yes] 来自链接的{ $count }张牌
 *[no] { $count }张牌
}
solver-recent-moves = 已走{ $count }步
solver-share-about = 指向此答案当前步骤的链接
solver-help-title = 求解器用法
solver-help-lead = 从塔顶开始逐层输入金字塔，再输入牌库。只需输入点数。
solver-help-dots = 按键上的圆点表示该点数还剩几张。如果只差一张没输入，它会被视为牌库的最后一张。
solver-help-mend = 选中任意一张即可修改。漏了一张，用“插入”腾出位置；多输了一张，用“删除”去掉。
solver-help-rules = 请把规则设成与你的游戏一致：重翻次数和牌库顶牌能否配对，对答案影响最大。玩“吉萨”或有备用牌时，请先选择规则。
solver-help-steps = 每前进一个步骤，都算作已经走过。中途更改目标，会从当前局面继续求解。
solver-help-challenge = 跨多局的挑战
solver-help-challenge-text = 选择“收集”或“最高得分”，填入挑战目标和已有进度。按“下一局”即可继续累计。
solver-help-unseen = 还没见过牌库时
solver-help-unseen-text = 如果是新牌局，把牌库留空并按“获取建议”，即可看到最佳走法和胜率。继续玩，每翻出一张牌就输入一张。全部已知后，答案就是精确的。
solver-help-under-way = 进行中的牌局
solver-help-under-way-text = 把已清空的位置标为“已消除”，再输入牌库、弃牌堆和剩余重翻次数。如果牌库中有未知的牌，请选择牌库的张数，并列出已消除的牌。
solver-keys = 按键
solver-key-delete = Del
solver-key-enter = Enter
solver-keys-rank = 点数。10可输入T、0或10
solver-keys-suit = 花色（可不填）
solver-keys-marks = 已消除、未知
solver-keys-shift = 插入、删除
solver-keys-move = 在牌或步骤之间移动

## Reading a screenshot or a recording of another game

solver-picture = 图片
solver-picture-title = 识别图片或录屏
solver-picture-choose = 选择截图或录屏
solver-picture-drop = 也可以拖放到这里，或直接粘贴。
solver-picture-live = 共享游戏窗口
solver-picture-private = 识别在本设备上完成，不会上传任何内容。
solver-picture-type = 改为手动输入
solver-picture-or-type = 也可以从塔顶开始手动输入，不用管花色。
solver-how = 想要确切答案，请录下牌库
solver-how-record = 开始录屏，让整个金字塔都在画面中。
solver-how-draw = 把牌库翻一轮，不要消除任何牌。
solver-how-restart = 停止录屏，然后在游戏里重玩同一牌局，或撤销所有翻牌。
solver-reading = { $kind ->
 *[file] 正在识别牌面…
  [live] 正在查看你的游戏…
}
solver-live-looking = 正在寻找金字塔。请让它完整显示，先不要翻牌。
solver-live-found = 已找到金字塔。现在把牌库翻一轮，再回到这里。
solver-stock-seen = 已看到牌库的{ $count }张，共{ $total }张
solver-live-finish = 使用这些牌
solver-picture-fault = { $fault ->
  [no-pyramid] 没有找到金字塔。它必须从塔顶到底层完整显示，且没有遮挡。
  [face-down] 这个金字塔中有背面朝上的牌。求解器需要看到所有的牌。
  [too-large] 图片太大，上限为{ $megapixels }兆像素、{ $megabytes }MB。
  [too-long] 录屏太长，上限为{ $minutes }分钟。
  [codec] 此浏览器无法解码这段录屏。请换个浏览器，或改用截图。
  [browser] 此浏览器无法识别图片。请更新浏览器，或手动输入。
  [offline] 图片识别功能未能加载。请检查网络连接并刷新页面。
  [not-shared] 没有共享任何窗口。
 *[damaged] 文件已损坏，或不是此浏览器能打开的图片或录屏。支持PNG、JPEG、MP4和WebM。
}
solver-picture-copy = 你可以照着图片输入。
solver-picture-yours = 你的图片
solver-picture-hide = 隐藏图片
solver-picture-compare = 点数与图片一致吗？如需修改，先选中那张牌，再选点数。
solver-picture-add-stock = 想要确切答案，请手动输入或通过录屏添加牌库。
solver-picture-restart = 请从这个牌局的开局起按步骤走。
solver-picture-under-way = 这一局已经开始。请补上牌库和弃牌堆，或重玩本局后重新截图。
solver-picture-incomplete = 牌库共{ $total }张，已看到{ $count }张。请重新录屏，或核对后输入其余的牌。
solver-add-recording = 添加录屏
solver-stock-hint = 按当前规则，牌库顶牌可以配对。在你的游戏中它是暗牌吗？
solver-beside = 金字塔旁的牌
solver-beside-as = { $place ->
 *[none] 忽略
  [stock] 牌库顶牌
  [waste] 弃牌堆顶牌
  [drawn] 唯一翻出的牌
}
solver-doubts = 有{ $count }张牌难以辨认，已标上“?”。
solver-doubts-remedy = 请确认标出的牌，或输入正确的牌。
solver-doubts-stock = 牌库可能缺牌或顺序有误，请与你的游戏核对。
solver-confirm = { $what ->
 *[card] 确认是{ $card }
  [gone] 确认已消除
  [stock] 牌库无误
}
solver-confirm-solve = 无误，求解
solver-confirm-advise = 无误，获取建议

## Hands-free

solver-hands-free = 大字播报模式
solver-hands-free-leave = 退出播报模式
solver-step-of = 步骤 { $number } / { $count }
solver-hands-free-start = 开始
solver-hands-free-pause = 暂停
solver-hands-free-hint = 点一下步骤即可继续；按“开始”则自动逐步前进。
solver-voice = 朗读
solver-no-voice = 此设备没有中文语音。
solver-slower = 慢一点
solver-faster = 快一点
solver-pace = 每步{ $seconds }秒

## Reading a pasted deal

paste-quoted = “{ $text }”
paste-no-deal = 这段文字里没有牌局：没有牌、牌局编号或链接。可以用这种格式：{ $example }
paste-card-numbers = 这些牌用的是整副牌的序号，而每个程序的编法都不同。请改写成点数，例如：{ $example }
paste-side-notes = 牌的旁边还有“{ $text }”等其他文字。请只写各层的牌，再写牌库，例如：{ $example }
paste-link-without-cards = 此链接中没有牌。
paste-cards-needed = 这一行需要把牌逐张写出，不能用链接或牌局编号。
paste-no-pyramid = 各行的张数为{ $counts }，开头凑不出28张的金字塔。
paste-row-length = 第{ $row }层应有{ $row }张牌，这里有{ $count }张。{ $mayHaveGaps ->
  [yes] 已消除的牌请写“--”。
 *[no] {""}
}
paste-repeat = { $fault }{ $hasLines ->
  [yes] 见第{ $lines }行。
 *[no] {""}
}{ $lacks ->
  [yes] 缺少：{ $cards }。
 *[no] {""}
}
paste-no-such-rule = 没有名为“{ $text }”的规则。
paste-too-many-redeals = 规则只允许重翻{ $most }次，不能是“{ $text }”。
paste-no-such-reserve = 当前规则没有这样的备用牌。请先选择规则，或加上一行，如“rules: giza”。
paste-reserve-needed = 此规则有备用牌，请写在“reserve:”一行中。
paste-not-an-order = “{ $text }”不是有效的顺序（例如top-last或base-first）。
paste-unknown-pile = 无法确定“{ $text }”后面的牌属于哪个牌堆。
paste-base-first = 已将第一行视为底层。
paste-pysol-giza = PySolFC的Giza发牌顺序不同。如果是那个游戏，请粘贴{ $id }。

### Part: pages

## The pages of text that `pyramid site --pages` writes

pages-title = { $page } | { $name }
pages-menu = 页面导航
pages-play = 开始游戏
pages-play-now = 玩{ $name }
pages-rules = 规则：{ $rules }（{ $switches }）
pages-stock = 牌库
pages-picture = 由{ $count }张牌组成的金字塔。可用的牌：{ $cards }。

## How to play

pages-how-heading = 金字塔纸牌怎么玩
pages-how-description = 图解{ $name }的规则：哪些牌可用、哪些组合凑成13、如何计分，以及常见问题解答。
pages-layout-heading = 牌面布局
pages-layout-pyramid = 游戏使用一副52张的扑克牌。其中28张正面朝上，摆成七层的金字塔，每一层都压着上一层。
pages-layout-reserve = 金字塔下方另有{ $count }张牌正面朝上，作为备用牌。
pages-layout-piles = 其余24张正面朝上，摆在金字塔下方，共八叠，每叠三张。
pages-layout-stock = 剩下的{ $count }张是牌库。
pages-moves-heading = 游戏规则
pages-picture-pair = 这是牌局{ $id }的开局。{ $cards }都可用，且点数之和为13，可以消除。
pages-picture-freed = 消除这一对后，{ $card }就可用了。
pages-picture-drawn = 翻牌后，{ $card }成为弃牌堆的顶牌，可以使用。
pages-picture-overlap = 只有{ $top }压着{ $under }，所以这两张可以配对。
pages-play-deal = 玩这个牌局
pages-scoring-heading = 计分
pages-scoring-draws = 翻牌不扣分。
pages-scoring-most = 消除全部52张牌，总共可得{ $points }分。
pages-questions-heading = 常见问题
pages-ask-winnable = 每个牌局都能赢吗？
pages-answer-winnable = 不能。在此规则下，随机洗出的牌局中有{ $share }能以完美走法获胜。除非你另作选择，游戏每次发牌都会寻找这样的有解牌局。
pages-ask-suits = 花色或颜色有影响吗？
pages-answer-suits = 没有。只看点数，所以任何一张6都能与任何一张7配对。
pages-ask-outside = 两张都不在金字塔中的牌能配对吗？
pages-answer-outside = { $allowed ->
  [yes] 能。任意两张可用牌，只要点数之和为13，无论在哪里都能消除。
 *[no] 不能。金字塔以外只有弃牌堆的顶牌可用，所以它的搭档只能来自金字塔。
}
pages-ask-overlap = 一张牌能与它压着的牌配对吗？
pages-answer-overlap = { $allowed ->
  [yes] 在金字塔中可以，前提是压着的那张可用，而被压的那张没有被别的牌压住。
 *[no] 不能。两张牌都必须可用，所以压着的那张得先与别的搭档一起消除。
}
pages-ask-passes = 牌库可以翻几轮？
pages-answer-passes = { $count ->
  [unlimited] 想翻几轮都可以。各轮之间不会洗牌。
  [1] 只有一轮。弃牌堆里的牌，要等压在上面的牌都配对消除后才能再用。
 *[other] 可以翻{ $count }轮。各轮之间不会洗牌。
}
pages-ask-goal = 必须消除所有的牌吗？
pages-answer-goal = { $goal ->
  [all] 是的。52张全部消除才算获胜。
 *[pyramid] 不必。只要清空金字塔就获胜，旁边剩多少牌都没关系。
}
pages-ask-stuck = 卡住了怎么办？
pages-answer-stuck = “撤销”可以退回任意多步。“提示”会告诉你本局是否仍然有解；如果已经无解，而之前有过有解的局面，它可以带你回到最后一个这样的局面。
pages-ask-daily = 有每日牌局吗？
pages-answer-daily = 有。每天所有玩家拿到的都是同一个牌局，规则为“{ $rules }”。

## Strategy

pages-strategy-heading = 金字塔纸牌攻略
pages-strategy-description = { $name }的获胜技巧，每条都附有可以亲手试玩的真实局面，并经求解器验证。
pages-strategy-intro = 大多数牌局的胜负取决于少数几次选择。下面每条技巧都附有一个来自真实牌局的局面，相关说明均已由知道每张牌的求解器验证。
pages-strategy-none = 此规则下有解的牌局太少，没有找到示例。
pages-tip-kings-heading = 金字塔中的K，见到就消
pages-tip-kings = K不需要搭档，从金字塔中消除K只会露出更多的牌，绝不会因此输掉。
pages-tip-look-up-heading = 配对前先看看上层
pages-tip-look-up = { $overlap ->
  [yes] 每张牌只有四个搭档，而隔着别的牌压着它的搭档永远用不上。用掉一张牌之前，先确认上层没有哪张牌非它不可。
 *[no] 每张牌只有四个搭档，而压着它的搭档永远用不上。用掉一张牌之前，先确认上层没有哪张牌非它不可。
}
pages-tip-inside-heading = 优先在金字塔内部配对
pages-tip-inside = 把金字塔中的两张牌配对，一步就能消掉两张，还能把外面的牌留给那些没有别的搭档的牌。
pages-tip-choice-heading = 点数相同，也要挑一挑
pages-tip-choice = 一张牌有两个可用的搭档时，选哪个可能决定胜负。看看各自会露出什么牌，以及哪一张以后还能找到搭档。
pages-tip-outside-heading = 留住金字塔需要的牌
pages-tip-outside = 把金字塔以外的两张牌配对，金字塔一张不少，却用掉了两个可能的搭档。先数数金字塔还需要哪些牌。
pages-tip-strands-heading = 给牌库留好搭档
pages-tip-strands = 每张牌都必须消除，而牌库里的两张牌永远不能互相配对。所以除K以外，每张还没翻出的牌，都要在金字塔中给它留一个搭档。
pages-tip-wait-heading = 不必见对就消
pages-tip-wait = 能配对，不等于必须配对。有时唯一的胜法就是留着它，继续翻牌。
pages-tip-passes-heading = 别把需要的牌翻过去
pages-tip-passes = 牌库能翻的轮数有限，被压住的牌未必能及时再出现。每次翻牌前，先把所有可用的牌看一遍。
pages-tip-shift-heading = 留意三张一翻的节奏
pages-tip-shift = 只要不从牌库或弃牌堆消除牌，每一轮翻出的牌都一样。消除一张后，它后面的牌全部错位，下一轮就会有些牌来到顶上，另一些则被盖住。
pages-example-loses = { $move ->
  [draw] 在这个局面下，翻牌会输。
 *[remove] 在这个局面下，消除{ $cards }会输。
}
pages-example-no-partner = 这样一来，第{ $row }层的{ $card }就没有搭档了。
pages-example-wins = { $move ->
  [draw] 翻牌之后，本局仍然有解。
 *[remove] 消除{ $cards }之后，本局仍然有解。
}
pages-play-position = 玩这个局面
pages-solve-position = 在求解器中查看胜法

## How many deals can be won

pages-winnable-heading = 金字塔纸牌有多少牌局能赢？
pages-winnable-description = 以完美走法，{ $name }中有{ $share }的牌局能赢。基于{ $deals }个牌局的研究，附图表和方法。
pages-winnable-answer = 在知道每张牌且走法完美的情况下，{ $share }的牌局能赢。
pages-winnable-count = 求解器逐一判定了牌局1到{ $deals }：有解的{ $winnable }个，怎么走都赢不了的{ $unwinnable }个。
pages-figure-winnable = 有解的牌局
pages-figure-kings = 有K被深埋的牌局
pages-figure-no-move = 开局无牌可消的牌局
pages-interval = 95%置信区间：{ $low }～{ $high }
pages-range = { $low }～{ $high }
pages-deals = { $count }个牌局
pages-chart-key = 每个条形表示牌局所占的比例。细线和数字下方的范围表示95%置信区间。
pages-redeals-heading = 每次重翻有多大作用
pages-redeals-about = 只改变重翻次数时，牌局1到{ $deals }中有解的比例。
pages-redeals-gain = { $points }个百分点
pages-redeals-own = 本游戏
pages-players-heading = 两个机器人与完美走法的对比
pages-players-about = 两个电脑玩家玩了牌局1到{ $deals }，它们能看到的牌和你一样。完美走法的数据也取自这些牌局，所以可能与上面的数字略有不同。
pages-player-perfect = 完美走法
pages-player-perfect-about = 知道每一张牌
pages-player-planner = 规划机器人
pages-player-planner-about = 根据见过的牌提前推算
pages-player-greedy = 贪心机器人
pages-player-greedy-about = 能消就消
pages-kings-heading = 被深埋的K
pages-kings-about = 在{ $share }的牌局中，至少有一张K埋在最上面三层。图表按那里K的张数，显示有解牌局的比例。
pages-kings-bar = K的张数：{ $number }
pages-openings-heading = 开局无牌可消
pages-openings-about = { $stock ->
  [yes] 在{ $share }的牌局中，开局没有牌可以消除，只能先翻牌。
 *[no] 在{ $share }的牌局中，开局没有牌可以消除，一上来就输了。
}
pages-openings-chart = 图表按开局时可消除的配对和K的数量，显示有解牌局的比例。
pages-openings-bar = 走法数：{ $number }
pages-method-heading = 研究方法
pages-method-deals = 每个牌局编号对应一次公平的洗牌，结果始终相同。在游戏中输入编号，就能玩到那一局。
pages-method-solver = 求解器找到胜法的牌局算作有解，证明不存在胜法的算作无解。没有未能判定的牌局。
pages-method-intervals = 区间采用威尔逊置信区间，表示所有可能的洗牌结果中的比例，与本样本中的比例可能相差多少。
pages-method-repeat = 本研究使用{ $software }完成，可用以下命令重现：
