// A double click, a double tap or a held key must not press whatever appears where the first press landed.

/** The longest gap that systems count as a double click. */
const DOUBLE_PRESS_MS = 500;

/** @type {ReturnType<typeof setTimeout> | undefined} */
let settling;

/** Lets no pointer press anything for a moment. Call it when a control that costs something appears. */
export function settle() {
  clearTimeout(settling);
  document.body.classList.add("settling");
  settling = setTimeout(() => document.body.classList.remove("settling"), DOUBLE_PRESS_MS);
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
  // A clicked button of a game does not take the focus, or the next Enter or Space would press it again.
  addEventListener("mousedown", (event) => {
    if (event.target instanceof Element && event.target.closest(".game button")) event.preventDefault();
  });
}
