// The items and abilities that a Gen 9 log shows, and those that it rules out because they would have shown.
import { toId } from '../../core/nearest.ts';
import type { Seen } from './seen.ts';
import { effectId, type Line, type Use, type Witness } from './witness.ts';

export const CHOICE_ITEMS = ['choiceband', 'choicescarf', 'choicespecs'];
const HEALING_ITEMS = ['leftovers', 'blacksludge'];
const ORBS = { flameorb: ['Fire'], toxicorb: ['Poison', 'Steel'] };
/** These say so whenever their Pokémon comes in. */
const ANNOUNCED =
  `airlock beadsofruin cloudnine comatose darkaura download fairyaura intimidate moldbreaker neutralizinggas
  pressure slowstart swordofruin tabletsofruin teravolt turboblaze unnerve vesselofruin`.split(/\s+/);
const WEATHER_SETTERS = {
  drizzle: 'Rain',
  drought: 'Sun',
  orichalcumpulse: 'Sun',
  sandstream: 'Sand',
  snowwarning: 'Snow',
};
const TERRAIN_SETTERS = {
  electricsurge: 'Electric',
  grassysurge: 'Grassy',
  mistysurge: 'Misty',
  psychicsurge: 'Psychic',
};
/** As a position spells them. */
const ONCE = ['intrepidSword', 'dauntlessShield', 'supersweetSyrup', 'battleBond', 'zeroToHero'];
const THEFTS = ['trick', 'switcheroo', 'thief', 'covet', 'magician', 'pickpocket', 'bestow'];
const ABILITY_SWAPS = ['skillswap', 'wanderingspirit', 'mummy', 'lingeringaroma'];

export class Gen9Clues {
  private readonly witness: Witness;
  /** Those that have come in since the last action, and whose entry may still have effects. */
  private arrivals: { seen: Seen; metRocks: boolean }[] = [];
  /** Those that may have had no need or chance to heal when their item's turn came. */
  private readonly hurtLate = new Set<Seen>();
  /** What a swap whose abilities went unnamed has left each with, which the client cannot tell. */
  private readonly swapped = new Map<Seen, string>();
  /** Those that left while Regenerator could not have worked. */
  private readonly leftInGas = new Set<Seen>();
  private previous: Line | undefined;
  private attack: (Use & { victims: Seen[] }) | undefined;

  constructor(witness: Witness) {
    this.witness = witness;
  }

  hear(line: Line): void {
    const { kind, who } = line;
    // What the last lines have shown is in the client by now.
    for (const [{ mon }, ability] of this.swapped) mon.ability = ability as typeof mon.ability;
    this.swapped.clear();
    for (const seen of this.witness.places.flat()) this.noteAbility(seen);
    if (kind === 'move' || kind === 'cant' || kind === 'done' || kind === 'turn' || kind === 'upkeep')
      this.closeAction();
    if (kind === 'upkeep') this.witness.actives.forEach((seen) => this.closeTurnOf(seen));
    if (kind === 'switch' || kind === 'drag') this.noteEntry(line);
    if (kind === 'move') this.noteMove(line);
    if (kind === 'detailschange') who!.stay.ability = who!.stay.lender = undefined;
    if (kind === '-terastallize') who!.clues.teraType = line.args[2];
    if (kind === '-end' && effectId(line.args[2]) === 'healblock') this.hurtLate.add(who!);
    if (kind === '-damage') this.noteDamage(line);
    this.noteItem(line);
    this.noteAbilityChange(line);
    this.previous = line;
  }

  private noteAbility({ mon, clues, stay, deeds }: Seen): void {
    // Its lines name each half, and nothing can replace it.
    if (mon.ability === 'asone') stay.onsets.set('asone', { upkeeps: 0, count: 0 });
    if (!mon.ability || stay.onsets.has('asone')) return;
    for (const deed of ONCE) if (deed.toLowerCase() === mon.ability) deeds.add(deed);
    if (stay.ability !== undefined) stay.ability = mon.ability;
    else if (this.witness.game.abilitiesOf(clues.species!).includes(mon.ability)) clues.ability ??= mon.ability;
  }

  private noteAbilityChange({ kind, args, tags, who, other, from }: Line): void {
    const isSwap = kind === '-activate' && ABILITY_SWAPS.includes(effectId(args[2]));
    const isReplaced = (kind === '-ability' && from && from !== toId(args[2])) || kind === '-transform';
    if (!isSwap && !isReplaced) return;
    if (isReplaced && this.witness.game.abilitiesOf(who!.clues.species!).includes(from)) who!.clues.ability ??= from;
    const partner = kind === '-transform' ? this.witness.at(args[2]) : isSwap && (other ?? this.witness.at(args[3]));
    if (partner && kind === '-transform') who!.stay.lender = partner.stay.lender ?? partner;
    if (partner && isSwap && !tags.ability) this.swapUnnamed(who!, partner);
    for (const seen of isSwap ? [who, partner] : [who]) if (seen) seen.stay.ability ??= '';
  }

  /** Allies swap their abilities in secret. */
  private swapUnnamed(a: Seen, b: Seen): void {
    const had = [b, a].map((seen) => ({ ability: seen.mon.ability, lender: seen.stay.lender ?? seen }));
    [a, b].forEach((seen, index) => {
      Object.assign(seen.stay, had[index]);
      this.swapped.set(seen, had[index].ability);
    });
  }

  private noteItem({ kind, args, tags, who, other, from }: Line): void {
    if (!who) return;
    const item = effectId(args[2]);
    if (kind === '-enditem') {
      if (from !== 'trick' && from !== 'switcheroo') shows(who, item);
      who.item = '';
      if (!from || tags.eat) who.usedItem = item;
      if (tags.eat) who.ateBerry = true;
      who.stay.onsets.set('itemLost', { upkeeps: 0, count: 0 });
    } else if (kind === '-item' && THEFTS.includes(from)) {
      const { user, target } = this.witness.use ?? {};
      const giver = other ?? (user === who ? target : user);
      // In a swap, the first line has already changed what one of them holds.
      if (giver && (giver.item === undefined || giver.stay.onsets.has('tricked'))) giver.clues.item ??= item;
      if (who.item === undefined) who.stay.onsets.set('tricked', { upkeeps: 0, count: 0 });
      if (giver && from !== 'trick' && from !== 'switcheroo') giver.item = '';
      // Showdown tells of a White Herb's use before the swap that brought it.
      who.item = this.previous?.kind === '-clearnegativeboost' && this.previous.who === who ? '' : item;
      who.stay.hasNewItem = true;
    } else if ((kind === '-mega' || kind === '-burst') && args[3]) {
      shows(who, toId(args[3]));
    } else if (kind === '-item') {
      if (from && from !== 'frisk') who.item = item;
      else shows(who, item);
    } else if (kind === '-activate' && (tags.item || args[2].startsWith('item:'))) {
      shows(who, effectId(tags.item ?? args[2]));
    } else if (String(tags.from).startsWith('item:') && !from.endsWith('berry')) {
      shows((kind === '-damage' && other) || who, from);
    }
  }

  private noteEntry({ who, other }: Line): void {
    const seen = who!;
    const { mon, stay, clues } = seen;
    this.closeAction(false);
    this.arrivals.push({ seen, metRocks: 'stealthrock' in mon.side.sideConditions });
    if (other && this.witness.isGassed(seen)) {
      other.isHpShown = true;
      this.leftInGas.add(other);
    }
    if (this.leftInGas.delete(seen) || !stay.before?.hp || stay.before.hp === mon.maxhp) return;
    if (mon.hp <= stay.before.hp) clues.notAbilities.add('regenerator');
    else if (this.witness.game.abilitiesOf(clues.species!).includes('regenerator')) clues.ability ??= 'regenerator';
  }

  private noteMove({ who, from, args }: Line): void {
    const { use, game } = this.witness;
    this.attack = { ...use!, victims: [] };
    const crystal = game.crystalFor(args[2], who!.mon.speciesForme);
    if (crystal) shows(who!, crystal.item);
    if (from || who!.stay.onsets.has('transform')) return;
    if (!game.attackType(use!.move)) this.rulesOut(who!, ['assaultvest']);
    if ([...who!.stay.spent.values()].filter(Boolean).length > 1) this.rulesOut(who!, CHOICE_ITEMS);
  }

  private noteDamage({ who, from }: Line): void {
    if (!from && who !== this.attack?.user) this.attack?.victims.push(who!);
    if (from && who!.mon.hp === who!.mon.maxhp) this.hurtLate.add(who!);
    if (from !== 'stealthrock' && from !== 'spikes') return;
    this.rulesOut(who!, ['heavydutyboots']);
    who!.clues.notAbilities.add('magicguard');
    for (const arrival of this.arrivals) if (arrival.seen === who) arrival.metRocks = false;
  }

  private closeAction(hasEntryEnded = true): void {
    const { attack, witness } = this;
    this.attack = undefined;
    if (attack?.victims.length && attack.isOwn && !attack.user.mon.fainted) {
      const { user, victims, move } = attack;
      if (!this.mayHave(user, 'sheerforce') && !this.mayHave(user, 'magicguard')) this.rulesOut(user, ['lifeorb']);
      const isShielded = ['magicguard', 'longreach'].some((ability) => this.mayHave(user, ability));
      if (witness.game.makesContact(move) && !isShielded)
        for (const victim of victims) this.rulesOut(victim, ['rockyhelmet']);
    }
    if (!hasEntryEnded) return;
    for (const { seen, metRocks } of this.arrivals.splice(0)) if (!seen.mon.fainted) this.closeEntry(seen, metRocks);
  }

  private closeEntry(seen: Seen, metRocks: boolean): void {
    const { field } = this.witness.client;
    const { clues } = seen;
    this.rulesOut(seen, field.hasPseudoWeather('gravity' as never) ? [] : ['airballoon']);
    if (!hasParadoxBoost(seen) && (this.mayHave(seen, 'protosynthesis') || this.mayHave(seen, 'quarkdrive')))
      this.rulesOut(seen, ['boosterenergy']);
    if (metRocks && !this.mayHave(seen, 'magicguard') && seen.item === undefined) clues.item ??= 'heavydutyboots';
    if (this.witness.isGassed()) return;
    const unset = (setters: object, now: unknown): string[] =>
      Object.entries(setters).flatMap(([ability, kind]) => (kind === now ? [] : ability));
    const isAlone = this.witness.actives.every(
      ({ stay, side }) => side === seen.side || stay.upkeeps < seen.stay.upkeeps,
    );
    const silent = [
      ...ANNOUNCED,
      ...(isAlone ? [...unset(WEATHER_SETTERS, field.weather), ...unset(TERRAIN_SETTERS, field.terrain)] : []),
    ];
    if (!clues.ability && !seen.mon.ability) for (const ability of silent) clues.notAbilities.add(ability);
  }

  private closeTurnOf(seen: Seen): void {
    const { mon } = seen;
    if (!this.hurtLate.delete(seen) && mon.hp < mon.maxhp && !mon.volatiles.healblock)
      this.rulesOut(seen, HEALING_ITEMS);
    const isShielded = this.witness.client.field.terrain === 'Misty' || 'safeguard' in mon.side.sideConditions;
    if (mon.status || isShielded) return;
    const orbs = Object.entries(ORBS).filter(([, immune]) => !immune.some((type) => mon.types.includes(type as never)));
    this.rulesOut(
      seen,
      orbs.map(([orb]) => orb),
    );
  }

  private mayHave({ clues, stay }: Seen, ability: string): boolean {
    if (stay.ability !== undefined) return !stay.ability || stay.ability === ability;
    return clues.ability
      ? clues.ability === ability
      : !clues.notAbilities.has(ability) && this.witness.game.abilitiesOf(clues.species!).includes(ability);
  }

  private rulesOut(seen: Seen, items: readonly string[]): void {
    const isSuppressed =
      this.witness.client.field.hasPseudoWeather('magicroom' as never) || this.mayHave(seen, 'klutz');
    if (seen.item === undefined && !isSuppressed) for (const item of items) seen.clues.notItems.add(item);
  }
}

/** Until its item changes, what it is seen to hold is its set's. */
function shows(seen: Seen, item: string): void {
  if (seen.item === undefined) seen.clues.item = item;
}

function hasParadoxBoost({ mon }: Seen): boolean {
  return 'protosynthesis' in mon.volatiles || 'quarkdrive' in mon.volatiles;
}
