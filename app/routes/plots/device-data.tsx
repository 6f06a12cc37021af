export { DeviceData as default } from "../../features/device/device-data.tsx";
