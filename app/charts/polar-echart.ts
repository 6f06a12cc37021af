import { BarChart } from "echarts/charts";
import { PolarComponent } from "echarts/components";
import { use as register } from "echarts/core";

register([BarChart, PolarComponent]);

export { default } from "./echart.tsx";
