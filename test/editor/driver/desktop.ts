// Desktop VS Code, which test-electron downloads into .vscode-test/ unless JUBEN_VSCODE names an executable.
import { downloadAndUnzipVSCode, resolveCliArgsFromVSCodeExecutablePath, runTests } from '@vscode/test-electron';
import spawn from 'cross-spawn';
import { _electron } from 'playwright-core';
import { PATIENCE_MS, profileArguments, programsOnly, type Host, type Launch } from './host.js';

const executable = async () => process.env.JUBEN_VSCODE ?? (await downloadAndUnzipVSCode());

const launchArguments = ({ workspace, profile, trusted, scale }: Launch) => [
  workspace,
  ...profileArguments(profile),
  '--locale=en',
  '--skip-welcome',
  '--skip-release-notes',
  '--disable-updates',
  '--disable-telemetry',
  ...(trusted ? ['--disable-workspace-trust'] : []),
  ...(scale ? [`--force-device-scale-factor=${scale}`] : []),
  ...(process.getuid?.() === 0 ? ['--no-sandbox'] : []),
];

export const desktop: Host = {
  async install(profile, vsix) {
    const [cli, ...args] = resolveCliArgsFromVSCodeExecutablePath(await executable(), { reuseMachineInstall: true });
    const { status, stderr } = spawn.sync(cli!, [...args, ...profileArguments(profile), '--install-extension', vsix]);
    if (status !== 0) throw new Error(`VS Code did not install ${vsix}:\n${String(stderr)}`);
  },

  async open(launch) {
    const app = await _electron.launch({
      executablePath: await executable(),
      args: [...launchArguments(launch), ...(launch.checkout ? [`--extensionDevelopmentPath=${launch.checkout}`] : [])],
      env: { ...(process.env as Record<string, string>), ...programsOnly(launch) },
      timeout: PATIENCE_MS,
    });
    return { page: await app.firstWindow({ timeout: PATIENCE_MS }), close: () => app.close() };
  },

  async runSuite(launch, suite) {
    await runTests({
      vscodeExecutablePath: await executable(),
      extensionDevelopmentPath: launch.checkout,
      extensionTestsPath: suite,
      launchArgs: launchArguments(launch),
    });
  },
};
