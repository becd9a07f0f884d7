// Moves whose hits differ from one another. Dragon Darts is in phases/dragon-darts.ts.

import { Move } from '../../data/ids.generated';
import { speciesData } from '../../data/tables.generated';
import { nthBit } from '../../draw';
import { move } from '../../hooks/move';

move(Move.TripleAxel).onBasePower((user, target, hit) => <i32>hit.power * max(<i32>hit.number, 1));
move(Move.TripleKick).borrow(move(Move.TripleAxel));

/** One hit for the user and each healthy member of its team. `memo` has a bit for each one's position. */
move(Move.BeatUp)
  .onModify((user, target, hit) => {
    for (let rest = user.partyPositions; rest; rest &= rest - 1) {
      const member = user.side.member(ctz(rest));
      if (member == user || (!member.fainted && !member.status)) hit.memo |= rest & -rest;
    }
    hit.minHits = hit.maxHits = <u8>popcnt(hit.memo);
  })
  .onBasePower((user, target, hit) => {
    const member = user.side.member(nthBit(hit.memo, max(<i32>hit.number, 1) - 1));
    return 5 + <i32>speciesData(member.setSpecies).atk / 10;
  });
