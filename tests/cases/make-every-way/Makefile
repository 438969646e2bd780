CU = nvcc -arch=sm_30 -ptx

all: bare.ptx variable.ptx absolute.ptx gone.ptx recursive.ptx shell.ptx script.ptx emptied.ptx

bare.ptx:
	nvcc -arch=sm_30 -ptx k.cu -o $@
variable.ptx:
	true && $(CU) k.cu -o $@
absolute.ptx:
	$(NVCC_PATH) -arch=sm_30 -ptx k.cu -o $@
gone.ptx:
	/usr/local/cuda-6.5/bin/nvcc -arch=sm_30 -ptx k.cu -o $@
recursive.ptx:
	$(MAKE) -f sub.mk
shell.ptx:
	@echo $(shell $(NVCC_PATH) -arch=sm_30 -ptx k.cu -o $@)
script.ptx:
	bash compile.bash $@
emptied.ptx:
	env -i PATH=/usr/bin:/bin sh -c '$(NVCC_PATH) -arch=sm_30 -ptx k.cu -o $@'
