// What can be told of a script without running it: its definitions, and where each name is written.
import { inFile, type Clause, type Entity, type Script } from '../syntax/script.js';
import type { Span } from '../text/span.js';
import type { CommandId } from '../vocabulary/commands.js';

export type DefinitionType = 'shot' | 'action' | 'code';

export const DEFINITION_WORDS: Readonly<Record<DefinitionType, string>> = {
  shot: '分镜',
  action: '动作',
  code: '动画代码',
};

export interface Definition {
  readonly type: DefinitionType;
  readonly name: string;
  readonly clause: Clause;
  readonly entity: Entity;
}

export type Mention = readonly [clause: Clause, entity: Entity];

/** The slot in which each command can bring a new actor, tag or loop name into being. */
const INTRODUCES: Partial<Record<CommandId, number>> = {
  enter: 0,
  say: 0,
  create: 1,
  createMany: 2,
  tag: 1,
  asyncLoop: 0,
};

export class Outline {
  /** In the order of the text, repeated names too. */
  readonly all: Definition[] = [];
  readonly defined: Readonly<Record<DefinitionType, Map<string, Definition>>> = {
    shot: new Map(),
    action: new Map(),
    code: new Map(),
  };
  private mentions?: Map<string, Mention[]>;

  constructor(
    private readonly script: Script,
    nameOf: (entity: Entity) => string,
  ) {
    for (const clause of script.clauses) {
      const type = clause.read.phrase?.command.id;
      const entity = clause.read.entities[0];
      if (!entity || (type !== 'shot' && type !== 'action' && type !== 'code')) continue;
      const definition = { type, name: nameOf(entity), clause, entity };
      this.all.push(definition);
      if (!this.defined[type].has(definition.name)) this.defined[type].set(definition.name, definition);
    }
  }

  /** Only mistakes need this, so the index is made on demand. */
  mentionsOf(name: string): readonly Mention[] {
    if (!this.mentions) {
      this.mentions = new Map();
      for (const clause of this.script.clauses) {
        for (const entity of clause.read.entities) {
          const known = this.mentions.get(entity.name);
          if (known) known.push([clause, entity]);
          else this.mentions.set(entity.name, [[clause, entity]]);
        }
      }
    }
    return this.mentions.get(name) ?? [];
  }

  /** Where a name stands for an actor: at the head of a path. */
  placesOf(name: string): Span[] {
    return this.mentionsOf(name).flatMap(([clause, entity]) =>
      entity.owned || clause.read.faulty ? [] : [inFile(clause, entity.inner)],
    );
  }

  /** The first clause that would create the name or bring it on, wherever it stands. */
  introductionOf(name: string): Clause | undefined {
    const introduces = ([{ read }, entity]: Mention): boolean => {
      const slot = read.phrase && INTRODUCES[read.phrase.command.id];
      return slot !== undefined && !entity.owned && !!read.phrase?.operands[slot]?.entities.includes(entity);
    };
    const prefix = name.replace(/\d+$/, '');
    const batch = this.mentionsOf(prefix).find(
      (mention) => mention[0].read.phrase?.command.id === 'createMany' && introduces(mention),
    );
    return (this.mentionsOf(name).find(introduces) ?? batch)?.[0];
  }

  /** Whether a clause that was not understood names it, and so may have been meant to create it, enter it or play it. */
  isDoubtful(name: string): boolean {
    return (this.doubtful ??= this.script.clauses.filter(({ read }) => !read.phrase).map(textOf)).some((text) =>
      text.includes(name),
    );
  }

  private doubtful?: string[];
}

const textOf = ({ line, read }: Clause): string => line.reading.shape.text.slice(read.start, read.end);
