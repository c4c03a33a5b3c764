// Touch, and the keyboard on a tablet's screen.

export const usesFingers = matchMedia("(pointer: coarse)").matches;

/**
 * Hands touches to the program's own gestures. Qt keeps those on a dialog's title bar and border.
 * @param {Program} program
 */
export function forwardTouches(program) {
    /** @param {PointerEvent} event */
    function forward(event) {
        const onContents = event
            .composedPath()
            .some((node) => node instanceof Element && node.classList.contains("qt-window-contents"));
        if (event.pointerType !== "touch") return;
        if (onContents) {
            event.preventDefault();
            event.stopPropagation();
        }
        if (onContents || event.type !== "pointerdown")
            program.touch(event.type, event.pointerId, event.clientX, event.clientY);
    }
    for (const type of /** @type {const} */ (["pointerdown", "pointermove", "pointerup", "pointercancel"]))
        addEventListener(type, forward, true);
}

/**
 * Qt reads keys through a hidden field, which has the focus whatever the focused control is.
 * @param {boolean} allowed
 */
export function allowKeyboard(allowed) {
    const field = /** @type {HTMLInputElement} */ (document.querySelector("body > input[type=text]"));
    field.inputMode = allowed ? "text" : "none";
    // A new dialog's canvas takes the focus from it, and composed letters would be lost.
    if (allowed) setTimeout(() => field.inputMode === "text" && field.focus());
}
