const orgPath = (w, rest) => `/orgs/${w.org.id}/${rest}`;
const devicePath = (w) => orgPath(w, `devices/${w.device.less_id}`);

export default [
  { loader: "routes/plots/device.tsx", needs: "viewer", call: (w) => ({ path: devicePath(w) }) },
  {
    action: "routes/plots/device.tsx",
    needs: "editor",
    call: (w) => ({ path: devicePath(w), form: { intent: "rename", name: w.secret } }),
  },
  {
    loader: "routes/plots/data.ts",
    needs: "viewer",
    call: (w) => {
      const request = {
        devices: [{ lessId: w.device.less_id }],
        places: true,
        layout: "group",
        trend: "current",
      };
      return { path: orgPath(w, `plot-data?request=${encodeURIComponent(JSON.stringify(request))}`) };
    },
  },
  {
    action: "routes/plots/data.ts",
    needs: "viewer",
    call: (w) => ({
      path: orgPath(w, "plot-data"),
      form: { intent: "arrange", layout: JSON.stringify({ kind: "group", columns: 12, cells: [] }) },
    }),
  },
  {
    action: "routes/plots/data.ts",
    needs: "viewer",
    call: (w) => ({ path: orgPath(w, "plot-data"), form: { intent: "reset", kind: "group" } }),
  },
];
