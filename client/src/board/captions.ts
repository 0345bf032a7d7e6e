const LETTERS = { beside_another: 8, alone: 13 };
const LINKING_WORDS = /( \p{Ll}{1,3})+$/u;

/** As much of a name as fits under a token, with the number that tells it from its kind. */
export function captionOf(name: string, crowded: boolean): string {
  const room = crowded ? LETTERS.beside_another : LETTERS.alone;
  if (name.length <= room) return name;
  const [, stem, number] = /^(.*?) ?(\d{0,3})$/s.exec(name)!;
  const left = room - number.length;
  const wholeWords = new RegExp(`^.{3,${left}}(?= |$)`, "u").exec(stem)?.[0]
    .replace(LINKING_WORDS, "");
  return (wholeWords ?? `${[...stem].slice(0, left - 2).join("")}…`) + number;
}
