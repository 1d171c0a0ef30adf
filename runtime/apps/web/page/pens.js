// Draws on a canvas as ../pens.cpp asks.

/** @type {CanvasRenderingContext2D} */
let pen;

/**
 * The light on a ball of radius 1, from the top left.
 * @type {CanvasGradient | undefined}
 */
let shading;

/** While a slow device turns the cube, it paints coarsely and with no shading. */
let isHurried = false;

function makeShading() {
  const gradient = pen.createRadialGradient(-0.35, -0.45, 0, -0.35, -0.45, 1.55);
  gradient.addColorStop(0, "#ffffff80");
  gradient.addColorStop(0.42, "#ffffff00");
  gradient.addColorStop(0.42, "#00000000");
  gradient.addColorStop(1, "#0000006b");
  return gradient;
}

/** @type {TextServices} */
const canvasServices = {
  clearCanvas(selector, width, height) {
    const canvas = /** @type {HTMLCanvasElement} */ (element(selector));
    const scale = isHurried ? 1 : devicePixelRatio;
    const [across, down] = [width, height].map((length) => Math.round(Number(length) * scale));
    if (canvas.width !== across || canvas.height !== down) Object.assign(canvas, { width: across, height: down });
    pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
    pen.setTransform(scale, 0, 0, scale, 0, 0);
    pen.clearRect(0, 0, Number(width) + 1, Number(height) + 1);
    pen.lineJoin = "round";
  },

  drawText(text, x, y, font, align) {
    pen.font = `${font} system-ui, sans-serif`;
    pen.textAlign = /** @type {CanvasTextAlign} */ (align);
    pen.fillText(text, Number(x), Number(y));
  },
};

/** @type {NumberServices} */
const penServices = {
  useInk(rgb, opacity) {
    pen.fillStyle = pen.strokeStyle = `#${rgb.toString(16).padStart(6, "0")}`;
    pen.globalAlpha = opacity;
  },

  startPath: () => pen.beginPath(),
  lineTo: (x, y) => pen.lineTo(x, y),
  cornerTo: (x, y, nextX, nextY, radius) => pen.arcTo(x, y, nextX, nextY, Math.max(radius, 0)),
  addEllipse: (x, y, across, down) => pen.ellipse(x, y, Math.max(across, 0), Math.max(down, 0), 0, 0, 2 * Math.PI),
  fillPath: () => pen.fill(),

  strokePath(width, dash, gap, hasRoundEnds) {
    pen.lineWidth = width;
    pen.lineCap = hasRoundEnds ? "round" : "butt";
    pen.setLineDash(dash > 0 ? [dash, gap] : []);
    pen.stroke();
  },

  // Its outline is the path that was traced last.
  shadeBall(x, y, radius) {
    if (isHurried) return;
    pen.save();
    pen.transform(radius, 0, 0, radius, x, y);
    pen.fillStyle = shading ??= makeShading();
    pen.fill();
    pen.restore();
  },
};

/** @param {Core} core */
function paintStage(core) {
  // Milliseconds that our part of a frame may take. The browser's part takes about three times as long.
  const FRAME_SHARE = 4;
  const [began, isTurning] = [performance.now(), core("isTurning") !== 0];
  isHurried &&= isTurning;
  core("paintStage");
  isHurried ||= isTurning && performance.now() - began > FRAME_SHARE;
}
