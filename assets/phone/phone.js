// Keeps the page in step with the table: one request at a time, with whatever is unsent, or else a brief poll.

import { $, element, portrait, put, root, say, useTexts } from "./page.js";
import { SIZE, Sheet } from "./sheet.js";
import { Writing } from "./writing.js";

const POLL = 600;
const BREATH = 60;
const PATIENCE = 1500;
const COVERS = {
  waiting: ["hello", "waiting"],
  paused: ["paused", "covered"],
  bell: ["bell", "sending"],
  resting: ["resting", "later"],
  moved: ["moved"],
};
const MARKS = { alone: "★", shared: "=", nothing: "✕" };

let state, sheet, language, deadline, errand, trouble, drawn, timer;
let handingIn = false;
let busy = false;

const writing = new Writing(
  (box, text) => {
    sheet.type(box, text);
    draw();
    syncIn(0);
  },
  () => {
    handingIn = true;
    draw();
    syncIn(0);
  },
);

async function request(route, body) {
  const abort = new AbortController();
  setTimeout(() => abort.abort(), PATIENCE);
  const post = body && { method: "POST", headers: { "Content-Type": "application/json" }, body: JSON.stringify(body) };
  const response = await fetch(root + route, { ...post, signal: abort.signal });
  // The seat went to another phone, or the time ran out. The state says which.
  if (body && [403, 409].includes(response.status)) return request("state");
  if (!response.ok) throw new Error(response.status === 404 ? "gone" : "offline");
  return response.json();
}

const mayWrite = () => ["writing", "paused"].includes(state?.stage);

async function sync() {
  if (busy) return;
  busy = true;
  const next = errand;
  errand = undefined;
  try {
    let told;
    if (next) told = await request(...next);
    else if (mayWrite() && (handingIn || sheet.unsent.length)) told = await request("words", { boxes: sheet.unsent, done: handingIn });
    else told = await request("state");
    hear(told);
    if (told.language !== language) {
      useTexts(told.language, await request("texts"));
      language = told.language;
    }
    trouble = undefined;
  } catch (error) {
    trouble = error.message === "gone" ? "gone" : "offline";
  }
  busy = false;
  if (language) draw();
  const hasMore = !trouble && state.stage === "writing" && (handingIn || sheet.unsent.length);
  // The server stops when the game is over, and the final sheet stays as it is.
  if (!(trouble && state?.stage === "over")) syncIn(errand || hasMore ? BREATH : POLL);
}

function send(route, body) {
  errand = [route, body];
  syncIn(0);
}

function syncIn(milliseconds) {
  clearTimeout(timer);
  timer = setTimeout(sync, milliseconds);
}

function hear(told) {
  if (told.stage !== "join" && told.seat !== state?.seat) sheet = new Sheet(`${root}${told.seat}`);
  if (told.revisions) sheet.merge(told.revisions, told.words);
  if (told.stage !== "writing") handingIn = false;
  deadline = told.left == null ? null : Date.now() + told.left * 1000;
  state = told;
}

function draw() {
  const left = deadline && Math.max(0, (deadline - Date.now()) / 1000);
  const stage = state.stage === "writing" && (left === 0 || handingIn) ? "bell" : state.stage;
  const wasCovered = $("writing").hidden;
  const shown = stage in COVERS ? "cover" : ["join", "writing"].includes(stage) ? stage : "sheet";
  for (const id of ["join", "cover", "writing", "sheet"]) $(id).hidden = id !== shown;
  $("trouble").hidden = !trouble || stage === "over";
  put("trouble", trouble ? say(trouble) : "");
  $("not-me").hidden = stage !== "waiting";
  drawUnsent(stage);
  if (shown === "writing") {
    writing.show(state, sheet);
    writing.showClock(left);
    if (wasCovered) writing.refocus();
    return;
  }
  $("sure").close?.();
  const picture = JSON.stringify([stage, { ...state, left: null }]);
  if (picture === drawn) return;
  drawn = picture;
  if (shown === "join") drawSeats();
  else if (shown === "cover") drawCover(...COVERS[stage]);
  else drawSheet();
}

// Words that missed the bell or the switch to the keyboard cannot count by themselves, but they are not hidden.
function drawUnsent(stage) {
  const tooLate = ["done", "judging", "over", "moved"].includes(stage) || (stage === "bell" && trouble);
  const words = tooLate ? sheet.unsent.map((typed) => typed.text.trim()).filter(Boolean) : [];
  $("unsent").hidden = !words.length;
  put("unsent-words", words.join(" · "));
}

function drawSeats() {
  const buttons = state.seats.map(({ seat, name, mascot, taken }) => {
    const onclick = () => send("seat", { seat });
    const parts = [element("img", { src: portrait(mascot), alt: "" }), element("span", {}, name)];
    return element("button", { disabled: taken, onclick }, ...parts, element("small", {}, taken ? say("taken") : ""));
  });
  $("seats").replaceChildren(...buttons);
}

function drawCover(title, note) {
  $("cover-mascot").src = portrait(state.mascot);
  put("cover-title", say(title, state));
  put("cover-note", say(note));
}

function drawSheet() {
  $("sheet-mascot").src = portrait(state.mascot);
  put("sheet-name", state.name);
  put("sheet-note", say(state.won ? "won" : state.stage));
  put("total", String(state.total));
  const columns = state.categories.flatMap((category, column) => {
    const rows = state.letters.map((letter, row) => {
      const box = column * SIZE + row;
      const mark = state.marks[box];
      const stamp = mark && element("span", { className: `stamp ${mark.standing}`, role: "img" }, `${MARKS[mark.standing]} ${mark.points}`);
      if (stamp) stamp.ariaLabel = `${say(mark.standing)}, ${mark.points}`;
      const word = element("span", { className: "word" }, state.words[box].trim() || "–");
      const current = state.stage === "judging" && box === state.marks.length;
      return element("li", { className: current ? "current" : "" }, element("span", { className: "die" }, letter), word, stamp ?? "");
    });
    return [element("h2", {}, category), element("ul", {}, ...rows)];
  });
  $("answers").replaceChildren(...columns);
  document.querySelector(".current")?.scrollIntoView({ block: "nearest" });
}

$("not-me").onclick = () => send("leave", {});
setInterval(() => language && state.stage === "writing" && draw(), 200);
addEventListener("online", () => syncIn(0));
document.addEventListener("visibilitychange", () => syncIn(0));
sync();
