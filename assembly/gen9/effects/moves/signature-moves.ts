// Moves that depend on their user's species or forme.

import { Move, Species, Type } from '../../data/ids.generated';
import { move, requires } from '../../hooks/move';
import { boostSelf } from '../../mechanics/boosts';
import { changeForme } from '../../mechanics/formes';
import { monById } from '../../state/mon';
import { Stat, Volatile } from '../../terms';
import { breakScreens } from './screens';

move(Move.AuraWheel)
  .onModify((user, target, hit) => {
    if (user.species == Species.MorpekoHangry) hit.type = <u8>Type.Dark;
  })
  .onTry((user) => requires(user.data.family == Species.Morpeko));

move(Move.DarkVoid).onTry((user, target, hit) => requires(user.data.family == Species.Darkrai || hit.bounced));
move(Move.HyperspaceFury).onTry((user) => requires(user.species == Species.HoopaUnbound));

/** The type that a masked Ogerpon has besides Grass. */
move(Move.IvyCudgel).onModify((user, target, hit) => {
  if (user.data.family == Species.Ogerpon && user.data.type2) hit.type = user.data.type2;
});

move(Move.RagingBull)
  .onModify((user, target, hit) => {
    if (user.data.family == Species.Tauros) hit.type = user.data.type2 || user.data.type1;
  })
  .onBeforeHit(breakScreens);

move(Move.RelicSong).onAfterUse((user, target, hit) => {
  if (user.baseData.family != Species.Meloetta || user.transformed) return;
  changeForme(
    user,
    user.species == Species.MeloettaPirouette ? Species.Meloetta : Species.MeloettaPirouette,
    hit.cause,
  );
});

move(Move.OrderUp).onAfterUse((user, target, hit) => {
  if (!user.is(Volatile.Commanded)) return;
  const forme = monById(user.commander).baseSpecies;
  boostSelf(
    user,
    forme == Species.TatsugiriDroopy ? Stat.Def : forme == Species.TatsugiriStretchy ? Stat.Spe : Stat.Atk,
    1,
    hit.cause,
  );
});
