type Kind = 'localStorage' | 'sessionStorage';

/** Storage that is blocked throws at the mention of it, and a full one at a write. Then nothing outlasts the page. */
function using<T>(kind: Kind, work: (storage: Storage) => T): T | undefined {
  try {
    return work(window[kind]);
  } catch {
    return undefined;
  }
}

export function recall(kind: Kind, key: string): string | undefined {
  return using(kind, (storage) => storage.getItem(`cartwright-${key}`)) ?? undefined;
}

export function remember(kind: Kind, key: string, value: string | undefined): void {
  using(kind, (storage) => {
    // First, so that a value too large to keep leaves no older one.
    storage.removeItem(`cartwright-${key}`);
    if (value !== undefined) storage.setItem(`cartwright-${key}`, value);
  });
}
