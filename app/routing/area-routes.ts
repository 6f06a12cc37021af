import type { RouteConfigEntry } from "@react-router/dev/routes";

/** The default export of each app/routes/<area>/routes.ts: its routes, by the frame they appear in. */
export interface AreaRoutes {
  /** No layout: redirects, downloads and data. Paths are from the root. */
  bare?: RouteConfigEntry[];
  /** The layout for people who are not signed in. Paths are from the root. */
  public?: RouteConfigEntry[];
  /** The dashboard layout, outside any organisation. Paths are from the root. */
  signedIn?: RouteConfigEntry[];
  /** The dashboard layout, below /orgs/:orgId. A route with `handle = { fullWidth: true }` fills the window. */
  org?: RouteConfigEntry[];
  /** Tabs below /orgs/:orgId/devices/:lessId. */
  device?: RouteConfigEntry[];
  /** Tabs below /orgs/:orgId/powerlines/:powerlineId. */
  powerline?: RouteConfigEntry[];
  /** Tabs below /orgs/:orgId/device-groups/:groupId. */
  group?: RouteConfigEntry[];
}
