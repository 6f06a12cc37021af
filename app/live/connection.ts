import { ACCESS_ENDED } from "#domain/live.ts";
import { SECOND } from "#domain/time.ts";

export type LiveState = "connecting" | "live" | "disconnected";

export interface Subscriber {
  onMessage?: (text: string) => void;
  /** Each time the socket opens: whatever was sent before then has been missed. */
  onOpen?: (reconnected: boolean) => void;
  onAccessEnded?: () => void;
}

const PING_EVERY = 10 * SECOND;
const LONGEST_PAUSE = 5 * SECOND;
/** A page that replaces another usually wants the same socket. */
const LINGER = SECOND;

const connections = new Map<string, Connection>();
const stateListeners = new Set<() => void>();

function announce(): void {
  for (const listener of stateListeners) listener();
}

/** One socket, shared by all that listen to its path, which comes back by itself. */
class Connection {
  readonly subscribers = new Set<Subscriber>();
  state: LiveState = "connecting";
  readonly #url: string;
  readonly #ended = new AbortController();
  #socket: WebSocket | null = null;
  #timer: ReturnType<typeof setTimeout> | undefined;
  #failures = 0;

  constructor(path: string) {
    this.#url = location.origin.replace(/^http/, "ws") + path;
    const { signal } = this.#ended;
    window.addEventListener("offline", () => this.#lose(), { signal });
    window.addEventListener("online", () => this.state === "disconnected" && this.#connect(), { signal });
    this.#connect();
  }

  close(): void {
    this.#ended.abort();
    this.#drop();
  }

  #drop(): void {
    clearTimeout(this.#timer);
    const socket = this.#socket;
    this.#socket = null;
    socket?.close();
  }

  #after(delay: number, step: () => void): void {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(step, delay);
  }

  #connect(): void {
    this.#drop();
    const socket = new WebSocket(this.#url);
    this.#socket = socket;
    this.#after(PING_EVERY, () => this.#lose());
    socket.addEventListener("open", () => {
      const reconnected = this.state === "disconnected";
      this.#failures = 0;
      this.state = "live";
      this.#expectLife(socket);
      announce();
      for (const subscriber of this.subscribers) subscriber.onOpen?.(reconnected);
    });
    socket.addEventListener("message", ({ data }) => {
      this.#expectLife(socket);
      if (typeof data !== "string" || data === "pong") return;
      for (const subscriber of this.subscribers) subscriber.onMessage?.(data);
    });
    socket.addEventListener("close", ({ code }) => {
      if (socket !== this.#socket) return;
      this.#lose();
      if (code === ACCESS_ENDED) for (const subscriber of this.subscribers) subscriber.onAccessEnded?.();
    });
  }

  /** A dead link closes nothing, so silence is questioned, and no answer counts as a loss. */
  #expectLife(socket: WebSocket): void {
    this.#after(PING_EVERY, () => {
      socket.send("ping");
      this.#after(PING_EVERY, () => this.#lose());
    });
  }

  #lose(): void {
    this.#drop();
    this.state = "disconnected";
    announce();
    // Spread out, so that a restarted server is not met by every browser at once.
    const pause = Math.min(LONGEST_PAUSE, 500 * 2 ** this.#failures++) * (0.5 + Math.random() / 2);
    this.#after(pause, () => this.#connect());
  }
}

export function subscribe(path: string, subscriber: Subscriber): () => void {
  const connection = connections.get(path) ?? new Connection(path);
  connections.set(path, connection);
  connection.subscribers.add(subscriber);
  announce();
  return () => {
    connection.subscribers.delete(subscriber);
    setTimeout(() => {
      if (connection.subscribers.size > 0 || connections.get(path) !== connection) return;
      connections.delete(path);
      connection.close();
      announce();
    }, LINGER);
  };
}

export function watchLiveState(listener: () => void): () => void {
  stateListeners.add(listener);
  return () => stateListeners.delete(listener);
}

/** The worst state among the page's sockets; null when it has none. */
export function liveState(): LiveState | null {
  const states = new Set([...connections.values()].map(({ state }) => state));
  return (["disconnected", "connecting", "live"] as const).find((state) => states.has(state)) ?? null;
}
