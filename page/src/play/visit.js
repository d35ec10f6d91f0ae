/** One visit to the game: reads what is stored, opens a game, and keeps storage and the state in step. */

/** @import { Rules } from "../game/rules.js" */
/** @import { Task } from "../loop.js" */
/** @import { Save } from "../records/saves.js" */
/** @import { Keeper } from "../storage/keeper.js" */
/** @import { Choice } from "./dealing.js" */
/** @import { Event, Moment, Send, State } from "./state.js" */
import { localDate } from "../dates.js";
import { dealById } from "../game/deals.js";
import { rulesKey } from "../game/rules.js";
import { pause, runPage } from "../loop.js";
import { faultOf, message } from "../messages.js";
import { formatOf, freshSave } from "../records/saves.js";
import { askToKeepStorage } from "../storage/store.js";
import { anyDeal, arrival, firstDealsUnder, PATIENCE_MILLISECONDS, readyDeal } from "./dealing.js";
import { saveFor } from "./practising.js";
import { firstState, update } from "./update.js";

/**
 * All that a visit needs of the browser.
 * @typedef {object} World
 * @property {Keeper} keeper
 * @property {string} query
 * @property {string} [ownId] the game that this tab had before a reload
 * @property {boolean} visible
 * @property {boolean} inSafari
 * @property {Promise<import("../config.js").Config>} config
 * @property {Promise<unknown>} [words] which the first drawing waits for
 * @property {() => Moment} moment
 * @property {(rules: Rules, kind: string) => Promise<Choice>} findDeal
 * @property {typeof import("./exercise-tasks.js").findExercise} findExercise
 * @property {(state: State, visit: Visit) => Task<Event>[]} tasks
 * @property {(state: State, visit: Visit) => void} draw
 * @property {(state: State, before: State, event: Event) => void} react
 *
 * @typedef {object} Visit
 * @property {Keeper} keeper
 * @property {State} state
 * @property {Send} send for what the player does
 * @property {() => Promise<void>} catchUp with what other tabs have stored
 */

const CROWDED_MILLISECONDS = 10_000;
/** These bring what is stored already. */
const FROM_STORAGE = ["stored", "archived"];

/** Never fails, and never takes long. @param {World} world @param {Rules} rules @param {string} kind @param {boolean} isFirst */
async function firstDeal({ moment, findDeal, config }, rules, kind, isFirst) {
  const { random } = moment();
  const ofTheHouse = () =>
    config.then((site) => (rulesKey(site.rules) === rulesKey(rules) ? site.firstDeals : []));
  const easy = isFirst ? (firstDealsUnder(rules) ?? (await ofTheHouse())) : [];
  return (
    readyDeal(kind, random, easy) ??
    Promise.race([
      findDeal(rules, isFirst && kind === "winnable" ? "easy" : kind).catch(() =>
        anyDeal(random, message("deal-help-off")),
      ),
      pause(PATIENCE_MILLISECONDS).then(() => anyDeal(random, message("deal-late"))),
    ])
  );
}

/** @param {World} world @param {ReturnType<Keeper["read"]>} stored */
async function firstGame(world, { saves, settings }) {
  const { now, id } = world.moment();
  const {
    save: own,
    order,
    target,
    ...how
  } = arrival(saves, {
    query: world.query,
    ownId: world.ownId,
    today: localDate(now),
    id,
  });
  /** @param {Save} save @param {Save["target"]} target */
  const opening = (save, target) => ({
    ...how,
    left: how.left === save ? undefined : how.left,
    save: { ...save, target: target ?? save.target },
  });
  try {
    if (order) return opening(saveFor(saves, id, await world.findExercise(order)), target);
  } catch (error) {
    how.fault = [message("fault-link"), faultOf(error)];
  }
  if (own) return opening(own, order ? undefined : target);
  const rules = how.linkRules ?? (settings.rules_chosen ? settings : await world.config).rules;
  const {
    id: number,
    label,
    remark,
  } = await firstDeal(world, rules, settings.deals, saves.size === 0);
  return { ...how, save: freshSave(id, dealById(number).deal, rules, label), remark };
}

/** @param {World} world @returns {Promise<Visit>} */
export async function beginVisit(world) {
  const { keeper, moment, visible, inSafari } = world;
  const early = keeper.isCrowded ? keeper.exchange() : undefined;
  if (early) await Promise.race([early, pause(CROWDED_MILLISECONDS)]);
  const stored = keeper.read();
  const [{ save, linkRules, ...how }] = await Promise.all([firstGame(world, stored), world.words]);

  const exchangeResults = async () => dispatch({ type: "archived", ...(await keeper.exchange()) });

  /** @param {State} state @param {State} before @param {Event} event */
  function keep({ records, settings, happened, troubles }, before, event) {
    if (settings !== before.settings && settings !== event.settings) keeper.writeSettings(settings);
    if (records !== before.records && !FROM_STORAGE.includes(event.type)) {
      keeper.write(before.records, records);
      if (records.results !== before.records.results) exchangeResults();
    }
    // Firefox puts the question to the player, so it waits until there is something to lose.
    if (
      happened.some(({ type }) => type === "win" || (type === "start" && records.results.size > 0))
    )
      askToKeepStorage();
    const found = keeper.store.troubles;
    if (found.some((trouble) => !troubles.includes(trouble)))
      dispatch({ type: "troubles", troubles: found });
  }

  /** @type {Visit} */
  const visit = {
    keeper,
    state: firstState(stored, { save, linkRules, moment: moment(), visible, inSafari }),
    send(event) {
      // The player never acts on a game that another tab has since changed.
      if (keeper.store.hasChanged(formatOf(visit.state.save), visit.state.save.id)) visit.catchUp();
      dispatch(event);
    },
    catchUp() {
      dispatch({ type: "stored", ...keeper.read() });
      return exchangeResults();
    },
  };
  /** @type {Send} */
  const dispatch = runPage({
    state: visit.state,
    update: (state, event) => update(state, { ...event, moment: moment() }),
    tasks: (state) => world.tasks(state, visit),
    draw: (state) => world.draw(state, visit),
    react(state, before, event) {
      visit.state = state;
      keep(state, before, event);
      world.react(state, before, event);
    },
  });

  dispatch({ type: "arrive", ...how });
  early?.then((archived) => dispatch({ type: "archived", ...archived }));
  exchangeResults();
  world.config.then((config) => dispatch({ type: "configured", ...config }));
  return visit;
}
