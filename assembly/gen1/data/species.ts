import { SPECIES_ROWS } from './tables.generated';

@unmanaged
export class SpeciesData {
  hp: u8;
  atk: u8;
  def: u8;
  spe: u8;
  spc: u8;
  types: u8;
}

@inline
export function speciesData(species: u32): SpeciesData {
  return changetype<SpeciesData>(SPECIES_ROWS + (species << 3));
}
