/**
 * Hears the keys that no field, dialog or browser shortcut is meant to get.
 * @param {(key: string) => boolean} handle says whether it used the key
 * @param {AbortSignal} signal
 */
export function onTyping(handle, signal) {
  /** @param {KeyboardEvent} event */
  const listener = (event) => {
    const shortcut = (event.ctrlKey || event.metaKey || event.altKey) && !event.getModifierState("AltGraph");
    const target = event.target instanceof Element ? event.target : document.body;
    const control = target.closest(event.key === "Enter" ? "input, a, button, summary" : "input");
    const taken = control || document.querySelector("dialog[open]");
    if (!shortcut && !taken && !event.repeat && handle(event.key)) event.preventDefault();
  };
  addEventListener("keydown", listener, { signal });
}
