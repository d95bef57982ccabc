// The host's functions. asc imports them from the module that has this file's name.
export declare function ask(code: u32, query: usize, filter: usize, hits: usize, capacity: i32): i32;
export declare function ask_batch(
  code: u32,
  queries: usize,
  count: i32,
  filter: usize,
  hits: usize,
  capacity: i32,
  counts: usize,
): void;
export declare function ask_rays(rays: usize, count: i32, filter: usize, results: usize): void;
export declare function table(code: u32, room: usize, words: i32): i32;
export declare function character_state(id: u32, room: usize, bytes: i32): boolean;
