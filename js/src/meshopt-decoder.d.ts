// embed-decoders.ts writes this module.
export { MeshoptDecoder } from 'meshoptimizer/decoder';
