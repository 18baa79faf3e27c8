// What is under the finger stays there when something appears or goes above it, so that the next
// tap does not land on another control. Safari does not do this for itself.

const CONTROL = ".panel :is(button, input, select, textarea, summary, label)";

/** The last control that was touched, then what it is in, since a tap may do away with it. @type {Element[]} */
let touched = [];

export function watchTouches() {
  const note = (/** @type {Event} */ { target }) => {
    touched = [];
    let element = target instanceof Element ? target.closest(CONTROL) : null;
    for (; element?.matches(".panel *"); element = element.parentElement) touched.push(element);
  };
  addEventListener("pointerdown", note, { capture: true });
}

/** @param {() => void} redraw */
export function keepingSteady(redraw) {
  const anchor = touched.find(({ isConnected }) => isConnected);
  const before = anchor?.getBoundingClientRect().top ?? 0;
  redraw();
  if (!anchor?.isConnected) return;
  anchor.closest(".panel")?.scrollBy(0, anchor.getBoundingClientRect().top - before);
}
