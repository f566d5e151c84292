// The variants: talents, the sheets of trick safes, and headlines. The classic game shows none.

import { el, picture } from "../dom.js";
import { entry, section } from "../pieces.js";
import { say } from "../words.js";

/** @type {(table: Table, id: string, caption?: string) => Child} */
export function ruleEntry(table, id, caption) {
  const rule = table.rules[id];
  const worth = rule.worth !== null && [" ", el("b", say("page.sheet_worth", rule.worth))];

  return entry(picture(rule.picture, ".rule"), caption ? say(caption, rule.name) : rule.name, [
    rule.text,
    worth,
  ]);
}

/** @type {(table: Table, id: string | null, caption?: string) => Child} */
export const ruleRow = (table, id, caption) => id && el(".row", ruleEntry(table, id, caption));

/** Today's headline, and tomorrow's. */
export function news(/** @type {Table} */ table) {
  const { headline, next_headline } = table.view;

  return (
    headline &&
    section(
      say("variant.headlines"),
      el(
        ".list",
        ruleRow(table, headline, "news.today"),
        ruleRow(table, next_headline, "news.tomorrow"),
      ),
    )
  );
}

/** @param {Table} table */
export function sheetsInPlay(table) {
  const rows = table.view.sheets.map((id) => ruleRow(table, id));

  return rows.length > 0 && section(say("news.sheets"), el(".list", rows));
}
