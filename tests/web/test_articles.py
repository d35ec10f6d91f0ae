"""`pyramid site --pages`: the text pages are true of the owner's rules, and sound HTML."""

import json
import re
import shlex
import shutil
from collections import Counter
from pathlib import Path
from urllib.parse import urlsplit
from xml.etree import ElementTree

import pytest
from scipy.stats import binomtest

from pyramid_solitaire import Rules, deal, parse, solve, verdicts, winning_moves
from pyramid_solitaire.bots import play
from pyramid_solitaire.bots.planner import Planner
from pyramid_solitaire.bots.simple import Greedy
from pyramid_solitaire.catalogue import languages
from pyramid_solitaire.game import Move
from pyramid_solitaire.web.articles import examples
from tests.cli.running import results
from tests.web.sites import BOT_DEALS, DEALS, REDEAL_DEALS, config, contents, read_page, site
from tools.npm import call

ADDRESS = "https://example.com/a&b/"
PAGES = ("how-to-play", "strategy", "winnable")
MARKUP = """Tom & "Jerry's" </title></script><script>alert(1)</script> {{ 7 }} 金"""
OWN_TEXT = f"""# Ours

{MARKUP} [bad](javascript:alert(1)) [good](https://example.org/)

## More

| a | b |
| - | -: |
| 1 | 2 |
"""
# By name: the options, and the tips beyond those that hold under any rules.
GAMES = {
    "standard": ([], {"outside", "wait", "passes"}),
    "giza": (["--rules", "giza"], {"outside"}),
    "tuts-tomb": (["--rules", "tuts-tomb"], {"wait", "shift"}),
    "house": (
        shlex.split("--no-stock-top --goal all --redeals 4 --scoring microsoft --daily-rules"),
        {"strands", "wait"},
    ),
    "reserve": (shlex.split("--reserve 1 --redeals 0 --overlap"), {"outside", "wait", "passes"}),
}


@pytest.fixture(scope="module")
def sites(tmp_path_factory):
    made = {}

    def folder_of(name):
        if name not in made:
            made[name] = tmp_path_factory.mktemp(name)
            site(made[name], "--pages", "--url", ADDRESS, *GAMES[name][0])
        return made[name]

    return folder_of


@pytest.fixture
def copy(sites, tmp_path):
    return shutil.copytree(sites("standard"), tmp_path / "copy")


def rules_of(folder):
    return Rules.of(config(folder).get("rules", "standard"))


def percents(element):
    return re.findall(r"<?\d+\.\d%", element.text)


def with_interval(count, total):
    interval = binomtest(count, total).proportion_ci(method="wilson")
    shares = count / total, interval.low, interval.high
    return ["<0.1%" if 0 < share < 0.0005 else f"{round(share, 3):.1%}" for share in shares]


def cards_in(element):
    suits = str.maketrans("♣♦♥♠", "cdhs")
    return [face.text.replace("10", "T").translate(suits) for face in element.all(class_="small-face")]


def drawn(picture, look="drawn-card"):
    parts = (card.all("use")[:2] for card in picture.all("g", class_=look))
    return {rank["href"][-1] + suit["href"][-1] for rank, suit in parts}


def linked_position(link):
    return parse(f"https://example.com/{link['href']}")


def assert_shows(picture, position):
    assert drawn(picture) - drawn(picture, "covered") == {*position.free_cards()}
    assert drawn(picture) >= {*filter(None, position.pyramid), *sum(position.reserve, ())}
    assert not drawn(picture) & {*position.stock[position.rules.stock_top :]}


def check_how_to_play(page, rules):
    start = linked_position(page.one(class_="beside").one("a"))
    assert (start.rules, solve(start).verdict) == (rules, "winnable")
    first, freed, *others = page.all("figure")
    assert_shows(first, start)
    after = start.play("+".join(cards_in(first)))
    assert_shows(freed, after)
    assert {*cards_in(freed)} == drawn(freed, "good") <= {*after.free_cards()} - {*start.free_cards()}
    if start.stock:
        assert_shows(picture := others.pop(0), after.play("draw"))
        assert cards_in(picture) == [after.play("draw").waste[0]]
    assert len(others) == rules.overlap
    for picture in others:
        top, under = cards_in(picture)
        assert {top, under} & drawn(picture, "covered") == {under}
        assert sum(card.rank for card in Move(f"{top}+{under}").cards) == 13

    text = page.one("main").text
    answers = {each.one("h3").text: each.one("p").text for each in page.one(class_="questions").all("div")}
    outside = [
        card for card in after.play(*["draw"][: len(after.stock)]).free_cards() if card not in start.pyramid
    ]
    for question, is_so in {
        "Can I pair two cards that are both outside the pyramid?": len(outside) > 1,
        "Can a card pair with one that it covers?": rules.overlap,
        "Do I have to remove every card?": rules.goal == "all",
    }.items():
        assert answers[question].startswith("Yes" if is_so else "No")
    passes = {0: "Once.", "unlimited": "As often"}.get(rules.redeals) or f"{rules.redeals + 1} passes"
    if start.stock:
        assert f"remaining {len(start.stock)} cards" in text
        assert passes in answers["How often can I go through the stock?"]
    else:
        assert not re.search("waste|[Dd]raw|[Rr]edeal|the stock", text)
    assert ("1,290" if rules.scoring == "microsoft" else "260") in page.one(id="scoring").text
    asked = json.loads(page.one("script").text)["mainEntity"]
    assert [each["name"] for each in asked] == [*answers]
    return answers


def check_strategy(page, rules):
    for tip in page.all(class_="tip"):
        game, solver = map(linked_position, tip.all("a"))
        assert game == solver and game.rules == rules
        assert_shows(tip.one(class_="table"), game)
        said = cards_in(tip.one("p", class_="good"))
        assert solve(game.play("+".join(said) or "draw")).verdict == "winnable"
        for loses in tip.all("p", class_="bad"):
            said = cards_in(loses)
            partnerless = said.pop() if "no partner" in loses.text else None
            lost = game.play("+".join(said) or "draw")
            assert solve(lost).verdict == "unwinnable"
            if partnerless:
                row = int(re.search(r"row (\d)", loses.text)[1])
                assert partnerless in lost.pyramid[row * (row - 1) // 2 :][:row]
        if tip["id"] == "wait":
            assert winning_moves(game) == ["draw"]
    return {tip["id"] for tip in page.all(class_="tip")}


def check_figures(page, rules):
    starts = [deal(number).start(rules) for number in range(1, DEALS + 1)]
    won = [verdict == "winnable" for verdict in verdicts(starts)]
    features = {
        "kings": [sum(card.rank == 13 for card in start.pyramid[:6]) for start in starts],
        "openings": [sum(bool(move.cards) for move in start.legal_moves()) for start in starts],
    }
    counts = sum(won), DEALS - features["kings"].count(0), features["openings"].count(0)
    assert percents(page.one(id="glance")) == [each for n in counts for each in with_interval(n, DEALS)]
    assert re.findall(r"\d+", page.one(id="counts").text) == [
        *map(str, (1, DEALS, sum(won), DEALS - sum(won)))
    ]

    for name, values in features.items():
        seen = Counter()
        for bar in page.one(id=name).all("div"):
            sign, value, deals = re.findall(r"([≤≥]?) ?(\d+) (\d+) deal", bar.one("dt").text)[0]
            fits = {"≤": int(value).__ge__, "≥": int(value).__le__, "": int(value).__eq__}[sign]
            group = [is_won for is_won, each in zip(won, values, strict=True) if fits(each)]
            assert (int(deals), percents(bar)) == (len(group), with_interval(sum(group), len(group)))
            seen.update(deals=len(group))
        assert seen["deals"] == DEALS

    wins = [sum(play(bot, start)[0] for start in starts[:BOT_DEALS]) for bot in (Planner, Greedy)]
    expected = [with_interval(count, BOT_DEALS) for count in (sum(won[:BOT_DEALS]), *wins)]
    assert [percents(bar) for bar in page.one(id="players").all("div")] == expected

    assert len(page.all(id="redeals")) == bool(starts[0].stock)
    above = None
    for bar in (bar for chart in page.all(id="redeals") for bar in chart.all("div")):
        word = bar.text.split()[0]
        redeals = int(word) if word.isdigit() else {"No": 0, "Unlimited": "unlimited"}[word]
        count = verdicts(range(1, REDEAL_DEALS + 1), Rules.of(rules, redeals=redeals)).count("winnable")
        assert percents(bar) == with_interval(count, REDEAL_DEALS)
        assert bar.one("rect")["width"] == f"{count / REDEAL_DEALS:.2%}"
        assert above is None or f"{100 * (count - above) / REDEAL_DEALS:+.1f} percentage" in bar.text
        assert bool(bar.all("mark")) == (redeals == rules.redeals)
        above = count
    return with_interval(sum(won), DEALS)[0]


# One test for each site, so that no two processes write the same one.
@pytest.mark.parametrize("name", GAMES)
def test_the_pages_are_true_of_the_rules(sites, name):
    rules = rules_of(folder := sites(name))
    how_to_play, strategy, winnable = (read_page(folder / f"{page}.html") for page in PAGES)
    answers = check_how_to_play(how_to_play, rules)
    assert answers["Is there a daily deal?"].endswith("Custom rules." if name == "house" else "Standard.")
    assert check_strategy(strategy, rules) == {"kings", "look-up", "inside", "choice"} | GAMES[name][1]
    assert check_figures(winnable, rules) in answers["Can every deal be won?"]


def test_the_commands_repeat_the_study(sites):
    page = read_page(sites("house") / "winnable.html")
    commands = [shlex.split(each.text)[1:] for each in page.all("pre")]
    [study], [redeals], [bots] = (results(*command, "--workers", 1) for command in commands)
    for chart, counts, deals in (
        ("glance", [study["solver"]["winnable"]], DEALS),
        ("redeals", [each["solver"]["winnable"] for each in redeals["studies"]], REDEAL_DEALS),
        (
            "players",
            [bots["solver"]["winnable"], *(each["won"] for each in bots["bots"].values())],
            BOT_DEALS,
        ),
    ):
        shown = [each.text for each in page.one(id=chart).all("b")]
        assert shown[: len(counts)] == [with_interval(count, deals)[0] for count in counts]
    assert study["rules"] == bots["rules"] == config(sites("house"))["rules"]


def test_a_stored_study_lasts_until_the_rules_change(copy):
    shutil.copy(Path(__file__).with_name("study-v1.json"), copy / "pyramid-study.json")
    assert "Studying" not in site(copy, "--title", "New", "--lang", "de")
    count = verdicts(range(1, 100_001)).count("winnable")
    lead = read_page(copy / "winnable.html").one(class_="lead").text
    assert f"{count / 1000:.1f}\xa0%".replace(".", ",") in lead

    assert "Studying" in site(copy, "--rules", "giza")
    (copy / "pyramid-study.json").write_text('{"version": 1, "rules"')
    assert "Studying" in site(copy)
    assert not [*copy.glob("*.bak")]


def test_rules_that_nobody_can_win_still_get_their_pages(copy, monkeypatch):
    monkeypatch.setattr(examples, "winnable_numbers", lambda rules: [])
    site(copy)
    assert "no example" in read_page(copy / "strategy.html").text
    assert read_page(copy / "how-to-play.html").all("figure")


def test_a_site_in_every_language_is_valid_and_linked_up(copy):
    (copy / "strategy.md").write_text(OWN_TEXT, "utf-8-sig", newline="\r\n")
    tags = ["de", *(tag for tag in languages() if tag != "de")]
    site(copy, "--lang", ",".join(tags), "--title", MARKUP, "--rules-name", MARKUP, "--daily-rules")
    game = read_page(copy / "index.html")
    files = json.loads(game["data-pages"])
    assert [*files] == tags and json.loads(game.one("script", type="application/ld+json").text)[
        "name"
    ] == MARKUP
    assert [link["href"] for link in game.one("noscript").all("a")] == [f"{page}.html" for page in PAGES]

    for tag, name in ((tag, name) for tag in tags for name in PAGES):
        page = read_page(copy / files[tag][name])
        assert (page["lang"], page.one("link", rel="canonical")["href"]) == (tag, ADDRESS + files[tag][name])
        assert {link["hreflang"]: link["href"] for link in page.all("link", rel="alternate")} == {
            "x-default": f"{ADDRESS}{name}.html",
            **{other: ADDRESS + files[other][name] for other in tags},
        }
        assert json.loads(page.one("script", type="application/ld+json").text)["publisher"]["name"] == MARKUP
        assert len(page.all("script")) == 1
        assert MARKUP in page.one("title").text and MARKUP in page.one(class_="rules").text
        assert page.one(class_="brand")["href"] == ("./" if tag == "de" else f"./?lang={tag}")
        for element in page.all():
            address = urlsplit(element.attributes.get("href") or element.attributes.get("src") or "")
            assert address.scheme or (copy / address.path).exists()

    places = {each.text for each in ElementTree.parse(copy / "sitemap.xml").iterfind(".//{*}loc")}
    pages = [path for each in files.values() for path in each.values()]
    assert places == {ADDRESS + path for path in ("", "solve.html", *pages)}
    own = read_page(copy / "strategy.html").one(class_="own-text")
    assert MARKUP in own.text and [link["href"] for link in own.all("a")] == ["https://example.org/"]
    assert (own.one("h2").text, own.one("h3").text) == ("Ours", "More")
    assert not read_page(copy / "strategy.en.html").all(class_="own-text")

    chosen = [*files["de"].values(), *files["en"].values(), "index.html", "solve.html"]
    *sound, unsound = html_faults(*((copy / path).read_text("utf-8") for path in chosen), "<p><div></p>")
    assert sound == [[]] * len(chosen) and unsound


def html_faults(*pages):
    return call(
        """async (pages) => {
          const { HtmlValidate } = await import("html-validate");
          const validator = new HtmlValidate({ extends: ["html-validate:standard"] });
          const reports = await Promise.all(pages.map((page) => validator.validateString(page)));
          return reports.map(({ results }) => results.flatMap(({ messages }) => messages));
        }""",
        pages,
    )


def test_updates_keep_the_owners_text_and_players_keep_no_text_page(copy):
    before = contents(copy)
    site(copy)
    assert contents(copy) == before
    assert not {"strategy.html", "sitemap.xml"} & {*json.loads(before["pyramid-files.json"])["files"]}

    (copy / "winnable.md").write_bytes("Mine\n\ncafé".encode("latin-1"))
    assert "winnable.md, line 3: this is not UTF-8" in site(copy, status=2)
    (copy / "winnable.md").write_text("Mine")
    (copy / "strategy.html").write_text("edited")
    assert "What you put in strategy.md lasts" in site(copy, "--url", "")
    assert not (copy / "sitemap.xml").exists() and "Mine" in read_page(copy / "winnable.html").text

    site(copy, "--no-pages")
    assert sorted(path.name for path in copy.glob("*.html")) == ["index.html", "solve.html"]
    assert (copy / "winnable.md").read_text() == "Mine"
    assert "data-pages" not in read_page(copy / "index.html").attributes
