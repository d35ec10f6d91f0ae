### Deutsch. Model-translated from en.ftl, which has the notes on each message.
###
### stock: Talon · waste: Ablage · deal, board: Spiel · draw: ziehen · redeal: wenden · pass: Durchgang · move: Zug
### remove: entfernen · clear: abräumen · winnable: lösbar · undecided: unklar · any deal: zufällig · line: Weg
### face up, face down: offen, verdeckt · covered: blockiert · on top of: auf · unseen: unbekannt · rank: Wert
### position: Stellung · challenge: Aufgabe (geschafft) · goal: Ziel (erreicht) · streak: Serie · The player is "du".

### Part: site

site-short-name = Pyramide
site-description = Pyramide Solitär ohne Werbung, Konto oder Tracking. Bilde Paare, die zusammen 13 ergeben.
site-solver = Löser
site-solver-title = { $name }: Löser
site-solver-about = Du steckst bei Pyramide Solitär fest? Gib die Karten ein, und du bekommst den kürzesten Weg zum Sieg, die höchste Punktzahl oder den Grund, warum das Spiel verloren ist.
site-needs-script = Diese Seite braucht JavaScript.
link-strategy = Strategie
link-winnable = Gewinnchancen

### Part: table

## Names

site-name = Pyramide Solitär
rank-name = { $rank ->
  [1] Ass
  [11] Bube
  [12] Dame
  [13] König
 *[other] { $rank }
}
rank-letter = { $rank ->
  [1] A
  [11] B
  [12] D
 *[13] K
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

## The game around the table

page-incomplete = Ein Teil dieser Seite wurde nicht geladen. Lade sie neu, um weiterzuspielen.
table-name = Spieltisch
controls-name = Spielsteuerung
score = Punkte
moves = Züge
time = Zeit
light-name = Lösbar
light-verdict = { $verdict ->
  [winnable] Ja
  [unwinnable] Nein
 *[undecided] ?
}
deal-label = { $label ->
  [easy] Leicht
  [medium] Mittel
  [hard] Schwer
 *[daily] Tagesspiel
}
daily-date = { $thisYear ->
  [yes] { DATETIME($date, month: "short", day: "numeric") }
 *[no] { DATETIME($date, year: "numeric", month: "short", day: "numeric") }
}
kind-fact = { $winnable ->
  [yes] Sicher lösbar
 *[no] Vielleicht unlösbar
}
kind-offer = { $winnable ->
  [yes] Lieber zufällig
 *[no] Lieber lösbar
}
guide-title = Paare, die 13 ergeben
guide-covered = Diese Karte ist blockiert
guide-one-covered = Eine der beiden ist blockiert
guide-wrong-sum = { $first } + { $second } ist { $total }, nicht 13
guide-overlap = Ein Paar darf überlappen, wenn sonst nichts darauf liegt
guide-clear-all = { $overlap ->
  [yes] Räume alle 52 ab. Überlappende Paare gelten
 *[no] Räume alle 52 Karten ab
}

## Buttons

new-deal = Neu
hint = Tipp
stop = Stopp
undo = Zurück
redo = Vor
more = Mehr
restart = Neustart
solver = Löser
auto-play = Automatik
review = Analyse
calendar = Kalender
statistics = Statistik
settings = Einstellungen
help = Anleitung
choose-game = Spiel wählen
with-key = { $label } ({ $key })

## Challenges, puzzles and par, at the table

exercise-kind = { $kind ->
  [challenge] Aufgabe
  [puzzle] Rätsel
 *[mistake] Dein Fehler
}
puzzle-number = Nr. { $id }
puzzles = Rätsel
puzzle-task = Finde den Weg zum Sieg. Ein verlockender Zug verliert.
goal-to-collect = { $rank ->
  [1] Entferne { $count } Asse
  [2] Entferne { $count } Zweien
  [3] Entferne { $count } Dreien
  [4] Entferne { $count } Vieren
  [5] Entferne { $count } Fünfen
  [6] Entferne { $count } Sechsen
  [7] Entferne { $count } Siebenen
  [8] Entferne { $count } Achten
  [9] Entferne { $count } Neunen
  [10] Entferne { $count } Zehnen
  [11] Entferne { $count } Buben
  [12] Entferne { $count } Damen
 *[13] Entferne { $count } Könige
}
goal-to-points = Erziele { $count } Punkte
goal-to-moves = { $count ->
  [one] Gewinne in { $count } Zug
 *[other] Gewinne in höchstens { $count } Zügen
}
goal-to-passes = { $count ->
  [1] Gewinne in einem Durchgang
 *[2] Gewinne in zwei Durchgängen
}
goal-progress = { $done } / { $amount }
goal-target = { $by ->
  [par] Auf Par spielen
  [helped] { $count ->
    [one] Zu schlagen: { $count } Zug (mit Hilfe)
   *[other] Zu schlagen: { $count } Züge (mit Hilfe)
  }
 *[friend] { $count ->
    [one] Zu schlagen: { $count } Zug
   *[other] Zu schlagen: { $count } Züge
  }
}
goal-light = Machbar
table-rest-of-waste = Rest der Ablage
table-rest-of-stock = Als Nächstes im Talon →
place-laid-out = { $area ->
  [waste] { $number }. Karte von oben in der Ablage
 *[stock] { $number }. Karte von oben im Talon
}

### Part: common

## Buttons and notes of both pages

close = Schließen
dismiss = Ausblenden
ok = OK
language = Sprache
language-automatic = Wie im Browser
court-letters = Kartenbuchstaben { $letters }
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
  [overlap] Überlappende Paare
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
fault-redeals-left = „Noch wenden“ muss 0 bis 9 oder „beliebig oft“ sein.
fault-too-many-redeals = In dieser Stellung darf zu oft gewendet werden: Die Regeln erlauben es { $allowed }-mal.
fault-reserve-shape = { $piles ->
  [0] Nach diesen Regeln hat eine Stellung keine Reserve.
 *[other] Nach diesen Regeln hat eine Stellung { $piles } Reservestapel mit höchstens { $depth ->
    [1] einer Karte
   *[other] { $depth } Karten
  } pro Stapel.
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
fault-challenge-met = Die Aufgabe ist mit { $soFar } von { $goal } schon geschafft.
fault-not-removed = „{ $text }“ ist keine entfernte Karte.
fault-not-played = „{ $text }“ ist kein gespielter Zug wie draw oder 27+28.
fault-link = Dieser Link lässt sich nicht öffnen.
fault-link-twice = Er gibt { $name } zweimal an.
fault-link-position = Die Stellung darin ist unvollständig oder enthält einen Tippfehler.
fault-link-two-deals = Er darf nur eine der Angaben deal, deck und position enthalten.
fault-link-other-deck = Die Karten unter deck sind nicht die von Spiel { $id }. Er darf nur eines von beiden angeben.
fault-link-two-objectives = Er darf nur eine der Angaben target und collect enthalten.
fault-link-unseen = Einige seiner Karten sind unbekannt, daher kann ihn nur der Löser öffnen.

### Part: engine

## The engine's reasons

engine-card-by-place = { $rank-name } (Reihe { $row }, Karte { $column })
engine-pair = { $low }+{ $high }
engine-pair-by-place = { $low } mit { $high }

## Why a game is lost

engine-never-removed =
    { $suits ->
        [yes] { $card }
       *[no] { $rank ->
            [1] Das Ass
            [11] Der Bube
           *[other] Die { $rank-name }
        }
    } (Reihe { $row }, Karte { $column }) lässt sich nie entfernen.
engine-partners-on-top =
    { $piles ->
        [reserve] In den Reservestapeln
        [reserve-and-stock] In Reserve, Talon und Ablage
       *[stock] In Talon und Ablage
    } gibt es keine { $partner-plural }, und in der Pyramide { $top-count ->
        [one] liegt
       *[other] liegen
    } { $top } auf dieser Karte.
engine-partners-under =
    { $piles ->
        [reserve] In den Reservestapeln
        [reserve-and-stock] In Reserve, Talon und Ablage
       *[stock] In Talon und Ablage
    } gibt es keine { $partner-plural }, und in der Pyramide { $under-count ->
        [one] liegt
       *[other] liegen
    } { $under } unter dieser Karte.
engine-partners-on-top-and-under =
    { $piles ->
        [reserve] In den Reservestapeln
        [reserve-and-stock] In Reserve, Talon und Ablage
       *[stock] In Talon und Ablage
    } gibt es keine { $partner-plural }, und in der Pyramide { $top-count ->
        [one] liegt
       *[other] liegen
    } { $top } auf dieser Karte, während { $under } unter ihr { $under-count ->
        [one] liegt
       *[other] liegen
    }.
engine-overlap-no-help = Überlappende Paare helfen hier nicht: Keiner dieser Partner berührt die Karte.
engine-debt =
    Bei { $inside ->
        [1] { $low ->
            [1] einem Ass
           *[other] einer { $low-name }
        }
        [2] zwei { $low ->
            [1] Assen
           *[other] { $low-plural }
        }
        [3] drei { $low ->
            [1] Assen
           *[other] { $low-plural }
        }
       *[4] vier { $low ->
            [1] Assen
           *[other] { $low-plural }
        }
    } in der Pyramide und { $outside ->
        [0] { $high ->
            [11] keinem Buben
           *[other] keiner { $high-name }
        }
        [1] { $high ->
            [11] einem Buben
           *[other] einer { $high-name }
        }
        [2] zwei { $high-plural }
       *[3] drei { $high-plural }
    } in { $piles ->
        [reserve] den Reservestapeln
        [reserve-and-stock] Reserve, Talon und Ablage
       *[stock] Talon und Ablage
    } musst du { $count ->
        [1] ein Paar
        [2] zwei Paare
        [3] drei Paare
       *[4] vier Paare
    } aus { $low-name } und { $high-name } innerhalb der Pyramide bilden.
engine-none-can-meet =
    { $lows-count ->
        [one] Das geht nicht, denn { $lows } liegt unter oder auf { $highs }.
       *[other] Das geht nicht, denn { $lows } liegen jeweils unter oder auf { $highs }.
    }
engine-only-these-meet =
    { $pairs-count ->
        [one] Möglich ist nur das Paar { $pairs }.
       *[other] Möglich sind nur die Paare { $pairs }.
    }
engine-too-few = Das reicht nicht, denn jede Karte lässt sich nur einmal verwenden.
engine-circles = Wie du auch wählst, immer blockieren sich Paare gegenseitig:
engine-some-circles = Wie du auch wählst, immer blockieren sich Paare gegenseitig, zum Beispiel:
engine-circle =
    { $order ->
        [first] { $pairs } ({ $links });
        [middle] oder { $pairs } ({ $links });
        [last] oder { $pairs } ({ $links }).
       *[only] { $pairs } ({ $links }).
    }
engine-circle-by-place = { $links }.
engine-lies-under = { $card } liegt unter { $cover }
engine-stock-needs-partners = Bei verdecktem Talon braucht jede Talonkarte einen Partner in der Pyramide.
engine-stranded =
    In Talon und Ablage { $outside ->
        [1] { $high ->
            [11] liegt ein Bube
           *[other] liegt eine { $high-name }
        }
        [2] liegen zwei { $high-plural }
        [3] liegen drei { $high-plural }
       *[4] liegen vier { $high-plural }
    }, in der Pyramide aber { $inside ->
        [0] { $low ->
            [1] kein Ass
           *[other] keine { $low-name }
        }
        [1] { $low ->
            [1] nur ein Ass
           *[other] nur eine { $low-name }
        }
        [2] nur zwei { $low-plural }
       *[3] nur drei { $low-plural }
    }.
engine-stuck = Keine Karte lässt sich mehr entfernen, auch nicht durch weiteres Ziehen oder Wenden.
engine-stuck-without-stock = Keine Karte lässt sich mehr entfernen.
engine-needs-redeals =
    { $count ->
        [1] Mit einem Durchgang mehr wäre das Spiel lösbar.
        [2] Mit zwei Durchgängen mehr wäre das Spiel lösbar.
        [3] Mit drei Durchgängen mehr wäre das Spiel lösbar.
        [4] Mit vier Durchgängen mehr wäre das Spiel lösbar.
       *[other] Mit { $count } Durchgängen mehr wäre das Spiel lösbar.
    }
engine-needs-unlimited-redeals = Mit beliebig vielen Durchgängen wäre das Spiel lösbar.
engine-by-search-with-these-redeals = Dass es mit den restlichen Durchgängen verloren ist, zeigt erst eine vollständige Suche.
engine-by-search = Ein einfacher Grund fand sich nicht: Erst eine vollständige Suche zeigt, dass jeder Weg scheitert.

## Why a move is good

engine-king = Ein König wird allein entfernt.
engine-king-never-loses = Ein König wird allein entfernt, und das kostet nie den Sieg.
engine-wins = Damit gewinnst du das Spiel.
engine-last-partner =
    Das ist { $partner ->
        [1] das letzte Ass, das
        [11] der letzte Bube, der
       *[other] die letzte { $partner-name }, die
    } für { $rank ->
        [1] das Ass
        [11] den Buben
       *[other] die { $rank-name }
    } { $twin ->
        [yes] (Reihe { $row }, Karte { $column })
       *[no] in Reihe { $row }
    } infrage kommt.
engine-pays-a-debt =
    { $piles ->
        [reserve] In den Reservestapeln
        [reserve-and-stock] In Reserve, Talon und Ablage
       *[stock] In Talon und Ablage
    } gibt es zu wenige { $low-plural } und { $high-plural }, darum musst du { $count ->
        [1] ein solches Paar
        [2] zwei solche Paare
        [3] drei solche Paare
       *[4] vier solche Paare
    } innerhalb der Pyramide bilden.
engine-nothing-to-remove = Noch lässt sich nichts entfernen.
engine-leave-alone = Lass { $first-name } und { $second-name } liegen.

## Why a move loses

engine-takes-last-partner =
    { $subject ->
        [pair] Dieses Paar
       *[move] Der Zug
    } verbraucht { $partner ->
        [1] das letzte Ass, das
        [11] den letzten Buben, der
       *[other] die letzte { $partner-name }, die
    } für { $rank ->
        [1] das Ass
        [11] den Buben
       *[other] die { $rank-name }
    } { $twin ->
        [yes] (Reihe { $row }, Karte { $column })
       *[no] in Reihe { $row }
    } infrage kommt.
engine-blocks-pairs =
    { $subject ->
        [pair] Nach diesem Paar lassen sich nicht mehr alle Paare bilden, die innerhalb der Pyramide nötig sind.
       *[move] Nach diesem Zug lassen sich nicht mehr alle Paare bilden, die innerhalb der Pyramide nötig sind.
    }
engine-strands =
    { $subject ->
        [pair] Dieses Paar verbraucht Pyramidenkarten, die der Talon als Partner braucht.
       *[move] Der Zug verbraucht Pyramidenkarten, die der Talon als Partner braucht.
    }

## When the deal is not the one asked for

engine-any-deal = Nach diesen Regeln sind lösbare Spiele sehr selten, und es fand sich keines. Daher ist dies ein zufälliges Spiel.
engine-other-level =
    Nach diesen Regeln fand sich kein { $wanted ->
        [easy] leichtes
        [medium] mittelschweres
       *[hard] schweres
    } Spiel, darum ist dieses { $level ->
        [easy] leicht
        [medium] mittelschwer
       *[hard] schwer
    }. Es ist lösbar.

## Why a move loses, by search

engine-would-lose =
    { $action ->
        [draw] Wenn du jetzt ziehst, verlierst du.
        [redeal] Wenn du jetzt wendest, verlierst du.
       *[remove] Wenn du jetzt { $cards } entfernst, verlierst du.
    }
engine-runs-out = Nach diesem Zug geht der Talon aus, bevor die Karten abgeräumt sind.
engine-never-turns-up = Nach diesem Zug kommen die nötigen Karten nicht nach oben, weil du immer drei ziehst.
engine-falls-short =
    { $goal ->
        [collect] Nach diesem Zug sind zu wenige der gesuchten Karten erreichbar.
        [points] Nach diesem Zug sind zu wenige Punkte zu holen.
        [moves] Danach braucht jeder Sieg zu viele Züge.
       *[passes] Nach diesem Zug gehen die Durchgänge aus, bevor die Karten abgeräumt sind.
    }
engine-shifts = Der Zug verschiebt den Talon, sodass { $card } beim Ziehen nicht mehr nach oben kommt.
engine-other-partner =
    { $moves ->
        [0] Entferne { $card } stattdessen mit { $partner }.
        [one] Entferne { $card } stattdessen mit { $partner }, nach einem anderen Zug.
       *[other] Entferne { $card } stattdessen mit { $partner }, nach { $moves } anderen Zügen.
    }
engine-buries =
    { $moves ->
        [0] Der Zug blockiert { $card }, doch diese Karte wird vorher gebraucht: Entferne sie mit { $partner }.
        [one] Der Zug blockiert { $card }, doch diese Karte wird vorher gebraucht: Entferne sie mit { $partner }, nach einem anderen Zug.
       *[other] Der Zug blockiert { $card }, doch diese Karte wird vorher gebraucht: Entferne sie mit { $partner }, nach { $moves } anderen Zügen.
    }
engine-remove-first =
    { $moves ->
        [0] Entferne zuerst { $cards }.
        [one] Entferne stattdessen { $cards }, nach einem anderen Zug.
       *[other] Entferne stattdessen { $cards }, nach { $moves } anderen Zügen.
    }
engine-too-soon =
    { $moves ->
        [one] Der Zug kommt zu früh: Mach vorher einen anderen.
       *[other] Der Zug kommt zu früh: Mach vorher { $moves } andere.
    }
engine-saves = So bleibt { $card } für { $partner } übrig.

## Challenges

engine-meets-goal = Damit ist das Ziel erreicht.
engine-out-of-reach =
    { $goal ->
        [collect] Wie du auch spielst, es sind zu wenige der gesuchten Karten erreichbar.
        [points] Wie du auch spielst, es sind zu wenige Punkte zu holen.
        [moves] Mit den erlaubten Zügen ist kein Sieg möglich.
       *[passes] Mit den erlaubten Durchgängen ist kein Sieg möglich.
    }

## Whether the losing move could have been foreseen

engine-foreseen-in-pyramid = Das war vorhersehbar: Die sichtbaren Karten zeigten, dass der Zug verliert.
engine-foreseen-all-seen = Das war vorhersehbar: Von jeder Karte war bekannt, wo sie liegt.
engine-bad-luck = Das war Pech: Nach den bisher gesehenen Karten war kein anderer Zug klar besser.
engine-better-odds =
    { $action ->
        [draw] Das war vorhersehbar: Ziehen bot bessere Chancen.
        [redeal] Das war vorhersehbar: Wenden bot bessere Chancen.
       *[remove] Das war vorhersehbar: { $cards } zu entfernen bot bessere Chancen.
    }
engine-odds = Mischt man die unbekannten Karten { $orders }-mal, lässt dieser Zug { $better }-mal einen Weg offen, deiner { $made }-mal.

### Part: game

## Notes at the table

daily-name = { $thisYear ->
  [yes] Tagesspiel vom { DATETIME($date, month: "short", day: "numeric") }
 *[no] Tagesspiel vom { DATETIME($date, year: "numeric", month: "short", day: "numeric") }
}
game-put-aside = Dein angefangenes Spiel ist gespeichert.
game-dropped = Um Platz zu schaffen, wurde das älteste gelöscht: { $game }.
game-go-back = Fortsetzen
game-gone = Dieses Spiel ist nicht mehr gespeichert.
game-on-table = Dieses Spiel liegt schon auf dem Tisch.
deal-late = Es fand sich nicht rechtzeitig ein lösbares Spiel, daher ist dies ein zufälliges.
deal-help-off = Es gibt gerade keine Hilfe, daher ist dies ein zufälliges Spiel. Es ist vielleicht nicht lösbar.
daily-failed = Das Tagesspiel lässt sich nicht ermitteln.
stuck-title = Es sind keine Paare mehr möglich

## For screen readers

spoken-game = { $game }, { $rules }.
spoken-free = { $count ->
  [0] Keine Karte ist frei.
 *[other] Frei: { $cards }.
}
spoken-freed = Jetzt frei: { $cards }.
spoken-removed = { $cards } für { $points } Punkte entfernt. Punktestand { $score }.
spoken-drawn = { $count ->
  [1] { $cards } gezogen. { $left } im Talon.
 *[other] { $cards } gezogen, die letzte liegt oben. { $left } im Talon.
}
spoken-redealt = { $count ->
  [unlimited] Talon gewendet. Du kannst ihn beliebig oft wenden.
  [0] Talon gewendet. Das ist der letzte Durchgang.
 *[other] Talon gewendet. Du kannst ihn noch { $count }-mal wenden.
}
spoken-undone = { $move ->
  [draw] Ziehen zurückgenommen. Punktestand { $score }.
  [redeal] Wenden zurückgenommen. Punktestand { $score }.
 *[other] { $cards } zurückgelegt. Punktestand { $score }.
}
spoken-won = { $count ->
  [one] Du hast in { $count } Zug gewonnen!
 *[other] Du hast in { $count } Zügen gewonnen!
}
spoken-stuck = Es sind keine Paare mehr möglich.

## The coach

coach-off = Der Löser konnte nicht geladen werden, daher gibt es keine Hilfe. Spielen kannst du trotzdem.
coach-thinking = Einen Moment …
coach-hint = { $move ->
  [draw] Zieh vom Talon.
  [redeal] Wende den Talon.
 *[other] Entferne { $cards }.
}
coach-keeps-winnable = So bleibt das Spiel lösbar.
coach-fair-guess = Nach den bisher gesehenen Karten scheint das der beste Zug zu sein.
coach-undecided = Der Trainer weiß nicht, ob dieses Spiel lösbar ist. Dieser Zug ist geraten.
coach-no-move = Es gibt keinen sinnvollen Zug.
coach-lost = Dieses Spiel ist verloren.
coach-never-winnable = { $wholeDeal ->
  [yes] Dieses Spiel war von Anfang an unlösbar.
 *[no] Diese Stellung war von Anfang an unlösbar.
}
coach-play-out = Wähle noch einmal „Automatik“, um es zu Ende zu spielen.
coach-played-out = Mehr Punkte sind nicht zu holen.
coach-go-back = Zur letzten lösbaren Stellung
coach-back = Du stehst wieder vor Zug { $number }. Von hier aus ist das Spiel lösbar.
coach-would-lose = Damit wäre das Spiel verloren.
coach-play-anyway = Trotzdem spielen
coach-slip = Mit diesem Zug ging das Spiel verloren.
coach-earlier-slip = Mit Zug { $number } ging das Spiel verloren.
coach-why = Warum?
coach-why-title = Warum das verliert
coach-reason = Der Grund

## A win

win-title = Gewonnen!
next-deal = Nächstes Spiel
praise-again = Dieses Spiel war schon gewonnen
praise-helped = Mit ein wenig Hilfe
praise-replay = Eine Wiederholung: Dein erster Sieg zählt
praise-daily-streak = { $count } Tage in Folge
praise-first = Dein erster Sieg mit diesen Regeln
praise-time = Deine neue Bestzeit
praise-moves = So wenige Züge wie noch nie
praise-streak = { $count } Siege in Folge
praise-wins = Bisher { $count } Siege

## The review

review-findings = Was der Trainer gefunden hat
review-is-help = Die Analyse zählt als Hilfe
review-is-help-why = Sie zeigt den Weg zum Sieg. Gewinnst du dieses Spiel danach, zählt es für keinen Rekord und keine Serie.
review-decline = Jetzt nicht
review-accept = Analysieren
review-waiting = Deine Züge werden geprüft …
review-failed = Gerade ist keine Analyse möglich
review-won = { $count ->
  [one] Du hast in { $count } Zug gewonnen
 *[other] Du hast in { $count } Zügen gewonnen
}
review-shortest = Kürzer geht es nicht.
review-none-shorter = Es fand sich kein kürzerer Sieg. Dass es keinen gibt, ist aber nicht bewiesen.
review-shorter = { $count ->
  [one] Der kürzeste Sieg braucht { $count } Zug, { $fewer } weniger.
 *[other] Der kürzeste Sieg braucht { $count } Züge, { $fewer } weniger.
}
review-shorter-unproved = Der beste gefundene Sieg braucht { $count } Züge, { $fewer } weniger. Vielleicht geht es noch kürzer.
review-losing-move = Mit Zug { $number } ging das Spiel verloren
review-chosen = { $move ->
  [draw] Du hast gezogen.
  [redeal] Du hast den Talon gewendet.
  [king] Du hast { $cards } entfernt.
 *[pair] Du hast { $cards } entfernt.
}
review-instead = { $move ->
  [draw] Hättest du gezogen, wäre ein Sieg möglich gewesen.
  [redeal] Hättest du gewendet, wäre ein Sieg möglich gewesen.
  [king] Hättest du { $cards } entfernt, wäre ein Sieg möglich gewesen.
 *[pair] Hättest du { $cards } entfernt, wäre ein Sieg möglich gewesen.
}
review-never = Dieses Spiel war von Anfang an unlösbar
review-blameless = An deinen Zügen lag es nicht.
review-winnable = Dieses Spiel ist noch lösbar
review-not-lost = Kein Zug hat den Sieg verspielt.
review-lost = Dieses Spiel ist verloren
review-lost-by = { $count ->
  [one] Spätestens nach { $count } Zug war es verloren. Wo genau, kann der Trainer nicht sagen.
 *[other] Spätestens nach { $count } Zügen war es verloren. Wo genau, kann der Trainer nicht sagen.
}
review-undecided = Unklar
review-cannot-tell = Der Trainer weiß nicht, ob dieses Spiel noch lösbar ist.
review-table = Die Karten vor diesem Zug
review-move = { $move ->
  [draw] ziehen
  [redeal] wenden
  [king] { $cards } entfernen
 *[pair] { $cards } entfernen
}
review-step = { $verdict ->
  [winnable] Zug { $number } von { $total }: { $move } (lösbar)
  [loses] Zug { $number } von { $total }: { $move } (verliert)
  [unwinnable] Zug { $number } von { $total }: { $move } (verloren)
 *[undecided] Zug { $number } von { $total }: { $move } (unklar)
}
review-end = { $verdict ->
  [won] Nach dem letzten Zug: gewonnen
  [winnable] Nach dem letzten Zug: lösbar
  [unwinnable] Nach dem letzten Zug: verloren
 *[undecided] Nach dem letzten Zug: unklar
}
review-no-moves = Noch keine Züge
review-timeline = Verlauf der Züge
review-previous = Voriger Zug
review-next = Nächster Zug
review-show-own = Mein Spiel
review-show-win = Sieg zeigen
review-show-shorter = Kürzerer Sieg
review-play-on = Ab hier spielen

## A new game

new-game-title = Neues Spiel
unfinished-title = Angefangenes Spiel fortsetzen
unfinished-all = Alle { $count } zeigen
unfinished-facts = { $stuck ->
  [yes] { $count ->
    [one] { $rules } · { $count } Zug · festgefahren
   *[other] { $rules } · { $count } Züge · festgefahren
  }
 *[no] { $count ->
    [one] { $rules } · { $count } Zug
   *[other] { $rules } · { $count } Züge
  }
}
daily-deal = Tagesspiel
kinds-title = Jetzt geben
kind-name = { $kind ->
 *[winnable] Lösbar
  [any] Zufällig
  [easy] Leicht
  [medium] Mittel
  [hard] Schwer
}
kind-about = { $kind ->
 *[winnable] Jede Stufe
  [any] Reine Glückssache
  [easy] Verzeiht Fehler
  [medium] Braucht Sorgfalt
  [hard] Braucht einen Plan
}
kinds-about = Alle außer „Zufällig“ sind lösbar. „Neu“ bleibt bei der markierten Art.
kinds-number-decides = Die Nummer unten bestimmt das Spiel. Lösche sie, um eine Art zu wählen.
number-label = Spielnummer
number-any = Beliebig
number-others = Auch Nummern anderer Programme funktionieren und bringen ihre Regeln mit: pysol:123, muzsor:123.
share-title = Das Spiel auf dem Tisch teilen
share-solver = Dieses Spiel im Löser öffnen
next-rules = Nächstes Spiel: { $rules }
deal-now = Geben

## The calendar

calendar-title = Tagesspiele
calendar-earlier = Voriger Monat
calendar-later = Nächster Monat
calendar-day = { $mark ->
  [won] { $date }, gewonnen
  [helped] { $date }, mit Hilfe gewonnen
  [begun] { $date }, angefangen
 *[none] { $date }
}
calendar-marks = Legende
calendar-mark = { $mark ->
  [won] gewonnen
  [helped] mit Hilfe
 *[begun] angefangen
}
calendar-hint = Wähle einen früheren Tag, um sein Spiel und seine Aufgaben zu öffnen.
calendar-play = Heutiges Spiel starten
calendar-go-on = Heutiges Spiel fortsetzen
calendar-again = Heutiges Spiel wiederholen
figure-daily-streak = Tage in Folge
figure-longest = Längste Serie
figure-days = Gewonnene Tage

## Statistics

statistics-figures = Zahlen je Spielart
figure-wins = Siege
figure-rate = Siegquote
figure-streak = Serie
figure-longest-streak = Längste Serie
figure-played = Gespielt
figure-helped = Siege mit Hilfe
figure-unwinnable = Unlösbare Spiele
figure-time = Bestzeit
figure-moves = Wenigste Züge
figure-score = Meiste Punkte
statistics-replays = { $count ->
  [one] Gesondert gezählt: { $count } Wiederholung eines schon gewonnenen Spiels.
 *[other] Gesondert gezählt: { $count } Wiederholungen schon gewonnener Spiele.
}
statistics-about = Ein Spiel zählt, sobald du es gewinnst oder verlässt. Siege mit Hilfe und unlösbare Spiele ändern weder Siegquote noch Serie. Rekorde gibt es nur ohne Hilfe.
statistics-partial = Ältere Ergebnisse ließen sich nicht lesen. In den Zahlen und im Export fehlen daher vielleicht einige.
export = Exportieren
import = Importieren
import-done = { $count ->
  [one] Die Einstellungen und { $count } Ergebnis wurden importiert.
 *[other] Die Einstellungen und { $count } Ergebnisse wurden importiert.
}
import-added = { $count ->
  [one] { $count } angefangenes Spiel steht jetzt in der Liste unter dem Namen des Spiels.
 *[other] { $count } angefangene Spiele stehen jetzt in der Liste unter dem Namen des Spiels.
}
import-finished = { $count ->
  [one] { $count } hier angefangenes Spiel wurde dort gewonnen oder neu gestartet.
 *[other] { $count } hier angefangene Spiele wurden dort gewonnen oder neu gestartet.
}
import-partly = Der Speicher dieses Browsers ist gesperrt oder voll, daher ließen sich nicht alle angefangenen Spiele und Einstellungen speichern. Behalte die Datei und importiere sie noch einmal, wenn Platz ist.
import-no-room = Der Speicher dieses Browsers ist gesperrt oder voll, daher ließen sich die Ergebnisse nicht speichern.
import-damaged = Diese Daten sind beschädigt oder kein Export dieses Spiels.
import-foreign = Das ist kein Export dieses Spiels.
import-newer = Dieser Export stammt aus einer neueren Version des Spiels.
import-damaged-part = { $part ->
  [game] Dieser Export ist bei Spiel { $number } beschädigt.
  [result] Dieser Export ist bei Ergebnis { $number } beschädigt.
  [help] In diesem Export ist die Liste der Hilfen beschädigt.
 *[settings] In diesem Export sind die Einstellungen beschädigt.
}
import-nothing-changed = Nichts wurde geändert.

## Carrying progress to another browser, or to the Home Screen

safari-warning = Safari löscht deine Serie, wenn du eine Woche wegbleibst. Auf dem Home-Bildschirm ist sie sicher.
safari-how = Serie sichern
carry-title = Fortschritt mitnehmen
carry-why = Deine Spiele und deine Statistik bleiben in diesem Browser. Du kannst sie in einen anderen oder in die installierte App mitnehmen.
carry-why-safari = Safari löscht die Daten einer Website nach sieben Nutzungstagen ohne Besuch. Eine App auf dem Home-Bildschirm behält sie, beginnt aber leer.
carry-step-copy = Tippe hier auf „Kopieren“.
carry-step-open = Öffne das Spiel im anderen Browser oder in der App.
carry-step-install = Wähle in Safari „Teilen“, dann „Zum Home-Bildschirm“, und öffne die neue App.
carry-step-paste = Öffne dort „Statistik“, dann „Fortschritt mitnehmen“, und tippe auf „Einfügen“.
carry-files = Für ein anderes Gerät oder als Sicherung gibt es „Exportieren“ und „Importieren“ unter „Statistik“.
carry-copy = Kopieren
carry-paste = Einfügen
carry-copied = Dein Fortschritt ist kopiert. Füge ihn dort ein, wo du weiterspielen möchtest.
carry-refused = Der Browser hat die Zwischenablage nicht freigegeben. Nutze „Exportieren“ und „Importieren“ unter „Statistik“.

## Settings

setting-colour = Tischfarbe
setting-colour-name = { $colour ->
 *[emerald] Smaragd
  [nile] Nil
  [night] Nacht
  [ruby] Rubin
  [sand] Sand
}
setting-zoom = Zoom
setting-four_colours = Vierfarbiges Blatt
setting-left_handed = Für Linkshänder
setting-sounds = Töne
setting-timer = Zeit anzeigen
setting-guide = Paare anzeigen, die 13 ergeben
setting-shortcuts = Kurzbefehle mit einer Taste
fullscreen = Vollbild
setting-coach = Trainer
setting-light = Anzeige „Lösbar“
setting-warning = Vor einem Verlustzug warnen
setting-no_peeking = Tipps ohne Blick in den Talon
setting-coach-about = Ohne Blick in den Talon nutzen Tipps nur die bisher gesehenen Karten und können den Sieg kosten. Ein Sieg mit Anzeige oder Warnung zählt als Sieg mit Hilfe.
setting-coach-waits = Das Spiel auf dem Tisch begann ohne Anzeige und Warnung, daher gelten sie erst ab dem nächsten.
setting-coach-now = Schon in diesem Spiel nutzen

## How to play

help-contents = Regeln, Strategie und Tasten
help-goal = { $goal ->
  [all] Räume alle 52 Karten ab, indem du Paare freier Karten entfernst, die zusammen 13 ergeben.
 *[pyramid] Räume die Pyramide ab, indem du Paare freier Karten entfernst, die zusammen 13 ergeben.
}
help-values = Das Ass zählt 1, der Bube 11 und die Dame 12. Der König zählt 13 und wird allein entfernt: Antippen genügt.
help-taps = Tippe auf eine Karte und dann auf ihren Partner, oder zieh die eine auf die andere.
help-this-game = Dieses Spiel: { $rules }
help-free = Nur die weißen Karten sind frei. Eine Karte der Pyramide ist frei, wenn nichts auf ihr liegt.
help-free-piles = Die oberste Karte jedes der acht Stapel ist frei.
help-free-reserve = Die Karten der Reserve unter der Pyramide sind frei.
help-free-stock = { $up ->
  [yes] Die oberste Karte der Ablage und die des Talons sind frei.
 *[no] Die oberste Karte der Ablage ist frei. Der Talon liegt verdeckt.
}
help-no-stock = Es gibt keinen Talon. Alle Karten liegen offen, also lässt sich der Sieg von Anfang an planen.
help-draw = { $count ->
  [3] „Ziehen“ legt drei Karten vom Talon auf die Ablage. Du siehst alle drei und kannst die oberste verwenden.
 *[1] „Ziehen“ legt die oberste Karte des Talons auf die Ablage.
}
help-redeals = { $count ->
  [unlimited] Ist der Talon leer, macht „Wenden“ die Ablage in derselben Reihenfolge wieder zum Talon, so oft du willst.
  [0] Der Talon wird nicht gewendet: Es gibt nur einen Durchgang.
  [one] Ist der Talon leer, macht „Wenden“ die Ablage einmal in derselben Reihenfolge wieder zum Talon.
 *[other] Ist der Talon leer, macht „Wenden“ die Ablage in derselben Reihenfolge wieder zum Talon, bis zu { $count }-mal.
}
help-overlap = Eine freie Karte der Pyramide bildet auch mit einer Karte unter ihr ein Paar, wenn sonst nichts auf dieser liegt.
help-leftovers = { $goal ->
  [all] Die Pyramide allein reicht nicht: Jede Karte muss weg.
 *[pyramid] Karten außerhalb der Pyramide dürfen übrig bleiben.
}
help-points = Ein Paar bringt { $pair } Punkte, ein König { $king }.
help-row-points = Jede abgeräumte Reihe bringt einen Bonus, von unten nach oben: { $points } Punkte.
help-other-games = Der Name des Spiels ganz oben führt zu anderen Spielarten wie Gizeh und Tuts Grab, zu leichten, mittelschweren und schweren Spielen, zum Tagesspiel und zu Spielnummern.
help-coach = Der Trainer
help-hint = „Tipp“ markiert einen Zug, nach dem das Spiel lösbar bleibt. Ist es verloren, erfährst du den Grund und kannst dorthin zurück, wo es noch lösbar war.
help-review = „Analyse“ zeigt, mit welchem Zug ein Spiel verloren ging und was gewonnen hätte, oder vergleicht deinen Sieg mit dem kürzesten.
help-solver = „Löser“ führt Schritt für Schritt zum Sieg, in deinem angefangenen Spiel oder in jedem, das du eingibst.
help-settings = In den Einstellungen gibt es die Anzeige „Lösbar“, eine Warnung vor Verlustzügen und Tipps ohne Blick in den Talon.
help-strategy = Strategie
help-tip-kings = Nimm Könige sofort und bevorzuge Paare, deren beide Karten in der Pyramide liegen.
help-tip-partners = Schau nach oben, bevor du ein Paar nimmst. Eine Karte kann nie einen Partner nutzen, der auf ihr liegt. Heb ihr also die anderen auf.
help-tip-outside = Nimm zwei Karten von außerhalb der Pyramide nur dann, wenn die Pyramide keine davon braucht.
help-tip-winnable = „Neu“ gibt ein lösbares Spiel. Wählst du „Zufällig“, ist etwa jedes dritte Standardspiel unlösbar, so gut du auch spielst.
help-more = Zum Weiterlesen
help-page = { $page ->
 *[how-to-play] Die Regeln in Bildern
  [strategy] Strategie, mit Stellungen zum Ausprobieren
  [winnable] Wie viele Spiele sind lösbar?
}
help-keys = Tasten
key-among = Zwischen freien Karten wechseln
key-between = Pyramide, Reserve oder Talon
key-pick = Karte aufnehmen
key-put-down = Karte ablegen
key-draw = Ziehen oder wenden
key-undo = Zurück (oder Strg+Z)
key-redo = Vor (oder Strg+Y)
key-zoom = Größer, kleiner, passend

## The parts of the game

sections-name = Bereiche des Spiels
section-play = Spielen
section-daily = Täglich
rules-fold = Regeln: { $rules }
setting-score = Punkte anzeigen

## Par and sharing

par = Par
stars = { $count ->
  [one] { $count } von 3 Sternen
 *[other] { $count } von 3 Sternen
}
win-at-par = Das ist Par: Kürzer geht es nicht.
win-over-par = { $count ->
  [one] { $count } Zug über Par, dem kürzesten Sieg.
 *[other] { $count } Züge über Par, dem kürzesten Sieg.
}
win-friend-ahead = Du hast die Vorgabe von { $count } Zügen unterboten!
win-friend-level = Gleichstand mit der Vorgabe von { $count } Zügen.
win-friend-behind = Die Vorgabe von { $count } Zügen bleibt ungeschlagen.
try-for-par = Auf Par spielen
share = Teilen
share-copied = { $copied ->
  [yes] Kopiert. Füge es in eine Nachricht ein.
 *[no] Kopiere diesen Text, um ihn zu teilen.
}
share-head = { $site } · { $game }
share-head-rules = { $site } · { $game } · { $rules }
share-rated = { $count ->
  [one] { $stars } { $count } Zug, Par { $par }
 *[other] { $stars } { $count } Züge, Par { $par }
}
share-won = { $count ->
  [one] In { $count } Zug gewonnen
 *[other] In { $count } Zügen gewonnen
}
share-met = { $count ->
  [one] { $goal }: in { $count } Zug geschafft
 *[other] { $goal }: in { $count } Zügen geschafft
}
share-solved = { $clean ->
  [yes] Auf Anhieb gelöst
 *[no] Gelöst
}
share-time = Zeit: { $time }
share-helped = Mit Hilfe

## Challenges

challenge-name = { $level ->
  [easy] Leichte Aufgabe, { $day }
  [medium] Mittelschwere Aufgabe, { $day }
 *[hard] Schwere Aufgabe, { $day }
}
challenges-title = Die Aufgaben des Tages
win-challenge = Geschafft!
next-challenge = Nächste Aufgabe
praise-challenge = { $level ->
  [easy] Die leichte Aufgabe des Tages, ohne Hilfe
  [medium] Die mittelschwere Aufgabe des Tages, ohne Hilfe
 *[hard] Die schwere Aufgabe des Tages, ohne Hilfe
}
goal-missed = { $why ->
  [moves] Die Züge sind aufgebraucht
 *[cleared] Die Pyramide ist weg, aber das Ziel ist verfehlt
}
goal-kept = So bleibt das Ziel erreichbar.
goal-lost = Das Ziel ist nicht mehr erreichbar.
goal-go-back = Zur letzten machbaren Stellung
goal-back = Du stehst wieder vor Zug { $number }. Von hier aus ist das Ziel erreichbar.
goal-would-lose = Damit wäre das Ziel nicht mehr erreichbar.
goal-slip = Mit diesem Zug war das Ziel verspielt.
goal-earlier-slip = Mit Zug { $number } war das Ziel verspielt.
goal-undecided = Der Trainer weiß nicht, ob das Ziel erreichbar ist. Dieser Zug ist geraten.
goal-met-in = { $count ->
  [one] Du hast das Ziel in { $count } Zug erreicht!
 *[other] Du hast das Ziel in { $count } Zügen erreicht!
}
goal-review-met = { $count ->
  [one] Du hast das Ziel in { $count } Zug erreicht
 *[other] Du hast das Ziel in { $count } Zügen erreicht
}
goal-review-losing-move = Mit Zug { $number } war das Ziel verspielt
goal-review-possible = Das Ziel ist noch erreichbar
goal-review-lost = Das Ziel ist nicht mehr erreichbar
spoken-goal = Ziel: { $goal }.
spoken-progress = { $done } von { $amount }.
fault-no-such-challenge = Eine Aufgabe „{ $text }“ gibt es nicht. Aufgaben heißen zum Beispiel 2027-01-31-easy.

## The calendar's challenges and badges

calendar-day-challenges = { $day }, { $count } von 3 Aufgaben geschafft
calendar-other-day = { $step ->
  [go-on] Spiel vom { $day } fortsetzen
  [again] Spiel vom { $day } wiederholen
 *[play] Spiel vom { $day } starten
}
badge-name = { $badge ->
  [bronze] Abzeichen in Bronze
  [silver] Abzeichen in Silber
  [gold] Abzeichen in Gold
 *[none] Noch kein Monatsabzeichen
}
badge-next = { $badge ->
  [bronze] { $wins } von { $least } Siegen ohne Hilfe für Bronze
  [silver] { $wins } von { $least } Siegen ohne Hilfe für Silber
 *[gold] { $wins } von { $least } Siegen ohne Hilfe für Gold
}
badge-wins = { $count ->
  [one] { $count } Sieg ohne Hilfe
 *[other] { $count } Siege ohne Hilfe
}

## Puzzles

puzzle-name = Rätsel { $id }
mistake-name = Dein Fehler
puzzles-about = Kurze Endspiele, in denen alle Karten offen liegen. Glück spielt keine Rolle, und jedes ist lösbar.
puzzles-start = Rätsel starten
puzzles-choose-level = Stufe
puzzles-choose-theme = Thema
puzzles-suited = { $level ->
  [easy] Passend (leicht)
  [medium] Passend (mittel)
 *[hard] Passend (schwer)
}
puzzles-any-theme = Jedes Thema
theme-name = { $theme ->
  [last-partner] Der letzte Partner
  [inside-pairs] Paare in der Pyramide
  [wait] Auf die Ablage warten
  [which-card] Der richtige Partner
  [now-or-never] Jetzt oder nie
 *[timing] Der richtige Moment
}
puzzle-loses = { $move ->
  [draw] Wenn du jetzt ziehst, verlierst du.
  [redeal] Wenn du jetzt wendest, verlierst du.
 *[other] Wenn du { $cards } entfernst, verlierst du.
}
puzzle-again = Noch einmal
spoken-puzzle = Finde den Weg zum Sieg. Talon und Ablage liegen ganz offen.
win-puzzle = Gelöst!
win-theme = Thema: { $theme }
next-puzzle = Nächstes Rätsel
praise-first-try = Auf Anhieb
praise-another-try = Im neuen Anlauf
praise-put-right = Dieser Fehler ist ausgebügelt
praise-comes-back = Es kommt wieder, bis du es allein und auf Anhieb löst
figure-puzzles = Rätsel gelöst
figure-first-try = Auf Anhieb
figure-put-right = Fehler ausgebügelt
figure-challenges = Aufgaben geschafft
mistakes-title = Deine Fehler
mistakes-none = Verlierst du ein Spiel, wartet die entscheidende Stellung hier als Rätsel.
mistakes-about = Die Stellungen, in denen du deine Spiele verloren hast. Jede bleibt, bis du sie allein und auf Anhieb löst, und zählt als Hilfe für ihr Spiel.
mistake-offer = { $failed ->
  [yes] Noch ein Versuch
 *[no] Finde die Lösung
}
mistake-facts = { $day } · { $rules } · { $level }
fault-no-such-puzzle = Ein Rätsel „{ $text }“ gibt es nicht: Die Nummern reichen von 1 bis { $last }.

## The coach's lines

coach-show-me = Zeig es mir
line-title = So geht es

## The history in Statistics

history-title = Siege und Züge über Par
history-chart = Ein Diagramm deiner letzten Spiele, die unten aufgelistet sind
history-wins = { $count ->
  [1] Gewonnen: { $wins } von 1 Spiel.
 *[other] Gewonnen: { $wins } deiner letzten { $count } Spiele.
}
history-average = Züge über Par bei Siegen ohne Hilfe: im Schnitt { $over }.
history-outcome = { $outcome ->
  [won] Gewonnen
  [helped] Mit Hilfe gewonnen
 *[lost] Nicht gewonnen
}
history-recent = Letzte Spiele
history-replay = Wähle eines, um es noch einmal zu spielen.
history-moves = { $count ->
  [one] { $count } Zug
 *[other] { $count } Züge
}
history-moves-par = { $count ->
  [one] { $count } Zug, Par { $par }
 *[other] { $count } Züge, Par { $par }
}
statistics-practice = Aufgaben und Rätsel
import-exercises = Darin enthaltene Rätsel und Aufgaben: { $count }.

## How to play

help-goals = Par, Aufgaben und Rätsel
help-par = Par ist die kleinste Zahl von Zügen, mit der ein Spiel zu gewinnen ist. Ziehen und Wenden zählen mit. Ein Sieg in Par bringt drei Sterne, einer knapp darüber zwei.
help-challenges = Zu jedem Tagesspiel gibt es drei Aufgaben, und jede ist zu schaffen. Mit ihnen und den Tagesspielen verdienst du das Abzeichen des Monats.
help-puzzles = In einem Rätsel liegen Talon und Ablage offen am unteren Rand, und ein Verlustzug wird mit Begründung zurückgenommen. Rätsel und Aufgaben ändern weder deine Siegquote noch deine Serien.

### Part: solver

## The solver page

solver-title = { $name }: Löser
solver-heading = Löser
solver-home = { $name } spielen
solver-paste = Einfügen
solver-recent = Verlauf
solver-clear = Leeren
solver-cards = Karten
solver-share = Teilen
solver-help = Hilfe
solver-storage = { $trouble ->
  [damaged] Einige gespeicherte Daten sind beschädigt und wurden beiseitegelegt.
  [newer] Einige gespeicherte Daten stammen aus einer neueren Version dieser Seite und wurden beiseitegelegt.
 *[unsaved] Der Speicher dieses Browsers ist gesperrt oder voll. Beim Neuladen geht ein halb eingegebenes Spiel verloren.
}
solver-link-ignored = Ohne Wirkung in diesem Link: { $names }.
solver-own-kept = Deine eigenen Karten findest du im Verlauf.
solver-back-to-own = Zurückholen

## Objectives

solver-unit = { $rank ->
 *[0] Punkte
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
  [13] Könige
}
solver-amount = { $count ->
  [one] { $rank ->
   *[0] 1 Punkt
    [1] 1 Ass
    [2] 1 Zwei
    [3] 1 Drei
    [4] 1 Vier
    [5] 1 Fünf
    [6] 1 Sechs
    [7] 1 Sieben
    [8] 1 Acht
    [9] 1 Neun
    [10] 1 Zehn
    [11] 1 Bube
    [12] 1 Dame
    [13] 1 König
  }
 *[other] { $count } { $units }
}
solver-objective = { $kind ->
 *[shortest] Kürzester Sieg
  [win] Beliebiger Sieg
  [best-score] Meiste Punkte
  [collect] Sammeln
}
solver-objective-about = { $kind ->
 *[shortest] Die wenigsten Züge
  [win] Die schnellste Antwort
  [best-score] Oder ein Punkteziel
  [collect] „Entferne 12 Asse“
}
solver-objective-collect = Ziel: { $amount }
solver-objective-score = Punkteziel { $total }
solver-so-far-and-rules = bisher { $soFar } · { $rules }
solver-chooser-title = Ziel oder Regeln ändern ({ $rules })
solver-options-title = Ziel und Regeln
solver-find = Gesucht
solver-target = Punkteziel
solver-target-hint = Maximum
solver-collect = Entferne
solver-collect-count = Wie viele
solver-collect-rank = Von welchem Wert
solver-count-fault = Gib 1 bis 999 Karten an.
solver-so-far = Bisher
solver-so-far-about = vor diesen Karten
solver-and-win = Auch das Spiel gewinnen
solver-scoring-note = Ein Spiel bringt hier höchstens 260 Punkte, in Microsofts Aufgaben aber 1.290.
solver-scoring-hint = Microsofts Aufgaben haben einen Reihenbonus.
solver-use-scoring = Auch so werten
solver-done = Fertig
solver-objective-unchanged = Das Ziel wurde nicht geändert.
solver-challenge-again = Die Aufgabe ({ $amount }) ist geschafft. Die Zählung beginnt wieder bei 0.

## Entering cards

solver-welcome = Du steckst bei Pyramide fest?
solver-welcome-detail = Zeig einen Screenshot oder eine Aufnahme, oder tippe die Karten ein. Du bekommst den Weg zum Sieg oder den Grund, warum es keinen gibt.
solver-welcome-keys = Tasten: A, 2 bis 9, T, J, Q und K. Drücke - für eine entfernte Karte und ? für eine unbekannte.
solver-board-label = Karten. Werte eintippen, mit den Pfeiltasten bewegen
solver-area = { $area ->
 *[pyramid] Pyramide
  [reserve] Reserve
  [stock] Talon
  [extra] Überzählig
  [waste] Ablage
  [removed] Entfernt
}
solver-order-top-first = oberste zuerst
solver-order-piles = Reihe für Reihe, freie Karten zuletzt
solver-order-removed = Könige und Paare, Reihenfolge egal
solver-slot = { $area ->
  [reserve] Reservekarte { $number }
 *[stock] Talonkarte { $number }
  [extra] Zusatzkarte { $number }
  [waste] Ablagekarte { $number }
  [removed] entfernte Karte { $number }
}
solver-slot-in-pile = Reserve, Reihe { $row }, Stapel { $pile }
solver-slot-label = { $faulty ->
  [yes] { $place }: { $content }, bitte prüfen
 *[no] { $place }: { $content }
}
solver-slot-assumed = vermutlich { $card }
solver-mark = { $mark ->
 *[blank] leer
  [gone] entfernt
  [unseen] unbekannt
}
solver-under-way = Laufendes Spiel
solver-stock-size = Kartenzahl
solver-redeals-left = Noch wenden
solver-count = { $count ->
  [unlimited] beliebig oft
 *[other] { $count }
}
solver-reverse = Umkehren
solver-reverse-stock = Talon umkehren
solver-reverse-stock-title = Falls die oberste Karte des Talons zuletzt eingegeben wurde
solver-reverse-rows = Reihen umkehren
solver-reverse-rows-title = Falls die Karten von der untersten Reihe an eingegeben wurden
solver-ranks = Kartenwerte
solver-key = { $rank }, noch { $count }
solver-key-over = { $rank }, { $count } zu viel
solver-erase = Radieren
solver-erase-title = Radieren (Rücktaste)
solver-gone = Entfernt
solver-unseen = Unbekannt
solver-no-card-title = Eine entfernte Karte der Pyramide (-) oder eine noch unbekannte im Talon (?)
solver-insert = Lücke
solver-insert-title = Platz für eine übersprungene Karte schaffen (+)
solver-delete = Löschen
solver-delete-title = Diese Karte herausnehmen und die Lücke schließen (Entf)
solver-undo = Rückgängig
solver-undo-title = Rückgängig (Strg+Z)
solver-solve = Lösen
solver-get-advice = Rat holen
solver-played = { $count ->
  [one] { $count } Zug mit diesen Karten gespielt
 *[other] { $count } Züge mit diesen Karten gespielt
}
solver-forget = Verwerfen
solver-cleared = Geleert. „Rückgängig“ holt die Karten zurück.
solver-guide-pyramid = Gib die Pyramide von oben ein. Die Farben sind egal.
solver-guide-reserve = Jetzt die Reserve, von links.
solver-guide-gaps = { $count ->
  [one] Noch { $count } Karte. Wähle eine Karte, um sie zu ändern.
 *[other] Noch { $count } Karten. Wähle eine Karte, um sie zu ändern.
}
solver-guide-stock = Jetzt der Talon. Rat bekommst du auch ohne ihn.
solver-guide-threes = Von je drei gezogenen Karten kommt die unterste zuerst und die oberste zuletzt.
solver-guide-removed = Gib die Karten ein, die schon entfernt wurden.
solver-guide-insert = Übersprungen? Wähle ihren Platz und dann „Lücke“.
solver-guide-unseen = { $count ->
  [one] { $count } Talonkarte ist unbekannt. Hol dir Rat oder gib mehr ein.
 *[other] { $count } Talonkarten sind unbekannt. Hol dir Rat oder gib mehr ein.
}
solver-guide-ready = Bereit zum Lösen.
solver-assumed = { $number ->
  [last] Die Karte { $card } fehlt und gilt als letzte im Talon.
 *[other] Die Karte { $card } fehlt und gilt als Talonkarte { $number }.
}

## What keeps the cards from an answer

solver-card-repeated = { $card } kommt mehr als einmal vor.
solver-rank-repeated = Zu viele { $ranks }: Es gibt vier, nicht { $count }.
solver-too-many-cards = Das sind { $count } Karten.
solver-remedy-delete = Wähle die überzählige Karte und dann „Löschen“.
solver-remedy-doubled = Doppelt eingegeben? Dann wähle „Löschen“.
solver-remedy-skipped = Es fehlt: { $cards }. Ist eine Karte doppelt und eine übersprungen, wähle „Löschen“ und dann „Lücke“. Überschreibe nur Tippfehler.
solver-remedy-unseen = Ist ein Teil des Talons unbekannt, wähle seine Kartenzahl.
solver-gone-under-cover = Eine Karte kann nicht entfernt sein, solange eine andere auf ihr liegt.
solver-mark-misplaced = Nur Talonkarten können unbekannt sein, und ein Stapel hat keine Lücken.
solver-gaps = { $count ->
  [one] Es fehlt noch { $count } Karte: { $place }.
 *[other] Es fehlen noch { $count } Karten, ab { $place }.
}
solver-stock-in-doubt = Wie viele Karten hat der Talon? Gib sie ein. Kennst du sie nicht, wähle die Kartenzahl.
solver-stock-is-empty = Der Talon ist leer
solver-partners-due = Karten werden paarweise entfernt, also fehlt in den Stapeln noch: { $cards }.
solver-part-too-long = { $part ->
  [pyramid] Das sind zu viele Karten für die Pyramide.
  [stock] Das sind zu viele Karten für den Talon.
  [waste] Das sind zu viele Karten für die Ablage.
 *[other] Das sind zu viele Karten.
}
solver-part-stray = { $part ->
  [waste] „{ $text }“ gehört nicht in die Ablage.
  [removed] „{ $text }“ gehört nicht zu den entfernten Karten.
 *[other] „{ $text }“ ist keine Karte.
}

## Heard by a screen reader

solver-say-heading = { $heading }.
solver-say-at = Jetzt: { $place }.
solver-say-took-back = Zurückgenommen: { $place }.
solver-say-erased = Radiert.
solver-say-inserted = Die folgenden Karten sind weitergerückt.
solver-say-deleted = Die folgenden Karten sind nachgerückt.
solver-say-rows-reversed = Reihen umgekehrt.
solver-say-stock-reversed = Talon umgekehrt.
solver-say-step = Schritt { $number } von { $count }:
solver-say-best = Bester Zug:
solver-say-draw = Ziehen.
solver-say-redeal = Wenden.
solver-say-draws = { $count ->
  [1] Einmal ziehen, sodass { $card } auf der Ablage liegt.
  [2] Zweimal ziehen, bis { $card } auf der Ablage liegt.
 *[other] { $count }-mal ziehen, bis { $card } auf der Ablage liegt.
}
solver-say-remove = { $pair ->
  [yes] { $first } ({ $firstPlace }) und { $second } ({ $secondPlace }) entfernen.
 *[no] { $first } ({ $firstPlace }) entfernen.
}

## The answer

solver-verdict = { $verdict ->
  [winnable] Lösbar
  [unwinnable] Nicht lösbar
 *[undecided] Unklar
}
solver-move-count = { $more ->
  [yes] { $count ->
    [one] noch { $count } Zug
   *[other] noch { $count } Züge
  }
 *[no] { $count ->
    [one] { $count } Zug
   *[other] { $count } Züge
  }
}
solver-point-count = { $more ->
  [yes] { $count ->
    [one] { $count } Punkt mehr
   *[other] { $count } Punkte mehr
  }
 *[no] { $count ->
    [one] { $count } Punkt
   *[other] { $count } Punkte
  }
}
solver-shortest-win = { $more ->
  [yes] Der kürzeste Sieg braucht { $moves } und bringt noch { $score } Punkte.
 *[no] Der kürzeste Sieg braucht { $moves } und bringt { $score } Punkte.
}
solver-this-win = { $more ->
  [yes] Dieser Sieg braucht { $moves } und bringt noch { $score } Punkte.
 *[no] Dieser Sieg braucht { $moves } und bringt { $score } Punkte.
}
solver-best-score = { $more ->
  [yes] Maximum: noch { $score } Punkte
 *[no] Maximum: { $score } Punkte
}
solver-best-score-is = Der beste Weg braucht { $moves } und bringt { $points }.
solver-score = { $points }
solver-line-scores = Dieser Weg braucht { $moves } und bringt { $points }.
solver-no-line-wins = Nach diesen Regeln führt kein Weg zum Sieg.
solver-search-limit = Die Suche ist an ihre Grenze gestoßen. Das Spiel kann trotzdem lösbar sein.
solver-unproved = Die Suche ist an ihre Grenze gestoßen. Vielleicht geht es noch besser.
solver-line-wins = Damit gewinnst du das Spiel.
solver-line-spoils = Danach ist das Spiel nicht mehr lösbar.
solver-line-keeps = Das Spiel bleibt danach lösbar.
solver-board-lost = Das Spiel selbst ist nicht lösbar.
solver-board-lost-now = Nach den gespielten Zügen ist das Spiel nicht lösbar.
solver-gain-in-moves = { $moves ->
  [one] { $gain } in { $moves } Zug
 *[other] { $gain } in { $moves } Zügen
}
solver-gain-here = Hier { $gain }, dann noch { $left }
solver-no-gain = Hier sind keine { $units } zu holen
solver-meets = Damit ist die Aufgabe geschafft.
solver-makes = Das macht { $reached } (Ziel: { $total }).
solver-leaves = Es bleibt bei { $reached } (Ziel: { $total }).
solver-line-makes = { $moves ->
  [one] Nach { $moves } Zug hast du { $reached } (Ziel: { $total }).
 *[other] Nach { $moves } Zügen hast du { $reached } (Ziel: { $total }).
}
solver-you-have = Du hast { $reached } (Ziel: { $total }).
solver-won = Gewonnen!
solver-nothing-left = Es bleibt nichts mehr zu tun.
solver-won-short = Gewonnen, noch { $left } bis zum Ziel
solver-challenge-met = Aufgabe geschafft!
solver-next-board = Nächstes Spiel
solver-next-board-title = Den Stand ins nächste Spiel mitnehmen
solver-enter-next-board = Gib das nächste Spiel ein.
solver-play-deal = Selbst spielen
solver-play-deal-title = Das Spiel gibt diesen Karten eigene Farben
solver-searching = Suche läuft …
solver-searching-detail = Meist dauert es nur einen Moment.
solver-cancel = Abbrechen
solver-cancelled = Suche abgebrochen
solver-cancelled-detail = Versuche es noch einmal oder wähle „Beliebiger Sieg“. Das geht am schnellsten.
solver-not-loaded = Der Löser wurde nicht geladen
solver-check-connection = Prüfe die Verbindung.
solver-no-answer = Keine Antwort
solver-cards-kept = Deine Karten bleiben erhalten.
solver-retry = Erneut versuchen
solver-cut-short = Die Züge passen nicht mehr
solver-cut-short-detail = { $count ->
  [one] Du hast { $count } Zug gespielt, aber mit diesen Karten und Regeln ist er nicht möglich.
 *[other] Du hast { $count } Züge gespielt, aber Zug { $number } ist mit diesen Karten und Regeln nicht möglich.
}
solver-keep-moves = { $count ->
  [0] Von vorn
  [one] { $count } Zug behalten
 *[other] { $count } Züge behalten
}
solver-undo-change = Änderung zurücknehmen
solver-why-lost = Warum das Spiel nicht lösbar ist
solver-table = Spieltisch
solver-answer = Antwort
solver-stat-moves = Züge
solver-stat-score = Punkte
solver-stat-of = von { $total }

## Steps

solver-lines = Welchem Weg du folgst
solver-line-name = { $outcome ->
  [wins] Gewinnt das Spiel
  [loses] Verliert das Spiel
 *[keeps] Bleibt lösbar
}
solver-line-figures = { $moves ->
  [one] { $gain }, { $moves } Zug
 *[other] { $gain }, { $moves } Züge
}
solver-line-from-here = Ab hier neu suchen
solver-steps = Schritte
solver-remove = { $pair ->
  [yes] { $first }{ $second } entfernen
 *[no] { $first } entfernen
}
solver-remove-detail = { $pair ->
  [yes] { $firstPlace } + { $secondPlace }
 *[no] { $firstPlace }
}
solver-place = { $area ->
  [reserve] Reserve { $pile }
  [waste] Ablage
 *[stock] Talon
}
solver-place-in-row = { $which ->
  [only] Reihe { $row }
  [leftmost] Reihe { $row }, ganz links
  [rightmost] Reihe { $row }, ganz rechts
 *[left] { $number ->
    [2] Reihe { $row }, zweite von links
    [3] Reihe { $row }, dritte von links
   *[4] Reihe { $row }, vierte von links
  }
  [right] { $number ->
    [2] Reihe { $row }, zweite von rechts
   *[3] Reihe { $row }, dritte von rechts
  }
}
solver-draws = { $count ->
  [1] Einmal ziehen
  [2] Zweimal ziehen
 *[other] { $count }-mal ziehen
}
solver-draws-detail = bis { $card } auf der Ablage liegt
solver-redeal-detail = die Ablage wird wieder zum Talon
solver-ending-score = { $won ->
  [yes] Gewonnen: { $amount }
 *[no] Ende des Wegs: { $amount }
}
solver-ending-short = { $won ->
  [yes] Gewonnen, noch { $amount } bis zum Ziel
 *[no] Ende des Wegs, noch { $amount } bis zum Ziel
}
solver-ending-met = Aufgabe geschafft
solver-first-step = Erster Schritt
solver-first-step-title = Erster Schritt (Pos1)
solver-last-step = Letzter Schritt
solver-last-step-title = Letzter Schritt (Ende)
solver-auto-play = Abspielen
solver-back = Zurück
solver-back-title = Zurück (←)
solver-next = Weiter
solver-next-title = Weiter (→)

## Advice, when some of the stock is unseen

solver-thinking = Einen Moment …
solver-thinking-detail = Der beste Zug wird gesucht.
solver-estimating = Chance wird geschätzt …
solver-trying-orders = Die unbekannten Karten werden probeweise gemischt.
solver-any-order = Das gilt für jede Reihenfolge der unbekannten Karten.
solver-odds = { $odds ->
  [sure] Du gewinnst fast sicher
  [good] Du gewinnst wahrscheinlich
  [even] Der Ausgang ist offen
  [poor] Du verlierst wahrscheinlich
  [slim] Ein Sieg ist sehr unwahrscheinlich
 *[unclear] Noch nicht abzusehen
}
solver-odds-figures = Zahlen anzeigen
solver-chance = Deine Siegchance liegt bei etwa { $chance } %.
solver-chance-range = Das 95-%-Intervall deiner Siegchance ist { $low }–{ $high } %.
solver-sampled = { $games ->
  [one] Dieser Rat gewann { $won } von { $games } Probespiel.
 *[other] Dieser Rat gewann { $won } von { $games } Probespielen.
}
solver-advice-scope = Der Rat zielt nur auf den Sieg, nicht auf Punkte oder Karten.
solver-stock-needed = Der Talon wird gebraucht
solver-enter-the-stock = Geht es um Punkte oder Karten, gib den Talon ein oder spiele weiter, bis er bekannt ist.
solver-best-move = Bester Zug
solver-any-move = Selbst einen Zug wählen
solver-play-move = Diesen Zug spielen
solver-take-back = Zurücknehmen
solver-take-back-title = Den letzten Zug oder die letzte Karte zurücknehmen
solver-turned-up = { $count ->
  [1] Eine neue Karte liegt offen
 *[other] Neue Karten liegen offen
}
solver-not-seen-yet = { $unseen ->
  [one] { $unseen } Talonkarte ist noch unbekannt.
 *[other] { $unseen } Talonkarten sind noch unbekannt.
}
solver-which-on-top = Welche Karte liegt oben auf dem Talon?
solver-which-drawn = Welche Karte hast du gezogen?
solver-which-three = Gib die gezogenen Karten ein, die unterste zuerst.
solver-none-unseen = { $rank } ist schon viermal da. Prüfe die bisherigen Karten.

## Checking the cards

solver-stock-top = { $count ->
  [0] Der Talon ist leer.
  [1] Oberste Talonkarte: { $first }.
 *[2] Talon: oben { $first }, dann { $second }
}
solver-check = Prüfen
solver-check-label = Talon prüfen
solver-check-title = Karten prüfen
solver-check-stock = Der Talon, von oben
solver-check-base = Die unterste Reihe der Pyramide
solver-check-order = { $count ->
  [one] Diese Karte sollte in deinem Talon liegen.
 *[other] Die { $count } Karten sollten in dieser Reihenfolge von deinem Talon kommen.
}
solver-check-assumed = Die Karte { $card } wurde nicht eingegeben. Geh deinen Talon durch und wähle ihren Platz, falls sie früher oder später kommt.
solver-check-before = { $count ->
  [one] So lagen die Karten vor dem gespielten Zug.
 *[other] So lagen die Karten vor den { $count } gespielten Zügen.
}

## Pasting

solver-paste-title = Spiel einfügen
solver-paste-help = Die Pyramide von oben, dann der Talon, mit oder ohne Farben. Bube ist J und Dame Q. Schreibe -- für eine entfernte Karte und ?? für eine unbekannte. Ein Link oder eine Spielnummer geht auch.
solver-read = Karten lesen
solver-mend = Auf dem Tisch korrigieren
solver-paste-nothing = Füge zuerst ein Spiel ein oder tippe es ein.
solver-paste-only-text = Es gibt keinen Text und kein Bild zum Einfügen.
# Suits any number.
solver-paste-faults = Dieser Text hat { $count } Fehler.
solver-paste-fault = Zeile { $line }: { $fault }
solver-paste-choose = { $hasMore ->
  [yes] Wähle eines der ersten Spiele in diesem Text.
 *[no] Dieser Text enthält { $count } Spiele. Wähle eines.
}
solver-paste-number = Nummer { $number }
solver-pasted-top = { $card } gilt als oberste Karte des Talons.
solver-pasted-rules = Regeln: { $rules }.
solver-pasted-objective = Ziel: { $objective }.
solver-pasted-unused = { $more ->
  [0] Nicht verwendet: { $items }.
 *[other] Nicht verwendet: { $items } und { $more } weitere.
}

## Recent deals, sharing and help

solver-recent-title = Letzte Spiele
solver-recent-help = Wenn ein Link, „Einfügen“, „Leeren“ oder „Nächstes Spiel“ andere Karten bringt, bleiben die bisherigen hier erhalten.
solver-recent-cards = { $linked ->
  [yes] { $count ->
    [one] { $count } Karte aus einem Link
   *[other] { $count } Karten aus einem Link
  }
 *[no] { $count ->
    [one] { $count } Karte
   *[other] { $count } Karten
  }
}
solver-recent-moves = { $count ->
  [one] { $count } Zug gespielt
 *[other] { $count } Züge gespielt
}
solver-share-about = Ein Link zu dieser Antwort, bei diesem Schritt
solver-help-title = So nutzt du den Löser
solver-help-lead = Gib die Pyramide von oben ein, Reihe für Reihe, dann den Talon. Die Werte genügen.
solver-help-dots = Die Punkte auf einer Taste zeigen, wie viele Karten dieses Werts noch fehlen. Lässt du eine aus, gilt sie als letzte im Talon.
solver-help-mend = Wähle eine Karte, um sie zu ändern. „Lücke“ schafft Platz für eine übersprungene Karte, „Löschen“ nimmt eine doppelte heraus.
solver-help-rules = Stelle die Regeln deines Spiels ein. Am wichtigsten ist, wie oft du wenden darfst und ob die oberste Talonkarte mitspielt. Für Gizeh oder eine Reserve wähle zuerst die Regeln.
solver-help-steps = Jeder Schritt, den du gehst, gilt als gespielt. Änderst du unterwegs das Ziel, geht die Antwort von dort aus weiter.
solver-help-challenge = Eine Aufgabe über mehrere Spiele
solver-help-challenge-text = Wähle „Sammeln“ oder „Meiste Punkte“ und gib das Ziel und deinen Stand ein. „Nächstes Spiel“ nimmt den Stand mit.
solver-help-unseen = Wenn du den Talon nicht kennst
solver-help-unseen-text = Lass ihn bei einem neuen Spiel leer. „Rat holen“ zeigt den besten Zug und deine Siegchance. Spiele weiter und gib jede aufgedeckte Karte ein. Sind alle bekannt, ist die Antwort exakt.
solver-help-under-way = Ein laufendes Spiel
solver-help-under-way-text = Markiere leere Plätze mit „Entfernt“. Gib dann Talon und Ablage ein und wie oft du noch wenden darfst. Ist ein Teil des Talons unbekannt, wähle seine Kartenzahl und nenne die schon entfernten Karten.
solver-keys = Tasten
solver-key-delete = Entf
solver-key-enter = Eingabe
solver-keys-rank = Ein Wert. Zehn ist T, 0 oder 10, Bube J, Dame Q
solver-keys-suit = Kreuz, Karo, Herz, Pik, wenn du magst
solver-keys-marks = Entfernt, unbekannt
solver-keys-shift = Lücke, Löschen
solver-keys-move = Zwischen Karten oder Schritten wechseln

## Reading a screenshot or a recording of another game

solver-picture = Bild
solver-picture-title = Bild oder Aufnahme lesen
solver-picture-choose = Screenshot oder Aufnahme wählen
solver-picture-drop = Du kannst die Datei auch hierher ziehen oder einfügen.
solver-picture-live = Fenster des Spiels teilen
solver-picture-private = Die Erkennung läuft auf diesem Gerät. Nichts wird hochgeladen.
solver-picture-type = Karten lieber eintippen
solver-picture-or-type = Oder gib die Pyramide von oben ein. Farben sind egal.
solver-how = Sichere Antwort: Talon aufnehmen
solver-how-record = Starte die Bildschirmaufnahme. Die ganze Pyramide muss zu sehen sein.
solver-how-draw = Geh den Talon einmal ganz durch. Entferne keine Karten.
solver-how-restart = Beende die Aufnahme. Starte dasselbe Spiel neu oder nimm alle Züge zurück.
solver-reading = { $kind ->
 *[file] Karten werden gelesen …
  [live] Dein Spiel wird gelesen …
}
solver-live-looking = Die Pyramide wird gesucht. Lass sie ganz im Bild und zieh noch keine Karte.
solver-live-found = Pyramide gefunden. Geh jetzt den Talon einmal ganz durch und komm dann hierher zurück.
solver-stock-seen = Gesehene Talonkarten: { $count } von { $total }
solver-live-finish = Diese Karten nehmen
solver-picture-fault = { $fault ->
  [no-pyramid] Es wurde keine Kartenpyramide gefunden. Sie muss von oben bis unten zu sehen sein, ohne dass etwas sie verdeckt.
  [face-down] In dieser Pyramide liegen Karten verdeckt. Der Löser muss alle sehen.
  [too-large] Dieses Bild ist zu groß. Die Grenze liegt bei { $megapixels } Millionen Pixeln und { $megabytes } MB.
  [too-long] Diese Aufnahme ist zu lang. Die Grenze liegt bei { $minutes } Minuten.
  [codec] Dieser Browser kann die Aufnahme nicht abspielen. Versuche es mit einem anderen Browser oder einem Screenshot.
  [browser] Dieser Browser kann keine Bilder lesen. Aktualisiere ihn oder tippe die Karten ein.
  [offline] Die Bilderkennung wurde nicht geladen. Prüfe die Verbindung und lade die Seite neu.
  [not-shared] Es wurde kein Fenster geteilt.
 *[damaged] Die Datei ist beschädigt, oder dieser Browser kann sie nicht als Bild oder Aufnahme öffnen. PNG, JPEG, MP4 und WebM gehen.
}
solver-picture-copy = Du kannst die Karten vom Bild abtippen.
solver-picture-yours = Dein Bild
solver-picture-hide = Bild ausblenden
solver-picture-compare = Stimmen die Werte mit deinem Bild überein? Zum Ändern wähle die Karte und dann ihren Wert.
solver-picture-add-stock = Für eine sichere Antwort ergänze den Talon, per Eingabe oder aus einer Aufnahme.
solver-picture-restart = Die Schritte gelten ab dem Anfang dieses Spiels.
solver-picture-under-way = Dieses Spiel läuft schon. Ergänze Talon und Ablage, oder starte es neu und mach ein neues Bild.
solver-picture-incomplete = Gesehene Talonkarten: { $count } von { $total }. Nimm noch einmal auf, oder prüfe diese und tippe den Rest ein.
solver-add-recording = Aufnahme hinzufügen
solver-stock-hint = Bei diesen Regeln spielt die oberste Talonkarte mit. Liegt sie in deinem Spiel verdeckt?
solver-beside = Neben der Pyramide
solver-beside-as = { $place ->
 *[none] Weglassen
  [stock] Oben auf dem Talon
  [waste] Oben auf der Ablage
  [drawn] Einzige gezogene Karte
}
solver-doubts = { $count ->
  [one] { $count } Karte war schwer zu lesen und ist mit „?“ markiert.
 *[other] { $count } Karten waren schwer zu lesen und sind mit „?“ markiert.
}
solver-doubts-remedy = Bestätige die markierte Karte oder gib die richtige ein.
solver-doubts-stock = Im Talon könnte eine Karte fehlen oder falsch liegen. Vergleiche ihn mit deinem Spiel.
solver-confirm = { $what ->
 *[card] { $card } stimmt
  [gone] Sie ist entfernt
  [stock] Der Talon stimmt
}
solver-confirm-solve = Stimmt: lösen
solver-confirm-advise = Stimmt: Rat holen

## Hands-free: one large step at a time, read aloud

solver-hands-free = Freihandmodus
solver-hands-free-leave = Freihandmodus beenden
solver-step-of = Schritt { $number } von { $count }
solver-hands-free-start = Start
solver-hands-free-pause = Pause
solver-hands-free-hint = Tippe auf den Schritt, um weiterzugehen. Mit „Start“ folgen die Schritte von selbst.
solver-voice = Vorlesen
solver-no-voice = Dieses Gerät hat keine Stimme für diese Sprache.
solver-slower = Langsamer
solver-faster = Schneller
solver-pace = { $seconds ->
  [one] { $seconds } Sekunde pro Schritt
 *[other] { $seconds } Sekunden pro Schritt
}

## Reading a pasted deal

paste-quoted = „{ $text }“
paste-no-deal = Dieser Text enthält kein Spiel: weder Karten noch eine Spielnummer oder einen Link. So geht es: { $example }
paste-card-numbers = Diese Karten sind durchnummeriert, und das macht jedes Programm anders. Gib ihre Werte an, etwa so: { $example }
paste-side-notes = Neben den Karten steht noch anderer Text, etwa „{ $text }“. Gib nur die Reihen und dann den Talon an, etwa so: { $example }
paste-link-without-cards = Dieser Link enthält keine Karten.
paste-cards-needed = Für diese Zeile musst du die Karten ausschreiben. Ein Link oder eine Spielnummer reicht nicht.
paste-no-pyramid = Die Zeilen enthalten { $counts } Karten. Das ergibt am Anfang keine Pyramide aus 28 Karten.
paste-row-length = Reihe { $row } hat { $count ->
  [one] { $count } Karte
 *[other] { $count } Karten
} statt { $row }.{ $mayHaveGaps ->
  [yes] {" "}Schreibe -- für eine entfernte Karte.
 *[no] {""}
}
paste-repeat = { $fault }{ $hasLines ->
  [yes] {" "}Siehe die Zeilen { $lines }.
 *[no] {""}
}{ $lacks ->
  [yes] {" "}Es fehlt: { $cards }.
 *[no] {""}
}
paste-no-such-rule = Eine Regel namens „{ $text }“ gibt es nicht.
paste-too-many-redeals = { $most ->
  [0] Nach diesen Regeln darfst du gar nicht wenden, also passt „{ $text }“ nicht.
  [one] Nach diesen Regeln darfst du nur einmal wenden, also passt „{ $text }“ nicht.
 *[other] Nach diesen Regeln darfst du nur { $most }-mal wenden, also passt „{ $text }“ nicht.
}
paste-no-such-reserve = Eine solche Reserve gibt es bei diesen Regeln nicht. Wähle zuerst die Regeln oder ergänze eine Zeile wie „rules: giza“.
paste-reserve-needed = Zu diesen Regeln gehört eine Reserve. Gib sie in einer Zeile mit „reserve:“ an.
paste-not-an-order = „{ $text }“ ist keine Reihenfolge wie top-last oder base-first.
paste-unknown-pile = Die Karten nach „{ $text }“ gehören zu keinem bekannten Stapel.
paste-base-first = Die erste Zeile gilt als unterste Reihe.
paste-pysol-giza = PySolFC gibt sein Giza in anderer Reihenfolge. Füge für dieses Spiel { $id } ein.

### Part: pages

## The pages of text that `pyramid site --pages` writes

pages-title = { $page } | { $name }
pages-menu = Seiten
pages-play = Spielen
pages-play-now = { $name } spielen
pages-rules = Regeln: { $rules } ({ $switches })
pages-stock = Talon
pages-picture = { $count ->
  [one] Eine Pyramide aus { $count } Karte. Frei: { $cards }.
 *[other] Eine Pyramide aus { $count } Karten. Frei: { $cards }.
}

## How to play

pages-how-heading = So spielt man Pyramide Solitär
pages-how-description = Die Regeln von { $name } in Bildern: welche Karten frei sind, welche Paare 13 ergeben, die Wertung und Antworten auf häufige Fragen.
pages-layout-heading = Der Aufbau
pages-layout-pyramid = Gespielt wird mit 52 Karten. 28 davon liegen offen als Pyramide aus sieben Reihen, wobei jede Reihe die darüber überlappt.
pages-layout-reserve = { $count ->
  [one] Unter der Pyramide liegt eine weitere Karte offen als Reserve.
 *[other] Unter der Pyramide liegen { $count } weitere Karten offen als Reserve.
}
pages-layout-piles = Die übrigen 24 liegen offen unter der Pyramide, in acht Stapeln zu je drei Karten.
pages-layout-stock = { $count ->
  [one] Die letzte Karte bildet den Talon.
 *[other] Die übrigen { $count } Karten bilden den Talon.
}
pages-moves-heading = Die Spielregeln
pages-picture-pair = So beginnt Spiel { $id }. { $cards } sind frei und ergeben 13, dürfen also weg.
pages-picture-freed = Ist dieses Paar weg, wird { $card } frei.
pages-picture-drawn = Nach dem Ziehen liegt { $card } oben auf der Ablage und ist frei.
pages-picture-overlap = Auf { $under } liegt nur { $top }, also bilden die beiden ein Paar.
pages-play-deal = Dieses Spiel spielen
pages-scoring-heading = Die Wertung
pages-scoring-draws = Das Ziehen kostet keine Punkte.
pages-scoring-most = Wer alle 52 Karten entfernt, kommt auf { $points } Punkte.
pages-questions-heading = Fragen und Antworten
pages-ask-winnable = Ist jedes Spiel lösbar?
pages-answer-winnable = Nein. Nach diesen Regeln sind { $share } aller gemischten Spiele lösbar, wenn man perfekt spielt. Solange du nichts anderes wählst, wird beim Geben ein lösbares gesucht.
pages-ask-suits = Spielen die Farben eine Rolle?
pages-answer-suits = Nein. Es zählen nur die Werte: Jede 6 passt zu jeder 7.
pages-ask-outside = Dürfen beide Karten eines Paars außerhalb der Pyramide liegen?
pages-answer-outside = { $allowed ->
  [yes] Ja. Zwei freie Karten, die 13 ergeben, dürfen immer weg, egal wo sie liegen.
 *[no] Nein. Außerhalb der Pyramide ist nur die oberste Karte der Ablage frei. Ihr Partner muss also aus der Pyramide kommen.
}
pages-ask-overlap = Bildet eine Karte ein Paar mit einer, auf der sie liegt?
pages-answer-overlap = { $allowed ->
  [yes] Ja, in der Pyramide, wenn die obere Karte frei ist und sonst nichts auf der unteren liegt.
 *[no] Nein. Beide Karten müssen frei sein. Die obere muss also erst mit einem anderen Partner weg.
}
pages-ask-passes = Wie oft darf ich den Talon durchgehen?
pages-answer-passes = { $count ->
  [unlimited] So oft du willst. Zwischen den Durchgängen wird nie gemischt.
  [1] Einmal. Eine Karte in der Ablage kommt erst wieder ins Spiel, wenn die Karten auf ihr entfernt sind.
 *[other] Du hast { $count } Durchgänge. Dazwischen wird nie gemischt.
}
pages-ask-goal = Muss ich alle Karten entfernen?
pages-answer-goal = { $goal ->
  [all] Ja. Du gewinnst erst, wenn alle 52 weg sind.
 *[pyramid] Nein. Du gewinnst, sobald die Pyramide weg ist, egal was daneben übrig bleibt.
}
pages-ask-stuck = Was kann ich tun, wenn ich feststecke?
pages-answer-stuck = „Zurück“ nimmt beliebig viele Züge zurück. „Tipp“ sagt dir, ob das Spiel noch lösbar ist. Wenn nicht, kannst du zur letzten lösbaren Stellung zurückkehren, sofern es eine gab.
pages-ask-daily = Gibt es ein Tagesspiel?
pages-answer-daily = Ja. Jeden Tag bekommen alle dasselbe Spiel, nach diesen Regeln: { $rules }.

## Strategy

pages-strategy-heading = Strategie für Pyramide Solitär
pages-strategy-description = Tipps für mehr Siege bei { $name }, jeder mit einer echten Stellung zum Nachspielen und von einem Löser geprüft.
pages-strategy-intro = Die meisten Spiele hängen an wenigen Entscheidungen. Zu jedem Tipp gehört eine Stellung aus einem echten Spiel. Was darüber gesagt wird, hat ein Löser geprüft, der alle Karten kennt.
pages-strategy-none = Nach diesen Regeln sind so wenige Spiele lösbar, dass sich kein Beispiel gefunden hat.
pages-tip-kings-heading = Nimm Könige sofort aus der Pyramide
pages-tip-kings = Ein König braucht keinen Partner, und wer ihn aus der Pyramide nimmt, legt nur Karten frei. Daran scheitert nie ein Spiel.
pages-tip-look-up-heading = Schau erst nach oben
pages-tip-look-up = { $overlap ->
  [yes] Jede Karte hat nur vier Partner und kann nie einen nutzen, der mit anderen Karten dazwischen auf ihr liegt. Bevor du eine Karte verbrauchst, prüfe, ob weiter oben eine andere auf sie angewiesen ist.
 *[no] Jede Karte hat nur vier Partner und kann nie einen nutzen, der auf ihr liegt. Bevor du eine Karte verbrauchst, prüfe, ob weiter oben eine andere auf sie angewiesen ist.
}
pages-tip-inside-heading = Bevorzuge Paare in der Pyramide
pages-tip-inside = Ein Paar in der Pyramide räumt mit einem Zug zwei ihrer Karten ab. Die Karten außerhalb bleiben für jene übrig, die sonst keinen Partner haben.
pages-tip-choice-heading = Wähle zwischen gleichen Karten
pages-tip-choice = Hat eine Karte zwei freie Partner, kann die Wahl das Spiel entscheiden. Sieh nach, was jeder freilegt und welcher auch später noch einen Partner findet.
pages-tip-outside-heading = Heb auf, was die Pyramide braucht
pages-tip-outside = Ein Paar von außerhalb macht die Pyramide nicht kleiner und verbraucht zwei mögliche Partner. Zähle erst nach, was sie noch braucht.
pages-tip-strands-heading = Lass dem Talon seine Partner
pages-tip-strands = Alle Karten müssen weg, und zwei Karten des Talons bilden nie ein Paar. Lass also für jede, die noch kommt, einen Partner in der Pyramide. Nur Könige brauchen keinen.
pages-tip-wait-heading = Du musst nicht jedes Paar nehmen
pages-tip-wait = Ein Paar ist ein Angebot, keine Pflicht. Manchmal gewinnst du nur, wenn du es liegen lässt und ziehst.
pages-tip-passes-heading = Zieh nicht an einer wichtigen Karte vorbei
pages-tip-passes = Die Zahl der Durchgänge ist begrenzt, und eine blockierte Karte kommt vielleicht nicht rechtzeitig wieder. Sieh dir vor jedem Ziehen alle freien Karten an.
pages-tip-shift-heading = Achte auf den Dreiertakt
pages-tip-shift = Jeder Durchgang bringt dieselben Karten nach oben, bis du eine aus Talon oder Ablage entfernst. Dann rücken alle folgenden nach: Im nächsten Durchgang können manche nach oben kommen und andere verschwinden.
pages-example-loses = { $move ->
  [draw] Wer hier zieht, verliert.
 *[remove] Wer hier { $cards } entfernt, verliert.
}
pages-example-no-partner = Für { $card } in Reihe { $row } bleibt dann kein Partner.
pages-example-wins = { $move ->
  [draw] Ziehst du, bleibt das Spiel lösbar.
 *[remove] Entfernst du { $cards }, bleibt das Spiel lösbar.
}
pages-play-position = Diese Stellung spielen
pages-solve-position = Den Sieg im Löser ansehen

## How many deals can be won

pages-winnable-heading = Wie viele Spiele sind bei Pyramide Solitär lösbar?
pages-winnable-description = Bei perfektem Spiel sind in { $name } { $share } aller Spiele lösbar. Eine Studie über { $deals } Spiele, mit Diagrammen und Methode.
pages-winnable-answer = Wer alle Karten kennt und perfekt spielt, kann { $share } aller Spiele gewinnen.
pages-winnable-count = Ein Löser hat jedes der Spiele 1 bis { $deals } entschieden. Lösbar: { $winnable }. Unlösbar, so gut man auch spielt: { $unwinnable }.
pages-figure-winnable = Lösbare Spiele
pages-figure-kings = Spiele mit vergrabenem König
pages-figure-no-move = Anfänge ohne Zug
pages-interval = 95-%-Intervall: { $low } bis { $high }
pages-range = { $low } bis { $high }
pages-deals = { $count ->
  [one] { $count } Spiel
 *[other] { $count } Spiele
}
pages-chart-key = Jeder Balken ist ein Anteil der Spiele. Seine dünne Linie und die Spanne unter seiner Zahl zeigen das 95-%-Intervall.
pages-redeals-heading = Was jedes Wenden bringt
pages-redeals-about = Der Anteil der Spiele 1 bis { $deals }, die lösbar sind, je nachdem, wie oft der Talon gewendet werden darf. Alle anderen Regeln bleiben gleich.
pages-redeals-gain = { $points } Prozentpunkte
pages-redeals-own = Dieses Spiel
pages-players-heading = Zwei Bots gegen perfektes Spiel
pages-players-about = Zwei Computerspieler, die nur sehen, was auch du siehst, haben die Spiele 1 bis { $deals } gespielt. Der Wert für perfektes Spiel gilt für dieselben Spiele und kann daher etwas von dem oben abweichen.
pages-player-perfect = Perfektes Spiel
pages-player-perfect-about = Kennt alle Karten
pages-player-planner = Der Planer
pages-player-planner-about = Plant mit den Karten, die er gesehen hat
pages-player-greedy = Der gierige Bot
pages-player-greedy-about = Entfernt Karten, wann immer er kann
pages-kings-heading = Vergrabene Könige
pages-kings-about = In { $share } der Spiele steckt mindestens ein König in den obersten drei Reihen. Das Diagramm zeigt, wie viele Spiele lösbar sind, je nach der Zahl der Könige dort.
pages-kings-bar = Könige: { $number }
pages-openings-heading = Anfänge ohne Zug
pages-openings-about = { $stock ->
  [yes] In { $share } der Spiele lässt sich am Anfang nichts entfernen, man muss also zuerst ziehen.
 *[no] In { $share } der Spiele lässt sich am Anfang nichts entfernen, sie sind also sofort verloren.
}
pages-openings-chart = Das Diagramm zeigt, wie viele Spiele lösbar sind, je nach der Zahl der Paare und Könige, die am Anfang zur Wahl stehen.
pages-openings-bar = Züge: { $number }
pages-method-heading = Die Methode
pages-method-deals = Jede Spielnummer ergibt eine faire Mischung, und zwar immer dieselbe. Gib eine Nummer ein, um genau dieses Spiel zu spielen.
pages-method-solver = Ein Spiel gilt als lösbar, wenn der Löser einen Weg zum Sieg findet, und als unlösbar, wenn er beweist, dass es keinen gibt. Kein Spiel blieb ungeklärt.
pages-method-intervals = Die Intervalle sind Wilson-Intervalle. Sie zeigen, wie weit der Anteil unter allen möglichen Mischungen von dem in dieser Stichprobe abweichen kann.
pages-method-repeat = Diese Befehle wiederholen die Studie, die mit { $software } erstellt wurde:
