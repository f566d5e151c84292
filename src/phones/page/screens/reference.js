// The reference card, in the words of the one on the shared screen.

import { el, picture } from "../dom.js";
import { label, SLOTS } from "../pieces.js";
import { say } from "../words.js";

/** @type {(art: string, title: string, text: string, more?: Child) => Child} */
const topic = (art, title, text, more) =>
  el(".topic", el("h3", picture(`pieces/${art}`), title), el("p", text), more);

/** @param {Table} table */
export function referenceTab(table) {
  /** @type {(art: string, key: string, more?: Child) => Child} */
  const rule = (art, key, more) =>
    topic(art, say(key), say(`${key}.body`, table.story.reputation_worth), more);
  const abilities = SLOTS.map((slot) =>
    el("li", el("b", label(slot)), table.leader[slot - 1] || say("reference.crew_only")),
  );

  return el(
    ".reference",
    el("h2", say("reference.title")),
    rule("card-back-spade", "reference.plan"),
    rule("sign-scoundrel", "reference.abilities", el("ul", abilities)),
    rule("coin", "reference.hire"),
    rule("henchman-heart", "reference.doubt"),
    rule("safe-depot", "reference.safes"),
    rule("tech", "reference.scoring"),
    topic("sign-card", say("cycle.title"), `${say("cycle.rule")}\n${say("cycle.moral")}`),
  );
}
