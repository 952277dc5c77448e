/** Which part of the table an element shows. It fits a box until the player moves it. */

import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Box, Point } from "./geometry.ts";

interface Shot extends Point {
  scale: number;
}

const SCALES = { least: 0.15, fitted: 1.3, most: 2.6 };
/** Room around the box for a piece laid beside it. A small screen spares only enough to aim. */
const MARGINS = { small: 105, large: 150 };
const clamp = (value: number, low: number, high: number) => Math.max(low, Math.min(high, value));

export type Camera = ReturnType<typeof useCamera>;

/** A new `subject` is fitted afresh. */
export function useCamera(box: Box, subject: unknown) {
  const element = useRef<HTMLDivElement>(null);
  const [size, setSize] = useState({ width: 0, height: 0 });
  const [moved, setMoved] = useState<Shot | null>(null);
  useLayoutEffect(() => setMoved(null), [subject]);
  useLayoutEffect(() => {
    const measure = () =>
      setSize({ width: element.current!.clientWidth, height: element.current!.clientHeight });
    const observer = new ResizeObserver(measure);
    observer.observe(element.current!);
    measure();
    return () => observer.disconnect();
  }, []);

  const margin = clamp(Math.min(size.width, size.height) / 4, MARGINS.small, MARGINS.large);
  const fit = Math.min(
    size.width / (box.width + 2 * margin),
    size.height / (box.height + 2 * margin),
  );
  const fitted = {
    x: box.x + box.width / 2,
    y: box.y + box.height / 2,
    scale: clamp(fit, SCALES.least, SCALES.fitted),
  };
  const shot = moved ?? fitted;
  // The middle of the screen stays over the box, so the City cannot be lost.
  const move = (how: (shot: Shot) => Shot) =>
    setMoved((now) => {
      const { x, y, scale } = how(now ?? fitted);
      return {
        x: clamp(x, box.x - margin, box.x + box.width + margin),
        y: clamp(y, box.y - margin, box.y + box.height + margin),
        scale,
      };
    });
  const fromMiddle = (client: Point) => {
    const { left, top, width, height } = element.current!.getBoundingClientRect();
    return { x: client.x - left - width / 2, y: client.y - top - height / 2 };
  };

  return {
    element,
    measured: size.width > 0,
    scale: shot.scale,
    isFitted: moved === null,
    transform: `translate(${size.width / 2 - shot.x * shot.scale}px, ${
      size.height / 2 - shot.y * shot.scale
    }px) scale(${shot.scale})`,
    fit: () => setMoved(null),
    toTable(client: Point): Point {
      const { x, y } = fromMiddle(client);
      return { x: shot.x + x / shot.scale, y: shot.y + y / shot.scale };
    },
    pan: (dx: number, dy: number) =>
      move(({ x, y, scale }) => ({ x: x - dx / scale, y: y - dy / scale, scale })),
    /** The point under `client` stays where it is. */
    zoom(factor: number, client?: Point) {
      const pivot = client ? fromMiddle(client) : { x: 0, y: 0 };
      move((now) => {
        const scale = clamp(now.scale * factor, SCALES.least, SCALES.most);
        const shift = 1 / now.scale - 1 / scale;
        return { x: now.x + pivot.x * shift, y: now.y + pivot.y * shift, scale };
      });
    },
    reveal({ x, y }: Point) {
      const hidden = Math.abs(x - shot.x) * shot.scale > size.width / 2 ||
        Math.abs(y - shot.y) * shot.scale > size.height / 2;
      if (hidden) move(({ scale }) => ({ x, y, scale }));
    },
  };
}
