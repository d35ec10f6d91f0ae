"""The pages' reader and writer of links, held to the same table as Python's."""

from urllib.parse import unquote

import pytest

from tests.link_cases import CASES, check, spelt_out

READ = """async (text) => {
  const { completeDeal } = await import("./js/game/deals.js");
  const { Game } = await import("./js/game/game.js");
  const { cardsBySlot, queryOf, readLink } = await import("./js/game/links.js");
  try {
    const link = readLink(text);
    const { deal, suits, unseen } = completeDeal(link.deal, link.rules, link.removed);
    const game = new Game(deal, link.rules);
    const cards = cardsBySlot(game.position, link.rules);
    for (const move of link.played) game.play(move.replace(/\\d+/g, (slot) => cards[slot]));
    const { rules, ignored, soFar } = link;
    const objective = link.objective ? { ...link.objective } : null;
    if (objective?.target) objective.target -= soFar;
    if (objective?.collect) objective.collect = objective.collect.replace(/\\d+$/, (count) => count - soFar);
    return { position: game.position, rules, suits, unseen, objective, ignored, written: queryOf(link) };
  } catch (error) {
    if (error.constructor !== Error) throw error;
    return { refusal: error.message };
  }
}"""


@pytest.mark.parametrize("link", CASES)
def test_a_link_is_read_as_the_table_says(modules, link):
    read = modules(READ, spelt_out(link))
    check(CASES[link], read)
    if "written" in read:
        assert modules(READ, read["written"]) == {**read, "ignored": []}
    if CASES[link].get("canonical"):
        assert unquote(read["written"]) == unquote(spelt_out(link))
