// A file with no kernel.
texture<float> table;
texture<float, 2> image(0, cudaFilterModeLinear);

const textureReference *table_reference() { return &table; }
