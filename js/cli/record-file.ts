import { closeSync, openSync, writeFileSync } from 'node:fs';
import { badInput } from '../core/errors.ts';
import { checkWritable, holdsSomething, packedFor, writing } from './output-file.ts';

const BLOCK_CHARACTERS = 2 ** 19;

/** Writes one record a line, gzipped if the name ends in .gz. A file that holds something is never replaced. */
export class RecordFile {
  private readonly path: string;
  private descriptor: number | undefined;
  private block = '';

  constructor(path: string) {
    if (holdsSomething(path)) badInput(`${path} exists already; remove it or choose another name`);
    checkWritable(path);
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
    const { path, block } = this;
    this.block = '';
    writing(path, () => writeFileSync((this.descriptor ??= openSync(path, 'w')), packedFor(path, block)));
  }
}
