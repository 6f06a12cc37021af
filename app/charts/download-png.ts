import { download, fileName } from "../ui/download.ts";
import type { LegendEntry } from "./legend.tsx";
import type { Palette } from "./palette.ts";

interface Picture {
  svg: SVGSVGElement;
  title: string;
  /** Whose plot it is, and of what time. */
  caption: string;
  legend: LegendEntry[];
  palette: Palette;
}

const SCALE = 2;
const PADDING = 12;
const LINE = 18;

/** The chart as it is drawn, with what it needs to stand alone in a report. */
export async function downloadPng(
  nameParts: string[],
  { svg, title, caption, legend, palette }: Picture,
): Promise<void> {
  const chart = new Image();
  chart.src = `data:image/svg+xml;charset=utf-8,${encodeURIComponent(new XMLSerializer().serializeToString(svg))}`;
  await chart.decode();
  const top = PADDING + 2 * LINE;
  const [width, height] = [chart.width + 2 * PADDING, top + chart.height + legend.length * LINE + PADDING];
  const canvas = Object.assign(document.createElement("canvas"), {
    width: width * SCALE,
    height: height * SCALE,
  });
  const pen = canvas.getContext("2d");
  if (!pen) throw new Error("The browser gave no canvas to draw on.");
  const write = (text: string, y: number, colour: string, font = "12px"): void => {
    Object.assign(pen, { fillStyle: colour, font: `${font} sans-serif`, textBaseline: "top" });
    pen.fillText(text, PADDING, y, chart.width);
  };
  pen.scale(SCALE, SCALE);
  pen.fillStyle = palette.surface;
  pen.fillRect(0, 0, width, height);
  write(title, PADDING, palette.text, "bold 14px");
  write(caption, PADDING + LINE, palette.text);
  pen.drawImage(chart, PADDING, top);
  legend.forEach(({ name, colour, dashed }, row) =>
    write(`${dashed ? "╍" : "■"} ${name}`, top + chart.height + row * LINE, colour),
  );
  download(fileName(nameParts, "png"), canvas.toDataURL("image/png"));
}
