/** The dialog with the link that reopens this question, which is the address while it is answered. */

import { prepareDialog } from "../dialogs/dialog.js";
import { copyLink } from "../dialogs/share.js";
import { byId, find } from "../dom.js";

export function shareDialog() {
  const dialog = prepareDialog("share");
  byId("copy-link").addEventListener("click", copyLink);
  byId("open-share").addEventListener("click", () => {
    find("#share-link", HTMLInputElement).value = location.href;
    dialog.showModal();
    copyLink();
  });
}
