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

### Part: common

## Buttons and notes of both pages

close = Close
dismiss = Dismiss
ok = OK
language = Language
language-automatic = As the browser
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
