// What has happened, in the narrator's words.

import { el } from "../dom.js";
import { leader, section, suitOf } from "../pieces.js";
import { say } from "../words.js";

/** @type {(table: Table, lines: LogLine[]) => Child} */
export function deeds({ seats }, lines) {
  const items = lines.map(({ seat, text, at_you }) => {
    const [before, between, after] = say("log.line").split(/\{\d\}/);
    const name = el(`b.${suitOf(seats[seat])}`, seats[seat].name);

    return el(at_you ? "li.at-you" : "li", before, name, between, text, after);
  });
  return lines.length > 0 && el("ul.deeds", items);
}

/** @type {(table: Table, turns: LogTurn[]) => Child[]} */
function chapters(table, turns) {
  return turns
    .filter(({ lines }) => lines.length > 0)
    .map(({ title, seat, lines }) =>
      el(
        ".chapter",
        el("h3", seat !== null && leader(table.seats[seat]), title),
        deeds(table, lines),
      ),
    );
}

/** The round of turns before this one, for whoever looked away. */
export function justBefore(/** @type {Table} */ table) {
  const earlier = chapters(table, table.story.log.slice(1));

  return earlier.length > 0 && section(say("story.earlier"), earlier);
}

/** What rivals have done to this seat since its last turn. */
export function blows(/** @type {Table} */ table) {
  const lines = table.story.log.flatMap(({ seat, lines }) => (seat === null ? [] : lines));

  return deeds(
    table,
    lines.filter(({ at_you }) => at_you),
  );
}

/** @param {Table} table */
export function logTab(table) {
  const all = chapters(table, table.story.log);

  return section(say("log.title"), all.length > 0 ? all : el("p.note", say("log.empty")));
}
