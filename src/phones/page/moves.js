// From the legal moves to the buttons that make them.

import { button } from "./dom.js";

/**
 * The action that makes a legal move with these fields, if there is one.
 * @type {(table: Table, kind: string, fields?: Partial<Move>) => Action | undefined}
 */
export function offer(table, kind, fields = {}) {
  const keys = /** @type {(keyof Move)[]} */ (Object.keys(fields));
  const move = table.moves.find(
    (each) => each.kind === kind && keys.every((key) => each[key] === fields[key]),
  );
  return move && { move };
}

/**
 * Something to pick up on the way to a move. It cannot be picked unless it is `offered`.
 * @type {(table: Table, classes: string, pick: Picks, offered: boolean, body: Child) => HTMLElement}
 */
export function option(table, classes, pick, offered, body) {
  const key = /** @type {keyof Picks} */ (Object.keys(pick)[0]);
  const picked = table.picks[key] === pick[key];
  const element = button(`.option${classes}`, offered && (picked ? { drop: key } : { pick }), body);

  element.setAttribute("aria-pressed", String(picked));
  return element;
}
