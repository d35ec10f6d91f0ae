### Русский. Model-translated from en.ftl, which has the notes on each message.
###
### stock: колода · waste: сброс · deal: расклад · game: партия · redeal: пересдача (button: Собрать) · pass: проход · move: ход
### draw: взять карту · remove: убрать · free: свободна · covered: перекрыта · unseen: скрыта · rank: достоинство
### winnable: решаемый, сходится · hint: совет · coach: тренер · solver: решатель · review: разбор · streak: серия
### challenge: испытание · puzzle: задача · par: эталон, as «пар» would read as "of pairs"
###
### A card's name is always in the nominative, and sentences are built around that. rank-plural is in the genitive.

### Part: site

site-short-name = Пирамида
site-description = Пасьянс «Пирамида» без рекламы, регистрации и слежки. Убирайте пары карт, дающие в сумме 13.
site-solver = Решатель
site-solver-title = { $name }: решатель
site-solver-about = Не сходится пасьянс «Пирамида»? Введите карты и узнайте кратчайший путь к победе, лучший счёт или причину, по которой выиграть нельзя.
site-needs-script = Для этой страницы нужен JavaScript.
link-strategy = Стратегия
link-winnable = Шансы на победу

### Part: table

site-name = Пасьянс «Пирамида»
rank-name = { $rank ->
  [1] туз
  [2] двойка
  [3] тройка
  [4] четвёрка
  [5] пятёрка
  [6] шестёрка
  [7] семёрка
  [8] восьмёрка
  [9] девятка
  [10] десятка
  [11] валет
  [12] дама
 *[13] король
}
rank-letter = { $rank ->
  [1] Т
  [11] В
  [12] Д
 *[13] К
}
card-name = { $suit ->
  [c] { $rank } треф
  [d] { $rank } бубен
  [h] { $rank } червей
 *[s] { $rank } пик
}
deal-name = № { $id }
deal-custom = Свой расклад
rules-name = { $preset ->
  [standard] Стандарт
  [waste-only] Только сброс
  [microsoft] Microsoft
  [pysol] PySol
  [strict] Строгие
  [tuts-tomb] Гробница Тута
  [giza] Гиза
 *[custom] Свои правила
}

place-pyramid = ряд { $row }, карта { $column }
place-reserve = резерв, карта { $pile }
place-pile = { $depth ->
 *[0] верх стопки { $pile }
  [1] вторая в стопке { $pile }
  [2] третья в стопке { $pile }
}
place-waste = { $depth ->
 *[0] верх сброса
  [1] вторая в сбросе
  [2] третья в сбросе
}
place-stock = верх колоды
table-card = { $free ->
  [yes] { $card }, { $place }, карта свободна
 *[no] { $card }, { $place }, карта перекрыта
}
table-draw = Взять
table-redeal = Собрать
table-waste = Сброс
table-in-stock = В колоде: { $count }
# Suits any number.
table-redeals-left = { $count ->
  [unlimited] Пересдачи без лимита
  [0] Пересдач нет
 *[other] Пересдач: { $count }
}

page-incomplete = Часть страницы не загрузилась. Обновите её, чтобы продолжить.
table-name = Стол
controls-name = Управление игрой
score = Счёт
moves = Ходы
time = Время
light-name = Сойдётся
light-verdict = { $verdict ->
  [winnable] Да
  [unwinnable] Нет
 *[undecided] ?
}
deal-label = { $label ->
  [easy] Легко
  [medium] Средне
  [hard] Трудно
 *[daily] Расклад дня
}
daily-date = { $thisYear ->
  [yes] { DATETIME($date, month: "short", day: "numeric") }
 *[no] { DATETIME($date, year: "numeric", month: "short", day: "numeric") }
}
kind-fact = { $winnable ->
  [yes] Можно выиграть
 *[no] Может не сойтись
}
kind-offer = { $winnable ->
  [yes] Сдать наугад
 *[no] Сдать решаемый
}
guide-title = Пары с суммой 13
guide-covered = Эта карта перекрыта
guide-one-covered = Одна из них перекрыта
guide-wrong-sum = { $first } + { $second } = { $total }, а не 13
guide-overlap = Карта может уйти в паре с картой под ней
guide-clear-all = { $overlap ->
  [yes] Уберите все 52. Можно пары внахлёст
 *[no] Для победы уберите все 52 карты
}

new-deal = Новая
hint = Совет
stop = Стоп
undo = Отмена
redo = Повтор
more = Ещё
restart = Заново
solver = Решатель
auto-play = Автоигра
review = Разбор
calendar = Календарь
statistics = Статистика
settings = Настройки
help = Как играть
choose-game = Выбрать игру
with-key = { $label } ({ $key })

exercise-kind = { $kind ->
  [challenge] Испытание
  [puzzle] Задача
 *[mistake] Ваша ошибка
}
puzzle-number = № { $id }
puzzles = Задачи
puzzle-task = Найдите выигрыш. Здесь есть ловушка.
goal-to-collect = { $rank ->
  [1] Уберите { $count } туза
  [2] Уберите { $count } двойки
  [3] Уберите { $count } тройки
  [4] Уберите { $count } четвёрки
  [5] Уберите { $count } пятёрки
  [6] Уберите { $count } шестёрки
  [7] Уберите { $count } семёрки
  [8] Уберите { $count } восьмёрки
  [9] Уберите { $count } девятки
  [10] Уберите { $count } десятки
  [11] Уберите { $count } валета
  [12] Уберите { $count } дамы
 *[13] Уберите { $count } короля
}
goal-to-points = { $count ->
  [one] Наберите { $count } очко
  [few] Наберите { $count } очка
 *[many] Наберите { $count } очков
}
goal-to-moves = { $count ->
  [one] Уложитесь в { $count } ход
  [few] Уложитесь в { $count } хода
 *[many] Уложитесь в { $count } ходов
}
goal-to-passes = { $count ->
  [1] Выиграйте за один проход
 *[2] Выиграйте за два прохода
}
goal-progress = { $done } / { $amount }
goal-target = { $by ->
  [par] Повторите эталон
  [helped] { $count ->
    [one] Обгоните друга: { $count } ход с помощью
    [few] Обгоните друга: { $count } хода с помощью
   *[many] Обгоните друга: { $count } ходов с помощью
  }
 *[friend] { $count ->
    [one] Обгоните друга: { $count } ход
    [few] Обгоните друга: { $count } хода
   *[many] Обгоните друга: { $count } ходов
  }
}
goal-light = Шанс есть
table-rest-of-waste = Остаток сброса
table-rest-of-stock = Далее в колоде →
place-laid-out = { $area ->
  [waste] карта { $number } от верха сброса
 *[stock] карта { $number } от верха колоды
}

### Part: common

close = Закрыть
dismiss = Скрыть
ok = ОК
language = Язык
language-automatic = Как в браузере
court-letters = Буквы на картах: { $letters }
link-copy = Копировать ссылку
link-copied = { $copied ->
  [yes] Ссылка скопирована.
 *[no] Ссылка выделена: скопируйте её.
}
storage-damaged = Часть сохранённых данных повреждена. Они отложены отдельно и войдут в «Экспорт» в разделе «Статистика».
storage-newer = Часть данных сохранена более новой версией игры. Они отложены отдельно и войдут в «Экспорт» в разделе «Статистика».
storage-unsaved = Хранилище браузера заблокировано или заполнено. Играть можно, но ничего не сохранится.
rank-plural = { $rank ->
  [1] тузов
  [2] двоек
  [3] троек
  [4] четвёрок
  [5] пятёрок
  [6] шестёрок
  [7] семёрок
  [8] восьмёрок
  [9] девяток
  [10] десяток
  [11] валетов
  [12] дам
 *[13] королей
}

rules-game = Игра
rules-about = { $preset ->
 *[standard] Три прохода по открытой колоде
  [giza] Без колоды: все 52 карты на виду, убрать нужно все
  [tuts-tomb] По три карты, проходов сколько угодно
  [waste-only] Карта играет только из сброса
  [microsoft] Стандарт с бонусами за ряды
  [pysol] Убрать все 52 за три прохода
  [strict] Убрать все 52 за один проход
}
rules-switches = Отдельные правила
rules-summary = { $switches }
rules-redeals = { $count ->
  [unlimited] Пересдачи без лимита
  [0] Без пересдач
  [one] { $count } пересдача
  [few] { $count } пересдачи
 *[many] { $count } пересдач
}
rules-no-stock = Без колоды
rules-draw-three = по три карты
rules-stock-top = { $up ->
  [yes] колода открыта
 *[no] колода закрыта
}
rules-piles = восемь стопок по три карты
rules-reserve = { $count ->
  [one] резерв из { $count } карты
  [few] резерв из { $count } карт
 *[many] резерв из { $count } карт
}
rules-overlap = пары внахлёст
rules-goal = { $goal ->
  [all] убрать все 52 карты
 *[pyramid] разобрать пирамиду
}
rules-scoring = { $scoring ->
  [microsoft] бонусы за ряды
 *[classic] классический счёт
}
switch-name = { $name ->
  [reserve] Резерв
  [draw] Брать из колоды
  [redeals] Пересдачи
  [stock_top] Верх колоды
  [overlap] Пары внахлёст
  [goal] Для победы убрать
 *[scoring] Подсчёт очков
}
switch-reserve = { $value ->
  [0] Нет
  [piles] 8 стопок по 3
  [one] { $value } карта
  [few] { $value } карты
 *[many] { $value } карт
}
switch-draw = { $value ->
  [3] По три карты
 *[1] По одной
}
switch-redeals = { $value ->
  [0] Нет
  [unlimited] Без лимита
 *[other] { $value }
}
switch-stock_top = { $value ->
  [yes] Открыт
 *[no] Закрыт
}
switch-overlap = { $value ->
  [yes] Да
 *[no] Нет
}
switch-goal = { $value ->
  [all] Все 52 карты
 *[pyramid] Пирамиду
}
switch-scoring = { $value ->
  [microsoft] Бонусы за ряды
 *[classic] Классический
}

fault-unexpected = На странице что-то пошло не так. Попробуйте обновить её.
fault-engine-off = Решатель не загрузился, поэтому помощь отключена.
fault-not-a-card = «{ $text }» — не карта.
fault-illegal-move = Ход «{ $move }» здесь невозможен.
fault-position-parts = Позиция состоит из пирамиды на 28 мест, колоды и сброса.
fault-redeals-left = Оставшихся пересдач может быть от 0 до 9 или без лимита.
fault-too-many-redeals = В позиции осталось слишком много пересдач: по её правилам их не больше { $allowed }.
fault-reserve-shape = { $piles ->
  [0] По этим правилам в позиции нет резерва.
  [one] По этим правилам в резерве { $piles } стопка, а карт в стопке — не больше { $depth }.
  [few] По этим правилам в резерве { $piles } стопки, а карт в стопке — не больше { $depth }.
 *[many] По этим правилам в резерве { $piles } стопок, а карт в стопке — не больше { $depth }.
}
fault-stock-too-long = { $most ->
  [one] В колоде и сбросе может быть не больше { $most } карты.
  [few] В колоде и сбросе может быть не больше { $most } карт.
 *[many] В колоде и сбросе может быть не больше { $most } карт.
}
fault-deck-size = В полной колоде 52 карты, а не { $count }.
fault-unseen-outside-stock = Скрытыми могут быть только карты колоды.
fault-card-twice = Карта встречается дважды: { $card }.
fault-rank-count = В полной колоде { $ranks } четыре, а не { $count }.
fault-gone-from-under = Не хватает карты там, где сверху лежит { $card }.
fault-partners = Должно быть поровну { $low } и { $high }.
fault-unseen-partners = Скрытых карт не хватит, чтобы каждой карте нашлась пара. Пересчитайте их.
fault-removed-unclear = Со стола ушло карт: { $gone }, но по списку убранных неясно, какие именно. Укажите каждого короля и обе карты каждой пары.
fault-no-such-deal = Расклада «{ $id }» нет: номера идут от { $first } до { $last }.
fault-not-a-deal-number = «{ $id }» — не номер расклада (от { $first } до { $last }).
fault-not-a-choice = «{ $value }» — недопустимое значение для { $name } ({ $choices }).
fault-no-such-rules = Правил с названием «{ $text }» нет ({ $choices }).
fault-no-such-objective = Цели с названием «{ $text }» нет.
fault-target = Укажите цель целым числом от { $least } до { $most } или оставьте поле пустым.
fault-so-far = Укажите уже набранное целым числом от { $least } до { $most } или оставьте поле пустым.
fault-collect = Для сбора карт укажите достоинство и количество от 1 до 999, например Q:3.
fault-challenge-met = Испытание уже пройдено: { $soFar } из { $goal }.
fault-not-removed = «{ $text }» — не убранная карта.
fault-not-played = «{ $text }» — не сделанный ход. Ходы пишутся так: draw или 27+28.
fault-link = Эту ссылку не удаётся открыть.
fault-link-twice = Параметр { $name } указан в ней дважды.
fault-link-position = Позиция в ней обрезана или записана с ошибкой.
fault-link-two-deals = В ней может быть только что-то одно: deal, deck или position.
fault-link-other-deck = Её deck не совпадает с раскладом { $id }: оставьте что-то одно.
fault-link-two-objectives = В ней может быть только что-то одно: target или collect.
fault-link-unseen = Часть карт в ней скрыта, поэтому открыть её может только решатель.

### Part: engine

engine-card-by-place = «{ $rank-name }» (ряд { $row }, карта { $column })
engine-pair = { $low }+{ $high }
engine-pair-by-place = { $low } + { $high }

engine-never-removed = { $suits ->
  [yes] Эту карту никак не убрать: { $card } (ряд { $row }, карта { $column }).
 *[no] Эту карту никак не убрать: { $rank-name } (ряд { $row }, карта { $column }).
}
engine-partners-on-top = В { $piles ->
  [reserve] резерве
  [reserve-and-stock] резерве, колоде и сбросе
 *[stock] колоде и сбросе
} нет { $partner-plural }, а в пирамиде { $top-count ->
  [1] { $top } лежит
 *[other] { $top } лежат
} поверх этой карты.
engine-partners-under = В { $piles ->
  [reserve] резерве
  [reserve-and-stock] резерве, колоде и сбросе
 *[stock] колоде и сбросе
} нет { $partner-plural }, а в пирамиде { $under-count ->
  [1] { $under } лежит
 *[other] { $under } лежат
} под этой картой.
engine-partners-on-top-and-under = В { $piles ->
  [reserve] резерве
  [reserve-and-stock] резерве, колоде и сбросе
 *[stock] колоде и сбросе
} нет { $partner-plural }, а в пирамиде { $top-count ->
  [1] { $top } лежит
 *[other] { $top } лежат
} поверх этой карты, тогда как { $under-count ->
  [1] { $under } лежит
 *[other] { $under } лежат
} под ней.
engine-overlap-no-help = Пары внахлёст не помогут: ни одна из этих карт её не касается.
engine-debt = В пирамиде { $low-plural } — { $inside }, а в { $piles ->
  [reserve] резерве
  [reserve-and-stock] резерве, колоде и сбросе
 *[stock] колоде и сбросе
} { $outside ->
  [0] { $high-plural } нет
 *[other] { $high-plural } — только { $outside }
}, поэтому { $count ->
  [1] одну пару
  [2] две пары
  [3] три пары
 *[4] четыре пары
} «{ $low-name } + { $high-name }» нужно составить внутри пирамиды.
engine-none-can-meet = Но ни одной не составить: каждая карта одного достоинства ({ $lows }) лежит поверх каждой карты другого ({ $highs }) или под ней.
engine-only-these-meet = Встретиться могут только { $pairs }.
engine-too-few = Этого мало, ведь каждая карта играет лишь раз.
engine-circles = При любом выборе пары блокируют друг друга:
engine-some-circles = При любом выборе пары блокируют друг друга, например:
engine-circle = { $order ->
  [first] { $pairs } ({ $links });
  [middle] или { $pairs } ({ $links });
  [last] или { $pairs } ({ $links }).
 *[only] { $pairs } ({ $links }).
}
engine-circle-by-place = { $links }.
engine-lies-under = { $card } лежит под картой { $cover }
engine-stock-needs-partners = Колода закрыта, поэтому каждой её карте нужна пара в пирамиде.
engine-stranded = В колоде и сбросе { $high-plural } — { $outside }, а в пирамиде { $inside ->
  [0] { $low-plural } нет
 *[other] { $low-plural } — только { $inside }
}.
engine-stuck = Ни одну карту нельзя убрать ни сейчас, ни после оставшихся ходов колодой и пересдач.
engine-stuck-without-stock = Ни одну карту нельзя убрать.
engine-needs-redeals = { $count ->
  [1] Будь ещё одна пересдача, пасьянс можно было бы выиграть.
  [one] Будь ещё { $count } пересдача, пасьянс можно было бы выиграть.
  [few] Будь ещё { $count } пересдачи, пасьянс можно было бы выиграть.
 *[many] Будь ещё { $count } пересдач, пасьянс можно было бы выиграть.
}
engine-needs-unlimited-redeals = Без лимита на пересдачи пасьянс можно было бы выиграть.
engine-by-search-with-these-redeals = Что с оставшимися пересдачами выиграть нельзя, показывает только полный перебор.
engine-by-search = Простой причины не нашлось: только полный перебор показывает, что все варианты проигрывают.

engine-king = Король уходит без пары.
engine-king-never-loses = Король уходит без пары, и такой ход никогда не проигрывает.
engine-wins = Это победный ход.
engine-last-partner = { $twin ->
  [yes] Других { $partner-plural }, с которыми может уйти { $rank-name } (ряд { $row }, карта { $column }), не осталось.
 *[no] Других { $partner-plural }, с которыми может уйти { $rank-name } в ряду { $row }, не осталось.
}
engine-pays-a-debt = В { $piles ->
  [reserve] резерве
  [reserve-and-stock] резерве, колоде и сбросе
 *[stock] колоде и сбросе
} не хватает { $low-plural } и { $high-plural }, поэтому { $count ->
  [1] одну такую пару
  [2] две такие пары
  [3] три такие пары
 *[4] четыре такие пары
} нужно составить внутри пирамиды.
engine-nothing-to-remove = Пока убрать нечего.
engine-leave-alone = Не трогайте пару «{ $first-name } + { $second-name }».

engine-takes-last-partner = { $subject ->
  [pair] Если её убрать,
 *[move] После этого хода
} не останется { $partner-plural }, с которыми может уйти { $twin ->
  [yes] { $rank-name } (ряд { $row }, карта { $column })
 *[no] { $rank-name } в ряду { $row }
}.
engine-blocks-pairs = { $subject ->
  [pair] Если её убрать, останутся пары, которые нужно составить внутри пирамиды, а составить их все невозможно.
 *[move] После этого хода остаются пары, которые нужно составить внутри пирамиды, а составить их все невозможно.
}
engine-strands = { $subject ->
  [pair] Эта пара забирает из пирамиды карты, которые нужны в пару картам колоды.
 *[move] Этот ход забирает из пирамиды карты, которые нужны в пару картам колоды.
}

engine-any-deal = По этим правилам решаемые расклады очень редки, и ни один не попался, так что этот расклад случайный.
engine-other-level = По этим правилам не нашлось { $wanted ->
  [easy] лёгкого
  [medium] среднего
 *[hard] трудного
} расклада, так что этот — { $level ->
  [easy] лёгкий
  [medium] средний
 *[hard] трудный
}. Его можно выиграть.

engine-would-lose = { $action ->
  [draw] Взять карту сейчас — значит проиграть.
  [redeal] Пересдать сейчас — значит проиграть.
 *[remove] { $cards-count ->
    [1] Если сейчас уйдёт { $cards }, вы проиграете.
   *[other] Если сейчас уйдут { $cards }, вы проиграете.
  }
}
engine-runs-out = После этого хода колода кончится раньше, чем удастся убрать карты.
engine-never-turns-up = После этого хода нужные карты не выйдут наверх, ведь они берутся по три.
engine-falls-short = { $goal ->
  [collect] После этого хода нужных карт удастся достать слишком мало.
  [points] После этого хода очков удастся набрать слишком мало.
  [moves] После этого хода любая победа требует слишком много ходов.
 *[passes] После этого хода проходы кончатся раньше, чем удастся убрать карты.
}
engine-shifts = Этот ход сдвигает колоду, и { $card } больше не выйдет наверх.
engine-other-partner = { $moves ->
  [0] Нужна другая пара: { $card } и { $partner }.
  [one] Нужна другая пара: { $card } и { $partner }, а перед ней — ещё { $moves } ход.
  [few] Нужна другая пара: { $card } и { $partner }, а перед ней — ещё { $moves } хода.
 *[many] Нужна другая пара: { $card } и { $partner }, а перед ней — ещё { $moves } ходов.
}
engine-buries = { $moves ->
  [0] Этот ход перекрывает карту, которая нужна раньше: { $card }. Её пара — { $partner }.
  [one] Этот ход перекрывает карту, которая нужна раньше: { $card }. Сделайте { $moves } другой ход, и в пару ей пойдёт { $partner }.
  [few] Этот ход перекрывает карту, которая нужна раньше: { $card }. Сделайте { $moves } других хода, и в пару ей пойдёт { $partner }.
 *[many] Этот ход перекрывает карту, которая нужна раньше: { $card }. Сделайте { $moves } других ходов, и в пару ей пойдёт { $partner }.
}
engine-remove-first = { $moves ->
  [0] Сначала { $cards-count ->
    [1] должен
   *[other] должны
  } уйти { $cards }.
  [one] Вместо этого сделайте { $moves } другой ход, а затем такой: { $cards }.
  [few] Вместо этого сделайте { $moves } других хода, а затем такой: { $cards }.
 *[many] Вместо этого сделайте { $moves } других ходов, а затем такой: { $cards }.
}
engine-too-soon = { $moves ->
  [one] Ещё рано: сначала сделайте { $moves } другой ход.
  [few] Ещё рано: сначала сделайте { $moves } других хода.
 *[many] Ещё рано: сначала сделайте { $moves } других ходов.
}
engine-saves = Так { $card } останется для другой пары, где ждёт { $partner }.

engine-meets-goal = Этот ход достигает цели.
engine-out-of-reach = { $goal ->
  [collect] Как ни играй, нужных карт удастся достать слишком мало.
  [points] Как ни играй, очков удастся набрать слишком мало.
  [moves] За отведённое число ходов выиграть невозможно.
 *[passes] За отведённое число проходов выиграть невозможно.
}

engine-foreseen-in-pyramid = Это можно было предвидеть: по открытым картам было видно, что ход проигрывает.
engine-foreseen-all-seen = Это можно было предвидеть: место каждой карты уже было известно.
engine-bad-luck = Просто не повезло: судя по уже открытым картам, явно лучшего хода не было.
engine-better-odds = { $action ->
  [draw] Это можно было предвидеть: больше шансов было, если взять карту.
  [redeal] Это можно было предвидеть: больше шансов давала пересдача.
 *[remove] Это можно было предвидеть: больше шансов давал другой ход — { $cards }.
}
engine-odds = Из { $orders } перетасовок скрытых карт тот ход оставляет путь к победе в { $better }, а ваш — в { $made }.

### Part: game

daily-name = { $thisYear ->
  [yes] Расклад дня, { DATETIME($date, month: "long", day: "numeric") }
 *[no] Расклад дня, { DATETIME($date, year: "numeric", month: "2-digit", day: "2-digit") }
}
game-put-aside = Незаконченная партия сохранена.
game-dropped = Чтобы освободить место, удалена самая старая: { $game }.
game-go-back = Вернуться
game-gone = Этой партии больше нет среди сохранённых.
game-on-table = Этот расклад уже на столе.
deal-late = Решаемый расклад не нашёлся вовремя, так что этот — случайный.
deal-help-off = Помощь отключена, так что расклад случайный. Он может не сойтись.
daily-failed = Не удаётся найти расклад дня.
stuck-title = Пар больше не составить

spoken-game = { $game }, { $rules }.
spoken-free = { $count ->
  [0] Свободных карт нет.
 *[other] Свободные карты: { $cards }.
}
spoken-freed = Теперь свободно: { $cards }.
spoken-removed = { $points ->
  [one] Убрано: { $cards }. Плюс { $points } очко. Счёт: { $score }.
  [few] Убрано: { $cards }. Плюс { $points } очка. Счёт: { $score }.
 *[many] Убрано: { $cards }. Плюс { $points } очков. Счёт: { $score }.
}
spoken-drawn = { $count ->
  [1] Взята карта: { $cards }. В колоде: { $left }.
 *[other] Взяты карты: { $cards } сверху. В колоде: { $left }.
}
spoken-redealt = { $count ->
  [unlimited] Пересдано. Пересдачи без лимита.
  [0] Пересдано. Пересдач больше нет.
  [one] Пересдано. Осталась { $count } пересдача.
  [few] Пересдано. Остались { $count } пересдачи.
 *[many] Пересдано. Осталось { $count } пересдач.
}
spoken-undone = { $move ->
  [draw] Ход колодой отменён. Счёт: { $score }.
  [redeal] Пересдача отменена. Счёт: { $score }.
 *[other] Снова на столе: { $cards }. Счёт: { $score }.
}
spoken-won = { $count ->
  [one] Победа за { $count } ход!
  [few] Победа за { $count } хода!
 *[many] Победа за { $count } ходов!
}
spoken-stuck = Пар больше не составить.

coach-off = Решатель не загрузился, поэтому помощь отключена. Играть по-прежнему можно.
coach-thinking = Думаю…
coach-hint = { $move ->
  [draw] Возьмите карту.
  [redeal] Соберите сброс в колоду.
  [king] Уберите карту: { $cards }.
 *[other] Уберите пару: { $cards }.
}
coach-keeps-winnable = После этого хода выигрыш сохраняется.
coach-fair-guess = Судя по уже открытым картам, это лучший ход.
coach-undecided = Тренер не знает, можно ли выиграть эту партию, так что это лишь догадка.
coach-no-move = Полезных ходов нет.
coach-lost = Эта партия проиграна.
coach-never-winnable = { $wholeDeal ->
  [yes] Этот расклад не сходился с самого начала.
 *[no] Эту позицию нельзя было выиграть с самого начала.
}
coach-play-out = Нажмите «Автоигра» ещё раз, чтобы доиграть.
coach-played-out = Больше очков не набрать.
coach-go-back = Назад к выигрышной позиции
coach-back = Позиция перед ходом { $number }. Отсюда можно выиграть.
coach-would-lose = Этот ход ведёт к проигрышу.
coach-play-anyway = Всё равно сходить
coach-slip = После этого хода уже не выиграть.
coach-earlier-slip = Партия проиграна на ходу { $number }.
coach-why = Почему?
coach-why-title = Почему это проигрыш
coach-reason = Причина

win-title = Победа!
next-deal = Новый расклад
praise-again = Эта партия уже была выиграна
praise-helped = С небольшой помощью
praise-replay = Повторная игра: в зачёт идёт первая победа
praise-daily-streak = { $count ->
  [one] { $count } день подряд
  [few] { $count } дня подряд
 *[many] { $count } дней подряд
}
praise-first = Ваша первая победа по этим правилам
praise-time = Ваш новый рекорд времени
praise-moves = Ваш новый рекорд по ходам
praise-streak = { $count ->
  [one] { $count } победа подряд
  [few] { $count } победы подряд
 *[many] { $count } побед подряд
}
praise-wins = { $count ->
  [one] Уже { $count } победа
  [few] Уже { $count } победы
 *[many] Уже { $count } побед
}

review-findings = Выводы тренера
review-is-help = Разбор считается помощью
review-is-help-why = Он показывает, как выиграть, поэтому победа в этом раскладе уже не станет рекордом и не продлит серию.
review-decline = Не сейчас
review-accept = Открыть разбор
review-waiting = Разбираю ваши ходы…
review-failed = Разбор сейчас недоступен
review-won = { $count ->
  [one] Победа за { $count } ход
  [few] Победа за { $count } хода
 *[many] Победа за { $count } ходов
}
review-shortest = Быстрее выиграть нельзя.
review-none-shorter = Победы короче не нашлось, но не доказано, что ваша — кратчайшая.
review-shorter = { $count ->
  [one] Кратчайшая победа занимает { $count } ход — на { $fewer } меньше.
  [few] Кратчайшая победа занимает { $count } хода — на { $fewer } меньше.
 *[many] Кратчайшая победа занимает { $count } ходов — на { $fewer } меньше.
}
review-shorter-unproved = { $count ->
  [one] Лучшая из найденных побед занимает { $count } ход — на { $fewer } меньше (не доказано, что она кратчайшая).
  [few] Лучшая из найденных побед занимает { $count } хода — на { $fewer } меньше (не доказано, что она кратчайшая).
 *[many] Лучшая из найденных побед занимает { $count } ходов — на { $fewer } меньше (не доказано, что она кратчайшая).
}
review-losing-move = Партия проиграна на ходу { $number }
review-chosen = { $move ->
  [draw] Вы взяли карту.
  [redeal] Вы пересдали.
  [king] Вы убрали карту: { $cards }.
 *[pair] Вы убрали пару: { $cards }.
}
review-instead = { $move ->
  [draw] Для победы нужно было взять карту.
  [redeal] Для победы нужно было пересдать.
  [king] Для победы нужно было убрать карту: { $cards }.
 *[pair] Для победы нужно было убрать пару: { $cards }.
}
review-never = Этот расклад не сходился с самого начала
review-blameless = Ваши ходы тут ни при чём.
review-winnable = Эту партию ещё можно выиграть
review-not-lost = Проигрышных ходов не было.
review-lost = Эта партия проиграна
review-lost-by = { $count ->
  [one] Самое позднее после { $count } хода выигрыша уже не было. Точнее тренер сказать не может.
  [few] Самое позднее после { $count } ходов выигрыша уже не было. Точнее тренер сказать не может.
 *[many] Самое позднее после { $count } ходов выигрыша уже не было. Точнее тренер сказать не может.
}
review-undecided = Неизвестно
review-cannot-tell = Тренер не знает, можно ли ещё выиграть эту партию.
review-table = Карты перед этим ходом
review-move = { $move ->
  [draw] взять карту
  [redeal] пересдача
  [king] уходит { $cards }
 *[pair] пара { $cards }
}
review-step = { $verdict ->
  [winnable] Ход { $number } из { $total }: { $move } (выигрыш есть)
  [loses] Ход { $number } из { $total }: { $move } (проигрывает)
  [unwinnable] Ход { $number } из { $total }: { $move } (выигрыша нет)
 *[undecided] Ход { $number } из { $total }: { $move } (исход неизвестен)
}
review-end = { $verdict ->
  [won] После последнего хода: победа
  [winnable] После последнего хода: выигрыш есть
  [unwinnable] После последнего хода: выигрыша нет
 *[undecided] После последнего хода: исход неизвестен
}
review-no-moves = Ходов пока нет
review-timeline = Шкала ходов
review-previous = Предыдущий ход
review-next = Следующий ход
review-show-own = Моя партия
review-show-win = Путь к победе
review-show-shorter = Путь короче
review-play-on = Играть отсюда

new-game-title = Новая игра
unfinished-title = Вернуться к незаконченной партии
unfinished-all = Показать все ({ $count })
unfinished-facts = { $stuck ->
  [yes] { $count ->
    [one] { $rules } · { $count } ход · тупик
    [few] { $rules } · { $count } хода · тупик
   *[many] { $rules } · { $count } ходов · тупик
  }
 *[no] { $count ->
    [one] { $rules } · { $count } ход
    [few] { $rules } · { $count } хода
   *[many] { $rules } · { $count } ходов
  }
}
daily-deal = Расклад дня
kinds-title = Сдать сейчас
kind-name = { $kind ->
 *[winnable] Решаемый
  [any] Случайный
  [easy] Легко
  [medium] Средне
  [hard] Трудно
}
kind-about = { $kind ->
 *[winnable] Любой сложности
  [any] Как повезёт
  [easy] Простит ошибки
  [medium] Надо думать
  [hard] Нужен план
}
kinds-about = Все расклады, кроме случайных, заведомо сходятся. Кнопка «Новая» сдаёт расклады отмеченного вида.
kinds-number-decides = Расклад задан номером ниже. Сотрите его, чтобы выбрать вид.
number-label = Номер расклада
number-any = Любой
number-others = Подойдут и номера из других игр, со своими правилами: pysol:123, muzsor:123.
share-title = Поделиться текущим раскладом
share-solver = Открыть партию в решателе
next-rules = Следующий расклад: { $rules }
deal-now = Сдать

calendar-title = Расклады дня
calendar-earlier = Предыдущий месяц
calendar-later = Следующий месяц
calendar-day = { $mark ->
  [won] { $date }, выигран
  [helped] { $date }, выигран с помощью
  [begun] { $date }, начат
 *[none] { $date }
}
calendar-marks = Обозначения
calendar-mark = { $mark ->
  [won] выигран
  [helped] выигран с помощью
 *[begun] начат
}
calendar-hint = Выберите любой прошедший день, чтобы открыть его расклад и испытания.
calendar-play = Сыграть расклад дня
calendar-go-on = Продолжить расклад дня
calendar-again = Переиграть расклад дня
figure-daily-streak = Дней подряд
figure-longest = Рекорд
figure-days = Дней с победой

statistics-figures = Показатели по каждому варианту правил
figure-wins = Победы
figure-rate = Доля побед
figure-streak = Серия
figure-longest-streak = Лучшая серия
figure-played = Сыграно
figure-helped = Победы с помощью
figure-unwinnable = Нерешаемые расклады
figure-time = Лучшее время
figure-moves = Рекорд по ходам
figure-score = Лучший счёт
statistics-replays = { $count ->
  [one] Учтено отдельно: { $count } повтор уже выигранных раскладов.
  [few] Учтено отдельно: { $count } повтора уже выигранных раскладов.
 *[many] Учтено отдельно: { $count } повторов уже выигранных раскладов.
}
statistics-about = Партия засчитывается, когда вы её выиграли или бросили. Победы с помощью и нерешаемые расклады не влияют ни на долю побед, ни на серию. Рекорды ставятся только без помощи.
statistics-partial = Старые результаты не удалось прочитать, поэтому статистика и экспорт могут быть неполными.
export = Экспорт
import = Импорт
import-done = { $count ->
  [one] Импортированы настройки и { $count } результат.
  [few] Импортированы настройки и { $count } результата.
 *[many] Импортированы настройки и { $count } результатов.
}
import-added = { $count ->
  [one] В список под названием игры добавлена { $count } незаконченная партия.
  [few] В список под названием игры добавлены { $count } незаконченные партии.
 *[many] В список под названием игры добавлено { $count } незаконченных партий.
}
import-finished = { $count ->
  [one] { $count } партия, не законченная здесь, там уже выиграна или начата заново.
  [few] { $count } партии, не законченные здесь, там уже выиграны или начаты заново.
 *[many] { $count } партий, не законченных здесь, там уже выиграны или начаты заново.
}
import-partly = Хранилище браузера заблокировано или заполнено, поэтому сохранились не все незаконченные партии и настройки. Не удаляйте файл и импортируйте его снова, когда появится место.
import-no-room = Хранилище браузера заблокировано или заполнено, поэтому результаты не сохранились.
import-damaged = Данные повреждены или экспортированы не из этой игры.
import-foreign = Эти данные экспортированы не из этой игры.
import-newer = Эти данные экспортированы из более новой версии игры.
import-damaged-part = { $part ->
  [game] Данные повреждены: ошибка в партии { $number }.
  [result] Данные повреждены: ошибка в результате { $number }.
  [help] Данные повреждены: ошибка в списке полученной помощи.
 *[settings] Данные повреждены: ошибка в настройках.
}
import-nothing-changed = Ничего не изменилось.

safari-warning = Если не заходить неделю, Safari удалит вашу серию. На экране «Домой» она сохранится.
safari-how = Сохранить серию
carry-title = Перенести прогресс
carry-why = Ваши партии и статистика хранятся в этом браузере. Их можно перенести в другой или в установленное приложение.
carry-why-safari = Safari удаляет данные сайта, если семь дней пользоваться браузером и не заходить на этот сайт. Приложение на экране «Домой» хранит их, но поначалу оно пустое.
carry-step-copy = Нажмите здесь «Копировать прогресс».
carry-step-open = Откройте игру в другом браузере или в приложении.
carry-step-install = В меню Safari выберите «Поделиться», затем «На экран „Домой“» и откройте новое приложение.
carry-step-paste = Там откройте раздел «Статистика», затем «Перенести прогресс» и нажмите «Вставить прогресс».
carry-files = Для другого устройства или резервной копии есть «Экспорт» и «Импорт» в разделе «Статистика».
carry-copy = Копировать прогресс
carry-paste = Вставить прогресс
carry-copied = Прогресс скопирован. Вставьте его там, где хотите продолжить игру.
carry-refused = Браузер не дал доступа к буферу обмена. Используйте «Экспорт» и «Импорт» в разделе «Статистика».

setting-colour = Цвет стола
setting-colour-name = { $colour ->
 *[emerald] Изумруд
  [nile] Нил
  [night] Ночь
  [ruby] Рубин
  [sand] Песок
}
setting-zoom = Масштаб
setting-four_colours = Четырёхцветная колода
setting-left_handed = Для левой руки
setting-sounds = Звуки
setting-timer = Показывать время
setting-guide = Показывать пары с суммой 13
setting-shortcuts = Команды одной клавишей
fullscreen = Во весь экран
setting-coach = Тренер
setting-light = Индикатор «Сойдётся»
setting-warning = Предупреждать о проигрышном ходе
setting-no_peeking = Советы без подглядывания
setting-coach-about = Без подглядывания советы учитывают только уже открытые карты и могут привести к проигрышу. Победа с индикатором или предупреждением считается победой с помощью.
setting-coach-waits = Текущая партия начата без индикатора и предупреждения, поэтому они включатся в следующей.
setting-coach-now = Включить в этой партии

help-contents = Правила, стратегия и клавиши
help-goal = { $goal ->
  [all] Уберите все 52 карты, составляя из свободных карт пары с суммой 13.
 *[pyramid] Разберите пирамиду, убирая пары свободных карт с суммой 13.
}
help-values = Туз — это 1, валет — 11, дама — 12. Король — 13, он уходит без пары, одним нажатием.
help-taps = Нажмите на карту, затем на её пару или перетащите одну на другую.
help-this-game = Эта игра: { $rules }
help-free = Свободны только белые карты, из них и составляют пары. Карта пирамиды свободна, когда на ней ничего не лежит.
help-free-piles = Верхняя карта каждой из восьми стопок свободна.
help-free-reserve = Карты резерва под пирамидой свободны.
help-free-stock = { $up ->
  [yes] Верхние карты сброса и колоды свободны.
 *[no] Верхняя карта сброса свободна. Колода лежит рубашкой вверх.
}
help-no-stock = Колоды нет. Все карты открыты, так что победу можно рассчитать с самого начала.
help-draw = { $count ->
  [3] Кнопка «Взять» перекладывает три карты из колоды в сброс. Видны все три, но играет только верхняя.
 *[1] Кнопка «Взять» перекладывает верхнюю карту колоды в сброс.
}
help-redeals = { $count ->
  [unlimited] Когда колода кончится, кнопка «Собрать» вернёт в неё сброс в прежнем порядке. Пересдавать можно сколько угодно.
  [0] Пересдач нет: колоду можно пройти только раз.
  [1] Когда колода кончится, кнопка «Собрать» вернёт в неё сброс в прежнем порядке. Пересдать можно один раз.
  [one] Когда колода кончится, кнопка «Собрать» вернёт в неё сброс в прежнем порядке. Пересдать можно { $count } раз.
  [few] Когда колода кончится, кнопка «Собрать» вернёт в неё сброс в прежнем порядке. Пересдать можно { $count } раза.
 *[many] Когда колода кончится, кнопка «Собрать» вернёт в неё сброс в прежнем порядке. Пересдать можно { $count } раз.
}
help-overlap = Свободная карта пирамиды может составить пару и с картой под собой, если ту больше ничто не перекрывает. Это пара внахлёст.
help-leftovers = { $goal ->
  [all] Разобрать пирамиду мало: уйти должны все карты.
 *[pyramid] Карты вне пирамиды могут остаться.
}
help-points = Очки: за пару — { $pair }, за короля — { $king }.
help-row-points = Бонусы за разобранные ряды, начиная с нижнего: { $points }.
help-other-games = Нажмите на название игры вверху: там есть другие игры, например «Гиза» и «Гробница Тута», лёгкие, средние и трудные расклады, расклад дня и расклады по номеру.
help-coach = Тренер
help-hint = «Совет» отмечает ход, который сохраняет выигрыш. Если партия проиграна, он объяснит почему и предложит вернуться туда, где ещё можно было выиграть.
help-review = «Разбор» показывает, какой ход проиграл партию и какой вёл к победе, или сравнивает вашу победу с кратчайшей.
help-solver = «Решатель» шаг за шагом показывает, как выиграть начатую партию или любой введённый расклад.
help-settings = В разделе «Настройки» есть индикатор «Сойдётся», предупреждение о проигрышном ходе и советы без подглядывания в колоду.
help-strategy = Стратегия
help-tip-kings = Королей убирайте сразу, а из пар предпочитайте те, где обе карты лежат в пирамиде.
help-tip-partners = Прежде чем убрать пару, посмотрите выше. Карта не может уйти с той, что лежит поверх неё, так что берегите для неё остальные.
help-tip-outside = Убирайте две карты вне пирамиды, только если ни одна из них ей не нужна.
help-tip-winnable = Кнопка «Новая» сдаёт расклад, который можно выиграть. Если выбрать «Случайный», по правилам «Стандарт» примерно каждый третий не сойдётся, как бы хорошо вы ни играли.
help-more = Что ещё почитать
help-page = { $page ->
 *[how-to-play] Правила в картинках
  [strategy] Стратегия с позициями для тренировки
  [winnable] Сколько раскладов можно выиграть?
}
help-keys = Клавиши
key-among = Переход по свободным картам
key-between = Пирамида, резерв или колода
key-pick = Выбрать карту
key-put-down = Снять выбор
key-draw = Взять карту или пересдать
key-undo = Отмена (или Ctrl+Z)
key-redo = Повтор (или Ctrl+Y)
key-zoom = Крупнее, мельче, по размеру окна

sections-name = Разделы игры
section-play = Игра
section-daily = По дням
rules-fold = Правила: { $rules }
setting-score = Показывать счёт

par = Эталон
stars = { $count ->
  [one] { $count } звезда из 3
  [few] { $count } звезды из 3
 *[many] { $count } звёзд из 3
}
win-at-par = Это эталон: быстрее выиграть нельзя.
win-over-par = { $count ->
  [one] На { $count } ход больше эталона — кратчайшей победы.
  [few] На { $count } хода больше эталона — кратчайшей победы.
 *[many] На { $count } ходов больше эталона — кратчайшей победы.
}
win-friend-ahead = Вы обогнали друга с его результатом { $count }!
win-friend-level = Вы повторили результат друга: { $count }.
win-friend-behind = Результат друга ({ $count }) пока не побит.
try-for-par = К эталону
share = Поделиться
share-copied = { $copied ->
  [yes] Скопировано. Отправьте другу.
 *[no] Скопируйте этот текст, чтобы поделиться.
}
share-head = { $site } · { $game }
share-head-rules = { $site } · { $game } · { $rules }
share-rated = { $count ->
  [one] { $stars } { $count } ход, эталон — { $par }
  [few] { $stars } { $count } хода, эталон — { $par }
 *[many] { $stars } { $count } ходов, эталон — { $par }
}
share-won = { $count ->
  [one] Победа за { $count } ход
  [few] Победа за { $count } хода
 *[many] Победа за { $count } ходов
}
share-met = { $count ->
  [one] { $goal }: выполнено за { $count } ход
  [few] { $goal }: выполнено за { $count } хода
 *[many] { $goal }: выполнено за { $count } ходов
}
share-solved = { $clean ->
  [yes] Решено с первой попытки
 *[no] Решено
}
share-time = Время: { $time }
share-helped = С помощью

challenge-name = { $level ->
  [easy] Лёгкое испытание ({ $day })
  [medium] Среднее испытание ({ $day })
 *[hard] Трудное испытание ({ $day })
}
challenges-title = Испытания дня
win-challenge = Испытание пройдено!
next-challenge = Следующее испытание
praise-challenge = { $level ->
  [easy] Лёгкое испытание дня — без помощи
  [medium] Среднее испытание дня — без помощи
 *[hard] Трудное испытание дня — без помощи
}
goal-missed = { $why ->
  [moves] Ходы закончились
 *[cleared] Пирамида разобрана, но цель не достигнута
}
goal-kept = После этого хода цель остаётся достижимой.
goal-lost = Цели уже не достичь.
goal-go-back = Туда, где ещё был шанс
goal-back = Позиция перед ходом { $number }. Отсюда цель достижима.
goal-would-lose = Этот ход сделает цель недостижимой.
goal-slip = После этого хода цели уже не достичь.
goal-earlier-slip = Цель упущена на ходу { $number }.
goal-undecided = Тренер не знает, достижима ли цель, так что это лишь догадка.
goal-met-in = { $count ->
  [one] Цель достигнута за { $count } ход!
  [few] Цель достигнута за { $count } хода!
 *[many] Цель достигнута за { $count } ходов!
}
goal-review-met = { $count ->
  [one] Цель достигнута за { $count } ход
  [few] Цель достигнута за { $count } хода
 *[many] Цель достигнута за { $count } ходов
}
goal-review-losing-move = Цель упущена на ходу { $number }
goal-review-possible = Цель ещё достижима
goal-review-lost = Цели уже не достичь
spoken-goal = Цель: { $goal }.
spoken-progress = { $done } из { $amount }.
fault-no-such-challenge = Испытания «{ $text }» нет. Названия выглядят так: 2027-01-31-easy.

calendar-day-challenges = { $day }, пройдено испытаний: { $count } из 3
calendar-other-day = { $step ->
  [go-on] Продолжить расклад за { $day }
  [again] Переиграть расклад за { $day }
 *[play] Сыграть расклад за { $day }
}
badge-name = { $badge ->
  [bronze] Бронзовый значок
  [silver] Серебряный значок
  [gold] Золотой значок
 *[none] Значка месяца пока нет
}
badge-next = { $badge ->
  [bronze] { $wins } из { $least } побед без помощи для бронзы
  [silver] { $wins } из { $least } побед без помощи для серебра
 *[gold] { $wins } из { $least } побед без помощи для золота
}
badge-wins = { $count ->
  [one] { $count } победа без помощи
  [few] { $count } победы без помощи
 *[many] { $count } побед без помощи
}

puzzle-name = Задача { $id }
mistake-name = Ваша ошибка
puzzles-about = Короткие окончания, где все карты открыты и везение ни при чём. У каждой задачи есть решение.
puzzles-start = Решать задачу
puzzles-choose-level = Сложность
puzzles-choose-theme = Тема
puzzles-suited = { $level ->
  [easy] По силам (легко)
  [medium] По силам (средне)
 *[hard] По силам (трудно)
}
puzzles-any-theme = Любая тема
theme-name = { $theme ->
  [last-partner] Последняя пара
  [inside-pairs] Пары внутри пирамиды
  [wait] Дождаться сброса
  [which-card] Верный выбор пары
  [now-or-never] Сейчас или никогда
 *[timing] Всему своё время
}
puzzle-loses = { $move ->
  [draw] Взять карту здесь — значит проиграть.
  [redeal] Пересдать здесь — значит проиграть.
 *[other] Проигрышный ход: { $cards }.
}
puzzle-again = Ещё раз
spoken-puzzle = Найдите выигрыш. Все карты колоды и сброса открыты.
win-puzzle = Решено!
win-theme = Тема: { $theme }
next-puzzle = Следующая задача
praise-first-try = С первой попытки
praise-another-try = Не с первой попытки
praise-put-right = Ошибка исправлена
praise-comes-back = Задача будет возвращаться, пока вы не решите её сами с первой попытки
figure-puzzles = Решено задач
figure-first-try = С первой попытки
figure-put-right = Исправлено ошибок
figure-challenges = Пройдено испытаний
mistakes-title = Ваши ошибки
mistakes-none = Если вы проиграете партию, позиция с решающей ошибкой появится здесь как задача.
mistakes-about = Позиции, в которых были проиграны ваши партии. Каждая остаётся здесь, пока вы не решите её сами с первой попытки, и считается помощью в своём раскладе.
mistake-offer = { $failed ->
  [yes] Попробовать снова
 *[no] Найти выигрыш
}
mistake-facts = { $day } · { $rules } · { $level }
fault-no-such-puzzle = Задачи «{ $text }» нет: номера идут от 1 до { $last }.

coach-show-me = Показать
line-title = Верный путь

history-title = Победы и ходы сверх эталона
history-chart = График последних партий, список которых приведён ниже
history-wins = { $count ->
  [1] Выиграно: { $wins } из 1 партии.
  [one] Выиграно: { $wins } из { $count } последней партии.
  [few] Выиграно: { $wins } из { $count } последних партий.
 *[many] Выиграно: { $wins } из { $count } последних партий.
}
history-average = Ходов сверх эталона в победах без помощи: в среднем { $over }.
history-outcome = { $outcome ->
  [won] Победа
  [helped] Победа с помощью
 *[lost] Без победы
}
history-recent = Последние партии
history-replay = Выберите партию, чтобы сыграть её расклад снова.
history-moves = { $count ->
  [one] { $count } ход
  [few] { $count } хода
 *[many] { $count } ходов
}
history-moves-par = { $count ->
  [one] { $count } ход, эталон — { $par }
  [few] { $count } хода, эталон — { $par }
 *[many] { $count } ходов, эталон — { $par }
}
statistics-practice = Испытания и задачи
import-exercises = Задач и испытаний в этих данных: { $count }.

help-goals = Эталон, испытания и задачи
help-par = Эталон — наименьшее число ходов, за которое можно выиграть расклад, считая ходы колодой и пересдачи. За эталонную победу дают три звезды, за близкую к ней — две.
help-challenges = Каждый день помимо расклада есть три испытания, и все они выполнимы. За них и за расклады дня дают значок месяца.
help-puzzles = В задаче колода и сброс выложены внизу в открытую, а проигрышный ход отменяется с объяснением. Задачи и испытания не влияют ни на долю побед, ни на серии.

### Part: solver

solver-title = { $name }: решатель
solver-heading = Решатель «Пирамиды»
solver-home = Играть: { $name }
solver-paste = Текст
solver-recent = Архив
solver-clear = Очистить
solver-cards = Карты
solver-share = Ссылка
solver-help = Справка
solver-storage = { $trouble ->
  [damaged] Часть сохранённых данных повреждена и отложена отдельно.
  [newer] Часть данных сохранена более новой версией страницы и отложена отдельно.
 *[unsaved] Хранилище браузера заблокировано или заполнено: если обновить страницу, недописанный расклад пропадёт.
}
solver-link-ignored = В ссылке не учтено: { $names }.
solver-own-kept = Ваши карты сохранены в разделе «Архив».
solver-back-to-own = Вернуть их

solver-unit = { $rank ->
 *[0] Очки
  [1] Тузы
  [2] Двойки
  [3] Тройки
  [4] Четвёрки
  [5] Пятёрки
  [6] Шестёрки
  [7] Семёрки
  [8] Восьмёрки
  [9] Девятки
  [10] Десятки
  [11] Валеты
  [12] Дамы
  [13] Короли
}
solver-amount = { $count ->
  [one] { $count } { $rank ->
   *[0] очко
    [1] туз
    [2] двойка
    [3] тройка
    [4] четвёрка
    [5] пятёрка
    [6] шестёрка
    [7] семёрка
    [8] восьмёрка
    [9] девятка
    [10] десятка
    [11] валет
    [12] дама
    [13] король
  }
  [few] { $count } { $rank ->
   *[0] очка
    [1] туза
    [2] двойки
    [3] тройки
    [4] четвёрки
    [5] пятёрки
    [6] шестёрки
    [7] семёрки
    [8] восьмёрки
    [9] девятки
    [10] десятки
    [11] валета
    [12] дамы
    [13] короля
  }
  [many] { $count } { $rank ->
   *[0] очков
    [1] тузов
    [2] двоек
    [3] троек
    [4] четвёрок
    [5] пятёрок
    [6] шестёрок
    [7] семёрок
    [8] восьмёрок
    [9] девяток
    [10] десяток
    [11] валетов
    [12] дам
    [13] королей
  }
 *[other] { $units }: { $count }
}
solver-objective = { $kind ->
 *[shortest] Кратчайшая победа
  [win] Любая победа
  [best-score] Лучший счёт
  [collect] Сбор карт
}
solver-objective-about = { $kind ->
 *[shortest] Меньше всего ходов
  [win] Самый быстрый ответ
  [best-score] Или испытание на очки
  [collect] «Уберите 12 тузов»
}
solver-objective-collect = Цель: { $amount }
solver-objective-score = Набрать { $total }
solver-so-far-and-rules = Уже { $soFar } · { $rules }
solver-chooser-title = Изменить цель или правила ({ $rules })
solver-options-title = Цель и правила
solver-find = Что искать
solver-target = Сколько очков набрать
solver-target-hint = Максимум
solver-collect = Убрать
solver-collect-count = Сколько
solver-collect-rank = Какого достоинства
solver-count-fault = Убрать можно от 1 до 999 карт.
solver-so-far = Уже набрано
solver-so-far-about = до этого расклада
solver-and-win = И выиграть расклад
solver-scoring-note = Здесь расклад даёт не больше 260 очков, а в испытаниях Microsoft — до 1290.
solver-scoring-hint = В испытаниях Microsoft есть бонусы за ряды.
solver-use-scoring = Считать так же
solver-done = Готово
solver-objective-unchanged = Цель не изменилась.
solver-challenge-again = Испытание ({ $amount }) завершено, поэтому отсчёт снова идёт с нуля.

solver-welcome = Не сходится «Пирамида»?
solver-welcome-detail = Покажите снимок или запись экрана либо введите карты. Вы узнаете, как выиграть или почему это невозможно.
solver-welcome-keys = Клавиши: A, от 2 до 9, T, J, Q и K (латиницей). Убранная карта — «-», скрытая — «?».
solver-board-label = Карты. Вводите достоинства и перемещайтесь стрелками
solver-area = { $area ->
 *[pyramid] Пирамида
  [reserve] Резерв
  [stock] Колода
  [extra] Лишние
  [waste] Сброс
  [removed] Убранные
}
solver-order-top-first = начиная с верхней
solver-order-piles = по рядам, свободные — в конце
solver-order-removed = короли и пары, в любом порядке
solver-slot = { $area ->
  [reserve] резерв, карта { $number }
 *[stock] колода, карта { $number }
  [extra] лишняя карта { $number }
  [waste] сброс, карта { $number }
  [removed] убранная карта { $number }
}
solver-slot-in-pile = резерв, ряд { $row }, стопка { $pile }
solver-slot-label = { $faulty ->
  [yes] { $place }: { $content }, проверьте
 *[no] { $place }: { $content }
}
solver-slot-assumed = предположительно { $card }
solver-mark = { $mark ->
 *[blank] пусто
  [gone] убрана
  [unseen] скрыта
}
solver-under-way = Партия начата
solver-stock-size = Карт в ней
solver-redeals-left = Осталось пересдач
solver-count = { $count ->
  [unlimited] без лимита
 *[other] { $count }
}
solver-reverse = Наоборот
solver-reverse-stock = Обратить порядок колоды
solver-reverse-stock-title = Если верхняя карта колоды записана последней
solver-reverse-rows = Обратить порядок рядов
solver-reverse-rows-title = Если карты записаны с нижнего ряда
solver-ranks = Достоинства карт
solver-key = { $rank }, осталось: { $count }
solver-key-over = { $rank }, лишних: { $count }
solver-erase = Стереть
solver-erase-title = Стереть (Backspace)
solver-gone = Убрана
solver-unseen = Скрыта
solver-no-card-title = Убранная карта пирамиды (-) или ещё скрытая карта колоды (?)
solver-insert = Добавить
solver-insert-title = Освободить место для пропущенной карты (+)
solver-delete = Удалить
solver-delete-title = Удалить эту карту и сдвинуть остальные (Delete)
solver-undo = Отмена
solver-undo-title = Отмена (Ctrl+Z)
solver-solve = Решить
solver-get-advice = Дать совет
solver-played = { $count ->
  [one] Из этой позиции сделан { $count } ход
  [few] Из этой позиции сделано { $count } хода
 *[many] Из этой позиции сделано { $count } ходов
}
solver-forget = Забыть ходы
solver-cleared = Очищено. «Отмена» вернёт карты.
solver-guide-pyramid = Введите пирамиду сверху вниз. Масти не важны.
solver-guide-reserve = Теперь резерв, слева направо.
solver-guide-gaps = { $count ->
  [one] Ещё { $count } карта. Любую можно выбрать и изменить.
  [few] Ещё { $count } карты. Любую можно выбрать и изменить.
 *[many] Ещё { $count } карт. Любую можно выбрать и изменить.
}
solver-guide-stock = Теперь колода. Совет можно получить и без неё.
solver-guide-threes = В каждой тройке взятых карт сначала идёт нижняя, а верхняя — последней.
solver-guide-removed = Введите карты, которые ушли со стола.
solver-guide-insert = Если вы её пропустили, выберите её место и нажмите «Добавить».
# Suits any number.
solver-guide-unseen = Скрытых карт в колоде: { $count }. Получите совет или введите ещё.
solver-guide-ready = Можно решать.
solver-assumed = { $number ->
  [last] Не введена одна карта: { $card }. Она считается последней в колоде.
 *[other] Не введена одна карта: { $card }. Её место в колоде — № { $number }.
}

solver-card-repeated = Карта повторяется: { $card }.
solver-rank-repeated = Слишком много { $ranks }: в полной колоде их четыре, а не { $count }.
solver-too-many-cards = Введено карт: { $count }.
solver-remedy-delete = Выберите лишнюю и нажмите «Удалить».
solver-remedy-doubled = Если карта введена дважды, нажмите «Удалить».
solver-remedy-skipped = Недостающие карты: { $cards }. Если одну карту вы повторили, а другую пропустили, нажмите «Удалить», затем «Добавить». Вводите поверх карты, только если в ней опечатка.
solver-remedy-unseen = Если часть колоды скрыта, укажите, сколько в ней карт.
solver-gone-under-cover = Карта не может быть убрана, пока её перекрывает другая.
solver-mark-misplaced = Скрытыми бывают только карты колоды, а пропусков в стопке быть не может.
solver-gaps = { $count ->
  [one] Осталось ввести { $count } карту. Первый пропуск: { $place }.
  [few] Осталось ввести { $count } карты. Первый пропуск: { $place }.
 *[many] Осталось ввести { $count } карт. Первый пропуск: { $place }.
}
solver-stock-in-doubt = Сколько карт в колоде? Введите их, а если они скрыты, укажите количество.
solver-stock-is-empty = Колода пуста
solver-partners-due = Карты уходят парами, поэтому в стопках должны быть ещё: { $cards }.
solver-part-too-long = { $part ->
  [pyramid] Для пирамиды слишком много карт.
  [stock] Для колоды слишком много карт.
  [waste] Для сброса слишком много карт.
 *[other] Слишком много карт.
}
solver-part-stray = { $part ->
  [waste] «{ $text }» не может быть в сбросе.
  [removed] «{ $text }» не может быть среди убранных карт.
 *[other] «{ $text }» — не карта.
}

solver-say-heading = { $heading }.
solver-say-at = Выбрано: { $place }.
solver-say-took-back = Ввод отменён: { $place }.
solver-say-erased = Стёрто.
solver-say-inserted = Следующие карты сдвинуты вперёд.
solver-say-deleted = Следующие карты сдвинуты назад.
solver-say-rows-reversed = Ряды идут в обратном порядке.
solver-say-stock-reversed = Колода идёт в обратном порядке.
solver-say-step = Шаг { $number } из { $count }:
solver-say-best = Лучший ход:
solver-say-draw = Возьмите карту.
solver-say-redeal = Соберите сброс в колоду.
solver-say-draws = { $count ->
  [1] Возьмите из колоды один раз. В сброс ляжет { $card }.
  [one] Возьмите из колоды { $count } раз. В сброс ляжет { $card }.
  [few] Возьмите из колоды { $count } раза. В сброс ляжет { $card }.
 *[many] Возьмите из колоды { $count } раз. В сброс ляжет { $card }.
}
solver-say-remove = { $pair ->
  [yes] Уберите пару: { $first } ({ $firstPlace }) и { $second } ({ $secondPlace }).
 *[no] Уберите карту: { $first } ({ $firstPlace }).
}

solver-verdict = { $verdict ->
  [winnable] Можно выиграть
  [unwinnable] Выиграть нельзя
 *[undecided] Исход неизвестен
}
solver-move-count = { $more ->
  [yes] { $count ->
    [one] ещё { $count } ход
    [few] ещё { $count } хода
   *[many] ещё { $count } ходов
  }
 *[no] { $count ->
    [one] { $count } ход
    [few] { $count } хода
   *[many] { $count } ходов
  }
}
solver-point-count = { $more ->
  [yes] { $count ->
    [one] ещё { $count } очко
    [few] ещё { $count } очка
   *[many] ещё { $count } очков
  }
 *[no] { $count ->
    [one] { $count } очко
    [few] { $count } очка
   *[many] { $count } очков
  }
}
solver-shortest-win = { $more ->
  [yes] { $score ->
    [one] Кратчайшая победа занимает { $moves } и даёт ещё { $score } очко.
    [few] Кратчайшая победа занимает { $moves } и даёт ещё { $score } очка.
   *[many] Кратчайшая победа занимает { $moves } и даёт ещё { $score } очков.
  }
 *[no] { $score ->
    [one] Кратчайшая победа занимает { $moves } и даёт { $score } очко.
    [few] Кратчайшая победа занимает { $moves } и даёт { $score } очка.
   *[many] Кратчайшая победа занимает { $moves } и даёт { $score } очков.
  }
}
solver-this-win = { $more ->
  [yes] { $score ->
    [one] Эта победа занимает { $moves } и даёт ещё { $score } очко.
    [few] Эта победа занимает { $moves } и даёт ещё { $score } очка.
   *[many] Эта победа занимает { $moves } и даёт ещё { $score } очков.
  }
 *[no] { $score ->
    [one] Эта победа занимает { $moves } и даёт { $score } очко.
    [few] Эта победа занимает { $moves } и даёт { $score } очка.
   *[many] Эта победа занимает { $moves } и даёт { $score } очков.
  }
}
solver-best-score = { $more ->
  [yes] Лучший счёт: ещё { $score }
 *[no] Лучший счёт: { $score }
}
solver-best-score-is = Лучший вариант даёт { $points } и занимает { $moves }.
solver-score = { $points }
solver-line-scores = Этот вариант даёт { $points } и занимает { $moves }.
solver-no-line-wins = По этим правилам не выигрывает ни один вариант.
solver-search-limit = Поиск достиг предела. Возможно, выиграть всё же можно.
solver-unproved = Поиск достиг предела, поэтому не доказано, что этот вариант лучший.
solver-line-wins = Этот вариант выигрывает расклад.
solver-line-spoils = После этого расклад уже не выиграть.
solver-line-keeps = После этого расклад ещё можно выиграть.
solver-board-lost = Сам расклад выиграть нельзя.
solver-board-lost-now = После сделанных ходов расклад уже не выиграть.
solver-gain-in-moves = { $moves ->
  [one] { $gain } за { $moves } ход
  [few] { $gain } за { $moves } хода
 *[many] { $gain } за { $moves } ходов
}
solver-gain-here = Здесь { $gain }, останется { $left }
solver-no-gain = { $units } здесь недоступны
solver-meets = Этого хватит для испытания.
solver-makes = Итого { $reached }, а цель — { $total }.
solver-leaves = У вас по-прежнему { $reached }, а цель — { $total }.
solver-line-makes = { $moves ->
  [one] Этот вариант занимает { $moves } ход. Итого будет { $reached }, а цель — { $total }.
  [few] Этот вариант занимает { $moves } хода. Итого будет { $reached }, а цель — { $total }.
 *[many] Этот вариант занимает { $moves } ходов. Итого будет { $reached }, а цель — { $total }.
}
solver-you-have = У вас { $reached }, а цель — { $total }.
solver-won = Победа!
solver-nothing-left = Больше ничего делать не нужно.
solver-won-short = Победа, осталось набрать { $left }
solver-challenge-met = Испытание пройдено!
solver-next-board = Новый расклад
solver-next-board-title = Перенести итог этого расклада в следующий
solver-enter-next-board = Введите следующий расклад.
solver-play-deal = Сыграть расклад
solver-play-deal-title = Масти этим картам игра назначит сама
solver-searching = Идёт поиск…
solver-searching-detail = Обычно это занимает мгновение.
solver-cancel = Прервать
solver-cancelled = Поиск прерван
solver-cancelled-detail = Повторите или выберите цель «Любая победа»: так быстрее всего.
solver-not-loaded = Решатель не загрузился
solver-check-connection = Проверьте соединение.
solver-no-answer = Ответа нет
solver-cards-kept = Ваши карты сохранены.
solver-retry = Повторить
solver-cut-short = Ходы больше не подходят
solver-cut-short-detail = { $count ->
  [1] Вы сделали { $count } ход, но с этими картами и правилами он невозможен.
  [one] Вы сделали { $count } ход, но с этими картами и правилами ход { $number } невозможен.
  [few] Вы сделали { $count } хода, но с этими картами и правилами ход { $number } невозможен.
 *[many] Вы сделали { $count } ходов, но с этими картами и правилами ход { $number } невозможен.
}
solver-keep-moves = { $count ->
  [0] Начать заново
  [one] Оставить { $count } ход
  [few] Оставить { $count } хода
 *[many] Оставить { $count } ходов
}
solver-undo-change = Отменить изменение
solver-why-lost = Почему расклад не выиграть
solver-table = Стол
solver-answer = Ответ
solver-stat-moves = Ходы
solver-stat-score = Счёт
solver-stat-of = из { $total }

solver-lines = Какому варианту следовать
solver-line-name = { $outcome ->
  [wins] С победой
  [loses] С проигрышем
 *[keeps] Выигрыш остаётся
}
solver-line-figures = { $moves ->
  [one] { $gain }, { $moves } ход
  [few] { $gain }, { $moves } хода
 *[many] { $gain }, { $moves } ходов
}
solver-line-from-here = Искать заново отсюда
solver-steps = Шаги
solver-remove = { $pair ->
  [yes] Убрать { $first }{ $second }
 *[no] Убрать { $first }
}
solver-remove-detail = { $pair ->
  [yes] { $firstPlace } + { $secondPlace }
 *[no] { $firstPlace }
}
solver-place = { $area ->
  [reserve] резерв { $pile }
  [waste] сброс
 *[stock] колода
}
solver-place-in-row = { $which ->
  [only] ряд { $row }
  [leftmost] ряд { $row }, первая слева
  [rightmost] ряд { $row }, первая справа
 *[left] { $number ->
    [2] ряд { $row }, вторая слева
    [3] ряд { $row }, третья слева
   *[4] ряд { $row }, четвёртая слева
  }
  [right] { $number ->
    [2] ряд { $row }, вторая справа
   *[3] ряд { $row }, третья справа
  }
}
solver-draws = { $count ->
  [one] Взять { $count } раз
  [few] Взять { $count } раза
 *[many] Взять { $count } раз
}
solver-draws-detail = в сброс ляжет { $card }
solver-redeal-detail = сброс обратно в колоду
solver-ending-score = { $won ->
  [yes] Победа: { $amount }
 *[no] Конец варианта: { $amount }
}
solver-ending-short = { $won ->
  [yes] Победа. До цели — { $amount }
 *[no] Конец варианта. До цели — { $amount }
}
solver-ending-met = Испытание пройдено
solver-first-step = Первый шаг
solver-first-step-title = Первый шаг (Home)
solver-last-step = Последний шаг
solver-last-step-title = Последний шаг (End)
solver-auto-play = Автоигра
solver-back = Назад
solver-back-title = Назад (←)
solver-next = Далее
solver-next-title = Далее (→)

solver-thinking = Думаю…
solver-thinking-detail = Ищу лучший ход.
solver-estimating = Оцениваю шансы…
solver-trying-orders = Перебираю варианты порядка скрытых карт.
solver-any-order = Это верно при любом порядке скрытых карт.
solver-odds = { $odds ->
  [sure] Вы почти наверняка выиграете
  [good] Скорее всего, вы выиграете
  [even] Возможен любой исход
  [poor] Скорее всего, вы проиграете
  [slim] Победа очень маловероятна
 *[unclear] Судить пока рано
}
solver-odds-figures = Показать цифры
solver-chance = Ваш шанс выиграть — около { $chance } %.
solver-chance-range = 95-процентный интервал для вашего шанса: { $low }–{ $high } %.
solver-sampled = { $games ->
  [one] По этим советам выиграно { $won } из { $games } пробной партии.
  [few] По этим советам выиграно { $won } из { $games } пробных партий.
 *[many] По этим советам выиграно { $won } из { $games } пробных партий.
}
solver-advice-scope = Советы нацелены только на победу, а не на очки или сбор карт.
solver-stock-needed = Нужна колода
solver-enter-the-stock = Чтобы решать на очки или сбор карт, введите колоду или играйте, пока она не откроется вся.
solver-best-move = Лучший ход
solver-any-move = Выберите любой ход
solver-play-move = Сделать ход
solver-take-back = Отменить
solver-take-back-title = Отменить последний ход или ввод карты
solver-turned-up = { $count ->
  [1] Открылась карта
 *[other] Открылись карты
}
solver-not-seen-yet = { $unseen ->
  [one] В колоде ещё { $unseen } скрытая карта.
  [few] В колоде ещё { $unseen } скрытые карты.
 *[many] В колоде ещё { $unseen } скрытых карт.
}
solver-which-on-top = Какая карта наверху колоды?
solver-which-drawn = Какую карту вы взяли?
solver-which-three = Введите взятые карты, начиная с нижней.
solver-none-unseen = Среди скрытых нет такой карты: { $rank }. Проверьте уже введённые.

solver-stock-top = { $count ->
  [0] Колода пуста.
  [1] Верх колоды: { $first }.
 *[2] Верх колоды: { $first }, затем { $second }
}
solver-check = Сверить
solver-check-label = Сверить колоду
solver-check-title = Сверьте карты
solver-check-stock = Колода, начиная с верхней карты
solver-check-base = Нижний ряд пирамиды
solver-check-order = { $count ->
  [1] В колоде вашей игры должна быть эта карта.
  [one] В вашей игре { $count } карта колоды должна выходить в таком порядке.
  [few] В вашей игре { $count } карты колоды должны выходить в таком порядке.
 *[many] В вашей игре { $count } карт колоды должны выходить в таком порядке.
}
solver-check-assumed = Не введена одна карта: { $card }. Пролистайте колоду в своей игре и, если эта карта выйдет раньше или позже, чем здесь, укажите её место.
solver-check-before = { $count ->
  [1] Так лежали карты до сделанного хода.
  [one] Так лежали карты до { $count } сделанного хода.
  [few] Так лежали карты до { $count } сделанных ходов.
 *[many] Так лежали карты до { $count } сделанных ходов.
}

solver-paste-title = Вставить расклад
solver-paste-help = Пирамида сверху вниз, затем колода, с мастями или без. Фигуры и туз — латиницей: J, Q, K, A. Убранную карту обозначьте --, скрытую — ??. Подойдёт и ссылка или номер расклада.
solver-read = Прочитать карты
solver-mend = Исправить на столе
solver-paste-nothing = Сначала вставьте или введите расклад.
solver-paste-only-text = Вставить нечего: нет ни текста, ни картинки.
solver-paste-faults = { $count ->
  [one] В этом тексте { $count } ошибка.
  [few] В этом тексте { $count } ошибки.
 *[many] В этом тексте { $count } ошибок.
}
solver-paste-fault = Строка { $line }: { $fault }
solver-paste-choose = { $hasMore ->
  [yes] Выберите один из первых раскладов в этом тексте.
 *[no] { $count ->
    [one] В этом тексте { $count } расклад. Выберите один.
    [few] В этом тексте { $count } расклада. Выберите один.
   *[many] В этом тексте { $count } раскладов. Выберите один.
  }
}
solver-paste-number = Номер { $number }
solver-pasted-top = Верхней картой колоды считается { $card }.
solver-pasted-rules = Правила: { $rules }.
solver-pasted-objective = Что искать: { $objective }.
solver-pasted-unused = { $more ->
  [0] Не учтено: { $items }.
 *[other] Не учтено: { $items } и ещё { $more }.
}

solver-recent-title = Архив раскладов
solver-recent-help = Когда переход по ссылке или кнопка «Текст», «Очистить» либо «Новый расклад» заменяет карты, прежние сохраняются здесь.
solver-recent-cards = { $linked ->
  [yes] { $count ->
    [one] { $count } карта из ссылки
    [few] { $count } карты из ссылки
   *[many] { $count } карт из ссылки
  }
 *[no] { $count ->
    [one] { $count } карта
    [few] { $count } карты
   *[many] { $count } карт
  }
}
solver-recent-moves = { $count ->
  [one] сделан { $count } ход
  [few] сделано { $count } хода
 *[many] сделано { $count } ходов
}
solver-share-about = Ссылка на этот ответ и этот шаг
solver-help-title = Справка
solver-help-lead = Введите пирамиду сверху вниз, ряд за рядом, затем колоду. Масти не нужны.
solver-help-dots = Точки на клавише показывают, сколько таких карт осталось. Если одну карту не ввести, она считается последней в колоде.
solver-help-mend = Выберите любую карту, чтобы изменить её. Если вы пропустили карту, кнопка «Добавить» освободит место, а если ввели дважды, «Удалить» уберёт лишнюю и сдвинет остальные.
solver-help-rules = Задайте правила как в вашей игре: сильнее всего на ответ влияют пересдачи и то, играет ли верхняя карта колоды. Для «Гизы» и игры с резервом сначала выберите правила.
solver-help-steps = Каждый пройденный шаг считается сыгранным. Если по пути сменить цель, решение продолжится с этого места.
solver-help-challenge = Испытание из нескольких раскладов
solver-help-challenge-text = Выберите «Сбор карт» или «Лучший счёт», укажите цель и сколько уже набрано. Кнопка «Новый расклад» переносит итог дальше.
solver-help-unseen = Если вы не видели колоду
solver-help-unseen-text = В новом раскладе оставьте её пустой и нажмите «Дать совет»: вы узнаете лучший ход и шансы на победу. Играйте дальше и вводите карты, как только они открываются. Когда известны все, ответ будет точным.
solver-help-under-way = Начатая партия
solver-help-under-way-text = Отметьте пустые места кнопкой «Убрана», затем введите колоду, сброс и число оставшихся пересдач. Если часть колоды скрыта, укажите, сколько в ней карт, и перечислите уже убранные.
solver-keys = Клавиши
solver-key-delete = Del
solver-key-enter = Enter
solver-keys-rank = Достоинство. Десятка — латинская T, 0 или 10
solver-keys-suit = Масть, если хотите
solver-keys-marks = Убрана, скрыта
solver-keys-shift = Добавить, удалить
solver-keys-move = Переход по картам или шагам

solver-picture = Фото
solver-picture-title = Снимок или запись экрана
solver-picture-choose = Выбрать снимок или запись экрана
solver-picture-drop = Файл можно также перетащить сюда или вставить.
solver-picture-live = Показать окно игры
solver-picture-private = Всё распознаётся на этом устройстве и никуда не отправляется.
solver-picture-type = Ввести карты вручную
solver-picture-or-type = Или введите пирамиду сверху вниз. Масти не важны.
solver-how = Для точного ответа запишите колоду
solver-how-record = Включите запись экрана так, чтобы пирамида была видна целиком.
solver-how-draw = Пролистайте колоду один раз. Карты не убирайте.
solver-how-restart = Остановите запись, затем начните в своей игре тот же расклад заново или отмените все ходы колодой.
solver-reading = { $kind ->
 *[file] Распознаю карты…
  [live] Слежу за вашей игрой…
}
solver-live-looking = Ищу пирамиду. Она должна быть видна целиком. Колоду пока не трогайте.
solver-live-found = Пирамида найдена. Теперь пролистайте колоду один раз и вернитесь сюда.
solver-stock-seen = Распознано карт колоды: { $count } из { $total }
solver-live-finish = Взять эти карты
solver-picture-fault = { $fault ->
  [no-pyramid] Пирамида не найдена. Она должна быть видна сверху донизу и ничем не заслонена.
  [face-down] В этой пирамиде есть закрытые карты. Решателю нужно видеть все.
  [too-large] Снимок слишком большой. Предел — { $megapixels } Мп и { $megabytes } МБ.
  [too-long] Запись слишком длинная. Предел — { $minutes } мин.
  [codec] Этот браузер не может прочитать эту запись. Попробуйте другой браузер или снимок экрана.
  [browser] Этот браузер не умеет распознавать снимки. Обновите его или введите карты вручную.
  [offline] Модуль распознавания не загрузился. Проверьте соединение и обновите страницу.
  [not-shared] Окно не выбрано.
 *[damaged] Файл повреждён, или этот браузер не может открыть его как снимок или запись. Подойдут PNG, JPEG, MP4 и WebM.
}
solver-picture-copy = Карты можно ввести вручную, глядя на снимок.
solver-picture-yours = Ваш снимок
solver-picture-hide = Скрыть снимок
solver-picture-compare = Карты совпадают со снимком? Чтобы исправить карту, выберите её, а затем нужное достоинство.
solver-picture-add-stock = Для точного ответа добавьте колоду: вручную или из записи.
solver-picture-restart = Выполняйте шаги с самого начала этого расклада.
solver-picture-under-way = Партия уже начата. Добавьте колоду и сброс или начните расклад заново и сделайте новый снимок.
solver-picture-incomplete = Распознано карт колоды: { $count } из { $total }. Повторите запись или проверьте эти и введите остальные.
solver-add-recording = Добавить запись
solver-stock-hint = По этим правилам верхняя карта колоды играет. В вашей игре верх колоды закрыт?
solver-beside = Рядом с пирамидой
solver-beside-as = { $place ->
 *[none] Не учитывать
  [stock] Верх колоды
  [waste] Верх сброса
  [drawn] Единственная взятая карта
}
solver-doubts = { $count ->
  [one] { $count } карта распознана неуверенно и помечена знаком «?».
  [few] { $count } карты распознаны неуверенно и помечены знаком «?».
 *[many] { $count } карт распознано неуверенно и помечено знаком «?».
}
solver-doubts-remedy = Подтвердите помеченную карту или введите верную.
solver-doubts-stock = Возможно, в колоде пропущена карта или нарушен порядок. Сверьте её со своей игрой.
solver-confirm = { $what ->
 *[card] Да, это { $card }
  [gone] Да, убрана
  [stock] Колода верна
}
solver-confirm-solve = Всё верно: решить
solver-confirm-advise = Всё верно: дать совет

solver-hands-free = Режим «без рук»
solver-hands-free-leave = Выйти из режима «без рук»
solver-step-of = Шаг { $number } из { $count }
solver-hands-free-start = Пуск
solver-hands-free-pause = Пауза
solver-hands-free-hint = Коснитесь шага, чтобы идти дальше, или нажмите «Пуск», и шаги будут сменяться сами.
solver-voice = Читать вслух
solver-no-voice = На этом устройстве нет голоса для этого языка.
solver-slower = Медленнее
solver-faster = Быстрее
solver-pace = { $seconds ->
  [one] { $seconds } секунда на шаг
  [few] { $seconds } секунды на шаг
  [many] { $seconds } секунд на шаг
 *[other] { $seconds } секунды на шаг
}

paste-quoted = «{ $text }»
paste-no-deal = В этом тексте нет расклада: ни карт, ни номера, ни ссылки. Подойдёт такая запись: { $example }
paste-card-numbers = Карты заданы порядковыми номерами, а каждая программа нумерует их по-своему. Укажите достоинства, вот так: { $example }
paste-side-notes = Рядом с картами есть посторонний текст, например «{ $text }». Оставьте только ряды, а за ними колоду, вот так: { $example }
paste-link-without-cards = В этой ссылке нет карт.
paste-cards-needed = В этой строке нужны сами карты, а не ссылка или номер расклада.
paste-no-pyramid = Число карт в строках: { $counts }. Пирамида из 28 карт из первых строк не складывается.
paste-row-length = В ряду { $row } { $count ->
  [one] { $count } карта
  [few] { $count } карты
 *[many] { $count } карт
}, а не { $row }.{ $mayHaveGaps ->
  [yes] {" "}Убранную карту обозначьте --.
 *[no] {""}
}
paste-repeat = { $fault }{ $hasLines ->
  [yes] {" "}См. строки { $lines }.
 *[no] {""}
}{ $lacks ->
  [yes] {" "}Недостающие карты: { $cards }.
 *[no] {""}
}
paste-no-such-rule = Правила с названием «{ $text }» нет.
paste-too-many-redeals = { $most ->
  [one] Правила разрешают { $most } пересдачу, а не { $text }.
  [few] Правила разрешают { $most } пересдачи, а не { $text }.
 *[many] Правила разрешают { $most } пересдач, а не { $text }.
}
paste-no-such-reserve = В этих правилах такого резерва нет. Сначала выберите правила или добавьте строку вроде «rules: giza».
paste-reserve-needed = В этих правилах есть резерв. Укажите его в строке «reserve:».
paste-not-an-order = «{ $text }» — не название порядка. Подойдут, например, top-last или base-first.
paste-unknown-pile = Карты после «{ $text }» не относятся ни к одной известной стопке.
paste-base-first = Первая строка считается нижним рядом.
paste-pysol-giza = PySolFC раскладывает «Гизу» в другом порядке. Для той игры вставьте { $id }.

### Part: pages

pages-title = { $page } | { $name }
pages-menu = Страницы
pages-play = Играть
pages-play-now = Играть: { $name }
pages-rules = Правила: { $rules } ({ $switches })
pages-stock = Колода
pages-picture = { $count ->
  [one] Пирамида из { $count } карты. Свободные карты: { $cards }.
  [few] Пирамида из { $count } карт. Свободные карты: { $cards }.
 *[many] Пирамида из { $count } карт. Свободные карты: { $cards }.
}

pages-how-heading = Как играть в пасьянс «Пирамида»
pages-how-description = { $name }: правила в картинках. Какие карты свободны, какие пары дают 13, как считаются очки, и ответы на частые вопросы.
pages-layout-heading = Раскладка
pages-layout-pyramid = Для игры нужна одна колода из 52 карт. 28 из них выкладывают лицом вверх пирамидой в семь рядов так, что каждый ряд частично перекрывает предыдущий.
pages-layout-reserve = { $count ->
  [one] Под пирамидой лицом вверх лежит ещё { $count } карта — это резерв.
  [few] Под пирамидой лицом вверх лежат ещё { $count } карты — это резерв.
 *[many] Под пирамидой лицом вверх лежат ещё { $count } карт — это резерв.
}
pages-layout-piles = Остальные 24 лежат под пирамидой лицом вверх, в восьми стопках по три карты.
pages-layout-stock = { $count ->
  [one] Оставшаяся { $count } карта образует колоду.
  [few] Оставшиеся { $count } карты образуют колоду.
 *[many] Оставшиеся { $count } карт образуют колоду.
}
pages-moves-heading = Правила игры
pages-picture-pair = Так начинается расклад { $id }. Карты { $cards } свободны и дают в сумме 13, поэтому их можно убрать.
pages-picture-freed = Когда эта пара уходит, освобождается { $card }.
pages-picture-drawn = После хода колодой наверху сброса лежит { $card }, и эта карта свободна.
pages-picture-overlap = Карту { $under } перекрывает только { $top }, поэтому они могут составить пару.
pages-play-deal = Сыграть этот расклад
pages-scoring-heading = Подсчёт очков
pages-scoring-draws = За ходы колодой очки не снимаются.
pages-scoring-most = Сумма очков за все 52 карты — { $points }.
pages-questions-heading = Вопросы и ответы
pages-ask-winnable = Любой ли расклад можно выиграть?
pages-answer-winnable = Нет. По этим правилам при идеальной игре можно выиграть { $share } случайных раскладов. Если вы не выберете иное, игра при каждой сдаче ищет именно такой.
pages-ask-suits = Важны ли масть и цвет?
pages-answer-suits = Нет. Важно только достоинство, так что любая шестёрка составляет пару с любой семёркой.
pages-ask-outside = Можно ли убрать пару, если обе карты лежат вне пирамиды?
pages-answer-outside = { $allowed ->
  [yes] Да. Любые две свободные карты с суммой 13 можно убрать, где бы они ни лежали.
 *[no] Нет. Вне пирамиды свободна только верхняя карта сброса, поэтому пару ей нужно искать в пирамиде.
}
pages-ask-overlap = Может ли карта составить пару с той, которую перекрывает?
pages-answer-overlap = { $allowed ->
  [yes] Да, в пирамиде, если верхняя карта свободна, а на нижней больше ничего не лежит.
 *[no] Нет. Свободны должны быть обе карты, поэтому верхнюю сначала придётся убрать в другой паре.
}
pages-ask-passes = Сколько раз можно пройти колоду?
pages-answer-passes = { $count ->
  [unlimited] Сколько угодно. Между проходами карты не тасуются.
  [1] Один раз. Карта из сброса вернётся в игру, только когда уйдут все, что лежат на ней.
  [one] У вас { $count } проход. Между ними карты не тасуются.
  [few] У вас { $count } прохода. Между ними карты не тасуются.
 *[many] У вас { $count } проходов. Между ними карты не тасуются.
}
pages-ask-goal = Нужно ли убрать все карты?
pages-answer-goal = { $goal ->
  [all] Да. Победа засчитывается, только когда убраны все 52.
 *[pyramid] Нет. Вы побеждаете, как только разобрана пирамида, что бы ни осталось рядом с ней.
}
pages-ask-stuck = Что делать, если я в тупике?
pages-answer-stuck = Кнопка «Отмена» возвращает сколько угодно ходов. «Совет» скажет, можно ли ещё выиграть, а если нельзя, предложит вернуться к последней выигрышной позиции, если такая была.
pages-ask-daily = Есть ли расклад дня?
pages-answer-daily = Да. Каждый день все игроки получают один и тот же расклад. Его правила: { $rules }.

pages-strategy-heading = Стратегия пасьянса «Пирамида»
pages-strategy-description = { $name }: как выигрывать. К каждому совету — настоящая позиция, которую проверил решатель и которую можно сыграть.
pages-strategy-intro = Исход большинства партий решают всего несколько ходов. К каждому совету ниже дана позиция из настоящего расклада, а всё сказанное о ней проверил решатель, которому известны все карты.
pages-strategy-none = По этим правилам сходится так мало раскладов, что примера не нашлось.
pages-tip-kings-heading = Сразу убирайте королей из пирамиды
pages-tip-kings = Королю не нужна пара, а убрав его из пирамиды, вы лишь освобождаете другие карты. Такой ход никогда не проигрывает.
pages-tip-look-up-heading = Прежде чем убрать пару, посмотрите выше
pages-tip-look-up = { $overlap ->
  [yes] У каждой карты всего четыре парные, и ей не подойдёт та, что лежит поверх неё, если между ними есть другие карты. Прежде чем потратить карту, проверьте, не нужна ли она выше.
 *[no] У каждой карты всего четыре парные, и ей не подойдёт та, что лежит поверх неё. Прежде чем потратить карту, проверьте, не нужна ли она выше.
}
pages-tip-inside-heading = Предпочитайте пары внутри пирамиды
pages-tip-inside = Такая пара убирает из пирамиды сразу две карты. К тому же карты вне пирамиды остаются для тех, у кого другой пары нет.
pages-tip-choice-heading = Выбирайте между одинаковыми картами
pages-tip-choice = Когда у карты две свободные парные, от выбора может зависеть исход партии. Посмотрите, что освободит каждая и какая из них ещё найдёт пару позже.
pages-tip-outside-heading = Берегите карты, которые нужны пирамиде
pages-tip-outside = Пара вне пирамиды ничего из неё не убирает, зато тратит две карты, которые могли бы пригодиться. Сначала посчитайте, что ещё нужно пирамиде.
pages-tip-strands-heading = Оставляйте пары для колоды
pages-tip-strands = Уйти должны все карты, а две карты колоды не могут составить пару друг с другом. Поэтому оставляйте в пирамиде пару для каждой, которая ещё выйдет, кроме королей.
pages-tip-wait-heading = Не каждую пару нужно убирать
pages-tip-wait = Пара — это возможность, а не обязанность. Иногда выиграть можно, только если оставить её и взять карту из колоды.
pages-tip-passes-heading = Не пролистывайте нужную карту
pages-tip-passes = Число проходов по колоде ограничено, и перекрытая карта может не вернуться вовремя. Перед каждым ходом колодой осмотрите все свободные карты.
pages-tip-shift-heading = Следите за ритмом троек
pages-tip-shift = При каждом проходе наверх выходят одни и те же карты, пока вы не уберёте одну из колоды или сброса. Тогда все следующие сдвигаются, и в новом проходе одни могут оказаться наверху, а другие — спрятаться.
pages-example-loses = { $move ->
  [draw] Взять карту здесь — значит проиграть.
 *[remove] Если здесь убрать { $cards }, партия проиграна.
}
pages-example-no-partner = Тогда { $card } в ряду { $row } останется без пары.
pages-example-wins = { $move ->
  [draw] Если взять карту, выигрыш сохраняется.
 *[remove] Если убрать { $cards }, выигрыш сохраняется.
}
pages-play-position = Сыграть эту позицию
pages-solve-position = Посмотреть выигрыш в решателе

pages-winnable-heading = Сколько раскладов пасьянса «Пирамида» можно выиграть?
pages-winnable-description = { $name }: при идеальной игре можно выиграть { $share } раскладов. Исследование { $deals } раскладов с графиками и описанием метода.
pages-winnable-answer = При идеальной игре, когда известны все карты, можно выиграть { $share } раскладов.
pages-winnable-count = Решатель определил исход каждого расклада с номерами от 1 до { $deals }. Решаемых: { $winnable }. Нерешаемых при любой игре: { $unwinnable }.
pages-figure-winnable = Решаемые расклады
pages-figure-kings = Расклады с королём в глубине
pages-figure-no-move = Расклады без хода в начале
pages-interval = 95-процентный интервал: от { $low } до { $high }
pages-range = { $low }–{ $high }
pages-deals = { $count ->
  [one] { $count } расклад
  [few] { $count } расклада
 *[many] { $count } раскладов
}
pages-chart-key = Каждая полоса — доля раскладов. Тонкая линия и диапазон под числом показывают 95-процентный интервал.
pages-redeals-heading = Что даёт каждая пересдача
pages-redeals-about = Доля решаемых среди раскладов с номерами от 1 до { $deals }, если менять только число пересдач.
pages-redeals-gain = { $points } п. п.
pages-redeals-own = Эта игра
pages-players-heading = Два бота против идеальной игры
pages-players-about = Два компьютерных игрока, которые видят только то, что видели бы вы, сыграли расклады с номерами от 1 до { $deals }. Идеальная игра показана для тех же раскладов, поэтому её доля может немного отличаться от приведённой выше.
pages-player-perfect = Идеальная игра
pages-player-perfect-about = Известны все карты
pages-player-planner = Стратег
pages-player-planner-about = Считает вперёд по картам, которые видел
pages-player-greedy = Жадный бот
pages-player-greedy-about = Убирает карты при первой возможности
pages-kings-heading = Короли в глубине
pages-kings-about = В { $share } раскладов хотя бы один король лежит в глубине пирамиды, в трёх верхних рядах. График показывает долю решаемых раскладов в зависимости от числа королей там.
pages-kings-bar = Королей: { $number }
pages-openings-heading = Расклады без хода в начале
pages-openings-about = { $stock ->
  [yes] В { $share } раскладов поначалу убрать нечего, поэтому партия начинается с хода колодой.
 *[no] В { $share } раскладов поначалу убрать нечего, поэтому партия сразу проиграна.
}
pages-openings-chart = График показывает долю решаемых раскладов в зависимости от числа пар и королей, доступных в начале.
pages-openings-bar = Ходов: { $number }
pages-method-heading = Метод
pages-method-deals = Номер расклада задаёт честную тасовку, и всегда одну и ту же. Введите номер в игре, чтобы сыграть именно этот расклад.
pages-method-solver = Расклад считается решаемым, если решатель нашёл путь к победе, и нерешаемым, если доказал, что такого пути нет. Раскладов с неизвестным исходом не осталось.
pages-method-intervals = Интервалы рассчитаны по методу Уилсона. Они показывают, насколько доля среди всех возможных тасовок может отличаться от доли в этой выборке.
pages-method-repeat = Исследование выполнено в программе { $software }. Повторить его можно этими командами:
