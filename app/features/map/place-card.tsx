import { Anchor, Text } from "@mantine/core";
import type { ReactNode } from "react";
import { Link } from "react-router";
import { geodesic } from "#domain/grid/geodesy.ts";
import type { Translator } from "#locales/translator.ts";
import { useT } from "../../i18n/use-t.ts";
import { useOrg } from "../frame/use-org.ts";
import { formatLength, formatPosition, formatVoltage } from "../grid/quantities.ts";
import { nameOf, type Place, towerPosition } from "./places.ts";

function describe(t: Translator, { layer, item }: Place): { path: string; facts: string[] } {
  switch (layer) {
    case "powerline": {
      const voltage = item.voltage === null ? [] : [formatVoltage(t, item.voltage)];
      return { path: `powerlines/${item.id}`, facts: [...voltage, formatLength(t, item.length)] };
    }
    case "span": {
      const [from, to] = item.towers.map(towerPosition);
      const length = from && to ? [formatLength(t, geodesic(from, to).length)] : [];
      return { path: `powerlines/${item.line.id}/assets`, facts: [item.line.name, ...length] };
    }
    case "tower":
      return { path: `towers/${item[0]}`, facts: [formatPosition(towerPosition(item))] };
    case "device":
      return {
        path: `devices/${item.lessId}`,
        facts: [t(`reportingStatus.${item.status}`), `ID ${item.lessId}`],
      };
  }
}

function OrgLink({ path, children }: { path: string; children: ReactNode }): ReactNode {
  return (
    <Anchor component={Link} to={useOrg().path(path)}>
      {children}
    </Anchor>
  );
}

export function PlaceCard({ place, linked }: { place: Place; linked: boolean }): ReactNode {
  const t = useT();
  const { path, facts } = describe(t, place);
  return (
    <div>
      <Text size="xs" c="dimmed">
        {t(`map.place.${place.layer}`)}
      </Text>
      <Text component="div" size="sm" fw={600}>
        {linked ? <OrgLink path={path}>{nameOf(place)}</OrgLink> : nameOf(place)}
      </Text>
      <Text size="xs">{facts.join(" · ")}</Text>
    </div>
  );
}
