// What asc reads for './types'. It has neither unions nor optional fields, so editors read ../types.d.ts instead.
export type Like<T> = T;
// eslint-disable-next-line @typescript-eslint/no-unused-vars -- Both are `string` to asc.
export type Or<A, B> = A;
export type Flag = i32;
export const noFlag: Flag = i32.MIN_VALUE;
