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
