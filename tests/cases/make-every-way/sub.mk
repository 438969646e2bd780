recursive.ptx:
	$(NVCC_PATH) -arch=sm_30 -ptx k.cu -o $@
