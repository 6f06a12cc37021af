export default [
  { loader: "root.tsx", needs: "nobody", call: () => ({ path: "/accounts/login" }) },
  { loader: "routes/frame/catalogue.ts", needs: "nobody", call: () => ({ path: "/locales/es" }) },
  { loader: "routes/frame/dashboard.tsx", needs: "viewer", call: (w) => ({ path: `/orgs/${w.org.id}` }) },
  { loader: "routes/frame/home.tsx", needs: "login", call: () => ({ path: "/" }) },
  { loader: "routes/frame/unknown.tsx", needs: "nobody", call: () => ({ path: "/no/such/page" }) },
];
