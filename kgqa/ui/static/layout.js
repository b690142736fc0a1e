// Lays a graph out as trees that grow sideways from their roots, so that no two labels overlap.
// Edges of one meaning share a labelled junction, worded to read from left to right: parent "is treated with" children.
const ROW = 29;
const STEM = 24; // from a parent to its junctions
const FAN = 50; // from a junction to its children
const MARGIN = 10;

// Facts that differ only in their qualifiers are one line.
function linksOf(edges) {
  const links = new Map();
  for (const edge of edges) {
    const key = JSON.stringify([edge.head, edge.tail, edge.label]);
    if (!links.has(key)) links.set(key, { ...edge, facts: [] });
    const link = links.get(key);
    link.facts.push(edge.id);
    link.conditional &&= edge.conditional;
  }
  return [...links.values()];
}

// Breadth first. Returns the trees; `link.inTree` tells their links from the others.
function grow(nodes, links, roots) {
  const touching = new Map([...nodes.keys()].map((id) => [id, []]));
  for (const link of links) for (const end of [link.head, link.tail]) touching.get(end).push(link);
  const byDegree = [...nodes.keys()].sort((a, b) => touching.get(b).length - touching.get(a).length);
  const branches = new Map();
  const branch = (id, depth) => branches.set(id, { node: nodes.get(id), depth, junctions: new Map() }).get(id);
  const trees = [];
  for (const root of [...roots, ...byDegree]) {
    if (branches.has(root) || !nodes.has(root)) continue;
    const queue = [branch(root, 0)];
    trees.push(queue[0]);
    for (const parent of queue) {
      for (const link of touching.get(parent.node.id)) {
        const outgoing = link.head === parent.node.id;
        const other = outgoing ? link.tail : link.head;
        if (branches.has(other)) continue;
        const label = outgoing ? link.label : link.backwards;
        if (!parent.junctions.has(label)) parent.junctions.set(label, { label, negated: link.negated, parent, children: [] });
        const child = Object.assign(branch(other, parent.depth + 1), { link });
        parent.junctions.get(label).children.push(child);
        link.inTree = true;
        queue.push(child);
      }
    }
  }
  return { trees, branches };
}

const middle = (boxes) => (boxes[0].y + boxes.at(-1).y) / 2;

// `widthOf(thing)` measures a node or a junction's label. Every box gets x (its left), y (its middle) and width.
export function layOut(nodes, edges, roots, widthOf) {
  const links = linksOf(edges);
  const { trees, branches } = grow(nodes, links, roots);
  const junctions = [];
  let rows = 0;
  let right = 0;
  function place(branch, x) {
    Object.assign(branch, { x, width: widthOf(branch.node) });
    right = Math.max(right, x + branch.width);
    const own = [...branch.junctions.values()];
    for (const junction of own) Object.assign(junction, { x: x + branch.width + STEM, width: widthOf(junction) });
    const next = Math.max(...own.map((junction) => junction.x + junction.width)) + FAN;
    for (const junction of own) {
      for (const child of junction.children) place(child, next);
      junction.y = middle(junction.children);
    }
    junctions.push(...own);
    branch.y = own.length ? middle(own) : MARGIN + ROW * (rows++ + 0.5);
  }
  for (const tree of trees) place(tree, MARGIN);
  const crossings = links.filter((link) => !link.inTree);
  const width = right + MARGIN + (crossings.length ? FAN : 0);
  return { branches, junctions, crossings, width, height: rows * ROW + 2 * MARGIN };
}
