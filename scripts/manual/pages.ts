import { actorsPage } from './actors.js';
import { commandsPage } from './commands.js';
import { diagnosticsPage } from './diagnostics.js';
import { nodesPage } from './nodes.js';
import { particlesPage } from './particles.js';

/** The text of each generated page, by its name in docs/manual/. */
export const generatedPages = (): Record<string, string> => ({
  '命令.md': commandsPage(),
  '演员和属性.md': actorsPage(),
  '节点和键.md': nodesPage(),
  '粒子文件的键.md': particlesPage(),
  '诊断.md': diagnosticsPage(),
});
