import { exportRow } from '../export/films.js';

export const row = exportRow('bitmaps');
