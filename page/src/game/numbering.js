/** From a deal ID to its deck. These shuffles are a promise: a deal's number never changes. */

/** @import { Card } from "./cards.js" */
/** @import { Rules } from "./rules.js" */
import { Fault } from "../messages.js";
import { ORDERED_DECK, RANKS, SUITS } from "./cards.js";
import { PLACES } from "./pyramid.js";
import { PRESETS } from "./rules.js";

const FIRST_MODERN_PYSOL = 32_000;

/** @param {Card[]} cards @param {(limit: number) => number} below */
function shuffled(cards, below) {
  const deck = [...cards];
  for (let i = deck.length - 1; i > 0; i -= 1) {
    const j = below(i + 1);
    [deck[i], deck[j]] = [deck[j], deck[i]];
  }
  return deck;
}

/** @param {string} suits */
const bySuit = (suits) => [...suits].flatMap((suit) => [...RANKS].map((rank) => rank + suit));

/** By SplitMix64. @param {bigint} number */
function ours(number) {
  let state = number;
  return shuffled(ORDERED_DECK, (limit) => {
    state = BigInt.asUintN(64, state + 0x9e3779b97f4a7c15n);
    let mixed = BigInt.asUintN(64, (state ^ (state >> 30n)) * 0xbf58476d1ce4e5b9n);
    mixed = BigInt.asUintN(64, (mixed ^ (mixed >> 27n)) * 0x94d049bb133111ebn);
    return Number((mixed ^ (mixed >> 31n)) % BigInt(limit));
  });
}

/** By Microsoft's `rand()`, as PySolFC extends it past 2^31. @param {bigint} number */
function pysolMicrosoft(number) {
  let state = Number(BigInt.asUintN(32, number));
  const byRank = [...RANKS].flatMap((rank) => [...SUITS].map((suit) => rank + suit));
  return shuffled(byRank, (limit) => {
    state = (Math.imul(214013, state) + 2531011) >>> 0;
    const high = state >>> 16;
    if (number < 2 ** 31) return (high & 0x7fff) % limit;
    return (number < 2 ** 32 ? high | 0x8000 : high + 1) % limit;
  }).reverse();
}

/** Python's `random.Random(seed).random`: the Mersenne Twister. @param {bigint} seed above 0 */
function pythonRandom(seed) {
  const [size, shift] = [624, 397];
  const key = [];
  for (let rest = seed; rest > 0; rest >>= 32n) key.push(Number(BigInt.asUintN(32, rest)));
  const state = new Uint32Array(size);
  /** @param {number} index @param {number} factor */
  const stirred = (index, factor) =>
    Math.imul(state[index - 1] ^ (state[index - 1] >>> 30), factor);
  state[0] = 19650218;
  for (let index = 1; index < size; index += 1) state[index] = stirred(index, 1812433253) + index;
  for (let step = 0; step < 2 * size - 1; step += 1) {
    const [index, word] = [1 + (step % (size - 1)), step % key.length];
    if (step < size) state[index] = (state[index] ^ stirred(index, 1664525)) + key[word] + word;
    else state[index] = (state[index] ^ stirred(index, 1566083941)) - index;
    if (index === size - 1) state[0] = state[index];
  }
  state[0] = 0x80000000;

  let at = 0;
  function next() {
    const joined = (state[at] & 0x80000000) | (state[(at + 1) % size] & 0x7fffffff);
    state[at] = state[(at + shift) % size] ^ (joined >>> 1) ^ (joined & 1 ? 0x9908b0df : 0);
    let bits = state[at] ^ (state[at] >>> 11);
    at = (at + 1) % size;
    bits ^= (bits << 7) & 0x9d2c5680;
    bits ^= (bits << 15) & 0xefc60000;
    return bits ^ (bits >>> 18);
  }
  return () => ((next() >>> 5) * 2 ** 26 + (next() >>> 6)) / 2 ** 53;
}

/** @param {bigint} number */
function pysol(number) {
  if (number < FIRST_MODERN_PYSOL) return pysolMicrosoft(number);
  const random = pythonRandom(number);
  return shuffled(bySuit("cshd"), (limit) => Math.floor(random() * limit)).reverse();
}

/** By mulberry32. @param {bigint} number */
function muzsor(number) {
  let state = Number(number);
  const cards = shuffled(bySuit("shdc"), (limit) => {
    state = (state + 0x6d2b79f5) | 0;
    let mixed = Math.imul(state ^ (state >>> 15), state | 1);
    mixed ^= mixed + Math.imul(mixed ^ (mixed >>> 7), mixed | 61);
    return Math.floor((((mixed ^ (mixed >>> 14)) >>> 0) * limit) / 2 ** 32);
  });
  return [...cards.slice(-PLACES).reverse(), ...cards.slice(0, -PLACES)];
}

/**
 * By prefix: the shuffle, the first and last numbers, and the rules that the other game plays by.
 * @type {Record<string, [(number: bigint) => Card[], bigint, bigint, Rules?]>}
 */
const NUMBERINGS = {
  "": [ours, 1n, 2n ** 53n - 1n],
  "pysol:": [pysol, 0n, 10n ** 32n - 1n, PRESETS.pysol],
  "pysol:ms": [pysolMicrosoft, 0n, 2n ** 33n - 1n, PRESETS.pysol],
  "muzsor:": [muzsor, 0n, 2n ** 31n - 1n, PRESETS["waste-only"]],
};

/**
 * The deal with this ID, which it has in its usual spelling. Another game's ID brings its rules.
 * @param {string} text such as `617`, `pysol:617` or `muzsor:42`
 * @returns {{deal: {id: string, deck: Card[]}, rules?: Rules}}
 * @throws {Fault}
 */
export function dealById(text) {
  const id = text.trim().toLowerCase();
  const [, prefix = "", digits] = id.match(/^(|pysol:|pysol:ms|muzsor:)(-?\d{1,100})$/) ?? [];
  const [shuffle, first, last, rules] = NUMBERINGS[prefix];
  const number = BigInt(digits ?? -1);
  if (number >= first && number <= last) {
    return { deal: { id: prefix + number, deck: shuffle(number) }, rules };
  }
  const range = { id, first: prefix + first, last: prefix + last };
  throw new Fault(prefix ? "fault-no-such-deal" : "fault-not-a-deal-number", range);
}
