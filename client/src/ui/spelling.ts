/** How values are written in a language. Nothing here needs a page. */

const PLACEHOLDER = /((?:^|\s)[yoYO] [«(]?)?\{(\w+)(?:\|(.*?)\|(.*?))?\}/g;

/** Spanish writes `e` for `y` before the sound of i, and `u` for `o` before that of o. */
function joinedInSpanish(conjunction: string, text: string): string {
  if (/^[«(]?h?(í|i(?![aeoáéó]))/i.test(text)) {
    return conjunction.replace("y", "e").replace("Y", "E") + text;
  }
  if (/^[«(]?(h?[oó]|8|11(\d{3})*(?!\d))/i.test(text)) {
    return conjunction.replace("o", "u").replace("O", "U") + text;
  }
  return conjunction + text;
}

/** The template, with `{value}` and `{count|one|many}` filled in. */
export function filled(language: string, template: string, values: Record<string, unknown>) {
  return template.replace(PLACEHOLDER, (_, conjunction = "", name, one, many) => {
    if (values[name] === undefined) console.error(`No ${name} for “${template}”`);
    const text = one === undefined ? `${values[name]}` : values[name] === 1 ? one : many;
    return language === "es" ? joinedInSpanish(conjunction, text) : conjunction + text;
  });
}

/** Never rounds a possible thing to 0 % or an uncertain one to 100 %. */
export function percentIn(language: string, chance: number, digits: number): string {
  const format = new Intl.NumberFormat(language, {
    style: "percent",
    minimumFractionDigits: digits,
    maximumFractionDigits: digits,
  });
  const least = 10 ** -(digits + 2);
  if (chance > 0 && chance < least / 2) return `<${format.format(least)}`;
  if (chance < 1 && chance >= 1 - least / 2) return `>${format.format(1 - least)}`;
  return format.format(chance);
}

/** For searching without minding case or accents. */
export const folded = (text: string) => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();

export const signed = (value: number) => value < 0 ? `−${-value}` : `+${value}`;
