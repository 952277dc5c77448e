/** Cypresses and olives round a pool. */

import { KIND_COLOURS } from "./kinds.ts";
import { At, Cypress, Dots, dotted, Floor, MARBLE, Tree } from "./solids.tsx";

const { dark, light } = KIND_COLOURS.G;

export function Garden() {
  return (
    <>
      <Floor>
        <circle cx="10" cy="10" r="21" fill={light} opacity=".55" />
        <circle cx="11.5" cy="10" r="16" fill={dark} opacity=".25" />
        <circle cx="10" cy="10" r="15.5" fill={MARBLE[2]} />
      </Floor>
      <Floor z={2.5}>
        <circle cx="10" cy="10" r="15.5" fill={MARBLE[0]} />
        <circle cx="10" cy="10" r="12.5" fill="#1f86ad" />
        <circle cx="11" cy="11" r="11.1" fill="#52c3dc" />
        <circle
          cx="11"
          cy="11"
          r="6.5"
          fill="none"
          stroke="#c9f3f7"
          stroke-width=".8"
          stroke-dasharray="9 3"
        />
      </Floor>
      <Cypress spot={[-22, -9]} size={0.85} />
      <Cypress spot={[-12, -12]} size={1.1} />
      <Cypress spot={[-5, -19]} size={0.9} />
      <Tree spot={[-19, 10]} size={1.3} />
      <Tree spot={[10, -18]} size={1.25} fruit />
      <At spot={[11, 11, 2.5]}>
        <path d="M-4-5H4Q3.5-2.8 1-2.5L1.8.4H-1.8L-1-2.5Q-3.5-2.8-4-5Z" fill={MARBLE[0]} />
        <path
          d="M0-5C0-13-5-11-5.5-5M0-5C0-13 5-11 5.5-5"
          fill="none"
          stroke="#effcff"
          stroke-linecap="round"
        />
      </At>
      <Dots
        at={dotted([[-7, 27], [-3, 30], [1, 33], [30, -5], [32, -1], [34, 4]])}
        size={8}
        colour={dark}
      />
      <Dots
        at={dotted([[-8, 27, 1], [-4, 30, 1], [0, 33, 1], [29, -5, 1], [31, -1, 1], [33, 4, 1]])}
        size={5.6}
        colour="#3a8c41"
      />
      <Dots
        at={dotted([[-9, 27, 2], [-3, 29, 3], [0, 34, 1], [30, -6, 2], [33, 5, 2]])}
        size={2.2}
        colour="#ff9cc2"
      />
      <Dots
        at={dotted([[-6, 29, 0], [2, 32, 2], [31, -1, 3], [35, 2, 0], [20, 36], [
          37,
          17,
        ]])}
        size={1.8}
        colour="#fffaec"
      />
    </>
  );
}
