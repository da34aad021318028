// Offers for the names that stand for actors: the script's own, its tags, the built-in ones and the project's assets.
import { CompletionItemKind } from 'vscode-languageserver';
import { BUILT_IN_ACTORS } from '../../../../core/vocabulary/built-ins.js';
import { assetCard, symbolCard } from '../cards/names.js';
import { builtInCard } from '../cards/vocabulary.js';
import { entityOffer, type Offer } from './offer.js';
import type { Scope } from './scope.js';
import type { Who } from './who.js';

export interface ActorWish {
  readonly accepts: (who: Who) => boolean;
  /** Leaves out tags, which stand for several. */
  readonly single?: boolean;
  /** Leaves out tags and the built-in names. */
  readonly ownOnly?: boolean;
}

// Among names that are equally recent, the writer's own come first.
const RANKS = { own: 0, builtIn: 0.1, asset: 0.2 } as const;

export function actorOffers(scope: Scope, { accepts, single, ownOnly }: ActorWish): Offer[] {
  const offers: Offer[] = [];
  const rankOf = (name: string, rank: number): number => rank + 0.7 * scope.staleness(name);
  const symbols = [...scope.symbols('actor'), ...(single || ownOnly ? [] : scope.symbols('tag'))];
  for (const symbol of symbols) {
    const { name, type, kind = '替身' } = symbol;
    if (!(type === 'tag' ? scope.resolve(name).every(accepts) : accepts(scope.whoIs(symbol)))) continue;
    offers.push(
      entityOffer(name, {
        kind: type === 'tag' ? CompletionItemKind.Reference : CompletionItemKind.Variable,
        detail: type === 'tag' ? '标签' : kind,
        documentation: () => symbolCard(symbol),
        rank: rankOf(name, RANKS.own),
      }),
    );
  }
  for (const builtIn of ownOnly ? [] : BUILT_IN_ACTORS) {
    const { name, alias, kind } = builtIn;
    if ((!kind && scope.definition?.type !== 'action') || !scope.resolve(name).every(accepts)) continue;
    const description = {
      kind: CompletionItemKind.Constant,
      detail: kind ? `内置的${kind}` : '正在做这个动作的演员',
      documentation: (): string => builtInCard(builtIn),
      rank: kind ? rankOf(name, RANKS.builtIn) : 0,
    };
    offers.push(entityOffer(name, description, alias ? [alias] : []));
  }
  for (const asset of scope.assets) {
    if (!accepts({ name: asset.name, kind: asset.kind, asset })) continue;
    for (const name of [asset.name, ...asset.aliases]) {
      offers.push(
        entityOffer(name, {
          kind: CompletionItemKind.File,
          detail: `项目里的${asset.kind}`,
          documentation: () => assetCard(asset),
          rank: rankOf(name, RANKS.asset),
        }),
      );
    }
  }
  return offers;
}
