import { dateTime } from "../core/text.js";

/** @param {string} instant */
export function day(instant) {
  return dateTime(instant, { day: "numeric", month: "short", year: "numeric" });
}

/** @param {string} instant */
export function moment(instant) {
  return dateTime(instant, { dateStyle: "medium", timeStyle: "short" });
}

/** As a datetime-local field holds it. @param {string} instant */
export function toField(instant) {
  const time = new Date(instant);
  return new Date(time.getTime() - time.getTimezoneOffset() * 60_000).toISOString().slice(0, 16);
}

/** @param {Options[string]} typed in the device's zone */
export function fromField(typed) {
  return typed ? new Date(String(typed)).toISOString() : null;
}
