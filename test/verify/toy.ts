// A toy link-battle cartridge with the labels that verify looks for. Each side has the same one Pokémon, whose moves do
// nothing, so a turn is a menu, one PP, an exchange and the speed tie's random number.
import { createGen1 } from '../../js/gen1/index.ts';
import { ADDRESSES } from '../../js/verify/addresses.ts';

const MAGIKARP = { species: 'Magikarp', level: 100, moves: ['Splash', 'Teleport', 'Roar', 'Whirlwind'] };
const [{ dvs, statExp, stats }] = (await createGen1()).parseTeam([MAGIKARP]);

export const toyTeams = () => [0, 1].map(() => [{ ...MAGIKARP, dvs, statExp, ppLimits: [63, 63, 63, 63] }]);

// The assembler: a number is a byte, a string is a label, and a function is a byte that depends on labels.
const word = (label, offset = 0) => [(at) => (at[label] + offset) & 0xff, (at) => (at[label] + offset) >> 8];
const relative = (opcode) => (label) => [opcode, (at, pc) => at[label] - pc - 1];
const absolute =
  (opcode) =>
  (label, offset = 0) => [opcode, word(label, offset)];
const [jr, jrZ, jrNz, jrNc] = [0x18, 0x28, 0x20, 0x30].map(relative);
const [call, jp, load, store, ldHl, ldDe] = [0xcd, 0xc3, 0xfa, 0xea, 0x21, 0x11].map(absolute);
const [ldA, ldB, ldhIn, ldhOut, cp, and] = [0x3e, 0x06, 0xf0, 0xe0, 0xfe, 0xe6].map((opcode) => (byte) => [
  opcode,
  byte,
]);
const [ret, retC, retNz, decB, incA, decAtHl, incAtHl, clearA] = [0xc9, 0xd8, 0xc0, 0x05, 0x3c, 0x35, 0x34, 0xaf];
const [aToD, aToE, dToA, fromHlUp, toHlUp, fromHl, toHl] = [0x57, 0x5f, 0x7a, 0x2a, 0x22, 0x7e, 0x77];
const [addD, adcD, sbcD, orD, andD, cpl, swapA] = [0x82, 0x8a, 0x9a, 0xb2, 0xa2, 0x2f, [0xcb, 0x37]];
const nops = (clocks) => Array(clocks / 4).fill(0);
/** Adds A to HL, within its page. */
const index = [0x85, 0x6f];
const copy = (from, to, count) => [ldHl(...from), ldDe(...to), ldB(count), call('Copy')];
const [JOYPAD, SB, SC, DIV] = [0, 1, 2, 4];
const LIST = 'wLinkBattleRandomNumberList';
const LOOP = 'CableClub_DoBattleOrTradeAgain.generateRandomNumberListLoop';

/** What can be made to go wrong at the end of each turn. */
export const FAULTS = {
  bothLoseHp: [ldHl('wBattleMon', 2), decAtHl, ldHl('wEnemyMon', 2), decAtHl],
  onlyOwnerSeesIt: [ldHl('wBattleMon', 2), decAtHl],
  extraDraw: [call('BattleRandom')],
  hang: ['Hang', jr('Hang')],
  crash: [0xd3],
  earlyEnd: [jp('EndOfBattle')],
};

// prettier-ignore
function program({ fault = [], multiplier = 5, ceiling = 253 }) {
  const sendOut = (mon) => [
    copy(['wPartyMons'], [mon], 12), copy(['wPartyMons', 36], [mon, 17], 8), copy(['wPartyMons', 29], [mon, 25], 4),
    copy(['Neutral'], [mon === 'wBattleMon' ? 'wPlayerMonStatMods' : 'wEnemyMonStatMods'], 6),
  ];
  return [
    'PlayIntro', jr('PlayIntro'),
    'Copy', fromHlUp, 0x12, 0x13, decB, jrNz('Copy'), // ld [de], a; inc de
    'GetMonHeader', ret,
    'CalcStats', ldHl('Stats'), ldB(10), jr('Copy'),

    // Padded to read DIV when the game does, and to take as long.
    'Random', nops(184),
    ldhIn(DIV), aToD, ldhIn(0x80), adcD, ldhOut(0x80),
    ldhIn(DIV), aToD, ldhIn(0x81), sbcD, ldhOut(0x81),
    nops(112), ldhIn(0x80), ret,

    // Steps each number as soon as it has been drawn.
    'BattleRandom', load(`${LIST}Index`), ldHl(LIST), index, fromHl, aToD, Array(multiplier - 1).fill(addD), incA, toHl,
    ldHl(`${LIST}Index`), incAtHl, fromHl, cp(9), dToA, retC, 0x36, 0, ret, // ld [hl], 0

    // Trades A with the other Game Boy. The one with the clock first gives the other time to get ready.
    'Trade', ldhOut(SB), load('hSerialConnectionStatus'), cp(2), ldA(0x80), jrNz('Trade.start'),
    0x1e, 0, 'Trade.delay', nops(64), 0x1d, jrNz('Trade.delay'), incA, // ld e, 0; dec e
    'Trade.start', ldhOut(SC), 'Trade.wait', ldhIn(SC), and(0x80), jrNz('Trade.wait'), ldhIn(SB), ret,

    // Returns a newly pressed key.
    'HandleMenuInput_.getJoypadState',
    ldA(0x10), ldhOut(JOYPAD), ldhIn(JOYPAD), cpl, and(15), aToD,
    ldA(0x20), ldhOut(JOYPAD), ldhIn(JOYPAD), cpl, and(15), swapA, orD, aToD,
    load('hJoyInput'), orD, aToD, load('hJoyLast'), aToE, dToA, store('hJoyLast'),
    0x7b, cpl, andD, retNz, jr('HandleMenuInput_.getJoypadState'), // ld a, e

    'CableClub_DoBattleOrTrade', ldHl(LIST), ldB(10), clearA,
    LOOP, call('Random'), cp(ceiling), jrNc(LOOP), toHlUp, decB, jrNz(LOOP),
    ldHl(LIST), ldB(10),
    'Share', fromHl, call('Trade'), aToD, load('hSerialConnectionStatus'), cp(2), jrZ('Share.keep'), dToA, toHl,
    'Share.keep', 0x23, decB, jrNz('Share'), // inc hl

    'InitOpponent', sendOut('wBattleMon'), sendOut('wEnemyMon'),
    'MainInBattleLoop', clearA, store('wCurrentMenuItem'),
    'DisplayBattleMenu', 0,
    'DisplayBattleMenu.leftColumn_WaitForInput', call('HandleMenuInput_.getJoypadState'),
    'SelectMenuItem', load('wCurrentMenuItem'), and(3), incA, store('wCurrentMenuItem'),
    call('HandleMenuInput_.getJoypadState'), and(1), jrZ('SelectMenuItem'),
    load('wCurrentMenuItem'), ldHl('wBattleMon', 24), index, decAtHl,
    call('LinkBattleExchangeData'), call('BattleRandom'), fault, jp('MainInBattleLoop'),

    'LinkBattleExchangeData', 0, 'LinkBattleExchangeData.syncLoop1', jp('Trade'),
    'EndOfBattle', ret,

    'Neutral', Array(6).fill(7),
    'Stats', Object.values(stats).map((stat) => [stat >> 8, stat & 0xff]),
    'PokedexOrder', Array.from({ length: 190 }, (_, i) => i + 1),
    'Moves', Array(165 * 6).fill(40),
  ].flat(Infinity);
}

export function toyGame(options = {}) {
  const at = { hRandomAdd: 0xff80, hRandomSub: 0xff81, wPartyCount: 0xd000, wPartyMons: 0xd008 };
  const items = program(options);
  const ORIGIN = 0x150;
  let end = ORIGIN;
  for (const item of items) {
    if (typeof item === 'string') at[item] = end;
    else end++;
  }
  let ram = 0xc000;
  for (const label in ADDRESSES) at[label] ??= /^[wh][A-Z]/.test(label) ? (ram += 64) : end++;

  const rom = new Uint8Array(0x8000);
  rom.set([0xc3, ORIGIN & 0xff, ORIGIN >> 8], 0x100);
  const bytes = items.filter((item) => typeof item !== 'string');
  rom.set(
    bytes.map((item, i) => (typeof item === 'function' ? item(at, ORIGIN + i) : item)),
    ORIGIN,
  );
  const text = Object.entries(at)
    .map(([label, address]) => `00:${address.toString(16).padStart(4, '0')} ${label}\n`)
    .join('');
  return { rom, symbols: { text, file: 'toy.sym' } };
}
