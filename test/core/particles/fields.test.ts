import { expect, it } from 'vitest';
import type { ParticleField } from '../../../core/particles/schema/field.js';
import { PARTICLE_FIELDS } from '../../../core/particles/schema/file.js';

const shownIn = (field: ParticleField): ParticleField[] =>
  field.hidden ? [] : [field, ...[...Object.values(field.properties ?? {}), field.item ?? []].flat().flatMap(shownIn)];

it('has an English hint for each control that has a Chinese one', () => {
  const hinted = shownIn(PARTICLE_FIELDS).filter(({ description }) => description);
  expect(hinted.length).toBeGreaterThan(100);
  expect(hinted.filter(({ englishDescription = '' }) => !/^\P{sc=Han}+$/u.test(englishDescription))).toEqual([]);
});
