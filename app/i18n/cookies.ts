export const LANGUAGE_COOKIE = "spanwatch_language";
/** The browser's own time zone, so that the server can write times as the browser will. */
export const ZONE_COOKIE = "spanwatch_zone";
export const UTC_COOKIE = "spanwatch_utc";
/** A toast's message key, carried over a redirect. */
export const TOAST_COOKIE = "spanwatch_toast";

const YEAR_SECONDS = 365 * 24 * 3600;

export function cookieText(name: string, value: string, maxAgeSeconds = YEAR_SECONDS): string {
  return `${name}=${value}; Path=/; Max-Age=${maxAgeSeconds}; SameSite=Lax`;
}

/** For the cookies above, whose values need no escaping. */
export function cookieValue(cookies: string | null, name: string): string | undefined {
  return new RegExp(`(?:^|;\\s*)${name}=([^;]*)`).exec(cookies ?? "")?.[1];
}

export function saveCookie(name: string, value: string, maxAgeSeconds?: number): void {
  document.cookie = cookieText(name, value, maxAgeSeconds);
}
