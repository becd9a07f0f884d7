/** A policy that uses its first usable move, and otherwise picks at random. */
export default function choose(battle, player, random) {
  const choices = battle.choices(player);
  return choices.find((choice) => choice.startsWith('move')) ?? choices[Math.floor(random() * choices.length)];
}
