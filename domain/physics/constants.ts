/** Radians in a degree. */
export const DEGREE = Math.PI / 180;
/** m/s² */
export const GRAVITY = 9.807;
