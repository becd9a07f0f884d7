const CLAUSES = {
  sleepClause: 'Sleep Clause',
  freezeClause: 'Freeze Clause',
  desyncClause: 'Desync Clause',
  megaRayquazaClause: 'Mega Rayquaza Clause',
};

/** The names of those that a battle's settings have on. */
export function clausesIn(settings: Readonly<Record<string, unknown>>): string[] {
  const clauses = Object.entries(CLAUSES).flatMap(([key, name]) => (settings[key] ? name : []));
  return settings.terastallization === false ? [...clauses, 'no Tera'] : clauses;
}
