export const SESSION_COOKIE = "spanwatch_session";
