// What editors and tsc read for './types'. asc reads types/index.ts instead.

/** An object literal for a `T`. It may leave out any field that is not marked as required. */
export type Like<T> = { [Field in keyof T]?: T[Field] };
export type Or<A, B> = A | B;
/** A boolean that may be left out. */
export type Flag = boolean;
export const noFlag: Flag;
