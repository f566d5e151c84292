// While somebody else acts: their claim, the case for a doubt, and what their turn has done.

import { button, el, withAttributes } from "../dom.js";
import { actionOf, choiceButton, choiceOf } from "../moves.js";
import { doubters, henchman, leader, playedOn, pokerCard } from "../pieces.js";
import { guessButtons } from "./audience.js";
import { deeds } from "./log.js";

/** @type {(evidence: Evidence) => Child} */
function caseForDoubt({ count, shown, if_right, if_wrong }) {
  return el(
    ".evidence",
    count &&
      el(".chance", el("span", el("b", count.chance), count.question), el("p", count.reason)),
    el("p.shown", shown),
    if_right && [el("p.if-right", if_right), el("p.if-wrong", if_wrong)],
  );
}

/** @type {(own: OwnCard) => Child} */
const ownCard = ({ honest, truth, prospect }) =>
  el(".evidence", el(honest ? "h3.if-right" : "h3.why", truth), el("p", prospect));

/** @type {(table: Table) => Page} */
export function turnScreen(table) {
  const { view, seats, story } = table;
  const { claim } = story;
  const player = seats[view.active];
  const played = claim && playedOn(view.players[claim.seat], claim.slot);

  return {
    title: story.title,
    hint: story.waiting,
    body: [
      el(
        ".stage",
        leader(player, story.moods[view.active], claim?.gesture),
        el(".speech", claim?.words ?? "…"),
        played && el(".slot", pokerCard(player, played.card), doubters(table, played)),
      ),
      claim?.evidence && caseForDoubt(claim.evidence),
      claim?.own && ownCard(claim.own),
      el(".feed", deeds(table, story.log[0]?.lines ?? [])),
    ],
  };
}

/** @type {(table: Table, seat: number) => Child} */
function doubtButtons(table, seat) {
  const doubt = choiceOf(table, "doubt");
  const action = actionOf(doubt);

  if (!action) {
    return el("p.answered", doubt?.note);
  }
  return [
    choiceButton(".action.quiet", choiceOf(table, "let_go")),
    button(".action.danger", action, henchman(table.seats[seat]), doubt?.label),
  ];
}

/** @type {(countdown: Countdown) => Child} */
function fuse({ left, of }) {
  const cord = withAttributes(el("progress.fuse"), { value: String(left), max: String(of) });

  return [el("b.seconds", left), cord];
}

/**
 * Who claimed what, and the answers to it. It is under the thumb on every tab.
 * @type {(table: Table, claim: Claim) => Child}
 */
export function claimDock(table, claim) {
  const { seats, story, view } = table;
  const calling = story.act === "last_call";

  return [
    el(
      calling ? ".claimed.calling" : ".claimed",
      leader(seats[claim.seat], story.moods[claim.seat], claim.gesture),
      el("p", calling && el("small", story.title), claim.summary),
      claim.countdown && fuse(claim.countdown),
    ),
    el(".buttons", table.watching ? guessButtons(table, claim) : doubtButtons(table, view.seat)),
  ];
}
