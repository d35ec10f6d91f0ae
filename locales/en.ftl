### Every word that a person sees or hears, in Fluent's syntax (projectfluent.org).
### docs/languages.md says how to translate this file.
###
### A card, as in $card or $cards, is drawn as a small face or spoken by its name.
### A flag selects [yes] or [no].

### Part: site

site-short-name = Pyramid
site-description = Pyramid Solitaire with no adverts, accounts or tracking. Pair the cards that make 13.
site-solver = Solver
site-solver-title = { $name } solver
site-solver-about = Stuck in Pyramid Solitaire? Enter the cards and get the shortest win, the best score, or the reason it is lost.
site-needs-script = This page needs JavaScript.

### Part: table

## Names

site-name = Pyramid Solitaire
# $rank is 1 to 13.
rank-name = { $rank ->
  [1] Ace
  [11] Jack
  [12] Queen
  [13] King
 *[other] { $rank }
}
# On a card's corner, if the player chooses this language's letters. One capital letter each.
rank-letter = { $rank ->
  [1] A
  [11] J
  [12] Q
 *[13] K
}
card-name = { $suit ->
  [c] { $rank } of clubs
  [d] { $rank } of diamonds
  [h] { $rank } of hearts
 *[s] { $rank } of spades
}
deal-name = Deal { $id }
deal-custom = Custom deal
rules-name = { $preset ->
  [standard] Standard
  [waste-only] Waste only
  [microsoft] Microsoft
  [pysol] PySol
  [strict] Strict
  [tuts-tomb] Tut’s Tomb
  [giza] Giza
 *[custom] Custom rules
}

## The table

place-pyramid = row { $row }, card { $column }
place-reserve = reserve, card { $pile }
place-pile = { $depth ->
 *[0] top of pile { $pile }
  [1] second in pile { $pile }
  [2] third in pile { $pile }
}
place-waste = { $depth ->
 *[0] top of the waste
  [1] second in the waste
  [2] third in the waste
}
place-stock = top of the stock
table-card = { $free ->
  [yes] { $card }, { $place }, free
 *[no] { $card }, { $place }, covered
}
table-draw = Draw
table-redeal = Redeal
table-waste = Waste
table-in-stock = { $count } in stock
table-redeals-left = { $count ->
  [unlimited] Unlimited redeals
  [0] No redeals left
  [one] { $count } redeal left
 *[other] { $count } redeals left
}

## The game around the table

page-incomplete = Part of this page did not load. Reload it to go on.
table-name = Table
controls-name = Game controls
score = Score
moves = Moves
time = Time
light-name = Winnable
light-verdict = { $verdict ->
  [winnable] Yes
  [unwinnable] No
 *[undecided] ?
}
deal-label = { $label ->
  [easy] Easy
  [medium] Medium
  [hard] Hard
 *[daily] Daily
}
daily-date = { $thisYear ->
  [yes] { DATETIME($date, month: "short", day: "numeric") }
 *[no] { DATETIME($date, year: "numeric", month: "short", day: "numeric") }
}
kind-fact = { $winnable ->
  [yes] This can be won
 *[no] May be unwinnable
}
kind-offer = { $winnable ->
  [yes] Any deal instead
 *[no] Winnable instead
}
guide-title = Pairs that make 13
guide-covered = That card is covered
guide-one-covered = One of those is covered
guide-wrong-sum = { $first } + { $second } is { $total }, not 13
guide-overlap = A card can pair with one it alone covers
guide-clear-all = { $overlap ->
  [yes] Clear all 52. Overlapping cards can pair
 *[no] Clear all 52 cards to win
}

## Buttons. The first six share the width of a phone, so each is best one short word.

new-deal = New deal
hint = Hint
stop = Stop
undo = Undo
redo = Redo
more = More
restart = Restart
solver = Solver
auto-play = Auto Play
review = Review
calendar = Daily calendar
statistics = Statistics
settings = Settings
help = How to play
choose-game = Choose a game
# A button's tooltip, with its key.
with-key = { $label } ({ $key })

### Part: common

## Buttons and notes of both pages

close = Close
dismiss = Dismiss
ok = OK
language = Language
language-automatic = As the browser
# $letters are those of rank-letter, from the Jack to the Ace.
court-letters = Court letters { $letters }
link-copy = Copy link
link-copied = { $copied ->
  [yes] Link copied.
 *[no] The link is selected: copy it from there.
}
storage-damaged = Some saved data is damaged. It has been kept aside, and Export under Statistics includes it.
storage-newer = Some saved data is from a newer version of this game. It has been kept aside, and Export under Statistics includes it.
storage-unsaved = This browser’s storage is blocked or full. You can play, but nothing will be saved.
rank-plural = { $rank ->
  [1] Aces
  [11] Jacks
  [12] Queens
  [13] Kings
 *[other] { $rank }s
}

## Rules

rules-game = Game
rules-about = { $preset ->
 *[standard] Three passes through a face-up stock
  [giza] No stock: all 52 face up, to plan and clear
  [tuts-tomb] Draw three, as many passes as you like
  [waste-only] Draw a card before you can use it
  [microsoft] Standard, with bonuses for rows
  [pysol] Three passes to clear all 52
  [strict] One pass to clear all 52
}
rules-switches = Change single rules
# $switches is a list of the phrases below. The first is one of the next two.
rules-summary = { $switches }
rules-redeals = { $count ->
  [unlimited] Unlimited redeals
  [0] No redeals
  [one] { $count } redeal
 *[other] { $count } redeals
}
rules-no-stock = No stock
rules-draw-three = draw three
rules-stock-top = { $up ->
  [yes] stock face up
 *[no] stock face down
}
rules-piles = eight piles of three
rules-reserve = a reserve of { $count }
rules-overlap = overlapping pairs
rules-goal = { $goal ->
  [all] clear all 52 cards
 *[pyramid] clear the pyramid
}
rules-scoring = { $scoring ->
  [microsoft] row bonuses
 *[classic] classic scoring
}
switch-name = { $name ->
  [reserve] Reserve
  [draw] Draw
  [redeals] Redeals
  [stock_top] Top stock card
  [overlap] Pair with a card it alone covers
  [goal] To win, clear
 *[scoring] Scoring
}
switch-reserve = { $value ->
  [0] None
  [piles] 8 piles of 3
  [one] { $value } card
 *[other] { $value } cards
}
switch-draw = { $value ->
  [3] Three cards
 *[1] One card
}
switch-redeals = { $value ->
  [0] None
  [unlimited] Unlimited
 *[other] { $value }
}
switch-stock_top = { $value ->
  [yes] Face up
 *[no] Face down
}
switch-overlap = { $value ->
  [yes] Yes
 *[no] No
}
switch-goal = { $value ->
  [all] All 52 cards
 *[pyramid] The pyramid
}
switch-scoring = { $value ->
  [microsoft] Row bonuses
 *[classic] Classic
}

## What is wrong with a deal or a link. Words such as deal, deck and target are a link's own, and stay.

fault-unexpected = Something went wrong in this page. Reloading it may help.
fault-engine-off = The solver could not be loaded, so help is off.
fault-not-a-card = “{ $text }” is not a card.
fault-illegal-move = “{ $move }” is not a legal move here.
fault-position-parts = A position has a pyramid of 28 places, a stock and a waste.
fault-redeals-left = The redeals left must be 0 to 9, or unlimited.
fault-too-many-redeals = The position has too many redeals left: its rules allow { $allowed }.
fault-reserve-shape = { $piles ->
  [0] Under its rules, a position has no reserve.
 *[other] Under its rules, a position has a reserve of { $piles }, with at most { $depth } in a pile.
}
fault-stock-too-long = The stock and waste hold at most { $most } cards.
fault-deck-size = A deck has 52 cards, not { $count }.
fault-unseen-outside-stock = Only cards of the stock can be unseen.
fault-card-twice = The { $card } is there twice.
fault-rank-count = A deck has four { $ranks }, not { $count }.
fault-gone-from-under = A card is missing from under the { $card }.
fault-partners = There must be as many { $low } as { $high }.
fault-unseen-partners = The unseen cards cannot give every card a partner. Count them again.
fault-removed-unclear = { $gone } cards have left the table, and the removed cards do not show which. Give each King, and both cards of each pair.
fault-no-such-deal = There is no deal “{ $id }”: they run from { $first } to { $last }.
fault-not-a-deal-number = “{ $id }” is not a deal number ({ $first } to { $last }).
fault-not-a-choice = “{ $value }” is not a choice for { $name } ({ $choices }).
fault-no-such-rules = There are no rules called “{ $text }” ({ $choices }).
fault-no-such-objective = There is no objective called “{ $text }”.
fault-target = The target must be a whole number from { $least } to { $most }, or left empty.
fault-so-far = The progress so far must be a whole number from { $least } to { $most }, or left empty.
fault-collect = To collect, give a rank and a count of 1 to 999, such as Q:3.
fault-challenge-met = The challenge is already met, with { $soFar } of { $goal }.
fault-not-removed = “{ $text }” is not a card that was removed.
fault-not-played = “{ $text }” is not a move that was played, such as draw or 27+28.
fault-link = This link cannot be opened.
fault-link-twice = It gives { $name } twice.
fault-link-position = Its position is cut short or mistyped.
fault-link-two-deals = It may give only one of deal, deck and position.
fault-link-other-deck = Its deck is not that of deal { $id }, so it may give only one.
fault-link-two-objectives = It may give only one of target and collect.
fault-link-unseen = Some of its cards are unseen, so only the solver can open it.

### Part: game

## Notes at the table

daily-name = { $thisYear ->
  [yes] Daily deal, { DATETIME($date, month: "short", day: "numeric") }
 *[no] Daily deal, { DATETIME($date, year: "numeric", month: "short", day: "numeric") }
}
game-put-aside = Your unfinished game is saved.
game-dropped = To make room, the oldest is gone: { $game }.
game-go-back = Go back
game-gone = That game is no longer saved.
game-on-table = That deal is on the table.
deal-late = No winnable deal turned up in time, so this is any deal.
deal-help-off = Help is off, so this is any deal. It may not be winnable.
daily-failed = The daily deal cannot be found.
stuck-title = No more pairs can be made

## For screen readers. $move is draw, redeal, king or pair, and $cards the cards that it removes.

spoken-game = { $game }, { $rules }.
spoken-free = { $count ->
  [0] Free: none.
 *[other] Free: { $cards }.
}
spoken-freed = Now free: { $cards }.
spoken-removed = Removed { $cards } for { $points } points. Score { $score }.
spoken-drawn = { $count ->
  [1] Drew { $cards }. { $left } in stock.
 *[other] Drew { $cards } on top. { $left } in stock.
}
spoken-redealt = { $count ->
  [unlimited] Redealt. Unlimited redeals.
  [0] Redealt. No redeals left.
  [one] Redealt. { $count } redeal left.
 *[other] Redealt. { $count } redeals left.
}
spoken-undone = { $move ->
  [draw] Undid a draw. Score { $score }.
  [redeal] Undid a redeal. Score { $score }.
 *[other] Put back { $cards }. Score { $score }.
}
spoken-won = { $count ->
  [one] You won in { $count } move!
 *[other] You won in { $count } moves!
}
spoken-stuck = No more pairs can be made.

## The coach

coach-off = The solver could not be loaded, so help is off. You can still play.
coach-thinking = Thinking…
coach-hint = { $move ->
  [draw] Draw.
  [redeal] Redeal.
 *[other] Remove { $cards }.
}
coach-keeps-winnable = This keeps the game winnable.
coach-fair-guess = This looks best, from the cards seen so far.
coach-undecided = The coach cannot tell whether this game can be won, so this is a guess.
coach-no-move = There is no useful move.
coach-lost = This game is lost.
coach-never-winnable = { $wholeDeal ->
  [yes] This deal never could be won.
 *[no] This position never could be won.
}
coach-play-out = Auto Play again plays it out.
coach-played-out = No more points can be scored.
coach-go-back = Back to the last winnable position
coach-back = Back before move { $number }. The game can be won from here.
coach-would-lose = That would lose the game.
coach-play-anyway = Play it anyway
coach-slip = That move lost the game.
coach-earlier-slip = Move { $number } lost the game.
coach-why = Why?
coach-why-title = Why it loses
coach-reason = The reason

## A win

win-title = You won!
next-deal = Next deal
praise-again = This game was already won
praise-helped = With a little help
praise-replay = A replay: your first win is the one that counts
praise-daily-streak = A daily streak of { $count }
praise-first = Your first win under these rules
praise-time = Your best time yet
praise-moves = Your fewest moves yet
praise-streak = { $count } wins in a row
praise-wins = { $count } wins so far

## The review

review-findings = What the coach found
review-is-help = Review counts as help
review-is-help-why = It shows how to win, so a later win of this deal will set no record and add to no streak.
review-decline = Not now
review-accept = Review anyway
review-waiting = Looking over your moves…
review-failed = No review just now
review-won = { $count ->
  [one] You won in { $count } move
 *[other] You won in { $count } moves
}
review-shortest = No win is shorter.
review-none-shorter = No shorter win was found, but yours is not proved shortest.
review-shorter = { $count ->
  [one] The shortest win takes { $count } move, { $fewer } fewer.
 *[other] The shortest win takes { $count } moves, { $fewer } fewer.
}
review-shorter-unproved = The best win found takes { $count } moves, { $fewer } fewer (not proved shortest).
review-losing-move = Move { $number } lost the game
review-chosen = { $move ->
  [draw] You chose to draw.
  [redeal] You chose to redeal.
  [king] You chose to remove { $cards }.
 *[pair] You chose to pair { $cards }.
}
review-instead = { $move ->
  [draw] The way to win was to draw.
  [redeal] The way to win was to redeal.
  [king] The way to win was to remove { $cards }.
 *[pair] The way to win was to pair { $cards }.
}
review-never = This deal never could be won
review-blameless = No move of yours is to blame.
review-winnable = This game can still be won
review-not-lost = No move has lost it.
review-lost = This game is lost
review-lost-by = { $count ->
  [one] It was lost after { $count } move at the latest. The coach cannot tell just where.
 *[other] It was lost after { $count } moves at the latest. The coach cannot tell just where.
}
review-undecided = Undecided
review-cannot-tell = The coach cannot tell whether this game can still be won.
review-table = The cards before this move
# An entry in the list of moves. It is also the $move of review-step.
review-move = { $move ->
  [draw] draw
  [redeal] redeal
  [king] remove { $cards }
 *[pair] pair { $cards }
}
review-step = { $verdict ->
  [winnable] Move { $number } of { $total }: { $move } (winnable)
  [loses] Move { $number } of { $total }: { $move } (loses)
  [unwinnable] Move { $number } of { $total }: { $move } (lost)
 *[undecided] Move { $number } of { $total }: { $move } (undecided)
}
review-end = { $verdict ->
  [won] After the last move: won
  [winnable] After the last move: winnable
  [unwinnable] After the last move: lost
 *[undecided] After the last move: undecided
}
review-no-moves = No moves yet
review-timeline = Timeline of the moves
review-previous = Previous move
review-next = Next move
review-show-own = Show my game
review-show-win = Show the win
review-show-shorter = Show shorter win
review-play-on = Play from here

## A new game

new-game-title = New game
unfinished-title = Go back to an unfinished game
unfinished-all = Show all { $count }
unfinished-facts = { $stuck ->
  [yes] { $count ->
    [one] { $rules } · { $count } move · stuck
   *[other] { $rules } · { $count } moves · stuck
  }
 *[no] { $count ->
    [one] { $rules } · { $count } move
   *[other] { $rules } · { $count } moves
  }
}
daily-deal = Daily deal
calendar-about = Past days, and your streak
kinds-title = Deal it now
kind-name = { $kind ->
 *[winnable] Winnable
  [any] Any deal
  [easy] Easy
  [medium] Medium
  [hard] Hard
}
kind-about = { $kind ->
 *[winnable] Of any level
  [any] Pure luck
  [easy] Forgiving
  [medium] Needs care
  [hard] Needs a plan
}
kinds-about = All but “Any deal” can be won. New deal keeps to the marked kind.
kinds-number-decides = The number below decides the deal. Clear it to deal by kind.
number-label = Deal number
number-any = Any
number-others = Other games’ numbers work too, and bring their own rules: pysol:123, muzsor:123.
share-title = Share the deal on the table
share-solver = Open this game in the solver
next-rules = Next deal: { $rules }
deal-now = Deal

## The calendar

calendar-title = Daily deals
calendar-earlier = Previous month
calendar-later = Next month
calendar-day = { $mark ->
  [won] { $date }, won
  [helped] { $date }, won with help
  [begun] { $date }, begun
 *[none] { $date }
}
calendar-marks = Marks
calendar-mark = { $mark ->
  [won] won
  [helped] won with help
 *[begun] begun
}
calendar-hint = Pick any past day to play its deal.
calendar-play = Play today’s deal
calendar-go-on = Go on with today’s deal
calendar-again = Play today’s deal again
figure-daily-streak = Daily streak
figure-longest = Longest
figure-days = Days won

## Statistics

statistics-figures = Figures for each rule set
figure-wins = Wins
figure-rate = Win rate
figure-streak = Streak
figure-longest-streak = Longest streak
figure-played = Played
figure-helped = Wins with help
figure-unwinnable = Unwinnable deals
figure-time = Best time
figure-moves = Fewest moves
figure-score = Best score
statistics-replays = { $count ->
  [one] Counted apart: { $count } replay of a deal already won.
 *[other] Counted apart: { $count } replays of deals already won.
}
statistics-about = A game counts once you win it or leave it. Wins with help and deals that never could be won touch neither the win rate nor a streak. Only games without help set records.
statistics-partial = Older results could not be read, so the figures and exports may lack some.
export = Export
import = Import
import-done = { $count ->
  [one] Imported the settings and { $count } result.
 *[other] Imported the settings and { $count } results.
}
import-added = { $count ->
  [one] Added { $count } unfinished game to the list under the deal’s name.
 *[other] Added { $count } unfinished games to the list under the deal’s name.
}
import-finished = { $count ->
  [one] { $count } game that was unfinished here had been won or restarted there.
 *[other] { $count } games that were unfinished here had been won or restarted there.
}
import-partly = This browser’s storage is blocked or full, so the unfinished games and settings could not all be saved. Keep the file, and import it again when there is room.
import-no-room = This browser’s storage is blocked or full, so the results could not be saved.
import-damaged = That is damaged, or is not an export of this game.
import-foreign = That is not an export of this game.
import-newer = That export is from a newer version of this game.
import-damaged-part = { $part ->
  [game] That export is damaged, at game { $number }.
  [result] That export is damaged, at result { $number }.
  [help] That export is damaged, at its list of help.
 *[settings] That export is damaged, at its settings.
}
import-nothing-changed = Nothing was changed.

## Carrying progress to another browser, or to the Home Screen

safari-warning = Safari deletes your streak if you stay away for a week. On the Home Screen it is safe.
safari-how = Keep my streak
carry-title = Move my progress
carry-why = Your games and statistics stay in this browser. You can take them to another, or to the installed app.
carry-why-safari = Safari deletes a site’s data after seven days of use without a visit. An app on the Home Screen keeps it, but starts empty.
carry-step-copy = Press “Copy progress” here.
carry-step-open = Open the game in the other browser or app.
carry-step-install = In Safari’s menu choose Share, then Add to Home Screen, and open the new app.
carry-step-paste = There, open Statistics, then “Move my progress”, and press “Paste progress”.
carry-files = For another device, or as a backup, use Export and Import under Statistics.
carry-copy = Copy progress
carry-paste = Paste progress
carry-copied = Your progress is copied. Paste it where you want to go on playing.
carry-refused = The browser did not allow the clipboard. Use Export and Import under Statistics.

## Settings

setting-colour = Table colour
setting-colour-name = { $colour ->
 *[emerald] Emerald
  [nile] Nile
  [night] Night
  [ruby] Ruby
  [sand] Sand
}
setting-zoom = Zoom
setting-four_colours = Four-colour deck
setting-left_handed = Left-handed layout
setting-sounds = Sounds
setting-timer = Show the timer
setting-guide = Show the pairs that make 13
setting-shortcuts = Single-key shortcuts
fullscreen = Fullscreen
setting-coach = Coach
setting-light = “Still winnable” light
setting-warning = Warn before a losing move
setting-no_peeking = No peeking in hints
setting-coach-about = Without peeking, hints use only the cards seen so far, and can lose. A win with the light or the warning on counts as a win with help.
setting-coach-waits = The game on the table began without the light and the warning, so they wait for your next one.
setting-coach-now = Use them in this game

## How to play

help-contents = Rules, strategy and keys
help-goal = { $goal ->
  [all] Clear all 52 cards by removing pairs of free cards that add up to 13.
 *[pyramid] Clear the pyramid by removing pairs of free cards that add up to 13.
}
help-values = An Ace is 1, a Jack 11 and a Queen 12. A King is 13, and leaves alone with one tap.
help-taps = Tap a card and then its partner, or drag one onto the other.
help-this-game = This game: { $rules }
help-free = Only the white cards are free to pair. A pyramid card is free when nothing lies on it.
help-free-piles = The top card of each of the eight piles is free.
help-free-reserve = The cards of the reserve, below the pyramid, are free.
help-free-stock = { $up ->
  [yes] The top of the waste and the top of the stock are free.
 *[no] The top of the waste is free. The stock lies face down.
}
help-no-stock = There is no stock. Every card is face up, so a win can be planned from the start.
help-draw = { $count ->
  [3] Draw moves three cards from the stock to the waste. You see all three, and can use the top one.
 *[1] Draw moves the top card of the stock to the waste.
}
help-redeals = { $count ->
  [unlimited] When the stock is empty, Redeal turns the waste back over in the same order, as often as you like.
  [0] There is no redeal: you go through the stock once.
  [one] When the stock is empty, Redeal turns the waste back over in the same order, once.
 *[other] When the stock is empty, Redeal turns the waste back over in the same order, up to { $count } times.
}
help-overlap = A free pyramid card can also pair with a card beneath it, if nothing else covers that card.
help-leftovers = { $goal ->
  [all] Clearing the pyramid is not enough: every card must go.
 *[pyramid] Cards outside the pyramid may be left over.
}
help-points = A pair scores { $pair }, and a King { $king }.
help-row-points = Clearing each row, from the bottom, adds { $points }.
help-other-games = The deal’s name, at the top, opens other games such as Giza and Tut’s Tomb, easy, medium and hard deals, the daily deal and numbered deals.
help-coach = The coach
help-hint = Hint marks a move that keeps the game winnable. If the game is lost, it says why and can take you back to where it could still be won.
help-review = Review shows the move that lost a game and what would have won, or sets your win against the shortest.
help-solver = Solver steps through the way to win the game you have begun, or any deal that you enter.
help-settings = Settings has a “still winnable” light, a warning before a losing move, and hints that do not peek at the stock.
help-strategy = Strategy
help-tip-kings = Take Kings at once, and prefer pairs with both cards in the pyramid.
help-tip-partners = Look up before you pair. A card can never use a partner that lies on top of it, so save the others for it.
help-tip-outside = Pair two cards from outside the pyramid only when it needs neither.
help-tip-winnable = New deal gives a game that can be won. If you choose “Any deal”, about one Standard deal in three cannot, however well you play.
help-more = More to read
help-page = { $page ->
 *[how-to-play] The rules in pictures
  [strategy] Strategy, with positions to try
  [winnable] How many deals can be won?
}
help-keys = Keys
key-among = Move among free cards
key-between = Pyramid, reserve or stock
key-pick = Pick the card
key-put-down = Put it down
key-draw = Draw or redeal
key-undo = Undo (or Ctrl+Z)
key-redo = Redo (or Ctrl+Y)
key-zoom = Zoom in, out, to fit
