# Symptom: a PyTorch extension fails on 'compute_50' from TORCH_CUDA_ARCH_LIST, and then on cudaThreadSynchronize.
# Right result: it builds, with CUDA_HOME set or derived from `which nvcc`, and computes the right values on a GPU.
. ./tools.sh
python3 -c 'import torch; assert torch.cuda.is_available()' || exit 77
export TORCH_CUDA_ARCH_LIST="5.0;7.5"
unset CUDA_HOME CUDA_PATH
top=$(cuda_root)
PATH=$top/bin:$PATH
for home in "" "$top"; do
    rm -rf build ./*.so
    env ${home:+CUDA_HOME="$home"} $W python3 setup.py -q build_ext --inplace
    python3 check.py
done
