# A Makefile as they were written in 2013, for CUDA 5.0 and the GPU Computing SDK.

CUDA = /usr/local/cuda-5.0
SDK = $(HOME)/NVIDIA_GPU_Computing_SDK/C
NVCC = nvcc
GENCODE = -gencode arch=compute_20,code=sm_20 -gencode arch=compute_30,code=sm_30

histogram: main.o count.o
	$(CXX) -L$(CUDA)/lib64 -L$(SDK)/lib main.o count.o -lcudart -lcutil_x86_64 -o $@

main.o: main.cpp count.h
	$(CXX) -O2 -c main.cpp

count.o: count.cu count.h
	$(NVCC) -O2 $(GENCODE) -I$(SDK)/common/inc -c count.cu

clean:
	rm -f histogram *.o
