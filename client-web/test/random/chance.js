// Random choices that a seed repeats.
import { createHash } from "node:crypto";

export class Chance {
  #seed;
  #draws = 0;

  constructor(seed) {
    this.#seed = seed;
  }

  /** A stream of its own, so that how much one part draws does not change what the next gets. */
  fork(name) {
    return new Chance(`${this.#seed}/${name}`);
  }

  /** A whole number from 0 to `limit` - 1. */
  below(limit) {
    const hash = createHash("sha256")
      .update(`${this.#seed}#${this.#draws++}`)
      .digest();
    return hash.readUInt32BE() % limit;
  }

  oneIn(times) {
    return this.below(times) === 0;
  }

  pick(options) {
    return options[this.below(options.length)];
  }
}
