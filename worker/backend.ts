// The Worker without its pages, which tests inside the runtime load.
import { createHandler } from "./handler.ts";

export * from "./objects.ts";

export default createHandler();
