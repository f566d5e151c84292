// Who leads, and the final count.

import { button, el, picture } from "../dom.js";
import { entry, leader, safe, signed, suitOf, tech } from "../pieces.js";
import { say } from "../words.js";
import { audienceTable } from "./audience.js";
import { callButton } from "./lobby.js";

/** Everybody's score as far as this phone can tell it. The Crews tab explains each. */
export function scoreStrip(/** @type {Table} */ { seats, story, view }) {
  const playing = ["turn", "last_call", "turn_over"].includes(story.act);
  const chips = story.scores.map(({ label, leads }, seat) => {
    const counted = story.scoring?.find((each) => each.seat === seat);
    const lit = counted ? seat === view.winner : leads;
    const active = playing && seat === view.active;

    return el(
      `.chip.${suitOf(seats[seat])}${lit ? ".leads" : ""}${active ? ".active" : ""}`,
      leader(seats[seat], story.moods[seat]),
      el("span", el("small", seats[seat].name), el("b", counted?.total ?? label)),
    );
  });
  return button(".scores", { tab: "crews" }, chips);
}

/** @type {(table: Table, count: Count) => Child} */
function scoreCard(table, { seat, total, parts }) {
  const { seats, story, view } = table;
  const { money, safes } = view.players[seat];
  const won = seat === view.winner;
  const art = [
    leader(seats[seat], story.moods[seat]),
    won && picture("pieces/rosette", ".rosette"),
  ];
  const lines = parts
    .filter(({ amount }, index) => amount !== 0 || index === 0)
    .map(({ name, amount, why }) =>
      el("li", el("span", name, why && el("small", why)), el("b", signed(amount))),
    );
  const opening = story.act === "scoring" && safes.length > 0;

  return el(
    `.gang.count.${suitOf(seats[seat])}${won ? ".won" : ""}`,
    el(".banner", entry(art, seats[seat].name, say("page.dollars", money), tech(total))),
    opening &&
      el(
        ".safes",
        safes.map((id) => safe(table, id)),
      ),
    el("ul.sums", lines),
  );
}

/** @type {(table: Table) => Page} */
export function scoresScreen(table) {
  const { story, view } = table;
  const { sharpest } = story.guesses;

  return {
    title: !table.watching && view.winner === view.seat ? say("page.you_win") : story.title,
    body: [
      sharpest && el("p.audience.sharpest", picture("pieces/eye"), sharpest),
      story.scoring?.map((count) => scoreCard(table, count)),
      story.act === "result" && audienceTable(table),
    ],
    buttons: story.act === "result" && table.you.may_call && callButton("page.next_game"),
  };
}
