// Turns a run of pasted rows into lines of script. What is not spoken becomes a comment, so nothing is lost.
import { type Cue, cueOfName, isAside, isHeading, isStamp, plainCue, stampedCue, withWords } from './cues.js';
import { speechOf } from './speech.js';

/** Those who are heard and not seen. */
const VOICES = /^(?:旁白|画外音|解说|独白|众人|所有人|合)$/;

type Part = { readonly cue: Cue } | { readonly text: string; readonly opensScene?: boolean };

/** A name on a row of its own, whose words follow. */
interface Turn {
  cue: Cue;
  /** In a log, all up to the next name is the message, whatever it looks like. */
  readonly logged: boolean;
  /** The rows that opened it, until they are answered by words. */
  unspoken?: string;
}

const comment = (row: string): Part => ({ text: `// ${row}`, opensScene: isHeading(row) });

class ProseReader {
  readonly parts: Part[] = [];
  private turn?: Turn;
  private readonly speakers: Set<string>;

  constructor(rows: readonly string[], known: Iterable<string>) {
    this.speakers = new Set([...known, ...rows.flatMap((row) => plainCue(row)?.speaker ?? [])]);
    for (let at = 0; at < rows.length; at++) if (this.take(rows[at] ?? '', rows[at + 1] ?? '')) at++;
    this.endTurn();
  }

  /** Tells whether the next row was used up too. */
  private take(row: string, next: string): boolean {
    const { turn } = this;
    if (row === '') {
      if (turn?.unspoken === undefined) this.add({ text: '' });
    } else if (turn?.logged && turn.unspoken !== undefined && !this.isDatedCue(row)) this.say(turn, row);
    else {
      const named = isStamp(next) && (!turn || next.length > 10) && !plainCue(row) ? cueOfName(row, next) : undefined;
      const logged = stampedCue(row) ?? named;
      if (logged) this.open(logged, logged === named ? `${row} ${next}` : row, true);
      else this.takeUnstamped(row, next);
      return !!logged && logged === named;
    }
    return false;
  }

  /** A picture leaves an empty message in a log, so one name can follow another at once. */
  private isDatedCue(row: string): boolean {
    return (stampedCue(row)?.notes[0]?.length ?? 0) >= 8;
  }

  private takeUnstamped(row: string, next: string): void {
    const { turn } = this;
    if (isStamp(row)) {
      this.add(comment(row));
      return;
    }
    if (turn?.logged) {
      this.say(turn, row);
      return;
    }
    const alone = next === '' || isHeading(row) ? undefined : cueOfName(row);
    // A name alone is known for one by having spoken, by its capitals, or by the direction that goes with it.
    const isName =
      alone &&
      turn?.unspoken === undefined &&
      (this.speakers.has(alone.speaker) ||
        /^[A-Z][A-Z ]+$/.test(alone.speaker) ||
        (alone.speaker === row && row.length <= 4 && isAside(next)));
    const cue = plainCue(row) ?? (isName ? alone : undefined);
    if (cue) this.open(cue, row, false);
    else if (!turn || isHeading(row) || /^[△▲]/.test(row)) this.add(comment(row));
    else if (isAside(row)) this.parts.push(comment(row));
    else this.say(turn, row);
  }

  private open(cue: Cue, row: string, logged: boolean): void {
    this.speakers.add(cue.speaker);
    if (cue.words !== '') {
      this.add({ cue });
      return;
    }
    // "小满：（点头）" is complete, and what follows it is not hers.
    if (!logged && /[:：].*[）)]$/.test(row)) {
      this.add(comment(row));
      return;
    }
    this.endTurn();
    this.turn = { cue, logged, unspoken: row };
  }

  private say(turn: Turn, row: string): void {
    this.parts.push({ cue: turn.logged ? { ...turn.cue, words: row } : withWords(turn.cue, row) });
    turn.cue = { ...turn.cue, notes: [] };
    turn.unspoken = undefined;
  }

  private add(part: Part): void {
    this.endTurn();
    this.parts.push(part);
  }

  private endTurn(): void {
    if (this.turn?.unspoken !== undefined) this.parts.push(comment(this.turn.unspoken));
    this.turn = undefined;
  }
}

export interface Converted {
  readonly lines: readonly string[];
  readonly speeches: number;
}

/** A scene's speakers enter together before its first line, and are added to `onStage`. */
export function convertProse(rows: readonly string[], onStage: Set<string>): Converted {
  const lines: (string | string[])[] = [];
  let entering: string[] | undefined;
  let speeches = 0;
  for (const part of new ProseReader(rows, onStage).parts) {
    if ('text' in part) {
      if (part.opensScene) entering = undefined;
      lines.push(part.text);
      continue;
    }
    const { speaker } = part.cue;
    if (!entering) lines.push((entering = []));
    if (!onStage.has(speaker) && !VOICES.test(speaker)) {
      onStage.add(speaker);
      entering.push(`【${speaker}】`);
    }
    lines.push(speechOf(part.cue));
    speeches++;
  }
  const written = (line: string | string[]): string[] =>
    typeof line === 'string' ? [line] : line.length > 0 ? [`${line.join('')}入场。`] : [];
  return { lines: lines.flatMap(written), speeches };
}
