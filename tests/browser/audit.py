"""What axe-core does not judge: the size of targets, text that is cut off or overlaid, and a focus that can be seen."""

from tests.browser.axe import SETTLE

HELPERS = """
    const open = part => part.checkVisibility({visibilityProperty: true}) && !part.closest("[inert], .golf-unseen");
    const name = part => part.ariaLabel ?? (part.textContent.slice(0, 40) || part.className);
    const kinds = "button, input, select, textarea, summary, [role=option], [role=slider]";
    const controls = [...root.querySelectorAll(kinds)].filter(part => open(part) && !part.disabled);
    const faults = new Set();
"""

LAYOUT = """
    for (const control of controls) {
        const {width, height} = control.getBoundingClientRect();
        if (Math.min(width, height) < 43.5)
            faults.add(`${name(control)} is ${Math.round(width)}x${Math.round(height)}`);
    }
    const lines = [], walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT), range = new Range();
    while (walker.nextNode()) {
        const text = walker.currentNode, part = text.parentElement;
        if (!text.data.trim() || !open(part) || part.closest("svg, select, textarea")) continue;
        if (getComputedStyle(part).clipPath === "inset(50%)") continue;  // for screen readers only
        range.selectNode(text);
        for (const {left, right, y, height} of range.getClientRects()) {
            // The middle of a line: its box is taller than its letters.
            const line = {text, left, right, top: y + height / 4, bottom: y + height * 3 / 4};
            let scrolls = false;
            for (let frame = part; frame !== root.parentElement; frame = frame.parentElement) {
                const {overflow} = getComputedStyle(frame), box = frame.getBoundingClientRect();
                if (overflow === "visible") continue;
                if (frame.matches(".golf-kept-scroll") && box.width < 440) break;  // eight columns scroll on a phone
                scrolls ||= overflow.includes("auto");
                const sideways = line.left < box.left - 1 || line.right > box.right + 1;
                if (sideways || (!scrolls && (line.top < box.top || line.bottom > box.bottom)))
                    faults.add(`${text.data} is cut off by ${frame.className}`);
                line.top = Math.max(line.top, box.top);
                line.bottom = Math.min(line.bottom, box.bottom);
            }
            for (const other of lines) {
                const across = Math.min(line.right, other.right) - Math.max(line.left, other.left);
                const down = Math.min(line.bottom, other.bottom) - Math.max(line.top, other.top);
                if (across > 1 && down > 1) faults.add(`${text.data} overlaps ${other.text.data}`);
            }
            lines.push(line);
        }
    }
"""

FOCUS = """
    const before = document.activeElement;
    const rings = control => [control, control.parentElement, control.nextElementSibling, ...control.children]
        .filter(part => part && getComputedStyle(part).opacity !== "0").map(part => getComputedStyle(part))
        .filter(style => style.outlineStyle !== "none" && parseFloat(style.outlineWidth) >= 2)
        .map(style => style.outline).join();
    for (const control of controls) {
        // The arrow keys move within these.
        const group = control.closest("[role=listbox], [role=toolbar]");
        if (control.tabIndex < 0 && !control.matches(".golf-place") && !group?.querySelector("[tabindex='0']"))
            faults.add(`${name(control)} cannot be reached`);
        root.focus({preventScroll: true});
        const resting = rings(control);
        control.focus({preventScroll: true});
        if (rings(control) === resting) faults.add(`${name(control)} shows no focus`);
    }
    before.focus({preventScroll: true});
"""


def _faults(root, script):
    return root.evaluate(f"async root => {{ {SETTLE} {HELPERS} {script} return [...faults]; }}")


def layout_faults(root):
    """Targets under 44 px, and text that is cut off, needs scrolling sideways, or lies on other text."""
    return _faults(root, LAYOUT)


def focus_faults(root):
    """Controls that keys cannot reach, or that show no ring when they do. The last input must have been a key."""
    return _faults(root, FOCUS)


def resize(page, width):
    """Set the window's width, and wait for JupyterLab to follow."""
    page.set_viewport_size({"width": width, "height": 900})
    page.wait_for_function(
        "width => (box => box.right <= width && box.width > width * 0.6)"
        "(document.querySelector('.golf-widget').getBoundingClientRect())",
        arg=width,
    )
