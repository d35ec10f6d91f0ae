"""What a release is asked when it is recorded. Add a case for each new function, flag, route and class.

A release keeps the cases that it can answer. Those under "refused" are kept if it refuses them.
"""

RANKS = "7 94 885 j69j 5k32j 5742a6 kkttjt8 q467a5ak6qqq933a428t3297"
PYRAMID = "7d 9c 4d 8h 8d 5s Jd 6d 9s Jc 5d Kd 3c 2d Jh 5h 7h 4h 2c Ad 6s Kc Kh Th Ts Js Td 8s"
STOCK = "Qc 4s 6c 7c As 5c Ah Ks 6h Qs Qh Qd 9d 3d 3s Ac 4c 2h 8c Tc 3h 2s 9h 7s"
DECK = f"{PYRAMID} {STOCK}".split()
LINE = " ".join(DECK)
ROWS = [DECK[row * (row + 1) // 2 :][: row + 1] for row in range(7)]
TRIANGLE = "\n".join(map(" ".join, ROWS))
BEGUN = """7
9 4
8 8 5
J 6 9 J
5 -- 3 2 --
-- -- -- -- -- --
-- -- -- -- -- -- --
stock: 5 A 6 Q Q Q 9 A 4 8 10 2 7
waste: A 7 6 4
redeals left: 1
"""
POSITION = {
    "pyramid": [*DECK[:21], None, None, *DECK[23:28]],
    "stock": DECK[29:],
    "waste": ["Qc"],
    "redeals_left": 1,
}
LOSING = "Kc Kh 5h+8s" + " draw" * 24 + " redeal" + " draw" * 24 + " redeal" + " draw" * 20
LOST_GAME = f"ps.Game(1).play(*{LOSING!r}.split())"
WON_GAME = "ps.Game(1).play(*ps.solve(1).moves)"

FILES = {
    "one.txt": f"{TRIANGLE}\nstock: {STOCK}\n",
    "two.txt": f"{LINE}\n{' '.join(reversed(DECK))}\n",
    "faulty.txt": f"{LINE}\n{LINE.replace('9c', '9x')}\n{LINE}\n",
    "begun.txt": BEGUN,
    "pyramid.txt": f"{TRIANGLE}\n",
    "frozen_bot.py": """import pyramid_solitaire as ps


class First:
    def move(self, view):
        return view.moves[0]


class Holder(First):
    def __init__(self):
        self.held = ps.Rules(redeals=1), ps.Game(1).play("Kc"), ps.deal(2)


holder = Holder()
""",
}
"""Every case starts in a folder with these. They are recorded with the cases."""

TEXTS = [
    RANKS,
    LINE,
    "".join(DECK),
    ",".join(DECK).upper().replace("T", "10"),
    " ".join(card[::-1] for card in DECK),
    LINE.translate(str.maketrans("cdhs", "♣♦♥♠")),
    " / ".join(map(" ".join, ROWS)) + f" / {STOCK}",
    "\n".join(map(" ".join, reversed(ROWS))) + f"\nstock: {STOCK}",
    f"Stock: {STOCK}\r\nPyramid:\r\n{TRIANGLE}",
    "".join(f"Row {number}: {' '.join(row)}\n" for number, row in enumerate(ROWS, 1)) + f"Stock: {STOCK}",
    *(f"{title}\n{TRIANGLE}\n{STOCK}" for title in ("Monday's game", "# 5", "Queen of Spades", "-----")),
    f"{TRIANGLE}\n{STOCK}\nrules: strict redeals=1 overlap=true",
    f"rules: tuts-tomb\n{LINE}",
    BEGUN,
    "pysol:617",
    "muzsor:42",
    "http://127.0.0.1:8013/?deal=1&rules=strict",
    f"https://example.com/game/?deck={''.join(DECK)}&redeals=unlimited",
    *(
        str(value).replace("'", '"').replace("None", "null")
        for value in (
            DECK,
            {"deck": DECK, "rules": "pysol"},
            {"deck": DECK, "board": 2},
            {"deck": DECK, "cards": 52},
            {"position": POSITION, "rules": {"redeals": 1}},
        )
    ),
]

CALLS = [
    "{name: True for name in ps.__all__}",
    "dict(ps.PRESETS)",
    "[ps.deal(id).deck for id in (1, '2', 10**15, 'pysol:617', 'pysol:32001', 'muzsor:42')]",
    "[ps.deal(id).rules for id in (1, 'pysol:617', 'muzsor:42')]",
    "[ps.daily_deal(datetime.date(2027, month, 1)).id for month in range(1, 13)]",
    "ps.daily_deal('2027-01-31').id",
    "ps.daily_deal('').rules",
    "[ps.difficulty(number) for number in range(1, 41)]",
    "[ps.difficulty(number, rules='pysol') for number in range(1, 21)]",
    "[ps.difficulty(number, 'tuts-tomb') for number in range(1, 21)]",
    "[deal.id for deal in itertools.islice(ps.winnable_deals(), 10)]",
    "[deal.id for deal in itertools.islice(ps.winnable_deals('strict', 'hard', first=50), 3)]",
    *(
        f"[ps.solve(number, {rules!r}).verdict for number in range(1, 31)]"
        for rules in ("standard", "waste-only", "pysol", "strict", "tuts-tomb", "giza")
    ),
    "[(card, card.rank, card.suit) for card in map(ps.Card, ('ac', 'TD', 'Ks'))]",
    "[(move, move.cards) for move in map(ps.Move, ('draw', 'Redeal', 'kh', '4c + 9C'))]",
    "ps.Rules(redeals='unlimited', stock_top=False, overlap=True, goal='all', scoring='microsoft')",
    "ps.Rules(draw=3, reserve=7)",
    "ps.Rules.of('pysol', redeals=1, overlap=None)",
    "dataclasses.replace(ps.Rules(), redeals=0)",
    "dataclasses.replace(ps.deal(1).start(), redeals_left=0)",
    f"ps.Deal({LINE!r}, 'mine', 'strict')",
    "ps.Deal(deck=iter(ps.deal(1).deck)).start(rules='waste-only')",
    f"ps.Position(**{POSITION}, rules=ps.Rules(overlap=True))",
    "ps.deal(1).start('giza')",
    "str(ps.deal(1).start().play('Kc', 'draw'))",
    "[ps.deal(1).start().is_legal(move) for move in ('Kc', 'Kd', 'draw', 'redeal')]",
    "ps.deal(1).start('microsoft').play('Kc', 'Kh').points('8s+5h')",
    "[each._repr_svg_()[:4] for each in (ps.deal(1), ps.deal(1).start(), ps.Game(1))]",
    "ps.Game(start=1, rules='microsoft').play('Kc', 'Kh', '8s+5h', 'draw').undo().undo().redo()",
    "ps.Game(ps.Game(1).play(*['draw'] * 24, 'redeal'), 'strict')",
    *(f"ps.parse({text!r}).to_json(), ps.parse({text!r}).rules.to_json()" for text in TEXTS),
    f"ps.parse(text={RANKS!r}, rules='strict').rules",
    f"ps.parse({LINE!r}.encode('utf-16')).to_json()",
    "ps.parse(pathlib.Path('one.txt')).to_json()",
    "ps.verdicts(range(1, 31), 'pysol')",
    "ps.winning_moves(1)",
    "ps.solve(28)",
    "ps.solve(start=1, rules=None, shortest=True)",
    "ps.solve(1, 'microsoft', best_score=True).score",
    "ps.solve(28, 'microsoft', best_score=True).score",
    "[min(points, ps.solve(1, 'microsoft', target=points).score) for points in (50, 500, 5000)]",
    "[(line.collected, len(line.moves)) for line in (ps.solve(1, collect=goal) for goal in ('A', '10:2'))]",
    "ps.solve(1, collect='A', and_win=True)",
    "ps.solve(1, collect='K:9').remaining",
    "ps.solve(1, engine='reference', budget=10).verdict",
    f"ps.solve(ps.parse({BEGUN!r}), shortest=True)",
    "ps.hint(1, 'strict', peek=False, budget=100_000)",
    f"ps.hint({LOST_GAME})",
    "ps.hint(28)",
    f"ps.review({LOST_GAME}, budget=10**6)",
    f"len(ps.review({WON_GAME}).shortest.moves)",
    f"ps.advise({PYRAMID!r}, games=2)",
    "ps.advise(ps.Game(28), 'standard', games=2)",
    "ps.View.of(ps.deal(1).start().play('draw'))",
    "ps.View.of(ps.deal(1).start()).random().random()",
    "(view := ps.View.of(ps.deal(1).start())).imagine(next(view.orders())).stock",
    "ps.run_study(40, 'waste-only', first=5, bots=['greedy', 'random'], workers=1, progress=max)",
    "ps.run_study(deals=map(ps.deal, (1, 28)), rules='pysol', bots='frozen_bot:First', workers=1, out='out')",
    "ps.run_study([ps.deal(f'pysol:{number}') for number in range(1, 9)], bots=(), workers=1)",
    "ps.run_study(2, bots=ps.run_study(1, workers=1).won, workers=1).won",
    "ps.run_study(1, workers=1, progress=False).deals",
    "ps.run_study(3, shortest=True, best_score=True, collect='A', difficulty=True, bots=None, workers=1)",
]

REFUSED_CALLS = [
    "ps.Card('1x')",
    "ps.Move('shuffle')",
    "ps.deal(0)",
    "ps.Deal(['Ac'])",
    "ps.Rules(redeals=-1)",
    "ps.Rules.of('no such preset')",
    "ps.Game(1).play('Kd')",
    "ps.Game(1).undo()",
    "ps.parse('')",
    f"ps.parse({LINE.replace('9c', '9x')!r})",
    f"ps.parse({PYRAMID!r})",
    "ps.solve(1, shortest=True, collect='A')",
    "ps.solve(1, budget=0)",
    "ps.run_study(0)",
    "ps.run_study(1, bots=['nobody'])",
]

PICKLES = [
    "ps.Card('Ac')",
    "ps.Move('4c+9c')",
    "ps.Rules(redeals=1, overlap=True)",
    "ps.Rules.of('tuts-tomb', reserve=3)",
    "ps.deal('pysol:617')",
    "ps.deal(1).start().play('Kc', 'draw')",
    "ps.deal(1).start('giza')",
    "ps.Game(1, 'microsoft').play('Kc', 'Kh', '8s+5h', 'draw').undo()",
    "ps.View.of(ps.deal(1).start())",
    "ps.solve(1, collect='A')",
    "ps.solve(28)",
    "ps.hint(28)",
    f"ps.review({LOST_GAME})",
    f"ps.review({WON_GAME})",
    f"ps.advise({PYRAMID!r}, games=2)",
    "ps.Sighting(('7', None), ('Q',), ('4',), (0,))",
    "ps.run_study(20, bots=['greedy', 'random'], workers=1)",
    "ps.run_study(3, shortest=True, difficulty=True, workers=1)",
    "ps.puzzle(1)",
    "ps.challenges('2027-01-31')[0]",
    "ps.Goal('collect', 4, 7)",
    "ps.par(1)",
]

PICKLED_ERRORS = [
    "ps.PyramidError('text')",
    "ps.AmbiguousError('text')",
    "ps.Card('1x')",
    "ps.Game(1).play('Kd')",
    f"ps.parse({LINE.replace('9c', '9x')!r})",
    "ps.run_study(1, bots=['nobody'])",
    "ps.run_study(1, out='one.txt')",
]

COMMANDS = [
    "--version",
    "deal 1",
    "deal pysol:617 --count 2",
    "deal muzsor:42 --json",
    "deal 1 --rules strict --redeals 3 --no-stock-top --overlap --goal pyramid --scoring microsoft --json",
    "deal 1 --draw 3 --reserve 7 --json",
    "deal 27 --winnable --count 2 --json",
    "deal 1 --difficulty hard --json",
    "deal --daily 2027-01-31 --json",
    "solve --deal 1",
    "solve --deal 28",
    "solve --deal 28 --json",
    "solve one.txt --shortest --budget 1000000 --json",
    "solve two.txt --json",
    "solve --json < two.txt",
    "solve - --json < begun.txt",
    "solve begun.txt --engine reference --json",
    "solve 'http://127.0.0.1:8013/?deal=1&rules=strict' --json",
    "solve --deal 1 --rules microsoft --best-score --json",
    "solve --deal 1 --target 100 --json",
    "solve --deal 1 --collect Q:3 --json",
    "solve --deal 1 --collect A --and-win --json",
    "solve --deal 1 --after 'Kc Kh 5h+8s draw 7 times' --json",
    "solve --deal 1 --after 'K@7.1 K 5+8 draw 13 times 10@7.6+3@stock' --json",
    "solve two.txt --stock-order top-last --pyramid-order base-first --json",
    "advise pyramid.txt --games 2 --json",
    "advise --deal 2 --after draw --games 2 --json",
    "study --deals 30 --first 3 --rules pysol --bots greedy,random,frozen_bot:First --workers 1 --json",
    "study --deals 1,000 --bots none --workers 1 --json",
    "study --deals 1_0 --first +1 --workers 1 --json",
    "study --decks two.txt --bots none --workers 1 --json",
    "study --decks - --bots none --workers 1 --json < two.txt",
    "study --deals 2 --engine reference --budget 5 --workers 1 --json",
    "study --deals 3 --shortest --best-score --collect A --difficulty --workers 1 --json",
    "study --deals 1 --bots 'planner(samples=2,effort=100)' --workers 1",
    "compare standard strict,stock-top=no redeals=unlimited,overlap=yes --deals 30 --workers 1 --json",
    "site public --embed-origin https://example.com",
    "site public --title Mine --description Cards --url https://example.com/game/ --rules strict",
]

REFUSED_COMMANDS = [
    "solve faulty.txt --json",
    "solve missing.txt",
    "solve --deal 0",
    "solve --deal 1 --after Kd",
    "solve --no-such-flag",
    "solve pyramid.txt",
    "study --deals 0",
    "compare standard",
    "report missing",
    "site .",
]

FOLDERS = [
    (
        f"study --out out --workers 1 {options} --deals 3",
        f"study --out out --workers 1 {options} --deals 6 --json",
    )
    for options in (
        "--bots greedy,frozen_bot:First",
        "--bots frozen_bot:holder --rules tuts-tomb --shortest",
    )
]
"""A command that leaves the folder `out`, and one that goes on from there."""

REQUESTS = [
    *(
        {"path": path}
        for path in ("/", "/index.html", "/?deal=1", "/solve", "/solve/", "/solve.html", "/config.json")
    ),
    *({"path": path} for path in ("//", "/solve.html/")),
    {"path": "/", "method": "HEAD"},
    *(
        {"path": "/api/v1/deals/1", "headers": {"Host": host}}
        for host in ("games.example.com", "pyramid_upstream", "games.example.com:8013")
    ),
    *({"path": f"/api/v1/{path}"} for path in ("deals/pysol:617", "deals/1/", "daily/2027-01-31")),
    *(
        {"path": f"/api/v1/{route}", "body": body}
        for route, body in (
            ("read", {"text": RANKS, "rules": "strict"}),
            ("read", {"text": TRIANGLE}),
            ("read", {"text": BEGUN}),
            ("read", {"text": LINE, "stock_order": "top-last", "pyramid_order": "base-first"}),
            ("solve", {"deal": 1, "rules": "microsoft", "shortest": True}),
            ("solve", {"deal": "28", "suits": False}),
            ("solve", {"deck": DECK, "rules": {"redeals": "unlimited"}, "after": ["Kc"], "budget": 100_000}),
            ("solve", {"position": POSITION, "best_score": True}),
            ("solve", {"text": RANKS, "target": 100}),
            ("solve", {"deal": 1, "collect": "Q:3"}),
            ("solve", {"deal": 2, "rules": "giza", "collect": "A", "and_win": True}),
            ("hint", {"deal": 1, "peek": False}),
            ("hint", {"deal": 1, "after": LOSING.split()}),
            ("outlook", {"deal": 1, "after": ["Kc", "Kh"]}),
            ("review", {"deal": 1, "after": LOSING.split()}),
            ("advise", {"deal": 28}),
            ("winnable", {"rules": "standard", "difficulty": "hard", "first": 1}),
        )
    ),
]

REFUSED_REQUESTS = [
    {"path": "/api/v1/deals/0"},
    {"path": "/api/v1/nowhere"},
    {"path": "/api/v1/solve"},
    {"path": "/api/v1/read", "body": {"text": LINE.replace("9c", "9x")}},
    {"path": "/api/v1/solve", "body": {"deal": 1, "shortets": True}},
    {"path": "/api/v1/solve", "body": {"deal": 1, "after": ["Kd"]}},
]
