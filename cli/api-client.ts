export interface ApiClient {
  /** An object goes as JSON, text as it is. Throws unless the answer is a success. */
  call<Answer = unknown>(method: string, path: string, body?: object | string): Promise<Answer>;
}

export function apiClient(url: string, token: string, orgId?: string): ApiClient {
  return {
    async call(method, path, body) {
      const address = new URL(path, url);
      if (orgId) address.searchParams.set("org_id", orgId);
      const response = await fetch(address, {
        method,
        headers: { Authorization: `Bearer ${token}` },
        body: typeof body === "object" ? JSON.stringify(body) : body,
      });
      const text = await response.text();
      if (!response.ok) throw new Error(`${method} ${path} answered ${response.status}: ${text}`);
      return JSON.parse(text || "null");
    },
  };
}
