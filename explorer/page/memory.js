// @ts-check
// The lower part of the map: each device's memory along the program.

const MEMORY_TITLE_HEIGHT = 30;

/** The highest use within one pixel of the map, and the line that reaches it.
 * @typedef {{bytes: number, line: number}} Sample */

/** @param {Layout} layout @param {Memory} memory @returns {Sample[]} */
function samplesOf({ columns, left }, { points }) {
  /** @type {Sample[]} */
  const samples = [];
  let next = 0;
  let current = { bytes: 0, line: data.sections[columns[0].first].line };
  /** @type {(moment: number, visit: () => void) => void} */
  const advance = (moment, visit) => {
    for (; next < points.length && points[next][0] <= moment; next++) {
      current = { bytes: points[next][2], line: points[next][1] };
      visit();
    }
  };
  for (const { x, width, start, end } of columns) {
    const pixels = Math.round(x + width - left) - samples.length;
    for (let pixel = 0; pixel < pixels; pixel++) {
      advance(start + ((end - start) * pixel) / pixels, () => {});
      let highest = current;
      advance(Math.ceil(start + ((end - start) * (pixel + 1)) / pixels) - 1, () => {
        if (current.bytes > highest.bytes) highest = current;
      });
      samples.push(highest);
    }
  }
  return samples;
}

/** All devices have one scale. Where weights are nearly all of the memory they would flatten the rest, so a chart starts above them.
 * @param {Layout} layout @param {number} top @returns {{shapes: SVGElement[], bottom: number}} */
function drawMemory(layout, top) {
  if (data.memory.length === 0) return { shapes: [], bottom: top };
  const charts = data.memory.map((memory) => {
    const samples = samplesOf(layout, memory);
    const highest = most(samples.map(({ bytes }) => bytes));
    const lowest = samples.reduce((low, { bytes }) => Math.min(low, bytes), highest);
    return { memory, samples, highest, floor: lowest > 0.75 * highest ? lowest : 0 };
  });
  const range = most(charts.map(({ highest, floor }) => highest - floor));
  const height = Math.max(Math.min(150 / charts.length, 110), 30);
  const isCut = charts.some(({ floor }) => floor > 0);
  const title = shape("text", { class: "caption", x: 0, y: top + 22 }, "Memory",
    shape("tspan", { x: layout.left }, `If nothing is fused. A full row is ${size(range)}${isCut ? ", above what the device holds throughout" : ""}`));
  const shapes = charts.map((chart, i) => drawChart(layout, chart, top + MEMORY_TITLE_HEIGHT + i * height, height, range));
  return { shapes: [title, ...shapes], bottom: top + MEMORY_TITLE_HEIGHT + charts.length * height };
}

/** @param {Layout} layout @param {{memory: Memory, samples: Sample[], floor: number}} chart
 * @param {number} top @param {number} height @param {number} range @returns {SVGElement} */
function drawChart({ left }, { memory, samples, floor }, top, height, range) {
  const bottom = top + height - 2;
  /** @type {(bytes: number) => number} */
  const levelOf = (bytes) => Math.round(10 * (bottom - ((height - 6) * (bytes - floor)) / range)) / 10;
  const outline = samples.map(({ bytes }, i) => (bytes === samples[i - 1]?.bytes ? "" : `H${left + i}V${levelOf(bytes)}`)).join("");
  const area = shapeLink("use", lineAddress(samples[0]?.line ?? memory.line), "",
    shape("rect", { x: left, y: top, width: samples.length, height }), shape("path", { d: `M${left} ${bottom}${outline}H${left + samples.length}V${bottom}Z` }));
  // The chart is one link, which leads to the line under the pointer.
  area.addEventListener("pointermove", (event) => {
    const sample = samples[Math.floor(event.clientX - area.getBoundingClientRect().left)];
    if (!sample) return;
    area.setAttribute("href", spellAddress(lineAddress(sample.line)));
    /** @type {Element} */ (area.firstElementChild).textContent = `${memory.device} holds ${counted(sample.bytes, "byte")} at line ${sample.line}`;
  });

  const peakAt = samples.findIndex(({ bytes }) => bytes === memory.peak);
  const middle = top + height / 2;
  const label = shapeLink("item lane", selecting("peak", memory.device), `The peak of ${memory.device} is ${counted(memory.peak, "byte")}, at line ${memory.line}`,
    shape("text", { x: 0, y: middle - 1 }, fitted(memory.device, left)),
    shape("text", { class: "figure", x: 0, y: middle + 11 }, fitted(`peak ${size(memory.peak)}${memory.dynamic > 0 ? " + ?" : ""}`, left + 20)),
    peakAt === NONE ? "" : shape("circle", { cx: left + peakAt, cy: levelOf(memory.peak), r: 3.5 }));
  return tint(shape("g", {}, area, label), data.sharded ? 0 : toneOf(memory.lane));
}
