import { byId, find } from "../dom.js";

/** Copy the link that a dialog shows, and say whether that worked. */
export async function copyLink() {
  const field = find("#share-link", HTMLInputElement);
  field.select();
  try {
    await navigator.clipboard.writeText(field.value);
    byId("share-status").textContent = "Link copied.";
  } catch {
    byId("share-status").textContent = "The link is selected: copy it from there.";
  }
}
