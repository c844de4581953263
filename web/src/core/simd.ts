const HEADER = [0, 0x61, 0x73, 0x6d, 1, 0, 0, 0];
const RETURNS_A_VECTOR = [1, 5, 1, 0x60, 0, 1, 0x7b, 3, 2, 1, 0];
const SPLAT_ZERO = [0x41, 0, 0xfd, 0x10];
const DOT_PRODUCT = [0xfd, 0xba, 1];
const CODE = [10, 15, 1, 13, 0, ...SPLAT_ZERO, ...SPLAT_ZERO, ...DOT_PRODUCT, 0x0b];

/** Whether this browser takes a module with one SIMD function. Safari does from 16.4. */
export const hasSimd = () =>
  WebAssembly.validate(new Uint8Array([...HEADER, ...RETURNS_A_VECTOR, ...CODE]));
