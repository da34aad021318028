/**
 * Wraps a job that fetches the newest of something. Calls made while it runs become one more run after it, so that
 * fast typing never queues up stale work. A call's promise settles once a run that began after the call has ended.
 */
export function oneAtATime(job: () => Promise<void>): () => Promise<void> {
  let last: Promise<void> = Promise.resolve();
  let waiting = false;
  const run = (): Promise<void> => {
    waiting = false;
    return job();
  };
  return () => {
    if (!waiting) last = last.then(run, run);
    waiting = true;
    return last;
  };
}
