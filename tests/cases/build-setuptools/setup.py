import os
import subprocess

from setuptools import Extension, setup

nvcc = os.path.join(os.environ["CUDA_HOME"], "bin", "nvcc")
subprocess.check_call([nvcc, "-arch=sm_35", "-Xcompiler", "-fPIC", "-c", "k.cu"])
os.system(f"'{nvcc}' -arch=sm_35 -ptx k.cu")
setup(name="k", py_modules=[], ext_modules=[Extension("k", [], extra_objects=["k.o"], language="c++")])
