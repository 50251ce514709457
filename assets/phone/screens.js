// What the page shows apart from the writing: the seats, the covers, the marked sheet, and words that are on no sheet.

import { $, element, isNews, portrait, put, say } from "./page.js";

const MARKS = { alone: "★", shared: "=", nothing: "✕" };
const FATES = { waiting: "lateWaiting", accepted: "lateAccepted", refused: "lateRefused" };

// Each has a title and a note.
export const COVERS = {
  waiting: ["hello", "waiting"],
  paused: ["paused", "covered"],
  sending: ["bell", "sending"],
  bell: ["bell", "timeUp"],
  handingIn: ["handingIn"],
  resting: ["resting", "later"],
  keyboard: ["keyboard", "handedOver"],
  computer: ["computer", "handedOver"],
};

export function drawSeats(state, onPick) {
  put("freed", state.name ? say("freed", state) : "");
  if (!isNews("seats", state.seats)) return;
  const buttons = state.seats.map(({ seat, name, mascot, members, taken }) => {
    const parts = [element("img", { src: portrait(mascot), alt: "" }), element("span", {}, name, members && element("small", {}, members))];
    const properties = { id: `seat-${seat}`, disabled: taken, onclick: () => onPick(seat) };
    return element("button", properties, ...parts, element("small", {}, taken ? say("taken") : ""));
  });
  $("seats").replaceChildren(...buttons);
}

export function drawCover(state, stage) {
  const [title, note] = COVERS[stage];
  const mayBeWrong = stage === "waiting" || stage === "paused";
  if (isNews("mascot", state.mascot)) $("cover-mascot").src = portrait(state.mascot);
  put("cover-title", say(title, state));
  put("cover-name", state.name);
  $("cover-name").hidden = say(title, { name: "" }) !== say(title, state);
  put("cover-note", say(note));
  put("cover-help", stage === "resting" ? mistakeText(state) : mayBeWrong && !state.mayLeave ? say("wrongName") : "");
  $("not-me").hidden = !(mayBeWrong && state.mayLeave);
}

export function drawSheet(state) {
  if (!isNews("sheet", { ...state, left: null, floor: state.floor.box })) return;
  $("sheet").classList.toggle("scoring", state.stage !== "done");
  $("sheet-mascot").src = portrait(state.mascot);
  put("sheet-name", state.name);
  put("sheet-note", say(state.won ? "won" : state.stage === "over" && state.goesOn ? "between" : state.stage));
  put("match", state.match);
  put("mistake", mistakeText(state));
  put("total", String(state.total));
  const columns = state.categories.flatMap((category, column) => {
    const rows = state.letters.map((letter, row) => {
      const box = column * state.letters.length + row;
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
  // Words that wait for the table are at the top, and must not be scrolled away.
  if (!state.late.some((word) => word.fate === "waiting")) document.querySelector(".current")?.scrollIntoView({ block: "nearest" });
}

// Every word that was typed and is not on the sheet, with what has become of it.
export function drawLoose({ unsent, late, stranded }, onDismiss) {
  const fates = Object.entries(FATES).map(([fate, heading]) => [heading, late.filter((word) => word.fate === fate)]);
  const lists = [["unsent", unsent], ...fates, ["stranded", stranded]]
    .map(([heading, words]) => [heading, words.map((typed) => typed.text.trim()).filter(Boolean)])
    .filter(([, words]) => words.length);
  if (!isNews("loose", lists)) return;
  const lines = lists.flatMap(([heading, words]) => [element("p", {}, say(heading)), element("p", { className: "word" }, words.join(" · "))]);
  if (stranded.length) lines.push(element("button", { id: "dismiss", onclick: onDismiss }, say("dismiss")));
  $("loose").replaceChildren(...lines);
  $("loose").hidden = !lists.length;
  if (lists.length) scrollTo(0, 0);
}

// A seat can be reopened while it has time left, until the first box is judged.
const mistakeText = (state) => (state.left !== 0 && !state.marks?.length ? say("mistake") : "");
