/** Numbers and lists in English. */

export const counted = (count: number, noun: string) =>
  `${count} ${noun}${Math.abs(count) === 1 ? "" : "s"}`;
export const signed = (count: number) => count < 0 ? `−${-count}` : `+${count}`;
export const capital = (text: string) => text[0].toUpperCase() + text.slice(1);
export const listed = (words: string[]) => new Intl.ListFormat("en-GB").format(words);
