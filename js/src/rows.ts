// Finds rows in packed arrays, and makes objects of them.

type Read<Row> = (lanes: ArrayLike<number>, at: number) => Row;

/** Where the row of `id` starts, in rows that ascend by the id in their first lane. */
export function findRow(rows: Float32Array, stride: number, id: number): number | undefined {
  let low = 0;
  let high = rows.length / stride;
  while (low < high) {
    const middle = (low + high) >>> 1;
    const found = rows[middle * stride];
    if (found === id) return middle * stride;
    if (found < id) low = middle + 1;
    else high = middle;
  }
  return undefined;
}

export function rowWithId<Row>(rows: Float32Array, stride: number, id: number, read: Read<Row>): Row | undefined {
  const at = findRow(rows, stride, id);
  return at === undefined ? undefined : read(rows, at);
}

export function listRows<Row>(rows: ArrayLike<number>, stride: number, read: Read<Row>): Row[] {
  return Array.from({ length: rows.length / stride }, (_, index) => read(rows, index * stride));
}
