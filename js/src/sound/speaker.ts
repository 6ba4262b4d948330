import type { Sound } from "./instruments";

const quietly = () => {};

/** One view's audio. It holds no context until it is woken, and where audio is missing or blocked it is silent. */
export class Speaker {
  private context: AudioContext | undefined;
  private waiting: Sound[] = [];

  /** Call this from a click or a key press: browsers let audio start only then. */
  wake(): void {
    try {
      this.context ??= new AudioContext();
    } catch {
      return;
    }
    this.resume();
  }

  /** Sounds that find the context still starting wait for it, the latest only, so that none pile up. */
  play(sounds: Sound[]): void {
    if (!this.context) return;
    this.waiting = sounds;
    if (this.context.state === "running") this.flush();
    else this.resume();
  }

  /** Stop in mid-note, until `resume`. */
  suspend(): void {
    this.context?.suspend().catch(quietly);
  }

  resume(): void {
    this.context?.resume().then(() => this.flush(), quietly);
  }

  close(): void {
    this.context?.close().catch(quietly);
    this.context = undefined;
    this.waiting = [];
  }

  private flush(): void {
    for (const sound of this.waiting.splice(0)) if (this.context) sound(this.context);
  }
}
