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

## Buttons and notes of both pages

close = Schließen
dismiss = Ausblenden
ok = OK
language = Sprache
language-automatic = Wie der Browser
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
  [yes] Lieber Zufall
 *[no] Lieber lösbar
}
guide-title = Paare, die 13 ergeben
guide-covered = Diese Karte ist blockiert
guide-one-covered = Eine der beiden ist blockiert
guide-wrong-sum = { $first } + { $second } ist { $total }, nicht 13
guide-overlap = Auch überlappende Karten bilden Paare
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

## Notes at the table

daily-name = { $thisYear ->
  [yes] Tagesspiel vom { DATETIME($date, month: "short", day: "numeric") }
 *[no] Tagesspiel vom { DATETIME($date, year: "numeric", month: "short", day: "numeric") }
}
game-put-aside = Dein angefangenes Spiel ist gespeichert.
game-dropped = Um Platz zu schaffen, wurde das älteste gelöscht: { $game }.
game-go-back = Zurück zum Spiel
game-gone = Dieses Spiel ist nicht mehr gespeichert.
game-on-table = Dieses Spiel liegt schon auf dem Tisch.
deal-late = Es fand sich nicht rechtzeitig ein lösbares Spiel, daher ist dies ein zufälliges.
deal-help-off = Die Hilfe ist aus, daher ist dies ein zufälliges Spiel. Es ist vielleicht nicht lösbar.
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
coach-thinking = Ich überlege …
coach-hint = { $move ->
  [draw] Ziehe vom Talon.
  [redeal] Wende den Talon.
 *[other] Entferne { $cards }.
}
coach-keeps-winnable = So bleibt das Spiel lösbar.
coach-fair-guess = Nach den bisher gesehenen Karten ist das der beste Zug.
coach-undecided = Der Trainer weiß nicht, ob dieses Spiel lösbar ist. Dieser Zug ist geraten.
coach-no-move = Es gibt keinen sinnvollen Zug.
coach-lost = Dieses Spiel ist verloren.
coach-never-winnable = { $wholeDeal ->
  [yes] Dieses Spiel war von Anfang an unlösbar.
 *[no] Diese Stellung war von Anfang an unlösbar.
}
coach-play-out = Noch einmal „Automatik“ spielt es zu Ende.
coach-played-out = Mehr Punkte sind nicht zu holen.
coach-go-back = Zur letzten lösbaren Stellung
coach-back = Du stehst wieder vor Zug { $number }. Von hier aus ist das Spiel lösbar.
coach-would-lose = Damit wäre das Spiel verloren.
coach-play-anyway = Trotzdem spielen
coach-slip = Mit diesem Zug ging das Spiel verloren.
coach-earlier-slip = Mit Zug { $number } ging das Spiel verloren.
coach-why = Warum?
coach-why-title = Warum es verloren ist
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
review-waiting = Deine Züge werden geprüft …
review-failed = Gerade ist keine Analyse möglich
review-won = { $count ->
  [one] Du hast in { $count } Zug gewonnen
 *[other] Du hast in { $count } Zügen gewonnen
}
review-shortest = Kürzer geht es nicht.
review-none-shorter = Es fand sich kein kürzerer Sieg, aber dass deiner der kürzeste ist, ist nicht bewiesen.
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
  [draw] Zum Sieg hättest du ziehen müssen.
  [redeal] Zum Sieg hättest du den Talon wenden müssen.
  [king] Zum Sieg hättest du { $cards } entfernen müssen.
 *[pair] Zum Sieg hättest du { $cards } entfernen müssen.
}
review-never = Dieses Spiel war von Anfang an unlösbar
review-blameless = An deinen Zügen lag es nicht.
review-winnable = Dieses Spiel ist noch lösbar
review-not-lost = Kein Zug hat es verdorben.
review-lost = Dieses Spiel ist verloren
review-lost-by = { $count ->
  [one] Spätestens nach { $count } Zug war es verloren. Wo genau, kann der Trainer nicht sagen.
 *[other] Spätestens nach { $count } Zügen war es verloren. Wo genau, kann der Trainer nicht sagen.
}
review-undecided = Offen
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
 *[undecided] Zug { $number } von { $total }: { $move } (offen)
}
review-end = { $verdict ->
  [won] Nach dem letzten Zug: gewonnen
  [winnable] Nach dem letzten Zug: lösbar
  [unwinnable] Nach dem letzten Zug: verloren
 *[undecided] Nach dem letzten Zug: offen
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
calendar-about = Frühere Tage und deine Serie
kinds-title = Jetzt geben
kind-name = { $kind ->
 *[winnable] Lösbar
  [any] Zufällig
  [easy] Leicht
  [medium] Mittel
  [hard] Schwer
}
kind-about = { $kind ->
 *[winnable] Jede Schwierigkeit
  [any] Reine Glückssache
  [easy] Verzeiht Fehler
  [medium] Braucht Sorgfalt
  [hard] Braucht einen Plan
}
kinds-about = Alle außer „Zufällig“ sind lösbar. „Neu“ bleibt bei der markierten Art.
kinds-number-decides = Die Nummer unten bestimmt das Spiel. Lösche sie, um nach Art zu geben.
number-label = Spielnummer
number-any = Beliebig
number-others = Auch Nummern anderer Programme gehen und bringen ihre Regeln mit: pysol:123, muzsor:123.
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
calendar-marks = Zeichen
calendar-mark = { $mark ->
  [won] gewonnen
  [helped] mit Hilfe
 *[begun] angefangen
}
calendar-hint = Wähle einen früheren Tag, um sein Spiel zu spielen.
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
statistics-partial = Ältere Ergebnisse ließen sich nicht lesen. In den Zahlen und im Export können welche fehlen.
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
import-damaged = Das ist beschädigt oder kein Export dieses Spiels.
import-foreign = Das ist kein Export dieses Spiels.
import-newer = Dieser Export stammt aus einer neueren Version des Spiels.
import-damaged-part = { $part ->
  [game] Dieser Export ist bei Spiel { $number } beschädigt.
  [result] Dieser Export ist bei Ergebnis { $number } beschädigt.
  [help] In diesem Export ist die Liste der Hilfen beschädigt.
 *[settings] In diesem Export sind die Einstellungen beschädigt.
}
import-nothing-changed = Nichts wurde geändert.

## Carrying progress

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
setting-light = Anzeige „Noch lösbar“
setting-warning = Vor einem Verlustzug warnen
setting-no_peeking = Tipps ohne Blick in den Talon
setting-coach-about = Ohne Blick in den Talon nutzen Tipps nur die bisher gesehenen Karten und können verlieren. Ein Sieg mit Anzeige oder Warnung zählt als Sieg mit Hilfe.
setting-coach-waits = Das Spiel auf dem Tisch begann ohne Anzeige und Warnung, daher gelten sie erst ab dem nächsten.
setting-coach-now = Schon in diesem Spiel nutzen

## How to play

help-contents = Regeln, Strategie und Tasten
help-goal = { $goal ->
  [all] Räume alle 52 Karten ab, indem du Paare freier Karten entfernst, die zusammen 13 ergeben.
 *[pyramid] Räume die Pyramide ab, indem du Paare freier Karten entfernst, die zusammen 13 ergeben.
}
help-values = Das Ass zählt 1, der Bube 11 und die Dame 12. Der König zählt 13 und geht allein, mit einem Tippen.
help-taps = Tippe auf eine Karte und dann auf ihren Partner, oder ziehe die eine auf die andere.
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
help-row-points = Jede abgeräumte Reihe bringt, von unten an, zusätzlich { $points } Punkte.
help-other-games = Der Name des Spiels ganz oben führt zu anderen Spielarten wie Gizeh und Tuts Grab, zu leichten, mittleren und schweren Spielen, zum Tagesspiel und zu Spielnummern.
help-coach = Der Trainer
help-hint = „Tipp“ markiert einen Zug, nach dem das Spiel lösbar bleibt. Ist es verloren, nennt er den Grund und bringt dich dorthin zurück, wo es noch lösbar war.
help-review = „Analyse“ zeigt, mit welchem Zug ein Spiel verloren ging und was gewonnen hätte, oder vergleicht deinen Sieg mit dem kürzesten.
help-solver = „Löser“ führt Schritt für Schritt zum Sieg, in deinem Spiel oder in jedem, das du eingibst.
help-settings = In den Einstellungen gibt es die Anzeige „Noch lösbar“, eine Warnung vor Verlustzügen und Tipps ohne Blick in den Talon.
help-strategy = Strategie
help-tip-kings = Nimm Könige sofort und bevorzuge Paare, deren beide Karten in der Pyramide liegen.
help-tip-partners = Schau nach oben, bevor du ein Paar nimmst. Eine Karte kann nie einen Partner nutzen, der auf ihr liegt. Heb ihr also die anderen auf.
help-tip-outside = Nimm zwei Karten von außerhalb der Pyramide nur dann, wenn die Pyramide keine davon braucht.
help-tip-winnable = „Neu“ ist immer lösbar. Bei „Zufällig“ ist etwa jedes dritte Standardspiel unlösbar, so gut du auch spielst.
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
