### Deutsch. Model-translated from en.ftl, which has the notes on each message.
###
### stock: Talon · waste: Ablage · deal: Spiel, Verteilung · redeal: Talon wenden · pass: Durchgang · move: Zug

site-short-name = Pyramide
site-description = Pyramide Solitär ohne Werbung, Konto oder Tracking. Bilde Paare, die zusammen 13 ergeben.
site-solver = Löser
site-solver-title = { $name }: Löser
site-solver-about = Festgefahren bei Pyramide Solitär? Gib die Karten ein und erhalte den kürzesten Sieg, die höchste Punktzahl oder den Grund, warum das Spiel verloren ist.
site-needs-script = Diese Seite braucht JavaScript.

## Names

site-name = Pyramide Solitär
rank-name = { $rank ->
  [1] Ass
  [11] Bube
  [12] Dame
  [13] König
 *[other] { $rank }
}
card-name = { $suit ->
  [c] Kreuz-{ $rank }
  [d] Karo-{ $rank }
  [h] Herz-{ $rank }
 *[s] Pik-{ $rank }
}
deal-name = Spiel { $id }
deal-custom = Eigenes Spiel
rules-name = { $preset ->
  [standard] Standard
  [waste-only] Nur Ablage
  [microsoft] Microsoft
  [pysol] PySol
  [strict] Streng
  [tuts-tomb] Tuts Grab
  [giza] Gizeh
 *[custom] Eigene Regeln
}

## The table

place-pyramid = Reihe { $row }, Karte { $column }
place-reserve = Reserve, Karte { $pile }
place-pile = { $depth ->
 *[0] oben auf Stapel { $pile }
  [1] zweite Karte in Stapel { $pile }
  [2] dritte Karte in Stapel { $pile }
}
place-waste = { $depth ->
 *[0] oben auf der Ablage
  [1] zweite Karte der Ablage
  [2] dritte Karte der Ablage
}
place-stock = oben auf dem Talon
table-card = { $free ->
  [yes] { $card }, { $place }, frei
 *[no] { $card }, { $place }, blockiert
}
table-draw = Ziehen
table-redeal = Wenden
table-waste = Ablage
table-in-stock = { $count } im Talon
table-redeals-left = { $count ->
  [unlimited] Beliebig oft wenden
  [0] Letzter Durchgang
 *[other] Noch { $count }× wenden
}

## Buttons and notes of both pages

close = Schließen
dismiss = Ausblenden
ok = OK
language = Sprache
language-automatic = Wie der Browser
link-copy = Link kopieren
link-copied = { $copied ->
  [yes] Der Link ist kopiert.
 *[no] Der Link ist markiert. Kopiere ihn von dort.
}
storage-damaged = Einige gespeicherte Daten sind beschädigt. Sie wurden beiseitegelegt und sind im Export unter „Statistik“ enthalten.
storage-newer = Einige gespeicherte Daten stammen aus einer neueren Version dieses Spiels. Sie wurden beiseitegelegt und sind im Export unter „Statistik“ enthalten.
storage-unsaved = Der Speicher dieses Browsers ist gesperrt oder voll. Du kannst spielen, aber nichts wird gespeichert.
rank-plural = { $rank ->
  [1] Asse
  [2] Zweien
  [3] Dreien
  [4] Vieren
  [5] Fünfen
  [6] Sechsen
  [7] Siebenen
  [8] Achten
  [9] Neunen
  [10] Zehnen
  [11] Buben
  [12] Damen
 *[13] Könige
}

## Rules

rules-game = Spielart
rules-about = { $preset ->
 *[standard] Drei Durchgänge mit offenem Talon
  [giza] Kein Talon: alle 52 offen, zum Planen und Abräumen
  [tuts-tomb] Drei Karten ziehen, beliebig viele Durchgänge
  [waste-only] Erst ziehen, dann verwenden
  [microsoft] Standard, mit Bonus für Reihen
  [pysol] Drei Durchgänge für alle 52 Karten
  [strict] Ein Durchgang für alle 52 Karten
}
rules-switches = Einzelne Regeln ändern
rules-summary = { $switches }
rules-redeals = { $count ->
  [unlimited] Beliebig oft wenden
  [0] Kein Wenden
 *[other] { $count }× wenden
}
rules-no-stock = Kein Talon
rules-draw-three = drei Karten ziehen
rules-stock-top = { $up ->
  [yes] Talon offen
 *[no] Talon verdeckt
}
rules-piles = acht Dreierstapel
rules-reserve = { $count ->
  [one] eine Reservekarte
 *[other] { $count } Reservekarten
}
rules-overlap = überlappende Paare
rules-goal = { $goal ->
  [all] alle 52 Karten abräumen
 *[pyramid] Pyramide abräumen
}
rules-scoring = { $scoring ->
  [microsoft] Reihenbonus
 *[classic] klassische Wertung
}
switch-name = { $name ->
  [reserve] Reserve
  [draw] Ziehen
  [redeals] Talon wenden
  [stock_top] Oberste Talonkarte
  [overlap] Überlappende Karten paaren
  [goal] Zum Sieg abräumen
 *[scoring] Wertung
}
switch-reserve = { $value ->
  [0] Keine
  [piles] 8 Stapel zu je 3
  [one] { $value } Karte
 *[other] { $value } Karten
}
switch-draw = { $value ->
  [3] Drei Karten
 *[1] Eine Karte
}
switch-redeals = { $value ->
  [0] Nie
  [unlimited] Beliebig oft
 *[other] { $value }-mal
}
switch-stock_top = { $value ->
  [yes] Offen
 *[no] Verdeckt
}
switch-overlap = { $value ->
  [yes] Ja
 *[no] Nein
}
switch-goal = { $value ->
  [all] Alle 52 Karten
 *[pyramid] Die Pyramide
}
switch-scoring = { $value ->
  [microsoft] Reihenbonus
 *[classic] Klassisch
}

## What is wrong with a deal or a link

fault-unexpected = Auf dieser Seite ist etwas schiefgegangen. Vielleicht hilft es, sie neu zu laden.
fault-engine-off = Der Löser konnte nicht geladen werden, daher gibt es keine Hilfe.
fault-not-a-card = „{ $text }“ ist keine Karte.
fault-illegal-move = „{ $move }“ ist hier kein erlaubter Zug.
fault-position-parts = Eine Stellung besteht aus einer Pyramide mit 28 Plätzen, einem Talon und einer Ablage.
fault-redeals-left = Der Talon lässt sich 0- bis 9-mal oder beliebig oft wenden.
fault-too-many-redeals = In dieser Stellung darf zu oft gewendet werden: Die Regeln erlauben es { $allowed }-mal.
fault-reserve-shape = { $piles ->
  [0] Nach diesen Regeln hat eine Stellung keine Reserve.
 *[other] Nach diesen Regeln ist die Zahl der Reservestapel { $piles } und die der Karten je Stapel höchstens { $depth }.
}
fault-stock-too-long = Talon und Ablage enthalten zusammen höchstens { $most } Karten.
fault-deck-size = Ein Blatt hat 52 Karten, nicht { $count }.
fault-unseen-outside-stock = Nur Karten im Talon können unbekannt sein.
fault-card-twice = { $card } kommt zweimal vor.
fault-rank-count = Ein Blatt hat vier { $ranks }, nicht { $count }.
fault-gone-from-under = Unter der Karte { $card } fehlt eine Karte.
fault-partners = Es muss gleich viele { $low } wie { $high } geben.
fault-unseen-partners = Mit den unbekannten Karten kann nicht jede Karte einen Partner haben. Zähle sie noch einmal.
fault-removed-unclear = { $gone } Karten sind nicht mehr auf dem Tisch, und die entfernten Karten verraten nicht, welche. Gib jeden König und beide Karten jedes Paars an.
fault-no-such-deal = Das Spiel „{ $id }“ gibt es nicht: Die Nummern reichen von { $first } bis { $last }.
fault-not-a-deal-number = „{ $id }“ ist keine Spielnummer ({ $first } bis { $last }).
fault-not-a-choice = „{ $value }“ ist kein gültiger Wert für { $name } ({ $choices }).
fault-no-such-rules = Es gibt keine Regeln namens „{ $text }“ ({ $choices }).
fault-no-such-objective = Es gibt kein Ziel namens „{ $text }“.
fault-target = Das Punkteziel muss eine ganze Zahl von { $least } bis { $most } sein oder leer bleiben.
fault-so-far = Der bisherige Stand muss eine ganze Zahl von { $least } bis { $most } sein oder leer bleiben.
fault-collect = Gib zum Sammeln einen Kartenwert und eine Anzahl von 1 bis 999 an, etwa Q:3.
fault-challenge-met = Die Aufgabe ist mit { $soFar } von { $goal } schon erfüllt.
fault-not-removed = „{ $text }“ ist keine entfernte Karte.
fault-not-played = „{ $text }“ ist kein gespielter Zug wie draw oder 27+28.
fault-link = Dieser Link lässt sich nicht öffnen.
fault-link-twice = Er gibt { $name } zweimal an.
fault-link-position = Seine Stellung ist abgeschnitten oder vertippt.
fault-link-two-deals = Er darf nur eines von deal, deck und position angeben.
fault-link-other-deck = Seine Karten sind nicht die von Spiel { $id }. Er darf nur eines von beiden angeben.
fault-link-two-objectives = Er darf nur eines von target und collect angeben.
fault-link-unseen = Einige seiner Karten sind unbekannt, daher kann ihn nur der Löser öffnen.
