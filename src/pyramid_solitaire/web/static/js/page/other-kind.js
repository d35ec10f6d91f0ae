/** Until the first move, one tap swaps a winnable deal for any deal, or back. */

/** @import { Parts } from "../dialogs/dialog.js" */
import { button, byId, element } from "../dom.js";

const OFFERS = {
  any: { fact: "This can be won", offer: "Any deal instead" },
  winnable: { fact: "May be unwinnable", offer: "Winnable instead" },
};

/** @param {HTMLElement} host @param {Parts} parts */
export function offerOtherKind(host, { session, switcher, settings }) {
  const otherKind = () => (session.save.label ? "any" : "winnable");
  function swap() {
    settings.change({ deals: otherKind() });
    switcher.deal(switcher.nextRules);
  }
  const control = button("", swap, "other-kind");
  host.append(control);
  session.watch(() => {
    const { game, label } = session.save;
    const { fact, offer } = OFFERS[otherKind()];
    const dealtByKind = label ? label !== "daily" : settings.values.deals === "any";
    const hidden = game.started || !dealtByKind;
    if (hidden && control.matches(":focus")) byId("table").focus();
    control.hidden = hidden;
    control.replaceChildren(element("span", {}, fact), " ", element("b", {}, offer));
  });
}
