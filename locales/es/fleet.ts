export default {
  fleet: {
    devices: "Dispositivos",
    byStatus: "Dispositivos por estado",
    byAlertStatus: "Dispositivos por estado de alerta",
    id: "ID",
    type: "Tipo",
    reportingStatus: "Estado de envío",
    alertStatus: "Estado de alerta",
    location: "Ubicación",
    anyStatus: "Cualquier estado",
    noDevices: "Aún no hay dispositivos",
    noDevicesHint:
      "El personal de backoffice da de alta cada sensor y entrega su clave. Aparece aquí al instante.",
    downloadFailed: "No se han podido descargar los dispositivos. Inténtalo de nuevo.",
  },
  groups: {
    seeAll: "Ver todos ({{total}})",
    deviceCount_one: "{{count}} dispositivo",
    deviceCount_other: "{{count}} dispositivos",
    none: "Aún no hay grupos",
    noneHint:
      "Un editor puede reunir dispositivos en un grupo para comparar sus gráficas y darles las mismas alertas.",
    create: "Crear grupo",
    created: "Grupo creado",
    deleteNamed: "Eliminar {{name}}",
    deleteWarning: "Se eliminan el grupo y sus reglas de alerta. Sus dispositivos y los datos se conservan.",
    deleted: "Grupo eliminado",
    information: "Información",
    eventsLog: "Registro de eventos",
    noMembers: "Este grupo no tiene dispositivos",
    noMembersHint: "Un editor puede añadirlos. Las reglas de alerta del grupo se les aplican al instante.",
    addDevices: "Añadir dispositivos",
    addSelected: "Añadir seleccionados ({{total}})",
    candidates: "Dispositivos fuera del grupo",
    noCandidates: "No hay más dispositivos que añadir",
    added: "Dispositivos añadidos",
    removeDevices: "Quitar del grupo",
    removeWarning_one:
      "Las reglas de alerta del grupo dejarán de vigilar este dispositivo. Sus datos se conservan.",
    removeWarning_other:
      "Las reglas de alerta del grupo dejarán de vigilar estos {{count}} dispositivos. Sus datos se conservan.",
    removed: "Dispositivos quitados",
  },
  audit: {
    group: {
      devices_added: "Dispositivos añadidos a un grupo",
      devices_removed: "Dispositivos quitados de un grupo",
    },
  },
};
