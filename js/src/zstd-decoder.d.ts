// embed-decoders.ts writes this module.
export { Decompress, decompress } from 'fzstd';
