// Runs before the page's own scripts. It gives a test the page's clock, its network and its keyboard, in any browser.

const real = { fetch: window.fetch.bind(window), start: Date.now() };
const timers = new Map();
const underWay = new Set();
let [elapsed, lastTimer] = [0, 0];

window.rig = { offline: false, losesAnswers: false, delay: Number(location.hash.slice(1)), errors: [] };
addEventListener("error", (event) => rig.errors.push(event.message));
addEventListener("unhandledrejection", (event) => rig.errors.push(String(event.reason)));
addEventListener("securitypolicyviolation", (event) => rig.errors.push(event.violatedDirective));

function schedule(action, wait, repeats) {
  timers.set(++lastTimer, { action, due: elapsed + wait, every: repeats && wait });
  return lastTimer;
}

Date.now = () => real.start + elapsed;
window.setTimeout = (action, wait = 0) => schedule(action, wait, false);
window.setInterval = (action, wait) => schedule(action, wait, true);
window.clearTimeout = (timer) => timers.delete(timer);

window.fetch = (url, { signal, ...options }) =>
  new Promise((resolve, reject) => {
    rig.hasAsked = true;
    signal.onabort = () => reject(new Error("aborted"));
    if (rig.offline) return reject(new Error("offline"));
    const request = real.fetch(url, options).then(async (response) => {
      const [{ ok, status }, text] = [response, await response.text()];
      if (!rig.losesAnswers) setTimeout(() => resolve({ ok, status, json: async () => JSON.parse(text) }), rig.delay);
    });
    const settled = request.catch(reject).finally(() => underWay.delete(settled));
    underWay.add(settled);
  });

// No time passes while a request is on the real network.
rig.pass = async (milliseconds) => {
  const until = elapsed + milliseconds;
  for (;;) {
    do {
      await Promise.all(underWay);
      for (let turn = 0; turn < 20; turn++) await null;
    } while (underWay.size);
    const [id, timer] = [...timers].sort(([, one], [, other]) => one.due - other.due)[0] ?? [];
    if (!timer || timer.due > until) break;
    elapsed = Math.max(elapsed, timer.due);
    if (timer.every) timer.due = elapsed + timer.every;
    else timers.delete(id);
    timer.action();
  }
  elapsed = until;
};

// A locked phone runs no timers.
rig.sleep = (milliseconds) => {
  elapsed += milliseconds;
  document.dispatchEvent(new Event("visibilitychange"));
};

// As on an iPhone: the page keeps its size, and the keyboard hides all but this part of it.
rig.raiseKeyboard = (offsetTop, height) => {
  for (const [name, value] of Object.entries({ offsetTop, height })) {
    Object.defineProperty(visualViewport, name, { value, configurable: true });
  }
  visualViewport.dispatchEvent(new Event("resize"));
};
