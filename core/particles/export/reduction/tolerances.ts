/** How far a replay may be from the simulation: in pixels, in degrees, and as shares of 1. */
export const TOLERANCES = { position: 0.1, rotation: 0.01, scale: 0.01, alpha: 0.01, colour: 1 / 255 } as const;
