import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { Remote } from '../../js/playground/shell/remote.ts';

let workers, remote;

function standIn() {
  const worker = { calls: [], terminate: vi.fn(), postMessage: (call) => worker.calls.push(call) };
  worker.reply = (reply) => worker.onmessage({ data: { id: worker.calls.shift().id, ...reply } });
  workers.push(worker);
  return worker;
}

beforeEach(async () => {
  vi.useFakeTimers();
  workers = [];
  remote = new Remote(standIn);
  const first = remote.call(null, 'load');
  workers[0].reply({ value: true });
  await first;
});

afterEach(() => vi.useRealTimers());

it('keeps a worker that ends a cancelled call soon, and drops the answer', async () => {
  const controller = new AbortController();
  const call = remote.call(controller.signal, 'quick');
  controller.abort();
  workers[0].reply({ value: 1 });
  await expect(call).rejects.toThrow('aborted');
  vi.runAllTimers();
  expect(workers[0].terminate).not.toHaveBeenCalled();
});

it('replaces a worker that is stuck in a cancelled call, and asks the new one for the rest', async () => {
  const controller = new AbortController();
  const [slow, other] = [remote.call(controller.signal, 'slow'), remote.call(null, 'other')];
  controller.abort();
  vi.runAllTimers();
  await expect(slow).rejects.toThrow('cancelled');
  expect(workers[0].terminate).toHaveBeenCalled();
  expect(workers[1].calls.map(({ method }) => method)).toEqual(['other']);
  workers[1].reply({ value: 2 });
  expect(await other).toBe(2);
});

it('says when a worker cannot start, and tries again at the next call', async () => {
  const call = remote.call(null, 'any');
  workers[0].onerror({});
  await expect(call).rejects.toThrow('could not be downloaded');
  void remote.call(null, 'any');
  expect(workers.length).toBe(2);
});
