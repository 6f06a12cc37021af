/** The shortest text that reads back as the same double. JavaScript's own drops the sign of -0. */
export function numberText(value: number): string {
  return Object.is(value, -0) ? "-0" : String(value);
}
