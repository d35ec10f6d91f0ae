export { guardTaps as ignoreStrayTaps } from "./taps.js";
