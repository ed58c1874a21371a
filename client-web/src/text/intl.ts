// Plurals, ordinals, lists and numbers, as a language has them.

type Forms = Partial<Record<Intl.LDMLPluralRule, string>> & { other: string };

/** `Category` is the language's plural categories, so that a count that lacks one is a type error. */
export function intl<Category extends Intl.LDMLPluralRule>(locale: string) {
  type Plurals = Record<Category, string> & Forms;
  // The board's numerals are Western, so all others are too.
  const digits = { numberingSystem: "latn", useGrouping: false };
  const numbers = new Intl.NumberFormat(locale, digits);
  const percents = new Intl.NumberFormat(locale, { ...digits, style: "percent" });
  const lists = new Intl.ListFormat(locale);
  const cardinals = new Intl.PluralRules(locale);
  const ordinals = new Intl.PluralRules(locale, { type: "ordinal" });

  const number = (n: number): string => numbers.format(n);
  const form = (rules: Intl.PluralRules, n: number, forms: Forms): string =>
    forms[rules.select(n)] ?? forms.other;
  return {
    /** Needed only for a number that may have a fraction. */
    number,
    /** 0.25 is "25%". */
    percent: (part: number): string => percents.format(part),
    /** "Ada, Bo and Cy". */
    list: (items: (string | number)[]): string => lists.format(items.map(String)),
    /** The form that suits `n`. */
    plural: (n: number, forms: Plurals): string => form(cardinals, n, forms),
    /** The same, with `n` in place of "#". A name may have a "#" too, so keep names outside it. */
    count: (n: number, forms: Plurals): string => form(cardinals, n, forms).replace("#", number(n)),
    /** As `count`, by the language's ordinal categories. */
    nth: (n: number, forms: Forms): string => form(ordinals, n, forms).replace("#", number(n)),
  };
}
