import type { PadModule } from "../../shell/pad/module.ts";

export const pad: PadModule = {};
