// The one build that serves diagnostics, hover, completion, the timeline and the picture.
import type { Sandbox } from '../code/runner.js';
import { misspeltDefinition, nameInUse, unplayedShot } from '../diagnostics/names.js';
import type { Catalogue } from '../project/catalogue.js';
import { inFile, type Script } from '../syntax/script.js';
import { insert } from '../text/span.js';
import type { Analysis } from './analysis.js';
import { lengthOfCode } from './commands/code.js';
import { checkFilm, finishFilm } from './finish.js';
import { DEFINITION_WORDS, type Definition } from './outline.js';
import { Build, LimitReached, Production } from './production.js';
import { rehearseSkipped, runBlock, runSentence } from './walk.js';

/** Code that no clause runs is checked with so many actors, as there is no telling how many it expects. */
const ACTORS_FOR_UNUSED_CODE = 8;

export const needsSandbox = ({ clauses }: Script): boolean => clauses.some(({ code }) => code);

export function analyse(script: Script, catalogue: Catalogue, sandbox?: Sandbox): Analysis {
  let production = produce(new Build(script, catalogue, sandbox, new Map()));
  const { suspects } = production.build;
  if (suspects.size > 0) {
    // A name was misspelt where it was given. Building again as if it were right leaves that one message.
    const build = new Build(script, catalogue, sandbox, suspects);
    for (const [name, meant] of suspects) {
      for (const [clause, entity] of build.outline.mentionsOf(name).slice(0, 1)) {
        build.findings.report(
          clause,
          misspeltDefinition.at(inFile(clause, entity), { name, meant, inner: inFile(clause, entity.inner) }),
        );
      }
    }
    production = produce(build);
  }
  const { findings } = production.build;
  return {
    script,
    catalogue,
    film: production.film,
    problems: findings.problems,
    visits: findings.visits,
    symbols: findings.symbols,
  };
}

function produce(build: Build): Production {
  const production = new Production(build, false);
  declareDefinitions(build);
  let rewind = production.reel.mark();
  const whole = withinLimits(build, () => {
    const frame = { production, calls: [], depth: 0 };
    let atMs = 0;
    for (const sentence of build.script.body.sentences) {
      rewind = production.reel.mark();
      atMs = runSentence(sentence, frame, atMs);
    }
  });
  if (!whole) rewind();
  finishFilm(production);
  Object.assign(production.film, { insets: build.insets });
  if (whole) {
    checkFilm(production);
    withinLimits(build, () => {
      rehearse(production);
    });
  }
  return production;
}

function withinLimits({ findings }: Build, work: () => void): boolean {
  try {
    work();
    return true;
  } catch (error) {
    if (!(error instanceof LimitReached)) throw error;
    findings.note(error.diagnostic.at(inFile(error.clause, error.clause.read), undefined));
    return false;
  }
}

function declareDefinitions({ outline, findings }: Build): void {
  for (const { type, name, clause, entity } of outline.all) {
    const first = findings.declare({ type, name, clause, entity }).clause;
    if (first !== clause)
      findings.report(
        clause,
        nameInUse.at(inFile(clause, entity), { name, by: DEFINITION_WORDS[type], row: first.line.row }),
      );
  }
}

/** Checks the bodies that never ran, as things stand at the film's end. */
function rehearse(production: Production): void {
  const { build } = production;
  rehearseSkipped(production);
  const hasRun = (definition: Definition): boolean =>
    build.lengths.has(definition) || build.checkedCode.has(definition);
  const idle = build.outline.all.filter((definition) => !hasRun(definition));
  // A shot that only another idle one plays is no second mistake.
  const isCalled = ({ name, clause }: Definition): boolean =>
    build.outline.isDoubtful(name) ||
    build.outline.mentionsOf(name).some(([other]) => {
      const inside = other.index >= clause.index && other.line.offset < (clause.block?.end ?? 0);
      return (
        !inside &&
        (other.read.phrase?.command.id === 'playShot' ||
          other.read.entities.some((entity) => entity.name === '分镜') ||
          build.findings.isFlawed(other))
      );
    });
  const uncalled = idle.filter((definition) => definition.type === 'shot' && !isCalled(definition));
  for (const definition of new Set([...uncalled, ...idle])) {
    if (hasRun(definition)) continue;
    if (definition.type === 'code') lengthOfCode(build, definition, 0, ACTORS_FOR_UNUSED_CODE);
    else {
      const target = definition.type === 'action' ? production.understudy() : undefined;
      build.lengths.set(
        definition,
        runBlock(definition.clause.block, { production, calls: [definition], depth: 1, target }, 0),
      );
    }
  }
  rehearseSkipped(production);
  const { text } = build.script;
  // A 播放分镜 with a name that is not known was meant for one of them.
  const misplayed = build.script.clauses.some(
    (clause) =>
      clause.read.phrase?.command.id === 'playShot' &&
      build.findings.isFlawed(clause) &&
      !build.outline.defined.shot.has(clause.read.entities[0]?.name ?? ''),
  );
  for (const { name, clause, entity } of misplayed ||
  build.script.problems.some(({ code }) => code === 'too-many-mistakes')
    ? []
    : uncalled) {
    const call = insert(text.length, `${/[\r\n]$/.test(text) ? '' : '\n'}播放分镜【${name}】。\n`);
    build.findings.report(clause, unplayedShot.at(inFile(clause, entity), { name, call }));
  }
}
