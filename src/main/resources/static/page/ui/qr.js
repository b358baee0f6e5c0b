import { urlOf } from "../core/site.js";
import { h } from "./dom.js";

/** A route of this page, for a phone to scan. @param {string} path */
export function qrCode(path) {
  const src = urlOf(`/qr?text=${encodeURIComponent(urlOf(`/#${path}`))}`);
  return h("img", { class: "qr", src, alt: "The link as a QR code", width: 280, height: 280 });
}
