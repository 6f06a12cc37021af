/** A file is read whole in a Worker's 128 MB, and saved in one D1 batch. */
export const MAX_FILE_BYTES = 25_000_000;
export const MAX_FILE_TOWERS = 60_000;
export const MAX_FILE_SPANS = 100_000;

/** The map and an import each load the organisation's whole grid. */
export const MAX_ORGANISATION_TOWERS = 120_000;
export const MAX_ORGANISATION_SPANS = 150_000;

export const MAX_NAME_LENGTH = 200;

/** Vertices closer than this, in m, are one tower. */
export const SAME_TOWER_METRES = 0.5;

/** In V. No line is built for more than 1,200 kV. */
export const MAX_VOLTAGE = 1_200_000;
export const MAX_AMPACITY = 100_000;
export const MAX_TOWER_HEIGHT = 500;
