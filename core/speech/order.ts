// How the editor has the language server generate speech. All of it survives JSON.

/** The language server's request for what a script lacks. It takes `{ uri }`, and answers with a `SpeechPlan` or null. */
export const SPEECH_PLAN_REQUEST = 'juben/speechPlan';

/** The language server's request to generate that. It takes a `SpeechOrder`, and answers with a `SpeechOutcome` or null. */
export const SPEAK_REQUEST = 'juben/speak';

/** The language server's notification that another line is done. It carries a `SpeechProgress`. */
export const SPEECH_PROGRESS_NOTIFICATION = 'juben/speechProgress';

/** The only variable that a key is read from. A project cannot name another. */
export const KEY_VARIABLE = 'JUBEN_SPEECH_KEY';

export interface SpeechPlan {
  readonly lines: number;
  /** The servers that those lines would be sent to. */
  readonly needed: readonly string[];
  /** All the servers that the project names. */
  readonly named: readonly string[];
  /** The URI of juben.json, if that has errors. Nothing is generated then, as the voices may not be those meant. */
  readonly faultySettings?: string;
}

/** A server that the user has agreed to. */
export interface Permit {
  readonly address: string;
  readonly key?: string;
}

export interface SpeechOrder {
  readonly uri: string;
  readonly permits: readonly Permit[];
}

export interface SpeechProgress {
  readonly done: number;
  readonly total: number;
}

export interface SpeechFailure {
  readonly speaker: string;
  readonly text: string;
  readonly cause: string;
  /** Set when a server asked for a key, or for another one. */
  readonly wantsKey?: string;
}

export interface SpeechOutcome {
  readonly made: number;
  readonly failures: readonly SpeechFailure[];
  readonly cancelled: boolean;
}
