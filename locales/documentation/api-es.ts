/** The Spanish for the texts of the OpenAPI document, by their English. A unit alone needs none. */
export const API_SPANISH: Record<string, string> = {
  Service: "Servicio",
  "Answers 200 once the service is ready": "Responde 200 cuando el servicio está listo",
  "Done.": "Hecho.",
  "Refused.": "Rechazado.",
  "Stable, for programs.": "Estable, para programas.",
  "The cause, for people.": "La causa, para personas.",
  Organisations: "Organizaciones",
  "Create an organisation (backoffice)": "Crear una organización (backoffice)",
  "For backoffice callers. A token has its own.":
    "Para quien llama desde backoffice. Un token ya tiene la suya.",
  "A backoffice admin to make its owner. Invite anyone else.":
    "Un administrador de backoffice que será su propietario. A los demás se les invita.",
  "List organisations (backoffice)": "Listar las organizaciones (backoffice)",
  "Rows a page; more than 10000 gives that many.": "Filas por página; nunca se dan más de 10000.",
  "The `next` of the page before.": "El `next` de la página anterior.",
  "Get an organisation's settings (admin)": "Obtener los ajustes de una organización (admin)",
  "Of the messages it is sent.": "De los mensajes que recibe.",
  "Any one way in will do, and with none named all do. 2FA is demanded on top of them.":
    "Basta cualquiera de las formas de entrar; si no se indica ninguna, valen todas. 2FA se exige además de ellas.",
  "Change an organisation's settings (admin)": "Cambiar los ajustes de una organización (admin)",
  "List your tokens; an admin gets all": "Listar tus tokens; un admin los ve todos",
  "Whose rights it borrows; null for the organisation's own.":
    "De quién toma los permisos; null en los de la organización.",
  "To within five minutes.": "Con una precisión de cinco minutos.",
  "Create an API token, up to your own role": "Crear un token de API, hasta tu propio rol",
  "Without it, the token lasts until revoked.": "Si falta, el token dura hasta que se revoque.",
  "Shown only this once.": "Solo se muestra esta vez.",
  "Revoke a token (its creator, or an admin)": "Revocar un token (quien lo creó, o un admin)",
  Users: "Usuarios",
  "List members and invitations (admin)": "Listar miembros e invitaciones (admin)",
  "Null, like the name, until the invitation is accepted.":
    "Null, como el nombre, hasta que se acepta la invitación.",
  "Invite a user, up to your own role (admin)": "Invitar a un usuario, hasta tu propio rol (admin)",
  "The invitation grants nothing until it is accepted.": "La invitación no concede nada hasta que se acepta.",
  "Whether a mail went out.": "Si se envió un correo.",
  "For backoffice alone, and only for a new user.": "Solo para backoffice, y solo si el usuario es nuevo.",
  "Send an invitation again (admin)": "Reenviar una invitación (admin)",
  "Change a member's role (admin)": "Cambiar el rol de un miembro (admin)",
  "409 for the last owner.": "409 para el último propietario.",
  "Remove a member and their tokens (admin)": "Quitar a un miembro, con sus tokens (admin)",
  "Assign a reseller (backoffice)": "Asignar un distribuidor (backoffice)",
  "Unassign a reseller (backoffice)": "Retirar un distribuidor (backoffice)",
  Audit: "Auditoría",
  "The audit trail, newest first (admin)": "El registro de auditoría, de más reciente a más antiguo (admin)",
  "Part of the name of who did it.": "Parte del nombre de quien lo hizo.",
  "Part of the event's name, such as `token.`.": "Parte del nombre del evento, como `token.`.",
  "CSV holds every matching event, whatever the limit.":
    "El CSV contiene todos los eventos que coinciden, sea cual sea el límite.",
  "Why it was refused: an error's code.": "Por qué se rechazó: el código de un error.",
  "What it was about, with old and new values.": "De qué trataba, con los valores anteriores y los nuevos.",
  "Every account's sign-ins and changes (backoffice)":
    "Inicios de sesión y cambios de todas las cuentas (backoffice)",
  Ingest: "Ingesta",
  "Post reports (the device's key, or an ingest or editor's token)":
    "Enviar informes (la clave del dispositivo, o un token ingest o de editor)",
  "JSON or CSV, optionally gzipped. If some reports are bad the others are stored, and the answer is 422 with these same members.":
    "JSON o CSV, con gzip o sin él. Si algunos informes son erróneos se guardan los demás, y la respuesta es 422 con estos mismos campos.",
  "For JSON: the device's profile is not applied.": "Para JSON: no se aplica el perfil del dispositivo.",
  "For CSV times without one: Europe/Madrid, or UTC-5.":
    "Para horas de CSV sin zona: Europe/Madrid, o UTC-5.",
  "For CSV dates such as 01/02/2026.": "Para fechas de CSV como 01/02/2026.",
  "For CSV numbers such as 1,234.": "Para números de CSV como 1,234.",
  "ms, seconds or ISO 8601 with a zone.": "ms, segundos o ISO 8601 con zona.",
  "Reports stored durably.": "Informes guardados de forma duradera.",
  "Of the report in the body, from 0.": "Del informe dentro del cuerpo, desde 0.",
  "The first 1000.": "Los 1000 primeros.",
  "All of them, if there are any.": "El total, si hay alguno.",
  "A table's columns that hold no readings.": "Las columnas de una tabla que no contienen lecturas.",
  Telemetry: "Telemetría",
  "Read a device's values, exactly as they were sent":
    "Leer los valores de un dispositivo, tal como se enviaron",
  "Streamed, by time and then by field. A failure after the first rows is written at the end of the text, and breaks the transfer off.":
    "En flujo, por hora y luego por campo. Un fallo tras las primeras filas se escribe al final del texto e interrumpe la transferencia.",
  "Included. By default a day before to_date.": "Incluida. Por defecto, un día antes de to_date.",
  "Excluded. By default now.": "Excluida. Por defecto, ahora.",
  "A name, or a comma list. By default every field.":
    "Un nombre, o varios separados por comas. Por defecto, todos los campos.",
  "Only names that start so.": "Solo los nombres que empiezan así.",
  "The most rows; 0 is no limit.": "El máximo de filas; 0 es sin límite.",
  "Lists the names: all that the device has sent or, if a date is given, those with values in the range.":
    "Lista los nombres: todos los que ha enviado el dispositivo o, si se da una fecha, los que tienen valores en el intervalo.",
  "The device's less_id.": "El less_id del dispositivo.",
  "Take The Things Stack's webhook (ingest)": "Recibir el webhook de The Things Stack (ingest)",
  "Take ChirpStack's HTTP integration (ingest)": "Recibir la integración HTTP de ChirpStack (ingest)",
  "Only up and status carry readings.": "Solo up y status traen lecturas.",
  "See why a device's last requests were refused":
    "Ver por qué se rechazaron las últimas peticiones de un dispositivo",
  "When it last happened.": "Cuándo ocurrió por última vez.",
  "Requests in a row that were refused for this kind of cause.":
    "Peticiones seguidas que se rechazaron por este tipo de causa.",
  "Write line protocol, as to InfluxDB 2 (ingest)": "Escribir line protocol, como en InfluxDB 2 (ingest)",
  "The less_id tag names the device. If some lines are bad the others are stored, and the answer is 422.":
    "La etiqueta less_id indica el dispositivo. Si algunas líneas son erróneas se guardan las demás, y la respuesta es 422.",
  "ns (the default), us, ms, s, m or h.": "ns (por defecto), us, ms, s, m o h.",
  "Write line protocol, as to InfluxDB 1 (ingest)": "Escribir line protocol, como en InfluxDB 1 (ingest)",
  "The less_id tag names the device. If some lines are bad the others are stored, and the answer is 400.":
    "La etiqueta less_id indica el dispositivo. Si algunas líneas son erróneas se guardan las demás, y la respuesta es 400.",
  "Answer an InfluxDB client's ping": "Responder al ping de un cliente de InfluxDB",
  "Agree to the CREATE DATABASE that Telegraf starts with (ingest)":
    "Aceptar el CREATE DATABASE con el que arranca Telegraf (ingest)",
  "Read a device's values in buckets, for a chart":
    "Leer los valores de un dispositivo por tramos, para un gráfico",
  "Every bucket that overlaps the range and holds data is there, and is exact over its whole width. The mean of wind_direction is circular.":
    "Están todos los tramos que tocan el intervalo y tienen datos, y cada uno es exacto en toda su anchura. La media de wind_direction es circular.",
  "The step is between one and two times the range divided by this.":
    "El paso es entre una y dos veces el intervalo dividido por este número.",
  "A bucket's width, in ms.": "La anchura de un tramo, en ms.",
  "The start of each bucket that holds data.": "El inicio de cada tramo con datos.",
  "Read one field across all sensors, or a group's":
    "Leer un campo en todos los sensores, o en los de un grupo",
  "By default the whole organisation.": "Por defecto, toda la organización.",
  "A bucket's width, in ms: at least an hour.": "La anchura de un tramo, en ms: al menos una hora.",
  "How many sensors the trend is about.": "Cuántos sensores abarca la tendencia.",
  "It rests on a sample of the hours or of the sensors.":
    "Se basa en una muestra de las horas o de los sensores.",
  Devices: "Dispositivos",
  "Create a device (backoffice)": "Crear un dispositivo (backoffice)",
  "The organisation's id.": "El id de la organización.",
  "When its first report arrived.": "Cuándo llegó su primer informe.",
  "When another sensor took its place.": "Cuándo ocupó su lugar otro sensor.",
  "From the anchoring point, in m.": "Desde el punto de amarre, en m.",
  "Between reports, in s.": "Entre informes, en s.",
  "List devices": "Listar los dispositivos",
  "Get a device, with its latest values": "Obtener un dispositivo, con sus últimos valores",
  "Change a device (editor)": "Cambiar un dispositivo (editor)",
  "Settings are merged; null removes one.": "Los ajustes se combinan con los actuales; null quita uno.",
  "When it came to the place that its settings now give. By default, a new place begins now.":
    "Cuándo llegó al lugar que indican ahora sus ajustes. Por defecto, un lugar nuevo empieza ahora.",
  "Delete a device and its data (owner)": "Eliminar un dispositivo y sus datos (owner)",
  "Replace a device's key (admin)": "Sustituir la clave de un dispositivo (admin)",
  "The old key has not stopped working yet.": "La clave anterior aún no ha dejado de funcionar.",
  "Create or update devices from CSV (backoffice, or an admin where that is allowed)":
    "Crear o actualizar dispositivos desde CSV (backoffice, o un admin donde se permita)",
  "Columns: id, and any of name, type, eui, profile, group, line, span, circuit and phase.":
    "Columnas: id, y cualquiera de name, type, eui, profile, group, line, span, circuit y phase.",
  "Only previews.": "Solo da una vista previa.",
  "In the file, from 1.": "En el archivo, desde 1.",
  "Of a device that was just created; shown only this once.":
    "De un dispositivo recién creado; solo se muestra esta vez.",
  "While there are any, nothing is saved.": "Mientras haya alguno, no se guarda nada.",
  "Let an organisation's admins import devices, or not (backoffice)":
    "Permitir o no que los admins de una organización importen dispositivos (backoffice)",
  "Device profiles": "Perfiles de dispositivo",
  "Create a device profile (editor)": "Crear un perfil de dispositivo (editor)",
  "A device uses it once its settings.profile_id names it.":
    "Un dispositivo lo usa en cuanto su settings.profile_id lo nombra.",
  "The sender's name; `a.b` reaches into a nested one.":
    "El nombre que usa el emisor; `a.b` llega a uno anidado.",
  "Where it is stored; null leaves it out.": "Dónde se guarda; null lo descarta.",
  "The sender's unit, after scale and offset.": "La unidad del emisor, tras aplicar scale y offset.",
  "Values that mean there is none, such as -7999.": "Valores que significan que no hay dato, como -7999.",
  "What becomes of other names.": "Qué se hace con los demás nombres.",
  "List device profiles": "Listar los perfiles de dispositivo",
  "Get a device profile": "Obtener un perfil de dispositivo",
  "Replace a device profile (editor)": "Sustituir un perfil de dispositivo (editor)",
  "Delete a profile that no device uses (editor)": "Eliminar un perfil que ningún dispositivo usa (editor)",
  Installations: "Instalaciones",
  "List devices' positions": "Listar las posiciones de los dispositivos",
  "A position in the settings wins over the device's own.":
    "Una posición en los ajustes prevalece sobre la del propio dispositivo.",
  "List where a device has been, newest first":
    "Listar dónde ha estado un dispositivo, empezando por lo más reciente",
  "A name is null once what it named has been deleted.":
    "Un nombre es null cuando lo que nombraba se ha eliminado.",
  "Delete a past installation that was a mistake (editor)":
    "Eliminar una instalación pasada que fue un error (editor)",
  "Retire a sensor, and give its place, groups and alert settings to another (editor)":
    "Retirar un sensor, y pasar a otro su lugar, sus grupos y sus reglas de alerta (editor)",
  "The less_id of the device that takes over.": "El less_id del dispositivo que lo sustituye.",
  "By default now.": "Por defecto, ahora.",
  "List a span's successive sensors, newest first":
    "Listar los sensores sucesivos de un vano, empezando por el más reciente",
  "Read a span's history, joined from its successive sensors":
    "Leer el historial de un vano, unido a partir de sus sensores sucesivos",
  "By default, all phases' sensors together.": "Por defecto, los sensores de todas las fases juntos.",
  "Device groups": "Grupos de dispositivos",
  "List groups": "Listar los grupos",
  "Create a group (editor)": "Crear un grupo (editor)",
  "Get a group": "Obtener un grupo",
  "Rename a group (editor)": "Cambiar el nombre de un grupo (editor)",
  "Delete a group; its devices stay (editor)": "Eliminar un grupo; sus dispositivos se conservan (editor)",
  "Add devices to a group (editor)": "Añadir dispositivos a un grupo (editor)",
  "Remove a device from a group (editor)": "Quitar un dispositivo de un grupo (editor)",
  Dashboards: "Paneles",
  "List dashboards": "Listar los paneles",
  "By default, what it shows.": "Por defecto, lo que muestra.",
  "Create a dashboard (editor)": "Crear un panel (editor)",
  "Get a dashboard with its cells": "Obtener un panel con sus celdas",
  "Replace a dashboard (editor)": "Sustituir un panel (editor)",
  "If given, a dashboard that has been saved since answers 409.":
    "Si se indica, un panel que se haya guardado después responde 409.",
  "Delete a dashboard (editor)": "Eliminar un panel (editor)",
  Alerts: "Alertas",
  "List alerts, newest first": "Listar las alertas, de más reciente a más antigua",
  "One row for each time a setting opened on a device. The range is on `triggered_at`.":
    "Una fila por cada vez que una regla se abrió en un dispositivo. El intervalo se aplica a `triggered_at`.",
  "By default a day before `to_date`.": "Por defecto, un día antes de `to_date`.",
  "Whether it is still open.": "Si sigue abierta.",
  "The same as `triggered_at`.": "Igual que `triggered_at`.",
  "What opened it; for a rate of change, per minute.":
    "Lo que la abrió; en una velocidad de cambio, por minuto.",
  "The end of the maintenance window that it is in.":
    "El final de la ventana de mantenimiento en la que está.",
  "Whether anyone has silenced or resolved it.": "Si alguien la ha silenciado o resuelto.",
  "How often the channels were told of it.": "Cuántas veces se avisó de ella a los canales.",
  "List what happened to alerts, newest first":
    "Listar lo que les ha pasado a las alertas, empezando por lo más reciente",
  "List the types of alert, with their parameters": "Listar los tipos de alerta, con sus parámetros",
  "Null where it is required.": "Null si es obligatorio.",
  "List alert settings": "Listar las reglas de alerta",
  "Its device's, or its line's once that is rated.":
    "El de su dispositivo, o el de su línea cuando ya tiene capacidad calculada.",
  "When it last opened.": "Cuándo se abrió por última vez.",
  "By default true.": "Por defecto, true.",
  "Whether SMS channels get its alerts.": "Si los canales de SMS reciben sus alertas.",
  "While an alert is open and not silenced.": "Mientras una alerta siga abierta y sin silenciar.",
  "Tells the escalation channels if nobody has acted by then.":
    "Avisa a los canales de escalado si para entonces nadie ha actuado.",
  "Create an alert setting (editor)": "Crear una regla de alerta (editor)",
  "Answers 202, with `pending`, while some of the devices it covers have yet to learn of it.":
    "Responde 202, con `pending`, mientras algunos de los dispositivos que abarca aún no la hayan recibido.",
  "A device's `less_id`, or a group's or powerline's id.":
    "El `less_id` de un dispositivo, o el id de un grupo o de una línea.",
  "See when a setting would have fired": "Ver cuándo se habría disparado una regla",
  "Oldest first. Stores and sends nothing.": "De más antigua a más reciente. No guarda ni envía nada.",
  "Get an alert setting": "Obtener una regla de alerta",
  "Change an alert setting (editor)": "Cambiar una regla de alerta (editor)",
  "Merged with the present one.": "Se combina con la actual.",
  "Delete an alert setting; its open alerts close (editor)":
    "Eliminar una regla de alerta; sus alertas abiertas se cierran (editor)",
  "Silence, unsilence or resolve its open alerts (editor)":
    "Silenciar, reactivar o resolver sus alertas abiertas (editor)",
  "Only this device's alert.": "Solo la alerta de este dispositivo.",
  "When a silence ends.": "Cuándo termina un silencio.",
  "How many alerts were open.": "Cuántas alertas estaban abiertas.",
  "List maintenance windows, until 30 days after their end":
    "Listar las ventanas de mantenimiento, hasta 30 días después de su final",
  "Plan a maintenance window (editor)": "Planificar una ventana de mantenimiento (editor)",
  "At most 92 days after the start.": "Como máximo 92 días después del inicio.",
  "Each with the sensors on it.": "Cada una con los sensores que lleva.",
  "Cancel a maintenance window, or end it now (editor)":
    "Cancelar una ventana de mantenimiento, o terminarla ahora (editor)",
  Notifications: "Notificaciones",
  "List channels (admin)": "Listar los canales (admin)",
  "Of Slack and Teams only the origin: the rest is a secret.":
    "De Slack y Teams, solo el origen: el resto es secreto.",
  "Hears of an alert only once it is escalated.": "Solo sabe de una alerta cuando se ha escalado.",
  "Create a channel (admin)": "Crear un canal (admin)",
  "It gets every alert of the organisation unless narrowed.":
    "Recibe todas las alertas de la organización, salvo que se acote.",
  "For a webhook, Slack or Teams.": "Para un webhook, Slack o Teams.",
  "Mail addresses, or E.164 numbers.": "Direcciones de correo, o números E.164.",
  "Verifies a webhook's signatures. Shown once.":
    "Verifica las firmas de un webhook. Solo se muestra una vez.",
  "Change a channel (admin)": "Cambiar un canal (admin)",
  "Delete a channel with its deliveries (admin)": "Eliminar un canal con sus entregas (admin)",
  "Send a test message (admin)": "Enviar un mensaje de prueba (admin)",
  "The id `mailing_list` stands for the organisation's mail list.":
    "El id `mailing_list` representa la lista de correo de la organización.",
  "List deliveries with their attempts, newest first (admin)":
    "Listar las entregas con sus intentos, de más reciente a más antigua (admin)",
  "A webhook's `webhook-id`.": "El `webhook-id` de un webhook.",
  "More than one in a digest, and none in a test.": "Más de uno en un resumen, y ninguno en una prueba.",
  "The HTTP status, if there was an answer.": "El estado HTTP, si hubo respuesta.",
  "Send a dead delivery again (admin)": "Reenviar una entrega abandonada (admin)",
  Grid: "Red",
  "Import lines and towers from a file (editor)": "Importar líneas y apoyos de un archivo (editor)",
  "GeoJSON, KML, KMZ or CSV, told apart by its content, up to 25 MB and 60000 towers. All of it is saved or none. The same file again updates its lines in place.":
    "GeoJSON, KML, KMZ o CSV, que se distinguen por su contenido, hasta 25 MB y 60000 apoyos. Se guarda todo o nada. Repetir el archivo actualiza sus líneas sin duplicarlas.",
  "Previews, and saves nothing.": "Da una vista previa, y no guarda nada.",
  "If so, nothing was saved, and new ids are provisional.":
    "En ese caso no se guardó nada, y los ids nuevos son provisionales.",
  "Geodesic, in m.": "Geodésica, en m.",
  "In V.": "En V.",
  "In order along the line.": "En orden a lo largo de la línea.",
  "What was left out: the first 1,000.": "Lo que se omitió: los 1000 primeros casos.",
  "What was assumed or looks doubtful: the first case of each kind, and how many there are.":
    "Lo que se supuso o parece dudoso: el primer caso de cada tipo, y cuántos hay.",
  "Export lines and towers as GeoJSON": "Exportar líneas y apoyos como GeoJSON",
  "By default, every line.": "Por defecto, todas las líneas.",
  "List powerlines": "Listar las líneas",
  "The whole bundle's static rating, in A.": "La capacidad estática de todo el haz, en A.",
  "Create a powerline from its towers (editor)": "Crear una línea a partir de sus apoyos (editor)",
  "By default T1, T2 and so on.": "Por defecto T1, T2, etc.",
  "In m.": "En m.",
  "In order. One that already stands is shared.": "En orden. Si uno ya existe, se comparte.",
  "At the first tower, in degrees from north.": "En el primer apoyo, en grados desde el norte.",
  "Its own, else the line's, as is the limit.":
    "El suyo o, si no tiene, el de la línea; lo mismo vale para el límite.",
  "Of the conductor, in °C.": "Del conductor, en °C.",
  "m that the second attachment is higher.": "m que el segundo amarre está más alto.",
  "The least, in m.": "La mínima, en m.",
  "A profile to clear, in place of `clearance`.": "Un perfil que salvar, en lugar de `clearance`.",
  "What each sensor read at the time: it gives the mounting offset.":
    "Lo que leía cada sensor en ese momento: da el desvío de montaje.",
  "Get a powerline with its spans": "Obtener una línea con sus vanos",
  "Change a powerline (editor)": "Cambiar una línea (editor)",
  "The conductor's limit, in °C.": "El límite del conductor, en °C.",
  "Conductors a phase.": "Conductores por fase.",
  "What the grid operator calls the line.": "Cómo llama a la línea el operador de la red.",
  "Offers its ratings through TROLIE. Only an admin sets it.":
    "Ofrece sus capacidades por TROLIE. Solo lo cambia un admin.",
  "Delete a powerline; its sensors stay, unplaced (editor; owner, once it has been rated)":
    "Eliminar una línea; sus sensores se conservan, sin ubicar (editor; owner, si ya tuvo capacidad calculada)",
  "List towers": "Listar los apoyos",
  "The first of `powerline_ids`.": "El primero de `powerline_ids`.",
  "Add a tower to a powerline (editor)": "Añadir un apoyo a una línea (editor)",
  "Null puts it first; by default it goes last.": "Null lo pone al principio; por defecto va al final.",
  "Get a tower": "Obtener un apoyo",
  "Change or move a tower (editor)": "Cambiar o mover un apoyo (editor)",
  "Delete a tower, joining its neighbours (editor)": "Eliminar un apoyo, uniendo sus vecinos (editor)",
  "Find the spans nearest to a position, within 50 km":
    "Buscar los vanos más cercanos a una posición, hasta 50 km",
  "From the position to the span, in m.": "De la posición al vano, en m.",
  "From the span's first tower to its closest point, in m.":
    "Del primer apoyo del vano a su punto más cercano, en m.",
  "Get a span": "Obtener un vano",
  Ratings: "Capacidades",
  "Give a span its own conductor, limit or survey (editor)":
    "Dar a un vano su propio conductor, límite o levantamiento (editor)",
  Conductors: "Conductores",
  "List the catalogue, then the organisation's own conductors":
    "Listar el catálogo, y después los conductores de la organización",
  "AC resistance at two temperatures.": "Resistencia en corriente alterna a dos temperaturas.",
  "The maker's figure, in °C. A line needs its own.":
    "El dato del fabricante, en °C. Cada línea necesita el suyo.",
  "Aluminium and steel strands, such as 26/7.": "Alambres de aluminio y de acero, como 26/7.",
  "mm, peak to peak": "mm, de pico a pico",
  "Its figures are second-hand: check them against the maker's data sheet.":
    "Sus datos son de segunda mano: compruébalos con la ficha del fabricante.",
  "Add a conductor (editor)": "Añadir un conductor (editor)",
  "Get a conductor": "Obtener un conductor",
  "Correct a conductor; its lines are rated anew (editor)":
    "Corregir un conductor; se recalculan sus líneas (editor)",
  "Delete a conductor that no line uses (editor)": "Eliminar un conductor que ninguna línea usa (editor)",
  "Rate a conductor in given weather": "Calcular la capacidad de un conductor con un tiempo dado",
  "One case, or an array of up to 10000. Stores nothing.":
    "Un caso, o una lista de hasta 10000. No guarda nada.",
  "Places the sun.": "Sitúa el sol.",
  "Conductors a phase; currents are the bundle's.": "Conductores por fase; las corrientes son las del haz.",
  "Degrees from north.": "Grados desde el norte.",
  "W/m², measured. Without it the sky is clear.": "W/m², medida. Si falta, el cielo está despejado.",
  "CIGRE only; 0.1 by default.": "Solo CIGRE; 0.1 por defecto.",
  "CIGRE only; 1 by default.": "Solo CIGRE; 1 por defecto.",
  "Steady, at `current`.": "En régimen permanente, con `current`.",
  "W/m for one conductor at max_temperature, as are the next two.":
    "W/m de un conductor a max_temperature, como los dos siguientes.",
  "From the steady state at `current`; needs aluminium_mass.":
    "Desde el régimen permanente con `current`; necesita aluminium_mass.",
  "List every rated line's present rating (ratings)":
    "Listar la capacidad actual de cada línea calculada (ratings)",
  "Use no rating after its valid_until. CSV holds all lines at once.":
    "No uses una capacidad después de su valid_until. El CSV contiene todas las líneas a la vez.",
  "A, for the whole bundle.": "A, para todo el haz.",
  "Three-phase, at the nominal voltage.": "Trifásica, a la tensión nominal.",
  "The limiting span's.": "La del vano limitante.",
  "The current, in A, that reaches the temperature limit in so many minutes.":
    "La corriente, en A, que alcanza el límite de temperatura en esos minutos.",
  "The highest that a sensor measures, in A.": "La más alta que mide un sensor, en A.",
  "When an input was lost that has not returned or been released.":
    "Cuándo se perdió una entrada que no ha vuelto ni se ha liberado.",
  "When an editor lifted the cap for an input that is still lost.":
    "Cuándo levantó un editor el tope de una entrada que sigue perdida.",
  "When it ends by itself.": "Cuándo termina por sí sola.",
  "Counts the changes to what the line's rating is computed from.":
    "Cuenta los cambios en aquello con lo que se calcula la capacidad de la línea.",
  "The lowest forecast of the next six hours, in A.":
    "La previsión más baja de las próximas seis horas, en A.",
  "Get a line's rating (ratings)": "Obtener la capacidad de una línea (ratings)",
  "Gives the last rating issued by then, from the record.":
    "Da la última capacidad emitida hasta ese momento, según el registro.",
  "Get a rating with its inputs and heat balance":
    "Obtener una capacidad con sus entradas y su balance térmico",
  "The limiting span's figure, before any cap.": "La cifra del vano limitante, antes de cualquier tope.",
  "The least figure of the spans that sensors rate.": "La menor cifra de los vanos calculados con sensores.",
  "As it entered the heat balance.": "Tal como entró en el balance térmico.",
  "W/m for one conductor at the limit.": "W/m de un conductor en el límite.",
  "The sensor behind the figure.": "El sensor del que procede la cifra.",
  "Null for the weather service.": "Null para el servicio meteorológico.",
  "Why it was left out.": "Por qué se descartó.",
  "List each span's rating, before any cap": "Listar la capacidad de cada vano, antes de cualquier tope",
  "List a line's ratings for 240 hours (ratings)":
    "Listar las capacidades de una línea para 240 horas (ratings)",
  "Gives the forecast that was issued in that hour.": "Da la previsión que se emitió en esa hora.",
  "The start of the hour.": "El inicio de la hora.",
  "Compare 30 days of forecasts with what sensors then measured":
    "Comparar 30 días de previsiones con lo que luego midieron los sensores",
  "How long before the hour the forecast was made.": "Con cuánta antelación se hizo la previsión.",
  "That were both forecast and measured.": "Que tienen previsión y medida.",
  "With the forecast above the mean of the measured rating.":
    "Con la previsión por encima de la media de la capacidad medida.",
  "Get what a line's rating assumes": "Obtener los supuestos de la capacidad de una línea",
  "A that the substations' equipment can carry.": "A que soporta la aparamenta de las subestaciones.",
  "MM-DD, in UTC. A season lasts until the next begins.":
    "MM-DD, en UTC. Una estación dura hasta que empieza la siguiente.",
  "Static ratings that replace ampacity_nominal.": "Capacidades estáticas que sustituyen a ampacity_nominal.",
  "m within which a span takes a sensor's wind.": "m hasta los que un vano toma el viento de un sensor.",
  "m/s across the span, where none is known.": "m/s transversales al vano, donde no se conoce el viento.",
  "°C, for a computed static rating.": "°C, para una capacidad estática calculada.",
  "m, for towers that have none.": "m, para los apoyos que no la tienen.",
  "The demo's forecast in place of the service's. Only backoffice staff set it.":
    "La previsión de la demo en lugar de la del servicio. Solo lo cambia backoffice.",
  "Change what a line's rating assumes (editor)":
    "Cambiar los supuestos de la capacidad de una línea (editor)",
  "Control room": "Sala de control",
  "Derate a line, with a reason and an end (editor)": "Limitar una línea, con un motivo y un final (editor)",
  "End a derating early (editor)": "Terminar una limitación antes de tiempo (editor)",
  "Lift the cap that lost inputs put on a line (editor)":
    "Levantar el tope que unas entradas perdidas pusieron a una línea (editor)",
  "List the ratings of a period, with their inputs": "Listar las capacidades de un periodo, con sus entradas",
  "Get the configuration that a rating's config_version names":
    "Obtener la configuración que nombra el config_version de una capacidad",
  "Null while the line was not rated.": "Null mientras la línea no tenía capacidad calculada.",
  "Report the capacity gained in a period": "Informar de la capacidad ganada en un periodo",
  "Of the period, those in which a valid rating stood.":
    "Del periodo, aquellas en las que hubo una capacidad válida.",
  "The mean rating over the mean static rating, less 1.":
    "La capacidad media dividida por la estática media, menos 1.",
  "Above the static rating; time below it is not subtracted.":
    "Por encima de la capacidad estática; el tiempo por debajo no se resta.",
  "With the current above the rating.": "Con la corriente por encima de la capacidad.",
  "Of the hours rated, from 0 to 1.": "De las horas con capacidad, de 0 a 1.",
  "The 20 that set the rating longest.": "Los 20 que fijaron la capacidad durante más tiempo.",
  "When the source's oldest reading was taken, or its forecast fetched. Null for `static`.":
    "Cuándo se tomó la lectura más antigua de la fuente, o se obtuvo su previsión. Null para `static`.",
  "Of the limiting span, in m.": "Del vano limitante, en m.",
  "Export all that was known of a line in a period, as a ZIP (editor)":
    "Exportar en un ZIP todo lo que se sabía de una línea en un periodo (editor)",
  "Up to 7 days. Only an admin's export names who changed what and who was notified.":
    "Hasta 7 días. Solo la exportación de un admin dice quién cambió qué y a quién se avisó.",
  TROLIE: "TROLIE",
  "Get the published lines' present limits (ratings)":
    "Obtener los límites actuales de las líneas publicadas (ratings)",
  "Gives one line.": "Da una sola línea.",
  "The same, by its name before TROLIE 1.1.": "Lo mismo, con su nombre anterior a TROLIE 1.1.",
  "Get the published lines' limits for 240 hours (ratings)":
    "Obtener los límites de las líneas publicadas para 240 horas (ratings)",
  Live: "En directo",
  "WebSocket: the organisation's changes": "WebSocket: los cambios de la organización",
  'Sends {type: "status", less_id, reporting_status} and {type: "alert", alert_setting_id, less_id, state}.':
    'Envía {type: "status", less_id, reporting_status} y {type: "alert", alert_setting_id, less_id, state}.',
  "WebSocket: a device's reports": "WebSocket: los informes de un dispositivo",
  'Sends {type: "report", less_id, time, values}.': 'Envía {type: "report", less_id, time, values}.',
  "List what is behind or failing, in every organisation (backoffice)":
    "Listar los retrasos y fallos de todas las organizaciones (backoffice)",
  "Alerts' openings and closings that devices hold, and have had to send again.":
    "Aperturas y cierres de alertas que los dispositivos conservan y han tenido que reenviar.",
  "Queue messages that ran out of retries in the last day. What they stood for is sent again.":
    "Mensajes de cola que agotaron sus reintentos en el último día. Su trabajo se vuelve a enviar.",
  "Empty for the organisation's mailing list.": "Vacío para la lista de correo de la organización.",
  "Channels with notifications of the last week that are being tried again, or were given up.":
    "Canales con notificaciones de la última semana en reintento o abandonadas.",
  "Due for over a minute, and not tried: a queue is not running.":
    "Pendientes desde hace más de un minuto y sin intentar: una cola no funciona.",
  "Devices that have yet to take a change, and deleted ones that have yet to be erased.":
    "Dispositivos que aún no han recibido un cambio, y eliminados que aún no se han borrado.",
  Backup: "Copias de seguridad",
  "A step of `spanwatch backup` or `spanwatch restore`. Needs the ADMIN_TOKEN.":
    "Un paso de `spanwatch backup` o `spanwatch restore`. Necesita el ADMIN_TOKEN.",
  "Begin a backup": "Empezar una copia de seguridad",
  "All that was acknowledged before this is in the backup.":
    "Todo lo confirmado antes de este momento está en la copia.",
  "Tells one SECRET_KEY from another, and gives neither away.":
    "Distingue una SECRET_KEY de otra sin revelar ninguna.",
  "In the order they are restored.": "En el orden en que se restauran.",
  "Read a page of a table": "Leer una página de una tabla",
  "Read a page of what a device has stored": "Leer una página de lo que guarda un dispositivo",
  "Begin a restore, or take one up again": "Empezar una restauración, o reanudarla",
  "Go on though this installation has another SECRET_KEY.":
    "Continuar aunque esta instalación tenga otra SECRET_KEY.",
  "The last batch of rows that an earlier attempt saved; 0 if none.":
    "El último lote de filas que guardó un intento anterior; 0 si no hay ninguno.",
  "Restore some of what a device has stored": "Restaurar parte de lo que guarda un dispositivo",
  "Restore a batch of rows": "Restaurar un lote de filas",
  "Batches are numbered through all tables; each is saved once.":
    "Los lotes se numeran a lo largo de todas las tablas; cada uno se guarda una vez.",
  "Find the accounts that the backup's people have here":
    "Buscar las cuentas que tienen aquí las personas de la copia",
  "Get the restored devices' keys and webhooks' secrets":
    "Obtener las claves de los dispositivos y los secretos de los webhooks restaurados",
  "Put a restored organisation in service": "Poner en servicio una organización restaurada",
  "Devices still to be configured: call again.": "Dispositivos aún por configurar: vuelve a llamar.",
};
