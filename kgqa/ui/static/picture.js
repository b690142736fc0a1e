// <kg-picture graph="JSON">: choose a name to expand it, a line to read its source; drag to move.
// It draws in a shadow root, which Gradio's updates of the surrounding HTML leave alone.
import { layOut } from "./layout.js";
import { request } from "./server.js";

const FONT = '13px "IBM Plex Sans", "PingFang SC", "Microsoft YaHei", "Noto Sans CJK SC", sans-serif';
const HEIGHT = 24;
const HANDLE = 20;
const SMALLEST_FIT = 0.72; // below it names are too small to read, so the picture scrolls instead
const STYLE = `
  :host { display: block; position: relative; font: ${FONT}; color: var(--body-text-color); }
  .frame { overflow: auto; max-height: var(--picture-height, 420px); cursor: grab; scrollbar-width: thin; }
  svg { display: block; margin: auto; user-select: none; }
  text { fill: currentColor; dominant-baseline: central; text-anchor: middle; }
  [role=button] { cursor: pointer; outline: none; }
  .node rect { fill: color-mix(in srgb, var(--hue) 14%, var(--kg-surface)); stroke: var(--hue); }
  .node:is(:hover, :focus-visible) rect { stroke-width: 2.5; }
  .node.root rect { fill: var(--kg-brand); stroke: none; } .node.root text { fill: #fff; }
  path { fill: none; stroke: #94a3b8; stroke-width: 1.3; } path.reach { stroke: transparent; stroke-width: 24; }
  circle { fill: var(--kg-surface); stroke: #64748b; stroke-width: 1.5; }
  .link:is(:hover, :focus-visible, .current) circle { fill: var(--kg-accent); stroke: var(--kg-accent); }
  .conditional .line { stroke-dasharray: 4 3; } .negated .line { stroke: #dc2626; }
  .crossing .reach { stroke-width: 10; } .crossing .line { opacity: 0.55; } .crossing text { display: none; paint-order: stroke; stroke: var(--kg-surface); stroke-width: 5; }
  .link:is(:hover, :focus-visible, .current) .line { stroke: var(--kg-accent); stroke-width: 2.4; opacity: 1; }
  .crossing:is(:hover, :focus-visible, .current) text { display: block; }
  .label { font-size: 11.5px; fill: var(--body-text-color-subdued); } .negated .label { fill: #dc2626; font-weight: 600; }
  footer { display: flex; flex-wrap: wrap; gap: 2px 12px; align-items: center; font-size: 12px; padding: 4px 10px;
    color: var(--body-text-color-subdued); }
  .legend { display: contents; } .legend i { display: inline-block; width: 8px; height: 8px; margin-right: 4px;
    border-radius: 50%; background: var(--hue); }
  slot { display: block; } .zoom { margin-left: auto; } output { color: #dc2626; }
  button { width: 30px; height: 28px; border: 1px solid var(--kg-line); border-radius: 6px; background: none;
    color: inherit; font-size: 15px; cursor: pointer; }
`;
const ruler = Object.assign(document.createElement("canvas").getContext("2d"), { font: FONT });
const measure = (text) => ruler.measureText(text).width;
const PALETTE = ["#7c6bd6", "#d08a1d", "#1597a5", "#c2579a", "#5b9a3c", "#3b82d6", "#d65f4a", "#8a7150", "#64748b"];

function shortened(text, width) {
  if (measure(text) <= width) return text;
  const characters = [...text].slice(0, 60);
  while (measure(`${characters.join("")}…`) > width) characters.pop();
  return `${characters.join("")}…`;
}

function add(parent, tag, attributes = {}, text = "") {
  const element = parent.appendChild(document.createElementNS("http://www.w3.org/2000/svg", tag));
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  element.textContent = text;
  return element;
}

function button(parent, classes, title, act) {
  const group = add(parent, "g", { class: classes, role: "button", tabindex: 0, "aria-label": title });
  add(group, "title", {}, title);
  group.addEventListener("click", () => act(group));
  group.addEventListener("keydown", ({ key }) => key === "Enter" && act(group));
  return group;
}

const curve = (x1, y1, x2, y2) => `M${x1},${y1} C${(x1 + x2) / 2},${y1} ${(x1 + x2) / 2},${y2} ${x2},${y2}`;
const classesOf = (link) => ["link", ...["negated", "conditional"].filter((name) => link[name])].join(" ");

class Picture extends HTMLElement {
  static observedAttributes = ["graph"];

  constructor() {
    super();
    this.attachShadow({ mode: "open" }).innerHTML = `<style>${STYLE}</style><div class="frame"></div>
      <footer><span class="legend"></span><slot></slot><output></output>
      <span class="zoom"><button data-by="0.8">−</button> <button data-by="1.25">+</button></span></footer>`;
    this.frame = this.shadowRoot.querySelector(".frame");
    for (const zoom of this.shadowRoot.querySelectorAll("[data-by]")) {
      zoom.onclick = () => this.scale((this.zoom = Math.min(3, Math.max(0.2, this.shown * zoom.dataset.by))));
    }
    this.frame.onpointermove = ({ buttons, pointerType, movementX, movementY }) => {
      if (buttons === 1 && pointerType === "mouse") this.frame.scrollBy(-movementX, -movementY);
    };
    // It may be made inside a hidden tab, where it has no width yet.
    new ResizeObserver(() => this.clientWidth !== this.drawnAt && requestAnimationFrame(() => this.start())).observe(this);
  }

  start() {
    this.draw();
    const [root] = this.layout.branches.keys();
    if (root) this.centre(root);
  }

  attributeChangedCallback(_name, _old, value) {
    const graph = JSON.parse(value);
    Object.assign(this, { roots: graph.roots, nodes: new Map(), edges: new Map(), expanded: new Map(), colours: new Map(), zoom: null });
    this.merge(graph);
    this.start();
    if (graph.expand) this.expand(graph.expand);
  }

  merge({ nodes, edges }) {
    for (const node of nodes) this.nodes.set(node.id, { ...node, hue: `--hue: ${PALETTE[this.colourOf(node)]}` });
    for (const edge of edges) this.edges.set(edge.id, edge);
  }

  // A type has its usual colour unless another type in this picture took it first.
  colourOf({ type, colour }) {
    const taken = new Set(this.colours.values());
    const choices = PALETTE.map((_, step) => (colour + step) % PALETTE.length);
    if (!this.colours.has(type)) this.colours.set(type, choices.find((choice) => !taken.has(choice)) ?? choices[0]);
    return this.colours.get(type);
  }

  centre(id) {
    const { x, y } = this.layout.branches.get(id);
    this.frame.scrollTo({ left: x * this.shown - 40, top: y * this.shown - this.frame.clientHeight / 2 });
  }

  async expand(id) {
    const { expanded } = this;
    const { skip = 0, left = 1 } = expanded.get(id) ?? {};
    const problem = this.shadowRoot.querySelector("output");
    problem.textContent = "";
    if (!left) return;
    try {
      const more = await (await request(`parts/neighbours/${encodeURIComponent(id)}?skip=${skip}`)).json();
      if (expanded !== this.expanded) return; // another graph took this one's place meanwhile
      expanded.set(id, { skip: skip + more.edges.length, left: more.left });
      this.merge(more);
      this.draw();
      this.centre(id);
    } catch (error) {
      problem.textContent = error.message;
    }
  }

  caption(node) {
    const left = this.expanded.get(node.id)?.left;
    return shortened(node.name, Math.min(200, Math.max(110, this.clientWidth * 0.32))) + (left ? ` +${left}` : "");
  }

  draw() {
    this.drawnAt = this.clientWidth;
    const widthOf = (thing) => (thing.label ? measure(thing.label) * 0.89 + 8 : measure(this.caption(thing)) + 20);
    this.layout = layOut(this.nodes, this.edges.values(), this.roots, widthOf);
    const { branches, junctions, crossings, width, height } = this.layout;
    this.frame.replaceChildren();
    const svg = add(this.frame, "svg", { viewBox: `0 0 ${width} ${height}` });
    const marker = { id: "arrow", viewBox: "0 0 8 8", refX: 8, refY: 4, markerWidth: 8, markerHeight: 8 };
    const arrow = add(svg, "marker", { ...marker, markerUnits: "userSpaceOnUse", orient: "auto-start-reverse" });
    add(arrow, "polygon", { points: "0,0.5 8,4 0,7.5", fill: "#94a3b8" });
    for (const link of crossings) this.drawCrossing(svg, link, branches.get(link.head), branches.get(link.tail));
    for (const junction of junctions) this.drawJunction(svg, junction);
    for (const branch of branches.values()) this.drawNode(svg, branch);
    this.drawLegend();
    this.scale(this.zoom ?? Math.min(1.05, Math.max(SMALLEST_FIT, (this.clientWidth - 12) / width)));
  }

  scale(factor) {
    this.shown = factor;
    this.frame.firstChild.setAttribute("width", this.layout.width * factor);
    this.frame.firstChild.setAttribute("height", this.layout.height * factor);
  }

  drawLink(svg, link, path, { arrow = false, reach = path, classes = "" }) {
    const title = `${this.nodes.get(link.head).name} ${link.label} ${this.nodes.get(link.tail).name}`;
    const group = button(svg, `${classesOf(link)} ${classes}`, title, (chosen) => {
      svg.querySelector(".current")?.classList.remove("current");
      chosen.classList.add("current");
      this.dispatchEvent(new CustomEvent("kg-facts", { bubbles: true, detail: link.facts }));
    });
    add(group, "path", { class: "reach", d: reach });
    add(group, "path", { class: "line", d: path, ...(arrow && { "marker-end": "url(#arrow)" }) });
    return group;
  }

  drawJunction(svg, { label, negated, parent, children, x, y, width }) {
    const stem = add(svg, "g", { class: negated ? "negated" : "" });
    add(stem, "path", { class: "line", d: curve(parent.x + parent.width, parent.y, x, y) });
    add(stem, "text", { class: "label", x: x + width / 2, y }, label);
    for (const child of children) {
      // The lines of a fan overlap, so each ends in a stretch of its own with a handle.
      const handle = child.x - HANDLE;
      const line = `${curve(x + width, y, handle, child.y)} H${child.x}`;
      const group = this.drawLink(svg, child.link, line, { reach: `M${handle - 12},${child.y} H${child.x}` });
      add(group, "circle", { cx: handle, cy: child.y, r: 4 });
    }
  }

  drawCrossing(svg, link, head, tail) {
    const [headEnd, tailEnd] = [head.x + head.width, tail.x + tail.width];
    const bulge = Math.max(headEnd, tailEnd) + 36;
    let path = `M${headEnd},${head.y} C${bulge},${head.y} ${bulge},${tail.y} ${tailEnd},${tail.y}`;
    if (headEnd < tail.x) path = curve(headEnd, head.y, tail.x, tail.y);
    if (tailEnd < head.x) path = curve(head.x, head.y, tailEnd, tail.y);
    const group = this.drawLink(svg, link, path, { arrow: link.label !== link.backwards, classes: "crossing" });
    add(group, "text", { class: "label", x: (headEnd + tail.x) / 2, y: (head.y + tail.y) / 2 }, link.label);
  }

  drawNode(svg, { node, x, y, width }) {
    const classes = this.roots.includes(node.id) ? "node root" : "node";
    const group = button(svg, classes, `${node.name} (${node.type})`, () => this.expand(node.id));
    group.setAttribute("style", node.hue);
    add(group, "rect", { x, y: y - HEIGHT / 2, width, height: HEIGHT, rx: HEIGHT / 2 });
    add(group, "text", { x: x + width / 2, y }, this.caption(node));
  }

  drawLegend() {
    const others = [...this.nodes.values()].filter((node) => !this.roots.includes(node.id));
    const keys = [...new Map(others.map((node) => [node.type, node]))].map(([type, node]) => {
      const key = document.createElement("span");
      key.append(Object.assign(document.createElement("i"), { style: node.hue }), type);
      return key;
    });
    const conditional = [...this.edges.values()].find((edge) => edge.conditional);
    this.shadowRoot.querySelector(".legend").replaceChildren(...keys, conditional ? `┄ ${conditional.conditional}` : "");
  }
}

customElements.define("kg-picture", Picture);
