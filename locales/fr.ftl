### Français. Model-translated from en.ftl, which has the notes on each message.
###
### stock: pioche · waste: défausse · deal: donne · game: partie · draw: piocher · redeal: recycler, recyclage
### pass: passage · move: coup · row: rangée · rank: valeur · to pair: associer · partner: partenaire · hint: indice
### winnable: gagnable · challenge: défi · puzzle: énigme · line: séquence · solver: solveur · the player: vous
###
### A $card has no known gender, so it stands alone or after "la carte". [one] is for 0 too.
### The spaces before : ; ? ! % and inside « » are no-break spaces.

### Part: site

site-short-name = Pyramide
site-description = Le Solitaire Pyramide sans publicité, sans compte et sans pistage. Associez les cartes qui font 13.
site-solver = Solveur
site-solver-title = { $name } : solveur
site-solver-about = Une partie de Solitaire Pyramide vous résiste ? Saisissez les cartes et obtenez la victoire la plus courte, le meilleur score ou la raison pour laquelle elle est perdue.
site-needs-script = Cette page a besoin de JavaScript.
link-strategy = Stratégie
link-winnable = Chances de gagner

### Part: table

## Names

site-name = Solitaire Pyramide
rank-name = { $rank ->
  [1] As
  [11] Valet
  [12] Dame
  [13] Roi
 *[other] { $rank }
}
rank-letter = { $rank ->
  [1] A
  [11] V
  [12] D
 *[13] R
}
card-name = { $suit ->
  [c] { $rank } de trèfle
  [d] { $rank } de carreau
  [h] { $rank } de cœur
 *[s] { $rank } de pique
}
deal-name = N° { $id }
deal-custom = Donne perso
rules-name = { $preset ->
  [standard] Standard
  [waste-only] Défausse seule
  [microsoft] Microsoft
  [pysol] PySol
  [strict] Strict
  [tuts-tomb] Toutânkhamon
  [giza] Gizeh
 *[custom] Règles perso
}

## The table

place-pyramid = rangée { $row }, carte { $column }
place-reserve = réserve, carte { $pile }
place-pile = { $depth ->
 *[0] dessus de la pile { $pile }
  [1] deuxième carte de la pile { $pile }
  [2] troisième carte de la pile { $pile }
}
place-waste = { $depth ->
 *[0] dessus de la défausse
  [1] deuxième carte de la défausse
  [2] troisième carte de la défausse
}
place-stock = dessus de la pioche
table-card = { $free ->
  [yes] { $card }, { $place }, libre
 *[no] { $card }, { $place }, carte recouverte
}
table-draw = Piocher
table-redeal = Recycler
table-waste = Défausse
table-in-stock = Pioche : { $count }
table-redeals-left = { $count ->
  [unlimited] Recyclage illimité
  [0] Dernier passage
  [one] Encore { $count } recyclage
 *[other] Encore { $count } recyclages
}

## The game around the table

page-incomplete = Une partie de cette page ne s’est pas chargée. Actualisez-la pour continuer.
table-name = Tapis
controls-name = Commandes du jeu
score = Score
moves = Coups
time = Temps
light-name = Gagnable
light-verdict = { $verdict ->
  [winnable] Oui
  [unwinnable] Non
 *[undecided] ?
}
deal-label = { $label ->
  [easy] Facile
  [medium] Moyen
  [hard] Difficile
 *[daily] Du jour
}
daily-date = { $thisYear ->
  [yes] { DATETIME($date, month: "short", day: "numeric") }
 *[no] { DATETIME($date, year: "numeric", month: "short", day: "numeric") }
}
kind-fact = { $winnable ->
  [yes] Donne gagnable
 *[no] Peut-être ingagnable
}
kind-offer = { $winnable ->
  [yes] Plutôt au hasard
 *[no] Plutôt gagnable
}
guide-title = Paires de 13
guide-covered = Cette carte est recouverte
guide-one-covered = L’une des deux est recouverte
guide-wrong-sum = { $first } + { $second } font { $total }, pas 13
guide-overlap = Les paires superposées sont permises
guide-clear-all = { $overlap ->
  [yes] Retirez les 52. Paires superposées permises
 *[no] Retirez les 52 cartes pour gagner
}

## Buttons

new-deal = Nouveau
hint = Indice
stop = Stop
undo = Annuler
redo = Rétablir
more = Plus
restart = Recommencer
solver = Solveur
auto-play = Jeu auto
review = Analyse
calendar = Calendrier
statistics = Statistiques
settings = Réglages
help = Comment jouer
choose-game = Choisir une partie
with-key = { $label } ({ $key })

## Challenges, puzzles and par, at the table

exercise-kind = { $kind ->
  [challenge] Défi
  [puzzle] Énigme
 *[mistake] Votre erreur
}
puzzle-number = N° { $id }
puzzles = Énigmes
puzzle-task = Trouvez la solution. Gare au coup tentant.
goal-to-collect = Retirer { $count ->
  [3] trois
  [4] quatre
 *[other] { $count }
} { $rank ->
  [1] As
  [11] Valets
  [12] Dames
  [13] Rois
 *[other] { $rank }
}
goal-to-points = Marquer { $count } points
goal-to-moves = { $count ->
  [one] Gagner en { $count } coup max.
 *[other] Gagner en { $count } coups max.
}
goal-to-passes = { $count ->
  [1] Gagner en un passage
 *[2] Gagner en deux passages
}
goal-progress = { $done } / { $amount }
goal-target = { $by ->
  [par] Visez le par
  [helped] { $count ->
    [one] Ami à battre : { $count } coup (avec aide)
   *[other] Ami à battre : { $count } coups (avec aide)
  }
 *[friend] { $count ->
    [one] Ami à battre : { $count } coup
   *[other] Ami à battre : { $count } coups
  }
}
goal-light = Possible
table-rest-of-waste = Reste de la défausse
table-rest-of-stock = Suite de la pioche →
place-laid-out = { $area ->
  [waste] carte { $number } de la défausse en partant du dessus
 *[stock] carte { $number } de la pioche en partant du dessus
}

### Part: common

## Buttons and notes of both pages

close = Fermer
dismiss = Masquer
ok = OK
language = Langue
language-automatic = Automatique
court-letters = Figures en { $letters }
link-copy = Copier le lien
link-copied = { $copied ->
  [yes] Lien copié.
 *[no] Le lien est sélectionné : il ne reste qu’à le copier.
}
storage-damaged = Certaines données enregistrées sont endommagées. Elles ont été mises de côté, et « Exporter », dans les statistiques, les inclut.
storage-newer = Certaines données enregistrées viennent d’une version plus récente du jeu. Elles ont été mises de côté, et « Exporter », dans les statistiques, les inclut.
storage-unsaved = Le stockage de ce navigateur est bloqué ou plein. Vous pouvez jouer, mais rien ne sera enregistré.
rank-plural = { $rank ->
  [1] As
  [11] Valets
  [12] Dames
  [13] Rois
 *[other] { $rank }
}

## Rules

rules-game = Variante
rules-about = { $preset ->
 *[standard] Trois passages, pioche face visible
  [giza] Sans pioche : 52 cartes visibles, toutes à retirer
  [tuts-tomb] Pioche par trois, passages à volonté
  [waste-only] Piochez une carte avant de la jouer
  [microsoft] Standard, avec des bonus de rangée
  [pysol] Trois passages pour retirer les 52 cartes
  [strict] Un passage pour retirer les 52 cartes
}
rules-switches = Modifier les règles une à une
rules-summary = { $switches }
rules-redeals = { $count ->
  [unlimited] Recyclage illimité
  [0] Aucun recyclage
  [one] { $count } recyclage
 *[other] { $count } recyclages
}
rules-no-stock = Sans pioche
rules-draw-three = pioche par trois
rules-stock-top = { $up ->
  [yes] pioche face visible
 *[no] pioche face cachée
}
rules-piles = huit piles de trois
rules-reserve = { $count ->
  [one] réserve de { $count } carte
 *[other] réserve de { $count } cartes
}
rules-overlap = paires superposées
rules-goal = { $goal ->
  [all] 52 cartes à retirer
 *[pyramid] pyramide à vider
}
rules-scoring = { $scoring ->
  [microsoft] bonus de rangée
 *[classic] barème classique
}
switch-name = { $name ->
  [reserve] Réserve
  [draw] Piocher
  [redeals] Recyclages
  [stock_top] Dessus de la pioche
  [overlap] Associer une carte à celle qu’elle seule recouvre
  [goal] Pour gagner, retirer
 *[scoring] Barème
}
switch-reserve = { $value ->
  [0] Aucune
  [piles] 8 piles de 3
  [one] { $value } carte
 *[other] { $value } cartes
}
switch-draw = { $value ->
  [3] Trois cartes
 *[1] Une carte
}
switch-redeals = { $value ->
  [0] Aucun
  [unlimited] Illimités
 *[other] { $value }
}
switch-stock_top = { $value ->
  [yes] Face visible
 *[no] Face cachée
}
switch-overlap = { $value ->
  [yes] Oui
 *[no] Non
}
switch-goal = { $value ->
  [all] Les 52 cartes
 *[pyramid] La pyramide
}
switch-scoring = { $value ->
  [microsoft] Bonus de rangée
 *[classic] Classique
}

## What is wrong with a deal or a link

fault-unexpected = Un problème est survenu sur cette page. Essayez de l’actualiser.
fault-engine-off = Le solveur n’a pas pu être chargé : l’aide est désactivée.
fault-not-a-card = « { $text } » n’est pas une carte.
fault-illegal-move = « { $move } » n’est pas un coup permis ici.
fault-position-parts = Une position comprend une pyramide de 28 emplacements, une pioche et une défausse.
fault-redeals-left = Le nombre de recyclages restants doit aller de 0 à 9, ou être illimité (unlimited).
fault-too-many-redeals = Il reste trop de recyclages dans cette position : ses règles en permettent { $allowed }.
fault-reserve-shape = { $piles ->
  [0] Avec ces règles, une position n’a pas de réserve.
  [one] Avec ces règles, la réserve compte { $piles } pile, de hauteur { $depth } au plus.
 *[other] Avec ces règles, la réserve compte { $piles } piles, de hauteur { $depth } au plus.
}
fault-stock-too-long = La pioche et la défausse contiennent au plus { $most } cartes.
fault-deck-size = Un jeu compte 52 cartes, pas { $count }.
fault-unseen-outside-stock = Seules les cartes de la pioche peuvent être inconnues.
fault-card-twice = La carte { $card } figure deux fois.
fault-rank-count = Un jeu compte quatre { $ranks } ; ici, il y en a { $count }.
fault-gone-from-under = Il manque une carte sous la carte { $card }.
fault-partners = Les { $low } et les { $high } doivent être en nombre égal.
fault-unseen-partners = Les cartes inconnues ne peuvent pas fournir un partenaire à chaque carte. Recomptez-les.
fault-removed-unclear = { $gone } cartes ont quitté le tapis, et la liste des cartes retirées ne dit pas lesquelles. Indiquez chaque Roi et les deux cartes de chaque paire.
fault-no-such-deal = La donne « { $id } » n’existe pas : les numéros vont de { $first } à { $last }.
fault-not-a-deal-number = « { $id } » n’est pas un numéro de donne (de { $first } à { $last }).
fault-not-a-choice = « { $value } » n’est pas un choix possible pour { $name } ({ $choices }).
fault-no-such-rules = Aucune variante ne s’appelle « { $text } » ({ $choices }).
fault-no-such-objective = Aucun objectif ne s’appelle « { $text } ».
fault-target = Le score visé doit être un nombre entier de { $least } à { $most }, ou rester vide.
fault-so-far = Le total déjà acquis doit être un nombre entier de { $least } à { $most }, ou rester vide.
fault-collect = Pour une collecte, indiquez une valeur et un nombre de 1 à 999, par exemple Q:3.
fault-challenge-met = Le défi est déjà réussi, avec { $soFar } sur { $goal }.
fault-not-removed = « { $text } » n’est pas une carte retirée.
fault-not-played = « { $text } » n’est pas un coup joué, tel que draw ou 27+28.
fault-link = Impossible d’ouvrir ce lien.
fault-link-twice = Il indique { $name } deux fois.
fault-link-position = Sa position est tronquée ou mal saisie.
fault-link-two-deals = Il ne peut indiquer qu’un seul paramètre parmi deal, deck et position.
fault-link-other-deck = Son paramètre deck ne correspond pas à la donne { $id } : il ne peut indiquer que l’un des deux.
fault-link-two-objectives = Il ne peut indiquer qu’un seul paramètre parmi target et collect.
fault-link-unseen = Certaines de ses cartes sont inconnues : seul le solveur peut l’ouvrir.

### Part: engine

## The engine's reasons

engine-card-by-place = { $rank ->
  [1] l’{ $rank-name } (rangée { $row }, carte { $column })
  [12] la { $rank-name } (rangée { $row }, carte { $column })
 *[other] le { $rank-name } (rangée { $row }, carte { $column })
}
engine-pair = { $low }+{ $high }
engine-pair-by-place = { $low } avec { $high }

## Why a game is lost

engine-never-removed = { $suits ->
  [yes] La carte { $card } (rangée { $row }, carte { $column }) ne pourra jamais être retirée.
 *[no] { $rank ->
    [1] L’{ $rank-name } (rangée { $row }, carte { $column }) ne pourra jamais être retiré.
    [12] La { $rank-name } (rangée { $row }, carte { $column }) ne pourra jamais être retirée.
   *[other] Le { $rank-name } (rangée { $row }, carte { $column }) ne pourra jamais être retiré.
  }
}
# Suits any number.
engine-partners-on-top = Il n’y a { $partner ->
  [12] aucune
 *[other] aucun
} { $partner-name } dans { $piles ->
  [reserve] les piles de la réserve
  [reserve-and-stock] la réserve, la pioche ou la défausse
 *[stock] la pioche ou la défausse
} et, dans la pyramide, cette carte est recouverte par { $top }.
# Suits any number.
engine-partners-under = Il n’y a { $partner ->
  [12] aucune
 *[other] aucun
} { $partner-name } dans { $piles ->
  [reserve] les piles de la réserve
  [reserve-and-stock] la réserve, la pioche ou la défausse
 *[stock] la pioche ou la défausse
} et, dans la pyramide, cette carte recouvre { $under }.
# Suits any number.
engine-partners-on-top-and-under = Il n’y a { $partner ->
  [12] aucune
 *[other] aucun
} { $partner-name } dans { $piles ->
  [reserve] les piles de la réserve
  [reserve-and-stock] la réserve, la pioche ou la défausse
 *[stock] la pioche ou la défausse
} et, dans la pyramide, cette carte est recouverte par { $top }, tandis qu’elle recouvre { $under }.
engine-overlap-no-help = Les paires superposées n’y changent rien : aucun de ces partenaires ne la touche.
engine-debt = Avec { $inside ->
  [1] un { $low-name }
  [2] deux { $low-plural }
  [3] trois { $low-plural }
 *[4] quatre { $low-plural }
} dans la pyramide et { $outside ->
  [0] { $high ->
    [12] aucune { $high-name }
   *[other] aucun { $high-name }
  }
  [1] { $high ->
    [12] une { $high-name }
   *[other] un { $high-name }
  }
  [2] deux { $high-plural }
 *[3] trois { $high-plural }
} dans { $piles ->
  [reserve] les piles de la réserve
  [reserve-and-stock] la réserve, la pioche et la défausse
 *[stock] la pioche et la défausse
}, il faut former { $count ->
  [1] une paire
  [2] deux paires
  [3] trois paires
 *[4] quatre paires
} { $low-name }+{ $high-name } au sein de la pyramide.
engine-none-can-meet = { $lows-count ->
  [one] Aucune n’est possible, car { $lows } se trouve sous ou sur { $highs }.
 *[other] Aucune n’est possible, car chacune des cartes parmi { $lows } se trouve sous ou sur { $highs }.
}
engine-only-these-meet = { $pairs-count ->
  [one] Seule paire possible : { $pairs }.
 *[other] Seules paires possibles : { $pairs }.
}
engine-too-few = C’est trop peu, car chaque carte ne sert qu’une fois.
engine-circles = Chaque choix comporte des paires qui se bloquent entre elles :
engine-some-circles = Chaque choix comporte des paires qui se bloquent entre elles, par exemple :
engine-circle = { $order ->
  [first] { $pairs } ({ $links }) ;
  [middle] ou { $pairs } ({ $links }) ;
  [last] ou { $pairs } ({ $links }).
 *[only] { $pairs } ({ $links }).
}
engine-circle-by-place = { $links }.
engine-lies-under = { $card } est sous { $cover }
engine-stock-needs-partners = La pioche étant face cachée, chacune de ses cartes a besoin d’un partenaire dans la pyramide.
engine-stranded = La pioche et la défausse contiennent { $outside ->
  [1] { $high ->
    [12] une { $high-name }
   *[other] un { $high-name }
  }
  [2] deux { $high-plural }
  [3] trois { $high-plural }
 *[4] quatre { $high-plural }
}, mais la pyramide ne contient { $inside ->
  [0] { $low ->
    [12] aucune { $low-name }
   *[other] aucun { $low-name }
  }
  [1] { $low ->
    [12] qu’une { $low-name }
   *[other] qu’un { $low-name }
  }
  [2] que deux { $low-plural }
 *[3] que trois { $low-plural }
}.
engine-stuck = Aucune carte ne peut être retirée, ni maintenant, ni en piochant ou en recyclant autant qu’il est encore permis.
engine-stuck-without-stock = Aucune carte ne peut être retirée.
engine-needs-redeals = { $count ->
  [1] La partie serait gagnable avec un recyclage de plus.
  [2] La partie serait gagnable avec deux recyclages de plus.
  [3] La partie serait gagnable avec trois recyclages de plus.
  [4] La partie serait gagnable avec quatre recyclages de plus.
 *[other] La partie serait gagnable avec { $count } recyclages de plus.
}
engine-needs-unlimited-redeals = La partie serait gagnable avec un recyclage illimité.
engine-by-search-with-these-redeals = Avec les recyclages restants, seule une recherche exhaustive montre qu’elle est perdue.
engine-by-search = Aucune raison simple n’a été trouvée : seule une recherche exhaustive montre que toutes les façons de jouer échouent.

## Why a move is good

engine-king = Un Roi se retire seul.
engine-king-never-loses = Un Roi se retire seul, et le retirer ne fait jamais perdre.
engine-wins = Ce coup gagne la partie.
engine-last-partner = C’est { $partner ->
  [12] la dernière
 *[other] le dernier
} { $partner-name } que { $rank ->
  [1] l’{ $rank-name }
  [12] la { $rank-name }
 *[other] le { $rank-name }
} { $twin ->
  [yes] (rangée { $row }, carte { $column })
 *[no] de la rangée { $row }
} puisse utiliser.
engine-pays-a-debt = Il n’y a pas assez { $low ->
  [1] d’{ $low-plural }
 *[other] de { $low-plural }
} ni { $high ->
  [1] d’{ $high-plural }
 *[other] de { $high-plural }
} dans { $piles ->
  [reserve] les piles de la réserve
  [reserve-and-stock] la réserve, la pioche et la défausse
 *[stock] la pioche et la défausse
} : il faut donc former { $count ->
  [1] une
  [2] deux
  [3] trois
 *[4] quatre
} de ces paires au sein de la pyramide.
engine-nothing-to-remove = Il n’y a encore rien à retirer.
engine-leave-alone = Ne prenez pas la paire { $first-name }+{ $second-name }.

## Why a move loses

engine-takes-last-partner = { $subject ->
  [pair] Cette paire
 *[move] Ce coup
} prend { $partner ->
  [12] la dernière
 *[other] le dernier
} { $partner-name } que { $rank ->
  [1] l’{ $rank-name }
  [12] la { $rank-name }
 *[other] le { $rank-name }
} { $twin ->
  [yes] (rangée { $row }, carte { $column })
 *[no] de la rangée { $row }
} puisse utiliser.
engine-blocks-pairs = { $subject ->
  [pair] Cette paire laisse des paires à former au sein de la pyramide, qui ne sont pas toutes possibles.
 *[move] Ce coup laisse des paires à former au sein de la pyramide, qui ne sont pas toutes possibles.
}
engine-strands = { $subject ->
  [pair] Cette paire consomme des cartes de la pyramide dont la pioche a besoin comme partenaires.
 *[move] Ce coup consomme des cartes de la pyramide dont la pioche a besoin comme partenaires.
}

## When the deal is not the one asked for

engine-any-deal = Avec ces règles, les donnes gagnables sont très rares et aucune n’a été trouvée : celle-ci est tirée au hasard.
engine-other-level = Aucune donne { $wanted ->
  [easy] facile
  [medium] moyenne
 *[hard] difficile
} n’a été trouvée avec ces règles : celle-ci est { $level ->
  [easy] facile
  [medium] moyenne
 *[hard] difficile
}. Elle est gagnable.

## Why a move loses, when counting the cards does not show it

engine-would-lose = { $action ->
  [draw] Piocher maintenant ferait perdre.
  [redeal] Recycler maintenant ferait perdre.
 *[remove] Retirer { $cards } maintenant ferait perdre.
}
engine-runs-out = Après ce coup, la pioche s’épuise avant que les cartes puissent être retirées.
engine-never-turns-up = Après ce coup, piocher par trois ne fait pas sortir les cartes qu’il vous faut.
engine-falls-short = { $goal ->
  [collect] Après ce coup, trop peu des cartes demandées restent accessibles.
  [points] Après ce coup, il ne reste pas assez de points à marquer.
  [moves] Après ce coup, toute victoire demande trop de coups.
 *[passes] Après ce coup, les passages s’épuisent avant que les cartes puissent être retirées.
}
engine-shifts = Ce coup décale la pioche, si bien que la carte { $card } ne sort plus.
engine-other-partner = { $moves ->
  [0] Associez plutôt { $card } et { $partner }.
  [one] Associez plutôt { $card } et { $partner }, après un autre coup.
 *[other] Associez plutôt { $card } et { $partner }, après { $moves } autres coups.
}
engine-buries = { $moves ->
  [0] Ce coup enterre la carte { $card }, qui doit servir d’abord : associez-la à la carte { $partner }.
  [one] Ce coup enterre la carte { $card }, qui doit servir d’abord : associez-la à la carte { $partner }, après un autre coup.
 *[other] Ce coup enterre la carte { $card }, qui doit servir d’abord : associez-la à la carte { $partner }, après { $moves } autres coups.
}
engine-remove-first = { $moves ->
  [0] Retirez d’abord { $cards }.
  [one] Retirez plutôt { $cards }, après un autre coup.
 *[other] Retirez plutôt { $cards }, après { $moves } autres coups.
}
engine-too-soon = { $moves ->
  [1] Ce coup vient trop tôt : jouez d’abord un autre coup.
 *[other] Ce coup vient trop tôt : jouez d’abord { $moves } autres coups.
}
engine-saves = Vous gardez ainsi { $card } pour { $partner }.

## Challenges

engine-meets-goal = Ce coup atteint l’objectif.
engine-out-of-reach = { $goal ->
  [collect] Quoi que vous jouiez, trop peu des cartes demandées sont accessibles.
  [points] Quoi que vous jouiez, il n’y a pas assez de points à marquer.
  [moves] Impossible de gagner dans le nombre de coups permis.
 *[passes] Impossible de gagner dans le nombre de passages permis.
}

## Whether the losing move could have been foreseen

engine-foreseen-in-pyramid = C’était prévisible : les cartes visibles montraient que ce coup perd.
engine-foreseen-all-seen = C’était prévisible : la place de chaque carte était connue.
engine-bad-luck = C’est de la malchance : d’après les cartes déjà vues, aucun autre coup n’était nettement meilleur.
engine-better-odds = { $action ->
  [draw] C’était prévisible : piocher offrait de meilleures chances.
  [redeal] C’était prévisible : recycler offrait de meilleures chances.
 *[remove] C’était prévisible : retirer { $cards } offrait de meilleures chances.
}
engine-odds = Sur { $orders } mélanges des cartes inconnues, ce coup-là laisse une issue dans { $better } cas, et le vôtre dans { $made }.

### Part: game

## Notes at the table

daily-name = { $thisYear ->
  [yes] Donne du { DATETIME($date, month: "short", day: "numeric") }
 *[no] Donne du { DATETIME($date, year: "numeric", month: "short", day: "numeric") }
}
game-put-aside = Votre partie en cours est enregistrée.
game-dropped = Faute de place, la plus ancienne a été supprimée ({ $game }).
game-go-back = Y revenir
game-gone = Cette partie n’est plus enregistrée.
game-on-table = Cette donne est déjà sur le tapis.
deal-late = Aucune donne gagnable n’a été trouvée à temps : celle-ci est tirée au hasard.
deal-help-off = L’aide est désactivée : cette donne est tirée au hasard et n’est peut-être pas gagnable.
daily-failed = La donne du jour est introuvable.
stuck-title = Plus aucune paire possible

## For screen readers

spoken-game = { $game }, { $rules }.
spoken-free = { $count ->
  [0] Aucune carte libre.
  [one] Carte libre : { $cards }.
 *[other] Cartes libres : { $cards }.
}
spoken-freed = Vous libérez : { $cards }.
spoken-removed = Vous retirez { $cards } pour { $points } points. Score : { $score }.
spoken-drawn = { $count ->
  [1] Vous piochez : { $cards }. Il en reste { $left } dans la pioche.
 *[other] Vous piochez. Sur le dessus : { $cards }. Il en reste { $left } dans la pioche.
}
spoken-redealt = { $count ->
  [unlimited] Défausse recyclée. Recyclage illimité.
  [0] Défausse recyclée. Dernier passage.
  [one] Défausse recyclée. Encore { $count } recyclage.
 *[other] Défausse recyclée. Encore { $count } recyclages.
}
spoken-undone = { $move ->
  [draw] Pioche annulée. Score : { $score }.
  [redeal] Recyclage annulé. Score : { $score }.
 *[other] De retour en jeu : { $cards }. Score : { $score }.
}
spoken-won = { $count ->
  [one] Vous avez gagné en { $count } coup !
 *[other] Vous avez gagné en { $count } coups !
}
spoken-stuck = Plus aucune paire possible.

## The coach

coach-off = Le solveur n’a pas pu être chargé : l’aide est désactivée. Vous pouvez quand même jouer.
coach-thinking = Réflexion…
coach-hint = { $move ->
  [draw] Piochez.
  [redeal] Recyclez.
 *[other] Retirez { $cards }.
}
coach-keeps-winnable = La partie reste ainsi gagnable.
coach-fair-guess = Ce coup semble le meilleur, d’après les cartes déjà vues.
coach-undecided = Le coach ne sait pas si cette partie est gagnable : ce conseil est donc sans garantie.
coach-no-move = Il n’y a aucun coup utile.
coach-lost = Cette partie est perdue.
coach-never-winnable = { $wholeDeal ->
  [yes] Cette donne n’a jamais été gagnable.
 *[no] Cette position n’a jamais été gagnable.
}
coach-play-out = Relancez « Jeu auto » pour la jouer jusqu’au bout.
coach-played-out = Il n’y a plus de points à marquer.
coach-go-back = Revenir à la dernière position gagnable
coach-back = Retour avant le coup { $number }. D’ici, la partie est gagnable.
coach-would-lose = Ce coup ferait perdre la partie.
coach-play-anyway = Jouer quand même
coach-slip = Ce coup a fait perdre la partie.
coach-earlier-slip = Le coup { $number } a fait perdre la partie.
coach-why = Pourquoi ?
coach-why-title = Pourquoi ce coup perd
coach-reason = La raison

## A win

win-title = Gagné !
next-deal = Donne suivante
praise-again = Cette partie était déjà gagnée
praise-helped = Avec un petit coup de pouce
praise-replay = Donne rejouée : seule la première victoire compte
praise-daily-streak = { $count ->
  [one] { $count } jour d’affilée
 *[other] { $count } jours d’affilée
}
praise-first = Votre première victoire avec ces règles
praise-time = Votre meilleur temps
praise-moves = Votre victoire la plus courte
praise-streak = { $count } victoires d’affilée
praise-wins = Déjà { $count } victoires

## The review

review-findings = Les conclusions du coach
review-is-help = L’analyse compte comme une aide
review-is-help-why = Elle montre comment gagner : une victoire ultérieure sur cette donne n’établira aucun record et ne prolongera aucune série.
review-decline = Plus tard
review-accept = Analyser quand même
review-waiting = Analyse de vos coups…
review-failed = Analyse indisponible pour le moment
review-won = { $count ->
  [one] Vous avez gagné en { $count } coup
 *[other] Vous avez gagné en { $count } coups
}
review-shortest = Impossible de faire plus court.
review-none-shorter = Aucune victoire plus courte n’a été trouvée, mais il n’est pas prouvé que la vôtre soit la plus courte.
review-shorter = { $count ->
  [one] La victoire la plus courte demande { $count } coup, soit { $fewer } de moins.
 *[other] La victoire la plus courte demande { $count } coups, soit { $fewer } de moins.
}
review-shorter-unproved = La meilleure victoire trouvée demande { $count } coups, soit { $fewer } de moins (sans preuve qu’elle soit la plus courte).
review-losing-move = Le coup { $number } a fait perdre la partie
review-chosen = { $move ->
  [draw] Vous avez choisi de piocher.
  [redeal] Vous avez choisi de recycler.
  [king] Vous avez choisi de retirer { $cards }.
 *[pair] Vous avez choisi d’associer { $cards }.
}
review-instead = { $move ->
  [draw] Pour gagner, il fallait piocher.
  [redeal] Pour gagner, il fallait recycler.
  [king] Pour gagner, il fallait retirer { $cards }.
 *[pair] Pour gagner, il fallait associer { $cards }.
}
review-never = Cette donne n’a jamais été gagnable
review-blameless = Aucun de vos coups n’est en cause.
review-winnable = Cette partie est encore gagnable
review-not-lost = Aucun coup ne l’a fait perdre.
review-lost = Cette partie est perdue
review-lost-by = { $count ->
  [one] Elle était perdue au plus tard après { $count } coup. Le coach ne peut pas dire quand exactement.
 *[other] Elle était perdue au plus tard après { $count } coups. Le coach ne peut pas dire quand exactement.
}
review-undecided = Issue incertaine
review-cannot-tell = Le coach ne sait pas si cette partie est encore gagnable.
review-table = Les cartes avant ce coup
review-move = { $move ->
  [draw] piocher
  [redeal] recycler
  [king] retirer { $cards }
 *[pair] associer { $cards }
}
review-step = { $verdict ->
  [winnable] Coup { $number } sur { $total } : { $move } (gagnable)
  [loses] Coup { $number } sur { $total } : { $move } (coup perdant)
  [unwinnable] Coup { $number } sur { $total } : { $move } (partie perdue)
 *[undecided] Coup { $number } sur { $total } : { $move } (incertain)
}
review-end = { $verdict ->
  [won] Après le dernier coup : partie gagnée
  [winnable] Après le dernier coup : partie gagnable
  [unwinnable] Après le dernier coup : partie perdue
 *[undecided] Après le dernier coup : issue incertaine
}
review-no-moves = Aucun coup joué
review-timeline = Déroulement de la partie
review-previous = Coup précédent
review-next = Coup suivant
review-show-own = Voir ma partie
review-show-win = Voir la solution
review-show-shorter = Voir plus court
review-play-on = Reprendre ici

## A new game

new-game-title = Nouvelle partie
unfinished-title = Reprendre une partie en cours
unfinished-all = Tout afficher ({ $count })
unfinished-facts = { $stuck ->
  [yes] { $count ->
    [one] { $rules } · { $count } coup · bloquée
   *[other] { $rules } · { $count } coups · bloquée
  }
 *[no] { $count ->
    [one] { $rules } · { $count } coup
   *[other] { $rules } · { $count } coups
  }
}
daily-deal = Donne du jour
kinds-title = Distribuer maintenant
kind-name = { $kind ->
 *[winnable] Gagnable
  [any] Au hasard
  [easy] Facile
  [medium] Moyen
  [hard] Difficile
}
kind-about = { $kind ->
 *[winnable] Tous niveaux
  [any] Pure chance
  [easy] Sans stress
  [medium] Avec soin
  [hard] Avec un plan
}
kinds-about = Seules les donnes « Au hasard » peuvent être ingagnables. « Nouveau » garde le type choisi.
kinds-number-decides = Le numéro ci-dessous détermine la donne. Effacez-le pour choisir par type.
number-label = Numéro de donne
number-any = Au hasard
number-others = Les numéros d’autres jeux fonctionnent aussi, avec leurs propres règles : pysol:123, muzsor:123.
share-title = Partager la donne en cours
share-solver = Ouvrir cette partie dans le solveur
next-rules = Prochaine donne : { $rules }
deal-now = Distribuer

## The calendar

calendar-title = Donnes du jour
calendar-earlier = Mois précédent
calendar-later = Mois suivant
calendar-day = { $mark ->
  [won] { $date }, donne gagnée
  [helped] { $date }, donne gagnée avec aide
  [begun] { $date }, donne commencée
 *[none] { $date }
}
calendar-marks = Légende
calendar-mark = { $mark ->
  [won] gagnée
  [helped] gagnée avec aide
 *[begun] commencée
}
calendar-hint = Choisissez un jour passé pour retrouver sa donne et ses défis.
calendar-play = Jouer la donne du jour
calendar-go-on = Reprendre la donne du jour
calendar-again = Rejouer la donne du jour
figure-daily-streak = Jours d’affilée
figure-longest = Record
figure-days = Jours gagnés

## Statistics

statistics-figures = Chiffres par variante
figure-wins = Victoires
figure-rate = Taux de réussite
figure-streak = Série
figure-longest-streak = Meilleure série
figure-played = Parties jouées
figure-helped = Victoires avec aide
figure-unwinnable = Donnes ingagnables
figure-time = Meilleur temps
figure-moves = Minimum de coups
figure-score = Meilleur score
statistics-replays = { $count ->
  [one] Comptée à part : { $count } partie sur une donne déjà gagnée.
 *[other] Comptées à part : { $count } parties sur des donnes déjà gagnées.
}
statistics-about = Une partie compte dès que vous la gagnez ou la quittez. Les victoires avec aide et les donnes ingagnables dès le départ n’influent ni sur le taux de réussite ni sur les séries. Seules les parties sans aide établissent des records.
statistics-partial = D’anciens résultats n’ont pas pu être lus : il peut en manquer dans les chiffres et les exports.
export = Exporter
import = Importer
import-done = { $count ->
  [one] Les réglages et { $count } résultat ont été importés.
 *[other] Les réglages et { $count } résultats ont été importés.
}
import-added = { $count ->
  [one] { $count } partie en cours ajoutée à la liste qui s’ouvre sous le nom de la donne.
 *[other] { $count } parties en cours ajoutées à la liste qui s’ouvre sous le nom de la donne.
}
import-finished = { $count ->
  [one] { $count } partie en cours ici avait été gagnée ou recommencée là-bas.
 *[other] { $count } parties en cours ici avaient été gagnées ou recommencées là-bas.
}
import-partly = Le stockage de ce navigateur est bloqué ou plein : les parties en cours et les réglages n’ont pas tous pu être enregistrés. Gardez le fichier et réimportez-le quand il y aura de la place.
import-no-room = Le stockage de ce navigateur est bloqué ou plein : les résultats n’ont pas pu être enregistrés.
import-damaged = Ce contenu est endommagé, ou n’est pas un export de ce jeu.
import-foreign = Ce n’est pas un export de ce jeu.
import-newer = Cet export vient d’une version plus récente du jeu.
import-damaged-part = { $part ->
  [game] Cet export est endommagé (partie { $number }).
  [result] Cet export est endommagé (résultat { $number }).
  [help] Cet export est endommagé (liste des aides).
 *[settings] Cet export est endommagé (réglages).
}
import-nothing-changed = Rien n’a été modifié.

## Carrying progress to another browser, or to the Home Screen

safari-warning = Safari efface votre série après une semaine d’absence. Sur l’écran d’accueil, elle est à l’abri.
safari-how = Garder ma série
carry-title = Transférer ma progression
carry-why = Vos parties et vos statistiques restent dans ce navigateur. Vous pouvez les transférer vers un autre, ou vers l’application installée.
carry-why-safari = Safari efface les données d’un site après sept jours d’utilisation sans visite. Une application sur l’écran d’accueil les conserve, mais elle est vide au départ.
carry-step-copy = Appuyez ici sur « Copier la progression ».
carry-step-open = Ouvrez le jeu dans l’autre navigateur ou dans l’application.
carry-step-install = Dans le menu de Safari, choisissez « Partager », puis « Sur l’écran d’accueil », et ouvrez la nouvelle application.
carry-step-paste = Ouvrez-y « Statistiques », puis « Transférer ma progression », et appuyez sur « Coller la progression ».
carry-files = Pour un autre appareil ou une sauvegarde, utilisez « Exporter » et « Importer » dans les statistiques.
carry-copy = Copier la progression
carry-paste = Coller la progression
carry-copied = Votre progression est copiée. Collez-la là où vous voulez continuer à jouer.
carry-refused = Le navigateur a refusé l’accès au presse-papiers. Utilisez « Exporter » et « Importer » dans les statistiques.

## Settings

setting-colour = Couleur du tapis
setting-colour-name = { $colour ->
 *[emerald] Émeraude
  [nile] Nil
  [night] Nuit
  [ruby] Rubis
  [sand] Sable
}
setting-zoom = Zoom
setting-four_colours = Jeu à quatre couleurs
setting-left_handed = Mode gaucher
setting-sounds = Sons
setting-timer = Afficher le chrono
setting-guide = Afficher les paires qui font 13
setting-shortcuts = Raccourcis à une touche
fullscreen = Plein écran
setting-coach = Coach
setting-light = Voyant « Gagnable »
setting-warning = Alerte avant un coup perdant
setting-no_peeking = Indices sans voir la pioche
setting-coach-about = Sans voir la pioche, les indices ne s’appuient que sur les cartes déjà vues et peuvent faire perdre. Une victoire avec le voyant ou l’alerte compte comme une victoire avec aide.
setting-coach-waits = La partie en cours a commencé sans le voyant ni l’alerte : ils attendront la suivante.
setting-coach-now = Les activer dans cette partie

## How to play

help-contents = Règles, stratégie et touches
help-goal = { $goal ->
  [all] Retirez les 52 cartes en associant deux à deux les cartes libres dont la somme fait 13.
 *[pyramid] Videz la pyramide en retirant des paires de cartes libres dont la somme fait 13.
}
help-values = L’As vaut 1, le Valet 11 et la Dame 12. Le Roi vaut 13 et se retire seul, d’un simple appui.
help-taps = Touchez une carte puis son partenaire, ou faites glisser l’une sur l’autre.
help-this-game = Cette partie : { $rules }
help-free = Seules les cartes blanches sont libres et peuvent être associées. Une carte de la pyramide est libre quand rien ne la recouvre.
help-free-piles = La carte du dessus de chacune des huit piles est libre.
help-free-reserve = Les cartes de la réserve, sous la pyramide, sont libres.
help-free-stock = { $up ->
  [yes] La carte du dessus de la défausse et celle de la pioche sont libres.
 *[no] La carte du dessus de la défausse est libre. La pioche est face cachée.
}
help-no-stock = Il n’y a pas de pioche. Toutes les cartes sont visibles : vous pouvez planifier la victoire dès le début.
help-draw = { $count ->
  [3] « Piocher » fait passer trois cartes de la pioche à la défausse. Vous les voyez toutes les trois et pouvez jouer celle du dessus.
 *[1] « Piocher » fait passer la carte du dessus de la pioche à la défausse.
}
help-redeals = { $count ->
  [unlimited] Quand la pioche est vide, « Recycler » la reforme avec la défausse, dans le même ordre, autant de fois que vous voulez.
  [0] Il n’y a pas de recyclage : vous ne parcourez la pioche qu’une fois.
  [one] Quand la pioche est vide, « Recycler » la reforme avec la défausse, dans le même ordre, une seule fois.
 *[other] Quand la pioche est vide, « Recycler » la reforme avec la défausse, dans le même ordre, jusqu’à { $count } fois.
}
help-overlap = Une carte libre de la pyramide peut aussi s’associer à une carte qu’elle recouvre, si elle est la seule à la recouvrir.
help-leftovers = { $goal ->
  [all] Vider la pyramide ne suffit pas : toutes les cartes doivent partir.
 *[pyramid] Il peut rester des cartes hors de la pyramide.
}
help-points = Une paire rapporte { $pair } points, et un Roi { $king }.
help-row-points = Chaque rangée vidée ajoute un bonus, soit en partant du bas : { $points }.
help-other-games = Le nom de la donne, en haut, donne accès à d’autres variantes comme Gizeh et Toutânkhamon, aux donnes faciles, moyennes et difficiles, à la donne du jour et aux donnes numérotées.
help-coach = Le coach
help-hint = « Indice » signale un coup qui laisse la partie gagnable. Si elle est perdue, il explique pourquoi et peut vous ramener là où elle était encore gagnable.
help-review = « Analyse » montre le coup qui a fait perdre une partie et ce qui aurait gagné, ou compare votre victoire à la plus courte.
help-solver = « Solveur » montre pas à pas comment gagner la partie commencée, ou toute donne que vous saisissez.
help-settings = « Réglages » propose un voyant « Gagnable », une alerte avant un coup perdant et des indices qui ne regardent pas la pioche.
help-strategy = Stratégie
help-tip-kings = Retirez les Rois tout de suite, et préférez les paires dont les deux cartes sont dans la pyramide.
help-tip-partners = Regardez plus haut avant d’associer. Une carte ne peut jamais utiliser un partenaire qui la recouvre : gardez-lui les autres.
help-tip-outside = N’associez deux cartes extérieures à la pyramide que si celle-ci n’a besoin d’aucune des deux.
help-tip-winnable = « Nouveau » distribue une donne gagnable. Avec « Au hasard », environ une donne Standard sur trois est ingagnable, même en jouant parfaitement.
help-more = À lire aussi
help-page = { $page ->
 *[how-to-play] Les règles en images
  [strategy] La stratégie, avec des positions à essayer
  [winnable] Combien de donnes sont gagnables ?
}
help-keys = Touches
key-among = Parcourir les cartes libres
key-between = Pyramide, réserve ou pioche
key-pick = Prendre la carte
key-put-down = La reposer
key-draw = Piocher ou recycler
key-undo = Annuler (ou Ctrl+Z)
key-redo = Rétablir (ou Ctrl+Y)
key-zoom = Agrandir, réduire, ajuster

## Play, Daily, Puzzles and Solver share the width of a phone, so each is best one short word.

sections-name = Sections du jeu
section-play = Jouer
section-daily = Du jour
rules-fold = Règles : { $rules }
setting-score = Afficher le score

## Par and sharing

par = Par
stars = { $count ->
  [one] { $count } étoile sur 3
 *[other] { $count } étoiles sur 3
}
win-at-par = C’est le par : impossible de faire plus court.
win-over-par = { $count ->
  [one] { $count } coup de plus que le par, la victoire la plus courte.
 *[other] { $count } coups de plus que le par, la victoire la plus courte.
}
win-friend-ahead = Vous battez les { $count } coups de votre ami !
win-friend-level = Vous égalez les { $count } coups de votre ami.
win-friend-behind = Les { $count } coups de votre ami restent à battre.
try-for-par = Viser le par
share = Partager
share-copied = { $copied ->
  [yes] Copié. Collez-le dans un message à un ami.
 *[no] Copiez ce texte pour le partager.
}
share-head = { $site } · { $game }
share-head-rules = { $site } · { $game } · { $rules }
share-rated = { $count ->
  [one] { $stars } { $count } coup (par : { $par })
 *[other] { $stars } { $count } coups (par : { $par })
}
share-won = { $count ->
  [one] Gagné en { $count } coup
 *[other] Gagné en { $count } coups
}
share-met = { $count ->
  [one] { $goal } : réussi en { $count } coup
 *[other] { $goal } : réussi en { $count } coups
}
share-solved = { $clean ->
  [yes] Résolue du premier coup
 *[no] Résolue
}
share-time = Temps : { $time }
share-helped = Avec aide

## Challenges

challenge-name = { $level ->
  [easy] Défi facile du { $day }
  [medium] Défi moyen du { $day }
 *[hard] Défi difficile du { $day }
}
challenges-title = Les défis du jour
win-challenge = Défi réussi !
next-challenge = Défi suivant
praise-challenge = { $level ->
  [easy] Le défi facile du jour, sans aide
  [medium] Le défi moyen du jour, sans aide
 *[hard] Le défi difficile du jour, sans aide
}
goal-missed = { $why ->
  [moves] Tous les coups sont épuisés
 *[cleared] La pyramide est vidée, mais l’objectif n’est pas atteint
}
goal-kept = L’objectif reste ainsi à votre portée.
goal-lost = L’objectif est hors de portée.
goal-go-back = Revenir là où c’était possible
goal-back = Retour avant le coup { $number }. D’ici, l’objectif peut être atteint.
goal-would-lose = Ce coup mettrait l’objectif hors de portée.
goal-slip = Ce coup a mis l’objectif hors de portée.
goal-earlier-slip = Le coup { $number } a mis l’objectif hors de portée.
goal-undecided = Le coach ne sait pas si l’objectif peut être atteint : ce conseil est donc sans garantie.
goal-met-in = { $count ->
  [one] Objectif atteint en { $count } coup !
 *[other] Objectif atteint en { $count } coups !
}
goal-review-met = { $count ->
  [one] Objectif atteint en { $count } coup
 *[other] Objectif atteint en { $count } coups
}
goal-review-losing-move = Le coup { $number } a mis l’objectif hors de portée
goal-review-possible = L’objectif peut encore être atteint
goal-review-lost = L’objectif est hors de portée
spoken-goal = Objectif : { $goal }.
spoken-progress = { $done } sur { $amount }.
fault-no-such-challenge = Le défi « { $text } » n’existe pas. Un nom de défi ressemble à 2027-01-31-easy.

## The calendar's challenges and badges

calendar-day-challenges = { $count ->
  [one] { $day }, { $count } défi réussi sur 3
 *[other] { $day }, { $count } défis réussis sur 3
}
calendar-other-day = { $step ->
  [go-on] Reprendre la donne du { $day }
  [again] Rejouer la donne du { $day }
 *[play] Jouer la donne du { $day }
}
badge-name = { $badge ->
  [bronze] Médaille de bronze
  [silver] Médaille d’argent
  [gold] Médaille d’or
 *[none] Pas encore de médaille ce mois-ci
}
badge-next = { $badge ->
  [bronze] Victoires sans aide : { $wins } sur { $least } pour le bronze
  [silver] Victoires sans aide : { $wins } sur { $least } pour l’argent
 *[gold] Victoires sans aide : { $wins } sur { $least } pour l’or
}
badge-wins = { $count ->
  [one] { $count } victoire sans aide
 *[other] { $count } victoires sans aide
}

## Puzzles

puzzle-name = Énigme { $id }
mistake-name = Votre erreur
puzzles-about = De courtes fins de partie à cartes visibles, sans aucun hasard. Toutes sont gagnables.
puzzles-start = Lancer une énigme
puzzles-choose-level = Niveau
puzzles-choose-theme = Thème
puzzles-suited = { $level ->
  [easy] Adapté (facile)
  [medium] Adapté (moyen)
 *[hard] Adapté (difficile)
}
puzzles-any-theme = Tous les thèmes
theme-name = { $theme ->
  [last-partner] Le dernier partenaire
  [inside-pairs] Paires dans la pyramide
  [wait] Attendre la défausse
  [which-card] Le bon partenaire
  [now-or-never] Maintenant ou jamais
 *[timing] Le bon moment
}
puzzle-loses = { $move ->
  [draw] Piocher ici fait perdre.
  [redeal] Recycler ici fait perdre.
 *[other] Retirer { $cards } fait perdre.
}
puzzle-again = Réessayer
spoken-puzzle = Trouvez la solution. Toute la pioche et toute la défausse sont visibles.
win-puzzle = Énigme résolue !
win-theme = Thème : { $theme }
next-puzzle = Énigme suivante
praise-first-try = Au premier essai
praise-another-try = Après un nouvel essai
praise-put-right = Cette erreur est corrigée
praise-comes-back = Elle reviendra tant que vous ne l’aurez pas résolue sans aide au premier essai
figure-puzzles = Énigmes résolues
figure-first-try = Au premier essai
figure-put-right = Erreurs corrigées
figure-challenges = Défis réussis
mistakes-title = Vos erreurs
mistakes-none = Quand vous perdez une partie, la position où tout a basculé vous attend ici sous forme d’énigme.
mistakes-about = Les positions où vous avez perdu vos parties. Chacune reste ici tant que vous ne l’avez pas résolue sans aide au premier essai, et compte comme une aide pour sa donne.
mistake-offer = { $failed ->
  [yes] Réessayer
 *[no] Trouver la solution
}
mistake-facts = { $day } · { $rules } · { $level }
fault-no-such-puzzle = L’énigme « { $text } » n’existe pas : les numéros vont de 1 à { $last }.

## The coach's lines

coach-show-me = Montrez-moi
line-title = Une solution

## The history in Statistics

history-title = Victoires et écart au par
history-chart = Graphique de vos dernières parties, listées ci-dessous
history-wins = { $count ->
  [1] Victoires : { $wins } sur 1 partie.
 *[other] Victoires : { $wins } sur vos { $count } dernières parties.
}
history-average = Coups de plus que le par dans les victoires sans aide : { $over } en moyenne.
history-outcome = { $outcome ->
  [won] Gagnée
  [helped] Gagnée avec aide
 *[lost] Non gagnée
}
history-recent = Parties récentes
history-replay = Choisissez-en une pour rejouer sa donne.
history-moves = { $count ->
  [one] { $count } coup
 *[other] { $count } coups
}
history-moves-par = { $count ->
  [one] { $count } coup (par : { $par })
 *[other] { $count } coups (par : { $par })
}
statistics-practice = Défis et énigmes
import-exercises = Énigmes et défis inclus : { $count }.

## How to play

help-goals = Par, défis et énigmes
help-par = Comme au golf, le par est la référence : le plus petit nombre de coups qui gagne une donne, pioches et recyclages compris. Gagner dans le par rapporte trois étoiles, et s’en approcher en rapporte deux.
help-challenges = Chaque jour propose trois défis en plus de sa donne, tous réalisables. Avec les donnes du jour, ils comptent pour la médaille du mois.
help-puzzles = Dans une énigme, la pioche et la défausse sont étalées en bas, face visible, et tout coup perdant est annulé et expliqué. Les énigmes et les défis n’influent ni sur votre taux de réussite ni sur vos séries.

### Part: solver

## The solver page

solver-title = { $name } : solveur
solver-heading = Solveur Pyramide
solver-home = Jouer à { $name }
solver-paste = Coller
solver-recent = Récents
solver-clear = Vider
solver-cards = Cartes
solver-share = Partager
solver-help = Aide
solver-storage = { $trouble ->
  [damaged] Certaines données enregistrées sont endommagées et ont été mises de côté.
  [newer] Certaines données enregistrées viennent d’une version plus récente de cette page et ont été mises de côté.
 *[unsaved] Le stockage de ce navigateur est bloqué ou plein : actualiser la page efface une saisie en cours.
}
solver-link-ignored = Sans effet dans ce lien : { $names }.
solver-own-kept = Vos propres cartes sont conservées dans « Récents ».
solver-back-to-own = Y revenir

## Objectives

solver-unit = { $rank ->
 *[0] points
  [1] As
  [2] Deux
  [3] Trois
  [4] Quatre
  [5] Cinq
  [6] Six
  [7] Sept
  [8] Huit
  [9] Neuf
  [10] Dix
  [11] Valets
  [12] Dames
  [13] Rois
}
solver-amount = { $count ->
  [one] { $rank ->
    [0] { $count } point
    [11] { $count } Valet
    [12] { $count } Dame
    [13] { $count } Roi
   *[other] { $count } { $units }
  }
 *[other] { $count } { $units }
}
solver-objective = { $kind ->
 *[shortest] Au plus court
  [win] Toute victoire
  [best-score] Meilleur score
  [collect] Collecte
}
solver-objective-about = { $kind ->
 *[shortest] Le moins de coups
  [win] La réponse la plus rapide
  [best-score] Ou un défi de points
  [collect] « Retirer 12 As »
}
solver-objective-collect = Retirer { $amount }
solver-objective-score = Marquer { $total }
solver-so-far-and-rules = Déjà { $soFar } · { $rules }
solver-chooser-title = Changer l’objectif ou les règles ({ $rules })
solver-options-title = Objectif et règles
solver-find = Chercher
solver-target = Points à marquer
solver-target-hint = Maximum
solver-collect = Retirer
solver-collect-count = Combien
solver-collect-rank = De quelle valeur
solver-count-fault = Indiquez de 1 à 999 cartes à retirer.
solver-so-far = Déjà acquis
solver-so-far-about = avant ces cartes
solver-and-win = Gagner aussi la donne
solver-scoring-note = Une donne rapporte au plus 260 points ici, contre 1 290 dans les défis de Microsoft.
solver-scoring-hint = Les défis de Microsoft ajoutent des bonus de rangée.
solver-use-scoring = Les compter
solver-done = Terminé
solver-objective-unchanged = L’objectif n’a pas été modifié.
solver-challenge-again = Le défi de { $amount } est terminé : le compte repart de 0.

## Entering cards

solver-welcome = Une Pyramide vous résiste ?
solver-welcome-detail = Fournissez une capture d’écran ou une vidéo, ou saisissez les cartes. Vous saurez comment gagner, ou pourquoi c’est impossible.
solver-welcome-keys = Touches : A, 2 à 9, T (10), J (Valet), Q (Dame) et K (Roi). Tapez - pour une carte retirée et ? pour une carte inconnue.
solver-board-label = Cartes. Tapez les valeurs et déplacez-vous avec les flèches
solver-area = { $area ->
 *[pyramid] Pyramide
  [reserve] Réserve
  [stock] Pioche
  [extra] En trop
  [waste] Défausse
  [removed] Retirées
}
solver-order-top-first = dessus d’abord
solver-order-piles = rangée par rangée, cartes libres en dernier
solver-order-removed = Rois et paires, dans n’importe quel ordre
solver-slot = { $area ->
  [reserve] carte { $number } de la réserve
 *[stock] carte { $number } de la pioche
  [extra] carte en trop { $number }
  [waste] carte { $number } de la défausse
  [removed] carte retirée { $number }
}
solver-slot-in-pile = réserve, rangée { $row }, pile { $pile }
solver-slot-label = { $faulty ->
  [yes] { $place } : { $content }, à vérifier
 *[no] { $place } : { $content }
}
solver-slot-assumed = { $card }, par déduction
solver-mark = { $mark ->
 *[blank] vide
  [gone] retirée
  [unseen] inconnue
}
solver-under-way = Partie en cours
solver-stock-size = Nombre de cartes
solver-redeals-left = Recyclages restants
solver-count = { $count ->
  [unlimited] illimités
 *[other] { $count }
}
solver-reverse = Inverser
solver-reverse-stock = Inverser la pioche
solver-reverse-stock-title = Pour une pioche saisie avec la carte du dessus en dernier
solver-reverse-rows = Inverser les rangées
solver-reverse-rows-title = Pour des cartes saisies à partir de la rangée du bas
solver-ranks = Valeurs
solver-key = { $rank }, il en reste { $count }
solver-key-over = { $rank }, { $count } en trop
solver-erase = Effacer
solver-erase-title = Effacer (Retour arrière)
solver-gone = Retirée
solver-unseen = Inconnue
solver-no-card-title = Une carte retirée de la pyramide (-), ou une carte de la pioche pas encore vue (?)
solver-insert = Insérer
solver-insert-title = Faire de la place pour une carte oubliée (+)
solver-delete = Enlever
solver-delete-title = Enlever cette carte et resserrer les autres (Suppr)
solver-undo = Annuler
solver-undo-title = Annuler (Ctrl+Z)
solver-solve = Résoudre
solver-get-advice = Conseil
solver-played = { $count ->
  [one] { $count } coup joué à partir de ces cartes
 *[other] { $count } coups joués à partir de ces cartes
}
solver-forget = Les oublier
solver-cleared = Tout est vidé. « Annuler » ramène les cartes.
solver-guide-pyramid = Saisissez la pyramide depuis le sommet. Peu importent les couleurs.
solver-guide-reserve = Passez à la réserve, de gauche à droite.
solver-guide-gaps = { $count ->
  [one] Encore { $count } carte. Touchez une carte pour la modifier.
 *[other] Encore { $count } cartes. Touchez une carte pour la modifier.
}
solver-guide-stock = Passez à la pioche, ou demandez conseil sans elle.
solver-guide-threes = Pour chaque groupe de trois cartes piochées, celle du dessous vient en premier et celle du dessus en dernier.
solver-guide-removed = Saisissez les cartes qui ont quitté le tapis.
solver-guide-insert = Si vous l’avez sautée, touchez sa place, puis « Insérer ».
solver-guide-unseen = { $count ->
  [one] { $count } carte inconnue dans la pioche. Demandez conseil ou continuez.
 *[other] { $count } cartes inconnues dans la pioche. Demandez conseil ou continuez.
}
solver-guide-ready = Tout est prêt.
solver-assumed = { $number ->
  [last] La carte { $card } manquait : elle est placée en dernier dans la pioche.
 *[other] La carte { $card } manquait : elle est placée en position { $number } dans la pioche.
}

## What keeps the cards from an answer

solver-card-repeated = La carte { $card } figure plusieurs fois.
solver-rank-repeated = Un jeu n’a que quatre { $ranks } ; ici, il y en a { $count }.
solver-too-many-cards = Il y a { $count } cartes.
solver-remedy-delete = Touchez la carte en trop, puis « Enlever ».
solver-remedy-doubled = Si vous en avez saisi une deux fois, utilisez « Enlever ».
solver-remedy-skipped = Il manque : { $cards }. Si vous avez doublé une carte et sauté une autre, utilisez « Enlever » puis « Insérer ». Ne remplacez une carte qu’en cas de faute de frappe.
solver-remedy-unseen = Si une partie de la pioche est inconnue, indiquez son nombre de cartes.
solver-gone-under-cover = Une carte ne peut pas être retirée tant qu’une autre la recouvre.
solver-mark-misplaced = Seules les cartes de la pioche peuvent être inconnues, et une pile n’a pas de trous.
solver-gaps = { $count ->
  [one] Encore { $count } carte à saisir : { $place }.
 *[other] Encore { $count } cartes à saisir, à commencer par : { $place }.
}
solver-stock-in-doubt = Combien de cartes y a-t-il dans la pioche ? Saisissez-les ou, si elles sont inconnues, indiquez leur nombre.
solver-stock-is-empty = La pioche est vide
solver-partners-due = Les cartes partent par paires ; il manque donc encore dans les piles : { $cards }.
solver-part-too-long = { $part ->
  [pyramid] Il y a trop de cartes pour la pyramide.
  [stock] Il y a trop de cartes pour la pioche.
  [waste] Il y a trop de cartes pour la défausse.
 *[other] Il y a trop de cartes.
}
solver-part-stray = { $part ->
  [waste] « { $text } » n’a pas sa place dans la défausse.
  [removed] « { $text } » n’a pas sa place parmi les cartes retirées.
 *[other] « { $text } » n’est pas une carte.
}

## Heard by a screen reader

solver-say-heading = { $heading }.
solver-say-at = Position : { $place }.
solver-say-took-back = Saisie annulée : { $place }.
solver-say-erased = Carte effacée.
solver-say-inserted = Cartes suivantes décalées.
solver-say-deleted = Cartes suivantes resserrées.
solver-say-rows-reversed = Rangées inversées.
solver-say-stock-reversed = Pioche inversée.
solver-say-step = Étape { $number } sur { $count } :
solver-say-best = Meilleur coup :
solver-say-draw = Piochez.
solver-say-redeal = Recyclez la défausse.
solver-say-draws = { $count ->
  [1] Piochez une fois. Sur la défausse : { $card }.
  [2] Piochez deux fois. Sur la défausse : { $card }.
 *[other] Piochez { $count } fois. Sur la défausse : { $card }.
}
solver-say-remove = { $pair ->
  [yes] Retirez : { $first } ({ $firstPlace }) et { $second } ({ $secondPlace }).
 *[no] Retirez le { $first } ({ $firstPlace }).
}

## The answer

solver-verdict = { $verdict ->
  [winnable] Gagnable
  [unwinnable] Ingagnable
 *[undecided] Issue incertaine
}
solver-move-count = { $more ->
  [yes] { $count ->
    [one] { $count } coup de plus
   *[other] { $count } coups de plus
  }
 *[no] { $count ->
    [one] { $count } coup
   *[other] { $count } coups
  }
}
solver-point-count = { $more ->
  [yes] { $count ->
    [one] { $count } point de plus
   *[other] { $count } points de plus
  }
 *[no] { $count ->
    [one] { $count } point
   *[other] { $count } points
  }
}
solver-shortest-win = { $more ->
  [yes] La victoire la plus courte demande { $moves } et rapporte { $score } points de plus.
 *[no] La victoire la plus courte demande { $moves } et rapporte { $score } points.
}
solver-this-win = { $more ->
  [yes] Cette victoire demande { $moves } et rapporte { $score } points de plus.
 *[no] Cette victoire demande { $moves } et rapporte { $score } points.
}
solver-best-score = { $more ->
  [yes] Meilleur score : { $score } de plus
 *[no] Meilleur score : { $score }
}
solver-best-score-is = Le meilleur score est de { $points } en { $moves }.
solver-score = { $points }
solver-line-scores = Cette séquence rapporte { $points } en { $moves }.
solver-no-line-wins = Aucune façon de jouer ne gagne avec ces règles.
solver-search-limit = La recherche a atteint sa limite. Cette partie est peut-être gagnable malgré tout.
solver-unproved = La recherche a atteint sa limite : il n’est pas prouvé que ce résultat soit le meilleur.
solver-line-wins = Cette séquence gagne la donne.
solver-line-spoils = Ensuite, la donne n’est plus gagnable.
solver-line-keeps = Ensuite, la donne reste gagnable.
solver-board-lost = La donne elle-même est ingagnable.
solver-board-lost-now = Après les coups joués, la donne est ingagnable.
solver-gain-in-moves = { $moves ->
  [one] { $gain } en { $moves } coup
 *[other] { $gain } en { $moves } coups
}
solver-gain-here = { $gain } ici, encore { $left }
solver-no-gain = Rien à prendre ici ({ $units })
solver-meets = Cela suffit pour réussir le défi.
solver-makes = Cela fait { $reached } sur { $total }.
solver-leaves = Vous en restez à { $reached } sur { $total }.
solver-line-makes = { $moves ->
  [one] Cette séquence demande { $moves } coup et vous amène à { $reached } sur { $total }.
 *[other] Cette séquence demande { $moves } coups et vous amène à { $reached } sur { $total }.
}
solver-you-have = Vous en êtes à { $reached } sur { $total }.
solver-won = Gagné !
solver-nothing-left = Il n’y a plus rien à faire.
solver-won-short = Gagné, mais il manque { $left }
solver-challenge-met = Défi réussi !
solver-next-board = Donne suivante
solver-next-board-title = Reporter le total de cette donne sur la suivante
solver-enter-next-board = Saisissez la donne suivante.
solver-play-deal = Jouer cette donne
solver-play-deal-title = Le jeu attribue lui-même des couleurs à ces cartes
solver-searching = Recherche…
solver-searching-detail = Un instant suffit pour la plupart des donnes.
solver-cancel = Arrêter
solver-cancelled = Recherche arrêtée
solver-cancelled-detail = Réessayez, ou choisissez « Toute victoire », l’objectif le plus rapide.
solver-not-loaded = Le solveur ne s’est pas chargé
solver-check-connection = Vérifiez la connexion.
solver-no-answer = Pas de réponse
solver-cards-kept = Vos cartes sont conservées.
solver-retry = Réessayer
solver-cut-short = Les coups ne correspondent plus
solver-cut-short-detail = { $count ->
  [one] Vous avez joué { $count } coup, mais il est impossible avec ces cartes et ces règles.
 *[other] Vous avez joué { $count } coups, mais le coup { $number } est impossible avec ces cartes et ces règles.
}
solver-keep-moves = { $count ->
  [0] Recommencer
  [one] Garder { $count } coup
 *[other] Garder { $count } coups
}
solver-undo-change = Annuler la modification
solver-why-lost = Pourquoi la donne est ingagnable
solver-table = Tapis
solver-answer = Réponse
solver-stat-moves = Coups
solver-stat-score = Score
solver-stat-of = sur { $total }

## Steps

solver-lines = Séquence à suivre
solver-line-name = { $outcome ->
  [wins] Gagne la donne
  [loses] Perd la donne
 *[keeps] La laisse gagnable
}
solver-line-figures = { $moves ->
  [one] { $gain }, { $moves } coup
 *[other] { $gain }, { $moves } coups
}
solver-line-from-here = Relancer la recherche d’ici
solver-steps = Étapes
solver-remove = { $pair ->
  [yes] Retirez { $first }{ $second }
 *[no] Retirez { $first }
}
solver-remove-detail = { $pair ->
  [yes] { $firstPlace } + { $secondPlace }
 *[no] { $firstPlace }
}
solver-place = { $area ->
  [reserve] réserve { $pile }
  [waste] défausse
 *[stock] pioche
}
solver-place-in-row = { $which ->
  [only] rangée { $row }
  [leftmost] rangée { $row }, tout à gauche
  [rightmost] rangée { $row }, tout à droite
 *[left] { $number ->
    [2] rangée { $row }, deuxième depuis la gauche
    [3] rangée { $row }, troisième depuis la gauche
   *[4] rangée { $row }, quatrième depuis la gauche
  }
  [right] { $number ->
    [2] rangée { $row }, deuxième depuis la droite
   *[3] rangée { $row }, troisième depuis la droite
  }
}
solver-draws = { $count ->
  [1] Piochez une fois
  [2] Piochez deux fois
 *[other] Piochez { $count } fois
}
solver-draws-detail = { $card } arrive sur la défausse
solver-redeal-detail = retournez la défausse
solver-ending-score = { $won ->
  [yes] Gagné, avec { $amount }
 *[no] Fin de la séquence, avec { $amount }
}
solver-ending-short = { $won ->
  [yes] Gagné, mais il manque { $amount }
 *[no] Fin de la séquence : il manque { $amount }
}
solver-ending-met = Défi réussi
solver-first-step = Première étape
solver-first-step-title = Première étape (Début)
solver-last-step = Dernière étape
solver-last-step-title = Dernière étape (Fin)
solver-auto-play = Jeu auto
solver-back = Retour
solver-back-title = Retour (←)
solver-next = Suivant
solver-next-title = Suivant (→)

## Advice, when some of the stock is unseen

solver-thinking = Réflexion…
solver-thinking-detail = Recherche du meilleur coup.
solver-estimating = Estimation des chances…
solver-trying-orders = Essai de différents ordres des cartes inconnues.
solver-any-order = Cela vaut quel que soit l’ordre des cartes inconnues.
solver-odds = { $odds ->
  [sure] Victoire presque certaine
  [good] Victoire probable
  [even] Tout peut arriver
  [poor] Défaite probable
  [slim] Victoire très improbable
 *[unclear] Trop tôt pour le dire
}
solver-odds-figures = Voir les chiffres
solver-chance = Vous avez environ { $chance } % de chances de gagner.
solver-chance-range = L’intervalle de confiance à 95 % de vos chances va de { $low } à { $high } %.
solver-sampled = { $games ->
  [one] Victoires en suivant ces conseils : { $won } sur { $games } partie simulée.
 *[other] Victoires en suivant ces conseils : { $won } sur { $games } parties simulées.
}
solver-advice-scope = Les conseils ne visent que la victoire, pas les points ni les cartes.
solver-stock-needed = Il faut connaître la pioche
solver-enter-the-stock = Pour viser des points ou des cartes, saisissez la pioche, ou jouez jusqu’à ce qu’elle soit connue.
solver-best-move = Meilleur coup
solver-any-move = Choisir un autre coup
solver-play-move = Jouer ce coup
solver-take-back = Annuler
solver-take-back-title = Annuler le dernier coup ou la dernière carte
solver-turned-up = { $count ->
  [1] Nouvelle carte
 *[other] Nouvelles cartes
}
solver-not-seen-yet = { $unseen ->
  [one] Encore { $unseen } carte inconnue dans la pioche.
 *[other] Encore { $unseen } cartes inconnues dans la pioche.
}
solver-which-on-top = Quelle carte est sur la pioche ?
solver-which-drawn = Quelle carte avez-vous piochée ?
solver-which-three = Saisissez les cartes piochées, celle du dessous d’abord.
solver-none-unseen = Il ne reste aucune carte inconnue de cette valeur ({ $rank }). Vérifiez les cartes déjà saisies.

## Checking the cards

solver-stock-top = { $count ->
  [0] La pioche est vide.
  [1] Dessus de la pioche : { $first }.
 *[2] Dessus de la pioche : { $first }, puis { $second }
}
solver-check = Vérifier
solver-check-label = Vérifier la pioche
solver-check-title = Vérifier les cartes
solver-check-stock = La pioche, en partant du dessus
solver-check-base = La rangée du bas de la pyramide
solver-check-order = { $count ->
  [1] La pioche de votre jeu doit contenir cette carte.
 *[other] Ces { $count } cartes doivent sortir de la pioche de votre jeu dans cet ordre.
}
solver-check-assumed = La carte { $card } n’a pas été saisie. Faites défiler la pioche de votre jeu et, si elle sort plus tôt ou plus tard qu’ici, touchez sa place.
solver-check-before = { $count ->
  [one] Voici les cartes avant le coup joué.
 *[other] Voici les cartes avant les { $count } coups joués.
}

## Pasting

solver-paste-title = Coller une donne
solver-paste-help = La pyramide depuis le sommet, puis la pioche, avec ou sans les couleurs (J pour le Valet, Q pour la Dame, K pour le Roi). Écrivez -- pour une carte retirée et ?? pour une carte inconnue. Un lien ou un numéro de donne convient aussi.
solver-read = Lire les cartes
solver-mend = Corriger sur le tapis
solver-paste-nothing = Collez ou saisissez d’abord une donne.
solver-paste-only-text = Il n’y a ni texte ni image à coller.
solver-paste-faults = { $count ->
  [one] Ce texte contient { $count } erreur.
 *[other] Ce texte contient { $count } erreurs.
}
solver-paste-fault = Ligne { $line } : { $fault }
solver-paste-choose = { $hasMore ->
  [yes] Choisissez parmi les premières donnes de ce texte.
 *[no] Ce texte contient { $count } donnes. Choisissez-en une.
}
solver-paste-number = Numéro { $number }
solver-pasted-top = La carte { $card } est prise comme dessus de la pioche.
solver-pasted-rules = Règles : { $rules }.
solver-pasted-objective = Objectif : { $objective }.
solver-pasted-unused = { $more ->
  [0] Non utilisé : { $items }.
  [one] Non utilisé : { $items }, et { $more } autre élément.
 *[other] Non utilisé : { $items }, et { $more } autres éléments.
}

## Recent deals, sharing and help

solver-recent-title = Donnes récentes
solver-recent-help = Chaque fois qu’un lien, « Coller », « Vider » ou « Donne suivante » remplace les cartes, les précédentes sont conservées ici.
solver-recent-cards = { $linked ->
  [yes] { $count ->
    [one] { $count } carte issue d’un lien
   *[other] { $count } cartes issues d’un lien
  }
 *[no] { $count ->
    [one] { $count } carte
   *[other] { $count } cartes
  }
}
solver-recent-moves = { $count ->
  [one] { $count } coup joué
 *[other] { $count } coups joués
}
solver-share-about = Un lien vers cette réponse, à cette étape
solver-help-title = Utiliser le solveur
solver-help-lead = Saisissez la pyramide depuis le sommet, rangée par rangée, puis la pioche. Les valeurs suffisent.
solver-help-dots = Les points d’une touche comptent les cartes de cette valeur qui restent à saisir. Si vous omettez une carte, elle est placée en dernier dans la pioche.
solver-help-mend = Touchez une carte pour la modifier. Si vous en avez sauté une, « Insérer » lui fait de la place ; si vous en avez saisi une deux fois, « Enlever » resserre les autres.
solver-help-rules = Choisissez les mêmes règles que dans votre jeu : le nombre de recyclages et le droit d’associer la carte du dessus de la pioche pèsent le plus sur la réponse. Pour Gizeh ou une réserve, choisissez d’abord les règles.
solver-help-steps = Chaque étape franchie compte comme jouée. Si vous changez d’objectif en route, la réponse repart de là.
solver-help-challenge = Un défi sur plusieurs donnes
solver-help-challenge-text = Choisissez « Collecte » ou « Meilleur score », puis indiquez le défi et ce qui est déjà acquis. « Donne suivante » reporte le total.
solver-help-unseen = Si vous n’avez pas vu la pioche
solver-help-unseen-text = Pour une nouvelle donne, laissez-la vide et appuyez sur « Conseil » pour connaître le meilleur coup et vos chances de gagner. Continuez en saisissant chaque carte qui apparaît. Quand toutes sont connues, la réponse est exacte.
solver-help-under-way = Une partie en cours
solver-help-under-way-text = Marquez les places vides avec « Retirée », puis saisissez la pioche, la défausse et les recyclages restants. Si une partie de la pioche est inconnue, indiquez son nombre de cartes et saisissez celles déjà retirées.
solver-keys = Touches
solver-key-delete = Suppr
solver-key-enter = Entrée
solver-keys-rank = Une valeur. Pour le dix : T, 0 ou 10
solver-keys-suit = Sa couleur, facultative : trèfle, carreau, cœur, pique
solver-keys-marks = Retirée, inconnue
solver-keys-shift = Insérer, enlever
solver-keys-move = Parcourir les cartes ou les étapes

## Reading a screenshot or a recording of another game

solver-picture = Image
solver-picture-title = Lire une image ou une vidéo
solver-picture-choose = Choisir capture ou vidéo
solver-picture-drop = Vous pouvez aussi la déposer ici, ou la coller.
solver-picture-live = Partager la fenêtre du jeu
solver-picture-private = Lu sur cet appareil. Rien n’est envoyé.
solver-picture-type = Saisir plutôt les cartes
solver-picture-or-type = Ou saisissez la pyramide depuis le sommet. Peu importent les couleurs.
solver-how = Pour une réponse sûre, filmez la pioche
solver-how-record = Lancez l’enregistrement de l’écran, avec toute la pyramide visible.
solver-how-draw = Faites défiler la pioche une fois, sans retirer de carte.
solver-how-restart = Arrêtez, puis recommencez la même donne dans votre jeu, ou annulez chaque pioche.
solver-reading = { $kind ->
 *[file] Lecture des cartes…
  [live] Observation de votre jeu…
}
solver-live-looking = Recherche de la pyramide. Gardez-la entièrement visible et ne piochez pas encore.
solver-live-found = Pyramide trouvée. Faites défiler la pioche une fois, puis revenez ici.
solver-stock-seen = Cartes de la pioche vues : { $count } sur { $total }
solver-live-finish = Utiliser ces cartes
solver-picture-fault = { $fault ->
  [no-pyramid] Aucune pyramide de cartes n’a été trouvée. Elle doit être visible de haut en bas, sans rien par-dessus.
  [face-down] Cette pyramide a des cartes face cachée. Le solveur doit toutes les voir.
  [too-large] Cette image est trop grande. La limite est de { $megapixels } millions de pixels et { $megabytes } Mo.
  [too-long] Cette vidéo est trop longue. La limite est de { $minutes } minutes.
  [codec] Ce navigateur ne peut pas décoder cette vidéo. Essayez un autre navigateur, ou une capture d’écran.
  [browser] Ce navigateur ne peut pas lire les images. Mettez-le à jour, ou saisissez les cartes.
  [offline] Le lecteur d’images ne s’est pas chargé. Vérifiez la connexion et actualisez la page.
  [not-shared] Aucune fenêtre n’a été partagée.
 *[damaged] Ce fichier est endommagé, ou n’est pas une image ni une vidéo que ce navigateur sait ouvrir. Les formats PNG, JPEG, MP4 et WebM conviennent.
}
solver-picture-copy = Vous pouvez recopier les cartes d’après l’image.
solver-picture-yours = Votre image
solver-picture-hide = Masquer l’image
solver-picture-compare = Les valeurs correspondent-elles à votre image ? Pour corriger, touchez la carte puis sa valeur.
solver-picture-add-stock = Pour une réponse sûre, ajoutez la pioche, à la main ou par une vidéo.
solver-picture-restart = Suivez les étapes depuis le début de cette donne.
solver-picture-under-way = Cette partie est en cours. Ajoutez sa pioche et sa défausse, ou recommencez la donne et refaites une capture.
solver-picture-incomplete = Cartes de la pioche vues : { $count } sur { $total }. Filmez de nouveau, ou vérifiez celles-ci et saisissez les autres.
solver-add-recording = Ajouter une vidéo
solver-stock-hint = Avec ces règles, la carte du dessus de la pioche peut être associée. Est-elle face cachée dans votre jeu ?
solver-beside = À côté de la pyramide
solver-beside-as = { $place ->
 *[none] L’ignorer
  [stock] Dessus de la pioche
  [waste] Dessus de la défausse
  [drawn] Seule carte piochée
}
solver-doubts = { $count ->
  [one] { $count } carte difficile à lire est marquée « ? ».
 *[other] { $count } cartes difficiles à lire sont marquées « ? ».
}
solver-doubts-remedy = Confirmez la carte marquée, ou saisissez la bonne.
solver-doubts-stock = Une carte de la pioche est peut-être absente ou mal placée. Comparez avec votre jeu.
solver-confirm = { $what ->
 *[card] C’est bien { $card }
  [gone] Elle est retirée
  [stock] La pioche est correcte
}
solver-confirm-solve = C’est bon : résoudre
solver-confirm-advise = C’est bon : conseil

## Hands-free: one large step at a time, read aloud

solver-hands-free = Suivre en mains libres
solver-hands-free-leave = Quitter le mode mains libres
solver-step-of = Étape { $number } sur { $count }
solver-hands-free-start = Lancer
solver-hands-free-pause = Pause
solver-hands-free-hint = Touchez l’étape pour avancer, ou appuyez sur « Lancer » pour que les étapes défilent seules.
solver-voice = Lire à voix haute
solver-no-voice = Cet appareil n’a pas de voix pour cette langue.
solver-slower = Ralentir
solver-faster = Accélérer
solver-pace = { $seconds ->
  [one] { $seconds } seconde par étape
 *[other] { $seconds } secondes par étape
}

## Reading a pasted deal

paste-quoted = « { $text } »
paste-no-deal = Ce texte ne contient pas de donne : ni cartes, ni numéro, ni lien. Voici un format qui convient : { $example }
paste-card-numbers = Ces cartes sont numérotées d’un bout à l’autre du jeu, ce que chaque programme fait à sa façon. Indiquez leurs valeurs, comme ceci : { $example }
paste-side-notes = Il y a du texte à côté des cartes, par exemple « { $text } ». N’indiquez que les rangées puis la pioche, comme ceci : { $example }
paste-link-without-cards = Ce lien ne contient pas de cartes.
paste-cards-needed = Cette ligne doit énumérer les cartes, et non donner un lien ou un numéro de donne.
paste-no-pyramid = Les lignes contiennent { $counts } cartes : elles ne commencent donc pas par une pyramide de 28.
paste-row-length = La rangée { $row } compte { $count ->
  [one] { $count } carte
 *[other] { $count } cartes
} au lieu de { $row }.{ $mayHaveGaps ->
  [yes] {" "}Écrivez -- pour une carte retirée.
 *[no] {""}
}
paste-repeat = { $fault }{ $hasLines ->
  [yes] {" "}Voir les lignes { $lines }.
 *[no] {""}
}{ $lacks ->
  [yes] {" "}Il manque : { $cards }.
 *[no] {""}
}
paste-no-such-rule = Aucune règle ne s’appelle « { $text } ».
paste-too-many-redeals = { $most ->
  [one] Les règles permettent { $most } recyclage, pas { $text }.
 *[other] Les règles permettent { $most } recyclages, pas { $text }.
}
paste-no-such-reserve = Les règles ne prévoient pas une telle réserve. Choisissez-les d’abord, ou ajoutez une ligne comme « rules: giza ».
paste-reserve-needed = Ces règles prévoient une réserve. Indiquez-la sur une ligne « reserve: ».
paste-not-an-order = « { $text } » n’est pas un ordre, tel que top-last ou base-first.
paste-unknown-pile = Les cartes qui suivent « { $text } » n’appartiennent à aucune pile connue.
paste-base-first = La première ligne est prise comme rangée du bas.
paste-pysol-giza = PySolFC distribue son Giza dans un autre ordre. Pour ce jeu, collez { $id }.

### Part: pages

## The pages of text that `pyramid site --pages` writes

pages-title = { $page } | { $name }
pages-menu = Pages
pages-play = Jouer
pages-play-now = Jouer à { $name }
pages-rules = Règles : { $rules } ({ $switches })
pages-stock = Pioche
pages-picture = { $count ->
  [one] Une pyramide de { $count } carte. Cartes libres : { $cards }.
 *[other] Une pyramide de { $count } cartes. Cartes libres : { $cards }.
}

## How to play

pages-how-heading = Comment jouer au Solitaire Pyramide
pages-how-description = { $name }, les règles en images : les cartes libres, les paires qui font 13, le décompte des points et les réponses aux questions fréquentes.
pages-layout-heading = La mise en place
pages-layout-pyramid = On joue avec un jeu de 52 cartes. On en dispose 28, face visible, en une pyramide de sept rangées, chacune chevauchant celle du dessus.
pages-layout-reserve = { $count ->
  [one] Sous la pyramide, une autre carte, face visible, forme la réserve.
 *[other] Sous la pyramide, { $count } autres cartes, face visible, forment la réserve.
}
pages-layout-piles = Les 24 autres sont placées face visible sous la pyramide, en huit piles de trois.
pages-layout-stock = { $count ->
  [one] La carte restante forme la pioche.
 *[other] Les { $count } cartes restantes forment la pioche.
}
pages-moves-heading = Le déroulement du jeu
pages-picture-pair = La donne { $id } commence ainsi. Les cartes { $cards } sont libres et font 13 : on peut les retirer.
pages-picture-freed = Une fois cette paire retirée, la carte { $card } est libre.
pages-picture-drawn = On pioche : la carte { $card } arrive sur la défausse, et elle est libre.
pages-picture-overlap = Seule la carte { $top } recouvre { $under } : on peut donc les associer.
pages-play-deal = Jouer cette donne
pages-scoring-heading = Le décompte des points
pages-scoring-draws = Piocher ne coûte aucun point.
pages-scoring-most = Retirer les 52 cartes rapporterait { $points } points en tout.
pages-questions-heading = Questions et réponses
pages-ask-winnable = Toutes les donnes sont-elles gagnables ?
pages-answer-winnable = Non. Avec ces règles, { $share } des donnes tirées au hasard sont gagnables en jouant parfaitement. Sauf choix contraire de votre part, le jeu en cherche une à chaque distribution.
pages-ask-suits = Les couleurs comptent-elles ?
pages-answer-suits = Non. Seules les valeurs comptent : n’importe quel 6 s’associe à n’importe quel 7.
pages-ask-outside = Puis-je associer deux cartes qui sont toutes deux hors de la pyramide ?
pages-answer-outside = { $allowed ->
  [yes] Oui. Deux cartes libres qui font 13 peuvent être retirées, où qu’elles soient.
 *[no] Non. Hors de la pyramide, seule la carte du dessus de la défausse est libre : son partenaire doit donc venir de la pyramide.
}
pages-ask-overlap = Une carte peut-elle s’associer à une carte qu’elle recouvre ?
pages-answer-overlap = { $allowed ->
  [yes] Oui, dans la pyramide, si la carte du dessus est libre et que rien d’autre ne recouvre celle du dessous.
 *[no] Non. Les deux cartes doivent être libres : celle du dessus doit donc d’abord partir avec un autre partenaire.
}
pages-ask-passes = Combien de fois puis-je parcourir la pioche ?
pages-answer-passes = { $count ->
  [unlimited] Autant de fois que vous voulez. Les cartes ne sont jamais mélangées entre deux passages.
  [1] Une seule fois. Une carte de la défausse ne revient en jeu que lorsque celles qui la recouvrent ont été associées.
 *[other] Vous avez droit à { $count } passages. Les cartes ne sont jamais mélangées entre deux passages.
}
pages-ask-goal = Dois-je retirer toutes les cartes ?
pages-answer-goal = { $goal ->
  [all] Oui. Vous ne gagnez que lorsque les 52 cartes sont retirées.
 *[pyramid] Non. Vous gagnez dès que la pyramide a disparu, quoi qu’il reste à côté.
}
pages-ask-stuck = Que faire quand la partie est bloquée ?
pages-answer-stuck = « Annuler » reprend autant de coups que vous voulez. « Indice » vous dit si la partie est encore gagnable et, sinon, propose de vous ramener à la dernière position où elle l’était, s’il y en a eu une.
pages-ask-daily = Y a-t-il une donne du jour ?
pages-answer-daily = Oui. Chaque jour, tout le monde reçoit la même donne, avec ces règles : { $rules }.

## Strategy

pages-strategy-heading = La stratégie du Solitaire Pyramide
pages-strategy-description = Des conseils pour gagner à { $name }, chacun avec une vraie position à jouer, vérifiée par un solveur.
pages-strategy-intro = La plupart des parties se jouent sur quelques choix. Chaque conseil ci-dessous s’accompagne d’une position tirée d’une vraie donne, et un solveur qui connaît toutes les cartes a vérifié ce qui en est dit.
pages-strategy-none = Avec ces règles, les donnes gagnables sont si rares qu’aucun exemple n’a été trouvé.
pages-tip-kings-heading = Retirez tout de suite les Rois de la pyramide
pages-tip-kings = Un Roi n’a pas besoin de partenaire, et le retirer de la pyramide ne fait que dégager des cartes. Cela ne fait jamais perdre.
pages-tip-look-up-heading = Regardez plus haut avant d’associer
pages-tip-look-up = Chaque carte n’a que quatre partenaires, et ne peut jamais en utiliser un qui la { $overlap ->
  [yes] recouvre avec d’autres cartes entre les deux
 *[no] recouvre
}. Avant de jouer une carte, vérifiez que rien n’en dépend plus haut.
pages-tip-inside-heading = Préférez les paires au sein de la pyramide
pages-tip-inside = Associer deux cartes de la pyramide les retire toutes deux en un seul coup. Cela réserve aussi les cartes extérieures à celles qui n’ont pas d’autre partenaire.
pages-tip-choice-heading = Choisissez bien entre deux cartes égales
pages-tip-choice = Quand une carte a deux partenaires libres, la partie peut dépendre de celui que vous prenez. Regardez ce que chacun dégagerait, et lequel pourrait encore trouver un partenaire plus tard.
pages-tip-outside-heading = Gardez les cartes dont la pyramide a besoin
pages-tip-outside = Une paire formée hors de la pyramide ne lui enlève rien, et consomme deux partenaires possibles. Comptez d’abord ce qu’il faut encore à la pyramide.
pages-tip-strands-heading = Laissez des partenaires à la pioche
pages-tip-strands = Toutes les cartes doivent partir, et deux cartes de la pioche ne peuvent jamais s’associer entre elles. Gardez donc dans la pyramide un partenaire pour chaque carte à venir, hormis les Rois.
pages-tip-wait-heading = Rien n’oblige à prendre chaque paire
pages-tip-wait = Une paire est une occasion, pas une obligation. Parfois, la seule façon de gagner est de la laisser et de piocher.
pages-tip-passes-heading = Ne laissez pas passer une carte utile
pages-tip-passes = Le nombre de passages dans la pioche est limité, et une carte que vous recouvrez ne reviendra peut-être pas à temps. Examinez toutes les cartes libres avant de piocher.
pages-tip-shift-heading = Suivez le rythme à trois temps
pages-tip-shift = Chaque passage fait sortir les mêmes cartes, tant que vous n’en retirez aucune de la pioche ou de la défausse. En retirer une décale toutes les suivantes : le passage d’après peut en faire sortir certaines et en cacher d’autres.
pages-example-loses = { $move ->
  [draw] Ici, piocher fait perdre la partie.
 *[remove] Ici, retirer { $cards } fait perdre la partie.
}
pages-example-no-partner = Ce coup laisse sans partenaire la carte { $card } de la rangée { $row }.
pages-example-wins = { $move ->
  [draw] Si l’on pioche, la partie reste gagnable.
 *[remove] Si l’on retire { $cards }, la partie reste gagnable.
}
pages-play-position = Jouer cette position
pages-solve-position = Voir la solution dans le solveur

## How many deals can be won

pages-winnable-heading = Combien de donnes du Solitaire Pyramide sont gagnables ?
pages-winnable-description = { $name } : en jouant parfaitement, { $share } des donnes sont gagnables. Une étude sur { $deals } donnes, avec graphiques et méthode.
pages-winnable-answer = En jouant parfaitement et en connaissant toutes les cartes, on peut gagner { $share } des donnes.
pages-winnable-count = Un solveur a tranché chacune des donnes 1 à { $deals }. Gagnables : { $winnable }. Ingagnables, quoi que l’on joue : { $unwinnable }.
pages-figure-winnable = Donnes gagnables
pages-figure-kings = Donnes avec un Roi enfoui
pages-figure-no-move = Débuts sans coup possible
pages-interval = Intervalle à 95 % : de { $low } à { $high }
pages-range = { $low } à { $high }
pages-deals = { $count ->
  [one] { $count } donne
 *[other] { $count } donnes
}
pages-chart-key = Chaque barre représente une proportion de donnes. Son trait fin et la fourchette sous son chiffre indiquent l’intervalle de confiance à 95 %.
pages-redeals-heading = Ce que vaut chaque recyclage
pages-redeals-about = La part des donnes 1 à { $deals } qui sont gagnables, quand seul le nombre de recyclages change.
pages-redeals-gain = { $points } pt de pourcentage
pages-redeals-own = Ce jeu
pages-players-heading = Deux robots face au jeu parfait
pages-players-about = Deux joueurs artificiels, qui ne voient que ce que vous verriez, ont joué les donnes 1 à { $deals }. Le jeu parfait est indiqué pour ces mêmes donnes : il peut donc s’écarter un peu du chiffre ci-dessus.
pages-player-perfect = Le jeu parfait
pages-player-perfect-about = Connaît toutes les cartes
pages-player-planner = Le stratège
pages-player-planner-about = Anticipe d’après les cartes déjà vues
pages-player-greedy = Le glouton
pages-player-greedy-about = Retire des cartes dès qu’il le peut
pages-kings-heading = Les Rois enfouis
pages-kings-about = Dans { $share } des donnes, au moins un Roi est enfoui dans les trois rangées du haut. Le graphique montre la part de donnes gagnables selon le nombre de Rois qui s’y trouvent.
pages-kings-bar = Rois : { $number }
pages-openings-heading = Les débuts sans coup possible
pages-openings-about = { $stock ->
  [yes] Dans { $share } des donnes, il n’y a rien à retirer au départ : il faut donc commencer par piocher.
 *[no] Dans { $share } des donnes, il n’y a rien à retirer au départ : la partie est donc perdue d’emblée.
}
pages-openings-chart = Le graphique montre la part de donnes gagnables selon le nombre de paires et de Rois disponibles au départ.
pages-openings-bar = Coups : { $number }
pages-method-heading = La méthode
pages-method-deals = Chaque numéro de donne produit un mélange équitable, et toujours le même. Saisissez un numéro dans le jeu pour jouer exactement cette donne.
pages-method-solver = Une donne est comptée comme gagnable quand le solveur trouve une façon de la gagner, et comme ingagnable quand il prouve qu’il n’y en a aucune. Aucune donne n’est restée sans verdict.
pages-method-intervals = Les intervalles sont ceux de Wilson. Ils montrent de combien la proportion parmi tous les mélanges possibles peut s’écarter de celle de cet échantillon.
pages-method-repeat = Ces commandes reproduisent l’étude, réalisée avec { $software } :
