/** An owner's own rules: their name, their first deals and their daily deal. */

import { deepEqual, equal, notEqual, ok } from "node:assert/strict";
import { test } from "node:test";
import { readConfig } from "../src/config.js";
import { dailyDeal, decide, difficulty } from "../src/engine/engine.js";
import { dealById } from "../src/game/deals.js";
import { Game } from "../src/game/game.js";
import { queryOf } from "../src/game/links.js";
import { PRESETS, STANDARD } from "../src/game/rules.js";
import { rulesName, useHouseRules } from "../src/names.js";
import { t } from "../src/words.js";
import { Browser } from "./browser.js";

const rules = { ...STANDARD, redeals: 0, overlap: true };
const TODAY = "2027-01-31";

const onSite = (config, browser = new Browser()) => Object.assign(browser, { config });

test("the owner's name for the rules is shown as it was typed, and for those rules alone", () => {
  const { rulesName: name } = readConfig({ rules, rules_name: " { $text } <b>Nile " });
  useHouseRules(rules, name);
  deepEqual(
    [rules, STANDARD, { ...rules, redeals: 1 }].map((each) => t(rulesName(each))),
    ["{ $text } <b>Nile", "Standard", "Custom rules"],
  );
  useHouseRules(rules, "");
  equal(t(rulesName(rules)), "Custom rules");
});

test("the first deal is one of the site's easy ones, unless they were found for other rules", async () => {
  const first_deals = { rules, deals: [77, "x", -1] };
  const tab = await onSite({ rules, first_deals }).open();
  deepEqual([tab.game.deal.id, tab.game.rules, tab.state.save.label], ["77", rules, "easy"]);
  notEqual((await tab.do("new-deal")).game.deal.id, "77");

  const { game } = await onSite({ rules: { ...rules, redeals: 1 }, first_deals }).open();
  notEqual(game.deal.id, "77");
  equal(await difficulty(game.position, game.rules), "easy");
});

test("the daily deal follows the house rules only if the owner says so", async () => {
  deepEqual((await (await onSite({ rules }).open()).do("daily")).game.rules, STANDARD);
  const tab = await (await onSite({ rules, daily_rules: true }).open()).do("daily");
  deepEqual([tab.game.rules, tab.name], [rules, "Daily deal, Jan 31"]);
  for (let number = 20270131000; number < Number(tab.game.deal.id); number += 1) {
    const { position } = new Game(dealById(String(number)).deal, rules);
    equal(await decide(position, rules), "unwinnable");
  }
  deepEqual((await tab.win()).days, { [TODAY]: "won" });

  const link = queryOf({ deal: tab.game.deal, rules });
  equal((await onSite({ rules, daily_rules: true }).open(link)).name, "Daily deal, Jan 31");
  equal((await onSite({ rules }).open(link)).name, `Deal ${tab.game.deal.id}`);
});

test("a streak goes on when the owner gives the daily deal other rules", async () => {
  const browser = new Browser();
  await (await (await browser.open()).do({ type: "daily", date: "2027-01-30" })).win();
  const tab = await (await onSite({ rules, daily_rules: true }, browser).open()).do("daily");
  equal((await tab.win()).praise, "A daily streak of 2");
});

test("a day on which the house rules can win nothing has the standard deal", async () => {
  const harsh = { ...PRESETS.strict, stock_top: false, draw: 3 };
  const daily = await dailyDeal(TODAY, { rules: harsh });
  deepEqual(daily, await dailyDeal(TODAY));
  ok(daily.difficulty);
});
