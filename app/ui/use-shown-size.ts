import { useElementSize } from "@mantine/hooks";
import { type RefCallback, useState } from "react";

/** An element's size, or its last one while it has none: what is drawn in it outlasts being hidden for a moment. */
export function useShownSize(): { ref: RefCallback<HTMLDivElement | null>; width: number; height: number } {
  const { ref, width, height } = useElementSize<HTMLDivElement>();
  const [shown, setShown] = useState({ width, height });
  if (width > 0 && (width !== shown.width || height !== shown.height)) setShown({ width, height });
  return { ref, ...shown };
}
