### Nederlands. Model-translated from en.ftl, which has the notes on each message.
###
### stock: stok · waste: aflegstapel · deal, board: spel · draw: trekken · redeal: omdraaien · pass: ronde · move: zet
### remove: weghalen · clear: wegspelen · winnable: winbaar, te winnen · any deal: willekeurig · position: stelling
### line: route · rank: waarde · suit: kleur · unseen: onbekend · challenge: uitdaging · streak: reeks · solver: oplosser
### easy, medium, hard: licht, middel, zwaar. To fit a phone, the table says Draaien and Afleg.
### The player is "je". Every rank takes "de" and a small letter, so no sentence begins with one.

### Part: site

site-short-name = Piramide
site-description = Piramide Patience zonder reclame, account of tracking. Maak paren die samen 13 zijn.
site-solver = Oplosser
site-solver-title = Oplosser voor { $name }
site-solver-about = Vastgelopen in Piramide Patience? Voer de kaarten in en je krijgt de kortste weg naar de winst, de hoogste score of de reden waarom het spel verloren is.
site-needs-script = Deze pagina heeft JavaScript nodig.
link-strategy = Strategie
link-winnable = Winkansen

### Part: table

## Names

site-name = Piramide Patience
rank-name = { $rank ->
  [1] aas
  [11] boer
  [12] vrouw
  [13] heer
 *[other] { $rank }
}
rank-letter = { $rank ->
  [1] A
  [11] B
  [12] V
 *[13] H
}
card-name = { $suit ->
  [c] klaveren { $rank }
  [d] ruiten { $rank }
  [h] harten { $rank }
 *[s] schoppen { $rank }
}
deal-name = Spel { $id }
deal-custom = Eigen spel
rules-name = { $preset ->
  [standard] Standaard
  [waste-only] Eerst trekken
  [microsoft] Microsoft
  [pysol] PySol
  [strict] Streng
  [tuts-tomb] Toetanchamon
  [giza] Gizeh
 *[custom] Eigen regels
}

## The table

place-pyramid = rij { $row }, kaart { $column }
place-reserve = reserve, kaart { $pile }
place-pile = { $depth ->
 *[0] bovenste van stapel { $pile }
  [1] tweede van stapel { $pile }
  [2] derde van stapel { $pile }
}
place-waste = { $depth ->
 *[0] bovenste van de aflegstapel
  [1] tweede van de aflegstapel
  [2] derde van de aflegstapel
}
place-stock = bovenste van de stok
table-card = { $free ->
  [yes] { $card }, { $place }, vrij
 *[no] { $card }, { $place }, bedekt
}
table-draw = Trekken
table-redeal = Draaien
table-waste = Afleg
table-in-stock = { $count } in de stok
# Suits any number.
table-redeals-left = { $count ->
  [unlimited] Onbeperkt omdraaien
  [0] Laatste ronde
 *[other] Nog { $count }× omdraaien
}

## The game around the table

page-incomplete = Een deel van deze pagina is niet geladen. Laad de pagina opnieuw om verder te gaan.
table-name = Speeltafel
controls-name = Spelbediening
score = Score
moves = Zetten
time = Tijd
light-name = Winbaar
light-verdict = { $verdict ->
  [winnable] Ja
  [unwinnable] Nee
 *[undecided] ?
}
deal-label = { $label ->
  [easy] Licht
  [medium] Middel
  [hard] Zwaar
 *[daily] Dagspel
}
daily-date = { $thisYear ->
  [yes] { DATETIME($date, month: "short", day: "numeric") }
 *[no] { DATETIME($date, year: "numeric", month: "short", day: "numeric") }
}
kind-fact = { $winnable ->
  [yes] Dit is te winnen
 *[no] Misschien onwinbaar
}
kind-offer = { $winnable ->
  [yes] Liever willekeurig
 *[no] Liever winbaar
}
guide-title = Samen 13
guide-covered = Die kaart is bedekt
guide-one-covered = Een van de twee is bedekt
guide-wrong-sum = { $first } + { $second } is { $total }, geen 13
guide-overlap = Een paar mag overlappen als er verder niets op ligt
guide-clear-all = { $overlap ->
  [yes] Speel alle 52 weg. Een paar mag overlappen
 *[no] Speel alle 52 kaarten weg om te winnen
}

## Buttons

new-deal = Nieuw
hint = Hint
stop = Stop
undo = Terug
redo = Vooruit
more = Meer
restart = Herstart
solver = Oplosser
auto-play = Autoplay
review = Analyse
calendar = Kalender
statistics = Statistieken
settings = Instellingen
help = Speluitleg
choose-game = Kies een spel
with-key = { $label } ({ $key })

## Challenges, puzzles and par, at the table

exercise-kind = { $kind ->
  [challenge] Uitdaging
  [puzzle] Puzzel
 *[mistake] Jouw fout
}
puzzle-number = Nr. { $id }
puzzles = Puzzels
puzzle-task = Vind de winst. Een verleidelijke zet verliest.
goal-to-collect = { $rank ->
  [1] Haal { $count } azen weg
  [2] Haal { $count } tweeën weg
  [3] Haal { $count } drieën weg
  [4] Haal { $count } vieren weg
  [5] Haal { $count } vijven weg
  [6] Haal { $count } zessen weg
  [7] Haal { $count } zevens weg
  [8] Haal { $count } achten weg
  [9] Haal { $count } negens weg
  [10] Haal { $count } tienen weg
  [11] Haal { $count } boeren weg
  [12] Haal { $count } vrouwen weg
 *[13] Haal { $count } heren weg
}
goal-to-points = Scoor { $count } punten
goal-to-moves = { $count ->
  [one] Win in { $count } zet
 *[other] Win in hooguit { $count } zetten
}
goal-to-passes = { $count ->
  [1] Win in één ronde
 *[2] Win in twee rondes
}
goal-progress = { $done } / { $amount }
goal-target = { $by ->
  [par] Ga voor par
  [helped] { $count ->
    [one] Te verslaan: { $count } zet (met hulp)
   *[other] Te verslaan: { $count } zetten (met hulp)
  }
 *[friend] { $count ->
    [one] Versla je vriend: { $count } zet
   *[other] Versla je vriend: { $count } zetten
  }
}
goal-light = Haalbaar
table-rest-of-waste = Rest van de aflegstapel
table-rest-of-stock = Verder in de stok →
place-laid-out = { $area ->
  [waste] kaart { $number } van boven in de aflegstapel
 *[stock] kaart { $number } van boven in de stok
}

### Part: common

## Buttons and notes of both pages

close = Sluiten
dismiss = Verbergen
ok = OK
language = Taal
language-automatic = Zoals de browser
court-letters = Kaartletters { $letters }
link-copy = Link kopiëren
link-copied = { $copied ->
  [yes] Link gekopieerd.
 *[no] De link is geselecteerd: kopieer hem zelf.
}
storage-damaged = Sommige opgeslagen gegevens zijn beschadigd. Ze zijn apart bewaard en gaan mee met ‘Exporteren’ bij ‘Statistieken’.
storage-newer = Sommige opgeslagen gegevens komen uit een nieuwere versie van dit spel. Ze zijn apart bewaard en gaan mee met ‘Exporteren’ bij ‘Statistieken’.
storage-unsaved = De opslag van deze browser is geblokkeerd of vol. Je kunt spelen, maar er wordt niets opgeslagen.
rank-plural = { $rank ->
  [1] azen
  [2] tweeën
  [3] drieën
  [4] vieren
  [5] vijven
  [6] zessen
  [7] zevens
  [8] achten
  [9] negens
  [10] tienen
  [11] boeren
  [12] vrouwen
 *[13] heren
}

## Rules

rules-game = Variant
rules-about = { $preset ->
 *[standard] Drie rondes door een open stok
  [giza] Geen stok: alle 52 open, om te plannen en weg te spelen
  [tuts-tomb] Trek er drie, zoveel rondes als je wilt
  [waste-only] Een stokkaart doet pas mee na het trekken
  [microsoft] Standaard, met een bonus per rij
  [pysol] Drie rondes om alle 52 weg te spelen
  [strict] Eén ronde om alle 52 weg te spelen
}
rules-switches = Losse regels wijzigen
rules-summary = { $switches }
# Suits any number.
rules-redeals = { $count ->
  [unlimited] Onbeperkt omdraaien
  [0] Niet omdraaien
 *[other] { $count } keer omdraaien
}
rules-no-stock = Geen stok
rules-draw-three = drie kaarten trekken
rules-stock-top = { $up ->
  [yes] open stok
 *[no] gesloten stok
}
rules-piles = acht stapels van drie
rules-reserve = een reserve van { $count }
rules-overlap = overlappende paren
rules-goal = { $goal ->
  [all] alle 52 kaarten wegspelen
 *[pyramid] de piramide wegspelen
}
rules-scoring = { $scoring ->
  [microsoft] bonus per rij
 *[classic] klassieke puntentelling
}
switch-name = { $name ->
  [reserve] Reserve
  [draw] Trekken
  [redeals] Omdraaien
  [stock_top] Bovenste stokkaart
  [overlap] Een paar mag overlappen
  [goal] Weg te spelen
 *[scoring] Puntentelling
}
switch-reserve = { $value ->
  [0] Geen
  [piles] 8 stapels van 3
  [one] { $value } kaart
 *[other] { $value } kaarten
}
switch-draw = { $value ->
  [3] Drie kaarten
 *[1] Eén kaart
}
switch-redeals = { $value ->
  [0] Nooit
  [unlimited] Onbeperkt
 *[other] { $value } keer
}
switch-stock_top = { $value ->
  [yes] Open
 *[no] Gesloten
}
switch-overlap = { $value ->
  [yes] Ja
 *[no] Nee
}
switch-goal = { $value ->
  [all] Alle 52 kaarten
 *[pyramid] De piramide
}
switch-scoring = { $value ->
  [microsoft] Bonus per rij
 *[classic] Klassiek
}

## What is wrong with a deal or a link

fault-unexpected = Er is iets misgegaan op deze pagina. Opnieuw laden kan helpen.
fault-engine-off = De oplosser kon niet worden geladen, dus er is geen hulp.
fault-not-a-card = ‘{ $text }’ is geen kaart.
fault-illegal-move = ‘{ $move }’ is hier geen geldige zet.
fault-position-parts = Een stelling bestaat uit een piramide van 28 plaatsen, een stok en een aflegstapel.
fault-redeals-left = Omdraaien kan nog 0 tot en met 9 keer, of onbeperkt.
fault-too-many-redeals = In deze stelling mag je nog te vaak omdraaien: de regels staan het { $allowed } keer toe.
fault-reserve-shape = { $piles ->
  [0] Met deze regels heeft een stelling geen reserve.
 *[other] Met deze regels heeft een stelling een reserve van { $piles }, met hooguit { $depth } per stapel.
}
fault-stock-too-long = De stok en de aflegstapel bevatten samen hooguit { $most } kaarten.
fault-deck-size = Een kaartspel heeft 52 kaarten, geen { $count }.
fault-unseen-outside-stock = Alleen kaarten in de stok kunnen onbekend zijn.
fault-card-twice = De { $card } komt twee keer voor.
fault-rank-count = Een kaartspel heeft vier { $ranks }, geen { $count }.
fault-gone-from-under = Onder de { $card } ontbreekt een kaart.
fault-partners = Er moeten evenveel { $low } als { $high } zijn.
fault-unseen-partners = Met de onbekende kaarten kan niet elke kaart een partner krijgen. Tel ze nog eens.
fault-removed-unclear = Er zijn { $gone } kaarten van tafel, en uit de weggehaalde kaarten blijkt niet welke. Geef elke heer op, en van elk paar beide kaarten.
fault-no-such-deal = Spel ‘{ $id }’ bestaat niet: de nummers lopen van { $first } tot en met { $last }.
fault-not-a-deal-number = ‘{ $id }’ is geen spelnummer ({ $first } t/m { $last }).
fault-not-a-choice = ‘{ $value }’ is geen geldige keuze voor { $name } ({ $choices }).
fault-no-such-rules = Er zijn geen regels met de naam ‘{ $text }’ ({ $choices }).
fault-no-such-objective = Er is geen doel met de naam ‘{ $text }’.
fault-target = Het puntendoel moet een geheel getal van { $least } t/m { $most } zijn, of leeg blijven.
fault-so-far = De stand tot nu toe moet een geheel getal van { $least } t/m { $most } zijn, of leeg blijven.
fault-collect = Geef om te verzamelen een waarde en een aantal van 1 t/m 999 op, zoals Q:3.
fault-challenge-met = De uitdaging is al gehaald, met { $soFar } van de { $goal }.
fault-not-removed = ‘{ $text }’ is geen weggehaalde kaart.
fault-not-played = ‘{ $text }’ is geen gespeelde zet, zoals draw of 27+28.
fault-link = Deze link kan niet worden geopend.
fault-link-twice = Er staat twee keer { $name } in.
fault-link-position = De stelling erin is afgebroken of verkeerd getypt.
fault-link-two-deals = Van deal, deck en position mag er maar één in staan.
fault-link-other-deck = Het deck erin is niet dat van spel { $id }, dus er mag maar één van beide in staan.
fault-link-two-objectives = Van target en collect mag er maar één in staan.
fault-link-unseen = Sommige kaarten erin zijn onbekend, dus alleen de oplosser kan hem openen.

### Part: engine

## The engine's reasons

engine-card-by-place = de { $rank-name } (rij { $row }, kaart { $column })
engine-pair = { $low }+{ $high }
engine-pair-by-place = { $low } met { $high }

## Why a game is lost

engine-never-removed =
    { $suits ->
        [yes] De { $card } (rij { $row }, kaart { $column }) kan nooit worden weggehaald.
       *[no] De { $rank-name } (rij { $row }, kaart { $column }) kan nooit worden weggehaald.
    }
engine-partners-on-top =
    Er zit geen { $partner-name } in de { $piles ->
        [reserve] reservestapels
        [reserve-and-stock] reserve, de stok of de aflegstapel
       *[stock] stok of de aflegstapel
    }, en in de piramide { $top-count ->
        [one] ligt
       *[other] liggen
    } { $top } op deze kaart.
engine-partners-under =
    Er zit geen { $partner-name } in de { $piles ->
        [reserve] reservestapels
        [reserve-and-stock] reserve, de stok of de aflegstapel
       *[stock] stok of de aflegstapel
    }, en in de piramide { $under-count ->
        [one] ligt
       *[other] liggen
    } { $under } onder deze kaart.
engine-partners-on-top-and-under =
    Er zit geen { $partner-name } in de { $piles ->
        [reserve] reservestapels
        [reserve-and-stock] reserve, de stok of de aflegstapel
       *[stock] stok of de aflegstapel
    }, en in de piramide { $top-count ->
        [one] ligt
       *[other] liggen
    } { $top } op deze kaart, terwijl { $under } eronder { $under-count ->
        [one] ligt
       *[other] liggen
    }.
engine-overlap-no-help = Overlappen helpt hier niet: geen ervan raakt deze kaart.
engine-debt =
    Met { $inside ->
        [1] één { $low-name }
        [2] twee { $low-plural }
        [3] drie { $low-plural }
       *[4] vier { $low-plural }
    } in de piramide en { $outside ->
        [0] geen enkele { $high-name }
        [1] één { $high-name }
        [2] twee { $high-plural }
       *[3] drie { $high-plural }
    } in de { $piles ->
        [reserve] reservestapels
        [reserve-and-stock] reserve, de stok en de aflegstapel
       *[stock] stok en de aflegstapel
    } moet je { $count ->
        [1] één paar
        [2] twee paren
        [3] drie paren
       *[4] vier paren
    } { $low-name }+{ $high-name } binnen de piramide maken.
engine-none-can-meet =
    { $lows-count ->
        [one] Dat kan niet, want { $lows } ligt onder of op { $highs }.
       *[other] Dat kan niet, want { $lows } liggen elk onder of op { $highs }.
    }
engine-only-these-meet =
    { $pairs-count ->
        [one] Het enige mogelijke paar is { $pairs }.
       *[other] De enige mogelijke paren zijn { $pairs }.
    }
engine-too-few = Dat is te weinig, want je kunt elke kaart maar één keer gebruiken.
engine-circles = Wat je ook kiest, er zijn altijd paren die elkaar blokkeren:
engine-some-circles = Wat je ook kiest, er zijn altijd paren die elkaar blokkeren, bijvoorbeeld:
engine-circle =
    { $order ->
        [first] { $pairs } ({ $links });
        [middle] of { $pairs } ({ $links });
        [last] of { $pairs } ({ $links }).
       *[only] { $pairs } ({ $links }).
    }
engine-circle-by-place = { $links }.
engine-lies-under = { $card } ligt onder { $cover }
engine-stock-needs-partners = Bij een gesloten stok heeft elke stokkaart een partner in de piramide nodig.
engine-stranded =
    De stok en de aflegstapel bevatten { $outside ->
        [1] één { $high-name }
        [2] twee { $high-plural }
        [3] drie { $high-plural }
       *[4] vier { $high-plural }
    }, maar de piramide bevat { $inside ->
        [0] geen enkele { $low-name }
        [1] slechts één { $low-name }
        [2] slechts twee { $low-plural }
       *[3] slechts drie { $low-plural }
    }.
engine-stuck = Er kan geen kaart meer weg, ook niet als je blijft trekken en omdraaien zolang dat mag.
engine-stuck-without-stock = Er kan geen enkele kaart weg.
engine-needs-redeals =
    { $count ->
        [1] Met één keer extra omdraaien zou het te winnen zijn.
        [2] Met twee keer extra omdraaien zou het te winnen zijn.
        [3] Met drie keer extra omdraaien zou het te winnen zijn.
        [4] Met vier keer extra omdraaien zou het te winnen zijn.
       *[other] Met { $count } keer extra omdraaien zou het te winnen zijn.
    }
engine-needs-unlimited-redeals = Met onbeperkt omdraaien zou het te winnen zijn.
engine-by-search-with-these-redeals = Dat het met de resterende rondes verloren is, blijkt pas als je alle mogelijkheden nagaat.
engine-by-search = Er is geen eenvoudige reden gevonden: pas als je alle mogelijkheden nagaat, blijkt dat elke route doodloopt.

## Why a move is good

engine-king = Een heer gaat in zijn eentje weg.
engine-king-never-loses = Een heer gaat in zijn eentje weg, en dat kost je nooit het spel.
engine-wins = Hiermee win je het spel.
engine-last-partner =
    { $twin ->
        [yes] Dit is de laatste { $partner-name } waarmee de { $rank-name } (rij { $row }, kaart { $column }) weg kan.
       *[no] Dit is de laatste { $partner-name } waarmee de { $rank-name } in rij { $row } weg kan.
    }
engine-pays-a-debt =
    Er zitten te weinig { $low-plural } en { $high-plural } in de { $piles ->
        [reserve] reservestapels
        [reserve-and-stock] reserve, de stok en de aflegstapel
       *[stock] stok en de aflegstapel
    }, dus je moet { $count ->
        [1] één zo’n paar
        [2] twee van zulke paren
        [3] drie van zulke paren
       *[4] vier van zulke paren
    } binnen de piramide maken.
engine-nothing-to-remove = Er kan nog niets weg.
engine-leave-alone = Laat de { $first-name } en de { $second-name } liggen.

## Why a move loses

engine-takes-last-partner =
    { $subject ->
        [pair] Dat paar
       *[move] Die zet
    } kost de laatste { $partner-name } waarmee { $twin ->
        [yes] de { $rank-name } (rij { $row }, kaart { $column })
       *[no] de { $rank-name } in rij { $row }
    } weg kan.
engine-blocks-pairs =
    { $subject ->
        [pair] Na dat paar zijn de paren die je binnen de piramide moet maken niet meer allemaal mogelijk.
       *[move] Na die zet zijn de paren die je binnen de piramide moet maken niet meer allemaal mogelijk.
    }
engine-strands =
    { $subject ->
        [pair] Dat paar kost piramidekaarten die de stok als partner nodig heeft.
       *[move] Die zet kost piramidekaarten die de stok als partner nodig heeft.
    }

## When the deal is not the one asked for

engine-any-deal = Winbare spellen zijn met deze regels heel zeldzaam en er is er geen gevonden, dus dit is een willekeurig spel.
engine-other-level =
    Met deze regels is geen { $wanted ->
        [easy] licht
        [medium] middelzwaar
       *[hard] zwaar
    } spel gevonden, dus dit spel is { $level ->
        [easy] licht
        [medium] middelzwaar
       *[hard] zwaar
    }. Het is te winnen.

## Why a move loses, by search

engine-would-lose =
    { $action ->
        [draw] Als je nu trekt, verlies je.
        [redeal] Als je nu omdraait, verlies je.
       *[remove] Als je nu { $cards } weghaalt, verlies je.
    }
engine-runs-out = Na die zet raakt de stok op voordat de kaarten zijn weggespeeld.
engine-never-turns-up = Na die zet komen de kaarten die je nodig hebt niet boven als je er steeds drie trekt.
engine-falls-short =
    { $goal ->
        [collect] Na die zet zijn te weinig van de gezochte kaarten bereikbaar.
        [points] Na die zet zijn er te weinig punten te halen.
        [moves] Na die zet kost winnen altijd te veel zetten.
       *[passes] Na die zet zijn de rondes op voordat de kaarten zijn weggespeeld.
    }
engine-shifts = Door die zet verschuift de stok, zodat de { $card } bij het trekken niet meer bovenkomt.
engine-other-partner =
    { $moves ->
        [0] Combineer de { $card } liever met de { $partner }.
        [one] Combineer de { $card } liever met de { $partner }, na één andere zet.
       *[other] Combineer de { $card } liever met de { $partner }, na { $moves } andere zetten.
    }
engine-buries =
    { $moves ->
        [0] Die zet bedekt de { $card }, die je eerst nodig hebt: combineer die met de { $partner }.
        [one] Die zet bedekt de { $card }, die je eerst nodig hebt: combineer die met de { $partner }, na één andere zet.
       *[other] Die zet bedekt de { $card }, die je eerst nodig hebt: combineer die met de { $partner }, na { $moves } andere zetten.
    }
engine-remove-first =
    { $moves ->
        [0] Haal eerst { $cards } weg.
        [one] Haal liever { $cards } weg, na één andere zet.
       *[other] Haal liever { $cards } weg, na { $moves } andere zetten.
    }
engine-too-soon =
    { $moves ->
        [one] Die zet komt te vroeg: doe eerst één andere zet.
       *[other] Die zet komt te vroeg: doe eerst { $moves } andere zetten.
    }
engine-saves = Zo bewaar je de { $card } voor de { $partner }.

## Challenges

engine-meets-goal = Hiermee haal je het doel.
engine-out-of-reach =
    { $goal ->
        [collect] Hoe je ook speelt, er zijn te weinig van de gezochte kaarten bereikbaar.
        [points] Hoe je ook speelt, er zijn te weinig punten te halen.
        [moves] Binnen het toegestane aantal zetten kun je niet winnen.
       *[passes] Binnen het toegestane aantal rondes kun je niet winnen.
    }

## Whether the losing move could have been foreseen

engine-foreseen-in-pyramid = Dit was te voorzien: uit de zichtbare kaarten bleek dat de zet verliest.
engine-foreseen-all-seen = Dit was te voorzien: van elke kaart was al bekend waar die lag.
engine-bad-luck = Dat was pech: afgaand op de kaarten die je had gezien, was geen andere zet duidelijk beter.
engine-better-odds =
    { $action ->
        [draw] Dit was te voorzien: trekken gaf meer kans.
        [redeal] Dit was te voorzien: omdraaien gaf meer kans.
       *[remove] Dit was te voorzien: { $cards } weghalen gaf meer kans.
    }
engine-odds = Schud je de onbekende kaarten { $orders } keer, dan laat die zet { $better } keer een uitweg open, en de jouwe { $made } keer.

### Part: game

## Notes at the table

daily-name = { $thisYear ->
  [yes] Dagspel van { DATETIME($date, month: "short", day: "numeric") }
 *[no] Dagspel van { DATETIME($date, year: "numeric", month: "short", day: "numeric") }
}
game-put-aside = Je lopende spel is opgeslagen.
game-dropped = Om ruimte te maken is het oudste gewist: { $game }.
game-go-back = Ga terug
game-gone = Dat spel is niet meer opgeslagen.
game-on-table = Dat spel ligt al op tafel.
deal-late = Er is niet op tijd een winbaar spel gevonden, dus dit is een willekeurig spel.
deal-help-off = Er is geen hulp, dus dit is een willekeurig spel. Misschien is het niet te winnen.
daily-failed = Het dagspel is niet te vinden.
stuck-title = Er zijn geen paren meer te maken

## For screen readers

spoken-game = { $game }, { $rules }.
spoken-free = { $count ->
  [0] Geen vrije kaarten.
 *[other] Vrij: { $cards }.
}
spoken-freed = Nu vrij: { $cards }.
spoken-removed = Weggehaald: { $cards }, voor { $points } punten. Score { $score }.
spoken-drawn = { $count ->
  [1] Getrokken: { $cards }. Nog { $left } in de stok.
 *[other] Getrokken: { $cards }, de laatste bovenop. Nog { $left } in de stok.
}
# Suits any number.
spoken-redealt = { $count ->
  [unlimited] Omgedraaid. Je mag onbeperkt omdraaien.
  [0] Omgedraaid. Dit is de laatste ronde.
 *[other] Omgedraaid. Je mag nog { $count } keer omdraaien.
}
spoken-undone = { $move ->
  [draw] Trekken teruggenomen. Score { $score }.
  [redeal] Omdraaien teruggenomen. Score { $score }.
 *[other] Teruggelegd: { $cards }. Score { $score }.
}
spoken-won = { $count ->
  [one] Je hebt gewonnen in { $count } zet!
 *[other] Je hebt gewonnen in { $count } zetten!
}
spoken-stuck = Er zijn geen paren meer te maken.

## The coach

coach-off = De oplosser kon niet worden geladen, dus er is geen hulp. Je kunt wel gewoon spelen.
coach-thinking = Even denken…
coach-hint = { $move ->
  [draw] Trek van de stok.
  [redeal] Draai de aflegstapel om.
 *[other] Haal { $cards } weg.
}
coach-keeps-winnable = Zo blijft het spel te winnen.
coach-fair-guess = Dit lijkt het best, afgaand op de kaarten die je hebt gezien.
coach-undecided = De coach weet niet of dit spel te winnen is, dus dit is een gok.
coach-no-move = Er is geen zinvolle zet.
coach-lost = Dit spel is verloren.
coach-never-winnable = { $wholeDeal ->
  [yes] Dit spel was van meet af aan niet te winnen.
 *[no] Deze stelling was van meet af aan niet te winnen.
}
coach-play-out = Kies nog eens ‘Autoplay’ om het uit te spelen.
coach-played-out = Er zijn geen punten meer te halen.
coach-go-back = Naar de laatste winbare stelling
coach-back = Je staat weer voor zet { $number }. Vanaf hier is het spel te winnen.
coach-would-lose = Daarmee zou je het spel verliezen.
coach-play-anyway = Toch spelen
coach-slip = Die zet kostte je het spel.
coach-earlier-slip = Zet { $number } kostte je het spel.
coach-why = Waarom?
coach-why-title = Waarom dit verliest
coach-reason = De reden

## A win

win-title = Gewonnen!
next-deal = Volgend spel
praise-again = Dit spel was al gewonnen
praise-helped = Met een beetje hulp
praise-replay = Opnieuw gespeeld: je eerste overwinning telt
praise-daily-streak = { $count } dagen op rij
praise-first = Je eerste overwinning met deze regels
praise-time = Je beste tijd tot nu toe
praise-moves = Nog nooit zo weinig zetten
praise-streak = { $count } keer op rij gewonnen
praise-wins = Al { $count } keer gewonnen

## The review

review-findings = Wat de coach heeft gevonden
review-is-help = De analyse telt als hulp
review-is-help-why = Je ziet erin hoe je wint. Win je dit spel daarna, dan telt dat niet voor een record of een reeks.
review-decline = Nu niet
review-accept = Toch bekijken
review-waiting = Je zetten worden bekeken…
review-failed = Analyse lukt nu even niet
review-won = { $count ->
  [one] Je hebt gewonnen in { $count } zet
 *[other] Je hebt gewonnen in { $count } zetten
}
review-shortest = Korter kan niet.
review-none-shorter = Er is geen kortere winst gevonden, maar het is niet bewezen dat de jouwe de kortste is.
review-shorter = { $count ->
  [one] De kortste winst kost { $count } zet, { $fewer } minder.
 *[other] De kortste winst kost { $count } zetten, { $fewer } minder.
}
review-shorter-unproved = De beste gevonden winst kost { $count } zetten, { $fewer } minder (misschien kan het nog korter).
review-losing-move = Zet { $number } kostte je het spel
review-chosen = { $move ->
  [draw] Je koos voor trekken.
  [redeal] Je koos voor omdraaien.
  [king] Je haalde { $cards } weg.
 *[pair] Je combineerde { $cards }.
}
review-instead = { $move ->
  [draw] Door te trekken had je kunnen winnen.
  [redeal] Door om te draaien had je kunnen winnen.
  [king] Door { $cards } weg te halen had je kunnen winnen.
 *[pair] Door { $cards } te combineren had je kunnen winnen.
}
review-never = Dit spel was van meet af aan niet te winnen
review-blameless = Aan jouw zetten lag het niet.
review-winnable = Dit spel is nog te winnen
review-not-lost = Geen enkele zet heeft het verspeeld.
review-lost = Dit spel is verloren
review-lost-by = { $count ->
  [one] Uiterlijk na { $count } zet was het verloren. Waar precies, weet de coach niet.
 *[other] Uiterlijk na { $count } zetten was het verloren. Waar precies, weet de coach niet.
}
review-undecided = Onzeker
review-cannot-tell = De coach weet niet of dit spel nog te winnen is.
review-table = De kaarten vóór deze zet
review-move = { $move ->
  [draw] trekken
  [redeal] omdraaien
  [king] { $cards } weghalen
 *[pair] { $cards } weghalen
}
review-step = { $verdict ->
  [winnable] Zet { $number } van { $total }: { $move } (winbaar)
  [loses] Zet { $number } van { $total }: { $move } (verliest)
  [unwinnable] Zet { $number } van { $total }: { $move } (verloren)
 *[undecided] Zet { $number } van { $total }: { $move } (onzeker)
}
review-end = { $verdict ->
  [won] Na de laatste zet: gewonnen
  [winnable] Na de laatste zet: winbaar
  [unwinnable] Na de laatste zet: verloren
 *[undecided] Na de laatste zet: onzeker
}
review-no-moves = Nog geen zetten
review-timeline = Tijdlijn van de zetten
review-previous = Vorige zet
review-next = Volgende zet
review-show-own = Toon mijn spel
review-show-win = Toon de winst
review-show-shorter = Kortere winst
review-play-on = Speel vanaf hier

## A new game

new-game-title = Nieuw spel
unfinished-title = Verder met een lopend spel
unfinished-all = Toon alle { $count }
unfinished-facts = { $stuck ->
  [yes] { $count ->
    [one] { $rules } · { $count } zet · vastgelopen
   *[other] { $rules } · { $count } zetten · vastgelopen
  }
 *[no] { $count ->
    [one] { $rules } · { $count } zet
   *[other] { $rules } · { $count } zetten
  }
}
daily-deal = Dagspel
kinds-title = Meteen spelen
kind-name = { $kind ->
 *[winnable] Winbaar
  [any] Willekeurig
  [easy] Licht
  [medium] Middel
  [hard] Zwaar
}
kind-about = { $kind ->
 *[winnable] Elk niveau
  [any] Puur geluk
  [easy] Foutje mag
  [medium] Goed opletten
  [hard] Maak een plan
}
kinds-about = Alles behalve ‘Willekeurig’ is te winnen. ‘Nieuw’ houdt de gemarkeerde soort aan.
kinds-number-decides = Het nummer hieronder bepaalt het spel. Wis het om een soort te kiezen.
number-label = Spelnummer
number-any = Vrije keuze
number-others = Nummers uit andere programma’s werken ook, met hun eigen regels: pysol:123, muzsor:123.
share-title = Het spel op tafel doorsturen
share-solver = Dit spel in de oplosser openen
next-rules = Volgend spel: { $rules }
deal-now = Spelen

## The calendar

calendar-title = Dagspellen
calendar-earlier = Vorige maand
calendar-later = Volgende maand
calendar-day = { $mark ->
  [won] { $date }, gewonnen
  [helped] { $date }, gewonnen met hulp
  [begun] { $date }, begonnen
 *[none] { $date }
}
calendar-marks = Legenda
calendar-mark = { $mark ->
  [won] gewonnen
  [helped] met hulp
 *[begun] begonnen
}
calendar-hint = Kies een eerdere dag voor het spel en de uitdagingen van toen.
calendar-play = Speel het dagspel
calendar-go-on = Verder met het dagspel
calendar-again = Speel het dagspel opnieuw
figure-daily-streak = Dagen op rij
figure-longest = Langste reeks
figure-days = Dagen gewonnen

## Statistics

statistics-figures = Cijfers per variant
figure-wins = Winst
figure-rate = Winratio
figure-streak = Reeks
figure-longest-streak = Langste reeks
figure-played = Gespeeld
figure-helped = Winst met hulp
figure-unwinnable = Onwinbare spellen
figure-time = Beste tijd
figure-moves = Minste zetten
figure-score = Hoogste score
statistics-replays = { $count ->
  [one] Apart geteld: { $count } herhaling van een al gewonnen spel.
 *[other] Apart geteld: { $count } herhalingen van al gewonnen spellen.
}
statistics-about = Een spel telt zodra je het wint of verlaat. Winst met hulp en onwinbare spellen tellen niet mee voor je winratio of een reeks. Records vestig je alleen zonder hulp.
statistics-partial = Oudere resultaten konden niet worden gelezen, dus in de cijfers en de export kunnen er enkele ontbreken.
export = Exporteren
import = Importeren
import-done = { $count ->
  [one] De instellingen en { $count } resultaat zijn geïmporteerd.
 *[other] De instellingen en { $count } resultaten zijn geïmporteerd.
}
import-added = { $count ->
  [one] Er is { $count } lopend spel toegevoegd aan de lijst onder de naam van het spel.
 *[other] Er zijn { $count } lopende spellen toegevoegd aan de lijst onder de naam van het spel.
}
import-finished = { $count ->
  [one] { $count } spel dat hier nog liep, was daar al gewonnen of herstart.
 *[other] { $count } spellen die hier nog liepen, waren daar al gewonnen of herstart.
}
import-partly = De opslag van deze browser is geblokkeerd of vol, dus niet alle lopende spellen en instellingen konden worden opgeslagen. Bewaar het bestand en importeer het opnieuw als er ruimte is.
import-no-room = De opslag van deze browser is geblokkeerd of vol, dus de resultaten konden niet worden opgeslagen.
import-damaged = Dat is beschadigd, of het is geen export van dit spel.
import-foreign = Dat is geen export van dit spel.
import-newer = Die export komt uit een nieuwere versie van dit spel.
import-damaged-part = { $part ->
  [game] Die export is beschadigd, bij spel { $number }.
  [result] Die export is beschadigd, bij resultaat { $number }.
  [help] Die export is beschadigd, bij de lijst met gebruikte hulp.
 *[settings] Die export is beschadigd, bij de instellingen.
}
import-nothing-changed = Er is niets gewijzigd.

## Carrying progress to another browser, or to the Home Screen

safari-warning = Safari wist je reeks als je een week wegblijft. Op het beginscherm is die veilig.
safari-how = Reeks bewaren
carry-title = Voortgang meenemen
carry-why = Je spellen en statistieken blijven in deze browser. Je kunt ze meenemen naar een andere, of naar de geïnstalleerde app.
carry-why-safari = Safari wist de gegevens van een site na zeven gebruiksdagen zonder bezoek. Een app op het beginscherm bewaart ze wel, maar begint leeg.
carry-step-copy = Druk hier op ‘Kopiëren’.
carry-step-open = Open het spel in de andere browser of de app.
carry-step-install = Kies in het menu van Safari ‘Deel’ en dan ‘Zet op beginscherm’, en open de nieuwe app.
carry-step-paste = Open daar ‘Statistieken’, dan ‘Voortgang meenemen’, en druk op ‘Plakken’.
carry-files = Gebruik voor een ander apparaat of als back-up ‘Exporteren’ en ‘Importeren’ bij ‘Statistieken’.
carry-copy = Kopiëren
carry-paste = Plakken
carry-copied = Je voortgang is gekopieerd. Plak die waar je verder wilt spelen.
carry-refused = De browser gaf geen toegang tot het klembord. Gebruik ‘Exporteren’ en ‘Importeren’ bij ‘Statistieken’.

## Settings

setting-colour = Tafelkleur
setting-colour-name = { $colour ->
 *[emerald] Smaragd
  [nile] Nijl
  [night] Nacht
  [ruby] Robijn
  [sand] Zand
}
setting-zoom = Zoom
setting-four_colours = Kaarten in vier kleuren
setting-left_handed = Linkshandige indeling
setting-sounds = Geluid
setting-timer = Tijd tonen
setting-guide = Paren van 13 tonen
setting-shortcuts = Sneltoetsen van één toets
fullscreen = Volledig scherm
setting-coach = Coach
setting-light = Lampje ‘Winbaar’
setting-warning = Waarschuwen voor een verliezende zet
setting-no_peeking = Hints zonder spieken
setting-coach-about = Zonder spieken gebruiken hints alleen de kaarten die je al hebt gezien, en kun je ermee verliezen. Win je met het lampje of de waarschuwing aan, dan telt dat als winst met hulp.
setting-coach-waits = Het spel op tafel is zonder lampje en waarschuwing begonnen, dus ze gelden pas vanaf je volgende spel.
setting-coach-now = Nu al in dit spel gebruiken

## How to play

help-contents = Regels, strategie en toetsen
help-goal = { $goal ->
  [all] Speel alle 52 kaarten weg door paren vrije kaarten weg te halen die samen 13 zijn.
 *[pyramid] Speel de piramide weg door paren vrije kaarten weg te halen die samen 13 zijn.
}
help-values = Een aas is 1, een boer 11 en een vrouw 12. Een heer is 13 en gaat met één tik in zijn eentje weg.
help-taps = Tik op een kaart en dan op de partner ervan, of sleep de ene op de andere.
help-this-game = Dit spel: { $rules }
help-free = Alleen de witte kaarten zijn vrij om te combineren. Een piramidekaart is vrij als er niets op ligt.
help-free-piles = Van elk van de acht stapels is de bovenste kaart vrij.
help-free-reserve = De kaarten van de reserve, onder de piramide, zijn vrij.
help-free-stock = { $up ->
  [yes] De bovenste kaart van de aflegstapel en die van de stok zijn vrij.
 *[no] De bovenste kaart van de aflegstapel is vrij. De stok ligt gesloten.
}
help-no-stock = Er is geen stok. Alle kaarten liggen open, dus je kunt de winst vanaf het begin plannen.
help-draw = { $count ->
  [3] Met ‘Trekken’ gaan drie kaarten van de stok naar de aflegstapel. Je ziet ze alle drie en kunt de bovenste gebruiken.
 *[1] Met ‘Trekken’ gaat de bovenste kaart van de stok naar de aflegstapel.
}
help-redeals = { $count ->
  [unlimited] Is de stok leeg, dan maak je met ‘Draaien’ van de aflegstapel weer de stok, in dezelfde volgorde. Dat mag zo vaak je wilt.
  [0] Omdraaien mag niet: je gaat één keer door de stok.
  [one] Is de stok leeg, dan maak je met ‘Draaien’ van de aflegstapel weer de stok, in dezelfde volgorde. Dat mag één keer.
 *[other] Is de stok leeg, dan maak je met ‘Draaien’ van de aflegstapel weer de stok, in dezelfde volgorde. Dat mag hooguit { $count } keer.
}
help-overlap = Een vrije piramidekaart mag ook een paar vormen met een kaart eronder, als daar verder niets op ligt.
help-leftovers = { $goal ->
  [all] De piramide wegspelen is niet genoeg: alle kaarten moeten weg.
 *[pyramid] Kaarten buiten de piramide mogen overblijven.
}
help-points = Een paar levert { $pair } punten op, een heer { $king }.
help-row-points = Elke weggespeelde rij levert extra punten op, van onder naar boven: { $points }.
help-other-games = Via de naam van het spel, bovenaan, vind je varianten als Gizeh en Toetanchamon, lichte, middelzware en zware spellen, het dagspel en spellen op nummer.
help-coach = De coach
help-hint = ‘Hint’ wijst een zet aan waarmee het spel te winnen blijft. Is het verloren, dan zie je waarom en kun je terug naar waar het nog te winnen was.
help-review = ‘Analyse’ toont welke zet je het spel kostte en waarmee je had gewonnen, of vergelijkt jouw winst met de kortste.
help-solver = ‘Oplosser’ laat stap voor stap zien hoe je wint, in je lopende spel of in elk spel dat je invoert.
help-settings = Bij ‘Instellingen’ vind je het lampje ‘Winbaar’, een waarschuwing voor verliezende zetten en hints die niet in de stok spieken.
help-strategy = Strategie
help-tip-kings = Haal heren meteen weg, en kies liefst paren waarvan beide kaarten in de piramide liggen.
help-tip-partners = Kijk omhoog voordat je een paar maakt. Een kaart kan nooit weg met een partner die erop ligt, dus bewaar de andere ervoor.
help-tip-outside = Combineer twee kaarten van buiten de piramide alleen als de piramide ze geen van beide nodig heeft.
help-tip-winnable = ‘Nieuw’ geeft een spel dat te winnen is. Kies je ‘Willekeurig’, dan is ongeveer één op de drie standaardspellen niet te winnen, hoe goed je ook speelt.
help-more = Meer lezen
help-page = { $page ->
 *[how-to-play] De regels in beeld
  [strategy] Strategie, met stellingen om te proberen
  [winnable] Hoeveel spellen zijn te winnen?
}
help-keys = Toetsen
key-among = Langs de vrije kaarten
key-between = Piramide, reserve of stok
key-pick = Kaart pakken
key-put-down = Kaart neerleggen
key-draw = Trekken of omdraaien
key-undo = Terug (of Ctrl+Z)
key-redo = Vooruit (of Ctrl+Y)
key-zoom = Groter, kleiner, passend

## The parts of the game

sections-name = Onderdelen van het spel
section-play = Spelen
section-daily = Dagelijks
rules-fold = Regels: { $rules }
setting-score = Score tonen

## Par and sharing

par = Par
stars = { $count ->
  [one] { $count } ster van de 3
 *[other] { $count } sterren van de 3
}
win-at-par = Dat is par: korter kan niet.
win-over-par = { $count ->
  [one] { $count } zet boven par, de kortste winst.
 *[other] { $count } zetten boven par, de kortste winst.
}
win-friend-ahead = Je hebt de { $count } van je vriend verslagen!
win-friend-level = Je hebt de { $count } van je vriend geëvenaard.
win-friend-behind = De { $count } van je vriend blijft staan.
try-for-par = Ga voor par
share = Delen
share-copied = { $copied ->
  [yes] Gekopieerd. Plak het in een bericht.
 *[no] Kopieer deze tekst om hem te delen.
}
share-head = { $site } · { $game }
share-head-rules = { $site } · { $game } · { $rules }
share-rated = { $count ->
  [one] { $stars } { $count } zet, par { $par }
 *[other] { $stars } { $count } zetten, par { $par }
}
share-won = { $count ->
  [one] Gewonnen in { $count } zet
 *[other] Gewonnen in { $count } zetten
}
share-met = { $count ->
  [one] { $goal }: gelukt in { $count } zet
 *[other] { $goal }: gelukt in { $count } zetten
}
share-solved = { $clean ->
  [yes] In één keer opgelost
 *[no] Opgelost
}
share-time = Tijd: { $time }
share-helped = Met hulp

## Challenges

challenge-name = { $level ->
  [easy] Lichte uitdaging, { $day }
  [medium] Middelzware uitdaging, { $day }
 *[hard] Zware uitdaging, { $day }
}
challenges-title = De uitdagingen van de dag
win-challenge = Gehaald!
next-challenge = Volgende uitdaging
praise-challenge = { $level ->
  [easy] De lichte uitdaging van de dag, zonder hulp
  [medium] De middelzware uitdaging van de dag, zonder hulp
 *[hard] De zware uitdaging van de dag, zonder hulp
}
goal-missed = { $why ->
  [moves] Je zetten zijn op
 *[cleared] De piramide is weg, maar het doel is niet gehaald
}
goal-kept = Zo blijft het doel haalbaar.
goal-lost = Het doel is niet meer haalbaar.
goal-go-back = Terug naar waar het nog kon
goal-back = Je staat weer voor zet { $number }. Vanaf hier is het doel haalbaar.
goal-would-lose = Daarmee zou het doel onhaalbaar worden.
goal-slip = Door die zet is het doel niet meer haalbaar.
goal-earlier-slip = Door zet { $number } is het doel niet meer haalbaar.
goal-undecided = De coach weet niet of het doel haalbaar is, dus dit is een gok.
goal-met-in = { $count ->
  [one] Je hebt het doel gehaald in { $count } zet!
 *[other] Je hebt het doel gehaald in { $count } zetten!
}
goal-review-met = { $count ->
  [one] Je hebt het doel gehaald in { $count } zet
 *[other] Je hebt het doel gehaald in { $count } zetten
}
goal-review-losing-move = Door zet { $number } werd het doel onhaalbaar
goal-review-possible = Het doel is nog haalbaar
goal-review-lost = Het doel is niet meer haalbaar
spoken-goal = Doel: { $goal }.
spoken-progress = { $done } van de { $amount }.
fault-no-such-challenge = Uitdaging ‘{ $text }’ bestaat niet. Een uitdaging heet bijvoorbeeld 2027-01-31-easy.

## The calendar's challenges and badges

calendar-day-challenges = { $day }, { $count } van de 3 uitdagingen gehaald
calendar-other-day = { $step ->
  [go-on] Verder met het spel van { $day }
  [again] Spel van { $day } opnieuw spelen
 *[play] Speel het spel van { $day }
}
badge-name = { $badge ->
  [bronze] Bronzen medaille
  [silver] Zilveren medaille
  [gold] Gouden medaille
 *[none] Nog geen maandmedaille
}
badge-next = { $badge ->
  [bronze] Voor brons: { $wins } van de { $least } gewonnen zonder hulp
  [silver] Voor zilver: { $wins } van de { $least } gewonnen zonder hulp
 *[gold] Voor goud: { $wins } van de { $least } gewonnen zonder hulp
}
# Suits any number.
badge-wins = { $count } keer gewonnen zonder hulp

## Puzzles

puzzle-name = Puzzel { $id }
mistake-name = Jouw fout
puzzles-about = Korte eindspelen met alle kaarten open, dus geluk speelt geen rol. Ze zijn allemaal te winnen.
puzzles-start = Start een puzzel
puzzles-choose-level = Niveau
puzzles-choose-theme = Thema
puzzles-suited = { $level ->
  [easy] Op maat (licht)
  [medium] Op maat (middel)
 *[hard] Op maat (zwaar)
}
puzzles-any-theme = Elk thema
theme-name = { $theme ->
  [last-partner] De laatste partner
  [inside-pairs] Paren in de piramide
  [wait] Wachten op de afleg
  [which-card] De juiste partner
  [now-or-never] Nu of nooit
 *[timing] Het juiste moment
}
puzzle-loses = { $move ->
  [draw] Als je nu trekt, verlies je.
  [redeal] Als je nu omdraait, verlies je.
 *[other] Als je { $cards } weghaalt, verlies je.
}
puzzle-again = Nog een keer
spoken-puzzle = Vind de winst. De stok en de aflegstapel liggen helemaal open.
win-puzzle = Opgelost!
win-theme = Thema: { $theme }
next-puzzle = Volgende puzzel
praise-first-try = In één keer
praise-another-try = Na een nieuwe poging
praise-put-right = Die fout is rechtgezet
praise-comes-back = Deze komt terug tot je hem zelf in één keer oplost
figure-puzzles = Puzzels opgelost
figure-first-try = In één keer
figure-put-right = Fouten rechtgezet
figure-challenges = Uitdagingen gehaald
mistakes-title = Jouw fouten
mistakes-none = Verlies je een spel, dan staat de stelling waarin het misging hier klaar als puzzel.
mistakes-about = De stellingen waarin je je eigen spellen verloor. Elke stelling blijft staan tot je die zelf in één keer oplost, en telt als hulp bij dat spel.
mistake-offer = { $failed ->
  [yes] Probeer het opnieuw
 *[no] Vind de winst
}
mistake-facts = { $day } · { $rules } · { $level }
fault-no-such-puzzle = Puzzel ‘{ $text }’ bestaat niet: de nummers lopen van 1 tot en met { $last }.

## The coach's lines

coach-show-me = Laat zien
line-title = Zo lukt het wel

## The history in Statistics

history-title = Winst en zetten boven par
history-chart = Een grafiek van je laatste spellen, die hieronder staan
history-wins = { $count ->
  [1] Gewonnen: { $wins } van 1 spel.
 *[other] Gewonnen: { $wins } van je laatste { $count } spellen.
}
history-average = Zetten boven par bij winst zonder hulp: gemiddeld { $over }.
history-outcome = { $outcome ->
  [won] Gewonnen
  [helped] Gewonnen met hulp
 *[lost] Niet gewonnen
}
history-recent = Recente spellen
history-replay = Kies er een om dat spel opnieuw te spelen.
history-moves = { $count ->
  [one] { $count } zet
 *[other] { $count } zetten
}
history-moves-par = { $count ->
  [one] { $count } zet, par { $par }
 *[other] { $count } zetten, par { $par }
}
statistics-practice = Uitdagingen en puzzels
import-exercises = Puzzels en uitdagingen daarin: { $count }.

## How to play

help-goals = Par, uitdagingen en puzzels
help-par = Par is het kleinste aantal zetten waarmee een spel te winnen is, trekken en omdraaien meegeteld. Win je in par, dan krijg je drie sterren, en kom je in de buurt, dan twee.
help-challenges = Naast het dagspel zijn er elke dag drie uitdagingen, die allemaal haalbaar zijn. Met de uitdagingen en de dagspellen verdien je de medaille van de maand.
help-puzzles = In een puzzel liggen de stok en de aflegstapel open langs de onderrand, en wordt een verliezende zet met uitleg teruggenomen. Puzzels en uitdagingen tellen niet mee voor je winratio of je reeksen.

### Part: solver

## The solver page

solver-title = Oplosser voor { $name }
solver-heading = Oplosser
solver-home = Speel { $name }
solver-paste = Plakken
solver-recent = Recent
solver-clear = Legen
solver-cards = Kaarten
solver-share = Delen
solver-help = Help
solver-storage = { $trouble ->
  [damaged] Sommige opgeslagen gegevens zijn beschadigd. Ze zijn apart bewaard.
  [newer] Sommige opgeslagen gegevens komen uit een nieuwere versie van deze pagina. Ze zijn apart bewaard.
 *[unsaved] De opslag van deze browser is geblokkeerd of vol, dus bij opnieuw laden gaat een half ingevoerd spel verloren.
}
solver-link-ignored = Zonder effect in deze link: { $names }.
solver-own-kept = Je eigen kaarten zijn bewaard bij ‘Recent’.
solver-back-to-own = Haal ze terug

## Objectives

solver-unit = { $rank ->
 *[0] punten
  [1] azen
  [2] tweeën
  [3] drieën
  [4] vieren
  [5] vijven
  [6] zessen
  [7] zevens
  [8] achten
  [9] negens
  [10] tienen
  [11] boeren
  [12] vrouwen
  [13] heren
}
solver-amount = { $count ->
  [one] { $rank ->
   *[0] 1 punt
    [1] 1 aas
    [2] 1 twee
    [3] 1 drie
    [4] 1 vier
    [5] 1 vijf
    [6] 1 zes
    [7] 1 zeven
    [8] 1 acht
    [9] 1 negen
    [10] 1 tien
    [11] 1 boer
    [12] 1 vrouw
    [13] 1 heer
  }
 *[other] { $count } { $units }
}
solver-objective = { $kind ->
 *[shortest] Kortste winst
  [win] Gewoon winnen
  [best-score] Hoogste score
  [collect] Verzamelen
}
solver-objective-about = { $kind ->
 *[shortest] De minste zetten
  [win] Het snelste antwoord
  [best-score] Of een puntendoel
  [collect] ‘Verzamel 12 azen’
}
solver-objective-collect = Verzamel { $amount }
solver-objective-score = Scoor { $total }
solver-so-far-and-rules = { $soFar } tot nu toe · { $rules }
solver-chooser-title = Het doel of de regels wijzigen ({ $rules })
solver-options-title = Doel en regels
solver-find = Zoek
solver-target = Puntendoel
solver-target-hint = Maximaal
solver-collect = Verzamel
solver-collect-count = Hoeveel
solver-collect-rank = Van welke waarde
solver-count-fault = Verzamel 1 tot en met 999 kaarten.
solver-so-far = Tot nu toe
solver-so-far-about = vóór deze kaarten
solver-and-win = Ook het spel winnen
solver-scoring-note = Een spel levert hier hooguit 260 punten op, maar in de uitdagingen van Microsoft 1.290.
solver-scoring-hint = De uitdagingen van Microsoft geven een bonus per rij.
solver-use-scoring = Ook zo tellen
solver-done = Klaar
solver-objective-unchanged = Het doel is niet gewijzigd.
solver-challenge-again = De uitdaging van { $amount } is gehaald, dus de telling begint weer bij 0.

## Entering cards

solver-welcome = Vastgelopen in Piramide?
solver-welcome-detail = Laat een screenshot of opname zien, of typ de kaarten. Je ziet dan hoe je wint, of waarom dat niet kan.
solver-welcome-keys = Toetsen: A, 2 t/m 9, T, J, Q en K. Typ - voor een kaart die weg is en ? voor een onbekende.
solver-board-label = Kaarten. Typ de waarden en navigeer met de pijltoetsen
solver-area = { $area ->
 *[pyramid] Piramide
  [reserve] Reserve
  [stock] Stok
  [extra] Te veel
  [waste] Aflegstapel
  [removed] Weggehaald
}
solver-order-top-first = bovenste eerst
solver-order-piles = rij voor rij, de vrije kaarten als laatste
solver-order-removed = heren en paren, in elke volgorde
solver-slot = { $area ->
  [reserve] reservekaart { $number }
 *[stock] stokkaart { $number }
  [extra] extra kaart { $number }
  [waste] aflegkaart { $number }
  [removed] weggehaalde kaart { $number }
}
solver-slot-in-pile = reserve, rij { $row }, stapel { $pile }
solver-slot-label = { $faulty ->
  [yes] { $place }: { $content }, controleer dit
 *[no] { $place }: { $content }
}
solver-slot-assumed = vermoedelijk de { $card }
solver-mark = { $mark ->
 *[blank] leeg
  [gone] weg
  [unseen] onbekend
}
solver-under-way = Lopend spel
solver-stock-size = Aantal kaarten
solver-redeals-left = Nog omdraaien
solver-count = { $count ->
  [unlimited] onbeperkt
 *[other] { $count }
}
solver-reverse = Andersom
solver-reverse-stock = Stok andersom
solver-reverse-stock-title = Voor een stok die met de bovenste kaart als laatste is ingevoerd
solver-reverse-rows = Rijen andersom
solver-reverse-rows-title = Voor kaarten die vanaf de onderste rij zijn ingevoerd
solver-ranks = Waarden
solver-key = { $rank }, nog { $count }
solver-key-over = { $rank }, { $count } te veel
solver-erase = Wis
solver-erase-title = Wis (Backspace)
solver-gone = Weg
solver-unseen = Onbekend
solver-no-card-title = Een piramidekaart die weg is (-), of een stokkaart die je nog niet hebt gezien (?)
solver-insert = Voeg in
solver-insert-title = Maak plaats voor een overgeslagen kaart (+)
solver-delete = Verwijder
solver-delete-title = Haal deze kaart ertussenuit en sluit het gat (Delete)
solver-undo = Herstel
solver-undo-title = Herstel (Ctrl+Z)
solver-solve = Los op
solver-get-advice = Vraag advies
solver-played = { $count ->
  [one] { $count } zet gespeeld met deze kaarten
 *[other] { $count } zetten gespeeld met deze kaarten
}
solver-forget = Zetten wissen
solver-cleared = Alles is leeg. ‘Herstel’ haalt de kaarten terug.
solver-guide-pyramid = Voer de piramide in vanaf de top. Kleuren tellen niet.
solver-guide-reserve = Nu de reserve, vanaf links.
solver-guide-gaps = { $count ->
  [one] Nog { $count } kaart. Kies een kaart om die te wijzigen.
 *[other] Nog { $count } kaarten. Kies een kaart om die te wijzigen.
}
solver-guide-stock = Nu de stok, of vraag advies zonder de stok.
solver-guide-threes = Van elke drie getrokken kaarten komt de onderste eerst en de bovenste als laatste.
solver-guide-removed = Voer de kaarten in die al van tafel zijn.
solver-guide-insert = Overgeslagen? Kies de juiste plaats en dan ‘Voeg in’.
solver-guide-unseen = { $count ->
  [one] { $count } stokkaart onbekend. Vraag advies of voer meer in.
 *[other] { $count } stokkaarten onbekend. Vraag advies of voer meer in.
}
solver-guide-ready = Klaar om op te lossen.
solver-assumed = { $number ->
  [last] De { $card } is niet ingevoerd en geldt als laatste van de stok.
 *[other] De { $card } is niet ingevoerd en geldt als stokkaart { $number }.
}

## What keeps the cards from an answer

solver-card-repeated = De { $card } komt meer dan eens voor.
solver-rank-repeated = Te veel { $ranks }: een kaartspel heeft er vier, geen { $count }.
solver-too-many-cards = Er zijn { $count } kaarten.
solver-remedy-delete = Kies de kaart die te veel is en dan ‘Verwijder’.
solver-remedy-doubled = Een kaart dubbel ingevoerd? Gebruik ‘Verwijder’.
solver-remedy-skipped = Ontbreekt: { $cards }. Heb je een kaart dubbel en een andere overgeslagen, gebruik dan ‘Verwijder’ en daarna ‘Voeg in’. Overschrijf alleen typefouten.
solver-remedy-unseen = Is een deel van de stok onbekend, kies dan het aantal kaarten erin.
solver-gone-under-cover = Een kaart kan niet weg zijn zolang er een andere op ligt.
solver-mark-misplaced = Alleen stokkaarten kunnen onbekend zijn, en een stapel heeft geen gaten.
solver-gaps = { $count ->
  [one] Nog { $count } kaart: { $place }.
 *[other] Nog { $count } kaarten, vanaf { $place }.
}
solver-stock-in-doubt = Hoeveel kaarten zitten er in de stok? Voer ze in, of kies het aantal als ze onbekend zijn.
solver-stock-is-empty = De stok is leeg
solver-partners-due = Kaarten gaan in paren weg, dus in de stapels ontbreekt nog: { $cards }.
solver-part-too-long = { $part ->
  [pyramid] Er zijn te veel kaarten voor de piramide.
  [stock] Er zijn te veel kaarten voor de stok.
  [waste] Er zijn te veel kaarten voor de aflegstapel.
 *[other] Er zijn te veel kaarten.
}
solver-part-stray = { $part ->
  [waste] ‘{ $text }’ hoort niet in de aflegstapel.
  [removed] ‘{ $text }’ hoort niet bij de weggehaalde kaarten.
 *[other] ‘{ $text }’ is geen kaart.
}

## Heard by a screen reader

solver-say-heading = { $heading }.
solver-say-at = Nu bij { $place }.
solver-say-took-back = Teruggenomen: { $place }.
solver-say-erased = Gewist.
solver-say-inserted = De volgende kaarten zijn opgeschoven.
solver-say-deleted = De volgende kaarten zijn teruggeschoven.
solver-say-rows-reversed = De rijen staan nu andersom.
solver-say-stock-reversed = De stok staat nu andersom.
solver-say-step = Stap { $number } van { $count }:
solver-say-best = Beste zet:
solver-say-draw = Trek van de stok.
solver-say-redeal = Draai de aflegstapel om.
solver-say-draws = { $count ->
  [1] Trek één keer, zodat de { $card } op de aflegstapel ligt.
  [2] Trek twee keer, tot de { $card } op de aflegstapel ligt.
 *[other] Trek { $count } keer, tot de { $card } op de aflegstapel ligt.
}
solver-say-remove = { $pair ->
  [yes] Haal de { $first } ({ $firstPlace }) en de { $second } ({ $secondPlace }) weg.
 *[no] Haal de { $first } ({ $firstPlace }) weg.
}

## The answer

solver-verdict = { $verdict ->
  [winnable] Te winnen
  [unwinnable] Niet te winnen
 *[undecided] Onzeker
}
solver-move-count = { $more ->
  [yes] { $count ->
    [one] nog { $count } zet
   *[other] nog { $count } zetten
  }
 *[no] { $count ->
    [one] { $count } zet
   *[other] { $count } zetten
  }
}
solver-point-count = { $more ->
  [yes] { $count ->
    [one] { $count } punt erbij
   *[other] { $count } punten erbij
  }
 *[no] { $count ->
    [one] { $count } punt
   *[other] { $count } punten
  }
}
solver-shortest-win = { $more ->
  [yes] De kortste winst kost { $moves } en levert nog { $score } punten op.
 *[no] De kortste winst kost { $moves } en levert { $score } punten op.
}
solver-this-win = { $more ->
  [yes] Deze winst kost { $moves } en levert nog { $score } punten op.
 *[no] Deze winst kost { $moves } en levert { $score } punten op.
}
solver-best-score = { $more ->
  [yes] Hoogste score: { $score } erbij
 *[no] Hoogste score: { $score }
}
solver-best-score-is = De beste route kost { $moves } en geeft { $points }.
solver-score = { $points }
solver-line-scores = Deze route kost { $moves } en geeft { $points }.
solver-no-line-wins = Met deze regels leidt geen enkele route tot winst.
solver-search-limit = De zoeklimiet is bereikt. Misschien is dit spel toch te winnen.
solver-unproved = De zoeklimiet is bereikt, dus misschien kan het nog beter.
solver-line-wins = Je wint er het spel mee.
solver-line-spoils = Daarna is het spel niet meer te winnen.
solver-line-keeps = Daarna is het spel nog te winnen.
solver-board-lost = Het spel zelf is niet te winnen.
solver-board-lost-now = Na de gespeelde zetten is het spel niet te winnen.
solver-gain-in-moves = { $moves ->
  [one] { $gain } in { $moves } zet
 *[other] { $gain } in { $moves } zetten
}
solver-gain-here = Hier { $gain }, nog { $left } te gaan
solver-no-gain = Hier zijn geen { $units } te halen
solver-meets = Daarmee is de uitdaging gehaald.
solver-makes = Daarmee kom je op { $reached } van de { $total }.
solver-leaves = Je blijft op { $reached } van de { $total }.
solver-line-makes = { $moves ->
  [one] Deze route kost { $moves } zet en brengt je op { $reached } van de { $total }.
 *[other] Deze route kost { $moves } zetten en brengt je op { $reached } van de { $total }.
}
solver-you-have = Je hebt { $reached } van de { $total }.
solver-won = Gewonnen!
solver-nothing-left = Er is niets meer te doen.
solver-won-short = Gewonnen, nog { $left } te gaan
solver-challenge-met = Uitdaging gehaald!
solver-next-board = Volgend spel
solver-next-board-title = Neem de stand mee naar het volgende spel
solver-enter-next-board = Voer het volgende spel in.
solver-play-deal = Zelf spelen
solver-play-deal-title = Het spel geeft deze kaarten zelf een kleur
solver-searching = Bezig met zoeken…
solver-searching-detail = Meestal duurt het maar even.
solver-cancel = Annuleren
solver-cancelled = Zoeken geannuleerd
solver-cancelled-detail = Probeer het opnieuw, of kies ‘Gewoon winnen’: dat gaat het snelst.
solver-not-loaded = De oplosser is niet geladen
solver-check-connection = Controleer de verbinding.
solver-no-answer = Geen antwoord
solver-cards-kept = Je kaarten zijn bewaard.
solver-retry = Probeer opnieuw
solver-cut-short = De zetten kloppen niet meer
solver-cut-short-detail = { $count ->
  [one] Je hebt { $count } zet gespeeld, maar die kan niet met deze kaarten en regels.
 *[other] Je hebt { $count } zetten gespeeld, maar zet { $number } kan niet met deze kaarten en regels.
}
solver-keep-moves = { $count ->
  [0] Begin opnieuw
  [one] Behoud { $count } zet
 *[other] Behoud { $count } zetten
}
solver-undo-change = Neem wijziging terug
solver-why-lost = Waarom het spel niet te winnen is
solver-table = Speeltafel
solver-answer = Antwoord
solver-stat-moves = Zetten
solver-stat-score = Score
solver-stat-of = van { $total }

## Steps

solver-lines = Welke route je volgt
solver-line-name = { $outcome ->
  [wins] Wint het spel
  [loses] Verliest het spel
 *[keeps] Blijft winbaar
}
solver-line-figures = { $moves ->
  [one] { $gain }, { $moves } zet
 *[other] { $gain }, { $moves } zetten
}
solver-line-from-here = Zoek opnieuw vanaf hier
solver-steps = Stappen
solver-remove = { $pair ->
  [yes] Haal { $first }{ $second } weg
 *[no] Haal { $first } weg
}
solver-remove-detail = { $pair ->
  [yes] { $firstPlace } + { $secondPlace }
 *[no] { $firstPlace }
}
solver-place = { $area ->
  [reserve] reserve { $pile }
  [waste] aflegstapel
 *[stock] stok
}
solver-place-in-row = { $which ->
  [only] rij { $row }
  [leftmost] rij { $row }, uiterst links
  [rightmost] rij { $row }, uiterst rechts
 *[left] { $number ->
    [2] rij { $row }, tweede van links
    [3] rij { $row }, derde van links
   *[4] rij { $row }, vierde van links
  }
  [right] { $number ->
    [2] rij { $row }, tweede van rechts
   *[3] rij { $row }, derde van rechts
  }
}
solver-draws = { $count ->
  [1] Trek één keer
  [2] Trek twee keer
 *[other] Trek { $count } keer
}
solver-draws-detail = tot de { $card } op de aflegstapel ligt
solver-redeal-detail = de aflegstapel wordt weer de stok
solver-ending-score = { $won ->
  [yes] Gewonnen, met { $amount }
 *[no] Einde van de route, met { $amount }
}
solver-ending-short = { $won ->
  [yes] Gewonnen, nog { $amount } te gaan
 *[no] Einde van de route, nog { $amount } te gaan
}
solver-ending-met = Uitdaging gehaald
solver-first-step = Eerste stap
solver-first-step-title = Eerste stap (Home)
solver-last-step = Laatste stap
solver-last-step-title = Laatste stap (End)
solver-auto-play = Autoplay
solver-back = Vorige
solver-back-title = Vorige (←)
solver-next = Volgende
solver-next-title = Volgende (→)

## Advice, when some of the stock is unseen

solver-thinking = Even denken…
solver-thinking-detail = Op zoek naar de beste zet.
solver-estimating = De kans wordt geschat…
solver-trying-orders = De onbekende kaarten worden in allerlei volgordes geprobeerd.
solver-any-order = Dat geldt voor elke volgorde van de onbekende kaarten.
solver-odds = { $odds ->
  [sure] Je wint vrijwel zeker
  [good] Je wint waarschijnlijk
  [even] Het kan alle kanten op
  [poor] Je verliest waarschijnlijk
  [slim] Winst is zeer onwaarschijnlijk
 *[unclear] Nog niet te zeggen
}
solver-odds-figures = Toon de cijfers
solver-chance = Je winkans is ongeveer { $chance }%.
solver-chance-range = Het 95%-interval van je winkans is { $low }–{ $high }%.
solver-sampled = { $games ->
  [one] Dit advies won { $won } van { $games } proefspel.
 *[other] Dit advies won { $won } van de { $games } proefspellen.
}
solver-advice-scope = Het advies speelt alleen op winst, niet op punten of kaarten.
solver-stock-needed = De stok is nodig
solver-enter-the-stock = Gaat het je om punten of kaarten, voer dan de stok in of speel door tot die bekend is.
solver-best-move = Beste zet
solver-any-move = Kies zelf een zet
solver-play-move = Speel deze zet
solver-take-back = Neem terug
solver-take-back-title = Neem de laatste zet of kaart terug
solver-turned-up = { $count ->
  [1] Er ligt een nieuwe kaart open
 *[other] Er liggen nieuwe kaarten open
}
solver-not-seen-yet = { $unseen ->
  [one] Nog { $unseen } stokkaart onbekend.
 *[other] Nog { $unseen } stokkaarten onbekend.
}
solver-which-on-top = Welke kaart ligt boven op de stok?
solver-which-drawn = Welke kaart heb je getrokken?
solver-which-three = Voer de getrokken kaarten in, de onderste eerst.
solver-none-unseen = Er is geen onbekende { $rank } meer. Controleer de ingevoerde kaarten.

## Checking the cards

solver-stock-top = { $count ->
  [0] De stok is leeg.
  [1] Bovenste stokkaart: { $first }.
 *[2] Boven op de stok: { $first }, dan { $second }
}
solver-check = Controleer
solver-check-label = Controleer de stok
solver-check-title = Controleer de kaarten
solver-check-stock = De stok, vanaf de bovenste kaart
solver-check-base = De onderste rij van de piramide
solver-check-order = { $count ->
  [one] Deze kaart hoort in de stok van je spel te zitten.
 *[other] In je spel horen de { $count } kaarten in deze volgorde van de stok te komen.
}
solver-check-assumed = De { $card } is niet ingevoerd. Ga in je spel de stok door, en kies de juiste plaats als die kaart eerder of later komt dan hier.
solver-check-before = { $count ->
  [one] Zo lagen de kaarten vóór de gespeelde zet.
 *[other] Zo lagen de kaarten vóór de { $count } gespeelde zetten.
}

## Pasting

solver-paste-title = Een spel plakken
solver-paste-help = De piramide vanaf de top, dan de stok, met of zonder kleuren. Boer is J, vrouw Q en heer K. Schrijf -- voor een kaart die weg is en ?? voor een onbekende. Een link of spelnummer werkt ook.
solver-read = Lees kaarten
solver-mend = Verbeter op tafel
solver-paste-nothing = Plak of typ eerst een spel.
solver-paste-only-text = Er is geen tekst of afbeelding om te plakken.
solver-paste-faults = { $count ->
  [one] Deze tekst bevat { $count } fout.
 *[other] Deze tekst bevat { $count } fouten.
}
solver-paste-fault = Regel { $line }: { $fault }
solver-paste-choose = { $hasMore ->
  [yes] Kies uit de eerste spellen in deze tekst.
 *[no] Deze tekst bevat { $count } spellen. Kies er een.
}
solver-paste-number = Nummer { $number }
solver-pasted-top = De { $card } geldt als bovenste van de stok.
solver-pasted-rules = Regels: { $rules }.
solver-pasted-objective = Doel: { $objective }.
solver-pasted-unused = { $more ->
  [0] Niet gebruikt: { $items }.
 *[other] Niet gebruikt: { $items } en nog { $more }.
}

## Recent deals, sharing and help

solver-recent-title = Recente spellen
solver-recent-help = Komen er andere kaarten door een link, ‘Plakken’, ‘Legen’ of ‘Volgend spel’, dan blijven de vorige hier bewaard.
solver-recent-cards = { $linked ->
  [yes] { $count ->
    [one] { $count } kaart uit een link
   *[other] { $count } kaarten uit een link
  }
 *[no] { $count ->
    [one] { $count } kaart
   *[other] { $count } kaarten
  }
}
solver-recent-moves = { $count ->
  [one] { $count } zet gespeeld
 *[other] { $count } zetten gespeeld
}
solver-share-about = Een link naar dit antwoord, bij deze stap
solver-help-title = Zo werkt de oplosser
solver-help-lead = Voer de piramide in vanaf de top, rij voor rij, en dan de stok. De waarden zijn genoeg.
solver-help-dots = De stippen op een toets tonen hoeveel kaarten van die waarde er nog over zijn. Laat je één kaart weg, dan geldt die als laatste van de stok.
solver-help-mend = Kies een kaart om die te wijzigen. Heb je er een overgeslagen, dan maakt ‘Voeg in’ plaats; heb je er een dubbel, dan sluit ‘Verwijder’ het gat.
solver-help-rules = Stel de regels van jouw spel in: hoe vaak je mag omdraaien en of de bovenste stokkaart meedoet, maakt het meeste uit. Kies voor Gizeh of een reserve eerst de regels.
solver-help-steps = Elke stap die je zet, geldt als gespeeld. Wijzig je onderweg het doel, dan gaat het antwoord vanaf daar verder.
solver-help-challenge = Een uitdaging over meerdere spellen
solver-help-challenge-text = Kies ‘Verzamelen’ of ‘Hoogste score’ en vul de uitdaging in, en wat je tot nu toe hebt. ‘Volgend spel’ neemt de stand mee.
solver-help-unseen = Als je de stok niet hebt gezien
solver-help-unseen-text = Laat die bij een nieuw spel leeg en druk op ‘Vraag advies’ voor de beste zet en je winkans. Speel door en voer elke kaart in zodra je die ziet. Zijn ze allemaal bekend, dan is het antwoord exact.
solver-help-under-way = Een lopend spel
solver-help-under-way-text = Markeer lege plaatsen met ‘Weg’. Voer dan de stok en de aflegstapel in, en hoe vaak je nog mag omdraaien. Is een deel van de stok onbekend, kies dan het aantal kaarten erin en geef de al weggehaalde kaarten op.
solver-keys = Toetsen
solver-key-delete = Del
solver-key-enter = Enter
solver-keys-rank = Een waarde. Tien is T, 0 of 10, boer J, vrouw Q, heer K
solver-keys-suit = Klaveren, ruiten, harten, schoppen, als je wilt
solver-keys-marks = Weg, onbekend
solver-keys-shift = Voeg in, verwijder
solver-keys-move = Langs de kaarten of stappen

## Reading a screenshot or a recording of another game

solver-picture = Beeld
solver-picture-title = Beeld of opname lezen
solver-picture-choose = Kies screenshot of opname
solver-picture-drop = Je kunt er ook een hierheen slepen of plakken.
solver-picture-live = Deel het venster van het spel
solver-picture-private = Het lezen gebeurt op dit apparaat. Er wordt niets geüpload.
solver-picture-type = Liever de kaarten typen
solver-picture-or-type = Of typ de piramide vanaf de top. Kleuren tellen niet.
solver-how = Neem de stok op voor een zeker antwoord
solver-how-record = Start een schermopname, met de hele piramide in beeld.
solver-how-draw = Ga één keer de hele stok door. Haal geen kaarten weg.
solver-how-restart = Stop de opname. Herstart hetzelfde spel, of neem alle getrokken kaarten terug.
solver-reading = { $kind ->
 *[file] De kaarten worden gelezen…
  [live] Je spel wordt gevolgd…
}
solver-live-looking = Op zoek naar de piramide. Houd die helemaal in beeld en trek nog geen kaart.
solver-live-found = Piramide gevonden. Ga nu één keer de hele stok door en kom dan hier terug.
solver-stock-seen = Stokkaarten gezien: { $count } van de { $total }
solver-live-finish = Gebruik deze kaarten
solver-picture-fault = { $fault ->
  [no-pyramid] Er is geen piramide van kaarten gevonden. Die moet van boven tot onder in beeld zijn, zonder iets eroverheen.
  [face-down] In deze piramide liggen gesloten kaarten. De oplosser moet ze allemaal kunnen zien.
  [too-large] Deze afbeelding is te groot. De limiet is { $megapixels } miljoen pixels en { $megabytes } MB.
  [too-long] Deze opname is te lang. De limiet is { $minutes } minuten.
  [codec] Deze browser kan deze opname niet afspelen. Probeer een andere browser of een screenshot.
  [browser] Deze browser kan geen afbeeldingen lezen. Werk hem bij of typ de kaarten.
  [offline] De beeldherkenning is niet geladen. Controleer de verbinding en laad de pagina opnieuw.
  [not-shared] Er is geen venster gedeeld.
 *[damaged] Dit bestand is beschadigd, of het is geen afbeelding of opname die deze browser kan openen. PNG, JPEG, MP4 en WebM werken.
}
solver-picture-copy = Je kunt de kaarten overtypen van de afbeelding.
solver-picture-yours = Je afbeelding
solver-picture-hide = Verberg de afbeelding
solver-picture-compare = Kloppen de waarden met je afbeelding? Kies anders de kaart en dan de juiste waarde.
solver-picture-add-stock = Voeg voor een zeker antwoord de stok toe, getypt of uit een opname.
solver-picture-restart = Volg de stappen vanaf het begin van dit spel.
solver-picture-under-way = Dit spel loopt al. Voeg de stok en de aflegstapel toe, of herstart het spel en maak een nieuwe afbeelding.
solver-picture-incomplete = Stokkaarten gezien: { $count } van de { $total }. Neem opnieuw op, of controleer deze en typ de rest.
solver-add-recording = Opname toevoegen
solver-stock-hint = Bij deze regels doet de bovenste stokkaart mee. Ligt die in jouw spel gesloten?
solver-beside = Naast de piramide
solver-beside-as = { $place ->
 *[none] Weglaten
  [stock] Boven op de stok
  [waste] Op de aflegstapel
  [drawn] Enige getrokken kaart
}
solver-doubts = { $count ->
  [one] { $count } kaart was slecht leesbaar en heeft een ‘?’.
 *[other] { $count } kaarten waren slecht leesbaar en hebben een ‘?’.
}
solver-doubts-remedy = Bevestig de gemarkeerde kaart of voer de juiste in.
solver-doubts-stock = In de stok kan een kaart ontbreken of verkeerd liggen. Vergelijk hem met je spel.
solver-confirm = { $what ->
 *[card] De { $card } klopt
  [gone] Die is weg
  [stock] De stok klopt
}
solver-confirm-solve = Klopt: los op
solver-confirm-advise = Klopt: vraag advies

## Hands-free: one large step at a time, read aloud

solver-hands-free = Handsfree volgen
solver-hands-free-leave = Handsfree sluiten
solver-step-of = Stap { $number } van { $count }
solver-hands-free-start = Start
solver-hands-free-pause = Pauze
solver-hands-free-hint = Tik op de stap om verder te gaan, of druk op ‘Start’ en de stappen volgen vanzelf.
solver-voice = Voorlezen
solver-no-voice = Dit apparaat heeft geen stem voor deze taal.
solver-slower = Langzamer
solver-faster = Sneller
solver-pace = { $seconds ->
  [one] { $seconds } seconde per stap
 *[other] { $seconds } seconden per stap
}

## Reading a pasted deal

paste-quoted = ‘{ $text }’
paste-no-deal = Er staat geen spel in deze tekst: geen kaarten, spelnummer of link. Zo werkt het wel: { $example }
paste-card-numbers = Deze kaarten zijn doorgenummerd, en dat doet elk programma op zijn eigen manier. Geef de waarden op, bijvoorbeeld zo: { $example }
paste-side-notes = Naast de kaarten staat nog andere tekst, zoals ‘{ $text }’. Geef alleen de rijen en dan de stok op, bijvoorbeeld zo: { $example }
paste-link-without-cards = Deze link bevat geen kaarten.
paste-cards-needed = Op deze regel moeten de kaarten uitgeschreven staan, geen link of spelnummer.
paste-no-pyramid = De tekstregels bevatten { $counts } kaarten, dus ze beginnen niet met een piramide van 28.
paste-row-length = Rij { $row } heeft { $count ->
  [one] { $count } kaart
 *[other] { $count } kaarten
} in plaats van { $row }.{ $mayHaveGaps ->
  [yes] {" "}Schrijf -- voor een kaart die weg is.
 *[no] {""}
}
paste-repeat = { $fault }{ $hasLines ->
  [yes] {" "}Zie regel { $lines }.
 *[no] {""}
}{ $lacks ->
  [yes] {" "}Ontbreekt: { $cards }.
 *[no] {""}
}
paste-no-such-rule = Er is geen spelregel met de naam ‘{ $text }’.
# Suits any number.
paste-too-many-redeals = Volgens de spelregels mag je { $most } keer omdraaien, niet { $text }.
paste-no-such-reserve = Deze spelregels kennen zo’n reserve niet. Kies eerst de spelregels, of voeg een regel toe zoals ‘rules: giza’.
paste-reserve-needed = Bij deze spelregels hoort een reserve. Geef die op in een regel met ‘reserve:’.
paste-not-an-order = ‘{ $text }’ is geen volgorde, zoals top-last of base-first.
paste-unknown-pile = De kaarten na ‘{ $text }’ horen bij geen enkele bekende stapel.
paste-base-first = De eerste regel geldt als de onderste rij.
paste-pysol-giza = PySolFC deelt zijn Giza in een andere volgorde. Plak { $id } voor dat spel.

### Part: pages

## The pages of text that `pyramid site --pages` writes

pages-title = { $page } | { $name }
pages-menu = Pagina’s
pages-play = Spelen
pages-play-now = Speel { $name }
pages-rules = Regels: { $rules } ({ $switches })
pages-stock = Stok
pages-picture = { $count ->
  [one] Een piramide van { $count } kaart. Vrij: { $cards }.
 *[other] Een piramide van { $count } kaarten. Vrij: { $cards }.
}

## How to play

pages-how-heading = Zo speel je Piramide Patience
pages-how-description = De regels van { $name } in beeld: welke kaarten vrij zijn, de paren die samen 13 zijn, de puntentelling en antwoorden op veelgestelde vragen.
pages-layout-heading = De opstelling
pages-layout-pyramid = Je speelt met één kaartspel van 52 kaarten. Daarvan liggen er 28 open in een piramide van zeven rijen, waarbij elke rij de rij erboven deels bedekt.
pages-layout-reserve = { $count ->
  [one] Onder de piramide ligt nog { $count } kaart open als reserve.
 *[other] Onder de piramide liggen nog { $count } kaarten open als reserve.
}
pages-layout-piles = De overige 24 liggen open onder de piramide, in acht stapels van drie.
pages-layout-stock = { $count ->
  [one] De laatste kaart vormt de stok.
 *[other] De overige { $count } kaarten vormen de stok.
}
pages-moves-heading = De spelregels
pages-picture-pair = Zo begint spel { $id }. De kaarten { $cards } zijn vrij en samen 13, dus ze mogen weg.
pages-picture-freed = Nu dat paar weg is, is { $card } vrij.
pages-picture-drawn = Na het trekken ligt { $card } boven op de aflegstapel, en is dus vrij.
pages-picture-overlap = Op { $under } ligt alleen { $top }, dus die twee mogen een paar vormen.
pages-play-deal = Speel dit spel
pages-scoring-heading = De puntentelling
pages-scoring-draws = Trekken kost geen punten.
pages-scoring-most = Wie alle 52 kaarten weghaalt, komt in totaal op { $points } punten.
pages-questions-heading = Vragen en antwoorden
pages-ask-winnable = Is elk spel te winnen?
pages-answer-winnable = Nee. Met deze regels is { $share } van de geschudde spellen te winnen als je perfect speelt. Tenzij je iets anders kiest, wordt bij het delen altijd naar zo’n spel gezocht.
pages-ask-suits = Doet de kleur van een kaart ertoe?
pages-answer-suits = Nee. Alleen de waarden tellen, dus elke 6 past bij elke 7.
pages-ask-outside = Mag ik twee kaarten combineren die allebei buiten de piramide liggen?
pages-answer-outside = { $allowed ->
  [yes] Ja. Twee vrije kaarten die samen 13 zijn, mogen altijd weg, waar ze ook liggen.
 *[no] Nee. Buiten de piramide is alleen de bovenste kaart van de aflegstapel vrij, dus de partner moet uit de piramide komen.
}
pages-ask-overlap = Mag een kaart een paar vormen met een kaart waar hij op ligt?
pages-answer-overlap = { $allowed ->
  [yes] Ja, in de piramide, als de bovenste kaart vrij is en er verder niets op de onderste ligt.
 *[no] Nee. Beide kaarten moeten vrij zijn, dus de bovenste moet eerst weg met een andere partner.
}
pages-ask-passes = Hoe vaak mag ik de stok doorgaan?
pages-answer-passes = { $count ->
  [unlimited] Zo vaak je wilt. Tussen de rondes worden de kaarten nooit geschud.
  [1] Eén keer. Een kaart in de aflegstapel doet pas weer mee als de kaarten erop zijn weggehaald.
 *[other] Je hebt { $count } rondes. Tussendoor worden de kaarten nooit geschud.
}
pages-ask-goal = Moet ik alle kaarten weghalen?
pages-answer-goal = { $goal ->
  [all] Ja. Je wint pas als ze alle 52 weg zijn.
 *[pyramid] Nee. Je wint zodra de piramide weg is, wat er ook naast blijft liggen.
}
pages-ask-stuck = Wat kan ik doen als ik vastloop?
pages-answer-stuck = Met ‘Terug’ neem je zoveel zetten terug als je wilt. ‘Hint’ vertelt of het spel nog te winnen is. Zo niet, dan kun je terug naar de laatste stelling waarin dat nog kon, als die er was.
pages-ask-daily = Is er een dagspel?
pages-answer-daily = Ja. Elke dag krijgen alle spelers hetzelfde spel, met deze regels: { $rules }.

## Strategy

pages-strategy-heading = Strategie voor Piramide Patience
pages-strategy-description = Tips om { $name } te winnen, elk met een echte stelling die je kunt spelen, gecontroleerd door een oplosser.
pages-strategy-intro = De meeste spellen worden beslist door een paar keuzes. Bij elke tip hieronder hoort een stelling uit een echt spel. Wat erover wordt gezegd, is gecontroleerd door een oplosser die alle kaarten kent.
pages-strategy-none = Met deze regels zijn zo weinig spellen te winnen dat er geen voorbeeld is gevonden.
pages-tip-kings-heading = Haal heren meteen uit de piramide
pages-tip-kings = Een heer heeft geen partner nodig, en als je er een uit de piramide haalt, leg je alleen maar kaarten bloot. Dat kost je nooit het spel.
pages-tip-look-up-heading = Kijk omhoog voordat je een paar maakt
pages-tip-look-up = { $overlap ->
  [yes] Elke kaart heeft maar vier partners, en kan nooit weg met een partner die erop ligt met andere kaarten ertussen. Kijk voordat je een kaart gebruikt of er hogerop niets van afhangt.
 *[no] Elke kaart heeft maar vier partners, en kan nooit weg met een partner die erop ligt. Kijk voordat je een kaart gebruikt of er hogerop niets van afhangt.
}
pages-tip-inside-heading = Kies liefst paren binnen de piramide
pages-tip-inside = Combineer je twee piramidekaarten, dan speel je ze allebei in één zet weg. Ook bewaar je zo de kaarten erbuiten voor kaarten die geen andere partner hebben.
pages-tip-choice-heading = Kies goed tussen gelijke kaarten
pages-tip-choice = Heeft een kaart twee vrije partners, dan kan je keuze het spel beslissen. Kijk wat er onder elk van beide vandaan komt, en welke later nog een partner kan vinden.
pages-tip-outside-heading = Bewaar de kaarten die de piramide nodig heeft
pages-tip-outside = Een paar van buiten de piramide maakt die niet kleiner, en kost twee mogelijke partners. Tel eerst wat de piramide nog nodig heeft.
pages-tip-strands-heading = Laat partners over voor de stok
pages-tip-strands = Alle kaarten moeten weg, en twee stokkaarten kunnen nooit samen een paar vormen. Houd dus in de piramide een partner over voor elke kaart die nog komt, behalve voor de heren.
pages-tip-wait-heading = Je hoeft niet elk paar te pakken
pages-tip-wait = Een paar is een kans, geen plicht. Soms win je alleen door het te laten liggen en te trekken.
pages-tip-passes-heading = Trek niet voorbij een kaart die je nodig hebt
pages-tip-passes = Je hebt maar een beperkt aantal rondes door de stok, en een kaart die je bedekt, komt misschien niet op tijd terug. Bekijk alle vrije kaarten voordat je trekt.
pages-tip-shift-heading = Let op het ritme van drie
pages-tip-shift = Elke ronde komen dezelfde kaarten boven, tot je er een uit de stok of de aflegstapel haalt. Dan schuiven alle kaarten erna op, zodat in de volgende ronde sommige kunnen bovenkomen en andere verborgen blijven.
pages-example-loses = { $move ->
  [draw] Als je hier trekt, verlies je het spel.
 *[remove] Als je hier { $cards } weghaalt, verlies je het spel.
}
pages-example-no-partner = Voor { $card } in rij { $row } blijft dan geen partner over.
pages-example-wins = { $move ->
  [draw] Trek je, dan is het spel nog te winnen.
 *[remove] Haal je { $cards } weg, dan is het spel nog te winnen.
}
pages-play-position = Speel deze stelling
pages-solve-position = Bekijk de winst in de oplosser

## How many deals can be won

pages-winnable-heading = Hoeveel spellen Piramide Patience zijn te winnen?
pages-winnable-description = Bij perfect spel is in { $name } { $share } van de spellen te winnen. Een onderzoek naar { $deals } spellen, met grafieken en de methode.
pages-winnable-answer = Wie perfect speelt en alle kaarten kent, kan { $share } van de spellen winnen.
pages-winnable-count = Een oplosser heeft de spellen 1 tot en met { $deals } stuk voor stuk doorgerekend. Te winnen: { $winnable }. Niet te winnen, hoe goed je ook speelt: { $unwinnable }.
pages-figure-winnable = Spellen die te winnen zijn
pages-figure-kings = Spellen met een begraven heer
pages-figure-no-move = Openingen zonder zet
pages-interval = 95%-interval: { $low } tot { $high }
pages-range = { $low } tot { $high }
pages-deals = { $count ->
  [one] { $count } spel
 *[other] { $count } spellen
}
pages-chart-key = Elke balk is een percentage van de spellen. De dunne lijn en het bereik onder het getal tonen het 95%-interval.
pages-redeals-heading = Wat elke keer omdraaien oplevert
pages-redeals-about = Het deel van de spellen 1 tot en met { $deals } dat te winnen is, als alleen verandert hoe vaak je mag omdraaien.
pages-redeals-gain = { $points } procentpunt
pages-redeals-own = Dit spel
pages-players-heading = Twee bots tegenover perfect spel
pages-players-about = Twee computerspelers, die alleen zien wat jij zou zien, hebben de spellen 1 tot en met { $deals } gespeeld. Het cijfer voor perfect spel geldt voor dezelfde spellen, en kan dus iets afwijken van dat hierboven.
pages-player-perfect = Perfect spel
pages-player-perfect-about = Kent alle kaarten
pages-player-planner = De planner
pages-player-planner-about = Denkt vooruit met de kaarten die hij heeft gezien
pages-player-greedy = De gulzige bot
pages-player-greedy-about = Haalt kaarten weg zodra het kan
pages-kings-heading = Begraven heren
pages-kings-about = In { $share } van de spellen ligt minstens één heer begraven in de bovenste drie rijen. De grafiek toont hoeveel spellen te winnen zijn, naar het aantal heren daar.
pages-kings-bar = Heren: { $number }
pages-openings-heading = Openingen zonder zet
pages-openings-about = { $stock ->
  [yes] In { $share } van de spellen kan er aan het begin niets weg, dus begin je met trekken.
 *[no] In { $share } van de spellen kan er aan het begin niets weg, dus is het spel meteen verloren.
}
pages-openings-chart = De grafiek toont hoeveel spellen te winnen zijn, naar het aantal paren en heren waaruit je aan het begin kunt kiezen.
pages-openings-bar = Zetten: { $number }
pages-method-heading = De methode
pages-method-deals = Elk spelnummer geeft een eerlijk geschudde volgorde, en altijd dezelfde. Typ een nummer in het spel om precies die kaarten te spelen.
pages-method-solver = Een spel geldt als winbaar als de oplosser een manier vindt om het te winnen, en als onwinbaar als hij bewijst dat die er niet is. Van geen enkel spel bleef de uitkomst onzeker.
pages-method-intervals = De intervallen zijn berekend volgens Wilson. Ze tonen hoe ver het percentage over alle mogelijke volgordes kan afliggen van dat in deze steekproef.
pages-method-repeat = Met deze opdrachten herhaal je het onderzoek, dat is gedaan met { $software }:
