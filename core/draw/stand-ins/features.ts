// Eyes, brows and a mouth, around the origin of a face.
import type { DrawContext } from '../context.js';
import { Pen } from '../pen.js';
import { within } from '../placing.js';
import type { Mood } from './moods.js';
import { hashOf, INK } from './palette.js';

const WHITE = '#FFFFFF';
const WATER = '#7CC8F5';
const THROAT = '#8F3548';
const BLINK_MS = 130;

export interface Expression {
  readonly mood: Mood;
  readonly blinking: boolean;
  readonly speakingMs?: number;
}

/** Each actor blinks to a beat of its own, and none in a film's first frame, which often serves as its poster. */
export function isBlinking(name: string, atMs: number): boolean {
  const periodMs = 2800 + (hashOf(name, 'blink') % 1700);
  return (atMs + (hashOf(name, 'first blink') % 2000)) % periodMs > periodMs - BLINK_MS;
}

export function paintFeatures(context: DrawContext, { mood, blinking, speakingMs }: Expression): void {
  const pen = new Pen(context);
  const eyes = blinking && mood.eyes !== 'smiling' && mood.eyes !== 'crossed' ? 'shut' : mood.eyes;
  [-1, 1].forEach((side, index) => {
    if (mood.extra === 'blush') pen.oval(side * 50, 31, 19, 12).fill('#FF6F7DB0');
    else pen.oval(side * 52, 31, 13, 8).fill('#FF8A8A70');
    // Both eyes are drawn with x pointing away from the nose.
    within(context, [side, 0, 0, 1, side * 32, 8], () => {
      if (mood.extra === 'tears') pen.line([2, 8], [6, 26, 4, 44]).stroke(WATER, 11);
      paintEye(pen, eyes, side);
      const drop = mood.brows?.[index];
      if (drop !== undefined) pen.line([-11, -23 + drop * 0.7], [11, -23 - drop * 0.5]).stroke(INK, 4.5);
    });
  });
  if (mood.extra === 'sweat') pen.shape([66, -18], [82, 8, 66, 9], [50, 8, 66, -18]).fill(WATER).stroke(INK, 2.5);
  if (speakingMs === undefined) paintMouth(pen, mood.mouth);
  else paintSpeakingMouth(pen, mood.mouth, speakingMs);
}

function paintEye(pen: Pen, eyes: Mood['eyes'], side: number): Pen {
  switch (eyes) {
    case 'open':
      return pen
        .oval(0, 0, 9, 12.5)
        .fill(INK)
        .oval(side * 3, -4.5, 3.4)
        .fill(WHITE);
    case 'smiling':
      return pen.line([-11, 5], [0, -14, 11, 5]).stroke(INK, 5.5);
    case 'shut':
      return pen.line([-11, 1], [0, 11, 11, 1]).stroke(INK, 5);
    case 'wide':
      return pen.oval(0, -2, 16, 18).fill(WHITE).stroke(INK, 4).oval(0, -2, 5.5).fill(INK);
    case 'blank':
      return pen.oval(0, 0, 12).fill(WHITE).stroke(INK, 4);
    case 'half':
      return pen.shape([-8, -2], [-8, 11, 0, 11], [8, 11, 8, -2]).fill(INK).line([-13, -2], [13, -2]).stroke(INK, 4.5);
    case 'crossed':
      return pen.line([-9, -9], [9, 9]).stroke(INK, 5).line([9, -9], [-9, 9]).stroke(INK, 5);
  }
}

function paintMouth(pen: Pen, mouth: Mood['mouth']): Pen {
  switch (mouth) {
    case 'smile':
      return pen.line([-11, 36], [0, 48, 11, 36]).stroke(INK, 4.5);
    case 'grin':
      return paintOpenMouth(pen, 17, 24);
    case 'frown':
      return pen.line([-11, 46], [0, 34, 11, 46]).stroke(INK, 4.5);
    case 'round':
      return pen.oval(0, 46, 10, 13).fill(THROAT).stroke(INK, 4);
    case 'flat':
      return pen.line([-10, 42], [10, 42]).stroke(INK, 4.5);
    case 'wavy':
      return pen.line([-15, 43], [-10, 35, -5, 42], [0, 49, 5, 42], [10, 35, 15, 43]).stroke(INK, 4);
    case 'smirk':
      return pen.line([-10, 41], [6, 48, 16, 34]).stroke(INK, 4.5);
  }
}

function paintOpenMouth(pen: Pen, half: number, depth: number): Pen {
  const bottom = 33 + depth;
  pen.shape([-half, 33], [half, 33], [half, bottom, 0, bottom], [-half, bottom, -half, 33]).fill(THROAT).stroke(INK, 4);
  return pen.oval(0, bottom - 2 - depth * 0.18, half * 0.5, depth * 0.18).fill('#FF93A0');
}

/** It opens about once for each estimated syllable, and not equally far each time. */
function paintSpeakingMouth(pen: Pen, mouth: Mood['mouth'], ms: number): void {
  const open = Math.abs(Math.sin((ms * Math.PI) / 220)) * (0.8 + 0.2 * Math.sin(ms / 130));
  if (mouth === 'smile' || mouth === 'grin' || mouth === 'smirk') paintOpenMouth(pen, 15 - 2 * open, 7 + 19 * open);
  else
    pen
      .oval(0, 44, 12 - 2 * open, 3 + 11 * open)
      .fill(THROAT)
      .stroke(INK, 4);
}
