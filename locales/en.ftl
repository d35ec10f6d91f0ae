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

# Links in a menu.
link-strategy = Strategy
link-winnable = Odds of winning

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

## Challenges, puzzles and par, at the table

# The header's first line, in about 100 pixels.
exercise-kind = { $kind ->
  [challenge] Challenge
  [puzzle] Puzzle
 *[mistake] Your mistake
}
# Under the word Puzzle.
puzzle-number = No. { $id }
# A button, and the title of its dialog. One short word.
puzzles = Puzzles
puzzle-task = Find the win. A tempting move loses.
# $count is 3 or 4, and $rank is from 1 (Ace) to 13 (King).
goal-to-collect = { $rank ->
  [1] Remove { $count } Aces
  [2] Remove { $count } Twos
  [3] Remove { $count } Threes
  [4] Remove { $count } Fours
  [5] Remove { $count } Fives
  [6] Remove { $count } Sixes
  [7] Remove { $count } Sevens
  [8] Remove { $count } Eights
  [9] Remove { $count } Nines
  [10] Remove { $count } Tens
  [11] Remove { $count } Jacks
  [12] Remove { $count } Queens
 *[13] Remove { $count } Kings
}
# $count is 150 or more.
goal-to-points = Earn { $count } points
goal-to-moves = { $count ->
  [one] Win within { $count } move
 *[other] Win within { $count } moves
}
# A pass is once through the stock. $count is 1 or 2.
goal-to-passes = { $count ->
  [1] Win in one pass
 *[2] Win in two passes
}
goal-progress = { $done } / { $amount }
# Par, as in golf, is the fewest moves that win a deal. The other two are a friend's result, from a link.
goal-target = { $by ->
  [par] Try for par
  [helped] { $count ->
    [one] Beat your friend’s { $count } move (with help)
   *[other] Beat your friend’s { $count } moves (with help)
  }
 *[friend] { $count ->
    [one] Beat your friend’s { $count } move
   *[other] Beat your friend’s { $count } moves
  }
}
# Over Yes or No: whether the challenge's goal can still be met.
goal-light = Possible
table-rest-of-waste = Rest of the waste
table-rest-of-stock = Next in the stock →
place-laid-out = { $area ->
  [waste] card { $number } from the top of the waste
 *[stock] card { $number } from the top of the stock
}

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

### Part: engine

## The engine's reasons
##
## A rank such as $low is a number from 1 (Ace) to 13 (King), to select by. $low-name and $low-plural are
## its words from rank-name and rank-plural. A list such as $top has its length in $top-count.
## $piles is where the cards outside the pyramid lie: stock, reserve or reserve-and-stock.
## Python reads these one at a time, so in English they cannot refer to terms or to each other.

# A card in a list, when the player gave no suits.
engine-card-by-place = the { $rank-name } (row { $row }, card { $column })
# Two cards, in a list of pairs.
engine-pair = { $low }+{ $high }
engine-pair-by-place = { $low } with { $high }

## Why a game is lost

engine-never-removed =
    { $suits ->
        [yes] The { $card } (row { $row }, card { $column }) can never be removed.
       *[no] The { $rank-name } (row { $row }, card { $column }) can never be removed.
    }
# One of these three follows, about that card. $top and $under list its partners.
engine-partners-on-top =
    No { $partner-name } is in the { $piles ->
        [reserve] reserve piles
        [reserve-and-stock] reserve, stock or waste
       *[stock] stock or waste
    }, and in the pyramid { $top-count ->
        [one] { $top } lies
       *[other] { $top } lie
    } on top of it.
engine-partners-under =
    No { $partner-name } is in the { $piles ->
        [reserve] reserve piles
        [reserve-and-stock] reserve, stock or waste
       *[stock] stock or waste
    }, and in the pyramid { $under-count ->
        [one] { $under } lies
       *[other] { $under } lie
    } under it.
engine-partners-on-top-and-under =
    No { $partner-name } is in the { $piles ->
        [reserve] reserve piles
        [reserve-and-stock] reserve, stock or waste
       *[stock] stock or waste
    }, and in the pyramid { $top-count ->
        [one] { $top } lies
       *[other] { $top } lie
    } on top of it, while { $under-count ->
        [one] { $under } lies
       *[other] { $under } lie
    } under it.
engine-overlap-no-help = Overlap does not help: none of them touches it.
# $low is from Ace to 6 and $high its partner. $inside and $count are 1 to 4, and $outside is 0 to 3.
engine-debt =
    With { $inside ->
        [1] one { $low-name }
        [2] two { $low-plural }
        [3] three { $low-plural }
       *[4] four { $low-plural }
    } in the pyramid and { $outside ->
        [0] no { $high-plural }
        [1] one { $high-name }
        [2] two { $high-plural }
       *[3] three { $high-plural }
    } in the { $piles ->
        [reserve] reserve piles
        [reserve-and-stock] reserve, stock and waste
       *[stock] stock and waste
    }, { $count ->
        [1] one { $low-name }+{ $high-name } pair
        [2] two { $low-name }+{ $high-name } pairs
        [3] three { $low-name }+{ $high-name } pairs
       *[4] four { $low-name }+{ $high-name } pairs
    } must be made inside the pyramid.
engine-none-can-meet = None can be, as each of { $lows } lies under or on top of { $highs }.
engine-only-these-meet = Only { $pairs } can ever meet.
engine-too-few = That is too few, as each card can be used only once.
# One of these two leads up to three of engine-circle or, with no suits, one engine-circle-by-place.
engine-circles = Every choice holds pairs that block each other:
engine-some-circles = Every choice holds pairs that block each other, for example:
# $pairs block each other, and $links is a list of engine-lies-under that shows how.
engine-circle =
    { $order ->
        [first] { $pairs } ({ $links });
        [middle] or { $pairs } ({ $links });
        [last] or { $pairs } ({ $links }).
       *[only] { $pairs } ({ $links }).
    }
engine-circle-by-place = { $links }.
engine-lies-under = { $card } lies under { $cover }
engine-stock-needs-partners = With the stock face down, every stock card needs a partner in the pyramid.
# $outside is 1 to 4, and $inside is 0 to 3.
engine-stranded =
    The stock and waste hold { $outside ->
        [1] one { $high-name }
        [2] two { $high-plural }
        [3] three { $high-plural }
       *[4] four { $high-plural }
    }, but the pyramid holds { $inside ->
        [0] no { $low-plural }
        [1] one { $low-name }
        [2] two { $low-plural }
       *[3] three { $low-plural }
    }.
engine-stuck = No card can be removed, now or after any draw or redeal that is left.
engine-stuck-without-stock = No card can be removed.
engine-needs-redeals =
    { $count ->
        [1] It would be winnable with one more redeal.
        [2] It would be winnable with two more redeals.
        [3] It would be winnable with three more redeals.
        [4] It would be winnable with four more redeals.
       *[other] It would be winnable with { $count } more redeals.
    }
engine-needs-unlimited-redeals = It would be winnable with unlimited redeals.
engine-by-search-with-these-redeals = With the redeals left, only an exhaustive search shows that it is lost.
engine-by-search = No simple reason was found: only an exhaustive search shows that every line of play fails.

## Why a move is good

engine-king = A King leaves alone.
engine-king-never-loses = A King leaves alone, and removing one never loses a game.
engine-wins = This wins the game.
# $twin is yes if the row holds another card of that rank.
engine-last-partner =
    { $twin ->
        [yes] This is the last { $partner-name } that the { $rank-name } (row { $row }, card { $column }) can use.
       *[no] This is the last { $partner-name } that the { $rank-name } in row { $row } can use.
    }
engine-pays-a-debt =
    The { $piles ->
        [reserve] reserve piles
        [reserve-and-stock] reserve, stock and waste
       *[stock] stock and waste
    } are short of { $low-plural } and { $high-plural }, so { $count ->
        [1] one such pair
        [2] two such pairs
        [3] three such pairs
       *[4] four such pairs
    } must be made inside the pyramid.
engine-nothing-to-remove = Nothing can be removed yet.
engine-leave-alone = Leave the { $first-name } and { $second-name } alone.

## Why a move loses. $subject is pair after engine-leave-alone, and otherwise move.

engine-takes-last-partner =
    { $subject ->
        [pair] That pair
       *[move] It
    } takes the last { $partner-name } that { $twin ->
        [yes] the { $rank-name } (row { $row }, card { $column })
       *[no] the { $rank-name } in row { $row }
    } can use.
engine-blocks-pairs =
    { $subject ->
        [pair] That pair leaves pairs that must be made inside the pyramid and cannot all be.
       *[move] It leaves pairs that must be made inside the pyramid and cannot all be.
    }
engine-strands =
    { $subject ->
        [pair] That pair uses up pyramid cards that the stock needs as partners.
       *[move] It uses up pyramid cards that the stock needs as partners.
    }

## When the deal is not the one asked for

engine-any-deal = Winnable deals are very rare under these rules and none turned up, so this is any deal.
engine-other-level =
    No { $wanted ->
        [easy] easy
        [medium] medium
       *[hard] hard
    } deal turned up under these rules, so this one is { $level ->
        [easy] easy
        [medium] medium
       *[hard] hard
    }. It can be won.

## Why a move loses, when counting the cards does not show it. "It" is that move.

# Before the reason, beside a hint. $action is remove, draw or redeal, and $cards are the one or two cards removed.
engine-would-lose =
    { $action ->
        [draw] Drawing now would lose.
        [redeal] Redealing now would lose.
       *[remove] Removing { $cards } now would lose.
    }
engine-runs-out = After it, the stock runs out before the cards can be cleared.
engine-never-turns-up = After it, drawing three at a time does not turn up the cards that you need.
engine-falls-short =
    { $goal ->
        [collect] After it, too few of the wanted cards can be reached.
        [points] After it, too few points can be earned.
        [moves] After it, every win takes too many moves.
       *[passes] After it, the passes run out before the cards can be cleared.
    }
# engine-remove-first follows, with a pair that has this card.
engine-shifts = It shifts the stock, so that drawing no longer turns up the { $card }.
# In these four, $moves is how many other moves come first. It may be 0.
engine-other-partner =
    { $moves ->
        [0] Pair the { $card } with the { $partner } instead.
        [one] Pair the { $card } with the { $partner } instead, after one other move.
       *[other] Pair the { $card } with the { $partner } instead, after { $moves } other moves.
    }
engine-buries =
    { $moves ->
        [0] It buries the { $card }, which is needed first: pair that with the { $partner }.
        [one] It buries the { $card }, which is needed first: pair that with the { $partner }, after one other move.
       *[other] It buries the { $card }, which is needed first: pair that with the { $partner }, after { $moves } other moves.
    }
engine-remove-first =
    { $moves ->
        [0] Remove { $cards } first.
        [one] Remove { $cards } instead, after one other move.
       *[other] Remove { $cards } instead, after { $moves } other moves.
    }
engine-too-soon =
    { $moves ->
        [one] It comes too soon: make one other move first.
       *[other] It comes too soon: make { $moves } other moves first.
    }
# After engine-other-partner. $card is the other card of the losing pair.
engine-saves = That saves the { $card } for the { $partner }.

## Challenges

engine-meets-goal = This meets the goal.
engine-out-of-reach =
    { $goal ->
        [collect] However you play, too few of the wanted cards can be reached.
        [points] However you play, too few points can be earned.
        [moves] No win is possible within the moves allowed.
       *[passes] No win is possible within the passes allowed.
    }

## Whether the losing move could have been foreseen

engine-foreseen-in-pyramid = This could have been foreseen: the cards in sight showed that the move loses.
engine-foreseen-all-seen = This could have been foreseen: no card’s place was still unknown.
engine-bad-luck = That was bad luck: from the cards seen so far, no other move was clearly better.
# $action and $cards are as in engine-would-lose. engine-odds follows.
engine-better-odds =
    { $action ->
        [draw] This could have been foreseen: drawing had better chances.
        [redeal] This could have been foreseen: redealing had better chances.
       *[remove] This could have been foreseen: removing { $cards } had better chances.
    }
# $orders is 100.
engine-odds = Of { $orders } shuffles of the unseen cards, that move leaves a way through in { $better }, and yours in { $made }.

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
calendar-hint = Pick any past day for its deal and challenges.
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

## Play, Daily, Puzzles and Solver share the width of a phone, so each is best one short word.

sections-name = Parts of the game
section-play = Play
section-daily = Daily
# Opens the choice of rules.
rules-fold = Rules: { $rules }
setting-score = Show the score

## Par and sharing

par = Par
stars = { $count ->
  [one] { $count } star of 3
 *[other] { $count } stars of 3
}
win-at-par = That is par: no win is shorter.
win-over-par = { $count ->
  [one] { $count } move over par, the shortest win.
 *[other] { $count } moves over par, the shortest win.
}
# In these three, $count is the friend's number of moves.
win-friend-ahead = You beat your friend’s { $count }!
win-friend-level = You matched your friend’s { $count }.
win-friend-behind = Your friend’s { $count } still stands.
try-for-par = Try for par
share = Share
share-copied = { $copied ->
  [yes] Copied. Paste it to a friend.
 *[no] Copy this text to share it.
}
# The lines that Share sends. $site is the site's name, $game the deal's, and $stars is like ★★☆.
share-head = { $site } · { $game }
share-head-rules = { $site } · { $game } · { $rules }
share-rated = { $count ->
  [one] { $stars } { $count } move, par { $par }
 *[other] { $stars } { $count } moves, par { $par }
}
share-won = { $count ->
  [one] Won in { $count } move
 *[other] Won in { $count } moves
}
share-met = { $count ->
  [one] { $goal }: done in { $count } move
 *[other] { $goal }: done in { $count } moves
}
share-solved = { $clean ->
  [yes] Solved at the first try
 *[no] Solved
}
share-time = Time: { $time }
share-helped = With help

## Challenges

# $day is like Jan 31.
challenge-name = { $level ->
  [easy] Easy challenge, { $day }
  [medium] Medium challenge, { $day }
 *[hard] Hard challenge, { $day }
}
challenges-title = The day’s challenges
win-challenge = Challenge met!
next-challenge = Next challenge
praise-challenge = { $level ->
  [easy] The day’s easy one, without help
  [medium] The day’s medium one, without help
 *[hard] The day’s hard one, without help
}
goal-missed = { $why ->
  [moves] The moves are used up
 *[cleared] The pyramid is gone, but the goal was not met
}
goal-kept = This keeps the goal within reach.
goal-lost = The goal is out of reach.
goal-go-back = Back to where it was possible
goal-back = Back before move { $number }. The goal can be met from here.
goal-would-lose = That would put the goal out of reach.
goal-slip = That move put the goal out of reach.
goal-earlier-slip = Move { $number } put the goal out of reach.
goal-undecided = The coach cannot tell whether the goal can be met, so this is a guess.
goal-met-in = { $count ->
  [one] You met the goal in { $count } move!
 *[other] You met the goal in { $count } moves!
}
goal-review-met = { $count ->
  [one] You met the goal in { $count } move
 *[other] You met the goal in { $count } moves
}
goal-review-losing-move = Move { $number } put the goal out of reach
goal-review-possible = The goal can still be met
goal-review-lost = The goal is out of reach
spoken-goal = Goal: { $goal }.
spoken-progress = { $done } of { $amount }.
fault-no-such-challenge = There is no challenge “{ $text }”. One is named like 2027-01-31-easy.

## The calendar's challenges and badges

# $day is calendar-day. $count is 1 to 3.
calendar-day-challenges = { $day }, { $count } of 3 challenges met
# $day is like Jan 31.
calendar-other-day = { $step ->
  [go-on] Go on with the deal of { $day }
  [again] Play the deal of { $day } again
 *[play] Play the deal of { $day }
}
badge-name = { $badge ->
  [bronze] Bronze badge
  [silver] Silver badge
  [gold] Gold badge
 *[none] No badge yet this month
}
# Daily deals and challenges both count. $least is 4, 20 or 50.
badge-next = { $badge ->
  [bronze] { $wins } of { $least } wins without help for bronze
  [silver] { $wins } of { $least } wins without help for silver
 *[gold] { $wins } of { $least } wins without help for gold
}
badge-wins = { $count ->
  [one] { $count } win without help
 *[other] { $count } wins without help
}

## Puzzles

puzzle-name = Puzzle { $id }
mistake-name = Your mistake
puzzles-about = Short endgames with every card face up, so nothing is luck. Each can be won.
puzzles-start = Start a puzzle
puzzles-choose-level = Level
puzzles-choose-theme = Theme
# The level that follows how the player has been doing.
puzzles-suited = { $level ->
  [easy] Suited to me (easy)
  [medium] Suited to me (medium)
 *[hard] Suited to me (hard)
}
puzzles-any-theme = Any theme
theme-name = { $theme ->
  [last-partner] The last partner
  [inside-pairs] Pairs inside the pyramid
  [wait] Wait for the waste
  [which-card] The right partner
  [now-or-never] Now or never
 *[timing] Good timing
}
# The reason follows, and calls the move "it".
puzzle-loses = { $move ->
  [draw] That draw loses.
  [redeal] That redeal loses.
 *[other] Removing { $cards } loses.
}
puzzle-again = Try again
spoken-puzzle = Find the win. The whole stock and waste lie face up.
win-puzzle = Solved!
win-theme = Theme: { $theme }
next-puzzle = Next puzzle
praise-first-try = At the first try
praise-another-try = After another try
praise-put-right = That mistake is put right
praise-comes-back = It will come back, until you solve it alone at the first try
figure-puzzles = Puzzles solved
figure-first-try = At the first try
figure-put-right = Mistakes put right
figure-challenges = Challenges met
mistakes-title = Your mistakes
mistakes-none = When you lose a game, the position where it went wrong waits here as a puzzle.
mistakes-about = The positions where your own games were lost. Each stays until you solve it alone at the first try, and counts as help with its deal.
mistake-offer = { $failed ->
  [yes] Try it again
 *[no] Find the win
}
mistake-facts = { $day } · { $rules } · { $level }
fault-no-such-puzzle = There is no puzzle “{ $text }”: they run from 1 to { $last }.

## The coach's lines

coach-show-me = Show me
line-title = A way that works

## The history in Statistics

history-title = Wins and moves over par
history-chart = A chart of your latest games, which are listed below
history-wins = { $count ->
  [1] Won: { $wins } of 1 game.
 *[other] Won: { $wins } of your last { $count } games.
}
# $over may have a decimal.
history-average = Moves over par in wins without help: { $over } on average.
history-outcome = { $outcome ->
  [won] Won
  [helped] Won with help
 *[lost] Not won
}
history-recent = Recent games
history-replay = Pick one to play its deal again.
history-moves = { $count ->
  [one] { $count } move
 *[other] { $count } moves
}
history-moves-par = { $count ->
  [one] { $count } move, par { $par }
 *[other] { $count } moves, par { $par }
}
statistics-practice = Challenges and puzzles
import-exercises = Puzzles and challenges in it: { $count }.

## How to play

help-goals = Par, challenges and puzzles
help-par = Par is the fewest moves that win a deal, with draws and redeals. A win in par earns three stars, and one that comes close earns two.
help-challenges = Each day has three challenges beside its deal, and every one can be met. They and the daily deals earn the month’s badge.
help-puzzles = In a puzzle the stock and waste lie face up along the bottom, and a losing move is taken back with its reason. Puzzles and challenges touch neither your win rate nor your streaks.

### Part: solver

## The solver page. A "board" is one deal, and a "line" a sequence of moves.

solver-title = { $name } solver
solver-heading = Pyramid Solver
solver-home = Play { $name }
# The next six stand under small icons: keep them to one short word.
solver-paste = Paste
solver-recent = Recent
solver-clear = Clear
solver-cards = Cards
solver-share = Share
solver-help = Help
solver-storage = { $trouble ->
  [damaged] Some saved data is damaged, and has been kept aside.
  [newer] Some saved data is from a newer version of this page, and has been kept aside.
 *[unsaved] This browser’s storage is blocked or full, so a reload loses a half-entered deal.
}
solver-link-ignored = This link’s { $names } had no effect.
solver-own-kept = Your own cards are kept under Recent.
solver-back-to-own = Back to them

## Objectives

# What a challenge counts. $rank is 1 to 13, or 0 for points. Ranks are words, since "2 7s" is hard to read.
solver-unit = { $rank ->
 *[0] points
  [1] Aces
  [2] Twos
  [3] Threes
  [4] Fours
  [5] Fives
  [6] Sixes
  [7] Sevens
  [8] Eights
  [9] Nines
  [10] Tens
  [11] Jacks
  [12] Queens
  [13] Kings
}
# Such as "3 Queens": the $amount, $gain or $total of other messages. $units is solver-unit.
solver-amount = { $count ->
  [one] { $rank ->
   *[0] 1 point
    [1] 1 Ace
    [2] 1 Two
    [3] 1 Three
    [4] 1 Four
    [5] 1 Five
    [6] 1 Six
    [7] 1 Seven
    [8] 1 Eight
    [9] 1 Nine
    [10] 1 Ten
    [11] 1 Jack
    [12] 1 Queen
    [13] 1 King
  }
 *[other] { $count } { $units }
}
solver-objective = { $kind ->
 *[shortest] Shortest win
  [win] Any win
  [best-score] Best score
  [collect] Collect
}
solver-objective-about = { $kind ->
 *[shortest] The fewest moves
  [win] The quickest answer
  [best-score] Or a score challenge
  [collect] “Clear 12 Aces”
}
solver-objective-collect = Collect { $amount }
solver-objective-score = Score { $total }
solver-so-far-and-rules = { $soFar } so far · { $rules }
solver-chooser-title = Change the objective or the rules ({ $rules })
solver-options-title = Objective and rules
solver-find = Find
solver-target = Points to earn
solver-target-hint = All I can
# Before a number and a rank, as in "Clear 12 Aces".
solver-collect = Clear
solver-collect-count = How many
solver-collect-rank = Of which rank
solver-count-fault = Clear from 1 to 999 cards.
solver-so-far = So far
solver-so-far-about = before these cards
solver-and-win = Win the board as well
solver-scoring-note = A board gives at most 260 here, but 1,290 in Microsoft’s challenges.
solver-scoring-hint = Microsoft’s challenges add bonuses for rows.
solver-use-scoring = Use its scoring
solver-done = Done
solver-objective-unchanged = The objective was not changed.
solver-challenge-again = The challenge of { $amount } is finished, so the count starts again at 0.

## Entering cards

solver-welcome = Stuck in a game of Pyramid?
solver-welcome-detail = Show it a screenshot or a recording, or type the cards. You get the way to win, or the reason there is none.
solver-welcome-keys = Keys: A, 2 to 9, T, J, Q and K. Type - for a card that is gone, and ? for one unseen.
solver-board-label = Cards. Type ranks, and move with the arrow keys
solver-area = { $area ->
 *[pyramid] Pyramid
  [reserve] Reserve
  [stock] Stock
  [extra] Past the end
  [waste] Waste
  [removed] Removed
}
solver-order-top-first = top card first
solver-order-piles = row by row, the free cards last
solver-order-removed = Kings and pairs, in any order
solver-slot = { $area ->
  [reserve] reserve card { $number }
 *[stock] stock card { $number }
  [extra] extra card { $number }
  [waste] waste card { $number }
  [removed] removed card { $number }
}
solver-slot-in-pile = reserve row { $row }, pile { $pile }
# $content is a card, solver-mark or solver-slot-assumed.
solver-slot-label = { $faulty ->
  [yes] { $place }: { $content }, check this
 *[no] { $place }: { $content }
}
solver-slot-assumed = taken to be the { $card }
solver-mark = { $mark ->
 *[blank] blank
  [gone] gone
  [unseen] unseen
}
solver-under-way = Game under way
solver-stock-size = Cards in it
solver-redeals-left = Redeals left
solver-count = { $count ->
  [unlimited] unlimited
 *[other] { $count }
}
solver-reverse = Reverse
solver-reverse-stock = Reverse the stock
solver-reverse-stock-title = For a stock that was listed with its top card last
solver-reverse-rows = Reverse the rows
solver-reverse-rows-title = For cards that were listed from the bottom row
solver-ranks = Ranks
solver-key = { $rank }, { $count } left
solver-key-over = { $rank }, { $count } too many
solver-erase = Erase
solver-erase-title = Erase (Backspace)
solver-gone = Gone
solver-unseen = Unseen
solver-no-card-title = A pyramid card that is gone (-), or a stock card not yet seen (?)
# Makes a gap in a row of cards. It must differ from solver-paste.
solver-insert = Insert
solver-insert-title = Make room for a card that was skipped (+)
solver-delete = Delete
solver-delete-title = Take this card out and close the gap (Delete)
solver-undo = Undo
solver-undo-title = Undo (Ctrl+Z)
solver-solve = Solve
solver-get-advice = Get advice
solver-played = { $count ->
  [one] { $count } move played from these cards
 *[other] { $count } moves played from these cards
}
solver-forget = Forget them
solver-cleared = Cleared. Undo brings the cards back.
solver-guide-pyramid = Enter the pyramid from the top. Suits don’t matter.
solver-guide-reserve = Now the reserve, from the left.
solver-guide-gaps = { $count ->
  [one] { $count } card to go. Pick any card to change it.
 *[other] { $count } cards to go. Pick any card to change it.
}
solver-guide-stock = Now the stock, or get advice without it.
solver-guide-threes = Of each three cards drawn, the one underneath comes first, and the one on top last.
solver-guide-removed = Enter the cards that have left the table.
solver-guide-insert = If you skipped it, pick its place, then Insert.
solver-guide-unseen = { $count ->
  [one] { $count } stock card unseen. Get advice, or enter more.
 *[other] { $count } stock cards unseen. Get advice, or enter more.
}
solver-guide-ready = Ready to solve.
solver-assumed = { $number ->
  [last] The { $card } was left out, and is taken as last in the stock.
 *[other] The { $card } was left out, and is taken as stock card { $number }.
}

## What keeps the cards from an answer

solver-card-repeated = The { $card } is there more than once.
solver-rank-repeated = Too many { $ranks }: a deck has four, not { $count }.
solver-too-many-cards = There are { $count } cards.
solver-remedy-delete = Pick the one too many, then Delete.
solver-remedy-doubled = If you entered one twice, Delete it.
solver-remedy-skipped = Missing: { $cards }. If you doubled one card and skipped another, use Delete and then Insert. Type over a card only if it is mistyped.
solver-remedy-unseen = If some of the stock is unseen, choose how many cards it holds.
solver-gone-under-cover = A card cannot be gone while another covers it.
solver-mark-misplaced = Only stock cards can be unseen, and a pile has no gaps.
solver-gaps = { $count ->
  [one] { $count } card to go, from { $place }.
 *[other] { $count } cards to go, from { $place }.
}
solver-stock-in-doubt = How many cards are in the stock? Enter them, or if they are unseen, choose how many.
solver-stock-is-empty = The stock is empty
solver-partners-due = Cards leave in pairs, so the piles still lack: { $cards }.
solver-part-too-long = { $part ->
  [pyramid] There are too many cards for the pyramid.
  [stock] There are too many cards for the stock.
  [waste] There are too many cards for the waste.
 *[other] There are too many cards.
}
solver-part-stray = { $part ->
  [waste] “{ $text }” does not belong in the waste.
  [removed] “{ $text }” does not belong among the removed cards.
 *[other] “{ $text }” is not a card.
}

## Heard by a screen reader

# A heading or a card's name, with a pause after it.
solver-say-heading = { $heading }.
solver-say-at = At { $place }.
solver-say-took-back = Took back { $place }.
solver-say-erased = Erased.
solver-say-inserted = Later cards moved on.
solver-say-deleted = Later cards moved back.
solver-say-rows-reversed = Rows reversed.
solver-say-stock-reversed = Stock reversed.
solver-say-step = Step { $number } of { $count }:
solver-say-best = Best move:
solver-say-draw = Draw.
solver-say-redeal = Redeal.
solver-say-draws = { $count ->
  [1] Draw once to put the { $card } on the waste.
  [2] Draw twice to put the { $card } on the waste.
 *[other] Draw { $count } times to put the { $card } on the waste.
}
solver-say-remove = { $pair ->
  [yes] Remove the { $first } ({ $firstPlace }) and the { $second } ({ $secondPlace }).
 *[no] Remove the { $first } ({ $firstPlace }).
}

## The answer

solver-verdict = { $verdict ->
  [winnable] Winnable
  [unwinnable] Cannot be won
 *[undecided] Undecided
}
# The $moves of the next sentences. $more: some have been played already.
solver-move-count = { $more ->
  [yes] { $count ->
    [one] { $count } more move
   *[other] { $count } more moves
  }
 *[no] { $count ->
    [one] { $count } move
   *[other] { $count } moves
  }
}
# Their $points. $more, here and below: a game under way has scored others that are not known.
solver-point-count = { $more ->
  [yes] { $count ->
    [one] { $count } more point
   *[other] { $count } more points
  }
 *[no] { $count ->
    [one] { $count } point
   *[other] { $count } points
  }
}
solver-shortest-win = { $more ->
  [yes] The shortest win takes { $moves } and scores { $score } more.
 *[no] The shortest win takes { $moves } and scores { $score }.
}
solver-this-win = { $more ->
  [yes] This win takes { $moves } and scores { $score } more.
 *[no] This win takes { $moves } and scores { $score }.
}
solver-best-score = { $more ->
  [yes] Best score: { $score } more
 *[no] Best score: { $score }
}
solver-best-score-is = The best score is { $points } in { $moves }.
solver-score = { $points }
solver-line-scores = This line scores { $points } in { $moves }.
solver-no-line-wins = No line of play wins under these rules.
solver-search-limit = The search reached its limit. This game may still be winnable.
solver-unproved = The search reached its limit, so this is not proved best.
solver-line-wins = It wins the board.
solver-line-spoils = After it, the board cannot be won.
solver-line-keeps = The board can still be won after it.
solver-board-lost = The board itself cannot be won.
solver-board-lost-now = After the moves played, the board cannot be won.
solver-gain-in-moves = { $moves ->
  [one] { $gain } in { $moves } move
 *[other] { $gain } in { $moves } moves
}
solver-gain-here = { $gain } here, { $left } to go
solver-no-gain = No { $units } to be had here
solver-meets = That meets the challenge.
solver-makes = That makes { $reached } of { $total }.
solver-leaves = That leaves you at { $reached } of { $total }.
solver-line-makes = { $moves ->
  [one] This line takes { $moves } move, and makes { $reached } of { $total }.
 *[other] This line takes { $moves } moves, and makes { $reached } of { $total }.
}
solver-you-have = You have { $reached } of { $total }.
solver-won = Won!
solver-nothing-left = There is nothing left to do.
solver-won-short = Won, with { $left } to go
solver-challenge-met = Challenge met!
solver-next-board = Next board
solver-next-board-title = Carry this board’s total on to the next
solver-enter-next-board = Enter the next board.
solver-play-deal = Play this deal
solver-play-deal-title = The game gives these cards suits of its own
solver-searching = Searching…
solver-searching-detail = Most deals take a moment.
solver-cancel = Cancel
solver-cancelled = Search cancelled
solver-cancelled-detail = Try again, or choose Any win, which is quickest.
solver-not-loaded = The solver did not load
solver-check-connection = Check the connection.
solver-no-answer = No answer
solver-cards-kept = Your cards are kept.
solver-retry = Try again
solver-cut-short = The moves no longer fit
solver-cut-short-detail = { $count ->
  [one] You played { $count } move, but it is not possible with these cards and rules.
 *[other] You played { $count } moves, but move { $number } is not possible with these cards and rules.
}
solver-keep-moves = { $count ->
  [0] Start again
  [one] Keep { $count } move
 *[other] Keep { $count } moves
}
solver-undo-change = Undo the change
solver-why-lost = Why the board cannot be won
solver-table = Table
solver-answer = Answer
solver-stat-moves = Moves
solver-stat-score = Score
# After a challenge's progress, as in "Aces 3 of 12".
solver-stat-of = of { $total }

## Steps

solver-lines = Which line to follow
solver-line-name = { $outcome ->
  [wins] Wins the board
  [loses] Loses the board
 *[keeps] Keeps it winnable
}
solver-line-figures = { $moves ->
  [one] { $gain }, { $moves } move
 *[other] { $gain }, { $moves } moves
}
solver-line-from-here = Search again from here
solver-steps = Steps
solver-remove = { $pair ->
  [yes] Remove { $first }{ $second }
 *[no] Remove { $first }
}
solver-remove-detail = { $pair ->
  [yes] { $firstPlace } + { $secondPlace }
 *[no] { $firstPlace }
}
solver-place = { $area ->
  [reserve] reserve { $pile }
  [waste] waste
 *[stock] stock
}
# Rows count from the top. $number is 2, 3 or 4, among the cards that are still in the row.
solver-place-in-row = { $which ->
  [only] row { $row }
  [leftmost] row { $row }, far left
  [rightmost] row { $row }, far right
 *[left] { $number ->
    [2] row { $row }, second from the left
    [3] row { $row }, third from the left
   *[4] row { $row }, fourth from the left
  }
  [right] { $number ->
    [2] row { $row }, second from the right
   *[3] row { $row }, third from the right
  }
}
solver-draws = { $count ->
  [1] Draw once
  [2] Draw twice
 *[other] Draw { $count } times
}
# In smaller letters, after solver-draws.
solver-draws-detail = to put the { $card } on the waste
solver-redeal-detail = turn the waste over
solver-ending-score = { $won ->
  [yes] Won, with { $amount }
 *[no] End of the line, with { $amount }
}
solver-ending-short = { $won ->
  [yes] Won, with { $amount } to go
 *[no] End of the line, with { $amount } to go
}
solver-ending-met = Challenge met
solver-first-step = First step
solver-first-step-title = First step (Home)
solver-last-step = Last step
solver-last-step-title = Last step (End)
solver-auto-play = Auto Play
solver-back = Back
solver-back-title = Back (←)
solver-next = Next
solver-next-title = Next (→)

## Advice, when some of the stock is unseen

solver-thinking = Thinking…
solver-thinking-detail = Looking for the best move.
solver-estimating = Estimating the chance…
solver-trying-orders = Trying orders of the unseen cards.
solver-any-order = That holds whatever the order of the unseen cards.
solver-odds = { $odds ->
  [sure] You will almost surely win
  [good] You will probably win
  [even] It could go either way
  [poor] You will probably lose
  [slim] A win is very unlikely
 *[unclear] Too early to tell
}
# Opens the next three sentences.
solver-odds-figures = Show the figures
# $chance, $low and $high are percentages.
solver-chance = Your chance to win is about { $chance }%.
solver-chance-range = The 95% interval of your chance is { $low }–{ $high }%.
solver-sampled = { $games ->
  [one] This advice won { $won } of { $games } sampled game.
 *[other] This advice won { $won } of { $games } sampled games.
}
solver-advice-scope = Advice only plays to win, not for points or cards.
solver-stock-needed = The stock is needed
solver-enter-the-stock = To solve for points or cards, enter the stock, or play on until it is known.
solver-best-move = Best move
solver-any-move = Choose any move
solver-play-move = Play this move
solver-take-back = Take back
solver-take-back-title = Take back the last move or card
solver-turned-up = { $count ->
  [1] A card has turned up
 *[other] Cards have turned up
}
solver-not-seen-yet = { $unseen ->
  [one] { $unseen } stock card not seen yet.
 *[other] { $unseen } stock cards not seen yet.
}
solver-which-on-top = Which card is on top of the stock?
solver-which-drawn = Which card did you draw?
solver-which-three = Enter the cards drawn, the one underneath first.
solver-none-unseen = No { $rank } is unseen. Check the cards entered so far.

## Checking the cards

# $count is how many cards are shown: 0, 1 or 2. No sentence follows two.
solver-stock-top = { $count ->
  [0] The stock is empty.
  [1] Stock’s top card: { $first }.
 *[2] Stock’s top card: { $first }, then { $second }
}
solver-check = Check
solver-check-label = Check the stock
solver-check-title = Check the cards
solver-check-stock = The stock, from its top card
solver-check-base = The pyramid’s bottom row
solver-check-order = { $count ->
  [one] Your game’s stock should hold this card.
 *[other] Its { $count } cards should come off your game’s stock in this order.
}
solver-check-assumed = The { $card } was not entered. Draw through your game’s stock, and if it comes sooner or later than here, pick its place.
solver-check-before = { $count ->
  [one] These are the cards before the move played.
 *[other] These are the cards before the { $count } moves played.
}

## Pasting

solver-paste-title = Paste a deal
solver-paste-help = The pyramid from the top, then the stock, with or without suits. Write -- for a card that is gone and ?? for one unseen. A link or a deal’s number works too.
solver-read = Read cards
solver-mend = Mend on the board
solver-paste-nothing = Paste or type a deal first.
solver-paste-only-text = There is no text or picture to paste.
solver-paste-faults = { $count ->
  [one] This text has { $count } fault.
 *[other] This text has { $count } faults.
}
solver-paste-fault = Line { $line }: { $fault }
solver-paste-choose = { $hasMore ->
  [yes] Choose among the first deals of this text.
 *[no] This text has { $count } deals. Choose one.
}
solver-paste-number = Number { $number }
solver-pasted-top = The { $card } is taken as the stock’s top.
solver-pasted-rules = Rules: { $rules }.
solver-pasted-objective = Objective: { $objective }.
solver-pasted-unused = { $more ->
  [0] Not used: { $items }.
 *[other] Not used: { $items } and { $more } more.
}

## Recent deals, sharing and help

solver-recent-title = Recent deals
solver-recent-help = Whenever a link, Paste, Clear or Next board brings other cards, those before are kept here.
solver-recent-cards = { $linked ->
  [yes] { $count ->
    [one] { $count } card from a link
   *[other] { $count } cards from a link
  }
 *[no] { $count ->
    [one] { $count } card
   *[other] { $count } cards
  }
}
solver-recent-moves = { $count ->
  [one] { $count } move played
 *[other] { $count } moves played
}
solver-share-about = A link to this answer, at this step
solver-help-title = Using the solver
solver-help-lead = Enter the pyramid from the top, row by row, then the stock. Ranks are enough.
solver-help-dots = The dots on a key count the cards of that rank that remain. If you leave one out, it is taken to be the stock’s last.
solver-help-mend = Pick any card to change it. If you skipped one, Insert makes room; if you entered one twice, Delete closes the gap.
solver-help-rules = Set the rules to match your game: the redeals and whether the top stock card can pair change the answer most. For Giza or a reserve, choose the rules first.
solver-help-steps = Each step that you take counts as played. If you change the objective on the way, the answer goes on from there.
solver-help-challenge = A challenge of several boards
solver-help-challenge-text = Choose Collect or Best score, and give the challenge and what you have so far. Next board carries the total on.
solver-help-unseen = If you have not seen the stock
solver-help-unseen-text = In a new deal, leave it blank and press Get advice for the best move and your chance of winning. Play on, entering each card as it turns up. Once all are known the answer is exact.
solver-help-under-way = A game under way
solver-help-under-way-text = Mark cleared places Gone, then enter the stock, the waste and the redeals left. If some of the stock is unseen, choose how many cards it holds, and list the cards removed so far.
solver-keys = Keys
solver-key-delete = Del
solver-key-enter = Enter
solver-keys-rank = A rank. Ten is T, 0 or 10
solver-keys-suit = Its suit, if you like
solver-keys-marks = Gone, unseen
solver-keys-shift = Insert, delete
solver-keys-move = Move among cards or steps

## Reading a screenshot or a recording of another game

# Under a small icon: one short word.
solver-picture = Picture
solver-picture-title = Read a picture or a recording
solver-picture-choose = Choose a screenshot or recording
solver-picture-drop = You can also drop one here, or paste it.
solver-picture-live = Share the game’s window
solver-picture-private = It is read on this device. Nothing is uploaded.
solver-picture-type = Type the cards instead
solver-picture-or-type = Or type the pyramid from the top. Suits don’t matter.
solver-how = For a sure answer, record the stock
solver-how-record = Start recording your screen, with the whole pyramid in view.
solver-how-draw = Draw through the stock once. Remove no cards.
solver-how-restart = Stop, then restart the same deal in your game, or undo every draw.
solver-reading = { $kind ->
 *[file] Reading the cards…
  [live] Watching your game…
}
solver-live-looking = Looking for the pyramid. Keep all of it in view, and do not draw yet.
solver-live-found = Found the pyramid. Now draw through the stock once, and come back here.
solver-stock-seen = Stock cards seen: { $count } of { $total }
solver-live-finish = Use these cards
solver-picture-fault = { $fault ->
  [no-pyramid] No pyramid of cards was found. It must be in view from top to bottom, with nothing over it.
  [face-down] This pyramid has cards face down. The solver needs to see all of them.
  [too-large] This picture is too large. The limit is { $megapixels } million pixels and { $megabytes } MB.
  [too-long] This recording is too long. The limit is { $minutes } minutes.
  [codec] This browser cannot decode this recording. Try another browser, or a screenshot.
  [browser] This browser cannot read pictures. Update it, or type the cards.
  [offline] The picture reader did not load. Check the connection, and reload the page.
  [not-shared] No window was shared.
 *[damaged] This file is damaged, or is not a picture or recording that this browser can open. PNG, JPEG, MP4 and WebM work.
}
solver-picture-copy = You can copy the cards from the picture.
solver-picture-yours = Your picture
solver-picture-hide = Hide the picture
solver-picture-compare = Do the ranks match your picture? To change one, pick it and then its rank.
solver-picture-add-stock = For a sure answer, add the stock by typing or from a recording.
solver-picture-restart = Start the steps from the beginning of this deal.
solver-picture-under-way = This game is under way. Add its stock and waste, or restart the deal and take a new picture.
solver-picture-incomplete = Stock cards seen: { $count } of { $total }. Record again, or check these and type the rest.
solver-add-recording = Add a recording
# Beside a button with the [no] of switch-stock_top.
solver-stock-hint = These rules pair the stock’s top card. Is it face down in your game?
# Before a card that lies face up outside the pyramid, and a choice of solver-beside-as.
solver-beside = Beside the pyramid
solver-beside-as = { $place ->
 *[none] Leave it out
  [stock] Top of the stock
  [waste] Top of the waste
  [drawn] The only card drawn
}
solver-doubts = { $count ->
  [one] { $count } card was hard to read, and is marked “?”.
 *[other] { $count } cards were hard to read, and are marked “?”.
}
solver-doubts-remedy = Confirm the marked card, or enter the right one.
solver-doubts-stock = The stock may have a card missing or out of order. Compare it with your game.
# Buttons. $card is drawn as a small card.
solver-confirm = { $what ->
 *[card] { $card } is right
  [gone] It is gone
  [stock] The stock is right
}
solver-confirm-solve = Looks right: solve
solver-confirm-advise = Looks right: advise

## Hands-free: one large step at a time, read aloud

solver-hands-free = Follow hands-free
solver-hands-free-leave = Leave hands-free
solver-step-of = Step { $number } of { $count }
solver-hands-free-start = Start
solver-hands-free-pause = Pause
solver-hands-free-hint = Tap the step to go on, or press Start and the steps follow by themselves.
solver-voice = Read aloud
solver-no-voice = This device has no voice for this language.
solver-slower = Slower
solver-faster = Faster
solver-pace = { $seconds ->
  [one] { $seconds } second a step
 *[other] { $seconds } seconds a step
}

## Reading a pasted deal
## What is typed (“rules: giza”, “reserve:”, top-last, base-first, --) is the same in every language.

# Some of the pasted text, in a list of what was not used.
paste-quoted = “{ $text }”
# $example is a whole deal, as ranks.
paste-no-deal = There is no deal in this text: no cards, deal number or link. This form works: { $example }
paste-card-numbers = These cards are numbered through the deck, which every program does in its own way. Give their ranks, like this: { $example }
paste-side-notes = There is other text beside the cards, such as “{ $text }”. Give only the rows and then the stock, like this: { $example }
paste-link-without-cards = This link has no cards in it.
paste-cards-needed = This line needs the cards written out, not a link or a deal number.
# $counts lists how many cards each line holds.
paste-no-pyramid = The lines hold { $counts } cards, so no pyramid of 28 begins them.
# Row 3 should have 3 cards.
paste-row-length = Row { $row } has { $count ->
  [one] { $count } card
 *[other] { $count } cards
}, not { $row }.{ $mayHaveGaps ->
  [yes] {" "}Write -- for a card that is gone.
 *[no] {""}
}
# $fault is a sentence that names a card given twice. $lines and $cards are lists.
paste-repeat = { $fault }{ $hasLines ->
  [yes] {" "}See lines { $lines }.
 *[no] {""}
}{ $lacks ->
  [yes] {" "}Missing: { $cards }.
 *[no] {""}
}
paste-no-such-rule = There is no rule called “{ $text }”.
paste-too-many-redeals = { $most ->
  [one] The rules allow { $most } redeal, not { $text }.
 *[other] The rules allow { $most } redeals, not { $text }.
}
paste-no-such-reserve = The rules have no such reserve. Choose them first, or add a line such as “rules: giza”.
paste-reserve-needed = These rules have a reserve. Give it on a “reserve:” line.
paste-not-an-order = “{ $text }” is not an order, such as top-last or base-first.
paste-unknown-pile = The cards after “{ $text }” belong to no pile that is known.
paste-base-first = The first line is taken as the bottom row.
# PySolFC is another program. $id is a deal number to type.
paste-pysol-giza = PySolFC deals its Giza in another order. For that game, paste { $id }.

### Part: pages

## The pages of text that `pyramid site --pages` writes. They also use the help- and rules- messages.
## $name is the name of the site, and $rules that of its rules. A $share is a percentage with its sign.

# In the browser's tab and in search results. $page is one of the three headings.
pages-title = { $page } | { $name }
pages-menu = Pages
pages-play = Play
pages-play-now = Play { $name }
# $switches is rules-summary.
pages-rules = Rules: { $rules } ({ $switches })
# Under the pile in a picture, so one short word.
pages-stock = Stock
# What a screen reader says for a picture. $cards is a list.
pages-picture = { $count ->
  [one] A pyramid of { $count } card. Free: { $cards }.
 *[other] A pyramid of { $count } cards. Free: { $cards }.
}

## How to play

pages-how-heading = How to play Pyramid Solitaire
pages-how-description = The rules of { $name } in pictures: which cards are free, the pairs that make 13, the scoring, and answers to common questions.
pages-layout-heading = The layout
pages-layout-pyramid = The game uses one deck of 52 cards. 28 are dealt face up as a pyramid of seven rows, each row overlapping the one above it.
# $count is 1 to 7.
pages-layout-reserve = { $count ->
  [one] Below the pyramid, { $count } more card lies face up as the reserve.
 *[other] Below the pyramid, { $count } more cards lie face up as the reserve.
}
pages-layout-piles = The other 24 lie face up below the pyramid, in eight piles of three.
# $count is 17 to 24.
pages-layout-stock = { $count ->
  [one] The remaining { $count } card is the stock.
 *[other] The remaining { $count } cards are the stock.
}
pages-moves-heading = The rules of play
# Under four pictures. Cards are drawn as small faces, and $cards are two. $id is a deal's number.
pages-picture-pair = Deal { $id } begins like this. { $cards } are free and make 13, so they can go.
pages-picture-freed = With that pair gone, { $card } is free.
pages-picture-drawn = After a draw, { $card } is on top of the waste, and free.
pages-picture-overlap = Only { $top } lies on { $under }, so the two can pair.
pages-play-deal = Play this deal
pages-scoring-heading = Scoring
pages-scoring-draws = Draws cost no points.
pages-scoring-most = Removing all 52 cards would score { $points } in all.

pages-questions-heading = Questions and answers
pages-ask-winnable = Can every deal be won?
pages-answer-winnable = No. Under these rules, { $share } of shuffled deals can be won with perfect play. Unless you choose otherwise, the game looks for one of those whenever it deals.
pages-ask-suits = Do suits or colours matter?
pages-answer-suits = No. Only the values count, so any 6 pairs with any 7.
pages-ask-outside = Can I pair two cards that are both outside the pyramid?
pages-answer-outside = { $allowed ->
  [yes] Yes. Any two free cards that make 13 can go, wherever they lie.
 *[no] No. Outside the pyramid only the top of the waste is free, so its partner must come from the pyramid.
}
pages-ask-overlap = Can a card pair with one that it covers?
pages-answer-overlap = { $allowed ->
  [yes] Yes, in the pyramid, if the upper card is free and nothing else lies on the lower one.
 *[no] No. Both cards must be free, so the upper one has to leave with another partner first.
}
pages-ask-passes = How often can I go through the stock?
# $count is the number of passes: 1 to 10, or unlimited.
pages-answer-passes = { $count ->
  [unlimited] As often as you like. The cards are never shuffled between passes.
  [1] Once. A card in the waste comes back into play only when those on top of it have been paired.
 *[other] You have { $count } passes. The cards are never shuffled between them.
}
pages-ask-goal = Do I have to remove every card?
pages-answer-goal = { $goal ->
  [all] Yes. You win only when all 52 are gone.
 *[pyramid] No. You win as soon as the pyramid is gone, whatever is left beside it.
}
pages-ask-stuck = What can I do when I am stuck?
pages-answer-stuck = Undo takes back as many moves as you like. Hint tells you whether the game can still be won, and if it cannot, offers to take you back to the last position where it could, if there was one.
pages-ask-daily = Is there a daily deal?
pages-answer-daily = Yes. Every player gets the same deal each day, under these rules: { $rules }.

## Strategy. A tip is shown only under rules where it holds.

pages-strategy-heading = Pyramid Solitaire strategy
pages-strategy-description = Tips for winning at { $name }, each with a real position that you can play, checked by a solver.
pages-strategy-intro = Most games are decided by a few choices. Each tip below comes with a position from a real deal, and a solver that knows every card has checked what is said about it.
pages-strategy-none = Under these rules so few deals can be won that no example turned up.
pages-tip-kings-heading = Take Kings from the pyramid at once
pages-tip-kings = A King needs no partner, and taking one from the pyramid only uncovers cards. That never loses a game.
pages-tip-look-up-heading = Look up before you pair
pages-tip-look-up = { $overlap ->
  [yes] Each card has only four partners, and can never use one that lies on top of it with other cards in between. Before you spend a card, check that nothing higher up depends on it.
 *[no] Each card has only four partners, and can never use one that lies on top of it. Before you spend a card, check that nothing higher up depends on it.
}
pages-tip-inside-heading = Prefer pairs inside the pyramid
pages-tip-inside = Pairing two cards of the pyramid clears both in one move. It also saves the cards outside, for those that have no other partner.
pages-tip-choice-heading = Choose between equal cards
pages-tip-choice = When a card has two free partners, the game can turn on which one you take. Look at what each would uncover, and at which could still find a partner later.
pages-tip-outside-heading = Save the cards that the pyramid needs
pages-tip-outside = A pair from outside the pyramid takes nothing off it, and uses up two possible partners. Count what the pyramid still needs first.
pages-tip-strands-heading = Leave partners for the stock
pages-tip-strands = Every card must go, and two cards of the stock can never pair with each other. So keep a partner in the pyramid for each one that is still to come, Kings aside.
pages-tip-wait-heading = You need not take every pair
pages-tip-wait = A pair is an offer, not a duty. Sometimes the only way to win is to leave it and draw.
pages-tip-passes-heading = Do not draw past a card that you need
pages-tip-passes = Your passes through the stock are limited, and a card that you cover may not come back in time. Look over all the free cards before each draw.
pages-tip-shift-heading = Mind the rhythm of three
pages-tip-shift = Each pass turns up the same cards until you remove one from the stock or waste. That shifts all the cards after it, so the next pass can bring some to the top and hide others.
# Beside a picture. $cards are the two cards of a pair, or a King.
pages-example-loses = { $move ->
  [draw] Here, drawing loses the game.
 *[remove] Here, removing { $cards } loses the game.
}
# After that. $card is in the pyramid, with its rows counted from the top.
pages-example-no-partner = It leaves no partner for { $card } in row { $row }.
pages-example-wins = { $move ->
  [draw] After a draw, the game can still be won.
 *[remove] After removing { $cards }, the game can still be won.
}
pages-play-position = Play this position
pages-solve-position = See the win in the solver

## How many deals can be won. $deals is 1,000, 20,000 or 100,000.

pages-winnable-heading = How many Pyramid Solitaire deals can be won?
pages-winnable-description = With perfect play, { $share } of deals can be won in { $name }. A study of { $deals } deals, with charts and the method.
pages-winnable-answer = With perfect play and every card known, { $share } of deals can be won.
pages-winnable-count = A solver decided each of deals 1 to { $deals }. Winnable: { $winnable }. Impossible, however well you play: { $unwinnable }.
# Labels of three large figures.
pages-figure-winnable = Deals that can be won
pages-figure-kings = Deals with a buried King
pages-figure-no-move = Openings with no move
pages-interval = 95% interval: { $low } to { $high }
# Small, under a figure in a chart.
pages-range = { $low } to { $high }
pages-deals = { $count ->
  [one] { $count } deal
 *[other] { $count } deals
}
pages-chart-key = Each bar is a share of deals. Its thin line, and the range under its figure, show the 95% interval.

pages-redeals-heading = What each redeal is worth
pages-redeals-about = The share of deals 1 to { $deals } that can be won, with only the number of redeals changed.
# Small, under a bar's label. $points is a number such as +7.5, against the bar above.
pages-redeals-gain = { $points } percentage points
pages-redeals-own = This game

pages-players-heading = Two bots against perfect play
pages-players-about = Two computer players, which see only what you would see, played deals 1 to { $deals }. Perfect play is shown for the same deals, so it can differ a little from the figure above.
pages-player-perfect = Perfect play
pages-player-perfect-about = Knows every card
pages-player-planner = The planner
pages-player-planner-about = Thinks ahead from the cards it has seen
pages-player-greedy = The greedy bot
pages-player-greedy-about = Removes cards whenever it can

pages-kings-heading = Buried Kings
pages-kings-about = In { $share } of deals, at least one King is buried in the top three rows. The chart shows how many deals can be won, by the number of Kings there.
# A bar’s label. $number is text, such as 0 or ≥ 3.
pages-kings-bar = Kings: { $number }
pages-openings-heading = Openings with no move
pages-openings-about = { $stock ->
  [yes] In { $share } of deals, nothing can be removed at the start, so the game begins with a draw.
 *[no] In { $share } of deals, nothing can be removed at the start, so the game is lost at once.
}
pages-openings-chart = The chart shows how many deals can be won, by the number of pairs and Kings on offer at the start.
# As pages-kings-bar.
pages-openings-bar = Moves: { $number }

pages-method-heading = The method
pages-method-deals = Each deal’s number gives a fair shuffle, and always the same one. Type a number into the game to play that very deal.
pages-method-solver = A deal counts as winnable when the solver finds a way to win it, and as impossible when it proves that there is none. No deal was left undecided.
pages-method-intervals = The intervals are Wilson’s. They show how far the share among all possible shuffles may lie from the share in this sample.
# $software is the program's name and version.
pages-method-repeat = These commands repeat the study, which was made with { $software }:
