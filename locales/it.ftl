### Italiano. Model-translated from en.ftl, which has the notes on each message.
###
### stock: tallone · waste: scarti · deck: mazzo · deal, game: partita · draw: pescare · pass: giro
### redeal: rigirare, giro extra · move: mossa · row: fila · rank: valore · to pair: abbinare · partner: compagna
### hint: indizio · winnable: risolvibile · challenge: sfida · puzzle: enigma · line: sequenza · the player: tu
###
### The article depends on the word that follows (il 7, l’8, la Donna), so none stands before a $card, a date or a $share.

### Part: site

site-short-name = Piramide
site-description = Il Solitario Piramide senza pubblicità, account o tracciamento. Abbina le carte che fanno 13.
site-solver = Risolutore
site-solver-title = { $name }: risolutore
site-solver-about = Il Solitario Piramide non ti riesce? Inserisci le carte e scopri la vittoria più breve, il punteggio migliore o il motivo per cui la partita è persa.
site-needs-script = Questa pagina richiede JavaScript.
link-strategy = Strategia
link-winnable = Probabilità di vittoria

### Part: table

## Names

site-name = Solitario Piramide
rank-name = { $rank ->
  [1] Asso
  [11] Fante
  [12] Donna
  [13] Re
 *[other] { $rank }
}
rank-letter = { $rank ->
  [1] A
  [11] J
  [12] Q
 *[13] K
}
card-name = { $suit ->
  [c] { $rank } di fiori
  [d] { $rank } di quadri
  [h] { $rank } di cuori
 *[s] { $rank } di picche
}
deal-name = N. { $id }
deal-custom = Partita su misura
rules-name = { $preset ->
  [standard] Standard
  [waste-only] Solo scarti
  [microsoft] Microsoft
  [pysol] PySol
  [strict] Rigorosa
  [tuts-tomb] Tomba di Tut
  [giza] Giza
 *[custom] Regole su misura
}

## The table

place-pyramid = fila { $row }, carta { $column }
place-reserve = riserva, carta { $pile }
place-pile = { $depth ->
 *[0] in cima alla pila { $pile }
  [1] seconda carta della pila { $pile }
  [2] terza carta della pila { $pile }
}
place-waste = { $depth ->
 *[0] in cima agli scarti
  [1] seconda carta degli scarti
  [2] terza carta degli scarti
}
place-stock = in cima al tallone
table-card = { $free ->
  [yes] { $card }, { $place }, carta libera
 *[no] { $card }, { $place }, carta bloccata
}
table-draw = Pesca
table-redeal = Rigira
table-waste = Scarti
table-in-stock = { $count } nel tallone
table-redeals-left = { $count ->
  [unlimited] Giri illimitati
  [0] Ultimo giro
  [one] Ancora { $count } giro
 *[other] Ancora { $count } giri
}

## The game around the table

page-incomplete = Una parte della pagina non è stata caricata. Ricaricala per continuare.
table-name = Tavolo
controls-name = Comandi di gioco
score = Punti
moves = Mosse
time = Tempo
light-name = Risolvibile
light-verdict = { $verdict ->
  [winnable] Sì
  [unwinnable] No
 *[undecided] ?
}
deal-label = { $label ->
  [easy] Facile
  [medium] Media
  [hard] Difficile
 *[daily] Del giorno
}
daily-date = { $thisYear ->
  [yes] { DATETIME($date, month: "short", day: "numeric") }
 *[no] { DATETIME($date, year: "numeric", month: "short", day: "numeric") }
}
kind-fact = { $winnable ->
  [yes] Si può vincere
 *[no] Forse impossibile
}
kind-offer = { $winnable ->
  [yes] Meglio a caso
 *[no] Meglio risolvibile
}
guide-title = Coppie da 13
guide-covered = Questa carta è bloccata
guide-one-covered = Una delle due è bloccata
guide-wrong-sum = { $first } + { $second } fa { $total }, non 13
guide-overlap = Valgono anche le coppie sovrapposte
guide-clear-all = { $overlap ->
  [yes] Toglile tutte e 52. Valgono coppie sovrapposte
 *[no] Per vincere togli tutte le 52 carte
}

## Buttons

new-deal = Nuova
hint = Indizio
stop = Stop
undo = Annulla
redo = Ripeti
more = Altro
restart = Ricomincia
solver = Risolutore
auto-play = Automatico
review = Analisi
calendar = Calendario
statistics = Statistiche
settings = Impostazioni
help = Come si gioca
choose-game = Scegli una partita
with-key = { $label } ({ $key })

## Challenges, puzzles and par, at the table

exercise-kind = { $kind ->
  [challenge] Sfida
  [puzzle] Enigma
 *[mistake] Il tuo errore
}
puzzle-number = N. { $id }
puzzles = Enigmi
puzzle-task = Trova la soluzione. Occhio al tranello.
goal-to-collect = Togli { $count ->
  [3] tre
  [4] quattro
 *[other] { $count }
} { $rank ->
  [1] Assi
  [11] Fanti
  [12] Donne
  [13] Re
 *[other] { $rank }
}
goal-to-points = Fai { $count } punti
goal-to-moves = { $count ->
  [one] Vinci entro { $count } mossa
 *[other] Vinci entro { $count } mosse
}
goal-to-passes = { $count ->
  [1] Vinci in un solo giro
 *[2] Vinci in due giri
}
goal-progress = { $done } / { $amount }
goal-target = { $by ->
  [par] Punta al par
  [helped] { $count ->
    [one] Batti l’amico: { $count } mossa (con aiuto)
   *[other] Batti l’amico: { $count } mosse (con aiuto)
  }
 *[friend] { $count ->
    [one] Batti l’amico: { $count } mossa
   *[other] Batti l’amico: { $count } mosse
  }
}
goal-light = Possibile
table-rest-of-waste = Altri scarti
table-rest-of-stock = Prossime nel tallone →
place-laid-out = { $area ->
  [waste] carta { $number } dalla cima degli scarti
 *[stock] carta { $number } dalla cima del tallone
}

### Part: common

## Buttons and notes of both pages

close = Chiudi
dismiss = Nascondi
ok = OK
language = Lingua
language-automatic = Automatica
court-letters = Figure con le lettere { $letters }
link-copy = Copia link
link-copied = { $copied ->
  [yes] Link copiato.
 *[no] Il link è selezionato: copialo da lì.
}
storage-damaged = Alcuni dati salvati sono danneggiati. Sono stati messi da parte, ed «Esporta», nelle statistiche, li include.
storage-newer = Alcuni dati salvati provengono da una versione più recente del gioco. Sono stati messi da parte, ed «Esporta», nelle statistiche, li include.
storage-unsaved = La memoria di questo browser è bloccata o piena. Puoi giocare, ma non verrà salvato nulla.
rank-plural = { $rank ->
  [1] Assi
  [11] Fanti
  [12] Donne
  [13] Re
 *[other] { $rank }
}

## Rules

rules-game = Variante
rules-about = { $preset ->
 *[standard] Tre giri, con il tallone scoperto
  [giza] Senza tallone: 52 carte scoperte, tutte da togliere
  [tuts-tomb] Tre carte alla volta, giri a volontà
  [waste-only] Pesca una carta prima di usarla
  [microsoft] Standard, con bonus per le file
  [pysol] Tre giri per togliere tutte le 52 carte
  [strict] Un giro per togliere tutte le 52 carte
}
rules-switches = Modifica le singole regole
rules-summary = { $switches }
rules-redeals = { $count ->
  [unlimited] Giri illimitati
  [0] Nessun giro extra
  [one] { $count } giro extra
 *[other] { $count } giri extra
}
rules-no-stock = Senza tallone
rules-draw-three = tre carte alla volta
rules-stock-top = { $up ->
  [yes] tallone scoperto
 *[no] tallone coperto
}
rules-piles = otto pile da tre
rules-reserve = { $count ->
  [one] riserva di { $count } carta
 *[other] riserva di { $count } carte
}
rules-overlap = coppie sovrapposte
rules-goal = { $goal ->
  [all] 52 carte da togliere
 *[pyramid] piramide da smontare
}
rules-scoring = { $scoring ->
  [microsoft] bonus per le file
 *[classic] punteggio classico
}
switch-name = { $name ->
  [reserve] Riserva
  [draw] Pesca
  [redeals] Giri extra
  [stock_top] Prima carta del tallone
  [overlap] Abbina una carta a quella che solo lei blocca
  [goal] Per vincere, togli
 *[scoring] Punteggio
}
switch-reserve = { $value ->
  [0] Nessuna
  [piles] 8 pile da 3
  [one] { $value } carta
 *[other] { $value } carte
}
switch-draw = { $value ->
  [3] Tre carte
 *[1] Una carta
}
switch-redeals = { $value ->
  [0] Nessuno
  [unlimited] Illimitati
 *[other] { $value }
}
switch-stock_top = { $value ->
  [yes] Scoperta
 *[no] Coperta
}
switch-overlap = { $value ->
  [yes] Sì
 *[no] No
}
switch-goal = { $value ->
  [all] Tutte le 52 carte
 *[pyramid] La piramide
}
switch-scoring = { $value ->
  [microsoft] Bonus per le file
 *[classic] Classico
}

## What is wrong with a deal or a link

fault-unexpected = Qualcosa è andato storto in questa pagina. Prova a ricaricarla.
fault-engine-off = Il risolutore non è stato caricato, quindi gli aiuti sono disattivati.
fault-not-a-card = «{ $text }» non è una carta.
fault-illegal-move = «{ $move }» non è una mossa consentita qui.
fault-position-parts = Una posizione ha una piramide di 28 posti, un tallone e gli scarti.
fault-redeals-left = I giri extra rimasti devono essere da 0 a 9, oppure illimitati (unlimited).
fault-too-many-redeals = Nella posizione restano troppi giri extra: le sue regole ne consentono { $allowed }.
fault-reserve-shape = { $piles ->
  [0] Con queste regole, una posizione non ha riserva.
  [one] Con queste regole, la riserva ha { $piles } pila, di altezza massima { $depth }.
 *[other] Con queste regole, la riserva ha { $piles } pile, di altezza massima { $depth }.
}
fault-stock-too-long = Tallone e scarti contengono al massimo { $most } carte.
fault-deck-size = Un mazzo ha 52 carte, non { $count }.
fault-unseen-outside-stock = Solo le carte del tallone possono essere ignote.
fault-card-twice = La carta { $card } compare due volte.
fault-rank-count = Un mazzo ha quattro { $ranks }, ma qui sono { $count }.
fault-gone-from-under = Manca una carta sotto la carta { $card }.
fault-partners = Serve lo stesso numero di { $low } e di { $high }.
fault-unseen-partners = Le carte ignote non possono dare una compagna a ogni carta. Ricontale.
fault-removed-unclear = { $gone } carte hanno lasciato il tavolo, e dall’elenco di quelle tolte non si capisce quali. Indica ogni Re ed entrambe le carte di ogni coppia.
fault-no-such-deal = La partita «{ $id }» non esiste: i numeri vanno da { $first } a { $last }.
fault-not-a-deal-number = «{ $id }» non è un numero di partita (da { $first } a { $last }).
fault-not-a-choice = «{ $value }» non è un’opzione valida per { $name } ({ $choices }).
fault-no-such-rules = Non esistono regole chiamate «{ $text }» ({ $choices }).
fault-no-such-objective = Non esiste un obiettivo chiamato «{ $text }».
fault-target = I punti da fare devono essere un numero intero da { $least } a { $most }, oppure lascia vuoto il campo.
fault-so-far = Il totale finora deve essere un numero intero da { $least } a { $most }, oppure lascia vuoto il campo.
fault-collect = Per la raccolta, indica un valore e una quantità da 1 a 999, per esempio Q:3.
fault-challenge-met = La sfida è già superata, con { $soFar } su { $goal }.
fault-not-removed = «{ $text }» non è una carta tolta.
fault-not-played = «{ $text }» non è una mossa giocata, come draw o 27+28.
fault-link = Impossibile aprire questo link.
fault-link-twice = Indica { $name } due volte.
fault-link-position = La sua posizione è troncata o scritta male.
fault-link-two-deals = Può indicare solo uno tra deal, deck e position.
fault-link-other-deck = Il suo deck non è quello della partita { $id }, quindi può indicare solo uno dei due.
fault-link-two-objectives = Può indicare solo uno tra target e collect.
fault-link-unseen = Alcune delle sue carte sono ignote, quindi solo il risolutore può aprirlo.

### Part: engine

## The engine's reasons

engine-card-by-place = { $rank ->
  [1] l’{ $rank-name } (fila { $row }, carta { $column })
  [8] l’{ $rank-name } (fila { $row }, carta { $column })
  [12] la { $rank-name } (fila { $row }, carta { $column })
 *[other] il { $rank-name } (fila { $row }, carta { $column })
}
engine-pair = { $low }+{ $high }
engine-pair-by-place = { $low } con { $high }

## Why a game is lost

engine-never-removed = { $suits ->
  [yes] Non si potrà mai togliere la carta { $card } (fila { $row }, carta { $column }).
 *[no] { $rank ->
    [1] Non si potrà mai togliere l’{ $rank-name } (fila { $row }, carta { $column }).
    [8] Non si potrà mai togliere l’{ $rank-name } (fila { $row }, carta { $column }).
    [12] Non si potrà mai togliere la { $rank-name } (fila { $row }, carta { $column }).
   *[other] Non si potrà mai togliere il { $rank-name } (fila { $row }, carta { $column }).
  }
}
engine-partners-on-top = Non c’è { $partner ->
  [12] nessuna
 *[other] nessun
} { $partner-name } { $piles ->
  [reserve] nelle pile della riserva
  [reserve-and-stock] tra riserva, tallone e scarti
 *[stock] tra tallone e scarti
}, e nella piramide { $top-count ->
  [one] { $top } blocca
 *[other] { $top } bloccano
} questa carta.
# Suits any number.
engine-partners-under = Non c’è { $partner ->
  [12] nessuna
 *[other] nessun
} { $partner-name } { $piles ->
  [reserve] nelle pile della riserva
  [reserve-and-stock] tra riserva, tallone e scarti
 *[stock] tra tallone e scarti
}, e nella piramide questa carta blocca { $under }.
# Suits any number.
engine-partners-on-top-and-under = Non c’è { $partner ->
  [12] nessuna
 *[other] nessun
} { $partner-name } { $piles ->
  [reserve] nelle pile della riserva
  [reserve-and-stock] tra riserva, tallone e scarti
 *[stock] tra tallone e scarti
}, e nella piramide { $top-count ->
  [one] { $top } blocca
 *[other] { $top } bloccano
} questa carta, che a sua volta blocca { $under }.
engine-overlap-no-help = Le coppie sovrapposte non aiutano: nessuna di queste carte la tocca.
engine-debt = Con { $inside ->
  [1] un { $low-name }
  [2] due { $low-plural }
  [3] tre { $low-plural }
 *[4] quattro { $low-plural }
} nella piramide e { $outside ->
  [0] { $high ->
    [12] nessuna { $high-name }
   *[other] nessun { $high-name }
  }
  [1] { $high ->
    [12] una { $high-name }
   *[other] un { $high-name }
  }
  [2] due { $high-plural }
 *[3] tre { $high-plural }
} { $piles ->
  [reserve] nelle pile della riserva
  [reserve-and-stock] tra riserva, tallone e scarti
 *[stock] tra tallone e scarti
}, bisogna formare { $count ->
  [1] una coppia
  [2] due coppie
  [3] tre coppie
 *[4] quattro coppie
} { $low-name }+{ $high-name } dentro la piramide.
engine-none-can-meet = { $lows-count ->
  [one] Nessuna è possibile, perché { $lows } si trova sotto o sopra { $highs }.
 *[other] Nessuna è possibile, perché ogni carta tra { $lows } si trova sotto o sopra { $highs }.
}
engine-only-these-meet = { $pairs-count ->
  [one] L’unica coppia possibile è { $pairs }.
 *[other] Le uniche coppie possibili sono { $pairs }.
}
engine-too-few = Non basta, perché ogni carta si può usare una volta sola.
engine-circles = Ogni scelta comprende coppie che si bloccano a vicenda:
engine-some-circles = Ogni scelta comprende coppie che si bloccano a vicenda, per esempio:
engine-circle = { $order ->
  [first] { $pairs } ({ $links });
  [middle] oppure { $pairs } ({ $links });
  [last] oppure { $pairs } ({ $links }).
 *[only] { $pairs } ({ $links }).
}
engine-circle-by-place = { $links }.
engine-lies-under = { $card } è sotto { $cover }
engine-stock-needs-partners = Con il tallone coperto, ogni sua carta ha bisogno di una compagna nella piramide.
engine-stranded = Tallone e scarti contengono { $outside ->
  [1] { $high ->
    [12] una { $high-name }
   *[other] un { $high-name }
  }
  [2] due { $high-plural }
  [3] tre { $high-plural }
 *[4] quattro { $high-plural }
}, ma la piramide { $inside ->
  [0] { $low ->
    [12] non contiene nessuna { $low-name }
   *[other] non contiene nessun { $low-name }
  }
  [1] { $low ->
    [12] contiene solo una { $low-name }
   *[other] contiene solo un { $low-name }
  }
  [2] contiene solo due { $low-plural }
 *[3] contiene solo tre { $low-plural }
}.
engine-stuck = Non si può togliere nessuna carta, né ora né con le pescate e i giri che restano.
engine-stuck-without-stock = Non si può togliere nessuna carta.
engine-needs-redeals = { $count ->
  [1] Si potrebbe vincere con un giro in più.
  [2] Si potrebbe vincere con due giri in più.
  [3] Si potrebbe vincere con tre giri in più.
  [4] Si potrebbe vincere con quattro giri in più.
 *[other] Si potrebbe vincere con { $count } giri in più.
}
engine-needs-unlimited-redeals = Si potrebbe vincere con giri illimitati.
engine-by-search-with-these-redeals = Con i giri che restano, solo una ricerca esaustiva mostra che la partita è persa.
engine-by-search = Non è stato trovato un motivo semplice: solo una ricerca esaustiva mostra che ogni sequenza di mosse fallisce.

## Why a move is good

engine-king = Il Re si toglie da solo.
engine-king-never-loses = Il Re si toglie da solo, e toglierlo non fa mai perdere.
engine-wins = Così vinci la partita.
engine-last-partner = È { $partner ->
  [12] l’ultima
 *[other] l’ultimo
} { $partner-name } che { $rank ->
  [1] l’{ $rank-name }
  [8] l’{ $rank-name }
  [12] la { $rank-name }
 *[other] il { $rank-name }
} { $twin ->
  [yes] (fila { $row }, carta { $column })
 *[no] della fila { $row }
} può usare.
engine-pays-a-debt = Non ci sono abbastanza { $low-plural } e { $high-plural } { $piles ->
  [reserve] nelle pile della riserva
  [reserve-and-stock] tra riserva, tallone e scarti
 *[stock] tra tallone e scarti
}, quindi bisogna formare { $count ->
  [1] una
  [2] due
  [3] tre
 *[4] quattro
} di queste coppie dentro la piramide.
engine-nothing-to-remove = Per ora non si può togliere nulla.
engine-leave-alone = Lascia stare la coppia { $first-name }+{ $second-name }.

## Why a move loses

engine-takes-last-partner = { $subject ->
  [pair] Quella coppia
 *[move] La mossa
} toglie { $partner ->
  [12] l’ultima
 *[other] l’ultimo
} { $partner-name } che { $rank ->
  [1] l’{ $rank-name }
  [8] l’{ $rank-name }
  [12] la { $rank-name }
 *[other] il { $rank-name }
} { $twin ->
  [yes] (fila { $row }, carta { $column })
 *[no] della fila { $row }
} può usare.
engine-blocks-pairs = { $subject ->
  [pair] Quella coppia lascia coppie da formare dentro la piramide, e non tutte sono possibili.
 *[move] La mossa lascia coppie da formare dentro la piramide, e non tutte sono possibili.
}
engine-strands = { $subject ->
  [pair] Quella coppia consuma carte della piramide che servono come compagne a quelle del tallone.
 *[move] La mossa consuma carte della piramide che servono come compagne a quelle del tallone.
}

## When the deal is not the one asked for

engine-any-deal = Con queste regole le partite risolvibili sono rarissime e non ne è uscita nessuna, quindi questa è a caso.
engine-other-level = Con queste regole non è uscita nessuna partita { $wanted ->
  [easy] facile
  [medium] media
 *[hard] difficile
}, quindi questa è { $level ->
  [easy] facile
  [medium] media
 *[hard] difficile
}. Si può vincere.

## Why a move loses, when counting the cards does not show it

engine-would-lose = { $action ->
  [draw] Pescare adesso farebbe perdere.
  [redeal] Rigirare adesso farebbe perdere.
 *[remove] Togliere { $cards } adesso farebbe perdere.
}
engine-runs-out = Dopo questa mossa, il tallone finisce prima che si possano togliere le carte.
engine-never-turns-up = Dopo questa mossa, pescando tre carte alla volta non escono quelle che ti servono.
engine-falls-short = { $goal ->
  [collect] Dopo questa mossa, le carte richieste ancora raggiungibili sono troppo poche.
  [points] Dopo questa mossa, non si possono fare abbastanza punti.
  [moves] Dopo questa mossa, ogni vittoria richiede troppe mosse.
 *[passes] Dopo questa mossa, i giri finiscono prima che si possano togliere le carte.
}
engine-shifts = La mossa fa slittare il tallone, e pescando non esce più la carta { $card }.
engine-other-partner = { $moves ->
  [0] Abbina invece { $card } con { $partner }.
  [one] Abbina invece { $card } con { $partner }, dopo un’altra mossa.
 *[other] Abbina invece { $card } con { $partner }, dopo altre { $moves } mosse.
}
engine-buries = { $moves ->
  [0] La mossa seppellisce la carta { $card }, che serve prima: abbinala con { $partner }.
  [one] La mossa seppellisce la carta { $card }, che serve prima: abbinala con { $partner }, dopo un’altra mossa.
 *[other] La mossa seppellisce la carta { $card }, che serve prima: abbinala con { $partner }, dopo altre { $moves } mosse.
}
engine-remove-first = { $moves ->
  [0] Togli prima { $cards }.
  [one] Togli invece { $cards }, dopo un’altra mossa.
 *[other] Togli invece { $cards }, dopo altre { $moves } mosse.
}
engine-too-soon = { $moves ->
  [one] È troppo presto: fai prima un’altra mossa.
 *[other] È troppo presto: fai prima altre { $moves } mosse.
}
engine-saves = Così conservi { $card } per { $partner }.

## Challenges

engine-meets-goal = Così raggiungi l’obiettivo.
engine-out-of-reach = { $goal ->
  [collect] Comunque giochi, le carte richieste raggiungibili sono troppo poche.
  [points] Comunque giochi, non si possono fare abbastanza punti.
  [moves] È impossibile vincere con le mosse concesse.
 *[passes] È impossibile vincere con i giri concessi.
}

## Whether the losing move could have been foreseen

engine-foreseen-in-pyramid = Si poteva prevedere: le carte in vista mostravano che la mossa fa perdere.
engine-foreseen-all-seen = Si poteva prevedere: il posto di ogni carta era ormai noto.
engine-bad-luck = È stata sfortuna: in base alle carte viste fin lì, nessun’altra mossa era chiaramente migliore.
engine-better-odds = { $action ->
  [draw] Si poteva prevedere: pescare dava più probabilità.
  [redeal] Si poteva prevedere: rigirare dava più probabilità.
 *[remove] Si poteva prevedere: togliere { $cards } dava più probabilità.
}
engine-odds = { $better ->
  [one] Mescolando { $orders } volte le carte ignote, quella mossa lascia una via d’uscita in { $better } caso, la tua in { $made }.
 *[other] Mescolando { $orders } volte le carte ignote, quella mossa lascia una via d’uscita in { $better } casi, la tua in { $made }.
}

### Part: game

## Notes at the table

daily-name = { $thisYear ->
  [yes] Partita del giorno, { DATETIME($date, month: "short", day: "numeric") }
 *[no] Partita del giorno, { DATETIME($date, year: "numeric", month: "short", day: "numeric") }
}
game-put-aside = La partita in sospeso è salvata.
game-dropped = Per fare spazio è stata eliminata la più vecchia: { $game }.
game-go-back = Riprendila
game-gone = Quella partita non è più salvata.
game-on-table = Quella partita è già sul tavolo.
deal-late = Non è uscita in tempo una partita risolvibile, quindi questa è a caso.
deal-help-off = Gli aiuti sono disattivati, quindi questa partita è a caso. Potrebbe non essere risolvibile.
daily-failed = Impossibile trovare la partita del giorno.
stuck-title = Non ci sono più coppie possibili

## For screen readers

spoken-game = { $game }, { $rules }.
spoken-free = { $count ->
  [0] Nessuna carta libera.
  [one] Carta libera: { $cards }.
 *[other] Carte libere: { $cards }.
}
spoken-freed = Hai liberato: { $cards }.
spoken-removed = Hai tolto { $cards } per { $points } punti. Punteggio: { $score }.
spoken-drawn = { $count ->
  [1] Hai pescato: { $cards }. Carte nel tallone: { $left }.
 *[other] Hai pescato. In cima: { $cards }. Carte nel tallone: { $left }.
}
spoken-redealt = { $count ->
  [unlimited] Scarti rigirati. Giri illimitati.
  [0] Scarti rigirati. Ultimo giro.
  [one] Scarti rigirati. Dopo questo resta un giro.
 *[other] Scarti rigirati. Dopo questo restano { $count } giri.
}
spoken-undone = { $move ->
  [draw] Pescata annullata. Punteggio: { $score }.
  [redeal] Nuovo giro annullato. Punteggio: { $score }.
 *[other] Di nuovo in gioco: { $cards }. Punteggio: { $score }.
}
spoken-won = { $count ->
  [one] Hai vinto in { $count } mossa!
 *[other] Hai vinto in { $count } mosse!
}
spoken-stuck = Non ci sono più coppie possibili.

## The coach

coach-off = Il risolutore non è stato caricato, quindi gli aiuti sono disattivati. Puoi giocare lo stesso.
coach-thinking = Ci penso…
coach-hint = { $move ->
  [draw] Pesca.
  [redeal] Rigira gli scarti.
 *[other] Togli { $cards }.
}
coach-keeps-winnable = Così la partita resta risolvibile.
coach-fair-guess = Sembra la mossa migliore, in base alle carte viste finora.
coach-undecided = Il coach non sa dire se la partita si può vincere, quindi è solo un’ipotesi.
coach-no-move = Non ci sono mosse utili.
coach-lost = Questa partita è persa.
coach-never-winnable = { $wholeDeal ->
  [yes] Questa partita era impossibile fin dall’inizio.
 *[no] Questa posizione era impossibile fin dall’inizio.
}
coach-play-out = Premi di nuovo «Automatico» per giocarla fino in fondo.
coach-played-out = Non si possono fare altri punti.
coach-go-back = Torna all’ultima posizione risolvibile
coach-back = Sei di nuovo a prima della mossa { $number }. Da qui si può vincere.
coach-would-lose = Così perderesti la partita.
coach-play-anyway = Gioca comunque
coach-slip = Questa mossa ti è costata la partita.
coach-earlier-slip = La mossa { $number } ti è costata la partita.
coach-why = Perché?
coach-why-title = Perché fa perdere
coach-reason = Il motivo

## A win

win-title = Hai vinto!
next-deal = Prossima partita
praise-again = Questa partita era già vinta
praise-helped = Con un piccolo aiuto
praise-replay = Partita rigiocata: conta la prima vittoria
praise-daily-streak = { $count ->
  [one] { $count } giorno di fila
 *[other] { $count } giorni di fila
}
praise-first = La tua prima vittoria con queste regole
praise-time = Il tuo miglior tempo
praise-moves = La tua vittoria con meno mosse
praise-streak = { $count } vittorie di fila
praise-wins = { $count } vittorie finora

## The review

review-findings = Che cosa ha trovato il coach
review-is-help = L’analisi conta come aiuto
review-is-help-why = Mostra come vincere: se poi vinci questa partita, non stabilirai record e non allungherai nessuna serie.
review-decline = Non ora
review-accept = Analizza comunque
review-waiting = Analisi delle tue mosse…
review-failed = Analisi non disponibile al momento
review-won = { $count ->
  [one] Hai vinto in { $count } mossa
 *[other] Hai vinto in { $count } mosse
}
review-shortest = Non esiste una vittoria più breve.
review-none-shorter = Non è stata trovata una vittoria più breve, ma non è dimostrato che la tua sia la più breve.
review-shorter = { $count ->
  [one] La vittoria più breve richiede { $count } mossa, { $fewer } in meno.
 *[other] La vittoria più breve richiede { $count } mosse, { $fewer } in meno.
}
review-shorter-unproved = La migliore vittoria trovata richiede { $count } mosse, { $fewer } in meno (non è dimostrato che sia la più breve).
review-losing-move = La mossa { $number } ti è costata la partita
review-chosen = { $move ->
  [draw] Hai scelto di pescare.
  [redeal] Hai scelto di rigirare.
  [king] Hai scelto di togliere { $cards }.
 *[pair] Hai scelto di abbinare { $cards }.
}
review-instead = { $move ->
  [draw] Per vincere bisognava pescare.
  [redeal] Per vincere bisognava rigirare.
  [king] Per vincere bisognava togliere { $cards }.
 *[pair] Per vincere bisognava abbinare { $cards }.
}
review-never = Questa partita era impossibile fin dall’inizio
review-blameless = Non è colpa delle tue mosse.
review-winnable = Questa partita si può ancora vincere
review-not-lost = Nessuna mossa l’ha compromessa.
review-lost = Questa partita è persa
review-lost-by = { $count ->
  [one] Era persa al più tardi dopo { $count } mossa. Il coach non sa dire il punto esatto.
 *[other] Era persa al più tardi dopo { $count } mosse. Il coach non sa dire il punto esatto.
}
review-undecided = Esito incerto
review-cannot-tell = Il coach non sa dire se la partita si può ancora vincere.
review-table = Le carte prima di questa mossa
review-move = { $move ->
  [draw] pesca
  [redeal] rigira
  [king] togli { $cards }
 *[pair] abbina { $cards }
}
review-step = { $verdict ->
  [winnable] Mossa { $number } di { $total }: { $move } (risolvibile)
  [loses] Mossa { $number } di { $total }: { $move } (fa perdere)
  [unwinnable] Mossa { $number } di { $total }: { $move } (partita persa)
 *[undecided] Mossa { $number } di { $total }: { $move } (esito incerto)
}
review-end = { $verdict ->
  [won] Dopo l’ultima mossa: partita vinta
  [winnable] Dopo l’ultima mossa: partita risolvibile
  [unwinnable] Dopo l’ultima mossa: partita persa
 *[undecided] Dopo l’ultima mossa: esito incerto
}
review-no-moves = Ancora nessuna mossa
review-timeline = Cronologia delle mosse
review-previous = Mossa precedente
review-next = Mossa successiva
review-show-own = La mia partita
review-show-win = Vedi la soluzione
review-show-shorter = Vittoria più breve
review-play-on = Gioca da qui

## A new game

new-game-title = Nuova partita
unfinished-title = Riprendi una partita in sospeso
unfinished-all = Mostra tutte ({ $count })
unfinished-facts = { $stuck ->
  [yes] { $count ->
    [one] { $rules } · { $count } mossa · bloccata
   *[other] { $rules } · { $count } mosse · bloccata
  }
 *[no] { $count ->
    [one] { $rules } · { $count } mossa
   *[other] { $rules } · { $count } mosse
  }
}
daily-deal = Partita del giorno
kinds-title = Gioca subito
kind-name = { $kind ->
 *[winnable] Risolvibile
  [any] A caso
  [easy] Facile
  [medium] Media
  [hard] Difficile
}
kind-about = { $kind ->
 *[winnable] Di ogni livello
  [any] Pura fortuna
  [easy] Senza stress
  [medium] Serve cura
  [hard] Serve un piano
}
kinds-about = Si possono vincere tutte, tranne forse quelle «A caso». «Nuova» mantiene il tipo selezionato.
kinds-number-decides = Il numero qui sotto decide la partita. Cancellalo per scegliere in base al tipo.
number-label = Numero di partita
number-any = A caso
number-others = Valgono anche i numeri di altri giochi, con le loro regole: pysol:123, muzsor:123.
share-title = Condividi la partita sul tavolo
share-solver = Apri questa partita nel risolutore
next-rules = Prossima partita: { $rules }
deal-now = Gioca

## The calendar

calendar-title = Partite del giorno
calendar-earlier = Mese precedente
calendar-later = Mese successivo
calendar-day = { $mark ->
  [won] { $date }, partita vinta
  [helped] { $date }, partita vinta con aiuto
  [begun] { $date }, partita iniziata
 *[none] { $date }
}
calendar-marks = Legenda
calendar-mark = { $mark ->
  [won] vinta
  [helped] vinta con aiuto
 *[begun] iniziata
}
calendar-hint = Scegli un giorno passato per giocarne la partita e le sfide.
calendar-play = Gioca la partita di oggi
calendar-go-on = Continua la partita di oggi
calendar-again = Rigioca la partita di oggi
figure-daily-streak = Giorni di fila
figure-longest = Record
figure-days = Giorni vinti

## Statistics

statistics-figures = Dati per ogni variante
figure-wins = Vittorie
figure-rate = Tasso di vittoria
figure-streak = Serie
figure-longest-streak = Serie migliore
figure-played = Giocate
figure-helped = Vittorie con aiuto
figure-unwinnable = Partite impossibili
figure-time = Miglior tempo
figure-moves = Minimo di mosse
figure-score = Miglior punteggio
statistics-replays = { $count ->
  [one] Contata a parte: { $count } partita già vinta e rigiocata.
 *[other] Contate a parte: { $count } partite già vinte e rigiocate.
}
statistics-about = Una partita conta quando la vinci o la abbandoni. Le vittorie con aiuto e le partite impossibili fin dall’inizio non incidono né sulla percentuale di vittorie né sulle serie. Solo le partite senza aiuto stabiliscono record.
statistics-partial = Non è stato possibile leggere i risultati più vecchi, quindi nei dati e nelle esportazioni potrebbe mancarne qualcuno.
export = Esporta
import = Importa
import-done = { $count ->
  [one] Sono stati importati { $count } risultato e le impostazioni.
 *[other] Sono stati importati { $count } risultati e le impostazioni.
}
import-added = { $count ->
  [one] { $count } partita in sospeso aggiunta all’elenco che si apre dal nome della partita.
 *[other] { $count } partite in sospeso aggiunte all’elenco che si apre dal nome della partita.
}
import-finished = { $count ->
  [one] { $count } partita che qui era in sospeso era stata vinta o ricominciata altrove.
 *[other] { $count } partite che qui erano in sospeso erano state vinte o ricominciate altrove.
}
import-partly = La memoria di questo browser è bloccata o piena, quindi non è stato possibile salvare tutte le partite in sospeso e le impostazioni. Conserva il file e importalo di nuovo quando c’è spazio.
import-no-room = La memoria di questo browser è bloccata o piena, quindi non è stato possibile salvare i risultati.
import-damaged = Il contenuto è danneggiato, o non è un’esportazione di questo gioco.
import-foreign = Non è un’esportazione di questo gioco.
import-newer = L’esportazione proviene da una versione più recente del gioco.
import-damaged-part = { $part ->
  [game] L’esportazione è danneggiata (partita { $number }).
  [result] L’esportazione è danneggiata (risultato { $number }).
  [help] L’esportazione è danneggiata (elenco degli aiuti).
 *[settings] L’esportazione è danneggiata (impostazioni).
}
import-nothing-changed = Non è stato modificato nulla.

## Carrying progress to another browser, or to the Home Screen

safari-warning = Safari cancella la tua serie dopo una settimana di assenza. Nella schermata Home è al sicuro.
safari-how = Salva la mia serie
carry-title = Trasferisci i progressi
carry-why = Partite e statistiche restano in questo browser. Puoi portarle in un altro, o nell’app installata.
carry-why-safari = Safari cancella i dati di un sito dopo sette giorni di utilizzo senza visite. Un’app nella schermata Home li conserva, ma all’inizio è vuota.
carry-step-copy = Premi qui «Copia progressi».
carry-step-open = Apri il gioco nell’altro browser o nell’app.
carry-step-install = Nel menu di Safari scegli «Condividi», poi «Aggiungi alla schermata Home», e apri la nuova app.
carry-step-paste = Lì apri «Statistiche», poi «Trasferisci i progressi», e premi «Incolla progressi».
carry-files = Per un altro dispositivo, o come backup, usa «Esporta» e «Importa» nelle statistiche.
carry-copy = Copia progressi
carry-paste = Incolla progressi
carry-copied = I tuoi progressi sono stati copiati. Incollali dove vuoi continuare a giocare.
carry-refused = Il browser non ha consentito l’accesso agli appunti. Usa «Esporta» e «Importa» nelle statistiche.

## Settings

setting-colour = Colore del tavolo
setting-colour-name = { $colour ->
 *[emerald] Smeraldo
  [nile] Nilo
  [night] Notte
  [ruby] Rubino
  [sand] Sabbia
}
setting-zoom = Zoom
setting-four_colours = Mazzo a quattro colori
setting-left_handed = Modalità per mancini
setting-sounds = Suoni
setting-timer = Mostra il tempo
setting-guide = Mostra le coppie che fanno 13
setting-shortcuts = Scorciatoie a tasto singolo
fullscreen = Schermo intero
setting-coach = Coach
setting-light = Spia «Risolvibile»
setting-warning = Avviso prima di una mossa perdente
setting-no_peeking = Indizi senza sbirciare
setting-coach-about = Senza sbirciare, gli indizi usano solo le carte già viste e possono far perdere. Una vittoria con la spia o l’avviso attivi conta come vittoria con aiuto.
setting-coach-waits = La partita sul tavolo è iniziata senza spia e senza avviso, che quindi varranno dalla prossima.
setting-coach-now = Usali in questa partita

## How to play

help-contents = Regole, strategia e tasti
help-goal = { $goal ->
  [all] Togli tutte le 52 carte formando coppie di carte libere la cui somma è 13.
 *[pyramid] Smonta la piramide togliendo coppie di carte libere la cui somma è 13.
}
help-values = L’Asso vale 1, il Fante (J) 11 e la Donna (Q) 12. Il Re (K) vale 13 e si toglie da solo, con un tocco.
help-taps = Tocca una carta e poi la sua compagna, oppure trascina l’una sull’altra.
help-this-game = Questa partita: { $rules }
help-free = Solo le carte bianche sono libere e si possono abbinare. Una carta della piramide è libera quando non ne ha altre appoggiate sopra.
help-free-piles = La carta in cima a ciascuna delle otto pile è libera.
help-free-reserve = Le carte della riserva, sotto la piramide, sono libere.
help-free-stock = { $up ->
  [yes] La carta in cima agli scarti e quella in cima al tallone sono libere.
 *[no] La carta in cima agli scarti è libera. Il tallone è coperto.
}
help-no-stock = Non c’è tallone. Tutte le carte sono scoperte, quindi puoi pianificare la vittoria fin dall’inizio.
help-draw = { $count ->
  [3] «Pesca» sposta tre carte dal tallone, il mazzetto da cui si pesca, agli scarti. Le vedi tutte e tre e puoi usare quella in cima.
 *[1] «Pesca» sposta sugli scarti la prima carta del tallone, il mazzetto da cui si pesca.
}
help-redeals = { $count ->
  [unlimited] Quando il tallone è vuoto, «Rigira» lo riforma con gli scarti, nello stesso ordine, tutte le volte che vuoi.
  [0] Non ci sono giri extra: il tallone si scorre una volta sola.
  [one] Quando il tallone è vuoto, «Rigira» lo riforma con gli scarti, nello stesso ordine, una volta sola.
 *[other] Quando il tallone è vuoto, «Rigira» lo riforma con gli scarti, nello stesso ordine, fino a { $count } volte.
}
help-overlap = Una carta libera della piramide si può abbinare anche a una su cui poggia, se nient’altro blocca quella carta.
help-leftovers = { $goal ->
  [all] Smontare la piramide non basta: vanno tolte tutte le carte.
 *[pyramid] Le carte fuori dalla piramide possono avanzare.
}
help-points = Una coppia vale { $pair } punti, un Re { $king }.
help-row-points = Ogni fila svuotata dà un bonus. A partire dal basso: { $points }.
help-other-games = Dal nome della partita, in alto, trovi altre varianti come Giza e Tomba di Tut, partite facili, medie e difficili, la partita del giorno e le partite numerate.
help-coach = Il coach
help-hint = «Indizio» segnala una mossa che lascia la partita risolvibile. Se è persa, spiega perché e può riportarti al punto in cui si poteva ancora vincere.
help-review = «Analisi» mostra la mossa che è costata la partita e quella che avrebbe vinto, oppure confronta la tua vittoria con la più breve.
help-solver = «Risolutore» mostra passo per passo come vincere la partita che hai iniziato, o qualsiasi altra tu inserisca.
help-settings = In «Impostazioni» trovi la spia «Risolvibile», l’avviso prima di una mossa perdente e gli indizi che non sbirciano nel tallone.
help-strategy = Strategia
help-tip-kings = Togli subito i Re e preferisci le coppie con entrambe le carte nella piramide.
help-tip-partners = Guarda in alto prima di abbinare. Una carta non può mai usare una compagna che la blocca, quindi tienile da parte le altre.
help-tip-outside = Abbina due carte esterne alla piramide solo se a questa non serve nessuna delle due.
help-tip-winnable = «Nuova» dà una partita che si può vincere. Se scegli «A caso», circa una partita Standard su tre è impossibile, per quanto bene giochi.
help-more = Per saperne di più
help-page = { $page ->
 *[how-to-play] Le regole illustrate
  [strategy] La strategia, con posizioni da provare
  [winnable] Quante partite si possono vincere?
}
help-keys = Tasti
key-among = Spostati tra le carte libere
key-between = Piramide, riserva o tallone
key-pick = Prendi la carta
key-put-down = Posala
key-draw = Pesca o rigira
key-undo = Annulla (o Ctrl+Z)
key-redo = Ripeti (o Ctrl+Y)
key-zoom = Ingrandisci, riduci, adatta

## Play, Daily, Puzzles and Solver share the width of a phone, so each is best one short word.

sections-name = Sezioni del gioco
section-play = Gioca
section-daily = Oggi
rules-fold = Regole: { $rules }
setting-score = Mostra il punteggio

## Par and sharing

par = Par
stars = { $count ->
  [one] { $count } stella su 3
 *[other] { $count } stelle su 3
}
win-at-par = È il par: non esiste una vittoria più breve.
win-over-par = { $count ->
  [one] { $count } mossa sopra il par, la vittoria più breve.
 *[other] { $count } mosse sopra il par, la vittoria più breve.
}
win-friend-ahead = Hai battuto le { $count } mosse del tuo amico!
win-friend-level = Hai eguagliato le { $count } mosse del tuo amico.
win-friend-behind = Le { $count } mosse del tuo amico restano da battere.
try-for-par = Punta al par
share = Condividi
share-copied = { $copied ->
  [yes] Copiato. Incollalo in un messaggio a un amico.
 *[no] Copia questo testo per condividerlo.
}
share-head = { $site } · { $game }
share-head-rules = { $site } · { $game } · { $rules }
share-rated = { $count ->
  [one] { $stars } { $count } mossa, par { $par }
 *[other] { $stars } { $count } mosse, par { $par }
}
share-won = { $count ->
  [one] Vinta in { $count } mossa
 *[other] Vinta in { $count } mosse
}
share-met = { $count ->
  [one] { $goal }: fatto in { $count } mossa
 *[other] { $goal }: fatto in { $count } mosse
}
share-solved = { $clean ->
  [yes] Risolto al primo tentativo
 *[no] Risolto
}
share-time = Tempo: { $time }
share-helped = Con aiuto

## Challenges

challenge-name = { $level ->
  [easy] Sfida facile, { $day }
  [medium] Sfida media, { $day }
 *[hard] Sfida difficile, { $day }
}
challenges-title = Le sfide del giorno
win-challenge = Sfida superata!
next-challenge = Prossima sfida
praise-challenge = { $level ->
  [easy] La sfida facile del giorno, senza aiuto
  [medium] La sfida media del giorno, senza aiuto
 *[hard] La sfida difficile del giorno, senza aiuto
}
goal-missed = { $why ->
  [moves] Le mosse sono finite
 *[cleared] La piramide è smontata, ma l’obiettivo non è stato raggiunto
}
goal-kept = Così l’obiettivo resta raggiungibile.
goal-lost = L’obiettivo è irraggiungibile.
goal-go-back = Torna a quando era possibile
goal-back = Sei di nuovo a prima della mossa { $number }. Da qui l’obiettivo è raggiungibile.
goal-would-lose = Così l’obiettivo diventerebbe irraggiungibile.
goal-slip = Questa mossa ha reso l’obiettivo irraggiungibile.
goal-earlier-slip = La mossa { $number } ha reso l’obiettivo irraggiungibile.
goal-undecided = Il coach non sa dire se l’obiettivo è raggiungibile, quindi è solo un’ipotesi.
goal-met-in = { $count ->
  [one] Obiettivo raggiunto in { $count } mossa!
 *[other] Obiettivo raggiunto in { $count } mosse!
}
goal-review-met = { $count ->
  [one] Obiettivo raggiunto in { $count } mossa
 *[other] Obiettivo raggiunto in { $count } mosse
}
goal-review-losing-move = La mossa { $number } ha reso l’obiettivo irraggiungibile
goal-review-possible = L’obiettivo è ancora raggiungibile
goal-review-lost = L’obiettivo è irraggiungibile
spoken-goal = Obiettivo: { $goal }.
spoken-progress = { $done } su { $amount }.
fault-no-such-challenge = La sfida «{ $text }» non esiste. Le sfide hanno nomi come 2027-01-31-easy.

## The calendar's challenges and badges

calendar-day-challenges = { $count ->
  [one] { $day }, { $count } sfida superata su 3
 *[other] { $day }, { $count } sfide superate su 3
}
calendar-other-day = { $step ->
  [go-on] Continua la partita ({ $day })
  [again] Rigioca la partita ({ $day })
 *[play] Gioca la partita ({ $day })
}
badge-name = { $badge ->
  [bronze] Medaglia di bronzo
  [silver] Medaglia d’argento
  [gold] Medaglia d’oro
 *[none] Ancora nessuna medaglia questo mese
}
badge-next = { $badge ->
  [bronze] Vittorie senza aiuto: { $wins } su { $least } per il bronzo
  [silver] Vittorie senza aiuto: { $wins } su { $least } per l’argento
 *[gold] Vittorie senza aiuto: { $wins } su { $least } per l’oro
}
badge-wins = { $count ->
  [one] { $count } vittoria senza aiuto
 *[other] { $count } vittorie senza aiuto
}

## Puzzles

puzzle-name = Enigma { $id }
mistake-name = Il tuo errore
puzzles-about = Brevi finali a carte scoperte, dove la fortuna non conta. Si possono vincere tutti.
puzzles-start = Inizia un enigma
puzzles-choose-level = Difficoltà
puzzles-choose-theme = Tema
puzzles-suited = { $level ->
  [easy] Adatta (facile)
  [medium] Adatta (media)
 *[hard] Adatta (difficile)
}
puzzles-any-theme = Qualsiasi tema
theme-name = { $theme ->
  [last-partner] L’ultima compagna
  [inside-pairs] Coppie nella piramide
  [wait] Aspetta gli scarti
  [which-card] La compagna giusta
  [now-or-never] Ora o mai più
 *[timing] Il momento giusto
}
puzzle-loses = { $move ->
  [draw] Pescare qui fa perdere.
  [redeal] Rigirare qui fa perdere.
 *[other] Togliere { $cards } fa perdere.
}
puzzle-again = Riprova
spoken-puzzle = Trova la soluzione. Tallone e scarti sono interamente scoperti.
win-puzzle = Risolto!
win-theme = Tema: { $theme }
next-puzzle = Prossimo enigma
praise-first-try = Al primo tentativo
praise-another-try = Dopo un altro tentativo
praise-put-right = Hai rimediato all’errore
praise-comes-back = Tornerà finché non lo risolvi senza aiuto al primo tentativo
figure-puzzles = Enigmi risolti
figure-first-try = Al primo tentativo
figure-put-right = Errori rimediati
figure-challenges = Sfide superate
mistakes-title = I tuoi errori
mistakes-none = Quando perdi una partita, la posizione in cui hai sbagliato ti aspetta qui come enigma.
mistakes-about = Le posizioni in cui hai perso le tue partite. Ognuna resta finché non la risolvi senza aiuto al primo tentativo, e conta come aiuto per la sua partita.
mistake-offer = { $failed ->
  [yes] Riprova
 *[no] Trova la soluzione
}
mistake-facts = { $day } · { $rules } · { $level }
fault-no-such-puzzle = L’enigma «{ $text }» non esiste: i numeri vanno da 1 a { $last }.

## The coach's lines

coach-show-me = Mostrami
line-title = Una via che funziona

## The history in Statistics

history-title = Vittorie e mosse sopra il par
history-chart = Grafico delle tue ultime partite, elencate qui sotto
history-wins = { $count ->
  [1] Vittorie: { $wins } su 1 partita.
 *[other] Vittorie: { $wins } nelle ultime { $count } partite.
}
history-average = Mosse sopra il par nelle vittorie senza aiuto: { $over } in media.
history-outcome = { $outcome ->
  [won] Vinta
  [helped] Vinta con aiuto
 *[lost] Non vinta
}
history-recent = Partite recenti
history-replay = Scegline una per rigiocarla.
history-moves = { $count ->
  [one] { $count } mossa
 *[other] { $count } mosse
}
history-moves-par = { $count ->
  [one] { $count } mossa, par { $par }
 *[other] { $count } mosse, par { $par }
}
statistics-practice = Sfide ed enigmi
import-exercises = Enigmi e sfide inclusi: { $count }.

## How to play

help-goals = Par, sfide ed enigmi
help-par = Il par è il numero minimo di mosse per vincere una partita, contando anche quando peschi e rigiri. Vincere in par vale tre stelle, andarci vicino ne vale due.
help-challenges = Ogni giorno, oltre alla sua partita, ha tre sfide, tutte superabili. Insieme alle partite del giorno valgono per la medaglia del mese.
help-puzzles = In un enigma tallone e scarti sono stesi in basso, scoperti, e una mossa perdente viene annullata e spiegata. Enigmi e sfide non incidono né sulla percentuale di vittorie né sulle serie.

### Part: solver

## The solver page

solver-title = { $name }: risolutore
solver-heading = Risolutore Piramide
solver-home = Gioca a { $name }
solver-paste = Incolla
solver-recent = Recenti
solver-clear = Svuota
solver-cards = Carte
solver-share = Condividi
solver-help = Guida
solver-storage = { $trouble ->
  [damaged] Alcuni dati salvati sono danneggiati e sono stati messi da parte.
  [newer] Alcuni dati salvati provengono da una versione più recente di questa pagina e sono stati messi da parte.
 *[unsaved] La memoria di questo browser è bloccata o piena: ricaricando la pagina perdi una partita inserita a metà.
}
solver-link-ignored = Senza effetto in questo link: { $names }.
solver-own-kept = Le tue carte sono conservate in «Recenti».
solver-back-to-own = Riprendile

## Objectives

solver-unit = { $rank ->
 *[0] punti
  [1] Assi
  [2] Due
  [3] Tre
  [4] Quattro
  [5] Cinque
  [6] Sei
  [7] Sette
  [8] Otto
  [9] Nove
  [10] Dieci
  [11] Fanti
  [12] Donne
  [13] Re
}
solver-amount = { $count ->
  [one] { $rank ->
    [0] { $count } punto
    [1] { $count } Asso
    [11] { $count } Fante
    [12] { $count } Donna
   *[other] { $count } { $units }
  }
 *[other] { $count } { $units }
}
solver-objective = { $kind ->
 *[shortest] Via più breve
  [win] Vittoria qualsiasi
  [best-score] Miglior punteggio
  [collect] Raccolta
}
solver-objective-about = { $kind ->
 *[shortest] Il minimo di mosse
  [win] La risposta più rapida
  [best-score] O una sfida a punti
  [collect] «Togli 12 Assi»
}
solver-objective-collect = Raccogli { $amount }
solver-objective-score = Totalizza { $total }
solver-so-far-and-rules = Finora { $soFar } · { $rules }
solver-chooser-title = Cambia l’obiettivo o le regole ({ $rules })
solver-options-title = Obiettivo e regole
solver-find = Cerca
solver-target = Punti da fare
solver-target-hint = Il massimo
solver-collect = Togli
solver-collect-count = Quante carte
solver-collect-rank = Di quale valore
solver-count-fault = Indica da 1 a 999 carte da togliere.
solver-so-far = Finora
solver-so-far-about = prima di queste carte
solver-and-win = Vinci anche la partita
solver-scoring-note = Qui una partita dà al massimo 260 punti, ma nelle sfide di Microsoft 1290.
solver-scoring-hint = Le sfide di Microsoft aggiungono bonus per le file.
solver-use-scoring = Contali
solver-done = Fatto
solver-objective-unchanged = L’obiettivo non è stato modificato.
solver-challenge-again = La sfida da { $amount } è conclusa, quindi il conteggio riparte da 0.

## Entering cards

solver-welcome = La Piramide non ti riesce?
solver-welcome-detail = Usa uno screenshot o un video, oppure digita le carte. Saprai come vincere, o perché è impossibile.
solver-welcome-keys = Tasti: A, da 2 a 9, T (10), J, Q e K. Digita - per una carta tolta e ? per una ignota.
solver-board-label = Carte. Digita i valori e spostati con le frecce
solver-area = { $area ->
 *[pyramid] Piramide
  [reserve] Riserva
  [stock] Tallone
  [extra] In più
  [waste] Scarti
  [removed] Tolte
}
solver-order-top-first = dalla cima
solver-order-piles = fila per fila, le carte libere per ultime
solver-order-removed = Re e coppie, in qualsiasi ordine
solver-slot = { $area ->
  [reserve] carta { $number } della riserva
 *[stock] carta { $number } del tallone
  [extra] carta in più { $number }
  [waste] carta { $number } degli scarti
  [removed] carta tolta { $number }
}
solver-slot-in-pile = riserva, fila { $row }, pila { $pile }
solver-slot-label = { $faulty ->
  [yes] { $place }: { $content }, da controllare
 *[no] { $place }: { $content }
}
solver-slot-assumed = { $card }, per esclusione
solver-mark = { $mark ->
 *[blank] vuota
  [gone] tolta
  [unseen] ignota
}
solver-under-way = Partita in corso
solver-stock-size = Numero di carte
solver-redeals-left = Giri extra rimasti
solver-count = { $count ->
  [unlimited] illimitati
 *[other] { $count }
}
solver-reverse = Inverti
solver-reverse-stock = Inverti il tallone
solver-reverse-stock-title = Per un tallone elencato con la carta in cima per ultima
solver-reverse-rows = Inverti le file
solver-reverse-rows-title = Per carte elencate a partire dalla fila in basso
solver-ranks = Valori
solver-key = { $rank }, ancora { $count }
solver-key-over = { $rank }, { $count } di troppo
solver-erase = Cancella
solver-erase-title = Cancella (Backspace)
solver-gone = Tolta
solver-unseen = Ignota
solver-no-card-title = Una carta tolta dalla piramide (-), o una carta del tallone non ancora vista (?)
solver-insert = Inserisci
solver-insert-title = Fai posto a una carta saltata (+)
solver-delete = Elimina
solver-delete-title = Elimina questa carta e chiudi il vuoto (Canc)
solver-undo = Annulla
solver-undo-title = Annulla (Ctrl+Z)
solver-solve = Risolvi
solver-get-advice = Consiglio
solver-played = { $count ->
  [one] { $count } mossa giocata da queste carte
 *[other] { $count } mosse giocate da queste carte
}
solver-forget = Azzera
solver-cleared = Tavolo svuotato. «Annulla» riporta le carte.
solver-guide-pyramid = Inserisci la piramide dalla cima. I semi non contano.
solver-guide-reserve = Ora la riserva, da sinistra.
solver-guide-gaps = { $count ->
  [one] Ancora { $count } carta. Tocca una carta per cambiarla.
 *[other] Ancora { $count } carte. Tocca una carta per cambiarla.
}
solver-guide-stock = Ora il tallone, o chiedi subito un consiglio.
solver-guide-threes = Di ogni tre carte pescate, quella sotto va per prima e quella sopra per ultima.
solver-guide-removed = Inserisci le carte che hanno lasciato il tavolo.
solver-guide-insert = Se l’hai saltata, tocca il suo posto e poi «Inserisci».
solver-guide-unseen = { $count ->
  [one] { $count } carta ignota nel tallone. Chiedi un consiglio o continua.
 *[other] { $count } carte ignote nel tallone. Chiedi un consiglio o continua.
}
solver-guide-ready = Tutto pronto.
solver-assumed = { $number ->
  [last] La carta { $card } mancava: è stata messa in fondo al tallone.
 *[other] La carta { $card } mancava: è stata messa al posto { $number } del tallone.
}

## What keeps the cards from an answer

solver-card-repeated = La carta { $card } compare più di una volta.
solver-rank-repeated = Un mazzo ha solo quattro { $ranks }, ma qui sono { $count }.
solver-too-many-cards = Ci sono { $count } carte.
solver-remedy-delete = Tocca quella di troppo, poi «Elimina».
solver-remedy-doubled = Se ne hai inserita una due volte, usa «Elimina».
solver-remedy-skipped = Carte mancanti: { $cards }. Se hai ripetuto una carta e ne hai saltata un’altra, usa «Elimina» e poi «Inserisci». Sovrascrivi una carta solo se l’hai digitata male.
solver-remedy-unseen = Se parte del tallone è ignota, indica quante carte contiene.
solver-gone-under-cover = Una carta non può essere stata tolta se un’altra la blocca.
solver-mark-misplaced = Solo le carte del tallone possono essere ignote, e una pila non ha vuoti.
solver-gaps = { $count ->
  [one] Manca { $count } carta: { $place }.
 *[other] Mancano { $count } carte, a partire da: { $place }.
}
solver-stock-in-doubt = Quante carte ci sono nel tallone? Inseriscile o, se sono ignote, indica quante sono.
solver-stock-is-empty = Il tallone è vuoto
solver-partners-due = Le carte si tolgono a coppie, quindi nelle pile manca ancora qualcosa: { $cards }.
solver-part-too-long = { $part ->
  [pyramid] Ci sono troppe carte per la piramide.
  [stock] Ci sono troppe carte per il tallone.
  [waste] Ci sono troppe carte per gli scarti.
 *[other] Ci sono troppe carte.
}
solver-part-stray = { $part ->
  [waste] «{ $text }» non può stare negli scarti.
  [removed] «{ $text }» non può stare tra le carte tolte.
 *[other] «{ $text }» non è una carta.
}

## Heard by a screen reader

solver-say-heading = { $heading }.
solver-say-at = Posizione: { $place }.
solver-say-took-back = Inserimento annullato: { $place }.
solver-say-erased = Carta cancellata.
solver-say-inserted = Carte successive spostate avanti.
solver-say-deleted = Carte successive spostate indietro.
solver-say-rows-reversed = File invertite.
solver-say-stock-reversed = Tallone invertito.
solver-say-step = Passo { $number } di { $count }:
solver-say-best = Mossa migliore:
solver-say-draw = Pesca.
solver-say-redeal = Rigira gli scarti.
solver-say-draws = { $count ->
  [1] Pesca una volta. Sugli scarti: { $card }.
  [2] Pesca due volte. Sugli scarti: { $card }.
 *[other] Pesca { $count } volte. Sugli scarti: { $card }.
}
solver-say-remove = { $pair ->
  [yes] Togli { $first } ({ $firstPlace }) e { $second } ({ $secondPlace }).
 *[no] Togli il { $first } ({ $firstPlace }).
}

## The answer

solver-verdict = { $verdict ->
  [winnable] Risolvibile
  [unwinnable] Non si può vincere
 *[undecided] Esito incerto
}
solver-move-count = { $more ->
  [yes] { $count ->
    [one] un’altra mossa
   *[other] altre { $count } mosse
  }
 *[no] { $count ->
    [one] { $count } mossa
   *[other] { $count } mosse
  }
}
solver-point-count = { $more ->
  [yes] { $count ->
    [one] { $count } punto in più
   *[other] { $count } punti in più
  }
 *[no] { $count ->
    [one] { $count } punto
   *[other] { $count } punti
  }
}
solver-shortest-win = { $more ->
  [yes] La vittoria più breve richiede { $moves } e vale altri { $score } punti.
 *[no] La vittoria più breve richiede { $moves } e vale { $score } punti.
}
solver-this-win = { $more ->
  [yes] Questa vittoria richiede { $moves } e vale altri { $score } punti.
 *[no] Questa vittoria richiede { $moves } e vale { $score } punti.
}
solver-best-score = { $more ->
  [yes] Miglior punteggio: { $score } in più
 *[no] Miglior punteggio: { $score }
}
solver-best-score-is = Il miglior punteggio è di { $points } in { $moves }.
solver-score = { $points }
solver-line-scores = Questa sequenza vale { $points } in { $moves }.
solver-no-line-wins = Con queste regole nessuna sequenza di mosse vince.
solver-search-limit = La ricerca ha raggiunto il suo limite. La partita potrebbe comunque essere risolvibile.
solver-unproved = La ricerca ha raggiunto il suo limite, quindi non è dimostrato che questo sia il risultato migliore.
solver-line-wins = Così vinci la partita.
solver-line-spoils = Dopo, la partita non si può più vincere.
solver-line-keeps = Dopo, la partita si può ancora vincere.
solver-board-lost = La partita in sé non si può vincere.
solver-board-lost-now = Dopo le mosse giocate, la partita non si può vincere.
solver-gain-in-moves = { $moves ->
  [one] { $gain } in { $moves } mossa
 *[other] { $gain } in { $moves } mosse
}
solver-gain-here = { $gain } qui, poi ancora { $left }
solver-no-gain = Niente { $units } da ottenere qui
solver-meets = Così superi la sfida.
solver-makes = Così arrivi a { $reached } su { $total }.
solver-leaves = Così resti a { $reached } su { $total }.
solver-line-makes = { $moves ->
  [one] Questa sequenza richiede { $moves } mossa e ti porta a { $reached } su { $total }.
 *[other] Questa sequenza richiede { $moves } mosse e ti porta a { $reached } su { $total }.
}
solver-you-have = Sei a { $reached } su { $total }.
solver-won = Vittoria!
solver-nothing-left = Non resta altro da fare.
solver-won-short = Vittoria. Ancora { $left } al traguardo
solver-challenge-met = Sfida superata!
solver-next-board = Prossima partita
solver-next-board-title = Riporta il totale di questa partita nella prossima
solver-enter-next-board = Inserisci la prossima partita.
solver-play-deal = Gioca la partita
solver-play-deal-title = Il gioco assegna da sé i semi a queste carte
solver-searching = Ricerca in corso…
solver-searching-detail = Di solito basta un attimo.
solver-cancel = Interrompi
solver-cancelled = Ricerca interrotta
solver-cancelled-detail = Riprova, oppure scegli «Vittoria qualsiasi», la ricerca più rapida.
solver-not-loaded = Il risolutore non è stato caricato
solver-check-connection = Controlla la connessione.
solver-no-answer = Nessuna risposta
solver-cards-kept = Le tue carte sono conservate.
solver-retry = Riprova
solver-cut-short = Le mosse non tornano più
solver-cut-short-detail = { $count ->
  [one] Hai giocato { $count } mossa, ma non è possibile con queste carte e queste regole.
 *[other] Hai giocato { $count } mosse, ma la mossa { $number } non è possibile con queste carte e queste regole.
}
solver-keep-moves = { $count ->
  [0] Ricomincia
  [one] Tieni { $count } mossa
 *[other] Tieni { $count } mosse
}
solver-undo-change = Annulla la modifica
solver-why-lost = Perché non si può vincere
solver-table = Tavolo
solver-answer = Risposta
solver-stat-moves = Mosse
solver-stat-score = Punti
solver-stat-of = su { $total }

## Steps

solver-lines = Sequenza da seguire
solver-line-name = { $outcome ->
  [wins] Vince la partita
  [loses] Perde la partita
 *[keeps] La lascia risolvibile
}
solver-line-figures = { $moves ->
  [one] { $gain }, { $moves } mossa
 *[other] { $gain }, { $moves } mosse
}
solver-line-from-here = Cerca di nuovo da qui
solver-steps = Passi
solver-remove = { $pair ->
  [yes] Togli { $first }{ $second }
 *[no] Togli { $first }
}
solver-remove-detail = { $pair ->
  [yes] { $firstPlace } + { $secondPlace }
 *[no] { $firstPlace }
}
solver-place = { $area ->
  [reserve] riserva { $pile }
  [waste] scarti
 *[stock] tallone
}
solver-place-in-row = { $which ->
  [only] fila { $row }
  [leftmost] fila { $row }, prima a sinistra
  [rightmost] fila { $row }, prima a destra
 *[left] { $number ->
    [2] fila { $row }, seconda da sinistra
    [3] fila { $row }, terza da sinistra
   *[4] fila { $row }, quarta da sinistra
  }
  [right] { $number ->
    [2] fila { $row }, seconda da destra
   *[3] fila { $row }, terza da destra
  }
}
solver-draws = { $count ->
  [1] Pesca una volta
  [2] Pesca due volte
 *[other] Pesca { $count } volte
}
solver-draws-detail = { $card } finisce sugli scarti
solver-redeal-detail = riforma il tallone con gli scarti
solver-ending-score = { $won ->
  [yes] Vittoria, con { $amount }
 *[no] Fine della sequenza, con { $amount }
}
solver-ending-short = { $won ->
  [yes] Vittoria. Ancora { $amount } al traguardo
 *[no] Fine della sequenza. Ancora { $amount } al traguardo
}
solver-ending-met = Sfida superata
solver-first-step = Primo passo
solver-first-step-title = Primo passo (Home)
solver-last-step = Ultimo passo
solver-last-step-title = Ultimo passo (Fine)
solver-auto-play = Automatico
solver-back = Indietro
solver-back-title = Indietro (←)
solver-next = Avanti
solver-next-title = Avanti (→)

## Advice, when some of the stock is unseen

solver-thinking = Ci penso…
solver-thinking-detail = Cerco la mossa migliore.
solver-estimating = Stimo la probabilità…
solver-trying-orders = Provo vari ordini delle carte ignote.
solver-any-order = Vale qualunque sia l’ordine delle carte ignote.
solver-odds = { $odds ->
  [sure] Vittoria quasi certa
  [good] Vittoria probabile
  [even] Tutto può succedere
  [poor] Sconfitta probabile
  [slim] Vittoria molto improbabile
 *[unclear] È presto per dirlo
}
solver-odds-figures = Mostra i numeri
solver-chance = Probabilità di vittoria: circa { $chance }%.
solver-chance-range = Intervallo di confidenza al 95% della probabilità: { $low }–{ $high }%.
solver-sampled = { $games ->
  [one] Vittorie con questi consigli: { $won } su { $games } partita simulata.
 *[other] Vittorie con questi consigli: { $won } su { $games } partite simulate.
}
solver-advice-scope = I consigli puntano solo a vincere, non ai punti o alle carte.
solver-stock-needed = Serve il tallone
solver-enter-the-stock = Per mirare a punti o carte, inserisci il tallone, oppure gioca finché non è tutto noto.
solver-best-move = Mossa migliore
solver-any-move = Scegli un’altra mossa
solver-play-move = Gioca la mossa
solver-take-back = Annulla
solver-take-back-title = Annulla l’ultima mossa o carta
solver-turned-up = { $count ->
  [1] Nuova carta
 *[other] Nuove carte
}
solver-not-seen-yet = { $unseen ->
  [one] Ancora { $unseen } carta ignota nel tallone.
 *[other] Ancora { $unseen } carte ignote nel tallone.
}
solver-which-on-top = Quale carta è in cima al tallone?
solver-which-drawn = Quale carta hai pescato?
solver-which-three = Inserisci le carte pescate, a partire da quella sotto.
solver-none-unseen = Non restano carte ignote di questo valore ({ $rank }). Controlla quelle già inserite.

## Checking the cards

solver-stock-top = { $count ->
  [0] Il tallone è vuoto.
  [1] In cima al tallone: { $first }.
 *[2] In cima al tallone: { $first }, poi { $second }
}
solver-check = Controlla
solver-check-label = Controlla il tallone
solver-check-title = Controlla le carte
solver-check-stock = Il tallone, dalla carta in cima
solver-check-base = La fila in basso della piramide
solver-check-order = { $count ->
  [one] Il tallone del tuo gioco dovrebbe contenere questa carta.
 *[other] Le { $count } carte dovrebbero uscire dal tallone del tuo gioco in quest’ordine.
}
solver-check-assumed = La carta { $card } non è stata inserita. Scorri il tallone del tuo gioco e, se esce prima o dopo rispetto a qui, tocca il suo posto.
solver-check-before = { $count ->
  [one] Queste sono le carte prima della mossa giocata.
 *[other] Queste sono le carte prima delle { $count } mosse giocate.
}

## Pasting

solver-paste-title = Incolla una partita
solver-paste-help = La piramide dalla cima, poi il tallone, con o senza semi. Scrivi -- per una carta tolta e ?? per una ignota. Va bene anche un link o un numero di partita.
solver-read = Leggi le carte
solver-mend = Correggi sul tavolo
solver-paste-nothing = Prima incolla o digita una partita.
solver-paste-only-text = Non ci sono testi o immagini da incollare.
solver-paste-faults = { $count ->
  [one] Questo testo contiene { $count } errore.
 *[other] Questo testo contiene { $count } errori.
}
solver-paste-fault = Riga { $line }: { $fault }
solver-paste-choose = { $hasMore ->
  [yes] Scegli tra le prime partite di questo testo.
 *[no] Questo testo contiene { $count } partite. Scegline una.
}
solver-paste-number = Numero { $number }
solver-pasted-top = La carta { $card } è considerata la prima del tallone.
solver-pasted-rules = Regole: { $rules }.
solver-pasted-objective = Obiettivo: { $objective }.
solver-pasted-unused = { $more ->
  [0] Non usato: { $items }.
  [one] Non usato: { $items }, più un altro elemento.
 *[other] Non usato: { $items }, più altri { $more } elementi.
}

## Recent deals, sharing and help

solver-recent-title = Partite recenti
solver-recent-help = Ogni volta che un link, «Incolla», «Svuota» o «Prossima partita» cambia le carte, le precedenti restano qui.
solver-recent-cards = { $linked ->
  [yes] { $count ->
    [one] { $count } carta da un link
   *[other] { $count } carte da un link
  }
 *[no] { $count ->
    [one] { $count } carta
   *[other] { $count } carte
  }
}
solver-recent-moves = { $count ->
  [one] { $count } mossa giocata
 *[other] { $count } mosse giocate
}
solver-share-about = Un link a questa risposta, a questo passo
solver-help-title = Guida al risolutore
solver-help-lead = Inserisci la piramide dalla cima, fila per fila, poi il tallone (il mazzetto da cui si pesca). Bastano i valori.
solver-help-dots = I puntini su un tasto contano le carte di quel valore che restano. Se ne ometti una, viene considerata l’ultima del tallone.
solver-help-mend = Tocca una carta per cambiarla. Se ne hai saltata una, «Inserisci» le fa posto; se ne hai messa una due volte, «Elimina» chiude il vuoto.
solver-help-rules = Imposta le stesse regole del tuo gioco: i giri extra e la possibilità di abbinare la prima carta del tallone sono ciò che più cambia la risposta. Per Giza o per una riserva, scegli prima le regole.
solver-help-steps = Ogni passo che fai conta come giocato. Se cambi obiettivo strada facendo, la risposta prosegue da lì.
solver-help-challenge = Una sfida su più partite
solver-help-challenge-text = Scegli «Raccolta» o «Miglior punteggio», poi indica la sfida e quanto hai ottenuto finora. «Prossima partita» riporta il totale.
solver-help-unseen = Se non hai visto il tallone
solver-help-unseen-text = In una partita nuova, lascialo vuoto e premi «Consiglio» per avere la mossa migliore e la probabilità di vincere. Continua a giocare, inserendo ogni carta che esce. Quando sono tutte note, la risposta è esatta.
solver-help-under-way = Una partita in corso
solver-help-under-way-text = Segna i posti liberati con «Tolta», poi inserisci il tallone, gli scarti e i giri extra rimasti. Se parte del tallone è ignota, indica quante carte contiene ed elenca quelle tolte finora.
solver-keys = Tasti
solver-key-delete = Canc
solver-key-enter = Invio
solver-keys-rank = Un valore. Il dieci è T, 0 o 10
solver-keys-suit = Il seme, se vuoi: fiori, quadri, cuori, picche
solver-keys-marks = Tolta, ignota
solver-keys-shift = Inserisci, elimina
solver-keys-move = Spostati tra le carte o i passi

## Reading a screenshot or a recording of another game

solver-picture = Foto
solver-picture-title = Leggi un’immagine o un video
solver-picture-choose = Scegli screenshot o video
solver-picture-drop = Puoi anche trascinarlo qui o incollarlo.
solver-picture-live = Condividi la finestra del gioco
solver-picture-private = Letto su questo dispositivo, senza inviare nulla.
solver-picture-type = Digita invece le carte
solver-picture-or-type = Oppure digita la piramide dalla cima. I semi non contano.
solver-how = Per una risposta certa, registra il tallone
solver-how-record = Avvia la registrazione dello schermo, con tutta la piramide in vista.
solver-how-draw = Scorri tutto il tallone una volta, senza togliere carte.
solver-how-restart = Ferma la registrazione, poi ricomincia la stessa partita nel tuo gioco o annulla tutte le pescate.
solver-reading = { $kind ->
 *[file] Leggo le carte…
  [live] Osservo il tuo gioco…
}
solver-live-looking = Cerco la piramide. Tienila tutta in vista e non pescare ancora.
solver-live-found = Piramide trovata. Ora scorri tutto il tallone una volta e torna qui.
solver-stock-seen = Carte del tallone viste: { $count } su { $total }
solver-live-finish = Usa queste carte
solver-picture-fault = { $fault ->
  [no-pyramid] Non è stata trovata nessuna piramide di carte. Deve essere visibile da cima a fondo, senza nulla sopra.
  [face-down] Questa piramide ha carte coperte. Il risolutore deve vederle tutte.
  [too-large] L’immagine è troppo grande. Il limite è di { $megapixels } milioni di pixel e { $megabytes } MB.
  [too-long] Il video è troppo lungo. Il limite è di { $minutes } minuti.
  [codec] Questo browser non riesce a decodificare il video. Prova con un altro browser o con uno screenshot.
  [browser] Questo browser non può leggere le immagini. Aggiornalo, oppure digita le carte.
  [offline] Il lettore di immagini non è stato caricato. Controlla la connessione e ricarica la pagina.
  [not-shared] Non è stata condivisa nessuna finestra.
 *[damaged] Il file è danneggiato, o non è un’immagine o un video che questo browser può aprire. Vanno bene PNG, JPEG, MP4 e WebM.
}
solver-picture-copy = Puoi ricopiare le carte dall’immagine.
solver-picture-yours = La tua immagine
solver-picture-hide = Nascondi l’immagine
solver-picture-compare = I valori corrispondono all’immagine? Per cambiarne uno, tocca la carta e poi il valore.
solver-picture-add-stock = Per una risposta certa, aggiungi il tallone, a mano o da un video.
solver-picture-restart = Segui i passi dall’inizio di questa partita.
solver-picture-under-way = Questa partita è in corso. Aggiungi tallone e scarti, oppure ricominciala e fai un nuovo screenshot.
solver-picture-incomplete = Carte del tallone viste: { $count } su { $total }. Registra di nuovo, oppure controlla queste e digita le altre.
solver-add-recording = Aggiungi un video
solver-stock-hint = Con queste regole la prima carta del tallone si può abbinare. Nel tuo gioco è coperta?
solver-beside = Accanto alla piramide
solver-beside-as = { $place ->
 *[none] Ignorala
  [stock] In cima al tallone
  [waste] In cima agli scarti
  [drawn] Unica carta pescata
}
solver-doubts = { $count ->
  [one] { $count } carta era poco leggibile ed è segnata con «?».
 *[other] { $count } carte erano poco leggibili e sono segnate con «?».
}
solver-doubts-remedy = Conferma la carta segnata, o inserisci quella giusta.
solver-doubts-stock = Nel tallone potrebbe esserci una carta mancante o fuori posto. Confrontalo con il tuo gioco.
solver-confirm = { $what ->
 *[card] Confermo { $card }
  [gone] È stata tolta
  [stock] Il tallone è giusto
}
solver-confirm-solve = Va bene: risolvi
solver-confirm-advise = Va bene: consiglia

## Hands-free: one large step at a time, read aloud

solver-hands-free = Segui a mani libere
solver-hands-free-leave = Esci dalla modalità a mani libere
solver-step-of = Passo { $number } di { $count }
solver-hands-free-start = Avvia
solver-hands-free-pause = Pausa
solver-hands-free-hint = Tocca il passo per proseguire, oppure premi «Avvia» e i passi scorreranno da soli.
solver-voice = Leggi ad alta voce
solver-no-voice = Questo dispositivo non ha una voce per questa lingua.
solver-slower = Più lento
solver-faster = Più veloce
solver-pace = { $seconds ->
  [one] { $seconds } secondo per passo
 *[other] { $seconds } secondi per passo
}

## Reading a pasted deal

paste-quoted = «{ $text }»
paste-no-deal = In questo testo non c’è una partita: né carte, né numero, né link. Questo formato funziona: { $example }
paste-card-numbers = Queste carte sono numerate lungo tutto il mazzo, cosa che ogni programma fa a modo suo. Indica i loro valori, così: { $example }
paste-side-notes = Accanto alle carte c’è altro testo, come «{ $text }». Indica solo le file e poi il tallone, così: { $example }
paste-link-without-cards = Questo link non contiene carte.
paste-cards-needed = In questa riga vanno scritte le carte, non un link o un numero di partita.
paste-no-pyramid = Le righe contengono { $counts } carte, quindi non iniziano con una piramide di 28.
paste-row-length = La fila { $row } ha { $count ->
  [one] { $count } carta
 *[other] { $count } carte
} anziché { $row }.{ $mayHaveGaps ->
  [yes] {" "}Scrivi -- per una carta tolta.
 *[no] {""}
}
paste-repeat = { $fault }{ $hasLines ->
  [yes] {" "}Vedi le righe { $lines }.
 *[no] {""}
}{ $lacks ->
  [yes] {" "}Carte mancanti: { $cards }.
 *[no] {""}
}
paste-no-such-rule = Non esiste una regola chiamata «{ $text }».
paste-too-many-redeals = { $most ->
  [one] Le regole consentono { $most } giro extra, non { $text }.
 *[other] Le regole consentono { $most } giri extra, non { $text }.
}
paste-no-such-reserve = Le regole non prevedono una riserva così. Sceglile prima, oppure aggiungi una riga come «rules: giza».
paste-reserve-needed = Queste regole prevedono una riserva. Indicala in una riga «reserve:».
paste-not-an-order = «{ $text }» non è un ordine, come top-last o base-first.
paste-unknown-pile = Le carte dopo «{ $text }» non appartengono a nessuna pila nota.
paste-base-first = La prima riga è considerata la fila in basso.
paste-pysol-giza = PySolFC distribuisce il suo Giza in un altro ordine. Per quel gioco, incolla { $id }.

### Part: pages

## The pages of text that `pyramid site --pages` writes

pages-title = { $page } | { $name }
pages-menu = Pagine
pages-play = Gioca
pages-play-now = Gioca a { $name }
pages-rules = Regole: { $rules } ({ $switches })
pages-stock = Tallone
pages-picture = { $count ->
  [one] Una piramide di { $count } carta. Carte libere: { $cards }.
 *[other] Una piramide di { $count } carte. Carte libere: { $cards }.
}

## How to play

pages-how-heading = Come si gioca al Solitario Piramide
pages-how-description = Le regole illustrate di { $name }: quali carte sono libere, le coppie che fanno 13, il punteggio e le risposte alle domande più comuni.
pages-layout-heading = La disposizione
pages-layout-pyramid = Si gioca con un mazzo di 52 carte. Se ne dispongono 28, scoperte, in una piramide di sette file, ognuna in parte sovrapposta a quella più in alto.
pages-layout-reserve = { $count ->
  [one] Sotto la piramide, un’altra carta scoperta forma la riserva.
 *[other] Sotto la piramide, altre { $count } carte scoperte formano la riserva.
}
pages-layout-piles = Le altre 24 stanno scoperte sotto la piramide, in otto pile da tre.
pages-layout-stock = { $count ->
  [one] La carta rimasta forma il tallone.
 *[other] Le { $count } carte rimaste formano il tallone.
}
pages-moves-heading = Le regole del gioco
pages-picture-pair = La partita { $id } inizia così. Le carte { $cards } sono libere e fanno 13, quindi si possono togliere.
pages-picture-freed = Tolta quella coppia, la carta { $card } è libera.
pages-picture-drawn = Dopo una pescata, la carta { $card } è in cima agli scarti ed è libera.
pages-picture-overlap = Solo la carta { $top } poggia su { $under }, quindi le due si possono abbinare.
pages-play-deal = Gioca questa partita
pages-scoring-heading = Il punteggio
pages-scoring-draws = Pescare non costa punti.
pages-scoring-most = Togliere tutte le 52 carte varrebbe { $points } punti in tutto.
pages-questions-heading = Domande e risposte
pages-ask-winnable = Si possono vincere tutte le partite?
pages-answer-winnable = No. Con queste regole e un gioco perfetto si può vincere solo una parte delle partite distribuite a caso ({ $share }). Se non scegli diversamente, il gioco ne cerca una di queste ogni volta che dà le carte.
pages-ask-suits = Contano i semi o i colori?
pages-answer-suits = No. Contano solo i valori, quindi qualsiasi 6 si abbina a qualsiasi 7.
pages-ask-outside = Posso abbinare due carte che sono entrambe fuori dalla piramide?
pages-answer-outside = { $allowed ->
  [yes] Sì. Due carte libere che fanno 13 si possono togliere, ovunque si trovino.
 *[no] No. Fuori dalla piramide è libera solo la carta in cima agli scarti, quindi la sua compagna deve venire dalla piramide.
}
pages-ask-overlap = Una carta si può abbinare a una su cui poggia?
pages-answer-overlap = { $allowed ->
  [yes] Sì, nella piramide, se la carta sopra è libera e nient’altro poggia su quella sotto.
 *[no] No. Entrambe le carte devono essere libere, quindi quella sopra va tolta prima, con un’altra compagna.
}
pages-ask-passes = Quante volte posso scorrere il tallone?
pages-answer-passes = { $count ->
  [unlimited] Tutte le volte che vuoi. Tra un giro e l’altro le carte non vengono mai mescolate.
  [1] Una sola. Una carta degli scarti torna in gioco solo quando quelle che ha sopra sono state abbinate.
 *[other] Hai { $count } giri. Tra l’uno e l’altro le carte non vengono mai mescolate.
}
pages-ask-goal = Devo togliere tutte le carte?
pages-answer-goal = { $goal ->
  [all] Sì. Vinci solo quando le hai tolte tutte e 52.
 *[pyramid] No. Vinci appena la piramide è smontata, qualunque cosa resti accanto.
}
pages-ask-stuck = Che cosa posso fare se non riesco ad andare avanti?
pages-answer-stuck = «Annulla» ritira tutte le mosse che vuoi. «Indizio» ti dice se la partita si può ancora vincere e, se non si può, ti propone di tornare all’ultima posizione in cui era possibile, se ce n’è stata una.
pages-ask-daily = C’è una partita del giorno?
pages-answer-daily = Sì. Ogni giorno tutti ricevono la stessa partita, con queste regole: { $rules }.

## Strategy

pages-strategy-heading = La strategia del Solitario Piramide
pages-strategy-description = Consigli per vincere a { $name }, ognuno con una posizione reale da giocare, verificata da un risolutore.
pages-strategy-intro = La maggior parte delle partite si decide con poche scelte. Ogni consiglio qui sotto è accompagnato da una posizione di una partita reale, e un risolutore che conosce tutte le carte ha verificato ciò che se ne dice.
pages-strategy-none = Con queste regole le partite risolvibili sono così poche che non è emerso nessun esempio.
pages-tip-kings-heading = Togli subito i Re dalla piramide
pages-tip-kings = Un Re non ha bisogno di compagne, e toglierlo dalla piramide non fa che liberare carte. Non fa mai perdere.
pages-tip-look-up-heading = Guarda in alto prima di abbinare
pages-tip-look-up = Ogni carta ha solo quattro compagne, e non può mai usarne una che la { $overlap ->
  [yes] blocca con altre carte in mezzo
 *[no] blocca
}. Prima di usare una carta, controlla che più in alto nulla dipenda da lei.
pages-tip-inside-heading = Preferisci le coppie dentro la piramide
pages-tip-inside = Abbinando due carte della piramide le togli entrambe con una mossa. In più risparmi le carte esterne per quelle che non hanno altre compagne.
pages-tip-choice-heading = Scegli bene tra carte uguali
pages-tip-choice = Quando una carta ha due compagne libere, la partita può dipendere da quale prendi. Guarda che cosa libererebbe ciascuna, e quale potrebbe ancora trovare una compagna più avanti.
pages-tip-outside-heading = Conserva le carte che servono alla piramide
pages-tip-outside = Una coppia formata fuori dalla piramide non le toglie nulla e consuma due possibili compagne. Conta prima che cosa serve ancora alla piramide.
pages-tip-strands-heading = Lascia compagne per il tallone
pages-tip-strands = Vanno tolte tutte le carte, e due carte del tallone non si possono mai abbinare tra loro. Tieni quindi nella piramide una compagna per ognuna di quelle che devono ancora uscire, Re a parte.
pages-tip-wait-heading = Non devi prendere ogni coppia
pages-tip-wait = Una coppia è un’occasione, non un obbligo. A volte l’unico modo per vincere è lasciarla lì e pescare.
pages-tip-passes-heading = Non lasciar passare una carta che ti serve
pages-tip-passes = I giri del tallone sono limitati, e una carta che copri potrebbe non tornare in tempo. Guarda tutte le carte libere prima di ogni pescata.
pages-tip-shift-heading = Attenzione al ritmo del tre
pages-tip-shift = A ogni giro escono le stesse carte, finché non ne togli una dal tallone o dagli scarti. Allora tutte le successive slittano, e il giro dopo può portarne in cima alcune e nasconderne altre.
pages-example-loses = { $move ->
  [draw] Qui pescare fa perdere la partita.
 *[remove] Qui togliere { $cards } fa perdere la partita.
}
pages-example-no-partner = La mossa lascia senza compagne la carta { $card } della fila { $row }.
pages-example-wins = { $move ->
  [draw] Pescando, la partita si può ancora vincere.
 *[remove] Togliendo { $cards }, la partita si può ancora vincere.
}
pages-play-position = Gioca questa posizione
pages-solve-position = Guarda la soluzione nel risolutore

## How many deals can be won

pages-winnable-heading = Quante partite del Solitario Piramide si possono vincere?
pages-winnable-description = Partite di { $name } che si possono vincere con un gioco perfetto: { $share }. Uno studio su { $deals } partite, con grafici e metodo.
pages-winnable-answer = Partite che si possono vincere giocando alla perfezione e conoscendo tutte le carte: { $share }.
pages-winnable-count = Un risolutore ha stabilito l’esito di ogni partita da 1 a { $deals }. Risolvibili: { $winnable }. Impossibili, per quanto bene si giochi: { $unwinnable }.
pages-figure-winnable = Partite risolvibili
pages-figure-kings = Partite con un Re sepolto
pages-figure-no-move = Aperture senza mosse
pages-interval = Intervallo al 95%: da { $low } a { $high }
pages-range = da { $low } a { $high }
pages-deals = { $count ->
  [one] { $count } partita
 *[other] { $count } partite
}
pages-chart-key = Ogni barra è una quota di partite. La sua linea sottile e i valori sotto la cifra mostrano l’intervallo di confidenza al 95%.
pages-redeals-heading = Quanto vale ogni giro extra
pages-redeals-about = La quota delle partite da 1 a { $deals } che si possono vincere, cambiando solo il numero di giri extra.
pages-redeals-gain = { $points } punti percentuali
pages-redeals-own = Questo gioco
pages-players-heading = Due bot contro il gioco perfetto
pages-players-about = Due giocatori artificiali, che vedono solo ciò che vedresti tu, hanno giocato le partite da 1 a { $deals }. Il gioco perfetto si riferisce alle stesse partite, quindi può scostarsi un po’ dal dato qui sopra.
pages-player-perfect = Il gioco perfetto
pages-player-perfect-about = Conosce tutte le carte
pages-player-planner = Lo stratega
pages-player-planner-about = Pianifica in base alle carte che ha visto
pages-player-greedy = L’ingordo
pages-player-greedy-about = Toglie carte appena può
pages-kings-heading = I Re sepolti
pages-kings-about = In una parte delle partite ({ $share }) almeno un Re è sepolto nelle tre file più alte. Il grafico mostra quante partite si possono vincere, in base al numero di Re che si trovano lì.
pages-kings-bar = Re: { $number }
pages-openings-heading = Le aperture senza mosse
pages-openings-about = { $stock ->
  [yes] In una parte delle partite ({ $share }) all’inizio non si può togliere nulla, quindi si comincia pescando.
 *[no] In una parte delle partite ({ $share }) all’inizio non si può togliere nulla, quindi la partita è subito persa.
}
pages-openings-chart = Il grafico mostra quante partite si possono vincere, in base al numero di coppie e di Re disponibili all’inizio.
pages-openings-bar = Mosse: { $number }
pages-method-heading = Il metodo
pages-method-deals = Ogni numero di partita produce una mescolata equa, e sempre la stessa. Digita un numero nel gioco per giocare proprio quella partita.
pages-method-solver = Una partita conta come risolvibile quando il risolutore trova un modo per vincerla, e come impossibile quando dimostra che non ce n’è nessuno. Nessuna partita è rimasta senza verdetto.
pages-method-intervals = Gli intervalli sono quelli di Wilson. Mostrano di quanto la quota su tutte le mescolate possibili può scostarsi da quella di questo campione.
pages-method-repeat = Questi comandi ripetono lo studio, realizzato con { $software }:
