"""Accessibility checks with axe-core, which `npm ci` installs."""

from pathlib import Path

AXE = Path(__file__).parents[2] / "js" / "node_modules" / "axe-core" / "axe.min.js"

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
