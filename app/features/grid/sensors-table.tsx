import type { ReactNode } from "react";
import type { MountedSensor } from "#domain/grid/assets.ts";
import { REPORTING_STATUSES } from "#domain/reporting-status.ts";
import { useT } from "../../i18n/use-t.ts";
import { useRefreshOn } from "../../live/use-live.ts";
import { Battery } from "../../ui/battery.tsx";
import { EmptyState } from "../../ui/empty-state.tsx";
import { Section } from "../../ui/section.tsx";
import { StatusBadge } from "../../ui/status-badge.tsx";
import { type Column, DataTable } from "../../ui/table/data-table.tsx";
import { useOrg } from "../frame/use-org.ts";
import { OrgLink } from "./org-link.tsx";

interface SensorsTableProps {
  /** The name of the line or tower. */
  of: string;
  sensors: MountedSensor[];
  /** Of spans and towers, by id. */
  placeNames: Map<string | null, string>;
}

export function SensorsTable({ of, sensors, placeNames }: SensorsTableProps): ReactNode {
  const t = useT();
  const org = useOrg();
  useRefreshOn((message) => "less_id" in message && sensors.some(({ lessId }) => lessId === message.less_id));
  const placeOf = ({ spanId, towerId }: MountedSensor): string => {
    if (placeNames.has(spanId)) return `${t("map.place.span")} ${placeNames.get(spanId)}`;
    return placeNames.has(towerId)
      ? `${t("map.place.tower")} ${placeNames.get(towerId)}`
      : t("map.place.powerline");
  };
  const columns: Column<MountedSensor>[] = [
    {
      key: "name",
      header: t("ui.name"),
      value: ({ name }) => name,
      render: ({ lessId, name }) => <OrgLink to={`devices/${lessId}`}>{name}</OrgLink>,
    },
    { key: "lessId", header: t("grid.id"), value: ({ lessId }) => String(lessId) },
    {
      key: "deviceType",
      header: t("grid.type"),
      value: ({ deviceType }) => t.maybe(`deviceTypes.${deviceType}`) ?? deviceType,
    },
    {
      key: "installedOn",
      header: t("grid.installedOn"),
      value: placeOf,
      // The conductor first, then towers, then neither.
      sortBy: (sensor) => `${sensor.spanId ? 0 : sensor.towerId ? 1 : 2} ${placeOf(sensor)}`,
    },
    {
      key: "status",
      header: t("grid.status"),
      value: ({ status }) => t(`reportingStatus.${status}`),
      sortBy: ({ status }) => REPORTING_STATUSES.indexOf(status),
      render: ({ status }) => <StatusBadge status={status} />,
    },
    {
      key: "battery",
      header: t("fields.battery"),
      value: ({ battery }) => battery,
      render: ({ battery, charging }) => <Battery percent={battery} charging={charging} />,
    },
  ];
  return (
    <Section title={t("grid.tabs.devices")}>
      <DataTable
        label={t("grid.tabs.devices")}
        columns={columns}
        rows={sensors}
        rowKey={({ lessId }) => lessId}
        searchable
        rememberAs="devices"
        csvName={[org.name, of, "devices"]}
        empty={<EmptyState title={t("grid.noDevices")} hint={t("grid.noDevicesHint")} />}
      />
    </Section>
  );
}
