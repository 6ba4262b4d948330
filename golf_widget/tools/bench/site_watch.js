// Runs before the site's own scripts, and times them from inside the page.
{
  let worker;
  let sent = 0;
  const watch = (window.watch = { longestTask: 0 });
  const find = (selector) => document.querySelector(selector);

  /** The time of the first frame in which the condition holds. */
  const drawn = (isDone) =>
    new Promise((resolve) => {
      const observer = new MutationObserver(() => {
        if (!isDone()) return;
        observer.disconnect();
        requestAnimationFrame(() => resolve(performance.now()));
      });
      observer.observe(document, { attributes: true, childList: true, subtree: true });
    });

  watch.homeDrawn = drawn(() => find(".golf-home"));
  watch.started = new Promise((resolve) => {
    window.Worker = class extends Worker {
      constructor(...given) {
        super(...given);
        worker = this;
        this.addEventListener("message", ({ data }) => data.type === "views" && resolve(performance.now()));
      }
    };
  });

  watch.send = (action) => {
    worker.postMessage({ type: "post", outbox: [{ client: "bench", number: ++sent, action }] });
    return new Promise((resolve) => worker.addEventListener("message", resolve, { once: true }));
  };

  watch.review = async (action) => {
    const [start, done] = [performance.now(), drawn(() => find(".golf-advice"))];
    watch.send(action);
    return (await done) - start;
  };

  /** Draws from the stock, and swaps for a face-down card. Returns how long each swap took to be answered. */
  watch.playMatch = async (pause) => {
    new PerformanceObserver((tasks) => {
      watch.longestTask = Math.max(watch.longestTask, ...tasks.getEntries().map((task) => task.duration));
    }).observe({ type: "longtask" });
    const [root, answers] = [find(".golf-widget"), []];
    for (;;) {
      const target =
        find("[data-move=stock]") ?? find("[data-move]:not([data-move=discard], :has([data-card]))") ?? find('[role=dialog] [aria-label="Next hole"]');
      if (!target) return answers;
      await new Promise((resolve) => setTimeout(resolve, pause));
      const [before, move, start] = [root.dataset.decision, target.dataset.move, performance.now()];
      const done = drawn(() => root.dataset.decision !== before && root.dataset.ready === "true");
      target.click();
      const end = await done;
      if (move?.startsWith("swap")) answers.push(end - start);
    }
  };
}
