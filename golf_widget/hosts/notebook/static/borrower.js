// src/widgets/borrower.tsx
var page = globalThis;
async function load(lender) {
  const address = URL.createObjectURL(new Blob([(await lender).get("script")], { type: "text/javascript" }));
  return import(address).finally(() => URL.revokeObjectURL(address));
}
var borrower_default = {
  async render(props) {
    const lender = props.model.get("_lender");
    page.golfBundles ??= /* @__PURE__ */ new Map();
    const bundle = page.golfBundles.get(lender) ?? load(props.host.getModel(lender));
    page.golfBundles.set(lender, bundle);
    const widget = (await bundle).default();
    const [close, erase] = [widget.initialize(props), widget.render(props)];
    return () => {
      erase();
      close();
    };
  }
};
export {
  borrower_default as default
};
