// What one build tells the editor about a script.
import type { Problem } from '../diagnostics/problem.js';
import type { ActorId, Film } from '../film/film.js';
import type { AssetAction, Catalogue } from '../project/catalogue.js';
import type { Clause, Entity, Script } from '../syntax/script.js';
import type { BuiltInActor } from '../vocabulary/built-ins.js';
import type { KindName } from '../vocabulary/kinds.js';
import type { Property } from '../vocabulary/properties.js';
import type { TweenName } from '../vocabulary/tweens.js';

export interface Analysis {
  readonly script: Script;
  readonly catalogue: Catalogue;
  /** Its clips' `source` is an index into `script.clauses`. */
  readonly film: Film;
  /** All problems, those of syntax too, in the order of the text. */
  readonly problems: readonly Problem[];
  /** The first run of each clause, by `Clause.index`. A clause that is broken, or lies past a limit, has none. */
  readonly visits: readonly (Visit | undefined)[];
  /** Every name that the writer gave, in the order that the build met them. */
  readonly symbols: readonly ScriptSymbol[];
}

export interface Visit {
  /** The film that it runs in: the script's own or a 画中画's. Left out for a body that is only checked. */
  readonly film?: Film;
  readonly startMs: number;
  readonly endMs: number;
  /** The `order` of its first operation: `Player.stateAt(startMs, order)` is the state just before it. */
  readonly order: number;
  readonly meanings: readonly (readonly [Entity, Meaning])[];
}

export type SymbolType = 'actor' | 'tag' | 'shot' | 'action' | 'code' | 'loop';

/** A name that the writer gave. There is one for each type and name, however many actors bear the name in turn. */
export interface ScriptSymbol {
  readonly type: SymbolType;
  readonly name: string;
  /** Where it is defined, created or first named. For a numbered actor this is the prefix. */
  readonly clause: Clause;
  readonly entity: Entity;
  /** The kind of the actor, or of a tag's first actor. */
  readonly kind?: KindName;
  /** Set when the name, or the actor's template, is an asset or a ledger's character. */
  readonly asset?: string;
  /** Set when the name is the asset's own, or comes from a 碎片源, so that the script cannot rename it. */
  readonly external?: boolean;
  /** For 前缀1 to 前缀N: the tag whose name they carry. */
  readonly prefix?: ScriptSymbol;
  /** The children, forms and actions that the script uses on an actor that accepts any. */
  readonly used: { readonly children: Set<string>; readonly forms: Set<string>; readonly actions: Set<string> };
}

/** What an entity refers to. Actor ids are those of the visit's film, and mean nothing where it has none. */
export type Meaning =
  | {
      readonly is: 'actor';
      readonly actors: readonly ActorId[];
      readonly kind: KindName;
      /** An actor or a tag. Left out for a built-in name and for a child. */
      readonly symbol?: ScriptSymbol;
      readonly builtIn?: BuiltInActor;
      readonly child?: boolean;
    }
  | { readonly is: 'symbol'; readonly symbol: ScriptSymbol } // a shot, an action, code or a loop
  | { readonly is: 'template'; readonly kind: KindName; readonly symbol?: ScriptSymbol }
  | { readonly is: 'property'; readonly property: Property; readonly actors: readonly ActorId[] }
  | {
      readonly is: 'component';
      readonly component: number;
      readonly property: Property;
      readonly actors: readonly ActorId[];
    }
  | { readonly is: 'form'; readonly name: string; readonly kind: KindName }
  /** An action that the script does not define. Without `action` it is a stand-in's, and estimated. */
  | { readonly is: 'own-action'; readonly name: string; readonly action?: AssetAction }
  | { readonly is: 'tween'; readonly name: TweenName }
  | { readonly is: 'duration'; readonly ms: number }
  /** Red, green, blue and alpha, each to 255. */
  | { readonly is: 'colour'; readonly rgba: readonly number[] }
  /** 是, 否 or one of a property's choices. */
  | { readonly is: 'constant' };
