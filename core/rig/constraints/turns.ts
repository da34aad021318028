// How far a constraint turns towards an angle. Spine takes at most one whole turn off the difference, so at a partial
// mix a bone that is wound up further than that unwinds, and the short way round would show another pose.

export const degreesToGo = (degrees: number): number =>
  Math.abs(degrees) > 180 ? degrees - 360 * Math.sign(degrees) : degrees;

export const radiansToGo = (radians: number): number =>
  Math.abs(radians) > Math.PI ? radians - 2 * Math.PI * Math.sign(radians) : radians;
