import type { ReactNode } from "react";
import { Outlet } from "react-router";
import { PublicLayout } from "../../features/frame/public-layout.tsx";

export default function Public(): ReactNode {
  return (
    <PublicLayout>
      <Outlet />
    </PublicLayout>
  );
}
