import type { ReactNode } from "react";
import { renderSVG } from "uqr";

/** Black on white in both themes, with the margin that scanners need. */
export function QrCode({
  text,
  label,
  size = 200,
}: {
  text: string;
  label: string;
  size?: number;
}): ReactNode {
  const svg = renderSVG(text, { ecc: "M", border: 4 });
  return <img src={`data:image/svg+xml,${encodeURIComponent(svg)}`} alt={label} width={size} height={size} />;
}
