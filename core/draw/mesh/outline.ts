// Which edges of a mesh are its outline. The others lie between two triangles, and need no soft rim.

const neighboursKnown = new WeakMap<object, Int32Array>();

const nextCorner = (corner: number): number => (corner % 3 === 2 ? corner - 2 : corner + 1);

/** For the edge that starts at each corner: the triangle that has it the other way round, or -1. */
export function neighboursOf(triangles: ArrayLike<number>): Int32Array {
  let neighbours = neighboursKnown.get(triangles);
  if (neighbours) return neighbours;
  neighbours = new Int32Array(triangles.length - (triangles.length % 3)).fill(-1);
  const unpaired = new Map<string, number>();
  for (let corner = 0; corner < neighbours.length; corner++) {
    const [from, to] = [triangles[corner], triangles[nextCorner(corner)]];
    const twin = unpaired.get(`${to} ${from}`);
    if (twin === undefined) unpaired.set(`${from} ${to}`, corner);
    else {
      unpaired.delete(`${to} ${from}`);
      neighbours[corner] = Math.floor(twin / 3);
      neighbours[twin] = Math.floor(corner / 3);
    }
  }
  neighboursKnown.set(triangles, neighbours);
  return neighbours;
}
