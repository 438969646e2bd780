NVCC := $(shell which nvcc)
CUDA := $(NVCC:/bin/nvcc=)
RESOLVED := $(shell dirname $$(dirname $$(readlink -f $(NVCC))))
LIB := $(firstword $(wildcard $(CUDA)/lib64 $(CUDA)/lib))

app: k.cu main.c
	$(NVCC) -c k.cu
	gcc -MD -I$(CUDA)/include -include cuda_runtime_api.h -c main.c
	g++ main.o k.o -L$(LIB) -Wl,-rpath,$(LIB) -lcudart_static -ldl -lrt -lpthread -o $@

facts:
	ls $(CUDA)/
	ls $(RESOLVED)/include/
	$(dir $(NVCC))ptxas --version
	nvcc --version
	nvcc -h
	nvcc -dryrun -c k.cu 2>&1 | grep -E ' (TOP|INCLUDES|LIBRARIES)='
