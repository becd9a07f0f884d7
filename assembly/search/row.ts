/** A run of `f32`. */
@unmanaged
export class Row {
  @inline get address(): usize {
    return changetype<usize>(this);
  }
  @inline from(index: i32): Row {
    return changetype<Row>(this.address + ((<usize>index) << 2));
  }
  @inline get(index: i32): f32 {
    return load<f32>(this.from(index).address);
  }
  @inline set(index: i32, value: f32): void {
    store<f32>(this.from(index).address, value);
  }
  @inline add(index: i32, value: f32): void {
    this.set(index, this.get(index) + value);
  }
  @inline raise(index: i32, value: f32): void {
    this.set(index, higher(this.get(index), value));
  }
  @inline flag(index: i32, holds: bool): void {
    this.set(index, f32(holds));
  }

  /** Four values from an index on. */
  @inline lanes(index: i32): v128 {
    return v128.load(this.from(index).address);
  }
  @inline setLanes(index: i32, values: v128): void {
    v128.store(this.from(index).address, values);
  }
  /** One value in every lane. */
  @inline splat(index: i32): v128 {
    return v128.load32_splat(this.from(index).address);
  }

  // A count is a multiple of 4.
  @inline clear(count: i32): void {
    for (let at = 0; at < count; at += 4) this.setLanes(at, f32x4.splat(0));
  }
  @inline copy(source: Row, count: i32): void {
    for (let at = 0; at < count; at += 4) this.setLanes(at, source.lanes(at));
  }
}

/** Zeroed room that is never given back. */
export function reserve(count: i32): Row {
  return changetype<Row>((heap.alloc(4 * count + 64) + 63) & ~63);
}

// `min` and `max` of floats are several times slower, for the sake of NaN.
@inline export function lower(a: f32, b: f32): f32 {
  return f32x4.extract_lane(f32x4.pmin(f32x4.splat(a), f32x4.splat(b)), 0);
}
@inline export function higher(a: f32, b: f32): f32 {
  return f32x4.extract_lane(f32x4.pmax(f32x4.splat(a), f32x4.splat(b)), 0);
}

/** Close to e^x for x ≤ 0, at a fraction of the cost. */
@inline export function decay(x: f32): f32 {
  let power = higher(1 + x / 64, 0.5);
  for (let squarings = 0; squarings < 6; squarings++) power *= power;
  return power;
}

/** Close to x^power for 0 < x ≤ 1, without the library's tables. */
export function raised(x: f32, power: f32): f32 {
  let root = x;
  for (let roots = 0; roots < 6; roots++) root = Mathf.sqrt(root);
  return decay(64 * power * (root - 1));
}
