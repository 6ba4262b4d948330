// Records what the widget's code does in a page: animations, audio, listeners, observers and timers.
() => {
  const undo = [];
  const ours = () => new Error().stack.includes("blob:");
  const replace = (owner, name, value) => {
    const original = owner[name];
    undo.push(() => (owner[name] = original));
    owner[name] = value;
  };
  const after = (owner, name, note) => {
    const original = owner[name];
    replace(owner, name, function (...given) {
      const result = original.apply(this, given);
      note(this, given, result);
      return result;
    });
  };
  const [listeners, observers, timers] = [new Set(), new Set(), new Set()];
  const spy = {
    animations: [],
    contexts: [],
    notes: 0,
    rustles: 0,
    replace,
    stop: () => undo.reverse().forEach((each) => each()),
    peak() {
      const samples = new Float32Array(32768);
      spy.contexts.at(-1)?.meter.getFloatTimeDomainData(samples);
      return Math.max(...samples);
    },
    left: () => ({
      listeners: [...listeners].filter(({ signal }) => !signal?.aborted).length,
      observers: observers.size,
      timers: timers.size,
      audio: spy.contexts.filter(({ state }) => state !== "closed").length,
      animations: spy.animations.filter(({ animation }) => ["running", "paused"].includes(animation.playState)).length,
    }),
  };

  after(Element.prototype, "animate", (part, [, { delay }], animation) => {
    const { place, seat } = part.closest("[data-place], [data-seat]")?.dataset ?? {};
    const { offset, computedOffset, easing, composite, ...moved } = animation.effect.getKeyframes()[0];
    spy.animations.push({ animation, part: [...part.classList], at: place ?? seat, delay, moves: Object.keys(moved) });
  });

  replace(window, "AudioContext", class extends AudioContext {
    meter = new AnalyserNode(this, { fftSize: 32768 });
    constructor() {
      super();
      spy.contexts.push(this);
    }
  });
  after(AudioNode.prototype, "connect", (node, [to]) => to === node.context.destination && node.connect(node.context.meter));
  after(AudioScheduledSourceNode.prototype, "start", () => spy.notes++);
  after(AudioBufferSourceNode.prototype, "start", () => spy.rustles++);

  after(EventTarget.prototype, "addEventListener", (target, [, listener, options]) => {
    if (!(target instanceof Element) && ours()) listeners.add({ listener, signal: options?.signal });
  });
  after(EventTarget.prototype, "removeEventListener", (_, [, listener]) => {
    for (const each of listeners) if (each.listener === listener) listeners.delete(each);
  });
  after(MutationObserver.prototype, "observe", (observer) => ours() && observers.add(observer));
  after(MutationObserver.prototype, "disconnect", (observer) => observers.delete(observer));
  const setTimer = setTimeout.bind(window);
  after(window, "setTimeout", (_, [, wait], id) => {
    if (!ours()) return;
    timers.add(id);
    setTimer(() => timers.delete(id), wait);
  });
  after(window, "clearTimeout", (_, [id]) => timers.delete(id));
  window.spy = spy;
}
