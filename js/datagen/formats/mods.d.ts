// The package's own types are not reachable through its exports.
declare module '@pkmn/mods/champions*' {
  export const Formats: { name: string }[];
}
