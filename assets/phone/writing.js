// The sheet while the clock runs, one category at a time.

import { $, element, portrait, put, say } from "./page.js";
import { SIZE } from "./sheet.js";

const LONGEST_ANSWER = 60;
const HURRY = 10;
const lines = [...Array(SIZE).keys()];

export class Writing {
  constructor(onType, onHandIn) {
    this.column = 0;
    this.fields = lines.map((row) => this.#addRow(row, onType));
    this.tabs = lines.map((column) =>
      element("button", { type: "button", onclick: () => this.#turnTo(column) }, ...lines.map(() => element("i"))),
    );
    $("columns").append(...this.tabs);
    $("back").onclick = () => this.#turnTo(this.column + SIZE - 1);
    $("next").onclick = () => this.#turnTo(this.column + 1);
    $("finish").onclick = () => $("sure").showModal();
    $("stay").onclick = () => $("sure").close();
    $("hand-in").onclick = onHandIn;
    $("writing").onsubmit = (event) => event.preventDefault();
    // If a button took the focus, the phone would put its keyboard away.
    for (const button of [$("back"), $("next"), ...this.tabs]) button.onmousedown = (event) => event.preventDefault();
  }

  show(state, sheet) {
    if (sheet !== this.sheet) {
      this.column = lines.find((column) => sheet.emptyIn(column)) ?? 0;
      Object.assign($("writer"), { src: portrait(state.mascot), alt: state.name, title: state.name });
    }
    Object.assign(this, { state, sheet });
    const category = state.categories[this.column];
    put("category", category);
    put("empty", say("empty", { count: sheet.empty }));
    put("sure-empty", `${say("empty", { count: sheet.empty })}.`);
    $("columns").ariaLabel = say("categories");
    this.tabs.forEach((tab, column) => {
      lines.forEach((row) => tab.children[row].classList.toggle("filled", !!sheet.boxes[column * SIZE + row].text.trim()));
      tab.ariaLabel = `${state.categories[column]}. ${say("empty", { count: sheet.emptyIn(column) })}`;
      tab.ariaCurrent = column === this.column ? "step" : null;
    });
    this.fields.forEach((field, row) => {
      const [letter, { text }] = [state.letters[row], sheet.boxes[this.column * SIZE + row]];
      field.previousSibling.textContent = letter;
      field.ariaLabel = say("field", { category, letter });
      field.lang = state.sheetLanguage;
      // Setting it anew would move the caret, and break off a letter that is being composed.
      if (field.value !== text) field.value = text;
    });
  }

  // After a pause, the typing goes on where it was.
  refocus() {
    this.lastField?.focus();
  }

  showClock(left) {
    const seconds = Math.ceil(left);
    put("clock", left === null ? "∞" : `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`);
    $("clock").title = say(left === null ? "noLimit" : "timeLeft");
    $("clock").classList.toggle("hurry", left !== null && seconds <= HURRY);
  }

  #addRow(row, onType) {
    const field = element("input", { type: "text", maxLength: LONGEST_ANSWER, enterKeyHint: "next" });
    for (const helper of ["autocomplete", "autocorrect", "autocapitalize"]) field.setAttribute(helper, "off");
    for (const helper of ["spellcheck", "writingsuggestions"]) field.setAttribute(helper, "false");
    field.oninput = () => onType(this.column * SIZE + row, field.value.toWellFormed?.() ?? field.value);
    field.onfocus = () => (this.lastField = field);
    field.onkeydown = (event) => {
      if (event.key !== "Enter" || event.isComposing) return;
      event.preventDefault();
      if (row + 1 < SIZE) this.fields[row + 1].focus();
      else this.#turnTo(this.column + 1);
    };
    $("rows").append(element("label", {}, element("span", { className: "die", ariaHidden: "true" }), field));
    return field;
  }

  #turnTo(column) {
    // A word that is still being composed must land in the box that it was typed in.
    document.activeElement?.blur();
    this.column = column % SIZE;
    this.show(this.state, this.sheet);
    (this.fields.find((field) => !field.value.trim()) ?? this.fields[0]).focus();
  }
}
