import { longitudeReach, METRES_PER_DEGREE, type Position, roughDistance } from "./geodesy.ts";

/** Finds what is near a position, among things added one at a time. */
export class PositionIndex<Item extends Position> {
  readonly #cells = new Map<number, Item[]>();
  readonly #cellDegrees: number;

  /** Searches are quickest when `cellMetres` is a few times their radius. */
  constructor(cellMetres: number, items: Iterable<Item> = []) {
    this.#cellDegrees = cellMetres / METRES_PER_DEGREE;
    for (const item of items) this.add(item);
  }

  add(item: Item): void {
    const key = cellKey(this.#cell(item.latitude), this.#cell(item.longitude));
    const cell = this.#cells.get(key);
    if (cell) cell.push(item);
    else this.#cells.set(key, [item]);
  }

  /** Everything within `metres`, and some things a little beyond. */
  around({ latitude, longitude }: Position, metres: number): Item[] {
    const north = metres / METRES_PER_DEGREE;
    // No line stands at a pole, where a few metres would cover every longitude.
    const east = longitudeReach(Math.min(Math.abs(latitude), 85), metres);
    const found: Item[] = [];
    for (let row = this.#cell(latitude - north); row <= this.#cell(latitude + north); row++) {
      for (let column = this.#cell(longitude - east); column <= this.#cell(longitude + east); column++) {
        for (const item of this.#cells.get(cellKey(row, column)) ?? []) found.push(item);
      }
    }
    return found;
  }

  nearest(position: Position, metres: number): Item | undefined {
    let best: Item | undefined;
    let least = metres;
    for (const item of this.around(position, metres)) {
      const distance = roughDistance(position, item);
      if (distance < least) [best, least] = [item, distance];
    }
    return best;
  }

  #cell(degrees: number): number {
    return Math.floor(degrees / this.#cellDegrees);
  }
}

function cellKey(row: number, column: number): number {
  return row * 2 ** 26 + column;
}
