// What the server sends (see ../protocol/report.c), and what the page keeps for itself. Of a View, only
// the fields that the page reads are here; docs/formats.md has them all.

type Tab = "play" | "town" | "crews" | "log" | "rules";
type Panel = "" | "rename" | "return";
type Child = Node | string | number | false | null | undefined | Child[];

interface Language {
  code: string;
  name: string; // in its own words
  logo: string;
}

/** A template for each plural category. `by` is the blank that counts, if not the first number. */
type Plural = Record<string, string> & { rule: Record<string, string>; by?: number };
type Phrase = string | Plural;

interface Move {
  kind: string;
  seat: number;
  card?: number;
  slot?: number;
  space?: number;
  other_space?: number;
  count?: number;
  target?: number;
}

interface Scoundrel {
  job: string;
  tech: number;
}

interface ScoundrelCard {
  name: string;
  text: string;
  trait_picture: string;
  job_picture: string;
  rank: number; // 0 green, 1 purple, 2 black
  price: number; // for this seat, after its lasting discounts
  slots: number[];
}

interface RuleCard {
  name: string;
  text: string;
  flavour: string;
  picture: string;
  worth: number | null; // to this seat, of the safe that it has found this sheet on
}

interface Piece {
  id: string;
  value: number;
}

interface Safe {
  back: "depot" | "estate" | "laboratory";
  holder: number | null;
  marks: (number | null)[]; // by seat; an index into View.mark_numbers
  piece: Piece | null;
  sheet: string | null;
}

interface PlayedCard {
  slot: number;
  card: number | null;
  honest: boolean | null; // null if the card is not known
  face_up: boolean;
  doubters: number[];
}

interface Player {
  talent: string | null;
  money: number;
  reputation: number;
  free_henchmen: number;
  jailed: number;
  safes: number[];
  played: PlayedCard[];
  crew: (Scoundrel | null)[];
  score: Record<"safes" | "marks" | "reputation" | "icons" | "earned" | "total", number>;
}

interface Decision {
  purpose: string;
  target: string;
  asker: number; // a crew space, or higher for the leader and the rules
  safe: number;
  amount: number;
}

interface View {
  seat: number; // null for an onlooker
  hand: number[];
  day: number;
  days: number;
  turns_played: number;
  talents_offered: string[];
  sheets: string[];
  headline: string | null;
  next_headline: string | null;
  active: number;
  phase: string;
  slot: number | null;
  undecided: number[];
  decision: Decision | null;
  winner: number | null;
  players: Player[];
  safes: Safe[];
  town: (number | null)[];
  mark_numbers: number[];
  score_parts: ("safes" | "marks" | "reputation" | "icons" | "earned")[];
  saloon: (Scoundrel | null)[];
  discards: Scoundrel[];
}

type Glimpse =
  | { kind: "safe_seen"; safe: number; piece: Piece }
  | { kind: "card_seen"; rival: number; slot: number; card: number };

interface Choice {
  move: Move;
  shortcut: "none" | "via_sheriff" | "collect";
  refusal: string | null;
  idle: boolean; // allowed, and would do nothing
  honest: boolean; // of a plan
  cost: number;
  fires: number[]; // crew spaces
  label: string;
  note: string; // why it is barred, or what it would pay
}

/** What this seat may do now, in the phone's language. */
interface Prompt {
  question: string;
  title: string;
  text: string;
  advice: string;
  choices: Choice[];
}

type Act = "dawn" | "turn" | "last_call" | "turn_over" | "showdown" | "scoring" | "result";

interface Evidence {
  count: { chance: string; question: string; reason: string } | null; // the aid for cards
  shown: string;
  if_right: string; // these two are empty unless this seat can still doubt
  if_wrong: string;
}

interface OwnCard {
  honest: boolean;
  truth: string;
  prospect: string;
}

interface Countdown {
  left: number; // seconds
  of: number;
}

interface Claim {
  seat: number;
  slot: number;
  words: string;
  summary: string;
  gesture?: string; // a rival's, if one came with the card
  evidence: Evidence | null;
  own: OwnCard | null;
  countdown: Countdown | null;
}

interface LogLine {
  seat: number;
  text: string; // to follow that seat's name
  at_you: boolean;
}

interface LogTurn {
  title: string;
  seat: number | null; // null for a showdown
  lines: LogLine[];
}

interface Verdict {
  seat: number;
  card: number | null; // null, like `honest`, until it is turned up
  honest: boolean | null;
  mood: string;
  summary: string;
  doubters: number[];
  lines: LogLine[];
  audience: string;
}

/** One seat's final score, as far as it has been counted. */
interface Count {
  seat: number;
  total: number;
  parts: { name: string; amount: number; why: string }[];
}

/** A claim that an onlooker may guess at, or has. */
interface Guessed {
  claim: number;
  seat: number;
  slot: number;
  card: number | null;
  open: boolean;
  summary: string;
  guess: "honest" | "bluff" | null;
  right: boolean | null;
}

/** What is going on, in the phone's language. See ../story/. */
interface Story {
  act: Act;
  title: string;
  waiting: string;
  clock: string;
  moods: string[]; // by seat
  claim: Claim | null;
  log: LogTurn[]; // the latest first
  showdown: { verdicts: Verdict[]; over: boolean } | null;
  scores: { label: string; leads: boolean; account: string }[]; // by seat
  scoring: Count[] | null;
  aids: {
    slots: boolean;
    hint: boolean;
    safes: (string | null)[] | null; // by safe
    cards: number[][] | null; // per cent, by seat and card
  };
  guesses: { claims: Guessed[]; eyes: { name: string; tally: string }[]; sharpest: string };
  reputation_worth: number;
}

interface Hint {
  hint: string;
  move: Move;
}

interface Game {
  story: Story;
  prompt: Prompt;
  view: View;
  moves: Move[];
  can_undo: boolean;
  glimpse: Glimpse | null;
  scoundrels: Record<string, ScoundrelCard>; // by job
  technology: (Piece & { name: string; flavour: string })[]; // six for each location in turn
  rules: Record<string, RuleCard>; // by id
  leader: string[]; // what the leader does on each slot, from A
}

interface Seat {
  name: string;
  suit: number;
  holder: "phone" | "screen" | "bot";
  free: boolean; // a person's, with nobody in it yet
  rival?: RivalFace;
}

/** The two pictures of a named rival. */
interface RivalFace {
  trait: string;
  job: string;
}

/** What the code alone shows. */
interface Door {
  seats: Seat[];
  onlookers: string[];
  name_limit: number;
}

interface Lobby {
  leaders: { name: string; flavour: string; taken: boolean }[]; // by suit
  name_limit: number;
}

interface Standing {
  name: string;
  suit: number;
  games: number;
  wins: number;
  tech: number;
}

interface State {
  stamp: number;
  seat: number | null; // null for an onlooker, whose game has the room's View
  paused: boolean;
  seats: Seat[];
  game: Game | null;
  demo: boolean;
  you: { name: string; asking: boolean; may_call: boolean }; // for a seat; for what comes next
  lobby: Lobby | null;
  onlookers: string[];
  standings: Standing[];
}

/** A reply: `refused` is there in place of the rest when the answer is no. */
type Reply<T> = (T & { refused?: undefined }) | { refused: string; because?: string };

/** What has been picked up on the way to a move. */
type Picks = Partial<Record<"card" | "slot" | "choice" | "space", number>>;

/** What a tap on a button does. */
interface Action {
  move?: Move;
  shortcut?: string;
  undo?: true;
  hint?: true;
  guess?: { claim: number; guess: string };
  pick?: Picks;
  drop?: keyof Picks;
  tab?: Tab;
  request?: { ask: string; name?: string; seat?: number; leader?: number }; // about the party
  panel?: Panel;
  language?: string;
}

interface Phone {
  code: string; // "" until it is typed or scanned
  token: string; // "" until it has joined
  name: string; // as typed, or as remembered
  objection: string; // why that name was refused
  panel: Panel;
  asking: boolean; // the token waits for a yes on the shared screen
  turnedOff: boolean; // by the host
  door: Door | null;
  state: State | null;
  picks: Picks;
  tab: Tab;
  online: boolean;
  sending: string; // the Action, as JSON, that is waiting for its answer
  hint: string;
  notice: string; // the last refusal, for a few seconds
}

/** All that the screens of a game are drawn from. */
interface Table extends Game {
  you: State["you"];
  seats: Seat[];
  picks: Picks;
  hint: string;
  watching: boolean; // with no seat
}

/** A Prompt's choices, drawn. */
interface Answers {
  body?: Child;
  buttons?: Child;
}

/** What the Play tab shows. */
interface Page extends Answers {
  asks?: true; // for a step of this seat's own
  title: string;
  hint?: string;
}
