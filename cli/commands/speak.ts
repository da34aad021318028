import { createInterface } from 'node:readline/promises';
import { KEY_VARIABLE, type Permit, type SpeechOutcome, type SpeechProgress } from '../../core/speech/order.js';
import { endpointOf } from '../../core/speech/voices.js';
import { Batch } from '../../server/batch.js';
import { generate } from '../../server/speech/generate.js';
import { addressOf } from '../../server/speech/http-engine.js';
import { type SpeechWork, speechWorkOf } from '../../server/speech/plan.js';
import { buildScript } from '../built-script.js';
import { findingLine, findingsIn, statusOf } from '../findings.js';
import { printError, printLines } from '../output.js';
import type { ExitStatus } from '../program.js';
import { cancellable } from '../progress.js';

async function agreesTo(address: string): Promise<boolean> {
  const key = process.env[KEY_VARIABLE] ? `和 ${KEY_VARIABLE} 里的密钥` : '';
  const request = `这个项目要把台词${key}发给 ${address}。`;
  if (!process.stdin.isTTY) {
    printError(`${request}同意的话，请加上 --allow 和这个地址。`);
    return false;
  }
  const terminal = createInterface({ input: process.stdin, output: process.stderr });
  const answer = await terminal.question(`${request}同意吗？[y/N] `).catch(() => '');
  terminal.close();
  return /^(y|yes|是|同意)$/i.test(answer.normalize('NFKC').trim());
}

/** Undefined if the user turns one of the servers down. */
async function permitsFor(addresses: readonly string[], allowed: readonly string[]): Promise<Permit[] | undefined> {
  const agreed = new Set(allowed.map((url) => addressOf(endpointOf(url))));
  for (const address of addresses) if (!agreed.has(address) && !(await agreesTo(address))) return undefined;
  return addresses.map((address) => ({ address }));
}

function report({ made, failures, cancelled }: SpeechOutcome): void {
  for (const { speaker, text, cause } of failures) printError(`【${speaker}】“${text}”没有生成：${cause}。`);
  const failed = failures.length > 0 ? `，${failures.length} 句没有成功` : '';
  const rest = cancelled || failed ? '再运行一次，只会生成还缺的。' : '';
  printLines([`${cancelled ? '已取消。' : ''}生成了 ${made} 句配音${failed}。${rest}`]);
}

/** Says whether every line was made. */
async function carryOut(work: SpeechWork, permits: readonly Permit[]): Promise<boolean> {
  const onProgress = ({ done, total }: SpeechProgress): void => {
    const { speaker = '', text = '' } = work.utterances[done - 1] ?? {};
    printLines([`[${done}/${total}] 【${speaker}】${text}`], process.stderr);
  };
  let made = 0;
  await cancellable(async (signal) => {
    const outcome = await generate({ ...work, permits, signal, onProgress });
    report(outcome);
    made = outcome.made;
  });
  return made === work.utterances.length;
}

/** A script with errors gets the voices of those lines that play. */
export async function speak(file: string, options: { readonly allow?: readonly string[] }): Promise<ExitStatus> {
  const batch = new Batch();
  const { document, errors } = await buildScript(file, batch);
  const damaged = findingsIn(document, file).filter(({ code }) => code === 'unusable-asset');
  printLines([...errors, ...damaged].map(findingLine), process.stderr);
  const work = speechWorkOf(batch.services, document);
  if (!work || work.plan.faultySettings !== undefined) {
    printError('没有生成配音。请先改好上面的错误。');
    return 1;
  }
  if (work.plan.lines === 0) {
    printLines(['没有要生成配音的台词。']);
    return statusOf(errors);
  }
  const permits = await permitsFor(work.plan.needed, options.allow ?? []);
  return permits && (await carryOut(work, permits)) ? statusOf(errors) : 1;
}
