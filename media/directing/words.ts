// What the panel says of the changes that are made by hand, in English and in Chinese.
import type { Verdict } from '../../core/editing/direction.js';

type Verdicts = Record<Verdict['says'], (name: string, line: number) => string>;

export const ENGLISH_VERDICTS: Verdicts = {
  moved: (name) => `Moved ${name}.`,
  movedEveryRun: (name) => `Moved ${name}. That line runs more than once, and every run has changed.`,
  movedUnderWay: (name) => `${name} is on its way, so its destination has changed to take it through this point.`,
  placed: (name) => `Added a clause that places ${name}.`,
  placedWithOthers: (name) => `Placed ${name}, and wrote down where the other stand-ins are so that they stay there.`,
  retimed: () => 'Changed the seconds.',
  retimedOthers: () => 'Changed the seconds, for all the clips that share them.',
  anchored: (name) => `Placed the anchor ${name}.`,
  stale: () => 'The script has changed since this picture was made, so nothing was edited. Try again.',
  noEditor: () => 'juben preview only shows the film. To edit by dragging, open the script in VS Code.',
  readOnly: () => 'The file could not be edited. It may be read-only.',
  faultyLine: (_, line) => `Line ${line} has a mistake. Mend it first.`,
  sharedPlace: (name, line) =>
    `Line ${line} places ${name} here, but also serves other actors or times. Edit it in the script.`,
  unmovable: (name) => `No edit would put ${name} there at this time. Try a frame in which it stands still.`,
  simulatedPlace: (name) =>
    `Physics decides where ${name} is at this time. Drag it in a frame before it starts to move.`,
  stillSimulating: () => 'The simulation has not come to this frame yet, so nothing was edited. Try again.',
  speechLength: () => 'A spoken line lasts as long as its recording or its words. For a pause, add 【1】秒后.',
  callLength: (name) => `${name} lasts as long as what is in it, so it has no seconds of its own.`,
  blockLength: () => 'A loop or a block lasts as long as what is in it. Drag the clips inside it.',
  noLength: () => 'This clip has no seconds. Write 【1】秒内 before it to give it some.',
  badLength: () => 'That length would give the script an error, so nothing was edited.',
  anchorOnStandIn: (name) => `${name} is a stand-in. Put its art in 素材/ first, and it can be given anchors.`,
  anchorOnBuiltIn: (name) => `${name} has no art files of its own, so it cannot have anchors.`,
  anchorNameTaken: (name) => `${name} is already the name of a property or of another part. Choose another.`,
  brokenActorFile: (_, line) => `actor.json has a mistake on line ${line}. Mend it first.`,
};

export const CHINESE_VERDICTS: Verdicts = {
  moved: (name) => `挪好了【${name}】。`,
  movedEveryRun: (name) => `挪好了【${name}】。那一句要演好几遍，每一遍都跟着变了。`,
  movedUnderWay: (name) => `【${name}】正在路上，所以改的是终点，让它此刻正好经过这里。`,
  placed: (name) => `加了一句，写下【${name}】的位置。`,
  placedWithOthers: (name) => `写下了【${name}】的位置。别的替身的位置也一起写下了，免得它们跟着动。`,
  retimed: () => '秒数改好了。',
  retimedOthers: () => '秒数改好了，共用这个秒数的色块都跟着变了。',
  anchored: (name) => `放好了定位点【${name}】。`,
  stale: () => '剧本刚刚有变动，画面还没跟上，这次没有改。请再试一次。',
  noEditor: () => 'juben preview 只能看，不能改。想拖着改，请在 VS Code 里打开剧本。',
  readOnly: () => '文件改不了，它可能是只读的。',
  faultyLine: (_, line) => `第 ${line} 行有错，请先改好它。`,
  sharedPlace: (name, line) => `【${name}】此刻的位置来自第 ${line} 行，那一句还管着别的演员或别的时候。请在剧本里改。`,
  unmovable: (name) => `没有办法让【${name}】此刻正好在那里。换到它站定的一帧再试试。`,
  simulatedPlace: (name) => `【${name}】此刻的位置是物理算出来的。请回到它动起来之前的一帧再拖。`,
  stillSimulating: () => '还没有模拟到这一帧，所以什么也没改。请再试一次。',
  speechLength: () => '台词的长短由配音或字数决定。想停顿一下，请加一句“【1】秒后”。',
  callLength: (name) => `【${name}】的长短由它的内容决定，没有自己的秒数。`,
  blockLength: () => '循环和异步执行的长短由里面的句子决定。请拖里面的色块。',
  noLength: () => '这一句没有秒数。在它前面写上“【1】秒内，”就有了。',
  badLength: () => '改成这么长，剧本会出错，所以没有改。',
  anchorOnStandIn: (name) => `【${name}】还是替身。先把它的图放进“素材”文件夹，才能给它放定位点。`,
  anchorOnBuiltIn: (name) => `【${name}】没有自己的素材文件，不能放定位点。`,
  anchorNameTaken: (name) => `【${name}】已经是一个属性或别的子演员的名字，请换一个。`,
  brokenActorFile: (_, line) => `actor.json 第 ${line} 行有错，请先改好它。`,
};
