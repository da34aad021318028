import { run } from './program.js';

// A reader such as `head` may close the pipe early, which is no fault of ours.
for (const stream of [process.stdout, process.stderr]) {
  stream.on('error', (error: NodeJS.ErrnoException) => {
    if (error.code !== 'EPIPE') throw error;
  });
}

// `process.exit` would cut off output that a pipe has not taken yet.
void run(process.argv.slice(2)).then((status) => (process.exitCode = status));
