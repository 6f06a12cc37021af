export default {
  map: {
    label: "Map",
    loading: "Loading the map",
    unavailable: "The map cannot be drawn. It needs a browser with WebGL turned on.",
    devicesFailed: "Error fetching devices",
    zoomIn: "Zoom in",
    zoomOut: "Zoom out",
    holdToZoom: "Hold {{key}} and scroll to zoom the map",
    twoFingers: "Use two fingers to move the map",
    pickHint: "Click the map to set the position.",
    search: "Find a device, line or tower",
    results: "Results",
    more: "and {{count}} more",
    layers: "Layers",
    layer: { powerline: "Powerlines", span: "Spans", tower: "Towers", device: "Devices" },
    place: { powerline: "Powerline", span: "Span", tower: "Tower", device: "Device" },
  },
};
