// A double click, a double tap or a held key must not press whatever appears where the first press landed.

/** The longest gap that systems count as a double click. */
const DOUBLE_PRESS_MS = 500;

/** @type {ReturnType<typeof setTimeout> | undefined} */
let settling;

/** Lets no pointer press anything for a moment. Call it when a control that costs something appears. */
export function settle() {
  settleFor(DOUBLE_PRESS_MS);
}

/** @param {number} milliseconds */
function settleFor(milliseconds) {
  clearTimeout(settling);
  document.body.classList.add("settling");
  settling = setTimeout(() => document.body.classList.remove("settling"), milliseconds);
}

/** Once a control has gone from under the pointer, the second half of a double press finds nothing. @param {MouseEvent} click */
function watchPressed({ target, detail, clientX, clientY }) {
  const pressed = target instanceof Element && target.closest("a, button, summary");
  // A click with no count came from the keyboard.
  if (!pressed || detail === 0) return;
  const until = performance.now() + DOUBLE_PRESS_MS;
  const changes = new MutationObserver(() => {
    if (pressed.contains(document.elementFromPoint(clientX, clientY))) return;
    changes.disconnect();
    if (!document.body.classList.contains("settling")) settleFor(until - performance.now());
  });
  changes.observe(document.body, { subtree: true, childList: true, attributes: true });
  setTimeout(() => changes.disconnect(), DOUBLE_PRESS_MS);
}

export function ignoreStrayPresses() {
  /** @type {{key: string, target: EventTarget | null, timeStamp: number} | undefined} */
  let last;
  /** @param {KeyboardEvent} event */
  const onKey = (event) => {
    const { key, target, timeStamp, repeat } = event;
    const presses = key === "Enter" || (key === " " && target instanceof HTMLButtonElement);
    const bounced = key === last?.key && target !== last.target && timeStamp - last.timeStamp < DOUBLE_PRESS_MS;
    last = { key, target, timeStamp };
    if (presses && (repeat || bounced) && !(target instanceof HTMLTextAreaElement)) {
      event.preventDefault();
      event.stopPropagation();
    }
  };
  addEventListener("keydown", onKey, { capture: true });
  addEventListener("click", watchPressed, { capture: true });
  // A clicked button of a game does not take the focus, or the next Enter or Space would press it again.
  addEventListener("mousedown", (event) => {
    if (event.target instanceof Element && event.target.closest(".game button")) event.preventDefault();
  });
}
