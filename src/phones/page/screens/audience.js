// An onlooker's guesses, and how everybody's came out.

import { button, el, picture, withAttributes } from "../dom.js";
import { entry, pokerCard, section } from "../pieces.js";
import { say } from "../words.js";

/** @type {(guessed: Guessed) => Child} */
function choicesFor({ claim, guess }) {
  return ["honest", "bluff"].map((each) =>
    withAttributes(
      button(`.action.guess.${each}`, { guess: { claim, guess: each } }, say(`audience.${each}`)),
      { "aria-pressed": String(guess === each) },
    ),
  );
}

/** @type {(table: Table, claim: Claim) => Guessed | undefined} */
const openGuess = ({ story }, { seat, slot }) =>
  story.guesses.claims.find((each) => each.open && each.seat === seat && each.slot === slot);

/** @type {(table: Table, claim: Claim) => Child} */
export function guessButtons(table, claim) {
  const guessed = openGuess(table, claim);

  return guessed ? choicesFor(guessed) : el("p.answered", say("refusal.card_face_up"));
}

/** @type {(table: Table, guessed: Guessed) => Child} */
function guessRow(table, guessed) {
  const { seat, card, summary, open, guess, right } = guessed;
  const said = !open && guess && say("audience.said", say(`audience.${guess}`));
  const tick = right ? "pieces/icon-check" : "pieces/icon-cross";
  const outcome = right !== null && picture(tick, right ? ".outcome.right" : ".outcome");

  return el(
    ".chapter.guessed",
    el(".banner", entry(pokerCard(table.seats[seat], card), summary, said, outcome)),
    open && el(".buttons", choicesFor(guessed)),
  );
}

/** A bot's turn is soon over, so the day's earlier claims stay open until the showdown. */
export function ownGuesses(/** @type {Table} */ table) {
  const { claim, guesses, act } = table.story;
  const docked = claim && openGuess(table, claim);
  const rows = guesses.claims
    .filter((each) => each !== docked)
    .map((each) => guessRow(table, each));

  return (
    (act !== "result" || rows.length > 0) &&
    section(
      say("audience.yours"),
      act !== "result" && el("p.note", say("audience.how"), " ", say("audience.later")),
      rows,
    )
  );
}

/** Nothing until a guess has been judged. */
export function audienceTable(/** @type {Table} */ table) {
  const rows = table.story.guesses.eyes.map(({ name, tally }) =>
    el("li", el("span", name), el("b", tally)),
  );
  return rows.length > 0 && section(say("audience.title"), el("ul.sums.chapter", rows));
}
