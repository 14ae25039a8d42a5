"""What axe-core leaves unjudged: small text, faint text on a painted ground, small targets, covered words."""

from base64 import b64encode

from playwright.sync_api import Page

# Every run of text that is laid out, in the top dialog if there is one.
PRELUDE = """
    const root = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body;
    const isShown = (each) =>
        each.checkVisibility({ opacityProperty: true, visibilityProperty: true }) && !each.closest(".unseen");
    const nameOf = (each) =>
        `${each.parentElement.className} > ${each.localName}.${each.className} ` +
        `"${(each.ariaLabel ?? each.textContent).slice(0, 24)}"`;
    const texts = [];
    for (const walk = document.createTreeWalker(root, NodeFilter.SHOW_TEXT); walk.nextNode(); ) {
        const [range, owner] = [new Range(), walk.currentNode.parentElement];
        range.selectNode(walk.currentNode);
        const boxes = [...range.getClientRects()].filter(({ width }) => width > 1);
        if (/[\\p{L}\\p{N}]/u.test(range) && boxes.length && isShown(owner))
            texts.push({ owner, boxes, range });
    }
"""

SMALL = """
    const faults = [];
    for (const { owner } of texts) {
        const size = parseFloat(getComputedStyle(owner).fontSize);
        if (size < 12) faults.push(`text of ${size} px: ${nameOf(owner)}`);
    }
    for (const control of root.querySelectorAll("a, button, input, select, summary")) {
        const inSentence = getComputedStyle(control).display === "inline";
        const pressed = control.matches("[type=radio], [type=checkbox], [type=file]")
            ? (control.closest("label") ?? control)
            : control;
        const { width, height } = pressed.getBoundingClientRect();
        if (isShown(pressed) && !inSentence && Math.min(width, height) < 43.5)
            faults.push(`target of ${Math.round(width)}x${Math.round(height)}: ${nameOf(pressed)}`);
    }
    return faults;
"""

COVERED = """
    const overlap = (a, b) =>
        Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1 &&
        Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 3;
    return [...root.querySelectorAll("button kbd")].filter(isShown).flatMap((key) =>
        texts
            .filter(({ owner }) => owner !== key && key.closest("button").contains(owner))
            .filter(({ boxes }) => boxes.some((box) => overlap(box, key.getBoundingClientRect())))
            .map(({ owner }) => `key ${key.textContent} covers ${nameOf(owner)}`));
"""

# Hides the letters, so that a screenshot shows their ground, and returns the function that judges them on it.
FAINT = """
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(`* { -webkit-text-fill-color: transparent !important; pointer-events: auto !important }
        canvas.effects, svg { pointer-events: none !important }`);
    document.adoptedStyleSheets = [sheet];
    const luminance = (color) => {
        const [r, g, b] = color.map((c) => (c <= 10 ? c / 3294.6 : ((c / 255 + 0.055) / 1.055) ** 2.4));
        return 0.2126 * r + 0.7152 * g + 0.0722 * b;
    };
    const opacityOf = (each) => (each ? getComputedStyle(each).opacity * opacityOf(each.parentElement) : 1);
    const pen = new OffscreenCanvas(innerWidth, innerHeight).getContext("2d", { willReadFrequently: true });
    const channels = (color) => {
        pen.clearRect(0, 0, 1, 1);
        pen.fillStyle = color;
        pen.fillRect(0, 0, 1, 1);
        return [...pen.getImageData(0, 0, 1, 1).data];
    };
    return async (png) => {
        const bytes = Uint8Array.from(atob(png), (letter) => letter.charCodeAt(0));
        pen.drawImage(await createImageBitmap(new Blob([bytes])), 0, 0);
        const faults = [];
        for (const { owner, range, boxes: [{ x, y, width, height }] } of texts) {
            const onTop = document.elementFromPoint(x + width / 2, y + height / 2);
            const isStill = range.getClientRects()[0]?.y === y && !owner.getAnimations().length;
            const isOff = owner.closest(":disabled, [aria-disabled=true]");
            if (!isStill || isOff || !(owner.contains(onTop) || onTop?.matches("label > input"))) continue;
            const { data } = pen.getImageData(x, y + height / 4, width, Math.max(1, height / 2));
            const pixels = [];
            for (let at = 0; at < data.length; at += 4) pixels.push([...data.subarray(at, at + 3)]);
            const ground = pixels.sort((a, b) => luminance(a) - luminance(b))[pixels.length >> 1];
            const ink = channels(getComputedStyle(owner).color);
            const share = (opacityOf(owner) * ink[3]) / 255;
            const seen = ground.map((under, at) => ink[at] * share + under * (1 - share));
            const [dark, light] = [luminance(ground), luminance(seen)].sort((a, b) => a - b);
            const ratio = (light + 0.05) / (dark + 0.05);
            if (share > 0 && ratio < 4.5) faults.push(`contrast of ${ratio.toFixed(1)}: ${nameOf(owner)}`);
        }
        document.adoptedStyleSheets = [];
        return faults;
    };
"""


def too_small(page: Page) -> list[str]:
    """Text under 12 px, and controls under 44 by 44."""
    return page.evaluate(f"() => {{ {PRELUDE} {SMALL} }}")


def covered_by_keys(page: Page) -> list[str]:
    return page.evaluate(f"() => {{ {PRELUDE} {COVERED} }}")


def too_faint(page: Page) -> list[str]:
    """Text in sight with a contrast under 4.5 to 1, against the pixels that are really behind it."""
    judge = page.evaluate_handle(f"() => {{ {PRELUDE} {FAINT} }}")
    return judge.evaluate("(judge, png) => judge(png)", b64encode(page.screenshot(scale="css")).decode())
