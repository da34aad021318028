// The mesh of a trail, which depends only on its number of bones. Our drawing and the export both use it.

/** With a column between each two bones and a row down the middle, a tapering trail does not shear its image. */
const [COLUMNS_TO_A_BONE, ROWS] = [2, 3];

export interface RibbonVertex {
  readonly bone: number;
  /** The weight of the next bone. The rest is this one's. */
  readonly share: number;
  /** Along the bone's y axis as Spine has it, in widths of the trail. */
  readonly across: number;
}

export interface Ribbon {
  /** The outline first, clockwise on the image from its top left, and then the inner points. */
  readonly vertices: readonly RibbonVertex[];
  readonly hull: number;
  /** The image's left edge is at the head. */
  readonly uvs: readonly number[];
  readonly triangles: readonly number[];
}

type Place = readonly [column: number, row: number];

const upTo = (count: number): number[] => Array.from({ length: count }, (_, index) => index);

function weave(bones: number): Ribbon {
  const [right, bottom] = [(bones - 1) * COLUMNS_TO_A_BONE, ROWS - 1];
  const outline = [
    ...upTo(right).map((step): Place => [step, 0]),
    ...upTo(bottom).map((step): Place => [right, step]),
    ...upTo(right).map((step): Place => [right - step, bottom]),
    ...upTo(bottom).map((step): Place => [0, bottom - step]),
  ];
  const inner = upTo(bottom - 1).flatMap((row) => upTo(right - 1).map((column): Place => [column + 1, row + 1]));
  const places = [...outline, ...inner];
  const indexes = new Map(places.map(([column, row], index) => [column * ROWS + row, index]));
  const at = (column: number, row: number): number => indexes.get(column * ROWS + row)!;
  const cell = (column: number, row: number): number[] => {
    const [a, b, c, d] = [at(column, row), at(column + 1, row), at(column + 1, row + 1), at(column, row + 1)];
    // The two halves mirror each other, so that a symmetrical image stays so.
    return 2 * row < bottom ? [a, b, c, c, d, a] : [a, b, d, b, c, d];
  };
  return {
    vertices: places.map(([column, row]) => ({
      bone: Math.floor(column / COLUMNS_TO_A_BONE),
      share: (column % COLUMNS_TO_A_BONE) / COLUMNS_TO_A_BONE,
      across: row / bottom - 0.5,
    })),
    hull: outline.length,
    uvs: places.flatMap(([column, row]) => [column / right, row / bottom]),
    triangles: upTo(right).flatMap((column) => upTo(bottom).flatMap((row) => cell(column, row))),
  };
}

const ribbons: Ribbon[] = [];

export const ribbonOf = (bones: number): Ribbon => (ribbons[bones] ??= weave(bones));
