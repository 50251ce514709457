// Small helpers for the page. Whatever a player wrote only ever goes in as text.

export const root = new URL("..", import.meta.url).pathname;
export const $ = (id) => document.getElementById(id);

let texts = {};

export function useTexts(language, translated) {
  texts = translated;
  document.documentElement.lang = language;
  for (const node of document.querySelectorAll("[data-text]")) node.textContent = texts[node.dataset.text];
}

export function say(key, values = {}) {
  return (texts[key] ?? "").replace(/\{(\w+)\}/g, (_, name) => values[name]);
}

export function element(tag, properties, ...children) {
  const node = Object.assign(document.createElement(tag), properties);
  node.append(...children);
  return node;
}

// Writing the same text again would make a screen reader repeat it.
export function put(id, text) {
  if ($(id).textContent !== text) $(id).textContent = text;
}

export const portrait = (mascot) => `${root}files/${mascot}.svg`;

const DOUBLE_TAP = 600;
let settling;

// The second half of a double tap must not press what has just appeared under the finger.
export function settle() {
  document.body.classList.add("settling");
  clearTimeout(settling);
  settling = setTimeout(() => document.body.classList.remove("settling"), DOUBLE_TAP);
}

// Whether this part has something new to show. Drawing it again for nothing would lose a tap or a scroll.
const shown = new Map();
export function isNews(part, ...facts) {
  const [before, now] = [shown.get(part), JSON.stringify([document.documentElement.lang, facts])];
  shown.set(part, now);
  return now !== before;
}
