function segment(username: string): string {
  return encodeURIComponent(username).replaceAll("%40", "@");
}

export function userPath(username: string): string {
  return `/users/${segment(username)}`;
}

export function activationPath(username: string, secret: string): string {
  return `/accounts/${segment(username)}/activate/${secret}`;
}

export function recoveryPath(username: string, secret: string): string {
  return `/accounts/${segment(username)}/password-recover/${secret}`;
}
