// What the host has told. No rule of the game is here.

export class Match {
  you = "";
  session = null;
  map = null;
  seats = new Map(); // attributes, and the guide
  bubbles = new Map(); // attributes, with a location or a path
  regions = new Map();
  leaving = []; // popped and dropped bubbles, while they are still seen
  #segments = [];

  // `happened(what, bubbleOrSeat)` is for sound and vibration.
  constructor(happened) {
    this.happened = happened;
  }

  get seat() {
    return this.session?.assignments.find((one) => one.user_id === this.you)?.participant_id;
  }

  get plays() {
    return Boolean(this.seat) || this.session.queue.some((one) => one.user_id === this.you);
  }

  get board() {
    return this.seat && this.seats.has(this.seat) ? Number(this.seats.get(this.seat).board) : null;
  }

  hear(type, value) {
    switch (type) {
      case "session_state":
        if (value.you) [this.you, this.seats] = [value.you, new Map()];
        this.session = value;
        break;
      case "add_participant":
      case "participant_state":
      case "update_participant":
        return this.#describe(value);
      case "remove_participant":
        return this.seats.delete(value.participant_id);
      case "update_region":
        return this.regions.set(value.region_id, value);
      case "update_map":
        return value.region ? this.regions.set(value.region.region_id, value.region) : this.#move(value);
      case "map_state":
        this.#segments = [...this.#segments.slice(0, value.segment.current - 1), value];
        if (this.#segments.length === value.segment.total) this.#load();
    }
  }

  #describe({ participant_id: id, attributes, guide }) {
    const known = id.startsWith("seat") ? this.seats : this.bubbles;
    const before = known.get(id) ?? {};
    const after = { ...before, ...attributes, guide: guide ?? before.guide };
    known.set(id, after);
    if (!before.status) return;
    if (after.status !== before.status && after.status !== "playing") this.happened(after.status, after);
    if (+after.garbage > +before.garbage || +after.hurry > +before.hurry) this.happened("hurry", after);
  }

  #move({ action, token }) {
    const bubble = this.bubbles.get(token.participant_id);
    const wasFlying = bubble.path;
    Object.assign(bubble, { location: token.location, path: token.path, board: token.location.z, since: performance.now() });
    if (action === "remove_token") {
      this.bubbles.delete(token.participant_id);
      this.leaving.push(bubble);
      this.leaving = this.leaving.slice(-300);
      this.happened(bubble.cause, bubble);
    } else if (Boolean(token.path) !== Boolean(wasFlying)) {
      this.happened(token.path ? "fire" : "stick", bubble);
    }
  }

  #load() {
    this.map = this.#segments[0];
    const pieces = this.#segments.flatMap((segment) => segment.participants);
    this.regions = new Map(this.map.regions.map((region) => [region.region_id, region]));
    this.bubbles = new Map(
      pieces.filter((piece) => piece.type === "object")
        .map(({ participant_id, name, location }) => [participant_id, { kind: name, location }]),
    );
    const { location } = pieces[0];
    this.launcher = { x: location.x, y: location.y + this.regions.get(`ceiling${location.z}`).size.height };
    this.leaving = [];
  }
}
