// A phone's say in the judging: objections and votes on an open card, looking a word up, and its awards.

import { $, element, isNews, put, say, settle } from "./page.js";

const FITS = new Map([[true, "alone"], [false, "nothing"], [null, "doubt"]]);

export function drawFloor(floor = {}, send) {
  const { box, title = "", answers = [], ballot, mayLookUp, lookedUp, awards = [] } = floor;
  if (isNews("awards", awards)) $("awards").replaceChildren(...awards.map((award) => element("p", {}, `★ ${award}`)));
  $("floor").hidden = !(answers.length || mayLookUp);
  if (isNews("floor-box", box)) $("look-word").value = "";
  put("floor-title", title);
  if (isNews("objections", box, answers)) {
    settle();
    $("objections").replaceChildren(...answers.map((answer) => objectionRow(answer, () => send("object", { box, seat: answer.seat }))));
  }
  $("look-up").hidden = !mayLookUp;
  $("look-word").placeholder = $("look-word").ariaLabel = say("lookUpHint");
  $("look-up").onsubmit = (event) => {
    event.preventDefault();
    if ($("look-word").value.trim()) send("look-up", { box, word: $("look-word").value });
  };
  put("looked-up", lookedUp?.[1] ?? "");
  $("looked-up").className = lookedUp ? FITS.get(lookedUp[0]) : "";
  drawBallot(ballot, title, send);
}

function objectionRow({ seat, names, text }, onObject) {
  const words = element("span", { className: "word" }, text, element("small", {}, names));
  return element("li", {}, words, element("button", { id: `object-${seat}`, className: "wary", onclick: onObject }, say("object")));
}

function drawBallot(ballot, title, send) {
  if (!ballot) return $("ballot").close();
  if (isNews("ballot", ballot.number)) settle();
  if (!$("ballot").open) $("ballot").showModal();
  put("ballot-box", title);
  put("ballot-text", ballot.text);
  for (const [id, counts] of [["vote-yes", true], ["vote-no", false]]) {
    $(id).setAttribute("aria-pressed", ballot.vote === counts);
    $(id).onclick = () => send("vote", { ballot: ballot.number, counts });
  }
}
