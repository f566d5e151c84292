// The page's words in English. zh.js must have the same shape, and the type check holds it to that.

export const en = {
  title: "Frontier Scoundrels",
  enterCode: "What's the password?",
  enterCodeHint: "Type the six digits on the big screen.",
  pickSeat: "Pick your seat",
  waitingForDeal: "Waiting for the cards to be dealt…",
  holders: {
    screen: "Tap to sit here",
    phone: "Taken by another phone",
    bot: "Played by the computer",
  },
  tabs: { play: "Play", town: "Town", crews: "Crews" },
  locations: { depot: "Depot", estate: "Estate", laboratory: "Laboratory" },

  clock: (/** @type {number} */ day, /** @type {number} */ days, /** @type {number} */ turn) =>
    `Day ${day} of ${days} · Turn ${turn} of 4`,
  dollars: (/** @type {number} */ sum) => `$${sum}`,
  reputation: (/** @type {number} */ steps) => `Rep ${steps > 0 ? "+" : ""}${steps}`,
  townSpace: (/** @type {string} */ location, /** @type {number} */ space) =>
    `${location} #${space}`,
  onSlot: (/** @type {string} */ slot) => `On slot ${slot}`,
  cardSeen: (/** @type {string} */ card, /** @type {string} */ slot) =>
    `The card on slot ${slot} is the ${card}.`,
  tech: "Tech",
  jailed: "In jail",
  honest: "Honest",
  bluff: "Bluff",
  you: "You",
  yours: "Yours",
  yourHand: "Your hand",
  yourCards: "Your face-down cards",
  knownSafes: "Safes you have seen",
  safes: "Safes",
  safesHint: "Safes you have seen stand open, on your phone alone. Marks may lie.",
  saloon: "Saloon",
  noCrew: "No scoundrels yet.",
  emptySpace: "Empty space",

  undo: "Undo",
  use: "Use",
  decline: "No thanks",
  pickOne: "Pick one",
  plan: "Play a card",
  planHint: "The slot decides what you get. If the card does not match it, you are bluffing.",
  pickCard: "Pick a card",
  pickSlot: "Now pick a slot",
  playHonestly: (/** @type {string} */ card) => `Play the ${card} honestly`,
  playBluff: (/** @type {string} */ card, /** @type {string} */ slot) =>
    `Bluff: ${card} on slot ${slot}`,
  leaderRests: "Crew only",
  slotUsed: "Used today",
  abilities: "Use abilities",
  abilitiesHint: (/** @type {string} */ slot) =>
    `These work on slot ${slot}. Use any of them, in any order.`,
  yourLeader: "Your leader",
  skipAbilities: "Skip the rest",
  hire: "Hire, or see the Sheriff",
  hireHint: "Hire one that you can afford. They start work on your next turn.",
  hireFor: (/** @type {number} */ price) => `Hire for $${price}`,
  sheriff: "Sheriff's Office",
  sheriffSummary: (/** @type {number} */ sale) =>
    `Gain $${sale}, pay bail, or bribe on the last day. The last scoundrel above leaves.`,
  visitSheriff: "See the Sheriff",
  sheriffHint: "Choose one.",
  sell: ["Sell information", "Easy money."],
  bail: (/** @type {number} */ count) => [
    "Bail",
    count > 1 ? "Free two of your jailed henchmen." : "Free one of your jailed henchmen.",
  ],
  bribe: ["Bribe", "Last day only: steal any safe in town."],
  chooseFirst: "Who starts the day?",
  chooseFirstHint: "Your reputation earns you the choice.",

  turnOf: (/** @type {string} */ name) => `${name}'s turn`,
  choosingCard: "They are choosing a card. Get ready to doubt.",
  showdown: "Showdown",
  showdownHint: "Eyes on the big screen. Then the best reputation picks who starts the day.",
  claim: (/** @type {string} */ slot) => `“That's my ${slot}.”`,
  doubt: "Doubt!",
  letGo: "Let it go",
  lastCall: "Last call",
  doubtStakes:
    "If it is a bluff, you gain 1 reputation. If it is honest, your henchman goes to jail.",
  youDoubted: "Your henchman is on it. The truth comes out at sundown.",
  youLetGo: "You let this one go.",
  noHenchman: "You have no free henchman to doubt with.",
  faceUp: "This card is face up, so it cannot be doubted.",
  waitingFor: (/** @type {string[]} */ names) =>
    `Keep a straight face. Waiting for ${names.join(", ")}.`,

  gameOver: "The agents are here",
  gameOverHint: "Eyes on the big screen: the safes are being opened.",
  showScores: "Show the scores",
  youWin: "You win!",
  wins: (/** @type {string} */ name) => `${name} wins`,
  scoreParts: {
    safes: "Safes",
    marks: "Marks",
    reputation: "Reputation",
    icons: "Crew",
    earned: "Abilities",
  },

  refusals: {
    offline: "Out of touch. Trying again… Your seat is safe.",
    paused: "The game is paused.",
    stale: "Too late: the game had moved on.",
    busy: "The game is busy. Try again.",
    wrong_code: "That is not the code on the screen.",
    too_many_guesses: "Too many wrong codes. Wait ten seconds.",
    seat_taken: "That seat is taken.",
    wrong_token: "This phone no longer has a seat.",
  },

  // By the engine's Purpose. In a hint, # is the decision's amount.
  purposes: {
    scout: {
      title: "Scout",
      hint: "Pick a safe to peek into. You will then put a mark on it.",
      verb: "Peek inside",
    },
    mark: {
      title: "Leave a mark",
      hint: "All will see it. A true mark adds 1 tech to the safe; a false one may fool your rivals.",
      verb: "Place this mark",
    },
    look: {
      title: "Take a look",
      hint: "Pick a safe to peek into. You leave no mark.",
      verb: "Peek inside",
    },
    spy_safe: {
      title: "Spy on a safe",
      hint: "Pick a rival's safe to peek into.",
      verb: "Peek inside",
    },
    spy_card: {
      title: "Spy on a card",
      hint: "Pick a rival's face-down card to peek at.",
      verb: "Peek",
    },
    mark_own: {
      title: "Mark your own safe",
      hint: "Pick one of your safes to put a mark on.",
      verb: "Mark this safe",
    },
    change_mark: {
      title: "Change a mark",
      hint: "Pick a safe. Your mark on it is traded for an unused one.",
      verb: "Change this mark",
    },
    swap_marks: {
      title: "Swap two marks",
      hint: "Pick the first of two safes that carry your marks.",
      verb: "This one",
    },
    swap_marks_with: {
      title: "Swap two marks",
      hint: "Now pick the second safe.",
      verb: "Swap the marks",
    },
    steal: {
      title: "Steal",
      hint: "Pick a safe to take, marks and all. Its tech is yours if you hold it at the end.",
      verb: "Steal this safe",
    },
    put_back: {
      title: "Too many safes",
      hint: "You hold more than you may. Pick one to put back in town.",
      verb: "Put it back",
    },
    swap_safes: {
      title: "Swap two safes",
      hint: "Pick the first of two safes that will trade places.",
      verb: "This one",
    },
    swap_safes_with: {
      title: "Swap two safes",
      hint: "Now pick the second safe.",
      verb: "Swap the safes",
    },
    take_money: {
      title: "Pick a pocket",
      hint: "Take up to $# from a rival.",
      verb: "Take the money",
    },
    smear: {
      title: "Spread a rumour",
      hint: "Pick a rival to lose # reputation.",
      verb: "Smear them",
    },
    jail: {
      title: "Make an arrest",
      hint: "Pick a rival. One of their free henchmen goes to jail.",
      verb: "Lock one up",
    },
    swap_card: {
      title: "Swap a card",
      hint: "Pick a card to put under your deck. You draw the top one.",
      verb: "Swap this card",
    },
    reveal_honest: {
      title: "Show an honest card",
      hint: "Turn up a card for all to see. It pays only if it matches its slot.",
      verb: "Turn it up",
    },
    reveal_bluff: {
      title: "Show a bluff",
      hint: "Turn up a card for all to see. It pays only if it is a bluff.",
      verb: "Turn it up",
    },
    hire: {
      title: "An extra hire",
      hint: "Pick a scoundrel. The prices include your discount.",
      verb: "Hire",
    },
    make_room: {
      title: "Your crew is full",
      hint: "Pick a scoundrel to discard, to make room.",
      verb: "Discard",
    },
    dismiss: {
      title: "Let somebody go",
      hint: "Pick one of your crew to discard for the reward.",
      verb: "Discard",
    },
    run_out: {
      title: "Run out of town",
      hint: "Pick a scoundrel to discard from the saloon.",
      verb: "Run them out",
    },
    fire: {
      title: "Put a neighbour to work",
      hint: "Pick a neighbour to do their job now.",
      verb: "Get to work",
    },
    copy_neighbour: {
      title: "Copy a neighbour",
      hint: "Pick a neighbour whose job to copy.",
      verb: "Copy this job",
    },
    copy_saloon: {
      title: "Copy a stranger",
      hint: "Pick a scoundrel in the saloon whose job to copy.",
      verb: "Copy this job",
    },
    when_hired: {
      title: "Keen to start",
      hint: "Your newcomer can do their job right now.",
      verb: "Do it now",
    },
    arrange: {
      title: "Arrange your crew",
      hint: "Some jobs care who stands beside them. Tap two spaces to swap them. Swaps left: #.",
      verb: "Done",
    },
  },
};
