export interface Mood {
  readonly eyes: 'open' | 'smiling' | 'shut' | 'wide' | 'blank' | 'half' | 'crossed';
  readonly mouth: 'smile' | 'grin' | 'frown' | 'round' | 'flat' | 'wavy' | 'smirk';
  /** How far the inner end of each brow is lowered. Left out for no brows. */
  readonly brows?: readonly [number, number];
  readonly extra?: 'tears' | 'sweat' | 'blush';
}

const CALM: Mood = { eyes: 'open', mouth: 'smile' };
const SAD: Mood = { eyes: 'open', mouth: 'frown', brows: [-7, -7] };

/** The first that matches wins, so 不开心 and 苦笑 come before 开心 and 笑. */
const MOODS: readonly (readonly [RegExp, Mood])[] = [
  [/哭|泪|淚|\bcry/i, { ...SAD, eyes: 'shut', extra: 'tears' }],
  [/不(开心|開心|高兴|高興|快乐)|难过|難過|伤心|傷心|悲|委屈|失望|沮丧|失落|\bsad|unhappy/i, SAD],
  [/怒|生气|生氣|气愤|凶|不满|angry/i, { eyes: 'open', mouth: 'frown', brows: [8, 8] }],
  [/怕|恐|慌|紧张|緊張|尴尬|尷尬|汗|苦笑|担心|scared|afraid/i, { ...SAD, mouth: 'wavy', extra: 'sweat' }],
  [/惊|驚|吓|嚇|surprise|shock/i, { eyes: 'wide', mouth: 'round' }],
  [/晕|暈|昏|死|dizzy|dead/i, { eyes: 'crossed', mouth: 'wavy' }],
  [/呆|懵|愣|茫然|石化|blank/i, { eyes: 'blank', mouth: 'flat' }],
  [/疑|困惑|不解|思考|好奇|confus|puzzl/i, { eyes: 'open', mouth: 'wavy', brows: [5, -7] }],
  [/得意|坏笑|壞笑|奸笑|冷笑|骄傲|smug/i, { eyes: 'half', mouth: 'smirk' }],
  [/无语|無語|无奈|無奈|嫌弃|冷漠|无聊|累|困|疲|bored|tired/i, { eyes: 'half', mouth: 'flat' }],
  [/睡|闭眼|閉眼|sleep/i, { eyes: 'shut', mouth: 'smile' }],
  [/羞|脸红|臉紅|心动|shy/i, { eyes: 'smiling', mouth: 'smile', extra: 'blush' }],
  [/微笑|smil/i, { eyes: 'smiling', mouth: 'smile' }],
  [/笑|开心|開心|高兴|高興|喜|乐|樂|兴奋|欢|happy|laugh|cheer/i, { eyes: 'smiling', mouth: 'grin' }],
];

/** The mood of the first name that suggests one. */
export function moodNamed(...names: readonly (string | undefined)[]): Mood {
  for (const name of names) {
    const found = MOODS.find(([pattern]) => pattern.test(name ?? ''));
    if (found) return found[1];
  }
  return CALM;
}
