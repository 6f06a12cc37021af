import type { ReactNode } from "react";
import { Outlet } from "react-router";
import type { Viewer } from "#domain/viewer.ts";
import { getViewer } from "#services/account/viewer.ts";
import { DashboardLayout } from "../../features/frame/dashboard-layout.tsx";
import { load } from "../../routing/load.server.ts";
import type { Route } from "./+types/dashboard";

export function loader(args: Route.LoaderArgs): Promise<Viewer> {
  return load(args, getViewer);
}

export default function Dashboard({ loaderData }: Route.ComponentProps): ReactNode {
  return (
    <DashboardLayout viewer={loaderData}>
      <Outlet />
    </DashboardLayout>
  );
}
