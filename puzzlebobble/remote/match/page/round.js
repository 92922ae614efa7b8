// A bonus round: the host's picture, fetched again and again, and taps on it.

const PAUSE_MS = 30;

export class Round {
  #showing = false;

  constructor(image, timer, click) {
    Object.assign(this, { image, timer });
    image.onload = image.onerror = () => setTimeout(() => this.#fetch(), PAUSE_MS);
    image.onpointerdown = ({ offsetX, offsetY }) => {
      const zoom = image.naturalWidth / image.clientWidth;
      click({ x: offsetX * zoom, y: offsetY * zoom, z: 0 });
    };
  }

  show(bonus) {
    const wanted = Boolean(bonus);
    Object.assign(this.timer, { hidden: !wanted, value: bonus?.time_left ?? 1 });
    if (wanted === this.#showing) return;
    this.#showing = wanted;
    this.image.hidden = !wanted;
    this.#fetch();
  }

  #fetch() {
    if (this.#showing) this.image.src = `round?resume=${sessionStorage.resume}&at=${Date.now()}`;
  }
}
