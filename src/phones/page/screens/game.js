// The frame around a game: who you are, the three tabs, and the buttons under the thumb.

import { button, el, picture } from "../dom.js";
import { leader, suitOf, tallies } from "../pieces.js";
import { say } from "../words.js";
import { decisionPrompt } from "./decisions.js";
import { doubtButtons, watchingPrompt } from "./doubt.js";
import { languageButton } from "./door.js";
import { scoresPrompt } from "./scores.js";
import { crews, glimpse, secrets, town } from "./table.js";
import { turnPrompt } from "./turn.js";

const TURNS_PER_DAY = 4;

/** @type {[Tab, string][]} */
const TABS = [
  ["play", "icon-play"],
  ["town", "icon-scout"],
  ["crews", "icon-person"],
];

/** @type {(table: Table) => Prompt} */
function promptFor(table) {
  const { view } = table;

  if (view.winner !== null) {
    return scoresPrompt(table, view.winner);
  }
  if (view.active !== view.seat || view.phase === "last_call") {
    return watchingPrompt(table);
  }
  return view.decision ? decisionPrompt(table, view.decision) : turnPrompt(table);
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

/** @type {(table: Table, prompt: Prompt) => Child} */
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

/** @type {(table: Table, prompt: Prompt) => Child} */
function playButtons(table, prompt) {
  const undo = button(".undo", { undo: true }, picture("pieces/icon-undo", "", say("action.undo")));

  return [table.can_undo && undo, prompt.buttons];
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
  const prompt = promptFor(table);
  const pages = { play: () => playTab(table, prompt), town, crews };
  const buttons = tab === "play" ? playButtons(table, prompt) : doubtButtons(table);

  return el(
    `.game.${suitOf(table.seats[table.view.seat])}`,
    header(table),
    el("main", pages[tab](table)),
    el("footer", el(".dock", buttons), tabBar(tab)),
  );
}
