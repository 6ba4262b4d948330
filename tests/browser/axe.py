"""Accessibility checks with axe-core. It comes as a Python package, so the tests need no Node."""

from importlib.resources import files

AXE = files("axe_playwright_python") / "axe.min.js"

# Half-faded text would be judged on its contrast. An animation that a panel has paused never finishes by itself.
SETTLE = "for (const each of root.getAnimations({subtree: true})) each.finish();"

CHECK = """async root => {
    SETTLE
    const {violations} = await axe.run(root, {resultTypes: ["violations"]});
    return violations.flatMap(({id, nodes}) => nodes.map(node => `${id}: ${node.target}: ${node.failureSummary}`));
}""".replace("SETTLE", SETTLE)


def violations(part):
    """What axe-core finds wrong inside a locator, a line each."""
    if not part.page.evaluate("'axe' in window"):
        part.page.evaluate(f"() => {{ {AXE.read_text(encoding='utf-8')} }}")
    return part.evaluate(CHECK)
