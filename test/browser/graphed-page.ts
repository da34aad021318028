import { startPreview } from '../cli/running-preview.js';
import { GRAPHED } from '../core/panel/graphed-project.js';
import { projectWith } from '../server/project-folder.js';
import { newPage } from './page.js';

/** Previews a script beside the signal post, at its first frame. An error on the page fails the test. */
export async function openGraphed(script: string) {
  const project = projectWith({ ...GRAPHED, '戏.juben': script });
  const { url } = await startPreview(project.pathOf(), ['戏.juben', '--no-open']);
  const page = await newPage({ viewport: { width: 720, height: 900 } });
  await page.goto(url);
  await page.waitForSelector('#scene[data-frame="0"]');
  const picture = () => page.locator('#scene').evaluate((canvas: HTMLCanvasElement) => canvas.toDataURL());
  return { ...project, url, page, picture };
}
