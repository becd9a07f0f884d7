const VALUES = memory.data<f32>([0.07, 4, 0.02, 0.1, 0.008, 0.65, 5, 0.05, 0.12]);
@inline export function tuned(index: i32): f32 {
  return load<f32>(VALUES + 4 * index);
}
export function tune(index: i32, value: f32): void {
  store<f32>(VALUES + 4 * index, value);
}
