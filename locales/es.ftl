### Español, for Spain and Latin America alike. Model-translated from en.ftl, which has the notes on each message.
###
### stock: mazo · waste: descarte · deck: baraja · deal, game: partida (reparto where they differ) · draw: robar
### redeal: reciclar, reciclaje · pass: pasada · move: jugada · remove: retirar · pair: pareja · partner: compañera
### rank: valor · unseen: oculta · hint: pista · coach: entrenador · solver: solucionador · board: tablero
### challenge: reto · goal: meta · puzzle: puzle · par: mínimo, since "par" is also a pair. The player is "tú".
###
### Jota and reina are feminine, and the other ranks masculine. A $card has no known gender, so it takes no article.

### Part: site

site-short-name = Pirámide
site-description = Solitario Pirámide sin anuncios, cuentas ni rastreo. Empareja las cartas que suman 13.
site-solver = Solucionador
site-solver-title = Solucionador de { $name }
site-solver-about = ¿Sin salida en el Solitario Pirámide? Introduce las cartas y obtén la victoria más corta, la mejor puntuación o el motivo por el que no se puede ganar.
site-needs-script = Esta página necesita JavaScript.
link-strategy = Estrategia
link-winnable = Probabilidad de ganar

### Part: table

## Names

site-name = Solitario Pirámide
rank-name = { $rank ->
  [1] as
  [11] jota
  [12] reina
  [13] rey
 *[other] { $rank }
}
rank-letter = { $rank ->
  [1] A
  [11] J
  [12] Q
 *[13] K
}
card-name = { $suit ->
  [c] { $rank } de tréboles
  [d] { $rank } de diamantes
  [h] { $rank } de corazones
 *[s] { $rank } de picas
}
deal-name = N.º { $id }
deal-custom = Partida propia
rules-name = { $preset ->
  [standard] Estándar
  [waste-only] Solo descarte
  [microsoft] Microsoft
  [pysol] PySol
  [strict] Estricto
  [tuts-tomb] Tumba de Tut
  [giza] Guiza
 *[custom] Reglas propias
}

## The table

place-pyramid = fila { $row }, carta { $column }
place-reserve = reserva, carta { $pile }
place-pile = { $depth ->
 *[0] primera de la pila { $pile }
  [1] segunda de la pila { $pile }
  [2] tercera de la pila { $pile }
}
place-waste = { $depth ->
 *[0] primera del descarte
  [1] segunda del descarte
  [2] tercera del descarte
}
place-stock = primera del mazo
table-card = { $free ->
  [yes] { $card }, { $place }, carta libre
 *[no] { $card }, { $place }, carta tapada
}
table-draw = Robar
table-redeal = Reciclar
table-waste = Descarte
table-in-stock = { $count } en el mazo
table-redeals-left = { $count ->
  [unlimited] Reciclajes sin límite
  [0] Última pasada
  [one] Queda { $count } reciclaje
 *[other] Quedan { $count } reciclajes
}

## The game around the table

page-incomplete = Una parte de esta página no se cargó. Recárgala para continuar.
table-name = Mesa
controls-name = Controles del juego
score = Puntos
moves = Jugadas
time = Tiempo
light-name = Ganable
light-verdict = { $verdict ->
  [winnable] Sí
  [unwinnable] No
 *[undecided] ?
}
deal-label = { $label ->
  [easy] Fácil
  [medium] Normal
  [hard] Difícil
 *[daily] Del día
}
daily-date = { $thisYear ->
  [yes] { DATETIME($date, month: "short", day: "numeric") }
 *[no] { DATETIME($date, year: "numeric", month: "short", day: "numeric") }
}
kind-fact = { $winnable ->
  [yes] Se puede ganar
 *[no] Quizá sea imposible
}
kind-offer = { $winnable ->
  [yes] Mejor una al azar
 *[no] Mejor una ganable
}
guide-title = Parejas que suman 13
guide-covered = Esa carta está tapada
guide-one-covered = Una de las dos está tapada
guide-wrong-sum = { $first } + { $second } son { $total }, no 13
guide-overlap = Vale unir una carta a la que solo ella tapa
guide-clear-all = { $overlap ->
  [yes] Retira las 52. Valen parejas superpuestas
 *[no] Retira las 52 cartas para ganar
}

## Buttons

new-deal = Nueva
hint = Pista
stop = Parar
undo = Deshacer
redo = Rehacer
more = Más
restart = Reiniciar
solver = Solucionador
auto-play = Juego automático
review = Análisis
calendar = Calendario
statistics = Estadísticas
settings = Ajustes
help = Cómo jugar
choose-game = Elegir partida
with-key = { $label } ({ $key })

## Challenges, puzzles and par, at the table

exercise-kind = { $kind ->
  [challenge] Reto
  [puzzle] Puzle
 *[mistake] Tu error
}
puzzle-number = N.º { $id }
puzzles = Puzles
puzzle-task = Busca cómo ganar. Una jugada tentadora pierde.
goal-to-collect = { $rank ->
  [1] Retira { $count } ases
  [2] Retira { $count } doses
  [3] Retira { $count } treses
  [4] Retira { $count } cuatros
  [5] Retira { $count } cincos
  [6] Retira { $count } seises
  [7] Retira { $count } sietes
  [8] Retira { $count } ochos
  [9] Retira { $count } nueves
  [10] Retira { $count } dieces
  [11] Retira { $count } jotas
  [12] Retira { $count } reinas
 *[13] Retira { $count } reyes
}
goal-to-points = Consigue { $count } puntos
goal-to-moves = { $count ->
  [one] Gana en { $count } jugada
 *[other] Gana en { $count } jugadas o menos
}
goal-to-passes = { $count ->
  [1] Gana en una pasada
 *[2] Gana en dos pasadas
}
goal-progress = { $done } / { $amount }
goal-target = { $by ->
  [par] Iguala el mínimo
  [helped] { $count ->
    [one] Supera a tu rival: { $count } jugada (con ayuda)
   *[other] Supera a tu rival: { $count } jugadas (con ayuda)
  }
 *[friend] { $count ->
    [one] Supera a tu rival: { $count } jugada
   *[other] Supera a tu rival: { $count } jugadas
  }
}
goal-light = Posible
table-rest-of-waste = Resto del descarte
table-rest-of-stock = Siguientes del mazo →
place-laid-out = { $area ->
  [waste] carta { $number } del descarte, desde arriba
 *[stock] carta { $number } del mazo, desde arriba
}

### Part: common

## Buttons and notes of both pages

close = Cerrar
dismiss = Cerrar aviso
ok = Aceptar
language = Idioma
language-automatic = Automático
court-letters = Letras de las figuras: { $letters }
link-copy = Copiar enlace
link-copied = { $copied ->
  [yes] Enlace copiado.
 *[no] El enlace está seleccionado: cópialo desde ahí.
}
storage-damaged = Algunos datos guardados están dañados. Se conservan aparte, y se incluyen al usar Exportar, en Estadísticas.
storage-newer = Algunos datos guardados son de una versión más reciente del juego. Se conservan aparte, y se incluyen al usar Exportar, en Estadísticas.
storage-unsaved = El almacenamiento de este navegador está bloqueado o lleno. Puedes jugar, pero no se guardará nada.
rank-plural = { $rank ->
  [1] ases
  [2] doses
  [3] treses
  [4] cuatros
  [5] cincos
  [6] seises
  [7] sietes
  [8] ochos
  [9] nueves
  [10] dieces
  [11] jotas
  [12] reinas
 *[13] reyes
}

## Rules

rules-game = Variante
rules-about = { $preset ->
 *[standard] Tres pasadas, con el mazo boca arriba
  [giza] Sin mazo: las 52 a la vista, para planear y retirar
  [tuts-tomb] Roba de tres en tres, sin límite de pasadas
  [waste-only] Hay que robar cada carta para usarla
  [microsoft] Estándar, con bonos por fila
  [pysol] Tres pasadas para retirar las 52
  [strict] Una pasada para retirar las 52
}
rules-switches = Cambiar reglas una a una
rules-summary = { $switches }
rules-redeals = { $count ->
  [unlimited] Reciclajes sin límite
  [0] Sin reciclajes
  [one] { $count } reciclaje
 *[other] { $count } reciclajes
}
rules-no-stock = Sin mazo
rules-draw-three = robar de tres en tres
rules-stock-top = { $up ->
  [yes] mazo boca arriba
 *[no] mazo boca abajo
}
rules-piles = ocho pilas de tres
rules-reserve = reserva de { $count }
rules-overlap = parejas superpuestas
rules-goal = { $goal ->
  [all] retirar las 52 cartas
 *[pyramid] despejar la pirámide
}
rules-scoring = { $scoring ->
  [microsoft] bonos por fila
 *[classic] puntuación clásica
}
switch-name = { $name ->
  [reserve] Reserva
  [draw] Robar
  [redeals] Reciclajes
  [stock_top] Primera carta del mazo
  [overlap] Emparejar con la carta que solo ella tapa
  [goal] Para ganar, retirar
 *[scoring] Puntuación
}
switch-reserve = { $value ->
  [0] Ninguna
  [piles] 8 pilas de 3
  [one] { $value } carta
 *[other] { $value } cartas
}
switch-draw = { $value ->
  [3] Tres cartas
 *[1] Una carta
}
switch-redeals = { $value ->
  [0] Ninguno
  [unlimited] Sin límite
 *[other] { $value }
}
switch-stock_top = { $value ->
  [yes] Boca arriba
 *[no] Boca abajo
}
switch-overlap = { $value ->
  [yes] Sí
 *[no] No
}
switch-goal = { $value ->
  [all] Las 52 cartas
 *[pyramid] La pirámide
}
switch-scoring = { $value ->
  [microsoft] Bonos por fila
 *[classic] Clásica
}

## What is wrong with a deal or a link

fault-unexpected = Algo falló en esta página. Prueba a recargarla.
fault-engine-off = No se pudo cargar el solucionador, así que la ayuda está desactivada.
fault-not-a-card = «{ $text }» no es una carta.
fault-illegal-move = «{ $move }» no es una jugada válida aquí.
fault-position-parts = Una posición tiene una pirámide de 28 lugares, un mazo y un descarte.
fault-redeals-left = Los reciclajes restantes deben ser de 0 a 9, o sin límite.
fault-too-many-redeals = A la posición le quedan demasiados reciclajes: sus reglas permiten { $allowed }.
fault-reserve-shape = { $piles ->
  [0] Según sus reglas, la posición no tiene reserva.
 *[other] Según sus reglas, la posición tiene una reserva de { $piles }, con un máximo de { $depth } por pila.
}
fault-stock-too-long = Entre el mazo y el descarte caben { $most } cartas como máximo.
fault-deck-size = Una baraja tiene 52 cartas, no { $count }.
fault-unseen-outside-stock = Solo las cartas del mazo pueden estar ocultas.
fault-card-twice = Hay una carta repetida: { $card }.
fault-rank-count = Una baraja tiene cuatro { $ranks }, no { $count }.
fault-gone-from-under = Falta una carta debajo de esta: { $card }.
fault-partners = Debe haber el mismo número de { $low } que de { $high }.
fault-unseen-partners = Con las cartas ocultas no se puede dar compañera a todas las demás. Vuelve a contarlas.
fault-removed-unclear = Han salido de la mesa { $gone } cartas, y las retiradas no indican cuáles. Indica cada rey y las dos cartas de cada pareja.
fault-no-such-deal = No existe la partida «{ $id }»: van de { $first } a { $last }.
fault-not-a-deal-number = «{ $id }» no es un número de partida (de { $first } a { $last }).
fault-not-a-choice = «{ $value }» no es una opción de { $name } ({ $choices }).
fault-no-such-rules = No hay reglas llamadas «{ $text }» ({ $choices }).
fault-no-such-objective = No hay ningún objetivo llamado «{ $text }».
fault-target = La meta debe ser un número entero de { $least } a { $most }, o quedar en blanco.
fault-so-far = Lo acumulado debe ser un número entero de { $least } a { $most }, o quedar en blanco.
fault-collect = Para reunir cartas, indica un valor y una cantidad de 1 a 999, como Q:3.
fault-challenge-met = El reto ya está superado, con { $soFar } de { $goal }.
fault-not-removed = «{ $text }» no es una carta retirada.
fault-not-played = «{ $text }» no es una jugada realizada, como draw o 27+28.
fault-link = No se puede abrir este enlace.
fault-link-twice = Incluye { $name } dos veces.
fault-link-position = Su posición está cortada o mal escrita.
fault-link-two-deals = Solo puede incluir uno de estos: deal, deck o position.
fault-link-other-deck = Su deck no es el de la partida { $id }, así que solo puede incluir uno de los dos.
fault-link-two-objectives = Solo puede incluir uno de estos: target o collect.
fault-link-unseen = Tiene cartas ocultas, así que solo el solucionador puede abrirlo.

### Part: engine

## The engine's reasons

engine-card-by-place = { $rank ->
  [11] la
  [12] la
 *[other] el
} { $rank-name } (fila { $row }, carta { $column })
engine-pair = { $low }+{ $high }
engine-pair-by-place = { $low } con { $high }

## Why a game is lost

engine-never-removed = Nunca se podrá retirar { $suits ->
  [yes] { $card }
 *[no] { $rank ->
    [11] la
    [12] la
   *[other] el
  } { $rank-name }
} (fila { $row }, carta { $column }).
engine-partners-on-top = No hay { $partner ->
  [11] ninguna
  [12] ninguna
 *[other] ningún
} { $partner-name } en { $piles ->
  [reserve] las pilas de reserva
  [reserve-and-stock] la reserva, el mazo ni el descarte
 *[stock] el mazo ni en el descarte
}, y en la pirámide { $top } { $top-count ->
  [one] está
 *[other] están
} encima de esa carta.
engine-partners-under = No hay { $partner ->
  [11] ninguna
  [12] ninguna
 *[other] ningún
} { $partner-name } en { $piles ->
  [reserve] las pilas de reserva
  [reserve-and-stock] la reserva, el mazo ni el descarte
 *[stock] el mazo ni en el descarte
}, y en la pirámide { $under } { $under-count ->
  [one] está
 *[other] están
} debajo de esa carta.
engine-partners-on-top-and-under = No hay { $partner ->
  [11] ninguna
  [12] ninguna
 *[other] ningún
} { $partner-name } en { $piles ->
  [reserve] las pilas de reserva
  [reserve-and-stock] la reserva, el mazo ni el descarte
 *[stock] el mazo ni en el descarte
}, y en la pirámide { $top } { $top-count ->
  [one] está
 *[other] están
} encima de esa carta, mientras que { $under } { $under-count ->
  [one] está
 *[other] están
} debajo.
engine-overlap-no-help = Las parejas superpuestas no ayudan: ninguna de esas cartas la toca.
engine-debt = Con { $inside ->
  [1] un { $low-name }
  [2] dos { $low-plural }
  [3] tres { $low-plural }
 *[4] cuatro { $low-plural }
} en la pirámide y { $outside ->
  [0] { $high ->
    [11] ninguna
    [12] ninguna
   *[other] ningún
  } { $high-name }
  [1] { $high ->
    [11] una
    [12] una
   *[other] un
  } { $high-name }
  [2] dos { $high-plural }
 *[3] tres { $high-plural }
} { $piles ->
  [reserve] en las pilas de reserva
  [reserve-and-stock] entre la reserva, el mazo y el descarte
 *[stock] entre el mazo y el descarte
}, hay que formar { $count ->
  [1] una pareja
  [2] dos parejas
  [3] tres parejas
 *[4] cuatro parejas
} { $low-name }+{ $high-name } dentro de la pirámide.
engine-none-can-meet = No se puede formar ninguna, porque { $lows } { $lows-count ->
  [one] queda
 *[other] quedan, en todos los casos,
} bajo o sobre { $highs }.
engine-only-these-meet = Solo es posible llegar a juntar { $pairs }.
engine-too-few = No basta, porque cada carta solo se puede usar una vez.
engine-circles = En todas las opciones hay parejas que se bloquean entre sí:
engine-some-circles = En todas las opciones hay parejas que se bloquean entre sí, por ejemplo:
engine-circle = { $order ->
  [first] { $pairs } ({ $links });
  [middle] o { $pairs } ({ $links });
  [last] o { $pairs } ({ $links }).
 *[only] { $pairs } ({ $links }).
}
engine-circle-by-place = { $links }.
engine-lies-under = { $card } está bajo { $cover }
engine-stock-needs-partners = Con el mazo boca abajo, cada carta del mazo necesita una compañera en la pirámide.
engine-stranded = Entre el mazo y el descarte hay { $outside ->
  [1] { $high ->
    [11] una
    [12] una
   *[other] un
  } { $high-name }
  [2] dos { $high-plural }
  [3] tres { $high-plural }
 *[4] cuatro { $high-plural }
}, pero en la pirámide { $inside ->
  [0] no hay { $low-plural }
  [1] solo hay { $low ->
    [11] una
    [12] una
   *[other] un
  } { $low-name }
  [2] solo hay dos { $low-plural }
 *[3] solo hay tres { $low-plural }
}.
engine-stuck = No se puede retirar ninguna carta, ni ahora ni tras los robos o reciclajes que quedan.
engine-stuck-without-stock = No se puede retirar ninguna carta.
engine-needs-redeals = Se podría ganar con { $count ->
  [1] un reciclaje
  [2] dos reciclajes
  [3] tres reciclajes
  [4] cuatro reciclajes
 *[other] { $count } reciclajes
} más.
engine-needs-unlimited-redeals = Se podría ganar con reciclajes sin límite.
engine-by-search-with-these-redeals = Con los reciclajes que quedan, solo una búsqueda exhaustiva demuestra que está perdida.
engine-by-search = No se encontró un motivo sencillo: solo una búsqueda exhaustiva demuestra que todas las formas de jugar fallan.

## Why a move is good

engine-king = El rey sale solo.
engine-king-never-loses = El rey sale solo, y retirarlo nunca hace perder una partida.
engine-wins = Así se gana la partida.
engine-last-partner = Es { $partner ->
  [11] la última
  [12] la última
 *[other] el último
} { $partner-name } con que se puede emparejar { $rank ->
  [11] la
  [12] la
 *[other] el
} { $rank-name } { $twin ->
  [yes] (fila { $row }, carta { $column })
 *[no] de la fila { $row }
}.
engine-pays-a-debt = No hay suficientes { $low-plural } y { $high-plural } { $piles ->
  [reserve] en las pilas de reserva
  [reserve-and-stock] entre la reserva, el mazo y el descarte
 *[stock] entre el mazo y el descarte
}, así que hay que formar { $count ->
  [1] una
  [2] dos
  [3] tres
 *[4] cuatro
} de esas parejas dentro de la pirámide.
engine-nothing-to-remove = Aún no se puede retirar nada.
engine-leave-alone = No emparejes { $first ->
  [11] la
  [12] la
 *[other] el
} { $first-name } con { $second ->
  [11] la
  [12] la
 *[other] el
} { $second-name }.

## Why a move loses

engine-takes-last-partner = { $subject ->
  [pair] Esa pareja
 *[move] Esa jugada
} gasta { $partner ->
  [11] la última
  [12] la última
 *[other] el último
} { $partner-name } con que se puede emparejar { $rank ->
  [11] la
  [12] la
 *[other] el
} { $rank-name } { $twin ->
  [yes] (fila { $row }, carta { $column })
 *[no] de la fila { $row }
}.
engine-blocks-pairs = Tras { $subject ->
  [pair] esa pareja
 *[move] esa jugada
}, quedan parejas que deben formarse dentro de la pirámide, y no es posible formarlas todas.
engine-strands = { $subject ->
  [pair] Esa pareja
 *[move] Esa jugada
} gasta cartas de la pirámide que el mazo necesita como compañeras.

## When the deal is not the one asked for

engine-any-deal = Con estas reglas hay muy pocas partidas ganables y no salió ninguna, así que esta es al azar.
engine-other-level = Con estas reglas no salió ninguna partida de nivel { $wanted ->
  [easy] fácil
  [medium] normal
 *[hard] difícil
}, así que esta es de nivel { $level ->
  [easy] fácil
  [medium] normal
 *[hard] difícil
}. Se puede ganar.

## Why a move loses, when counting the cards does not show it

engine-would-lose = { $action ->
  [draw] Robar ahora te haría perder.
  [redeal] Reciclar ahora te haría perder.
 *[remove] Retirar { $cards } ahora te haría perder.
}
engine-runs-out = Tras esa jugada, el mazo se agota antes de poder retirar las cartas.
engine-never-turns-up = Tras esa jugada, al robar de tres en tres no salen las cartas que necesitas.
engine-falls-short = { $goal ->
  [collect] Tras esa jugada, no quedan al alcance suficientes cartas de las que se piden.
  [points] Tras esa jugada, no se pueden conseguir suficientes puntos.
  [moves] Tras esa jugada, cualquier victoria exige demasiadas jugadas.
 *[passes] Tras esa jugada, las pasadas se agotan antes de poder retirar las cartas.
}
engine-shifts = Esa jugada desplaza el mazo, y al robar ya no sale { $card }.
engine-other-partner = { $moves ->
  [0] En vez de eso, empareja { $card } con { $partner }.
  [one] En vez de eso, haz otra jugada y luego empareja { $card } con { $partner }.
 *[other] En vez de eso, haz otras { $moves } jugadas y luego empareja { $card } con { $partner }.
}
engine-buries = Esa jugada entierra { $card }, que hace falta antes: { $moves ->
  [0] empareja
  [one] haz otra jugada y luego empareja
 *[other] haz otras { $moves } jugadas y luego empareja
} esa carta con { $partner }.
engine-remove-first = { $moves ->
  [0] Retira primero { $cards }.
  [one] En vez de eso, haz otra jugada y luego retira { $cards }.
 *[other] En vez de eso, haz otras { $moves } jugadas y luego retira { $cards }.
}
engine-too-soon = { $moves ->
  [one] Es demasiado pronto: haz antes otra jugada.
 *[other] Es demasiado pronto: haz antes otras { $moves } jugadas.
}
engine-saves = Así guardas { $card } para { $partner }.

## Challenges

engine-meets-goal = Así se cumple la meta.
engine-out-of-reach = { $goal ->
  [collect] Juegues como juegues, no quedan al alcance suficientes cartas de las que se piden.
  [points] Juegues como juegues, no se pueden conseguir suficientes puntos.
  [moves] No es posible ganar con las jugadas permitidas.
 *[passes] No es posible ganar con las pasadas permitidas.
}

## Whether the losing move could have been foreseen

engine-foreseen-in-pyramid = Se podía prever: las cartas a la vista mostraban que la jugada pierde.
engine-foreseen-all-seen = Se podía prever: ya se sabía dónde estaba cada carta.
engine-bad-luck = Fue mala suerte: con las cartas vistas hasta entonces, ninguna otra jugada era claramente mejor.
engine-better-odds = Se podía prever: { $action ->
  [draw] robar
  [redeal] reciclar
 *[remove] retirar { $cards }
} daba más posibilidades.
engine-odds = De { $orders } formas de barajar las cartas ocultas, esa jugada deja una salida en { $better }, y la tuya, en { $made }.

### Part: game

## Notes at the table

daily-name = { $thisYear ->
  [yes] Partida del día, { DATETIME($date, month: "short", day: "numeric") }
 *[no] Partida del día, { DATETIME($date, year: "numeric", month: "short", day: "numeric") }
}
game-put-aside = Tu partida sin terminar queda guardada.
game-dropped = Para hacer espacio, se eliminó la más antigua: { $game }.
game-go-back = Volver
game-gone = Esa partida ya no está guardada.
game-on-table = Esa partida ya está en la mesa.
deal-late = No salió a tiempo ninguna partida ganable, así que esta es al azar.
deal-help-off = La ayuda está desactivada, así que esta partida es al azar. Quizá no se pueda ganar.
daily-failed = No se encuentra la partida del día.
stuck-title = No se pueden formar más parejas

## For screen readers

spoken-game = { $game }, { $rules }.
spoken-free = { $count ->
  [0] Cartas libres: ninguna.
 *[other] Cartas libres: { $cards }.
}
spoken-freed = Has liberado: { $cards }.
spoken-removed = Has retirado { $cards } por { $points } puntos. Puntuación: { $score }.
spoken-drawn = { $count ->
  [1] Has robado: { $cards }. { $left } en el mazo.
 *[other] Has robado: { $cards } encima. { $left } en el mazo.
}
spoken-redealt = Mazo reciclado. { $count ->
  [unlimited] Reciclajes sin límite.
  [0] No quedan reciclajes.
  [one] Queda { $count } reciclaje.
 *[other] Quedan { $count } reciclajes.
}
spoken-undone = { $move ->
  [draw] Robo deshecho.
  [redeal] Reciclaje deshecho.
 *[other] De vuelta a su lugar: { $cards }.
} Puntuación: { $score }.
spoken-won = { $count ->
  [one] ¡Ganaste en { $count } jugada!
 *[other] ¡Ganaste en { $count } jugadas!
}
spoken-stuck = No se pueden formar más parejas.

## The coach

coach-off = No se pudo cargar el solucionador, así que la ayuda está desactivada. Puedes seguir jugando.
coach-thinking = Pensando…
coach-hint = { $move ->
  [draw] Roba.
  [redeal] Recicla el mazo.
 *[other] Retira { $cards }.
}
coach-keeps-winnable = Así todavía se puede ganar.
coach-fair-guess = Parece lo mejor, según las cartas vistas hasta ahora.
coach-undecided = El entrenador no sabe si esta partida se puede ganar, así que es solo una suposición.
coach-no-move = No hay ninguna jugada útil.
coach-lost = Esta partida está perdida.
coach-never-winnable = { $wholeDeal ->
  [yes] Esta partida era imposible desde el principio.
 *[no] Esta posición era imposible desde el principio.
}
coach-play-out = Pulsa otra vez «Juego automático» para jugarla hasta el final.
coach-played-out = No se pueden conseguir más puntos.
coach-go-back = Volver a la última posición ganable
coach-back = Estás de nuevo antes de la jugada { $number }. Desde aquí se puede ganar.
coach-would-lose = Con eso perderías la partida.
coach-play-anyway = Jugar de todos modos
coach-slip = Esa jugada te costó la partida.
coach-earlier-slip = La jugada { $number } te costó la partida.
coach-why = ¿Por qué?
coach-why-title = Por qué pierde
coach-reason = El motivo

## A win

win-title = ¡Ganaste!
next-deal = Otra partida
praise-again = Esta partida ya estaba ganada
praise-helped = Con un poco de ayuda
praise-replay = Partida repetida: cuenta tu primera victoria
praise-daily-streak = Racha diaria de { $count }
praise-first = Tu primera victoria con estas reglas
praise-time = Tu mejor tiempo hasta ahora
praise-moves = Tu victoria con menos jugadas
praise-streak = { $count } victorias seguidas
praise-wins = Ya llevas { $count } victorias

## The review

review-findings = Lo que encontró el entrenador
review-is-help = El análisis cuenta como ayuda
review-is-help-why = Muestra cómo ganar, así que si luego ganas este reparto no marcarás ningún récord ni sumarás a ninguna racha.
review-decline = Ahora no
review-accept = Analizar igualmente
review-waiting = Repasando tus jugadas…
review-failed = Análisis no disponible por ahora
review-won = { $count ->
  [one] Ganaste en { $count } jugada
 *[other] Ganaste en { $count } jugadas
}
review-shortest = No hay victoria más corta.
review-none-shorter = No se encontró una victoria más corta, pero no está demostrado que no exista.
review-shorter = { $count ->
  [one] La victoria más corta es de { $count } jugada, { $fewer } menos.
 *[other] La victoria más corta es de { $count } jugadas, { $fewer } menos.
}
review-shorter-unproved = La mejor victoria encontrada es de { $count } jugadas, { $fewer } menos (sin demostrar que sea la más corta).
review-losing-move = La jugada { $number } te costó la partida
review-chosen = { $move ->
  [draw] Elegiste robar.
  [redeal] Elegiste reciclar.
  [king] Elegiste retirar { $cards }.
 *[pair] Elegiste emparejar { $cards }.
}
review-instead = { $move ->
  [draw] Para ganar había que robar.
  [redeal] Para ganar había que reciclar.
  [king] Para ganar había que retirar { $cards }.
 *[pair] Para ganar había que emparejar { $cards }.
}
review-never = Esta partida era imposible desde el principio
review-blameless = Ninguna jugada tuya tiene la culpa.
review-winnable = Esta partida aún se puede ganar
review-not-lost = Ninguna jugada la ha echado a perder.
review-lost = Esta partida está perdida
review-lost-by = Se perdió, a más tardar, tras { $count ->
  [one] { $count } jugada
 *[other] { $count } jugadas
}. El entrenador no sabe exactamente dónde.
review-undecided = Sin determinar
review-cannot-tell = El entrenador no sabe si esta partida aún se puede ganar.
review-table = Las cartas antes de esta jugada
review-move = { $move ->
  [draw] robar
  [redeal] reciclar
  [king] retirar { $cards }
 *[pair] emparejar { $cards }
}
review-step = Jugada { $number } de { $total }: { $move } ({ $verdict ->
  [winnable] ganable
  [loses] pierde
  [unwinnable] perdida
 *[undecided] sin determinar
})
review-end = Tras la última jugada: { $verdict ->
  [won] ganada
  [winnable] ganable
  [unwinnable] perdida
 *[undecided] sin determinar
}
review-no-moves = Aún no hay jugadas
review-timeline = Cronología de las jugadas
review-previous = Jugada anterior
review-next = Jugada siguiente
review-show-own = Ver mi partida
review-show-win = Ver cómo ganar
review-show-shorter = Ver una más corta
review-play-on = Jugar desde aquí

## A new game

new-game-title = Nueva partida
unfinished-title = Volver a una partida sin terminar
unfinished-all = Ver las { $count }
unfinished-facts = { $stuck ->
  [yes] { $count ->
    [one] { $rules } · { $count } jugada · sin salida
   *[other] { $rules } · { $count } jugadas · sin salida
  }
 *[no] { $count ->
    [one] { $rules } · { $count } jugada
   *[other] { $rules } · { $count } jugadas
  }
}
daily-deal = Partida del día
kinds-title = Repartir ahora
kind-name = { $kind ->
 *[winnable] Ganable
  [any] Al azar
  [easy] Fácil
  [medium] Normal
  [hard] Difícil
}
kind-about = { $kind ->
 *[winnable] De cualquier nivel
  [any] Pura suerte
  [easy] Perdona errores
  [medium] Exige atención
  [hard] Exige un plan
}
kinds-about = Salvo «Al azar», todas tienen solución. El botón «Nueva» reparte del tipo marcado.
kinds-number-decides = El número de abajo decide la partida. Bórralo para repartir por tipo.
number-label = N.º de partida
number-any = Cualquiera
number-others = También sirven los números de otros juegos, que traen sus propias reglas: pysol:123, muzsor:123.
share-title = Compartir la partida de la mesa
share-solver = Abrir esta partida en el solucionador
next-rules = Próxima partida: { $rules }
deal-now = Repartir

## The calendar

calendar-title = Partidas del día
calendar-earlier = Mes anterior
calendar-later = Mes siguiente
calendar-day = { $mark ->
  [won] { $date }, victoria
  [helped] { $date }, victoria con ayuda
  [begun] { $date }, en curso
 *[none] { $date }
}
calendar-marks = Marcas
calendar-mark = { $mark ->
  [won] victoria
  [helped] victoria con ayuda
 *[begun] en curso
}
calendar-hint = Elige un día pasado para ver su partida y sus retos.
calendar-play = Jugar la partida de hoy
calendar-go-on = Seguir con la partida de hoy
calendar-again = Repetir la partida de hoy
figure-daily-streak = Racha diaria
figure-longest = Mejor racha
figure-days = Días ganados

## Statistics

statistics-figures = Cifras de cada variante
figure-wins = Victorias
figure-rate = Tasa de victorias
figure-streak = Racha
figure-longest-streak = Mejor racha
figure-played = Partidas
figure-helped = Victorias con ayuda
figure-unwinnable = Partidas imposibles
figure-time = Mejor tiempo
figure-moves = Menos jugadas
figure-score = Mejor puntuación
statistics-replays = { $count ->
  [one] Se cuenta aparte { $count } repetición de una partida ya ganada.
 *[other] Se cuentan aparte { $count } repeticiones de partidas ya ganadas.
}
statistics-about = Una partida cuenta cuando la ganas o la abandonas. Las victorias con ayuda y las partidas imposibles no afectan al porcentaje de victorias ni a las rachas. Solo las partidas sin ayuda marcan récords.
statistics-partial = No se pudieron leer los resultados antiguos, así que pueden faltar algunos en las cifras y al exportar.
export = Exportar
import = Importar
import-done = Se importaron los ajustes y { $count ->
  [one] { $count } resultado
 *[other] { $count } resultados
}.
import-added = { $count ->
  [one] Se añadió { $count } partida sin terminar
 *[other] Se añadieron { $count } partidas sin terminar
} a la lista que se abre con el nombre de la partida.
import-finished = { $count ->
  [one] { $count } partida que aquí estaba sin terminar se había ganado o reiniciado allí.
 *[other] { $count } partidas que aquí estaban sin terminar se habían ganado o reiniciado allí.
}
import-partly = El almacenamiento de este navegador está bloqueado o lleno, así que no se pudieron guardar todos los ajustes y partidas sin terminar. Conserva el archivo y vuelve a importarlo cuando haya espacio.
import-no-room = El almacenamiento de este navegador está bloqueado o lleno, así que no se pudieron guardar los resultados.
import-damaged = Esos datos están dañados o no se exportaron desde este juego.
import-foreign = Esos datos no se exportaron desde este juego.
import-newer = Esos datos son de una versión más reciente del juego.
import-damaged-part = Esos datos están dañados en { $part ->
  [game] la partida { $number }
  [result] el resultado { $number }
  [help] la lista de ayudas
 *[settings] los ajustes
}.
import-nothing-changed = No se cambió nada.

## Carrying progress to another browser, or to the Home Screen

safari-warning = Safari borra tu racha si pasas una semana sin entrar. En la pantalla de inicio está a salvo.
safari-how = Conservar mi racha
carry-title = Trasladar mi progreso
carry-why = Tus partidas y estadísticas se quedan en este navegador. Puedes llevarlas a otro o a la app instalada.
carry-why-safari = Safari borra los datos de un sitio tras siete días de uso sin visitarlo. Una app en la pantalla de inicio los conserva, pero empieza vacía.
carry-step-copy = Pulsa aquí «Copiar progreso».
carry-step-open = Abre el juego en el otro navegador o en la app.
carry-step-install = En el menú de Safari, elige Compartir, luego «Añadir a pantalla de inicio» (o «Agregar a Inicio») y abre la nueva app.
carry-step-paste = Allí, abre Estadísticas, luego «Trasladar mi progreso» y pulsa «Pegar progreso».
carry-files = Para otro dispositivo, o como copia de seguridad, usa Exportar e Importar, en Estadísticas.
carry-copy = Copiar progreso
carry-paste = Pegar progreso
carry-copied = Progreso copiado. Pégalo donde quieras seguir jugando.
carry-refused = El navegador no permitió usar el portapapeles. Usa Exportar e Importar, en Estadísticas.

## Settings

setting-colour = Color de la mesa
setting-colour-name = { $colour ->
 *[emerald] Esmeralda
  [nile] Nilo
  [night] Noche
  [ruby] Rubí
  [sand] Arena
}
setting-zoom = Zoom
setting-four_colours = Baraja de cuatro colores
setting-left_handed = Diseño para zurdos
setting-sounds = Sonidos
setting-timer = Mostrar el tiempo
setting-guide = Ver las parejas que suman 13
setting-shortcuts = Atajos de una tecla
fullscreen = Pantalla completa
setting-coach = Entrenador
setting-light = Indicador «Ganable»
setting-warning = Avisar antes de una jugada que pierde
setting-no_peeking = Pistas sin espiar
setting-coach-about = Sin espiar, las pistas solo usan las cartas ya vistas y pueden hacerte perder. Ganar con el indicador o el aviso activados cuenta como victoria con ayuda.
setting-coach-waits = La partida de la mesa empezó sin el indicador ni el aviso, así que se activarán en la siguiente.
setting-coach-now = Usarlos en esta partida

## How to play

help-contents = Reglas, estrategia y teclas
help-goal = { $goal ->
  [all] Retira las 52 cartas formando parejas de cartas libres que sumen 13.
 *[pyramid] Despeja la pirámide retirando parejas de cartas libres que sumen 13.
}
help-values = El as vale 1; la jota (J), 11, y la reina (Q), 12. El rey (K) vale 13 y sale solo, con un toque.
help-taps = Toca una carta y luego su compañera, o arrastra una sobre la otra.
help-this-game = Esta partida: { $rules }
help-free = Solo las cartas blancas están libres para emparejar. Una carta de la pirámide está libre cuando no tiene nada encima.
help-free-piles = La carta superior de cada una de las ocho pilas está libre.
help-free-reserve = Las cartas de la reserva, bajo la pirámide, están libres.
help-free-stock = { $up ->
  [yes] La carta superior del descarte y la del mazo están libres.
 *[no] La carta superior del descarte está libre. El mazo está boca abajo.
}
help-no-stock = No hay mazo. Todas las cartas están boca arriba, así que puedes planear la victoria desde el principio.
help-draw = { $count ->
  [3] «Robar» pasa tres cartas del mazo al descarte. Ves las tres y puedes usar la de encima.
 *[1] «Robar» pasa la carta superior del mazo al descarte.
}
help-redeals = { $count ->
  [unlimited] Cuando se acaba el mazo, «Reciclar» lo vuelve a formar con el descarte, en el mismo orden, cuantas veces quieras.
  [0] El mazo no se recicla: solo hay una pasada.
  [one] Cuando se acaba el mazo, «Reciclar» lo vuelve a formar con el descarte, en el mismo orden, una sola vez.
 *[other] Cuando se acaba el mazo, «Reciclar» lo vuelve a formar con el descarte, en el mismo orden, hasta { $count } veces.
}
help-overlap = Una carta libre de la pirámide también se puede emparejar con una que tenga debajo, si ninguna otra la tapa.
help-leftovers = { $goal ->
  [all] No basta con despejar la pirámide: hay que retirar todas las cartas.
 *[pyramid] Pueden sobrar cartas fuera de la pirámide.
}
help-points = Una pareja da { $pair } puntos, y un rey, { $king }.
help-row-points = Despejar cada fila, empezando por abajo, suma { $points }.
help-other-games = El nombre de la partida, arriba, da acceso a otras variantes, como Guiza y Tumba de Tut, a los niveles fácil, normal y difícil, a la partida del día y a las partidas numeradas.
help-coach = El entrenador
help-hint = «Pista» marca una jugada con la que aún se puede ganar. Si la partida está perdida, explica por qué y puede devolverte al punto en que todavía se podía ganar.
help-review = «Análisis» muestra la jugada que te costó la partida y cuál habría ganado, o compara tu victoria con la más corta.
help-solver = «Solucionador» muestra paso a paso cómo ganar la partida que has empezado, o cualquiera que introduzcas.
help-settings = En «Ajustes» hay un indicador de si aún se puede ganar, un aviso antes de una jugada que pierde y pistas que no espían el mazo.
help-strategy = Estrategia
help-tip-kings = Retira los reyes enseguida y prefiere las parejas con las dos cartas en la pirámide.
help-tip-partners = Mira hacia arriba antes de emparejar. Una carta nunca puede usar una compañera que tenga encima, así que guárdale las demás.
help-tip-outside = Empareja dos cartas de fuera de la pirámide solo cuando esta no necesite ninguna.
help-tip-winnable = «Nueva» reparte una partida que se puede ganar. Si eliges «Al azar», cerca de una de cada tres partidas Estándar es imposible, por bien que juegues.
help-more = Para saber más
help-page = { $page ->
 *[how-to-play] Las reglas en imágenes
  [strategy] Estrategia, con posiciones para practicar
  [winnable] ¿Cuántas partidas se pueden ganar?
}
help-keys = Teclas
key-among = Moverse entre las cartas libres
key-between = Pirámide, reserva o mazo
key-pick = Elegir la carta
key-put-down = Soltarla
key-draw = Robar o reciclar
key-undo = Deshacer (o Ctrl+Z)
key-redo = Rehacer (o Ctrl+Y)
key-zoom = Acercar, alejar, ajustar

## Sections

sections-name = Secciones del juego
section-play = Jugar
section-daily = Del día
rules-fold = Reglas: { $rules }
setting-score = Mostrar los puntos

## Par and sharing

par = Mínimo
stars = { $count ->
  [one] { $count } estrella de 3
 *[other] { $count } estrellas de 3
}
win-at-par = Es el mínimo: no hay victoria más corta.
win-over-par = { $count ->
  [one] { $count } jugada
 *[other] { $count } jugadas
} más que el mínimo, la victoria más corta.
win-friend-ahead = ¡Mejoraste las { $count } jugadas de tu rival!
win-friend-level = Igualaste las { $count } jugadas de tu rival.
win-friend-behind = Tu rival sigue por delante, con { $count } jugadas.
try-for-par = Ir por el mínimo
share = Compartir
share-copied = { $copied ->
  [yes] Copiado. Pégalo y envíaselo a quien quieras.
 *[no] Copia este texto para compartirlo.
}
share-head = { $site } · { $game }
share-head-rules = { $site } · { $game } · { $rules }
share-rated = { $stars } { $count ->
  [one] { $count } jugada
 *[other] { $count } jugadas
}, mínimo { $par }
share-won = { $count ->
  [one] Victoria en { $count } jugada
 *[other] Victoria en { $count } jugadas
}
share-met = { $goal }: logrado en { $count ->
  [one] { $count } jugada
 *[other] { $count } jugadas
}
share-solved = { $clean ->
  [yes] Resuelto al primer intento
 *[no] Resuelto
}
share-time = Tiempo: { $time }
share-helped = Con ayuda

## Challenges

challenge-name = { $level ->
  [easy] Reto fácil, { $day }
  [medium] Reto normal, { $day }
 *[hard] Reto difícil, { $day }
}
challenges-title = Retos del día
win-challenge = ¡Reto superado!
next-challenge = Siguiente reto
praise-challenge = { $level ->
  [easy] El reto fácil del día, sin ayuda
  [medium] El reto normal del día, sin ayuda
 *[hard] El reto difícil del día, sin ayuda
}
goal-missed = { $why ->
  [moves] Se acabaron las jugadas
 *[cleared] Despejaste la pirámide, pero sin cumplir la meta
}
goal-kept = Así la meta sigue a tu alcance.
goal-lost = La meta está fuera de tu alcance.
goal-go-back = Volver a donde era posible
goal-back = Estás de nuevo antes de la jugada { $number }. Desde aquí se puede cumplir la meta.
goal-would-lose = Eso dejaría la meta fuera de tu alcance.
goal-slip = Esa jugada dejó la meta fuera de tu alcance.
goal-earlier-slip = La jugada { $number } dejó la meta fuera de tu alcance.
goal-undecided = El entrenador no sabe si se puede cumplir la meta, así que es solo una suposición.
goal-met-in = { $count ->
  [one] ¡Cumpliste la meta en { $count } jugada!
 *[other] ¡Cumpliste la meta en { $count } jugadas!
}
goal-review-met = { $count ->
  [one] Cumpliste la meta en { $count } jugada
 *[other] Cumpliste la meta en { $count } jugadas
}
goal-review-losing-move = La jugada { $number } dejó la meta fuera de tu alcance
goal-review-possible = Aún se puede cumplir la meta
goal-review-lost = La meta está fuera de tu alcance
spoken-goal = Meta: { $goal }.
spoken-progress = { $done } de { $amount }.
fault-no-such-challenge = No existe el reto «{ $text }». Sus nombres son como 2027-01-31-easy.

## The calendar's challenges and badges

calendar-day-challenges = { $day }, { $count } de 3 retos superados
calendar-other-day = { $step ->
  [go-on] Seguir con la partida del { $day }
  [again] Repetir la partida del { $day }
 *[play] Jugar la partida del { $day }
}
badge-name = { $badge ->
  [bronze] Medalla de bronce
  [silver] Medalla de plata
  [gold] Medalla de oro
 *[none] Aún sin medalla este mes
}
badge-next = { $wins } de { $least } victorias sin ayuda para { $badge ->
  [bronze] el bronce
  [silver] la plata
 *[gold] el oro
}
badge-wins = { $count ->
  [one] { $count } victoria sin ayuda
 *[other] { $count } victorias sin ayuda
}

## Puzzles

puzzle-name = Puzle { $id }
mistake-name = Tu error
puzzles-about = Finales cortos con todas las cartas boca arriba: nada depende de la suerte. Todos se pueden ganar.
puzzles-start = Empezar un puzle
puzzles-choose-level = Nivel
puzzles-choose-theme = Tema
puzzles-suited = A mi medida ({ $level ->
  [easy] fácil
  [medium] normal
 *[hard] difícil
})
puzzles-any-theme = Cualquier tema
theme-name = { $theme ->
  [last-partner] La última compañera
  [inside-pairs] Parejas en la pirámide
  [wait] Espera al descarte
  [which-card] La compañera correcta
  [now-or-never] Ahora o nunca
 *[timing] El momento justo
}
puzzle-loses = { $move ->
  [draw] Robar ahí te hace perder.
  [redeal] Reciclar ahí te hace perder.
 *[other] Retirar { $cards } te hace perder.
}
puzzle-again = Reintentar
spoken-puzzle = Busca cómo ganar. Todo el mazo y el descarte están boca arriba.
win-puzzle = ¡Resuelto!
win-theme = Tema: { $theme }
next-puzzle = Siguiente puzle
praise-first-try = Al primer intento
praise-another-try = Tras otro intento
praise-put-right = Error corregido
praise-comes-back = Volverá hasta que lo resuelvas sin ayuda y al primer intento
figure-puzzles = Puzles resueltos
figure-first-try = Al primer intento
figure-put-right = Errores corregidos
figure-challenges = Retos superados
mistakes-title = Tus errores
mistakes-none = Cuando pierdes una partida, la posición en la que se torció te espera aquí como puzle.
mistakes-about = Las posiciones en las que perdiste tus partidas. Cada una se queda hasta que la resuelvas sin ayuda y al primer intento, y cuenta como ayuda en su partida.
mistake-offer = { $failed ->
  [yes] Reintentar
 *[no] Busca cómo ganar
}
mistake-facts = { $day } · { $rules } · { $level }
fault-no-such-puzzle = No existe el puzle «{ $text }»: van de 1 a { $last }.

## The coach's lines

coach-show-me = Ver cómo
line-title = Un camino que funciona

## The history in Statistics

history-title = Victorias y jugadas sobre el mínimo
history-chart = Gráfico de tus últimas partidas, que se enumeran debajo
history-wins = { $count ->
  [1] Victorias: { $wins } en 1 partida.
 *[other] Victorias: { $wins } en tus últimas { $count } partidas.
}
history-average = Jugadas sobre el mínimo en victorias sin ayuda: { $over } en promedio.
history-outcome = { $outcome ->
  [won] Ganada
  [helped] Ganada con ayuda
 *[lost] No ganada
}
history-recent = Partidas recientes
history-replay = Elige una para volver a jugarla.
history-moves = { $count ->
  [one] { $count } jugada
 *[other] { $count } jugadas
}
history-moves-par = { $count ->
  [one] { $count } jugada
 *[other] { $count } jugadas
}, mínimo { $par }
statistics-practice = Retos y puzles
import-exercises = Puzles y retos incluidos: { $count }.

## How to play

help-goals = Mínimo, retos y puzles
help-par = El mínimo es el menor número de jugadas con que se gana una partida, contando robos y reciclajes. Igualarlo da tres estrellas, y quedarse cerca, dos.
help-challenges = Cada día trae tres retos además de su partida, y todos se pueden superar. Con ellos y con las partidas del día se gana la medalla del mes.
help-puzzles = En un puzle, el mazo y el descarte se extienden boca arriba en la parte inferior, y si una jugada pierde, se deshace y se explica por qué. Los puzles y los retos no afectan a tu porcentaje de victorias ni a tus rachas.

### Part: solver

## The solver page

solver-title = Solucionador de { $name }
solver-heading = Solucionador
solver-home = Jugar a { $name }
solver-paste = Pegar
solver-recent = Historial
solver-clear = Vaciar
solver-cards = Cartas
solver-share = Enviar
solver-help = Ayuda
solver-storage = { $trouble ->
  [damaged] Algunos datos guardados están dañados y se conservan aparte.
  [newer] Algunos datos guardados son de una versión más reciente de esta página y se conservan aparte.
 *[unsaved] El almacenamiento de este navegador está bloqueado o lleno, así que al recargar se pierde una partida a medio introducir.
}
solver-link-ignored = De este enlace no se usó: { $names }.
solver-own-kept = Tus cartas están guardadas en el Historial.
solver-back-to-own = Volver a ellas

## Objectives

solver-unit = { $rank ->
 *[0] puntos
  [1] ases
  [2] doses
  [3] treses
  [4] cuatros
  [5] cincos
  [6] seises
  [7] sietes
  [8] ochos
  [9] nueves
  [10] dieces
  [11] jotas
  [12] reinas
  [13] reyes
}
solver-amount = { $count ->
  [one] { $rank ->
   *[0] 1 punto
    [1] 1 as
    [2] 1 dos
    [3] 1 tres
    [4] 1 cuatro
    [5] 1 cinco
    [6] 1 seis
    [7] 1 siete
    [8] 1 ocho
    [9] 1 nueve
    [10] 1 diez
    [11] 1 jota
    [12] 1 reina
    [13] 1 rey
  }
 *[other] { $count } { $units }
}
solver-objective = { $kind ->
 *[shortest] Victoria más corta
  [win] Cualquier victoria
  [best-score] Mejor puntuación
  [collect] Reunir
}
solver-objective-about = { $kind ->
 *[shortest] Con menos jugadas
  [win] La respuesta más rápida
  [best-score] O un reto de puntos
  [collect] «Retira 12 ases»
}
solver-objective-collect = Reunir { $amount }
solver-objective-score = Sumar { $total } puntos
solver-so-far-and-rules = Llevas { $soFar } · { $rules }
solver-chooser-title = Cambiar el objetivo o las reglas ({ $rules })
solver-options-title = Objetivo y reglas
solver-find = Buscar
solver-target = Puntos por conseguir
solver-target-hint = El máximo
solver-collect = Retirar
solver-collect-count = Cantidad
solver-collect-rank = De qué valor
solver-count-fault = Hay que retirar de 1 a 999 cartas.
solver-so-far = Llevas
solver-so-far-about = antes de estas cartas
solver-and-win = Ganar también el tablero
solver-scoring-note = Aquí un tablero da 260 puntos como máximo, pero 1290 en los retos de Microsoft.
solver-scoring-hint = Los retos de Microsoft suman bonos por fila.
solver-use-scoring = Puntuar así
solver-done = Listo
solver-objective-unchanged = No se cambió el objetivo.
solver-challenge-again = El reto de { $amount } terminó, así que la cuenta vuelve a 0.

## Entering cards

solver-welcome = ¿Sin salida en el Solitario Pirámide?
solver-welcome-detail = Muestra una captura o una grabación, o escribe las cartas. Sabrás cómo ganar, o por qué no se puede.
solver-welcome-keys = Teclas: A, 2 a 9, T (10), J, Q y K. Escribe - para una carta retirada y ? para una oculta.
solver-board-label = Cartas. Escribe los valores y muévete con las flechas
solver-area = { $area ->
 *[pyramid] Pirámide
  [reserve] Reserva
  [stock] Mazo
  [extra] Sobrantes
  [waste] Descarte
  [removed] Retiradas
}
solver-order-top-first = primero la de encima
solver-order-piles = fila por fila, las libres al final
solver-order-removed = reyes y parejas, en cualquier orden
solver-slot = { $area ->
  [reserve] carta { $number } de la reserva
 *[stock] carta { $number } del mazo
  [extra] carta sobrante { $number }
  [waste] carta { $number } del descarte
  [removed] carta retirada { $number }
}
solver-slot-in-pile = fila { $row } de la reserva, pila { $pile }
solver-slot-label = { $faulty ->
  [yes] { $place }: { $content }, revísala
 *[no] { $place }: { $content }
}
solver-slot-assumed = se supone que es { $card }
solver-mark = { $mark ->
 *[blank] en blanco
  [gone] retirada
  [unseen] oculta
}
solver-under-way = Partida en curso
solver-stock-size = Cartas que tiene
solver-redeals-left = Reciclajes restantes
solver-count = { $count ->
  [unlimited] sin límite
 *[other] { $count }
}
solver-reverse = Invertir
solver-reverse-stock = Invertir el mazo
solver-reverse-stock-title = Para un mazo anotado con la carta de encima al final
solver-reverse-rows = Invertir las filas
solver-reverse-rows-title = Para cartas anotadas desde la fila inferior
solver-ranks = Valores
solver-key = { $rank }, { $count ->
  [one] queda { $count }
 *[other] quedan { $count }
}
solver-key-over = { $rank }, { $count } de más
solver-erase = Borrar
solver-erase-title = Borrar (Retroceso)
solver-gone = Retirada
solver-unseen = Oculta
solver-no-card-title = Una carta ya retirada de la pirámide (-) o una del mazo aún oculta (?)
solver-insert = Insertar
solver-insert-title = Abrir un hueco para una carta omitida (+)
solver-delete = Eliminar
solver-delete-title = Sacar esta carta y cerrar el hueco (Supr)
solver-undo = Deshacer
solver-undo-title = Deshacer (Ctrl+Z)
solver-solve = Resolver
solver-get-advice = Pedir consejo
solver-played = { $count ->
  [one] { $count } jugada hecha desde estas cartas
 *[other] { $count } jugadas hechas desde estas cartas
}
solver-forget = Olvidarlas
solver-cleared = Tablero vaciado. «Deshacer» recupera las cartas.
solver-guide-pyramid = Introduce la pirámide desde arriba. El palo no importa.
solver-guide-reserve = Ahora la reserva, desde la izquierda.
solver-guide-gaps = { $count ->
  [one] Falta { $count } carta.
 *[other] Faltan { $count } cartas.
} Elige cualquiera para cambiarla.
solver-guide-stock = Ahora el mazo, o pide consejo sin él.
solver-guide-threes = De cada tres cartas robadas, la de debajo va primero, y la de encima, al final.
solver-guide-removed = Introduce las cartas que ya salieron de la mesa.
solver-guide-insert = Si la omitiste, elige su lugar y pulsa «Insertar».
solver-guide-unseen = { $count ->
  [one] { $count } carta oculta
 *[other] { $count } cartas ocultas
} en el mazo. Pide consejo o introduce más.
solver-guide-ready = Todo listo para resolver.
solver-assumed = Faltaba { $card }: se toma como { $number ->
  [last] última carta
 *[other] carta { $number }
} del mazo.

## What keeps the cards from an answer

solver-card-repeated = Hay una carta repetida: { $card }.
solver-rank-repeated = Sobran { $ranks }: una baraja tiene cuatro, no { $count }.
solver-too-many-cards = Hay { $count } cartas.
solver-remedy-delete = Elige la que sobra y pulsa «Eliminar».
solver-remedy-doubled = Si repetiste alguna, quítala con «Eliminar».
solver-remedy-skipped = Sin introducir: { $cards }. Si repetiste una carta y omitiste otra, usa «Eliminar» y luego «Insertar». Escribe sobre una carta solo si está equivocada.
solver-remedy-unseen = Si parte del mazo está oculta, elige cuántas cartas tiene.
solver-gone-under-cover = Una carta no puede estar retirada mientras otra la tapa.
solver-mark-misplaced = Solo las cartas del mazo pueden estar ocultas, y una pila no tiene huecos.
solver-gaps = { $count ->
  [one] Falta { $count } carta: { $place }.
 *[other] Faltan { $count } cartas. La primera: { $place }.
}
solver-stock-in-doubt = ¿Cuántas cartas hay en el mazo? Introdúcelas o, si están ocultas, elige cuántas son.
solver-stock-is-empty = El mazo está vacío
solver-partners-due = Las cartas salen por parejas, así que en las pilas aún falta: { $cards }.
solver-part-too-long = { $part ->
  [pyramid] Hay demasiadas cartas para la pirámide.
  [stock] Hay demasiadas cartas para el mazo.
  [waste] Hay demasiadas cartas para el descarte.
 *[other] Hay demasiadas cartas.
}
solver-part-stray = { $part ->
  [waste] «{ $text }» no puede ir en el descarte.
  [removed] «{ $text }» no puede ir entre las cartas retiradas.
 *[other] «{ $text }» no es una carta.
}

## Heard by a screen reader

solver-say-heading = { $heading }.
solver-say-at = Posición: { $place }.
solver-say-took-back = Se deshizo: { $place }.
solver-say-erased = Carta borrada.
solver-say-inserted = Las cartas siguientes avanzan un lugar.
solver-say-deleted = Las cartas siguientes retroceden un lugar.
solver-say-rows-reversed = Filas invertidas.
solver-say-stock-reversed = Mazo invertido.
solver-say-step = Paso { $number } de { $count }:
solver-say-best = Mejor jugada:
solver-say-draw = Roba.
solver-say-redeal = Recicla el mazo.
solver-say-draws = Roba { $count ->
  [1] una vez
  [2] dos veces
 *[other] { $count } veces
} para que salga { $card } al descarte.
solver-say-remove = { $pair ->
  [yes] Retira { $first } ({ $firstPlace }) y { $second } ({ $secondPlace }).
 *[no] Retira el { $first } ({ $firstPlace }).
}

## The answer

solver-verdict = { $verdict ->
  [winnable] Se puede ganar
  [unwinnable] No se puede ganar
 *[undecided] Sin determinar
}
solver-move-count = { $more ->
  [yes] { $count ->
    [one] { $count } jugada más
   *[other] { $count } jugadas más
  }
 *[no] { $count ->
    [one] { $count } jugada
   *[other] { $count } jugadas
  }
}
solver-point-count = { $more ->
  [yes] { $count ->
    [one] { $count } punto más
   *[other] { $count } puntos más
  }
 *[no] { $count ->
    [one] { $count } punto
   *[other] { $count } puntos
  }
}
solver-shortest-win = { $more ->
  [yes] La victoria más corta requiere { $moves } y da { $score } puntos más.
 *[no] La victoria más corta requiere { $moves } y da { $score } puntos.
}
solver-this-win = { $more ->
  [yes] Esta victoria requiere { $moves } y da { $score } puntos más.
 *[no] Esta victoria requiere { $moves } y da { $score } puntos.
}
solver-best-score = { $more ->
  [yes] Mejor puntuación: { $score } más
 *[no] Mejor puntuación: { $score }
}
solver-best-score-is = La mejor puntuación es de { $points } en { $moves }.
solver-score = { $points }
solver-line-scores = Esta secuencia da { $points } en { $moves }.
solver-no-line-wins = Con estas reglas no hay ninguna forma de ganar.
solver-search-limit = La búsqueda llegó a su límite. Quizá esta partida aún se pueda ganar.
solver-unproved = La búsqueda llegó a su límite, así que no está demostrado que esto sea lo mejor.
solver-line-wins = Así se gana el tablero.
solver-line-spoils = Después, el tablero ya no se puede ganar.
solver-line-keeps = Después, el tablero aún se puede ganar.
solver-board-lost = El tablero en sí no se puede ganar.
solver-board-lost-now = Tras las jugadas hechas, el tablero no se puede ganar.
solver-gain-in-moves = { $gain } en { $moves ->
  [one] { $moves } jugada
 *[other] { $moves } jugadas
}
solver-gain-here = { $gain } aquí, a falta de { $left }
solver-no-gain = Aquí no se pueden conseguir { $units }
solver-meets = Con eso se supera el reto.
solver-makes = Con eso llegas a { $reached } de { $total }.
solver-leaves = Te quedas en { $reached } de { $total }.
solver-line-makes = Esta secuencia requiere { $moves ->
  [one] { $moves } jugada
 *[other] { $moves } jugadas
}, y con ella llegas a { $reached } de { $total }.
solver-you-have = Llevas { $reached } de { $total }.
solver-won = ¡Victoria!
solver-nothing-left = No queda nada por hacer.
solver-won-short = Victoria, a falta de { $left }
solver-challenge-met = ¡Reto superado!
solver-next-board = Otro tablero
solver-next-board-title = Pasar el total de este tablero al siguiente
solver-enter-next-board = Introduce el siguiente tablero.
solver-play-deal = Jugar esta partida
solver-play-deal-title = El juego asigna sus propios palos a estas cartas
solver-searching = Buscando…
solver-searching-detail = Casi siempre tarda solo un momento.
solver-cancel = Cancelar
solver-cancelled = Búsqueda cancelada
solver-cancelled-detail = Reinténtalo o elige «Cualquier victoria», que es lo más rápido.
solver-not-loaded = El solucionador no se cargó
solver-check-connection = Revisa la conexión.
solver-no-answer = Sin respuesta
solver-cards-kept = Tus cartas se conservan.
solver-retry = Reintentar
solver-cut-short = Las jugadas ya no encajan
solver-cut-short-detail = { $count ->
  [one] Hiciste { $count } jugada, pero no es posible con estas cartas y reglas.
 *[other] Hiciste { $count } jugadas, pero la jugada { $number } no es posible con estas cartas y reglas.
}
solver-keep-moves = { $count ->
  [0] Empezar de nuevo
  [one] Conservar { $count } jugada
 *[other] Conservar { $count } jugadas
}
solver-undo-change = Deshacer el cambio
solver-why-lost = Por qué no se puede ganar el tablero
solver-table = Mesa
solver-answer = Respuesta
solver-stat-moves = Jugadas
solver-stat-score = Puntos
solver-stat-of = de { $total }

## Steps

solver-lines = Qué secuencia seguir
solver-line-name = { $outcome ->
  [wins] Gana el tablero
  [loses] Pierde el tablero
 *[keeps] Sigue siendo ganable
}
solver-line-figures = { $gain }, { $moves ->
  [one] { $moves } jugada
 *[other] { $moves } jugadas
}
solver-line-from-here = Buscar de nuevo desde aquí
solver-steps = Pasos
solver-remove = { $pair ->
  [yes] Retira { $first }{ $second }
 *[no] Retira { $first }
}
solver-remove-detail = { $pair ->
  [yes] { $firstPlace } + { $secondPlace }
 *[no] { $firstPlace }
}
solver-place = { $area ->
  [reserve] reserva { $pile }
  [waste] descarte
 *[stock] mazo
}
solver-place-in-row = { $which ->
  [only] fila { $row }
  [leftmost] fila { $row }, extremo izquierdo
  [rightmost] fila { $row }, extremo derecho
 *[left] { $number ->
    [2] fila { $row }, segunda por la izquierda
    [3] fila { $row }, tercera por la izquierda
   *[4] fila { $row }, cuarta por la izquierda
  }
  [right] { $number ->
    [2] fila { $row }, segunda por la derecha
   *[3] fila { $row }, tercera por la derecha
  }
}
solver-draws = { $count ->
  [1] Roba una vez
  [2] Roba dos veces
 *[other] Roba { $count } veces
}
solver-draws-detail = para que salga { $card } al descarte
solver-redeal-detail = el descarte vuelve al mazo
solver-ending-score = { $won ->
  [yes] Victoria, con { $amount }
 *[no] Fin de la secuencia, con { $amount }
}
solver-ending-short = { $won ->
  [yes] Victoria, a falta de { $amount }
 *[no] Fin de la secuencia, a falta de { $amount }
}
solver-ending-met = Reto superado
solver-first-step = Primer paso
solver-first-step-title = Primer paso (Inicio)
solver-last-step = Último paso
solver-last-step-title = Último paso (Fin)
solver-auto-play = Reproducir
solver-back = Atrás
solver-back-title = Atrás (←)
solver-next = Siguiente
solver-next-title = Siguiente (→)

## Advice, when some of the stock is unseen

solver-thinking = Pensando…
solver-thinking-detail = Buscando la mejor jugada.
solver-estimating = Estimando la probabilidad…
solver-trying-orders = Probando distintos órdenes de las cartas ocultas.
solver-any-order = Es así sea cual sea el orden de las cartas ocultas.
solver-odds = { $odds ->
  [sure] Casi seguro que ganas
  [good] Es probable que ganes
  [even] Puede pasar de todo
  [poor] Es probable que pierdas
  [slim] Ganar es muy improbable
 *[unclear] Es pronto para saberlo
}
solver-odds-figures = Ver las cifras
solver-chance = Tu probabilidad de ganar ronda el { $chance } %.
solver-chance-range = El intervalo del 95 % de tu probabilidad es { $low }–{ $high } %.
solver-sampled = Con estos consejos, las victorias fueron { $won } en { $games ->
  [one] { $games } partida simulada
 *[other] { $games } partidas simuladas
}.
solver-advice-scope = Los consejos solo buscan ganar, no sumar puntos ni cartas.
solver-stock-needed = Hace falta el mazo
solver-enter-the-stock = Para resolver por puntos o cartas, introduce el mazo o sigue jugando hasta conocerlo.
solver-best-move = Mejor jugada
solver-any-move = Elige cualquier jugada
solver-play-move = Hacer esta jugada
solver-take-back = Deshacer
solver-take-back-title = Deshacer la última jugada o carta
solver-turned-up = { $count ->
  [1] Ha salido una carta
 *[other] Han salido cartas
}
solver-not-seen-yet = { $unseen ->
  [one] Queda { $unseen } carta oculta en el mazo.
 *[other] Quedan { $unseen } cartas ocultas en el mazo.
}
solver-which-on-top = ¿Qué carta está encima del mazo?
solver-which-drawn = ¿Qué carta robaste?
solver-which-three = Introduce las cartas robadas, primero la de debajo.
solver-none-unseen = No queda ninguna carta oculta de ese valor ({ $rank }). Revisa las cartas introducidas.

## Checking the cards

solver-stock-top = { $count ->
  [0] El mazo está vacío.
  [1] Primera carta del mazo: { $first }.
 *[2] Primera del mazo: { $first }, luego { $second }
}
solver-check = Revisar
solver-check-label = Revisar el mazo
solver-check-title = Revisar las cartas
solver-check-stock = El mazo, desde la carta de encima
solver-check-base = La fila inferior de la pirámide
solver-check-order = { $count ->
  [one] El mazo de tu juego debería tener esta carta.
 *[other] Estas { $count } cartas deberían salir del mazo de tu juego en este orden.
}
solver-check-assumed = Quedó una carta sin introducir: { $card }. Recorre el mazo de tu juego y, si sale antes o después que aquí, elige su lugar.
solver-check-before = { $count ->
  [one] Estas son las cartas antes de la jugada hecha.
 *[other] Estas son las cartas antes de las { $count } jugadas hechas.
}

## Pasting

solver-paste-title = Pegar una partida
solver-paste-help = La pirámide desde arriba y luego el mazo, con o sin palos. Escribe -- para una carta retirada y ?? para una oculta. También sirve un enlace o un número de partida.
solver-read = Leer cartas
solver-mend = Corregir en el tablero
solver-paste-nothing = Primero pega o escribe una partida.
solver-paste-only-text = No hay texto ni imagen que pegar.
solver-paste-faults = { $count ->
  [one] Este texto tiene { $count } error.
 *[other] Este texto tiene { $count } errores.
}
solver-paste-fault = Línea { $line }: { $fault }
solver-paste-choose = { $hasMore ->
  [yes] Elige entre las primeras partidas de este texto.
 *[no] Este texto tiene { $count } partidas. Elige una.
}
solver-paste-number = Número { $number }
solver-pasted-top = Se toma { $card } como primera carta del mazo.
solver-pasted-rules = Reglas: { $rules }.
solver-pasted-objective = Objetivo: { $objective }.
solver-pasted-unused = { $more ->
  [0] Sin usar: { $items }.
 *[other] Sin usar: { $items } y { $more } más.
}

## Recent deals, sharing and help

solver-recent-title = Historial de partidas
solver-recent-help = Cuando un enlace, «Pegar», «Vaciar» u «Otro tablero» cambian las cartas, las anteriores se guardan aquí.
solver-recent-cards = { $linked ->
  [yes] { $count ->
    [one] { $count } carta de un enlace
   *[other] { $count } cartas de un enlace
  }
 *[no] { $count ->
    [one] { $count } carta
   *[other] { $count } cartas
  }
}
solver-recent-moves = { $count ->
  [one] { $count } jugada hecha
 *[other] { $count } jugadas hechas
}
solver-share-about = Un enlace a esta respuesta, en este paso
solver-help-title = Cómo usar el solucionador
solver-help-lead = Introduce la pirámide desde arriba, fila por fila, y luego el mazo. Basta con los valores.
solver-help-dots = Los puntos de cada tecla indican cuántas cartas quedan de ese valor. Si dejas una sin introducir, se toma como la última del mazo.
solver-help-mend = Elige cualquier carta para cambiarla. Si omitiste una, «Insertar» abre un hueco; si repetiste una, «Eliminar» lo cierra.
solver-help-rules = Ajusta las reglas a las de tu juego: lo que más cambia la respuesta son los reciclajes y si la primera carta del mazo se puede emparejar. Para Guiza o con reserva, elige antes las reglas.
solver-help-steps = Cada paso que avanzas cuenta como jugado. Si cambias de objetivo por el camino, la respuesta sigue desde ahí.
solver-help-challenge = Un reto de varios tableros
solver-help-challenge-text = Elige «Reunir» o «Mejor puntuación», e indica el reto y lo que llevas. «Otro tablero» pasa el total al siguiente.
solver-help-unseen = Si no has visto el mazo
solver-help-unseen-text = En una partida nueva, déjalo en blanco y pulsa «Pedir consejo» para ver la mejor jugada y tu probabilidad de ganar. Sigue jugando e introduce cada carta a medida que salga. Cuando se conozcan todas, la respuesta será exacta.
solver-help-under-way = Una partida en curso
solver-help-under-way-text = Marca los lugares despejados con «Retirada» y luego introduce el mazo, el descarte y los reciclajes restantes. Si parte del mazo está oculta, elige cuántas cartas tiene e indica las que ya se retiraron.
solver-keys = Teclas
solver-key-delete = Supr
solver-key-enter = Enter
solver-keys-rank = Un valor. El diez es T, 0 o 10
solver-keys-suit = Tréboles, diamantes, corazones o picas, si quieres
solver-keys-marks = Retirada, oculta
solver-keys-shift = Insertar, eliminar
solver-keys-move = Moverse entre cartas o pasos

## Reading a screenshot or a recording of another game

solver-picture = Imagen
solver-picture-title = Leer una imagen o una grabación
solver-picture-choose = Elegir captura o grabación
solver-picture-drop = También puedes arrastrarla aquí o pegarla.
solver-picture-live = Compartir la ventana del juego
solver-picture-private = Se lee en este dispositivo. No se envía nada.
solver-picture-type = Mejor escribir las cartas
solver-picture-or-type = O escribe la pirámide desde arriba. El palo no importa.
solver-how = Para una respuesta segura, graba el mazo
solver-how-record = Empieza a grabar la pantalla, con toda la pirámide a la vista.
solver-how-draw = Da una pasada completa al mazo. No retires ninguna carta.
solver-how-restart = Detén la grabación y reinicia la misma partida en tu juego, o deshaz todos los robos.
solver-reading = { $kind ->
 *[file] Leyendo las cartas…
  [live] Observando tu juego…
}
solver-live-looking = Buscando la pirámide. Mantenla entera a la vista y no robes todavía.
solver-live-found = Pirámide encontrada. Ahora da una pasada completa al mazo y vuelve aquí.
solver-stock-seen = Cartas del mazo vistas: { $count } de { $total }
solver-live-finish = Usar estas cartas
solver-picture-fault = { $fault ->
  [no-pyramid] No se encontró ninguna pirámide de cartas. Debe verse de arriba abajo, sin nada encima.
  [face-down] Esta pirámide tiene cartas boca abajo. El solucionador necesita verlas todas.
  [too-large] Esta imagen es demasiado grande. El límite es de { $megapixels } millones de píxeles y { $megabytes } MB.
  [too-long] Esta grabación es demasiado larga. El límite es de { $minutes } minutos.
  [codec] Este navegador no puede decodificar esta grabación. Prueba con otro navegador o con una captura.
  [browser] Este navegador no puede leer imágenes. Actualízalo o escribe las cartas.
  [offline] El lector de imágenes no se cargó. Revisa la conexión y recarga la página.
  [not-shared] No se compartió ninguna ventana.
 *[damaged] Este archivo está dañado, o no es una imagen ni una grabación que este navegador pueda abrir. Sirven PNG, JPEG, MP4 y WebM.
}
solver-picture-copy = Puedes copiar las cartas mirando la imagen.
solver-picture-yours = Tu imagen
solver-picture-hide = Ocultar la imagen
solver-picture-compare = ¿Coinciden los valores con tu imagen? Para cambiar una carta, elígela y luego elige su valor.
solver-picture-add-stock = Para una respuesta segura, añade el mazo escribiéndolo o con una grabación.
solver-picture-restart = Sigue los pasos desde el principio de esta partida.
solver-picture-under-way = Esta partida está en curso. Añade el mazo y el descarte, o reiníciala y haz otra captura.
solver-picture-incomplete = Cartas del mazo vistas: { $count } de { $total }. Graba otra vez, o revisa estas y escribe las demás.
solver-add-recording = Añadir grabación
solver-stock-hint = Con estas reglas, la primera carta del mazo se puede emparejar. ¿Está boca abajo en tu juego?
solver-beside = Junto a la pirámide
solver-beside-as = { $place ->
 *[none] No incluirla
  [stock] Primera del mazo
  [waste] Primera del descarte
  [drawn] La única carta robada
}
solver-doubts = { $count ->
  [one] { $count } carta no se leyó bien y está marcada con «?».
 *[other] { $count } cartas no se leyeron bien y están marcadas con «?».
}
solver-doubts-remedy = Confirma la carta marcada o introduce la correcta.
solver-doubts-stock = Puede que en el mazo haya una carta de menos o fuera de orden. Compáralo con tu juego.
solver-confirm = { $what ->
 *[card] { $card } está bien
  [gone] Está retirada
  [stock] El mazo está bien
}
solver-confirm-solve = Está bien: resolver
solver-confirm-advise = Está bien: aconsejar

## Hands-free: one large step at a time, read aloud

solver-hands-free = Seguir en manos libres
solver-hands-free-leave = Salir de manos libres
solver-step-of = Paso { $number } de { $count }
solver-hands-free-start = Iniciar
solver-hands-free-pause = Pausar
solver-hands-free-hint = Toca el paso para avanzar, o pulsa «Iniciar» y los pasos avanzarán solos.
solver-voice = Leer en voz alta
solver-no-voice = Este dispositivo no tiene voz para este idioma.
solver-slower = Más lento
solver-faster = Más rápido
solver-pace = { $seconds ->
  [one] { $seconds } segundo por paso
 *[other] { $seconds } segundos por paso
}

## Reading a pasted deal

paste-quoted = «{ $text }»
paste-no-deal = En este texto no hay ninguna partida: ni cartas, ni número de partida, ni enlace. Este formato sirve: { $example }
paste-card-numbers = Estas cartas están numeradas a lo largo de la baraja, algo que cada programa hace a su manera. Indica sus valores, así: { $example }
paste-side-notes = Hay otro texto junto a las cartas, como «{ $text }». Indica solo las filas y luego el mazo, así: { $example }
paste-link-without-cards = Este enlace no contiene cartas.
paste-cards-needed = En esta línea hay que escribir las cartas, no un enlace ni un número de partida.
paste-no-pyramid = Las líneas tienen { $counts } cartas, así que no empiezan con una pirámide de 28.
paste-row-length = La fila { $row } tiene { $count ->
  [one] { $count } carta
 *[other] { $count } cartas
}, no { $row }.{ $mayHaveGaps ->
  [yes] {" "}Escribe -- para una carta retirada.
 *[no] {""}
}
paste-repeat = { $fault }{ $hasLines ->
  [yes] {" "}Mira las líneas { $lines }.
 *[no] {""}
}{ $lacks ->
  [yes] {" "}No se encontró: { $cards }.
 *[no] {""}
}
paste-no-such-rule = No hay ninguna regla llamada «{ $text }».
paste-too-many-redeals = Las reglas permiten { $most ->
  [one] { $most } reciclaje
 *[other] { $most } reciclajes
}, no { $text }.
paste-no-such-reserve = Las reglas no tienen una reserva así. Elígelas antes o añade una línea como «rules: giza».
paste-reserve-needed = Estas reglas tienen reserva. Indícala en una línea «reserve:».
paste-not-an-order = «{ $text }» no es un orden, como top-last o base-first.
paste-unknown-pile = Las cartas que siguen a «{ $text }» no pertenecen a ninguna pila conocida.
paste-base-first = La primera línea se toma como la fila inferior.
paste-pysol-giza = PySolFC reparte su Guiza en otro orden. Para esa partida, pega { $id }.

### Part: pages

## The pages of text that `pyramid site --pages` writes

pages-title = { $page } | { $name }
pages-menu = Páginas
pages-play = Jugar
pages-play-now = Jugar a { $name }
pages-rules = Reglas: { $rules } ({ $switches })
pages-stock = Mazo
pages-picture = Una pirámide de { $count ->
  [one] { $count } carta
 *[other] { $count } cartas
}. Cartas libres: { $cards }.

## How to play

pages-how-heading = Cómo jugar al Solitario Pirámide
pages-how-description = Las reglas de { $name } en imágenes: qué cartas están libres, las parejas que suman 13, la puntuación y respuestas a preguntas frecuentes.
pages-layout-heading = La disposición
pages-layout-pyramid = Se juega con una baraja de 52 cartas. Se reparten 28 boca arriba en una pirámide de siete filas, donde cada fila tapa en parte la anterior.
pages-layout-reserve = Bajo la pirámide, { $count ->
  [one] { $count } carta más, boca arriba, forma
 *[other] { $count } cartas más, boca arriba, forman
} la reserva.
pages-layout-piles = Las otras 24 quedan boca arriba bajo la pirámide, en ocho pilas de tres.
pages-layout-stock = { $count ->
  [one] Queda { $count } carta, que forma el mazo.
 *[other] Las { $count } cartas restantes forman el mazo.
}
pages-moves-heading = Las reglas del juego
pages-picture-pair = La partida { $id } empieza así. Las cartas { $cards } están libres y suman 13, así que se pueden retirar.
pages-picture-freed = Al retirar esa pareja, queda libre { $card }.
pages-picture-drawn = Tras robar, { $card } queda libre encima del descarte.
pages-picture-overlap = Solo { $top } está sobre { $under }, así que se pueden emparejar.
pages-play-deal = Jugar esta partida
pages-scoring-heading = Puntuación
pages-scoring-draws = Robar no resta puntos.
pages-scoring-most = Retirar las 52 cartas daría { $points } puntos en total.
pages-questions-heading = Preguntas y respuestas
pages-ask-winnable = ¿Se pueden ganar todas las partidas?
pages-answer-winnable = No. Con estas reglas y un juego perfecto se puede ganar el { $share } de las partidas barajadas al azar. Salvo que elijas otra cosa, el juego busca una de ellas cada vez que reparte.
pages-ask-suits = ¿Importan los palos o los colores?
pages-answer-suits = No. Solo cuentan los valores, así que cualquier 6 forma pareja con cualquier 7.
pages-ask-outside = ¿Puedo emparejar dos cartas que estén fuera de la pirámide?
pages-answer-outside = { $allowed ->
  [yes] Sí. Dos cartas libres que sumen 13 siempre se pueden retirar, estén donde estén.
 *[no] No. Fuera de la pirámide solo está libre la carta superior del descarte, así que su compañera debe salir de la pirámide.
}
pages-ask-overlap = ¿Puede una carta formar pareja con otra a la que tapa?
pages-answer-overlap = { $allowed ->
  [yes] Sí, en la pirámide, si la de encima está libre y ninguna otra tapa la de debajo.
 *[no] No. Las dos deben estar libres, así que la de encima tiene que salir antes con otra compañera.
}
pages-ask-passes = ¿Cuántas veces puedo recorrer el mazo?
pages-answer-passes = { $count ->
  [unlimited] Las que quieras. Las cartas nunca se barajan entre pasadas.
  [1] Una. Una carta del descarte solo vuelve a estar en juego cuando se han emparejado las que tiene encima.
 *[other] Tienes { $count } pasadas. Las cartas nunca se barajan entre una y otra.
}
pages-ask-goal = ¿Tengo que retirar todas las cartas?
pages-answer-goal = { $goal ->
  [all] Sí. Solo ganas cuando has retirado las 52.
 *[pyramid] No. Ganas en cuanto despejas la pirámide, quede lo que quede fuera de ella.
}
pages-ask-stuck = ¿Qué hago si me quedo sin salida?
pages-answer-stuck = «Deshacer» anula todas las jugadas que quieras. «Pista» te dice si la partida aún se puede ganar y, si no, te ofrece volver a la última posición en que se podía, si la hubo.
pages-ask-daily = ¿Hay una partida del día?
pages-answer-daily = Sí. Cada día, todo el mundo recibe la misma partida, con estas reglas: { $rules }.

## Strategy

pages-strategy-heading = Estrategia del Solitario Pirámide
pages-strategy-description = Consejos para ganar en { $name }, cada uno con una posición real que puedes jugar, comprobada por un solucionador.
pages-strategy-intro = La mayoría de las partidas se resuelven en unas pocas decisiones. Cada consejo viene con una posición de una partida real, y un solucionador que conoce todas las cartas ha comprobado lo que se dice de ella.
pages-strategy-none = Con estas reglas se pueden ganar tan pocas partidas que no apareció ningún ejemplo.
pages-tip-kings-heading = Retira enseguida los reyes de la pirámide
pages-tip-kings = El rey no necesita compañera, y retirarlo de la pirámide solo destapa cartas. Eso nunca hace perder una partida.
pages-tip-look-up-heading = Mira hacia arriba antes de emparejar
pages-tip-look-up = Cada carta tiene solo cuatro compañeras, y nunca puede usar una que tenga { $overlap ->
  [yes] encima con otras cartas de por medio
 *[no] encima
}. Antes de gastar una carta, comprueba que ninguna de más arriba dependa de ella.
pages-tip-inside-heading = Prefiere las parejas dentro de la pirámide
pages-tip-inside = Al emparejar dos cartas de la pirámide, retiras las dos en una jugada. Además, guardas las de fuera para las que no tienen otra compañera.
pages-tip-choice-heading = Elige bien entre cartas iguales
pages-tip-choice = Cuando una carta tiene dos compañeras libres, la partida puede depender de cuál elijas. Fíjate en qué destaparía cada una y en cuál podría encontrar compañera más adelante.
pages-tip-outside-heading = Guarda las cartas que necesita la pirámide
pages-tip-outside = Una pareja de fuera de la pirámide no le quita ninguna carta y gasta dos posibles compañeras. Cuenta primero lo que la pirámide aún necesita.
pages-tip-strands-heading = Deja compañeras para el mazo
pages-tip-strands = Hay que retirar todas las cartas, y dos cartas del mazo nunca pueden emparejarse entre sí. Así que guarda en la pirámide una compañera para cada una de las que faltan por salir, salvo los reyes.
pages-tip-wait-heading = No tienes que retirar todas las parejas
pages-tip-wait = Una pareja es una opción, no una obligación. A veces, la única forma de ganar es dejarla y robar.
pages-tip-passes-heading = No dejes pasar una carta que necesitas
pages-tip-passes = Las pasadas por el mazo son limitadas, y una carta que tapes quizá no vuelva a tiempo. Repasa todas las cartas libres antes de robar.
pages-tip-shift-heading = Atención al ritmo de tres
pages-tip-shift = En cada pasada salen las mismas cartas hasta que retiras una del mazo o del descarte. Eso desplaza todas las que van detrás, así que la siguiente pasada puede dejar unas encima y esconder otras.
pages-example-loses = { $move ->
  [draw] Aquí, robar hace perder la partida.
 *[remove] Aquí, retirar { $cards } hace perder la partida.
}
pages-example-no-partner = Así, { $card }, en la fila { $row }, se queda sin compañera.
pages-example-wins = { $move ->
  [draw] Si robas, la partida aún se puede ganar.
 *[remove] Si retiras { $cards }, la partida aún se puede ganar.
}
pages-play-position = Jugar esta posición
pages-solve-position = Ver la victoria en el solucionador

## How many deals can be won

pages-winnable-heading = ¿Cuántas partidas de Solitario Pirámide se pueden ganar?
pages-winnable-description = Con un juego perfecto se puede ganar el { $share } de las partidas de { $name }. Un estudio de { $deals } partidas, con gráficos y el método.
pages-winnable-answer = Con un juego perfecto y conociendo todas las cartas, se puede ganar el { $share } de las partidas.
pages-winnable-count = Un solucionador analizó cada una de las partidas de la 1 a la { $deals }. Ganables: { $winnable }. Imposibles, por bien que juegues: { $unwinnable }.
pages-figure-winnable = Partidas que se pueden ganar
pages-figure-kings = Partidas con un rey enterrado
pages-figure-no-move = Inicios sin jugada
pages-interval = Intervalo del 95 %: de { $low } a { $high }
pages-range = { $low } a { $high }
pages-deals = { $count ->
  [one] { $count } partida
 *[other] { $count } partidas
}
pages-chart-key = Cada barra es un porcentaje de partidas. Su línea fina y el rango bajo su cifra muestran el intervalo del 95 %.
pages-redeals-heading = Cuánto vale cada reciclaje
pages-redeals-about = Porcentaje de las partidas de la 1 a la { $deals } que se pueden ganar, cambiando solo el número de reciclajes.
pages-redeals-gain = { $points } puntos porcentuales
pages-redeals-own = Este juego
pages-players-heading = Dos bots frente al juego perfecto
pages-players-about = Dos jugadores automáticos, que solo ven lo que verías tú, jugaron las partidas de la 1 a la { $deals }. El juego perfecto se muestra para esas mismas partidas, así que puede diferir un poco de la cifra anterior.
pages-player-perfect = Juego perfecto
pages-player-perfect-about = Conoce todas las cartas
pages-player-planner = El planificador
pages-player-planner-about = Se anticipa a partir de las cartas que ha visto
pages-player-greedy = El bot voraz
pages-player-greedy-about = Retira cartas siempre que puede
pages-kings-heading = Reyes enterrados
pages-kings-about = En el { $share } de las partidas hay al menos un rey enterrado en las tres filas superiores. El gráfico muestra cuántas partidas se pueden ganar, según el número de reyes que haya ahí.
pages-kings-bar = Reyes: { $number }
pages-openings-heading = Inicios sin jugada
pages-openings-about = En el { $share } de las partidas no se puede retirar nada al principio, así que { $stock ->
  [yes] se empieza robando
 *[no] están perdidas de entrada
}.
pages-openings-chart = El gráfico muestra cuántas partidas se pueden ganar, según el número de parejas y reyes disponibles al principio.
pages-openings-bar = Jugadas: { $number }
pages-method-heading = El método
pages-method-deals = El número de cada partida da una mezcla imparcial, y siempre la misma. Escribe un número en el juego para jugar esa misma partida.
pages-method-solver = Una partida cuenta como ganable cuando el solucionador encuentra una forma de ganarla, y como imposible cuando demuestra que no hay ninguna. Ninguna quedó sin determinar.
pages-method-intervals = Los intervalos son de Wilson. Indican cuánto puede alejarse el porcentaje entre todas las mezclas posibles del porcentaje de esta muestra.
pages-method-repeat = Estos comandos repiten el estudio, que se hizo con { $software }:
