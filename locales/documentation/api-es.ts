/** The Spanish for the tags and summaries of the OpenAPI document, by their English. */
export const API_SPANISH: Record<string, string> = {};
