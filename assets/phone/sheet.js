// This phone's own copy of its sheet. The table's copy catches up with it, however long that takes.

export const SIZE = 5;

export class Sheet {
  constructor(key) {
    this.key = key;
    this.boxes = Array.from({ length: SIZE * SIZE }, () => ({ text: "", revision: 0 }));
    this.received = this.boxes.map(() => 0);
    try {
      JSON.parse(localStorage.getItem(key))?.forEach((box, n) => (this.boxes[n] = box));
    } catch {
      // With storage turned off, the table's copy is all that outlives a reload.
    }
  }

  type(box, text) {
    // The time keeps revisions rising across reloads and tabs. Adding one does so if the clock is set back.
    this.boxes[box] = { text, revision: Math.max(Date.now(), this.boxes[box].revision + 1) };
    try {
      localStorage.setItem(this.key, JSON.stringify(this.boxes));
    } catch {
      // As above.
    }
  }

  // A table that was restarted may know less than it did, so nothing counts as delivered for good.
  merge(revisions, words) {
    this.received = revisions;
    words?.forEach((text, box) => {
      if (revisions[box] >= this.boxes[box].revision) this.boxes[box] = { text, revision: revisions[box] };
    });
  }

  get unsent() {
    return this.boxes.map((typed, box) => ({ box, ...typed })).filter((typed) => typed.revision > this.received[typed.box]);
  }

  emptyIn(column) {
    return this.boxes.slice(column * SIZE, (column + 1) * SIZE).filter((box) => !box.text.trim()).length;
  }

  get empty() {
    return this.boxes.filter((box) => !box.text.trim()).length;
  }
}
