// The tables on a canvas. Inside a table, one unit is one bubble.

import { css } from "./marbles.js";

const ROW = Math.sqrt(3) / 2;
const RAIL = 0.35;
const RIVAL = "#1c1440"; // a dark frame, so that your own table stands out
const TICK_MS = 1000 / 60;

export class Painter {
  #own = null; // where our table was last drawn

  constructor(canvas, themes, marbles) {
    Object.assign(this, { canvas, themes, marbles, pen: canvas.getContext("2d") });
  }

  // A pixel as the protocol's location on our table, and whether it is above the launcher.
  locate(match, left, top) {
    if (!this.#own || match.board === null) return null;
    const { x, y, unit } = this.#own;
    const row = (top - y) / unit / ROW;
    const dropped = match.regions.get(`ceiling${match.board}`).size.height;
    return { location: { x: (left - x) / unit, y: row - dropped, z: match.board }, ahead: row < match.launcher.y + 0.5 };
  }

  draw(match, now) {
    const { canvas, pen } = this;
    const [width, height] = [canvas.clientWidth, canvas.clientHeight];
    [canvas.width, canvas.height] = [width * devicePixelRatio, height * devicePixelRatio];
    if (!match.map || !match.seats.size || match.session.bonus) return;
    this.theme = this.themes[match.map.background.image];
    pen.scale(devicePixelRatio, devicePixelRatio);
    pen.fillStyle = pen.createLinearGradient(0, height, 0, 0);
    this.theme.sky.forEach((tint, step) => pen.fillStyle.addColorStop(step / 3, css(tint, 255)));
    pen.fillRect(0, 0, width, height);
    for (const [board, place] of this.#layOut(match, width, height)) {
      if (board === match.board) this.#own = place;
      pen.save();
      pen.translate(place.x, place.y);
      pen.scale(place.unit, place.unit);
      this.#table(match, board, now);
      pen.restore();
    }
  }

  // On an upright phone our table is large and the others stand small beside it.
  *#layOut(match, width, height) {
    const boards = [...Array(match.map.stage.boards).keys()];
    const [across, down] = [match.map.grid.width + 2 * RAIL + 0.3, match.launcher.y * ROW + 2.6];
    const fit = (left, top, wide, high) => {
      const unit = Math.min(wide / across, high / down);
      return { unit, x: left + (wide - (match.map.grid.width - 1) * unit) / 2, y: top + (high - down * unit) / 2 + unit };
    };
    const low = height <= 500 && width > height;
    const [left, top] = low ? [160, 4] : [0, 66];
    const [wide, high] = [width - left - (low ? 50 : 0), height - top - (low ? 4 : 50)];
    if (width > height || match.board === null || boards.length === 1) {
      const columns = width < height && boards.length > 2 ? 2 : boards.length;
      const cell = [Math.min(wide / columns, (high / down) * across * 1.15), high / Math.ceil(boards.length / columns)];
      const start = left + (wide - cell[0] * columns) / 2;
      for (const n of boards) yield [n, fit(start + (n % columns) * cell[0], top + Math.floor(n / columns) * cell[1], ...cell)];
      return;
    }
    yield [match.board, fit(0, top, wide * 0.78, high)];
    const small = ((wide * 0.23) / across) * down;
    const others = boards.filter((board) => board !== match.board);
    const first = top + (high - small * others.length) / 2;
    for (const [n, board] of others.entries()) yield [board, fit(wide * 0.77, first + n * small, wide * 0.23, small)];
  }

  #table(match, board, now) {
    const { pen, theme } = this;
    const columns = match.map.grid.width;
    const floor = match.launcher.y * ROW;
    const dropped = match.regions.get(`ceiling${board}`).size.height;
    const danger = match.regions.get(`danger${board}`);
    const seat = [...match.seats.values()].find((one) => Number(one.board) === board);
    if (!seat) return;
    const at = (x, y) => [x, (y + dropped) * ROW];

    const rival = match.board !== null && board !== match.board;
    const frame = rival ? RIVAL : css(theme.body, 255);
    this.#box(-0.5 - RAIL, -0.55 - RAIL, columns + 2 * RAIL, floor + 1.9 + 2 * RAIL, 0.6, frame);
    this.#box(-0.68, -0.73, columns + 0.36, floor + 2.26, 0.45, rival ? RIVAL : css(theme.glow, 255));
    const bed = pen.createRadialGradient(columns / 2, floor / 2, 0, columns / 2, floor / 2, floor * 0.7);
    theme.bed.forEach((tint, step) => bed.addColorStop(step, css(tint, 255)));
    this.#box(-0.55, -0.6, columns + 0.1, floor + 2, 0.35, bed);
    if (dropped) this.#box(-0.5, -0.55, columns, dropped * ROW, 0.15, css(theme.metal, 255));
    this.#box(-0.5, at(0, danger.location.y)[1], columns, 0.09, 0, `#${danger.color}`);

    for (const piece of match.regions.values()) {
      if (piece.shape && piece.size.width && piece.location.z === board) this.#piece(piece, ...at(piece.location.x, piece.location.y));
    }
    let flying = false;
    for (const { kind, location, path, since } of match.bubbles.values()) {
      if (location?.z !== board) continue;
      const [x, y] = path ? path[Math.min(Math.max(Math.round((now - since) / TICK_MS), 0), path.length - 1)] : [location.x, location.y];
      flying ||= Boolean(path);
      this.#marble(kind, ...at(x, y));
    }
    if (seat.status === "playing" && seat.guide && !flying) this.#guide(seat, at, now);
    this.#leaving(match, board, at, floor, now);
    this.#launcher(seat, match.launcher.x, floor);
    if (match.map.stage.boards > 1 && seat.shots === "0") {
      this.#write(board === match.board ? "You" : seat.name, (columns - 1) / 2, floor * 0.68, 1.2, columns - 1);
    }
    if (seat.status === "lost") this.#box(-0.55, -0.6, columns + 0.1, floor + 2, 0.35, "#bde4ff99");
  }

  #guide({ guide, current }, at, now) {
    const { pen } = this;
    pen.beginPath();
    for (const point of guide.path) pen.lineTo(...at(...point));
    Object.assign(pen, { strokeStyle: "#fffc", lineWidth: 0.17, lineCap: "round", lineDashOffset: -now / 800 });
    pen.setLineDash([0.01, 0.5]);
    pen.stroke();
    pen.setLineDash([]);
    if (guide.certain === false) this.#box(at(...guide.path.at(-1))[0] - 0.15, at(...guide.path.at(-1))[1] - 0.15, 0.3, 0.3, 0.15, "#ffd440");
    if (!guide.landing) return;
    const place = at(guide.landing.x, guide.landing.y);
    this.#marble(current, ...place, 1, 0.4);
    pen.beginPath();
    pen.arc(...place, 0.46, 0, 7);
    pen.lineWidth = 0.08;
    pen.stroke();
  }

  #piece({ shape, solid, size, color, label }, x, y) {
    const { pen } = this;
    const [width, height] = [size.width, size.height * ROW];
    const corner = shape === "round" ? { x: width / 2, y: height / 2 } : 0.12;
    this.#box(x - width / 2, y - height / 2, width, height, corner, `#${color.slice(0, 6)}${solid ? "ff" : "44"}`);
    Object.assign(pen, { strokeStyle: solid ? "#fff8" : `#${color}`, lineWidth: 0.08 });
    pen.stroke();
    if (label) this.#write(label, x, y, 0.62, width * 0.94);
  }

  #write(words, x, y, size, widest) {
    const { pen } = this;
    pen.save();
    pen.translate(x, y);
    pen.scale(1 / 32, 1 / 32); // browsers refuse fonts under a pixel
    Object.assign(pen, { font: `${size * 32}px Fredoka`, fillStyle: "white", textAlign: "center", textBaseline: "middle" });
    pen.fillText(words, 0, 0, widest * 32);
    pen.restore();
  }

  #leaving(match, board, at, floor, now) {
    for (const { kind, location, cause, ring = 0, since } of match.leaving) {
      if (location.z !== board) continue;
      const age = Math.max((now - since) / 1000 - Math.min(ring * 0.045, 0.45), 0);
      const [x, y] = at(location.x, location.y);
      if (cause === "popped") {
        if (age < 0.25) this.#marble(kind, x, y, 1 + age * 2.4, 1 - age * 4);
      } else if (y + age + 4 * age * age < floor + 0.9) {
        this.#marble(kind, x, y + age + 4 * age * age);
      }
    }
  }

  #launcher(seat, x, y) {
    const { pen, theme } = this;
    pen.save();
    pen.translate(x, y);
    pen.rotate((Number(seat.angle) * Math.PI) / 180);
    this.#box(-0.8, -0.8, 1.6, 1.6, 0.8, css(theme.metal, 255));
    for (const side of [-0.74, 0.52]) this.#box(side, -1.25, 0.22, 1.4, 0.11, css(theme.accent, 255));
    pen.restore();
    if (seat.status !== "playing") return;
    this.#marble(seat.current, x, y);
    this.#marble(seat.next, x - 1.9, y + 0.4, 0.75);
    for (let pip = 0; pip < Math.min(Number(seat.drop_in), 13); pip++) {
      this.#box(x + 1.3 + (pip % 7) * 0.35, y + 0.2 + Math.floor(pip / 7) * 0.35, 0.22, 0.22, 0.11, seat.drop_in <= 2 ? "#ff5c70" : "#6bf2b8");
    }
  }

  #marble(kind, x, y, size = 1, opacity = 1) {
    this.pen.globalAlpha = opacity;
    this.pen.drawImage(this.marbles[kind], x - size / 2, y - size / 2, size, size);
    this.pen.globalAlpha = 1;
  }

  #box(left, top, width, height, corner, fill) {
    this.pen.beginPath();
    this.pen.roundRect(left, top, width, height, corner);
    this.pen.fillStyle = fill;
    this.pen.fill();
  }
}
