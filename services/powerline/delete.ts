import { removeLine } from "#domain/grid/edit.ts";
import { type Caller, requireRole } from "../caller.ts";
import { editGrid } from "../grid/change.ts";

/** Its spans go with it, and those of its towers that carry no other line. Its sensors stay, unplaced. */
export async function deletePowerline(caller: Caller, id: string): Promise<void> {
  requireRole(caller, "editor");
  await editGrid(caller, "powerline.deleted", (grid) => removeLine(grid, id));
}
