import { closeSync, openSync, statSync, writeFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { badInput, messageOf } from '../core/errors.ts';

const BLOCK_CHARACTERS = 2 ** 19;

/** Writes one record a line, gzipped if the name ends in .gz. A file that holds something is never replaced. */
export class RecordFile {
  private readonly path: string;
  private descriptor: number | undefined;
  private block = '';

  constructor(path: string) {
    if (statSync(path, { throwIfNoEntry: false })?.size)
      badInput(`${path} exists already; remove it or choose another name`);
    this.path = path;
  }

  write(record: object): void {
    this.block += `${JSON.stringify(record)}\n`;
    if (this.block.length > BLOCK_CHARACTERS) this.flush();
  }

  close(): void {
    if (this.block) this.flush();
    if (this.descriptor !== undefined) closeSync(this.descriptor);
  }

  private flush(): void {
    const { block } = this;
    this.block = '';
    try {
      // Gzip members can follow one another in a file.
      writeFileSync((this.descriptor ??= openSync(this.path, 'w')), /\.gz$/i.test(this.path) ? gzipSync(block) : block);
    } catch (error) {
      badInput(`cannot write ${this.path}: ${messageOf(error)}`);
    }
  }
}
