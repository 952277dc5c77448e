/** Whether a click came from a mouse, which a chosen piece can follow. A finger or key cannot. */
export const byMouse = (click: MouseEvent) => click.detail > 0 && lastPointer === "mouse";

// Not every browser tells which pointer made a click, so the press before it is asked.
let lastPointer = "";
document.addEventListener("pointerdown", (event) => lastPointer = event.pointerType, true);
