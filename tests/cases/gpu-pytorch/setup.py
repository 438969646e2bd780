from setuptools import setup
from torch.utils.cpp_extension import BuildExtension, CUDAExtension

setup(name="triple", py_modules=[], ext_modules=[CUDAExtension("triple", ["triple.cpp", "kernel.cu"])],
      cmdclass={"build_ext": BuildExtension})
