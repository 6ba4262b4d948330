/** A strip on the site's page shows how loading is going, or why it failed. */

import type { FromWorker } from "./messages";

/** Downloading fills this share of the bar. Starting Python has the rest. */
const DOWNLOADING = 0.8;

const megabytes = (bytes: number) => (bytes / 1e6).toFixed(1);

export class Loading {
  private readonly words: HTMLElement;
  private readonly bar: HTMLProgressElement;
  private readonly retry: HTMLElement;
  done = false;

  constructor(private readonly strip: HTMLElement) {
    [this.words, this.bar, this.retry] = strip.children as unknown as [HTMLElement, HTMLProgressElement, HTMLElement];
    this.retry.onclick = () => location.reload();
    this.words.textContent = "Loading…";
    strip.hidden = false;
  }

  hear(message: FromWorker): void {
    if (message.type === "loading") this.advance(message.loaded, message.total);
    if (message.type === "views") {
      this.done = true;
      this.strip.hidden = true;
    }
    if (message.type === "failed") this.fail(message.cause);
  }

  fail(cause: string): void {
    this.words.textContent = `Golf ${this.done ? "has stopped" : "could not be loaded"}: ${cause}`;
    this.strip.hidden = false;
    this.retry.hidden = false;
    this.bar.hidden = true;
  }

  private advance(loaded: number, total: number): void {
    if (this.bar.hidden) return;
    const words = loaded < total ? `Loading ${megabytes(total)} MB` : "Shuffling…";
    if (words !== this.words.textContent) this.words.textContent = words;
    this.bar.value = (DOWNLOADING * loaded) / total;
  }
}
