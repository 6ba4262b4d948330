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
        if (part.closest(".golf-real:has(> .golf-fault) .golf-board")) continue;  // under a refusal
        if (getComputedStyle(part).clipPath === "inset(50%)") continue;  // for screen readers only
        range.selectNode(text);
        for (const {left, right, y, height} of range.getClientRects()) {
            // The middle of a line: its box is taller than its letters.
            const line = {text, left, right, top: y + height / 4, bottom: y + height * 3 / 4};
            let scrolls = false;
            for (let frame = part; frame !== root.parentElement; frame = frame.parentElement) {
                const {overflow, textOverflow} = getComputedStyle(frame), box = frame.getBoundingClientRect();
                if (overflow === "visible") continue;
                // A long name, or a title made of names, may end in an ellipsis, once a few letters of it are in view.
                if (frame.matches("bdi, h2") && textOverflow === "ellipsis" && box.width >= 30) {
                    line.left = Math.max(line.left, box.left);
                    line.right = Math.min(line.right, box.right);
                }
                if (frame.matches(".golf-scores-scroll:not(.golf-kept-scroll)") && part.closest("td, thead")
                    && frame.scrollWidth > frame.clientWidth) {
                    line.bottom = line.top;  // the holes scroll under the names and the totals
                    break;
                }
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
                if (other.text !== text && across > 1 && down > 1)
                    faults.add(`${text.data} overlaps ${other.text.data}`);
            }
            lines.push(line);
        }
    }
"""

VIEW = """
    for (let count = 0; count < 3; count++) await new Promise(requestAnimationFrame);
    const boxOf = part => part.getBoundingClientRect(), all = selector => [...root.querySelectorAll(selector)];
    const meet = (one, other) => Math.min(one.right, other.right) - Math.max(one.left, other.left) > 1
        && Math.min(one.bottom, other.bottom) - Math.max(one.top, other.top) > 1;
    const frames = part => part ? [part, ...frames(part.parentElement)] : [];
    for (const selector of wanted) {
        const parts = all(selector).filter(open);
        if (!parts.length) faults.add(`nothing is ${selector}`);
        for (const part of parts) {
            const box = boxOf(part), clips = frames(part.parentElement)
                .filter(frame => getComputedStyle(frame).overflow !== "visible").map(boxOf);
            if (clips.some(clip => box.top < clip.top - 1 || box.bottom > clip.bottom + 1
                || box.left < clip.left - 1 || box.right > clip.right + 1)) faults.add(`${selector} is out of view`);
        }
    }
    for (const panel of all(":not(svg *, textarea)")) {
        const hidden = {
            top: panel.scrollTop, bottom: panel.scrollHeight - panel.clientHeight - panel.scrollTop,
            left: panel.scrollLeft, right: panel.scrollWidth - panel.clientWidth - panel.scrollLeft,
        };
        for (const [edge, pixels] of Object.entries(hidden)) {
            if (pixels <= 8 || !open(panel)) continue;
            const style = getComputedStyle(panel), box = boxOf(panel);
            if (!/auto|scroll/.test(/top|bottom/.test(edge) ? style.overflowY : style.overflowX)) continue;
            // A panel that another has scrolled out of view is covered by that one's sign.
            const outer = frames(panel.parentElement).find(frame => getComputedStyle(frame).overflowY === "auto");
            if (outer && root.contains(outer) && box.top > boxOf(outer).bottom - 32) continue;
            if (!all(`.golf-more [data-edge=${edge}]`).some(sign => meet(boxOf(sign), box)))
                faults.add(`${panel.className} has more at the ${edge}, and no sign`);
        }
    }
    const [page] = frames(root.parentElement).filter(frame => getComputedStyle(frame).overflow === "auto").map(boxOf);
    if (page && boxOf(root).height > page.height && boxOf(root).bottom > page.bottom + 48 && !all(".golf-veil").length
        && !all(".golf-more-below [data-edge]").some(sign => meet(boxOf(sign), page)))
        faults.add("the widget runs on below the window, and has no sign");
    const texts = document.createTreeWalker(root, NodeFilter.SHOW_TEXT), letters = new Range();
    while (texts.nextNode()) {
        const text = texts.currentNode;
        if (!open(text.parentElement) || text.parentElement.closest("svg, select, textarea")) continue;
        for (const {0: word, index} of text.data.matchAll(/\\p{L}{2,}/gu)) {
            letters.setStart(text, index);
            letters.setEnd(text, index + word.length);
            if (new Set([...letters.getClientRects()].map(({y}) => y)).size > 1) faults.add(`${word} is broken in two`);
        }
    }
    const apart = [
        [".golf-call, .golf-board-rules li", ".golf-banner-state, .golf-column-sum"],
        [".golf-column-sum", ".golf-place"],
        [".golf-fault", ".golf-pad"],
    ];
    for (const [one, other] of apart)
        if (all(one).filter(open).some(part => all(other).filter(open).some(each => meet(boxOf(part), boxOf(each)))))
            faults.add(`${one} meets ${other}`);
"""

FOCUS = """
    const before = document.activeElement;
    const rings = control => [control, control.parentElement, control.nextElementSibling, ...control.children]
        .filter(part => part && getComputedStyle(part).opacity !== "0").map(part => getComputedStyle(part))
        .filter(style => style.outlineStyle !== "none" && parseFloat(style.outlineWidth) >= 2)
        .map(style => style.outline).join();
    // A list that keeps the focus itself, and points at its options, is judged in their place.
    const holders = controls.map(control => control.closest("[role=listbox][tabindex='0']") ?? control);
    for (const control of new Set(holders)) {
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


def _faults(root, script, wanted=()):
    return root.evaluate(f"async (root, wanted) => {{ {SETTLE} {HELPERS} {script} return [...faults]; }}", wanted)


def layout_faults(root):
    """Targets under 44 px, and text that is cut off, needs scrolling sideways, or lies on other text."""
    return _faults(root, LAYOUT)


def view_faults(root, wanted=()):
    """The layout's faults, `wanted` selectors that are out of view, unsigned scrolling, and broken or covered words."""
    return _faults(root, VIEW + LAYOUT, wanted)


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
