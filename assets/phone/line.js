// The line to the table: its requests, and how far its last answer can be trusted.

import { root } from "./page.js";

const SILENCE = 5000;
const LOST = 20_000;
const PATIENCE = { least: 2000, first: 8000, most: 20_000 };

export class Line {
  #patience = PATIENCE.first;
  #heardAt = Date.now();
  #failures = 0;
  #isGone = false;
  // How long the last answer took, there and back.
  delay = 0;

  // A slow network gets more time, and a request that a quick one has swallowed is soon given up.
  async request(route, body) {
    const [abort, start] = [new AbortController(), Date.now()];
    const timer = setTimeout(() => abort.abort(), this.#patience);
    const post = body && { method: "POST", headers: { "Content-Type": "application/json" }, body: JSON.stringify(body) };
    try {
      const response = await fetch(root + route, { ...post, signal: abort.signal });
      this.#isGone = response.status === 404;
      // The seat went to another phone, or the game has moved on. The state says which.
      if (body && [403, 409].includes(response.status)) return this.request("state");
      if (!response.ok) throw new Error(response.statusText);
      const told = await response.json();
      [this.#heardAt, this.#failures, this.delay] = [Date.now(), 0, Date.now() - start];
      this.#patience = Math.min(Math.max(3 * this.delay, PATIENCE.least), PATIENCE.most);
      return told;
    } catch (error) {
      this.#failures += 1;
      if (abort.signal.aborted) this.#patience = Math.min(2 * this.#patience, PATIENCE.most);
      throw error;
    } finally {
      clearTimeout(timer);
    }
  }

  // One failure is no news: the server starts afresh for a rematch.
  get trouble() {
    const silence = Date.now() - this.#heardAt;
    if (this.#isGone) return "gone";
    if (this.#failures > 1 && silence > LOST) return "lost";
    return this.#failures > 1 || silence > SILENCE ? "silent" : undefined;
  }
}
