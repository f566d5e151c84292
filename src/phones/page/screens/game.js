// The frame around a game: who you are, the three tabs, and the buttons under the thumb.

import { button, el, picture } from "../dom.js";
import { leader, suitOf, tallies } from "../pieces.js";
import { say } from "../words.js";
import { decisionAnswers } from "./decisions.js";
import { doubtButtons, watchingScreen } from "./doubt.js";
import { languageButton } from "./door.js";
import { scoresScreen } from "./scores.js";
import { crews, glimpse, secrets, town } from "./table.js";
import { STEPS } from "./turn.js";

const TURNS_PER_DAY = 4;

/** @type {[Tab, string][]} */
const TABS = [
  ["play", "icon-play"],
  ["town", "icon-scout"],
  ["crews", "icon-person"],
];

/** @type {(table: Table) => Page} */
function screenFor(table) {
  const { view, prompt } = table;

  if (view.winner !== null) {
    return scoresScreen(table, view.winner);
  }
  const answers =
    prompt.question === "decision" && view.decision
      ? decisionAnswers(table, view.decision)
      : STEPS[prompt.question]?.(table);
  const hint = [prompt.text, prompt.advice].filter(Boolean).join(" ");

  return answers ? { title: prompt.title, hint, ...answers } : watchingScreen(table);
}

/** @param {Table} table */
function header(table) {
  const { view, picks } = table;
  const me = table.seats[view.seat];
  // The phone hears the verdicts before the shared screen has shown them.
  const spoils = view.phase === "choose_first" || (view.winner !== null && !picks.scores);

  return el(
    "header",
    leader(me),
    el(".who", el("h2", me.name), !spoils && tallies(table, view.seat)),
    languageButton(),
  );
}

/** @type {(table: Table, screen: Page) => Child} */
function playTab(table, { title, hint, body }) {
  const { view } = table;
  const turn = Math.min(TURNS_PER_DAY, Math.floor(view.turns_played / view.players.length) + 1);

  return [
    el(
      ".prompt",
      el("small", say("page.clock", view.day, view.days, turn)),
      el("h1", title),
      hint && el("p", hint),
    ),
    glimpse(table),
    el(".choices", body),
    view.winner === null && secrets(table),
  ];
}

/** @type {(table: Table, screen: Page) => Child} */
function playButtons(table, screen) {
  const undo = button(".undo", { undo: true }, picture("pieces/icon-undo", "", say("action.undo")));

  return [table.can_undo && undo, screen.buttons];
}

/** @param {Tab} current */
function tabBar(current) {
  const tabs = TABS.map(([tab, icon]) =>
    button(
      tab === current ? ".current" : "",
      { tab },
      picture(`pieces/${icon}`),
      say(`page.tab.${tab}`),
    ),
  );
  return el("nav", tabs);
}

/** @type {(table: Table, tab: Tab) => HTMLElement} */
export function gameScreen(table, tab) {
  const screen = screenFor(table);
  const pages = { play: () => playTab(table, screen), town, crews };
  const buttons = tab === "play" ? playButtons(table, screen) : doubtButtons(table);

  return el(
    `.game.${suitOf(table.seats[table.view.seat])}`,
    header(table),
    el("main", pages[tab](table)),
    el("footer", el(".dock", buttons), tabBar(tab)),
  );
}
