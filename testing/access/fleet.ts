const groups = (w) => `/orgs/${w.org.id}/device-groups`;
const group = (w) => `${groups(w)}/${w.group.id}`;
const members = (w, intent) => ({
  path: `${group(w)}?index`,
  form: { intent, device_list: w.device.less_id },
});

export default [
  { loader: "routes/fleet/overview.tsx", needs: "viewer", call: (w) => ({ path: `/orgs/${w.org.id}` }) },
  {
    loader: "routes/fleet/fleet.ts",
    needs: "viewer",
    call: (w) => ({ path: `/orgs/${w.org.id}/fleet?in_group=${w.group.id}` }),
  },
  { loader: "routes/fleet/groups.tsx", needs: "viewer", call: (w) => ({ path: groups(w) }) },
  {
    action: "routes/fleet/groups.tsx",
    needs: "editor",
    call: (w) => ({ path: groups(w), form: { intent: "create", name: "New" } }),
  },
  {
    action: "routes/fleet/groups.tsx",
    needs: "editor",
    async call(w) {
      const { id } = await w.org.editor.post("/v1/device_groups", { name: w.secret });
      return { path: groups(w), form: { intent: "delete", id } };
    },
  },
  { loader: "routes/fleet/group.tsx", needs: "viewer", call: (w) => ({ path: group(w) }) },
  {
    action: "routes/fleet/group.tsx",
    needs: "editor",
    call: (w) => ({ path: group(w), form: { intent: "rename", name: w.group.name } }),
  },
  { loader: "routes/fleet/group-devices.tsx", needs: "viewer", call: (w) => ({ path: group(w) }) },
  { action: "routes/fleet/group-devices.tsx", needs: "editor", call: (w) => members(w, "remove") },
  { action: "routes/fleet/group-devices.tsx", needs: "editor", call: (w) => members(w, "add") },
];
