import type { EChartsOption } from "echarts";
import ReactECharts from "echarts-for-react/lib/core";
import { CustomChart, LineChart } from "echarts/charts";
import { GridSimpleComponent, MarkAreaComponent, MarkLineComponent } from "echarts/components";
import { dispose, getInstanceByDom, init, use as register } from "echarts/core";
import { SVGRenderer } from "echarts/renderers";
import type { ReactNode } from "react";

register([CustomChart, LineChart, GridSimpleComponent, MarkAreaComponent, MarkLineComponent, SVGRenderer]);

const echarts = { dispose, getInstanceByDom, init };
const OPTIONS = { renderer: "svg" } as const;

export interface EChartProps {
  option: EChartsOption;
  width: number;
  height: number;
}

export default function EChart({ option, width, height }: EChartProps): ReactNode {
  return (
    <ReactECharts
      echarts={echarts}
      option={option}
      opts={OPTIONS}
      notMerge
      style={{ width, height, position: "absolute" }}
    />
  );
}
