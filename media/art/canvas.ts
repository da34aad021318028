// What the preview and the exports both need in order to draw in a browser.
import type { CreateLayer } from '../../core/draw/draw-scene.js';
import { reasonOf } from '../../core/panel/messages.js';
import { words } from '../words.js';
import { UnsupportedCodec } from './browser-decoders.js';

export const createLayer: CreateLayer = (width, height) =>
  new OffscreenCanvas(width, height).getContext('2d') as OffscreenCanvasRenderingContext2D;

export const complaintOf = ([path, failure]: [string, unknown]): string =>
  failure instanceof UnsupportedCodec
    ? words.noDecoder(path, failure.message)
    : words.noPicture(path, reasonOf(failure));
