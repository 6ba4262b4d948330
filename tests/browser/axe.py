"""Accessibility checks with axe-core. It comes as a Python package, so the tests need no Node."""

from importlib.resources import files

AXE = files("axe_playwright_python") / "axe.min.js"

CHECK = """async part => {
    // Half-faded text would be judged on its contrast.
    await Promise.allSettled(part.getAnimations({subtree: true}).map(each => each.finished));
    const {violations} = await axe.run(part, {resultTypes: ["violations"]});
    return violations.flatMap(({id, nodes}) => nodes.map(node => `${id}: ${node.target}: ${node.failureSummary}`));
}"""


def violations(part):
    """What axe-core finds wrong inside a locator, a line each."""
    if not part.page.evaluate("'axe' in window"):
        part.page.evaluate(f"() => {{ {AXE.read_text(encoding='utf-8')} }}")
    return part.evaluate(CHECK)
