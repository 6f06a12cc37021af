import type { ReactNode } from "react";
import { renderSVG } from "uqr";

/** Black on white in both themes, with the margin that scanners need. */
export function qrImage(text: string): string {
  return `data:image/svg+xml,${encodeURIComponent(renderSVG(text, { ecc: "M", border: 4 }))}`;
}

export function QrCode({
  text,
  label,
  size = 200,
}: {
  text: string;
  label: string;
  size?: number;
}): ReactNode {
  return <img src={qrImage(text)} alt={label} width={size} height={size} />;
}
