// The end of a day: each doubted card as the shared screen turns it up, and then all of them.

import { el, picture } from "../dom.js";
import { entry, henchman, leader, pokerCard, section } from "../pieces.js";
import { say } from "../words.js";
import { deeds } from "./log.js";

/** @type {(honest: boolean) => Child} */
function stamp(honest) {
  const verdict = honest ? "honest" : "bluff";

  return el(`b.stamp.${verdict}`, say(`showdown.${verdict}`));
}

/** @type {(verdict: Verdict) => Child} */
const audienceNote = ({ audience }) =>
  audience && el("p.audience", picture("pieces/eye"), audience);

/** @type {(table: Table, verdict: Verdict) => Child} */
function onStage(table, verdict) {
  const { seat, card, honest, mood, summary, lines } = verdict;
  const owner = table.seats[seat];
  const doubters = verdict.doubters.map((each) =>
    el("span", henchman(table.seats[each]), table.seats[each].name),
  );

  return [
    el("h2.summary", summary),
    el(
      ".stage.duel",
      leader(owner, mood),
      el(
        honest === null ? ".slot.dread" : ".slot",
        pokerCard(owner, card),
        honest !== null && stamp(honest),
      ),
    ),
    honest === null
      ? [el("p.note", say("showdown.doubters")), el(".accusers", doubters)]
      : [deeds(table, lines), audienceNote(verdict)],
  ];
}

/** @type {(table: Table, verdicts: Verdict[]) => Child} */
export function verdictList(table, verdicts) {
  const rows = verdicts.map((verdict) => {
    const { seat, card, honest, summary, lines } = verdict;
    const art = pokerCard(table.seats[seat], card);

    return el(
      ".chapter.verdict",
      el(".banner", entry(art, summary, null, honest !== null && stamp(honest))),
      deeds(table, lines),
      audienceNote(verdict),
    );
  });
  return rows.length > 0 && section(say("story.verdicts"), rows);
}

/** @type {(table: Table) => Page} */
export function showdownScreen(table) {
  const { title, waiting, showdown } = table.story;

  if (!showdown) {
    return { title, hint: waiting, body: picture("pieces/star", ".emblem") };
  }
  const [latest, ...earlier] = [...showdown.verdicts].reverse();

  if (!latest) {
    return { title, hint: waiting, body: el("p.note", say("showdown.none")) };
  }
  return {
    title,
    hint: waiting,
    body: showdown.over
      ? verdictList(table, showdown.verdicts)
      : [onStage(table, latest), verdictList(table, earlier)],
  };
}
