// Which of an actor's files make which form.
import type { AssetKind } from '../vocabulary/kinds.js';
import { type Artwork, framesIn, isPicture, LINK_FAULTS, listed } from './artwork.js';
import { extensionOf, isForeign, isParticleFile, mediumOf, nameOf, seriesOf } from './file-names.js';
import type { Entry } from './shelf.js';

/** The name of the form that comes first whatever the others are called. */
export const PLAIN_FORM = '默认';

export const suits = (kind: AssetKind, entry: Entry): boolean =>
  kind === '音频' ? !entry.isFolder && mediumOf(entry.name) === 'sound' : isPicture(entry);

/** Why a file that looks like art or sound is none for this kind. Undefined for notes and other tools' files. */
export function misfitOf(kind: AssetKind, entry: Entry): string | undefined {
  if (entry.badLink) return LINK_FAULTS[entry.badLink];
  if (entry.isFolder) return kind === '音频' ? '声音要直接放在演员的文件夹里' : '这个文件夹里没有带编号的图';
  if (isParticleFile(entry)) return '粒子特效要放在 素材/粒子特效/ 里';
  if (mediumOf(entry.name)) return kind === '音频' ? '素材/音频/ 里只能放声音' : '声音要放在 素材/音频/ 里';
  if (extensionOf(entry.name) === 'spine') return '这是 Spine 的工程文件，请在 Spine 4.2 里把它导出为 JSON 和图集';
  const formats = kind === '音频' ? 'WAV、MP3、Ogg 或 FLAC' : 'PNG、JPEG、WebP、SVG、GIF、MP4、WebM 或 MOV';
  return isForeign(entry.name) ? `不认识这种格式，请导出为 ${formats}` : undefined;
}

interface Candidate {
  readonly name: string;
  readonly entry: Entry;
  readonly files: Entry[];
}

/** Numbered images that lie directly in a sequence's folder are one form for each series. */
function gatherSeries(actor: string, candidates: readonly Candidate[]): Candidate[] {
  const series = new Map<string, Entry[]>();
  for (const { entry } of candidates) {
    const name = seriesOf(entry);
    if (name === undefined) continue;
    if (!series.has(name)) series.set(name, []);
    series.get(name)?.push(entry);
  }
  return candidates.flatMap((candidate) => {
    const name = seriesOf(candidate.entry);
    const files = name === undefined ? undefined : series.get(name);
    if (!files || (name && files.length === 1)) return [candidate];
    return files[0] === candidate.entry ? [{ ...candidate, name: (series.size > 1 && name) || actor, files }] : [];
  });
}

/** The files of each form, in the forms' order. `loose` lie beside the actor's folder and bear its name. */
export function formFilesOf(
  artwork: Artwork,
  kind: AssetKind,
  loose: readonly Entry[],
  inside: readonly Entry[],
): Map<string, readonly Entry[]> {
  const { shelf } = artwork;
  const candidateOf = (entry: Entry): Candidate => {
    const frames = entry.isFolder && kind !== '音频' ? framesIn(shelf, entry) : [];
    return { name: nameOf(entry), entry, files: suits(kind, entry) ? [entry] : frames };
  };
  const own = inside.map(candidateOf);
  const candidates = [...loose.map(candidateOf), ...(kind === '图片序列特效' ? gatherSeries(artwork.name, own) : own)];
  const forms = new Map<string, Candidate>();
  for (const candidate of candidates.filter(({ name, files }) => name !== '' && files.length > 0)) {
    const winner = forms.get(candidate.name);
    if (winner) artwork.clash(candidate.name, candidate.entry, winner.entry.path);
    else forms.set(candidate.name, candidate);
  }
  for (const { name, entry, files } of candidates) {
    // A drawing's source, an album's cover and an empty folder beside working art are no mistakes.
    const isHarmless = entry.isFolder
      ? !listed(shelf, entry).some((inner) => suits(kind, inner))
      : forms.has(name) || (forms.size > 0 && (kind === '音频') !== isForeign(entry.name));
    const cause = files.length === 0 && (entry.badLink ?? !isHarmless) ? misfitOf(kind, entry) : undefined;
    if (cause) artwork.stray(entry, cause);
  }
  const ordered = [...forms.values()].sort((a, b) => Number(b.name === PLAIN_FORM) - Number(a.name === PLAIN_FORM));
  return new Map(ordered.map(({ name, files }) => [name, files]));
}
