import { expect, it } from 'vitest';
import { isSerious } from '../../core/diagnostics/problem.js';
import { Player } from '../../core/scene/player.js';
import { followTutorial, tutorialSteps } from '../../scripts/tutorial.js';
import { Batch } from '../../server/batch.js';
import { physicsFor } from '../../server/physics.js';
import { analysisOf } from '../../server/script/script-document.js';
import { analyseText } from '../core/film-of.js';
import { projectWith } from '../server/project-folder.js';

it('the tutorial plays after each step, has art for every actor, and tells its story', async () => {
  const { film, catalogue, problems } = analysisOf(await new Batch().open(followTutorial(projectWith({}).pathOf())))!;
  expect(problems.filter(({ severity }) => severity !== 'hint')).toEqual([]);
  const steps = tutorialSteps();
  expect(steps).toHaveLength(5);
  for (let count = 1; count < steps.length; count++) {
    const sofar = await analyseText(steps.slice(0, count).join('\n'), catalogue);
    expect(sofar.problems.filter(isSerious)).toEqual([]);
  }

  // Collisions magnify any change to the solver, so this holds the story and not where each piece lands.
  const { actors } = new Player(film, undefined, { physics: await physicsFor(film) }).stateAt(film.durationMs);
  const depthOf = (name: string) => (actors[name]!.properties['位置'] as number[])[1]!;
  expect(depthOf('阿枫')).toBeCloseTo(360, -1);
  expect(depthOf('箱3')).toBeGreaterThan(170);
  expect(depthOf('瓷片3')).toBeLessThan(360);
}, 60_000);
