/** The point of [low, high] where `isBelow` turns false, approached from below. */
export function bisect(
  low: number,
  high: number,
  tolerance: number,
  isBelow: (x: number) => boolean,
): number {
  while (high - low > tolerance) {
    const middle = (low + high) / 2;
    if (isBelow(middle)) low = middle;
    else high = middle;
  }
  return low;
}
