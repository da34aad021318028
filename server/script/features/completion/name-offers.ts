// Offers for the slots that take one name.
import { CompletionItemKind } from 'vscode-languageserver';
import type { SymbolType } from '../../../../core/build/analysis.js';
import { measure } from '../../../../core/ledger/frames.js';
import { COMMANDS, slotsOf, type Command, type SlotType } from '../../../../core/vocabulary/commands.js';
import { KINDS } from '../../../../core/vocabulary/kinds.js';
import { TWEEN_NAMES, TWEENS, type TweenName } from '../../../../core/vocabulary/tweens.js';
import { montageCard, montageDetail, montageOf } from '../cards/montages.js';
import { ownActionCard, SYMBOL_TYPES, symbolCard } from '../cards/names.js';
import { clipCard, clipDetail, clipOf, skinFacts } from '../cards/rigs.js';
import { formCard, templateCard, tweenCard } from '../cards/vocabulary.js';
import { card } from '../cards/writing.js';
import { nameIn } from '../places/subjects.js';
import { actorOffers } from './actor-offers.js';
import type { Expectation } from './expectations.js';
import { entityOffer, type Offer } from './offer.js';
import type { Scope } from './scope.js';
import { acceptsAny, actionsOf, formsOf, type Who } from './who.js';

/** The rank of a skeleton's own name for something that actor.json has given another. */
const RENAMED = 0.4;

/** A shot or an action is left out of its own body, where using it would never end. */
export function symbolOffers(scope: Scope, type: SymbolType): Offer[] {
  const { definition } = scope;
  return scope
    .symbols(type)
    .filter(({ name }) => definition?.type !== type || definition.name !== name)
    .map((symbol) =>
      entityOffer(symbol.name, {
        kind: type === 'tag' ? CompletionItemKind.Reference : CompletionItemKind.Function,
        detail: SYMBOL_TYPES[type],
        documentation: () => symbolCard(symbol),
        rank: 0,
      }),
    );
}

/** The names that one of the actors has and none of them refuses, each with the first actor that has it. */
export function sharedNames(scope: Scope, actors: readonly Who[], namesOf: (who: Who) => string[]): [string, Who][] {
  const strict = actors.filter((who) => !acceptsAny(who)).map((who) => new Set(namesOf(who)));
  return actors.flatMap((who) =>
    namesOf(who)
      .filter((name) => strict.every((names) => names.has(name)) && !isOnlyDrafted(scope, who, name, namesOf))
      .map((name): [string, Who] => [name, who]),
  );
}

// An actor without art takes any name, even the half of one that is being typed.
function isOnlyDrafted(scope: Scope, who: Who, name: string, namesOf: (who: Who) => string[]): boolean {
  return scope.isDraft(name) && !namesOf({ ...who, used: undefined }).includes(name);
}

function formOffers(scope: Scope, actors: readonly Who[]): Offer[] {
  return sharedNames(scope, actors, formsOf).map(([name, who]) =>
    entityOffer(name, {
      kind: CompletionItemKind.EnumMember,
      detail: acceptsAny(who) ? '用过的形态' : `${who.kind}的形态`,
      documentation: () => formCard(name, who.kind, who.asset && skinFacts(who.asset, name)),
      rank: who.asset?.forms.some(({ aliasOf }) => aliasOf === name) ? RENAMED : 0,
    }),
  );
}

function ownActionOffers(scope: Scope, actors: readonly Who[]): Offer[] {
  const defined = new Set(scope.symbols('action').map(({ name }) => name));
  return sharedNames(scope, actors, actionsOf)
    .filter(([name]) => !defined.has(name))
    .map(([name, who]) => {
      const { asset } = who;
      const action = asset?.actions.find((each) => each.name === name);
      const montage = asset && action && montageOf(asset, action);
      if (montage) {
        return entityOffer(name, {
          kind: CompletionItemKind.Event,
          detail: montageDetail(montage, scope.fps),
          documentation: () => montageCard(asset, montage, scope.fps),
          rank: 0,
        });
      }
      const clip = asset && action && clipOf(asset, action);
      if (clip) {
        const isRenamed = asset.actions.some(({ aliasOf }) => aliasOf === name);
        return entityOffer(name, {
          kind: CompletionItemKind.Event,
          detail: clipDetail(clip, action, scope.fps),
          documentation: () => card(clipCard(asset, action, scope.fps)),
          rank: isRenamed ? RENAMED : 0,
        });
      }
      const frames = action?.state && measure(action.state.writtenMs, action.state.fps).frames;
      const length = frames === undefined ? '自带的动作' : `帧账里的状态，${frames} 帧`;
      return entityOffer(name, {
        kind: CompletionItemKind.Event,
        detail: action ? `${length}，${action.durationMs} 毫秒` : '用过的动作，还没有定义',
        documentation: () => ownActionCard(name, action),
        rank: 0,
      });
    });
}

function tweenOffer(name: TweenName): Offer {
  const kind = CompletionItemKind.EnumMember;
  return entityOffer(name, { kind, detail: TWEENS[name].help, documentation: () => tweenCard(name), rank: 0 });
}

function templateOffers(scope: Scope): Offer[] {
  const builtIn = KINDS.flatMap(({ name, template }) =>
    template === undefined
      ? []
      : entityOffer(template, {
          kind: CompletionItemKind.Class,
          detail: '内置模板',
          documentation: () => templateCard(template, name),
          rank: 0,
        }),
  );
  const others = actorOffers(scope, { accepts: ({ kind }) => kind !== '碎片', ownOnly: true });
  return [...builtIn, ...others.map((offer) => ({ ...offer, rank: offer.rank + 1 }))];
}

/** A definition is offered the names that the script already calls on and has not defined. */
function wantedNameOffers(scope: Scope, { id }: Command): Offer[] {
  if (id !== 'shot' && id !== 'action' && id !== 'code') return [];
  const defined = new Set(scope.symbols(id).map(({ name }) => name));
  const callers = COMMANDS.filter((command) => slotsOf(command).some(({ type }) => type === id));
  const called = callers.flatMap((caller) => scope.clausesOf(caller.id)).flatMap(([, use]) => nameIn(use, id) ?? []);
  return [...new Set(called)]
    .filter((name) => name && !defined.has(name))
    .map((name) => entityOffer(name, { kind: CompletionItemKind.Function, detail: '用到了，还没有定义', rank: 0 }));
}

export function nameOffers(scope: Scope, { command, subject }: Expectation, type: SlotType): Offer[] {
  const actors = subject?.is === 'actors' ? subject.all : [];
  switch (type) {
    case 'shot':
    case 'code':
    case 'loop':
    case 'tag':
      return symbolOffers(scope, type);
    case 'action':
      return [...symbolOffers(scope, type), ...ownActionOffers(scope, actors)];
    case 'form':
      return formOffers(scope, actors);
    case 'tween':
      return (TWEEN_NAMES.names as TweenName[]).map(tweenOffer);
    case 'template':
      return templateOffers(scope);
    case 'new-name':
      return wantedNameOffers(scope, command);
    default:
      return [];
  }
}
