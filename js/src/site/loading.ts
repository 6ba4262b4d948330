import type { FromWorker } from "./messages";

const megabytes = (bytes: number) => (bytes / 1e6).toFixed(1);

/** The strip that says how loading goes, or why it failed. */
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
    if (message.type === "views") this.done = this.strip.hidden = true;
    if (message.type === "failed") this.fail(message.cause);
  }

  fail(cause: string): void {
    this.words.textContent = `Golf ${this.done ? "has stopped" : "could not be loaded"}: ${cause}`;
    this.strip.hidden = this.retry.hidden = false;
    this.bar.hidden = true;
  }

  private advance(loaded: number, total: number): void {
    if (this.bar.hidden) return;
    if (loaded < total) {
      this.words.textContent = `Loading ${megabytes(total)} MB, once`;
      this.bar.value = loaded / total;
    } else {
      this.words.textContent = "Shuffling…";
      this.bar.removeAttribute("value");
    }
  }
}
