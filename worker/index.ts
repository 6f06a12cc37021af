import { createHandler } from "./handler.ts";
import { servePage } from "./pages.ts";

export * from "./objects.ts";

export default createHandler(servePage);
