/** A browser may delete a site's storage unless it has agreed to keep it. The page asks, and says if it has not. */

const ADVICE = "To keep a copy, use Export under Progress, and hand homework in as you go.";

/** Every browser on an iPhone or an iPad is Safari inside, and none of those says "Chrome/". */
function caveatFor(userAgent: string): string {
  const isSafari = userAgent.includes("AppleWebKit/") && !/Chrom(e|ium)\//.test(userAgent);
  return isSafari
    ? `Safari deletes what is saved here after seven days without a visit. ${ADVICE}`
    : `This browser may delete what is saved here if it runs short of space. ${ADVICE}`;
}

export class Persistence {
  private hear: ((caveat: string | null) => void) | undefined;
  private asked = false;

  /** Plain HTTP has no `navigator.storage`. */
  constructor(private readonly browser: { userAgent: string; storage?: Partial<StorageManager> }) {}

  watch = (hear: (caveat: string | null) => void): (() => void) => {
    this.hear = hear;
    void this.tell(this.browser.storage?.persisted?.());
    return () => {
      this.hear = undefined;
    };
  };

  /** The browser is asked once a visit. Firefox puts the question to the visitor. */
  async ask(): Promise<void> {
    if (this.asked) return;
    this.asked = true;
    await this.tell(this.browser.storage?.persist?.());
  }

  private async tell(answer: Promise<boolean> | undefined): Promise<void> {
    const isKept = await answer?.catch(() => false);
    this.hear?.(isKept ? null : caveatFor(this.browser.userAgent));
  }
}
