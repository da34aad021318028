// What an export calls its images. Spine looks for each under the images folder, and adds the extension itself.
import type { Picture } from '../data.js';

/** For the soft dot of a resource that names no image. */
const UNNAMED = 'particle';
const EXTENSION = /\.[a-z\d]{3,4}$/i;

const stepsOf = (path: string): string[] => path.split(/[/\\]/).filter((step) => !['', '.', '..'].includes(step));

export class ImageNames {
  /** What the writer has to do before Spine shows every image that was asked for. */
  readonly notices: string[] = [];
  private readonly named = new Map<string, string>();
  private readonly taken = new Set<string>();

  constructor(private readonly folder: string) {}

  /** The attachment's name and path, which differs for any two files. */
  of(picture: Picture): string {
    const source = picture.path.replace(/^(\.\/)+/, '');
    if (!this.named.has(source)) this.named.set(source, this.christen(source, picture));
    return this.named.get(source)!;
  }

  private christen(source: string, { file, width, height }: Picture): string {
    const [steps, folder] = [stepsOf(source), stepsOf(this.folder)];
    // A file that already lies in the images folder is named from there.
    const isInside = steps.length > folder.length && folder.every((step, i) => step === steps[i]);
    const plain =
      steps
        .slice(isInside ? folder.length : 0)
        .join('/')
        .replace(EXTENSION, '') || UNNAMED;
    let path = plain;
    for (let n = 2; this.taken.has(path); n++) path = `${plain}_${n}`;
    this.taken.add(path);
    const place = `请在图片文件夹里放一张「${path}.png」`;
    const size = `按 ${width} × ${height} 建立了附件`;
    if (source === '') this.notices.push(`有粒子或拖尾没有指定图片，已${size}。${place}。`);
    else if (!file) this.notices.push(`找不到图片「${source}」，已保留它的路径，${size}。${place}。`);
    else if (path !== plain) this.notices.push(`「${source}」和别的图片在 Spine 里会同名，所以改了名。${place}。`);
    else if (!/\.(png|jpe?g)$/i.test(source)) this.notices.push(`「${source}」不是 PNG 或 JPEG 图片。${place}。`);
    return path;
  }
}
