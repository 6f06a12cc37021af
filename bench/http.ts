import { Agent, type IncomingMessage, request } from "node:http";

export interface Call {
  /** With a body the method is POST. */
  body?: string | Uint8Array;
  token?: string;
}

// Under the five seconds after which the runtime closes an idle connection.
const agent = new Agent({ keepAlive: true, timeout: 3000 });

/** node:http, since `fetch` costs the client more than some answers cost the server. */
export function open(url: string, { body, token }: Call = {}): Promise<IncomingMessage> {
  const method = body === undefined ? "GET" : "POST";
  const headers = token === undefined ? {} : { Authorization: `Bearer ${token}` };
  return new Promise((resolve, reject) => {
    request(url, { agent, method, headers }, resolve).on("error", reject).end(body);
  });
}

/** The answer's text. Throws unless it is a success. */
export async function send(url: string, call?: Call): Promise<string> {
  const response = await open(url, call);
  const text = await new Promise<string>((resolve, reject) => {
    const pieces: Buffer[] = [];
    response.on("data", (piece: Buffer) => pieces.push(piece));
    response.on("end", () => resolve(Buffer.concat(pieces).toString())).on("error", reject);
  });
  const status = response.statusCode ?? 0;
  if (status >= 300) throw new Error(`${url} answered ${status}: ${text.slice(0, 300)}`);
  return text;
}
