const MOST_REMEMBERED = 4096;

/** `work`, done once for each of the texts that keep coming. Its results are shared, so they must not be changed. */
export function remembered<T>(work: (text: string) => T): (text: string) => T {
  const results = new Map<string, T>();
  return (text) => {
    let result = results.get(text);
    if (result === undefined) {
      if (results.size === MOST_REMEMBERED) results.clear();
      results.set(text, (result = work(text)));
    }
    return result;
  };
}

/**
 * Names split from a text with a ’ in it take two bytes a letter, and so does every line and request that holds one.
 * Parsing gives each as few as it needs.
 */
export function narrowed(names: readonly string[]): string[] {
  return JSON.parse(JSON.stringify(names));
}
