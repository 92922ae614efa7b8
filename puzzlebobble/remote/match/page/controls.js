// Finger, mouse and keys, as moves.

const DRAG_PIXELS = 12;
const HOLD_MS = 250;
const DEGREES_A_SECOND = [12, 110];

export class Controls {
  #press = null;
  #aim = null; // sent once a frame, however often the pointer moves
  #turn = null;

  // `locate(x, y)` finds a pixel on our table, and `angle()` is the host's word for our aim.
  constructor(canvas, { locate, angle, move }) {
    this.move = move;
    const find = (event) => locate(event.clientX, event.clientY);
    canvas.oncontextmenu = (event) => event.preventDefault();
    canvas.onpointerdown = (event) => {
      if (event.pointerType === "mouse") return move(event.button ? { move: "swap" } : { move: "fire", location: find(event)?.location });
      this.#press ??= { id: event.pointerId, x: event.clientX, y: event.clientY, at: event.timeStamp, dragged: false };
    };
    canvas.onpointermove = (event) => {
      const press = this.#press?.id === event.pointerId ? this.#press : null;
      if (press) press.dragged ||= Math.hypot(event.clientX - press.x, event.clientY - press.y) > DRAG_PIXELS;
      if (press?.dragged || event.pointerType === "mouse") this.#aim = find(event)?.location;
    };
    canvas.onpointerup = canvas.onpointercancel = (event) => {
      if (this.#press?.id !== event.pointerId) return;
      const [press, place] = [this.#press, find(event)];
      this.#press = this.#aim = null;
      if (event.type === "pointercancel") return;
      if (!press.dragged && event.timeStamp - press.at < HOLD_MS) move({ move: "swap" });
      else if (place?.ahead) move({ move: "fire", location: place.location }); // below the launcher cancels
    };

    const ways = { ArrowLeft: -1, ArrowRight: 1 };
    addEventListener("keydown", ({ key, repeat, target, timeStamp }) => {
      if (repeat || target.closest("form")) return;
      if (key in ways) this.#turn = { way: ways[key], since: timeStamp, at: timeStamp - 30, angle: angle() };
      if (key === "ArrowUp" || key === " ") move({ move: "fire" });
      if (key === "ArrowDown") move({ move: "swap" });
    });
    addEventListener("keyup", ({ key }) => {
      if (ways[key] !== this.#turn?.way) return;
      this.tick(performance.now());
      this.#turn = null;
    });
    addEventListener("blur", () => (this.#turn = null));
  }

  tick(now) {
    if (this.#aim) this.move({ move: "aim", location: this.#aim });
    this.#aim = null;
    const turn = this.#turn;
    if (!turn) return;
    const [slow, fast] = DEGREES_A_SECOND;
    turn.angle += (turn.way * Math.min(slow + ((now - turn.since) / 600) * fast, fast) * (now - turn.at)) / 1000;
    turn.at = now;
    this.move({ move: "aim", angle: Math.min(Math.max(turn.angle, -90), 90) });
  }
}
