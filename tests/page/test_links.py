"""The pages' reader and writer of links, held to the same table as Python's."""

from functools import cache
from urllib.parse import unquote

import pytest

from tests.link_cases import CASES, check, spelt_out
from tools.npm import call

READ_ALL = """async (texts) => {
  await import("./test/language.js");
  const { completeDeal } = await import("./src/game/deals.js");
  const { Game } = await import("./src/game/game.js");
  const { cardsBySlot, queryOf, readLink } = await import("./src/game/links.js");
  const { faultOf } = await import("./src/messages.js");
  const { t } = await import("./src/words.js");
  function read(text) {
    const link = readLink(text);
    const { deal, suits, unseen } = completeDeal(link.deal, link.rules, link.removed);
    const start = new Game(deal, link.rules);
    const cards = cardsBySlot(start.position, link.rules);
    const moves = link.played.map((move) => move.replace(/\\d+/g, (slot) => cards[slot]));
    const { position } = start.after(...moves);
    const { rules, ignored, soFar } = link;
    const objective = link.objective ? { ...link.objective } : null;
    if (objective?.target) objective.target -= soFar;
    if (objective?.collect) objective.collect = objective.collect.replace(/\\d+$/, (count) => count - soFar);
    return { position, rules, suits, unseen, objective, ignored, written: queryOf(link) };
  }
  return texts.map((text) => {
    try {
      return [read(text), read(read(text).written)];
    } catch (error) {
      return [{ refusal: t(faultOf(error)) }, null];
    }
  });
}"""


@cache
def readings():
    """What the page makes of each link, and of the link that it writes back."""
    return dict(zip(CASES, call(READ_ALL, list(map(spelt_out, CASES))), strict=True))


@pytest.mark.parametrize("link", CASES)
def test_a_link_is_read_as_the_table_says(link):
    read, again = readings()[link]
    check(CASES[link], read)
    if "written" in read:
        assert again == {**read, "ignored": []}
    if CASES[link].get("canonical"):
        assert unquote(read["written"]) == unquote(spelt_out(link))
