// A link with its QR code and a button that copies it. Its markup is in templates/link_box.html.
import { byId } from "./dom.js";

/** @import { Link } from "./api_types.js" */

/**
 * @param {string} name What its ids start with.
 * @param {Link} link
 */
export function showLink(name, { url, qr }) {
  const [field, said] = [byId(`${name}-url`, HTMLInputElement), byId(`${name}-copied`)];
  byId(`${name}-qr`).innerHTML = qr;
  [field.value, said.textContent] = [url, ""];
  field.onfocus = () => field.select();
  // Over plain HTTP, browsers withhold the clipboard, but most still copy a selection.
  byId(`${name}-copy`).onclick = async () => {
    field.select();
    const copied = await navigator.clipboard?.writeText(url).then(() => true, () => false);
    said.textContent = copied || document.execCommand("copy") ? "Copied." : "The link is selected: copy it from there.";
  };
}
