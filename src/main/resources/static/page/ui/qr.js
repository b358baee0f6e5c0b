import { publicUrlOf, urlOf } from "../core/site.js";
import { t } from "../core/text.js";
import { h } from "./dom.js";

/** A route of this page, for a phone to scan. @param {string} path */
export function qrCode(path) {
  const src = urlOf(`/qr?text=${encodeURIComponent(publicUrlOf(`/#${path}`))}`);
  return h("img", { class: "qr", src, alt: t("copy.qr"), width: 280, height: 280 });
}
