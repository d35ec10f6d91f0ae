### Português do Brasil. Model-translated from en.ftl, which has the notes on each message.
###
### stock: monte · waste: descarte · deck: baralho · deal: jogo · game: partida · draw: comprar · redeal: repor, reposição
### pass: passada · move: jogada · remove: remover · pair: par, combinar · partner: parceira · rank: valor · unseen: oculta
### hint: dica · coach: treinador · solver: solucionador · board: mesa · challenge: desafio · goal: meta · puzzle: enigma
### par: mínimo, since "par" is a pair. The player is "você".
###
### Dama and "cartas 7" are feminine; ás, valete, rei and "o 7" are masculine. A $card has no known gender, so it takes
### no article. Counts select [1], since CLDR's [one] takes in 0, and players say "0 pontos".

### Part: site

site-short-name = Pirâmide
site-description = Paciência Pirâmide sem anúncios, cadastro nem rastreamento. Combine as cartas que somam 13.
site-solver = Solucionador
site-solver-title = Solucionador de { $name }
site-solver-about = Travou na Paciência Pirâmide? Informe as cartas e veja a vitória mais curta, a melhor pontuação ou por que não dá para vencer.
site-needs-script = Esta página precisa de JavaScript.
link-strategy = Estratégia
link-winnable = Chances de vitória

### Part: table

## Names

site-name = Paciência Pirâmide
rank-name = { $rank ->
  [1] ás
  [11] valete
  [12] dama
  [13] rei
 *[other] { $rank }
}
rank-letter = { $rank ->
  [1] A
  [11] J
  [12] Q
 *[13] K
}
card-name = { $suit ->
  [c] { $rank } de paus
  [d] { $rank } de ouros
  [h] { $rank } de copas
 *[s] { $rank } de espadas
}
deal-name = Nº { $id }
deal-custom = Jogo próprio
rules-name = { $preset ->
  [standard] Padrão
  [waste-only] Só descarte
  [microsoft] Microsoft
  [pysol] PySol
  [strict] Rigoroso
  [tuts-tomb] Tumba de Tut
  [giza] Gizé
 *[custom] Regras próprias
}

## The table

place-pyramid = fileira { $row }, carta { $column }
place-reserve = reserva, carta { $pile }
place-pile = { $depth ->
 *[0] topo da pilha { $pile }
  [1] segunda da pilha { $pile }
  [2] terceira da pilha { $pile }
}
place-waste = { $depth ->
 *[0] topo do descarte
  [1] segunda do descarte
  [2] terceira do descarte
}
place-stock = topo do monte
table-card = { $free ->
  [yes] { $card }, { $place }, carta livre
 *[no] { $card }, { $place }, carta coberta
}
table-draw = Comprar
table-redeal = Repor
table-waste = Descarte
table-in-stock = { $count } no monte
table-redeals-left = { $count ->
  [unlimited] Reposições ilimitadas
  [0] Última passada
  [1] Resta { $count } reposição
 *[other] Restam { $count } reposições
}

## The game around the table

page-incomplete = Parte desta página não carregou. Recarregue-a para continuar.
table-name = Mesa
controls-name = Controles do jogo
score = Pontos
moves = Jogadas
time = Tempo
light-name = Vencível
light-verdict = { $verdict ->
  [winnable] Sim
  [unwinnable] Não
 *[undecided] ?
}
deal-label = { $label ->
  [easy] Fácil
  [medium] Médio
  [hard] Difícil
 *[daily] Do dia
}
daily-date = { $thisYear ->
  [yes] { DATETIME($date, month: "short", day: "numeric") }
 *[no] { DATETIME($date, year: "numeric", month: "short", day: "numeric") }
}
kind-fact = { $winnable ->
  [yes] Dá para vencer
 *[no] Pode ser impossível
}
kind-offer = { $winnable ->
  [yes] Prefiro aleatório
 *[no] Prefiro vencível
}
guide-title = Pares que somam 13
guide-covered = Essa carta está coberta
guide-one-covered = Uma das duas está coberta
guide-wrong-sum = { $first } + { $second } dá { $total }, não 13
guide-overlap = A carta faz par com outra que só ela cobre
guide-clear-all = { $overlap ->
  [yes] Remova as 52. Valem pares sobrepostos
 *[no] Remova as 52 cartas para vencer
}

## Buttons

new-deal = Novo
hint = Dica
stop = Parar
undo = Desfazer
redo = Refazer
more = Mais
restart = Reiniciar
solver = Solucionador
auto-play = Jogo automático
review = Análise
calendar = Calendário
statistics = Estatísticas
settings = Configurações
help = Como jogar
choose-game = Escolher jogo
with-key = { $label } ({ $key })

## Challenges, puzzles and par, at the table

exercise-kind = { $kind ->
  [challenge] Desafio
  [puzzle] Enigma
 *[mistake] Seu erro
}
puzzle-number = Nº { $id }
puzzles = Enigmas
puzzle-task = Ache a vitória. Uma jogada tentadora perde.
goal-to-collect = { $rank ->
  [1] Remova { $count } ases
  [11] Remova { $count } valetes
  [12] Remova { $count } damas
  [13] Remova { $count } reis
 *[other] Remova { $count } cartas de valor { $rank }
}
goal-to-points = Faça { $count } pontos
goal-to-moves = { $count ->
  [1] Vença em { $count } jogada
 *[other] Vença em até { $count } jogadas
}
goal-to-passes = { $count ->
  [1] Vença em uma passada
 *[2] Vença em duas passadas
}
goal-progress = { $done } / { $amount }
goal-target = { $by ->
  [par] Iguale o mínimo
  [helped] { $count ->
    [1] Supere seu amigo: { $count } jogada (com ajuda)
   *[other] Supere seu amigo: { $count } jogadas (com ajuda)
  }
 *[friend] { $count ->
    [1] Supere seu amigo: { $count } jogada
   *[other] Supere seu amigo: { $count } jogadas
  }
}
goal-light = Possível
table-rest-of-waste = Resto do descarte
table-rest-of-stock = Próximas do monte →
place-laid-out = { $area ->
  [waste] carta { $number } do descarte, a partir do topo
 *[stock] carta { $number } do monte, a partir do topo
}

### Part: common

## Buttons and notes of both pages

close = Fechar
dismiss = Dispensar
ok = OK
language = Idioma
language-automatic = Automático
court-letters = Letras das figuras: { $letters }
link-copy = Copiar link
link-copied = { $copied ->
  [yes] Link copiado.
 *[no] O link está selecionado: é só copiar.
}
storage-damaged = Alguns dados salvos estão danificados. Eles foram guardados à parte e são incluídos ao usar Exportar, em Estatísticas.
storage-newer = Alguns dados salvos são de uma versão mais nova do jogo. Eles foram guardados à parte e são incluídos ao usar Exportar, em Estatísticas.
storage-unsaved = O armazenamento deste navegador está bloqueado ou cheio. Você pode jogar, mas nada será salvo.
rank-plural = { $rank ->
  [1] ases
  [11] valetes
  [12] damas
  [13] reis
 *[other] cartas { $rank }
}

## Rules

rules-game = Variante
rules-about = { $preset ->
 *[standard] Três passadas, com o monte aberto
  [giza] Sem monte: as 52 à vista, para planejar e remover
  [tuts-tomb] Compre de três em três, sem limite de passadas
  [waste-only] É preciso comprar a carta para usá-la
  [microsoft] Padrão, com bônus por fileira
  [pysol] Três passadas para remover as 52
  [strict] Uma passada para remover as 52
}
rules-switches = Mudar regras uma a uma
rules-summary = { $switches }
rules-redeals = { $count ->
  [unlimited] Reposições ilimitadas
  [0] Sem reposições
  [1] { $count } reposição
 *[other] { $count } reposições
}
rules-no-stock = Sem monte
rules-draw-three = comprar de três em três
rules-stock-top = { $up ->
  [yes] monte aberto
 *[no] monte fechado
}
rules-piles = oito pilhas de três
rules-reserve = reserva de { $count }
rules-overlap = pares sobrepostos
rules-goal = { $goal ->
  [all] remover as 52 cartas
 *[pyramid] limpar a pirâmide
}
rules-scoring = { $scoring ->
  [microsoft] bônus por fileira
 *[classic] pontuação clássica
}
switch-name = { $name ->
  [reserve] Reserva
  [draw] Comprar
  [redeals] Reposições
  [stock_top] Carta do topo do monte
  [overlap] Fazer par com a carta que só ela cobre
  [goal] Para vencer, remover
 *[scoring] Pontuação
}
switch-reserve = { $value ->
  [0] Nenhuma
  [piles] 8 pilhas de 3
  [1] { $value } carta
 *[other] { $value } cartas
}
switch-draw = { $value ->
  [3] Três cartas
 *[1] Uma carta
}
switch-redeals = { $value ->
  [0] Nenhuma
  [unlimited] Ilimitadas
 *[other] { $value }
}
switch-stock_top = { $value ->
  [yes] Aberta
 *[no] Fechada
}
switch-overlap = { $value ->
  [yes] Sim
 *[no] Não
}
switch-goal = { $value ->
  [all] As 52 cartas
 *[pyramid] A pirâmide
}
switch-scoring = { $value ->
  [microsoft] Bônus por fileira
 *[classic] Clássica
}

## What is wrong with a deal or a link

fault-unexpected = Algo deu errado nesta página. Tente recarregá-la.
fault-engine-off = Não foi possível carregar o solucionador, então a ajuda está desativada.
fault-not-a-card = “{ $text }” não é uma carta.
fault-illegal-move = “{ $move }” não é uma jogada válida aqui.
fault-position-parts = Uma posição tem uma pirâmide de 28 lugares, um monte e um descarte.
fault-redeals-left = As reposições restantes devem ser de 0 a 9, ou ilimitadas.
fault-too-many-redeals = A posição tem reposições demais: as regras dela permitem { $allowed }.
fault-reserve-shape = { $piles ->
  [0] Pelas regras dela, a posição não tem reserva.
 *[other] Pelas regras dela, a posição tem uma reserva de { $piles }, com no máximo { $depth } por pilha.
}
fault-stock-too-long = O monte e o descarte, juntos, têm no máximo { $most } cartas.
fault-deck-size = Um baralho tem 52 cartas, não { $count }.
fault-unseen-outside-stock = Só as cartas do monte podem estar ocultas.
fault-card-twice = Há uma carta repetida: { $card }.
fault-rank-count = Um baralho tem quatro { $ranks }, não { $count }.
fault-gone-from-under = Falta uma carta embaixo desta: { $card }.
fault-partners = O número de { $low } deve ser igual ao de { $high }.
fault-unseen-partners = As cartas ocultas não conseguem dar uma parceira a cada carta. Conte-as de novo.
fault-removed-unclear = { $gone } cartas saíram da mesa, e as removidas não mostram quais. Informe cada rei e as duas cartas de cada par.
fault-no-such-deal = Não existe o jogo “{ $id }”: eles vão de { $first } a { $last }.
fault-not-a-deal-number = “{ $id }” não é um número de jogo (de { $first } a { $last }).
fault-not-a-choice = “{ $value }” não é uma opção para { $name } ({ $choices }).
fault-no-such-rules = Não há regras chamadas “{ $text }” ({ $choices }).
fault-no-such-objective = Não há nenhum objetivo chamado “{ $text }”.
fault-target = A meta deve ser um número inteiro de { $least } a { $most }, ou ficar em branco.
fault-so-far = O total até agora deve ser um número inteiro de { $least } a { $most }, ou ficar em branco.
fault-collect = Para coletar, informe um valor e uma quantidade de 1 a 999, como Q:3.
fault-challenge-met = O desafio já foi cumprido, com { $soFar } de { $goal }.
fault-not-removed = “{ $text }” não é uma carta removida.
fault-not-played = “{ $text }” não é uma jogada feita, como draw ou 27+28.
fault-link = Não é possível abrir este link.
fault-link-twice = Ele traz { $name } duas vezes.
fault-link-position = A posição dele está cortada ou tem erro de digitação.
fault-link-two-deals = Ele só pode trazer um destes: deal, deck ou position.
fault-link-other-deck = O deck dele não é o do jogo { $id }, então ele só pode trazer um dos dois.
fault-link-two-objectives = Ele só pode trazer um destes: target ou collect.
fault-link-unseen = Ele tem cartas ocultas, então só o solucionador pode abri-lo.

### Part: engine

## The engine's reasons

engine-card-by-place = { $rank ->
  [12] a
 *[other] o
} { $rank-name } (fileira { $row }, carta { $column })
engine-pair = { $low }+{ $high }
engine-pair-by-place = { $low } com { $high }

## Why a game is lost

engine-never-removed = Nunca será possível remover { $suits ->
  [yes] { $card }
 *[no] { $rank ->
    [12] a
   *[other] o
  } { $rank-name }
} (fileira { $row }, carta { $column }).
engine-partners-on-top = Não há { $partner ->
  [12] nenhuma
 *[other] nenhum
} { $partner-name } { $piles ->
  [reserve] nas pilhas da reserva
  [reserve-and-stock] na reserva, no monte nem no descarte
 *[stock] no monte nem no descarte
} e, na pirâmide, { $top } { $top-count ->
  [1] está
 *[other] estão
} por cima dessa carta.
engine-partners-under = Não há { $partner ->
  [12] nenhuma
 *[other] nenhum
} { $partner-name } { $piles ->
  [reserve] nas pilhas da reserva
  [reserve-and-stock] na reserva, no monte nem no descarte
 *[stock] no monte nem no descarte
} e, na pirâmide, { $under } { $under-count ->
  [1] está
 *[other] estão
} por baixo dessa carta.
engine-partners-on-top-and-under = Não há { $partner ->
  [12] nenhuma
 *[other] nenhum
} { $partner-name } { $piles ->
  [reserve] nas pilhas da reserva
  [reserve-and-stock] na reserva, no monte nem no descarte
 *[stock] no monte nem no descarte
} e, na pirâmide, { $top } { $top-count ->
  [1] está
 *[other] estão
} por cima dessa carta, enquanto { $under } { $under-count ->
  [1] está
 *[other] estão
} por baixo.
engine-overlap-no-help = Os pares sobrepostos não ajudam: nenhuma dessas cartas encosta nela.
engine-debt = Com { $inside ->
  [1] um { $low-name }
  [2] { $low ->
    [1] dois
    [11] dois
   *[other] duas
  } { $low-plural }
  [3] três { $low-plural }
 *[4] quatro { $low-plural }
} na pirâmide e { $outside ->
  [0] { $high ->
    [12] nenhuma
   *[other] nenhum
  } { $high-name }
  [1] { $high ->
    [12] uma
   *[other] um
  } { $high-name }
  [2] { $high ->
    [1] dois
    [11] dois
   *[other] duas
  } { $high-plural }
 *[3] três { $high-plural }
} { $piles ->
  [reserve] nas pilhas da reserva
  [reserve-and-stock] entre a reserva, o monte e o descarte
 *[stock] entre o monte e o descarte
}, é preciso formar { $count ->
  [1] um par
  [2] dois pares
  [3] três pares
 *[4] quatro pares
} { $low-name }+{ $high-name } dentro da pirâmide.
engine-none-can-meet = Nenhum é possível, pois { $lows } { $lows-count ->
  [1] fica
 *[other] ficam, em todos os casos,
} sob ou sobre { $highs }.
engine-only-these-meet = Só é possível chegar a juntar { $pairs }.
engine-too-few = Isso não basta, pois cada carta só pode ser usada uma vez.
engine-circles = Em todas as opções há pares que se bloqueiam:
engine-some-circles = Em todas as opções há pares que se bloqueiam, por exemplo:
engine-circle = { $order ->
  [first] { $pairs } ({ $links });
  [middle] ou { $pairs } ({ $links });
  [last] ou { $pairs } ({ $links }).
 *[only] { $pairs } ({ $links }).
}
engine-circle-by-place = { $links }.
engine-lies-under = { $card } está sob { $cover }
engine-stock-needs-partners = Com o monte fechado, cada carta dele precisa de uma parceira na pirâmide.
engine-stranded = O monte e o descarte têm { $outside ->
  [1] { $high ->
    [12] uma
   *[other] um
  } { $high-name }
  [2] { $high ->
    [1] dois
    [11] dois
   *[other] duas
  } { $high-plural }
  [3] três { $high-plural }
 *[4] quatro { $high-plural }
}, mas a pirâmide { $inside ->
  [0] não tem { $low-plural }
  [1] só tem { $low ->
    [12] uma
   *[other] um
  } { $low-name }
  [2] só tem { $low ->
    [1] dois
    [11] dois
   *[other] duas
  } { $low-plural }
 *[3] só tem três { $low-plural }
}.
engine-stuck = Nenhuma carta pode ser removida, nem agora nem após as compras ou reposições que restam.
engine-stuck-without-stock = Nenhuma carta pode ser removida.
engine-needs-redeals = Daria para vencer com mais { $count ->
  [1] uma reposição
  [2] duas reposições
  [3] três reposições
  [4] quatro reposições
 *[other] { $count } reposições
}.
engine-needs-unlimited-redeals = Daria para vencer com reposições ilimitadas.
engine-by-search-with-these-redeals = Com as reposições que restam, só uma busca exaustiva mostra que a partida está perdida.
engine-by-search = Nenhum motivo simples foi encontrado: só uma busca exaustiva mostra que todas as formas de jogar falham.

## Why a move is good

engine-king = O rei sai sozinho.
engine-king-never-loses = O rei sai sozinho, e removê-lo nunca faz perder a partida.
engine-wins = Isso vence a partida.
engine-last-partner = É { $partner ->
  [12] a última
 *[other] o último
} { $partner-name } que pode fazer par com { $rank ->
  [12] a
 *[other] o
} { $rank-name } { $twin ->
  [yes] (fileira { $row }, carta { $column })
 *[no] da fileira { $row }
}.
engine-pays-a-debt = Faltam { $low-plural } e { $high-plural } { $piles ->
  [reserve] nas pilhas da reserva
  [reserve-and-stock] entre a reserva, o monte e o descarte
 *[stock] entre o monte e o descarte
}, então é preciso formar { $count ->
  [1] um
  [2] dois
  [3] três
 *[4] quatro
} desses pares dentro da pirâmide.
engine-nothing-to-remove = Ainda não há nada para remover.
engine-leave-alone = Não combine { $first ->
  [12] a
 *[other] o
} { $first-name } com { $second ->
  [12] a
 *[other] o
} { $second-name }.

## Why a move loses

engine-takes-last-partner = { $subject ->
  [pair] Esse par
 *[move] Essa jogada
} gasta { $partner ->
  [12] a última
 *[other] o último
} { $partner-name } que pode fazer par com { $rank ->
  [12] a
 *[other] o
} { $rank-name } { $twin ->
  [yes] (fileira { $row }, carta { $column })
 *[no] da fileira { $row }
}.
engine-blocks-pairs = { $subject ->
  [pair] Esse par
 *[move] Essa jogada
} deixa pares que precisam ser formados dentro da pirâmide, e não dá para formar todos.
engine-strands = { $subject ->
  [pair] Esse par
 *[move] Essa jogada
} gasta cartas da pirâmide de que o monte precisa como parceiras.

## When the deal is not the one asked for

engine-any-deal = Jogos vencíveis são muito raros com estas regras e nenhum apareceu, então este é aleatório.
engine-other-level = Nenhum jogo { $wanted ->
  [easy] fácil
  [medium] médio
 *[hard] difícil
} apareceu com estas regras, então este é { $level ->
  [easy] fácil
  [medium] médio
 *[hard] difícil
}. Dá para vencer.

## Why a move loses, when counting the cards does not show it

engine-would-lose = { $action ->
  [draw] Comprar agora faria você perder.
  [redeal] Repor o monte agora faria você perder.
 *[remove] Remover { $cards } agora faria você perder.
}
engine-runs-out = Depois dessa jogada, o monte acaba antes que dê para remover as cartas.
engine-never-turns-up = Depois dessa jogada, comprando de três em três, não saem as cartas de que você precisa.
engine-falls-short = { $goal ->
  [collect] Depois dessa jogada, não dá para alcançar o suficiente das cartas pedidas.
  [points] Depois dessa jogada, não dá para fazer pontos suficientes.
  [moves] Depois dessa jogada, qualquer vitória exige jogadas demais.
 *[passes] Depois dessa jogada, as passadas acabam antes que dê para remover as cartas.
}
engine-shifts = Essa jogada desloca o monte, e { $card } deixa de sair nas compras.
engine-other-partner = { $moves ->
  [0] Em vez disso, combine { $card } com { $partner }.
  [1] Em vez disso, faça outra jogada e depois combine { $card } com { $partner }.
 *[other] Em vez disso, faça outras { $moves } jogadas e depois combine { $card } com { $partner }.
}
engine-buries = Essa jogada enterra { $card }, que precisa sair antes: { $moves ->
  [0] combine
  [1] faça outra jogada e depois combine
 *[other] faça outras { $moves } jogadas e depois combine
} essa carta com { $partner }.
engine-remove-first = { $moves ->
  [0] Remova { $cards } primeiro.
  [1] Em vez disso, faça outra jogada e depois remova { $cards }.
 *[other] Em vez disso, faça outras { $moves } jogadas e depois remova { $cards }.
}
engine-too-soon = { $moves ->
  [1] Ainda é cedo: faça outra jogada antes.
 *[other] Ainda é cedo: faça outras { $moves } jogadas antes.
}
engine-saves = Assim você guarda { $card } para { $partner }.

## Challenges

engine-meets-goal = Isso cumpre a meta.
engine-out-of-reach = { $goal ->
  [collect] Jogue como jogar, não dá para alcançar o suficiente das cartas pedidas.
  [points] Jogue como jogar, não dá para fazer pontos suficientes.
  [moves] Não é possível vencer dentro do limite de jogadas.
 *[passes] Não é possível vencer dentro do limite de passadas.
}

## Whether the losing move could have been foreseen

engine-foreseen-in-pyramid = Dava para prever: as cartas à vista mostravam que a jogada perde.
engine-foreseen-all-seen = Dava para prever: o lugar de todas as cartas já era conhecido.
engine-bad-luck = Foi azar: pelas cartas vistas até ali, nenhuma outra jogada era claramente melhor.
engine-better-odds = Dava para prever: { $action ->
  [draw] comprar
  [redeal] repor o monte
 *[remove] remover { $cards }
} tinha mais chances.
engine-odds = De { $orders } embaralhamentos das cartas ocultas, essa jogada deixa uma saída em { $better }, e a sua, em { $made }.

### Part: game

## Notes at the table

daily-name = { $thisYear ->
  [yes] Jogo do dia, { DATETIME($date, month: "short", day: "numeric") }
 *[no] Jogo do dia, { DATETIME($date, year: "numeric", month: "short", day: "numeric") }
}
game-put-aside = Sua partida em andamento foi salva.
game-dropped = Para abrir espaço, a mais antiga foi apagada: { $game }.
game-go-back = Voltar
game-gone = Essa partida não está mais salva.
game-on-table = Esse jogo já está na mesa.
deal-late = Nenhum jogo vencível apareceu a tempo, então este é aleatório.
deal-help-off = A ajuda está desativada, então este jogo é aleatório. Talvez não dê para vencer.
daily-failed = O jogo do dia não foi encontrado.
stuck-title = Não há mais pares possíveis

## For screen readers

spoken-game = { $game }, { $rules }.
spoken-free = { $count ->
  [0] Cartas livres: nenhuma.
 *[other] Cartas livres: { $cards }.
}
spoken-freed = Você liberou: { $cards }.
spoken-removed = Você removeu { $cards } e fez { $points } pontos. Pontuação: { $score }.
spoken-drawn = { $count ->
  [1] Você comprou: { $cards }. { $left } no monte.
 *[other] Você comprou: { $cards } no topo. { $left } no monte.
}
spoken-redealt = Monte reposto. { $count ->
  [unlimited] Reposições ilimitadas.
  [0] Não restam reposições.
  [1] Resta uma reposição.
  [2] Restam duas reposições.
 *[other] Restam { $count } reposições.
}
spoken-undone = { $move ->
  [draw] Compra desfeita.
  [redeal] Reposição desfeita.
 *[other] De volta ao lugar: { $cards }.
} Pontuação: { $score }.
spoken-won = { $count ->
  [1] Você venceu em { $count } jogada!
 *[other] Você venceu em { $count } jogadas!
}
spoken-stuck = Não há mais pares possíveis.

## The coach

coach-off = Não foi possível carregar o solucionador, então a ajuda está desativada. Você ainda pode jogar.
coach-thinking = Pensando…
coach-hint = { $move ->
  [draw] Compre.
  [redeal] Reponha o monte.
 *[other] Remova { $cards }.
}
coach-keeps-winnable = Assim ainda dá para vencer.
coach-fair-guess = Parece o melhor, pelas cartas vistas até agora.
coach-undecided = O treinador não sabe se dá para vencer esta partida, então isto é um palpite.
coach-no-move = Não há nenhuma jogada útil.
coach-lost = Esta partida está perdida.
coach-never-winnable = { $wholeDeal ->
  [yes] Este jogo era impossível desde o início.
 *[no] Esta posição era impossível desde o início.
}
coach-play-out = Use “Jogo automático” de novo para ir até o fim.
coach-played-out = Não dá para fazer mais pontos.
coach-go-back = Voltar à última posição vencível
coach-back = Você voltou para antes da jogada { $number }. Daqui dá para vencer.
coach-would-lose = Isso faria você perder a partida.
coach-play-anyway = Jogar mesmo assim
coach-slip = Essa jogada custou a partida.
coach-earlier-slip = A jogada { $number } custou a partida.
coach-why = Por quê?
coach-why-title = Por que perde
coach-reason = O motivo

## A win

win-title = Você venceu!
next-deal = Próximo jogo
praise-again = Esta partida já tinha sido vencida
praise-helped = Com uma ajudinha
praise-replay = Jogo repetido: vale a sua primeira vitória
praise-daily-streak = Sequência diária de { $count }
praise-first = Sua primeira vitória com estas regras
praise-time = Seu melhor tempo até agora
praise-moves = Sua vitória com menos jogadas
praise-streak = { $count } vitórias seguidas
praise-wins = Já são { $count } vitórias

## The review

review-findings = O que o treinador encontrou
review-is-help = A análise conta como ajuda
review-is-help-why = Ela mostra como vencer, então uma vitória futura neste jogo não vale recorde nem entra em sequências.
review-decline = Agora não
review-accept = Analisar mesmo assim
review-waiting = Analisando suas jogadas…
review-failed = Análise indisponível no momento
review-won = { $count ->
  [1] Você venceu em { $count } jogada
 *[other] Você venceu em { $count } jogadas
}
review-shortest = Não há vitória mais curta.
review-none-shorter = Nenhuma vitória mais curta foi encontrada, mas não está provado que não exista.
review-shorter = A vitória mais curta leva { $count ->
  [1] { $count } jogada
 *[other] { $count } jogadas
}, { $fewer } a menos.
review-shorter-unproved = A melhor vitória encontrada leva { $count } jogadas, { $fewer } a menos (sem prova de que seja a mais curta).
review-losing-move = A jogada { $number } custou a partida
review-chosen = { $move ->
  [draw] Você escolheu comprar.
  [redeal] Você escolheu repor o monte.
  [king] Você escolheu remover { $cards }.
 *[pair] Você escolheu combinar { $cards }.
}
review-instead = { $move ->
  [draw] Para vencer, o certo era comprar.
  [redeal] Para vencer, o certo era repor o monte.
  [king] Para vencer, o certo era remover { $cards }.
 *[pair] Para vencer, o certo era combinar { $cards }.
}
review-never = Este jogo era impossível desde o início
review-blameless = A culpa não é de nenhuma jogada sua.
review-winnable = Ainda dá para vencer esta partida
review-not-lost = Nenhuma jogada a pôs a perder.
review-lost = Esta partida está perdida
review-lost-by = Ela foi perdida, no mais tardar, após { $count ->
  [1] { $count } jogada
 *[other] { $count } jogadas
}. O treinador não sabe exatamente onde.
review-undecided = Indefinido
review-cannot-tell = O treinador não sabe se ainda dá para vencer esta partida.
review-table = As cartas antes desta jogada
review-move = { $move ->
  [draw] comprar
  [redeal] repor
  [king] remover { $cards }
 *[pair] combinar { $cards }
}
review-step = Jogada { $number } de { $total }: { $move } ({ $verdict ->
  [winnable] vencível
  [loses] perde
  [unwinnable] perdida
 *[undecided] indefinida
})
review-end = Após a última jogada: { $verdict ->
  [won] vitória
  [winnable] vencível
  [unwinnable] perdida
 *[undecided] indefinida
}
review-no-moves = Nenhuma jogada ainda
review-timeline = Linha do tempo das jogadas
review-previous = Jogada anterior
review-next = Próxima jogada
review-show-own = Ver minha partida
review-show-win = Ver como vencer
review-show-shorter = Ver uma mais curta
review-play-on = Jogar daqui

## A new game

new-game-title = Novo jogo
unfinished-title = Voltar a uma partida em andamento
unfinished-all = Ver todas as { $count }
unfinished-facts = { $stuck ->
  [yes] { $count ->
    [1] { $rules } · { $count } jogada · sem saída
   *[other] { $rules } · { $count } jogadas · sem saída
  }
 *[no] { $count ->
    [1] { $rules } · { $count } jogada
   *[other] { $rules } · { $count } jogadas
  }
}
daily-deal = Jogo do dia
kinds-title = Distribuir agora
kind-name = { $kind ->
 *[winnable] Vencível
  [any] Aleatório
  [easy] Fácil
  [medium] Médio
  [hard] Difícil
}
kind-about = { $kind ->
 *[winnable] De qualquer nível
  [any] Pura sorte
  [easy] Perdoa erros
  [medium] Exige atenção
  [hard] Exige um plano
}
kinds-about = Fora “Aleatório”, todos têm solução. O botão “Novo” segue o tipo marcado.
kinds-number-decides = O número abaixo define o jogo. Apague-o para distribuir por tipo.
number-label = Número do jogo
number-any = Qualquer
number-others = Números de outros programas também funcionam e trazem as próprias regras: pysol:123, muzsor:123.
share-title = Compartilhar o jogo da mesa
share-solver = Abrir esta partida no solucionador
next-rules = Próximo jogo: { $rules }
deal-now = Distribuir

## The calendar

calendar-title = Jogos do dia
calendar-earlier = Mês anterior
calendar-later = Próximo mês
calendar-day = { $mark ->
  [won] { $date }, vitória
  [helped] { $date }, vitória com ajuda
  [begun] { $date }, em andamento
 *[none] { $date }
}
calendar-marks = Marcas
calendar-mark = { $mark ->
  [won] vitória
  [helped] vitória com ajuda
 *[begun] em andamento
}
calendar-hint = Escolha um dia anterior para ver o jogo e os desafios dele.
calendar-play = Começar o jogo de hoje
calendar-go-on = Continuar o jogo de hoje
calendar-again = Repetir o jogo de hoje
figure-daily-streak = Sequência diária
figure-longest = Maior sequência
figure-days = Dias com vitória

## Statistics

statistics-figures = Números de cada variante
figure-wins = Vitórias
figure-rate = Taxa de vitórias
figure-streak = Sequência
figure-longest-streak = Maior sequência
figure-played = Partidas
figure-helped = Vitórias com ajuda
figure-unwinnable = Jogos impossíveis
figure-time = Melhor tempo
figure-moves = Menos jogadas
figure-score = Melhor pontuação
statistics-replays = { $count ->
  [1] Contada à parte: { $count } repetição de um jogo que você já venceu.
 *[other] Contadas à parte: { $count } repetições de jogos que você já venceu.
}
statistics-about = Uma partida conta quando você a vence ou abandona. Vitórias com ajuda e jogos impossíveis não afetam a taxa de vitórias nem as sequências. Só partidas sem ajuda valem recorde.
statistics-partial = Não foi possível ler os resultados mais antigos, então alguns podem faltar nos números e nas exportações.
export = Exportar
import = Importar
import-done = Importação concluída: configurações e { $count ->
  [1] { $count } resultado
 *[other] { $count } resultados
}.
import-added = { $count ->
  [1] { $count } partida em andamento foi adicionada
 *[other] { $count } partidas em andamento foram adicionadas
} à lista que se abre pelo nome do jogo.
import-finished = { $count ->
  [1] { $count } partida que aqui estava em andamento tinha sido vencida ou reiniciada lá.
 *[other] { $count } partidas que aqui estavam em andamento tinham sido vencidas ou reiniciadas lá.
}
import-partly = O armazenamento deste navegador está bloqueado ou cheio, então nem todas as partidas em andamento e configurações foram salvas. Guarde o arquivo e importe-o de novo quando houver espaço.
import-no-room = O armazenamento deste navegador está bloqueado ou cheio, então os resultados não foram salvos.
import-damaged = Esses dados estão danificados ou não foram exportados deste jogo.
import-foreign = Esses dados não foram exportados deste jogo.
import-newer = Esses dados são de uma versão mais nova do jogo.
import-damaged-part = Esses dados estão danificados { $part ->
  [game] na partida { $number }
  [result] no resultado { $number }
  [help] na lista de ajudas
 *[settings] nas configurações
}.
import-nothing-changed = Nada foi alterado.

## Carrying progress to another browser, or to the Home Screen

safari-warning = O Safari apaga sua sequência se você ficar uma semana sem entrar. Na Tela de Início, ela fica a salvo.
safari-how = Manter minha sequência
carry-title = Transferir meu progresso
carry-why = Suas partidas e estatísticas ficam neste navegador. Você pode levá-las para outro ou para o app instalado.
carry-why-safari = O Safari apaga os dados de um site após sete dias de uso sem uma visita. Um app na Tela de Início os mantém, mas começa vazio.
carry-step-copy = Aqui, toque em “Copiar progresso”.
carry-step-open = Abra o jogo no outro navegador ou no app.
carry-step-install = No menu do Safari, escolha Compartilhar, depois “Adicionar à Tela de Início”, e abra o novo app.
carry-step-paste = Lá, abra Estatísticas, depois “Transferir meu progresso”, e toque em “Colar progresso”.
carry-files = Para outro aparelho, ou como backup, use Exportar e Importar, em Estatísticas.
carry-copy = Copiar progresso
carry-paste = Colar progresso
carry-copied = Progresso copiado. Cole-o onde quiser continuar jogando.
carry-refused = O navegador não permitiu usar a área de transferência. Use Exportar e Importar, em Estatísticas.

## Settings

setting-colour = Cor da mesa
setting-colour-name = { $colour ->
 *[emerald] Esmeralda
  [nile] Nilo
  [night] Noite
  [ruby] Rubi
  [sand] Areia
}
setting-zoom = Zoom
setting-four_colours = Baralho de quatro cores
setting-left_handed = Modo para canhotos
setting-sounds = Sons
setting-timer = Mostrar o tempo
setting-guide = Mostrar os pares que somam 13
setting-shortcuts = Atalhos de uma tecla
fullscreen = Tela cheia
setting-coach = Treinador
setting-light = Indicador “Vencível”
setting-warning = Avisar antes de uma jogada que perde
setting-no_peeking = Dicas sem espiar
setting-coach-about = Sem espiar, as dicas usam só as cartas já vistas e podem levar à derrota. Vencer com o indicador ou o aviso ligado conta como vitória com ajuda.
setting-coach-waits = A partida na mesa começou sem o indicador e o aviso, então eles ficam para a próxima.
setting-coach-now = Usar nesta partida

## How to play

help-contents = Regras, estratégia e teclas
help-goal = { $goal ->
  [all] Remova as 52 cartas formando pares de cartas livres que somem 13.
 *[pyramid] Limpe a pirâmide removendo pares de cartas livres que somem 13.
}
help-values = O ás vale 1; o valete (J), 11; e a dama (Q), 12. O rei (K) vale 13 e sai sozinho, com um toque.
help-taps = Toque em uma carta e depois na parceira dela, ou arraste uma sobre a outra.
help-this-game = Esta partida: { $rules }
help-free = Só as cartas brancas estão livres para fazer par. Uma carta da pirâmide está livre quando não há nada sobre ela.
help-free-piles = A carta do topo de cada uma das oito pilhas está livre.
help-free-reserve = As cartas da reserva, abaixo da pirâmide, estão livres.
help-free-stock = { $up ->
  [yes] A carta do topo do descarte e a do topo do monte estão livres.
 *[no] A carta do topo do descarte está livre. O monte fica virado para baixo.
}
help-no-stock = Não há monte. Todas as cartas ficam abertas, então dá para planejar a vitória desde o início.
help-draw = { $count ->
  [3] “Comprar” passa três cartas do monte para o descarte. Você vê as três e pode usar a de cima.
 *[1] “Comprar” passa a carta do topo do monte para o descarte.
}
help-redeals = { $count ->
  [unlimited] Quando o monte acaba, “Repor” o refaz com o descarte, na mesma ordem, quantas vezes você quiser.
  [0] Não há reposição: você passa pelo monte uma única vez.
  [1] Quando o monte acaba, “Repor” o refaz com o descarte, na mesma ordem, uma única vez.
 *[other] Quando o monte acaba, “Repor” o refaz com o descarte, na mesma ordem, até { $count } vezes.
}
help-overlap = Uma carta livre da pirâmide também pode fazer par com uma carta sob ela, se nenhuma outra a cobrir.
help-leftovers = { $goal ->
  [all] Não basta limpar a pirâmide: todas as cartas precisam sair.
 *[pyramid] Podem sobrar cartas fora da pirâmide.
}
help-points = Um par vale { $pair } pontos, e um rei, { $king }.
help-row-points = Limpar cada fileira, de baixo para cima, soma { $points }.
help-other-games = O nome do jogo, no alto, dá acesso a outras variantes, como Gizé e Tumba de Tut, a jogos fáceis, médios e difíceis, ao jogo do dia e aos jogos numerados.
help-coach = O treinador
help-hint = “Dica” marca uma jogada com a qual ainda dá para vencer. Se a partida estiver perdida, explica o motivo e pode levar você de volta ao ponto em que ainda dava.
help-review = “Análise” mostra a jogada que custou a partida e qual teria vencido, ou compara sua vitória com a mais curta.
help-solver = “Solucionador” mostra passo a passo como vencer a partida que você começou, ou qualquer jogo que você informar.
help-settings = Em “Configurações” há um indicador de que ainda dá para vencer, um aviso antes de uma jogada que perde e dicas que não espiam o monte.
help-strategy = Estratégia
help-tip-kings = Remova logo os reis e prefira pares com as duas cartas na pirâmide.
help-tip-partners = Olhe para cima antes de fazer um par. Uma carta nunca pode usar uma parceira que esteja sobre ela, então guarde as outras para ela.
help-tip-outside = Só combine duas cartas de fora da pirâmide quando ela não precisar de nenhuma das duas.
help-tip-winnable = “Novo” distribui um jogo que dá para vencer. Se você escolher “Aleatório”, cerca de um em cada três jogos Padrão é impossível, por melhor que você jogue.
help-more = Para saber mais
help-page = { $page ->
 *[how-to-play] As regras em imagens
  [strategy] Estratégia, com posições para treinar
  [winnable] Quantos jogos dá para vencer?
}
help-keys = Teclas
key-among = Navegar pelas cartas livres
key-between = Pirâmide, reserva ou monte
key-pick = Pegar a carta
key-put-down = Soltar a carta
key-draw = Comprar ou repor
key-undo = Desfazer (ou Ctrl+Z)
key-redo = Refazer (ou Ctrl+Y)
key-zoom = Ampliar, reduzir, ajustar

## Sections

sections-name = Seções do jogo
section-play = Jogar
section-daily = Do dia
rules-fold = Regras: { $rules }
setting-score = Mostrar os pontos

## Par and sharing

par = Mínimo
stars = { $count ->
  [1] { $count } estrela de 3
 *[other] { $count } estrelas de 3
}
win-at-par = É o mínimo: não há vitória mais curta.
win-over-par = { $count ->
  [1] { $count } jogada
 *[other] { $count } jogadas
} acima do mínimo, a vitória mais curta.
win-friend-ahead = Você superou as { $count } jogadas do seu amigo!
win-friend-level = Você igualou as { $count } jogadas do seu amigo.
win-friend-behind = Seu amigo segue na frente, com { $count } jogadas.
try-for-par = Buscar o mínimo
share = Compartilhar
share-copied = { $copied ->
  [yes] Copiado. Cole e mande para um amigo.
 *[no] Copie este texto para compartilhar.
}
share-head = { $site } · { $game }
share-head-rules = { $site } · { $game } · { $rules }
share-rated = { $stars } { $count ->
  [1] { $count } jogada
 *[other] { $count } jogadas
}, mínimo { $par }
share-won = { $count ->
  [1] Vitória em { $count } jogada
 *[other] Vitória em { $count } jogadas
}
share-met = { $goal }: feito em { $count ->
  [1] { $count } jogada
 *[other] { $count } jogadas
}
share-solved = { $clean ->
  [yes] Resolvido de primeira
 *[no] Resolvido
}
share-time = Tempo: { $time }
share-helped = Com ajuda

## Challenges

challenge-name = { $level ->
  [easy] Desafio fácil, { $day }
  [medium] Desafio médio, { $day }
 *[hard] Desafio difícil, { $day }
}
challenges-title = Desafios do dia
win-challenge = Desafio cumprido!
next-challenge = Próximo desafio
praise-challenge = { $level ->
  [easy] O desafio fácil do dia, sem ajuda
  [medium] O desafio médio do dia, sem ajuda
 *[hard] O desafio difícil do dia, sem ajuda
}
goal-missed = { $why ->
  [moves] As jogadas acabaram
 *[cleared] A pirâmide acabou, mas a meta não foi cumprida
}
goal-kept = Assim a meta continua ao alcance.
goal-lost = A meta está fora de alcance.
goal-go-back = Voltar para onde era possível
goal-back = Você voltou para antes da jogada { $number }. Daqui dá para cumprir a meta.
goal-would-lose = Isso deixaria a meta fora de alcance.
goal-slip = Essa jogada deixou a meta fora de alcance.
goal-earlier-slip = A jogada { $number } deixou a meta fora de alcance.
goal-undecided = O treinador não sabe se dá para cumprir a meta, então isto é um palpite.
goal-met-in = { $count ->
  [1] Você cumpriu a meta em { $count } jogada!
 *[other] Você cumpriu a meta em { $count } jogadas!
}
goal-review-met = { $count ->
  [1] Você cumpriu a meta em { $count } jogada
 *[other] Você cumpriu a meta em { $count } jogadas
}
goal-review-losing-move = A jogada { $number } deixou a meta fora de alcance
goal-review-possible = Ainda dá para cumprir a meta
goal-review-lost = A meta está fora de alcance
spoken-goal = Meta: { $goal }.
spoken-progress = { $done } de { $amount }.
fault-no-such-challenge = Não existe o desafio “{ $text }”. Os nomes são como 2027-01-31-easy.

## The calendar's challenges and badges

calendar-day-challenges = { $day }, { $count } de 3 desafios cumpridos
calendar-other-day = { $step ->
  [go-on] Continuar o jogo de { $day }
  [again] Repetir o jogo de { $day }
 *[play] Começar o jogo de { $day }
}
badge-name = { $badge ->
  [bronze] Medalha de bronze
  [silver] Medalha de prata
  [gold] Medalha de ouro
 *[none] Mês ainda sem medalha
}
badge-next = { $wins } de { $least } vitórias sem ajuda para { $badge ->
  [bronze] o bronze
  [silver] a prata
 *[gold] o ouro
}
badge-wins = { $count ->
  [1] { $count } vitória sem ajuda
 *[other] { $count } vitórias sem ajuda
}

## Puzzles

puzzle-name = Enigma { $id }
mistake-name = Seu erro
puzzles-about = Finais curtos com todas as cartas abertas: nada depende de sorte. Todos têm solução.
puzzles-start = Começar um enigma
puzzles-choose-level = Nível
puzzles-choose-theme = Tema
puzzles-suited = No meu nível ({ $level ->
  [easy] fácil
  [medium] médio
 *[hard] difícil
})
puzzles-any-theme = Qualquer tema
theme-name = { $theme ->
  [last-partner] A última parceira
  [inside-pairs] Pares na pirâmide
  [wait] Espere o descarte
  [which-card] A parceira certa
  [now-or-never] Agora ou nunca
 *[timing] A hora certa
}
puzzle-loses = { $move ->
  [draw] Comprar aí faz você perder.
  [redeal] Repor o monte aí faz você perder.
 *[other] Remover { $cards } faz você perder.
}
puzzle-again = Tentar de novo
spoken-puzzle = Ache a vitória. Todas as cartas do monte e do descarte estão abertas.
win-puzzle = Resolvido!
win-theme = Tema: { $theme }
next-puzzle = Próximo enigma
praise-first-try = De primeira
praise-another-try = Após outra tentativa
praise-put-right = Erro corrigido
praise-comes-back = Ele vai voltar até você resolvê-lo de primeira e sem ajuda
figure-puzzles = Enigmas resolvidos
figure-first-try = De primeira
figure-put-right = Erros corrigidos
figure-challenges = Desafios cumpridos
mistakes-title = Seus erros
mistakes-none = Quando você perde uma partida, a posição em que ela desandou fica aqui como enigma.
mistakes-about = As posições em que suas partidas foram perdidas. Cada uma fica aqui até você resolvê-la de primeira e sem ajuda, e conta como ajuda no jogo de onde veio.
mistake-offer = { $failed ->
  [yes] Tentar de novo
 *[no] Ache a vitória
}
mistake-facts = { $day } · { $rules } · { $level }
fault-no-such-puzzle = Não existe o enigma “{ $text }”: eles vão de 1 a { $last }.

## The coach's lines

coach-show-me = Ver como
line-title = Um caminho que funciona

## The history in Statistics

history-title = Vitórias e jogadas acima do mínimo
history-chart = Gráfico das suas últimas partidas, listadas abaixo
history-wins = { $count ->
  [1] Vitórias: { $wins } em 1 partida.
 *[other] Vitórias: { $wins } nas suas últimas { $count } partidas.
}
history-average = Jogadas acima do mínimo em vitórias sem ajuda: { $over } em média.
history-outcome = { $outcome ->
  [won] Vitória
  [helped] Vitória com ajuda
 *[lost] Sem vitória
}
history-recent = Partidas recentes
history-replay = Escolha uma para repetir o jogo.
history-moves = { $count ->
  [1] { $count } jogada
 *[other] { $count } jogadas
}
history-moves-par = { $count ->
  [1] { $count } jogada
 *[other] { $count } jogadas
}, mínimo { $par }
statistics-practice = Desafios e enigmas
import-exercises = Enigmas e desafios incluídos: { $count }.

## How to play

help-goals = Mínimo, desafios e enigmas
help-par = O mínimo é o menor número de jogadas que vence um jogo, contando compras e reposições. Igualá-lo vale três estrelas, e chegar perto vale duas.
help-challenges = Além do jogo, cada dia traz três desafios, e todos podem ser cumpridos. Eles e os jogos do dia rendem a medalha do mês.
help-puzzles = Em um enigma, o monte e o descarte ficam abertos na parte de baixo, e a jogada que perde é desfeita, com o motivo. Enigmas e desafios não afetam sua taxa de vitórias nem suas sequências.

### Part: solver

## The solver page

solver-title = Solucionador de { $name }
solver-heading = Solucionador
solver-home = Jogar { $name }
solver-paste = Colar
solver-recent = Recentes
solver-clear = Limpar
solver-cards = Cartas
solver-share = Enviar
solver-help = Ajuda
solver-storage = { $trouble ->
  [damaged] Alguns dados salvos estão danificados e foram guardados à parte.
  [newer] Alguns dados salvos são de uma versão mais nova desta página e foram guardados à parte.
 *[unsaved] O armazenamento deste navegador está bloqueado ou cheio, então recarregar a página apaga um jogo digitado pela metade.
}
solver-link-ignored = Neste link, ficou sem efeito: { $names }.
solver-own-kept = Suas cartas estão guardadas em Recentes.
solver-back-to-own = Voltar a elas

## Objectives

solver-unit = { $rank ->
 *[0] pontos
  [1] ases
  [2] cartas 2
  [3] cartas 3
  [4] cartas 4
  [5] cartas 5
  [6] cartas 6
  [7] cartas 7
  [8] cartas 8
  [9] cartas 9
  [10] cartas 10
  [11] valetes
  [12] damas
  [13] reis
}
solver-amount = { $count ->
  [1] { $rank ->
    [0] 1 ponto
    [1] 1 ás
    [11] 1 valete
    [12] 1 dama
    [13] 1 rei
   *[other] 1 carta { $rank }
  }
 *[other] { $count } { $units }
}
solver-objective = { $kind ->
 *[shortest] Vitória mais curta
  [win] Qualquer vitória
  [best-score] Melhor pontuação
  [collect] Coletar
}
solver-objective-about = { $kind ->
 *[shortest] Com menos jogadas
  [win] A resposta mais rápida
  [best-score] Ou um desafio de pontos
  [collect] “Remova 12 ases”
}
solver-objective-collect = Coletar { $amount }
solver-objective-score = Fazer { $total } pontos
solver-so-far-and-rules = { $soFar } até agora · { $rules }
solver-chooser-title = Mudar o objetivo ou as regras ({ $rules })
solver-options-title = Objetivo e regras
solver-find = Buscar
solver-target = Pontos a fazer
solver-target-hint = O máximo
solver-collect = Remover
solver-collect-count = Quantidade
solver-collect-rank = De qual valor
solver-count-fault = Remova de 1 a 999 cartas.
solver-so-far = Até agora
solver-so-far-about = antes destas cartas
solver-and-win = Vencer a mesa também
solver-scoring-note = Aqui uma mesa rende no máximo 260 pontos, mas 1.290 nos desafios da Microsoft.
solver-scoring-hint = Os desafios da Microsoft somam bônus por fileira.
solver-use-scoring = Pontuar assim
solver-done = Pronto
solver-objective-unchanged = O objetivo não foi alterado.
solver-challenge-again = O desafio de { $amount } terminou, então a contagem volta a 0.

## Entering cards

solver-welcome = Travou na Paciência Pirâmide?
solver-welcome-detail = Mostre uma captura ou gravação da tela, ou digite as cartas. Você verá como vencer, ou por que não dá.
solver-welcome-keys = Teclas: A, 2 a 9, T (10), J, Q e K. Digite - para uma carta que já saiu e ? para uma oculta.
solver-board-label = Cartas. Digite os valores e navegue com as setas
solver-area = { $area ->
 *[pyramid] Pirâmide
  [reserve] Reserva
  [stock] Monte
  [extra] Excedentes
  [waste] Descarte
  [removed] Removidas
}
solver-order-top-first = primeiro a do topo
solver-order-piles = fileira por fileira, as livres por último
solver-order-removed = reis e pares, em qualquer ordem
solver-slot = { $area ->
  [reserve] carta { $number } da reserva
 *[stock] carta { $number } do monte
  [extra] carta excedente { $number }
  [waste] carta { $number } do descarte
  [removed] carta removida { $number }
}
solver-slot-in-pile = fileira { $row } da reserva, pilha { $pile }
solver-slot-label = { $faulty ->
  [yes] { $place }: { $content }, confira
 *[no] { $place }: { $content }
}
solver-slot-assumed = considerada como { $card }
solver-mark = { $mark ->
 *[blank] em branco
  [gone] já saiu
  [unseen] oculta
}
solver-under-way = Partida em andamento
solver-stock-size = Cartas nele
solver-redeals-left = Reposições restantes
solver-count = { $count ->
  [unlimited] ilimitadas
 *[other] { $count }
}
solver-reverse = Inverter
solver-reverse-stock = Inverter o monte
solver-reverse-stock-title = Para um monte listado com a carta do topo por último
solver-reverse-rows = Inverter as fileiras
solver-reverse-rows-title = Para cartas listadas a partir da fileira de baixo
solver-ranks = Valores
solver-key = { $rank }, { $count ->
  [1] resta { $count }
 *[other] restam { $count }
}
solver-key-over = { $rank }, { $count } a mais
solver-erase = Apagar
solver-erase-title = Apagar (Backspace)
solver-gone = Já saiu
solver-unseen = Oculta
solver-no-card-title = Uma carta da pirâmide que já saiu (-) ou uma do monte ainda oculta (?)
solver-insert = Inserir
solver-insert-title = Abrir espaço para uma carta que foi pulada (+)
solver-delete = Excluir
solver-delete-title = Tirar esta carta e fechar o espaço (Delete)
solver-undo = Desfazer
solver-undo-title = Desfazer (Ctrl+Z)
solver-solve = Resolver
solver-get-advice = Pedir sugestão
solver-played = { $count ->
  [1] { $count } jogada feita
 *[other] { $count } jogadas feitas
} a partir destas cartas
solver-forget = Esquecê-las
solver-cleared = Mesa limpa. “Desfazer” traz as cartas de volta.
solver-guide-pyramid = Digite a pirâmide a partir do topo. O naipe não importa.
solver-guide-reserve = Agora a reserva, a partir da esquerda.
solver-guide-gaps = { $count ->
  [1] Falta { $count } carta.
 *[other] Faltam { $count } cartas.
} Escolha qualquer uma para trocá-la.
solver-guide-stock = Agora o monte, ou peça uma sugestão sem ele.
solver-guide-threes = De cada três cartas compradas, a de baixo vem primeiro, e a de cima, por último.
solver-guide-removed = Digite as cartas que já saíram da mesa.
solver-guide-insert = Se você a pulou, escolha o lugar dela e use “Inserir”.
solver-guide-unseen = { $count ->
  [1] { $count } carta oculta
 *[other] { $count } cartas ocultas
} no monte. Peça uma sugestão ou digite mais.
solver-guide-ready = Tudo pronto para resolver.
solver-assumed = Faltou { $card }, que entra como { $number ->
  [last] última carta
 *[other] carta { $number }
} do monte.

## What keeps the cards from an answer

solver-card-repeated = Há uma carta repetida: { $card }.
solver-rank-repeated = Sobram { $ranks }: um baralho tem quatro, não { $count }.
solver-too-many-cards = Há { $count } cartas.
solver-remedy-delete = Escolha a que está sobrando e use “Excluir”.
solver-remedy-doubled = Se você repetiu alguma, tire-a com “Excluir”.
solver-remedy-skipped = Faltando: { $cards }. Se você repetiu uma carta e pulou outra, use “Excluir” e depois “Inserir”. Só digite por cima de uma carta se ela estiver errada.
solver-remedy-unseen = Se parte do monte está oculta, escolha quantas cartas ele tem.
solver-gone-under-cover = Uma carta não pode ter saído enquanto outra a cobre.
solver-mark-misplaced = Só as cartas do monte podem estar ocultas, e uma pilha não tem lacunas.
solver-gaps = { $count ->
  [1] Falta { $count } carta: { $place }.
 *[other] Faltam { $count } cartas. A primeira: { $place }.
}
solver-stock-in-doubt = Quantas cartas há no monte? Digite-as ou, se estiverem ocultas, escolha quantas são.
solver-stock-is-empty = O monte está vazio
solver-partners-due = As cartas saem aos pares, então ainda falta nas pilhas: { $cards }.
solver-part-too-long = { $part ->
  [pyramid] Há cartas demais para a pirâmide.
  [stock] Há cartas demais para o monte.
  [waste] Há cartas demais para o descarte.
 *[other] Há cartas demais.
}
solver-part-stray = { $part ->
  [waste] “{ $text }” não pode ficar no descarte.
  [removed] “{ $text }” não pode ficar entre as cartas removidas.
 *[other] “{ $text }” não é uma carta.
}

## Heard by a screen reader

solver-say-heading = { $heading }.
solver-say-at = Posição: { $place }.
solver-say-took-back = Desfeito: { $place }.
solver-say-erased = Carta apagada.
solver-say-inserted = As cartas seguintes avançaram.
solver-say-deleted = As cartas seguintes recuaram.
solver-say-rows-reversed = Fileiras invertidas.
solver-say-stock-reversed = Monte invertido.
solver-say-step = Passo { $number } de { $count }:
solver-say-best = Melhor jogada:
solver-say-draw = Compre.
solver-say-redeal = Reponha o monte.
solver-say-draws = Compre { $count ->
  [1] uma vez
  [2] duas vezes
 *[other] { $count } vezes
} para sair { $card } no descarte.
solver-say-remove = { $pair ->
  [yes] Remova { $first } ({ $firstPlace }) e { $second } ({ $secondPlace }).
 *[no] Remova o { $first } ({ $firstPlace }).
}

## The answer

solver-verdict = { $verdict ->
  [winnable] Dá para vencer
  [unwinnable] Não dá para vencer
 *[undecided] Indefinido
}
solver-move-count = { $more ->
  [yes] { $count ->
    [1] mais { $count } jogada
   *[other] mais { $count } jogadas
  }
 *[no] { $count ->
    [1] { $count } jogada
   *[other] { $count } jogadas
  }
}
solver-point-count = { $more ->
  [yes] { $count ->
    [1] { $count } ponto a mais
   *[other] { $count } pontos a mais
  }
 *[no] { $count ->
    [1] { $count } ponto
   *[other] { $count } pontos
  }
}
solver-shortest-win = { $more ->
  [yes] A vitória mais curta leva { $moves } e rende mais { $score } pontos.
 *[no] A vitória mais curta leva { $moves } e rende { $score } pontos.
}
solver-this-win = { $more ->
  [yes] Esta vitória leva { $moves } e rende mais { $score } pontos.
 *[no] Esta vitória leva { $moves } e rende { $score } pontos.
}
solver-best-score = { $more ->
  [yes] Melhor pontuação: mais { $score }
 *[no] Melhor pontuação: { $score }
}
solver-best-score-is = A melhor pontuação é de { $points } em { $moves }.
solver-score = { $points }
solver-line-scores = Este caminho rende { $points } em { $moves }.
solver-no-line-wins = Com estas regras, não há nenhuma forma de vencer.
solver-search-limit = A busca chegou ao limite. Talvez ainda dê para vencer esta partida.
solver-unproved = A busca chegou ao limite, então não está provado que isto seja o melhor.
solver-line-wins = Assim você vence a mesa.
solver-line-spoils = Depois disso, não dá mais para vencer a mesa.
solver-line-keeps = Depois disso, ainda dá para vencer a mesa.
solver-board-lost = A mesa em si não pode ser vencida.
solver-board-lost-now = Após as jogadas feitas, não dá para vencer a mesa.
solver-gain-in-moves = { $gain } em { $moves ->
  [1] { $moves } jogada
 *[other] { $moves } jogadas
}
solver-gain-here = { $gain } aqui, faltando { $left }
solver-no-gain = Aqui não dá para conseguir { $units }
solver-meets = Isso cumpre o desafio.
solver-makes = Com isso, você chega a { $reached } de { $total }.
solver-leaves = Você fica com { $reached } de { $total }.
solver-line-makes = Este caminho leva { $moves ->
  [1] { $moves } jogada
 *[other] { $moves } jogadas
} e chega a { $reached } de { $total }.
solver-you-have = Você tem { $reached } de { $total }.
solver-won = Vitória!
solver-nothing-left = Não há mais nada a fazer.
solver-won-short = Vitória, faltando { $left }
solver-challenge-met = Desafio cumprido!
solver-next-board = Próxima mesa
solver-next-board-title = Levar o total desta mesa para a próxima
solver-enter-next-board = Digite a próxima mesa.
solver-play-deal = Jogar esta partida
solver-play-deal-title = O jogo dá naipes próprios a estas cartas
solver-searching = Buscando…
solver-searching-detail = Quase sempre leva só um instante.
solver-cancel = Cancelar
solver-cancelled = Busca cancelada
solver-cancelled-detail = Tente de novo ou escolha “Qualquer vitória”, que é o mais rápido.
solver-not-loaded = O solucionador não carregou
solver-check-connection = Verifique a conexão.
solver-no-answer = Sem resposta
solver-cards-kept = Suas cartas estão guardadas.
solver-retry = Tentar de novo
solver-cut-short = As jogadas não se encaixam mais
solver-cut-short-detail = { $count ->
  [1] Você fez { $count } jogada, mas ela não é possível com estas cartas e regras.
 *[other] Você fez { $count } jogadas, mas a jogada { $number } não é possível com estas cartas e regras.
}
solver-keep-moves = { $count ->
  [0] Recomeçar
  [1] Manter { $count } jogada
 *[other] Manter { $count } jogadas
}
solver-undo-change = Desfazer a mudança
solver-why-lost = Por que não dá para vencer a mesa
solver-table = Mesa
solver-answer = Resposta
solver-stat-moves = Jogadas
solver-stat-score = Pontos
solver-stat-of = de { $total }

## Steps

solver-lines = Qual caminho seguir
solver-line-name = { $outcome ->
  [wins] Vence a mesa
  [loses] Perde a mesa
 *[keeps] Continua vencível
}
solver-line-figures = { $gain }, { $moves ->
  [1] { $moves } jogada
 *[other] { $moves } jogadas
}
solver-line-from-here = Buscar de novo a partir daqui
solver-steps = Passos
solver-remove = { $pair ->
  [yes] Remova { $first }{ $second }
 *[no] Remova { $first }
}
solver-remove-detail = { $pair ->
  [yes] { $firstPlace } + { $secondPlace }
 *[no] { $firstPlace }
}
solver-place = { $area ->
  [reserve] reserva { $pile }
  [waste] descarte
 *[stock] monte
}
solver-place-in-row = { $which ->
  [only] fileira { $row }
  [leftmost] fileira { $row }, ponta esquerda
  [rightmost] fileira { $row }, ponta direita
 *[left] { $number ->
    [2] fileira { $row }, segunda da esquerda
    [3] fileira { $row }, terceira da esquerda
   *[4] fileira { $row }, quarta da esquerda
  }
  [right] { $number ->
    [2] fileira { $row }, segunda da direita
   *[3] fileira { $row }, terceira da direita
  }
}
solver-draws = { $count ->
  [1] Compre uma vez
  [2] Compre duas vezes
 *[other] Compre { $count } vezes
}
solver-draws-detail = para sair { $card } no descarte
solver-redeal-detail = o descarte volta ao monte
solver-ending-score = { $won ->
  [yes] Vitória, com { $amount }
 *[no] Fim do caminho, com { $amount }
}
solver-ending-short = { $won ->
  [yes] Vitória, faltando { $amount }
 *[no] Fim do caminho, faltando { $amount }
}
solver-ending-met = Desafio cumprido
solver-first-step = Primeiro passo
solver-first-step-title = Primeiro passo (Home)
solver-last-step = Último passo
solver-last-step-title = Último passo (End)
solver-auto-play = Reproduzir
solver-back = Voltar
solver-back-title = Voltar (←)
solver-next = Avançar
solver-next-title = Avançar (→)

## Advice, when some of the stock is unseen

solver-thinking = Pensando…
solver-thinking-detail = Procurando a melhor jogada.
solver-estimating = Estimando a chance…
solver-trying-orders = Testando várias ordens das cartas ocultas.
solver-any-order = Isso vale para qualquer ordem das cartas ocultas.
solver-odds = { $odds ->
  [sure] A vitória é quase certa
  [good] É provável que você vença
  [even] Tudo pode acontecer
  [poor] É provável que você perca
  [slim] A vitória é muito improvável
 *[unclear] Ainda é cedo para saber
}
solver-odds-figures = Ver os números
solver-chance = Sua chance de vencer é de cerca de { $chance }%.
solver-chance-range = O intervalo de 95% da sua chance é { $low }–{ $high }%.
solver-sampled = Estas sugestões venceram { $won } de { $games ->
  [1] { $games } partida simulada
 *[other] { $games } partidas simuladas
}.
solver-advice-scope = As sugestões só buscam vencer, não somar pontos ou cartas.
solver-stock-needed = Falta o monte
solver-enter-the-stock = Para resolver por pontos ou cartas, digite o monte ou continue jogando até conhecê-lo.
solver-best-move = Melhor jogada
solver-any-move = Escolha qualquer jogada
solver-play-move = Fazer esta jogada
solver-take-back = Desfazer
solver-take-back-title = Desfazer a última jogada ou carta
solver-turned-up = { $count ->
  [1] Apareceu uma carta
 *[other] Apareceram cartas
}
solver-not-seen-yet = { $unseen ->
  [1] { $unseen } carta do monte ainda oculta.
 *[other] { $unseen } cartas do monte ainda ocultas.
}
solver-which-on-top = Que carta está no topo do monte?
solver-which-drawn = Que carta você comprou?
solver-which-three = Digite as cartas compradas, começando pela de baixo.
solver-none-unseen = Não resta nenhuma carta oculta desse valor ({ $rank }). Confira as cartas já digitadas.

## Checking the cards

solver-stock-top = { $count ->
  [0] O monte está vazio.
  [1] Topo do monte: { $first }.
 *[2] Topo do monte: { $first }, depois { $second }
}
solver-check = Conferir
solver-check-label = Conferir o monte
solver-check-title = Conferir as cartas
solver-check-stock = O monte, a partir do topo
solver-check-base = A fileira de baixo da pirâmide
solver-check-order = { $count ->
  [1] O monte do seu jogo deve ter esta carta.
 *[other] Estas { $count } cartas devem sair do monte do seu jogo nesta ordem.
}
solver-check-assumed = Uma carta não foi digitada: { $card }. Passe pelo monte do seu jogo e, se ela sair antes ou depois do que aparece aqui, escolha o lugar dela.
solver-check-before = { $count ->
  [1] Estas são as cartas antes da jogada feita.
 *[other] Estas são as cartas antes das { $count } jogadas feitas.
}

## Pasting

solver-paste-title = Colar um jogo
solver-paste-help = A pirâmide a partir do topo e depois o monte, com ou sem naipes. Escreva -- para uma carta que já saiu e ?? para uma oculta. Um link ou o número de um jogo também serve.
solver-read = Ler cartas
solver-mend = Corrigir na mesa
solver-paste-nothing = Primeiro cole ou digite um jogo.
solver-paste-only-text = Não há texto nem imagem para colar.
solver-paste-faults = { $count ->
  [1] Este texto tem { $count } erro.
 *[other] Este texto tem { $count } erros.
}
solver-paste-fault = Linha { $line }: { $fault }
solver-paste-choose = { $hasMore ->
  [yes] Escolha entre os primeiros jogos deste texto.
 *[no] Este texto tem { $count } jogos. Escolha um.
}
solver-paste-number = Número { $number }
solver-pasted-top = Carta considerada como topo do monte: { $card }.
solver-pasted-rules = Regras: { $rules }.
solver-pasted-objective = Objetivo: { $objective }.
solver-pasted-unused = { $more ->
  [0] Ficou de fora: { $items }.
 *[other] Ficou de fora: { $items } e mais { $more }.
}

## Recent deals, sharing and help

solver-recent-title = Jogos recentes
solver-recent-help = Sempre que um link, “Colar”, “Limpar” ou “Próxima mesa” troca as cartas, as anteriores ficam guardadas aqui.
solver-recent-cards = { $linked ->
  [yes] { $count ->
    [1] { $count } carta de um link
   *[other] { $count } cartas de um link
  }
 *[no] { $count ->
    [1] { $count } carta
   *[other] { $count } cartas
  }
}
solver-recent-moves = { $count ->
  [1] { $count } jogada feita
 *[other] { $count } jogadas feitas
}
solver-share-about = Um link para esta resposta, neste passo
solver-help-title = Como usar o solucionador
solver-help-lead = Digite a pirâmide a partir do topo, fileira por fileira, e depois o monte. Bastam os valores.
solver-help-dots = Os pontinhos de cada tecla mostram quantas cartas daquele valor restam. Se você deixar uma de fora, ela é considerada a última do monte.
solver-help-mend = Escolha qualquer carta para trocá-la. Se você pulou uma, “Inserir” abre espaço; se repetiu uma, “Excluir” fecha o espaço.
solver-help-rules = Ajuste as regras às do seu jogo: o que mais muda a resposta são as reposições e se a carta do topo do monte pode fazer par. Para Gizé ou com reserva, escolha as regras primeiro.
solver-help-steps = Cada passo que você avança conta como jogado. Se você mudar de objetivo no meio, a resposta continua dali.
solver-help-challenge = Um desafio de várias mesas
solver-help-challenge-text = Escolha “Coletar” ou “Melhor pontuação” e informe o desafio e quanto você já tem. “Próxima mesa” leva o total adiante.
solver-help-unseen = Se você não viu o monte
solver-help-unseen-text = Em um jogo novo, deixe-o em branco e use “Pedir sugestão” para ver a melhor jogada e sua chance de vencer. Continue jogando e digite cada carta que aparecer. Quando todas forem conhecidas, a resposta será exata.
solver-help-under-way = Uma partida em andamento
solver-help-under-way-text = Marque os lugares vazios com “Já saiu” e depois informe o monte, o descarte e as reposições restantes. Se parte do monte está oculta, escolha quantas cartas ele tem e liste as já removidas.
solver-keys = Teclas
solver-key-delete = Del
solver-key-enter = Enter
solver-keys-rank = Um valor. O dez é T, 0 ou 10
solver-keys-suit = Paus, ouros, copas ou espadas, se quiser
solver-keys-marks = Já saiu, oculta
solver-keys-shift = Inserir, excluir
solver-keys-move = Navegar por cartas ou passos

## Reading a screenshot or a recording of another game

solver-picture = Imagem
solver-picture-title = Ler uma imagem ou gravação
solver-picture-choose = Escolher captura ou vídeo
solver-picture-drop = Você também pode arrastar o arquivo para cá ou colá-lo.
solver-picture-live = Compartilhar a janela do jogo
solver-picture-private = A leitura é feita neste aparelho. Nada é enviado.
solver-picture-type = Prefiro digitar as cartas
solver-picture-or-type = Ou digite a pirâmide a partir do topo. O naipe não importa.
solver-how = Para uma resposta segura, grave o monte
solver-how-record = Comece a gravar a tela, com a pirâmide inteira à vista.
solver-how-draw = Passe pelo monte inteiro uma vez. Não remova nenhuma carta.
solver-how-restart = Pare a gravação e reinicie a mesma partida no seu jogo, ou desfaça todas as compras.
solver-reading = { $kind ->
 *[file] Lendo as cartas…
  [live] Observando seu jogo…
}
solver-live-looking = Procurando a pirâmide. Mantenha-a inteira à vista e não compre ainda.
solver-live-found = Pirâmide encontrada. Agora passe pelo monte inteiro uma vez e volte aqui.
solver-stock-seen = Cartas do monte vistas: { $count } de { $total }
solver-live-finish = Usar estas cartas
solver-picture-fault = { $fault ->
  [no-pyramid] Nenhuma pirâmide de cartas foi encontrada. Ela precisa aparecer de cima a baixo, sem nada na frente.
  [face-down] Esta pirâmide tem cartas viradas para baixo. O solucionador precisa ver todas.
  [too-large] Esta imagem é grande demais. O limite é de { $megapixels } milhões de pixels e { $megabytes } MB.
  [too-long] Esta gravação é longa demais. O limite é de { $minutes } minutos.
  [codec] Este navegador não consegue decodificar esta gravação. Tente outro navegador ou uma captura de tela.
  [browser] Este navegador não consegue ler imagens. Atualize-o ou digite as cartas.
  [offline] O leitor de imagens não carregou. Verifique a conexão e recarregue a página.
  [not-shared] Nenhuma janela foi compartilhada.
 *[damaged] Este arquivo está danificado ou não é uma imagem ou gravação que este navegador consiga abrir. PNG, JPEG, MP4 e WebM funcionam.
}
solver-picture-copy = Você pode copiar as cartas olhando a imagem.
solver-picture-yours = Sua imagem
solver-picture-hide = Ocultar a imagem
solver-picture-compare = Os valores batem com a sua imagem? Para trocar uma carta, escolha-a e depois escolha o valor.
solver-picture-add-stock = Para uma resposta segura, adicione o monte digitando ou com uma gravação.
solver-picture-restart = Siga os passos desde o início deste jogo.
solver-picture-under-way = Esta partida está em andamento. Adicione o monte e o descarte, ou reinicie o jogo e faça outra captura.
solver-picture-incomplete = Cartas do monte vistas: { $count } de { $total }. Grave de novo, ou confira estas e digite as outras.
solver-add-recording = Adicionar gravação
solver-stock-hint = Com estas regras, a carta do topo do monte pode fazer par. Ela fica fechada no seu jogo?
solver-beside = Ao lado da pirâmide
solver-beside-as = { $place ->
 *[none] Deixar de fora
  [stock] Topo do monte
  [waste] Topo do descarte
  [drawn] A única carta comprada
}
solver-doubts = { $count ->
  [1] { $count } carta foi difícil de ler e está marcada com “?”.
 *[other] { $count } cartas foram difíceis de ler e estão marcadas com “?”.
}
solver-doubts-remedy = Confirme a carta marcada ou digite a certa.
solver-doubts-stock = Pode haver uma carta faltando ou fora de ordem no monte. Compare com o seu jogo.
solver-confirm = { $what ->
 *[card] { $card } confere
  [gone] Já saiu
  [stock] O monte confere
}
solver-confirm-solve = Confere: resolver
solver-confirm-advise = Confere: sugerir

## Hands-free: one large step at a time, read aloud

solver-hands-free = Seguir com mãos livres
solver-hands-free-leave = Sair do modo mãos livres
solver-step-of = Passo { $number } de { $count }
solver-hands-free-start = Iniciar
solver-hands-free-pause = Pausar
solver-hands-free-hint = Toque no passo para avançar, ou em “Iniciar” para os passos seguirem sozinhos.
solver-voice = Ler em voz alta
solver-no-voice = Este aparelho não tem voz para este idioma.
solver-slower = Mais devagar
solver-faster = Mais rápido
solver-pace = { $seconds ->
  [one] { $seconds } segundo por passo
 *[other] { $seconds } segundos por passo
}

## Reading a pasted deal

paste-quoted = “{ $text }”
paste-no-deal = Não há nenhum jogo neste texto: nem cartas, nem número de jogo, nem link. Este formato funciona: { $example }
paste-card-numbers = Estas cartas estão numeradas ao longo do baralho, o que cada programa faz do seu jeito. Informe os valores, assim: { $example }
paste-side-notes = Há outro texto ao lado das cartas, como “{ $text }”. Informe só as fileiras e depois o monte, assim: { $example }
paste-link-without-cards = Este link não contém cartas.
paste-cards-needed = Esta linha precisa das cartas escritas, não de um link ou número de jogo.
paste-no-pyramid = As linhas têm { $counts } cartas, então não começam com uma pirâmide de 28.
paste-row-length = A fileira { $row } tem { $count ->
  [1] { $count } carta
 *[other] { $count } cartas
}, não { $row }.{ $mayHaveGaps ->
  [yes] {" "}Escreva -- para uma carta que já saiu.
 *[no] {""}
}
paste-repeat = { $fault }{ $hasLines ->
  [yes] {" "}Veja as linhas { $lines }.
 *[no] {""}
}{ $lacks ->
  [yes] {" "}Faltando: { $cards }.
 *[no] {""}
}
paste-no-such-rule = Não há nenhuma regra chamada “{ $text }”.
paste-too-many-redeals = As regras permitem { $most ->
  [1] { $most } reposição
 *[other] { $most } reposições
}, não { $text }.
paste-no-such-reserve = As regras não têm uma reserva assim. Escolha-as primeiro ou adicione uma linha como “rules: giza”.
paste-reserve-needed = Estas regras têm reserva. Informe-a em uma linha “reserve:”.
paste-not-an-order = “{ $text }” não é uma ordem, como top-last ou base-first.
paste-unknown-pile = As cartas depois de “{ $text }” não pertencem a nenhuma pilha conhecida.
paste-base-first = A primeira linha foi considerada a fileira de baixo.
paste-pysol-giza = O PySolFC distribui o Gizé dele em outra ordem. Para esse jogo, cole { $id }.

### Part: pages

## The pages of text that `pyramid site --pages` writes

pages-title = { $page } | { $name }
pages-menu = Páginas
pages-play = Jogar
pages-play-now = Jogar { $name }
pages-rules = Regras: { $rules } ({ $switches })
pages-stock = Monte
pages-picture = Uma pirâmide de { $count ->
  [1] { $count } carta
 *[other] { $count } cartas
}. Cartas livres: { $cards }.

## How to play

pages-how-heading = Como jogar Paciência Pirâmide
pages-how-description = As regras de { $name } em imagens: quais cartas estão livres, os pares que somam 13, a pontuação e respostas a perguntas frequentes.
pages-layout-heading = A disposição
pages-layout-pyramid = O jogo usa um baralho de 52 cartas. Delas, 28 são distribuídas viradas para cima em uma pirâmide de sete fileiras, e cada fileira cobre em parte a anterior.
pages-layout-reserve = Abaixo da pirâmide, mais { $count ->
  [1] { $count } carta aberta forma
 *[other] { $count } cartas abertas formam
} a reserva.
pages-layout-piles = As outras 24 ficam abertas abaixo da pirâmide, em oito pilhas de três.
pages-layout-stock = { $count ->
  [1] Resta { $count } carta, que forma o monte.
 *[other] As { $count } cartas restantes formam o monte.
}
pages-moves-heading = As regras do jogo
pages-picture-pair = O jogo { $id } começa assim. As cartas { $cards } estão livres e somam 13, então podem sair.
pages-picture-freed = Sem esse par, { $card } fica livre.
pages-picture-drawn = Após uma compra, { $card } fica livre no topo do descarte.
pages-picture-overlap = Só { $top } está sobre { $under }, então as duas cartas podem fazer par.
pages-play-deal = Jogar esta partida
pages-scoring-heading = Pontuação
pages-scoring-draws = Comprar não custa pontos.
pages-scoring-most = Remover as 52 cartas renderia { $points } pontos no total.
pages-questions-heading = Perguntas e respostas
pages-ask-winnable = Dá para vencer todos os jogos?
pages-answer-winnable = Não. Com estas regras, jogando com perfeição, dá para vencer { $share } dos jogos embaralhados ao acaso. A menos que você escolha outra opção, um deles é procurado a cada distribuição.
pages-ask-suits = Os naipes ou as cores importam?
pages-answer-suits = Não. Só os valores contam, então qualquer 6 faz par com qualquer 7.
pages-ask-outside = Posso combinar duas cartas que estão fora da pirâmide?
pages-answer-outside = { $allowed ->
  [yes] Sim. Quaisquer duas cartas livres que somem 13 podem sair, estejam onde estiverem.
 *[no] Não. Fora da pirâmide, só a carta do topo do descarte está livre, então a parceira dela precisa vir da pirâmide.
}
pages-ask-overlap = Uma carta pode fazer par com outra que ela cobre?
pages-answer-overlap = { $allowed ->
  [yes] Sim, na pirâmide, se a de cima estiver livre e nenhuma outra cobrir a de baixo.
 *[no] Não. As duas precisam estar livres, então a de cima tem de sair antes, com outra parceira.
}
pages-ask-passes = Quantas vezes posso passar pelo monte?
pages-answer-passes = { $count ->
  [unlimited] Quantas quiser. As cartas nunca são embaralhadas entre as passadas.
  [1] Uma. Uma carta do descarte só volta ao jogo quando as que estão sobre ela tiverem feito par.
 *[other] Você tem { $count } passadas. As cartas nunca são embaralhadas entre elas.
}
pages-ask-goal = Preciso remover todas as cartas?
pages-answer-goal = { $goal ->
  [all] Sim. Você só vence quando as 52 tiverem saído.
 *[pyramid] Não. Você vence assim que a pirâmide acaba, não importa o que sobre fora dela.
}
pages-ask-stuck = O que fazer quando fico sem saída?
pages-answer-stuck = “Desfazer” volta quantas jogadas você quiser. “Dica” diz se ainda dá para vencer a partida e, se não der, oferece voltar à última posição em que dava, caso tenha havido uma.
pages-ask-daily = Existe um jogo do dia?
pages-answer-daily = Sim. A cada dia, todo mundo recebe o mesmo jogo, com estas regras: { $rules }.

## Strategy

pages-strategy-heading = Estratégia de Paciência Pirâmide
pages-strategy-description = Dicas para vencer em { $name }, cada uma com uma posição real que você pode jogar, conferida por um solucionador.
pages-strategy-intro = A maioria das partidas se decide em poucas escolhas. Cada dica abaixo vem com uma posição de um jogo real, e um solucionador que conhece todas as cartas conferiu o que se diz sobre ela.
pages-strategy-none = Com estas regras, tão poucos jogos podem ser vencidos que nenhum exemplo apareceu.
pages-tip-kings-heading = Tire logo os reis da pirâmide
pages-tip-kings = O rei não precisa de parceira, e tirá-lo da pirâmide só descobre cartas. Isso nunca faz perder a partida.
pages-tip-look-up-heading = Olhe para cima antes de fazer um par
pages-tip-look-up = Cada carta tem só quatro parceiras e nunca pode usar uma que esteja por cima { $overlap ->
  [yes] dela com outras cartas no meio
 *[no] dela
}. Antes de gastar uma carta, confira se nenhuma mais acima depende dela.
pages-tip-inside-heading = Prefira pares dentro da pirâmide
pages-tip-inside = Combinar duas cartas da pirâmide remove as duas em uma só jogada. Isso também poupa as cartas de fora para aquelas que não têm outra parceira.
pages-tip-choice-heading = Escolha bem entre cartas iguais
pages-tip-choice = Quando uma carta tem duas parceiras livres, a partida pode depender de qual você usa. Veja o que cada uma descobriria e qual ainda poderia achar uma parceira mais tarde.
pages-tip-outside-heading = Guarde as cartas de que a pirâmide precisa
pages-tip-outside = Um par de fora da pirâmide não tira nada dela e gasta duas possíveis parceiras. Conte primeiro do que a pirâmide ainda precisa.
pages-tip-strands-heading = Deixe parceiras para o monte
pages-tip-strands = Todas as cartas precisam sair, e duas cartas do monte nunca podem fazer par entre si. Por isso, guarde na pirâmide uma parceira para cada uma que ainda está por vir, exceto os reis.
pages-tip-wait-heading = Você não precisa fazer todos os pares
pages-tip-wait = Um par é uma opção, não uma obrigação. Às vezes, o único jeito de vencer é deixá-lo e comprar.
pages-tip-passes-heading = Não deixe passar uma carta de que você precisa
pages-tip-passes = As passadas pelo monte são limitadas, e uma carta que você cobre pode não voltar a tempo. Olhe todas as cartas livres antes de cada compra.
pages-tip-shift-heading = Atenção ao ritmo de três
pages-tip-shift = Cada passada mostra as mesmas cartas até você remover uma do monte ou do descarte. Isso desloca todas as que vêm depois, então a passada seguinte pode trazer algumas para o topo e esconder outras.
pages-example-loses = { $move ->
  [draw] Aqui, comprar faz perder a partida.
 *[remove] Aqui, remover { $cards } faz perder a partida.
}
pages-example-no-partner = Com isso, { $card }, na fileira { $row }, fica sem parceira.
pages-example-wins = { $move ->
  [draw] Depois de comprar, ainda dá para vencer.
 *[remove] Depois de remover { $cards }, ainda dá para vencer.
}
pages-play-position = Jogar esta posição
pages-solve-position = Ver a vitória no solucionador

## How many deals can be won

pages-winnable-heading = Quantos jogos de Paciência Pirâmide dá para vencer?
pages-winnable-description = Jogando com perfeição, dá para vencer { $share } dos jogos de { $name }. Um estudo de { $deals } jogos, com gráficos e o método.
pages-winnable-answer = Jogando com perfeição e conhecendo todas as cartas, dá para vencer { $share } dos jogos.
pages-winnable-count = Um solucionador analisou cada um dos jogos de 1 a { $deals }. Vencíveis: { $winnable }. Impossíveis, por melhor que você jogue: { $unwinnable }.
pages-figure-winnable = Jogos que dá para vencer
pages-figure-kings = Jogos com um rei enterrado
pages-figure-no-move = Inícios sem jogada
pages-interval = Intervalo de 95%: de { $low } a { $high }
pages-range = { $low } a { $high }
pages-deals = { $count ->
  [1] { $count } jogo
 *[other] { $count } jogos
}
pages-chart-key = Cada barra é uma porcentagem de jogos. A linha fina e a faixa abaixo do número mostram o intervalo de 95%.
pages-redeals-heading = Quanto vale cada reposição
pages-redeals-about = A porcentagem dos jogos de 1 a { $deals } que dá para vencer, mudando apenas o número de reposições.
pages-redeals-gain = { $points } pontos percentuais
pages-redeals-own = Este jogo
pages-players-heading = Dois robôs contra o jogo perfeito
pages-players-about = Dois jogadores automáticos, que só veem o que você veria, disputaram os jogos de 1 a { $deals }. O jogo perfeito é mostrado para esses mesmos jogos, então pode diferir um pouco do número acima.
pages-player-perfect = Jogo perfeito
pages-player-perfect-about = Conhece todas as cartas
pages-player-planner = O planejador
pages-player-planner-about = Pensa à frente com as cartas que já viu
pages-player-greedy = O robô guloso
pages-player-greedy-about = Remove cartas sempre que pode
pages-kings-heading = Reis enterrados
pages-kings-about = Em { $share } dos jogos, há pelo menos um rei enterrado nas três fileiras do topo. O gráfico mostra quantos jogos dá para vencer, conforme o número de reis ali.
pages-kings-bar = Reis: { $number }
pages-openings-heading = Inícios sem jogada
pages-openings-about = Em { $share } dos jogos, não há nada para remover no início, então a partida { $stock ->
  [yes] começa com uma compra
 *[no] já começa perdida
}.
pages-openings-chart = O gráfico mostra quantos jogos dá para vencer, conforme o número de pares e reis disponíveis no início.
pages-openings-bar = Jogadas: { $number }
pages-method-heading = O método
pages-method-deals = O número de cada jogo gera um embaralhamento justo, e sempre o mesmo. Ao jogar, digite um número para receber exatamente aquele jogo.
pages-method-solver = Um jogo conta como vencível quando o solucionador encontra uma forma de vencê-lo, e como impossível quando prova que não há nenhuma. Nenhum jogo ficou indefinido.
pages-method-intervals = Os intervalos são de Wilson. Eles mostram o quanto a porcentagem entre todos os embaralhamentos possíveis pode se afastar da porcentagem desta amostra.
pages-method-repeat = Estes comandos repetem o estudo, que foi feito com { $software }:
