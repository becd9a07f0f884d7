import { CartwrightError, messageOf } from './errors.ts';

/** Where a module's WebAssembly comes from: a URL, its bytes, or the module already compiled. */
export type WasmSource = string | URL | ArrayBuffer | ArrayBufferView | WebAssembly.Module;

export interface LoadOptions {
  /** Defaults to the file that ships with the package. */
  wasm?: WasmSource;
}

const compiled = new Map<string, Promise<WebAssembly.Module>>();

/** Makes a fresh instance, with memory of its own. A URL is fetched and compiled only once. */
export async function instantiate<Exports>(
  name: string,
  source: WasmSource,
  imports: WebAssembly.Imports = {},
): Promise<Exports> {
  const module = await compile(source);
  if (!WebAssembly.Module.exports(module).some((entry) => entry.name === name)) {
    throw new CartwrightError('load', `the WebAssembly module given is not ${name}.wasm`);
  }
  try {
    return (await WebAssembly.instantiate(module, imports)).exports as Exports;
  } catch (cause) {
    throw new CartwrightError('load', `cannot start the WebAssembly module: ${messageOf(cause)}`, { cause });
  }
}

export async function compile(source: WasmSource): Promise<WebAssembly.Module> {
  if (source instanceof WebAssembly.Module) return source;
  if (typeof source !== 'string' && !(source instanceof URL)) return compileBytes(source as BufferSource, 'the bytes');
  const url = String(source);
  let module = compiled.get(url);
  if (!module) {
    module = download(url).then((bytes) => compileBytes(bytes, url));
    compiled.set(url, module);
    module.catch(() => compiled.delete(url));
  }
  return module;
}

const cannotFetch = (url: string, cause: unknown): Error =>
  new CartwrightError('load', `cannot fetch ${url}: ${messageOf(cause)}`, { cause });

export async function download(url: string): Promise<Uint8Array<ArrayBuffer>> {
  if (url.startsWith('file:')) return downloadNow(url);
  try {
    const response = await fetch(url);
    if (!response.ok) throw new Error(`HTTP ${response.status}`);
    return new Uint8Array(await response.arrayBuffer());
  } catch (cause) {
    throw cannotFetch(url, cause);
  }
}

/** For a call that cannot wait. A page's blocking request gives only text, here with a character for each byte. */
export function downloadNow(url: string): Uint8Array<ArrayBuffer> {
  try {
    if (url.startsWith('file:')) return process.getBuiltinModule('node:fs').readFileSync(new URL(url));
    const request = new XMLHttpRequest();
    request.open('GET', url, false);
    request.overrideMimeType('text/plain; charset=x-user-defined');
    request.send();
    if (request.status !== 200) throw new Error(`HTTP ${request.status}`);
    return Uint8Array.from(request.responseText, (character) => character.charCodeAt(0));
  } catch (cause) {
    throw cannotFetch(url, cause);
  }
}

async function compileBytes(bytes: BufferSource, origin: string): Promise<WebAssembly.Module> {
  try {
    return await WebAssembly.compile(bytes);
  } catch (cause) {
    throw new CartwrightError('load', `cannot compile ${origin}: ${await diagnose(cause)}`, { cause });
  }
}

const EMPTY_MODULE = [0, 97, 115, 109, 1, 0, 0, 0];
/** Declares one function type that returns a v128. */
const SIMD_MODULE = [...EMPTY_MODULE, 1, 5, 1, 96, 0, 1, 123];

async function diagnose(cause: unknown): Promise<string> {
  try {
    await WebAssembly.compile(new Uint8Array(EMPTY_MODULE));
  } catch {
    return "the content security policy forbids WebAssembly; add 'wasm-unsafe-eval' to its script-src";
  }
  if (!WebAssembly.validate(new Uint8Array(SIMD_MODULE))) return 'this JavaScript engine has no WebAssembly SIMD';
  return messageOf(cause);
}
