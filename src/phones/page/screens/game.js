// The frame around a game: who you are, who leads, the tabs, and the buttons under the thumb.

import { button, el, picture } from "../dom.js";
import { leader, suitOf, tallies } from "../pieces.js";
import { say } from "../words.js";
import { ownGuesses } from "./audience.js";
import { claimDock, turnScreen } from "./claim.js";
import { decisionAnswers } from "./decisions.js";
import { languageButton } from "./door.js";
import { leaveButton, seatOffers, standings } from "./lobby.js";
import { blows, justBefore, logTab } from "./log.js";
import { referenceTab } from "./reference.js";
import { scoresScreen, scoreStrip } from "./scores.js";
import { showdownScreen, verdictList } from "./showdown.js";
import { crews, glimpse, secrets, town } from "./table.js";
import { STEPS } from "./turn.js";
import { news } from "./variants.js";

/** @type {Record<Tab, { icon: string, draw: (table: Table, page: Page, state: State) => Child }>} */
const TABS = {
  play: { icon: "icon-play", draw: playTab },
  town: { icon: "icon-scout", draw: town },
  crews: { icon: "icon-person", draw: crews },
  log: { icon: "icon-log", draw: logTab },
  rules: { icon: "icon-help", draw: referenceTab },
};

/**
 * What the Play tab shows while this seat has no step to take.
 * @type {Record<Act, (table: Table) => Page>}
 */
const ACTS = {
  dawn: showdownScreen,
  turn: turnScreen,
  last_call: turnScreen,
  turn_over: turnScreen,
  showdown: showdownScreen,
  scoring: scoresScreen,
  result: scoresScreen,
};

/** @type {(table: Table) => Page} */
function pageFor(table) {
  const { view, prompt, story } = table;
  const answers =
    prompt.question === "decision" && view.decision
      ? decisionAnswers(table, view.decision)
      : STEPS[prompt.question]?.(table);

  if (!answers) {
    return ACTS[story.act](table);
  }
  return {
    asks: true,
    title: prompt.title,
    hint: prompt.text,
    body: [
      prompt.question === "plan" && blows(table),
      answers.body,
      prompt.advice && el("p.note", prompt.advice),
      story.showdown && verdictList(table, story.showdown.verdicts),
    ],
    buttons: answers.buttons,
  };
}

/** @type {(table: Table, state: State) => Child} */
function header(table, { you }) {
  const { seats, story, view } = table;
  const tally = story.guesses.eyes.find(({ name }) => name === you.name)?.tally;
  const who = table.watching
    ? [
        picture("pieces/eye", ".eye"),
        el(".who", el("h2", you.name), tally ?? say("audience.watching")),
      ]
    : [
        leader(seats[view.seat], story.moods[view.seat]),
        el(".who", el("h2", seats[view.seat].name), tallies(table, view.seat)),
      ];

  return el("header", el(".me", who, languageButton()), scoreStrip(table));
}

/** @type {(table: Table, page: Page) => Child} */
function heading({ story, hint: advice }, { title, hint }) {
  const ask = button(
    ".ask-hint",
    { hint: true },
    picture("pieces/icon-bot", "", say("story.hint")),
  );

  return el(
    ".prompt",
    story.aids.hint && ask,
    story.clock && el("small", story.clock),
    el("h1", title),
    advice ? el("p.hint", advice) : hint && el("p", hint),
  );
}

/** @type {(table: Table, page: Page, state: State) => Child} */
function playTab(table, page, state) {
  const { story, watching } = table;
  const offers = watching && seatOffers(state);
  const seatIsFree = state.seats.some(({ free }) => free);

  return [
    seatIsFree && offers,
    heading(table, page),
    glimpse(table),
    el(table.hint ? ".choices.hinted" : ".choices", page.body),
    watching && ownGuesses(table),
    !story.scoring && news(table),
    !story.scoring && !story.showdown && justBefore(table),
    !story.scoring && !watching && secrets(table),
    story.act === "result" && standings(state.standings),
    !seatIsFree && offers,
    (watching || story.act === "result") && el(".links", leaveButton()),
  ];
}

/** @type {(table: Table, page: Page, tab: Tab) => Child} */
function dock(table, page, tab) {
  const { claim } = table.story;
  const undo =
    table.can_undo &&
    button(".undo", { undo: true }, picture("pieces/icon-undo", "", say("action.undo")));

  if (claim && !claim.own) {
    return claimDock(table, claim);
  }
  if (tab !== "play") {
    return page.asks && el(".buttons", button(".action", { tab: "play" }, page.title));
  }
  return (undo || page.buttons) && el(".buttons", undo, page.buttons);
}

/** @param {Tab} current */
function tabBar(current) {
  const tabs = /** @type {Tab[]} */ (Object.keys(TABS)).map((tab) =>
    button(
      tab === current ? ".current" : "",
      { tab },
      picture(`pieces/${TABS[tab].icon}`),
      say(`page.tab.${tab}`),
    ),
  );
  return el("nav", tabs);
}

/** @type {(phone: Phone, state: State, game: Game, toast: Child) => HTMLElement} */
export function gameScreen({ picks, hint, tab }, state, game, toast) {
  const table = {
    ...game,
    seats: state.seats,
    you: state.you,
    picks,
    hint,
    watching: state.seat === null,
  };
  const page = pageFor(table);

  return el(
    `.game.${state.seat === null ? "watching" : `seated.${suitOf(state.seats[state.seat])}`}`,
    header(table, state),
    el("main", TABS[tab].draw(table, page, state)),
    toast,
    el("footer.dock", dock(table, page, tab)),
    tabBar(tab),
  );
}
