// Left to the browser, the matrix would depend on the graphics card, and might not be the one that the file names.

export const BT709 = { primaries: 'bt709', transfer: 'bt709', matrix: 'bt709', fullRange: false } as const;

const [RED, BLUE] = [0.2126, 0.0722];
const GREEN = 1 - RED - BLUE;
const fixed = (share: number, range: number): number => Math.round((share * range * 65536) / 255);
const weights = (red: number, green: number, blue: number, range: number): [number, number, number] => [
  fixed(red, range),
  fixed(green, range),
  fixed(blue, range),
];
const [YR, YG, YB] = weights(RED, GREEN, BLUE, 219);
const [UR, UG, UB] = weights(-RED, -GREEN, 1 - BLUE, 112 / (1 - BLUE));
const [VR, VG, VB] = weights(1 - RED, -GREEN, -BLUE, 112 / (1 - RED));
/** The offsets, with a half for rounding. Chroma is summed over four pixels. */
const [Y_ZERO, CHROMA_ZERO] = [16.5 * 2 ** 16, 128.5 * 2 ** 18];

export interface OpaquePixels {
  readonly data: Uint8ClampedArray;
  readonly width: number;
  readonly height: number;
}

/** RGBA with even sides, as BT.709 of limited range in three planes. */
export function i420Of({ data, width, height }: OpaquePixels): Uint8Array {
  const area = width * height;
  const planes = new Uint8Array(area * 1.5);
  let chroma = area;
  for (let y = 0; y < height; y += 2) {
    for (let x = 0; x < width; x += 2, chroma++) {
      let reds = 0;
      let greens = 0;
      let blues = 0;
      for (let corner = 0; corner < 4; corner++) {
        const pixel = (y + (corner >> 1)) * width + x + (corner & 1);
        const red = data[4 * pixel] ?? 0;
        const green = data[4 * pixel + 1] ?? 0;
        const blue = data[4 * pixel + 2] ?? 0;
        planes[pixel] = (YR * red + YG * green + YB * blue + Y_ZERO) >> 16;
        reds += red;
        greens += green;
        blues += blue;
      }
      planes[chroma] = (UR * reds + UG * greens + UB * blues + CHROMA_ZERO) >> 18;
      planes[chroma + area / 4] = (VR * reds + VG * greens + VB * blues + CHROMA_ZERO) >> 18;
    }
  }
  return planes;
}
