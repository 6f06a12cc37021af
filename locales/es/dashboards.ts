import type en from "../en/dashboards.ts";

export default {
  dashboards: {
    new: "Nuevo panel",
    explore: "Explorar los datos",
    none: "Aún no hay paneles",
    noneHint:
      "Un panel reúne gráficas, cifras y mapas de cualquier dispositivo en una página, para toda la organización.",
    viewerHint: "Crea la vista que quieras. Solo los editores pueden guardarla.",
    name: "Nombre del panel",
    cells: "Celdas",
    savedAt: "Último guardado",
    savedBy: "Guardado por",
    saved: "Panel guardado",
    delete: "Eliminar panel",
    deleteWarning: "{{name}} se eliminará para toda la organización. Las lecturas se conservan.",
    deleted: "Panel eliminado",
    unsaved: "¿Salir sin guardar?",
    unsavedWarning: "Se perderán tus cambios en este panel.",
    discard: "Descartar cambios",
    noCells: "Aún no hay celdas",
    noCellsHint:
      "Añade una celda y elige sus dispositivos y magnitudes. Después muévela por su asa y cambia su tamaño por la esquina.",
    noCellsSaved: "Un editor puede añadirlas.",
    addCell: "Añadir celda",
    editCell: "Editar celda",
    removeCell: "Quitar {{name}}",
    type: "Tipo",
    types: { line: "Líneas", bar: "Barras", stat: "Cifra", percentage: "Porcentaje", map: "Mapa" },
    devices: "Dispositivos",
    fields: "Magnitudes",
    fieldsHint: "Las que han enviado los dispositivos elegidos.",
    statistic: "Valor mostrado",
    statistics: { last: "Último", mean: "Media", min: "Mínimo", max: "Máximo" },
    side: "Contar lecturas",
    sides: { above: "Por encima de", below: "Por debajo de" },
    cellTitle: "Título",
    cellTitleHint: "Si no tiene, la celda toma el nombre de lo que muestra.",
    mixedUnits: "Estas magnitudes tienen unidades distintas. Usa una celda para cada unidad.",
    tooManyTraces: "Dispositivos por magnitudes no puede pasar de {{limit}}",
    tooManyDevices: "Un panel puede mostrar como máximo {{limit}} dispositivos",
    ofReadings_one: "de {{readings}} lectura",
    ofReadings_other: "de {{readings}} lecturas",
    noPlaces: "Estos dispositivos no tienen ubicación",
  },
  problems: {
    dashboard_changed:
      "{{username}} ha guardado este panel desde que empezaste. Cancela para ver su versión.",
  },
  audit: {
    dashboard: { created: "Panel creado", updated: "Panel modificado", deleted: "Panel eliminado" },
  },
} satisfies typeof en;
