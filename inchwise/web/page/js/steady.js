// What is under the finger stays there when something appears or goes above it, so that the next
// tap does not land on another control. Safari does not do this for itself.

/** @type {Element | null} */
let touched = null;

export function watchTouches() {
  const note = (/** @type {Event} */ { target }) => {
    touched =
      target instanceof Element ? target.closest(".panel :is(button, input, select)") : null;
  };
  addEventListener("pointerdown", note, { capture: true });
}

/** @param {() => void} redraw */
export function keepingSteady(redraw) {
  const before = touched?.isConnected ? touched.getBoundingClientRect().top : null;
  redraw();
  if (before === null || !touched?.isConnected) return;
  touched.closest(".panel")?.scrollBy(0, touched.getBoundingClientRect().top - before);
}
