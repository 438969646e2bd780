texture<float, 2> image(1, cudaFilterModeLinear, cudaAddressModeWrap);
namespace table { texture<short4> steps; }
static texture<int> twice;

extern "C" const void *image_symbol() { return &image; }
