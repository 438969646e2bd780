app: seven.o
	$(CC) -L$(CUDA)/lib64 -lcudart main.c seven.o -o $@

seven.o: seven.cu
	$(CUDA)/bin/nvcc -arch=sm_30 -c $<
