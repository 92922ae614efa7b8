// The connection to the host. It comes back by itself, to the same seat.

const PREFIX = "com.pilgrimagesoftware.proelia.";
const RETRY_MS = 700;

export class Link {
  connected = false;
  #socket;
  #sequence = null; // until a snapshot has come
  #requests = 0;
  #prefix = Math.random().toString(36).slice(2, 8);
  #closed = false;

  // `hear(type, value)` is called for each payload, in order.
  constructor(joining, hear) {
    this.joining = joining;
    this.hear = hear;
    this.#open();
    // After a locked screen the socket may look open and be dead.
    document.addEventListener("visibilitychange", () => document.hidden || this.#open());
  }

  send(type, value = {}) {
    if (this.#socket.readyState !== WebSocket.OPEN) return;
    const header = { session_id: "", sequence_number: 0, request_id: `${this.#prefix}.${this.#requests++}` };
    this.#socket.send(JSON.stringify({
      id: header.request_id, channel_id: "requests", thread_id: "", created_at: new Date().toISOString(),
      machine_only: true, source: { name: "puzzlebobble page" }, user: {},
      annotations: [{ type: `${PREFIX}session`, value: header }, { type: PREFIX + type, value }],
    }));
  }

  close() {
    this.#closed = true;
    this.#socket.close();
  }

  #open() {
    if (this.#closed) return;
    const earlier = this.#socket;
    const socket = (this.#socket = new WebSocket(new URL("ws", location.href.replace(/^http/, "ws"))));
    earlier?.close();
    this.connected = false;
    this.#sequence = null;
    socket.onopen = () => this.send("join_game", { ...this.joining, protocol: 1, resume: sessionStorage.resume ?? "" });
    socket.onmessage = ({ data }) => socket === this.#socket && this.#receive(JSON.parse(data).annotations);
    socket.onclose = () => {
      if (socket !== this.#socket) return;
      this.connected = false;
      setTimeout(() => socket === this.#socket && this.#open(), RETRY_MS);
    };
  }

  #receive([{ value: header }, ...payloads]) {
    if (payloads[0].value.you) {
      sessionStorage.resume = payloads[0].value.resume;
      this.#sequence = header.sequence_number;
      this.connected = true;
    } else if (!header.direct) {
      if (this.#sequence === null || header.sequence_number <= this.#sequence) return;
      if (header.sequence_number > ++this.#sequence) {
        this.#sequence = null;
        return this.send("request_state");
      }
    }
    for (const { type, value } of payloads) this.hear(type.slice(PREFIX.length), value);
  }
}
