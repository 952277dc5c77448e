/** A pad as the end of an address. */

import { pack, unpack } from "../linkData.ts";
import type { Pad } from "../protocol.ts";

const FORMAT = {
  version: "1",
  noun: "score pad",
  maxLinkCharacters: 8_000,
  maxJsonCharacters: 64_000,
};

export const packed = (pad: Pad) => pack(FORMAT, pad);

/** Whatever the link holds. Only the server can tell whether that is a pad. */
export const unpacked = (version: string, data?: string) => unpack(FORMAT, version, data);
