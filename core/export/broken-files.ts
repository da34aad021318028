const CODES: readonly unknown[] = [
  'unusable-asset',
  'faulty-actor-file',
  'faulty-skeleton',
  'faulty-animation-file',
  'faulty-particle-file',
];

/** These warnings mean a stand-in, a default or an estimated length in an export, which must not go unexplained. */
export const tellsOfBrokenFile = (code: unknown): boolean => CODES.includes(code);
