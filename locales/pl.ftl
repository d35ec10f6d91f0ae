### Polski. Model-translated from en.ftl, which has the notes on each message.
###
### stock: talia · waste: stos odrzuconych, odrzucone (Stos on the table) · deal: rozdanie · game: partia
### redeal: przełożenie · pass: przejście · move: ruch
### draw: dobrać · remove: zdjąć · free: wolna · covered: przykryta · unseen: nieznana · rank: wartość
### winnable: do wygrania · hint: rada · coach: trener · solver: solver · review: analiza · streak: seria
### challenge: wyzwanie · puzzle: zagadka · par: optimum, as „par” would read as "of pairs"
###
### A card's name is always in the nominative, and sentences are built around that. rank-plural is in the genitive.
### The player is „ty”, and no verb shows their gender.

### Part: site

site-short-name = Piramida
site-description = Pasjans Piramida bez reklam, kont i śledzenia. Łącz w pary karty, które dają w sumie 13.
site-solver = Solver
site-solver-title = { $name }: solver
site-solver-about = Pasjans Piramida nie chce wyjść? Wpisz karty, a poznasz najkrótszą wygraną, najlepszy wynik albo powód, dla którego wygrać się nie da.
site-needs-script = Ta strona wymaga JavaScriptu.
link-strategy = Strategia
link-winnable = Szanse na wygraną

### Part: table

site-name = Pasjans Piramida
rank-name = { $rank ->
  [1] as
  [2] dwójka
  [3] trójka
  [4] czwórka
  [5] piątka
  [6] szóstka
  [7] siódemka
  [8] ósemka
  [9] dziewiątka
  [10] dziesiątka
  [11] walet
  [12] dama
 *[13] król
}
rank-letter = { $rank ->
  [1] A
  [11] W
  [12] D
 *[13] K
}
card-name = { $suit ->
  [c] { $rank } trefl
  [d] { $rank } karo
  [h] { $rank } kier
 *[s] { $rank } pik
}
deal-name = Nr { $id }
deal-custom = Własne rozdanie
rules-name = { $preset ->
  [standard] Standard
  [waste-only] Tylko odrzucone
  [microsoft] Microsoft
  [pysol] PySol
  [strict] Surowe
  [tuts-tomb] Grobowiec Tuta
  [giza] Giza
 *[custom] Własne zasady
}

place-pyramid = rząd { $row }, karta { $column }
place-reserve = rezerwa, karta { $pile }
place-pile = { $depth ->
 *[0] wierzch stosu { $pile }
  [1] druga w stosie { $pile }
  [2] trzecia w stosie { $pile }
}
place-waste = { $depth ->
 *[0] wierzch odrzuconych
  [1] druga z odrzuconych
  [2] trzecia z odrzuconych
}
place-stock = wierzch talii
table-card = { $free ->
  [yes] { $card }, { $place }, karta wolna
 *[no] { $card }, { $place }, karta przykryta
}
table-draw = Dobierz
table-redeal = Przełóż
table-waste = Stos
table-in-stock = W talii: { $count }
# Suits any number.
table-redeals-left = { $count ->
  [unlimited] Przełożenia bez limitu
  [0] Brak przełożeń
 *[other] Przełożenia: { $count }
}

page-incomplete = Część strony się nie wczytała. Odśwież ją, aby kontynuować.
table-name = Stół
controls-name = Sterowanie grą
score = Wynik
moves = Ruchy
time = Czas
light-name = Szansa
light-verdict = { $verdict ->
  [winnable] Tak
  [unwinnable] Nie
 *[undecided] ?
}
deal-label = { $label ->
  [easy] Łatwe
  [medium] Średnie
  [hard] Trudne
 *[daily] Rozdanie dnia
}
daily-date = { $thisYear ->
  [yes] { DATETIME($date, month: "short", day: "numeric") }
 *[no] { DATETIME($date, year: "numeric", month: "short", day: "numeric") }
}
kind-fact = { $winnable ->
  [yes] Da się wygrać
 *[no] Może nie wyjść
}
kind-offer = { $winnable ->
  [yes] Wolę losowe
 *[no] Wolę do wygrania
}
guide-title = Pary o sumie 13
guide-covered = Ta karta jest przykryta
guide-one-covered = Jedna z nich jest przykryta
guide-wrong-sum = { $first } + { $second } to { $total }, a nie 13
guide-overlap = Parą może być też karta tylko nią przykryta
guide-clear-all = { $overlap ->
  [yes] Zdejmij 52 karty. Można na zakładkę
 *[no] Aby wygrać, zdejmij wszystkie 52 karty
}

new-deal = Nowe
hint = Rada
stop = Stop
undo = Cofnij
redo = Ponów
more = Więcej
restart = Od nowa
solver = Solver
auto-play = Autogra
review = Analiza
calendar = Kalendarz
statistics = Statystyki
settings = Ustawienia
help = Jak grać
choose-game = Wybierz grę
with-key = { $label } ({ $key })

exercise-kind = { $kind ->
  [challenge] Wyzwanie
  [puzzle] Zagadka
 *[mistake] Twój błąd
}
puzzle-number = Nr { $id }
puzzles = Zagadki
puzzle-task = Znajdź wygraną. Kuszący ruch przegrywa.
goal-to-collect = { $rank ->
  [1] Zdejmij { $count } asy
  [2] Zdejmij { $count } dwójki
  [3] Zdejmij { $count } trójki
  [4] Zdejmij { $count } czwórki
  [5] Zdejmij { $count } piątki
  [6] Zdejmij { $count } szóstki
  [7] Zdejmij { $count } siódemki
  [8] Zdejmij { $count } ósemki
  [9] Zdejmij { $count } dziewiątki
  [10] Zdejmij { $count } dziesiątki
  [11] Zdejmij { $count } walety
  [12] Zdejmij { $count } damy
 *[13] Zdejmij { $count } króle
}
goal-to-points = { $count ->
  [one] Zdobądź { $count } punkt
  [few] Zdobądź { $count } punkty
 *[many] Zdobądź { $count } punktów
}
goal-to-moves = { $count ->
  [one] Zmieść się w { $count } ruchu
  [few] Zmieść się w { $count } ruchach
 *[many] Zmieść się w { $count } ruchach
}
goal-to-passes = { $count ->
  [1] Wygraj w jednym przejściu
 *[2] Wygraj w dwóch przejściach
}
goal-progress = { $done } / { $amount }
goal-target = { $by ->
  [par] Osiągnij optimum
  [helped] { $count ->
    [one] Wynik do pobicia: { $count } ruch z pomocą
    [few] Wynik do pobicia: { $count } ruchy z pomocą
   *[many] Wynik do pobicia: { $count } ruchów z pomocą
  }
 *[friend] { $count ->
    [one] Wynik do pobicia: { $count } ruch
    [few] Wynik do pobicia: { $count } ruchy
   *[many] Wynik do pobicia: { $count } ruchów
  }
}
goal-light = Szansa
table-rest-of-waste = Reszta odrzuconych
table-rest-of-stock = Dalej w talii →
place-laid-out = { $area ->
  [waste] karta { $number } od wierzchu odrzuconych
 *[stock] karta { $number } od wierzchu talii
}

### Part: common

close = Zamknij
dismiss = Ukryj
ok = OK
language = Język
language-automatic = Jak w przeglądarce
court-letters = Litery na kartach: { $letters }
link-copy = Kopiuj link
link-copied = { $copied ->
  [yes] Link skopiowany.
 *[no] Link jest zaznaczony: skopiuj go.
}
storage-damaged = Część zapisanych danych jest uszkodzona. Zostały zachowane osobno i obejmie je „Eksport” w oknie „Statystyki”.
storage-newer = Część zapisanych danych pochodzi z nowszej wersji gry. Zostały zachowane osobno i obejmie je „Eksport” w oknie „Statystyki”.
storage-unsaved = Pamięć przeglądarki jest zablokowana lub pełna. Możesz grać, ale nic się nie zapisze.
rank-plural = { $rank ->
  [1] asów
  [2] dwójek
  [3] trójek
  [4] czwórek
  [5] piątek
  [6] szóstek
  [7] siódemek
  [8] ósemek
  [9] dziewiątek
  [10] dziesiątek
  [11] waletów
  [12] dam
 *[13] króli
}

rules-game = Gra
rules-about = { $preset ->
 *[standard] Trzy przejścia przez odkrytą talię
  [giza] Bez talii: 52 odkryte karty, zaplanuj i zdejmij
  [tuts-tomb] Po trzy karty, przejścia bez limitu
  [waste-only] Kartę trzeba dobrać, by jej użyć
  [microsoft] Standard z premiami za rzędy
  [pysol] Trzy przejścia na zdjęcie 52 kart
  [strict] Jedno przejście na zdjęcie 52 kart
}
rules-switches = Zmień pojedyncze zasady
rules-summary = { $switches }
rules-redeals = { $count ->
  [unlimited] Przełożenia bez limitu
  [0] Bez przełożeń
  [one] { $count } przełożenie
  [few] { $count } przełożenia
 *[many] { $count } przełożeń
}
rules-no-stock = Bez talii
rules-draw-three = po trzy karty
rules-stock-top = { $up ->
  [yes] talia odkryta
 *[no] talia zakryta
}
rules-piles = osiem stosów po trzy karty
rules-reserve = { $count ->
  [one] { $count } karta w rezerwie
  [few] { $count } karty w rezerwie
 *[many] { $count } kart w rezerwie
}
rules-overlap = pary na zakładkę
rules-goal = { $goal ->
  [all] wszystkie 52 karty do zdjęcia
 *[pyramid] piramida do rozebrania
}
rules-scoring = { $scoring ->
  [microsoft] premie za rzędy
 *[classic] klasyczna punktacja
}
switch-name = { $name ->
  [reserve] Rezerwa
  [draw] Dobieranie
  [redeals] Przełożenia
  [stock_top] Wierzch talii
  [overlap] Pary na zakładkę
  [goal] Aby wygrać, zdejmij
 *[scoring] Punktacja
}
switch-reserve = { $value ->
  [0] Brak
  [piles] 8 stosów po 3
  [one] { $value } karta
  [few] { $value } karty
 *[many] { $value } kart
}
switch-draw = { $value ->
  [3] Po trzy karty
 *[1] Po jednej
}
switch-redeals = { $value ->
  [0] Brak
  [unlimited] Bez limitu
 *[other] { $value }
}
switch-stock_top = { $value ->
  [yes] Odkryty
 *[no] Zakryty
}
switch-overlap = { $value ->
  [yes] Tak
 *[no] Nie
}
switch-goal = { $value ->
  [all] Wszystkie 52
 *[pyramid] Piramidę
}
switch-scoring = { $value ->
  [microsoft] Premie za rzędy
 *[classic] Klasyczna
}

fault-unexpected = Na tej stronie coś poszło nie tak. Spróbuj ją odświeżyć.
fault-engine-off = Nie udało się wczytać solvera, więc pomoc jest wyłączona.
fault-not-a-card = „{ $text }” nie jest kartą.
fault-illegal-move = Ruch „{ $move }” nie jest tu dozwolony.
fault-position-parts = Pozycja składa się z piramidy o 28 miejscach, talii i kart odrzuconych.
fault-redeals-left = Pozostałych przełożeń może być od 0 do 9 albo bez limitu.
fault-too-many-redeals = W tej pozycji zostało za dużo przełożeń: jej zasady pozwalają na { $allowed }.
fault-reserve-shape = { $piles ->
  [0] Według tych zasad pozycja nie ma rezerwy.
  [one] Według tych zasad rezerwa ma { $piles } stos, a kart w stosie może być najwyżej { $depth }.
  [few] Według tych zasad rezerwa ma { $piles } stosy, a kart w stosie może być najwyżej { $depth }.
 *[many] Według tych zasad rezerwa ma { $piles } stosów, a kart w stosie może być najwyżej { $depth }.
}
fault-stock-too-long = { $most ->
  [one] Talia i odrzucone mieszczą łącznie najwyżej { $most } kartę.
  [few] Talia i odrzucone mieszczą łącznie najwyżej { $most } karty.
 *[many] Talia i odrzucone mieszczą łącznie najwyżej { $most } kart.
}
fault-deck-size = Pełna talia ma 52 karty, a nie { $count }.
fault-unseen-outside-stock = Nieznane mogą być tylko karty w talii.
fault-card-twice = Ta karta występuje dwa razy: { $card }.
fault-rank-count = Liczba { $ranks } w pełnej talii to 4, a nie { $count }.
fault-gone-from-under = Brakuje karty tam, gdzie na wierzchu leży { $card }.
fault-partners = Musi być tyle samo { $low } co { $high }.
fault-unseen-partners = Nieznane karty nie zapewnią pary każdej karcie. Policz je jeszcze raz.
fault-removed-unclear = { $gone ->
  [one] Ze stołu zeszła { $gone } karta, a z listy zdjętych nie wynika, które. Podaj każdego króla i obie karty każdej pary.
  [few] Ze stołu zeszły { $gone } karty, a z listy zdjętych nie wynika, które. Podaj każdego króla i obie karty każdej pary.
 *[many] Ze stołu zeszło { $gone } kart, a z listy zdjętych nie wynika, które. Podaj każdego króla i obie karty każdej pary.
}
fault-no-such-deal = Nie ma rozdania „{ $id }”: numery biegną od { $first } do { $last }.
fault-not-a-deal-number = „{ $id }” nie jest numerem rozdania (od { $first } do { $last }).
fault-not-a-choice = „{ $value }” nie jest dozwoloną wartością dla { $name } ({ $choices }).
fault-no-such-rules = Nie ma zasad o nazwie „{ $text }” ({ $choices }).
fault-no-such-objective = Nie ma celu o nazwie „{ $text }”.
fault-target = Podaj cel jako liczbę całkowitą od { $least } do { $most } albo zostaw puste pole.
fault-so-far = Podaj dotychczasowy postęp jako liczbę całkowitą od { $least } do { $most } albo zostaw puste pole.
fault-collect = Aby zbierać karty, podaj wartość i liczbę od 1 do 999, na przykład Q:3.
fault-challenge-met = Wyzwanie jest już ukończone: { $soFar } z { $goal }.
fault-not-removed = „{ $text }” nie jest zdjętą kartą.
fault-not-played = „{ $text }” nie jest wykonanym ruchem, takim jak draw lub 27+28.
fault-link = Nie można otworzyć tego linku.
fault-link-twice = Parametr { $name } występuje w nim dwa razy.
fault-link-position = Zapisana w nim pozycja jest ucięta lub błędna.
fault-link-two-deals = Może zawierać tylko jeden z parametrów: deal, deck lub position.
fault-link-other-deck = Jego parametr deck nie pasuje do rozdania { $id }, więc trzeba podać tylko jedno z nich.
fault-link-two-objectives = Może zawierać tylko jeden z parametrów: target lub collect.
fault-link-unseen = Część jego kart jest nieznana, więc otworzy go tylko solver.

### Part: engine

engine-card-by-place = „{ $rank-name }” (rząd { $row }, karta { $column })
engine-pair = { $low }+{ $high }
engine-pair-by-place = { $low } + { $high }

engine-never-removed = { $suits ->
  [yes] Tej karty nigdy nie da się zdjąć: { $card } (rząd { $row }, karta { $column }).
 *[no] Tej karty nigdy nie da się zdjąć: { $rank-name } (rząd { $row }, karta { $column }).
}
engine-partners-on-top = W { $piles ->
  [reserve] rezerwie
  [reserve-and-stock] rezerwie, talii i odrzuconych
 *[stock] talii i odrzuconych
} nie ma { $partner-plural }, a w piramidzie { $top-count ->
  [1] { $top } leży
 *[other] { $top } leżą
} na tej karcie.
engine-partners-under = W { $piles ->
  [reserve] rezerwie
  [reserve-and-stock] rezerwie, talii i odrzuconych
 *[stock] talii i odrzuconych
} nie ma { $partner-plural }, a w piramidzie { $under-count ->
  [1] { $under } leży
 *[other] { $under } leżą
} pod tą kartą.
engine-partners-on-top-and-under = W { $piles ->
  [reserve] rezerwie
  [reserve-and-stock] rezerwie, talii i odrzuconych
 *[stock] talii i odrzuconych
} nie ma { $partner-plural }, a w piramidzie { $top-count ->
  [1] { $top } leży
 *[other] { $top } leżą
} na tej karcie, zaś { $under-count ->
  [1] { $under } leży
 *[other] { $under } leżą
} pod nią.
engine-overlap-no-help = Pary na zakładkę nie pomogą: żadna z tych kart jej nie dotyka.
engine-debt = Liczba { $low-plural } w piramidzie to { $inside }, a w { $piles ->
  [reserve] rezerwie
  [reserve-and-stock] rezerwie, talii i odrzuconych
 *[stock] talii i odrzuconych
} { $outside ->
  [0] nie ma { $high-plural }
 *[other] liczba { $high-plural } to tylko { $outside }
}, więc { $count ->
  [1] jedną parę
  [2] dwie pary
  [3] trzy pary
 *[4] cztery pary
} „{ $low-name } + { $high-name }” trzeba utworzyć wewnątrz piramidy.
engine-none-can-meet = Nie da się utworzyć żadnej, bo każda karta jednej wartości ({ $lows }) leży na każdej karcie drugiej ({ $highs }) lub pod nią.
engine-only-these-meet = Spotkać się mogą tylko { $pairs }.
engine-too-few = To za mało, bo każdej karty można użyć tylko raz.
engine-circles = Przy każdym wyborze pary blokują się nawzajem:
engine-some-circles = Przy każdym wyborze pary blokują się nawzajem, na przykład:
engine-circle = { $order ->
  [first] { $pairs } ({ $links });
  [middle] albo { $pairs } ({ $links });
  [last] albo { $pairs } ({ $links }).
 *[only] { $pairs } ({ $links }).
}
engine-circle-by-place = { $links }.
engine-lies-under = { $card } leży pod kartą { $cover }
engine-stock-needs-partners = Talia jest zakryta, więc każda jej karta potrzebuje pary w piramidzie.
engine-stranded = Liczba { $high-plural } w talii i odrzuconych to { $outside }, a { $inside ->
  [0] w piramidzie nie ma { $low-plural }
 *[other] liczba { $low-plural } w piramidzie – tylko { $inside }
}.
engine-stuck = Żadnej karty nie da się zdjąć ani teraz, ani po pozostałych dobraniach i przełożeniach.
engine-stuck-without-stock = Żadnej karty nie da się zdjąć.
engine-needs-redeals = { $count ->
  [1] Z jednym dodatkowym przełożeniem dałoby się wygrać.
  [2] Z dwoma dodatkowymi przełożeniami dałoby się wygrać.
  [3] Z trzema dodatkowymi przełożeniami dałoby się wygrać.
  [4] Z czterema dodatkowymi przełożeniami dałoby się wygrać.
 *[other] Z { $count } dodatkowymi przełożeniami dałoby się wygrać.
}
engine-needs-unlimited-redeals = Bez limitu przełożeń dałoby się wygrać.
engine-by-search-with-these-redeals = To, że z pozostałymi przełożeniami nie da się wygrać, pokazuje dopiero sprawdzenie wszystkich wariantów.
engine-by-search = Nie znaleziono prostej przyczyny: dopiero sprawdzenie wszystkich wariantów pokazuje, że każdy przegrywa.

engine-king = Król schodzi bez pary.
engine-king-never-loses = Król schodzi bez pary, a zdjęcie go nigdy nie przegrywa partii.
engine-wins = Ten ruch wygrywa partię.
engine-last-partner = { $twin ->
  [yes] Nie ma już innych { $partner-plural }, z którymi może zejść { $rank-name } (rząd { $row }, karta { $column }).
 *[no] Nie ma już innych { $partner-plural }, z którymi może zejść { $rank-name } z rzędu { $row }.
}
engine-pays-a-debt = W { $piles ->
  [reserve] rezerwie
  [reserve-and-stock] rezerwie, talii i odrzuconych
 *[stock] talii i odrzuconych
} jest za mało { $low-plural } i { $high-plural }, więc { $count ->
  [1] jedną taką parę
  [2] dwie takie pary
  [3] trzy takie pary
 *[4] cztery takie pary
} trzeba utworzyć wewnątrz piramidy.
engine-nothing-to-remove = Na razie nie ma czego zdjąć.
engine-leave-alone = Nie ruszaj pary „{ $first-name } + { $second-name }”.

engine-takes-last-partner = { $subject ->
  [pair] Po jej zdjęciu
 *[move] Po tym ruchu
} zabraknie { $partner-plural }, z którymi może zejść { $twin ->
  [yes] { $rank-name } (rząd { $row }, karta { $column })
 *[no] { $rank-name } z rzędu { $row }
}.
engine-blocks-pairs = { $subject ->
  [pair] Po jej zdjęciu zostaną pary, które trzeba utworzyć wewnątrz piramidy, a wszystkich utworzyć się nie da.
 *[move] Po tym ruchu zostają pary, które trzeba utworzyć wewnątrz piramidy, a wszystkich utworzyć się nie da.
}
engine-strands = { $subject ->
  [pair] Ta para zużywa karty piramidy potrzebne do pary kartom z talii.
 *[move] Ten ruch zużywa karty piramidy potrzebne do pary kartom z talii.
}

engine-any-deal = Przy tych zasadach rozdania do wygrania są bardzo rzadkie i żadne się nie trafiło, więc to jest losowe.
engine-other-level = Przy tych zasadach nie trafiło się { $wanted ->
  [easy] łatwe
  [medium] średnie
 *[hard] trudne
} rozdanie, więc to jest { $level ->
  [easy] łatwe
  [medium] średnie
 *[hard] trudne
}. Da się je wygrać.

engine-would-lose = { $action ->
  [draw] Dobranie karty oznacza teraz przegraną.
  [redeal] Przełożenie oznacza teraz przegraną.
 *[remove] { $cards-count ->
    [1] Jeśli teraz zejdzie { $cards }, przegrasz.
   *[other] Jeśli teraz zejdą { $cards }, przegrasz.
  }
}
engine-runs-out = Po tym ruchu talia skończy się, zanim uda się zdjąć karty.
engine-never-turns-up = Po tym ruchu dobieranie po trzy nie odsłoni potrzebnych kart.
engine-falls-short = { $goal ->
  [collect] Po tym ruchu da się dotrzeć do zbyt niewielu potrzebnych kart.
  [points] Po tym ruchu nie da się zdobyć dość punktów.
  [moves] Po tym ruchu każda wygrana wymaga zbyt wielu ruchów.
 *[passes] Po tym ruchu przejścia skończą się, zanim uda się zdjąć karty.
}
engine-shifts = Ten ruch przesuwa talię, przez co { $card } nie trafi już na wierzch.
engine-other-partner = { $moves ->
  [0] Właściwa para to { $card } i { $partner }.
  [one] Właściwa para to { $card } i { $partner }, po jednym innym ruchu.
  [few] Właściwa para to { $card } i { $partner }, po { $moves } innych ruchach.
 *[many] Właściwa para to { $card } i { $partner }, po { $moves } innych ruchach.
}
engine-buries = { $moves ->
  [0] Ten ruch przykrywa kartę potrzebną wcześniej: { $card }. Jej parą ma być { $partner }.
  [one] Ten ruch przykrywa kartę potrzebną wcześniej: { $card }. Jej parą ma być { $partner }, po jednym innym ruchu.
  [few] Ten ruch przykrywa kartę potrzebną wcześniej: { $card }. Jej parą ma być { $partner }, po { $moves } innych ruchach.
 *[many] Ten ruch przykrywa kartę potrzebną wcześniej: { $card }. Jej parą ma być { $partner }, po { $moves } innych ruchach.
}
engine-remove-first = { $moves ->
  [0] Najpierw { $cards-count ->
    [1] musi
   *[other] muszą
  } zejść { $cards }.
  [one] Właściwy ruch to { $cards }, po jednym innym ruchu.
  [few] Właściwy ruch to { $cards }, po { $moves } innych ruchach.
 *[many] Właściwy ruch to { $cards }, po { $moves } innych ruchach.
}
engine-too-soon = { $moves ->
  [one] Na to za wcześnie: najpierw wykonaj jeden inny ruch.
  [few] Na to za wcześnie: najpierw wykonaj { $moves } inne ruchy.
 *[many] Na to za wcześnie: najpierw wykonaj { $moves } innych ruchów.
}
engine-saves = Dzięki temu { $card } zostaje do pary, na którą czeka { $partner }.

engine-meets-goal = Ten ruch osiąga cel.
engine-out-of-reach = { $goal ->
  [collect] Jakkolwiek zagrasz, dotrzesz do zbyt niewielu potrzebnych kart.
  [points] Jakkolwiek zagrasz, zdobędziesz za mało punktów.
  [moves] Nie da się wygrać w dozwolonej liczbie ruchów.
 *[passes] Nie da się wygrać w dozwolonej liczbie przejść.
}

engine-foreseen-in-pyramid = Dało się to przewidzieć: z widocznych kart wynikało, że ten ruch przegrywa.
engine-foreseen-all-seen = Dało się to przewidzieć: miejsce każdej karty było już znane.
engine-bad-luck = To był pech: sądząc po dotąd odkrytych kartach, żaden inny ruch nie był wyraźnie lepszy.
engine-better-odds = { $action ->
  [draw] Dało się to przewidzieć: większe szanse dawało dobranie karty.
  [redeal] Dało się to przewidzieć: większe szanse dawało przełożenie.
 *[remove] Dało się to przewidzieć: większe szanse dawał inny ruch – { $cards }.
}
engine-odds = Na { $orders } potasowań nieznanych kart tamten ruch zostawia drogę do wygranej w { $better }, a twój – w { $made }.

### Part: game

daily-name = { $thisYear ->
  [yes] Rozdanie dnia, { DATETIME($date, month: "short", day: "numeric") }
 *[no] Rozdanie dnia, { DATETIME($date, year: "numeric", month: "short", day: "numeric") }
}
game-put-aside = Niedokończona partia została zapisana.
game-dropped = Aby zrobić miejsce, usunięto najstarszą: { $game }.
game-go-back = Wróć
game-gone = Ta partia nie jest już zapisana.
game-on-table = To rozdanie jest już na stole.
deal-late = Nie udało się na czas znaleźć rozdania do wygrania, więc to jest losowe.
deal-help-off = Pomoc jest wyłączona, więc to rozdanie jest losowe. Może nie wyjść.
daily-failed = Nie można znaleźć rozdania dnia.
stuck-title = Nie da się już utworzyć żadnej pary

spoken-game = { $game }, { $rules }.
spoken-free = { $count ->
  [0] Brak wolnych kart.
 *[other] Wolne karty: { $cards }.
}
spoken-freed = Uwolnione karty: { $cards }.
spoken-removed = { $points ->
  [one] Zdjęte karty: { $cards }, za { $points } punkt. Wynik: { $score }.
  [few] Zdjęte karty: { $cards }, za { $points } punkty. Wynik: { $score }.
 *[many] Zdjęte karty: { $cards }, za { $points } punktów. Wynik: { $score }.
}
spoken-drawn = { $count ->
  [1] Dobrana karta: { $cards }. W talii: { $left }.
 *[other] Dobrane karty: { $cards } na wierzchu. W talii: { $left }.
}
spoken-redealt = { $count ->
  [unlimited] Przełożono. Przełożenia bez limitu.
  [0] Przełożono. Nie ma więcej przełożeń.
  [one] Przełożono. Zostało { $count } przełożenie.
  [few] Przełożono. Zostały { $count } przełożenia.
 *[many] Przełożono. Zostało { $count } przełożeń.
}
spoken-undone = { $move ->
  [draw] Cofnięto dobranie. Wynik: { $score }.
  [redeal] Cofnięto przełożenie. Wynik: { $score }.
 *[other] Z powrotem na stole: { $cards }. Wynik: { $score }.
}
spoken-won = { $count ->
  [one] Wygrana w { $count } ruchu!
  [few] Wygrana w { $count } ruchach!
 *[many] Wygrana w { $count } ruchach!
}
spoken-stuck = Nie da się już utworzyć żadnej pary.

coach-off = Nie udało się wczytać solvera, więc pomoc jest wyłączona. Nadal możesz grać.
coach-thinking = Myślę…
coach-hint = { $move ->
  [draw] Dobierz kartę.
  [redeal] Przełóż karty.
  [king] Zdejmij kartę: { $cards }.
 *[other] Zdejmij parę: { $cards }.
}
coach-keeps-winnable = Po tym ruchu nadal da się wygrać.
coach-fair-guess = Sądząc po dotąd odkrytych kartach, to najlepszy ruch.
coach-undecided = Trener nie wie, czy tę partię da się wygrać, więc tylko zgaduje.
coach-no-move = Nie ma przydatnego ruchu.
coach-lost = Ta partia jest przegrana.
coach-never-winnable = { $wholeDeal ->
  [yes] Tego rozdania od początku nie dało się wygrać.
 *[no] Tej pozycji od początku nie dało się wygrać.
}
coach-play-out = Naciśnij „Autogra” jeszcze raz, aby dograć do końca.
coach-played-out = Więcej punktów nie da się zdobyć.
coach-go-back = Wróć do pozycji do wygrania
coach-back = To pozycja przed ruchem { $number }. Stąd da się wygrać.
coach-would-lose = Ten ruch oznacza przegraną.
coach-play-anyway = Zagraj mimo to
coach-slip = Ten ruch przegrał partię.
coach-earlier-slip = Ruch { $number } przegrał partię.
coach-why = Dlaczego?
coach-why-title = Dlaczego to przegrywa
coach-reason = Powód

win-title = Wygrana!
next-deal = Nowe rozdanie
praise-again = Ta partia była już wygrana
praise-helped = Z małą pomocą
praise-replay = Powtórka: liczy się pierwsza wygrana
praise-daily-streak = { $count ->
  [one] { $count } dzień z rzędu
  [few] { $count } dni z rzędu
 *[many] { $count } dni z rzędu
}
praise-first = Twoja pierwsza wygrana przy tych zasadach
praise-time = Twój nowy rekord czasu
praise-moves = Twój nowy rekord liczby ruchów
praise-streak = { $count ->
  [one] { $count } wygrana z rzędu
  [few] { $count } wygrane z rzędu
 *[many] { $count } wygranych z rzędu
}
praise-wins = { $count ->
  [one] Już { $count } wygrana
  [few] Już { $count } wygrane
 *[many] Już { $count } wygranych
}

review-findings = Wnioski trenera
review-is-help = Analiza liczy się jako pomoc
review-is-help-why = Pokazuje, jak wygrać, więc późniejsza wygrana w tym rozdaniu nie ustanowi rekordu ani nie przedłuży serii.
review-decline = Nie teraz
review-accept = Analizuj mimo to
review-waiting = Przeglądam twoje ruchy…
review-failed = Analiza jest teraz niedostępna
review-won = { $count ->
  [one] Wygrana w { $count } ruchu
  [few] Wygrana w { $count } ruchach
 *[many] Wygrana w { $count } ruchach
}
review-shortest = Krócej wygrać się nie da.
review-none-shorter = Nie znaleziono krótszej wygranej, ale nie ma dowodu, że twoja jest najkrótsza.
review-shorter = { $count ->
  [one] Najkrótsza wygrana zajmuje { $count } ruch, o { $fewer } mniej.
  [few] Najkrótsza wygrana zajmuje { $count } ruchy, o { $fewer } mniej.
 *[many] Najkrótsza wygrana zajmuje { $count } ruchów, o { $fewer } mniej.
}
review-shorter-unproved = { $count ->
  [one] Najlepsza znaleziona wygrana zajmuje { $count } ruch, o { $fewer } mniej (bez dowodu, że jest najkrótsza).
  [few] Najlepsza znaleziona wygrana zajmuje { $count } ruchy, o { $fewer } mniej (bez dowodu, że jest najkrótsza).
 *[many] Najlepsza znaleziona wygrana zajmuje { $count } ruchów, o { $fewer } mniej (bez dowodu, że jest najkrótsza).
}
review-losing-move = Ruch { $number } przegrał partię
review-chosen = { $move ->
  [draw] Twój ruch: dobranie karty.
  [redeal] Twój ruch: przełożenie.
  [king] Twój ruch: { $cards }.
 *[pair] Twój ruch: para { $cards }.
}
review-instead = { $move ->
  [draw] Aby wygrać, trzeba było dobrać kartę.
  [redeal] Aby wygrać, trzeba było przełożyć karty.
  [king] Aby wygrać, trzeba było zdjąć kartę: { $cards }.
 *[pair] Aby wygrać, trzeba było zdjąć parę: { $cards }.
}
review-never = Tego rozdania od początku nie dało się wygrać
review-blameless = Żaden twój ruch tu nie zawinił.
review-winnable = Tę partię wciąż da się wygrać
review-not-lost = Żaden ruch jej nie przegrał.
review-lost = Ta partia jest przegrana
review-lost-by = { $count ->
  [one] Była przegrana najpóźniej po { $count } ruchu. Trener nie umie wskazać dokładnego momentu.
  [few] Była przegrana najpóźniej po { $count } ruchach. Trener nie umie wskazać dokładnego momentu.
 *[many] Była przegrana najpóźniej po { $count } ruchach. Trener nie umie wskazać dokładnego momentu.
}
review-undecided = Nie wiadomo
review-cannot-tell = Trener nie wie, czy tę partię da się jeszcze wygrać.
review-table = Karty przed tym ruchem
review-move = { $move ->
  [draw] dobranie
  [redeal] przełożenie
  [king] schodzi { $cards }
 *[pair] para { $cards }
}
review-step = { $verdict ->
  [winnable] Ruch { $number } z { $total }: { $move } (do wygrania)
  [loses] Ruch { $number } z { $total }: { $move } (przegrywa)
  [unwinnable] Ruch { $number } z { $total }: { $move } (już przegrana)
 *[undecided] Ruch { $number } z { $total }: { $move } (nie wiadomo)
}
review-end = { $verdict ->
  [won] Po ostatnim ruchu: wygrana
  [winnable] Po ostatnim ruchu: do wygrania
  [unwinnable] Po ostatnim ruchu: przegrana
 *[undecided] Po ostatnim ruchu: nie wiadomo
}
review-no-moves = Jeszcze nie ma ruchów
review-timeline = Oś ruchów
review-previous = Poprzedni ruch
review-next = Następny ruch
review-show-own = Moja partia
review-show-win = Pokaż wygraną
review-show-shorter = Pokaż krótszą
review-play-on = Graj stąd

new-game-title = Nowa gra
unfinished-title = Wróć do niedokończonej partii
unfinished-all = Pokaż wszystkie ({ $count })
unfinished-facts = { $stuck ->
  [yes] { $count ->
    [one] { $rules } · { $count } ruch · brak par
    [few] { $rules } · { $count } ruchy · brak par
   *[many] { $rules } · { $count } ruchów · brak par
  }
 *[no] { $count ->
    [one] { $rules } · { $count } ruch
    [few] { $rules } · { $count } ruchy
   *[many] { $rules } · { $count } ruchów
  }
}
daily-deal = Rozdanie dnia
kinds-title = Rozdaj teraz
kind-name = { $kind ->
 *[winnable] Do wygrania
  [any] Losowe
  [easy] Łatwe
  [medium] Średnie
  [hard] Trudne
}
kind-about = { $kind ->
 *[winnable] Dowolny poziom
  [any] Czysty traf
  [easy] Wybacza błędy
  [medium] Wymaga uwagi
  [hard] Wymaga planu
}
kinds-about = Wszystkie oprócz losowych na pewno da się wygrać. Przycisk „Nowe” rozdaje zaznaczony rodzaj.
kinds-number-decides = O rozdaniu decyduje numer poniżej. Usuń go, aby wybrać rodzaj.
number-label = Numer rozdania
number-any = Dowolny
number-others = Działają też numery z innych gier, wraz z ich zasadami: pysol:123, muzsor:123.
share-title = Udostępnij bieżące rozdanie
share-solver = Otwórz tę partię w solverze
next-rules = Następne rozdanie: { $rules }
deal-now = Rozdaj

calendar-title = Rozdania dnia
calendar-earlier = Poprzedni miesiąc
calendar-later = Następny miesiąc
calendar-day = { $mark ->
  [won] { $date }, wygrane
  [helped] { $date }, wygrane z pomocą
  [begun] { $date }, rozpoczęte
 *[none] { $date }
}
calendar-marks = Oznaczenia
calendar-mark = { $mark ->
  [won] wygrane
  [helped] wygrane z pomocą
 *[begun] rozpoczęte
}
calendar-hint = Wybierz dowolny miniony dzień, aby zobaczyć jego rozdanie i wyzwania.
calendar-play = Zagraj dzisiejsze rozdanie
calendar-go-on = Kontynuuj dzisiejsze rozdanie
calendar-again = Powtórz dzisiejsze rozdanie
figure-daily-streak = Dni z rzędu
figure-longest = Rekord
figure-days = Wygrane dni

statistics-figures = Statystyki dla każdego zestawu zasad
figure-wins = Wygrane
figure-rate = Wygrane w %
figure-streak = Seria
figure-longest-streak = Rekord serii
figure-played = Rozegrane
figure-helped = Wygrane z pomocą
figure-unwinnable = Rozdania nie do wygrania
figure-time = Najlepszy czas
figure-moves = Najmniej ruchów
figure-score = Najlepszy wynik
statistics-replays = { $count ->
  [one] Liczone osobno: { $count } powtórka już wygranego rozdania.
  [few] Liczone osobno: { $count } powtórki już wygranych rozdań.
 *[many] Liczone osobno: { $count } powtórek już wygranych rozdań.
}
statistics-about = Partia liczy się, gdy ją wygrasz lub porzucisz. Wygrane z pomocą i rozdania nie do wygrania nie wpływają na odsetek wygranych ani na serię. Rekordy ustanawia się tylko bez pomocy.
statistics-partial = Nie udało się odczytać starszych wyników, więc statystyki i eksport mogą być niepełne.
export = Eksport
import = Import
import-done = { $count ->
  [one] Zaimportowano ustawienia i { $count } wynik.
  [few] Zaimportowano ustawienia i { $count } wyniki.
 *[many] Zaimportowano ustawienia i { $count } wyników.
}
import-added = { $count ->
  [one] Do listy pod nazwą gry dodano { $count } niedokończoną partię.
  [few] Do listy pod nazwą gry dodano { $count } niedokończone partie.
 *[many] Do listy pod nazwą gry dodano { $count } niedokończonych partii.
}
import-finished = { $count ->
  [one] { $count } partię niedokończoną tutaj wygrano tam lub zaczęto od nowa.
  [few] { $count } partie niedokończone tutaj wygrano tam lub zaczęto od nowa.
 *[many] { $count } partii niedokończonych tutaj wygrano tam lub zaczęto od nowa.
}
import-partly = Pamięć przeglądarki jest zablokowana lub pełna, więc nie wszystkie niedokończone partie i ustawienia się zapisały. Zachowaj plik i zaimportuj go ponownie, gdy będzie miejsce.
import-no-room = Pamięć przeglądarki jest zablokowana lub pełna, więc nie udało się zapisać wyników.
import-damaged = Te dane są uszkodzone albo nie są eksportem z tej gry.
import-foreign = To nie jest eksport z tej gry.
import-newer = Ten eksport pochodzi z nowszej wersji gry.
import-damaged-part = { $part ->
  [game] Ten eksport jest uszkodzony: błąd w partii { $number }.
  [result] Ten eksport jest uszkodzony: błąd w wyniku { $number }.
  [help] Ten eksport jest uszkodzony: błąd na liście użytej pomocy.
 *[settings] Ten eksport jest uszkodzony: błąd w ustawieniach.
}
import-nothing-changed = Niczego nie zmieniono.

safari-warning = Po tygodniu nieobecności Safari usunie twoją serię. Na ekranie początkowym jest bezpieczna.
safari-how = Zachowaj serię
carry-title = Przenieś postępy
carry-why = Twoje partie i statystyki są zapisane w tej przeglądarce. Możesz je przenieść do innej albo do zainstalowanej aplikacji.
carry-why-safari = Safari usuwa dane witryny po siedmiu dniach używania przeglądarki bez odwiedzin. Aplikacja na ekranie początkowym je zachowuje, ale na początku jest pusta.
carry-step-copy = Naciśnij tutaj „Kopiuj postępy”.
carry-step-open = Otwórz grę w drugiej przeglądarce lub w aplikacji.
carry-step-install = W menu Safari wybierz „Udostępnij”, potem „Do ekranu początkowego” i otwórz nową aplikację.
carry-step-paste = Tam otwórz „Statystyki”, potem „Przenieś postępy” i naciśnij „Wklej postępy”.
carry-files = Do przenoszenia na inne urządzenie i do kopii zapasowej służą „Eksport” i „Import” w oknie „Statystyki”.
carry-copy = Kopiuj postępy
carry-paste = Wklej postępy
carry-copied = Postępy skopiowane. Wklej je tam, gdzie chcesz grać dalej.
carry-refused = Przeglądarka nie dała dostępu do schowka. Użyj przycisków „Eksport” i „Import” w oknie „Statystyki”.

setting-colour = Kolor stołu
setting-colour-name = { $colour ->
 *[emerald] Szmaragd
  [nile] Nil
  [night] Noc
  [ruby] Rubin
  [sand] Piasek
}
setting-zoom = Skala
setting-four_colours = Talia czterobarwna
setting-left_handed = Układ dla leworęcznych
setting-sounds = Dźwięki
setting-timer = Pokazuj czas
setting-guide = Pokazuj pary o sumie 13
setting-shortcuts = Skróty jednoklawiszowe
fullscreen = Pełny ekran
setting-coach = Trener
setting-light = Wskaźnik „Szansa” (czy da się wygrać)
setting-warning = Ostrzegaj przed przegrywającym ruchem
setting-no_peeking = Rady bez podglądania
setting-coach-about = Bez podglądania rady opierają się tylko na dotąd odkrytych kartach i mogą prowadzić do przegranej. Wygrana z włączonym wskaźnikiem lub ostrzeżeniem liczy się jako wygrana z pomocą.
setting-coach-waits = Bieżąca partia zaczęła się bez wskaźnika i ostrzeżenia, więc włączą się one w następnej.
setting-coach-now = Włącz w tej partii

help-contents = Zasady, strategia i klawisze
help-goal = { $goal ->
  [all] Zdejmij wszystkie 52 karty, łącząc wolne karty w pary o sumie 13.
 *[pyramid] Rozbierz piramidę, zdejmując pary wolnych kart o sumie 13.
}
help-values = As to 1, walet 11, a dama 12. Król to 13 i schodzi bez pary, po jednym dotknięciu.
help-taps = Dotknij karty, a potem jej pary, albo przeciągnij jedną na drugą.
help-this-game = Ta gra: { $rules }
help-free = W pary można łączyć tylko białe, czyli wolne karty. Karta piramidy jest wolna, gdy nic na niej nie leży.
help-free-piles = Wierzchnia karta każdego z ośmiu stosów jest wolna.
help-free-reserve = Karty rezerwy pod piramidą są wolne.
help-free-stock = { $up ->
  [yes] Wierzchnie karty talii i stosu odrzuconych są wolne.
 *[no] Wierzchnia karta stosu odrzuconych jest wolna. Talia leży zakryta.
}
help-no-stock = Nie ma talii do dobierania. Wszystkie karty są odkryte, więc wygraną można zaplanować od początku.
help-draw = { $count ->
  [3] „Dobierz” przenosi trzy karty z talii na stos odrzuconych. Widzisz wszystkie trzy, a użyć możesz wierzchniej.
 *[1] „Dobierz” przenosi wierzchnią kartę talii na stos odrzuconych.
}
help-redeals = { $count ->
  [unlimited] Gdy talia się skończy, „Przełóż” zwraca do niej odrzucone karty w tej samej kolejności, ile razy chcesz.
  [0] Nie ma przełożeń: talię przechodzisz tylko raz.
  [one] Gdy talia się skończy, „Przełóż” zwraca do niej odrzucone karty w tej samej kolejności, tylko raz.
  [few] Gdy talia się skończy, „Przełóż” zwraca do niej odrzucone karty w tej samej kolejności, najwyżej { $count } razy.
 *[many] Gdy talia się skończy, „Przełóż” zwraca do niej odrzucone karty w tej samej kolejności, najwyżej { $count } razy.
}
help-overlap = Wolna karta piramidy może też tworzyć parę z kartą pod sobą, jeśli tamtej nic innego nie przykrywa. To para na zakładkę.
help-leftovers = { $goal ->
  [all] Nie wystarczy rozebrać piramidy: zejść muszą wszystkie karty.
 *[pyramid] Karty spoza piramidy mogą zostać.
}
help-points = Para daje { $pair } pkt, a król { $king } pkt.
help-row-points = Premie za zdjęcie kolejnych rzędów, od dołu: { $points }.
help-other-games = Nazwa gry u góry otwiera inne gry, takie jak Giza i Grobowiec Tuta, rozdania łatwe, średnie i trudne, rozdanie dnia oraz rozdania według numeru.
help-coach = Trener
help-hint = „Rada” wskazuje ruch, po którym nadal da się wygrać. Jeśli partia jest przegrana, wyjaśnia dlaczego i może cofnąć ją do miejsca, w którym wygrana była jeszcze możliwa.
help-review = „Analiza” pokazuje ruch, który przegrał partię, oraz ten, który by wygrał, albo porównuje twoją wygraną z najkrótszą.
help-solver = „Solver” pokazuje krok po kroku, jak wygrać rozpoczętą partię lub dowolne wpisane rozdanie.
help-settings = W oknie „Ustawienia” znajdziesz wskaźnik „Szansa”, ostrzeżenie przed przegrywającym ruchem i rady bez podglądania talii.
help-strategy = Strategia
help-tip-kings = Króle zdejmuj od razu, a z par wybieraj te, których obie karty leżą w piramidzie.
help-tip-partners = Zanim zdejmiesz parę, spójrz wyżej. Karta nigdy nie zejdzie z tą, która na niej leży, więc zachowaj dla niej pozostałe.
help-tip-outside = Łącz dwie karty spoza piramidy tylko wtedy, gdy żadna z nich nie jest jej potrzebna.
help-tip-winnable = Przycisk „Nowe” daje rozdanie do wygrania. Jeśli wybierzesz „Losowe”, przy zasadach Standard mniej więcej co trzecie nie wyjdzie nawet przy najlepszej grze.
help-more = Więcej do poczytania
help-page = { $page ->
 *[how-to-play] Zasady na obrazkach
  [strategy] Strategia z pozycjami do rozegrania
  [winnable] Ile rozdań da się wygrać?
}
help-keys = Klawisze
key-among = Przechodź między wolnymi kartami
key-between = Piramida, rezerwa lub talia
key-pick = Wybierz kartę
key-put-down = Odłóż ją
key-draw = Dobierz lub przełóż
key-undo = Cofnij (lub Ctrl+Z)
key-redo = Ponów (lub Ctrl+Y)
key-zoom = Powiększ, pomniejsz, dopasuj

sections-name = Części gry
section-play = Gra
section-daily = Na dziś
rules-fold = Zasady: { $rules }
setting-score = Pokazuj wynik

par = Optimum
stars = { $count ->
  [one] { $count } gwiazdka z 3
  [few] { $count } gwiazdki z 3
 *[many] { $count } gwiazdek z 3
}
win-at-par = To optimum: krócej wygrać się nie da.
win-over-par = { $count ->
  [one] O { $count } ruch więcej niż optimum, czyli najkrótsza wygrana.
  [few] O { $count } ruchy więcej niż optimum, czyli najkrótsza wygrana.
 *[many] O { $count } ruchów więcej niż optimum, czyli najkrótsza wygrana.
}
win-friend-ahead = Wynik znajomego ({ $count }) pobity!
win-friend-level = Wynik znajomego ({ $count }) wyrównany.
win-friend-behind = Wynik znajomego ({ $count }) wciąż jest lepszy.
try-for-par = Osiągnij optimum
share = Udostępnij
share-copied = { $copied ->
  [yes] Skopiowano. Wyślij to znajomym.
 *[no] Skopiuj ten tekst, aby go udostępnić.
}
share-head = { $site } · { $game }
share-head-rules = { $site } · { $game } · { $rules }
share-rated = { $count ->
  [one] { $stars } { $count } ruch, optimum { $par }
  [few] { $stars } { $count } ruchy, optimum { $par }
 *[many] { $stars } { $count } ruchów, optimum { $par }
}
share-won = { $count ->
  [one] Wygrana w { $count } ruchu
  [few] Wygrana w { $count } ruchach
 *[many] Wygrana w { $count } ruchach
}
share-met = { $count ->
  [one] { $goal }: wykonane w { $count } ruchu
  [few] { $goal }: wykonane w { $count } ruchach
 *[many] { $goal }: wykonane w { $count } ruchach
}
share-solved = { $clean ->
  [yes] Rozwiązana za pierwszym razem
 *[no] Rozwiązana
}
share-time = Czas: { $time }
share-helped = Z pomocą

challenge-name = { $level ->
  [easy] Łatwe wyzwanie, { $day }
  [medium] Średnie wyzwanie, { $day }
 *[hard] Trudne wyzwanie, { $day }
}
challenges-title = Wyzwania dnia
win-challenge = Wyzwanie ukończone!
next-challenge = Następne wyzwanie
praise-challenge = { $level ->
  [easy] Łatwe wyzwanie dnia, bez pomocy
  [medium] Średnie wyzwanie dnia, bez pomocy
 *[hard] Trudne wyzwanie dnia, bez pomocy
}
goal-missed = { $why ->
  [moves] Ruchy się skończyły
 *[cleared] Piramida rozebrana, ale cel nieosiągnięty
}
goal-kept = Po tym ruchu cel jest nadal osiągalny.
goal-lost = Celu nie da się już osiągnąć.
goal-go-back = Wróć tam, gdzie była szansa
goal-back = To pozycja przed ruchem { $number }. Stąd da się osiągnąć cel.
goal-would-lose = Ten ruch przekreśli szansę na cel.
goal-slip = Ten ruch przekreślił szansę na cel.
goal-earlier-slip = Ruch { $number } przekreślił szansę na cel.
goal-undecided = Trener nie wie, czy cel da się osiągnąć, więc tylko zgaduje.
goal-met-in = { $count ->
  [one] Cel osiągnięty w { $count } ruchu!
  [few] Cel osiągnięty w { $count } ruchach!
 *[many] Cel osiągnięty w { $count } ruchach!
}
goal-review-met = { $count ->
  [one] Cel osiągnięty w { $count } ruchu
  [few] Cel osiągnięty w { $count } ruchach
 *[many] Cel osiągnięty w { $count } ruchach
}
goal-review-losing-move = Ruch { $number } przekreślił szansę na cel
goal-review-possible = Cel wciąż da się osiągnąć
goal-review-lost = Celu nie da się już osiągnąć
spoken-goal = Cel: { $goal }.
spoken-progress = { $done } z { $amount }.
fault-no-such-challenge = Nie ma wyzwania „{ $text }”. Nazwy wyglądają tak: 2027-01-31-easy.

calendar-day-challenges = { $day }, ukończone wyzwania: { $count } z 3
calendar-other-day = { $step ->
  [go-on] Kontynuuj rozdanie z { $day }
  [again] Powtórz rozdanie z { $day }
 *[play] Zagraj rozdanie z { $day }
}
badge-name = { $badge ->
  [bronze] Brązowa odznaka
  [silver] Srebrna odznaka
  [gold] Złota odznaka
 *[none] Jeszcze bez odznaki miesiąca
}
badge-next = { $badge ->
  [bronze] { $wins } z { $least } wygranych bez pomocy do brązu
  [silver] { $wins } z { $least } wygranych bez pomocy do srebra
 *[gold] { $wins } z { $least } wygranych bez pomocy do złota
}
badge-wins = { $count ->
  [one] { $count } wygrana bez pomocy
  [few] { $count } wygrane bez pomocy
 *[many] { $count } wygranych bez pomocy
}

puzzle-name = Zagadka { $id }
mistake-name = Twój błąd
puzzles-about = Krótkie końcówki ze wszystkimi kartami odkrytymi, więc nic nie zależy od szczęścia. Każdą da się wygrać.
puzzles-start = Zacznij zagadkę
puzzles-choose-level = Poziom
puzzles-choose-theme = Motyw
puzzles-suited = { $level ->
  [easy] Dla mnie (łatwe)
  [medium] Dla mnie (średnie)
 *[hard] Dla mnie (trudne)
}
puzzles-any-theme = Dowolny motyw
theme-name = { $theme ->
  [last-partner] Ostatnia do pary
  [inside-pairs] Pary wewnątrz piramidy
  [wait] Czekaj na odrzucone
  [which-card] Właściwa para
  [now-or-never] Teraz albo nigdy
 *[timing] Wyczucie chwili
}
puzzle-loses = { $move ->
  [draw] To dobranie przegrywa.
  [redeal] To przełożenie przegrywa.
 *[other] Ruch { $cards } przegrywa.
}
puzzle-again = Jeszcze raz
spoken-puzzle = Znajdź wygraną. Cała talia i karty odrzucone są odkryte.
win-puzzle = Rozwiązana!
win-theme = Motyw: { $theme }
next-puzzle = Następna zagadka
praise-first-try = Za pierwszym razem
praise-another-try = Po kolejnej próbie
praise-put-right = Błąd naprawiony
praise-comes-back = Będzie wracać, aż rozwiążesz ją samodzielnie za pierwszym razem
figure-puzzles = Rozwiązane zagadki
figure-first-try = Za pierwszym razem
figure-put-right = Naprawione błędy
figure-challenges = Ukończone wyzwania
mistakes-title = Twoje błędy
mistakes-none = Gdy przegrasz partię, pozycja z decydującym błędem trafi tu jako zagadka.
mistakes-about = Pozycje, w których twoje partie zostały przegrane. Każda zostaje tu, aż rozwiążesz ją samodzielnie za pierwszym razem, i liczy się jako pomoc w swoim rozdaniu.
mistake-offer = { $failed ->
  [yes] Spróbuj ponownie
 *[no] Znajdź wygraną
}
mistake-facts = { $day } · { $rules } · { $level }
fault-no-such-puzzle = Nie ma zagadki „{ $text }”: numery biegną od 1 do { $last }.

coach-show-me = Pokaż
line-title = Skuteczna droga

history-title = Wygrane i ruchy ponad optimum
history-chart = Wykres ostatnich partii, wymienionych poniżej
history-wins = { $count ->
  [1] Wygrane: { $wins } z 1 partii.
 *[other] Wygrane: { $wins } z { $count } ostatnich partii.
}
history-average = Ruchy ponad optimum w wygranych bez pomocy: średnio { $over }.
history-outcome = { $outcome ->
  [won] Wygrana
  [helped] Wygrana z pomocą
 *[lost] Bez wygranej
}
history-recent = Ostatnie partie
history-replay = Wybierz partię, aby ponownie zagrać jej rozdanie.
history-moves = { $count ->
  [one] { $count } ruch
  [few] { $count } ruchy
 *[many] { $count } ruchów
}
history-moves-par = { $count ->
  [one] { $count } ruch, optimum { $par }
  [few] { $count } ruchy, optimum { $par }
 *[many] { $count } ruchów, optimum { $par }
}
statistics-practice = Wyzwania i zagadki
import-exercises = Zagadki i wyzwania w tych danych: { $count }.

help-goals = Optimum, wyzwania i zagadki
help-par = Optimum to najmniejsza liczba ruchów, w jakiej da się wygrać rozdanie, wliczając dobrania i przełożenia. Taka wygrana daje trzy gwiazdki, a niewiele dłuższa – dwie.
help-challenges = Każdy dzień ma oprócz rozdania trzy wyzwania i każde da się ukończyć. Za nie i za rozdania dnia zdobywasz odznakę miesiąca.
help-puzzles = W zagadce talia i karty odrzucone leżą odkryte u dołu, a przegrywający ruch jest cofany z podaniem powodu. Zagadki i wyzwania nie wpływają na odsetek wygranych ani na serie.

### Part: solver

solver-title = { $name }: solver
solver-heading = Solver Piramidy
solver-home = Zagraj: { $name }
solver-paste = Wklej
solver-recent = Ostatnie
solver-clear = Wyczyść
solver-cards = Karty
solver-share = Link
solver-help = Pomoc
solver-storage = { $trouble ->
  [damaged] Część zapisanych danych jest uszkodzona i została zachowana osobno.
  [newer] Część zapisanych danych pochodzi z nowszej wersji strony i została zachowana osobno.
 *[unsaved] Pamięć przeglądarki jest zablokowana lub pełna, więc po odświeżeniu strony wpisywane rozdanie przepadnie.
}
solver-link-ignored = W tym linku pominięto: { $names }.
solver-own-kept = Twoje karty są zachowane w oknie „Ostatnie”.
solver-back-to-own = Wróć do nich

solver-unit = { $rank ->
 *[0] Punkty
  [1] Asy
  [2] Dwójki
  [3] Trójki
  [4] Czwórki
  [5] Piątki
  [6] Szóstki
  [7] Siódemki
  [8] Ósemki
  [9] Dziewiątki
  [10] Dziesiątki
  [11] Walety
  [12] Damy
  [13] Króle
}
solver-amount = { $count ->
  [one] { $count } { $rank ->
   *[0] punkt
    [1] as
    [2] dwójka
    [3] trójka
    [4] czwórka
    [5] piątka
    [6] szóstka
    [7] siódemka
    [8] ósemka
    [9] dziewiątka
    [10] dziesiątka
    [11] walet
    [12] dama
    [13] król
  }
  [few] { $count } { $rank ->
   *[0] punkty
    [1] asy
    [2] dwójki
    [3] trójki
    [4] czwórki
    [5] piątki
    [6] szóstki
    [7] siódemki
    [8] ósemki
    [9] dziewiątki
    [10] dziesiątki
    [11] walety
    [12] damy
    [13] króle
  }
  [many] { $count } { $rank ->
   *[0] punktów
    [1] asów
    [2] dwójek
    [3] trójek
    [4] czwórek
    [5] piątek
    [6] szóstek
    [7] siódemek
    [8] ósemek
    [9] dziewiątek
    [10] dziesiątek
    [11] waletów
    [12] dam
    [13] króli
  }
 *[other] { $units }: { $count }
}
solver-objective = { $kind ->
 *[shortest] Najkrótsza wygrana
  [win] Dowolna wygrana
  [best-score] Najlepszy wynik
  [collect] Zbieranie
}
solver-objective-about = { $kind ->
 *[shortest] Najmniej ruchów
  [win] Najszybsza odpowiedź
  [best-score] Lub wyzwanie na punkty
  [collect] „Zdejmij 12 asów”
}
solver-objective-collect = Cel: { $amount }
solver-objective-score = Zdobądź { $total } pkt
solver-so-far-and-rules = Dotąd { $soFar } · { $rules }
solver-chooser-title = Zmień cel lub zasady ({ $rules })
solver-options-title = Cel i zasady
solver-find = Czego szukać
solver-target = Punkty do zdobycia
solver-target-hint = Ile się da
solver-collect = Zdejmij
solver-collect-count = Ile
solver-collect-rank = Jakiej wartości
solver-count-fault = Zdjąć można od 1 do 999 kart.
solver-so-far = Dotąd
solver-so-far-about = przed tym rozdaniem
solver-and-win = Wygraj też rozdanie
solver-scoring-note = Tutaj rozdanie daje najwyżej 260 punktów, a w wyzwaniach Microsoftu – 1290.
solver-scoring-hint = Wyzwania Microsoftu dodają premie za rzędy.
solver-use-scoring = Użyj tej punktacji
solver-done = Gotowe
solver-objective-unchanged = Cel nie został zmieniony.
solver-challenge-again = Wyzwanie ({ $amount }) jest zakończone, więc liczenie zaczyna się znów od 0.

solver-welcome = Piramida nie chce wyjść?
solver-welcome-detail = Pokaż zrzut lub nagranie ekranu albo wpisz karty. Dowiesz się, jak wygrać lub dlaczego się nie da.
solver-welcome-keys = Klawisze: A, od 2 do 9, T, J, Q i K. Karta zdjęta to „-”, a nieznana to „?”.
solver-board-label = Karty. Wpisuj wartości i poruszaj się strzałkami
solver-area = { $area ->
 *[pyramid] Piramida
  [reserve] Rezerwa
  [stock] Talia
  [extra] Nadmiarowe
  [waste] Odrzucone
  [removed] Zdjęte
}
solver-order-top-first = od wierzchniej karty
solver-order-piles = rzędami, wolne karty na końcu
solver-order-removed = króle i pary, w dowolnej kolejności
solver-slot = { $area ->
  [reserve] rezerwa, karta { $number }
 *[stock] talia, karta { $number }
  [extra] nadmiarowa karta { $number }
  [waste] odrzucone, karta { $number }
  [removed] zdjęta karta { $number }
}
solver-slot-in-pile = rezerwa, rząd { $row }, stos { $pile }
solver-slot-label = { $faulty ->
  [yes] { $place }: { $content }, sprawdź
 *[no] { $place }: { $content }
}
solver-slot-assumed = przyjęto, że to { $card }
solver-mark = { $mark ->
 *[blank] puste
  [gone] zdjęta
  [unseen] nieznana
}
solver-under-way = Partia w toku
solver-stock-size = Liczba kart
solver-redeals-left = Pozostałe przełożenia
solver-count = { $count ->
  [unlimited] bez limitu
 *[other] { $count }
}
solver-reverse = Odwróć
solver-reverse-stock = Odwróć talię
solver-reverse-stock-title = Gdy wierzchnią kartę talii podano na końcu
solver-reverse-rows = Odwróć rzędy
solver-reverse-rows-title = Gdy karty podano od dolnego rzędu
solver-ranks = Wartości kart
solver-key = { $rank }, zostało: { $count }
solver-key-over = { $rank }, o { $count } za dużo
solver-erase = Wymaż
solver-erase-title = Wymaż (Backspace)
solver-gone = Zdjęta
solver-unseen = Nieznana
solver-no-card-title = Zdjęta karta piramidy (-) lub jeszcze nieznana karta talii (?)
solver-insert = Wstaw
solver-insert-title = Zrób miejsce na pominiętą kartę (+)
solver-delete = Usuń
solver-delete-title = Usuń tę kartę i zsuń pozostałe (Delete)
solver-undo = Cofnij
solver-undo-title = Cofnij (Ctrl+Z)
solver-solve = Rozwiąż
solver-get-advice = Doradź
solver-played = { $count ->
  [one] Z tego układu wykonano { $count } ruch
  [few] Z tego układu wykonano { $count } ruchy
 *[many] Z tego układu wykonano { $count } ruchów
}
solver-forget = Zapomnij ruchy
solver-cleared = Wyczyszczono. „Cofnij” przywróci karty.
solver-guide-pyramid = Wpisz piramidę od góry. Kolory są bez znaczenia.
solver-guide-reserve = Teraz rezerwa, od lewej.
solver-guide-gaps = { $count ->
  [one] Jeszcze { $count } karta. Wybierz dowolną, aby ją zmienić.
  [few] Jeszcze { $count } karty. Wybierz dowolną, aby ją zmienić.
 *[many] Jeszcze { $count } kart. Wybierz dowolną, aby ją zmienić.
}
solver-guide-stock = Teraz talia. Radę dostaniesz też bez niej.
solver-guide-threes = W każdej trójce dobranych kart najpierw idzie spodnia, a wierzchnia na końcu.
solver-guide-removed = Wpisz karty, które zeszły ze stołu.
solver-guide-insert = Jeśli została pominięta, wybierz jej miejsce i naciśnij „Wstaw”.
solver-guide-unseen = { $count ->
  [one] { $count } nieznana karta w talii. Poproś o radę lub wpisz więcej.
  [few] { $count } nieznane karty w talii. Poproś o radę lub wpisz więcej.
 *[many] { $count } nieznanych kart w talii. Poproś o radę lub wpisz więcej.
}
solver-guide-ready = Można rozwiązywać.
solver-assumed = { $number ->
  [last] Nie wpisano jednej karty: { $card }. Przyjęto, że jest ostatnia w talii.
 *[other] Nie wpisano jednej karty: { $card }. Przyjęto, że to karta nr { $number } w talii.
}

solver-card-repeated = Ta karta się powtarza: { $card }.
solver-rank-repeated = Za dużo { $ranks }: pełna talia ma cztery, a nie { $count }.
solver-too-many-cards = Liczba wpisanych kart: { $count }.
solver-remedy-delete = Wybierz zbędną i naciśnij „Usuń”.
solver-remedy-doubled = Jeśli któraś jest wpisana dwa razy, naciśnij „Usuń”.
solver-remedy-skipped = Brakujące karty: { $cards }. Jeśli jedna karta jest podwojona, a inna pominięta, użyj „Usuń”, a potem „Wstaw”. Nadpisuj kartę tylko wtedy, gdy jest wpisana błędnie.
solver-remedy-unseen = Jeśli część talii jest nieznana, wybierz, ile ma kart.
solver-gone-under-cover = Karta nie może być zdjęta, gdy przykrywa ją inna.
solver-mark-misplaced = Nieznane mogą być tylko karty talii, a w stosie nie ma luk.
solver-gaps = { $count ->
  [one] Jeszcze { $count } karta. Pierwsza luka: { $place }.
  [few] Jeszcze { $count } karty. Pierwsza luka: { $place }.
 *[many] Jeszcze { $count } kart. Pierwsza luka: { $place }.
}
solver-stock-in-doubt = Ile kart jest w talii? Wpisz je, a jeśli są nieznane, wybierz ich liczbę.
solver-stock-is-empty = Talia jest pusta
solver-partners-due = Karty schodzą parami, więc w stosach muszą być jeszcze: { $cards }.
solver-part-too-long = { $part ->
  [pyramid] Za dużo kart jak na piramidę.
  [stock] Za dużo kart jak na talię.
  [waste] Za dużo kart jak na stos odrzuconych.
 *[other] Za dużo kart.
}
solver-part-stray = { $part ->
  [waste] „{ $text }” nie pasuje do stosu odrzuconych.
  [removed] „{ $text }” nie pasuje do zdjętych kart.
 *[other] „{ $text }” nie jest kartą.
}

solver-say-heading = { $heading }.
solver-say-at = Miejsce: { $place }.
solver-say-took-back = Cofnięto: { $place }.
solver-say-erased = Wymazano.
solver-say-inserted = Dalsze karty przesunięto do przodu.
solver-say-deleted = Dalsze karty przesunięto do tyłu.
solver-say-rows-reversed = Odwrócono kolejność rzędów.
solver-say-stock-reversed = Odwrócono kolejność talii.
solver-say-step = Krok { $number } z { $count }:
solver-say-best = Najlepszy ruch:
solver-say-draw = Dobierz kartę.
solver-say-redeal = Przełóż karty.
solver-say-draws = { $count ->
  [1] Dobierz raz, aż na odrzucone trafi { $card }.
  [2] Dobierz dwa razy, aż na odrzucone trafi { $card }.
 *[other] Dobierz { $count } razy, aż na odrzucone trafi { $card }.
}
solver-say-remove = { $pair ->
  [yes] Zdejmij parę: { $first } ({ $firstPlace }) i { $second } ({ $secondPlace }).
 *[no] Zdejmij kartę: { $first } ({ $firstPlace }).
}

solver-verdict = { $verdict ->
  [winnable] Da się wygrać
  [unwinnable] Nie da się wygrać
 *[undecided] Nie wiadomo
}
solver-move-count = { $more ->
  [yes] { $count ->
    [one] jeszcze { $count } ruch
    [few] jeszcze { $count } ruchy
   *[many] jeszcze { $count } ruchów
  }
 *[no] { $count ->
    [one] { $count } ruch
    [few] { $count } ruchy
   *[many] { $count } ruchów
  }
}
solver-point-count = { $more ->
  [yes] { $count ->
    [one] jeszcze { $count } punkt
    [few] jeszcze { $count } punkty
   *[many] jeszcze { $count } punktów
  }
 *[no] { $count ->
    [one] { $count } punkt
    [few] { $count } punkty
   *[many] { $count } punktów
  }
}
solver-shortest-win = { $more ->
  [yes] Najkrótsza wygrana zajmuje { $moves } i daje jeszcze { $score } pkt.
 *[no] Najkrótsza wygrana zajmuje { $moves } i daje { $score } pkt.
}
solver-this-win = { $more ->
  [yes] Ta wygrana zajmuje { $moves } i daje jeszcze { $score } pkt.
 *[no] Ta wygrana zajmuje { $moves } i daje { $score } pkt.
}
solver-best-score = { $more ->
  [yes] Najlepszy wynik: jeszcze { $score }
 *[no] Najlepszy wynik: { $score }
}
solver-best-score-is = Najlepszy wariant daje { $points } i zajmuje { $moves }.
solver-score = { $points }
solver-line-scores = Ten wariant daje { $points } i zajmuje { $moves }.
solver-no-line-wins = Przy tych zasadach żaden wariant nie wygrywa.
solver-search-limit = Wyszukiwanie osiągnęło limit. Możliwe, że tę partię da się jednak wygrać.
solver-unproved = Wyszukiwanie osiągnęło limit, więc nie ma dowodu, że to najlepszy wariant.
solver-line-wins = Ten wariant wygrywa rozdanie.
solver-line-spoils = Potem rozdania nie da się już wygrać.
solver-line-keeps = Potem rozdanie nadal da się wygrać.
solver-board-lost = Samego rozdania nie da się wygrać.
solver-board-lost-now = Po wykonanych ruchach rozdania nie da się już wygrać.
solver-gain-in-moves = { $moves ->
  [one] { $gain } w { $moves } ruchu
  [few] { $gain } w { $moves } ruchach
 *[many] { $gain } w { $moves } ruchach
}
solver-gain-here = Tutaj { $gain }, do celu jeszcze { $left }
solver-no-gain = { $units } są tu nie do zdobycia
solver-meets = To wystarczy do ukończenia wyzwania.
solver-makes = Razem { $reached }, a cel to { $total }.
solver-leaves = Nadal masz { $reached }, a cel to { $total }.
solver-line-makes = { $moves ->
  [one] Ten wariant zajmuje { $moves } ruch i daje razem { $reached }, a cel to { $total }.
  [few] Ten wariant zajmuje { $moves } ruchy i daje razem { $reached }, a cel to { $total }.
 *[many] Ten wariant zajmuje { $moves } ruchów i daje razem { $reached }, a cel to { $total }.
}
solver-you-have = Masz { $reached }, a cel to { $total }.
solver-won = Wygrana!
solver-nothing-left = Nie ma już nic do zrobienia.
solver-won-short = Wygrana, do celu jeszcze { $left }
solver-challenge-met = Wyzwanie ukończone!
solver-next-board = Nowe rozdanie
solver-next-board-title = Przenieś sumę z tego rozdania do następnego
solver-enter-next-board = Wpisz następne rozdanie.
solver-play-deal = Zagraj to rozdanie
solver-play-deal-title = Gra sama nada tym kartom kolory
solver-searching = Szukam…
solver-searching-detail = Zwykle trwa to chwilę.
solver-cancel = Anuluj
solver-cancelled = Wyszukiwanie anulowane
solver-cancelled-detail = Spróbuj ponownie albo wybierz najszybszą opcję: „Dowolna wygrana”.
solver-not-loaded = Solver się nie wczytał
solver-check-connection = Sprawdź połączenie.
solver-no-answer = Brak odpowiedzi
solver-cards-kept = Twoje karty są zachowane.
solver-retry = Spróbuj ponownie
solver-cut-short = Ruchy już nie pasują
solver-cut-short-detail = { $count ->
  [one] Wykonano { $count } ruch, ale nie jest on możliwy przy tych kartach i zasadach.
  [few] Wykonano { $count } ruchy, ale ruch { $number } nie jest możliwy przy tych kartach i zasadach.
 *[many] Wykonano { $count } ruchów, ale ruch { $number } nie jest możliwy przy tych kartach i zasadach.
}
solver-keep-moves = { $count ->
  [0] Zacznij od nowa
  [one] Zachowaj { $count } ruch
  [few] Zachowaj { $count } ruchy
 *[many] Zachowaj { $count } ruchów
}
solver-undo-change = Cofnij zmianę
solver-why-lost = Dlaczego rozdania nie da się wygrać
solver-table = Stół
solver-answer = Odpowiedź
solver-stat-moves = Ruchy
solver-stat-score = Wynik
solver-stat-of = z { $total }

solver-lines = Który wariant wybrać
solver-line-name = { $outcome ->
  [wins] Wygrywa rozdanie
  [loses] Przegrywa rozdanie
 *[keeps] Nadal do wygrania
}
solver-line-figures = { $moves ->
  [one] { $gain }, { $moves } ruch
  [few] { $gain }, { $moves } ruchy
 *[many] { $gain }, { $moves } ruchów
}
solver-line-from-here = Szukaj ponownie stąd
solver-steps = Kroki
solver-remove = { $pair ->
  [yes] Zdejmij { $first }{ $second }
 *[no] Zdejmij { $first }
}
solver-remove-detail = { $pair ->
  [yes] { $firstPlace } + { $secondPlace }
 *[no] { $firstPlace }
}
solver-place = { $area ->
  [reserve] rezerwa { $pile }
  [waste] odrzucone
 *[stock] talia
}
solver-place-in-row = { $which ->
  [only] rząd { $row }
  [leftmost] rząd { $row }, pierwsza z lewej
  [rightmost] rząd { $row }, pierwsza z prawej
 *[left] { $number ->
    [2] rząd { $row }, druga z lewej
    [3] rząd { $row }, trzecia z lewej
   *[4] rząd { $row }, czwarta z lewej
  }
  [right] { $number ->
    [2] rząd { $row }, druga z prawej
   *[3] rząd { $row }, trzecia z prawej
  }
}
solver-draws = { $count ->
  [1] Dobierz raz
 *[other] Dobierz { $count } razy
}
solver-draws-detail = aż na odrzucone trafi { $card }
solver-redeal-detail = odwróć stos odrzuconych
solver-ending-score = { $won ->
  [yes] Wygrana: { $amount }
 *[no] Koniec wariantu: { $amount }
}
solver-ending-short = { $won ->
  [yes] Wygrana, do celu jeszcze { $amount }
 *[no] Koniec wariantu, do celu jeszcze { $amount }
}
solver-ending-met = Wyzwanie ukończone
solver-first-step = Pierwszy krok
solver-first-step-title = Pierwszy krok (Home)
solver-last-step = Ostatni krok
solver-last-step-title = Ostatni krok (End)
solver-auto-play = Autogra
solver-back = Wstecz
solver-back-title = Wstecz (←)
solver-next = Dalej
solver-next-title = Dalej (→)

solver-thinking = Myślę…
solver-thinking-detail = Szukam najlepszego ruchu.
solver-estimating = Szacuję szanse…
solver-trying-orders = Sprawdzam różne kolejności nieznanych kart.
solver-any-order = Jest tak przy każdej kolejności nieznanych kart.
solver-odds = { $odds ->
  [sure] Prawie na pewno wygrasz
  [good] Raczej wygrasz
  [even] Może być różnie
  [poor] Raczej przegrasz
  [slim] Szanse na wygraną są znikome
 *[unclear] Za wcześnie, by ocenić
}
solver-odds-figures = Pokaż liczby
solver-chance = Masz około { $chance }% szans na wygraną.
solver-chance-range = 95-procentowy przedział twoich szans to { $low }–{ $high }%.
solver-sampled = { $games ->
  [one] Gra według tych rad wygrała { $won } z { $games } próbnej partii.
  [few] Gra według tych rad wygrała { $won } z { $games } próbnych partii.
 *[many] Gra według tych rad wygrała { $won } z { $games } próbnych partii.
}
solver-advice-scope = Rady służą tylko wygranej, a nie zbieraniu punktów czy kart.
solver-stock-needed = Potrzebna jest talia
solver-enter-the-stock = Aby szukać punktów lub kart, wpisz talię albo graj dalej, aż będzie znana.
solver-best-move = Najlepszy ruch
solver-any-move = Wybierz dowolny ruch
solver-play-move = Wykonaj ruch
solver-take-back = Cofnij
solver-take-back-title = Cofnij ostatni ruch lub kartę
solver-turned-up = { $count ->
  [1] Odkryła się karta
 *[other] Odkryły się karty
}
solver-not-seen-yet = { $unseen ->
  [one] W talii jeszcze { $unseen } nieznana karta.
  [few] W talii jeszcze { $unseen } nieznane karty.
 *[many] W talii jeszcze { $unseen } nieznanych kart.
}
solver-which-on-top = Jaka karta leży na wierzchu talii?
solver-which-drawn = Jaka karta została dobrana?
solver-which-three = Wpisz dobrane karty, zaczynając od spodniej.
solver-none-unseen = Wśród nieznanych nie ma takiej karty: { $rank }. Sprawdź dotąd wpisane.

solver-stock-top = { $count ->
  [0] Talia jest pusta.
  [1] Wierzch talii: { $first }.
 *[2] Wierzch talii: { $first }, potem { $second }
}
solver-check = Sprawdź
solver-check-label = Sprawdź talię
solver-check-title = Sprawdź karty
solver-check-stock = Talia, od wierzchniej karty
solver-check-base = Dolny rząd piramidy
solver-check-order = { $count ->
  [one] W talii twojej gry powinna być ta karta.
  [few] W twojej grze te { $count } karty powinny schodzić z talii w tej kolejności.
 *[many] W twojej grze tych { $count } kart powinno schodzić z talii w tej kolejności.
}
solver-check-assumed = Nie wpisano jednej karty: { $card }. Przejrzyj talię w swojej grze i jeśli ta karta wypada wcześniej lub później niż tutaj, wskaż jej miejsce.
solver-check-before = { $count ->
  [one] Tak leżały karty przed wykonanym ruchem.
  [few] Tak leżały karty przed { $count } wykonanymi ruchami.
 *[many] Tak leżały karty przed { $count } wykonanymi ruchami.
}

solver-paste-title = Wklej rozdanie
solver-paste-help = Piramida od góry, potem talia, z kolorami lub bez. Walet to J, a dama to Q. Kartę zdjętą zapisz jako --, a nieznaną jako ??. Może być też link lub numer rozdania.
solver-read = Wczytaj karty
solver-mend = Popraw na stole
solver-paste-nothing = Najpierw wklej lub wpisz rozdanie.
solver-paste-only-text = Nie ma tekstu ani obrazu do wklejenia.
solver-paste-faults = { $count ->
  [one] Ten tekst zawiera { $count } błąd.
  [few] Ten tekst zawiera { $count } błędy.
 *[many] Ten tekst zawiera { $count } błędów.
}
solver-paste-fault = Wiersz { $line }: { $fault }
solver-paste-choose = { $hasMore ->
  [yes] Wybierz jedno z pierwszych rozdań w tym tekście.
 *[no] { $count ->
    [one] Ten tekst zawiera { $count } rozdanie. Wybierz jedno.
    [few] Ten tekst zawiera { $count } rozdania. Wybierz jedno.
   *[many] Ten tekst zawiera { $count } rozdań. Wybierz jedno.
  }
}
solver-paste-number = Numer { $number }
solver-pasted-top = Przyjęto, że na wierzchu talii leży { $card }.
solver-pasted-rules = Zasady: { $rules }.
solver-pasted-objective = Czego szukać: { $objective }.
solver-pasted-unused = { $more ->
  [0] Pominięto: { $items }.
 *[other] Pominięto: { $items } i jeszcze { $more }.
}

solver-recent-title = Ostatnie rozdania
solver-recent-help = Gdy otwarty link albo przycisk „Wklej”, „Wyczyść” lub „Nowe rozdanie” zmienia karty, poprzednie trafiają tutaj.
solver-recent-cards = { $linked ->
  [yes] { $count ->
    [one] { $count } karta z linku
    [few] { $count } karty z linku
   *[many] { $count } kart z linku
  }
 *[no] { $count ->
    [one] { $count } karta
    [few] { $count } karty
   *[many] { $count } kart
  }
}
solver-recent-moves = { $count ->
  [one] wykonano { $count } ruch
  [few] wykonano { $count } ruchy
 *[many] wykonano { $count } ruchów
}
solver-share-about = Link do tej odpowiedzi, na tym kroku
solver-help-title = Jak używać solvera
solver-help-lead = Wpisz piramidę od góry, rząd po rzędzie, a potem talię. Wystarczą same wartości.
solver-help-dots = Kropki na klawiszu pokazują, ile takich kart zostało. Jeśli jedną pominiesz, zostanie uznana za ostatnią w talii.
solver-help-mend = Wybierz dowolną kartę, aby ją zmienić. Jeśli którejś brakuje, „Wstaw” zrobi miejsce, a jeśli jest wpisana dwa razy, „Usuń” zsunie pozostałe.
solver-help-rules = Ustaw zasady tak jak w swojej grze: na odpowiedź najbardziej wpływają przełożenia i to, czy wierzchnia karta talii może tworzyć parę. Dla Gizy lub gry z rezerwą najpierw wybierz zasady.
solver-help-steps = Każdy wykonany krok liczy się jako zagrany. Jeśli po drodze zmienisz cel, rozwiązanie będzie liczone od tego miejsca.
solver-help-challenge = Wyzwanie na kilka rozdań
solver-help-challenge-text = Wybierz „Zbieranie” lub „Najlepszy wynik”, podaj cel wyzwania i to, ile już masz. „Nowe rozdanie” przenosi sumę dalej.
solver-help-unseen = Jeśli nie znasz talii
solver-help-unseen-text = W nowym rozdaniu zostaw ją pustą i naciśnij „Doradź”, aby poznać najlepszy ruch i szanse na wygraną. Graj dalej, wpisując każdą odkrytą kartę. Gdy wszystkie są znane, odpowiedź jest dokładna.
solver-help-under-way = Partia w toku
solver-help-under-way-text = Oznacz puste miejsca przyciskiem „Zdjęta”, a potem wpisz talię, karty odrzucone i pozostałe przełożenia. Jeśli część talii jest nieznana, wybierz, ile ma kart, i wymień karty dotąd zdjęte.
solver-keys = Klawisze
solver-key-delete = Del
solver-key-enter = Enter
solver-keys-rank = Wartość. Dziesiątka to T, 0 lub 10
solver-keys-suit = Kolor, jeśli chcesz
solver-keys-marks = Zdjęta, nieznana
solver-keys-shift = Wstaw, usuń
solver-keys-move = Przechodź między kartami lub krokami

solver-picture = Obraz
solver-picture-title = Odczytaj obraz lub nagranie
solver-picture-choose = Wybierz zrzut lub nagranie ekranu
solver-picture-drop = Możesz też przeciągnąć tu plik albo go wkleić.
solver-picture-live = Udostępnij okno gry
solver-picture-private = Odczyt odbywa się na tym urządzeniu. Nic nie jest wysyłane.
solver-picture-type = Wpisz karty ręcznie
solver-picture-or-type = Albo wpisz piramidę od góry. Kolory są bez znaczenia.
solver-how = Nagraj talię, aby mieć pewną odpowiedź
solver-how-record = Włącz nagrywanie ekranu tak, by było widać całą piramidę.
solver-how-draw = Przejdź raz przez całą talię. Nie zdejmuj kart.
solver-how-restart = Zatrzymaj nagranie, a potem zacznij w grze to samo rozdanie od nowa albo cofnij wszystkie dobrania.
solver-reading = { $kind ->
 *[file] Odczytuję karty…
  [live] Obserwuję twoją grę…
}
solver-live-looking = Szukam piramidy. Niech cała będzie widoczna. Jeszcze nie dobieraj.
solver-live-found = Piramida znaleziona. Teraz przejdź raz przez całą talię i wróć tutaj.
solver-stock-seen = Odczytane karty talii: { $count } z { $total }
solver-live-finish = Użyj tych kart
solver-picture-fault = { $fault ->
  [no-pyramid] Nie znaleziono piramidy kart. Musi być widoczna od góry do dołu i niczym niezasłonięta.
  [face-down] W tej piramidzie są zakryte karty. Solver musi widzieć wszystkie.
  [too-large] Ten obraz jest za duży. Limit to { $megapixels } mln pikseli i { $megabytes } MB.
  [too-long] To nagranie jest za długie. Limit to { $minutes } min.
  [codec] Ta przeglądarka nie potrafi odtworzyć tego nagrania. Użyj innej przeglądarki albo zrzutu ekranu.
  [browser] Ta przeglądarka nie potrafi odczytywać obrazów. Zaktualizuj ją albo wpisz karty.
  [offline] Czytnik obrazów się nie wczytał. Sprawdź połączenie i odśwież stronę.
  [not-shared] Nie udostępniono żadnego okna.
 *[damaged] Ten plik jest uszkodzony albo nie jest obrazem ani nagraniem, które ta przeglądarka potrafi otworzyć. Działają PNG, JPEG, MP4 i WebM.
}
solver-picture-copy = Możesz przepisać karty z obrazu.
solver-picture-yours = Twój obraz
solver-picture-hide = Ukryj obraz
solver-picture-compare = Czy karty zgadzają się z obrazem? Aby którąś zmienić, wybierz ją, a potem jej wartość.
solver-picture-add-stock = Aby mieć pewną odpowiedź, dodaj talię: ręcznie lub z nagrania.
solver-picture-restart = Wykonuj kroki od początku tego rozdania.
solver-picture-under-way = Ta partia jest w toku. Dodaj talię i karty odrzucone albo zacznij rozdanie od nowa i zrób nowy zrzut.
solver-picture-incomplete = Odczytane karty talii: { $count } z { $total }. Nagraj ponownie albo sprawdź te i wpisz resztę.
solver-add-recording = Dodaj nagranie
solver-stock-hint = Przy tych zasadach wierzchnia karta talii może tworzyć parę. Czy w twojej grze wierzch talii jest zakryty?
solver-beside = Obok piramidy
solver-beside-as = { $place ->
 *[none] Pomiń
  [stock] Wierzch talii
  [waste] Wierzch odrzuconych
  [drawn] Jedyna dobrana karta
}
solver-doubts = { $count ->
  [one] { $count } kartę trudno było odczytać. Oznaczono ją znakiem „?”.
  [few] { $count } karty trudno było odczytać. Oznaczono je znakiem „?”.
 *[many] { $count } kart trudno było odczytać. Oznaczono je znakiem „?”.
}
solver-doubts-remedy = Potwierdź oznaczoną kartę albo wpisz właściwą.
solver-doubts-stock = W talii może brakować karty albo kolejność może być błędna. Porównaj ją ze swoją grą.
solver-confirm = { $what ->
 *[card] Tak, to { $card }
  [gone] Tak, zdjęta
  [stock] Talia się zgadza
}
solver-confirm-solve = Zgadza się: rozwiąż
solver-confirm-advise = Zgadza się: doradź

solver-hands-free = Bez użycia rąk
solver-hands-free-leave = Wyjdź z trybu bez użycia rąk
solver-step-of = Krok { $number } z { $count }
solver-hands-free-start = Start
solver-hands-free-pause = Pauza
solver-hands-free-hint = Dotknij kroku, aby przejść dalej, albo naciśnij „Start”, a kroki będą zmieniać się same.
solver-voice = Czytaj na głos
solver-no-voice = To urządzenie nie ma głosu dla tego języka.
solver-slower = Wolniej
solver-faster = Szybciej
solver-pace = { $seconds ->
  [one] { $seconds } sekunda na krok
  [few] { $seconds } sekundy na krok
  [many] { $seconds } sekund na krok
 *[other] { $seconds } sekundy na krok
}

paste-quoted = „{ $text }”
paste-no-deal = W tym tekście nie ma rozdania: ani kart, ani numeru, ani linku. Zadziała taki zapis: { $example }
paste-card-numbers = Te karty są podane jako numery w talii, a każdy program numeruje je po swojemu. Podaj ich wartości, na przykład tak: { $example }
paste-side-notes = Obok kart jest inny tekst, choćby „{ $text }”. Podaj same rzędy, a po nich talię, na przykład tak: { $example }
paste-link-without-cards = W tym linku nie ma kart.
paste-cards-needed = W tym wierszu trzeba wypisać karty, a nie link ani numer rozdania.
paste-no-pyramid = Liczby kart w wierszach to { $counts }, więc nie zaczynają się one od piramidy z 28 kart.
paste-row-length = Rząd { $row } ma { $count ->
  [one] { $count } kartę
  [few] { $count } karty
 *[many] { $count } kart
}, a nie { $row }.{ $mayHaveGaps ->
  [yes] {" "}Kartę zdjętą zapisz jako --.
 *[no] {""}
}
paste-repeat = { $fault }{ $hasLines ->
  [yes] {" "}Zobacz wiersze { $lines }.
 *[no] {""}
}{ $lacks ->
  [yes] {" "}Brakujące karty: { $cards }.
 *[no] {""}
}
paste-no-such-rule = Nie ma zasady o nazwie „{ $text }”.
paste-too-many-redeals = { $most ->
  [one] Zasady pozwalają na { $most } przełożenie, a nie { $text }.
  [few] Zasady pozwalają na { $most } przełożenia, a nie { $text }.
 *[many] Zasady pozwalają na { $most } przełożeń, a nie { $text }.
}
paste-no-such-reserve = Te zasady nie przewidują takiej rezerwy. Najpierw wybierz zasady albo dodaj wiersz, na przykład „rules: giza”.
paste-reserve-needed = Te zasady przewidują rezerwę. Podaj ją w wierszu „reserve:”.
paste-not-an-order = „{ $text }” nie jest nazwą kolejności, taką jak top-last lub base-first.
paste-unknown-pile = Karty po „{ $text }” nie należą do żadnego znanego stosu.
paste-base-first = Przyjęto, że pierwszy wiersz to dolny rząd.
paste-pysol-giza = PySolFC rozdaje Gizę w innej kolejności. Dla tamtej gry wklej { $id }.

### Part: pages

pages-title = { $page } | { $name }
pages-menu = Strony
pages-play = Zagraj
pages-play-now = Zagraj: { $name }
pages-rules = Zasady: { $rules } ({ $switches })
pages-stock = Talia
pages-picture = { $count ->
  [one] Piramida z { $count } karty. Wolne karty: { $cards }.
  [few] Piramida z { $count } kart. Wolne karty: { $cards }.
 *[many] Piramida z { $count } kart. Wolne karty: { $cards }.
}

pages-how-heading = Jak grać w pasjansa Piramida
pages-how-description = { $name } – zasady na obrazkach: które karty są wolne, jakie pary dają 13, punktacja i odpowiedzi na częste pytania.
pages-layout-heading = Układ kart
pages-layout-pyramid = Gra się jedną talią 52 kart. 28 z nich wykłada się odkryte w piramidę o siedmiu rzędach, tak by każdy rząd zachodził na ten powyżej.
pages-layout-reserve = { $count ->
  [one] Pod piramidą leży jeszcze { $count } odkryta karta – to rezerwa.
  [few] Pod piramidą leżą jeszcze { $count } odkryte karty – to rezerwa.
 *[many] Pod piramidą leży jeszcze { $count } odkrytych kart – to rezerwa.
}
pages-layout-piles = Pozostałe 24 leżą odkryte pod piramidą, w ośmiu stosach po trzy.
pages-layout-stock = { $count ->
  [one] Pozostała { $count } karta tworzy talię do dobierania.
  [few] Pozostałe { $count } karty tworzą talię do dobierania.
 *[many] Pozostałych { $count } kart tworzy talię do dobierania.
}
pages-moves-heading = Zasady gry
pages-picture-pair = Tak zaczyna się rozdanie { $id }. Karty { $cards } są wolne i dają w sumie 13, więc można je zdjąć.
pages-picture-freed = Po zdjęciu tej pary uwalnia się { $card }.
pages-picture-drawn = Po dobraniu na wierzchu stosu odrzuconych leży { $card } i ta karta jest wolna.
pages-picture-overlap = Kartę { $under } przykrywa tylko { $top }, więc mogą utworzyć parę.
pages-play-deal = Zagraj to rozdanie
pages-scoring-heading = Punktacja
pages-scoring-draws = Dobieranie nie kosztuje punktów.
pages-scoring-most = Zdjęcie wszystkich 52 kart dałoby łącznie { $points } pkt.
pages-questions-heading = Pytania i odpowiedzi
pages-ask-winnable = Czy każde rozdanie da się wygrać?
pages-answer-winnable = Nie. Przy tych zasadach i bezbłędnej grze da się wygrać { $share } losowych rozdań. O ile nie wybierzesz inaczej, gra za każdym razem szuka właśnie takiego.
pages-ask-suits = Czy kolory kart mają znaczenie?
pages-answer-suits = Nie. Liczą się tylko wartości, więc każda szóstka tworzy parę z każdą siódemką.
pages-ask-outside = Czy mogę połączyć dwie karty, które leżą poza piramidą?
pages-answer-outside = { $allowed ->
  [yes] Tak. Dowolne dwie wolne karty o sumie 13 można zdjąć, gdziekolwiek leżą.
 *[no] Nie. Poza piramidą wolna jest tylko wierzchnia karta stosu odrzuconych, więc jej para musi pochodzić z piramidy.
}
pages-ask-overlap = Czy karta może tworzyć parę z kartą, którą przykrywa?
pages-answer-overlap = { $allowed ->
  [yes] Tak, w piramidzie, jeśli wierzchnia karta jest wolna, a na spodniej nie leży nic innego.
 *[no] Nie. Obie karty muszą być wolne, więc wierzchnia musi najpierw zejść w innej parze.
}
pages-ask-passes = Ile razy mogę przejść przez talię?
pages-answer-passes = { $count ->
  [unlimited] Ile razy chcesz. Między przejściami kart się nie tasuje.
  [1] Raz. Odrzucona karta wraca do gry dopiero wtedy, gdy zejdą karty, które na niej leżą.
  [one] Masz { $count } przejście. Między nimi kart się nie tasuje.
  [few] Masz { $count } przejścia. Między nimi kart się nie tasuje.
 *[many] Masz { $count } przejść. Między nimi kart się nie tasuje.
}
pages-ask-goal = Czy muszę zdjąć wszystkie karty?
pages-answer-goal = { $goal ->
  [all] Tak. Wygrywasz dopiero wtedy, gdy zejdą wszystkie 52.
 *[pyramid] Nie. Wygrywasz, gdy tylko zniknie piramida, bez względu na to, co zostało obok.
}
pages-ask-stuck = Co zrobić, gdy utknę?
pages-answer-stuck = „Cofnij” wycofuje tyle ruchów, ile chcesz. „Rada” mówi, czy partię da się jeszcze wygrać, a jeśli nie, proponuje powrót do ostatniej pozycji, w której się dało, o ile taka była.
pages-ask-daily = Czy jest rozdanie dnia?
pages-answer-daily = Tak. Każdego dnia wszyscy gracze dostają to samo rozdanie. Jego zasady: { $rules }.

pages-strategy-heading = Strategia w pasjansie Piramida
pages-strategy-description = { $name } – jak wygrywać. Przy każdej wskazówce jest prawdziwa pozycja do rozegrania, sprawdzona przez solver.
pages-strategy-intro = O większości partii decyduje kilka wyborów. Każdej wskazówce poniżej towarzyszy pozycja z prawdziwego rozdania, a to, co o niej napisano, sprawdził solver znający wszystkie karty.
pages-strategy-none = Przy tych zasadach da się wygrać tak niewiele rozdań, że nie znalazł się żaden przykład.
pages-tip-kings-heading = Od razu zdejmuj króle z piramidy
pages-tip-kings = Król nie potrzebuje pary, a zdjęcie go z piramidy tylko odsłania karty. Taki ruch nigdy nie przegrywa.
pages-tip-look-up-heading = Zanim zdejmiesz parę, spójrz wyżej
pages-tip-look-up = { $overlap ->
  [yes] Do każdej karty pasują tylko cztery inne i nigdy nie zejdzie ona z tą, która na niej leży, jeśli dzielą je inne karty. Zanim zużyjesz kartę, sprawdź, czy nie jest niezbędna wyżej.
 *[no] Do każdej karty pasują tylko cztery inne i nigdy nie zejdzie ona z tą, która na niej leży. Zanim zużyjesz kartę, sprawdź, czy nie jest niezbędna wyżej.
}
pages-tip-inside-heading = Wybieraj pary wewnątrz piramidy
pages-tip-inside = Taka para zdejmuje z piramidy dwie karty jednym ruchem. Oszczędza też karty spoza niej dla tych, które innej pary nie mają.
pages-tip-choice-heading = Wybieraj między jednakowymi kartami
pages-tip-choice = Gdy do karty pasują dwie wolne, od wyboru może zależeć cała partia. Zobacz, co każda z nich odsłoni i która znajdzie parę także później.
pages-tip-outside-heading = Oszczędzaj karty potrzebne piramidzie
pages-tip-outside = Para spoza piramidy niczego z niej nie zdejmuje, a zużywa dwie karty, które mogłyby się przydać. Najpierw policz, czego piramida jeszcze potrzebuje.
pages-tip-strands-heading = Zostawiaj pary dla talii
pages-tip-strands = Zejść muszą wszystkie karty, a dwie karty z talii nigdy nie utworzą pary ze sobą. Zostawiaj więc w piramidzie parę dla każdej, która dopiero nadejdzie, z wyjątkiem króli.
pages-tip-wait-heading = Nie musisz zdejmować każdej pary
pages-tip-wait = Para to propozycja, a nie obowiązek. Czasem wygrać można tylko wtedy, gdy się ją zostawi i dobierze kartę.
pages-tip-passes-heading = Nie przegap potrzebnej karty
pages-tip-passes = Liczba przejść przez talię jest ograniczona, a przykryta karta może nie wrócić na czas. Przed każdym dobraniem przejrzyj wszystkie wolne karty.
pages-tip-shift-heading = Pilnuj rytmu trójek
pages-tip-shift = Każde przejście odsłania te same karty, dopóki nie zdejmiesz którejś z talii lub z odrzuconych. Wtedy wszystkie dalsze się przesuwają, więc w następnym przejściu jedne mogą trafić na wierzch, a inne się schować.
pages-example-loses = { $move ->
  [draw] Tutaj dobranie karty przegrywa partię.
 *[remove] Tutaj zdjęcie { $cards } przegrywa partię.
}
pages-example-no-partner = Wtedy { $card } z rzędu { $row } zostaje bez pary.
pages-example-wins = { $move ->
  [draw] Po dobraniu karty nadal da się wygrać.
 *[remove] Po zdjęciu { $cards } nadal da się wygrać.
}
pages-play-position = Zagraj tę pozycję
pages-solve-position = Zobacz wygraną w solverze

pages-winnable-heading = Ile rozdań pasjansa Piramida da się wygrać?
pages-winnable-description = { $name }: przy bezbłędnej grze da się wygrać { $share } rozdań. Badanie { $deals } rozdań z wykresami i opisem metody.
pages-winnable-answer = Przy bezbłędnej grze i znajomości wszystkich kart da się wygrać { $share } rozdań.
pages-winnable-count = Solver rozstrzygnął każde z rozdań od 1 do { $deals }. Do wygrania: { $winnable }. Nie do wygrania nawet przy najlepszej grze: { $unwinnable }.
pages-figure-winnable = Rozdania do wygrania
pages-figure-kings = Rozdania z zakopanym królem
pages-figure-no-move = Otwarcia bez ruchu
pages-interval = Przedział 95%: od { $low } do { $high }
pages-range = { $low }–{ $high }
pages-deals = { $count ->
  [one] { $count } rozdanie
  [few] { $count } rozdania
 *[many] { $count } rozdań
}
pages-chart-key = Każdy słupek to odsetek rozdań. Cienka linia i zakres pod liczbą pokazują przedział 95%.
pages-redeals-heading = Ile daje każde przełożenie
pages-redeals-about = Odsetek rozdań od 1 do { $deals }, które da się wygrać, gdy zmienia się tylko liczba przełożeń.
pages-redeals-gain = { $points } pkt proc.
pages-redeals-own = Ta gra
pages-players-heading = Dwa boty kontra bezbłędna gra
pages-players-about = Dwaj gracze komputerowi, którzy widzą tylko to co ty, rozegrali rozdania od 1 do { $deals }. Bezbłędną grę pokazano dla tych samych rozdań, więc jej wynik może się nieco różnić od podanego wyżej.
pages-player-perfect = Bezbłędna gra
pages-player-perfect-about = Zna wszystkie karty
pages-player-planner = Strateg
pages-player-planner-about = Planuje na podstawie widzianych kart
pages-player-greedy = Zachłanny bot
pages-player-greedy-about = Zdejmuje karty, gdy tylko może
pages-kings-heading = Zakopane króle
pages-kings-about = W { $share } rozdań co najmniej jeden król jest zakopany w trzech górnych rzędach. Wykres pokazuje, ile rozdań da się wygrać w zależności od liczby leżących tam króli.
pages-kings-bar = Króle: { $number }
pages-openings-heading = Otwarcia bez ruchu
pages-openings-about = { $stock ->
  [yes] W { $share } rozdań na początku nie ma czego zdjąć, więc partia zaczyna się od dobrania karty.
 *[no] W { $share } rozdań na początku nie ma czego zdjąć, więc partia jest od razu przegrana.
}
pages-openings-chart = Wykres pokazuje, ile rozdań da się wygrać w zależności od liczby par i króli dostępnych na początku.
pages-openings-bar = Ruchy: { $number }
pages-method-heading = Metoda
pages-method-deals = Numer rozdania wyznacza uczciwe tasowanie, zawsze to samo. Wpisz numer w grze, aby zagrać dokładnie to rozdanie.
pages-method-solver = Rozdanie uznaje się za możliwe do wygrania, gdy solver znajdzie drogę do wygranej, a za niemożliwe, gdy udowodni, że jej nie ma. Żadne rozdanie nie zostało bez rozstrzygnięcia.
pages-method-intervals = Przedziały wyznaczono metodą Wilsona. Pokazują, jak bardzo odsetek wśród wszystkich możliwych tasowań może odbiegać od odsetka w tej próbie.
pages-method-repeat = Badanie wykonano programem { $software }. Można je powtórzyć tymi poleceniami:
