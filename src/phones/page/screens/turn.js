// The steps of your own turn.

import { button, el, picture } from "../dom.js";
import { offer, option } from "../moves.js";
import {
  entry,
  henchman,
  label,
  leader,
  pokerCard,
  portrait,
  pricedEntry,
  scoundrelEntry,
  SLOTS,
} from "../pieces.js";
import { say } from "../words.js";

/** What a tap on a row does, at its end. */
const tag = (/** @type {string} */ text) => el("b.go", text);

/** @type {(table: Table, slot: number) => Child} */
function slotOption(table, slot) {
  const { view, picks } = table;
  const free = Boolean(offer(table, "plan", { slot }));
  const ability = table.leader[slot - 1].replace(/[.。]$/, "") || say("page.leader_rests");
  const firing = view.players[view.seat].crew.map(
    (each) => each && table.scoundrels[each.job].fires.includes(slot) && portrait(table, each),
  );

  return option(table, ".tile", { slot }, free, [
    el("b.number", label(slot)),
    el("span", free ? ability : say("page.slot_used")),
    free && el(".firing", firing),
    free && picks.card === slot && el("small.honest", say("showdown.honest")),
  ]);
}

/** @param {Picks} picks */
function planCaption({ card, slot }) {
  if (card === undefined) {
    return say("page.pick_card");
  }
  if (slot === undefined) {
    return say("page.pick_slot");
  }
  return card === slot
    ? say("page.play_honestly", label(card))
    : say("page.play_bluff", label(card), label(slot));
}

/** @type {(table: Table) => Prompt} */
function plan(table) {
  const { view, picks } = table;
  const { card, slot } = picks;
  const hand = view.hand.map((each) =>
    option(table, "", { card: each }, true, pokerCard(table.seats[view.seat], each)),
  );

  return {
    title: say("page.plan"),
    hint: say("page.plan_hint"),
    body: [
      el(".hand", hand),
      el(
        ".tiles",
        SLOTS.map((each) => slotOption(table, each)),
      ),
    ],
    buttons: button(".action", offer(table, "plan", { card, slot }), planCaption(picks)),
  };
}

/** @type {(table: Table) => Prompt} */
function abilities(table) {
  const { view } = table;
  const slot = view.slot ?? 0;
  const own = offer(table, "use_leader");
  const crew = view.players[view.seat].crew.map((each, space) => {
    const action = offer(table, "use_crew", { space });

    return (
      each && action && button(".row", action, scoundrelEntry(table, each, tag(say("page.use"))))
    );
  });
  const art = leader(table.seats[view.seat]);

  return {
    title: say("page.abilities"),
    hint: say("page.abilities_hint", label(slot)),
    body: el(
      ".list",
      own &&
        button(
          ".row",
          own,
          entry(art, say("page.your_leader"), table.leader[slot - 1], tag(say("page.use"))),
        ),
      crew,
    ),
    buttons: button(".action.quiet", offer(table, "end_abilities"), say("button.end_abilities")),
  };
}

/** @type {(table: Table) => Prompt} */
function hire(table) {
  const { view, picks } = table;
  const officeSpace = view.saloon.length; // picked like one more space in the saloon
  const rows = view.saloon.map((each, space) => {
    const body = each && pricedEntry(table, each);

    return body && option(table, ".row", { space }, Boolean(offer(table, "hire", { space })), body);
  });
  const office = entry(
    picture("pieces/star"),
    say("tip.sheriff"),
    say("page.sheriff_summary", table.prices.sale),
  );
  const chosen = picks.space === undefined ? null : view.saloon[picks.space];
  const caption = chosen
    ? say("page.hire_for", table.scoundrels[chosen.job].price)
    : say("page.pick_one");

  return {
    title: say("page.hire"),
    hint: say("page.hire_hint"),
    body: el(".list", rows, option(table, ".row", { space: officeSpace }, true, office)),
    buttons:
      picks.space === officeSpace
        ? button(".action", offer(table, "visit_sheriff"), say("page.visit_sheriff"))
        : button(".action", offer(table, "hire", { space: picks.space }), caption),
  };
}

/** @type {(table: Table) => Prompt} */
function sheriff(table) {
  const { view, prices } = table;
  /** @type {(action: Action | undefined, art: Child, text: string[], sum: string) => Child} */
  const deal = (action, art, [name, text], sum) =>
    button(".row", action, entry(art, name, text, tag(sum)));
  const bails = [1, 2].map((count) =>
    deal(
      offer(table, "bail", { count }),
      Array.from({ length: count }, () => henchman(table.seats[view.seat])),
      [say("tip.bail"), say("page.bail", count)],
      `−$${prices.bail * count}`,
    ),
  );

  return {
    title: say("tip.sheriff"),
    hint: say("page.sheriff_hint"),
    body: el(
      ".list",
      deal(
        offer(table, "sell"),
        picture("pieces/coin"),
        [say("sheriff.sell"), say("page.sell")],
        `+$${prices.sale}`,
      ),
      bails,
      deal(
        offer(table, "bribe"),
        picture("pieces/safe-estate"),
        [say("sheriff.bribe"), say("page.bribe")],
        `−$${prices.bribe}`,
      ),
    ),
  };
}

/** @type {(table: Table) => Prompt} */
function chooseFirst(table) {
  const rows = table.seats.map((seat, target) =>
    button(
      ".row",
      offer(table, "choose_first", { target }),
      entry(leader(seat), seat.name, target === table.view.seat && say("page.you")),
    ),
  );
  return {
    title: say("page.choose_first"),
    hint: say("page.choose_first_hint"),
    body: el(".list", rows),
  };
}

/** @type {Record<string, (table: Table) => Prompt>} */
const STEPS = { plan, abilities, hire, sheriff, choose_first: chooseFirst };

/** @type {(table: Table) => Prompt} */
export const turnPrompt = (table) => STEPS[table.view.phase](table);
