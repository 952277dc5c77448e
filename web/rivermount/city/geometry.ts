/** Where things stand in the drawing of a city. */

export const [WIDTH, HEIGHT] = [880, 596];
export const BLOCK = { wide: 200, high: 172, gap: 16 };
export const RIVER = { top: 260, bottom: 348 };
export const SPACE = { wide: 96, high: 80 };

export const onFarBank = (block: number) => block < 4;

/** A block's top left corner. */
export function blockAt(block: number) {
  return {
    x: BLOCK.gap + (block % 4) * (BLOCK.wide + BLOCK.gap),
    y: onFarBank(block) ? RIVER.top - BLOCK.high - 4 : RIVER.bottom + 4,
  };
}

/** A space's column and row, as seen: the river spaces of both banks are in the middle rows. */
export function seatOf(space: number) {
  const block = space >> 2;
  const lower = onFarBank(block) === !(space & 2);
  return { column: space & 1, row: lower ? 1 : 0, block };
}

/** The middle of a space's ground. */
export function spaceAt(space: number) {
  const { column, row, block } = seatOf(space);
  const { x, y } = blockAt(block);
  return { x: x + 52 + column * SPACE.wide, y: y + 54 + row * SPACE.high };
}

/** The middle of one of a block's Requirement tiles, which lie on its mountain side. */
export function tileAt(block: number, index: number, count: number) {
  const { x, y } = blockAt(block);
  const out = 22 + (index >> 1) * 36;
  const alone = index === count - 1 && index % 2 === 0;
  return {
    x: x + BLOCK.wide / 2 + (alone ? 0 : index % 2 ? 52 : -52),
    y: onFarBank(block) ? y - out - 8 : y + BLOCK.high + out,
  };
}

/** Where a block's Boat lies. */
export function mooringAt(block: number) {
  const { x } = blockAt(block);
  return onFarBank(block) ? { x: x + 70, y: RIVER.top + 34 } : { x: x + 136, y: RIVER.bottom - 22 };
}
