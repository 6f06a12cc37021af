export { DevicePlots as default } from "../../features/device/device-plots.tsx";
