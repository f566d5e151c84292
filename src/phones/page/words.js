// The game's own phrases (ui/lang/phrases/), in the language that this phone has chosen.

/** @type {Language[]} */
let languages = [];
/** @type {Record<string, Phrase>} */
let phrases = {};
/** @type {Language} */
export let language = { code: "en", name: "", logo: "" };

/** @param {string} url */
async function fetchJson(url) {
  const response = await fetch(url);

  if (!response.ok) {
    throw new Error(`${url}: ${response.status}`);
  }
  return response.json();
}

/**
 * Takes the first of `wishes`, such as "zh-CN", that the game speaks, or else English.
 * If the game cannot be reached, nothing changes and the answer is false.
 * @param {readonly string[]} wishes
 */
export async function chooseLanguage(wishes) {
  const codes = wishes.flatMap((wish) => [wish.toLowerCase(), wish.toLowerCase().split("-")[0]]);

  try {
    languages = await fetchJson("/languages.json");
    const [chosen = languages[0]] = codes.flatMap((code) =>
      languages.filter((each) => each.code === code),
    );

    phrases = await fetchJson(`/phrases/${chosen.code}.json`);
    language = chosen;
    return true;
  } catch {
    return false;
  }
}

export function nextLanguage() {
  const index = languages.findIndex(({ code }) => code === language.code);

  return languages[(index + 1) % languages.length];
}

/**
 * As plural_category() in engine/base/plural.c.
 * @type {(rule: Record<string, string>, digits: string) => string}
 */
function pluralCategory(rule, digits) {
  const ending = digits.padStart(2, "0").slice(-2);

  return rule[digits] ?? rule[`*${ending}`] ?? rule[`*${ending[1]}`] ?? rule["*"] ?? "other";
}

/** @type {(plural: Plural, blanks: string[]) => string} */
function pluralForm(plural, blanks) {
  const counts = plural.by === undefined ? blanks : blanks.slice(plural.by, plural.by + 1);
  const [digits] = counts.flatMap((each) => /^[+−-]?(\d+)$/.exec(each)?.[1] ?? []);

  return (digits && plural[pluralCategory(plural.rule, digits)]) || plural.other;
}

const hasPhrase = (/** @type {string} */ key) => Object.hasOwn(phrases, key);

/**
 * A phrase with {0} to {9} filled in, as say() gives it in C.
 * @type {(key: string, ...blanks: (string | number)[]) => string}
 */
export function say(key, ...blanks) {
  const texts = blanks.map(String);
  const phrase = phrases[key] ?? "…";
  const template = typeof phrase === "string" ? phrase : pluralForm(phrase, texts);

  if (!hasPhrase(key)) {
    reportError(new Error(`no phrase "${key}"`));
  }
  return template.replace(/\{(\d)\}/g, (blank, index) => texts[index] ?? blank);
}

/**
 * Why the server said no.
 * @type {(reason: string, ...blanks: (string | number)[]) => string}
 */
export function explain(reason, ...blanks) {
  const key = `refusal.${reason}`;

  return hasPhrase(key) ? say(key, ...blanks) : say("refusal.other", reason);
}
