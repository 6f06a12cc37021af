import type { ReactNode } from "react";
import { useTowerPage } from "../../features/grid/use-tower.ts";
import { LocationMap } from "../../features/map/location-map.tsx";
import { useT } from "../../i18n/use-t.ts";
import { Section } from "../../ui/section.tsx";

export default function TowerPlots(): ReactNode {
  const t = useT();
  const { tower, grid } = useTowerPage();
  return (
    <Section title={t("grid.location")}>
      <LocationMap position={tower.geo_location} grid={grid} height={320} />
    </Section>
  );
}
