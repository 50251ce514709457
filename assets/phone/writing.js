// The sheet while the clock runs, one category at a time.

import { $, element, put, say, settle } from "./page.js";

const LONGEST_ANSWER = 60;
const HURRY = 10;

// An input method pays no heed to maxLength, and one box that the table refuses would hold up all the others.
const fitToSend = (text) => [...text.replace(/\p{Surrogate}/gu, "\ufffd")].slice(0, LONGEST_ANSWER).join("");

function ask(id) {
  settle();
  $(id).showModal();
}

export class Writing {
  constructor(onType, onHandIn) {
    this.column = 0;
    this.onType = onType;
    this.fields = [];
    $("back").onclick = () => this.#turnTo(this.column + this.size - 1);
    $("next").onclick = () => this.#turnTo(this.column + 1);
    $("finish").onclick = () => ask("sure");
    $("writer").onclick = () => ask("whose");
    $("mine").onclick = () => $("whose").close();
    $("stay").onclick = () => $("sure").close();
    $("hand-in").onclick = onHandIn;
    $("writing").onsubmit = (event) => event.preventDefault();
    // If a button took the focus, the phone would put its keyboard away.
    for (const button of [$("back"), $("next"), $("columns")]) button.onmousedown = (event) => event.preventDefault();
    for (const change of ["resize", "scroll"]) window.visualViewport?.addEventListener(change, () => this.#fitAboveKeyboard());
  }

  show(state, sheet) {
    const lines = [...state.letters.keys()];
    if (lines.length !== this.size) this.#layOut(lines);
    if (sheet !== this.sheet) {
      this.column = lines.find((column) => sheet.emptyIn(column)) ?? 0;
      this.lastField = undefined;
      this.asked = new Set();
    }
    Object.assign(this, { state, sheet });
    const category = state.categories[this.column];
    put("category", category);
    put("writer-name", state.name);
    put("whose-title", say("you", state));
    put("whose-help", state.mayLeave ? "" : say("wrongName"));
    $("not-mine").hidden = !state.mayLeave;
    put("empty", say("empty", { count: sheet.empty }));
    put("sure-empty", `${say("empty", { count: sheet.empty })}.`);
    $("columns").ariaLabel = say("categories");
    this.tabs.forEach((tab, column) => {
      lines.forEach((row) => tab.children[row].classList.toggle("filled", !!sheet.boxes[column * this.size + row].text.trim()));
      tab.ariaLabel = `${state.categories[column]}. ${say("empty", { count: sheet.emptyIn(column) })}`;
      tab.ariaCurrent = column === this.column ? "step" : null;
    });
    this.fields.forEach((field, row) => {
      const [letter, { text }] = [state.letters[row], sheet.boxes[this.column * this.size + row]];
      field.previousSibling.textContent = letter;
      field.ariaLabel = say("field", { category, letter });
      this.#showHint(field.nextSibling, this.column * this.size + row);
      field.lang = state.sheetLanguage;
      // Setting it anew would move the caret, and break off a letter that is being composed.
      if (field.value !== text) field.value = text;
    });
  }

  // After a pause, the typing goes on where it was.
  refocus() {
    this.lastField?.focus();
  }

  // Out of contact the time is a guess, since the table may have paused. Once it has run out, there is none to show.
  showClock(left, isGuess) {
    const seconds = Math.ceil(left);
    const time = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
    put("clock", left === null ? "∞" : isGuess && !seconds ? "?" : time);
    $("clock").title = say(isGuess ? "connecting" : left === null ? "noLimit" : "timeLeft");
    $("clock").className = isGuess ? "guess" : left !== null && seconds <= HURRY ? "hurry" : "";
  }

  // An iPhone lays its keyboard over the page instead of shrinking it, and only the visual viewport tells what is left.
  #fitAboveKeyboard() {
    const [seen, { style }] = [window.visualViewport, document.body];
    // Someone who has zoomed in means to see a part of the page.
    const fits = seen && seen.scale < 1.01;
    style.setProperty("--seen-top", fits ? `${seen.offsetTop}px` : "");
    style.setProperty("--seen-height", fits ? `${seen.height}px` : "");
    if (!this.fields.includes(document.activeElement)) return;
    const [rows, field] = [$("rows"), document.activeElement].map((node) => node.getBoundingClientRect());
    $("rows").scrollTop += Math.max(0, field.bottom - rows.bottom) + Math.min(0, field.top - rows.top);
  }

  // Only a child's seat has hints.
  #showHint(button, box) {
    const [hint, isAsked] = [this.state.hints[box], this.asked.has(box)];
    const label = isAsked ? hint : say("hint");
    button.hidden = !hint;
    button.classList.toggle("asked", isAsked);
    if (button.textContent !== label) button.textContent = label;
  }

  #layOut(lines) {
    this.size = lines.length;
    $("rows").replaceChildren();
    this.fields = lines.map((row) => this.#addRow(row));
    this.tabs = lines.map((column) =>
      element("button", { type: "button", onclick: () => this.#turnTo(column) }, ...lines.map(() => element("i"))),
    );
    $("columns").replaceChildren(...this.tabs);
  }

  #addRow(row) {
    const field = element("input", { type: "text", maxLength: LONGEST_ANSWER, enterKeyHint: "next" });
    for (const helper of ["autocomplete", "autocorrect", "autocapitalize"]) field.setAttribute(helper, "off");
    for (const helper of ["spellcheck", "writingsuggestions"]) field.setAttribute(helper, "false");
    field.oninput = () => this.onType(this.column * this.size + row, fitToSend(field.value));
    field.onfocus = () => {
      this.lastField = field;
      this.#fitAboveKeyboard();
    };
    field.onkeydown = (event) => {
      if (event.key !== "Enter" || event.isComposing) return;
      event.preventDefault();
      if (row + 1 < this.size) this.fields[row + 1].focus();
      else this.#turnTo(this.column + 1);
    };
    const hint = element("button", { type: "button", className: "hint", onmousedown: (event) => event.preventDefault() });
    hint.onclick = () => {
      this.asked.add(this.column * this.size + row);
      this.show(this.state, this.sheet);
      field.focus();
    };
    $("rows").append(element("label", {}, element("span", { className: "die", ariaHidden: "true" }), field, hint));
    return field;
  }

  #turnTo(column) {
    // A word that is still being composed must land in the box that it was typed in.
    document.activeElement?.blur();
    this.column = column % this.size;
    this.show(this.state, this.sheet);
    (this.fields.find((field) => !field.value.trim()) ?? this.fields[0]).focus();
  }
}
