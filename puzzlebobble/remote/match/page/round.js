// A bonus round: the host's picture, fetched again and again, and taps on it.

const PAUSE_MS = 30;

export class Round {
  #showing = false;

  constructor(image, click) {
    this.image = image;
    image.onload = image.onerror = () => setTimeout(() => this.#fetch(), PAUSE_MS);
    image.onpointerdown = ({ offsetX, offsetY }) => {
      const zoom = image.naturalWidth / image.clientWidth;
      click({ x: offsetX * zoom, y: offsetY * zoom, z: 0 });
    };
  }

  show(wanted) {
    if (wanted === this.#showing) return;
    this.#showing = wanted;
    this.image.hidden = !wanted;
    this.#fetch();
  }

  #fetch() {
    if (this.#showing) this.image.src = `round?resume=${sessionStorage.resume}&at=${Date.now()}`;
  }
}
