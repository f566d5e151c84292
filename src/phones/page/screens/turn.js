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
import { words } from "../words/words.js";

/** What a tap on a row does, at its end. */
const tag = (/** @type {string} */ text) => el("b.go", text);

/** @type {(table: Table, slot: number) => Child} */
function slotOption(table, slot) {
  const { view, picks } = table;
  const free = Boolean(offer(table, "plan", { slot }));
  const ability = table.leader[slot - 1].replace(/[.。]$/, "") || words.leaderRests;
  const firing = view.players[view.seat].crew.map(
    (each) => each && table.scoundrels[each.job].fires.includes(slot) && portrait(table, each),
  );

  return option(table, ".tile", { slot }, free, [
    el("b.number", label(slot)),
    el("span", free ? ability : words.slotUsed),
    free && el(".firing", firing),
    free && picks.card === slot && el("small.honest", words.honest),
  ]);
}

/** @param {Picks} picks */
function planCaption({ card, slot }) {
  if (card === undefined) {
    return words.pickCard;
  }
  if (slot === undefined) {
    return words.pickSlot;
  }
  return card === slot
    ? words.playHonestly(label(card))
    : words.playBluff(label(card), label(slot));
}

/** @type {(table: Table) => Prompt} */
function plan(table) {
  const { view, picks } = table;
  const { card, slot } = picks;
  const hand = view.hand.map((each) =>
    option(table, "", { card: each }, true, pokerCard(table.seats[view.seat], each)),
  );

  return {
    title: words.plan,
    hint: words.planHint,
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

    return each && action && button(".row", action, scoundrelEntry(table, each, tag(words.use)));
  });
  const art = leader(table.seats[view.seat]);

  return {
    title: words.abilities,
    hint: words.abilitiesHint(label(slot)),
    body: el(
      ".list",
      own &&
        button(".row", own, entry(art, words.yourLeader, table.leader[slot - 1], tag(words.use))),
      crew,
    ),
    buttons: button(".action.quiet", offer(table, "end_abilities"), words.skipAbilities),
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
    words.sheriff,
    words.sheriffSummary(table.prices.sale),
  );
  const chosen = picks.space === undefined ? null : view.saloon[picks.space];
  const caption = chosen ? words.hireFor(table.scoundrels[chosen.job].price) : words.pickOne;

  return {
    title: words.hire,
    hint: words.hireHint,
    body: el(".list", rows, option(table, ".row", { space: officeSpace }, true, office)),
    buttons:
      picks.space === officeSpace
        ? button(".action", offer(table, "visit_sheriff"), words.visitSheriff)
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
      words.bail(count),
      `−$${prices.bail * count}`,
    ),
  );

  return {
    title: words.sheriff,
    hint: words.sheriffHint,
    body: el(
      ".list",
      deal(offer(table, "sell"), picture("pieces/coin"), words.sell, `+$${prices.sale}`),
      bails,
      deal(offer(table, "bribe"), picture("pieces/safe-estate"), words.bribe, `−$${prices.bribe}`),
    ),
  };
}

/** @type {(table: Table) => Prompt} */
function chooseFirst(table) {
  const rows = table.seats.map((seat, target) =>
    button(
      ".row",
      offer(table, "choose_first", { target }),
      entry(leader(seat), seat.name, target === table.view.seat && words.you),
    ),
  );
  return { title: words.chooseFirst, hint: words.chooseFirstHint, body: el(".list", rows) };
}

/** @type {Record<string, (table: Table) => Prompt>} */
const STEPS = { plan, abilities, hire, sheriff, choose_first: chooseFirst };

/** @type {(table: Table) => Prompt} */
export const turnPrompt = (table) => STEPS[table.view.phase](table);
