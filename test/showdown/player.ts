// A player that knows only its requests. It often asks for what it cannot have, and names things in every way.
const AIMED = {
  normal: [1, 2, -1, -2],
  any: [1, 2],
  adjacentFoe: [1, 2],
  adjacentAlly: [-1, -2],
  adjacentAllyOrSelf: [-1, -2],
};
const NONSENSE = [
  'move 5',
  'move nothing',
  'switch 7',
  'switch 1',
  'switch nobody',
  'pass',
  'dance',
  'team 1',
  'move 1, move 1, move 1',
];
const GIMMICKS = { canTerastallize: 'terastallize', canMegaEvo: 'mega', canUltraBurst: 'ultra', canZMove: 'zmove' };

export function choose(request, rng, { mistakes = true } = {}) {
  const pick = (list) => list[rng(list.length)];
  const errs = (percent) => mistakes && rng(100) < percent;
  const { pokemon } = request.side;
  if (request.teamPreview)
    return `team ${[1, 2, 3, 4]
      .map(() => 1 + rng(pokemon.length))
      .join('')
      .slice(0, 1 + rng(4))}`;
  if (errs(2)) return pick(NONSENSE);

  const width = (request.active ?? request.forceSwitch).length;
  const places = (test) => pokemon.flatMap((member, index) => (test(member, index) ? index + 1 : []));
  const isOut = ({ condition }) => condition.endsWith('fnt');
  const bench = places((member, index) => index >= width && (!isOut(member) || errs(2)));
  const take = (list) => {
    const [place] = list.splice(rng(list.length), 1);
    return place ? `switch ${rng(4) ? place : pokemon[place - 1].ident.slice(4)}` : 'pass';
  };
  if (request.forceSwitch) {
    return request.forceSwitch
      .map((must, at) => (must ? take(pokemon[at].reviving ? places(isOut) : bench) : 'pass'))
      .join(', ');
  }

  const act = (active, at) => {
    if (isOut(pokemon[at]) || pokemon[at].commanding) return 'pass';
    if (bench.length && rng(100) < (active.trapped ? 0 : active.maybeTrapped ? 50 : 10)) return take(bench);
    const move = pick(active.moves.filter(({ disabled }) => !disabled || errs(5))) ?? active.moves[0];
    const index = active.moves.indexOf(move);
    const [note, gimmick] = Object.entries(GIMMICKS).find(([field]) => active[field] && rng(100) < 15) ?? [];
    const zMove = note === 'canZMove' && active.canZMove[index];
    const targets = width > 1 && AIMED[(zMove || move).target];
    const name = move.target && !rng(4) ? move.id : index + 1;
    return ['move', name, targets && pick(targets), (zMove || note !== 'canZMove') && gimmick]
      .filter(Boolean)
      .join(' ');
  };
  return request.active.map(act).join(', ');
}
