// An actor, a tag or a child, as it stands just before a clause.
import type { Meaning } from '../../../../core/build/analysis.js';
import type { ActorId, Look } from '../../../../core/film/film.js';
import { propertiesOfActor } from '../../../../core/project/properties.js';
import type { ActorState } from '../../../../core/scene/state.js';
import { kindOf } from '../../../../core/vocabulary/kinds.js';
import type { Property } from '../../../../core/vocabulary/properties.js';
import { escapeMarkdown, markdownTable } from '../../../markdown.js';
import { symbolCard } from '../cards/names.js';
import { builtInCard, kindCard } from '../cards/vocabulary.js';
import { card, named, nameList, written } from '../cards/writing.js';
import { animationFacts } from './animation.js';
import type { Moment } from './moment.js';
import { NEVER_RUNS, startOf } from './timing.js';

/** A table shows this many of a tag's actors. */
export const MOST_ROWS = 8;

const LOOKS: Readonly<Record<Look, string>> = {
  figure: '一个人物',
  scene: '一个场景',
  prop: '一件道具',
  face: '一个表情',
  sound: '一段声音',
};

/** The position, the settings of an effect's form, and whatever else is no longer as it began. */
function isTelling({ properties, form, parent }: ActorState, { name, initial, forms }: Property): boolean {
  if (name === '位置' || forms?.some((each) => each === form)) return true;
  if (name.startsWith('相对') && parent === null) return false;
  return written(properties[name]) !== written(initial);
}

const presenceOf = ({ onStage }: ActorState): string => (onStage ? '在场' : '不在场');

function stateOf(moment: Moment, id: ActorId): string {
  const state = moment.before(id);
  const { standIn, part, asset: index = -1 } = moment.film.actors[id] ?? {};
  const asset = part ? undefined : moment.film.assets[index];
  const animation = state.onStage && asset?.rigging?.animation ? moment.animation(id) : undefined;
  const facts = [
    state.kind !== '舞台' && presenceOf(state),
    state.form !== null && `形态是${named(state.form)}`,
    state.parent !== null && (part ? `属于${named(state.parent)}` : `依附在${named(state.parent)}上`),
  ].filter(Boolean);
  const rows = propertiesOfActor(state.kind, asset)
    .filter((property) => isTelling(state, property) && (standIn?.look !== 'sound' || property.name !== '位置'))
    .map(({ name }) => [name, written(state.properties[name])]);
  const lack = state.kind === '替身' ? '' : '还没有素材，先用替身，';
  return card(
    standIn && !part && `${lack}预览里把它当作${LOOKS[standIn.look]}。`,
    facts.length + rows.length > 0 && `${startOf(moment)}，这一句之前：${facts.join('，')}`,
    animation && animationFacts(animation, asset),
    rows.length > 0 && markdownTable(['属性', '值'], rows),
  );
}

function membersOf(moment: Moment, actors: readonly ActorId[]): string {
  if (actors.length === 0) return `${startOf(moment)}，它还不指任何演员。`;
  const rows = actors.slice(0, MOST_ROWS).map((id) => {
    const state = moment.before(id);
    const place = kindOf(state.kind).spatial ? written(state.properties['位置']) : '';
    return [escapeMarkdown(state.name), state.kind, presenceOf(state), place];
  });
  return card(
    `${startOf(moment)}，它指 ${actors.length} 个演员：`,
    markdownTable(['演员', '种类', '是否在场', '位置'], rows),
    actors.length > MOST_ROWS && `还有 ${actors.length - MOST_ROWS} 个没有列出。`,
  );
}

export function actorHover(name: string, meaning: Extract<Meaning, { is: 'actor' }>, moment?: Moment): string {
  const { actors, kind, symbol, builtIn } = meaning;
  const [first] = actors;
  let here = NEVER_RUNS;
  if (moment && first !== undefined && actors.length === 1 && symbol?.type !== 'tag') {
    const actor = moment.film.actors[first];
    const isAlias = builtIn && actor && actor.name !== builtIn.name;
    here = card(
      isAlias && `这里指${nameList([actor.name])}（${actor.kind}）。`,
      moment.pendingAt(moment.visit.startMs) ?? stateOf(moment, first),
    );
  } else if (moment) {
    here = moment.pendingAt(moment.visit.startMs) ?? membersOf(moment, actors);
  }
  if (builtIn) return builtInCard(builtIn, here);
  if (symbol) return symbolCard(symbol, here);
  return card(kindCard(name, kind), here);
}
