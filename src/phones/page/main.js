// Keeps the page in step with the game, and turns taps into requests.

import { el, patch, withAttributes } from "./dom.js";
import { ask, recall, remember, rest } from "./link.js";
import { gameScreen } from "./screens/game.js";
import { codeScreen, seatsScreen, waitingScreen } from "./screens/lobby.js";
import { explain, language, setLanguage, words } from "./words/words.js";

const AGAIN = "again";
const RETRY_MS = 700;
const NOTICE_MS = 3500;
const DOUBLE_TAP = { ms: 350, pixels: 30 };

let token = recall("token");
let code = recall("code");
/** @type {Seat[] | null} */
let seats = null;
/** @type {State | null} */
let state = null;
/** @type {Picks} */
let picks = {};
/** @type {NonNullable<Action["tab"]>} */
let tab = "play";
let online = true;
let sending = false;
let notice = "";
let noticeTimer = 0;
let line = new AbortController();
let stampAtTouch = 0;
let lastTap = { time: -Infinity, x: 0, y: 0 };

function screen() {
  if (state?.game) {
    return gameScreen({ ...state.game, seats: state.seats, picks }, tab);
  }
  if (token || (code && !seats?.length)) {
    return waitingScreen(state?.seats[state.seat]);
  }
  return seats ? seatsScreen(seats) : codeScreen();
}

function render() {
  const message = notice || (online ? state?.paused && explain("paused") : explain("offline"));
  const toast = withAttributes(el(".toast", message), { role: "status" });

  document.documentElement.lang = language;
  document.title = words.title;
  patch(
    document.body,
    withAttributes(el("body", screen(), toast), { "aria-busy": String(sending) }),
  );
}

/** @param {string} reason */
function tell(reason) {
  notice = explain(reason);
  clearTimeout(noticeTimer);
  noticeTimer = window.setTimeout(() => {
    notice = "";
    render();
  }, NOTICE_MS);
}

/** @param {string} value */
function setToken(value) {
  remember("token", (token = value));
  state = seats = null;
}

/** @param {string} value */
function setCode(value) {
  remember("code", (code = value));
  seats = null;
}

/** Tells one decision from the next. A rival's doubt does not change it. */
const question = (/** @type {Game | null | undefined} */ game) =>
  JSON.stringify([game?.view.active, game?.view.decision, game?.moves]);

/** Whether the table is waiting for this seat. */
const isAwaited = (/** @type {State | null} */ some) =>
  Boolean(some?.game?.moves.length) &&
  (some?.game?.view.active === some?.seat || some?.game?.view.phase === "last_call");

/** @param {State} next */
function show(next) {
  if (state && next.stamp < state.stamp) {
    return;
  }
  if (question(next.game) !== question(state?.game)) {
    picks = {};
    window.scrollTo({ top: tab === "play" ? 0 : window.scrollY });
  }
  if (isAwaited(next) && !isAwaited(state)) {
    tab = "play";
    if (navigator.userActivation?.hasBeenActive) {
      navigator.vibrate?.(60);
    }
  }
  state = next;
}

/** @type {(fresh: boolean) => Promise<string | undefined>} */
async function fetchState(fresh) {
  /** @type {Reply<State>} */
  const reply = await ask({ ask: "state", token, stamp: fresh ? 0 : (state?.stamp ?? 0) }, line);

  if (reply.refused === undefined) {
    show(reply);
  } else if (reply.refused === "wrong_token") {
    setToken("");
    tell(reply.refused);
  }
  return reply.refused;
}

async function fetchSeats() {
  /** @type {Reply<{ seats: Seat[] }>} */
  const reply = await ask({ ask: "seats", code }, line);

  if (reply.refused === undefined) {
    seats = reply.seats;
  } else if (reply.refused !== "offline" && reply.refused !== "busy") {
    setCode("");
    tell(reply.refused);
  }
  return reply.refused;
}

/** Hangs up on the wait for news, and fetches everything afresh. */
function askAgain() {
  line.abort(AGAIN);
}

/** Asks for news for ever. */
async function follow() {
  for (;;) {
    const fresh = line.signal.aborted;

    line = new AbortController();
    const refused = token ? await fetchState(fresh) : code && (await fetchSeats());
    online = refused !== "offline" || (online && line.signal.reason === AGAIN);
    render();
    if (refused || !token) {
      await rest(RETRY_MS, line);
      askAgain();
    }
  }
}

/** @type {(action: Action, stamp: number) => Promise<void>} */
async function send({ move, undo, sit }, stamp) {
  const request =
    move || undo
      ? { ask: move ? "move" : "undo", token, stamp, move }
      : { ask: "join", code, seat: sit };

  sending = true;
  notice = "";
  render();
  /** @type {Reply<State | { token: string }>} */
  const reply = await ask(request);
  sending = false;
  if (reply.refused !== undefined) {
    tell(reply.refused);
  } else if ("token" in reply) {
    setToken(reply.token);
    askAgain();
  } else {
    picks = {};
    show(reply);
  }
  render();
}

/** The second half of a double tap would land on whatever the first half brought up. */
function isDoubleTap(/** @type {MouseEvent} */ { timeStamp, clientX, clientY, detail }) {
  return (
    detail > 0 &&
    timeStamp - lastTap.time < DOUBLE_TAP.ms &&
    Math.hypot(clientX - lastTap.x, clientY - lastTap.y) < DOUBLE_TAP.pixels
  );
}

/** @param {MouseEvent} event */
function onClick(event) {
  const target = event.target instanceof Element && event.target.closest("[data-action]");
  if (!target || isDoubleTap(event)) {
    return;
  }
  /** @type {Action} */
  const action = JSON.parse(target.getAttribute("data-action") ?? "{}");

  if (action.pick) {
    picks = { ...picks, ...action.pick };
  } else if (action.drop) {
    delete picks[action.drop];
  } else if (action.tab) {
    tab = action.tab;
    window.scrollTo({ top: 0 });
  } else if (action.language) {
    setLanguage(action.language);
    remember("language", language);
    askAgain();
  } else if (!sending) {
    // A tap answers what was on the screen when the finger came down.
    lastTap = { time: event.timeStamp, x: event.clientX, y: event.clientY };
    void send(action, event.detail > 0 ? stampAtTouch : (state?.stamp ?? 0));
  }
  render();
}

/** @param {string} text the six digits, typed or scanned */
function tryCode(text) {
  const digits = text.replace(/\D/g, "");

  if (digits.length === 6) {
    setCode(digits);
    askAgain();
  }
}

function takeCodeFromLink() {
  tryCode(location.hash);
  history.replaceState(null, "", "/");
}

document.addEventListener("pointerdown", () => (stampAtTouch = state?.stamp ?? 0));
document.addEventListener("click", onClick);
document.addEventListener("input", ({ target }) => {
  tryCode(target instanceof HTMLInputElement ? target.value : "");
  render();
});
// A picture that did not arrive is asked for again at the next render.
document.addEventListener(
  "error",
  ({ target }) => target instanceof HTMLImageElement && target.removeAttribute("src"),
  true,
);
document.addEventListener("visibilitychange", askAgain);
window.addEventListener("online", askAgain);
window.addEventListener("offline", askAgain);
window.addEventListener("hashchange", takeCodeFromLink);

setLanguage((recall("language") || navigator.language).startsWith("zh") ? "zh" : "en");
takeCodeFromLink();
render();
void follow();
