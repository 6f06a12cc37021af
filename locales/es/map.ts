import type en from "../en/map.ts";

export default {
  map: {
    label: "Mapa",
    loading: "Cargando el mapa",
    unavailable: "No se puede dibujar el mapa. Hace falta un navegador con WebGL activado.",
    devicesFailed: "Error al cargar los dispositivos",
    zoomIn: "Acercar",
    zoomOut: "Alejar",
    holdToZoom: "Mantén {{key}} y gira la rueda para ampliar el mapa",
    twoFingers: "Usa dos dedos para mover el mapa",
    pickHint: "Haz clic en el mapa para fijar la posición.",
    search: "Dispositivo, línea o apoyo",
    results: "Resultados",
    more: "y {{count}} más",
    layers: "Capas",
    layer: { powerline: "Líneas", span: "Vanos", tower: "Apoyos", device: "Dispositivos" },
    place: { powerline: "Línea", span: "Vano", tower: "Apoyo", device: "Dispositivo" },
  },
} satisfies typeof en;
