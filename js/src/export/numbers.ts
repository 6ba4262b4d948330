/** A typed number is read here, and looked up among the spans that Python has judged. */

import type { AnswerKey, ReplyView } from "../protocol";

/** A decimal is written to some `places`, of which a percentage has two more than it shows. */
interface Typed {
  value: number;
  places: number;
  isPercentage: boolean;
}

const AROUND = /^(?:about |[=~≈] ?)?([-+−–]?) ?(.+?)(?: ?(?:points?|pts?|cards?|turns?))?\.?$/;
const FRACTION = /^(?:(\d+) )?(\d+)(?: ?[/⁄÷] ?| (?:in|out of|of)(?: the| every)? )(\d+)$/;
const DECIMAL = /^(?=\.?\d)(\d*)(?:[.,](\d+))?(?:(?:e| ?[x*×] ?10\^)([-+−–]?\d\d?))? ?(%|per ?cent)?$/;
const THOUSANDS = /^[1-9]\d{0,2},\d{3}(?!\d)/;
/** Floating point may miss the end of a span by this share of it. */
const SLACK = 1e-13;

const signOf = (text = "") => (/^[-−–]/.test(text) ? -1 : 1);

function readNumber(text: string): Typed | null {
  const spelt = text.replace(/[¼-¾⅐-⅞]/, (fraction) => ` ${fraction.normalize("NFKC")}`);
  const [, sign, body = ""] = AROUND.exec(spelt.trim().toLowerCase().replace(/\s+/g, " ")) ?? [];
  const [, whole = 0, over, under] = FRACTION.exec(body) ?? [];
  if (Number(under)) {
    return { value: signOf(sign) * (Number(whole) + Number(over) / Number(under)), places: 0, isPercentage: false };
  }
  const [decimal, units, decimals = "", power = "0", percent] = DECIMAL.exec(body) ?? [];
  if (!decimal || THOUSANDS.test(body)) return null;
  const places = decimals.length + (percent ? 2 : 0) - signOf(power) * Number(power.replace(/\D/, ""));
  return { value: signOf(sign) * Number(`${units}${decimals}e${-places}`), places, isPercentage: Boolean(percent) };
}

/** This returns the reply to a typed number, or the words that refuse it. */
export function judgeNumber({ spans, is_chance }: AnswerKey, choice: string): ReplyView | string {
  const typed = readNumber(choice);
  if (!typed) return "Write a decimal, a fraction or a percentage, such as 0.25, 1/4 or 25%.";
  const { value } = typed;
  if (is_chance && value > 1 && !typed.isPercentage) {
    return "A chance is at most 1: if that is a percentage, write % after it.";
  }
  const slack = SLACK * Math.abs(value);
  const met = spans.find(
    ({ low, high, places }) =>
      low - slack <= value && value <= high + slack && (places ?? typed.places) === typed.places,
  );
  return { right: false, html: "", ...met?.reply, choice };
}
