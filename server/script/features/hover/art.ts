// What a hover adds for a name that has art: a picture of it, and what else its asset holds.
import { animationsOf, distinctForms, formNamed } from '../../../../core/panel/character/rehearsal.js';
import type { Entity } from '../../../../core/syntax/script.js';
import { markdownImage } from '../art/markdown-image.js';
import { type ArtSubject, artSubjectOf, childIn, meaningOf } from '../art/subject.js';
import { thumbnailOf } from '../art/thumbnail.js';
import { boneFacts, skinFacts } from '../cards/rigs.js';
import { card, nameList, seconds } from '../cards/writing.js';
import { slotTypeOf } from '../places/occurrences.js';
import type { Site } from './site.js';

/** An actor is shown in the form that it has just before the clause, and a template in its first. */
function formAt({ analysis, clause, moment }: Site, entity: Entity): string | undefined {
  const meaning = meaningOf(analysis, clause, entity);
  const performer = meaning?.is === 'own-action' ? moment?.clips[0]?.actors[0] : undefined;
  const id = meaning?.is === 'actor' ? meaning.actors[0] : performer;
  if (!moment || id === undefined || slotTypeOf(clause, entity) === 'template') return undefined;
  return moment.before(moment.film.actors[id]?.part?.root ?? id).form ?? undefined;
}

function factsOf({ asset, form: name }: ArtSubject, withActions: boolean): string {
  const animations = withActions ? animationsOf(asset).map((each) => each.name) : [];
  const montages = (withActions && asset.rigging?.animation?.montages.map((each) => each.name)) || [];
  const form = formNamed(asset, name);
  const others = distinctForms(asset)
    .filter((each) => each !== form)
    .map((each) => each.name);
  const { art, sound, broken } = form ?? {};
  return card(
    broken && '它的文件用不了，先用替身显示。',
    art?.is === 'sequence' && `一共 ${art.files.length} 张图，这是第一张。`,
    art?.is === 'video' && `${art.box.width} × ${art.box.height} 的视频，长 ${seconds(art.durationMs)}。`,
    sound && `长 ${seconds(sound.durationMs)}。`,
    others.length > 0 && `其他形态：${nameList(others)}`,
    animations.length > 0 && `动画：${nameList(animations)}`,
    montages.length > 0 && `蒙太奇：${nameList(montages)}`,
  );
}

/** Puts the picture under the card's title, where a long card cannot push it out of sight. */
export function withArt(markdown: string, site: Site, entity: Entity): string {
  const { folder } = site;
  const found = folder && artSubjectOf(site.analysis, site.clause, entity);
  if (!folder || !found) return markdown;
  const subject = { ...found, form: found.form ?? formAt(site, entity) };
  const svg = thumbnailOf(subject, folder.fsPath);
  const [title, ...rest] = markdown.split('\n\n');
  const { asset, child: name, form, action } = found;
  // An animation's length is what is asked about, and a hover shows only its first lines.
  if (action) return card(markdown, svg && markdownImage(svg));
  // So is what a graph is doing.
  if (name === undefined && form === undefined && asset.rigging?.animation)
    return card(markdown, svg && markdownImage(svg), factsOf(subject, true));
  const child = name === undefined ? undefined : childIn(asset, name);
  return card(
    title,
    svg && markdownImage(svg),
    child && boneFacts(asset, child, entity.name),
    form !== undefined && skinFacts(asset, form),
    ...rest,
    name === undefined && factsOf(subject, form === undefined),
  );
}
