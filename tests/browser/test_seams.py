"""Hint and New deal on top of an adviser or a dealer that is slow or fails."""

WITH_A_SESSION = """async () => {
  const { Assistant } = await import("./js/advice/assistant.js");
  const { numberedDeal } = await import("./js/game/deals.js");
  const { STANDARD } = await import("./js/game/rules.js");
  const { DealSwitcher } = await import("./js/page/deal-switcher.js");
  const { Session } = await import("./js/page/session.js");
  const { freshSave } = await import("./js/storage/saves.js");
  const { Store } = await import("./js/storage/store.js");
  const session = new Session(new Store(() => {}), freshSave(numberedDeal("1"), STANDARD));
  const hints = [];
  const listener = { onHint: ({ move }) => hints.push(move), onAutoPlay() {} };
  const hint = (adviser) => new Assistant(session, adviser, listener).hint();
  const slow = Promise.withResolvers();
  BODY
}"""


def run(modules, body):
    return modules(WITH_A_SESSION.replace("BODY", body))


def test_advice_is_used_unless_it_fails_or_is_illegal(modules):
    body = """
      await hint(async () => ({ move: "draw" }));
      await hint(() => Promise.reject(new Error()));
      await hint(async () => ({ move: "Kd" }));
      return hints;"""
    assert run(modules, body) == ["draw", "Kc", "Kc"]


def test_advice_for_an_older_position_is_dropped(modules):
    body = """
      const asked = hint(() => slow.promise);
      session.play("Kc");
      slow.resolve({ move: "draw" });
      await asked;
      return [hints, session.save.assisted];"""
    assert run(modules, body) == [[], False]


def test_a_late_deal_does_not_replace_a_newer_one(modules):
    body = """
      const switcher = new DealSwitcher(session, () => slow.promise);
      const asked = switcher.deal(STANDARD);
      await switcher.deal(STANDARD, numberedDeal("5"));
      slow.resolve({ deal: numberedDeal("6") });
      await asked;
      return session.game.deal.id;"""
    assert run(modules, body) == "5"
