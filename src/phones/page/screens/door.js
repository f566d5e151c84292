// On the way in: the code, a name, and coming back in another browser.

import { button, el, picture, withAttributes } from "../dom.js";
import { entry, leader, suitOf } from "../pieces.js";
import { explain, language, nextLanguage, say } from "../words.js";

export function languageButton() {
  const { code, name } = nextLanguage();

  return button(".language", { language: code }, name);
}

/** @param {...Child} children */
export function doorway(...children) {
  const logo = picture(language.logo, ".logo", say("title"));

  return el("main.lobby.doorway", languageButton(), logo, el(".stack", children));
}

/** @param {boolean} turnedOff whether the host has just sent every phone away */
export function codeScreen(turnedOff) {
  const field = withAttributes(el("input.code"), {
    name: "code",
    inputmode: "numeric",
    autocomplete: "off",
    placeholder: "000000",
    maxlength: "7",
  });
  const words = turnedOff ? "page.phones_off" : "page.enter_code";

  const screen = doorway(
    el("label.card", el("h2", say(words)), el("p", say(`${words}_hint`)), field),
  );

  if (turnedOff) {
    screen.querySelector(".language")?.remove(); // there is nobody to fetch the words from
  }
  return screen;
}

/**
 * The server judges a name, and its objection stays under the field until the name is changed.
 * @type {(phone: Phone, limit: number, verb: string, ...more: Child[]) => HTMLElement}
 */
export function nameForm({ name, objection }, limit, verb, ...more) {
  const field = withAttributes(el("input"), {
    name: "name",
    value: name,
    autocomplete: "nickname",
    autocapitalize: "words",
    spellcheck: "false",
    enterkeyhint: "go",
    maxlength: "60",
    autofocus: "",
  });
  const note = objection
    ? withAttributes(el("p.objection", explain(objection, limit)), { role: "alert" })
    : el("p.limit", say("page.name_limit", limit));

  return el(
    "form.card",
    el("label", el("h2", say("page.your_name")), field),
    note,
    el(".buttons", el("button.action", verb), more),
  );
}

/** The people whom a new browser might be. */
function regulars(/** @type {Door} */ { seats, onlookers }) {
  const seated = seats.map(
    (seat, index) =>
      seat.holder !== "bot" &&
      !seat.free &&
      button(
        `.row.seat.${suitOf(seat)}`,
        { request: { ask: "claim", seat: index } },
        entry(leader(seat), seat.name, ""),
      ),
  );
  const watching = onlookers.map((name) =>
    button(
      ".row.seat.onlooker",
      { request: { ask: "claim", name } },
      entry(picture("pieces/eye"), name, ""),
    ),
  );
  return [...seated.filter(Boolean), ...watching];
}

/** @type {(phone: Phone, door: Door) => HTMLElement} */
export function nameScreen(phone, door) {
  const known = regulars(door);

  if (phone.panel === "return") {
    return doorway(
      el(".prompt", el("h1", say("page.who_are_you")), el("p", say("page.who_are_you_hint"))),
      el(".list", known),
      button(".link", { panel: "" }, say("page.back")),
    );
  }
  const claim = { request: { ask: "claim", name: phone.name } };
  const itsMe =
    phone.objection === "name_taken" && button(".action.quiet", claim, say("page.thats_me"));

  return doorway(
    nameForm(phone, door.name_limit, say("page.join"), itsMe),
    known.length > 0 && button(".link", { panel: "return" }, say("page.been_here")),
  );
}

export function askingScreen() {
  return doorway(el(".card", el("h2", say("page.look_up")), el("p", say("page.look_up_hint"))));
}

export const knockingScreen = () => doorway(el("p.note", say("page.knocking")));
