// Where this phone keeps its sheets, for every tab. Storage belongs to one port, and a continued game may get another,
// so each box is also a cookie. With both turned off, the table's copy is all that outlives a reload.

import { root } from "./page.js";

const WEEK = 7 * 24 * 60 * 60;
export const MOST_BOXES = 25;

// Base64, because the fullest sheet would otherwise outgrow what the server takes in a request's head.
const pack = (typed) => btoa(String.fromCharCode(...new TextEncoder().encode(JSON.stringify(typed))));
const unpack = (text) => JSON.parse(new TextDecoder().decode(Uint8Array.from(atob(text), (byte) => byte.charCodeAt(0))));

function quietly(action) {
  try {
    return action();
  } catch {
    return undefined;
  }
}

function setCookie(sheet, box, value, seconds) {
  document.cookie = `box.${sheet}.${box}=${value}; path=${root.slice(0, -1)}; max-age=${seconds}; samesite=strict`;
}

const cookies = () => [...(quietly(() => document.cookie) ?? "").matchAll(/box\.(\d+)\.(\d+)=([^;]+)/g)];
const stored = (sheet) => quietly(() => JSON.parse(localStorage.getItem(root + sheet))) ?? [];

// The numbers of the sheets that anything is kept of.
export function keptSheets() {
  const keys = (quietly(() => Object.keys(localStorage)) ?? []).filter((key) => key.startsWith(root));
  return [...new Set([...keys.map((key) => key.slice(root.length)), ...cookies().map(([, sheet]) => sheet)].map(Number))];
}

// Pairs of a box and what was typed there. A box may come twice.
export function kept(sheet) {
  const own = cookies().filter(([, number]) => Number(number) === sheet);
  const pairs = [...stored(sheet).entries(), ...own.map(([, , box, value]) => [Number(box), quietly(() => unpack(value))])];
  return pairs.filter(([box, typed]) => box < MOST_BOXES && typeof typed?.text === "string");
}

// One box at a time, so that no tab writes over what another has kept.
export function keep(sheet, box, typed) {
  quietly(() => localStorage.setItem(root + sheet, JSON.stringify(Object.assign(stored(sheet), { [box]: typed }))));
  quietly(() => setCookie(sheet, box, pack(typed), WEEK));
}

export function forget(sheet) {
  quietly(() => localStorage.removeItem(root + sheet));
  for (const [, number, box] of cookies()) if (Number(number) === sheet) setCookie(sheet, box, "", 0);
}
