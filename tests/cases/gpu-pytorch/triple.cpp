#include <ATen/core/Tensor.h>
#include <torch/library.h>

int triple_on_gpu(float *values, int count);

static at::Tensor triple(const at::Tensor &input)
{
    at::Tensor output = input.clone();
    TORCH_CHECK(triple_on_gpu(output.data_ptr<float>(), output.numel()) == 0);
    return output;
}

TORCH_LIBRARY(sample, library) { library.def("triple", triple); }
