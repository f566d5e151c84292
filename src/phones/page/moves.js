// From the Prompt's choices to the buttons that make them.

import { button, el } from "./dom.js";

/** @type {(table: Table, ...kinds: string[]) => Choice[]} */
export const choicesOf = (table, ...kinds) =>
  table.prompt.choices.filter(({ move }) => kinds.includes(move.kind));

/**
 * The choice whose move has these fields, if there is one.
 * @type {(table: Table, kind: string, fields?: Partial<Move>) => Choice | undefined}
 */
export function choiceOf(table, kind, fields = {}) {
  const keys = /** @type {(keyof Move)[]} */ (Object.keys(fields));

  return choicesOf(table, kind).find(({ move }) => keys.every((key) => move[key] === fields[key]));
}

/** @type {(choice?: Choice) => Action | undefined} */
export const actionOf = (choice) =>
  choice && !choice.refusal && !choice.idle
    ? { move: choice.move, shortcut: choice.shortcut }
    : undefined;

/** @type {(classes: string, choice?: Choice) => Child} */
export const choiceButton = (classes, choice) =>
  choice && button(classes, actionOf(choice), choice.label);

/** What a choice would pay, or why it is barred. */
export const note = (/** @type {Choice} */ choice) =>
  choice.note && el(actionOf(choice) ? "span.pays" : "span.why", choice.note);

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

/**
 * A choice that one tap picks, and the button under the thumb then makes.
 * @type {(table: Table, classes: string, choice: Choice, ...body: Child[]) => HTMLElement}
 */
export function choiceOption(table, classes, choice, ...body) {
  const pick = { choice: table.prompt.choices.indexOf(choice) };

  return option(table, classes, pick, Boolean(actionOf(choice)), body);
}

/** @type {(table: Table) => Choice | undefined} */
export const picked = (table) => table.prompt.choices[table.picks.choice ?? -1];
