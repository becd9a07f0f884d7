import type { Command } from 'commander';
import { startWorker } from '../../batch/queue/worker.ts';
import { integer } from '../options.ts';
import { printNotice } from '../output.ts';

export function define(command: Command): void {
  command
    .requiredOption('--redis <url>', 'the Redis that `sim` or `matrix` was given')
    .option('--threads <count>', 'how many shards to play at once (default: every core)', integer(1))
    .action(run);
}

async function run({ redis, threads }: { redis: string; threads?: number }): Promise<void> {
  const onRefusal = (reason: string): void => console.error(`refused a shard: ${reason}`);
  const worker = await startWorker({ redis, threads, onRefusal, onNotice: printNotice });
  console.error(`engine ${worker.engine} is waiting for shards; threads: ${worker.threads}`);
  for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, () => void worker.close());
}
