/** Icons that sit in a line of text. They need no `ArtDefs`, and the text beside them names them. */

import type { ComponentChildren } from "preact";
import { corners, HEX } from "./emblems.tsx";
import { Face } from "./faces.tsx";
import { type AnyKind, isSplit } from "./kinds.ts";
import { SplitFace } from "./split.tsx";

interface Sized {
  /** Pixels, or any CSS length. It follows the text's size by default. */
  size?: number | string;
}

function Icon({ size = "1.35em", children }: Sized & { children: ComponentChildren }) {
  const side = typeof size === "number" ? `${size}px` : size;
  return (
    <svg
      viewBox="-50 -50 100 100"
      aria-hidden="true"
      style={{
        width: side,
        height: side,
        flex: "none",
        display: "inline-block",
        verticalAlign: "middle",
      }}
    >
      {children}
    </svg>
  );
}

export function KindIcon({ kind, size }: Sized & { kind: AnyKind }) {
  return (
    <Icon size={size}>
      {isSplit(kind) ? <SplitFace kind={kind} flat /> : <Face kind={kind} flat />}
    </Icon>
  );
}

export function StoneIcon({ size }: Sized) {
  return (
    <Icon size={size}>
      <polygon
        points={corners(6, 42)}
        fill="#d5d2cb"
        stroke="#5d5c5e"
        stroke-width="10"
        stroke-linejoin="round"
      />
      <path d="M0-42 36.4-21 0 0-36.4-21Z" fill="#fbf9f3" />
      <path d="M0 0 36.4-21V21L0 42Z" fill="#a09fa3" />
    </Icon>
  );
}

/** An architect's dividers on a gold medal. */
export function ChiefIcon({ size }: Sized) {
  return (
    <Icon size={size}>
      <circle r="46" fill="#f4c244" stroke="#875400" stroke-width="6" />
      <g fill="none" stroke="#5a3700" stroke-width="8" stroke-linecap="round">
        <circle cy="-21" r="8" />
        <path d="M-4-12-20 27M4-12 20 27" />
        <path d="M-23 5Q0 19 23 5" stroke-width="5" />
      </g>
    </Icon>
  );
}

export function StackIcon({ size }: Sized) {
  return (
    <Icon size={size}>
      {[18, -3, -24].map((y) => (
        <g
          key={y}
          transform={`translate(0 ${y})`}
          stroke="#6b5433"
          stroke-width="4"
          stroke-linejoin="round"
        >
          <path d="M-43-11V16L0 29 43 16V-11Z" fill="#c9ab78" />
          <polygon points={HEX} transform="scale(1 .45)" fill="#f6e9cb" />
        </g>
      ))}
    </Icon>
  );
}
