// The package has no types of its own.
declare module 'subset-font' {
  export default function subsetFont(
    font: Buffer,
    characters: string,
    options: { keepFeatures?: string[]; targetFormat?: 'sfnt' },
  ): Promise<Buffer>;
}
