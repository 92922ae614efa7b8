// Each kind of bubble, painted once as the game's shader would.

const SIDE = 128;
const MARK = 64; // a cell of marks.png

export const css = (rgb, scale = 1) => `rgb(${rgb.map((value) => Math.round(value * scale))})`;

function surface(side) {
  const canvas = Object.assign(document.createElement("canvas"), { width: side, height: side });
  return canvas.getContext("2d", { willReadFrequently: true });
}

// marks.png holds distances: grey is a mark's edge.
function mark(marks, index, ink) {
  const pen = surface(SIDE);
  pen.drawImage(marks, index * MARK, 0, MARK, MARK, SIDE * 0.14, SIDE * 0.14, SIDE * 0.72, SIDE * 0.72);
  const image = pen.getImageData(0, 0, SIDE, SIDE);
  for (let at = 0; at < image.data.length; at += 4) {
    image.data.set([...ink, Math.min(Math.max((image.data[at] - 124) * 32, 0), 255)], at);
  }
  pen.putImageData(image, 0, 0);
  return pen.canvas;
}

function marble({ name, body, mark: cell, ink }, marks) {
  const pen = surface(SIDE);
  const half = SIDE / 2;
  pen.arc(half, half, half - 1, 0, 7);
  pen.fillStyle = css(body);
  if (name === "rainbow") {
    pen.fillStyle = pen.createLinearGradient(0, 0, SIDE / 3, SIDE);
    ["#f33", "#fd3", "#3e5", "#36f"].forEach((hue, step) => pen.fillStyle.addColorStop(step / 3, hue));
  }
  pen.fill();
  pen.drawImage(mark(marks, cell, ink), 0, 0);
  pen.fillStyle = pen.createRadialGradient(half * 0.75, half * 0.65, 0, half, half, half);
  for (const [stop, shade] of [[0, "#fff4"], [0.5, "#0000"], [0.9, "#0004"], [1, "#fff3"]]) {
    pen.fillStyle.addColorStop(stop, shade);
  }
  pen.fill();
  if (name !== "stone") {
    pen.beginPath();
    pen.ellipse(half * 0.6, half * 0.46, half * 0.22, half * 0.13, -0.65, 0, 7);
    pen.fillStyle = "#fffd";
    pen.fill();
  }
  return pen.canvas;
}

export async function paintMarbles(colours) {
  const marks = await createImageBitmap(await (await fetch("marks.png")).blob());
  return Object.fromEntries(colours.map((colour) => [colour.name, marble(colour, marks)]));
}
