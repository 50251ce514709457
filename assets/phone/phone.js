// Keeps the page in step with the table: one request at a time, with whatever is unsent, or else a brief poll.

import { $, element, portrait, put, root, say, useTexts } from "./page.js";
import { SIZE, Sheet } from "./sheet.js";
import { Writing } from "./writing.js";

const POLL = 600;
const BREATH = 60;
const PATIENCE = 1500;
const MARKS = { alone: "★", shared: "=", nothing: "✕" };

let state, sheet, language, deadline, claim, trouble, drawn, timer;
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
  const seat = claim;
  claim = undefined;
  try {
    let told;
    if (seat !== undefined) told = await request("seat", { seat });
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
  // The server stops when the game is over, and the final sheet stays as it is.
  if (!(trouble && state?.stage === "over")) syncIn(!trouble && state.stage === "writing" && (handingIn || sheet.unsent.length) ? BREATH : POLL);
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
  const covers = { waiting: ["hello", "waiting"], paused: ["paused", "covered"], bell: ["bell", "sending"] };
  const shown = stage in covers ? "cover" : ["join", "writing"].includes(stage) ? stage : "sheet";
  for (const id of ["join", "cover", "writing", "sheet"]) $(id).hidden = id !== shown;
  $("trouble").hidden = !trouble || stage === "over";
  put("trouble", trouble ? say(trouble) : "");
  if (shown === "writing") {
    writing.show(state, sheet);
    writing.showClock(left);
    return;
  }
  $("sure").close?.();
  const picture = JSON.stringify([stage, { ...state, left: null }]);
  if (picture === drawn) return;
  drawn = picture;
  if (shown === "join") drawSeats();
  else if (shown === "cover") drawCover(...covers[stage]);
  else drawSheet();
}

function drawSeats() {
  const buttons = state.seats.map(({ seat, name, mascot, taken }) => {
    const onclick = () => {
      claim = seat;
      syncIn(0);
    };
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

setInterval(() => language && state.stage === "writing" && draw(), 200);
addEventListener("online", () => syncIn(0));
document.addEventListener("visibilitychange", () => syncIn(0));
sync();
