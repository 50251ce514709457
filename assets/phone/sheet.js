// This phone's own copy of a sheet. The table's copy catches up with it, however long that takes.

import { MOST_BOXES, keep, kept } from "./store.js";

export class Sheet {
  constructor(number) {
    this.number = number;
    this.boxes = Array.from({ length: MOST_BOXES }, () => ({ text: "", revision: 0, unsent: false }));
    this.catchUp();
  }

  // With what was typed in another tab, or before a reload.
  catchUp() {
    for (const [box, typed] of kept(this.number)) if (typed.revision > this.boxes[box].revision) this.boxes[box] = typed;
  }

  type(box, text) {
    // The time keeps revisions rising across reloads and tabs. Adding one does so if the clock is set back.
    this.#put(box, { text, revision: Math.max(Date.now(), this.boxes[box].revision + 1), unsent: true });
  }

  // A table that was restarted may know less than it did, so nothing counts as delivered for good.
  merge({ revisions, words, late, letters }) {
    this.size = letters?.length ?? this.size;
    this.catchUp();
    this.boxes.forEach((typed, box) => {
      const cameLate = late.some((word) => word.box === box && word.revision >= typed.revision);
      // A phone that has lost its seat is told nothing of the sheet, and goes by what it heard last.
      const unsent = !cameLate && (revisions ? revisions[box] < typed.revision : typed.unsent);
      if (unsent !== !!typed.unsent) this.#put(box, { ...typed, unsent });
      if (words && revisions[box] >= typed.revision) this.boxes[box] = { text: words[box], revision: revisions[box] };
    });
  }

  get unsent() {
    return this.boxes.flatMap(({ text, revision, unsent }, box) => (unsent ? [{ box, text, revision }] : []));
  }

  emptyIn(column) {
    return this.boxes.slice(column * this.size, (column + 1) * this.size).filter((box) => !box.text.trim()).length;
  }

  get empty() {
    return this.boxes.slice(0, this.size ** 2).filter((box) => !box.text.trim()).length;
  }

  #put(box, typed) {
    this.boxes[box] = typed;
    keep(this.number, box, typed);
  }
}
