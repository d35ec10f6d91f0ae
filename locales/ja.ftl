### 日本語. Model-translated from en.ftl, which has the notes on each message.
###
### stock: 山札 · waste: 捨て札 · reserve: 予備札 · row: 段 · pile: 列 · rank: 数字 · suit: マーク
### deal: ゲーム, 配置 · draw: めくる · redeal: めくり直し · pass: 周 · move: 手 · line: 手順 · position: 局面
### remove: 取る · free: 使える · partner: 相手 · win: クリア · lost: クリア不能 · stuck: 手詰まり
### help: アシスト · review: 振り返り · par: パー · streak: 連勝 · solver: ソルバー
### Sentences are in です・ます, with no spaces around figures. A card "under" another is 下敷き, as 下 alone could mean a lower row.

### Part: site

site-short-name = ピラミッド
site-description = 広告なし、登録不要、トラッキングなしのピラミッドソリティア。合計13になるカードをペアにして取りましょう。
site-solver = ソルバー
site-solver-title = { $name } ソルバー
site-solver-about = ピラミッドソリティアで行き詰まったら、カードを入力するだけ。最短手順や最高スコア、クリアできない理由がわかります。
site-needs-script = このページにはJavaScriptが必要です。
link-strategy = 攻略のコツ
link-winnable = クリアできる確率

### Part: table

## Names

site-name = ピラミッドソリティア
# For speech. Written sentences take the letters of rank-plural.
rank-name = { $rank ->
  [1] エース
  [11] ジャック
  [12] クイーン
  [13] キング
 *[other] { $rank }
}
rank-letter = { $rank ->
  [1] A
  [11] J
  [12] Q
 *[13] K
}
card-name = { $suit ->
  [c] クラブの{ $rank }
  [d] ダイヤの{ $rank }
  [h] ハートの{ $rank }
 *[s] スペードの{ $rank }
}
deal-name = ゲーム{ $id }
deal-custom = カスタム配置
rules-name = { $preset ->
  [standard] 標準
  [waste-only] 捨て札のみ
  [microsoft] Microsoft
  [pysol] PySol
  [strict] ストリクト
  [tuts-tomb] ツタンカーメン
  [giza] ギザ
 *[custom] カスタムルール
}

## The table

place-pyramid = { $row }段目の{ $column }枚目
place-reserve = 予備札の{ $pile }枚目
place-pile = { $depth ->
 *[0] { $pile }列目の一番上
  [1] { $pile }列目の上から2枚目
  [2] { $pile }列目の上から3枚目
}
place-waste = { $depth ->
 *[0] 捨て札の一番上
  [1] 捨て札の上から2枚目
  [2] 捨て札の上から3枚目
}
place-stock = 山札の一番上
table-card = { $free ->
  [yes] { $card }、{ $place }、使えます
 *[no] { $card }、{ $place }、覆われています
}
table-draw = めくる
table-redeal = めくり直す
table-waste = 捨て札
table-in-stock = 山札{ $count }枚
# The line may break only at the zero-width space.
table-redeals-left = { $count ->
  [unlimited] 何周でもOK
  [0] 最後の周
 *[other] めくり直し{"\u200B"}残り{ $count }回
}

## The game around the table

page-incomplete = ページの一部を読み込めませんでした。再読み込みしてください。
table-name = テーブル
controls-name = ゲームの操作
score = スコア
moves = 手数
time = タイム
light-name = クリア
light-verdict = { $verdict ->
  [winnable] 可能
  [unwinnable] 不能
 *[undecided] ?
}
deal-label = { $label ->
  [easy] 初級
  [medium] 中級
  [hard] 上級
 *[daily] デイリー
}
daily-date = { $thisYear ->
  [yes] { DATETIME($date, month: "short", day: "numeric") }
 *[no] { DATETIME($date, year: "numeric", month: "short", day: "numeric") }
}
kind-fact = { $winnable ->
  [yes] クリア可能な配置
 *[no] クリア保証なし
}
kind-offer = { $winnable ->
  [yes] ランダムにする
 *[no] クリア可能にする
}
guide-title = 合計13のペア
guide-covered = そのカードは覆われています
guide-one-covered = 片方のカードが覆われています
guide-wrong-sum = { $first } + { $second }は{ $total }。13になりません
guide-overlap = その1枚だけで覆うカードともペアにできます
guide-clear-all = { $overlap ->
  [yes] 全52枚を取ろう。重なったペアもOK
 *[no] 52枚すべて取ればクリア
}

## Buttons

new-deal = 新規
hint = ヒント
stop = 停止
undo = 戻す
redo = 進む
more = その他
restart = 最初から
solver = ソルバー
auto-play = 自動プレイ
review = 振り返り
calendar = カレンダー
statistics = 成績
settings = 設定
help = 遊び方
choose-game = ゲームを選ぶ
with-key = { $label }（{ $key }）

## Challenges, puzzles and par, at the table

exercise-kind = { $kind ->
  [challenge] チャレンジ
  [puzzle] パズル
 *[mistake] ミスの復習
}
puzzle-number = 第{ $id }問
puzzles = パズル
puzzle-task = クリア手順を探そう。ひっかけに注意
goal-to-collect = { $rank ->
  [1] Aを{ $count }枚取る
  [11] Jを{ $count }枚取る
  [12] Qを{ $count }枚取る
  [13] Kを{ $count }枚取る
 *[other] { $rank }を{ $count }枚取る
}
goal-to-points = { $count }点を獲得
goal-to-moves = { $count }手以内でクリア
goal-to-passes = 山札{ $count }周以内でクリア
goal-progress = { $done } / { $amount }
goal-target = { $by ->
  [par] パーに挑戦
  [helped] 友だちの{ $count }手（アシストあり）に挑戦
 *[friend] 友だちの{ $count }手に挑戦
}
goal-light = 達成
table-rest-of-waste = 残りの捨て札
table-rest-of-stock = 山札の続き →
place-laid-out = { $area ->
  [waste] 捨て札の上から{ $number }枚目
 *[stock] 山札の上から{ $number }枚目
}

### Part: common

## Buttons and notes of both pages

close = 閉じる
dismiss = 閉じる
ok = OK
language = 言語
language-automatic = ブラウザに合わせる
court-letters = 絵札の文字 { $letters }
link-copy = リンクをコピー
link-copied = { $copied ->
  [yes] リンクをコピーしました。
 *[no] 選択されているリンクをコピーしてください。
}
storage-damaged = 保存データの一部が破損しています。そのデータは別に保管してあり、「成績」の「エクスポート」で書き出せます。
storage-newer = 保存データの一部は、このゲームの新しいバージョンのものです。そのデータは別に保管してあり、「成績」の「エクスポート」で書き出せます。
storage-unsaved = ブラウザのストレージがブロックされているか、空きがありません。プレイはできますが、保存されません。
rank-plural = { $rank ->
  [1] A
  [11] J
  [12] Q
  [13] K
 *[other] { $rank }
}

## Rules

rules-game = ゲーム
rules-about = { $preset ->
 *[standard] 表向きの山札を3周まで
  [giza] 山札なし。表向きの全52枚を読み切る
  [tuts-tomb] 3枚ずつめくり、何周でもOK
  [waste-only] めくったカードだけ使える
  [microsoft] 標準ルールに段ボーナスを追加
  [pysol] 3周以内に全52枚を取る
  [strict] 1周で全52枚を取る
}
rules-switches = ルールを個別に変更
rules-summary = { $switches }
rules-redeals = { $count ->
  [unlimited] めくり直し無制限
  [0] めくり直しなし
 *[other] めくり直し{ $count }回
}
rules-no-stock = 山札なし
rules-draw-three = 3枚めくり
rules-stock-top = { $up ->
  [yes] 山札は表向き
 *[no] 山札は裏向き
}
rules-piles = 予備札3枚×8列
rules-reserve = 予備札{ $count }枚
rules-overlap = 重なりペアあり
rules-goal = { $goal ->
  [all] 全52枚を取ればクリア
 *[pyramid] ピラミッドを崩せばクリア
}
rules-scoring = { $scoring ->
  [microsoft] 段ボーナスあり
 *[classic] 通常スコア
}
switch-name = { $name ->
  [reserve] 予備札
  [draw] めくる枚数
  [redeals] めくり直し
  [stock_top] 山札の一番上
  [overlap] 重なった2枚のペア
  [goal] クリア条件
 *[scoring] スコア方式
}
switch-reserve = { $value ->
  [0] なし
  [piles] 3枚×8列
 *[other] { $value }枚
}
switch-draw = { $value ->
  [3] 3枚
 *[1] 1枚
}
switch-redeals = { $value ->
  [0] なし
  [unlimited] 無制限
 *[other] { $value }回
}
switch-stock_top = { $value ->
  [yes] 表向き
 *[no] 裏向き
}
switch-overlap = { $value ->
  [yes] あり
 *[no] なし
}
switch-goal = { $value ->
  [all] 全52枚
 *[pyramid] ピラミッド
}
switch-scoring = { $value ->
  [microsoft] 段ボーナス
 *[classic] 通常
}

## What is wrong with a deal or a link

fault-unexpected = ページで問題が発生しました。再読み込みすると直ることがあります。
fault-engine-off = ソルバーを読み込めなかったため、アシストは使えません。
fault-not-a-card = 「{ $text }」はカードとして読み取れません。
fault-illegal-move = 「{ $move }」は、この局面ではできない手です。
fault-position-parts = 局面には、28か所のピラミッド、山札、捨て札が必要です。
fault-redeals-left = めくり直しの残り回数は、0〜9か無制限にしてください。
fault-too-many-redeals = めくり直しの残り回数が多すぎます。このルールでは{ $allowed }回までです。
fault-reserve-shape = { $piles ->
  [0] このルールに予備札はありません。
 *[other] このルールの予備札は{ $piles }列で、1列につき{ $depth }枚までです。
}
fault-stock-too-long = 山札と捨て札は、合わせて{ $most }枚までです。
fault-deck-size = カードは1組52枚ですが、{ $count }枚あります。
fault-unseen-outside-stock = 未確認にできるのは山札のカードだけです。
fault-card-twice = { $card }が2枚あります。
fault-rank-count = { $ranks }は4枚のはずですが、{ $count }枚あります。
fault-gone-from-under = { $card }の下敷きになっているはずのカードがありません。
fault-partners = { $low }と{ $high }は同じ枚数でなければなりません。
fault-unseen-partners = 未確認のカードを含めても、相手のないカードが残ります。枚数を数え直してください。
fault-removed-unclear = 場から{ $gone }枚なくなっていますが、「取ったカード」からはどれなのか特定できません。Kはすべて、ペアは2枚とも入力してください。
fault-no-such-deal = ゲーム「{ $id }」はありません。番号は{ $first }〜{ $last }です。
fault-not-a-deal-number = 「{ $id }」はゲーム番号（{ $first }〜{ $last }）ではありません。
fault-not-a-choice = { $name }に「{ $value }」は指定できません（選択肢：{ $choices }）。
fault-no-such-rules = 「{ $text }」というルールはありません（選択肢：{ $choices }）。
fault-no-such-objective = 「{ $text }」という目標はありません。
fault-target = 目標点は{ $least }〜{ $most }の整数にするか、空欄にしてください。
fault-so-far = これまでの累計は{ $least }〜{ $most }の整数にするか、空欄にしてください。
fault-collect = 集めるカードは、Q:3のように数字と枚数（1〜999）で指定してください。
fault-challenge-met = 目標{ $goal }に対して累計{ $soFar }なので、チャレンジはすでに達成されています。
fault-not-removed = 「{ $text }」は、取ったカードではありません。
fault-not-played = 「{ $text }」は、プレイした手（draw、27+28など）として読み取れません。
fault-link = このリンクは開けません。
fault-link-twice = { $name }が2回指定されています。
fault-link-position = positionが途中で切れているか、間違っています。
fault-link-two-deals = deal、deck、positionは、どれか1つしか指定できません。
fault-link-other-deck = deckがゲーム{ $id }の配置と異なります。どちらか一方だけを指定してください。
fault-link-two-objectives = targetとcollectは、どちらか一方しか指定できません。
fault-link-unseen = 未確認のカードがあるため、ソルバーでしか開けません。

### Part: engine

## The engine's reasons

engine-card-by-place = { $rank-plural }（{ $row }段目の{ $column }枚目）
engine-pair = { $low }+{ $high }
engine-pair-by-place = { $low }と{ $high }のペア

## Why a game is lost

engine-never-removed = { $suits ->
  [yes] { $card }（{ $row }段目の{ $column }枚目）は、どうやっても取れません。
 *[no] { $rank-plural }（{ $row }段目の{ $column }枚目）は、どうやっても取れません。
}
engine-partners-on-top = { $piles ->
  [reserve] 予備札には
  [reserve-and-stock] 予備札にも山札にも捨て札にも
 *[stock] 山札にも捨て札にも
}{ $partner-plural }がなく、ピラミッドにある{ $top }はこのカードを覆っています。
engine-partners-under = { $piles ->
  [reserve] 予備札には
  [reserve-and-stock] 予備札にも山札にも捨て札にも
 *[stock] 山札にも捨て札にも
}{ $partner-plural }がなく、ピラミッドにある{ $under }はこのカードの下敷きです。
engine-partners-on-top-and-under = { $piles ->
  [reserve] 予備札には
  [reserve-and-stock] 予備札にも山札にも捨て札にも
 *[stock] 山札にも捨て札にも
}{ $partner-plural }がありません。ピラミッドにある{ $top }はこのカードを覆っていて、{ $under }はこのカードの下敷きです。
engine-overlap-no-help = どれもこのカードに直接は重なっていないため、重なりペアも使えません。
engine-debt = ピラミッドには{ $low-plural }が{ $inside }枚ありますが、{ $piles ->
  [reserve] 予備札
  [reserve-and-stock] 予備札・山札・捨て札
 *[stock] 山札と捨て札
}には{ $high-plural }が{ $outside ->
  [0] 1枚もありません
 *[other] { $outside }枚しかありません
}。そのため、{ $low-plural }と{ $high-plural }のペアをピラミッド内で{ $count }組作る必要があります。
engine-none-can-meet = しかし{ $lows }はいずれも、{ $highs }を覆っているか、その下敷きになっているため、1組も作れません。
engine-only-these-meet = 組める可能性があるのは{ $pairs }だけです。
engine-too-few = 同じカードは1回しか使えないので、これでは足りません。
engine-circles = どう組み合わせても、互いに邪魔し合うペアができます。
engine-some-circles = どう組み合わせても、互いに邪魔し合うペアができます。たとえば、
engine-circle = { $order ->
  [first] { $pairs }（{ $links }）、
  [middle] または{ $pairs }（{ $links }）、
  [last] または{ $pairs }（{ $links }）です。
 *[only] { $pairs }（{ $links }）です。
}
engine-circle-by-place = { $links }になっています。
engine-lies-under = { $card }は{ $cover }の下敷き
engine-stock-needs-partners = 山札が裏向きなので、山札のカードはどれもピラミッドに相手が必要です。
engine-stranded = 山札と捨て札には{ $high-plural }が{ $outside }枚ありますが、ピラミッドには{ $low-plural }が{ $inside ->
  [0] 1枚もありません
 *[other] { $inside }枚しかありません
}。
engine-stuck = 今も、この先めくったりめくり直したりしても、取れるカードはありません。
engine-stuck-without-stock = 取れるカードがありません。
engine-needs-redeals = めくり直しがあと{ $count }回多ければ、クリアできます。
engine-needs-unlimited-redeals = めくり直しが無制限なら、クリアできます。
engine-by-search-with-these-redeals = 今のめくり直し回数でクリアできないことは、全手順を調べて初めてわかります。
engine-by-search = 簡単な理由は見つかりませんでした。全手順を調べて初めて、どう進めてもクリアできないとわかります。

## Why a move is good

engine-king = Kは1枚で取れます。
engine-king-never-loses = Kは1枚で取れ、取ったせいでクリアできなくなることはありません。
engine-wins = この手でクリアです。
engine-last-partner = { $twin ->
  [yes] これは、{ $rank-plural }（{ $row }段目の{ $column }枚目）と組める最後の{ $partner-plural }です。
 *[no] これは、{ $row }段目の{ $rank-plural }と組める最後の{ $partner-plural }です。
}
engine-pays-a-debt = { $piles ->
  [reserve] 予備札
  [reserve-and-stock] 予備札・山札・捨て札
 *[stock] 山札と捨て札
}だけでは{ $low-plural }と{ $high-plural }が足りないため、このペアをピラミッド内で{ $count }組作る必要があります。
engine-nothing-to-remove = まだ取れるカードがありません。
engine-leave-alone = { $first-plural }と{ $second-plural }は取らずに残しましょう。

## Why a move loses

engine-takes-last-partner = { $subject ->
  [pair] そのペアを取ると
 *[move] この手では
}、{ $twin ->
  [yes] { $rank-plural }（{ $row }段目の{ $column }枚目）
 *[no] { $row }段目の{ $rank-plural }
}と組める最後の{ $partner-plural }を使ってしまいます。
engine-blocks-pairs = { $subject ->
  [pair] そのペアを取ると
 *[move] この手のあとでは
}、ピラミッド内で作る必要のあるペアを、すべては作れなくなります。
engine-strands = { $subject ->
  [pair] そのペアを取ると
 *[move] この手では
}、山札の相手として必要なピラミッドのカードを使ってしまいます。

## When the deal is not the one asked for

engine-any-deal = このルールではクリア可能な配置がごくまれで、見つからなかったため、ランダムに配りました。
engine-other-level = このルールでは{ $wanted ->
  [easy] 初級
  [medium] 中級
 *[hard] 上級
}の配置が見つからなかったため、{ $level ->
  [easy] 初級
  [medium] 中級
 *[hard] 上級
}を配りました。クリアは可能です。

## Why a move loses

engine-would-lose = { $action ->
  [draw] ここでめくると、クリアできなくなります。
  [redeal] ここでめくり直すと、クリアできなくなります。
 *[remove] ここで{ $cards }を取ると、クリアできなくなります。
}
engine-runs-out = この手のあとでは、カードを取り切る前に山札が尽きます。
engine-never-turns-up = この手のあとでは、3枚ずつめくっても必要なカードが出てきません。
engine-falls-short = { $goal ->
  [collect] この手のあとでは、目当てのカードを必要な枚数だけ取れません。
  [points] この手のあとでは、点数が目標に届きません。
  [moves] この手のあとでは、どうクリアしても手数を超えてしまいます。
 *[passes] この手のあとでは、カードを取り切る前に周回数を使い切ります。
}
engine-shifts = この手で山札の並びがずれ、めくっても{ $card }が出なくなります。
engine-other-partner = { $moves ->
  [0] 代わりに、{ $card }は{ $partner }と組ませましょう。
 *[other] 代わりに、ほかの手を{ $moves }手進めてから、{ $card }を{ $partner }と組ませましょう。
}
engine-buries = { $moves ->
  [0] この手では、先に使うべき{ $card }が埋もれます。まず{ $partner }と組ませましょう。
 *[other] この手では、先に使うべき{ $card }が埋もれます。ほかの手を{ $moves }手進めてから、{ $partner }と組ませましょう。
}
engine-remove-first = { $moves ->
  [0] 先に{ $cards }を取りましょう。
 *[other] 代わりに、ほかの手を{ $moves }手進めてから{ $cards }を取りましょう。
}
engine-too-soon = この手はまだ早すぎます。先にほかの手を{ $moves }手進めましょう。
engine-saves = そうすれば、{ $card }を{ $partner }の相手に残せます。

## Challenges

engine-meets-goal = この手で目標達成です。
engine-out-of-reach = { $goal ->
  [collect] どう進めても、目当てのカードを必要な枚数だけ取れません。
  [points] どう進めても、点数が目標に届きません。
  [moves] 決められた手数ではクリアできません。
 *[passes] 決められた周回数ではクリアできません。
}

## Whether the losing move could have been foreseen

engine-foreseen-in-pyramid = これは予測できました。見えているカードだけで、クリアできなくなる手だとわかったはずです。
engine-foreseen-all-seen = これは予測できました。カードの位置はすべてわかっていました。
engine-bad-luck = これは不運でした。それまでに見たカードからは、明らかに良い手はほかにありませんでした。
engine-better-odds = { $action ->
  [draw] これは予測できました。めくるほうが有望でした。
  [redeal] これは予測できました。めくり直すほうが有望でした。
 *[remove] これは予測できました。{ $cards }を取るほうが有望でした。
}
engine-odds = 未確認のカードの並びを{ $orders }通り試すと、道が残るのはその手なら{ $better }通り、あなたの手では{ $made }通りです。

### Part: game

## Notes at the table

daily-name = { $thisYear ->
  [yes] { DATETIME($date, month: "short", day: "numeric") }のデイリー
 *[no] { DATETIME($date, year: "numeric", month: "short", day: "numeric") }のデイリー
}
game-put-aside = 途中のゲームを保存しました。
game-dropped = 空きを作るため、一番古いゲーム（{ $game }）を削除しました。
game-go-back = 戻る
game-gone = そのゲームはもう保存されていません。
game-on-table = そのゲームはプレイ中です。
deal-late = クリア可能な配置が時間内に見つからなかったため、ランダムに配りました。
deal-help-off = アシストが使えないため、ランダムに配りました。クリアできない場合もあります。
daily-failed = デイリーゲームが見つかりません。
stuck-title = もうペアを作れません

## For screen readers

spoken-game = { $game }、{ $rules }。
spoken-free = { $count ->
  [0] 使えるカードはありません。
 *[other] 使えるカード：{ $cards }。
}
spoken-freed = { $cards }が使えるようになりました。
spoken-removed = { $cards }を取って{ $points }点。スコアは{ $score }点。
spoken-drawn = { $count ->
  [1] { $cards }をめくりました。山札は残り{ $left }枚。
 *[other] めくりました。一番上は{ $cards }。山札は残り{ $left }枚。
}
spoken-redealt = { $count ->
  [unlimited] 捨て札を山札に戻しました。めくり直しは無制限です。
  [0] 捨て札を山札に戻しました。これが最後の周です。
 *[other] 捨て札を山札に戻しました。めくり直しは残り{ $count }回。
}
spoken-undone = { $move ->
  [draw] めくる前に戻しました。スコアは{ $score }点。
  [redeal] めくり直す前に戻しました。スコアは{ $score }点。
 *[other] { $cards }を戻しました。スコアは{ $score }点。
}
spoken-won = { $count }手でクリア！
spoken-stuck = もうペアを作れません。

## The coach

coach-off = ソルバーを読み込めなかったため、アシストは使えません。プレイは続けられます。
coach-thinking = 考え中…
coach-hint = { $move ->
  [draw] 山札をめくりましょう。
  [redeal] めくり直しましょう。
 *[other] { $cards }を取りましょう。
}
coach-keeps-winnable = この手ならクリア可能なままです。
coach-fair-guess = これまでに見たカードからは、これが最善のようです。
coach-undecided = クリアできるかコーチにも判断がつかないため、これは推測です。
coach-no-move = 有効な手がありません。
coach-lost = このゲームはクリア不能です。
coach-never-winnable = { $wholeDeal ->
  [yes] この配置は最初からクリア不能でした。
 *[no] この局面は最初からクリア不能でした。
}
coach-play-out = もう一度「自動プレイ」を押すと、行けるところまで進めます。
coach-played-out = これ以上は得点できません。
coach-go-back = クリア可能だった局面に戻る
coach-back = { $number }手目の前に戻りました。ここからならクリアできます。
coach-would-lose = その手ではクリアできなくなります。
coach-play-anyway = このまま進める
coach-slip = 今の手でクリア不能になりました。
coach-earlier-slip = { $number }手目でクリア不能になりました。
coach-why = なぜ？
coach-why-title = クリアできなくなる理由
coach-reason = 理由

## A win

win-title = クリア！
next-deal = 次のゲーム
praise-again = このゲームはクリア済みです
praise-helped = アシストありでクリア
praise-replay = 再プレイです。記録に残るのは最初のクリアです
praise-daily-streak = デイリー{ $count }日連続クリア
praise-first = このルールで初クリア
praise-time = ベストタイム更新
praise-moves = 最少手数を更新
praise-streak = { $count }連勝
praise-wins = 通算{ $count }勝

## The review

review-findings = コーチの分析
review-is-help = 振り返りはアシスト扱いです
review-is-help-why = クリア手順がわかるため、このあと同じ配置をクリアしても、ベスト記録や連勝には数えられません。
review-decline = やめておく
review-accept = 振り返る
review-waiting = 手順を確認中…
review-failed = 今は振り返りができません
review-won = { $count }手でクリアしました
review-shortest = これが最短の手順です。
review-none-shorter = より短い手順は見つかりませんでしたが、最短とは証明できていません。
review-shorter = 最短は{ $count }手で、あと{ $fewer }手縮められます。
review-shorter-unproved = 見つかった最良の手順は{ $count }手で、{ $fewer }手短くなります（最短かは未証明）。
review-losing-move = { $number }手目が敗因でした
review-chosen = { $move ->
  [draw] あなたは山札をめくりました。
  [redeal] あなたはめくり直しました。
  [king] あなたは{ $cards }を取りました。
 *[pair] あなたは{ $cards }のペアを取りました。
}
review-instead = { $move ->
  [draw] 山札をめくるのが正解でした。
  [redeal] めくり直すのが正解でした。
  [king] { $cards }を取るのが正解でした。
 *[pair] { $cards }のペアを取るのが正解でした。
}
review-never = 最初からクリア不能な配置でした
review-blameless = あなたの手のせいではありません。
review-winnable = まだクリアできます
review-not-lost = ここまで致命的なミスはありません。
review-lost = このゲームはクリア不能です
review-lost-by = 遅くとも{ $count }手進めた時点でクリア不能でした。どの手が原因かは、コーチにも特定できません。
review-undecided = 判定できません
review-cannot-tell = まだクリアできるかどうか、コーチにも判断がつきません。
review-table = この手の直前の局面
review-move = { $move ->
  [draw] めくる
  [redeal] めくり直す
  [king] { $cards }を取る
 *[pair] { $cards }を取る
}
review-step = { $verdict ->
  [winnable] { $number }/{ $total }手目：{ $move }（クリア可能）
  [loses] { $number }/{ $total }手目：{ $move }（敗因）
  [unwinnable] { $number }/{ $total }手目：{ $move }（クリア不能）
 *[undecided] { $number }/{ $total }手目：{ $move }（不明）
}
review-end = { $verdict ->
  [won] 最終局面：クリア
  [winnable] 最終局面：クリア可能
  [unwinnable] 最終局面：クリア不能
 *[undecided] 最終局面：不明
}
review-no-moves = まだ1手も進めていません
review-timeline = 手順のタイムライン
review-previous = 前の手
review-next = 次の手
review-show-own = 自分の手順
review-show-win = 正解を見る
review-show-shorter = より短い手順
review-play-on = ここから再開

## A new game

new-game-title = 新しいゲーム
unfinished-title = 途中のゲームに戻る
unfinished-all = { $count }件すべて表示
unfinished-facts = { $stuck ->
  [yes] { $rules } · { $count }手 · 手詰まり
 *[no] { $rules } · { $count }手
}
daily-deal = デイリー
kinds-title = 選んですぐ配る
kind-name = { $kind ->
 *[winnable] クリア可能
  [any] ランダム
  [easy] 初級
  [medium] 中級
  [hard] 上級
}
kind-about = { $kind ->
 *[winnable] おまかせ
  [any] 運しだい
  [easy] 気軽に
  [medium] 慎重に
  [hard] 先を読んで
}
kinds-about = 「ランダム」以外は必ずクリアできます。「新規」では、選択中の種類を配ります。
kinds-number-decides = 下の番号で配置が決まります。種類で選ぶには、番号を消してください。
number-label = ゲーム番号
number-any = 指定なし
number-others = pysol:123、muzsor:123など、ほかのゲームの番号も使えます（ルールもそのゲームのものになります）。
share-title = プレイ中の配置を共有
share-solver = このゲームをソルバーで開く
next-rules = 次のゲーム：{ $rules }
deal-now = 配る

## The calendar

calendar-title = デイリーゲーム
calendar-earlier = 前の月
calendar-later = 次の月
calendar-day = { $mark ->
  [won] { $date }、クリア
  [helped] { $date }、アシストありでクリア
  [begun] { $date }、途中
 *[none] { $date }
}
calendar-marks = 印の意味
calendar-mark = { $mark ->
  [won] クリア
  [helped] アシストあり
 *[begun] 途中
}
calendar-hint = 過去の日を選ぶと、その日のゲームとチャレンジを遊べます。
calendar-play = 今日のゲームをプレイ
calendar-go-on = 今日のゲームを再開
calendar-again = 今日のゲームをもう一度
figure-daily-streak = 連続日数
figure-longest = 最長
figure-days = クリア日数

## Statistics

statistics-figures = ルール別の成績
figure-wins = クリア数
figure-rate = 勝率
figure-streak = 連勝
figure-longest-streak = 最多連勝
figure-played = プレイ数
figure-helped = アシストあり
figure-unwinnable = クリア不能
figure-time = ベストタイム
figure-moves = 最少手数
figure-score = 最高スコア
statistics-replays = 別集計：クリア済みの配置の再プレイ{ $count }回。
statistics-about = ゲームは、クリアするか途中でやめた時点で集計されます。アシストありのクリアと、最初からクリア不能な配置は、勝率にも連勝にも影響しません。ベスト記録になるのは、アシストなしのゲームだけです。
statistics-partial = 古い結果を読み込めなかったため、成績やエクスポートから一部が抜けている場合があります。
export = エクスポート
import = インポート
import-done = 設定と{ $count }件の結果をインポートしました。
import-added = 途中のゲーム{ $count }件を、ゲーム名から開く一覧に追加しました。
import-finished = こちらで途中だったゲーム{ $count }件は、移行元でクリア済みか、最初からやり直されていました。
import-partly = ブラウザのストレージがブロックされているか、空きがないため、途中のゲームと設定の一部を保存できませんでした。ファイルを残しておき、空きができたらもう一度インポートしてください。
import-no-room = ブラウザのストレージがブロックされているか、空きがないため、結果を保存できませんでした。
import-damaged = データが破損しているか、このゲームからエクスポートしたものではありません。
import-foreign = このゲームからエクスポートしたデータではありません。
import-newer = このゲームの新しいバージョンからエクスポートされたデータです。
import-damaged-part = { $part ->
  [game] データの{ $number }件目のゲームが破損しています。
  [result] データの{ $number }件目の結果が破損しています。
  [help] データのアシスト履歴が破損しています。
 *[settings] データの設定部分が破損しています。
}
import-nothing-changed = 何も変更していません。

## Carrying progress to another browser, or to the Home Screen

safari-warning = Safariでは、1週間開かないと連続記録が消えます。ホーム画面に追加すれば安心です。
safari-how = 記録を守る
carry-title = データの引き継ぎ
carry-why = ゲームと成績は、このブラウザに保存されています。別のブラウザや、インストールしたアプリに引き継げます。
carry-why-safari = Safariは、サイトを開かないまま7日間使うと、そのサイトのデータを削除します。ホーム画面のアプリなら消えませんが、最初はデータが空の状態です。
carry-step-copy = ここで「データをコピー」を押します。
carry-step-open = 引き継ぎ先のブラウザかアプリで、このゲームを開きます。
carry-step-install = Safariのメニューで「共有」、「ホーム画面に追加」の順に選び、追加されたアプリを開きます。
carry-step-paste = 引き継ぎ先で「成績」、「データの引き継ぎ」の順に開き、「データを貼り付け」を押します。
carry-files = 別の端末への移行やバックアップには、「成績」の「エクスポート」と「インポート」を使ってください。
carry-copy = データをコピー
carry-paste = データを貼り付け
carry-copied = データをコピーしました。引き継ぎ先で貼り付けてください。
carry-refused = ブラウザがクリップボードの使用を許可しませんでした。「成績」の「エクスポート」と「インポート」を使ってください。

## Settings

setting-colour = テーブルの色
setting-colour-name = { $colour ->
 *[emerald] グリーン
  [nile] ナイル
  [night] ナイト
  [ruby] ルビー
  [sand] サンド
}
setting-zoom = ズーム
setting-four_colours = 4色デッキ
setting-left_handed = 左利き用レイアウト
setting-sounds = 効果音
setting-timer = タイムを表示
setting-guide = 合計13のペアを表示
setting-shortcuts = 1キーのショートカット
fullscreen = 全画面表示
setting-coach = コーチ
setting-light = 「クリア可能」ランプ
setting-warning = クリア不能になる手を警告
setting-no_peeking = 山札をのぞかないヒント
setting-coach-about = のぞかないヒントは、それまでに見たカードだけで考えるため、外れることもあります。ランプか警告をオンにしてのクリアは、アシストありになります。
setting-coach-waits = プレイ中のゲームはランプと警告なしで始めたため、次のゲームから有効になります。
setting-coach-now = このゲームから使う

## How to play

help-contents = ルール・コツ・キー操作
help-goal = { $goal ->
  [all] 合計13になる2枚をペアにして取り、52枚すべてなくせばクリアです。
 *[pyramid] 合計13になる2枚をペアにして取り、ピラミッドをすべて崩せばクリアです。
}
help-values = Aは1、Jは11、Qは12です。Kは13なので、タップすれば1枚で取れます。
help-taps = カードとその相手を順にタップするか、一方をもう一方へドラッグします。
help-this-game = このゲーム：{ $rules }
help-free = ペアに使えるのは白いカードだけです。ピラミッドのカードは、ほかのカードが重なっていなければ使えます。
help-free-piles = 8列の予備札は、各列の一番上が使えます。
help-free-reserve = ピラミッドの下に並ぶ予備札は、どれでも使えます。
help-free-stock = { $up ->
  [yes] 捨て札の一番上と、山札の一番上が使えます。
 *[no] 捨て札の一番上が使えます。山札は裏向きです。
}
help-no-stock = 山札はありません。カードはすべて表向きなので、最初からクリアまでの手順を読めます。
help-draw = { $count ->
  [3] 「めくる」で、山札から3枚を捨て札に移します。3枚とも見えますが、使えるのは一番上だけです。
 *[1] 「めくる」で、山札の一番上を捨て札に移します。
}
help-redeals = { $count ->
  [unlimited] 山札がなくなったら、「めくり直す」で捨て札を同じ順番のまま山札に戻せます。回数に制限はありません。
  [0] めくり直しはできません。山札は1周だけです。
 *[other] 山札がなくなったら、「めくり直す」で捨て札を同じ順番のまま山札に戻せます（{ $count }回まで）。
}
help-overlap = ピラミッドの使えるカードは、その下敷きのカードともペアにできます。ただし、ほかのカードが重なっていない場合に限ります。
help-leftovers = { $goal ->
  [all] ピラミッドを崩すだけでなく、すべてのカードを取る必要があります。
 *[pyramid] ピラミッド以外のカードは残ってもかまいません。
}
help-points = ペアは{ $pair }点、Kは{ $king }点です。
help-row-points = 段を取り切るごとに、下の段から順に{ $points }点が加算されます。
help-other-games = 画面上部のゲーム名を押すと、「ギザ」や「ツタンカーメン」などのルール、初級・中級・上級、デイリーゲーム、番号指定のゲームを選べます。
help-coach = コーチ
help-hint = 「ヒント」は、クリアにつながる手を示します。すでにクリア不能なら理由を説明し、まだクリアできた局面まで戻すこともできます。
help-review = 「振り返り」は、敗因となった手と正解の手を示します。クリアしたゲームでは、最短手順と比べられます。
help-solver = 「ソルバー」は、プレイ中のゲームや入力した配置のクリア手順を、1手ずつ示します。
help-settings = 「設定」には、「クリア可能」ランプ、クリア不能になる手の警告、山札をのぞかないヒントがあります。
help-strategy = 攻略のコツ
help-tip-kings = Kはすぐに取り、ピラミッド内の2枚でできるペアを優先しましょう。
help-tip-partners = ペアを取る前に、上の段を確認しましょう。カードは自分を覆っている相手とは組めないので、ほかの相手を残しておきます。
help-tip-outside = ピラミッド以外の2枚をペアにするのは、どちらもピラミッドに必要ないときだけにしましょう。
help-tip-winnable = 「新規」では、クリア可能な配置を配ります。「ランダム」を選ぶと、標準ルールでは約3回に1回、どんなにうまく進めてもクリアできません。
help-more = もっと詳しく
help-page = { $page ->
 *[how-to-play] 図でわかるルール
  [strategy] 実戦例で試せる攻略のコツ
  [winnable] クリアできる配置はどれくらい？
}
help-keys = キー操作
key-among = 使えるカード間を移動
key-between = ピラミッド・予備札・山札を移動
key-pick = カードを選ぶ
key-put-down = 選択を解除
key-draw = めくる／めくり直す
key-undo = 戻す（Ctrl+Zも可）
key-redo = 進む（Ctrl+Yも可）
key-zoom = 拡大・縮小・画面に合わせる

## Sections

sections-name = ゲームのメニュー
section-play = プレイ
section-daily = デイリー
rules-fold = ルール：{ $rules }
setting-score = スコアを表示

## Par and sharing

par = パー
stars = 星3つ中{ $count }つ
win-at-par = パー達成！これが最短の手順です。
win-over-par = パー（最短手数）まで、あと{ $count }手。
win-friend-ahead = 友だちの{ $count }手に勝ちました！
win-friend-level = 友だちの{ $count }手に並びました。
win-friend-behind = 友だちの{ $count }手には届きませんでした。
try-for-par = パーに挑戦
share = 共有
share-copied = { $copied ->
  [yes] コピーしました。貼り付けて友だちに送りましょう。
 *[no] このテキストをコピーして共有してください。
}
share-head = { $site } · { $game }
share-head-rules = { $site } · { $game } · { $rules }
share-rated = { $stars } { $count }手（パー{ $par }）
share-won = { $count }手でクリア
share-met = { $goal }：{ $count }手で達成
share-solved = { $clean ->
  [yes] 一発で正解
 *[no] 正解
}
share-time = タイム：{ $time }
share-helped = アシストあり

## Challenges

challenge-name = { $level ->
  [easy] { $day }の初級チャレンジ
  [medium] { $day }の中級チャレンジ
 *[hard] { $day }の上級チャレンジ
}
challenges-title = この日のチャレンジ
win-challenge = チャレンジ達成！
next-challenge = 次のチャレンジ
praise-challenge = { $level ->
  [easy] この日の初級をアシストなしで達成
  [medium] この日の中級をアシストなしで達成
 *[hard] この日の上級をアシストなしで達成
}
goal-missed = { $why ->
  [moves] 手数を使い切りました
 *[cleared] ピラミッドは崩せましたが、目標には届きませんでした
}
goal-kept = この手なら目標を達成可能なままです。
goal-lost = もう目標は達成できません。
goal-go-back = 達成可能だった局面に戻る
goal-back = { $number }手目の前に戻りました。ここからなら目標を達成できます。
goal-would-lose = その手では目標を達成できなくなります。
goal-slip = 今の手で目標を達成できなくなりました。
goal-earlier-slip = { $number }手目で目標を達成できなくなりました。
goal-undecided = 目標を達成できるかコーチにも判断がつかないため、これは推測です。
goal-met-in = { $count }手で目標達成！
goal-review-met = { $count }手で目標を達成しました
goal-review-losing-move = { $number }手目で達成不能になりました
goal-review-possible = まだ目標を達成できます
goal-review-lost = もう目標は達成できません
spoken-goal = 目標：{ $goal }。
spoken-progress = { $amount }のうち{ $done }。
fault-no-such-challenge = 「{ $text }」というチャレンジはありません。2027-01-31-easyのように指定してください。

## The calendar's challenges and badges

calendar-day-challenges = { $day }、チャレンジ3つ中{ $count }つ達成
calendar-other-day = { $step ->
  [go-on] { $day }のゲームを再開
  [again] { $day }のゲームをもう一度
 *[play] { $day }のゲームをプレイ
}
badge-name = { $badge ->
  [bronze] 銅バッジ
  [silver] 銀バッジ
  [gold] 金バッジ
 *[none] この月のバッジは未獲得
}
badge-next = { $badge ->
  [bronze] アシストなしで{ $wins }勝（{ $least }勝で銅）
  [silver] アシストなしで{ $wins }勝（{ $least }勝で銀）
 *[gold] アシストなしで{ $wins }勝（{ $least }勝で金）
}
badge-wins = アシストなしで{ $count }勝

## Puzzles

puzzle-name = パズル第{ $id }問
mistake-name = ミスの復習
puzzles-about = カードがすべて表向きの、短い終盤問題です。運の要素はなく、どれも必ずクリアできます。
puzzles-start = パズルを始める
puzzles-choose-level = 難易度
puzzles-choose-theme = テーマ
puzzles-suited = { $level ->
  [easy] おすすめ（初級）
  [medium] おすすめ（中級）
 *[hard] おすすめ（上級）
}
puzzles-any-theme = おまかせ
theme-name = { $theme ->
  [last-partner] 最後の相手
  [inside-pairs] ピラミッド内のペア
  [wait] 捨て札を待つ
  [which-card] 正しい相手選び
  [now-or-never] 今しかない
 *[timing] タイミング
}
puzzle-loses = { $move ->
  [draw] ここでめくるとクリアできません。
  [redeal] ここでめくり直すとクリアできません。
 *[other] { $cards }を取るとクリアできません。
}
puzzle-again = もう一度
spoken-puzzle = クリア手順を探しましょう。山札と捨て札はすべて表向きです。
win-puzzle = 正解！
win-theme = テーマ：{ $theme }
next-puzzle = 次のパズル
praise-first-try = 一発で正解
praise-another-try = 再挑戦で正解
praise-put-right = このミスを克服しました
praise-comes-back = 自力で一発正解するまで、また出題されます
figure-puzzles = 解いたパズル
figure-first-try = 一発正解
figure-put-right = 克服したミス
figure-challenges = チャレンジ達成
mistakes-title = ミスの復習
mistakes-none = ゲームに負けると、間違えた局面がパズルとしてここに追加されます。
mistakes-about = あなたのゲームで敗因となった局面です。自力で一発正解するまで残ります。挑戦すると、元の配置はアシストありの扱いになります。
mistake-offer = { $failed ->
  [yes] もう一度挑戦
 *[no] 正解を探す
}
mistake-facts = { $day } · { $rules } · { $level }
fault-no-such-puzzle = パズル「{ $text }」はありません。番号は1〜{ $last }です。

## The coach's lines

coach-show-me = 手順を見る
line-title = うまくいく手順

## The history in Statistics

history-title = クリア状況とパーとの差
history-chart = 最近のゲームのグラフです。一覧は下にあります
history-wins = 直近{ $count }ゲーム中{ $wins }勝。
history-average = アシストなしのクリアは、パーとの差が平均{ $over }手。
history-outcome = { $outcome ->
  [won] クリア
  [helped] アシストあり
 *[lost] 未クリア
}
history-recent = 最近のゲーム
history-replay = 選ぶと、同じ配置をもう一度プレイできます。
history-moves = { $count }手
history-moves-par = { $count }手（パー{ $par }）
statistics-practice = チャレンジとパズル
import-exercises = 含まれていたパズルとチャレンジ：{ $count }件。

## How to play

help-goals = パー・チャレンジ・パズル
help-par = パーは、その配置をクリアできる最少の手数です。めくる手とめくり直しも数えます。パーでクリアすると星3つ、それに近ければ星2つです。
help-challenges = 毎日、デイリーゲームのほかに3つのチャレンジがあり、どれも必ず達成できます。チャレンジとデイリーゲームをクリアして、その月のバッジを獲得しましょう。
help-puzzles = パズルでは、山札と捨て札が画面下に表向きで並びます。クリアできなくなる手は、理由とともに取り消されます。パズルとチャレンジは、勝率にも連続記録にも影響しません。

### Part: solver

## The solver page

solver-title = { $name } ソルバー
solver-heading = ピラミッドソルバー
solver-home = { $name }で遊ぶ
solver-paste = 貼付
solver-recent = 履歴
solver-clear = 消去
solver-cards = カード
solver-share = 共有
solver-help = ヘルプ
solver-storage = { $trouble ->
  [damaged] 保存データの一部が破損しているため、別に保管しました。
  [newer] 保存データの一部はこのページの新しいバージョンのものであるため、別に保管しました。
 *[unsaved] ブラウザのストレージがブロックされているか、空きがないため、再読み込みすると入力途中の配置は失われます。
}
solver-link-ignored = このリンクの{ $names }は反映されませんでした。
solver-own-kept = 入力していたカードは「履歴」に残っています。
solver-back-to-own = 元のカードに戻る

## Objectives

solver-unit = { $rank ->
 *[0] 点
  [1] 「A」
  [2] 「2」
  [3] 「3」
  [4] 「4」
  [5] 「5」
  [6] 「6」
  [7] 「7」
  [8] 「8」
  [9] 「9」
  [10] 「10」
  [11] 「J」
  [12] 「Q」
  [13] 「K」
}
solver-amount = { $rank ->
  [0] { $count }{ $units }
 *[other] { $units }{ $count }枚
}
solver-objective = { $kind ->
 *[shortest] 最短クリア
  [win] とにかくクリア
  [best-score] 最高スコア
  [collect] カード集め
}
solver-objective-about = { $kind ->
 *[shortest] 最少の手数で
  [win] 答えを最速で
  [best-score] 得点チャレンジにも
  [collect] 「Aを12枚」など
}
solver-objective-collect = { $amount }を集める
solver-objective-score = { $total }点を獲得
solver-so-far-and-rules = 累計{ $soFar } · { $rules }
solver-chooser-title = 目標やルールを変更（{ $rules }）
solver-options-title = 目標とルール
solver-find = 目標
solver-target = 目標点
solver-target-hint = 上限なし
solver-collect = 取る枚数
solver-collect-count = 枚数
solver-collect-rank = カードの数字
solver-count-fault = 枚数は1〜999で指定してください。
solver-so-far = 累計
solver-so-far-about = この盤面の前まで
solver-and-win = 盤面もクリアする
solver-scoring-note = このスコア方式では1盤面で最高260点ですが、Microsoftのチャレンジでは1,290点です。
solver-scoring-hint = Microsoftのチャレンジには段ボーナスがあります。
solver-use-scoring = 適用する
solver-done = 完了
solver-objective-unchanged = 目標は変更されていません。
solver-challenge-again = { $amount }のチャレンジは終了したため、0から数え直します。

## Entering cards

solver-welcome = ピラミッドで行き詰まったら
solver-welcome-detail = スクリーンショットや録画を読み込むか、カードを入力してください。クリア手順か、クリアできない理由がわかります。
solver-welcome-keys = キー：A、2〜9、T、J、Q、K。取ったカードは「-」、未確認のカードは「?」です。
solver-board-label = カード。数字を入力し、矢印キーで移動します
solver-area = { $area ->
 *[pyramid] ピラミッド
  [reserve] 予備札
  [stock] 山札
  [extra] 超過分
  [waste] 捨て札
  [removed] 取ったカード
}
solver-order-top-first = 一番上から順に
solver-order-piles = 1段ずつ、使えるカードは最後に
solver-order-removed = Kとペア、順不同
solver-slot = { $area ->
  [reserve] 予備札の{ $number }枚目
 *[stock] 山札の{ $number }枚目
  [extra] 超過分の{ $number }枚目
  [waste] 捨て札の{ $number }枚目
  [removed] 取ったカードの{ $number }枚目
}
solver-slot-in-pile = 予備札の{ $row }段目、{ $pile }列目
solver-slot-label = { $faulty ->
  [yes] { $place }：{ $content }、要確認
 *[no] { $place }：{ $content }
}
solver-slot-assumed = { $card }と推定
solver-mark = { $mark ->
 *[blank] 未入力
  [gone] 除去済み
  [unseen] 未確認
}
solver-under-way = 途中のゲーム
solver-stock-size = 枚数
solver-redeals-left = めくり直し残り
solver-count = { $count ->
  [unlimited] 無制限
 *[other] { $count }
}
solver-reverse = 逆順
solver-reverse-stock = 山札を逆順にする
solver-reverse-stock-title = 山札の一番上を最後に入力した場合に
solver-reverse-rows = 段を逆順にする
solver-reverse-rows-title = 一番下の段から入力した場合に
solver-ranks = 数字
solver-key = { $rank }、残り{ $count }枚
solver-key-over = { $rank }、{ $count }枚超過
solver-erase = 消す
solver-erase-title = 消す（Backspace）
solver-gone = 除去済
solver-unseen = 未確認
solver-no-card-title = すでに取ったピラミッドのカード（-）、またはまだ見ていない山札のカード（?）
solver-insert = 挿入
solver-insert-title = 飛ばしたカードの場所を空ける（+）
solver-delete = 削除
solver-delete-title = このカードを削除して詰める（Delete）
solver-undo = 戻す
solver-undo-title = 戻す（Ctrl+Z）
solver-solve = 解く
solver-get-advice = アドバイス
solver-played = この配置から{ $count }手プレイ済み
solver-forget = 手順を破棄
solver-cleared = 消去しました。「戻す」で復元できます。
solver-guide-pyramid = ピラミッドを頂上から入力します。マークは不要です。
solver-guide-reserve = 次は予備札を左から入力します。
solver-guide-gaps = あと{ $count }枚。カードを選ぶと変更できます。
solver-guide-stock = 次は山札です。未入力でもアドバイスは受けられます。
solver-guide-threes = めくった3枚ごとに、一番下のカードを最初に、一番上を最後に入力します。
solver-guide-removed = すでに取ったカードを入力します。
solver-guide-insert = 飛ばした場合は、その位置を選んで「挿入」を押します。
solver-guide-unseen = 山札の{ $count }枚が未確認です。「アドバイス」を押すか、続きを入力します。
solver-guide-ready = 準備ができました。
solver-assumed = { $number ->
  [last] 未入力の{ $card }は、山札の最後とみなします。
 *[other] 未入力の{ $card }は、山札の{ $number }枚目とみなします。
}

## What keeps the cards from an answer

solver-card-repeated = { $card }が重複しています。
solver-rank-repeated = { $ranks }が多すぎます。4枚のはずが{ $count }枚あります。
solver-too-many-cards = カードが{ $count }枚あります。
solver-remedy-delete = 余分なカードを選んで「削除」を押してください。
solver-remedy-doubled = 同じカードを2回入力した場合は「削除」してください。
solver-remedy-skipped = 不足：{ $cards }。1枚を重複させて別の1枚を飛ばした場合は、「削除」してから「挿入」します。上書きは、打ち間違えたときだけにしてください。
solver-remedy-unseen = 山札に未確認のカードがある場合は、山札の枚数を選んでください。
solver-gone-under-cover = ほかのカードに覆われているカードは、除去済みにできません。
solver-mark-misplaced = 未確認にできるのは山札だけです。また、重ねたカードの途中に空きは作れません。
solver-gaps = { $place }から、あと{ $count }枚です。
solver-stock-in-doubt = 山札は何枚ありますか？カードを入力するか、未確認なら枚数を選んでください。
solver-stock-is-empty = 山札は空です
solver-partners-due = カードはペアで取るので、ピラミッド以外にまだ{ $cards }があるはずです。
solver-part-too-long = { $part ->
  [pyramid] ピラミッドのカードが多すぎます。
  [stock] 山札のカードが多すぎます。
  [waste] 捨て札のカードが多すぎます。
 *[other] カードが多すぎます。
}
solver-part-stray = { $part ->
  [waste] 「{ $text }」は捨て札には入れられません。
  [removed] 「{ $text }」は取ったカードには入れられません。
 *[other] 「{ $text }」はカードとして読み取れません。
}

## Heard by a screen reader

solver-say-heading = { $heading }。
solver-say-at = 現在位置は{ $place }。
solver-say-took-back = { $place }を取り消しました。
solver-say-erased = 消しました。
solver-say-inserted = 以降のカードを後ろにずらしました。
solver-say-deleted = 以降のカードを前に詰めました。
solver-say-rows-reversed = 段を逆順にしました。
solver-say-stock-reversed = 山札を逆順にしました。
solver-say-step = 全{ $count }ステップの{ $number }番目：
solver-say-best = 最善手：
solver-say-draw = めくります。
solver-say-redeal = めくり直します。
solver-say-draws = { $count }回めくって、{ $card }を捨て札に出します。
solver-say-remove = { $pair ->
  [yes] { $first }（{ $firstPlace }）と{ $second }（{ $secondPlace }）を取ります。
 *[no] { $first }（{ $firstPlace }）を取ります。
}

## The answer

solver-verdict = { $verdict ->
  [winnable] クリア可能
  [unwinnable] クリア不能
 *[undecided] 判定できません
}
solver-move-count = { $more ->
  [yes] あと{ $count }手
 *[no] { $count }手
}
solver-point-count = { $more ->
  [yes] プラス{ $count }点
 *[no] { $count }点
}
solver-shortest-win = { $more ->
  [yes] 最短なら{ $moves }でクリアでき、さらに{ $score }点入ります。
 *[no] 最短なら{ $moves }でクリアでき、スコアは{ $score }点です。
}
solver-this-win = { $more ->
  [yes] この手順なら{ $moves }でクリアでき、さらに{ $score }点入ります。
 *[no] この手順なら{ $moves }でクリアでき、スコアは{ $score }点です。
}
solver-best-score = { $more ->
  [yes] 最高スコア：プラス{ $score }点
 *[no] 最高スコア：{ $score }点
}
solver-best-score-is = 最高スコアは{ $points }（{ $moves }）です。
solver-score = { $points }
solver-line-scores = この手順では、{ $moves }で{ $points }です。
solver-no-line-wins = このルールでは、どう進めてもクリアできません。
solver-search-limit = 探索が上限に達しました。クリアできる可能性は残っています。
solver-unproved = 探索が上限に達したため、最善とは証明できていません。
solver-line-wins = 盤面もクリアできます。
solver-line-spoils = この手順のあとでは、盤面はクリアできません。
solver-line-keeps = この手順のあとでも、盤面はクリアできます。
solver-board-lost = 盤面そのものはクリアできません。
solver-board-lost-now = ここまでの手順のあとでは、盤面はクリアできません。
solver-gain-in-moves = { $moves }手で{ $gain }
solver-gain-here = ここで{ $gain }、残り{ $left }
solver-no-gain = ここで取れる{ $units }はありません
solver-meets = これでチャレンジ達成です。
solver-makes = これで累計は{ $reached }になります（目標は{ $total }）。
solver-leaves = 累計は{ $reached }のままです（目標は{ $total }）。
solver-line-makes = この手順は{ $moves }手で、累計は{ $reached }になります（目標は{ $total }）。
solver-you-have = 現在の累計は{ $reached }です（目標は{ $total }）。
solver-won = クリア！
solver-nothing-left = 残りの手順はありません。
solver-won-short = クリア。目標まで残り{ $left }
solver-challenge-met = チャレンジ達成！
solver-next-board = 次の盤面
solver-next-board-title = この盤面までの累計を次に引き継ぐ
solver-enter-next-board = 次の盤面を入力してください。
solver-play-deal = この配置で遊ぶ
solver-play-deal-title = カードのマークはゲーム側で割り当てます
solver-searching = 探索中…
solver-searching-detail = たいていはすぐに終わります。
solver-cancel = 中止
solver-cancelled = 探索を中止しました
solver-cancelled-detail = もう一度試すか、一番速い「とにかくクリア」を選んでください。
solver-not-loaded = ソルバーを読み込めませんでした
solver-check-connection = 接続を確認してください。
solver-no-answer = 答えを出せませんでした
solver-cards-kept = 入力したカードは残っています。
solver-retry = 再試行
solver-cut-short = 手順が合わなくなりました
solver-cut-short-detail = { $count }手プレイ済みですが、このカードとルールでは{ $number }手目が成り立ちません。
solver-keep-moves = { $count ->
  [0] 最初から
 *[other] { $count }手目まで残す
}
solver-undo-change = 変更を取り消す
solver-why-lost = クリアできない理由
solver-table = テーブル
solver-answer = 解答
solver-stat-moves = 手数
solver-stat-score = スコア
solver-stat-of = / { $total }

## Steps

solver-lines = たどる手順
solver-line-name = { $outcome ->
  [wins] 盤面をクリア
  [loses] 盤面はクリア不能
 *[keeps] クリア可能なまま
}
solver-line-figures = { $gain }、{ $moves }手
solver-line-from-here = ここから再探索
solver-steps = 手順
solver-remove = { $pair ->
  [yes] { $first }{ $second }を取る
 *[no] { $first }を取る
}
solver-remove-detail = { $pair ->
  [yes] { $firstPlace } + { $secondPlace }
 *[no] { $firstPlace }
}
solver-place = { $area ->
  [reserve] 予備札{ $pile }
  [waste] 捨て札
 *[stock] 山札
}
solver-place-in-row = { $which ->
  [only] { $row }段目
  [leftmost] { $row }段目の左端
  [rightmost] { $row }段目の右端
 *[left] { $row }段目の左から{ $number }枚目
  [right] { $row }段目の右から{ $number }枚目
}
solver-draws = { $count }回めくる
solver-draws-detail = { $card }を捨て札に出す
solver-redeal-detail = 捨て札を山札に戻す
solver-ending-score = { $won ->
  [yes] クリア（{ $amount }）
 *[no] 手順はここまで（{ $amount }）
}
solver-ending-short = { $won ->
  [yes] クリア。目標まであと{ $amount }
 *[no] 手順はここまで。目標まであと{ $amount }
}
solver-ending-met = チャレンジ達成
solver-first-step = 最初へ
solver-first-step-title = 最初へ（Home）
solver-last-step = 最後へ
solver-last-step-title = 最後へ（End）
solver-auto-play = 自動再生
solver-back = 前へ
solver-back-title = 前へ（←）
solver-next = 次へ
solver-next-title = 次へ（→）

## Advice

solver-thinking = 考え中…
solver-thinking-detail = 最善手を探しています。
solver-estimating = 確率を推定中…
solver-trying-orders = 未確認のカードの並びを試しています。
solver-any-order = 未確認のカードがどんな順番でも同じです。
solver-odds = { $odds ->
  [sure] ほぼ確実にクリアできます
  [good] クリアできそうです
  [even] どちらに転ぶかわかりません
  [poor] クリアは難しそうです
  [slim] クリアの見込みはほぼありません
 *[unclear] まだ判断できません
}
solver-odds-figures = 数値を見る
solver-chance = クリアできる確率は約{ $chance }%です。
solver-chance-range = 95%信頼区間は{ $low }〜{ $high }%です。
solver-sampled = このアドバイスで{ $games }ゲーム試し、{ $won }回クリアしました。
solver-advice-scope = アドバイスが目指すのはクリアだけで、得点やカード集めは考慮しません。
solver-stock-needed = 山札の入力が必要です
solver-enter-the-stock = 得点やカード集めを目標に解くには、山札を入力するか、すべてわかるまで進めてください。
solver-best-move = 最善手
solver-any-move = 手を自由に選ぶ
solver-play-move = この手で進める
solver-take-back = 取り消す
solver-take-back-title = 直前の手またはカードを取り消す
solver-turned-up = { $count ->
  [1] カードが1枚出ました
 *[other] カードが出ました
}
solver-not-seen-yet = 山札の{ $unseen }枚が未確認です。
solver-which-on-top = 山札の一番上のカードは？
solver-which-drawn = めくったカードは？
solver-which-three = めくったカードを下から順に入力
solver-none-unseen = 未確認の{ $rank }は残っていません。入力済みのカードを確認してください。

## Checking the cards

solver-stock-top = { $count ->
  [0] 山札は空です。
  [1] 山札の一番上は{ $first }です。
 *[2] 山札の一番上は{ $first }、次は{ $second }
}
solver-check = 確認
solver-check-label = 山札を確認
solver-check-title = カードの確認
solver-check-stock = 山札（一番上から）
solver-check-base = ピラミッドの一番下の段
solver-check-order = { $count ->
  [1] お手元のゲームの山札に、このカードがあるはずです。
 *[other] お手元のゲームの山札から、{ $count }枚がこの順に出るはずです。
}
solver-check-assumed = { $card }は未入力です。お手元のゲームで山札をめくり、出てくる位置がここと違ったら、正しい位置を選んでください。
solver-check-before = これは{ $count }手進める前のカードです。

## Pasting

solver-paste-title = 配置を貼り付け
solver-paste-help = ピラミッドを頂上から、続けて山札を書きます。マークは省略できます。すでに取ったカードの場所には「--」、未確認のカードには「??」と書きます。リンクやゲーム番号も使えます。
solver-read = 読み込む
solver-mend = 盤面で修正
solver-paste-nothing = 先に配置を貼り付けるか、入力してください。
solver-paste-only-text = 貼り付けられるテキストや画像がありません。
solver-paste-faults = このテキストには{ $count }件の誤りがあります。
solver-paste-fault = { $line }行目：{ $fault }
solver-paste-choose = { $hasMore ->
  [yes] このテキストの先頭にある配置から選んでください。
 *[no] このテキストには{ $count }件の配置があります。1つ選んでください。
}
solver-paste-number = { $number }件目
solver-pasted-top = { $card }を山札の一番上とみなします。
solver-pasted-rules = ルール：{ $rules }。
solver-pasted-objective = 目標：{ $objective }。
solver-pasted-unused = { $more ->
  [0] 使わなかった部分：{ $items }。
 *[other] 使わなかった部分：{ $items }、ほか{ $more }件。
}

## Recent deals, sharing and help

solver-recent-title = 配置の履歴
solver-recent-help = リンク、「貼付」、「消去」、「次の盤面」でカードが入れ替わると、その前のカードがここに残ります。
solver-recent-cards = { $linked ->
  [yes] リンクから{ $count }枚
 *[no] { $count }枚
}
solver-recent-moves = { $count }手プレイ済み
solver-share-about = この解答の、このステップへのリンク
solver-help-title = ソルバーの使い方
solver-help-lead = ピラミッドを頂上から1段ずつ、続けて山札を入力します。数字だけでかまいません。
solver-help-dots = キーの点は、その数字の残り枚数です。1枚だけ未入力なら、山札の最後のカードとみなします。
solver-help-mend = カードを選ぶと変更できます。飛ばしたときは「挿入」で場所を空け、2回入力したときは「削除」で詰めます。
solver-help-rules = ルールはお手元のゲームに合わせてください。答えを特に左右するのは、めくり直しの回数と、山札の一番上をペアに使えるかどうかです。「ギザ」や予備札のあるゲームでは、先にルールを選びます。
solver-help-steps = 進めたステップはプレイ済みとして扱います。途中で目標を変えると、その局面からの答えを出します。
solver-help-challenge = 複数の盤面にわたるチャレンジ
solver-help-challenge-text = 「カード集め」か「最高スコア」を選び、目標とこれまでの累計を入力します。「次の盤面」で累計を引き継げます。
solver-help-unseen = 山札をまだ見ていないとき
solver-help-unseen-text = 配ったばかりなら、山札を空欄のまま「アドバイス」を押すと、最善手とクリアできる確率がわかります。出てきたカードを入力しながら進めましょう。すべてわかれば、正確な答えが出ます。
solver-help-under-way = 途中のゲーム
solver-help-under-way-text = カードを取った場所を「除去済」にして、山札、捨て札、めくり直しの残り回数を入力します。山札に未確認のカードがあれば、山札の枚数を選び、これまでに取ったカードも入力します。
solver-keys = キー操作
solver-key-delete = Del
solver-key-enter = Enter
solver-keys-rank = 数字。10はT、0、10のどれでも可
solver-keys-suit = マーク（省略可）
solver-keys-marks = 除去済み、未確認
solver-keys-shift = 挿入、削除
solver-keys-move = カードやステップ間を移動

## Reading a screenshot or a recording of another game

solver-picture = 画像
solver-picture-title = 画像や録画を読み取る
solver-picture-choose = 画像か録画を選ぶ
solver-picture-drop = ここにドロップしたり、貼り付けたりもできます。
solver-picture-live = ゲームのウィンドウを共有
solver-picture-private = 端末内で読み取り、外部には送信しません。
solver-picture-type = カードを手入力する
solver-picture-or-type = 頂上から手入力もできます。マークは不要です。
solver-how = 確実な答えを出すには、山札を録画
solver-how-record = ピラミッド全体が映る状態で、画面の録画を始めます。
solver-how-draw = カードは取らずに、山札を1周めくります。
solver-how-restart = 録画を止め、ゲームで同じ配置を最初からやり直すか、めくった分をすべて戻します。
solver-reading = { $kind ->
 *[file] カードを読み取り中…
  [live] ゲーム画面を確認中…
}
solver-live-looking = ピラミッドを探しています。全体が映るようにして、まだめくらないでください。
solver-live-found = ピラミッドが見つかりました。山札を1周めくってから、ここに戻ってください。
solver-stock-seen = 確認した山札：{ $total }枚中{ $count }枚
solver-live-finish = このカードを使う
solver-picture-fault = { $fault ->
  [no-pyramid] ピラミッドが見つかりませんでした。頂上から一番下の段まで、何にも隠れずに映っている必要があります。
  [face-down] このピラミッドには裏向きのカードがあります。ソルバーには、すべてのカードが見えている必要があります。
  [too-large] 画像が大きすぎます。上限は{ $megapixels }メガピクセル、{ $megabytes }MBです。
  [too-long] 録画が長すぎます。上限は{ $minutes }分です。
  [codec] このブラウザでは、この録画を読み込めません。別のブラウザか、スクリーンショットをお試しください。
  [browser] このブラウザでは画像を読み取れません。ブラウザを更新するか、カードを手入力してください。
  [offline] 画像の読み取り機能を読み込めませんでした。接続を確認して、ページを再読み込みしてください。
  [not-shared] ウィンドウが共有されませんでした。
 *[damaged] ファイルが破損しているか、このブラウザで開ける画像や録画ではありません。PNG、JPEG、MP4、WebMが使えます。
}
solver-picture-copy = 画像を見ながらカードを入力できます。
solver-picture-yours = 読み込んだ画像
solver-picture-hide = 画像を隠す
solver-picture-compare = 数字は画像と合っていますか？直すには、カードを選んでから数字を押します。
solver-picture-add-stock = 確実な答えを出すには、山札を手入力か録画で追加してください。
solver-picture-restart = 手順は、この配置の最初から始めてください。
solver-picture-under-way = このゲームは途中です。山札と捨て札を追加するか、最初からやり直して撮り直してください。
solver-picture-incomplete = 確認できた山札は{ $total }枚中{ $count }枚です。録画し直すか、内容を確かめて残りを入力してください。
solver-add-recording = 録画を追加
solver-stock-hint = このルールでは山札の一番上もペアに使います。お手元のゲームでは裏向きですか？
solver-beside = ピラミッドの外
solver-beside-as = { $place ->
 *[none] 使わない
  [stock] 山札の一番上
  [waste] 捨て札の一番上
  [drawn] めくった唯一のカード
}
solver-doubts = 読み取りにくかった{ $count }枚に「?」を付けました。
solver-doubts-remedy = 印の付いたカードを確定するか、正しいカードを入力してください。
solver-doubts-stock = 山札に抜けや順番の違いがあるかもしれません。ゲームと見比べてください。
solver-confirm = { $what ->
 *[card] { $card }で確定
  [gone] 除去済みで確定
  [stock] この山札で確定
}
solver-confirm-solve = これで解く
solver-confirm-advise = これでアドバイス

## Hands-free

solver-hands-free = ハンズフリーで進める
solver-hands-free-leave = ハンズフリーを終了
solver-step-of = ステップ { $number } / { $count }
solver-hands-free-start = 開始
solver-hands-free-pause = 一時停止
solver-hands-free-hint = ステップをタップすると次へ進みます。「開始」を押すと自動で進みます。
solver-voice = 読み上げ
solver-no-voice = この端末には日本語の音声がありません。
solver-slower = 遅く
solver-faster = 速く
solver-pace = 1ステップ{ $seconds }秒

## Reading a pasted deal

paste-quoted = 「{ $text }」
paste-no-deal = このテキストには、カードもゲーム番号もリンクもありません。次の形式で入力できます：{ $example }
paste-card-numbers = カードが通し番号で書かれていますが、番号の付け方はプログラムごとに異なります。次のようにカードの数字で書いてください：{ $example }
paste-side-notes = カードのほかに「{ $text }」などのテキストがあります。次のように各段と山札だけを書いてください：{ $example }
paste-link-without-cards = このリンクにはカードが含まれていません。
paste-cards-needed = この行には、リンクやゲーム番号ではなく、カードそのものを書いてください。
paste-no-pyramid = 各行の枚数が{ $counts }なので、先頭を28枚のピラミッドとして読み取れません。
paste-row-length = { $row }段目は{ $row }枚のはずですが、{ $count }枚あります。{ $mayHaveGaps ->
  [yes] 取ったカードは「--」と書いてください。
 *[no] {""}
}
paste-repeat = { $fault }{ $hasLines ->
  [yes] { $lines }行目を確認してください。
 *[no] {""}
}{ $lacks ->
  [yes] 不足：{ $cards }。
 *[no] {""}
}
paste-no-such-rule = 「{ $text }」というルールはありません。
paste-too-many-redeals = このルールのめくり直しは{ $most }回までです。「{ $text }」は指定できません。
paste-no-such-reserve = 今のルールには、このような予備札はありません。先にルールを選ぶか、「rules: giza」のような行を追加してください。
paste-reserve-needed = このルールには予備札があります。「reserve:」の行に書いてください。
paste-not-an-order = 「{ $text }」は並び順（top-last、base-firstなど）として読み取れません。
paste-unknown-pile = 「{ $text }」に続くカードは、どこに置くものかわかりません。
paste-base-first = 最初の行を一番下の段とみなします。
paste-pysol-giza = PySolFCのGizaは配る順番が異なります。そのゲームなら、{ $id }を貼り付けてください。

### Part: pages

## The pages of text that `pyramid site --pages` writes

pages-title = { $page } | { $name }
pages-menu = ページ一覧
pages-play = プレイ
pages-play-now = { $name }で遊ぶ
pages-rules = ルール：{ $rules }（{ $switches }）
pages-stock = 山札
pages-picture = { $count }枚のピラミッド。使えるカード：{ $cards }。

## How to play

pages-how-heading = ピラミッドソリティアの遊び方
pages-how-description = { $name }のルールを図で解説。使えるカード、合計13になるペア、得点、よくある質問をまとめました。
pages-layout-heading = カードの並べ方
pages-layout-pyramid = トランプ1組52枚を使います。28枚を表向きで7段のピラミッド形に並べ、各段は1つ上の段に少し重ねます。
pages-layout-reserve = ピラミッドの下に、さらに{ $count }枚を予備札として表向きに並べます。
pages-layout-piles = 残りの24枚は、ピラミッドの下に3枚ずつ8列、表向きに並べます。
pages-layout-stock = 残りの{ $count }枚が山札です。
pages-moves-heading = 基本ルール
pages-picture-pair = ゲーム{ $id }の最初の局面です。{ $cards }はどちらも使えるカードで、合計13なので取れます。
pages-picture-freed = そのペアを取ると、{ $card }が使えるようになります。
pages-picture-drawn = 山札をめくると、{ $card }が捨て札の一番上に出て、使えます。
pages-picture-overlap = { $under }に重なっているのは{ $top }だけなので、この2枚はペアにできます。
pages-play-deal = この配置で遊ぶ
pages-scoring-heading = 得点
pages-scoring-draws = 山札をめくっても減点はありません。
pages-scoring-most = 52枚すべて取ると、合計{ $points }点になります。
pages-questions-heading = よくある質問
pages-ask-winnable = どんな配置でもクリアできますか？
pages-answer-winnable = いいえ。このルールでは、最善を尽くしてクリアできるのは、シャッフルした配置の{ $share }です。ほかの配り方を選ばない限り、ゲームは毎回クリア可能な配置を探して配ります。
pages-ask-suits = マークや色は関係ありますか？
pages-answer-suits = いいえ。関係するのは数字だけなので、どの6もどの7ともペアにできます。
pages-ask-outside = ピラミッド以外のカード同士をペアにできますか？
pages-answer-outside = { $allowed ->
  [yes] はい。使えるカード2枚の合計が13なら、どこにあっても取れます。
 *[no] いいえ。ピラミッド以外で使えるのは捨て札の一番上だけなので、相手はピラミッドから選ぶことになります。
}
pages-ask-overlap = 重なっている2枚をペアにできますか？
pages-answer-overlap = { $allowed ->
  [yes] はい。ピラミッド内で、覆っている側が使えるカードであり、下敷きの側にほかのカードが重なっていなければできます。
 *[no] いいえ。2枚とも使えるカードでなければならないので、覆っている側を先に別の相手と取る必要があります。
}
pages-ask-passes = 山札は何周できますか？
pages-answer-passes = { $count ->
  [unlimited] 何周でもできます。周の合間にシャッフルされることはありません。
  [1] 1周だけです。捨て札のカードは、上に重なったカードをすべて取ったときだけ、また使えるようになります。
 *[other] { $count }周できます。周の合間にシャッフルされることはありません。
}
pages-ask-goal = すべてのカードを取る必要がありますか？
pages-answer-goal = { $goal ->
  [all] はい。52枚すべて取って初めてクリアです。
 *[pyramid] いいえ。ほかにカードが残っていても、ピラミッドがなくなった時点でクリアです。
}
pages-ask-stuck = 手詰まりになったらどうすればいいですか？
pages-answer-stuck = 「戻す」で何手でも戻せます。「ヒント」を押すと、まだクリアできるかどうかがわかります。クリア不能なら、最後にクリア可能だった局面がある場合、そこまで戻れます。
pages-ask-daily = 日替わりのゲームはありますか？
pages-answer-daily = はい。デイリーゲームでは、毎日すべてのプレイヤーに同じ配置が配られます。ルールは「{ $rules }」です。

## Strategy

pages-strategy-heading = ピラミッドソリティア攻略のコツ
pages-strategy-description = { $name }をクリアするコツを紹介。どのコツにも、ソルバーで検証済みの、実際に遊べる局面が付いています。
pages-strategy-intro = 勝敗の多くは、わずか数回の選択で決まります。以下のコツにはそれぞれ実際の配置から取った局面を添え、その説明は、すべてのカードを知っているソルバーで検証しています。
pages-strategy-none = このルールではクリアできる配置がごく少なく、実例が見つかりませんでした。
pages-tip-kings-heading = ピラミッドのKはすぐに取る
pages-tip-kings = Kに相手はいりません。ピラミッドから取れば下敷きのカードが開くだけなので、それでクリアできなくなることはありません。
pages-tip-look-up-heading = ペアを取る前に上の段を見る
pages-tip-look-up = { $overlap ->
  [yes] どのカードにも相手は4枚しかなく、ほかのカードを挟んで自分を覆っている相手とは組めません。カードを使う前に、上の段にそれを必要とするカードがないか確かめましょう。
 *[no] どのカードにも相手は4枚しかなく、自分を覆っている相手とは組めません。カードを使う前に、上の段にそれを必要とするカードがないか確かめましょう。
}
pages-tip-inside-heading = ピラミッド内のペアを優先する
pages-tip-inside = ピラミッドのカード同士を組めば、1手で2枚減らせます。ピラミッド以外のカードも、ほかに相手のないカードのために温存できます。
pages-tip-choice-heading = 同じ数字のどちらを取るか考える
pages-tip-choice = 使える相手が2枚あるときは、どちらを取るかで勝敗が分かれることがあります。取ると何が開くか、あとで別の相手が見つかるのはどちらかを見極めましょう。
pages-tip-outside-heading = ピラミッドに必要なカードを残す
pages-tip-outside = ピラミッド以外でペアを作っても、ピラミッドは1枚も減らず、相手の候補を2枚失います。まず、ピラミッドにあと何が必要かを数えましょう。
pages-tip-strands-heading = 山札の相手を残しておく
pages-tip-strands = すべてのカードを取る必要がありますが、山札のカード同士はペアにできません。これから出てくるカード（K以外）の相手を、1枚ずつピラミッドに残しておきましょう。
pages-tip-wait-heading = ペアをすべて取る必要はない
pages-tip-wait = ペアができても、取るかどうかは自由です。あえて残して山札をめくるのが、クリアへの唯一の道になることもあります。
pages-tip-passes-heading = 必要なカードをめくり飛ばさない
pages-tip-passes = 山札の周回数には限りがあり、埋もれたカードは必要なときまでに戻ってこないかもしれません。めくる前に、使えるカードをすべて見直しましょう。
pages-tip-shift-heading = 3枚めくりのリズムを意識する
pages-tip-shift = 山札か捨て札からカードを取らない限り、何周しても同じカードが出ます。1枚取るとそれ以降の並びがずれ、次の周では新たに一番上に出るカードもあれば、隠れるカードもあります。
pages-example-loses = { $move ->
  [draw] この局面で山札をめくると、クリアできなくなります。
 *[remove] この局面で{ $cards }を取ると、クリアできなくなります。
}
pages-example-no-partner = { $row }段目の{ $card }の相手がなくなるからです。
pages-example-wins = { $move ->
  [draw] 山札をめくれば、まだクリアできます。
 *[remove] { $cards }を取れば、まだクリアできます。
}
pages-play-position = この局面で遊ぶ
pages-solve-position = ソルバーでクリア手順を見る

## How many deals can be won

pages-winnable-heading = ピラミッドソリティアをクリアできる確率は？
pages-winnable-description = { $name }は、最善を尽くせば配置の{ $share }をクリアできます。{ $deals }通りの配置を調べた結果を、グラフと調査方法とともに紹介します。
pages-winnable-answer = すべてのカードを知ったうえで最善を尽くすと、配置の{ $share }をクリアできます。
pages-winnable-count = ゲーム1〜{ $deals }をすべてソルバーで判定しました。クリア可能は{ $winnable }通り、どう進めてもクリア不能は{ $unwinnable }通りです。
pages-figure-winnable = クリアできる配置
pages-figure-kings = Kが埋もれている配置
pages-figure-no-move = 最初に何も取れない配置
pages-interval = 95%信頼区間：{ $low }〜{ $high }
pages-range = { $low }〜{ $high }
pages-deals = { $count }通り
pages-chart-key = 棒は配置の割合です。細い線と数値の下の範囲は、95%信頼区間を示します。
pages-redeals-heading = めくり直し1回の価値
pages-redeals-about = めくり直しの回数だけを変えたときの、ゲーム1〜{ $deals }のうちクリアできる割合です。
pages-redeals-gain = { $points }ポイント
pages-redeals-own = このゲーム
pages-players-heading = 2つのボットと最善プレイの比較
pages-players-about = 人と同じ情報しか見えない2つのコンピュータープレイヤーが、ゲーム1〜{ $deals }をプレイしました。最善プレイも同じ配置での値なので、上の数値とは少し異なることがあります。
pages-player-perfect = 最善プレイ
pages-player-perfect-about = すべてのカードを知っている
pages-player-planner = 先読みボット
pages-player-planner-about = 見たカードをもとに先を読む
pages-player-greedy = 欲張りボット
pages-player-greedy-about = 取れるカードは必ず取る
pages-kings-heading = 埋もれたK
pages-kings-about = 配置の{ $share }で、上から3段にKが1枚以上埋もれています。グラフは、そこにあるKの枚数別に、クリアできる割合を示します。
pages-kings-bar = Kの枚数：{ $number }
pages-openings-heading = 最初に何も取れない配置
pages-openings-about = { $stock ->
  [yes] 配置の{ $share }では最初に取れるカードがなく、山札をめくることから始まります。
 *[no] 配置の{ $share }では最初に取れるカードがなく、その時点で負けになります。
}
pages-openings-chart = グラフは、最初に取れるペアとKの数別に、クリアできる割合を示します。
pages-openings-bar = 取れる手：{ $number }
pages-method-heading = 調査方法
pages-method-deals = ゲーム番号ごとに偏りのないシャッフルが決まり、同じ番号なら必ず同じ配置になります。ゲームに番号を入力すれば、その配置を遊べます。
pages-method-solver = ソルバーがクリア手順を見つけた配置をクリア可能、手順がないと証明した配置をクリア不能と数えました。判定できなかった配置はありません。
pages-method-intervals = 区間はウィルソンの信頼区間です。ありうるすべての配置での割合が、この標本での割合からどれだけ離れうるかを示します。
pages-method-repeat = この調査には{ $software }を使いました。次のコマンドで再現できます。
