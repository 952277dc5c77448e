export type PadModule = object;
