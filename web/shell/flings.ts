/**
 * The props of an element that follows drags itself. Else a quick one starts a fling in spite of
 * `touch-action`, and the next tap only stops it.
 */
export const NO_FLING = {
  // Preact understands `onTouchMove` only where elements have this name, and a laptop's do not.
  ontouchmove: (event: TouchEvent) => event.preventDefault(),
};
