import type { LegalSection } from "./section.ts";

export const unnamedOperator = "el operador de esta instalación";

export function terms(operator: string): LegalSection[] {
  return [
    [
      "Partes",
      `Estas condiciones rigen el servicio de monitorización y, en su caso, los sensores que suministra ${operator} («el proveedor»). Se ofrecen solo a clientes empresariales, no a consumidores.`,
    ],
    [
      "Duración",
      "El contrato dura un año. Después continúa por tiempo indefinido, y cualquiera de las partes puede terminarlo con un mes de preaviso.",
    ],
    [
      "Uso del servicio",
      "El cliente mantiene en secreto sus contraseñas, tokens y claves de dispositivo. Las lecturas, alertas y capacidades apoyan sus decisiones; no sustituyen a sus sistemas de protección ni a su responsabilidad de operar la red con seguridad.",
    ],
    [
      "Sensores rechazados",
      "Si el cliente se niega a recibir sensores que ha pedido, debe una cantidad a tanto alzado del 30 % de su precio.",
    ],
    [
      "Facturas",
      "Las objeciones a una factura deben presentarse por escrito en los 30 días siguientes a su recepción.",
    ],
    [
      "Responsabilidad",
      "En la medida en que la ley lo permita, la responsabilidad del proveedor se limita al 50 % de la remuneración anual del pedido afectado.",
    ],
    [
      "Confidencialidad",
      "Cada parte guarda secreto sobre la información confidencial de la otra durante el contrato y los 3 años posteriores a su fin.",
    ],
    [
      "Ley y fuero",
      "El contrato se rige por la ley española, y cualquier controversia se somete a los tribunales de España.",
    ],
  ];
}

export function privacy(operator: string): LegalSection[] {
  return [
    [
      "Responsable",
      `Tus datos personales los trata ${operator}, para prestar el servicio a tu organización y mantenerlo seguro.`,
    ],
    [
      "Qué se guarda",
      "Tu dirección de correo, el nombre y el idioma de tu perfil, tus roles, tus ajustes de alertas, el teléfono que se haya indicado para ellas y el identificador de las cuentas de Google o Microsoft que vincules. De las contraseñas, los tokens y los códigos de recuperación solo se guarda un hash.",
    ],
    [
      "El registro de auditoría",
      "Se registran tus inicios de sesión, con su dirección de red, tus cambios y tus peticiones rechazadas. Pueden leerlos los administradores de tus organizaciones y el personal del operador, y se conservan cuando dejas una organización.",
    ],
    [
      "Cookies",
      "Las cookies mantienen tu sesión, reconocen tu navegador cuando se limitan los intentos de acceso y recuerdan tu idioma y tu zona horaria. El tema y la disposición de las tablas se quedan en tu navegador. Nada se usa para publicidad ni seguimiento.",
    ],
    [
      "Otros destinatarios",
      "Los datos llegan a los proveedores de alojamiento, correo y SMS del operador, a los webhooks que configure tu organización y a Google o Microsoft si inicias sesión con ellos.",
    ],
    [
      "Tus derechos",
      "Puedes pedir al operador el acceso a tus datos, su rectificación, supresión o portabilidad, u oponerte a su uso. También puedes reclamar ante tu autoridad de protección de datos.",
    ],
  ];
}
