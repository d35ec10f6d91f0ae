/** The table as a part of a view. */

/** @import { Scene } from "./table.js" */
import { nothing } from "lit-html";
import { Directive, directive } from "lit-html/directive.js";
import { afterDrawing } from "../views/parts.js";
import { Table } from "./table.js";

class CardTable extends Directive {
  /** @type {Table | undefined} */
  #table;

  /** @param {Scene} _scene @param {(table: Table) => void} [_then] */
  render(_scene, _then) {
    return nothing;
  }

  /** @param {any} part @param {[Scene, ((table: Table) => void)?]} values */
  update({ element }, [scene, then]) {
    afterDrawing(() => {
      this.#table ??= new Table(element, scene.player !== undefined);
      this.#table.draw(scene);
      then?.(this.#table);
    });
    return nothing;
  }
}

/** Makes a table of an empty element, which must get its size from the page. */
export const cardTable = directive(CardTable);
