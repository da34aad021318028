// A ledger's characters as the actors of scripts.
import { spanOf } from '../json/tree.js';
import type { Asset, AssetAction } from '../project/catalogue.js';
import { cleanName } from '../text/spelling.js';
import type { Character, Ledger, Length } from './ledger.js';

/** A state whose length is broken still plays, so that the mistake is reported in the config alone. */
const FALLBACK_MS = 1000;

/** Who answers to each name. An id comes before any `cn`, and the first claim wins. */
export function namesIn({ characters }: Ledger): Map<string, Character> {
  const owners = new Map<string, Character>();
  for (const kind of ['id', 'cn'] as const) {
    for (const character of characters) {
      const name = cleanName(character[kind] ?? '');
      if (name && !owners.has(name)) owners.set(name, character);
    }
  }
  return owners;
}

function actionOf({ name, key, measure }: Length, fps: number | undefined, uri: string): AssetAction {
  if (!measure || fps === undefined) return { name: cleanName(name), durationMs: FALLBACK_MS };
  const state = { writtenMs: measure.durationMs, fps, uri, ...spanOf(key) };
  return { name: cleanName(name), durationMs: measure.alignedMs, state };
}

export function castOf(ledger: Ledger, uri: string): Asset[] {
  const owners = namesIn(ledger);
  return ledger.characters.flatMap((character): Asset[] => {
    const names = new Set([character.cn ?? '', character.id].map(cleanName));
    const [name, ...aliases] = [...names].filter((own) => owners.get(own) === character);
    const actions = [...character.states.values()].map((state) => actionOf(state, ledger.fps, uri));
    return name === undefined ? [] : [{ name, aliases, kind: '角色', forms: [], children: [], actions }];
  });
}

/** An actor's art and its character in the ledger as one actor. A state and a clip of one name last as long as the clip. */
export function withStates(asset: Asset, character: Asset | undefined): Asset {
  if (!character) return asset;
  const stateOf = (action: AssetAction): AssetAction['state'] =>
    character.actions.find(({ name }) => name === action.name)?.state;
  const clips = asset.actions.map((action): AssetAction => {
    const twins = asset.actions.filter(({ clip }) => clip !== undefined && clip === action.clip);
    const state = [action, ...twins].map(stateOf).find(Boolean);
    return state ? { ...action, state } : action;
  });
  const others = character.actions.filter(({ name }) => !clips.some((clip) => clip.name === name));
  return { ...asset, aliases: character.aliases, actions: [...clips, ...others] };
}
