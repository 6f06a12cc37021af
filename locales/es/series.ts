import type en from "../en/series.ts";

export default {
  problems: {
    range_backwards: "El intervalo termina antes de empezar.",
    too_many_points: "Con tantos puntos, elige como máximo {{limit}} campos.",
    chunk_missing: "Faltan los datos guardados del {{day}} (UTC). Los demás días se pueden leer.",
    chunk_damaged: "Los datos guardados del {{day}} (UTC) están dañados. Los demás días se pueden leer.",
  },
} satisfies typeof en;
