import { Type } from '../../assembly/gen1/data/ids.generated';
import { applyMatchup } from '../../assembly/gen1/data/matchups';
import { healingFails } from '../../assembly/gen1/moves/heal';
import { randomChoice } from '../../assembly/gen1/policies/random';
import { slotsWithPp } from '../../assembly/gen1/pp';
import { Battle, FIELD_SIZE, HIDDEN_SIZE, Side, STATE_SIZE } from '../../assembly/gen1/state';

describe('the state', () => {
  it('has the sizes that its vector copies assume', () => {
    expect(FIELD_SIZE).toBe(192);
    expect(HIDDEN_SIZE).toBe(32);
    expect(STATE_SIZE).toBe(608);
    expect(offsetof<Battle>('ninth')).toBe(8);
    expect(offsetof<Side>('pp') - offsetof<Side>('atk')).toBe(16);
  });
});

describe('arithmetic', () => {
  it('finds the slots with PP, whatever the PP Up bits', () => {
    expect(slotsWithPp(0xc0c0c0c0)).toBe(0);
    expect(slotsWithPp(0xff00c105)).toBe(0b1011);
    expect(slotsWithPp(0x40bf8000)).toBe(0b0100);
  });

  it('fails to heal at full HP and 255 or 511 below it, but for a maximum whose low byte is 255', () => {
    for (let hp: u32 = 1; hp <= 703; hp++) expect(healingFails(hp, 703)).toBe(hp == 703 || hp == 448 || hp == 192);
    expect(healingFails(256, 511)).toBe(false);
  });

  it("rounds between a resistance and a weakness in the chart's order", () => {
    expect(applyMatchup(7, Type.Ice, Type.Water | (Type.Flying << 4))).toBe(6);
    expect(applyMatchup(7, Type.Electric, Type.Dragon | (Type.Flying << 4))).toBe(7);
  });

  it('spreads random bits evenly over the legal choices', () => {
    expect(randomChoice(0b010000100100, 0)).toBe(2);
    expect(randomChoice(0b010000100100, 0x80000000)).toBe(5);
    expect(randomChoice(0b010000100100, 0xffffffff)).toBe(10);
  });
});
