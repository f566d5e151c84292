// Once in, and with no hand to play: picking a leader, taking a seat, and tonight's standings.

import { button, el, picture, withAttributes } from "../dom.js";
import { entry, leader, suitOf, tech } from "../pieces.js";
import { say } from "../words.js";
import { doorway, languageButton, nameForm } from "./door.js";

/** @type {(state: State, lobby: Lobby) => Child} */
function leaderTiles({ seat, seats }, { leaders }) {
  return leaders.map(({ name, taken }, suit) => {
    const own = seat !== null && seats[seat].suit === suit;
    const holder = taken && seats.find((each) => each.suit === suit)?.name;
    const tile = button(
      `.pick.${suitOf({ suit })}`,
      (own || !taken) && { request: { ask: "leader", leader: suit } },
      leader({ suit }),
      el("b", name),
      holder && el("span.holder", own ? say("page.you") : holder),
    );
    return withAttributes(tile, { "aria-pressed": String(own) });
  });
}

/** The seats that an onlooker may take, or ask the shared screen for. */
export function seatOffers(/** @type {State} */ state) {
  const { demo, game, lobby, seat, seats, you } = state;

  if (seat !== null || demo || game?.story.scoring) {
    return null;
  }
  if (you.asking) {
    return el(".card", el("h2", say("page.look_up")), el("p", say("page.look_up_hint")));
  }
  // In the lobby a bot's seat is taken by picking a leader.
  const rows = seats.flatMap((each, index) =>
    each.holder === "phone" || (lobby && !each.free)
      ? []
      : button(
          `.row.seat.${suitOf(each)}`,
          { request: { ask: "sit", seat: index } },
          entry(leader(each), each.name, say(`page.seat.${each.free ? "free" : each.holder}`)),
        ),
  );
  return rows.length > 0 && el("section.offers", el("h2", say("page.pick_seat")), rows);
}

/** Nothing until a game has been finished tonight. */
export function standings(/** @type {Standing[]} */ rows) {
  const lines = rows.map((row) =>
    el(
      `.standing.${suitOf(row)}`,
      leader(row),
      el("b", row.name),
      el("span.wins", say("tonight.wins", row.wins)),
      tech(row.tech),
    ),
  );
  return rows.length > 0 && el("section.standings", el("h2", say("tonight.title")), lines);
}

/** For the phone that may call for the deal or, after a game, for the lobby. */
export const callButton = (/** @type {string} */ words) =>
  button(".action.call", { request: { ask: "next" } }, say(words));

export const leaveButton = () => button(".link", { request: { ask: "leave" } }, say("page.leave"));

/** @type {(state: State, ...children: Child[]) => HTMLElement} */
function lounge({ lobby, seat, seats, you }, ...children) {
  const own = seat === null ? undefined : seats[seat];
  const name = you.name || own?.name;
  const nameplate = el(
    ".nameplate",
    own ? leader(own) : picture("pieces/eye"),
    el("h2", name),
    lobby && button(".link", { panel: "rename" }, say("page.rename")),
    languageButton(),
  );
  return el("main.lobby.lounge", nameplate, children);
}

/** @type {(state: State, lobby: Lobby) => HTMLElement} */
function lobbyScreen(state, lobby) {
  const { seat, seats, you } = state;
  const full = lobby.leaders.every(({ taken }) => taken);
  const words = seat !== null ? "page.seated" : full ? "page.table_full" : "page.standing";
  const stand = button(".link", { request: { ask: "stand" } }, say("page.just_watch"));

  return lounge(
    state,
    el(".prompt", el("h1", say(words)), el("p", say(`${words}_hint`))),
    el(".leaders", leaderTiles(state, lobby)),
    you.may_call
      ? el(".buttons", callButton("page.deal"))
      : seat !== null && el("p.note.flavour", lobby.leaders[seats[seat].suit].flavour),
    el(".links", seat !== null && you.name && stand, leaveButton()),
    seatOffers(state),
    standings(state.standings),
  );
}

/**
 * In the lobby, or between games.
 * @type {(phone: Phone, state: State) => HTMLElement}
 */
export function partyScreen(phone, state) {
  const { lobby } = state;

  if (lobby && phone.panel === "rename") {
    const back = button(".action.quiet", { panel: "" }, say("page.back"));

    return doorway(nameForm(phone, lobby.name_limit, say("page.done"), back));
  }
  if (lobby) {
    return lobbyScreen(state, lobby);
  }
  return lounge(
    state,
    el(".prompt", el("h1", say("page.between")), el("p", say("page.between_hint"))),
    seatOffers(state),
    standings(state.standings),
    el(".links", leaveButton()),
  );
}
