import type { Page } from 'playwright-core';

/** A scratch folder that stands in for the user's home, so that no run sees another's settings or extensions. */
export interface Profile {
  readonly home: string;
  readonly userData: string;
  readonly extensions: string;
}

export interface Launch {
  readonly profile: Profile;
  readonly workspace: string;
  readonly trusted: boolean;
  /** A checkout to load as an extension under development. */
  readonly checkout?: string;
  /** Device pixels for each CSS pixel. */
  readonly scale?: number;
  /** The only folder that the editor finds programs in. */
  readonly programs?: string;
}

export interface Workbench {
  readonly page: Page;
  close(): Promise<void>;
}

/** One way to get a real VS Code. */
export interface Host {
  install(profile: Profile, vsix: string): Promise<void>;
  open(launch: Launch): Promise<Workbench>;
  /** Runs a module that exports `run` inside the extension host, and rejects if it fails. */
  runSuite(launch: Launch & { readonly checkout: string }, suite: string): Promise<void>;
}

/** How long anything may take before it counts as hung. Start-up alone has taken 40 s on two busy cores. */
export const PATIENCE_MS = Number(process.env.JUBEN_PATIENCE_MS ?? 90_000);

export const profileArguments = ({ userData, extensions }: Profile) => [
  `--user-data-dir=${userData}`,
  `--extensions-dir=${extensions}`,
];

/** Without VSCODE_CLI, the editor would take its PATH from a login shell. */
export const programsOnly = ({ programs }: Launch): Record<string, string> =>
  programs === undefined ? {} : { PATH: programs, VSCODE_CLI: '1' };
