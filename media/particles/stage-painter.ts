import { drawScene } from '../../core/draw/draw-scene.js';
import { Layers } from '../../core/draw/layer.js';
import { paintPatches } from '../../core/draw/mesh/paint-patches.js';
import { filesOfParticles } from '../../core/images/film-files.js';
import { sceneOfParts, type Part } from '../../core/panel/character/figure.js';
import type { EditorSettings, ParticleFile } from '../../core/particles/data.js';
import { patchesOfFrame } from '../../core/particles/patches.js';
import type { Vector } from '../../core/project/catalogue.js';
import { IDENTITY, multiply, type Matrix } from '../../core/scene/matrix.js';
import type { ArtLayer, Scene } from '../../core/scene/scene.js';
import { createLayer } from '../art/canvas.js';
import { PanelArt, type SceneImages } from '../art/panel-art.js';
import type { Size } from '../surface.js';
import { paintBones, paintGrid, paintHandles } from './marks.js';
import type { ParticleEditor } from './particle-editor.js';

/** The longer side of a background that is an SVG, in pixels. */
const SHARPEST = 2048;

/** A scene that shows each of a file's images, so that all are loaded before a sequence reaches them. */
function sheetOf(file: ParticleFile): Scene {
  const box = { x: 0, y: 0, width: SHARPEST, height: SHARPEST };
  const placed = { actor: 0, name: '', matrix: IDENTITY, opacity: 1, box };
  const background = file.editor.background.picture?.file;
  const layers = [...filesOfParticles(file), ...(background ? [background] : [])].map((image): ArtLayer => ({
    ...placed,
    type: 'picture',
    name: image.path,
    image,
  }));
  return { ...sceneOfParts('', [], [SHARPEST, SHARPEST], IDENTITY), nodes: [{ ...placed, type: 'art', layers }] };
}

function paintBackground(context: CanvasRenderingContext2D, { background }: EditorSettings, images: SceneImages): void {
  const { picture, position, scale, opacity } = background;
  const source = picture?.file && images.image(picture.file);
  if (!picture || !source) return;
  const [width, height] = [picture.width * scale, picture.height * scale];
  context.globalAlpha = opacity;
  context.drawImage(source, position[0] - width / 2, position[1] - height / 2, width, height);
  context.globalAlpha = 1;
}

/** Paints the editor's picture. Called in an effect, that runs again when anything in the picture changes. */
export class StagePainter {
  private readonly art: PanelArt;
  private readonly referenceArt: PanelArt;

  /** The addresses that the effect's images and the project's art are read under. */
  constructor(
    private readonly editor: ParticleEditor,
    folder: string,
    projectFolder: string,
  ) {
    this.art = new PanelArt(folder);
    this.referenceArt = new PanelArt(projectFolder);
  }

  paint(context: CanvasRenderingContext2D, file: ParticleFile, size: Size): Omit<SceneImages, 'image'> {
    const { editor } = this;
    const [toScreen, moment, ratio] = [
      editor.lens.toScreen.value,
      editor.moment.value,
      context.canvas.width / size.width,
    ];
    const pixels: Matrix = [ratio, 0, 0, ratio, 0, 0];
    const images = this.art.imagesFor(sheetOf(file), 1);
    if (!images.complete) this.art.follow();
    const figure = this.paintReference(context, size, editor.reference.partsAt(editor.clock.value));

    // Drawing a scene clears the canvas, so what lies behind the character is put there afterwards.
    context.globalCompositeOperation = 'destination-over';
    context.setTransform(...pixels);
    if (editor.shows('grid')) paintGrid(context, toScreen, size);
    context.setTransform(...multiply(pixels, toScreen));
    paintBackground(context, file.editor, images);
    context.setTransform(...IDENTITY);
    context.fillStyle = `rgb(${file.editor.backgroundColor.map((part) => Math.round(255 * part)).join(' ')})`;
    context.fillRect(0, 0, context.canvas.width, context.canvas.height);
    context.globalCompositeOperation = 'source-over';

    context.setTransform(...multiply(pixels, toScreen));
    const means = { layers: Layers.of(createLayer), image: images.image };
    if (moment) paintPatches(context, patchesOfFrame(moment.file, moment.frame), means);
    context.setTransform(...pixels);
    if (moment && editor.shows('bones')) paintBones(context, file, moment.frame, toScreen);
    if (editor.shows('handles')) {
      const [selected, handles] = [editor.desk.selected.value, editor.grip.handles.value];
      paintHandles(context, { file, selected, handles, toScreen, seconds: editor.clock.value });
    }
    context.globalAlpha = 1;
    return {
      complete: images.complete && figure.complete,
      failures: new Map([...images.failures, ...figure.failures]),
    };
  }

  retry(): void {
    this.art.retry();
    this.referenceArt.retry();
  }

  close(): void {
    this.art.close();
    this.referenceArt.close();
  }

  private paintReference(context: CanvasRenderingContext2D, room: Size, parts: readonly Part[]): SceneImages {
    const { lens, reference } = this.editor;
    const size: Vector = [room.width, room.height];
    const view = multiply(
      [1, 0, 0, 1, -size[0] / 2, -size[1] / 2],
      multiply(lens.toScreen.value, reference.placing.value),
    );
    const scene = sceneOfParts(reference.name.value ?? '', parts, size, view);
    const { width, height } = context.canvas;
    const images = this.referenceArt.imagesFor(scene, width / size[0]);
    if (!images.complete) this.referenceArt.follow();
    drawScene(context, scene, { width, height, labels: false, transparent: true, createLayer, image: images.image });
    return images;
  }
}
