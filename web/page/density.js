// Where Chromium emulates a dense screen, as in its device toolbar, it reports an element's size in device pixels
// as if the screen weren't dense. The game would then be blurred, and twice its size.

/** @returns {void} */
export function correctEmulatedDensity() {
  const reported = Object.getOwnPropertyDescriptor(ResizeObserverEntry.prototype, "devicePixelContentBoxSize")?.get;
  if (!reported) return;
  Object.defineProperty(ResizeObserverEntry.prototype, "devicePixelContentBoxSize", {
    /** @this {ResizeObserverEntry} */
    get() {
      const [inlineSize, blockSize] = [this.contentRect.width, this.contentRect.height].map((side) =>
        Math.round(side * devicePixelRatio),
      );
      // A real screen's report is exact, where this rounding may be a pixel off.
      return Math.abs(reported.call(this)[0].inlineSize - inlineSize) <= 1 ? reported.call(this) : [{ inlineSize, blockSize }];
    },
  });
}
