export { count, flag } from "./store.js";
