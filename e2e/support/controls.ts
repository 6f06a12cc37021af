export const button = (scope, name) => scope.getByRole("button", { name, exact: true });
export const field = (scope, label) => scope.getByLabel(label, { exact: true });
