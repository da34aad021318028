// A rigged character to hang graphs and montages on.
import { applyEdits } from '../../../core/text/span.js';
import type { Files } from '../project-folder.js';
import { RIGGED, SIGNAL, SKELETON } from '../rigged-project.js';
import { buildWith } from './art.js';

/** A tenth of a second of silence. */
function wav() {
  const bytes = Buffer.alloc(44 + 1600);
  bytes.write('RIFF____WAVEfmt ');
  bytes.writeUInt32LE(bytes.length - 8, 4);
  [16, 0x10001, 8000, 16000, 0x100002].forEach((word, i) => bytes.writeUInt32LE(word, 16 + 4 * i));
  bytes.write('data', 36);
  bytes.writeUInt32LE(1600, 40);
  return bytes;
}

/** idle lasts 30 frames, 抬起 20 with a click at 10, slide 15 and die 6. */
const animations = {
  ...SKELETON.animations,
  slide: { bones: { root: { translate: [{}, { time: 0.5, x: 120 }] } } },
  die: { bones: { post: { rotate: [{}, { time: 0.2, value: 90 }] } } },
};

const NAMES = { bones: { arm: '横臂' }, animations: { raise: '抬起' } };

/** The files are the signal's own. Its actor.json names 主.graph.json if that is among them. */
export async function signalWith(files: Files, script = '【信号机】入场。\n', others: Files = {}) {
  const graph = '主.graph.json' in files ? { graph: '主.graph.json' } : {};
  const all = { 'signal.json': { ...SKELETON, animations }, ...files };
  const own = Object.entries({ ...all, 'actor.json': { names: NAMES, ...graph, ...(files['actor.json'] as object) } });
  const built = await buildWith({}, script, {
    ...RIGGED,
    '素材/音频/咔嗒.wav': wav(),
    ...Object.fromEntries(own.map(([name, content]) => [`${SIGNAL}/${name}`, content])),
    ...others,
  });
  const { Projects } = built.batch.services.workspace;
  const { uri } = await built.batch.open(built.pathOf('戏.juben'));
  const written = () => [...Projects.of(uri).library.actorFiles, ...Projects.of(uri).library.animationFiles];
  const findings = () =>
    written().flatMap(({ path, text, problems }) =>
      problems.map((problem) => ({ ...problem, path, text, marked: text.slice(problem.start, problem.end) })),
    );
  /** Applies a fix of the first finding, and gives the codes that are left. */
  async function fixed(title: string) {
    const [{ path, text, fixes }] = findings() as [ReturnType<typeof findings>[number]];
    built.write(path, applyEdits(text, fixes.find((fix) => fix.title.includes(title))!.edits));
    await built.look();
    return findings().map(({ code }) => code);
  }
  const signal = built.asset('信号机');
  return { ...built, signal, animation: signal.rigging?.animation, written, findings, fixed };
}
