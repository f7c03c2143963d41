/** Runs on a page with widgets while it is still being read, so that storage and Python wake up meanwhile. */

import { engine, sparing } from "./engine.js";
import { cards } from "./store.js";

// Storage goes first: the saved screen matters more than the engine, and they share a disk.
cards("")
  .catch(() => {})
  .then(() => sparing || engine.start());
