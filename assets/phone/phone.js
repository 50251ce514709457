// Keeps the page in step with the table: one request at a time, with whatever is unsent, or else a brief poll.
// The page decides nothing. It rings no bell and hands nothing in until the table has said so.

import { drawFloor } from "./floor.js";
import { Line } from "./line.js";
import { $, isNews, put, say, settle, useTexts } from "./page.js";
import { COVERS, drawCover, drawLoose, drawSeats, drawSheet } from "./screens.js";
import { Sheet } from "./sheet.js";
import { forget, keptSheets } from "./store.js";
import { Writing } from "./writing.js";

const POLL = 600;
const BREATH = 60;
const TICK = 200;

const line = new Line();
let state, sheet, deadline, errand, timer;
let stranded = [];
let handingIn = false;
let busy = false;

const writing = new Writing(
  (box, text) => {
    sheet.type(box, text);
    hurry();
  },
  () => {
    handingIn = true;
    hurry();
  },
);

function hurry() {
  draw();
  syncIn(0);
}

// It is tried until it gets through. Until then, another tap does nothing.
function send(route, body) {
  errand ??= [route, body];
  hurry();
}

function syncIn(milliseconds) {
  clearTimeout(timer);
  timer = setTimeout(sync, milliseconds);
}

// Words go first, so that none is left behind when the phone takes another seat.
function nextRequest() {
  const hasWords = sheet && state.stage !== "waiting" && (handingIn || sheet.unsent.length);
  return hasWords ? ["words", { sheet: sheet.number, boxes: sheet.unsent, done: handingIn }] : errand;
}

async function sync() {
  if (busy) return;
  busy = true;
  const next = nextRequest();
  let pause = POLL;
  try {
    const told = await line.request(...(next ?? ["state"]));
    if (next === errand) errand = undefined;
    if (next?.[1].done) handingIn = false;
    hear(told);
    if (told.language !== document.documentElement.lang) useTexts(told.language, await line.request("texts"));
    if (nextRequest()) pause = BREATH;
  } catch {
    // The line knows of it, and the page says so.
  }
  busy = false;
  syncIn(pause);
  draw();
}

function hear(told) {
  if (told.sheet !== sheet?.number) {
    sheet = told.sheet === undefined ? undefined : new Sheet(told.sheet);
    handingIn = false;
  }
  sheet?.merge(told);
  if (!["writing", "paused"].includes(told.stage)) handingIn = false;
  deadline = told.left == null ? null : Date.now() - line.delay / 2 + told.left * 1000;
  state = told;
  tidy();
}

// A sheet is kept until the table has all of it, and can no longer lose it.
function tidy() {
  const isJudged = state.marks?.length && !state.late.some((word) => word.fate === "waiting");
  const past = keptSheets().flatMap((number) => (number !== sheet?.number ? [new Sheet(number)] : []));
  stranded = past.filter((other) => other.unsent.some((typed) => typed.text.trim()));
  for (const other of past) if (!stranded.includes(other)) forget(other.number);
  if (isJudged && !sheet.unsent.length) forget(sheet.number);
}

function dismiss() {
  for (const other of stranded.splice(0)) forget(other.number);
  draw();
}

function stageNow() {
  if (state.stage !== "writing") return state.stage;
  if (state.left === 0) return sheet.unsent.length ? "sending" : "bell";
  return handingIn ? "handingIn" : "writing";
}

function draw() {
  drawTrouble();
  if (!state) return;
  const stage = stageNow();
  const shown = stage in COVERS ? "cover" : ["join", "writing"].includes(stage) ? stage : "sheet";
  const isNew = isNews("screen", shown, state.sheet);
  for (const id of ["join", "cover", "writing", "sheet"]) $(id).hidden = id !== shown;
  document.body.classList.toggle("writing", shown === "writing");
  document.body.classList.toggle("asking", !!errand);
  if (isNew) {
    settle();
    for (const dialog of document.querySelectorAll("dialog[open]")) dialog.close();
  }
  // While the sheet is being written, or is covered, its words are secret and on their way.
  const isSecret = ["writing", "paused", "waiting"].includes(stage);
  const unsent = sheet && line.trouble && !isSecret ? sheet.unsent : [];
  drawLoose({ unsent, late: state.late ?? [], stranded: stranded.flatMap((other) => other.unsent) }, dismiss);
  drawFloor(shown === "sheet" ? state.floor : undefined, send);
  if (shown === "join") drawSeats(state, (seat) => send("seat", { seat }));
  else if (shown === "cover") drawCover(state, stage);
  else if (shown === "sheet") drawSheet(state);
  else {
    writing.show(state, sheet);
    writing.showClock(deadline && Math.max(0, (deadline - Date.now()) / 1000), !!line.trouble);
    if (isNew) writing.refocus();
  }
}

function drawTrouble() {
  const { trouble } = line;
  const waiting = say(["writing", "paused"].includes(state?.stage) ? "offline" : state ? "stale" : "connecting");
  $("trouble").hidden = !trouble;
  put("trouble", { gone: say("gone"), lost: `${waiting} ${say("rescan")}`, silent: waiting }[trouble] ?? "");
}

useTexts(document.documentElement.lang, JSON.parse($("texts").textContent));
for (const id of ["not-me", "not-mine"]) $(id).onclick = () => send("leave", {});
setInterval(draw, TICK);
addEventListener("online", () => syncIn(0));
addEventListener("storage", () => sheet?.catchUp());
document.addEventListener("visibilitychange", () => {
  sheet?.catchUp();
  hurry();
});
sync();
