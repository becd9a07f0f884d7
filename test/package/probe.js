// Asks each browser subpath one small question. It runs in Node, in a Vite build and in a page with no bundler.
export async function probe({ gen1, gen9, random, lfsr, cpu }) {
  const fight = (engine) => engine.battle('Mewtwo\n- Psychic', 'Magikarp\n- Splash', { seed: 1 });
  const stream = (await random.createRandom()).stream([1, 2, 3, 4, 5, 6, 7, 8, 9]);
  const mos6502 = await cpu.createMos6502();
  mos6502.memory.set([0xa9, 42], 0x0400);
  mos6502.pc = 0x0400;
  return {
    gen1: fight(await gen1.createGen1()).playouts({ battles: 50, seed: 1 }).p2,
    gen9: fight(await gen9.createGen9()).playouts({ battles: 50, seed: 1 }).p1,
    random: [stream.next(), stream.jump(8).next()],
    lfsr: (await lfsr.createLfsr()).register({ tap: 0xd4, seed: 1 }).step(),
    cpu: [mos6502.step(), mos6502.a],
  };
}
