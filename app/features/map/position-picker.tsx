import { Text } from "@mantine/core";
import type { ReactNode } from "react";
import { isOnEarth, type Position } from "#domain/grid/geodesy.ts";
import { useT } from "../../i18n/use-t.ts";
import type { GridMapProps } from "./grid-map.tsx";
import { LocationMap } from "./location-map.tsx";

interface PositionPickerProps extends GridMapProps {
  value: Position | null;
  onChange: (position: Position) => void;
}

/** Six decimals are a tenth of a metre. */
export function roundPosition({ latitude, longitude }: Position): Position {
  return { latitude: Number(latitude.toFixed(6)), longitude: Number(longitude.toFixed(6)) };
}

/** Goes beside inputs for latitude and longitude, which are the way in by keyboard. */
export function PositionPicker({ value, onChange, ...map }: PositionPickerProps): ReactNode {
  const t = useT();
  return (
    <div>
      <LocationMap
        {...map}
        position={value && isOnEarth(value) ? value : null}
        onPick={(position) => onChange(roundPosition(position))}
      />
      <Text size="xs" c="dimmed" mt={4}>
        {t("map.pickHint")}
      </Text>
    </div>
  );
}
