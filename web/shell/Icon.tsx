/** Line icons on a grid of 24. They are decoration: the control around one carries the name. */

import type { JSX } from "preact";

const EYE = "M2 12s3.6-7 10-7 10 7 10 7-3.6 7-10 7S2 12 2 12zM9 12a3 3 0 1 0 6 0 3 3 0 1 0-6 0";
const RING = "M3 12a9 9 0 1 0 18 0 9 9 0 1 0-18 0";

const PATHS = {
  back: "M19 12H5M11 6l-6 6 6 6",
  book: "M12 6C10 4.5 7 4 3 4v14c4 0 7 .5 9 2 2-1.5 5-2 9-2V4c-4 0-7 .5-9 2zv14",
  bot: "M5 9h14v10H5zM12 9V5h2M9 13v2M15 13v2M2 13v2M22 13v2",
  branch: "M7 21V3M4 6l3-3 3 3M7 17c0-5 10-3 10-10M14 9l3-3 3 3",
  bulb: "M9 18h6M10 21h4M9 15c0-2-3-3-3-6a6 6 0 0 1 12 0c0 3-3 4-3 6z",
  chart: "M4 4v16h16M8 14l4-5 3 3 5-6",
  check: "m5 13 4 4L19 7",
  clock: `${RING}M12 7v5l3 2`,
  close: "M6 6l12 12M18 6 6 18",
  copy: "M9 9h11v11H9zM15 9V4H4v11h5",
  crown: "M5 16 3 7l5.5 4L12 4l3.5 7L21 7l-2 9zM5 20h14",
  download: "M12 4v11M7 11l5 5 5-5M5 20h14",
  eye: EYE,
  "eye-off": `${EYE}M4 3l16 18`,
  first: "M6 6v12M18 6l-7 6 7 6",
  fit: "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5",
  flag: "M5 21V4h14l-3 4.5 3 4.5H5",
  home: "M3 11l9-8 9 8M5 9.5V20h5v-6h4v6h5V9.5",
  info: `${RING}M12 11v5M12 8v.01`,
  last: "M18 6v12M6 6l7 6-7 6",
  layers: "M12 4l9 5-9 5-9-5zM3 14l9 5 9-5",
  list: "M9 6h11M9 12h11M9 18h11M4 6h1M4 12h1M4 18h1",
  minus: "M5 12h14",
  moon: "M20 14.5A8.5 8.5 0 0 1 9.5 4 8.5 8.5 0 1 0 20 14.5z",
  more: "M11.5 5h1v1h-1zM11.5 11.5h1v1h-1zM11.5 18h1v1h-1z",
  next: "m9 6 7 6-7 6",
  pause: "M8 5v14M16 5v14",
  pencil: "M4 20l1-5L16 4l4 4L9 19zM13 7l4 4",
  people: "M5.5 8a3.5 3.5 0 1 0 7 0 3.5 3.5 0 1 0-7 0M2 20c0-3.5 3-5.5 7-5.5s7 2 7 5.5" +
    "M16 4.7a3.5 3.5 0 0 1 0 6.6M19 15c2 .8 3 2.5 3 5",
  person: "M8 8a4 4 0 1 0 8 0 4 4 0 1 0-8 0M4 21c0-4 3.5-6 8-6s8 2 8 6",
  phone: "M7 3h10v18H7zM11 18h2",
  picture: "M3 5h18v14H3zM3 16l5-5 5 5 3-3 5 5M16 9v.01",
  play: "M7 4.5v15L19 12z",
  plus: "M5 12h14M12 5v14",
  previous: "m15 6-7 6 7 6",
  promote: "M5 4h14M12 20V9M7 13l5-5 5 5",
  "rotate-left": "M4 4v5h5M4.6 9A8 8 0 1 1 4.3 14",
  "rotate-right": "M20 4v5h-5M19.4 9a8 8 0 1 0 .3 5",
  share: "M12 15V3M8 7l4-4 4 4M8 11H5v10h14V11h-3",
  sliders: "M4 7h16M4 17h16M9 4v6M15 14v6",
  sun: "M8 12a4 4 0 1 0 8 0 4 4 0 1 0-8 0M12 2v2M12 20v2M2 12h2M20 12h2" +
    "M5 5l1.4 1.4M17.6 17.6 19 19M5 19l1.4-1.4M17.6 6.4 19 5",
  target: `${RING}M8 12a4 4 0 1 0 8 0 4 4 0 1 0-8 0M12 12v.01`,
  trash: "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13M10 11v5M14 11v5",
  redo: "m15 4 5 5-5 5M20 9H10a5.5 5.5 0 0 0 0 11h3",
  undo: "M9 4 4 9l5 5M4 9h10a5.5 5.5 0 0 1 0 11h-3",
  upload: "M12 15V4M7 8l5-5 5 5M5 20h14",
  warning: "M12 3 2 20h20zM12 10v4M12 17v.01",
};

export type IconName = keyof typeof PATHS;

export function LineIcon({ path }: { path: string }) {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={path} />
    </svg>
  );
}

export const Icon = ({ name }: { name: IconName }) => <LineIcon path={PATHS[name]} />;

type ButtonProps = { icon?: IconName; kind?: string } & JSX.IntrinsicElements["button"];

/** `kind` is more classes, such as `primary`, `danger` or `large`. */
export function Button({ icon, kind = "", children, ...rest }: ButtonProps) {
  return (
    <button type="button" class={`button ${kind}`} {...rest}>
      {icon && <Icon name={icon} />}
      {children}
    </button>
  );
}

type IconButtonProps = { icon: IconName; label: string } & JSX.IntrinsicElements["button"];

/** A square button that shows only an icon, with its label as name and tooltip. */
export function IconButton({ icon, label, ...rest }: IconButtonProps) {
  return (
    <button type="button" class="icon-button" aria-label={label} title={label} {...rest}>
      <Icon name={icon} />
    </button>
  );
}
