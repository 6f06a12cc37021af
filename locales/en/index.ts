export { default as core } from "./core.ts";
export { default as fields } from "./fields.ts";
export { default as fleet } from "./fleet.ts";
export { default as frame } from "./frame.ts";
export { default as grid } from "./grid.ts";
export { default as map } from "./map.ts";
export { default as series } from "./series.ts";
export { default as ui } from "./ui.ts";
